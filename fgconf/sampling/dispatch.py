"""Send many requests to an endpoint at once: retry what may pass, stop on what will not.

Threads rather than asyncio, because a notebook's kernel already runs an event loop. They are
daemons rather than an executor's, which the interpreter would wait for after a second Ctrl-C.
"""

import random
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from contextvars import copy_context
from queue import Empty, SimpleQueue

from fgconf.core.background import say, stop_if_cancelled
from fgconf.core.display import counted
from fgconf.core.errors import RunStoppedError
from fgconf.core.request import Completion, Deliver, Failure, Sample, calls_for
from fgconf.sampling.cost import Budget, prompt_tokens
from fgconf.sampling.endpoint import Endpoint
from fgconf.sampling.faults import Fault, Kind

Batch = Sequence[Sample]  # consecutive samples of one request: one call with `n`

FIRST_BACKOFF = 0.2  # seconds
LONGEST_BACKOFF = 4.0
LONGEST_RETRY_AFTER = 900.0
PROBE_SECONDS = 3.0
FAILURES_IN_A_ROW = 12
_TRIES_AT_FIRST = 3  # while no request has been answered
_THROTTLES_PER_RETRY = 4
_MAY_PASS = (Kind.PASSING, Kind.THROTTLED, Kind.DISGUISED, Kind.UNREACHABLE)
NO_LOGPROBS = (
    "{} gives no log-probabilities, which this method needs. Use --method label_prob or auto."
)


class Dispatcher:
    def __init__(
        self, endpoint: Endpoint, budget: Budget, gave_logprobs: bool, commit: Callable[[], None]
    ) -> None:
        self._endpoint, self._budget = endpoint, budget
        self._gave_logprobs = gave_logprobs  # in an earlier run
        self._commit = commit  # once a response: once a reply, the disk would hold calls up
        self._stopping = threading.Event()
        self._jobs: SimpleQueue[tuple[Batch, float] | None] = SimpleQueue()
        self._left_over: SimpleQueue[list[Batch]] = SimpleQueue()  # one entry a job
        self._in_flight: set[str] = set()
        self._errors: list[BaseException] = []
        self._answered = 0
        self._has_explained_wait = False
        self._failed_in_a_row: set[str] = set()
        self._hopeless: dict[str, Failure] = {}  # by digest: the other samples would fare alike
        self._too_large = float("inf")  # the fewest tokens that the rate limit has refused

    def fetch(self, samples: Sequence[Sample], deliver: Deliver) -> None:
        """However this ends, it first waits for the requests in flight: they are paid for."""
        self._deliver = deliver
        waiting: deque[Batch] = deque(calls_for(samples))
        running = workers = 0
        # The first request goes alone, so that a bad key or a missing feature costs one request,
        # and so that a cost limit learns how long the replies are.
        must_know = samples[0].request.logprobs == "required" or self._budget.limit is not None
        probe_ends = time.monotonic() + (float("inf") if must_know else PROBE_SECONDS)
        try:
            while (waiting or running) and not self._errors:
                stop_if_cancelled()
                probing = not self._answered and time.monotonic() < probe_ends
                room = (1 if probing else self._endpoint.model.concurrency) - running
                for job in self._affordable(waiting, room, idle=not running):
                    self._jobs.put(job)
                    if (running := running + 1) > workers:
                        in_context = copy_context().run  # which tells `say` whether to print
                        threading.Thread(target=in_context, args=[self._serve], daemon=True).start()
                        workers += 1
                with suppress(Empty):
                    waiting.extendleft(reversed(self._left_over.get(timeout=0.2)))
                    running -= 1
        finally:
            self._wind_down()

    def _wind_down(self) -> None:
        try:
            self._stopping.set()
            self._jobs.put(None)
            if self._in_flight:
                time.sleep(0.05)  # for those that were only waiting to try again
            if count := len(self._in_flight):
                notice = f"Waiting for {counted(count, 'request')} in flight, to store the replies."
                say(f"\n{notice} Ctrl-C now abandons them.")
            while self._in_flight:
                time.sleep(0.05)
        except KeyboardInterrupt:
            if count := len(self._in_flight):
                raise KeyboardInterrupt(
                    f"Interrupted: {counted(count, 'request')} in flight "
                    f"{'was' if count == 1 else 'were'} abandoned, and may still be billed. "
                    "The other replies are stored; the same command resumes."
                ) from None
            raise
        finally:
            if (self._budget.used.cost or 0.0) > (self._budget.limit or float("inf")):
                say("--max-cost was passed: more was billed than foreseen.")
        if self._errors:
            raise self._errors[0]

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
                    "its reply ran to the token cap, or reasoned beyond it as others have. Lower "
                    "--max-tokens, or run again with a new limit: it counts this run alone."
                )

    def _most_affordable(self, batch: Batch) -> int:
        for count in range(len(batch) - 1, 1, -1):
            if (reserved := self._budget.reserve(batch[0].request, count)) is not None:
                self._budget.release(reserved)
                return count
        return 1

    def _serve(self) -> None:
        while job := self._jobs.get():
            (batch, reserved), left_over = job, []
            self._in_flight.add(batch[0].key)
            try:
                left_over = self._work(batch)
            except BaseException as error:
                self._errors.append(error)
                self._stopping.set()
            self._budget.release(reserved)
            self._in_flight.discard(batch[0].key)
            self._left_over.put(left_over)
        self._jobs.put(None)  # for the next worker

    def _work(self, batch: Batch) -> list[Batch]:
        """See one batch through, and return the parts of it that are still to be asked for."""
        if failure := self._hopeless.get(batch[0].request.digest):
            for sample in batch:
                self._deliver(sample, failure)
            return []
        if len(batch) > 1 and _most_tokens(batch) >= self._too_large:
            return [batch[: len(batch) // 2], batch[len(batch) // 2 :]]
        outcome = self._attempt(batch)
        if isinstance(outcome, Fault):
            return self._settle(outcome, batch)
        return self._accept(outcome, batch) if outcome else []

    def _attempt(self, batch: Batch) -> list[Completion] | Fault | None:
        tries, spent, answered_before = 0, 0.0, self._answered
        while not self._stopping.is_set():
            outcome = self._endpoint.send(batch)
            if not isinstance(outcome, Fault) or outcome.kind not in _MAY_PASS:
                return outcome
            tries += 1
            if outcome.kind is not Kind.THROTTLED:
                spent += 1
            elif self._answered == answered_before:  # while others get through, ours will too
                spent += 1 / _THROTTLES_PER_RETRY
            answered_before = self._answered
            out_of_tries = spent > self._endpoint.model.retries
            never_there = not self._answered and tries >= _TRIES_AT_FIRST
            if outcome.kind is Kind.UNREACHABLE and (out_of_tries or never_there):
                raise RunStoppedError(
                    f"Cannot reach {self._endpoint.address} ({outcome.message}). "
                    "Start the server or correct --base-url, then run this again."
                )
            if outcome.wait > LONGEST_RETRY_AFTER:
                minutes = outcome.wait / 60
                raise RunStoppedError(f"Asked to wait {minutes:.0f} minutes ({outcome.message}).")
            if out_of_tries or (never_there and outcome.kind is Kind.DISGUISED):
                return outcome
            if not self._has_explained_wait and (tries > 2 or outcome.wait > LONGEST_BACKOFF):
                self._has_explained_wait = True
                say(f"Waiting, then trying again ({outcome.message}).")
            backoff = min(LONGEST_BACKOFF, FIRST_BACKOFF * 2 ** min(tries - 1, 10))
            self._stopping.wait(max(outcome.wait, backoff * random.uniform(0.5, 1)))
        return None

    def _accept(self, replies: list[Completion], batch: Batch) -> list[Batch]:
        request = batch[0].request
        self._budget.book(request, replies)
        for sample, reply in zip(batch, replies, strict=False):
            self._deliver(sample, reply)
        self._commit()
        lacking = [reply for reply in replies if reply.lacks_logprobs]
        if len(lacking) == len(replies) and request.logprobs == "required":
            # An empty list may be this reply's fault; no list at all is the endpoint's.
            patience = _TRIES_AT_FIRST if "logprobs" in lacking[0].choice else 1
            proven = self._answered or self._gave_logprobs
            message = NO_LOGPROBS.format(self._endpoint.address)
            self._count_failure(batch, FAILURES_IN_A_ROW if proven else patience, message)
        else:
            self._answered += 1
            self._failed_in_a_row.clear()
        return _singles(batch[len(replies) :])

    def _settle(self, fault: Fault, batch: Batch) -> list[Batch]:
        if fault.kind is Kind.FATAL:
            raise RunStoppedError(fault.message)
        if self._endpoint.adapt(fault, batch):
            return [batch]
        if len(batch) > 1 and fault.kind is Kind.TOO_LARGE:
            self._too_large = min(self._too_large, _most_tokens(batch))
            return [batch]
        if len(batch) > 1 and (fault.field == "n" or fault.kind is Kind.REJECTED):
            self._endpoint.refuse_n()
            return _singles(batch)
        if fault.kind is Kind.FIELD and fault.field not in batch[0].request.extra:
            raise RunStoppedError(self._endpoint.explain(fault))
        failure = Failure(fault.message, refused_field=fault.field)
        for sample in batch:
            self._deliver(sample, failure)
        if fault.kind not in (Kind.PASSING, Kind.THROTTLED):
            self._hopeless[batch[0].request.digest] = failure
        if fault.kind not in (Kind.QUESTION, Kind.FIELD, Kind.TOO_LARGE):
            wary = fault.kind is Kind.DISGUISED and not self._answered
            message = f"Every request is failing; the last: {fault.message}"
            self._count_failure(batch, _TRIES_AT_FIRST if wary else FAILURES_IN_A_ROW, message)
        return []

    def _count_failure(self, batch: Batch, most_in_a_row: int, message: str) -> None:
        self._failed_in_a_row.add(batch[0].request.digest)
        if len(self._failed_in_a_row) >= most_in_a_row:
            raise RunStoppedError(message)


def _singles(batch: Batch) -> list[Batch]:
    return [[sample] for sample in batch]


def _most_tokens(batch: Batch) -> int:
    return prompt_tokens(batch[0].request) + len(batch) * batch[0].request.model.token_cap
