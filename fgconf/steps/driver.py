"""The one driver of steps.

A step asks, reads the replies and may ask again: a generator that yields a request and is sent
what the store holds for it. It is run from the start in every round, and gives up a line of asking
where a reply is missing. What it yielded is then fetched, priced or exported, so dry runs, cost
limits, Batch files, resuming and recordings serve every step alike.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import partial
from typing import Generic, NamedTuple, TypeVar

from fgconf.core.request import Completion, Failure, Request
from fgconf.core.status import NOT_ASKED, OK, Status
from fgconf.sampling import Sampler

T = TypeVar("T")
Item = TypeVar("Item")


class Heard(NamedTuple):
    completions: list[Completion]
    complete: bool  # every sample is there
    failure: Failure | None  # None too where nothing has been asked yet

    @property
    def status(self) -> Status:
        if self.complete:
            return OK
        return Status("failed", reason=self.failure.reason) if self.failure else NOT_ASKED


class Peek(NamedTuple):
    """Yielded in place of a request, to see what is stored without asking for it."""

    request: Request


Step = Generator[Request | Peek, Heard, T]


def ask_all(requests: Iterable[Request]) -> Step[tuple[list[Completion], Status]]:
    """Every request is yielded though a reply is missing, so that they make a single round."""
    completions, status = [], OK
    for request in requests:
        heard = yield request
        completions += heard.completions
        if not heard.complete and (heard.failure or status == OK):
            status = heard.status
    return completions, status


def overheard(step: Step[T], heard: list[tuple[Request, Completion]]) -> Step[T]:
    """The same step. Each reply that it reads is added to `heard`."""
    try:
        asked = next(step)
        while True:
            told = yield asked
            if isinstance(asked, Request):
                heard += [(asked, completion) for completion in told.completions]
            asked = step.send(told)
    except StopIteration as end:
        return end.value


class Replayed(NamedTuple, Generic[T]):
    value: T
    requests: list[Request]
    final: bool  # nothing that it asked for was missing


def replay(step: Step[T], sampler: Sampler) -> Replayed[T]:
    """Run a step on the stored replies. Nothing is sent."""
    requests, final = [], True
    try:
        asked = next(step)
        while True:
            request = asked.request if isinstance(asked, Peek) else asked
            stored = sampler.replies(request)
            if request.logprobs == "required":
                stored = [reply for reply in stored if not reply.lacks_logprobs]
            complete = len(stored) == request.samples
            if asked is request:
                requests.append(request)
                final = final and complete
            asked = step.send(Heard(stored, complete, sampler.failure(request)))
    except StopIteration as end:
        return Replayed(end.value, requests, final)


def requests_of(steps: Iterable[Step[object]], sampler: Sampler) -> Iterator[Request]:
    return (request for step in steps for request in replay(step, sampler).requests)


class Rounds(Generic[T]):
    """One step for each item, as a sampler's plan. A step that is final is not run again."""

    def __init__(
        self, step: Callable[[Item], Step[T]], items: Iterable[Item], sampler: Sampler
    ) -> None:
        self._starts = [partial(step, item) for item in items]
        self._sampler = sampler
        self._latest: dict[int, Replayed[T]] = {}

    def __call__(self) -> Iterator[Request]:
        return (request for replayed in self._replayed() for request in replayed.requests)

    def values(self) -> list[T]:
        """What the steps come to on the replies so far."""
        return [replayed.value for replayed in self._replayed()]

    def finish(self) -> list[T]:
        self._sampler.fill(self)
        return self.values()

    def _replayed(self) -> Iterator[Replayed[T]]:
        for place, start in enumerate(self._starts):
            if place not in self._latest or not self._latest[place].final:
                self._latest[place] = replay(start(), self._sampler)
            yield self._latest[place]
