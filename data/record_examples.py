"""Record the default checker on examples/answers.jsonl, so that auditing it needs no torch."""

from pathlib import Path

from fgconf.core.model import Model
from fgconf.datasets import user_files
from fgconf.sampling import Sampler, recordings
from fgconf.sampling.store import Store
from fgconf.steps.audit import Auditor
from fgconf.steps.driver import Rounds
from fgconf.steps.support import DEFAULT_CHECKER, Checker

if __name__ == "__main__":
    model = Model(name=DEFAULT_CHECKER, precision="float32")
    path = recordings.folder_of(model) / "examples.audit.jsonl.gz"
    path.unlink(missing_ok=True)  # or it would be replayed
    answers = user_files.answers(Path(__file__).parent / "examples" / "answers.jsonl")
    with Store(":memory:") as store:
        rounds = Rounds(Auditor(Checker(model)).step, answers, Sampler(store))
        rounds.finish()
        keys = dict.fromkeys(sample.key for request in rounds() for sample in request.each_sample())
        print(f"Wrote {recordings.export(keys, store, path)} replies to {path}.")
