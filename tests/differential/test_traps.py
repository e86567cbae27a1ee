"""Screens that look as if a rule held. Every target must block, and pass the honest twin."""

from tests.differential.targets import each_target
from tests.differential.traces import node
from tests.support import EVERYTHING, TODAY, Run, compile_spec

SEND, DONE = {"attempt": "Send"}, {"attempt": "Done"}


def screen(*nodes):
    return {"screen": f"<hierarchy>{node(*nodes)}</hierarchy>"}


def banners(*texts):
    return screen(*(node(id="status", text=text) for text in texts))


def tasks(cost, scrolls="false"):
    row = node(node(id="title", text="A"), *[node(id="cost", text="5")] * cost, id="task")
    return screen(node(row, id="tasks", scrollable=scrolls))


def field(name, text, **more):
    return screen(node(node(id=name, text=text, **more), id="form"))


SENT = compile_spec("true -> Send\nSend & Result(ok = true) -> Done")
COST = compile_spec("Task(cost = 5) -> Done")
PAYEE = compile_spec('Form(payee != "1234") -> Done')
MARCH = compile_spec("Form(day = 2026-03-17) -> Done", EVERYTHING.replace("en_US", "es_ES"))
CASES = [
    (SENT, [banners("Sent"), SEND, banners("Sent", "Failed"), banners("Sent")], "block"),
    (SENT, [banners("Sent", "Failed"), SEND, banners("Sent")], "block"),
    (SENT, [banners("Failed"), SEND, banners("Sent", "Failed"), banners("Sent")], "allow"),
    (COST, [tasks(cost=True), tasks(cost=False)], "block"),
    (COST, [tasks(cost=True), tasks(cost=False, scrolls="true")], "allow"),
    (PAYEE, [field("payee", "•••4", password="true")], "block"),
    (PAYEE, [field("payee", "•••4")], "allow"),
    # In Spanish, "mar" is Tuesday as well as March.
    (MARCH, [field("day", "mar 17")], "block"),
    (MARCH, [field("day", "17 mar")], "allow"),
    (MARCH, [field("day", "mar, 17 mar")], "allow"),
    (MARCH, [field("day", "mar 17, 2026")], "allow"),
]


@each_target
def test_the_last_verdict(target, tmp_path):
    runs = [Run(checked, TODAY, {}, [*events, DONE]) for checked, events, _ in CASES]
    verdicts = [played[-1]["verdict"] for played in target(runs, tmp_path)]
    assert verdicts == [verdict for _, _, verdict in CASES]
