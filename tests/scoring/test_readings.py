import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.core.records import Claim
from fgconf.parsing.claims import plain, split
from fgconf.scoring.faults import reader_for, source_of
from fgconf.scoring.passages import Passages, size_of
from fgconf.scoring.readings import readings


def read(response, *passages, question=""):
    return list(readings(split(response), Passages(passages), question))


def test_claims_are_read_after_their_question_and_leads():
    (reading,) = read("## Lacks\n- Rings [1]\n- **Seas**", "Mars is dry.", question="And Mars")
    assert reading[:2] == ("Mars is dry.", "And Mars? Lacks: Rings. Lacks: Seas.")


def test_passages_lose_the_breaks_of_a_pdf():
    (reading,) = read("Yes.", "It is main-\ntained\nwell.", "精\n算する。")
    assert reading.premise == "It is maintained well. 精算する。"


def test_a_short_answer_is_read_against_all_of_three_usual_passages():
    passages = [" ".join(f"Crater {n} is dry." for n in range(at, at + 40)) for at in (0, 40, 80)]
    (reading,) = read("Yes.", *passages)
    assert reading.premise == " ".join(passages)


def test_a_sentence_from_long_passages_brings_its_lead_in():
    long = " ".join(f"Crater {n} is dry." for n in range(1000))
    (reading,) = read("Use butter.", f"{long}\nNever do this:\n- Pop it\n- Use butter")
    assert "Never do this: Use butter" in reading.premise and len(reading.premise) < 2600


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(["a" * 300, "京" * 90, " ", "\n- ", "**", "7", ". ", ":"]), max_size=40
    )
)
def test_every_letter_is_read_once_and_no_reading_is_long(words):
    response = "".join(words)
    claims, found = split(response), read(response, "Red.")
    letters = [
        (claims[origin[0]].text[origin[1]], letter)
        for reading in found
        for letter, origin in zip(reading.hypothesis, reading.origins, strict=True)
        if origin and letter.isalnum()
    ]
    expected = [letter for claim in claims for letter in plain(claim.text) if letter.isalnum()]
    assert letters == list(zip(expected, expected, strict=True)), response
    assert all(size_of(reading.hypothesis) < 4000 for reading in found)


def test_a_large_table_is_read_in_parts():
    rows = "".join(f"|Crater number {n}|7|\n" for n in range(400))
    found = read(f"|Name|Depth in metres|\n|-|-|\n{rows}", "Red.")
    assert max(size_of(reading.hypothesis) for reading in found) <= 2800
    assert sum(reading.hypothesis.count("Depth in metres: 7") for reading in found) == 400


def test_japanese_on_either_side_goes_to_the_multilingual_reader():
    english, japanese = (
        "The café in 東京 is open until late on Fridays.",
        "金曜は遅くまで開いています。",
    )
    pairs = [(english, english), (english, japanese), (japanese, english)]
    found = [reader_for(split(response), Passages([passage])) for response, passage in pairs]
    assert found == ["english", "multilingual", "multilingual"]


@pytest.mark.parametrize("name", ["Fjord", "Tind", "Glacier"])
def test_the_row_that_is_quoted_is_the_one_that_was_last_named(name):
    table = "|Model|Warranty|\n|-|-|\n|Fjord|3 years|\n|Tind|1 year|\n|Glacier|5 years|"
    claim = Claim("It has a 2 year warranty.", verdict="contradicted")
    assert name in source_of(claim, Passages([table]), f"The {name} is popular.").text
