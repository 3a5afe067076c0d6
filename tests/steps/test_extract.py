import pytest

from fgconf import prompts
from fgconf.core.records import Claim
from fgconf.core.request import Completion
from fgconf.steps.extract import facts_of, is_readable

WHOLE = "whole"


def reply(text, finish_reason="stop"):
    return Completion({"message": {"content": text}, "finish_reason": finish_reason}, "m", 0)


def objects(sentence, completion):
    facts = facts_of(Claim(sentence, (3, 9)), completion)
    assert {(fact.text, fact.span) for fact in facts} == {(sentence, (3, 9))}
    return [fact.triple.object if fact.triple else WHOLE for fact in facts]


@pytest.mark.parametrize(
    ("sentence", "text", "expected"),
    [
        ("Lee, Jr. lives in Troy, Ohio [2].", "- Lee, Jr. | lives in | Troy, Ohio", ["Troy, Ohio"]),
        ("It is red.", "<think>a | b | red</think>Mars | is | red\nMars | is | red", ["red"]),
        ("塔の高さは24mです。", "塔｜高さ｜24m", ["24m"]),
        ("Mars is red and cold.", "Mars | is | red", ["red", WHOLE]),
        ("塔は1912年に完成し、石造りです。", "塔 | 完成 | 1912年", ["1912年", WHOLE]),
        ("Mars isn't red.", "Mars | is | red", ["red", WHOLE]),
        ("Mars is red.", "Mars | is not | red", ["red", WHOLE]),
        ("It fell to -5.", "It | fell to | 5", [WHOLE]),
        ("Jaws came out in 1985.", "Jaws | came out in | 1975", [WHOLE]),
        ("Mars is red.", "Mars | has | two moons\nMars | is | red", ["red"]),
        ("Mars is blue.", "none", [WHOLE]),
        ("Mars is blue.", "That is false.", [WHOLE]),
    ],
)
def test_what_the_triples_miss_or_change_is_checked_in_the_whole_sentence(sentence, text, expected):
    assert objects(sentence, reply(text)) == expected


def test_a_line_that_was_cut_off_is_no_fact():
    cut = reply("Mars | is | red\nMars | is | very", "length")
    assert objects("Mars is red and very cold.", cut) == ["red", WHOLE]


def test_saying_that_there_is_no_fact_is_a_readable_reply():
    texts = ["None.", "なし", "a | b | c", "", "a | b", "--- | --- | ---"]
    assert [is_readable(reply(text)) for text in texts] == [True] * 3 + [False] * 3


@pytest.mark.parametrize("language", ["en", "ja"])
def test_the_exemplars_are_readable(language):
    opening = prompts.load_judge("extract", language, "extract_exemplars.yaml").opening
    assert [is_readable(reply(turn["content"])) for turn in opening[2::2]] == [True] * 4
