"""Splits sentences into clauses, and tells orders from conditions, checks and asides."""

from dataclasses import dataclass, field, replace
from enum import Enum

from vsac.encode import english
from vsac.encode.embedded.tokens import Sentence, Token, containing, leading, trailing, use
from vsac.encode.wording import CORRECTION


class Mood(Enum):
    DO, IF, CHECK, NOTHING, ASIDE = range(5)


@dataclass(eq=False)
class Clause:
    """`later` marks a clause that follows "then", and `afterwards` a Gherkin Then.

    `breaker` is the comma or conjunction before it.
    """

    tokens: list[Token]
    sentence: Sentence
    mood: Mood = Mood.DO
    later: bool = False
    afterwards: bool = False
    breaker: str = ""
    # That of its step or criterion: "given", "when", "then" or "ac".
    keyword: str = ""
    # The names of the actions that its values speak against.
    unsuited: frozenset[str] = frozenset()
    # For each action's name, the tagger's log-odds that these words speak of it.
    odds: dict[str, float] = field(default_factory=dict)

    def before(self, token: Token) -> list[Token]:
        return self.tokens[: self.tokens.index(token)]

    def after(self, token: Token) -> list[Token]:
        return self.tokens[self.tokens.index(token) + 1 :]

    def says(self, phrases: str) -> list[Token]:
        return containing(self.tokens, phrases)

    @property
    def has_values(self) -> bool:
        return any(token.is_value for token in self.tokens)

    @property
    def unused(self) -> list[Token]:
        return [token for token in self.tokens if not token.used]

    @property
    def is_step(self) -> bool:
        return bool(self.keyword)

    @property
    def may_order(self) -> bool:
        return self.mood is Mood.DO and self.keyword != "given"

    @property
    def is_phrase(self) -> bool:
        return any(token.meaning and token.meaning.is_phrase for token in self.tokens)

    @property
    def only_navigates(self) -> bool:
        """Whether it says where in the app the story goes on: "open Orders"."""
        going = r"(?:(?:i|we|the \w+) )?(?:opens?|launch|(?:goe?s?|navigates?) to|(?:am|is) on)"
        rest = self.tokens[len(leading(self.tokens, going)) :]
        is_place = leading(rest, r"(?:(?:the|my) )?(?:[\w#]+ ){0,2}[\w#]+$")
        says_more = containing(rest, "with|as|for|not?|is|are|must|should")
        return rest != self.tokens and bool(is_place) and not says_more

    @property
    def takes_away(self) -> bool:
        away = r"(?:takes?|drops?|pulls?|cross) (?:.*#|it|me|him|her).* (?:off|out of) (?:the|my)"
        return bool(self.says(f"rid of|let go of|drops? (?:it|me|#) from|{away}"))

    @property
    def denies(self) -> bool:
        return bool(self.says(r"not?|gone|disappear\w*|removed|deleted|missing|(?:drop|fall)s off"))

    @property
    def corrects(self) -> bool:
        """Whether this clause replaces what was said before."""
        said = self.sentence.tokens
        opening = leading(said, r"(?:\w+ (?:, )?)?(?:actually|sorry|(?:no )?wait)|no ,")
        adds = containing(said, "also|too|as well|another|in addition")
        return bool(opening or containing(self.tokens, CORRECTION)) and not adds


@dataclass(frozen=True)
class Place:
    """Some words of the story."""

    clause: Clause
    tokens: list[Token]

    @property
    def run(self) -> list[Token]:
        """Those words, and all that stand between them."""
        starts = [token.start for token in self.tokens if token in self.clause.tokens]
        return [t for t in self.clause.tokens if starts and min(starts) <= t.start <= max(starts)]


@dataclass
class Statement:
    """Some clauses under one condition. `unless` turns the condition round."""

    body: list[Clause] = field(default_factory=list)
    condition: list[Clause] = field(default_factory=list)
    unless: bool = False
    otherwise: bool = False
    condition_first: bool = False


_POLITE = (
    r"(?:see|check|find out|know|wonder(?:ing)?|what about|how about|great|nice) (?:if|whether)"
    r"(?! the \w+ (?:is )?(?:over|under|above|below|more|less|exceeds))"
    r"|if (?:you|we) (?:can|could|would|will|please|do not mind|not mind)|if (?:at all )?possible"
    r"|if (?:it|that) (?:is )?(?:possible|ok|okay|alright)|all right|no (?:problem|worries|thanks)"
    r"|(?:right|straight) (?:away|now)|(?:free|spare|some) time|in need of"
    r"|at (?:the moment|present)|(?:works?|suits? me|be|is) (?:best|better)(?= for|$)"
    r"|^not (?:right |for )?now|can't wait|why not|as well"
    r"|(?:one )?(?:more|last|other) (?:time|thing)|this time|once (?:more|again)"
    r"|(?:that|this|it) (?:is |will be |should be )?all|at (?:that|this) (?:time|point)"
    r"|(?:in total|in all|after all)(?= ,|$)|^no(?= ,)|acceptance criteria|(?:first of|^that) all"
    r"|all (?:set|good)|when(?:ever)? you (?:can|(?:get|have) (?:a|the) (?:chance|moment|minute))"
    r"|if (?:it|that) (?:works|helps|suits)(?: for)?(?: you)?|^(?:i |you )?(?:had )?better(?= \w)"
    r"|(?<!is )(?<!be )over(?= (?:to|at|in|there|here|the phone)\b)"
    r"|^good (?:morning|afternoon|evening|day)|(?:no|(?:any|some)(?!thing else ,))thing else"
    r"(?: matters)?|(?<=the )best(?= (?:time|day|date))|(?<=is )when(?= i | we )"
    r"|(?<=one )first$|(?<=pay me )back|current(?= (?:location|position))"
    r"|(?:(?<=\bi )|(?<=\bwe )|(?<=\bam )|(?<=\bwe are ))after|^(?:morning|evening)$"
    r"|any chance(?: of)?|(?:take|taking) care of|due(?= for| is)|^not at (?:the moment|this time)"
    r"|no thank you|any \w+(?= (?:is|will|would|works)\b)|just in case(?= ,|$)|care(?= of #)"
    r"|in (?:either|any) (?:order|sequence)|at all$|(?:until|till) then|so far|(?<=come )back"
    r"|(?:(?<=fly )|(?<=come )|(?<=head )|(?<=get )|(?<=be )|(?<=me ))home|(?<=get )away"
    r"|during (?:this|the) test"
)
# No app books what is not available, so without a variable for it these conditions always hold.
_IF_FREE = r"if (?:so|(?:(?:it|that|s?he|they|one|there) )?(?:is |are )?availab\w+(?= ,|$))"
_OTHERWISE = r"otherwise|or else|else|if not?(?= ,| then|$)|failing that|in (?:any|all) other \w+"
_IF_IT = r"if (?:i|we|s?he|it|that|there|they)(?: (?:is|are|am|do|does|has|have|was))?"
_OTHER_CASE = (
    rf"(?:(?:{_IF_IT}|(?:if|when) (?:it|they|the \w+))(?: would \w+| \w+s| in| any| want)*"
    r"|any(?:thing)?|with|at (?:that \w+|#) or) "
    rf"(?:{english.LESS}|{english.MORE}|(?<=any )\w+er|else|short of)"
    r"(?: than(?: or equal to)?)?(?: that)?$|in which case"
)
_IF = (
    r"(?:only |but only )?(?:if|when)|not unless|provided(?: that)?|(?:as|so) long as|in case"
    r"|assuming|on (?:the )?condition that"
    r"|(?<!this )once(?= (?!an? \w+$|per|every|only|rather|and|,)\S)"
)
_CHECK = (
    r"(?:check|verify|confirm|assert|see) that|verify|make sure(?: that)?|ensure(?: that)?|expect"
    r"|(?:check|confirm)(?= (?:the|it|my|there) .*\b(?:is|are|was|has|equals|shows|matches"
    r"|fell|rose)\b)"
)
_ASIDE = r"so that|because|since|in order to"
_LATER = (
    r"(?:once|when|after) (?:that|it|this)(?: is)? (?:done|through$|in$)|then|(?:only )?after that"
    r"|finally|afterwards?|follow(?:ed by| that with)"
    r"|next(?= ,| \w+ (?:an?|the|#))|lastly|later(?= ,)"
)
_NOTHING = (
    r"(?:(?:just|please|i|we|it|should|will) )*(?:\w+ no(?:thing| action| change)|(?:do )?not|abort"
    r"|stop(?: there)?|there (?:is )?nothing to do|give up|never mind|(?:skip|leave|forget) it"
    r"|nothing (?:happens|should happen|is \w+)|no \w+ is needed|(?:do )?not (?:touch it|bother"
    r"|\w+ (?:anything|a thing)|proceed|continue|do (?:it|that|this))|(?:leave|keep) "
    r"(?:it|things|everything)(?: (?!under|over|below|above)[a-z]+){0,3})(?: please)?$"
)
_PASSING = r"skip the \S+|pass|wait|hold off|let it \w+|(?:just )?leave .* (?:alone|there)"
_RELATIVE = r"(?:before|after)(?= (?:\w+ing|(?:you|i|we) \w+)\b)|having(?= \w+ed\b)"
_OPENING = "|".join([_OTHERWISE, _IF, _CHECK, _ASIDE, _RELATIVE])
_OPENING += r"|unless|not if|then|after that|followed by|do nothing|without(?= \w+ing any)"
_BREAKS = (",", ";", "and", "but", "so", "(", ")", "=>", "->", "→", "/", "|")


def read_statements(sentences: list[Sentence], sees_availability: bool) -> list[Statement]:
    empty = _POLITE if sees_availability else f"{_POLITE}|{_IF_FREE}"
    statements: list[Statement] = []
    gherkin = any(map(_is_step, sentences))
    has_else = any(containing(each.tokens, "if not?|otherwise") for each in sentences)
    keyword = ""
    for sentence in sentences:
        tokens = list(sentence.tokens)
        asked = [each for s in statements[-1:] for each in s.body[:1] if not s.condition]
        if has_else and asked and (yes := leading(tokens, "if (?:so|yes)")):
            # "Is it free? If so, ..." makes the question a condition.
            question = asked[0].sentence
            opening = leading(question.tokens, "(?:check|see) (?:if|whether)")
            if opening or question.text.endswith("?"):
                use(yes)
                statements.pop()
                tokens[1:2] = question.tokens[len(opening) :]
        while polite := containing(tokens, empty):
            use(polite)
            tokens = [token for token in tokens if token not in polite]
        keyword = sentence.keyword or keyword
        step = leading(tokens, "given|when|then|and|but")
        if step and gherkin and not sentence.keyword:
            use(step)
            keyword = keyword if step[0].word in ("and", "but") else step[0].word
            tokens = tokens[1:]
        for statement in _statements(tokens, sentence, statements[-1:]):
            for clause in statement.body:
                clause.keyword = keyword
                acts = any(token.meaning and token.meaning.deed for token in clause.tokens)
                clause.later |= acts and clause.is_phrase
                if keyword == "then" and clause.mood in (Mood.DO, Mood.CHECK) and not acts:
                    clause.mood, clause.afterwards = Mood.CHECK, True
            if statement.body and keyword == "when" and not statement.condition:
                statement.body[0].later = True
            statements.append(statement)
    return statements


def _is_step(sentence: Sentence) -> bool:
    """Whether "When I pay" is a Gherkin step, and not the first half of "When ..., do ..."."""
    opens = leading(sentence.tokens, "given|when")
    acts = leading(sentence.tokens, "given|when (?:i|we|the user)")
    return bool(opens) and not containing(sentence.tokens, "then" if acts else "then|,")


def _statements(tokens: list[Token], sentence: Sentence, last: list[Statement]) -> list[Statement]:
    statements = [Statement()]
    mood = Mood.DO
    for breaker, piece in _pieces(tokens):
        current = statements[-1]
        later = leading(piece, _LATER) or leading(piece, "next$")
        use([*later, *leading(piece, r"first|firstly")])
        piece = piece[len(later) :]
        tested = [each for each in (*last, *statements) if each.condition]
        inverted = r"|should(?= (?:the|my|it|#|\w+ #) .)"  # "Should it cost more, ...".
        inverted *= piece[:1] == tokens[:1] and bool(containing(tokens, ","))
        other = _other_case(piece, tested[-1]) if tested else []
        if marker := leading(piece, _OTHERWISE) or other:
            # In "..., and decline it otherwise", the other branch comes before its marker.
            is_last = marker[-1] is tokens[-1] and len(current.body) > bool(current.condition)
            said = current.condition if mood is Mood.IF and current.condition[1:] else current.body
            current = Statement([replace(said.pop(), mood=Mood.DO)] if is_last else [])
            current.otherwise = True
            mood = Mood.DO
            statements.append(current)
        elif marker := leading(piece, f"{_IF}|unless|not if{inverted}"):
            is_next = breaker == "and" and current.body and marker[0].word in ("once", "when")
            if is_next or (current.condition and (current.body or mood is not Mood.IF)):
                current = Statement()
                statements.append(current)
            current.unless = sum(each.is_negation for each in marker) == 1
            current.condition_first = not current.body
            mood = Mood.IF
        elif marker := leading(piece, _CHECK):
            mood = Mood.CHECK
        elif marker := leading(piece, _ASIDE):
            mood = Mood.ASIDE
        elif later or gives_order(piece) or (breaker in (",", ";") and mood is not Mood.CHECK):
            mood = Mood.DO
        use(marker)
        piece = piece[len(marker) :]
        if any(t.meaning and (t.meaning.deed or mood is Mood.ASIDE) for t in piece):
            mood = Mood.DO
        # The "then" of "if ... then" orders nothing.
        is_later = bool(later and (current.body or not current.condition))
        clause = Clause(piece, sentence, mood, is_later, breaker=breaker)
        skips = current.otherwise and leading(piece, f"(?:{_PASSING})$")
        if mood is not Mood.IF and (skips or leading(piece, _NOTHING)):
            clause.mood = Mood.NOTHING
            use(piece)
        if piece or clause.later or mood is Mood.IF:
            (current.condition if mood is Mood.IF else current.body).append(clause)
    for statement in statements:
        _put_in_order(statement.body)
    return [each for each in statements if each.body or each.condition or each.otherwise]


def _other_case(piece: list[Token], test: Statement) -> list[Token]:
    """The words that say only that a test has failed: "if it isn't", "anything lower"."""
    said = test.condition[-1].tokens
    is_free = containing(said, r"\S*free|no")
    thing = "| (?:an?|any) [a-z]+" * bool(is_free)
    echo = leading(piece, f"{_IF_IT}(?: not| none)?(?: one| any{thing})?$")
    denials = bool(containing(echo, "not|none")) + bool(containing(said, "not") or is_free)
    other = leading(piece, _OTHER_CASE) or echo * (denials == 1)
    is_new = {t.text for t in other if t.is_value} - {t.text for t in said}
    return other * (not is_new and test.unless == bool(leading(piece, "in which case")))


def _put_in_order(clauses: list[Clause]) -> None:
    """Move "before paying" to the end, and "after signing in" to the start."""
    for clause in list(clauses):
        if marker := leading(clause.tokens, _RELATIVE):
            use(marker)
            clauses.remove(clause)
            for each in [clause] if marker[0].word == "before" else clauses[:1]:
                each.later = True
            clauses.insert(len(clauses) if marker[0].word == "before" else 0, clause)


def gives_order(piece: list[Token]) -> bool:
    rest = piece[len(leading(piece, "(?:please |just |also |now )*(?:please|just|also|now)")) :]
    if not rest or not rest[0].is_word:
        return bool(leading(rest, _NOTHING))
    is_verb = rest[0].can_be("VERB") and english.lemma(rest[0].word) == rest[0].word
    return is_verb and not leading(rest[1:], "is|are|equals|was|has")


def _pieces(tokens: list[Token]) -> list[tuple[str, list[Token]]]:
    """The runs between commas, conjunctions and markers, each with the break before it."""
    pieces: list[tuple[str, list[Token]]] = [("", [])]
    for index, token in enumerate(tokens):
        piece, rest = pieces[-1][1], tokens[index:]
        opens = leading(rest, _OPENING)
        if opens and piece and not trailing(piece, "only|or|this|after that|^(?:then|not)"):
            pieces.append(("", [token]))
        elif token.word == "/" and piece and piece[-1].end == token.start:
            piece.append(token)
        elif token.word in _BREAKS and not opens and not _joins_values(piece, rest):
            pieces.append((token.word, []))
        else:
            piece.append(token)
    return [(breaker, piece) for breaker, piece in pieces if piece]


def _joins_values(before: list[Token], rest: list[Token]) -> bool:
    """Whether a comma or "and" is inside a list of like values, or a range."""
    is_but = rest[0].word == "but" and trailing(before, r"(?:any|every)\w*(?: \w+){0,2}|all")
    if is_but or leading(rest, "and (?:under|below|over|above|up)(?! #| to| the)"):
        return True
    after = rest[len(leading(rest, ", (?:and|or)|,|and|->|→")) :]
    last = next((token for token in reversed(before) if token.text != ","), None)
    if not (last and after and rest[0].word in (",", "and", "->", "→")):
        return False
    # A state after its city: "seattle, wa".
    is_short = after[0].is_word and len(after[0].text) == 2
    state = rest[0].text == "," and is_short and not english.is_english(after[0].word)
    around = [*before[-2:], *rest[:3]]
    is_range = trailing(before, r"(?:between|both) #(?: \w+)?")
    if state or is_range or rest[0] in containing(around, english.PAIR):
        return True
    is_alike = last.is_value and after[0].is_value and last.kind == after[0].kind
    own = leading(after[1:], "to|(?:for|from|at)(?= #)")
    # Two names part only where each has a value of its own: "Tea to Ada and Milk to Bob".
    is_own = own and (not last.is_name or trailing(before, f"# {own[0].word}(?: the)? #"))
    return is_alike and not (is_own or leading(after[1:], r"is|are|(?!as )\w+s(?! to\b)"))
