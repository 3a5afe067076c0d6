"""Metrics, intervals and calibration."""

import math
from itertools import permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import average_precision_score, brier_score_loss, roc_auc_score

from fgconf import metrics
from fgconf.core.errors import InputError
from fgconf.metrics import curves
from fgconf.metrics.intervals import Scored, difference, estimate

tenths = st.lists(
    st.tuples(st.integers(0, 10).map(lambda n: n / 10), st.booleans()), min_size=2, max_size=6
)
seeded = settings(derandomize=True, max_examples=40, deadline=None)


def test_worked_examples():
    assert metrics.ece([0.3, 0.35, 0.95, 1], [1, 0, 1, 0]) == pytest.approx(0.5)
    assert metrics.brier([0.8, 0.4], [True, False]) == pytest.approx(0.1)
    assert metrics.selective_auc([0.9, 0.8, 0.7, 0.6], [1, 0, 1, 0]) == pytest.approx(2 / 3)
    assert metrics.selective_auc([0.5] * 4, [1, 0, 1, 0]) == pytest.approx(0.5)
    assert metrics.pr_auc([0.5] * 4, [1, 0, 0, 0]) == 0.25


def test_a_value_on_an_edge_stays_in_the_bin_below():
    edges = np.array([0, 0.1, 0.1 + 0.2, 1 - 0.3, np.float32(0.6), 0.61, 1])
    assert metrics.bin_of(edges).tolist() == [0, 0, 2, 6, 5, 6, 9]


@seeded
@given(tenths)
def test_selective_auc_is_the_mean_over_all_orders_of_ties(items):
    orders = [sorted(order, key=lambda item: -item[0]) for order in permutations(items)]
    curves = np.cumsum([[right for _, right in order] for order in orders], 1) / np.arange(
        1, len(items) + 1
    )
    assert metrics.selective_auc(*zip(*items, strict=True)) == pytest.approx(curves.mean())


@seeded
@given(tenths)
def test_the_usual_metrics_equal_scikit_learns(items):
    scores, labels = np.array([*items, (0.5, True), (0.5, False)], dtype=float).T
    assert metrics.brier(scores, labels) == pytest.approx(brier_score_loss(labels, scores))
    assert metrics.roc_auc(scores, labels) == pytest.approx(roc_auc_score(labels, scores))
    assert metrics.pr_auc(scores, labels) == pytest.approx(average_precision_score(labels, scores))


@pytest.mark.parametrize(
    ("scores", "labels"), [([0.5], [1, 0]), ([None], [1]), ([1.2], [1]), ([0.5], [2])]
)
def test_bad_input_is_refused(scores, labels):
    with pytest.raises(InputError):
        metrics.ece(scores, labels)


def overconfident(questions, each=1):
    generator = np.random.default_rng(0)
    truth = generator.uniform(0.05, 0.95, questions)
    stated = 1 / (1 + np.exp(-3 * curves.logit(truth)))
    labels = (generator.random(questions) < truth).astype(float)
    return Scored(
        *(np.repeat(column, each) for column in (np.arange(questions).astype(str), stated, labels))
    )


def test_intervals_resample_questions_and_not_triples():
    single, repeated = (
        estimate("accuracy", overconfident(400)),
        estimate("accuracy", overconfident(400, each=5)),
    )
    assert (repeated.low, repeated.high) == pytest.approx((single.low, single.high))
    assert single.high - single.low == pytest.approx(2 * 1.96 * 0.5 / 20, rel=0.12)


def test_differences_are_paired():
    items = overconfident(200)
    gap = difference("roc_auc", items, items.with_scores(items.scores / 2))
    assert (gap.value, gap.low, gap.high, gap.side_of()) == (0, 0, 0, 0)


def test_an_undefined_or_thin_metric_says_why():
    items = overconfident(200)
    undefined = estimate("roc_auc", items.take(items.labels == 1))
    assert math.isnan(undefined.value) and (f"{undefined}", undefined.note) == ("", "no wrong case")
    assert "too few" in estimate("roc_auc", items.take(np.arange(12))).note


@pytest.mark.parametrize("kind", curves.KINDS)
def test_calibration_mends_overconfidence_out_of_fold(kind):
    items = overconfident(3000)
    pooled = curves.cross_validate(items, kind).pooled
    assert (
        metrics.ece(pooled.scores, pooled.labels)
        < 0.04
        < 0.12
        < metrics.ece(items.scores, items.labels)
    )


def test_temperature_is_recovered_and_survives_zero_and_one():
    items = overconfident(5000)
    curve = curves.fit(items.scores, items.labels)
    assert curve.temperature == pytest.approx(3, rel=0.15)
    assert 0 < curve(0) < curve(1) < 1


def test_folds_keep_a_question_together():
    ids = overconfident(20, each=3).ids
    masks = list(curves.folds(ids))
    assert (np.sum(masks, axis=0) == 1).all()
    assert not any(set(ids[mask]) & set(ids[~mask]) for mask in masks)


def test_an_estimate_knows_whether_higher_is_better():
    items = overconfident(40, each=1)
    metrics = ("accuracy", "roc_auc", "selective_auc", "ece", "brier", "share", "excess")
    assert [estimate(metric, items).better for metric in metrics] == [1, 1, 1, -1, -1, 0, 0]
    assert (-difference("ece", items, items)).better == 1
    assert estimate("share", items).low == estimate("accuracy", items).low
