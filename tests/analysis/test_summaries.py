"""The cells and sentences that the notebooks share."""

import pytest

from fgconf.analysis import spurious, summaries
from fgconf.metrics.intervals import Estimate
from fgconf.runs.results import Results


def run_of(*faults, without_triples=0):
    """Right answers with one triple each. A false one has the lower confidence."""
    counts = dict.fromkeys("samples unparsed cut_off tokens witness_tokens unjudged".split(), 0)
    questions, triples = [], []
    for number, fault in enumerate([*faults, *[None] * without_triples]):
        row = {"id": str(number), "answer_correct": True, "status": "ok", "triples": 0, **counts}
        if number < len(faults):
            confidence = 0.2 if fault == "false" else 0.8
            row |= {"triples": 1, "evidence_confidence": confidence, "spurious": bool(fault)}
            row["false_fact"] = None if fault is None else fault == "false"
            triple = {"position": 1, "confidence": confidence, "correct": not fault, "fault": fault}
            triples.append({"id": str(number), **triple})
        questions.append(row)
    rows = {"questions": questions, "triples": triples, "samples": []}
    return Results.of([(("m", "d", "label_prob"), rows)])


@pytest.mark.parametrize(("better", "verb"), [(1, "beats"), (0, "beats"), (-1, "trails")])
def test_a_higher_figure_wins_unless_it_is_an_error(better, verb):
    gap = Estimate(0.2, 0.1, 0.3, better=better)
    assert summaries.compare("A", "B", gap, "any name").startswith(f"A {verb} B")


def test_a_wide_gap_on_too_few_cases_is_called_neither_clear_nor_absent():
    gap = Estimate(0.7, 0.6, 0.8, "only 1 right")
    assert summaries.compare("A", "B", gap, "AUC").startswith("A cannot be ranked against B")


def test_a_true_triple_off_the_chain_is_spurious_but_no_false_fact():
    row = summaries.detector(run_of("", "off chain", "false"))
    assert (row["ROC"].value, row["Spurious"], row["Sound"]) == (0.75, 2, 1)
    assert (row["ROC, false fact"].value, row["False fact"], row["No false fact"]) == (1, 1, 2)


@pytest.mark.parametrize(
    ("faults", "note"),
    [
        ((None, None), "no labels"),
        (("", "false", None, None), "no labels for 50% of right answers"),
    ],
)
def test_missing_labels_are_one_note_and_no_figure(faults, note):
    run = run_of(*faults)
    assert summaries.false_facts(run) == {"ROC, false fact": Estimate(note=note)}
    assert not len(spurious.doubt(run, target="false_fact"))


def test_answers_without_triples_need_no_labels():
    counts = spurious.counts(run_of("", "false", without_triples=2), "false_fact")
    assert counts == {"false fact": 1, "no false fact": 1, "unlabelled": 2}
