"""What a notebook may ask of models: up to `max_replies`, and nothing under `fgconf reproduce`."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from fgconf.core import files
from fgconf.core.errors import MissingRepliesError
from fgconf.core.request import Failure, Request
from fgconf.sampling import Sampler, cost
from fgconf.sampling.store import Store

# Set by `reproduce` in its kernels, once it has tried every request itself, so that they do not
# each ask again outside its budget. It names a JSON file of the failures by key.
COLLECTED = "FGCONF_COLLECTED"


@contextmanager
def open_sampler() -> Iterator[Sampler]:
    collected = None
    if path := os.environ.get(COLLECTED):
        failed = files.parse_json(files.read_text(Path(path)), path)
        collected = {key: Failure(**failure) for key, failure in failed.items()}
    with Store() as store:
        yield Sampler(store, collected=collected)


def check_allowance(limit: int | None, requests: Iterable[Request], sampler: Sampler) -> None:
    is_limited = limit is not None and sampler.collected is None
    if is_limited and len(missing := sampler.missing(requests)) > (limit or 0):
        raise MissingRepliesError(
            f"{cost.describe_estimate(missing)}\nThat is over max_replies = {limit}. "
            "Raise it to go ahead, take fewer questions, or get the replies with `fgconf record`."
        )
