import pytest

from fgconf.parsing.claims import declines, is_aside


@pytest.mark.parametrize(
    "sentence",
    [
        "I don’t know.",
        "Unable to answer based on given passages.",
        "I'm sorry, but I can't help with that.",
        "The provided passages do not contain any information about fees, so I cannot answer.",
        "As an AI language model, I do not have enough information.",
        "申し訳ありませんが、その質問にはお答えできません。",
        "提供された資料には、料金に関する記載がありません。",
        "わかりません。",
    ],
)
def test_a_refusal(sentence):
    assert declines(sentence)


@pytest.mark.parametrize(
    "sentence",
    [
        "No.",
        "I don't know the date, but it opened in Rome.",
        "I cannot answer because the bridge fell in 1990.",
        "The passages do not say why; it is 50 metres long.",
        "Sorry, the shop is closed on Mondays.",
        "Penguins cannot fly.",
        "It is not possible to determine a chick's sex at birth.",
        "The document does not contain a signature.",
        "Here are the steps that NASA took in 1969:",
        "18歳未満は回答できません。",
        "詳しくはわかりませんが1912年に建てられました。",
    ],
)
def test_a_claim_is_never_taken_for_an_aside(sentence):
    assert not is_aside(sentence)
