"""The default checker's recorded outputs on invented answers that it was not fitted on.

Each file has pairs: `wrong` is null for the faithful answer, and else the words at fault.
"""

import json
from pathlib import Path

import pytest
from sklearn.metrics import roc_auc_score

import fgconf


@pytest.mark.parametrize(
    ("name", "least_auc", "most_alarms", "fewest_at_the_word"),
    [
        ("chat", 0.95, 3, 20),
        ("reports", 0.95, 2, 21),
        ("additions", 0.95, 0, 15),
        ("refusals", 0.95, 0, 4),
    ],
)
def test_faults_are_marked_and_faithful_answers_pass(
    folder, name, least_auc, most_alarms, fewest_at_the_word
):
    path = Path(__file__).parents[1] / "cases" / f"audit_{name}.jsonl"
    cases = list(map(json.loads, path.read_text("utf-8").splitlines()))
    results = fgconf.audit(path)  # if outputs are lacking, run data/record_examples.py
    alarms = at_the_word = 0
    for case in cases:
        doubted = [claim.doubted for claim in results.reply(case["id"]).claims if claim.flagged]
        if case["wrong"] is None:
            alarms += bool(doubted)
        else:
            start = case["response"].index(case["wrong"])
            at_the_word += any(a < start + len(case["wrong"]) and start < b for a, b in doubted)
    scores = results.questions["answer_confidence"].fillna(1)  # an honest refusal has none
    assert roc_auc_score([case["wrong"] is None for case in cases], scores) >= least_auc
    assert alarms <= most_alarms and at_the_word >= fewest_at_the_word
