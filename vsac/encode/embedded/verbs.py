"""Where a clause asks for something. Only a word in such a place can name an action."""

from vsac.encode import english
from vsac.encode.embedded.clauses import Clause
from vsac.encode.embedded.tokens import Token, containing, leading, trailing

REQUESTING = (
    r"want|need|needs|(?:i|we|would) (?:like|love|prefer)|please|let|hoping|wish"
    r"|(?:can|could|would|will) (?:you|they|i|we)|(?:i|we) (?:will )?(?:take|go with)"
    r"|^(?:get|put|take|make|give|set|order|book|reserve|schedule)"
)
OBJECT = "#|the|an?|my|our|it|me|us|both|his|her|their|this|that|them|him|some|another"
_BEFORE_GERUND = "i|we|am|are|be|about|in|on|like|me|by|of|with|without|try|start|before|after"
_ADVERB = "|".join([r"not|\w*(?:ly|ever)|also|still|first", *english.INTERJECTIONS])
_FINITE = r"(?:(?!that|which|it|i\b)[a-z#-]+ ){0,2}(?:is(?! \w+ing)|are|was|has|must|should|:)"
_NONE_IS = r"^(?:no|none|nothing|nobody|never (?:should|must))(?: [\w#]+)* (?:be|is|are|was|gets?)"
_WONDERING = (
    r"^(?:(?:did|have|has|should|do) (?:i|we|he|she|they)|how (?!about)\w+|why|what (?:happens"
    r"|would))|who will|(?:i|we) (?:might|may)|(?:^# (?:should|will|must)|(?:want|like|need|ask) # "
    r"to) (?:send|pay|give|transfer)|get out of (?:my|our)|confirm (?:my|our)"
    r"|how to"
)
# Looking, changing and preparing use the same details as doing.
_LOOKING = (
    r"(?:^|(?:to|please|you|i|we|let|just|me|us|also|will|now|first) )"
    r"(?:find|search|look|browse|check(?! (?:in|out))|show|list|compare|open|view|display|tell|know"
    r"|enter|type|fill|select|navigate|move(?! me)|change|edit|update|modify|prepare|draft|remind)"
    r"|(?:search|look|brows)ing|see (?:the|my|what|which|some|all)|(?:start|begin) an?|already"
    r"|^(?:is|are|was|were|does|do|what|which|when|where|who)(?! about)|options?|information|info"
    r"|prices|availability|owes (?:me|us)"
)


def is_asking(clause: Clause, token: Token) -> bool:
    """Whether a verb here would order, wish for or narrate what is to be done."""
    word, after, lead = token.word, clause.after(token), _lead(clause, token)
    is_derived = word.endswith(("ment", "tion", "ments", "tions"))
    if not token.is_word or token.used or is_derived:
        return False
    is_label = bool(leading(after, _FINITE))  # "Order type: Limit".
    if word.endswith("ing") and english.lemma(word) != word:
        opens = not lead and not (is_label or leading(after, r"\w+s$"))
        return opens or bool(trailing(lead, _BEFORE_GERUND))
    if english.is_past(word):
        passive = r"be|being|having|(?:have|having|get|want|need|like)(?: [\w#]+){1,3}"
        return bool(trailing(lead, f"{passive}|{_NONE_IS}"))
    if english.lemma(word) != word:
        return not is_label and bool(lead) and lead == agent(clause)
    if not lead:
        return not is_label
    # People leave out full stops, so an order may start anywhere that a noun would not.
    has_verb = len(lead) == 1 and lead[0].word in english.PLAIN_VERBS  # "Enter amount $5".
    runs_on = token.text.istitle() or lead[-1].is_value or (leading(after, OBJECT) and not has_verb)
    in_noun = trailing(lead, r"(?:an?|the|my|our|your|this|any)(?: (?!to)[\w#-]+)?|of|for|with")
    follows = trailing(lead, "to|i|we|you|they|me|us|let|and|go|will|can|should|must|do|help|wanna")
    return bool(follows or (runs_on and not in_noun))


def _lead(clause: Clause, verb: Token) -> list[Token]:
    """The words before a verb, less the adverbs and the "not" that may stand next to it."""
    lead = clause.before(verb)
    while trailing(lead, _ADVERB):
        lead.pop()
    return lead


def agent(clause: Clause) -> list[Token]:
    """Who acts, in "the tenant pays" and "User wants to pay". "Cancel orders" has nobody."""
    noun = r"^(_ )?((the|an?|my|our) ([a-z-]+ )??)?[a-z-]+"
    subject = clause.says(rf"{noun}(?=( never)? \w+[^s]s\b| _)")
    is_order = len(subject) == 1 and subject[0].can_be("VERB")
    is_nobody = leading(subject, "(?:the|an?|my|our)$") or any(t.is_negation for t in subject)
    return [] if is_order or is_nobody else subject


def is_verb(clause: Clause, token: Token) -> bool:
    """Whether it may be a verb of any kind, asking or not."""
    owners = "an?|any|the|my|our|his|her|their|your|some"
    noun = trailing(clause.before(token), rf"(?:{owners})(?: \w+(?<!ly))??|with|of|in|on|by|for|#")
    can_be = token.can_be("VERB") or not english.lemmas(token.word)
    return can_be and (is_asking(clause, token) or not noun)


def own_verb(clause: Clause) -> Token | None:
    """The verb of an order, unless it only wishes, or works the app as "select" does."""
    # A step starts with its verb: "code" is none in "Enter promo code X".
    words = [t for t in clause.tokens if t.can_be("VERB")]
    verbs = words[:1] if clause.is_step and not clause.says(r"\w+ to (?!#)") else words
    deeds = (t for t in verbs if not t.is_filler or t.word in ("get", "take", "correct"))
    orders = clause.may_order and not clause.says("^(?:press|click|tap)")
    return next((each for each in deeds if orders and is_asking(clause, each)), None)


def negation(clause: Clause, verb: Token) -> list[Token]:
    """The "do not", "never" or "no" that forbids what a verb says."""
    before = clause.before(verb)
    if verb.text == "_":
        return containing(clause.tokens[:4], "not|never")
    if trailing(before, _NONE_IS):
        return before[:1]
    reach = r"(?:not|never|without)(?: (?:ever|be|want to|make|place|put in|an?|any|the))*"
    return trailing(before, reach)[:1]


def only_wonders(clause: Clause) -> bool:
    """Whether it asks about an action, or toys with one: "Did I pay?", "I might pay"."""
    checks = leading(clause.sentence.tokens, "(?:check|see) (?:if|whether) i")
    return bool(checks or clause.says(_WONDERING))


def only_reports(clause: Clause) -> bool:
    """Whether it tells what is or was so: "I have a booking", "last time I paid $20"."""
    told = clause.says(r"(?:i|we|he|she|they|^#)(?: (?:have|had|already|just))* \w+")
    if not told or clause.says(REQUESTING):
        return False
    is_plain = english.lemma(told[-1].word) in english.PLAIN_VERBS | english.AUXILIARIES
    return bool(leading(told, r"\w+ have an?")) or (english.is_past(told[-1].word) and not is_plain)


def only_looks(clause: Clause) -> bool:
    checks = leading(clause.sentence.tokens, "(?:check|see) (?:if|whether)")
    return bool(checks or clause.says(_LOOKING)) and not clause.only_navigates
