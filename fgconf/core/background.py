"""Run a blocking call for an event loop: in a thread, printing nothing, until it is cancelled."""

import logging
import sys
from collections.abc import Callable, Coroutine, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from contextvars import ContextVar, copy_context
from functools import partial, wraps
from threading import Event
from typing import Any, ParamSpec, TypeVar

from fgconf.core.errors import RunStoppedError

P = ParamSpec("P")
T = TypeVar("T")
# The loop's own pool has a few threads. Python waits for these at exit, so a paid reply is stored.
_POOL = ThreadPoolExecutor(128, "fgconf")
# To start a thread is to wait for it, and a burst of a hundred would hold up the loop.
_STARTER = ThreadPoolExecutor(1, "fgconf-starter")
_SECONDS_BETWEEN_LOOKS = 0.1
_under_way: dict[Hashable, Future[bool]] = {}  # each ends with whether it was cancelled
cancellation: ContextVar[Event | None] = ContextVar("cancellation", default=None)  # None: in front


def awaitable(call: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    @wraps(call)
    async def in_background(*arguments: P.args, **options: P.kwargs) -> T:
        import asyncio

        context, cancelled = copy_context(), Event()
        context.run(cancellation.set, cancelled)
        try:
            bound = partial(call, *arguments, **options)
            started = _STARTER.submit(_POOL.submit, lambda: context.run(bound))
            return await asyncio.wrap_future(await asyncio.wrap_future(started))
        finally:
            cancelled.set()

    in_background.__name__ = in_background.__qualname__ = f"{call.__name__}_async"
    return in_background


def stop_if_cancelled() -> None:
    if (cancelled := cancellation.get()) and cancelled.is_set():
        raise RunStoppedError("Cancelled.")


def say(message: str) -> None:
    if cancellation.get():
        logging.getLogger("fgconf").info(message.strip())
    else:
        print(message, file=sys.stderr, flush=True)


@contextmanager
def quietly() -> Iterator[None]:
    """Log and show no progress, as a call in the background does."""
    token = cancellation.set(cancellation.get() or Event())
    try:
        yield
    finally:
        cancellation.reset(token)


@contextmanager
def after_the_first(key: Hashable, singly: bool = False) -> Iterator[None]:
    """Threads with one key wait for the first, then go on together: its failure makes no queue.

    If it is cancelled, or if they go `singly`, one of them takes its place. One that is cancelled
    while it waits gives up its thread.
    """
    mine: Future[bool] = Future()
    while (first := _under_way.setdefault(key, mine)) is not mine:
        while not wait([first], _SECONDS_BETWEEN_LOOKS).done:
            stop_if_cancelled()
        if not (singly or first.result()):
            break
    try:
        stop_if_cancelled()
        yield
    finally:
        if first is mine:
            cancelled = cancellation.get()
            _under_way.pop(key).set_result(bool(cancelled and cancelled.is_set()))
