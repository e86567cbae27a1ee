"""Where a flow's scripts and subflow lie, relative to the flow."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Layout:
    spec: str
    # Maestro runs only the top level of a folder, so it never takes the subflow for a test.
    folder: str = "vsac"

    @property
    def runtime(self) -> str:
        return f"{self.folder}/runtime.js"

    @property
    def script(self) -> str:
        return f"{self.folder}/{self.spec}.rules.js"

    @property
    def lookups(self) -> str:
        return f"{self.folder}/{self.spec}.look.yaml"
