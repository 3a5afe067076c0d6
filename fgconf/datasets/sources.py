"""Questions by name or path: the starter set, the public benchmarks, or a user's file."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fgconf.core import resources
from fgconf.core.files import read_text
from fgconf.core.records import Fact, Question
from fgconf.datasets import downloads, question_files
from fgconf.errors import InputError

STARTER = {
    f"starter{split}{suffix}": (language, split.lstrip("-"))
    for suffix, language in (("", "en"), ("-ja", "ja"))
    for split in ("", "-dev", "-test")
}
BENCHMARKS = ("jemhopqa", "jemhopqa-dev", "2wiki", "2wiki-train", "mquake")


def load(name_or_path: Any, encoding: str | None = None) -> list[Question]:
    """One of STARTER or BENCHMARKS, a benchmark's official file, a table file, or a DataFrame."""
    return [entry.question for entry in load_entries(name_or_path, encoding)]


def load_entries(source: Any, encoding: str | None = None) -> list[question_files.Entry]:
    if not isinstance(source, str | Path):
        return question_files.read(source)
    if source in STARTER:
        language, split = STARTER[str(source)]
        entries = question_files.read(resources.find("data", "starter", f"{language}.jsonl"))
        return [entry for entry in entries if entry.question.id.startswith(split)]
    if source in BENCHMARKS:
        path = downloads.locate(str(source))
    elif not (path := Path(source).expanduser()).exists():
        known = ", ".join([*STARTER, *BENCHMARKS])
        raise InputError(f"{source} is no file, and none of the known datasets ({known}).")
    if path.suffix.lower() == ".json" and (questions := _benchmark(path, encoding, source)):
        return [question_files.Entry(question, []) for question in questions]
    return question_files.read(path, encoding)


def _benchmark(path: Path, encoding: str | None, source: str | Path) -> list[Question]:
    """The questions of a file in a benchmark's own format; none if it is in another."""
    # 2Wiki's official training file is past the size limit for users' files.
    text = path.read_text(encoding="utf-8") if source in BENCHMARKS else read_text(path, encoding)
    try:
        rows = json.loads(text)
        read = next(reader for marks, reader in _READERS if marks <= rows[0].keys())
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError):
        return []
    try:
        return [read(row) for row in rows]
    except (ValueError, LookupError, TypeError, AttributeError) as error:
        raise InputError(
            f"{path} starts as a benchmark file, but a row differs: {error!r}."
        ) from error


def _fact(*fields: str) -> Fact:
    return Fact(*(field.strip() for field in fields))


def _jemhopqa(row: Mapping[str, Any]) -> Question:
    """A step with several objects is one triple for each."""
    facts = [_fact(s, r, value) for s, r, values in row["derivations"] for value in values]
    return Question(row["qid"], row["question"], row["answer"], tuple(facts), kind=row.get("type"))


def _two_wiki(row: Mapping[str, Any]) -> Question:
    facts = tuple(_fact(*triple) for triple in row["evidences"])
    # Names vary between hops; where two share a Wikidata id, each is an alias of the other.
    spellings: dict[str, dict[str, None]] = {}
    for fact, ids in zip(facts, row.get("evidences_id") or (), strict=False):
        for name, entity in ((fact.subject, ids[0]), (fact.object, ids[2])):
            spellings.setdefault(entity, {})[name] = None
    aliases = {
        name: tuple(group) for group in spellings.values() if len(group) > 1 for name in group
    }
    return replace(_hotpot(row), evidence=facts, aliases=aliases)


def _hotpot(row: Mapping[str, Any]) -> Question:
    """2Wiki keeps its passages as HotpotQA does: each a title and its sentences."""
    pages, needed = row.get("context", ()), {title for title, _ in row.get("supporting_facts", ())}
    return Question(
        row["_id"],
        row["question"],
        row.get("answer"),
        kind=row.get("type"),
        context=tuple(
            f"{title}: {' '.join(map(str.strip, text))}".strip() for title, text in pages
        ),
        supporting=tuple(place for place, (title, _) in enumerate(pages) if title in needed),
    )


def _mquake(row: Mapping[str, Any]) -> Question:
    """The first wording, with the facts as they are before the benchmark edits them."""
    facts = tuple(_fact(*triple) for triple in row["orig"]["triples_labeled"])
    aliases = {hop["answer"]: tuple(hop["answer_alias"]) for hop in [*row["single_hops"], row]}
    return Question(
        str(row["case_id"]),
        row["questions"][0],
        row["answer"],
        facts,
        aliases,
        kind="compositional",
    )


_READERS: list[tuple[set[str], Callable[[Mapping[str, Any]], Question]]] = [
    ({"qid", "derivations"}, _jemhopqa),
    ({"_id", "evidences"}, _two_wiki),
    ({"_id", "context"}, _hotpot),
    ({"case_id", "orig"}, _mquake),
]
