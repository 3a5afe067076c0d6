"""How often a judge agrees with labels that someone else gave (A.2)."""

import re
import string
from collections.abc import Sequence
from functools import partial

import pandas as pd

from fgconf.core.settings import SEED
from fgconf.datasets.labels import Case
from fgconf.metrics.intervals import Estimate, estimate, shares
from fgconf.runs.planning import case_requests
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.steps.judge import Judge


def verdicts(cases: Sequence[Case], judge: Judge) -> list[bool | None]:
    with Store() as store:
        sampler = Sampler(store)
        sampler.fill(partial(case_requests, list(cases), judge, sampler))
        grades = [judge.grade(case.question, case.reply, sampler) for case in cases]
    return [grade.triples[0] if grade.triples else grade.answer for grade in grades]


def exact_match(case: Case) -> bool:
    """The usual baseline: equal but for case, punctuation and articles."""
    return _plain(case.reply.answer or "") in _golds(case)


def containment(case: Case) -> bool:
    """The other baseline: either holds the other, as whole words."""
    said = _plain(case.reply.answer or "")
    return any(said in gold or gold in said for gold in _golds(case))


def _golds(case: Case) -> list[str]:
    return [_plain(name) for name in case.question.names(case.question.answer or "")]


def _plain(text: str) -> str:
    words = re.sub(f"[{re.escape(string.punctuation)}]", "", text.lower()).split()
    return f" {' '.join(word for word in words if word not in ('a', 'an', 'the'))} "


def measure(
    cases: Sequence[Case], given: Sequence[bool | None], seed: int = SEED
) -> dict[str, object]:
    """Agreement and Cohen's kappa over the cases that got a verdict."""
    from sklearn.metrics import cohen_kappa_score

    rows = pd.DataFrame(
        [
            (case.question.id, case.label, verdict)
            for case, verdict in zip(cases, given, strict=True)
            if verdict is not None
        ],
        columns=["id", "label", "verdict"],
    )
    kappa = Estimate(note="labels and verdicts are all alike")
    if len({*rows["label"], *rows["verdict"]}) == 2:
        kappa = Estimate(float(cohen_kappa_score(rows["label"], rows["verdict"])))
    agrees = rows.assign(agrees=rows["label"] == rows["verdict"])
    return {
        "Agreement": estimate("accuracy", shares(agrees, "agrees"), seed),
        "Kappa": kappa,
        "Too lenient": int((rows["verdict"] > rows["label"]).sum()),
        "Too strict": int((rows["verdict"] < rows["label"]).sum()),
        "Rows": len(cases),
        "Unjudged": len(cases) - len(rows),
    }
