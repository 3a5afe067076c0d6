import json
from pathlib import Path

import pytest

from fgconf.normalization import normalize

CASES = Path(__file__).parent / "cases" / "normalization.jsonl"
PAIRS = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["id"])
def test_model_labelled_pairs(pair):
    assert (normalize(pair["a"]) == normalize(pair["b"])) == pair["same"]
