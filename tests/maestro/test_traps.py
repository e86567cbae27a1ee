"""Ways in which a plain Maestro flow passes when it should not.

These pin down Maestro's own behaviour. test_android.py and test_web.py show that vsac's flows
block in the same places.
"""

import pytest

from tests.maestro.engine import element, inputs, record, run_flows, screen

pytestmark = [pytest.mark.maestro, pytest.mark.xdist_group("maestro-traps")]

PAGE = screen(
    "page",
    element("total", "10000"),
    element("total", "5"),
    element("note", hint="Add a note"),
    element("icon"),
    element("pair", "", element("", "10"), element("", "999")),
)

WRONG_PASSES = {
    "a_dollar_stops_evaluation": ["assertTrue: ${'$5' === '$6'}"],
    "nan_is_true": ["assertTrue: ${Number('five')}"],
    "text_is_a_regex": ["assertVisible: '10.00'"],
    "an_id_ignores_case": ["assertVisible: {id: TOTAL}"],
    "a_hint_is_text": [
        "copyTextFrom: {id: note}",
        "assertTrue: ${maestro.copiedText === 'Add a note'}",
    ],
    "several_matches_are_no_error": [
        "copyTextFrom: {id: total}",
        "assertTrue: ${maestro.copiedText === '10000'}",
    ],
    "a_failed_copy_keeps_the_last_text": [
        "copyTextFrom: {id: total}",
        "copyTextFrom: {id: missing, optional: true}",
        "assertTrue: ${maestro.copiedText === '10000'}",
    ],
    "what_cannot_be_checked_is_unchecked": ["assertVisible: {id: icon, checked: false}"],
    "an_undeclared_name_is_undefined": ["assertTrue: ${amuont !== 5}"],
    "a_container_is_its_own_first_child": [
        "copyTextFrom: {childOf: {id: pair}, index: 1}",
        "assertTrue: ${maestro.copiedText === '10'}",
    ],
    "a_retry_taps_twice": ["tapOn: {id: icon, retryTapIfNoChange: true}"],
}


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    folder = tmp_path_factory.mktemp("traps")
    flows = {**WRONG_PASSES, "control": ["assertTrue: {label: R1, condition: '${1 === 2}'}"]}
    for name, steps in flows.items():
        record(folder / "device", name, [PAGE])
        listed = "".join(f"- {step}\n" for step in ["launchApp", *steps])
        (folder / f"{name}.yaml").write_text(f"appId: {name}\n---\n{listed}")
    paths = [folder / f"{name}.yaml" for name in flows]
    return folder / "device", run_flows(paths, folder / "debug", "--device", folder / "device")


@pytest.mark.parametrize("name", WRONG_PASSES)
def test_maestro_passes(name, played):
    assert played[1].steps[name][-1]["metadata"]["status"] == "COMPLETED"


def test_a_false_assertion_fails(played):
    assert played[1].steps["control"][-1]["metadata"]["status"] == "FAILED"


def test_the_console_leaves_out_a_label(played):
    assert played[1].console["control"] == "[Failed] control (Assertion is false: false is true)"


def test_a_launch_grants_every_permission(played):
    assert (played[0] / "control" / "granted").exists()


def test_the_retried_tap_lands_twice(played):
    assert [kind for kind, *_ in inputs(played[0], "a_retry_taps_twice")] == ["tap", "tap"]
