"""Telling from its words whether a button is likely to do what cannot be undone."""

from vsac.draft.naming import vocabulary, words

_ALWAYS = vocabulary(
    """pay buy purchase send transfer withdraw deposit donate submit confirm book reserve place
    delete remove erase discard trash wipe destroy archive save post publish subscribe unsubscribe
    register accept approve reject decline redeem renew sell invite block deactivate overwrite"""
)
# Beside something to fill in, or in a dialog. Elsewhere these mostly open a form.
_AFTER_INPUT = vocabulary(
    """add create make done ok okay yes apply update rename start set finish complete order schedule
    upload share move copy paste agree join reply request reset insert change checkout"""
)
ASSENTS = vocabulary("ok okay yes done")
_HARMLESS = vocabulary(
    "cancel no back close dismiss not don view show open see history filter search sort backspace"
)
# "Cancel" backs out, but "Cancel order" does not.
_ENDED = vocabulary("order booking reservation subscription account trip ride plan payment all")


def verb(label: str, name: str, after_input: bool) -> str:
    """The word that makes a button look irreversible, if any. `name` is its id."""
    said, named = words(label), words(name)
    if said[:1] in (["cancel"], ["close"], ["clear"], ["empty"]) and _ENDED.intersection(said):
        return said[0]
    if said[:2] == ["sign", "up"]:
        return "sign up"
    # In an id, "view" is a widget.
    if _HARMLESS.intersection(said[:1] or set(named) - {"view"}) or len(said) > 6:
        return ""
    verbs = _ALWAYS | _AFTER_INPUT if after_input else _ALWAYS
    # A label starts with its verb, as in "Pay now", or ends with it, as in "Review and pay".
    spoken = [*said[:1], *said[-1:] * ("and" in said or "&" in label or "to" in said)]
    found = next((word for word in spoken if word in verbs), "")
    # Where the label has other words, a prefix such as `transfer_` only says where the button is.
    last = [word for word in named if word not in ("button", "btn")][-1:]
    if found in ASSENTS or not said:
        return next((word for word in named if word in verbs), found) or _confirms(
            name, after_input
        )
    return found or next((w for w in last if w in _ALWAYS), "") or _confirms(name, after_input)


def _confirms(name: str, after_input: bool) -> str:
    """Android's dialogs all call their positive button so, in any language."""
    return "confirm" if after_input and name.endswith("button1") else ""
