"""Reading files as people save them, and writing them whole or not at all."""

import difflib
import json
import os
import re
from pathlib import Path

from vsac.diagnostics import Diagnostic, InputError, Source, Span

PACKAGE = Path(__file__).parent
# A wheel carries the templates inside the package, and a checkout has them beside it.
TEMPLATES = (PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent) / "templates"

MAX_FILE_BYTES = 20 * 1024 * 1024


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            data = bytearray()
            while len(data) <= limit and (chunk := file.read(1 << 16)):
                data += chunk
    except OSError as error:
        raise InputError(f"cannot read {path}: {error.strerror}") from None
    if len(data) > limit:
        raise InputError(f"{path} is larger than the limit of {limit >> 20} MB")
    return bytes(data)


def read_source(path: Path, limit: int = MAX_FILE_BYTES) -> Source:
    """Read UTF-8, UTF-16 or UTF-32. A code page is never guessed."""
    data = read_bytes(path, limit)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        raise _not_text(path, bytes(error.object), error.start, error.encoding) from None
    if "\0" in text:
        raise _not_text(path, text.encode(), text.encode().index(b"\0"), "utf-8")
    return Source(str(path), text)


def _not_text(path: Path, data: bytes, offset: int, encoding: str) -> InputError:
    before = Source(str(path), data[:offset].decode(encoding, "replace")).text
    line, column = before.count("\n") + 1, len(before) - before.rfind("\n")
    del before
    # The file is not parsed, so any of it may be a secret.
    hidden = re.sub(r"[^\s\ufffd]", "•", data.decode(encoding, "replace"))
    span = Span(Source(str(path), hidden), line, column)
    message = f"byte 0x{data[offset]:02X} is not {encoding.upper()} text; save the file as UTF-8"
    return InputError(Diagnostic("encoding", message, span))


def write_file(path: Path, content: str | bytes, durable: bool = True) -> None:
    """Replace a file whole or not at all. If `durable`, even when the power fails."""
    data = content.encode() if isinstance(content, str) else content
    if path.is_char_device() or path.is_fifo():
        # Such as /dev/stdout, which must not be replaced.
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f".{path.name}.{os.urandom(4).hex()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("xb") as file:
                file.write(data)
                if durable:
                    file.flush()
                    os.fsync(file.fileno())
            if path.exists():
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror}") from None


def difference(path: Path, old: str, new: str, secret: bool = False) -> str:
    """A unified diff, from what a file holds to what it should hold."""
    if secret:
        return f"The changes to {path} are not shown, since they may spell a secret."
    lines = difflib.unified_diff(
        old.split("\n"), new.split("\n"), str(path), str(path), lineterm=""
    )
    return "\n".join(lines)
