"""Record the default checker on the example and the tests' cases, so that they need no torch."""

from pathlib import Path

from fgconf.core.model import Model
from fgconf.datasets import user_files
from fgconf.sampling import Sampler, recordings
from fgconf.sampling.store import Store
from fgconf.steps.audit import Auditor
from fgconf.steps.driver import Rounds
from fgconf.steps.support import DEFAULT_CHECKER, Checker

FILES = {"examples": "data/examples/answers.jsonl", "cases": "tests/cases/audit_*.jsonl"}

if __name__ == "__main__":
    auditor = Auditor(Checker(Model(name=DEFAULT_CHECKER)))
    for name, pattern in FILES.items():
        paths = sorted(Path(__file__).parents[1].glob(pattern))
        answers = [answer for path in paths for answer in user_files.answers(path)]
        with Store(":memory:") as store:
            rounds = Rounds(auditor.step, answers, Sampler(store, recorded=False))
            rounds.finish()
            for path, keys in recordings.by_file(rounds(), f"{name}.audit").items():
                print(f"Wrote {recordings.export(keys, store, path)} replies to {path}.")
