"""A small recorded app: pay someone an amount, and get a receipt."""

from tests.standin.phone import Phone
from tests.standin.recording import Recording
from tests.standin.views import hierarchy, view, window

SCHEMA = """
app: wallet
locale: en_US
launch:
  android: {package: com.example.app, options: {mode: test}}
predicates:
  Payment:
    on: {id: pay}
    variables:
      payee: {type: text, read: {id: payee}}
      amount: {type: number, read: {id: amount}}
  Receipt:
    variables:
      paid: {type: boolean, read: {id: status}, words: {true: Paid, false: Declined}}
actions:
  Pay: {tap: {id: pay}, clears: [Receipt]}
screens:
  Form:
    on: {id: pay}
    set:
      Payment.amount: {fill: {id: amount}}
    moves: {Receipt: Pay}
  Receipt: {on: {id: status}, shows: [Receipt]}
timeouts: {screen: 0.3s, outcome: 0.3s, settle: 100ms}
"""
RULES = """
# Pay Rowan 25.
R1: Payment(payee = "Rowan", amount = 25) -> Pay
R2: Pay & Receipt(paid = true) -> Done
"""
AMOUNT, PAY = (40, 300, 728, 400), (40, 1000, 728, 1100)


def form(amount="", payee="Rowan"):
    return hierarchy(
        window(
            view("TextView", (40, 100, 728, 200), id="payee", text=payee),
            view("EditText", AMOUNT, id="amount", text=amount or "Amount", hint="Amount"),
            view("Button", PAY, id="pay", text="Pay"),
        )
    )


def wallet(payee="Rowan"):
    receipt = hierarchy(window(view("TextView", AMOUNT, id="status", text="Paid")))
    actions = [
        {"type": "input", "message": "25", "element": view("EditText", AMOUNT)},
        {"type": "click", "element": view("Button", PAY)},
        {"type": "stop"},
    ]
    return Phone(Recording([form("", payee), form("25", payee), receipt], actions))


def payments(phone):
    """How many taps reached the place of the Pay button."""
    return sum(each[0] == "tap" and PAY[1] <= each[2] < PAY[3] for each in phone.gestures)


def write_specs(folder, schema=SCHEMA, **specs):
    folder.mkdir(exist_ok=True)
    (folder / "app.yaml").write_text(schema, "utf-8")
    for name, rules in (specs or {"pay": RULES}).items():
        (folder / f"{name}.vsa").write_text(rules, "utf-8")
    return folder
