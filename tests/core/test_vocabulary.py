"""The lists of words that stand beside the code."""

import pytest

from fgconf.core import resources
from fgconf.core.vocabulary import Vocabulary
from fgconf.runs import loading

TABLES = {
    "normalization/names.yaml": ("numbers", "units", "verdicts"),
    "normalization/relations.yaml": ("concepts",),
    "datasets/words.yaml": ("speakers", "verdicts", "faults"),
}


@pytest.mark.parametrize(("path", "name"), [(p, name) for p in TABLES for name in TABLES[p]])
def test_no_word_is_listed_under_two_meanings(path, name):
    vocabulary = Vocabulary(path)
    listed = " ".join(vocabulary[name].values()).split()
    assert sorted(listed) == sorted(vocabulary.meanings(name))


def test_words_that_yaml_would_convert_stay_text(tmp_path):
    (path := tmp_path / "words.yaml").write_text("said: {no: off, 1: 007 null}")
    assert Vocabulary(str(path)).meanings("said") == {"off": "no", "007": "1", "null": "1"}


@pytest.mark.parametrize("name", ["names.py", "places.txt", "relations.yaml"])
def test_an_edit_to_the_words_makes_cached_tables_stale(tmp_path, monkeypatch, name):
    monkeypatch.setattr(resources, "PACKAGE", tmp_path)
    before = loading._code.__wrapped__()
    (tmp_path / name).write_text("birth: born")
    assert loading._code.__wrapped__() != before
