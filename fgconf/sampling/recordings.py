"""Replies as JSON Lines in the OpenAI Batch output format: recordings and Batch results alike."""

import gzip
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from fgconf.core import resources
from fgconf.core.files import replacing, safe_name
from fgconf.core.model import Model
from fgconf.core.request import Completion
from fgconf.errors import InputError
from fgconf.sampling.responses import BrokenResponseError, completions
from fgconf.sampling.store import Store

VERSION = 1
_KEY = re.compile(r"[0-9a-f]{32}-[0-9]+")


@dataclass
class Imported:
    """What became of a file's lines."""

    added: int = 0
    already_stored: int = 0
    failed: int = 0  # the service reported an error
    unreadable: int = 0  # cut off, or not an answer to a request of ours

    def __str__(self) -> str:
        return ", ".join(f"{n} {name.replace('_', ' ')}" for name, n in vars(self).items())


def folder_of(model: Model) -> Path:
    """Where its recordings are written."""
    return resources.roots()[0] / "data" / "recordings" / safe_name(model.bare_name)


def replay(model: Model, store: Store) -> None:
    """Bring the model's committed recordings into the store, each version of a file once."""
    for path in resources.find_all(f"data/recordings/{folder_of(model).name}", "*.jsonl.gz"):
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        if not store.has_imported(digest):
            store.put(_read(path, Imported()), file_digest=digest)


def import_file(path: str | Path, store: Store) -> Imported:
    """Store the replies of a recording, a Batch API output or error file, or vLLM's output."""
    counts = Imported()
    added = store.put(_read(Path(path), counts))
    if not counts.already_stored and not counts.failed:
        raise InputError(f"{path} holds no Batch results for requests exported by fgconf.")
    counts.added, counts.already_stored = added, counts.already_stored - added
    return counts


def export(keys: Iterable[str], store: Store, path: Path) -> int:
    """Write those of the replies that are stored. The same replies give the same bytes."""
    keys = list(keys)
    stored = store.get(keys)
    lines = "".join(_line(key, stored[key]) for key in keys if key in stored)
    if stored:
        with replacing(path) as draft:
            draft.write_bytes(gzip.compress(lines.encode(), mtime=0))
    return len(stored)


def _line(key: str, reply: Completion) -> str:
    body = {
        "object": "chat.completion",
        "model": reply.model,
        "created": reply.created,
        "system_fingerprint": reply.revision,
        "choices": [{"index": 0, **reply.choice}],
        "usage": {
            "prompt_tokens": reply.prompt_tokens,
            "completion_tokens": reply.completion_tokens,
        },
    }
    line = {
        "custom_id": key,
        "response": {"status_code": 200, "body": body},
        "error": None,
        "fgconf": {"version": VERSION, "precision": reply.precision},
    }
    return json.dumps(line, separators=(",", ":")) + "\n"


def _read(path: Path, counts: Imported) -> Iterator[tuple[str, Completion]]:
    try:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as file:
            for text in filter(bytes.strip, file):
                if (line := _decoded(text)) is None:
                    counts.unreadable += 1
                elif (reply := _reply(line, path)) is None:
                    counts.failed += 1
                else:
                    counts.already_stored += 1  # until the store says that it was new
                    yield line["custom_id"], reply
    except (OSError, EOFError) as error:
        raise InputError(f"Cannot read {path}: {error}.") from error


def _decoded(text: bytes) -> Mapping[str, Any] | None:
    try:
        line: Mapping[str, Any] = json.loads(text)
        is_result = _KEY.fullmatch(line["custom_id"]) and ("response" in line or "error" in line)
    except (ValueError, KeyError, TypeError):
        return None
    return line if is_result else None


def _reply(line: Mapping[str, Any], path: Path) -> Completion | None:
    ours = line.get("fgconf") or {"version": VERSION}  # a service's own results have none
    if not isinstance(ours, Mapping) or ours.get("version") not in range(1, VERSION + 1):
        raise InputError(f"{path} was edited, or written by a newer fgconf: upgrade to read it.")
    response = line.get("response")
    if line.get("error") or not isinstance(response, Mapping):
        return None
    if response.get("status_code", 200) != 200:
        return None
    try:
        return completions(response.get("body"), ours.get("precision"))[0]
    except BrokenResponseError:
        return None
