"""The operator that the words round a value give it: "before", "at least", "anything but"."""

from itertools import pairwise

from vsac.compiler.value_types import ORDERED
from vsac.encode.embedded.candidates import Candidate
from vsac.encode.embedded.logic import OPPOSITE
from vsac.encode.embedded.tokens import Token, containing, leading, trailing, without_end
from vsac.encode.english import LESS, MORE

_BEFORE = {
    "<=": r"at most|up to|(?:capped|tops out) at|limited to|(?:a )?max(?:imum)?(?: of)?|"
    rf"within(?: my)?|(?:with)?in the next|(?:at|on) or before|(?:{LESS}) than or equal to|< =|≤",
    ">=": "at least|(?:a )?min(?:imum)?(?: of)?|(?:at|on) or after|> =|≥|"
    rf"(?:{MORE}) than or equal to",
    "<": rf"before|under|below|prior to|ahead of|(?:{LESS})(?: \w+)? than|<",
    ">": rf"after|over|above|beyond|past|exceed(?:s|ing)?|(?:{MORE})(?: \w+)? than|>",
    "contains": r"(?:contain(?:s|ing)?|mention(?:s|ing)|includ(?:es?|ing))(?: the (?:word|text))?",
    "!=": r"other than|(?:(?:any|every)\w*(?: \w+){0,2}|all) but|different (?:from|than)|! =|≠"
    r"|any\w*(?: \w+){0,4} (?:apart|aside) from",
    "=": r"exactly|only|equals?(?: to)?",
}
_AFTER = {
    "<=": rf"or (?:{LESS}|under|below|before)|and (?:under|below)|"
    "at (?:the (?:very )?)?(?:most|latest)|max(?:imum)?|tops",
    ">=": rf"(?:or|and) (?:{MORE}|over|above|after|up)|at (?:the )?(?:least|earliest)|minimum|\+",
}


def read_comparisons(candidates: list[Candidate]) -> None:
    """Set each candidate's operator from the words round it."""
    for previous, candidate in zip([None, *candidates], candidates, strict=False):
        if candidate.kind in ("bound", "implied"):
            continue
        before = without_end([token for token in candidate.before if not token.used], "the|an?")
        mention = candidate.tokens[0].mention
        ordered = any(each.type in ORDERED for each in mention.readings) if mention else False
        ordered |= any(slot.type in ORDERED for slot in candidate.options)
        if between := ordered and trailing(before, "between"):
            candidate.op, candidate.cues = ">=", between
        elif previous and previous.op == ">=" and trailing(before, r"between #(?: \w+)? and"):
            candidate.op, candidate.opener = "<=", previous
        else:
            _read_operator(candidate, before, ordered)
        if candidate.kind == "value" or not any(s.type == "boolean" for s in candidate.options):
            _read_negation(candidate, before, ordered)
        if candidate.op in ("<", "<=", ">", ">="):
            candidate.options = {s: o for s, o in candidate.options.items() if s.type in ORDERED}


def _read_operator(candidate: Candidate, before: list[Token], ordered: bool) -> None:
    kind = candidate.tokens[0].kind
    matches = [(trailing(before, phrases), op) for op, phrases in _BEFORE.items()]
    # "A minimum battery of 30%", unless a variable is itself called a minimum.
    bound = trailing(before, r"(?:max|min)(?:imum)?(?: [a-z]+){1,2}(?: of| is| :)?")[:1]
    bound = bound or trailing(before, "(?:budget|limit|cap)(?: of| is| :)?")[:1]
    names = " ".join(map(str, candidate.options)).lower()
    if bound and bound[0].word[:3] not in names:
        is_least = bound[0].word.startswith("min")
        matches.append((bound, ">=" if is_least else "=" if ".max_" in names else "<="))
    if kind in ("date", "time"):
        matches.append((trailing(before, "by"), "<="))
    for op, phrases in _AFTER.items():
        unit = leading(candidate.after, r"(?:an? |per )?[a-z]\S*")
        found = leading(candidate.after, phrases) or leading(candidate.after[len(unit) :], phrases)
        # In "3 rooms at most $90", the words belong to the next value.
        if found and not leading(candidate.clause.after(found[-1]), "(?:of )?#"):
            matches.append((found, op))
    # "After 5 minutes" is a delay, and "the day after Friday" one day. Neither is a bound.
    counts = kind == "number" and candidate.follows("after") and leading(candidate.after, r"\w+s")
    if lasts := leading(candidate.after, "nights?") or counts or kind == "duration":
        candidate.cues = trailing(before, "after")
    if lasts or trailing(before, "(?:the|an?) (?:day|week) (?:after|before)"):
        matches = [(cues, op) for cues, op in matches if not leading(cues, "after|before")]
    if any(slot.type in ("boolean", "enum") for slot in candidate.options):
        matches = [(cues, op) for cues, op in matches if op != "contains"]
    fitting = [(c, op) for c, op in matches if op in ("=", "!=") or ordered != (op == "contains")]
    cues, op = max(fitting, key=lambda match: len(match[0]))
    if cues:
        # "By March 13 at the latest" says it twice.
        candidate.op, candidate.cues = op, [t for each, same in fitting if same == op for t in each]
    if candidate.text.endswith(" ago") and not containing(cues, "before|after|by|earlier|later"):
        # More days ago is an earlier day.
        candidate.op = candidate.op.translate(str.maketrans("<>", "><"))


_NEGATION_REACH = (
    r"(?:not?|nothing|never|except|excluding|without|neither|avoid|(?:turn|switch) off|disable"
    r"|rather than)(?: (?:be|been|yet|is|do|use|using|pick|choose|want|go|cost|spend|take|it|one"
    r"|for|from|on|at|in|to|with|by|the|an?|my|any))*"
)


def _read_negation(candidate: Candidate, before: list[Token], ordered: bool) -> None:
    rest = [token for token in before if token not in candidate.cues]
    negation = trailing(rest, _NEGATION_REACH)
    modal = trailing(rest, r"(?<=\w )(?:not|never)(?: (?!if)[a-z]+){1,3}(?: # n?or(?: \w+)?)?")
    # "It must not reach $40" is a bound, and rules out more than one sum.
    modal = modal or trailing(rest, r"^never (?:should|must|may)(?: [a-z]+){1,3}|without \w+ing")
    bans = containing(rest, "(?:must|should|may|does) (?:not|never)") and not ordered
    # "It must not start before 7 AM or after 7 PM".
    if modal and (bans or candidate.cues) and not leading(candidate.after, r"(?!n?or ).*#"):
        negation = negation or modal[:1] + containing(modal, "n?or")
    # "Don't bill me yearly".
    order = r"^(?:just |please )?(?:do )?not (?:let(?: [a-z]+){1,4}|[a-z]+"
    order += "(?: me| us| it(?: [a-z]+)?)?(?: for| on| to| at| by| with| from)?)"
    order += r"|not (?:\w+ed|come)(?: as| by| to| from| under)?"  # "It is not graded as pulp".
    if candidate.kind == "choice" or candidate.cues:
        negation = negation or trailing(rest, order)
    ruled_out = r"(?:is|must|should) (?:not|never)(?: be)? (?:used|allowed|chosen|the \w+)$"
    negation = negation or leading(candidate.after, f"{ruled_out}|is (?:off|out|down)$")
    is_new = not set(negation) & set(candidate.cues) and not leading(candidate.cues, "between")
    if negation and is_new and candidate.op in OPPOSITE:
        candidate.op = OPPOSITE[candidate.op]
        candidate.cues = [*candidate.cues, *negation]


def read_ranges(candidates: list[Candidate]) -> None:
    """Read "from 6 to 8" as bounds on one variable, unless the schema has one for each end."""
    for low, high in pairwise(candidates):
        ordered = [s for s in low.options if s in high.options and s.type in ORDERED]
        ends = [each for each in ordered if each.type == high.tokens[0].kind]
        has_ends = any(slot.has_role("destination", "origin") for slot in ends)
        dash = high.follows("from # (?:to|until|till|through|-|–)|# (?:-|–|to)")
        is_window = len(ends) == 1 and containing(low.before, "any(?: \\w+)? time|start time")
        if ordered and dash and (is_window or not has_ends):
            low.op, high.op, high.opener = ">=", "<=", low
        # With one time of day, it is a window.
        elif has_ends and high.follows("between # and") and [s.type for s in ends] != ["time"]:
            if sum(slot.required for slot in ordered) == 2:
                low.op, high.op, high.opener = "=", "=", None
                continue
            for option in low.options.values():
                option.doubt = f"Is “{low.text}” the start, or a bound on the start or the end?"
