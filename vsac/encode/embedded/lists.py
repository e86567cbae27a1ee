"""Phrases about lists: "the cheapest", "at least three", "is gone", "three different"."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from vsac.compiler.syntax import printer
from vsac.encode import english
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.catalog import Catalog, Deed, Slot
from vsac.encode.embedded.clauses import Clause, Mood
from vsac.encode.embedded.comparisons import read_comparisons
from vsac.encode.embedded.logic import Constraint, Count, Fact, Other, atom
from vsac.encode.embedded.relations import NUMERIC, Forms, adding, best_named, outcome_words
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, use

# A superlative, its function, and the role or type of the variable that it implies.
_EXTREMES = [
    ("cheapest|least expensive", "min", "money"),
    ("most expensive|dearest|priciest|costliest", "max", "money"),
    ("shortest|fastest|quickest", "min", "duration"),
    ("longest|slowest", "max", "duration"),
    ("nearest|closest", "min", "distance"),
    ("farthest|furthest", "max", "distance"),
    ("earliest|soonest|oldest", "min", "moment"),
    ("latest|newest|most recent", "max", "moment"),
    ("(?:best|top|highest)(?:-| )rated", "max", "rating"),
    ("lowest|smallest|fewest|(?<!at )least", "min", ""),
    ("highest|largest|biggest|greatest|best|(?<!at )most", "max", ""),
]
_SEEING = english.content_stems("find list show see")
_LEFT = "left|remains?|remaining"
_GONE = (
    r"(?:is|are|be|was|has been) (?:gone|removed|deleted)|gone(?= from|$)|disappears?|disappeared"
    r"|vanish(?:es)?|(?:is|are) (?:missing|absent) from|no longer (?:shows?(?: up)?|exists?|has)"
    r"|(?:is |are )?(?:no longer|not) (?:be )?(?:among|listed|shown|visible|displayed|there"
    r"|appears?|show|see|contains?|[io]n(?= the| my))"
)


def read_extreme(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The cheapest flight", "the row with the highest rating"."""
    ordered = [s for s in catalog.slots if s.in_list and s.type in (*NUMERIC, "date", "time")]
    if deed and deed.action.row:
        ordered = [slot for slot in ordered if slot.predicate.name == deed.action.row]
    for phrases, function, implied in _EXTREMES:
        # "The latest start is May 2" is a bound, and picks no row.
        word = containing(clause.unused, rf"(?:{phrases})(?! \w+ (?:is|:) #)")
        if not word or trailing(clause.before(word[0]), "at the|second|third|#|not the"):
            continue
        kinds = ("date", "time") if implied == "moment" else (implied,)
        fitting = [s for s in ordered if s.type in NUMERIC and s.has_role(implied)]
        fitting = [s for s in ordered if s in fitting or s.type in kinds or not implied]
        after = clause.after(word[-1])[:2]
        # With one number to a row, "the largest" and "the shortest" can mean no other.
        sizes = [s for s in ordered if s.type in NUMERIC and s.variable.name != "position"]
        is_size = word[0].word in ("largest", "biggest", "smallest", "longest", "shortest")
        if (implied and len(fitting) == 1) or (is_size and len(sizes) == 1):
            slot: Slot | None = fitting[0] if implied and fitting else sizes[0]
        else:
            after = [t for t in after if not any(t.stem in s.owner - s.name for s in fitting)]
            slot = best_named(after, fitting)
        if slot:
            forms.add(word, partial(_extreme_among, slot, function), slot)


def read_order(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "The prices ascend", "the files are sorted by name, descending"."""
    way = clause.says(r"(?:a|de)scend(?:s|ing)?(?: order)?")
    if not way or clause.mood is Mood.DO or clause.denies:
        return
    topic = deed.named | deed.described if deed else frozenset()
    slots = [each for each in catalog.slots if each.in_list]
    if slot := best_named(clause.tokens, slots, lambda each: 0.5 * bool(each.owner & topic)):
        direction = "ascending" if way[0].word.startswith("a") else "descending"
        fact = Other(f"{direction}({slot.reference})", afterwards=clause.afterwards)
        forms.add(way + clause.says("sorted|ordered"), adding(fact), slot)


def _extreme_among(slot: Slot, function: str, own: list[Fact], _: Sequence[Fact]) -> list[Fact]:
    name = slot.predicate.name
    rows = atom(name, where) if (where := about(name, own)) else printer.name(name)
    return [*own, Constraint(slot, "=", f"{function}({rows}.{printer.field(slot.variable.name)})")]


def about(predicate: str, facts: Sequence[Fact]) -> tuple[Constraint, ...]:
    constraints = (each for each in facts if isinstance(each, Constraint))
    return tuple(each for each in constraints if each.slot.predicate.name == predicate)


def _list_named(tokens: Sequence[Token], catalog: Catalog) -> Slot | None:
    """A variable of the one list whose rows these words name."""
    stems = frozenset(token.stem for token in tokens if token.is_word)
    akin = stems | english.synonyms(stems)
    lists = {s.predicate.name: s for s in reversed(catalog.slots) if s.in_list and s.owner & akin}
    best = max((len(each.owner & stems) for each in lists.values()), default=0)
    named = [each for each in lists.values() if len(each.owner & stems) == best]
    return named[0] if len(named) == 1 else None


def tells_of_list(clause: Clause, catalog: Catalog) -> bool:
    """Whether it says what a list holds: "the cart is empty", "Milk is in my cart"."""
    holds = clause.says(r"contains?|includes?|empty|(?:is|are)(?: \w+)? [io]n|has|have|are no")
    named = _list_named(clause.tokens, catalog)
    stems = {token.stem for token in clause.tokens}
    counts = any(s.name <= stems and not s.in_list for s in catalog.slots if s.type == "number")
    return bool(holds and named) and not counts


def _counts(clause: Clause) -> Iterator[tuple[Token, int, list[Token]]]:
    """Each unused whole number, with the words that follow it."""
    for token in clause.unused:
        mention = token.mention if token.kind == "number" else None
        if mention and not mention.ordinal and mention.readings[0].literal.isdigit():
            nouns = r"(?:of (?:the|my) )?[\w-]+(?: (?!of|in|to|for|at)[\w-]+){0,2}"
            yield token, int(mention.readings[0].literal), leading(clause.after(token), nouns)


def read_repeats(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "Twice", "three times", "three different places"."""
    for token, count, words in _counts(clause) if deed and clause.mood is Mood.DO else ():
        is_factor = leading(clause.after(token), "(?:times )?(?:#|the|as|that|what|an?|per)")
        if is_factor or trailing(clause.before(token), "least|most|than|up to|(?:was|got) .*"):
            continue
        if token.word in ("twice", "thrice") or leading(words, "times"):
            use([token, *leading(words, "times")])
            forms.times = count
        elif different := leading(words, "different|distinct|separate"):
            stems = frozenset(word.stem for word in words)
            akin = stems | english.synonyms(stems)
            own = [s for s in catalog.texts if deed and not catalog.is_foreign(s, deed)]
            near = [s for s in own if (s.owner | s.name | s.context) & akin]
            names = [s for s in near if s.has_role("title") or s.name & stems or s.is_key]
            if len(names) == 1:
                use([token, *different])
                forms.times, forms.distinct = count, names[0]
                forms.slots += names


def announced_pair(clauses: list[Clause], catalog: Catalog) -> list[Token]:
    """The "two" of "two orders: one of oak and one of birch", which counts the uses."""
    for clause in clauses:
        said = clause.says(r"#(?: [\w#-]+){0,2}? \w\w+s(?= |$)|#(?= : (?:first|once)|$)")
        lists = containing(clause.sentence.tokens, r"[:,] .*(?:and|then)")
        if said and said[0].word in ("two", "twice") and lists:
            counts = (s for s in catalog.slots if s.type == "number" and not s.variable.currency)
            is_counted = any(slot.answers_to(said[-1].stem) >= 1 for slot in counts)
            return [] if is_counted else said[:1] + containing(said, "separate")
    return []


def read_count(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "At least three tasks are starred"."""
    for token, count, words in _counts(clause) if clause.mood in (Mood.IF, Mood.CHECK) else ():
        noun = {word.stem for word in words[:1]}
        counted = [s for s in catalog.slots if s.type == "number" and noun & s.name - s.owner]
        is_row = deed and clause.afterwards and noun & english.content_stems(deed.action.row or "")
        slot = _list_named(words, catalog)
        if not slot and leading(words, "items?|rows?|entries|entry"):
            slot = _list_named(clause.tokens, catalog)  # "The cart has 2 items".
        if slot and (is_row or not counted):
            bound = Candidate(clause, [token], {})
            read_comparisons([bound])
            name = slot.predicate.name
            total = Count(name, (), bound.op, str(count), afterwards=clause.afterwards)
            forms.add([token, *bound.cues, *clause.says(_LEFT)], partial(_counting, total), slot)


def _counting(count: Count, own: list[Fact], _: Sequence[Fact]) -> list[Fact]:
    where = about(count.predicate, own)
    return [*(fact for fact in own if fact not in where), replace(count, where=where)]


def _denial(clause: Clause, slot: Slot | None, deed: Deed | None, catalog: Catalog) -> list[Token]:
    """The words that put a row out of its list, if the rest only say which row and list."""
    rows = [s for s in catalog.slots if deed and s.predicate.name == deed.action.row]
    own = _SEEING.union(*(s.owner | s.context for s in [slot, *rows] if s))
    away = r"(?:drop|fall|come|take)\w* off|has left|nothing|not|no(?: longer| \w+ for)"
    is_row = clause.afterwards and clause.says("^(?:it|s?he)|#|has left")
    said = containing(clause.unused, away) if is_row and not outcome_words(clause.tokens) else []
    said += containing(clause.unused, "includes?|any longer") * bool(said)
    rest = (t for t in clause.unused if t not in said and (t.is_word or t.kind != "quoted"))
    own -= deed.verbs if deed else frozenset()
    small = english.FUNCTION_WORDS - {"off", "out"}  # "Not off the list" is on it.
    return said * all(token.stem in own or token.word in small for token in rest)


def read_absence(clause: Clause, deed: Deed | None, catalog: Catalog, forms: Forms) -> None:
    """Read "It is gone", "there are no starred tasks"."""
    free = clause.unused
    none = containing(free, r"no(?= (?!longer))") if clause.mood in (Mood.IF, Mood.CHECK) else []
    lists = {slot.predicate.name: slot for slot in reversed(catalog.slots) if slot.in_list}
    named, only = _list_named(free, catalog), lists.popitem()[1] if len(lists) == 1 else None
    empty = containing(free, "(?<!# )(?:is|are|be) empty") if clause.mood is not Mood.DO else []
    is_that = clause.says("with (?:that|this)")  # "No mail with that subject".
    slot = _list_named(clause.after(none[-1])[:3], catalog) if none and not is_that else None
    words = none + containing(free, _LEFT) if slot else empty
    results = (s for s in catalog.slots if s not in catalog.inputs)
    if none and any(token.stem in each.name for each in results for token in free[-1:]):
        return  # "No pass is created" is the outcome.
    if slot := slot or ((named or only) if empty and not clause.denies else None):
        nothing = Count(slot.predicate.name, (), "=", "0", afterwards=clause.afterwards)
        forms.add(words + containing(free, "any ?more"), partial(_counting, nothing), slot)
        return
    gone = containing(free, _GONE) or (none and containing(free, "no(?= #| .*with th)"))
    gone = gone or _denial(clause, named or only, deed, catalog)
    if clause.mood is Mood.DO and leading(gone, "(?:is )?not (?:in|on)"):
        return
    if outcome_words(free) and not containing(free, "#"):
        return  # "I do not see an error" is about no row.
    name = (deed and deed.action.row) or (only.predicate.name if only else None)
    name = named.predicate.name if named and clause.mood is not Mood.DO else name
    is_about_row = named or (deed and deed.action.row) or containing(free, "#|it")
    if not (gone and is_about_row and name) or any(t.is_negation and t not in gone for t in free):
        return
    is_given = clause.keyword == "given"

    def finish(own: list[Fact], acted_on: Sequence[Fact]) -> list[Fact]:
        # A row that was never there is always gone, so the row that was acted on is checked too.
        acted = () if is_given else about(name, acted_on)
        keys = tuple(each for each in acted if each.slot.is_key)
        texts = tuple(each for each in acted if each.slot.type == "text")
        acted = keys or texts or acted * (not clause.has_values)
        rows = [where for where in (about(name, own), acted) if where] or [()]
        rows = [acted] if clause.mood is Mood.DO and acted and not clause.has_values else rows
        absent = [Count(name, w, "=", "0", afterwards=not is_given) for w in dict.fromkeys(rows)]
        return [*(fact for fact in own if fact not in rows[0]), *absent]

    forms.add(gone + containing(free, "any ?more"), finish)


READERS = (read_order, read_extreme, read_repeats, read_count, read_absence)
