"""Files in the OpenAI Batch format: recordings, a batch's results, and the requests for one."""

import gzip
import hashlib
import json
import re
import warnings
import zlib
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from fgconf.core import resources
from fgconf.core.display import counted
from fgconf.core.errors import InputError
from fgconf.core.files import replacing, safe_name, write_text
from fgconf.core.model import Model
from fgconf.core.request import Completion, Request, Sample, calls_for
from fgconf.sampling.faults import fit_to_show, read_error
from fgconf.sampling.responses import BrokenResponseError, completions
from fgconf.sampling.store import Store

VERSION = 1
_NAME = re.compile(r"([0-9a-f]{32})-([0-9]{1,9})(?:-n([1-9][0-9]{0,3}))?")  # first key, and `n`
_ERRORS_SHOWN = 5
_FEWER_CHOICES = "the server gave fewer choices than `n`: export with a lower --max-n"
# The service's limits for one file, which may also hold only one model.
MAX_LINES = 50_000
MAX_BYTES = 200_000_000


@dataclass
class Imported:
    """What became of the replies in a file."""

    read: int = 0
    added: int = 0  # of those read: the others were stored already
    failed: int = 0  # the service reported an error, or left the reply out
    unreadable: int = 0  # lines that are cut off, or not an answer to a request of ours
    errors: Counter[str] = field(default_factory=Counter)  # why they failed

    def __str__(self) -> str:
        counts = f"{self.added} added, {self.read - self.added} already stored, "
        counts += f"{self.failed} failed, {self.unreadable} unreadable"
        reasons = [f"{counted(n, 'reply')}: {text}" for text, n in self.errors.most_common()]
        if rest := reasons[_ERRORS_SHOWN:]:
            reasons[_ERRORS_SHOWN:] = [f"and {counted(len(rest), 'other error')}"]
        return "\n  ".join([counts, *reasons])


def folder_of(model: Model) -> Path:
    """Where its recordings are written."""
    return resources.roots()[0] / "data" / "recordings" / safe_name(model.bare_name)


def paths_of(model: Model) -> list[Path]:
    return resources.find_all(f"data/recordings/{folder_of(model).name}", "*.jsonl.gz")


def by_file(requests: Iterable[Request], name: str) -> dict[Path, dict[str, None]]:
    """The keys of their samples, in order, by their model's recording of this name."""
    found: dict[Path, dict[str, None]] = {}
    for request in requests:
        keys = found.setdefault(folder_of(request.model) / f"{safe_name(name)}.jsonl.gz", {})
        keys |= dict.fromkeys(sample.key for sample in request.each_sample())
    return found


def replay(model: Model, store: Store) -> None:
    """Bring the model's committed recordings into the store, each version of a file once."""
    for path in paths_of(model):
        digest = hashlib.sha256(path.read_bytes()).hexdigest()
        if not store.has_imported(digest):
            store.put(_read(path, counts := Imported()), file_digest=digest)
            if counts.unreadable or counts.failed or not counts.read:
                warnings.warn(f"{path} is damaged: replies are missing from it.", stacklevel=2)


def keys_in(path: Path) -> list[str]:
    """Of the recording that a file written here would replace, or hide among the installed ones."""
    earlier = resources.find("data", "recordings", path.parent.name, path.name)
    return [key for key, _ in _read(earlier, Imported())] if earlier.is_file() else []


def import_file(path: str | Path, store: Store) -> Imported:
    """Store the replies of a recording, a Batch API output or error file, or vLLM's output."""
    counts = Imported()
    counts.added = store.put(_read(Path(path), counts))
    if not counts.read and not counts.failed:
        raise InputError(
            f"{path} holds no Batch results for requests exported by fgconf "
            f"({counted(counts.unreadable, 'line')} of another kind, cut off or nested too deeply)."
        )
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
                try:
                    line = json.loads(text)
                    name = _NAME.fullmatch(line["custom_id"])
                except (ValueError, KeyError, TypeError, RecursionError):
                    name = None
                if not name or not line.keys() & {"response", "error"}:
                    counts.unreadable += 1
                    continue
                asked = int(name[3] or 1)
                try:
                    replies, reason = _replies(line, path)[:asked], _FEWER_CHOICES
                except (BrokenResponseError, RecursionError) as error:
                    replies, reason = [], str(error)
                if lacking := asked - len(replies):
                    counts.failed += lacking
                    counts.errors[fit_to_show(reason)] += lacking
                counts.read += len(replies)
                for number, reply in enumerate(replies, int(name[2])):
                    yield f"{name[1]}-{number}", reply
    except (OSError, EOFError, zlib.error) as error:
        raise InputError(f"Cannot read {path}: {error}. Nothing was taken from it.") from error


def _replies(line: Mapping[str, Any], path: Path) -> list[Completion]:
    ours = line.get("fgconf") or {"version": VERSION}  # a service's own results have none
    is_known = isinstance(ours, Mapping) and ours.get("version") in range(1, VERSION + 1)
    if not is_known or not isinstance(ours.get("precision"), str | None):
        raise InputError(f"{path} was edited, or written by a newer fgconf: upgrade to read it.")
    response = line["response"] if isinstance(line.get("response"), Mapping) else {}
    status, body = response.get("status_code", 200), response.get("body")
    has_no_choices = isinstance(body, Mapping) and not body.get("choices")
    if line.get("error") or status != 200 or has_no_choices:
        said = read_error(line.get("error") or body)[0] or "no reason given"
        raise BrokenResponseError(said if status == 200 else f"HTTP {status}: {said}")
    return completions(body, ours.get("precision"))


def export_requests(missing: Sequence[Sample], folder: str | Path) -> list[Path]:
    """Write one line a call, named by its first sample's key so that results find their place."""
    if earlier := sorted(Path(folder).glob("*.requests.jsonl")):
        raise InputError(
            f"{earlier[0]} is from an earlier export, and could be sent twice. Choose a new folder."
        )
    by_model: dict[tuple[str, str], list[Sample]] = {}
    for sample in missing:
        model = sample.request.model
        by_model.setdefault((model.endpoint_name, model.bare_name), []).append(sample)
    paths: list[Path] = []
    for (_, name), samples in by_model.items():
        for lines in _split(map(_request_line, calls_for(samples))):
            paths.append(Path(folder) / f"{len(paths) + 1:03}.{safe_name(name)}.requests.jsonl")
            write_text(paths[-1], "".join(lines))
    return paths


def _request_line(call: Sequence[Sample]) -> str:
    """ASCII only, so that its length is its size."""
    # OpenAI's current models refuse `max_tokens`, and a file cannot try again as a run does.
    body = call[0].body(call[0].request.model, len(call), "max_completion_tokens")
    name = call[0].key + (f"-n{len(call)}" if len(call) > 1 else "")
    line = {"custom_id": name, "method": "POST", "url": "/v1/chat/completions", "body": body}
    return json.dumps(line, separators=(",", ":")) + "\n"


def _split(lines: Iterable[str]) -> Iterator[list[str]]:
    part: list[str] = []
    size = 0
    for line in lines:
        if part and (len(part) == MAX_LINES or size + len(line) > MAX_BYTES):
            yield part
            part, size = [], 0
        part.append(line)
        size += len(line)
    yield part
