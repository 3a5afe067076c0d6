"""Missing requests as input files for the OpenAI Batch API or `vllm run-batch`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from fgconf.core import files
from fgconf.core.errors import InputError
from fgconf.core.request import Sample, calls_for

# The service's limits for one file, which may also hold only one model.
MAX_LINES = 50_000
MAX_BYTES = 200_000_000


def export(missing: Sequence[Sample], folder: str | Path) -> list[Path]:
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
        for lines in _split(map(_line, calls_for(samples))):
            paths.append(
                Path(folder) / f"{len(paths) + 1:03}.{files.safe_name(name)}.requests.jsonl"
            )
            files.write_text(paths[-1], "".join(lines))
    return paths


def _line(call: Sequence[Sample]) -> str:
    """ASCII only, so that its length is its size."""
    body = call[0].body(call[0].request.model, len(call))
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
