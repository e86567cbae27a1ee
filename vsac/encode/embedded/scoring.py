"""How well a candidate's surroundings, shape and meaning suit each variable."""

import re
from functools import cache, reduce
from itertools import takewhile
from operator import add
from statistics import fmean

from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.capitals import NAMING
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.names import SAYING
from vsac.encode.embedded.tokens import Token, containing, leading, spelled, trailing, without_end
from vsac.encode.embeddings import vector

_CONSIDERING = "(?:go|going) with|(?:how|what|think|thinking|curious|heard|talking) (?:about|of)"
_HEADING = r"visit(?:ing)?(?: \w+){0,2} in|(?:heading|headed|bound) for|reach"
_HERE = (
    r"(?:i|we)(?: am| are| currently| now| live| stay)* (?:in|at|near)|mine is|my address is"
    r"|come (?:by|to)|between|(?:get|collect|pick) (?:it|me|us)(?: up)? (?:in|at)"
)
_THERE = (
    r"(?:to be|get|arrive|land|(?:he|she|they)(?: is| are| lives?)?|(?:leave|drop|return) (?:it|me"
    r"|us)(?: off)?) (?:in|at)|(?:his|her|their) address is|to (?:#|[a-z]+) at|# (?:-?>|-|→)"
)
# What the word before a text says about its role. "" is a variable with none of the roles listed.
_CUES: dict[str, dict[str, float]] = {
    NAMING: {"title": 2.5, "subject": 2.0, "person": 1.0},
    SAYING: {"message": 3.0, "subject": 1.0, "": -1.0},
    "search(?: for)?|look up": {"query": 3.0, "title": 0.8},
    _CONSIDERING: {"title": 1.5},
    _HEADING: {"destination": 2.5, "place": 2.0, "title": -0.5, "": -3.5},
    _HERE: {"origin": 3.0, "place": 2.0, "venue": 2.0, "": -2.0},
    _THERE: {"destination": 3.0, "place": 2.0, "venue": 2.0, "title": 1.0, "": -2.0},
    "inte?rested in|care of|(?:tour|showing|screening|viewing) of": {"title": 1.5, "person": 1.5},
    r"# \w+s of": {"thing": 2.0},
    "in|near|around|within": {"place": 2.0, "": -3.5},
    "at": {"venue": 2.2, "title": 1.5, "unknown": 1.3, "place": 0.8},
    "from|out of": {"origin": 2.5, "maker": 1.5, "person": 1.2, "venue": 1, "place": 0.5, "": -0.5},
    "to|into": {"destination": 2.5, "person": 1.5, "maker": -2.0, "place": 0.5},
    "with": {"person": 1.5, "maker": 1.0, "title": 0.0, "": -1.5},
    "by|starring|featuring": {"maker": 2.5, "person": 1.5, "": -3.0},
    "about|regarding": {"subject": 2.0, "message": 1.5, "title": 0.3, "": -1.5},
    "on|via|through|using": {"place": 0.0, "kind": 0.5, "": -1.5},
    "for": {"title": 1.0, "message": 0.8, "destination": 0.8, "person": 0.6},
}
_PRESENTING = "listen(?:ing)? to|(?:put|throw) on|(?:check|try) out|pencil in|tickets? (?:to|for)"
_NAMED_AFTER = r"(?:is|as|(?:will|should) be|in(?:to)?(?= the \w+$)) (?:the|my|its|his|her)"
_ROUND_A_TOWN = "area|region|vicinity"
_RECIPIENTS = english.content_stems("recipient receiver payee beneficiary")
_PLAIN = {"money": english.content_stems("amount price cost total"), "number": {"quantity"}}
_ENDS = {"origin": "from|between", "destination": "-|to|into|until|till|through|thru"}
_WRONG_ENDS = {"destination": "from", "origin": "to|until|till"}
_COMPARED = {
    "money": "cheaper|expensive",
    "duration": "shorter|faster|longer",
    "distance": "closer",
}
_SHAPES = {
    "email mail": r"\S+@\S+",
    "phone mobile": r"[\d\s()+.-]{7,}",
    "url link": r"(http|www)\S+",
}
_EXAMPLES = re.compile(r"(?s)(?:such as|e\.g\.|for example|like )(.*)")
_PLACES = "Chicago,Denver,Toronto,Manchester,Sydney,Boston,Madrid,Houston,Springfield,San Diego"
_PEOPLE = "John,Maria,David Smith,Aisha,Sarah Johnson,Kenji,Carlos,Anna Lee"


def score(candidate: Candidate, slot: Slot, deed: Deed | None, catalog: Catalog) -> float:
    """The evidence for this variable. Above 0 it is worth linking."""
    total, before, kind = label(candidate, slot), lead_in(candidate), candidate.tokens[0].kind
    cue = before[-1].word if before else ""

    def points(cues: dict[str, str], tokens: list[Token]) -> bool:
        return any(slot.has_role(name) and containing(tokens, cues[name]) for name in cues)

    total -= 2.5 * points(_WRONG_ENDS, before[-1:])
    asks = deed and deed.verbs & english.group("ask")
    total -= 4.0 * bool(cue == "from" and slot.name & _RECIPIENTS and not asks)
    if slot.type == "text" and kind != "quoted":
        return total - 2.0 * (total < 2.0)  # A number or a date is text only under a label.
    if slot.type == "text":
        onward = "(?:to|-) (?:#|[a-z]+)" if candidate.kind == "words" else "(?:to|-?>|-|→) #"
        is_first = cue not in ("to", "from") and leading(candidate.after, onward)
        total += 2.5 * bool(is_first and slot.has_role("origin"))  # "Leeds to York".
        total += role(candidate, slot, catalog) + _by_shape(candidate, slot) - 0.5
        # With no rival and no place to check, the model would change nothing, and need not load.
        contested = slot.has_role("place") or len(catalog.texts) > 1
        is_name = candidate.kind == "words" or candidate.tokens[0].is_name
        is_name |= len(candidate.text.split()) < 3 and candidate.text.istitle()
        return total + (contested and is_name and _by_meaning(candidate.text, slot, catalog))
    # A moment with no more said about it is when something starts.
    starts = slot.type in ("date", "time") and slot.has_role("origin")
    total += 2.0 if points(_ENDS, before[-1:]) else 0.7 * starts
    if slot.type == "number" and slot.has_role("people"):
        total += 2.0 if leading(candidate.after, "of us") else 1.0 * (cue == "for")
    if slot.type == kind == "number" and not slot.has_role("position"):
        total += _unit(candidate, slot, catalog)
    if candidate.kind == "choice" and slot.has_role("person"):  # Whose account it is.
        theirs, ours = candidate.follows("his|her|their"), candidate.follows("my|our")
        total += 1.5 * (bool(theirs) - bool(ours))
    # A sum with no label is the plain amount, and no fee or balance. So it is with a count.
    total += 0.8 * (slot.name <= {*_PLAIN.get(kind, ())})
    total += 2.5 * bool(per_unit(candidate, slot))
    total += 7.0 * bool(slot.name == {"year"} and re.fullmatch(r"(19|20)\d\d", candidate.text))
    total += 1.5 * (cue == "at" and slot.type == "time")
    return total + 2.0 * points(_COMPARED, candidate.cues)


def by_context(candidate: Candidate, catalog: Catalog) -> dict[Slot, float]:
    """How far the words round a value are from each variable's meaning, behind the nearest."""
    slots = [slot for slot, option in candidate.options.items() if option.score > -1]
    if len(slots) < 2 or candidate.clause.may_order or candidate.is_text or not catalog.deeds:
        return {}
    said = vector(spelled(candidate.clause.tokens))
    near = {slot: float(said @ vector(slot.gloss)) for slot in slots}
    return {slot: 4 * (near[slot] - max(near.values())) for slot in slots}


def per_unit(candidate: Candidate, slot: Slot) -> list[Token]:
    """The "each" of "$5 each", or the "/gal" of "$5/gal", if the variable is such a price."""
    rate = leading(candidate.after, r"(?:per|/|an?) \w+") if slot.has_role("money") else []
    if rate and any(each.startswith(rate[1].stem) for each in slot.stems):
        return rate
    is_rate = re.search(r"\b(?:each|one|per)\b(?!-)", slot.variable.description)
    each = leading(candidate.after, "(?:each|apiece)(?! to| for)")
    each = each or leading(candidate.before, "each")
    return each if is_rate and slot.variable.currency else []


def label_of(candidate: Candidate) -> list[Token]:
    """The words beside a figure that are the whole name of a variable that it may be."""
    near = [*labels_before(candidate)[:1], *candidate.after[:1]]
    names = [slot.name for slot in candidate.options if slot.type == "number"]
    return [token for token in near if {token.stem} in names]


def lead_in(candidate: Candidate) -> list[Token]:
    before = [token for token in candidate.before if token.text not in (":", '"')]
    return without_end(before, "(?:both |either )?(?:the|an?|my|our)|both|either")


def label(candidate: Candidate, slot: Slot) -> float:
    """The evidence of the words that name a variable: "the payee is X", "4 guests"."""
    following, reach = _labels_after(candidate), 1.0
    if slot.type == "text" and trailing(lead_in(candidate), "in|near|at|from|with"):
        reach = 0.4  # In "a hotel in Rome", Rome is no hotel.
    elif following and candidate.tokens[0].kind == "number":
        reach = 0.5  # A number's unit says more than the words before it.
    weights: dict[str, float] = {}
    for tokens, scale in ((labels_before(candidate), reach), (following, 1.0)):
        for token, nearness in zip(tokens, (1.0, 0.6, 0.35, 0.2), strict=False):
            is_end = slot.type == "text" and english.roles(token.stem) & {"origin", "destination"}
            weight = nearness * (1.0 if is_end else scale)
            weights[token.stem] = max(weights.get(token.stem, 0.0), weight)
    own = {token.stem for token in candidate.tokens}
    total = sum(weights[each] * slot.answers_to(each) for each in weights if each not in own)
    # In "the details name", the predicate tells one `name` from another.
    is_owned = len(words := labels_before(candidate)) > 1 and words[1].stem in slot.owner
    return total + (2.0 + 1.5 * is_owned) * is_labelled(candidate, slot)


def is_labelled(candidate: Candidate, slot: Slot) -> bool:
    """Whether the value follows the variable's whole name, or is said of it.

    So it is in `first name "Ada"`, and in "the current bid on X is $5".
    """
    before = [token for token in candidate.before if token not in candidate.cues]
    link = "(?:(?:is|are|of|be|must|should|has to|:|=) ?)*(?:between # and|# to|# -)?"
    if (said := without_end(before, link)) != before:
        said = without_end(said, r"(?:on|of|for)(?: the| my)?(?: \w+)? #")
    name = said[-len(slot.name) :]
    subject = leading(before, rf"(?:the|my)(?: \w+){{{len(slot.name)}}}(?= (?:is|\w+s)\b[^#]*$)")
    after = leading(candidate.after, r"\w+ (?:in|on|of) \w+")[::2]  # "3 units in stock".
    runs = (name, subject[1:], after)
    return any(frozenset(t.stem for t in run if t.is_word) == slot.name for run in runs if run)


def labels_before(candidate: Candidate) -> list[Token]:
    """The content words since the value before, nearest first."""
    since: list[Token] = []
    lower_end = "between # and" + "|# (?:to|-|–)" * bool(candidate.opener)
    for token in without_end(candidate.before, lower_end):
        since = [token] if token.is_value or token.text in "+|" else [*since, token]
    if since and since[0].kind == "number":
        since = since[2:]  # The word after a number is its unit.
    words = [t for t in since if t.is_word and t.word not in english.FUNCTION_WORDS]
    return [token for token in reversed(words) if token not in candidate.cues]


def _labels_after(candidate: Candidate) -> list[Token]:
    passed = {"number": r"(?:and|or|to) #|on(?= [a-z])|\+", "money": "(?:of|[io]n)(?= [a-z])"}
    after = candidate.after
    after = after[len(leading(after, passed.get(candidate.tokens[0].kind, ""))) :]
    if copula := leading(after, _NAMED_AFTER):
        return _run(after[len(copula) :], through=("of", "the"))
    # In "from Rome leaving Monday", the verb labels the next value.
    return [] if leading(after, r"\w+ing(?: \S+)* #") else _run(after, through=("-",))


def _unit(candidate: Candidate, slot: Slot, catalog: Catalog) -> float:
    """Whether the nouns after a number, "3 train tickets", are what this variable counts."""
    run = _run(candidate.after, through=("-",))
    nouns = {token.stem for token in run[:3]}
    if slot.variable.currency and any(t.word.endswith("s") and t.can_be("NOUN") for t in run[:1]):
        return -6.0  # Things that are counted are no sum.
    counts = [s.name for s in catalog.slots if s.type == "number" and not s.variable.currency]
    named = [token.stem for token in run[:3] if any(token.stem in name for name in counts)]
    if named and slot.stems.isdisjoint(named):
        return -6.0
    if nouns & (slot.stems | english.synonyms(slot.stems)):
        return 0.5
    members = (value for each in catalog.slots for value in each.variable.values)
    is_count = slot.has_role("quantity") and not candidate.follows("to|for|with|from")
    if is_count and any(english.content_stems(v) == nouns for v in members):
        return 0.0  # "12 roses", where roses are one of an enum's values.
    return -2.5 if nouns & catalog.vocabulary or any(map(catalog.knows, nouns)) else 0.0


def _run(tokens: list[Token], through: tuple[str, ...]) -> list[Token]:
    words = (token for token in tokens if token.word not in through)
    small = english.FUNCTION_WORDS | {"please"}
    return list(takewhile(lambda token: token.is_word and token.word not in small, words))


def role(candidate: Candidate, slot: Slot, catalog: Catalog) -> float:
    """The evidence of the preposition or verb before a text."""
    before = lead_in(candidate)
    # In "a hold on X" and "a refill of X", X is what the action is about.
    of_action = trailing(before, r"\w+ (?:on|of)")
    if of_action and slot.required and any(of_action[0].stem in d.named for d in catalog.deeds):
        return 2.0
    is_shown = trailing(before, _PRESENTING) and not catalog.has_role("destination")
    if is_shown and slot.has_role("title"):
        return 1.9
    no_town = candidate.follows("in the") and not leading(candidate.after, _ROUND_A_TOWN)
    if no_town and slot.required and slot.has_role("title"):
        return 1.5  # Few towns take an article.
    lodges = trailing(before, "in") and slot.required and not catalog.has_role("place")
    if lodges and likeness(candidate.text)[0] < 0.5:
        return 0.5  # With no variable for a town, "in Fern Hollow" may be the inn.
    for phrases, weights in _CUES.items():
        if trailing(before, phrases):
            fitting = [weight for name, weight in weights.items() if slot.has_role(name)]
            return max(fitting, default=weights.get("", 0.0))
    verbs = english.synonyms(catalog.verbs).union(*(d.verbs | d.named for d in catalog.deeds))
    is_object = any(token.stem in verbs for token in before[-1:])
    is_object |= bool(trailing(before, "try|open|see|hear|meet|visit|owe"))
    has_rival = any(each.required and each.has_role("title") for each in catalog.slots)
    is_person, is_place = slot.has_role("person"), slot.has_role("place")
    is_main = (is_person and slot.required) or slot.has_role("title") or slot.is_key
    if is_object and (is_main or (not has_rival and (is_person or slot.required > is_place))):
        return 1.3
    other_verb = trailing(before, r"to (?!be)\w+") and before[-1].stem not in verbs
    if other_verb and not slot.required and before[-1].can_be("VERB"):
        return -2.5  # "I have to call Megan".
    return 0.3 * (slot.has_role("title") and not slot.has_role("place"))


def _by_shape(candidate: Candidate, slot: Slot) -> float:
    """Compare with the examples in the description, and with what an address looks like."""
    text = candidate.tokens[0].text if candidate.joiner in ("and", "or") else candidate.text
    if text[:1].isdigit() and english.STREETS.intersection(text.lower().split()[2:]):
        return 2.0 if slot.has_role("place") else -4.0 if slot.has_role("person") else -1.0
    if slot.has_role("venue") and english.content_stems(text) & english.VENUES:
        return 1.5
    for names, pattern in _SHAPES.items():
        if english.content_stems(names) & slot.stems and re.fullmatch(pattern, text):
            return 2.5
    described = slot.variable.description
    if re.match(r"(?i)(the |an )?e-?mail address", described):
        return -1.5
    if not (examples := _EXAMPLES.search(described)):
        # That a rival has an example says little against this one.
        texts = (each for each in slot.predicate.variables.values() if each.type == "text")
        return 0.7 * any(_EXAMPLES.search(each.description) for each in texts) * text.istitle()
    listed = re.split(" or |;", examples[1].replace("”", "").strip(" .,:)"))
    if re.search(r"\d", text) and _shape(text) in (_shape(each.strip('"“ ')) for each in listed):
        return 2.5
    is_code = [bool(re.fullmatch(r"""[A-Z\d"“ -]+""", each)) for each in (text, *listed)]
    return 1.0 if is_code[0] in is_code[1:] else -1.0


def _shape(text: str) -> str:
    return re.sub(r"\d+", "0", re.sub(r"[^\W\d]+", "a", text))


@cache
def likeness(text: str) -> list[float]:
    """How much a text is like the name of a place, and of a person."""
    centres = (reduce(add, map(vector, each.split(","))) for each in (_PLACES, _PEOPLE))
    return [float(vector(text) @ each / (each @ each) ** 0.5) for each in centres]


def _by_meaning(text: str, slot: Slot, catalog: Catalog) -> float:
    """How like a place or a person a name is, and how much nearer this variable than the others."""

    def nearness(each: Slot) -> float:
        name = " ".join(english.name_words(each.variable.name))
        return float(vector(text) @ vector(f"{name}: {each.variable.description}"))

    rivals = [each for each in catalog.texts if each.predicate is slot.predicate]
    # Nothing in a town's name says which end of a trip it is.
    is_blind = slot.has_role("origin", "destination", "subject", "message")
    topic = 0.0 if is_blind else 5 * (nearness(slot) - fmean(map(nearness, rivals)))
    place, person = likeness(text)
    if slot.has_role("place"):
        place += 0.15 * bool(re.fullmatch("[A-Z]{2,3}", text))  # Towns go by their initials.
        is_person = english.stem("address") in slot.name and person > place
        return topic + max(-0.6, 4 * (place - 0.38)) - 1.0 * is_person
    if slot.has_role("person", "maker"):
        return topic + max(-0.4 if slot.required else -0.8, min(0.8, 4 * (person - place)))
    return topic + min(0.0, -4 * (place - 0.5))
