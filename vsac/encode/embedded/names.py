"""Names written without quotes: "Chez Ada", "called phone home", "Anvik, AK"."""

import re
from collections.abc import Sequence
from itertools import groupby

from vsac.encode import english
from vsac.encode.embedded.capitals import NAMING, is_capital, is_common, opens_as_word, restarts
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.logic import plain_values, quoted
from vsac.encode.embedded.tagger import Tagger
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, spelled, trailing, use

SAYING = (
    r"(?:saying|(?:that|which) (?:says|reads)|(?:should|must|it to) (?:say|read)"
    r"|(?<=the )message (?:is|(?:should|will) be))(?: that| :)?"
)
_NO_NAME_AFTER = r"an?|my|our|your|his|her|their|some\w*|any\w*|this|that"
# In log-odds: the least for a word inside a name, and for a capital that may start a sentence.
_INSIDE, _NEXT = -4.0, 4.0
_SMALL = english.FUNCTION_WORDS | english.INTERJECTIONS | english.LOADED
_APART = english.word_set("and or but given when then")
_PARTICLES = r"of|de|del|la|le|du|da|di|van|von|el|y|n|&|:(?= (?:a|an|the) )|vs\.?|versus|v|-|/|'"
_JOINERS = rf"(?:{_PARTICLES})(?: the| a| la)?|the|a"


def mark_names(sentence: Sentence, catalog: Catalog, known: Sequence[str] = ()) -> None:
    """Replace each name in the sentence by one token. Those that are `known` are whole."""
    _mark_known(sentence, known, catalog)
    tokens, index = sentence.tokens, 0
    _pass_over_app(tokens, catalog)
    shouted = sentence.text.isupper()
    while index < len(tokens):
        length = _announced(tokens, index, catalog)
        if not length and not shouted:
            length = _capitalised(tokens, index, catalog)
        if length and not any(token.meaning for token in tokens[index : index + length]):
            _join(tokens, index, index + length)
        index += 1


def mark_tagged(sentence: Sentence, tagger: Tagger) -> None:
    """Find the names, and the parts of names, that no capital marks: "Oil change", "to wilson"."""
    tokens, catalog = sentence.tokens, tagger.catalog
    free = (t for t in tokens if t.is_word or t.is_name or t.kind == "number")
    free = (t for t in free if catalog.texts and not (t.used or t.word in _APART))
    found = {token: tagger.topic_at((token.start, token.end), catalog.texts) for token in free}
    inside = {token: topic for token, (topic, odds) in found.items() if odds > _INSIDE}

    def may_end(token: Token) -> bool:
        is_plain = token.word in _SMALL or catalog.knows(token.stem) or leading([token], NAMING)
        is_slip = len(token.word) < 4 and english.is_typo(token.word)
        follows = any(each.is_name for each in tokens[: tokens.index(token)][-1:])
        least = _NEXT if follows and token.text.istitle() else 0
        return token.is_name or (found[token][1] > least and not (is_plain or is_slip))

    for run in [list(run) for topic, run in groupby(tokens, inside.get) if topic]:
        ends = [tokens.index(token) for token in run if may_end(token)]
        is_whole = ends[1:] or any(tokens[at].is_word and not tokens[at].is_filler for at in ends)
        # In lower case, nothing else shows where it starts or ends.
        is_cut = any(not (t.is_filler or may_end(t)) for t in run) and spelled(run).islower()
        if is_whole and not (is_cut or trailing(tokens[: ends[0]], _NO_NAME_AFTER)):
            kinds = english.VENUES if tokens[ends[0]].text.islower() else ()  # "Hotel monaco".
            lead = [t for t in tokens[: ends[0]][-1:] if t.text == "The" or t.stem in kinds]
            _join(tokens, ends[0] - len(lead), ends[-1] + 1)


def _mark_known(sentence: Sentence, texts: Sequence[str], catalog: Catalog) -> None:
    """Mark these names, such as those of a draft, unless that hides another value."""
    tokens = sentence.tokens
    members = {each.lower() for slot in catalog.slots for each in slot.variable.values}
    for at, token in enumerate(tokens):
        around = spelled(tokens[at - 1 : at + 2]).lower()
        if token.word == "and" and at and any(around in each for each in members):
            token.text = "&"  # "Wash and fold" is one choice, and no two clauses.
    for text in texts:
        starts = [at for at, token in enumerate(tokens) if text.startswith(token.word[:2])]
        for start, end in ((at, at + n) for at in reversed(starts) for n in range(1, 13)):
            run = tokens[start:end]
            if end > len(tokens) or plain_values(quoted(spelled(run))) != [f'"{text}"']:
                continue
            values = [each.text for each in run if each.mention and each.kind != "number"]
            typed = not all(each.istitle() and each.isalpha() for each in values)
            lower = [each for each in run if each.text.islower()]
            small = containing(lower, "at|to|from|for|in|with|by|and|or")
            hides = len(run) > 1 and (small or any(token.text in members for token in run))
            ranks = run[0] in leading(lower, r"\w+est|first|last|all|any")
            plain = len(run) == 1 and (run[0].mention or english.is_filler(run[0].text))
            goes_on = end < len(tokens) and is_capital(tokens[end]) and not tokens[end].mention
            is_begun = start > 1 and tokens[start - 1].text.istitle() and run[0].text.istitle()
            is_taken = any(each.used or each.is_name for each in run)
            if not (typed or hides or ranks or plain or goes_on or is_begun or is_taken):
                _join(tokens, start, end)


def _pass_over_app(tokens: list[Token], catalog: Catalog) -> None:
    """Mark "open Maps" and "in the Maps app" as used: every story happens in its app."""
    app = "".join(english.name_words(catalog.schema.app))
    for start in range(len(tokens)):
        if not trailing(tokens[:start], "(?:open|launch|on|in|using)(?: the)?"):
            continue
        for end in range(min(start + 3, len(tokens)), start, -1):
            run = tokens[start:end]
            said = "".join(english.name_words(spelled(run)))
            is_part = app.endswith(said) or (app.startswith(said) and len(run) > 1)
            own = said == app or said in catalog.nicknames
            own |= len(said) > 3 and is_part and run[0].text[0].isupper()
            own &= not any(map(is_capital, tokens[end : end + 1]))
            is_small = any(each.word in english.FUNCTION_WORDS for each in run)
            labelled = leading(tokens[end:], "app|application") and not is_small
            if all(token.is_word for token in run) and (labelled or own):
                use([*run, *trailing(tokens[:start], "(?:open|launch)(?: the)?")])
                break


def _join(tokens: list[Token], start: int, end: int) -> None:
    run = tokens[start:end]
    tokens[start:end] = [Token(spelled(run), run[0].start, run[-1].end, is_name=True)]


def _announced(tokens: list[Token], start: int, catalog: Catalog) -> int:
    """The length of a name that the words before it announce, whatever its case."""
    before, first, rest = tokens[:start], tokens[start], tokens[start:]
    if trailing(before, SAYING) and not leading(rest, "that|:") and not first.mention:
        ends = (n for n in range(len(rest)) if leading(rest[n:], "(?:, )?(?:and )?then"))
        return next(ends, len(rest))
    is_small = first.text in english.FUNCTION_WORDS or trailing(tokens[: start + 1], NAMING)
    if not trailing(before, NAMING) or not first.is_word or is_small:
        return 0
    end = max(1, _capitalised(tokens, start, catalog))
    while more := leading(rest[end:], r"(?:(?:for|to|of|up|the)(?: the)? )?\S+"):
        word = more[-1]
        is_other = english.is_past(word.word) or (len(more) > 1 and is_capital(word))
        if is_other or not word.is_word or is_common(word, catalog):
            break
        end += len(more)
    if len(rest) == end + 1 and rest[end].is_word:  # "Name it Sprint planning".
        end += rest[end].word not in english.INTERJECTIONS | english.FUNCTION_WORDS
    return end + len(leading(rest[end:], "(?:up|out|off|down)(?=$| (?:at|for|on|and|,) )"))


def _capitalised(tokens: list[Token], start: int, catalog: Catalog) -> int:
    """The length of the name in capitals that starts here."""
    first, following = tokens[start], tokens[start + 1 : start + 2]
    opens = start == 0 or tokens[start - 1].text in (":", ";", "_")
    # A value may open a name: "45 Park Lane", "5th Avenue".
    if _is_house_number(tokens, start, catalog) or _is_street_ordinal(tokens[start:]):
        return 1 + _capitalised(tokens, start + 1, catalog)
    if not is_capital(first) or restarts(tokens, start, catalog):
        return 0
    if opens and (first.mention or opens_as_word(tokens, start, catalog)):
        return 0
    if first.mention and not any(map(is_capital, following)):
        return 0
    run = tokens[start : _end_of_capitals(tokens, start, catalog)]
    if all(catalog.names(token.stem) or not token.is_word for token in run):
        return 0
    return len(run)


def _end_of_capitals(tokens: list[Token], start: int, catalog: Catalog) -> int:
    end = start + 1
    while end < len(tokens):
        rest = tokens[end:]
        step = len(leading(rest, _JOINERS))
        if rest[0].text == "-" and catalog.has_role("origin") and catalog.has_role("destination"):
            break
        numbered = rest[0].text == "#" and len(rest) > 1 and _is_bare_number(rest[1])
        if numbered or _is_street_ordinal(rest):
            end += 2
            break
        if rest[0].text == "," and len(rest) > 1 and re.fullmatch("[A-Z]{2}", rest[1].text):
            step = 1  # A state or a country: "Anvik, AK".
        if step >= len(rest) or not (is_capital(rest[step]) or _is_numbered(tokens, end, catalog)):
            break
        goes_on = rest[0].word == "of" or rest[0].word in english.STREETS
        if not goes_on and restarts(tokens, end + step, catalog):
            break
        end += step + 1
    last = tokens[end - 1]
    is_compound = last.end - last.start > len(last.text)  # The schema's "Check in".
    end -= end > start + 1 and (last.is_negation or is_compound)
    return end


def _is_street_ordinal(rest: list[Token]) -> bool:
    ordinal = re.fullmatch(r"\d+(?:st|nd|rd|th)", rest[0].text)
    return bool(ordinal) and any(is_capital(t) and t.word in english.STREETS for t in rest[1:2])


def _is_bare_number(token: Token) -> bool:
    return token.kind == "number" and token.text.isdigit()


def _is_numbered(tokens: list[Token], index: int, catalog: Catalog) -> bool:
    """Whether this number ends a name, as in "Room 101", and counts nothing."""
    if not _is_bare_number(tokens[index]):
        return False
    if index + 1 < len(tokens) and tokens[index + 1].is_word:
        follower = tokens[index + 1]
        goes_on = is_capital(follower) and not english.roles(follower.stem) & {"people", "date"}
        counts_nothing = english.FUNCTION_WORDS | english.INTERJECTIONS | {"right", "if"}
        return goes_on or follower.word in counts_nothing
    alone = sum(bool(token.mention and token.mention.values("number")) for token in tokens) == 1
    return not (alone and any(slot.required and slot.has_role("money") for slot in catalog.slots))


def _is_house_number(tokens: list[Token], start: int, catalog: Catalog) -> bool:
    """Whether this number starts a name, as in "to 45 Park Lane"."""
    if not _is_bare_number(tokens[start]) or start + 1 == len(tokens):
        return False
    length = _capitalised(tokens, start + 1, catalog)
    name, after = tokens[start + 1 :][:length], tokens[start + 1 + length :]
    if any(token.word in english.STREETS for token in name[1:]):
        return True
    led = trailing(tokens[:start], "at|to|from|is|it|of|address|location|watch|play")
    return bool(led and name) and not (after and catalog.names(after[0].stem))
