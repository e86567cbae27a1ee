"""Whether a plain word that no rule uses could change the rules.

Its place in the clause decides. A modifier ("yellow roses") or an adjunct ("by the window") narrows
a request, so it always matters. Background ("we are moving house"), a verb that leads to a value
("she lives at ...") and another word for the app's own subject ("ship a box") matter only if they
could fill a variable that the rules leave open, or turn the request into another.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.scoring import likeness
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.embeddings import embed

# The cosine above which a word may be about a variable. It is low, since it only adds questions.
_NEAR = 0.4
_SAME_SUBJECT = 0.45
_SPEAKER = (
    r"(?:(?:yes|oh|well|while|so|\w+ly) (?:, )?)?(?:i|we|my|our|he|she|they|people"
    r"|every(?:one|body)|it (?:is )?(?:my|our)"
    r"|(?:some|one) (?:of my )?(?:people|\w+s)|an? \w+ (?:\w+ed|told|said|of mine)"
    r"|(?:it |it is )?time to|th(?:at|is|ose|ese)(?: \w+)? (?:seem|sound|look)s?)"
)
_DEMANDING = (
    "want|wanted|need|needs|(?<!seems )(?<!sounds )(?<!looks )like|please|should|must|can|could|"
    "would|prefer|wish|require|looking|you|see|receive|get|expect|to be|ha(?:ve|s) to"
)
# Verbs for getting something or going somewhere, which order no action of their own.
_ARRANGING = english.word_set(
    "sort fit settle secure obtain organize organise squeeze pencil slot hook line lock sign fix "
    "meet consult say stay travel ride bring hand leave arrive depart reach land fly drive sail "
    "board return collect explore celebrate surprise experience attempt finalize finalise confirm "
    "book reserve schedule order charge aim shoot fancy"
)
# These may turn a request into another, or take it back, wherever they stand.
_TURNING = english.word_set(
    "cancel undo reverse refund postpone delay defer reschedule pretend simulate imagine kidding "
    "joke avoid skip omit exclude hate dislike refuse reject stop quit fail split double halve "
    "repeat borrow owe sell swap exchange replace exceed miss lack depend undecided unsure"
)
_WHEN = english.word_set(
    "soon later early late shortly sometime someday upcoming week weekend weekday month year season"
)
_OCCASIONS = english.word_set(
    "trip vacation holiday getaway journey birthday anniversary wedding conference meeting "
    "business work occasion celebration outing"
)
_SERVICES = english.word_set(
    "session slot opening spot service transportation transport lift venue establishment"
)
# Embeddings put a flight as near to a train as a coach is. These groups tell them apart.
_DISTINCT = english.word_set("flight train bus boat film song lodging people person money")
_COMPANY = english.word_set(
    "myself ourselves wife husband partner girlfriend boyfriend friend family colleague coworker"
)
_TO_A_VALUE = (
    r"(?:(?:me|us|it|them|there|up|out|off|over|back|to|in|on|at|for|from|by|of|with|the|an?"
    r"|around|about) )+#"
)


@dataclass(frozen=True)
class Bearing:
    """`subject` holds the words for what the rules act on, and `free` the unconstrained slots.

    `preamble` holds the clauses before the first sentence that gives a value.
    """

    subject: Sequence[str]
    pinned: Sequence[Slot]
    free: Sequence[Slot]
    preamble: Sequence[Clause]

    def matters(self, token: Token, clause: Clause) -> bool:
        word = english.lemma(token.word)
        if (
            not token.is_word
            or {word, token.word} & _TURNING
            or clause.mood is not Mood.DO
            or clause.is_step
        ):
            return True
        if token.word in english.LOADED:
            return not (token.word == "everyone" and token is clause.tokens[0])
        if word in _WHEN:
            return _has_moment(self.free) or not (
                _has_moment(self.pinned) or _is_background(clause)
            )
        index = clause.tokens.index(token)
        before, after = clause.tokens[:index], clause.tokens[index + 1 :]
        if token.word in ("busy", "away", "unavailable") and leading(after, r"(?:\w+ )?#"):
            return True  # The date that follows is one to avoid.
        if word in _COMPANY and _counts_people(self.pinned):
            return any(slot.has_role("person") for slot in (*self.pinned, *self.free))
        idle = (
            _is_background(clause)
            or bool(containing(before, "while (?:i|we)"))
            or _only_leads_on(token, before, after)
            or _only_stresses(token, after)
            or (clause in self.preamble and _is_motive(token, before, after))
            or self._is_occasion(word, before)
            or self._is_subject(token, before, after)
        )
        return not idle or self._could_fill(token, is_verb=_is_verb(token, before))

    def _is_occasion(self, word: str, before: list[Token]) -> bool:
        noted = any(slot.has_role("message") or slot.has_role("title") for slot in self.free)
        opens = trailing(before, r"(?:an?|my|our)(?: \w+)?|for|on")
        return word in _OCCASIONS and bool(opens) and not noted

    def _is_subject(self, token: Token, before: list[Token], after: list[Token]) -> bool:
        """Whether it is the head of a verb's object, and means what the app deals in."""
        opening = trailing(before, r"(?:an?|the|my|our|some)(?: [\w#]+)?|#|need|want")
        rest = before[: len(before) - len(opening)]
        adjunct = trailing(rest, "with|without|by|near|in|at|to|from|on|as|and|via")
        if not (opening and rest) or adjunct or _modifies(after) or leading(after, "#"):
            return False
        if english.singular(token.word) in _SERVICES:
            return True
        if english.roles(token.stem) & _DISTINCT or any(
            slot.has_role("kind") for slot in self.free
        ):
            return False
        return _nearness(token.word, self.subject) > _SAME_SUBJECT

    def _could_fill(self, token: Token, is_verb: bool) -> bool:
        if _counts_people(self.free) and not is_verb and _is_person(token):
            return True
        kinds = ("boolean", "enum", "set", *(() if is_verb else ("text",)))
        variables = [slot.variable for slot in self.free if slot.type in kinds]
        topics = [" ".join(english.name_words(variable.name)) for variable in variables]
        topics += [value for variable in variables for value in variable.values]
        return _nearness(token.word, topics) > _NEAR + 0.1 * is_verb


def _nearness(word: str, topics: Sequence[str]) -> float:
    return float((embed([word]) @ embed(topics).T).max()) if topics else 0.0


def _is_person(token: Token) -> bool:
    return english.lemma(token.word) in _COMPANY or likeness(token.word)[1] > _NEAR


def _counts_people(slots: Sequence[Slot]) -> bool:
    return any(slot.type != "text" and slot.has_role("people") for slot in slots)


def _has_moment(slots: Sequence[Slot]) -> bool:
    return any(slot.type in ("date", "time") for slot in slots)


def _is_background(clause: Clause) -> bool:
    """Whether a clause only tells of the speaker: "My sister has been raving about it"."""
    if not clause.tokens:
        return False
    opening = clause.tokens if leading(clause.tokens, _SPEAKER) else clause.sentence.tokens
    so_far = [
        t for t in clause.sentence.tokens if opening[0].start <= t.start <= clause.tokens[-1].start
    ]
    return bool(leading(opening, _SPEAKER)) and not containing(so_far, _DEMANDING)


def _is_motive(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Whether it is the verb of "I need to unwind", which says why and not how."""
    wish = trailing(before, r"(?:i|we)(?: \w+){1,2} to")
    return bool(wish) and _is_verb(token, before) and not leading(after, "it|them|that")


def _modifies(after: list[Token]) -> bool:
    return bool(after) and after[0].is_word and not english.is_filler(after[0].word)


def _only_stresses(token: Token, after: list[Token]) -> bool:
    """Whether it is the adverb of "I badly need" or "exactly what I want"."""
    adverb = token.word.endswith("ly") or token.word == "always"
    return adverb and bool(leading(after, "need|want|wanted|like|love|hope|what"))


def _is_verb(token: Token, before: list[Token]) -> bool:
    in_noun_phrase = trailing(before, "an?|the|my|our|your|his|their|some|any|with|of|in|on|by")
    return "VERB" in english.parts_of_speech(token.word) and not in_noun_phrase


def _only_leads_on(token: Token, before: list[Token], after: list[Token]) -> bool:
    """Whether it is a verb that says no more than the value or the action that it leads to."""
    if not _is_verb(token, before):
        return False
    word = english.lemma(token.word)
    if word == "drop" and leading(after, r"(?:(?:me|us|it|them|the \w+) )?(?:off|at)"):
        return True
    if word in _ARRANGING:
        opens = not before or trailing(before, "to|i|we|you|let|please|will|would|be|am|are|just")
        return bool(opens or leading(after, f"#|{_TO_A_VALUE}"))
    # Any other bare verb may order a different action: "star it", "I want to rate Sakura".
    if token.word.endswith("s"):  # With no subject it is a plural: "2 kids at noon".
        narrates = bool(trailing(before, "he|she|it|that|which"))
    else:
        narrates = word != token.word or bool(trailing(before, "(?<!can )(?<!could )(?:i|we|they)"))
    return bool(narrates and leading(after, _TO_A_VALUE))
