"""What made a result. It holds no key, and of questions, prompts and passages only digests."""

import hashlib
import json
import sys
from collections import Counter
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import asdict, is_dataclass
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from fgconf.core.errors import FgconfError
from fgconf.core.model import Model
from fgconf.core.request import Request
from fgconf.runs.results import RUN, Results
from fgconf.runs.run import Run
from fgconf.runs.study import Study
from fgconf.sampling.store import Store

FILE = "provenance.json"
_VERSION = 1
_LIBRARIES = ("fgconf", "numpy", "pandas", "scipy", "scikit-learn")
# The others only affect how replies are fetched or priced, or may hold a key.
_SETTINGS = {
    *("max_tokens", "reasoning_effort", "thinking", "precision"),
    *("send_temperature", "send_top_p", "send_seed", "send_logprobs"),
}


def of_run(run: Run[Any], results: Results) -> dict[str, Any]:
    served, kinds = results.versions(), Counter(results.questions["conditions"].dropna())
    read = sum(count for counts in served.values() for count in counts.values())
    fetched = results.usage.replies if results.usage else 0
    models = run.models
    for name in served.keys() - {model.name for model in models.values()}:
        models["checker of other scripts"] = models["checker"].model_copy(update={"name": name})
    ran_here = [name for name in ("torch", "transformers") if fetched and name in sys.modules]
    return {
        "versions": {name: version(name) for name in (*_LIBRARIES, *ran_here)},
        "replies from the store": max(read - fetched, 0),
        "run": dict(zip(RUN, run.name, strict=False)),
        "input": {"rows": len(run.items), "digest": _digest(run.items)},
        "models": {
            role: _of_model(model, served.get(model.name, {})) for role, model in models.items()
        },
        # These hold the method's settings and the digests of its prompts.
        "conditions": [_without_extras(json.loads(c)) | {"rows": n} for c, n in kinds.items()],
    }


def of_study(study: Study, requests: Iterable[Request], store: Store) -> dict[str, Any]:
    by_model: dict[str, list[Request]] = {}
    for request in requests:
        by_model.setdefault(request.model.name, []).append(request)
    models = []
    for _, asked in sorted(by_model.items()):
        keys = sorted({sample.key for request in asked for sample in request.each_sample()})
        served = dict(sorted(store.versions(keys).items()))
        # A key is a digest of the prompt, with its question and passages, and of the settings.
        models.append(_of_model(asked[0].model, served) | {"prompts": _digest(keys)})
    inputs = {}
    for name in study.datasets:
        with suppress(FgconfError):  # a benchmark that is not here made nothing
            inputs[name] = _digest(study.dataset(name).questions)
    return {
        "versions": {name: version(name) for name in _LIBRARIES},
        "study": study.model_dump(include={"name", "seed", "samples", "judge"}),
        "runs": [" / ".join(map(str, name[: len(RUN)])) for name in study.each_run()],
        "input": inputs,
        "models": models,
    }


def as_file(made_by: Mapping[str, Any]) -> bytes:
    return (json.dumps({"fgconf": _VERSION, **made_by}, indent=1) + "\n").encode()


def _of_model(model: Model, served: Mapping[str, int]) -> dict[str, Any]:
    """Of a URL only the host: a key may stand in any other part of it."""
    host = "local" if model.is_local else model.endpoint or urlsplit(model.url).hostname
    settings = model.model_dump(include=_SETTINGS, exclude_defaults=True)
    return {"name": model.name, "endpoint": host, **settings, "replies by version": served}


def _without_extras(conditions: dict[str, Any]) -> dict[str, Any]:
    """`--extra-body` may hold a key, so only its numbers and switches are shown."""
    decoding = {
        name: value if isinstance(value, int | float) else _digest(value)
        for name, value in conditions.get("decoding", {}).items()
    }
    return conditions | ({"decoding": decoding} if decoding else {})


def _digest(value: object) -> str:
    text = json.dumps(value, default=_plain)
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _plain(value: Any) -> Any:
    return asdict(value) if is_dataclass(value) and not isinstance(value, type) else str(value)
