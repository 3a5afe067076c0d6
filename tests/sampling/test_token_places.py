"""Log-probabilities as servers send them, with reasoning before the reply's own."""

import math
import random
import re

import pytest
from fake_endpoint import Raw, completion

import fgconf
from fgconf.scoring.token_spans import TokenSpans

FINAL = "Triple 1: (Emma, author, Jane Austen)\nAnswer: Jane Austen"


def entries(text, probability):
    tokens = re.findall(r"<[^>]+>| ?\w+|\W", text)
    return [{"token": token, "logprob": math.log(probability)} for token in tokens]


@pytest.mark.parametrize("ending", ["", "<|im_end|>", "\n</s>\n"])
@pytest.mark.parametrize("thought", ["A Triple: (Emma) Answer: Jane", FINAL, FINAL + FINAL])
def test_reasoning_tokens_are_not_scored(server, thought, ending):
    def reply(body, _):
        response = completion(body, lambda *_: FINAL)
        listed = entries(f"<think>{thought}</think>\n\n", 0.99) + entries(FINAL, 0.3)
        response["choices"][0]["logprobs"] = {"content": listed + entries(ending, 0.99)}
        return Raw(200, response)

    server.fault = reply
    scored = fgconf.ask("Who?", model="m", method="token_prob")
    assert [scored.triples[0].confidence, scored.confidence] == pytest.approx([0.3, 0.3])


@pytest.mark.parametrize(
    "spelled",
    [f"<think>{FINAL}</think>", f"{FINAL} No, wait.", f"{FINAL}</think>{FINAL[:-7]}", FINAL[10:],
     FINAL.replace("author", "editor"), FINAL.replace("Emma", "\ufffd"), "<|end|>"],
)  # fmt: skip
def test_tokens_that_do_not_spell_the_text_are_refused(spelled):
    spans = TokenSpans(FINAL, entries(spelled, 0.9))
    assert not spans and spans.geometric_mean((0, len(FINAL))) is None


def test_other_japanese_is_refused_but_a_last_character_cut_in_two_is_not():
    assert not TokenSpans("回答: 東京", entries("回答: 大阪", 0.9))
    assert TokenSpans("回答: 東京", entries("回答: 東京\ufffd", 0.9))


def test_garbled_characters_leave_every_intact_token_in_its_place():
    chance = random.Random(0)
    for _ in range(300):
        words = chance.choices([" is", ",", "の", "、", "\n", "金", "閣", " 寺"], k=8)
        text = "".join(words).strip()
        listed = entries("金の\ufffd is</think>", 0.5)
        intact, start = [], len("".join(words).lstrip()) - len("".join(words))
        for number, word in enumerate(words, 1):
            tokens = [word[:-1] + "\ufffd", "\ufffd"] if word[-1] in "金閣寺" else [word]
            listed += [{"token": token, "logprob": -number} for token in tokens]
            start += len(word)
            intact += [(start, -number, len(tokens) == 1)] * (word != "\n")
        spans = TokenSpans(text, listed)
        for end, logprob, is_whole in intact:
            found = spans.logprobs((end - 1, end))
            assert found == [logprob] if is_whole else logprob in found, words
            assert math.log(0.5) not in found
