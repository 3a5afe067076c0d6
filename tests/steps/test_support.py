"""The checker, with a scripted classifier or a scripted chat model."""

import json

import pytest
from fake_endpoint import Raw, completion, error
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.core.model import Model
from fgconf.core.records import Claim, Fact
from fgconf.core.request import Completion, Failure
from fgconf.prompts import MAX_CONTEXT
from fgconf.sampling import Sampler
from fgconf.sampling.store import Store
from fgconf.scoring.passages import Passages, pieces, size_of
from fgconf.scoring.support import Signals, claim_of, judge, signals
from fgconf.steps import support
from fgconf.steps.driver import Heard, Rounds

LOCAL = support.Checker(Model(name="local:nli"))
LABELS = ("entailment", "neutral", "contradiction")
PASSAGES = ["Mars is red. It has two moons.", "Venus is hot. 金星は熱い惑星です。"]


def sentence(text):
    return Claim(text)


def classified(texts, passages=PASSAGES, says=lambda premise, claim: "neutral", labels=LABELS):
    """What comes of a classifier that is sure of the label that `says` gives, and its pairs."""
    step, heard, pairs = LOCAL.step(list(map(sentence, texts)), passages), None, []
    try:
        while request := step.send(heard):
            pairs.append(pair := [message["content"] for message in request.messages])
            if isinstance(said := says(*pair), Failure):
                heard = Heard([], False, said)
                continue
            logits = json.dumps({label: 6.0 * (label == said) for label in labels})
            heard = Heard([Completion({"message": {"content": logits}}, "nli", 0)], True, None)
    except StopIteration as end:
        return end.value, pairs


def test_each_verdict_comes_with_its_quote():
    said = {"Venus is very hot.": "entailment", "It has 3 moons.": "contradiction"}
    checked, _ = classified([*said, "Io erupts."], says=lambda _, c: said.get(c, "neutral"))
    assert [(fact.verdict, fact.quote) for fact in checked.claims] == [
        ("supported", "Venus is hot."),
        ("contradicted", "It has two moons."),
        ("not found", None),
    ]


def test_a_copied_sentence_is_checked_like_any_other():
    checked, _ = classified(["It has two moons."], says=lambda *_: "contradiction")
    assert checked.claims[0].verdict == "contradicted"


def test_an_item_is_quoted_with_its_lead_in():
    checked, _ = classified(
        ["Pop blisters now, please."], ["Burns.\nNever:\n- Rub\n- Pop blisters"]
    )
    assert checked.claims[0].quote == "Never:\n- Rub\n- Pop blisters"
    checked, _ = classified(["Pop blisters now, please."], ["Never:\n- Rub\nPop blisters."])
    assert checked.claims[0].quote == "Pop blisters."


def test_a_copied_part_of_a_sentence_is_still_checked():
    passages = ["It is false that Mars is blue."]
    checked, _ = classified(["Mars is blue."], passages, lambda *_: "contradiction")
    assert checked.claims[0].verdict == "contradicted" and checked.claims[0].confidence < 0.5


def test_only_a_doubtful_claim_gets_a_second_look_across_passages():
    def says(premise, claim):
        return "entailment" if "Venus" not in claim or "moons. Venus" in premise else "neutral"

    checked, pairs = classified(["Mars looks red.", "Mars and Venus differ."], says=says)
    assert [claim[:6] for _, claim in pairs] == ["Mars l", "Mars a", "Mars a"]
    assert [fact.verdict for fact in checked.claims] == ["supported"] * 2


def test_a_fact_is_found_at_the_end_of_long_passages():
    long = " ".join(f"Crater {n} is dry." for n in range(1000)) + " Olympus Mons is a volcano."
    checked, pairs = classified(["Olympus Mons is volcanic."], [long])
    assert checked.claims[0].quote == "Olympus Mons is a volcano."
    assert max(len(premise) for premise, _ in pairs) < 600


@pytest.mark.parametrize("filler", ["Mars is red and ", "金星は熱い惑星で"])
def test_the_end_of_a_long_claim_counts(filler):
    def says(_, claim):
        return "contradiction" if "9" in claim else "entailment"

    checked, pairs = classified([claim := filler * 200 + "9"], says=says)
    assert checked.claims[0].verdict == "contradicted" and checked.claims[0].text == claim
    assert max(size_of(part) for _, part in pairs) <= 600


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(["a" * 70, "京" * 50, " ", "\n", "😀", "7", ". "]), max_size=60))
def test_pieces_fit_and_lose_nothing_and_quotes_are_copied(words):
    text = "".join(words)
    parts = pieces(text, 400)
    assert all(size_of(part) <= 400 and part in text for part in parts)
    assert "".join("".join(parts).split()) == "".join(text.split())
    checked, _ = classified(["京 7"], [text], lambda *_: "entailment")
    assert checked.status == "no passages" or checked.claims[0].quote in text


@pytest.mark.parametrize(
    ("passages", "status"),
    [([], "no passages"), (["1. -", " "], "no passages"), (["a" * (MAX_CONTEXT + 1)], "failed")],
    ids=["none", "wordless", "too long"],
)
def test_unusable_passages_give_no_score(passages, status):
    checked, pairs = classified(["Mars is red."], passages)
    assert checked.status.startswith(status) and checked.claims[0].confidence is None and not pairs


def test_one_failed_pair_leaves_every_fact_without_a_score():
    def says(_, claim):
        return Failure("too long") if "Io" in claim else "entailment"

    checked, _ = classified(["Mars looks red.", "Io erupts."], says=says)
    assert checked.status == "failed: too long"
    assert [fact.confidence for fact in checked.claims] == [None, None]


def test_shared_words_do_not_outweigh_a_classifier_of_two_labels():
    two = ("entailment", "not_entailment")
    checked, _ = classified(["It has two red moons, Mars."], says=lambda *_: two[1], labels=two)
    assert (checked.claims[0].verdict, checked.claims[0].confidence) == ("not found", 0.45)


def test_the_signals_and_their_sum_by_hand():
    found = signals("Mars has 3 hot moons.", "What about Mars?", Passages(PASSAGES), 2.0)
    assert found == Signals(2.0, new_words=1 / 3, words=2 / 4, stray_number=1)
    # -1.05 + 0.42 + 0.70 + 0.405 - 0.46 = 0.015
    assert judge(found, -3) == (pytest.approx(0.50375, abs=1e-5), "supported")
    assert judge(found, 3) == (0.45, "contradicted")


@pytest.mark.parametrize(
    ("fact", "claim"),
    [
        (Claim("", triple=Fact("Mars", "is", '"red"')), "Mars is red."),
        (sentence("Mars is **red** and rather cold [2]."), "Mars is red and rather cold."),
        (sentence("Yes."), "Is it? Yes."),
        (Claim("Rings", leads=("Mars", "It lacks:")), "Mars: It lacks: Rings"),
    ],
)
def test_a_claim_is_read_with_what_it_leans_on(fact, claim):
    assert claim_of(fact, "Is it?") == claim


def by_heads(texts, passages, changed):
    """What comes of a first head that gives each character the score that `changed` does."""
    default, heard = support.Checker(Model(name=support.DEFAULT_CHECKER)), None
    step = default.step(list(map(sentence, texts)), passages)
    with pytest.raises(StopIteration) as end:
        while request := step.send(heard):
            scores = changed(*(message["content"] for message in request.messages))
            if isinstance(scores, Failure):
                heard = Heard([], False, scores)
                continue
            others = [[0] * len(scores)] * 2
            said = json.dumps({"steps": [1] * len(scores), "scores": [scores, *others]})
            heard = Heard([Completion({"message": {"content": said}}, "nli", 0)], True, None)
    return end.value.value


def test_across_languages_every_stretch_of_the_passages_is_read():
    def changed(premise, hypothesis):
        return [0 if "火星" in premise else 150] * len(hypothesis)

    checked = by_heads(["Mars is red."], ["月は白い。" * 300, "火星は赤い。"], changed)
    assert checked.claims[0].verdict == "supported"


def test_only_a_fault_that_stands_without_the_worst_one_is_flagged():
    def changed(_, hypothesis):
        return [{"9": 150, "3": 100}.get(c, 80 * ("9" in hypothesis)) for c in hypothesis]

    checked = by_heads(["Mars is red.", "It has 9 moons.", "Venus has 3."], PASSAGES, changed)
    assert [c.verdict for c in checked.claims] == ["supported", "contradicted", "contradicted"]


def test_a_failed_second_reading_leaves_every_fact_without_a_score():
    def changed(_, hypothesis):
        return [100] * len(hypothesis) if "red" in hypothesis else Failure("no memory")

    checked = by_heads(["Mars is red.", "It has 9 moons."], PASSAGES, changed)
    assert checked.status.failed and [c.confidence for c in checked.claims] == [None, None]


def test_another_recipe_is_another_condition(monkeypatch):
    before = LOCAL.conditions
    monkeypatch.setattr(support, "RECIPE", support.RECIPE._replace(intercept=0))
    assert support.Checker(LOCAL.model).conditions != before


@pytest.fixture
def chat(server):
    def run(reply, count=1):
        server.reply = lambda *_: reply
        checker = support.Checker(Model(name="m", base_url=server.url, retries=0))
        facts = [sentence(f"Claim {n}.") for n in range(count)]
        with Store(":memory:") as store:
            return Rounds(lambda f: checker.step(f, PASSAGES), [facts], Sampler(store)).finish()[0]

    return run


@pytest.mark.parametrize(
    ("reply", "read"),
    [
        ("1 | supported | 0.9 | Mars is red.", (0.9, "supported", "Mars is red.")),
        ('Fact 1 | **Contradicted** | 5% | "two moons"', (0.05, "contradicted", "two moons")),
        ("１｜supported｜０.８｜金星は熱い", (0.8, "supported", "金星は熱い")),
        ("1 | supported | 0.9 | An invented quote.", (0.9, "supported", None)),
        ("1 | not found | 0.1 |", (0.1, "not found", None)),
        ("1 | not found | 0.9 |", (None, None, None)),
        ("1 | supported | 0.9 |\n1 | not found | 0.1 |", (None, None, None)),
        ("It looks fine to me.", (None, None, None)),
    ],
)
def test_a_chat_checkers_line(chat, reply, read):
    (fact,), status = chat(reply)
    assert (fact.confidence, fact.verdict, fact.quote) == read
    assert status == ("no confidence" if read[0] is None else "ok")


def test_a_chat_checker_gets_ten_facts_at_a_time_with_the_passages(chat, server):
    checked = chat("\n".join(f"{n} | supported | 0.{50 + n} |" for n in range(1, 11)), 12)
    assert [fact.confidence for fact in checked.claims[9:]] == [0.6, 0.51, 0.52]
    assert [PASSAGES[1] in body["messages"][-1]["content"] for body in server.bodies] == [True] * 2


def test_a_line_that_was_cut_off_is_not_read(chat, server):
    def cut_off(body, _):
        whole = completion(body, server.reply)
        whole["choices"][0]["finish_reason"] = "length"
        return Raw(200, whole)

    server.fault = cut_off
    checked = chat("1 | supported | 0.9 |\n2 | not found | 0.", 2)
    assert [fact.confidence for fact in checked.claims] == [0.9, None]


def test_a_failed_chat_request_is_a_failure(chat, server):
    server.fault = lambda *_: error(400, "too long", code="context_length_exceeded")
    assert chat("").status.startswith("failed")
