"""The stories that we ship still encode to the rules beside them."""

import shutil

import pytest

from tests.support import ROOT, vsac
from vsac.project.stories import read_record

pytestmark = pytest.mark.model


def rules_in(folder):
    return {path.name: read_record(path.read_text("utf-8")).rules for path in folder.glob("*.vsa")}


@pytest.mark.parametrize("app", ["bank", "shop", "swaglabs", "tablebook", "todomvc"])
def test_encoding_again_asks_nothing_and_changes_no_rule(app, tmp_path):
    copy = shutil.copytree(ROOT / "specs" / app, tmp_path / app)
    result = vsac("encode", copy, "--again")
    assert (result.exit_code, "wrote" in result.output) == (0, True), result.output
    assert rules_in(copy) == rules_in(ROOT / "specs" / app)
