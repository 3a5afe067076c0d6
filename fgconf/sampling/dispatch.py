"""Send many requests to an endpoint at once: retry what may pass, stop on what will not.

Threads rather than asyncio, because a notebook's kernel already runs an event loop.
"""

import random
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from itertools import groupby

from fgconf.core.request import Completion, Deliver, Failure, Sample
from fgconf.errors import RunStoppedError
from fgconf.sampling.cost import Budget
from fgconf.sampling.endpoint import Endpoint
from fgconf.sampling.faults import Fault, Kind

Batch = Sequence[Sample]  # consecutive samples of one request: one call with `n`

FIRST_BACKOFF = 0.2  # seconds
LONGEST_BACKOFF = 4.0
LONGEST_RETRY_AFTER = 900.0
PROBE_SECONDS = 3.0
FAILURES_IN_A_ROW = 12
_TRIES_TO_CONNECT = 3
_THROTTLES_PER_RETRY = 4
NO_LOGPROBS = (
    "{} gives no log-probabilities, which this method needs. Use --method label_prob or auto."
)


class Dispatcher:
    def __init__(self, endpoint: Endpoint, budget: Budget, deliver: Deliver) -> None:
        self._endpoint, self._budget, self._deliver = endpoint, budget, deliver
        self._stopping = threading.Event()
        self._answered = 0
        self._has_explained_wait = False
        self._failed_in_a_row: set[str] = set()

    def fetch(self, samples: Sequence[Sample]) -> None:
        """However this ends, it first waits for the requests in flight: they are paid for."""
        waiting = deque(_batches(samples, self._endpoint.model.max_n))
        running: set[Future[list[Batch]]] = set()
        # The first request goes alone, so that a bad key or a missing feature costs one request.
        patience = float("inf") if samples[0].request.logprobs == "required" else PROBE_SECONDS
        probe_ends = time.monotonic() + patience
        with ThreadPoolExecutor(self._endpoint.model.concurrency) as pool:
            try:
                while waiting or running:
                    probing = not self._answered and time.monotonic() < probe_ends
                    room = (1 if probing else self._endpoint.model.concurrency) - len(running)
                    for batch, reserved in self._affordable(waiting, room, idle=not running):
                        running.add(pool.submit(self._work, batch, reserved))
                    done, running = wait(running, timeout=0.2, return_when=FIRST_COMPLETED)
                    for future in done:
                        waiting.extendleft(reversed(future.result()))
            finally:
                self._stopping.set()

    def _affordable(
        self, waiting: deque[Batch], room: int, idle: bool
    ) -> Iterator[tuple[Batch, float]]:
        while waiting and room > 0 and not self._stopping.is_set():
            batch = waiting[0]
            whole = len(batch) == 1 or self._endpoint.takes_n
            reserved = self._budget.reserve(batch[0].request, len(batch)) if whole else None
            if reserved is not None:
                room, idle = room - 1, False
                yield waiting.popleft(), reserved
            elif whole and not idle:
                return  # requests in flight will give back most of what they reserved
            elif len(batch) > 1:
                # Each part pays for the prompt again, so take off no more than is needed.
                first = self._most_affordable(batch) if whole else 1
                waiting[0] = batch[first:]
                waiting.appendleft(batch[:first])
            else:
                raise RunStoppedError(
                    f"Stopped: the next request could pass --max-cost {self._budget.limit:g} if "
                    "its reply ran to the token cap. Lower --max-tokens, or run again with a new "
                    "limit: it counts this run alone."
                )

    def _most_affordable(self, batch: Batch) -> int:
        for count in range(len(batch) - 1, 1, -1):
            if (reserved := self._budget.reserve(batch[0].request, count)) is not None:
                self._budget.release(reserved)
                return count
        return 1

    def _work(self, batch: Batch, reserved: float) -> list[Batch]:
        """See one batch through, and return the parts of it that are still to be asked for."""
        try:
            outcome = self._attempt(batch)
            if isinstance(outcome, Fault):
                return self._settle(outcome, batch)
            return self._accept(outcome, batch) if outcome else []
        except BaseException:
            self._stopping.set()
            raise
        finally:
            self._budget.release(reserved)

    def _attempt(self, batch: Batch) -> list[Completion] | Fault | None:
        tries, spent, answered_before = 0, 0.0, self._answered
        while not self._stopping.is_set():
            outcome = self._endpoint.send(batch)
            passing = (Kind.PASSING, Kind.THROTTLED, Kind.UNREACHABLE)
            if not isinstance(outcome, Fault) or outcome.kind not in passing:
                return outcome
            tries += 1
            if outcome.kind is not Kind.THROTTLED:
                spent += 1
            elif self._answered == answered_before:  # while others get through, ours will too
                spent += 1 / _THROTTLES_PER_RETRY
            answered_before = self._answered
            out_of_tries = spent > self._endpoint.model.retries
            never_there = not self._answered and tries >= _TRIES_TO_CONNECT
            if outcome.kind is Kind.UNREACHABLE and (out_of_tries or never_there):
                raise RunStoppedError(
                    f"Cannot reach {self._endpoint.address} ({outcome.message}). "
                    "Start the server or correct --base-url, then run this again."
                )
            if outcome.wait > LONGEST_RETRY_AFTER:
                minutes = outcome.wait / 60
                raise RunStoppedError(f"Asked to wait {minutes:.0f} minutes ({outcome.message}).")
            if out_of_tries:
                return outcome
            if not self._has_explained_wait and (tries > 2 or outcome.wait > LONGEST_BACKOFF):
                self._has_explained_wait = True
                print(f"Waiting, then trying again ({outcome.message}).", file=sys.stderr)
            backoff = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2 ** min(tries - 1, 10))
            self._stopping.wait(max(outcome.wait, backoff * random.uniform(0.5, 1)))
        return None

    def _accept(self, replies: list[Completion], batch: Batch) -> list[Batch]:
        request = batch[0].request
        self._budget.book(request, replies)
        for sample, reply in zip(batch, replies, strict=False):
            self._deliver(sample, reply)
        if any(reply.lacks_logprobs for reply in replies) and request.logprobs == "required":
            raise RunStoppedError(NO_LOGPROBS.format(self._endpoint.address))
        self._answered += 1
        self._failed_in_a_row.clear()
        return _singles(batch[len(replies) :])

    def _settle(self, fault: Fault, batch: Batch) -> list[Batch]:
        if fault.kind is Kind.FATAL:
            raise RunStoppedError(fault.message)
        if self._endpoint.adapt(fault, batch):
            return [batch]
        if len(batch) > 1 and (fault.field == "n" or fault.kind is Kind.REJECTED):
            self._endpoint.refuse_n()
            return _singles(batch)
        if fault.kind is Kind.FIELD and fault.field not in batch[0].request.extra:
            raise RunStoppedError(self._endpoint.explain(fault))
        for sample in batch:
            self._deliver(sample, Failure(fault.message, refused_field=fault.field))
        if fault.kind not in (Kind.QUESTION, Kind.FIELD):
            self._failed_in_a_row.add(batch[0].request.digest)
            if len(self._failed_in_a_row) >= FAILURES_IN_A_ROW:
                raise RunStoppedError(f"Every request is failing; the last: {fault.message}")
        return []


def _singles(batch: Batch) -> list[Batch]:
    return [[sample] for sample in batch]


def _batches(samples: Sequence[Sample], most: int | None) -> Iterator[Batch]:
    """Runs of consecutive numbers: with `n`, a server seeds choice i with seed + i."""
    for _, pairs in groupby(
        enumerate(samples), lambda p: (p[1].request.digest, p[1].number - p[0])
    ):
        run = [sample for _, sample in pairs]
        step = most or len(run)
        yield from (run[start : start + step] for start in range(0, len(run), step))
