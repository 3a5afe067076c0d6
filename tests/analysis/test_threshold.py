"""The test behind the promise: exact in its worst case, and thrifty with labels."""

from itertools import product

import numpy as np
import pytest

from fgconf.analysis.threshold import choose_threshold


def chance_of_breaking(scores, risks, labels, alpha, delta, stops=None):
    """Exactly, over every sample that a world with these equally likely scores can give."""
    true = {s: np.mean([r for t, r in zip(scores, risks, strict=True) if t >= s]) for s in scores}
    kinds = [(s, 0, r) for s, r in zip(scores, risks, strict=True)]
    kinds += [(s, 1, 1 - r) for s, _, r in kinds]
    total = 0
    for drawn in product(kinds, repeat=labels):
        values, sound, chances = zip(*drawn, strict=True)
        value = choose_threshold(values, sound, alpha, delta, stops).value
        total += (value is not None and true[value] > alpha) * np.prod(chances)
    return total / len(scores) ** labels


@pytest.fixture
def no_advice(monkeypatch):
    """For speed: advice has no part in the promise."""
    monkeypatch.setattr("fgconf.analysis.threshold._labels_needed", lambda *_: None)


@pytest.mark.parametrize(("alpha", "delta"), [(0.5, 0.1), (0.4, 0.3), (0.7, 0.05)])
def test_a_useless_score_passes_almost_as_often_as_delta_allows(no_advice, alpha, delta):
    chance = 0
    for sound in product((0, 1), repeat=9):
        if choose_threshold(np.linspace(1, 0, 9), sound, alpha, delta).value is not None:
            chance += alpha ** sound.count(0) * (1 - alpha) ** sound.count(1)
    assert 0.6 * delta < chance <= delta


@pytest.mark.parametrize("risks", [(0.61, 0.61), (0.3, 0.92), (0.9, 0.32)])
def test_the_promise_holds_with_ties_whichever_way_the_risk_runs(no_advice, risks):
    assert 0 < chance_of_breaking((0.9, 0.5), risks, 5, 0.6, 0.2) <= 0.2


def test_trying_again_at_each_stop_is_paid_for():
    scores, sound = [0.9] * 15, [1] * 15  # .8 ** 15 is .035
    assert choose_threshold(scores, sound).value == 0.9
    early = choose_threshold(scores, sound, stops={15: 0.1, 40: 0.9})
    assert (early.value, early.labels_needed, early.delta) == (None, 40, 0.1)


def test_a_later_stop_does_not_undo_an_earlier_one():
    chosen = choose_threshold([0.9] * 60, [1] * 30 + [0] * 30, stops={30: 0.5, 60: 0.5})
    assert (chosen.value, chosen.labels, chosen.mistakes) == (0.9, 30, 0)


def test_200_labels_mostly_do_for_a_calibrated_score(no_advice):
    generator = np.random.default_rng(0)
    draws = generator.random((100, 200))
    found = [choose_threshold(row, generator.random(200) < row).value for row in draws]
    assert found.count(None) < 45


def test_it_names_the_least_alpha_that_would_pass():
    scores, sound = [0.9] * 100, [1, 1, 1, 0] * 25
    alpha = (refused := choose_threshold(scores, sound)).alpha_supported
    assert f"would pass at alpha {alpha}." in str(refused)
    assert choose_threshold(scores, sound, alpha).value == 0.9
    assert choose_threshold(scores, sound, alpha - 0.01).value is None
    assert choose_threshold(scores, [0] * 100).alpha_supported is None


def test_a_lucky_handful_at_the_top_raises_no_hope():
    assert choose_threshold(np.linspace(1, 0, 99), [1, 1, 1] + [0, 1] * 48).labels_needed is None
