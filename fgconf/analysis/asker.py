"""For notebooks that run steps of their own, outside a study's runs."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from fgconf.analysis.notebook import check_allowance
from fgconf.runs.study import Study
from fgconf.sampling import Sampler, recordings
from fgconf.sampling.store import Store
from fgconf.steps.driver import Rounds, Step

T = TypeVar("T")
Item = TypeVar("Item")


class Asker:
    """It keeps to the study's `max_replies`, and remembers what it read, to record that."""

    def __init__(self, study: Study) -> None:
        self._study = study
        self._keys: dict[Path, dict[str, None]] = {}

    def run(self, step: Callable[[Item], Step[T]], items: Iterable[Item]) -> list[T]:
        with Store() as store:
            rounds = Rounds(step, items, sampler := Sampler(store))
            check_allowance(self._study, rounds, sampler)
            values = rounds.finish()
            for request in rounds():
                keys = self._keys.setdefault(recordings.folder_of(request.model), {})
                keys |= dict.fromkeys(sample.key for sample in request.each_sample())
        return values

    def record(self, name: str) -> None:
        with Store() as store:
            for folder, keys in self._keys.items():
                recordings.export(keys, store, folder / f"{name}.jsonl.gz")
