"""General English: stems, words that carry no constraint, and words that mean the same.

Nothing here knows an app. What a word means for an app comes from its schema.
"""

import gzip
import re
from bisect import bisect_left
from functools import cache
from importlib.metadata import distribution
from string import ascii_lowercase


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
POSSESSIVES = word_set("my our your his her their its")
DETERMINERS = ARTICLES | POSSESSIVES | word_set("this that these those another some any")
PRONOUNS = word_set(
    "i me we us you he him she her they them it something someone somebody "
    "somewhere anything anyone anybody anywhere one there here what which who whom whose where how "
    "whoever whatever wherever whichever"
)
PREPOSITIONS = word_set(
    "of to in on at for from with by as into onto via through about around near under up out off "
    "thru down among"
)
AUXILIARIES = word_set(
    "be am is are was were been being do does did have has had will would shall should can could "
    "may might must"
)
_LINKS = word_set("and but so then also too")
FUNCTION_WORDS = DETERMINERS | PRONOUNS | PREPOSITIONS | AUXILIARIES | _LINKS
# Verbs that take their meaning from their object: "make a payment", "get me a table".
LIGHT_VERBS = word_set(
    "make get do have take put set give want need like arrange process initiate perform place"
)
INTERJECTIONS = word_set(
    "please thanks yes yeah yea yep yup ya ok okay alright sure hi hello hey oh um hmm ah uh wow "
    "well fine cool perfect great excellent just now sorry pls plz thx cheers bye goodbye "
    "ooh aha wow yay hiya howdy greetings gotcha oops ugh huh nah anyways unfortunately "
    # These are words only in idioms, such as "I don't mind". Elsewhere they are negations.
    "don't dont wouldn't can't u ill ive id"
)
# These say nothing as verbs, but may as nouns: "a room with a view".
PLAIN_VERBS = word_set(
    "thank appreciate assist sound wish hope love prefer wanna gonna let think guess believe feel "
    "decide mind go head come work suit enjoy intend use choose pick select find check see view "
    "show display open enter type fill press click tap hit navigate move locate access change "
    "specify include add create proceed continue start begin finish complete keep call follow know "
    "tell hear learn mention talk speak suggest recommend wonder suppose seem happen consider "
    "realize remember figure mean understand attend visit catch grab relax manage handle require "
    "desire seek spend treat"
)
# Verbs for getting something or going somewhere, which order no action of their own.
ARRANGING = word_set(
    "sort fit settle secure obtain organize organise squeeze pencil slot hook line lock sign fix "
    "meet consult say stay travel ride bring hand leave arrive depart reach land fly drive sail "
    "board return collect explore celebrate surprise experience attempt finalize finalise confirm "
    "book reserve schedule order submit charge aim shoot fancy sleep"
)
_PLAIN_NOUNS = word_set(
    "help assistance thing lot favor favour try plan interest look mood search app application "
    "page screen tab button field icon menu option section box text textarea list row item "
    "details user name title label idea pick choice way kind sort chance moment regard question "
    "stuff bit fun information info guy fan sir plenty"
)
_QUALITIES = word_set(
    "good nice wonderful terrific awesome fantastic lovely interesting amazing beautiful "
    "delightful enjoyable exciting glad happy eager curious keen pleased grateful helpful ideal "
    "acceptable suitable convenient favorite favourite decent proper correct particular specific "
    "certain general additional new upcoming able interested ready possible right dear welcome "
    "such kindly really actually very much quite kinda pretty though still again maybe perhaps "
    "preferably ideally hopefully probably definitely certainly absolutely basically honestly "
    "simply specifically currently already anyway however although while ahead along only indeed "
    "yet rather somewhat enough super brilliant fabulous splendid sweet neat handy necessary "
    "lately recently truly totally greatly possibly personally obviously apparently luckily "
    "somehow usually often sometimes generally normally finally mostly mainly surely clearly "
    "once sometime inclusive existing"
)
FILLER = FUNCTION_WORDS | LIGHT_VERBS | INTERJECTIONS | PLAIN_VERBS | _PLAIN_NOUNS | _QUALITIES
STREETS = word_set(
    "street st avenue ave road rd boulevard blvd lane drive way court square terrace highway "
    "plaza circle parkway crescent"
)
_COMPANION = (
    "wife|husband|partner|spouse|girlfriend|boyfriend|fiancee?|friend|buddy|colleague|coworker|boss"
    "|mom|mum|mother|dad|father|sister|brother|son|daughter|cousin|roommate"
)
COMPANIONS = frozenset(_COMPANION.replace("?", "").split("|"))
PAIR = rf"(?:me|myself) and (?:my|a) (?:{_COMPANION})|(?:my|a) (?:{_COMPANION}) and (?:i|me|myself)"
LESS = "less|fewer|lower|smaller|earlier|sooner|cheaper|shorter|faster|closer"
LESS += "|lighter|thinner|quieter|younger"
MORE = "more|higher|greater|larger|bigger|later|longer|f[au]rther|dearer|better|more expensive"
MORE += "|heavier|deeper|wider|taller|louder"
MORNING = word_set("morning breakfast brunch")
EVENING = word_set("afternoon evening night tonight dinner supper")
TIMES_OF_DAY = MORNING | EVENING | {"lunch"}
# These always bear on the rules, even where a schema's description happens to use them.
LOADED = word_set(
    "if unless when or all every each both before after until till than more less fewer lower "
    "higher most least even same other except no not never nor either between outside over above "
    "below daily weekly monthly everything everyone during throughout against"
)

# Groups of synonyms, named by the role that linking knows them by. Words after a bar point at the
# role but say more than it: "airport" is a place, yet "near the airport" needs a rule of its own.
_GROUPS = {
    "money": "amount price cost fare total sum money funds charge budget spend worth owe |fee cash",
    "duration": "duration length long last take",
    "distance": "distance far away mile km",
    "rating": "rating rate star score",
    "people": "people person guest seat passenger traveler traveller rider adult party ticket "
    "attendee diner group",
    "quantity": "quantity number count copy unit",
    "place": "city town location area place address locate where vicinity branch | region "
    "country neighborhood station airport destination origin street downtown",
    "person": "person contact recipient receiver payee beneficiary friend | owner customer doctor "
    "driver assignee teacher tutor trainer instructor barber agent host guide nurse vet "
    "stylist advisor adviser professional invitee",
    "child": "child children kid",
    "maker": "| sender author artist director actor singer creator performer",
    "origin": "origin source departure depart leave start begin | pick pickup collect checkin "
    "outbound outgoing sender entry embark board",
    "destination": "destination arrival arrive end target | drop dropoff return checkout inbound "
    "back exit",
    "title": "name title label call",
    "message": "message content text body say | note comment description memo reference caption",
    "subject": "subject topic",
    "query": "search query term keyword",
    "cinema": "cinema theater theatre",
    "visit": "visit tour viewing showing",
    "kind": "kind type category genre cuisine style | class",
    "position": "position index idx order rank",
    "date": "date day | night",
    "success": "success successful succeed confirm confirmation complete finish accept approve",
    "failure": "fail failure error decline reject refuse deny",
    "outcome": "result receipt confirmation outcome | response",
    "available": "available availability free vacant",
    "book": "book reserve reservation schedule appointment",
    "buy": "buy purchase order book reserve checkout",
    "pay": "pay payment transfer send wire remit transaction",
    "ask": "request ask collect",
    "add": "add create include insert save",
    "remove": "remove delete erase discard trash",
    "play": "play watch stream listen hear see view enjoy playback",
    "rent": "rent hire rental",
    "ship": "ship shipment dispatch deliver delivery mail",
    "cancel": "cancel cancellation calloff",
    "kilogram": "kilogram kilo kg kgs",
    "pound": "pound lb lbs",
    "car": "car vehicle automobile auto",
    "train": "train rail",
    "bus": "bus buses coach",
    "boat": "boat ferry",
    "home": "home house apartment flat property",
    "write": "write compose post publish",
    "login": "login signin",
    "film": "film movie",
    "song": "song track tune music | album playlist",
    "ride": "ride cab taxi car",
    "trip": "trip journey travel",
    "flight": "flight fly plane",
    "mail": "email mail message",
    "basket": "basket cart",
    "baggage": "bag baggage luggage",
    "event": "event gig concert show game match performance",
    "meal": "meal dinner lunch breakfast brunch eat dine restaurant",
    "lodging": "hotel stay room accommodation lodging | inn cabin cottage house",
    "speaker": "speaker device",
    "caption": "subtitle caption sub",
    "share": "share pool carpool",
    "protection": "insurance insure protection protect coverage",
}
OPPOSITES = {
    "available": word_set("full taken"),
    "private": word_set("public"),
    "public": word_set("private"),
    **dict.fromkeys(("share", "pool"), word_set("private alone solo")),
    "open": word_set("closed"),
    "auto": word_set("manual manually"),
    "success": word_set("fail fails failed failure"),
}
_SPELLINGS = {"television": "tv", "theatre": "theater", "centre": "center", "colour": "color"}
_SUFFIX = re.compile(r"(?<=\w{3})(?:(?<=\w{4})ation|ment|ure|ance|ion|al|ly|(?<!e)(?<!\bnot)e)$")
_DERIVED = re.compile(r"(?<=\w{4})(?:at|[eo]r|ity|(?<=er)y|(?<=gh)t|abl)$")


def is_english(word: str) -> bool:
    return word in FILLER or word in LOADED or bool(lemmas(word))


@cache
def lemma(word: str) -> str:
    """The dictionary form. "Cheapest" stays as it is: it says more than "cheap"."""
    found = lemmas(word)
    if not found:
        return re.sub(r"(?<=\w{3})(?:(?<!s)s|ed|ing)$", "", word)
    return (found.get("VERB") or found.get("NOUN") or [word])[0].lower()


def is_past(word: str) -> bool:
    is_form = lemma(word) != word and "VERB" in lemmas(word)
    return is_form and not word.endswith(("s", "ing")) and word not in ("am", "are")


def singular(word: str) -> str:
    word = _SPELLINGS.get(word, word)
    if nouns := lemmas(word).get("NOUN"):
        return min(nouns, key=len).lower()
    return re.sub(r"(?<=\w\w[^s])s$", "", word)


@cache
def stem(word: str) -> str:
    """What "reserve", "reserved" and "reservation" share."""
    return _SUFFIX.sub("", _SUFFIX.sub("", lemma(lemma(word))))


@cache
def root(word_stem: str) -> str:
    """What "sign" and "signature" share, or "narrate" and "narrator". It is looser than a stem."""
    return _DERIVED.sub("", _DERIVED.sub("", word_stem))


def is_filler(word: str) -> bool:
    return word in FILLER or lemma(word) in FILLER


def is_typo(word: str, known: frozenset[str] = frozenset()) -> bool:
    """Whether it is one slip of the finger from a plain word, or from one with a `known` stem."""
    cuts = [(word[:n], word[n:]) for n in range(len(word) + 1)]
    swapped = {head + tail[1:2] + tail[:1] + tail[2:] for head, tail in cuts[1:]} - {word}
    if swapped & FUNCTION_WORDS and not lemmas(word).keys() - {"ADV"}:
        return True
    if is_english(word) or is_english(word.removeprefix("un")) or len(word) < 4:
        return False
    near = swapped | {head + tail[1:] for head, tail in cuts}
    near |= {h + letter + t[n:] for h, t in cuts for letter in ascii_lowercase for n in (0, 1)}
    return any(is_filler(each) or stem(each) in known for each in near if is_english(each))


def may_be_noun(word: str) -> bool:
    return word in _PLAIN_NOUNS or not is_filler(word)


@cache
def group(name: str) -> frozenset[str]:
    """The stems of a group of synonyms."""
    return frozenset(map(stem, _GROUPS[name].replace("|", "").split()))


@cache
def roles(word_stem: str) -> frozenset[str]:
    """The groups that a stem is in."""
    return frozenset(name for name in _GROUPS if word_stem in group(name))


@cache
def synonyms(stems: frozenset[str]) -> frozenset[str]:
    return frozenset(other for each in stems for name in roles(each) for other in group(name))


@cache
def close_synonyms(stems: frozenset[str]) -> frozenset[str]:
    """The synonyms that add nothing to these words."""
    names = {name for each in stems for name in roles(each)}
    return frozenset(stem(word) for name in names for word in _GROUPS[name].split("|")[0].split())


@cache
def name_words(name: str) -> list[str]:
    """The words of an identifier or a description. "check_in_date" is "checkin date"."""
    spaced = re.sub(r"(?<=\w[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})|_", " ", name).lower()
    spaced = re.sub(r"\b(check|log|sign|pick|drop|call)[ -](in|out|up|off)\b", r"\1\2", spaced)
    spaced = re.sub(r"\b(e|wi)(?:-| (?=mail|fi\b))", r"\1", spaced)
    return re.findall(r"[^\W_]+", re.sub(r"['’]s\b", "", spaced))


@cache
def content_stems(text: str) -> frozenset[str]:
    return frozenset(stem(word) for word in name_words(text) if word not in FUNCTION_WORDS)


@cache
def _rows() -> list[str]:
    """Sorted lines of `form,part of speech,lemma/lemma`. The package's own loader takes 0.3 s."""
    table = distribution("lemminflect").locate_file("lemminflect/resources/lemma_lu.csv.gz")
    with gzip.open(str(table), "rt", encoding="utf-8") as lines:
        return sorted(lines.read().splitlines())


@cache
def lemmas(word: str) -> dict[str, list[str]]:
    """The dictionary forms of a lower-case word, by part of speech: NOUN, VERB, ADJ, ADV or AUX."""
    rows, start = _rows(), bisect_left(_rows(), f"{word},")
    entries = (row.split(",") for row in rows[start : start + 6] if row.startswith(f"{word},"))
    return {entry[-2].upper(): entry[-1].split("/") for entry in entries}


UNDOING = group("remove") | content_stems(
    "cancel close stop end block ban unsubscribe unfollow reset revoke decline reject refund "
    "return release clear wipe sell withdraw logout leave archive disable deactivate report "
    "terminate void"
)
LEAVING = content_stems("leave depart departure")
ARRIVING = content_stems("arrive arrival land")
VENUES = content_stems(
    "venue restaurant hotel inn museum theater theatre cinema store shop salon clinic hospital gym "
    "garage building stadium arena hall club centre center school"
)
