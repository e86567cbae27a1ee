"""Whether a word that no rule uses could change the rules.

A word always matters if it may take the request back, or could fill a variable that is left open.
Otherwise its clause decides. In a remark nothing matters, and in a step or a demand that no rule
comes from, everything does. In a clause that a rule does come from, only what narrows it matters:
"a *quiet* desk", "by the *window*".
"""

import re
from collections.abc import Collection
from itertools import takewhile

from vsac.compiler.value_types import ORDERED
from vsac.encode import english
from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Clause, Mood, gives_order
from vsac.encode.embedded.logic import constraints_in
from vsac.encode.embedded.tokens import Token, containing, leading, trailing
from vsac.encode.embedded.verbs import OBJECT, agent, is_verb
from vsac.encode.embeddings import vector

# The cosine above which a word may be about a variable. It is low, since it only adds questions.
_NEAR = 0.4
_SAME = 0.55
_MOMENTS = {"date", "time"}
_OBLIGING = "must|should|required?|requires|needed|necessary|only|ha(?:ve|s) to be"
_DEMANDING = (
    "want|wanted|need|needs|(?<!seems )(?<!sounds )(?<!looks )like|please|can|could|"
    "would|prefer|wish|looking|you|see|receive|get|expect|to be|ha(?:ve|s) to"
)
# These may turn a request into another, or take it back, wherever they stand.
TURNING = english.word_set(
    "cancel undo reverse refund postpone delay defer reschedule pretend simulate imagine kidding "
    "joke avoid skip omit exclude hate dislike refuse reject stop quit fail split double halve "
    "repeat borrow owe sell swap exchange replace exceed miss lack depend undecided unsure "
    "wrong mistake incorrect scratch hold"
)
_WHEN = english.word_set(
    "soon later early late shortly someday upcoming week weekend weekday month year season"
)
_SPEAKER = r"(?:(?:yes|ok|okay|well|oh|just) )?(?:i|we|my|our|s?he|they|people|every\w+|time to)"
_COMPANY = english.COMPANIONS | english.word_set("myself ourselves family kid child parent")
_ADJUNCT = (
    r"(?:with|without|by|near|beside|next to|under|via|through|as|on|in)(?: (?!to\b|#)[\w-]+){0,2}"
)


class Relevance:
    """`explained` has the stems that speak of what the rules hold, and `verbs` the actions'."""

    def __init__(self, reading: Reading, explained: frozenset[str], verbs: Collection[Clause]):
        self.explained, self.verbs, self.orders = explained, verbs, reading.orders
        self.pinned = reading.slots
        self.actions = {t for d in reading.deeds.values() for t in (d.name, d.action.description)}
        self.free = [slot for slot in reading.linker.catalog.slots if slot not in self.pinned]
        self.open, self.held = ({each.type for each in own} for own in (self.free, self.pinned))
        verbs_of = (deed.verbs for deed in reading.deeds.values())
        self.other_verbs = reading.linker.catalog.verbs.difference(*verbs_of)
        self.permits = sum(r.objective != "Done" for r in reading.book.rules if not r.forbids)
        # Someone else has read the story too, and a draft that agrees with our reading says so.
        self.has_draft = bool(reading.linker.drafted)
        facts = reading.book.facts
        self.told = {f.place.clause for f in facts if f.place}
        self.places = [(f.slot, f.place) for f in constraints_in(facts) if f.place]
        # Before the request, people say why they want it.
        early = takewhile(lambda c: not any(t.is_value for t in c.sentence.tokens), reading.clauses)
        acting = {clause.sentence for clause in self.orders}
        self.preamble = [c for c in early if c.sentence not in acting and not c.is_step]

    def is_lost(self, token: Token, clause: Clause) -> bool:
        is_vague = token.word.split()[-1] in english.TIMES_OF_DAY and token.kind != "time"
        is_vague &= bool(token.mention) or not (token.used or token.is_name)
        if is_vague and "time" in self.open - self.held:
            return True  # "Tonight" says when, and gives no time.
        is_agent = clause in self.orders and token in agent(clause)
        is_agent |= token in leading(clause.tokens, r"as an? \S+ \w+$")[-1:]
        if token.used or is_agent or clause.mood is Mood.NOTHING:
            return False
        if token.is_name:
            return not frozenset() < english.content_stems(token.text) <= self.explained
        if token.is_value:
            # Whatever is done, is done today.
            return token.word != "today" and (token.word != "one" or clause.mood is not Mood.ASIDE)
        if token.is_negation or token.word in english.LOADED:
            return self._turns(token, clause)
        if not token.is_word:
            # A quotation mark that pairs with none may have cut a text short.
            is_stray = token.text == '"' and not any(each.parameter for each in clause.tokens)
            # Between two words, ">" is a path through the app, or a route.
            is_path = token.text == ">" and all(t.kind == "quoted" for t in clause.after(token)[:1])
            return is_stray or (token.text in "<>≤≥≠%❌✗✘🚫" and not is_path)
        is_tail = token.word.endswith("ing") and not leading(clause.after(token), "(?!for|on|at).+")
        is_tail &= token.stem not in self.explained and token.word not in english.PRONOUNS
        is_tail |= token.text.istitle() and not (token.runs_on or token.is_filler)
        is_head = token.text.istitle() and not (self.has_draft or self._is_known(token, clause))
        is_head = (is_head or token.text == "I") and any(t.is_name for t in clause.after(token)[:1])
        is_part = is_head or (is_tail and self._may_end_name(token, clause))
        # Another action's verb, with its object, in a condition that has run on.
        is_order = token.stem in self.other_verbs and not english.is_past(token.word)
        is_order &= clause.mood is Mood.IF and bool(leading(clause.after(token), "the|an?|it"))
        if is_part or is_order or self._names_open(token, clause):
            return True
        is_idle = clause.mood is Mood.ASIDE or self._is_known(token, clause)
        return not is_idle and self._matters(token, clause)

    def _names_open(self, token: Token, clause: Clause) -> bool:
        """Whether it is an open choice, or an open number's name beside a figure of another."""
        members = (v for s in self.free if s.is_form or clause.is_step for v in s.variable.values)
        if token.word in map(str.lower, members) and token.word not in english.FUNCTION_WORDS:
            return token.stem not in self.explained
        if token.word == "off" and clause not in self.told | self.orders and clause.says("my"):
            return any(slot.type == "boolean" and slot.is_form for slot in self.free)
        is_priced = any(slot.variable.currency for slot in self.free)
        is_priced &= clause.is_step or clause.mood is Mood.IF
        free = "for free|costs? nothing" + "|is free" * is_priced
        if trailing([*clause.before(token), token], free):
            return True
        if clause.keyword == "given" and clause not in self.told:
            flags = (s for s, at in self.places if at.clause.afterwards and s.type == "boolean")
            return any(token.stem in slot.description - slot.context for slot in flags)
        own = [s for s, place in self.places if place.clause is clause and s.type == "number"]
        named = (slot for slot in self.free if slot.type == "number" and slot.name == {token.stem})
        units = {slot.variable.currency for slot in named}
        is_own = any(token.stem in slot.stems | slot.owner for slot in own)
        return not is_own and any(slot.variable.currency in units for slot in own)

    def _is_known(self, token: Token, clause: Clause) -> bool:
        word, before = token.word, clause.before(token)
        is_noun = word in english.PLAIN_VERBS and trailing(before, "the|an?|my|our|with|without")
        if english.is_filler(word) and not (is_noun and not english.may_be_noun(word)):
            return True  # Unlike the noun of "a room with a view".
        parts = english.content_stems(word) if "-" in word else {token.stem}
        halves = ({english.stem(word[:n]), english.stem(word[n:])} for n in range(4, len(word) - 3))
        is_said = any(frozenset() < each <= self.explained for each in (parts, *halves))
        is_akin = english.root(token.stem) in map(english.root, self.explained)
        is_akin &= not trailing(before, "^with")  # "With servers" is no word for what is served.
        is_unit = before and before[-1].kind == "number"
        is_short = (word[2:] or is_unit) and not english.is_english(word)  # "Incl." and "18 m".
        is_akin |= bool(is_short) and any(each.startswith(word) for each in self.explained)
        is_mark = leading([token, *clause.after(token)], "x #|first$")
        return is_said or is_akin or bool(is_mark) or english.is_typo(word, self.explained)

    def _is_remark(self, clause: Clause) -> bool:
        """Whether a clause tells of something, and asks for nothing: "The weather looks good"."""
        if clause in self.told or clause in self.orders or clause.is_step:
            return False
        # A heading, such as "Out of scope:", bears on all that follows.
        is_heading = clause.sentence.text.endswith(":")
        if clause.mood is not Mood.DO or is_heading or clause.says(_OBLIGING):
            return clause.mood is Mood.ASIDE
        if clause in self.preamble:
            wish = r"(?:want|need|like|require|prefer) (?:an?|the|some) \w+"
            return not (gives_order(clause.tokens) or clause.says(wish))
        own = clause if leading(clause.tokens, f"{_SPEAKER}|the|it") else clause.sentence
        return bool(leading(own.tokens, _SPEAKER)) and not clause.says(_DEMANDING)

    def _turns(self, token: Token, clause: Clause) -> bool:
        """Whether a "not", an "all" or a "before" is about the request."""
        pair = " ".join(each.word for each in (token, *clause.after(token)[:1]))
        texts = (f"{slot.variable.name} {slot.variable.description}" for slot in self.pinned)
        is_echo = " " in pair and any(pair in " ".join(english.name_words(t)) for t in texts)
        # Beside a name or a choice, "over" and "against" bound nothing: "over video".
        beside = [s for s, place in self.places if place.tokens[0] in clause.after(token)[:2]]
        is_means = token.word in ("over", "against") and beside and beside[0].type not in ORDERED
        is_echo |= token.stem in self.explained and token.word.endswith("ly")  # "The daily rate".
        is_order = clause.may_order and not clause.says("gone|is|are|be")
        is_echo |= token.word in ("each", "both", "either") and self.permits > 1 and is_order
        if is_echo or is_means or leading(clause.after(token), "at (?:least|most) #"):
            return False
        if not self._is_remark(clause) or clause.says("if|unless|until|#"):
            return clause.mood is not Mood.ASIDE
        # What comes before the request cannot take it back, but may rule a choice out.
        if clause in self.preamble or clause.mood is Mood.ASIDE:
            words = (each for each in clause.tokens if each.is_word and not each.is_filler)
            return any(self._fills(each, _SAME) for each in words)
        return token.is_negation

    def _matters(self, token: Token, clause: Clause) -> bool:
        lemma, before, after = english.lemma(token.word), clause.before(token), clause.after(token)
        is_remark, acts = self._is_remark(clause), is_verb(clause, token)
        if {lemma, token.word} & TURNING and not leading([token, *after], "holds #"):
            return not (is_remark and clause in self.preamble)
        if is_remark and clause in self.preamble:
            return self._fills(token, _SAME)
        if lemma in _WHEN:
            return bool(self.open & _MOMENTS) or not (self.held & _MOMENTS or is_remark)
        if token.word in ("busy", "away", "unavailable") and containing(after[:2], "#"):
            return True  # The date that follows is one to avoid.
        if acts and lemma in english.ARRANGING:
            return False
        if self._may_end_name(token, clause):
            return True
        if lemma in _COMPANY and not any(each.is_name for each in after[:1]):
            is_counted = any(slot.has_role("people") and slot.type != "text" for slot in self.free)
            is_added = trailing(before, "#|and|plus") or (clause.breaker == "and" and not after)
            is_whom = trailing(before, "to my") and any(s.has_role("person") for s in self.free)
            is_counted &= not trailing(before, r"(?:visit|see|surprise|meet)(?:ing)? \w+")
            return bool(is_counted or is_added or is_whom)
        # Unless it is a number's unit, a short form may stand for anything: "tmw".
        is_unit = before and before[-1].kind == "number"
        is_short = re.fullmatch(r"[^aeiouy\W\d]{3,}", token.word) and not is_unit
        if is_short or self._could_fill(token, clause, acts):
            return True
        if clause in self.told or clause in self.orders:
            return self._narrows(token, clause, acts)
        is_why = trailing(before, r"(?:for|on|about) (?:an?|the|my|our)(?: \w+)?")
        is_inner = acts and before and not trailing(before, "please|and|to")
        return clause.is_step or not (is_remark or is_why or is_inner)

    def _fills(self, token: Token, least: float, texts: bool = False) -> bool:
        """Whether it is near in meaning to an open flag or choice, or to an open text's name."""
        kinds = ("boolean", "enum", "set", *["text"] * texts)
        variables = [slot.variable for slot in self.free if slot.type in kinds]
        topics = [" ".join(english.name_words(each.name)) for each in variables]
        topics += [value for each in variables for value in each.values]
        return any(vector(token.word) @ vector(each) > least for each in topics)

    def _could_fill(self, token: Token, clause: Clause, acts: bool) -> bool:
        flags = [slot for slot in self.free if slot.type == "boolean" and slot.is_form]
        is_marked = re.fullmatch(r"\w+ly|un\w+(?:ed|lit)|non-.+", token.word)
        if any(token.stem in slot.description or is_marked for slot in flags):
            return True
        aim = trailing(clause.before(token), "(?:at|to|from|for|in)(?: the| my| our)?")
        is_aimed = bool(aim) and clause in self.orders and not acts
        if is_aimed and aim[-1].word in ("from", "my") and "enum" in self.open:
            return aim[0].word != "for"  # "From my nest egg" may be any of an enum's values.
        return self._fills(token, _NEAR + 0.1 * (acts or clause.is_step), is_aimed)

    def _may_end_name(self, token: Token, clause: Clause) -> bool:
        """Whether it may be the rest of a name: "Walk the *line*", "fringe and *co*"."""
        texts = [place for slot, place in self.places if slot.type == "text"]
        names = [t for place in texts for t in place.tokens if not (t.mention or t.meaning)]
        before = [each for each in clause.sentence.tokens if each.start < token.start]
        last = next((each for each in reversed(before) if each in names), None)
        if not last or clause.mood is not Mood.DO:
            return False
        if not (gap := before[before.index(last) + 1 :]):
            is_kind = self.has_draft and trailing(before, "the #")  # "The Pirate outfit".
            return not (is_kind or leading(clause.after(token), OBJECT))
        links = "the|with|of|for|in" if last.is_name else "(?:the|with|of|for|and)(?: my| the)?"
        return english.is_english(last.word.split()[-1]) and bool(leading(gap, f"(?:{links})$"))

    def _narrows(self, token: Token, clause: Clause, acts: bool) -> bool:
        """Whether a word says more of a clause than the rules that come from it do."""
        before, after = clause.before(token), clause.after(token)
        own = [slot for slot, place in self.places if place.clause is clause]
        if leading(after, "is|are|must|should|will|:") and not acts:
            # "The tip is at most $5" is not about the fee.
            stems = [each.stem for each in clause.tokens if each.is_word]
            figures = (slot for slot in own if slot.type not in ("boolean", "enum", "text"))
            return any(max(map(slot.answers_to, stems)) < 1 for slot in figures)
        if acts:
            # An order with no verb of the action's own may have another's.
            is_main = clause in self.orders - {*self.verbs} and not containing(before, "#")
            names = [english.name_words(text)[0] for text in self.actions if text]
            is_akin = any(vector(english.lemma(token.word)) @ vector(n) > _SAME for n in names)
            # A draft may name the action, unless the verb is about another: "prevent sending".
            is_akin |= self.has_draft and not leading(after, r"\w+ing")
            undoes = token.stem in english.UNDOING or token.word.startswith("un")
            return undoes or (is_main and not is_akin)
        if trailing(before, _ADJUNCT) and not leading(after, "(?:(?:is|at|in|of|to|:) )?#"):
            return not (clause.afterwards and trailing(before, r"(?:in|on)(?: \S+){0,2}"))
        if self.has_draft:
            return False
        texts = [slot for slot in self.free if slot.type == "text" and slot.is_form]
        is_compound = bool(before) and before[-1].stem in self.explained
        if any(s.has_role("title") or s.has_role("subject") for s in texts) and not is_compound:
            return True  # It may be the title that no capital marks.
        if before and before[-1].kind == "number":
            # Another unit than the variable counts.
            is_unit = any(each.startswith(token.stem) for slot in own for each in slot.stems)
            return not (is_unit or any(slot.has_role("people") for slot in own))
        is_name = leading(after, "#") and token.word.endswith("ing")
        is_head = after and after[0].is_word and english.may_be_noun(after[0].word)
        is_known = is_head and (after[0].used or self._is_known(after[0], clause))
        return clause in self.orders and bool(is_name or is_known)
