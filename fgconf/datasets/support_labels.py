"""Answers whose unsupported parts people have marked: RefChecker, RAGTruth, JHARS, JaFaithSum.

They are read from the user's copy. docs/checker.md says where each comes from.
"""

import hashlib
import os
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from fgconf.core.errors import DataUnavailableError, InputError
from fgconf.core.files import parse_json, read_text
from fgconf.core.records import Fact, Question, Span
from fgconf.datasets.downloads import DATA_FOLDER
from fgconf.datasets.user_files import Answer

FILES: tuple[str, ...] = (
    "refchecker/msmarco.jsonl",
    "ragtruth/QA-test.jsonl",
    "ragtruth/ragtruth_qa.jsonl",
)
FILES += ("jhars/relaxed.jsonl", "jafaithsum/half.jsonl")


class Labelled(NamedTuple):
    answer: Answer  # several answers share a question, and its id
    labels: tuple[str, ...]  # the benchmark's own words: one for each claim, or else for each span
    spans: tuple[Span, ...] = ()  # in the response


def locate(source: str) -> Path:
    if not (path := Path(os.environ.get(DATA_FOLDER, "")) / source).is_file():
        raise DataUnavailableError(
            f"There is no copy of {source}. docs/checker.md says where to get it. Put it at that "
            f"path in a folder of your choice, and set {DATA_FOLDER} to that folder."
        )
    return path


def load(source: str, ids: Sequence[str] | None = None) -> list[Labelled]:
    """The answers to those questions, in their order. `source` is a path in the data folder."""
    read = _READERS.get(Path(source).parent.name)
    if read is None:
        raise InputError(f"{source} must lie in a folder named {' or '.join(_READERS)}.")
    path = locate(source)
    by_id: dict[str, list[Labelled]] = {}
    for number, line in enumerate(read_text(path).split("\n"), 1):
        place = f"{path}, line {number}"
        try:
            for labelled in read(parse_json(line, place)) if line.strip() else ():
                by_id.setdefault(labelled.answer.question.id, []).append(labelled)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            raise InputError(f"{place} is not in the benchmark's format: {error!r}.") from error
    if absent := [identifier for identifier in ids or () if identifier not in by_id]:
        raise InputError(f"{path} lacks {len(absent)} of the study's ids, such as {absent[0]}.")
    return [labelled for identifier in ids or by_id for labelled in by_id[identifier]]


def is_for_choosing(identifier: str) -> bool:
    """Half of the questions. The checker was chosen on these, and is reported on the others."""
    return hashlib.sha256(identifier.encode()).digest()[0] % 2 == 0


def _refchecker(row: Mapping[str, Any]) -> Iterator[Labelled]:
    question = Question(str(row["id"]), row["question"], context=tuple(row["context"]))
    claims = tuple(Fact(*claim["triplet"]) for claim in row["claude2_response_kg"])
    labels = tuple(claim["human_label"] for claim in row["claude2_response_kg"])
    yield Labelled(Answer(question, row["response"], claims), labels)


def _ragtruth(row: Mapping[str, Any]) -> Iterator[Labelled]:
    if "hall_info" in row:  # the test split: an answer to a line, and no ids or kinds of fault
        identifier = hashlib.sha256(row["context"]["question"].encode()).hexdigest()[:8]
        responses = [{"response": row["output"], "labels": row["hall_info"]}]
        row = {"source_id": identifier, "source": row["context"], "responses": responses}
    parts = map(str.strip, re.split(r"(?m)^passage \d+:", row["source"]["passages"]))
    passages = tuple(filter(None, parts))
    question = Question(str(row["source_id"]), row["source"]["question"], context=passages)
    for given in row["responses"]:
        labels = tuple(mark.get("label_type", "Unsupported") for mark in given["labels"])
        spans = tuple((mark["start"], mark["end"]) for mark in given["labels"])
        yield Labelled(Answer(question, given["response"]), labels, spans)


def _jafaithsum(row: Mapping[str, Any]) -> Iterator[Labelled]:
    question = Question(str(row["input_id"]), "", context=(row["source_text"],))
    labels = tuple(mark["hallucination_type"] for mark in row["sentences"])
    spans = tuple((mark["start_char"], mark["end_char"]) for mark in row["sentences"])
    yield Labelled(Answer(question, row["summary_text"]), labels, spans)


def _jhars(row: Mapping[str, Any]) -> Iterator[Labelled]:
    question = Question(str(row["id"]), row["question"], context=(row["reference_text"],))
    for given in (value for value in row.values() if isinstance(value, Mapping)):
        labels, spans, end = [], [], 0
        for mark in given["annotations"]["aggregated"]["sentence_annotations"]:
            start = given["response"].index(mark["sentence"], end)
            spans.append((start, end := start + len(mark["sentence"])))
            labels.append(mark["hallucination_type"] or "Unlabelled")
        yield Labelled(Answer(question, given["response"]), tuple(labels), tuple(spans))


_READERS: dict[str, Callable[[Mapping[str, Any]], Iterator[Labelled]]] = {
    "refchecker": _refchecker,
    "ragtruth": _ragtruth,
    "jhars": _jhars,
    "jafaithsum": _jafaithsum,
}
