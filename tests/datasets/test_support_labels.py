import json
from pathlib import Path

import pytest

from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.datasets import support_labels


@pytest.fixture
def load(folder, monkeypatch):
    monkeypatch.setenv("FGCONF_DATA", str(folder))

    def run(name, *rows, ids=None):
        Path(name).mkdir(exist_ok=True)
        lines = "".join(json.dumps(row, ensure_ascii=False) + "\r\n" for row in rows)
        Path(name, "a.jsonl").write_text(lines, encoding="utf-8-sig")
        return support_labels.load(f"{name}/a.jsonl", ids)

    return run


def refchecker(identifier):
    claims = [{"triplet": ["Mars", "is", "blue"], "human_label": "Contradiction"}]
    texts = {"question": "Q?", "context": ["Red."], "response": "Blue."}
    return {"id": identifier, "claude2_response_kg": claims, **texts}


def test_answers_come_in_the_order_of_the_ids(load):
    found = load("refchecker", *map(refchecker, (1, 2, 3, 1)), ids=["3", "1"])
    assert [each.answer.question.id for each in found] == ["3", "1", "1"]
    assert found[0].answer.claims == (("Mars", "is", "blue"),)
    assert found[0].labels == ("Contradiction",)


def test_ragtruths_passages_are_parted(load):
    source = {"question": "Q?", "passages": "passage 1:Red.\n\npassage 2:Hot.\n\n"}
    given = {"response": "Blue.", "labels": [{"start": 0, "end": 4, "label_type": "Conflict"}]}
    (found,) = load("ragtruth", {"source_id": 7, "source": source, "responses": [given]})
    assert found.answer.question.context == ("Red.", "Hot.")
    assert (found.spans, found.labels) == (((0, 4),), ("Conflict",))


def test_answers_of_ragtruths_test_split_share_their_questions_id(load):
    row = {"context": {"question": "Q?", "passages": "passage 1:Red."}, "output": "Blue."}
    marks = ([], [{"start": 0, "end": 4}])
    fine, faulty = load("ragtruth", *(row | {"hall_info": own} for own in marks))
    assert fine.answer == faulty.answer and (fine.spans, faulty.spans) == ((), ((0, 4),))


def test_a_repeated_japanese_sentence_has_its_own_span(load):
    marks = [{"sentence": "青い。", "hallucination_type": kind} for kind in ("Unverifiable", None)]
    marked = {"aggregated": {"sentence_annotations": marks}}
    given = {"response": "青い。青い。", "annotations": marked}
    (found,) = load("jhars", {"id": 1, "question": "色は", "reference_text": "赤い。", "m": given})
    assert (found.spans, found.labels) == (((0, 3), (3, 6)), ("Unverifiable", "Unlabelled"))


def test_a_missing_file_row_or_field_is_named(load):
    with pytest.raises(DataUnavailableError, match="FGCONF_DATA"):
        support_labels.load("jhars/relaxed.jsonl")
    with pytest.raises(InputError, match="lacks 1 of the study's ids, such as 9"):
        load("refchecker", refchecker(1), ids=["1", "9"])
    with pytest.raises(InputError, match=r"line 2 .*'question'"):
        load("refchecker", refchecker(1), {"id": 2})


def test_the_split_never_moves():
    """The SHA-256 of "1" begins with 6b, and that of "2" with d4."""
    assert list(map(support_labels.is_for_choosing, "12")) == [False, True]
