"""What made a result. It holds no key, and of questions, prompts and passages only digests."""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from fgconf.core.model import Model
from fgconf.runs.results import Results
from fgconf.runs.run import Run

_VERSION = 1
_LIBRARIES = ("fgconf", "numpy", "pandas", "scipy", "scikit-learn")
# The others only affect how replies are fetched or priced, or may hold a key.
_SETTINGS = {
    *("max_tokens", "reasoning_effort", "thinking", "precision"),
    *("send_temperature", "send_top_p", "send_seed", "send_logprobs"),
}


def of(runs: Iterable[tuple[Run[Any], Results]]) -> dict[str, Any]:
    versions = {name: version(name) for name in _LIBRARIES}
    return {"fgconf": _VERSION, "versions": versions, "runs": [_of_run(*each) for each in runs]}


def _of_run(run: Run[Any], results: Results) -> dict[str, Any]:
    served = results.versions()
    kinds = Counter(results.questions["conditions"].dropna())
    return {
        "name": dict(zip(("model", "dataset", "method"), run.name, strict=False)),
        "input": {"rows": len(run.items), "sha256": run.digest},
        "models": {
            role: _of_model(model) | {"replies by version": served.get(model.name, {})}
            for role, model in run.models.items()
        },
        # These hold the method's settings and the digests of its prompts.
        "conditions": [_without_extras(json.loads(c)) | {"rows": n} for c, n in kinds.items()],
    }


def _of_model(model: Model) -> dict[str, Any]:
    """Of a URL only the host: a key may stand in any other part of it."""
    host = "local" if model.is_local else model.endpoint or urlsplit(model.url).hostname
    settings = model.model_dump(include=_SETTINGS, exclude_defaults=True)
    return {"name": model.name, "endpoint": host, **settings}


def _without_extras(conditions: dict[str, Any]) -> dict[str, Any]:
    """`--extra-body` may hold a key, so only its numbers and switches are shown."""
    decoding = {
        name: value if isinstance(value, int | float) else _digest(value)
        for name, value in conditions.get("decoding", {}).items()
    }
    return conditions | ({"decoding": decoding} if decoding else {})


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:12]
