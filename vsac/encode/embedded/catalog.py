"""A schema seen as words: what each variable and action may be called in a story."""

import re
from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from itertools import product, takewhile

from vsac.compiler.schema import Action, Predicate, Schema, Variable
from vsac.compiler.syntax import printer
from vsac.encode import english
from vsac.encode.english import content_stems, group, synonyms

_NO_VERBS = english.ARTICLES | english.word_set("press click tap")
_ENDS = group("origin") | group("destination")
_TRIPS = frozenset().union(*map(group, ("trip", "flight", "train", "bus", "boat", "ride")))
_END_WORDS = {"from": "origin", "to": "destination"}
_SUCCESS = content_stems("success successful successfully")
_WHO = r"(?i)(the \w+ )?(who|in whose)\b"
_CHOICES = ("enum", "boolean")
_FEATURE = re.compile(
    r"\b(?:to (?:add|include|buy|purchase|get|rent)|has|includes|allows|comes with)(?: an?)? (.+)"
    r"|whether (?:an? )?((?:\w+ ){1,2})(?:is|are) (?:included|needed|wanted|required|allowed|added)"
)


@dataclass(frozen=True, eq=False)
class Slot:
    """A variable, with the stems that name and describe it."""

    predicate: Predicate
    variable: Variable
    required: bool
    index: int = 0
    # Whether an action requires a variable of its predicate, or that is "about to" be sent.
    is_form: bool = False
    # Whether an action is named for its predicate.
    is_claimed: bool = False

    def __str__(self) -> str:
        return f"{self.predicate.name}.{self.variable.name}"

    @property
    def reference(self) -> str:
        return f"{printer.name(self.predicate.name)}.{printer.field(self.variable.name)}"

    @property
    def type(self) -> str:
        return self.variable.type

    @property
    def in_list(self) -> bool:
        return bool(self.predicate.key or self.predicate.rows)

    @property
    def is_key(self) -> bool:
        return self.variable.name in self.predicate.key

    @cached_property
    def gloss(self) -> str:
        return f"{' '.join(english.name_words(str(self)))}: {self.variable.description}"

    @cached_property
    def name(self) -> frozenset[str]:
        return content_stems(self.variable.name)

    @cached_property
    def description(self) -> frozenset[str]:
        return content_stems(" ".join([self.variable.description, *self.variable.units]))

    @cached_property
    def stems(self) -> frozenset[str]:
        return self.name | self.description

    @cached_property
    def owner(self) -> frozenset[str]:
        return content_stems(self.predicate.name)

    @cached_property
    def context(self) -> frozenset[str]:
        return content_stems(self.predicate.description)

    @cached_property
    def _roles(self) -> frozenset[str]:
        roles = {role for each in self.name for role in self._roles_of(each)}
        described = {role for each in self.description for role in self._roles_of(each)}
        ends = {"origin", "destination"}
        if self.name <= group("title") | self.owner:
            described |= {role for each in self.owner for role in english.roles(each)}
        named, told = map(english.name_words, (self.variable.name, self.variable.description))
        for words, (word, end) in product((named, told[-1:]), _END_WORDS.items()):
            roles |= {end} if word in words and not roles & ends else set()
        if not roles & ends and len(described & ends) == 1:
            roles |= described & ends
        if self.type == "text" and re.match(_WHO, self.variable.description):
            roles.add("person")
        if self.type == "number":
            roles -= ends  # What is "left" has not departed.
        if self.variable.currency:
            roles.add("money")
        return frozenset(roles | (described - ends - {"position"}))

    @cached_property
    def _is_stay(self) -> bool:
        """Whether it is an end of a stay, which begins with arriving, and not of a trip."""
        others = self.predicate.variables.values()
        said = [(each.type, content_stems(f"{each.name} {each.description}")) for each in others]
        travels = any(kind == "text" and stems & _ENDS for kind, stems in said)
        alike = [stems for kind, stems in said if kind == self.type]
        arrives = any(stems & (english.ARRIVING | content_stems("checkin")) for stems in alike)
        trip = content_stems(f"{self.predicate.name} {self.predicate.description}") & _TRIPS
        return self.type in ("date", "time") and arrives and not (travels or trip)

    def _roles_of(self, word_stem: str) -> frozenset[str]:
        if self._is_stay and word_stem in english.ARRIVING | english.LEAVING:
            return frozenset({"origin" if word_stem in english.ARRIVING else "destination"})
        return english.roles(word_stem)

    def has_role(self, *roles: str) -> bool:
        return not self._roles.isdisjoint(roles)

    def answers_to(self, word_stem: str) -> float:
        """How strongly a word points at this variable, from 0 to 2."""
        akin = english.root(word_stem) in map(english.root, self.name)
        return self._labels.get(word_stem, 1.5 * akin)

    @cached_property
    def feature(self) -> frozenset[str]:
        """What a boolean's description says that it adds: "whether to add insurance"."""
        said = " ".join(english.name_words(self.variable.description))
        denies = re.search(r"\b(?:no|without|(?<!or )not)\b", said)
        match = _FEATURE.search(said)
        words = (match[1] or match[2]).split() if match and not denies else []
        return frozenset(map(english.stem, takewhile(lambda w: not english.is_filler(w), words)))

    @cached_property
    def _labels(self) -> dict[str, float]:
        generic = group("title") | group("quantity")
        roles = {role for role in ("origin", "destination", "money") if self.has_role(role)}
        ends = {each for each in _ENDS | group("money") if self._roles_of(each) & roles}
        weighted = [
            (0.3, self.context),
            (0.5, synonyms(self.owner)),
            (0.7, synonyms(self.description - generic)),
            (0.8, self.owner),
            (1.0, self.description),
            (1.5, (synonyms(self.name) - _ENDS) | ends),
            (2.0, self.name),
        ]
        return {each: weight for weight, stems in weighted for each in stems}


@dataclass(frozen=True, eq=False)
class Deed:
    """An action, with the stems that name and describe it."""

    action: Action

    @property
    def name(self) -> str:
        return self.action.name

    @cached_property
    def named(self) -> frozenset[str]:
        return content_stems(self.action.name)

    @cached_property
    def described(self) -> frozenset[str]:
        return content_stems(self.action.description)

    @cached_property
    def verbs(self) -> frozenset[str]:
        """The first word of its name and of its description."""
        texts = (self.action.name, self.action.description)
        firsts = [word for text in texts for word in english.name_words(text)[:1]]
        verbs = frozenset(english.stem(word) for word in firsts if word not in _NO_VERBS)
        if listed := re.match(r"\w+(?:, \w+)*,? or \w+", self.action.description):
            verbs |= content_stems(listed[0].replace(" or ", " "))  # "Upgrade or switch the plan".
        if done := re.match(r"(?:Place|Make) (?:the|an?) (\w+)", self.action.description):
            verbs |= content_stems(done[1])  # To place an order is to order.
        return verbs | content_stems("book order" * bool({"get", "call", "arrange"} & {*firsts}))

    @property
    def undoes(self) -> bool:
        return bool(self.verbs & english.UNDOING)

    @property
    def refusals(self) -> frozenset[str]:
        """If it is an action that rejects, the words for failure that say that it worked."""
        refusals = group("failure") - content_stems("fail failure error")
        return refusals if self.verbs & refusals else frozenset()

    @cached_property
    def predicates(self) -> frozenset[str]:
        """The predicates that the schema ties to this action."""
        tied = {each.predicate for each in self.action.requires} | set(self.action.clears)
        return frozenset(tied | ({self.action.row} if self.action.row else set()))

    def concerns(self, slot: Slot) -> bool:
        name = slot.predicate.name
        if name in self.predicates or (self.action.row and (slot.in_list or slot.is_form)):
            return name in self.predicates
        if self.action.on and self.action.on == slot.predicate.on and not slot.in_list:
            return True
        named = self.named | synonyms(self.named & group("buy") - group("book"))
        is_akin = any(own[:6] == each[:6] for own in slot.owner for each in named)
        if slot.in_list:
            return is_akin and not self.action.requires
        if is_akin or (self.action.requires and slot.is_form):
            return is_akin
        is_told = slot.is_form and slot.context & self.verbs and not slot.is_claimed
        return bool(is_told) or slot.owner <= self.described


class Catalog:
    """The variables and actions of one schema."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.deeds = [Deed(action) for action in schema.actions.values()]
        required = {each.qualified for deed in self.deeds for each in deed.action.requires}
        forms = {each.predicate for deed in self.deeds for each in deed.action.requires}
        forms |= {p.name for p in schema.predicates.values() if "about to" in p.description}
        self.slots: list[Slot] = []
        for at, (name, each) in enumerate(schema.variables.items()):
            owner = schema.predicates[each.predicate]
            is_claimed = any(content_stems(owner.name) <= deed.named for deed in self.deeds)
            is_form = owner.name in forms
            self.slots.append(Slot(owner, each, name in required, at, is_form, is_claimed))
        self.texts = [slot for slot in self.slots if slot.type == "text"]
        self.verbs = frozenset().union(*(deed.verbs for deed in self.deeds))
        self.app = content_stems(f"{schema.app} {schema.description}")
        # The app's name as one word, and "PO" for PurchaseOrder.
        initials = (re.sub("[^A-Z]", "", name) for name in schema.predicates)
        self.app |= content_stems(" ".join([schema.app.lower(), *(i for i in initials if i[1:])]))
        choices = [content_stems(value) for slot in self.slots for value in slot.variable.values]
        names = [*(slot.name | slot.owner for slot in self.slots), *(d.named for d in self.deeds)]
        self._names = self.app.union(*names, *choices)
        self.actions_words = frozenset().union(*(deed.described for deed in self.deeds))
        described = (slot.description | slot.context for slot in self.slots)
        self.vocabulary = self._names.union(self.actions_words, *described)
        self._common = synonyms(self._names | self.verbs) | self.verbs
        owners = {slot.predicate.name: slot.owner | slot.context for slot in self.slots}
        items = [*owners.values(), *(d.named | d.described for d in self.deeds)]
        items += [slot.stems for slot in self.slots]
        self.spread = Counter(each for stems in items for each in stems)

    @cached_property
    def nicknames(self) -> frozenset[str]:
        """What the descriptions call the app, whose own name may be a package's."""
        said = " ".join(each.description for each in self.schema.predicates.values())
        return frozenset(name.lower() for name in re.findall(r"\bthe ([A-Z]\w+) app\b", said))

    def names(self, word_stem: str) -> bool:
        """Whether a word is in the name of the app, or of something in it."""
        return word_stem in self._names

    def knows(self, word_stem: str) -> bool:
        """Whether a word is in a name, or means the same as one that is."""
        return word_stem in self._names or word_stem in self._common

    def has_role(self, role: str) -> bool:
        return any(slot.has_role(role) for slot in self.slots)

    def is_foreign(self, slot: Slot, deed: Deed) -> bool:
        """Whether the schema ties a variable to other actions, and other variables to this one."""
        mine = [each for each in self.inputs if deed.concerns(each)]
        is_theirs = any(other.concerns(slot) for other in self.deeds if other is not deed)
        is_shared = not (slot.is_form or slot.in_list or slot.is_claimed or slot.predicate.on)
        is_clear = mine or (slot.required and self.has_twin(slot))
        return bool(is_clear) and slot not in mine and is_theirs and not is_shared

    def required_by(self, deed: Deed) -> list[Slot]:
        wanted = {each.qualified for each in deed.action.requires}
        return [slot for slot in self.slots if str(slot) in wanted]

    def has_twin(self, slot: Slot) -> bool:
        """Whether another predicate has a variable of the same name, such as the current plan."""
        return sum((s.name, s.type) == (slot.name, slot.type) for s in self.slots) > 1

    def sought_by(self, deed: Deed) -> list[Slot]:
        """What a story is likely to give for an action: what it requires, and its row's name."""
        rows = [s for s in self.texts if s.predicate.name == deed.action.row]
        names = [s for s in rows if s.is_key] or rows[:1]
        return list(dict.fromkeys([*self.required_by(deed), *names[:1]]))

    def outcomes(self, deed: Deed) -> list[tuple[Slot, bool | str]]:
        """What an action that worked leaves in the predicates that it clears."""
        forms = {slot.predicate.name for slot in self.slots if slot.required or slot.in_list}
        cleared = [s for s in self.slots if s.predicate.name in set(deed.action.clears) - forms]
        return [(slot, value) for slot in cleared if (value := _success(slot, deed)) is not None]

    def unknown_outcome(self, deed: Deed) -> Slot | None:
        """What an action clears, if there is no telling which of its values says it worked."""
        cleared = (s for s in self.slots if s.predicate.name in deed.action.clears)
        choices = (s for s in cleared if s.type in _CHOICES and not (s.is_form or s.in_list))
        return None if self.outcomes(deed) else next(choices, None)

    @cached_property
    def inputs(self) -> list[Slot]:
        """The variables that are no part of an action's outcome."""
        return [s for s in self.slots if s.predicate.name not in self.outcome_predicates]

    @cached_property
    def outcome_predicates(self) -> frozenset[str]:
        """What shows that an action worked, and each lone flag that one clears."""
        cleared = {name for deed in self.deeds for name in deed.action.clears}
        flags = (s for s in self.slots if s.type == "boolean" and len(s.predicate.variables) == 1)
        lone = {slot.predicate.name for slot in flags if not slot.is_form} & cleared
        return frozenset(s.predicate.name for d in self.deeds for s, _ in self.outcomes(d)) | lone


def _success(slot: Slot, deed: Deed) -> bool | str | None:
    good = group("success") | synonyms(deed.verbs) | deed.verbs | deed.named
    good |= content_stems("ok sent paid booked reserved saved placed submitted")
    bad = group("failure") - deed.refusals
    if slot.type == "boolean":
        if slot.name & bad:
            return False
        only = sum(each.type == "boolean" for each in slot.predicate.variables.values()) == 1
        is_result = (slot.owner | slot.context) & group("outcome") or slot.description & _SUCCESS
        return True if slot.name & good or (only and is_result) else None
    sound = [each for each in slot.variable.values if not content_stems(each) & bad]
    values = [v for v in sound if v.lower() == "done" or frozenset() < content_stems(v) <= good]
    values = values or (sound if len(slot.variable.values) == 2 else [])
    return values[0] if slot.type == "enum" and len(values) == 1 else None
