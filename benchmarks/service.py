"""`audit_answer` with the default checker: one call beside a batch, and the event loop's stalls."""

import asyncio
import contextlib
import io
import time

from checker import invented, seconds

import fgconf

BATCH, AT_ONCE = 20, 100


def call_against_batch() -> None:
    """The same answers both ways, by processor time."""
    rows = invented(BATCH, 1000, 3).to_dict("records")

    def together(some: list[dict]) -> None:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            fgconf.audit(some, store=":memory:")

    def singly(some: list[dict]) -> None:
        for row in some:
            fgconf.audit_answer(row["response"], row["context"])

    singly(rows[:1])  # loads the checker
    batch, calls = seconds(lambda: together(rows)), seconds(lambda: singly(rows))
    # What a batch costs whatever its size, such as reading the recordings, is no answer's share.
    fixed = seconds(lambda: together(rows[:1])) - calls / BATCH
    print(f"A warm call: {calls / (batch - max(fixed, 0)):.2f}× its share of a batch of {BATCH}")


async def longest_stall() -> float:
    rows = invented(AT_ONCE, 120, 1).to_dict("records")
    calls = (fgconf.audit_answer_async(row["response"], row["context"]) for row in rows)
    audits, longest = asyncio.gather(*calls), 0.0
    while not audits.done():
        start = time.perf_counter()
        await asyncio.sleep(0.001)
        longest = max(longest, time.perf_counter() - start)
    if {found.status for found in await audits} != {"ok"}:
        raise SystemExit("An audit failed.")
    return longest


if __name__ == "__main__":
    call_against_batch()
    stall = asyncio.run(longest_stall())
    print(f"{AT_ONCE} async calls at once: the loop stalls for {stall * 1000:.0f} ms at most")
