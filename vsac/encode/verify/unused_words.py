"""Whether a plain word that no rule uses could change the rules.

A word always matters if it may take the request back, or could fill a variable that is left open.
Otherwise its clause decides. In a remark nothing matters, and in a step or a demand that no rule
comes from, everything does. In a clause that a rule does come from, only what narrows it matters:
"a *quiet* desk", "by the *window*".
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import dropwhile

from vsac.encode.embedded import english
from vsac.encode.embedded.actions import UNDOING
from vsac.encode.embedded.catalog import Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, value_kind
from vsac.encode.embeddings import vector

# The cosine above which a word may be about a variable. It is low, since it only adds questions.
_NEAR = 0.4
_NEAR_SUBJECT = 0.42
_SAME_CHOICE = 0.55
_SPEAKER = r"i|we|my|our|he|she|they|people|every\w+|time to"
_OBLIGING = "must|should|required?|requires|needed|necessary|only|ha(?:ve|s) to be"
_DEMANDING = (
    "want|wanted|need|needs|(?<!seems )(?<!sounds )(?<!looks )like|please|can|could|"
    "would|prefer|wish|looking|you|see|"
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
TURNING = english.word_set(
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
# Embeddings put a flight as near to a train as a coach is. These groups tell them apart.
_DISTINCT = english.word_set("flight train bus boat film song lodging people person money")
_COMPANY = english.COMPANIONS | english.word_set("myself ourselves family kid child parent")
_ADJUNCT = (
    r"(?:with|without|by|near|beside|next to|under|via|through|as|on|in)(?: (?!to\b|#)[\w-]+){0,2}"
)
_OWNER = "the|my|our|his|her|their|your|some"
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
        return self.clause.before(self.token)

    @property
    def after(self) -> list[Token]:
        return self.clause.after(self.token)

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
    """What is known of a story's rules."""

    # The stems that speak of what the rules hold, and the nouns for what the app deals in.
    explained: Collection[str]
    subject: Collection[str]
    pinned: Sequence[Slot]
    free: Sequence[Slot]
    # The clauses before the first sentence that gives a value.
    preamble: Collection[Clause]
    # The clauses that a fact comes from, and whether each leaves no doubt of its variable.
    told: Mapping[Clause, bool]
    # Those that give a flag, a choice or a lower bound, which one more word could turn round.
    switched: Collection[Clause]
    names: Collection[Token]
    # The clauses that stand for an action, and whether a verb or a draft has named it.
    orders: Mapping[Clause, bool]
    # Someone else has read the story too, and a draft that agrees with our reading says so.
    has_draft: bool

    def matters(self, token: Token, clause: Clause) -> bool:
        word = Word(token, clause)
        is_read = clause in self.told or clause in self.orders
        is_remark = not is_read and self._is_remark(clause)
        if clause.sentence.text.endswith(":") and not is_read:
            return True  # A heading, such as "Out of scope:", bears on all that follows.
        if token.is_negation or token.word in english.LOADED:
            return self._turns(word, is_remark)
        if not token.is_word:
            if token.word in ("one", "1") and any(t.word in self.subject for t in word.after[:1]):
                return False  # "Book one table".
            # Whatever is done, is done today.
            return token.word != "today" or _has_moment([*self.free, *self.pinned], "date")
        if {word.lemma, token.word} & TURNING:
            return not (is_remark and word.lemma != token.word and word.lemma in _DEALINGS)
        if word.lemma in _WHEN:
            return _has_moment(self.free) or not (_has_moment(self.pinned) or is_remark)
        if token.word in ("busy", "away", "unavailable") and containing(word.after[:2], "#"):
            return True  # The date that follows is one to avoid.
        is_agent = trailing(word.before, "^(?:_ )?(?:the|an?)") and leading(word.after, r"\w+s|_")
        if self._completes_choice(word) or (is_agent and clause in self.orders):
            return False
        wish = trailing(word.before, r"(?:want|need|like|require|prefer)(?: \w+){0,2}(?<! to)")
        is_wished = wish and not word.is_verb
        if (
            clause in self.preamble
            and not (is_read or clause.is_step or is_wished)
            and clause.mood is Mood.DO
        ):
            # Before the request, people say why they want it.
            is_order = word.is_verb and not word.before and token.word == word.lemma
            if not (is_order or containing(clause.tokens, _OBLIGING)):
                return self._is_choice(word)
        if self._could_fill(word, is_remark or is_read) or self._may_end_name(word):
            return True
        if is_remark:
            return False
        if is_read:
            return self._narrows(word)
        if clause.is_step or clause.mood is not Mood.DO or containing(clause.tokens, _OBLIGING):
            return True
        return self._orders(word) if word.is_verb else self._is_wanted(word)

    def _is_remark(self, clause: Clause) -> bool:
        """Whether a clause tells of something, and asks for nothing: "The weather looks good"."""
        if clause.is_step or clause.mood is not Mood.DO or not clause.tokens:
            return False
        said = [t for t in clause.sentence.tokens if t.start <= clause.tokens[-1].start]
        own = clause.tokens if leading(clause.tokens, f"{_SPEAKER}|the|it") else said
        own = list(dropwhile(lambda t: t.word in english.INTERJECTIONS or t.text == ",", own))
        is_early = clause in self.preamble
        if not own or (is_early and leading(own, "that|this|sounds|looks")):
            return True  # It answers an offer. After the request, "that" may be the request itself.
        first = Word(own[0], replace(clause, tokens=own))
        is_order = first.is_verb and first.lemma == own[0].word
        is_apart = leading(own, _SPEAKER) or (is_early and not is_order)
        return bool(is_apart) and not containing(own, f"{_DEMANDING}|{_OBLIGING}")

    def _turns(self, word: Word, is_remark: bool) -> bool:
        """Whether a "not", an "all" or a "before" is about the request."""
        clause = word.clause
        if leading(word.after, "at (?:least|most) #") or (
            word.token.word == "before" and not word.after and is_remark
        ):
            return False
        if (
            is_remark
            and clause in self.preamble
            and not containing(clause.tokens, "if|unless|until")
        ):
            # What comes before the request cannot take it back, but may rule a choice out.
            plain = [t for t in clause.tokens if t.is_word and not english.is_filler(t.word)]
            return any(self._is_choice(Word(token, clause)) for token in plain)
        is_idle = is_remark and word.token.word in _QUANTIFIERS
        return not is_idle or any(token.mention for token in clause.tokens)

    def _may_end_name(self, word: Word) -> bool:
        """Whether it may be the rest of a name: "Walk the *line*", "fringe and *co*"."""
        clause, after = word.clause, word.after
        before = [token for token in clause.sentence.tokens if token.start < word.token.start]
        ends = [at for at, token in enumerate(before) if token in self.names]
        if not ends or clause.mood is not Mood.DO:
            return False
        last, gap = before[ends[-1]], before[ends[-1] + 1 :]
        kinds = english.parts_of_speech(word.token.word) or {"NOUN"}
        if not gap:
            is_last = "NOUN" in kinds or word.token.word.endswith("ing") or not after
            return is_last and not leading(after, "#")
        links = "the|with|of|for" if last.is_name else "(?:the|with|of|for|and)(?: my| the)?"
        is_plain = english.is_english(last.word.split()[-1]) and not clause.is_step
        return is_plain and bool(leading(gap, f"(?:{links})$"))

    def _narrows(self, word: Word) -> bool:
        """Whether a word says more of a clause than the rules that come from it do."""
        before, after, clause = word.before, word.after, word.clause
        if leading(after, "is|are|must|should|will|:") and not word.is_verb:
            # "The tip is at most $5" is not about the fee.
            return not self.told.get(clause, True) and not any(t.is_name for t in after)
        if clause not in self.orders and _may_turn(word, clause in self.switched):
            return True
        if word.token.word.endswith("ly") and clause in self.orders:
            return any(slot.type == "boolean" and slot.is_form for slot in self.free)
        if self.has_draft and not trailing(before, _ADJUNCT):
            return word.token.stem in UNDOING
        is_gerund = word.token.word.endswith("ing")
        texts = [slot for slot in self.free if slot.type == "text" and slot.is_form]
        is_titled = any(slot.has_role("title") or slot.has_role("subject") for slot in texts)
        is_compound = bool(before) and before[-1].word in self.subject
        if is_titled and not (word.is_verb or clause.is_step or is_compound):
            return True  # It may be the title that no capital marks.
        if is_gerund and after and after[0].is_name and not clause.is_step:
            return word.lemma not in _ARRANGING  # "Overlooking Fern Hollow".
        is_verb = word.is_verb or (
            trailing(before, r"^(?:the|an?) \w+") and word.token.word.endswith("s")
        )
        if is_verb and not (word.modifies and trailing(before, "need|want|like|get|add|and")):
            is_other = english.roles(word.token.stem) & {"pay", "ask"} or word.token.stem in UNDOING
            is_main = not before or trailing(before, "please|and|to|you")
            is_settled = (
                self.orders.get(clause, not is_main) or clause.is_step or clause.mood is not Mood.DO
            )
            return (bool(is_other and is_main) or not is_settled) and self._orders(word)
        if before and value_kind(before[-1]) == "number":
            # Another unit, or other people, than the variable counts.
            numbers = (s for s in (*self.pinned, *self.free) if s.type == "number")
            units = {each for slot in numbers for each in slot.name | slot.description}
            counts_people = (
                any(s.has_role("people") for s in self.pinned) and word.lemma not in _COMPANY
            )
            return not counts_people and not any(each.startswith(word.token.stem) for each in units)
        if trailing(before, _ADJUNCT) and not leading(after, "(?:(?:is|at|in|of|to|:) )?#"):
            is_where = clause.afterwards and trailing(before, r"(?:in|on|under)(?: \w+){0,2}")
            return not (is_where or word.lemma in _COMPANY)
        is_other_kind = english.roles(word.token.stem) & _DISTINCT - {"person", "money"}
        if is_other_kind and clause in self.orders:
            return True
        head = after[0] if after else word.token
        is_plain = english.may_be_noun(head.word) == english.is_filler(head.word)
        is_known = head.is_value or head.used or head.stem in self.explained or is_plain
        return clause in self.orders and word.modifies and is_known

    def _is_wanted(self, word: Word) -> bool:
        """Whether the noun of a wish that no rule comes from is a second thing to have."""
        is_why = trailing(word.before, r"(?:for|on|about) (?:an?|the|my|our)(?: \w+)?")
        if english.parts_of_speech(word.token.word) == {"ADV"}:
            return any(slot.type in ("boolean", "enum") for slot in self.free)
        if is_why or word.lemma in _COMPANY:
            return False
        is_early = word.clause in self.preamble and not trailing(word.before, _ADJUNCT)
        narrows = word.modifies and word.after[0].stem in self.explained
        return narrows or not is_early or _nearness(word.token.word, self.subject) <= _NEAR_SUBJECT

    def _completes_choice(self, word: Word) -> bool:
        """Whether it only rewords the rest of a choice: "app cash" for "app balance"."""
        first = f"{word.before[-1].word} " if word.before and word.before[-1].used else "\n"
        values = [v for s in self.pinned for v in s.variable.values if v.lower().startswith(first)]
        return _nearness(first + word.token.word, values) > _SAME_CHOICE

    def _orders(self, word: Word) -> bool:
        """Whether a verb may order another action, as in "star it", or say how to do this one."""
        token, before, after = word.token, word.before, word.after
        if word.lemma == "drop" and leading(after, r"(?:(?:me|us|it|them|the \w+) )?(?:off|at)"):
            return False
        valued = any(each.is_value and each.used for each in after) and not leading(after, "#$")
        if word.lemma in _ARRANGING or (word.lemma in _ARRANGING_A_VALUE and valued):
            return False
        wish = trailing(before, r"(?:i|we)(?: \w+){1,2} to") and word.clause in self.preamble
        if wish and not leading(after, "it|them|that"):
            return False  # "I need to unwind" says why, and not how.
        subject = trailing(before, "(?<!can )(?<!could )(?:i|we|they|he|she|it|that|which)")
        narrates = word.lemma != token.word or bool(subject)
        return not (narrates and leading(after, f"#|{_TO_A_VALUE}"))

    def _is_choice(self, word: Word) -> bool:
        """Whether it is a word of an open flag or choice, or means much the same as one."""
        slots = [slot for slot in self.free if slot.type in ("boolean", "enum", "set")]
        topics = [" ".join(english.name_words(slot.variable.name)) for slot in slots]
        topics += [value for slot in slots for value in slot.variable.values]
        return _nearness(word.token.word, topics) > _SAME_CHOICE

    def _could_fill(self, word: Word, is_aside: bool) -> bool:
        """An `aside` word, one of a remark or beside a value, is not taken for a name."""
        token, is_verb = word.token, word.is_verb
        if is_verb and word.lemma in _ARRANGING:
            return False
        visited = trailing(word.before, r"(?:visit|see|surprise|meet)(?:ing)? (?:my|our|an?)")
        people = [slot for slot in self.free if slot.has_role("people") and slot.type != "text"]
        if people and not (is_verb or visited) and word.lemma in _COMPANY:
            return True
        if word.lemma in _COMPANY and not any(each.is_name for each in word.after[:1]):
            is_added = trailing(word.before, "#|and|plus") or (
                word.clause.breaker == "and" and not word.after
            )
            return bool(is_added) or (
                word.clause not in self.preamble
                and any(s.has_role("person") and s.type == "text" for s in self.free)
            )
        flags = [slot for slot in self.free if slot.type == "boolean" and slot.is_form]
        if any(token.stem in slot.description for slot in flags):
            return True
        aim = trailing(word.before, "(?:at|to|from|for|in)(?: the| my| our)?")
        is_aimed = aim and word.clause in self.orders
        may_name = not is_verb and (is_aimed or not is_aside)
        kinds = ["boolean", "enum", "set"] + ["text"] * bool(may_name)
        variables = [slot.variable for slot in self.free if slot.type in kinds]
        is_source = is_aimed and not is_verb and word.before[-1].word in ("from", "my")
        if is_source and any(variable.values for variable in variables):
            return True  # "From my nest egg" may be any of an enum's values.
        topics = [" ".join(english.name_words(variable.name)) for variable in variables]
        topics += [value for variable in variables for value in variable.values]
        is_far = is_verb or word.clause in self.preamble or word.clause.is_step
        return _nearness(token.word, topics) > _NEAR + 0.1 * is_far


def _may_turn(word: Word, is_switched: bool) -> bool:
    """Whether it may turn a value round: "untick it", "it is hidden", "it is shy of $40"."""
    if not is_switched:
        return bool(trailing(word.before, "is|be|just") and leading(word.after, "of #"))
    text = word.token.word
    verbs = "i|am|is|are|be|was|been|gets?|stays?|remains?"
    is_said = trailing(word.before, verbs) and not text.endswith(("s", "ing"))
    is_said = is_said and (word.before[-1].word != "i" or english.is_past(text))
    acts = (
        text.endswith("s")
        and trailing(word.before, r"^the \w+")
        and leading(word.after, "the|about")
    )
    goes_on = leading(word.after, r"(?:in|by|from|with|to|as|on|for) (?!\w+$)")
    return text.startswith(("un", "des", "dis")) or bool((is_said or acts) and not goes_on)


def _nearness(word: str, topics: Collection[str]) -> float:
    return max((float(vector(word) @ vector(each)) for each in topics), default=0.0)


def _has_moment(slots: Sequence[Slot], *types: str) -> bool:
    return any(slot.type in (types or ("date", "time")) for slot in slots)
