import json

import numpy as np
import pandas as pd
import pytest

from fgconf.core.errors import InputError
from fgconf.datasets.user_files import answers as load

CLAIMS = [["Lee, Jr.", "wrote", "[1, 2]"], ["Jaws", "year", "1975"]]
SHAPES = {
    "ours": {"question": "Q?", "response": "R.", "answer": "gold", "context": ["a", "b"]},
    "old ragas": {"question": "Q?", "answer": "R.", "contexts": ["a", "b"], "ground_truth": "g"},
    "ragas": {
        "user_input": "Q?",
        "response": "R.",
        "retrieved_contexts": ["a", "b"],
        "reference_contexts": ["ideal"],
        "reference": "gold",
    },
    "deepeval": {
        "input": "Q?",
        "actual_output": "R.",
        "expected_output": "gold",
        "context": ["ideal"],
        "retrieval_context": ["a", "b"],
    },
    "deepeval, no retrieval": {
        "input": "Q?",
        "actual_output": "R.",
        "context": ["a", "b"],
        "retrieval_context": None,
    },
}
WRITERS = {
    "csv": lambda frame, path: frame.to_csv(path, index=False),
    "xlsx": lambda frame, path: frame.to_excel(path, index=False),
    "json": lambda frame, path: frame.to_json(path, orient="records"),
    "jsonl": lambda frame, path: frame.to_json(path, orient="records", lines=True),
    "parquet": lambda frame, path: frame.to_parquet(path),
}


@pytest.mark.parametrize("suffix", WRITERS)
@pytest.mark.parametrize("shape", SHAPES)
def test_each_tools_file_is_read_as_it_is(tmp_path, shape, suffix):
    path = tmp_path / f"answers.{suffix}"
    WRITERS[suffix](pd.DataFrame([SHAPES[shape] | {"claims": CLAIMS}]), path)
    ((question, response, claims),) = load(path)
    assert (question.id, question.question, question.context) == ("1", "Q?", ("a", "b"))
    assert (response, question.answer, list(map(list, claims))) == ("R.", None, CLAIMS)


@pytest.mark.parametrize(
    "cell",
    [
        json.dumps(CLAIMS),
        np.array(CLAIMS),
        tuple(map(tuple, CLAIMS)),
        [dict(zip(("subject", "relation", "object"), claim, strict=True)) for claim in CLAIMS],
    ],
)
def test_claims_in_a_data_frame(cell):
    first, second = load(pd.DataFrame([{"response": "R.", "claims": cell}, {"response": "S."}]))
    assert (list(map(list, first.claims)), second.claims) == (CLAIMS, ())


def test_an_empty_response_keeps_its_row_and_never_takes_the_gold():
    (row,) = load(pd.DataFrame([{"response": None, "answer": "gold", "context": "a"}]))
    assert row.response == ""


def test_named_columns_win_and_the_reading_is_said(capsys):
    frame = pd.DataFrame([{"response": "no", "Reply B": "R.", "reference": "a"}, {"Reply B": "S."}])
    rows = load(frame, columns={"response": "Reply B", "context": "reference"})
    assert [(row.response, row.question.context) for row in rows] == [("R.", ("a",)), ("S.", ())]
    said = capsys.readouterr()
    assert "`Reply B` as the response" in said.out and "Not used: `response`" in said.out
    assert "without passages: 1 of 2" in said.err


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ([{"question": "Q?"}], "no `response` column"),
        ([{"response": ["a", "b"]}], "row 1: `response` is not text"),
        ([{"response": "a" * 100_001}], "over the limit"),
        ([{"response": "R.", "id": 1}] * 2, "duplicate id"),
        ([{"response": "R.", "claims": ["a", "b", "c"]}], "cannot read the claim 'a'"),
        ([{"response": "R.", "claims": [["a", "b"]]}], "cannot read the claim"),
        ([{"response": "R.", "claims": [["a", "b", None]]}], "cannot read the claim"),
        ([{"response": "R.", "claims": [["", "", ""]]}], "cannot read the claim"),
        ([{"response": "R.", "contexts": "a", "passages": "b"}], "two columns"),
    ],
)
def test_bad_input_is_named(rows, message):
    with pytest.raises(InputError, match=message):
        load(pd.DataFrame(rows))
