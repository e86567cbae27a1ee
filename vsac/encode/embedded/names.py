"""Names written without quotes: "Chez Ada", "called phone home", "Anvik, AK"."""

import re
from collections.abc import Sequence

from vsac.encode import english
from vsac.encode.embedded.capitals import NAMING, is_capital, is_common, opens_as_word, restarts
from vsac.encode.embedded.catalog import Catalog
from vsac.encode.embedded.logic import plain_values, quoted
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, spelled, trailing, use
from vsac.runtime.python.dates import WEEKDAYS

SAYING = (
    r"(?:saying|(?:that|which) (?:says|reads)|(?:should|must|it to) (?:say|read)"
    r"|(?<=the )message (?:is|(?:should|will) be))(?: that| :)?"
)
_WANTED_AFTER = {
    "for": ("person", "destination"),
    "to": ("destination", "person", "origin"),
    **dict.fromkeys(("with", "by"), ("person", "maker")),
}
_PARTICLES = r"of|de|del|la|le|du|da|di|van|von|el|y|n|&|:(?= (?:a|an|the) )|vs\.?|versus|v|-|/|'"
_JOINERS = rf"(?:{_PARTICLES})(?: the| a| la)?|the|a"


def mark_names(sentence: Sentence, catalog: Catalog, known: Sequence[str] = ()) -> None:
    """Replace each name in the sentence by one token. Those that are `known` are whole."""
    _mark_known(sentence, known, catalog)
    tokens, index = sentence.tokens, 0
    _pass_over_app(tokens, catalog)
    shouted = sentence.text.isupper()
    while index < len(tokens):
        length = _announced(tokens, index, catalog) or _in_lower_case(tokens[index:])
        if not length and not shouted:
            length = _capitalised(tokens, index, catalog)
        if length and not any(token.meaning for token in tokens[index : index + length]):
            _join(tokens, index, index + length)
        index += 1
    _rejoin(tokens, known, catalog)


def _rejoin(tokens: list[Token], known: Sequence[str], catalog: Catalog) -> None:
    """Mend a name that small words or a number split, where no variable wants its second part."""
    at = 0
    while at < len(tokens):
        rest = tokens[at + 1 :]
        length = _continuation(tokens[at], rest, catalog) if tokens[at].is_name else 0
        # In "Then Tea disappears", the word after the name is its verb.
        is_subject = not at or trailing(tokens[:at], "(?:then|and|but|that|if|,|:)(?: the)?|^the")
        length *= not (is_subject and leading(rest, r"\w+s") and rest[0].can_be("VERB"))
        # In "the Pirate outfit", the noun may only say what kind of thing it is.
        is_whole = trailing(tokens[:at], "the") or tokens[at].text.casefold() in known
        length *= not (length == 1 and is_whole and rest[0].can_be("NOUN"))
        if length and not any(token.meaning or token.used for token in rest[:length]):
            _join(tokens, at, at + length + 1)
        else:
            at += 1


def _continuation(name: Token, rest: list[Token], catalog: Catalog) -> int:
    """How many of the tokens after a name are the rest of it."""
    is_plain = english.is_english(name.word.split()[-1])
    if rest and _is_last_word(rest[0], is_plain, catalog):
        ends = leading(rest[1:], "$|,|-|at|on|in|for|to|from|by|and|is|with|please|#")
        is_restart = rest[1:] and rest[1].text[0].isupper() and not rest[1].is_value
        return int(bool(len(rest) == 1 or ends or is_restart))
    counts = any(slot.type in ("number", "time") for slot in catalog.slots)
    is_last = bool(rest) and not any(token.is_word for token in rest[1:2])
    if is_last and rest[0].kind == "number" and not counts:
        return 1  # "Toy Story four".
    if is_plain and " " not in name.text and (tail := leading(rest, "of the [a-z]+")):
        return len(tail) * (not catalog.knows(tail[-1].stem))  # "Lord of the rings".
    small = leading(rest, r"(?:for|with|on|by|to|up|i|a)(?: the| an?| my| me)? #")
    is_title = any(slot.has_role("title", "subject") for slot in catalog.texts)
    if not (small and small[-1].is_name and is_plain and is_title):
        return 0
    # The second part may be another variable's, a row's or a choice, or say for whom it is.
    is_wanted = any(s.has_role(*_WANTED_AFTER.get(small[0].word, ())) for s in catalog.texts)
    is_member = any(s.in_list or small[-1].text in s.variable.values for s in catalog.slots)
    is_whom = small[0].word in ("for", "to") and not english.is_english(small[-1].word.split()[0])
    return len(small) * (not (is_wanted or is_member or is_whom))


def _is_last_word(token: Token, is_plain: bool, catalog: Catalog) -> bool:
    """Whether a word in lower case ends a name: "Oil change", "Villa serena"."""
    word = token.word
    idle = english.FUNCTION_WORDS | english.INTERJECTIONS | english.LOADED | english.LIGHT_VERBS
    is_known = word in idle or catalog.knows(token.stem) or token.stem in catalog.actions_words
    is_known |= any(token.stem in slot.description for slot in catalog.texts)
    if is_known or not (token.is_word and token.text.islower() and word.isalpha() and word[2:]):
        return False
    is_base = english.lemma(word) == english.singular(word)
    is_noun = is_base and not token.can_be("ADJ", "ADV") and not word.endswith(("ing", "ed"))
    is_noun &= not english.is_filler(word) or word in english.PLAIN_VERBS
    is_noun &= not (token.can_be("VERB") and english.roles(token.stem))
    is_foreign = not (english.lemmas(word) or english.is_typo(word) or word.endswith("ed"))
    return is_foreign or (is_plain and is_noun)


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


def _in_lower_case(tokens: list[Token]) -> int:
    """The length of a name that its form gives away: "dr. patel", "salem, OR", "220 elm st"."""
    titled = leading(tokens, r"(?:dr|mrs?)\.? [a-z]+")
    if titled and titled[1].text.islower() and not titled[1].is_filler:
        return 2
    state = leading(tokens, r"[a-z]+ , [a-z]{2}")
    if state and state[2].text.isupper() and not english.is_english(state[0].word):
        return 3 * tokens[0].text.islower()
    run = leading(tokens, rf"#(?: [a-z]+| #){{1,3}}? (?:{'|'.join(sorted(english.STREETS))})")
    plain = all(t.text.islower() and t.word not in english.FUNCTION_WORDS for t in run[1:])
    return len(run) if run and _is_bare_number(run[0]) and plain else 0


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
        is_verb = word.text.islower() and english.is_past(word.word)
        is_next = len(more) > 1 and is_capital(word)
        if not word.is_word or is_common(word, catalog) or is_verb or is_next:
            break
        end += len(more)
    if len(rest) == end + 1 and rest[end].is_word:  # "Name it Sprint planning".
        end += rest[end].word not in english.INTERJECTIONS | english.FUNCTION_WORDS
    return end + len(leading(rest[end:], "(?:up|out|off|down)(?=$| (?:at|for|on|and|,) )"))


def _capitalised(tokens: list[Token], start: int, catalog: Catalog) -> int:
    """The length of the name in capitals that starts here."""
    first, following = tokens[start], tokens[start + 1 : start + 2]
    opens = start == 0 or tokens[start - 1].text in (":", ";", "_")
    # A value may open a name: "45 Park Lane", "5th Avenue", "to Friday Harbor".
    is_town = first.word in WEEKDAYS and bool(trailing(tokens[:start], "at|to|in"))
    is_town &= any(is_capital(t) and not is_common(t, catalog) for t in following)
    if is_town or _is_house_number(tokens, start, catalog) or _is_street_ordinal(tokens[start:]):
        return 1 + _capitalised(tokens, start + 1, catalog)
    # "Salon 77" is a salon's name, but "Order 77" gives the order's number.
    titled = any(slot.has_role("title") and first.stem in slot.name for slot in catalog.slots)
    numbered = any(each.kind == "number" and not each.text.islower() for each in following)
    if titled and numbered and is_capital(first) and not opens:
        return 2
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
        step = len(leading(rest, _JOINERS)) or _title_joiner(rest, catalog)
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
    if start and _is_bare_number(tokens[start - 1]) and end < len(tokens):
        end += tokens[end].word in english.STREETS - {"way", "drive"}
    return end


def _title_joiner(rest: list[Token], catalog: Catalog) -> int:
    """The small words inside a title, "Dancing in the Dark", where no rival could follow."""
    texts = catalog.texts
    if any(slot.has_role("place", "venue" * (rest[0].word == "at")) for slot in texts):
        return 0
    sole = len(texts) == 1 and not texts[0].has_role("person")
    joiner = leading(rest, f"(?:in|on|at|to|for|from|with|is)(?: the| an?){'?' * sole}|and the")
    follower = rest[len(joiner) :][:1]
    is_plain = follower and (sole or english.is_english(follower[0].word))
    return len(joiner) if is_plain and not catalog.names(follower[0].stem) else 0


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
