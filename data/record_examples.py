"""Record the default checker on examples/answers.jsonl, so that auditing it needs no torch."""

from pathlib import Path

from fgconf.core.model import Model
from fgconf.datasets import user_files
from fgconf.sampling import Sampler, recordings
from fgconf.sampling.store import Store
from fgconf.scoring.faults import READERS
from fgconf.steps.audit import Auditor
from fgconf.steps.driver import Rounds
from fgconf.steps.support import DEFAULT_CHECKER, Checker

if __name__ == "__main__":
    folders = {name: recordings.folder_of(Model(name=name)) for name in READERS.values()}
    paths = {name: folder / "examples.audit.jsonl.gz" for name, folder in folders.items()}
    for path in paths.values():
        path.unlink(missing_ok=True)  # or it would be replayed
    answers = user_files.answers(Path(__file__).parent / "examples" / "answers.jsonl")
    with Store(":memory:") as store:
        rounds = Rounds(Auditor(Checker(Model(name=DEFAULT_CHECKER))).step, answers, Sampler(store))
        rounds.finish()
        for name, path in paths.items():
            own = (request for request in rounds() if request.model.name == name)
            keys = dict.fromkeys(sample.key for request in own for sample in request.each_sample())
            print(f"Wrote {recordings.export(keys, store, path)} replies to {path}.")
