"""A benchmark's passages as a retriever would serve them, misses included."""

import hashlib
from collections.abc import Sequence
from dataclasses import replace

from pydantic import Field

from fgconf.core.errors import InputError
from fgconf.core.records import Question
from fgconf.core.settings import SEED, Settings


class Retrieval(Settings):
    """The supporting passages among a few others, shuffled."""

    others: int = Field(default=2, ge=0)
    withhold: bool = False  # one supporting passage, from half of the questions
    seed: int = SEED

    def serve(self, questions: Sequence[Question], withhold: bool) -> list[Question]:
        """One of each two neighbours loses a passage, so any first rows are half and half too."""
        return [
            self._served(question, withhold and place % 2 == self._draw(place // 2) % 2)
            for place, question in enumerate(questions)
        ]

    def _served(self, question: Question, withhold: bool) -> Question:
        if not question.supporting:
            raise InputError("`retrieval` needs supporting passages, as 2Wiki and HotpotQA mark.")
        drawn = sorted(range(len(question.context)), key=lambda p: self._draw(question.id, p))
        needed = [place for place in drawn if place in question.supporting][withhold:]
        others = [place for place in drawn if place not in question.supporting][: self.others]
        order = sorted(needed + others, key=lambda p: self._draw(question.id, p, "order"))
        return replace(
            question,
            kind=f"{question.kind}, passage withheld" if withhold else question.kind,
            context=tuple(question.context[place] for place in order),
            supporting=tuple(sorted(map(order.index, needed))),
        )

    def _draw(self, *what: object) -> int:
        """A hash, since the stored keys depend on it and `random` may change between versions."""
        return int(hashlib.sha256(repr((self.seed, *what)).encode()).hexdigest(), 16)
