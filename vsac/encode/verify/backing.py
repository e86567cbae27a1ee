"""A draft may say what we could not read, where the tagger finds the same in those words."""

from vsac.encode.embedded import Reading
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.logic import Constraint, Doubt, Fact, Rule
from vsac.encode.embedded.meaning import SAME_NAME
from vsac.encode.embedded.tagger import SURE
from vsac.encode.embedded.tokens import Token, containing
from vsac.encode.verify.objections import place_of

_IMPLYING = {"0": "not?|never|none|nothing|without|free|empty", "1": "an?|single|alone|once"}
_FAR_REACHING = r"all|every\w*|if|unless|when"


class Backing:
    def __init__(self, reading: Reading) -> None:
        self.reading, tagger = reading, reading.linker.tagger
        claims = reading.linker.backed if reading.needs_tagger else []
        placed = ((each, place_of(each, reading)) for each in claims if tagger.score(each) > SURE)
        self.clauses = [(claim, place.clause) for claim, place in placed if place]
        ours = {(each.topic, each.op) for each in tagger.claims(reading.book) if claims}
        found = [(c, clause) for c, clause in self.clauses if (c.topic, c.op) not in ours]
        # The clauses in which it finds something that we did not, and the values that it takes.
        self.reread = {clause for _, clause in found}
        self.spans = [span for claim, _ in found for span in claim.spans]

    def excuses(self, token: Token, clause: Clause) -> bool:
        """Whether an unread word is part of what it found. That it finds nothing is no excuse."""
        if token.mention and token.is_value and token.word != "one":
            return any(start < token.end and token.start < end for start, end in self.spans)
        return clause in self.reread and not containing([token], _FAR_REACHING)

    def settles(self, doubt: Doubt) -> bool:
        place = doubt.place
        if not (doubt.is_gap and place and place.clause in self.reread) or doubt.offers:
            return False
        return all(self.excuses(token, place.clause) for token in place.clause.unused)

    def finds(self, drafted: Fact, rule: Rule) -> bool:
        """Whether it finds the fact, value and all, in the words that our `rule` comes from."""
        book, late = self.reading.book, rule.objective == "Done" and not rule.untouched
        is_sole = sum(each.objective != "Done" and not each.forbids for each in book.rules) == 1
        is_sole |= late or any(each.says(SAME_NAME) for each in rule.clauses)
        meant = [drafted, drafted.negated()] if rule.untouched else [drafted]
        for claim, clause in self.clauses:
            is_here = (is_sole or clause in rule.clauses) and clause.afterwards == late
            if is_here and isinstance(own := claim.source, Constraint) and own in meant:
                is_choice = own.slot.type == "boolean" or own.slot.variable.values
                is_implied = own.value in _IMPLYING and clause.says(_IMPLYING[own.value])
                return bool(claim.spans or is_choice or is_implied)
        return False
