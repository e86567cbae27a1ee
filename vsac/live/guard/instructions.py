"""From an instruction to checked rules, and to the folder that its run keeps."""

import hashlib
from collections.abc import Mapping
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING

from vsac.compiler.check import Checked, check
from vsac.diagnostics import InputError, Source
from vsac.live.guard.secrets import for_naming
from vsac.project.specs import SCHEMA_NAMES, load_policy, load_schema, schema_path_for

if TYPE_CHECKING:
    from vsac.encode.encoding import Encoding

RUNS = Path(".vsac", "guard")


class Instructions:
    """Those for one app. Its policy is part of all of their rules."""

    def __init__(self, app: Path, schema: Path | None, today: date | None) -> None:
        is_schema = app.is_file() and app.suffix != ".vsa"
        self._path = schema or (app if is_schema else schema_path_for(app))
        self._today = today
        self.schema, self._policy = load_schema(self._path), load_policy(self._path)
        own = load_policy((app if app.is_dir() else app.parent) / SCHEMA_NAMES[0])
        if own and not self._policy:
            raise InputError(f"{own.name} would not be applied; put its rules beside {self._path}")
        self.runs = self._path.parent / RUNS

    def encode(
        self, text: str, draft: str | None = None, answers: Mapping[str, str] | None = None
    ) -> "Encoding":
        from vsac.encode.pipeline import encode

        return encode(text, self.schema, self._today, draft=draft, answers=answers)

    def check(self, rules: str) -> Checked:
        # A yes may have been saved since.
        self.schema = load_schema(self._path)
        return check(Source("instruction", rules), self.schema, self._policy)


def name_of(text: str, checked: Checked | None = None) -> str:
    try:
        data = (for_naming(text, checked, {}) if checked else text).encode()
    except UnicodeEncodeError:
        raise InputError("the instruction is not valid UTF-8") from None
    return "text-" + hashlib.sha256(data).hexdigest()[:12]
