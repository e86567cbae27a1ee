"""Whether a plain word that no rule uses could change the rules.

Its place in the clause decides. A word that narrows a request always matters: a modifier ("yellow
roses"), an adjunct ("by the window"), a second thing wanted, another order. So does one that may
take the request back. Any other matters only if it could fill a variable that the rules leave open.
"""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from vsac.encode.embedded import english
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.forms import sides
from vsac.encode.embedded.shapes import likeness
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, trailing
from vsac.encode.embedded.verbs import UNDOING
from vsac.encode.embeddings import vector

# The cosine above which a word may be about a variable. It is low, since it only adds questions.
_NEAR = 0.4
_SAME_SUBJECT = 0.45
_SAME_CHOICE = 0.55
_DEMANDING = (
    "want|wanted|need|needs|(?<!seems )(?<!sounds )(?<!looks )like|please|should|must|can|could|"
    "would|prefer|wish|required?|needed|necessary|looking|you|see|"
    "receive|get|expect|to be|ha(?:ve|s) to"
)
# Verbs for getting something or going somewhere, which order no action of their own.
_ARRANGING = english.word_set(
    "sort fit settle secure obtain organize organise squeeze pencil slot hook line lock sign fix "
    "meet consult say stay travel ride bring hand leave arrive depart reach land fly drive sail "
    "board return collect explore celebrate surprise experience attempt finalize finalise confirm "
    "book reserve schedule order charge aim shoot fancy sleep"
)
# These do so only with a value: "mark the 6th", but not "and mark it".
_ARRANGING_A_VALUE = english.word_set("send rent watch note jot walk mark block")
# These may turn a request into another, or take it back, wherever they stand.
_TURNING = english.word_set(
    "cancel undo reverse refund postpone delay defer reschedule pretend simulate imagine kidding "
    "joke avoid skip omit exclude hate dislike refuse reject stop quit fail split double halve "
    "repeat borrow owe sell swap exchange replace exceed miss lack depend undecided unsure "
    "wrong mistake incorrect scratch hold"
)
# In the past tense, in a remark, these only tell of other business.
_DEALINGS = english.word_set("sell borrow owe miss quit")
_QUANTIFIERS = english.word_set("all more less most than over everyone everything")
_WHEN = english.word_set(
    "soon later early late shortly sometime someday upcoming week weekend weekday month year season"
)
_OCCASIONS = english.word_set(
    "trip vacation holiday getaway journey birthday anniversary wedding conference meeting "
    "business work occasion celebration outing"
)
_SERVICES = english.word_set(
    "session slot opening spot service transportation transport lift venue establishment "
    "ticket seat appointment booking event entry"
)
# Embeddings put a flight as near to a train as a coach is. These groups tell them apart.
_DISTINCT = english.word_set("flight train bus boat film song lodging people person money")
_COMPANY = english.COMPANIONS | english.word_set("myself ourselves family kid child parent")
_KINDS = english.word_set(
    "version edition format class fare type level size tier rate account card balance style model "
    "device"
)
_DEGREES = english.word_set("little few bit quick")
_ADJUNCT = (
    r"(?:with|without|by|near|beside|next to|on|in|under|via|through|as|from|at|for|to the|to my)"
    r"(?: (?!to\b|#)[\w-]+){0,2}"
)
_AIMED = r"(?:for|at|to|from) (?:the|my|our|his|her)"
_BEFORE_VERB = "to|i|we|you|let|please|will|would|be|am|are|just|can|and"
_OWNER = "the|my|our|his|her|their|your|some"
_WANTING = (
    r"(?:need|want|require|like|prefer|get|add|include|bring|book|order|reserve|buy|and|plus)"
)
_TO_A_VALUE = (
    r"(?:(?:me|us|it|them|there|up|out|off|over|back|down|to|in|on|at|for|from|by|of|with|the|an?"
    r"|around|about|into|through) )+#"
)


@dataclass(frozen=True)
class Word:
    """A token in its clause."""

    token: Token
    clause: Clause

    @property
    def lemma(self) -> str:
        return english.lemma(self.token.word)

    @property
    def before(self) -> list[Token]:
        return sides(self.clause, [self.token])[0]

    @property
    def after(self) -> list[Token]:
        return sides(self.clause, [self.token])[1]

    @property
    def is_verb(self) -> bool:
        in_noun_phrase = trailing(
            self.before, f"(?:an?|any|{_OWNER})(?: \\w+(?<!ly))??|with|of|in|on|by|for|#"
        )
        follows_subject = trailing(self.before, "i|we|you|he|she|they|to")
        can_be = "VERB" in english.parts_of_speech(self.token.word)
        return can_be and bool(follows_subject or not in_noun_phrase)

    @property
    def modifies(self) -> bool:
        return any(t.is_word and english.may_be_noun(t.word) for t in self.after[:1])


@dataclass(frozen=True)
class Relevance:
    """`subject` holds the words for what the rules act on, and `free` the unconstrained slots.

    `preamble` holds the clauses before the first sentence that gives a value.
    """

    subject: Sequence[str]
    pinned: Sequence[Slot]
    free: Sequence[Slot]
    preamble: Sequence[Clause]
    labelled: Mapping[Clause, bool]
    tied: Collection[Sentence]
    # The clauses whose action a draft has named, where their own verb names none.
    orders: Collection[Clause]

    def matters(self, token: Token, clause: Clause) -> bool:
        word = Word(token, clause)
        is_remark = self._is_remark(clause)
        is_opening = is_remark and clause in self.preamble and clause.sentence not in self.tied
        if is_opening and (token.is_negation or token.word in english.LOADED):
            # What comes before the request cannot take it back, but may rule a choice out.
            return any(
                self._could_fill(Word(t, clause), True)
                for t in clause.tokens
                if t.is_word and not english.is_filler(t.word)
            ) or bool(containing(clause.tokens, "if|unless|until|want"))
        if not token.is_word:
            if token.word in ("one", "1") and any(t.word in self.subject for t in word.after[:1]):
                return False  # "Book one table".
            # Whatever is done, is done today.
            return token.word != "today" or any(
                s.type == "date" for s in (*self.free, *self.pinned)
            )
        is_loaded = {word.lemma, token.word} & (_TURNING | english.LOADED)
        if clause in self.labelled and not is_loaded and _only_frames(word, self.labelled[clause]):
            return False
        if trailing(word.before, "^(?:the|an?)") and word.after and clause in self.orders:
            return False  # Who does it: "the consultant files a claim".
        is_tied = clause.sentence in self.tied
        if clause.mood is not Mood.DO or (clause.is_step and not is_tied):
            return True
        if {word.lemma, token.word} & _TURNING:
            return not (is_remark and word.lemma != token.word and word.lemma in _DEALINGS)
        if token.word in english.LOADED:
            valued = any(each.mention for each in clause.tokens)
            is_idle = token.word in _QUANTIFIERS or (token.word == "before" and not word.after)
            return valued or not (is_remark and is_idle)
        if word.lemma in _WHEN:
            return _has_moment(self.free) or not (_has_moment(self.pinned) or is_remark)
        if token.word in ("busy", "away", "unavailable") and leading(
            word.after, r"(?:(?!to )\w+ )?#"
        ):
            return True  # The date that follows is one to avoid.
        if word.lemma in _COMPANY and not _counts_people(self.free):
            counted = trailing(word.before, "#|and|plus|with") and not is_remark
            is_named = any(each.is_name for each in word.after[:1])
            slots = self.free if is_remark else (*self.pinned, *self.free)
            people = [slot for slot in slots if slot.has_role("person")]
            others = any(slot.type == "text" for slot in people) and not is_named
            is_added = clause.breaker == "and" and not word.after and _counts_people(self.pinned)
            others &= not is_opening
            return others or is_added or bool(counted and word.lemma in ("kid", "child"))
        if english.singular(token.word) in _SERVICES and not trailing(word.before, _ADJUNCT):
            return word.modifies and not is_remark
        if self._is_occasion(word):
            texts = [slot for slot in self.free if slot.type == "text"]
            titled = any(slot.has_role("message") or slot.has_role("title") for slot in texts)
            return titled and bool(trailing(word.before, r"for(?: \w+){0,2}"))
        if any(each.is_name for each in word.before[-1:]) and _is_only_noun(token):
            return True  # It may be the rest of the name.
        is_remark |= bool(containing(word.before, "while (?:i|we)"))
        if word.before and word.before[-1].used and self._completes_choice(word):
            return False
        return self._could_fill(word, is_remark) or (not is_remark and self._narrows(word))

    def _is_remark(self, clause: Clause) -> bool:
        """Whether a clause tells of something, and asks for nothing: "The weather looks good"."""
        said = [
            t
            for t in clause.sentence.tokens
            if clause.tokens and t.start <= clause.tokens[-1].start
        ]
        own = clause.tokens if leading(clause.tokens, "i|we|my|our|he|she|they|the|it") else said
        if clause.is_step or clause.mood is not Mood.DO or not own:
            return False
        is_early = clause in self.preamble and clause.sentence not in self.tied
        if is_early and leading(said, "(?:yes (?:, )?)?(?:that|this|sounds|looks)"):
            return True  # It answers an offer. After the request, "that" may be the request itself.
        first = next(
            (t for t in own if t.word not in english.INTERJECTIONS and t.text != ","), own[0]
        )
        is_order = (
            "VERB" in english.parts_of_speech(first.word)
            and english.lemma(first.word) == first.word
        )
        speaks = leading(
            own[own.index(first) :], "i|we|my|our|he|she|they|people|every\\w+|time to"
        )
        is_apart = speaks or (is_early and not is_order)
        return bool(is_apart) and not containing(own, _DEMANDING)

    def _narrows(self, word: Word) -> bool:
        before, after = word.before, word.after
        acts = word.clause in self.orders and trailing(before, r"^(?:the|an?) \w+")
        if (word.is_verb or acts) and not (word.modifies and trailing(before, _WANTING)):
            return self._orders(word)
        if before and before[-1].used and word.lemma in _KINDS:
            return False  # "The Spanish version".
        if before and before[-1].is_name:
            return True
        if _only_stresses(word) or _introduces(word) or word.lemma in _DEGREES:
            return False
        if english.parts_of_speech(word.token.word) == {"ADV"}:
            return any(slot.type in ("boolean", "enum") for slot in self.free)
        if trailing(before, _AIMED) and not word.modifies:
            return self._could_be_named(word)
        if trailing(before, _ADJUNCT) or word.modifies or leading(after, "one|#"):
            return True
        if leading(after, r"(?:is|are|was|should|will)\b") and trailing(before, _OWNER):
            return not containing(after, "#")
        if trailing(before, r"# (?:is|are|sounds|looks|seems)(?: the| an?)?(?: \w+)?"):
            return False
        if english.roles(word.token.stem) & _DISTINCT:
            return True
        # What the order itself acts on is the app's business, by whatever name.
        is_object = trailing(before, r"(?<!and )(?:my|our)") and any(
            t.is_value or t.used for t in word.clause.tokens
        )
        return not (is_object or self._is_subject(word))

    def _could_be_named(self, word: Word) -> bool:
        """Whether the noun of "for the concert" or "at my office" has a variable to go to."""
        return any(
            slot.type == "enum"
            or (
                slot.type == "text"
                and slot.is_form
                and (word.before[-1].word == "for") != slot.has_role("place")
            )
            for slot in self.free
        )

    def _completes_choice(self, word: Word) -> bool:
        """Whether it only rewords the rest of a choice: "app cash" for "app balance"."""
        first = word.before[-1].word
        values = [
            v
            for slot in self.pinned
            for v in slot.variable.values
            if v.lower().startswith(f"{first} ")
        ]
        return _nearness(f"{first} {word.token.word}", values) > _SAME_CHOICE

    def _orders(self, word: Word) -> bool:
        """Whether a verb may order another action, as in "star it", or say how to do this one."""
        token, before, after = word.token, word.before, word.after
        if word.lemma == "drop" and leading(after, r"(?:(?:me|us|it|them|the \w+) )?(?:off|at)"):
            return False
        is_other = (
            english.roles(token.stem) & {"pay", "ask", "remove", "cancel"} or token.stem in UNDOING
        )
        if not is_other and word.clause in self.orders:
            return False
        valued = any(each.is_value and each.used for each in after) and not leading(after, "#$")
        if word.lemma in _ARRANGING or (word.lemma in _ARRANGING_A_VALUE and valued):
            opens = not before or trailing(before, _BEFORE_VERB)
            return not (opens or leading(after, f"#|{_TO_A_VALUE}"))
        wish = trailing(before, r"(?:i|we)(?: \w+){1,2} to") and word.clause in self.preamble
        if wish and not leading(after, "it|them|that"):
            return False  # "I need to unwind" says why, and not how.
        if token.word.endswith("s"):  # With no subject it is a plural: "2 kids at noon".
            narrates = bool(trailing(before, "he|she|it|that|which"))
        else:
            subject = trailing(before, "(?<!can )(?<!could )(?:i|we|they)")
            narrates = word.lemma != token.word or bool(subject)
        return not (narrates and leading(after, f"#|{_TO_A_VALUE}"))

    def _is_occasion(self, word: Word) -> bool:
        opens = trailing(word.before, r"(?:an?|my|our|some)(?: \w+)?|for|on")
        return word.lemma in _OCCASIONS and bool(opens)

    def _is_subject(self, word: Word) -> bool:
        """Whether a noun means what the app deals in."""
        if not trailing(word.before, rf"(?:an?|new|{_OWNER})(?: [\w#]+)?|#|need|want|needs"):
            return False
        if any(slot.has_role("kind") for slot in self.free):
            return False
        # "The terrace" is near a restaurant too, but "the" picks one thing among others.
        picks = trailing(word.before, r"the(?: \w+)?")
        return _nearness(word.token.word, self.subject) > _SAME_SUBJECT + 0.15 * bool(picks)

    def _could_fill(self, word: Word, is_remark: bool) -> bool:
        token, is_verb = word.token, word.is_verb
        if is_verb and word.lemma in _ARRANGING:
            return False
        visited = trailing(word.before, r"(?:visit|see|surprise|meet)(?:ing)? (?:my|our|an?)")
        if _counts_people(self.free) and not (is_verb or visited) and _is_person(token):
            return True
        flags = [slot for slot in self.free if slot.type == "boolean"]
        if not is_verb and any(token.stem in slot.description for slot in flags):
            return True
        kinds = ("boolean", "enum", "set", *(() if is_verb or is_remark else ("text",)))
        variables = [slot.variable for slot in self.free if slot.type in kinds]
        topics = [" ".join(english.name_words(variable.name)) for variable in variables]
        topics += [value for variable in variables for value in variable.values]
        return _nearness(token.word, topics) > _NEAR + 0.1 * (
            is_verb or word.clause in self.preamble
        )


def _only_frames(word: Word, is_named: bool) -> bool:
    """Whether it is the subject or the verb of a statement, which its value and label complete."""
    is_subject = trailing(word.before, "^(?:the|my|our)") or not word.before
    if is_subject and leading(word.after, "has|have|shows" + "|must|should|will" * is_named):
        return True
    is_verb = "VERB" in english.parts_of_speech(word.token.word)
    follows = trailing(word.before, r"must|should|will|to|not|never|be|is|are|was|^i")
    is_finite = (
        word.before and word.token.word.endswith("s") and not trailing(word.before, f"{_ADJUNCT}|#")
    )
    return is_verb and bool(
        follows or is_finite or (not word.before and word.token.word.endswith("ing"))
    )


def _nearness(word: str, topics: Sequence[str]) -> float:
    return max((float(vector(word) @ vector(each)) for each in topics), default=0.0)


def _is_only_noun(token: Token) -> bool:
    return (
        english.parts_of_speech(token.word) == {"NOUN"} or english.lemma(token.word) in _OCCASIONS
    )


def _is_person(token: Token) -> bool:
    return english.lemma(token.word) in _COMPANY or likeness(token.word)[1] > _NEAR


def _counts_people(slots: Sequence[Slot]) -> bool:
    return any(slot.type != "text" and slot.has_role("people") for slot in slots)


def _has_moment(slots: Sequence[Slot]) -> bool:
    return any(slot.type in ("date", "time") for slot in slots)


def _introduces(word: Word) -> bool:
    """Whether it only says whose or what the next name is: "my office at 3 Mill Lane"."""
    link = leading(word.after, r"(?:(?:is|at|in|of|to|:) )?#")
    owned = trailing(word.before, rf"(?:{_OWNER})(?: [\w-]+)?")
    is_other_kind = english.roles(word.token.stem) & _DISTINCT - {"person"}
    narrows = trailing(word.before, rf"(?:with|by|near|beside|on|under) (?:{_OWNER})(?: [\w-]+)?")
    return bool(link and link[-1].is_name and owned and not (is_other_kind or narrows))


def _only_stresses(word: Word) -> bool:
    """Whether it is the adverb of "I badly need" or "exactly what I want"."""
    adverb = word.token.word.endswith("ly") or word.token.word == "always"
    return adverb and bool(leading(word.after, "need|want|wanted|like|love|hope|what"))
