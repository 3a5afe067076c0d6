"""Questions by name or path: the starter set, the public benchmarks, or a user's file."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from fgconf.core import resources
from fgconf.core.errors import InputError
from fgconf.core.files import read_text
from fgconf.core.records import Fact, Question
from fgconf.datasets import downloads, user_files
from fgconf.datasets.cells import titled
from fgconf.datasets.roles import ADVICE
from fgconf.datasets.tables import say
from fgconf.datasets.user_files import Entry, Reading

STARTER = {
    f"starter{split}{suffix}": (language, split.lstrip("-"))
    for suffix, language in (("", "en"), ("-ja", "ja"))
    for split in ("", "-dev", "-test")
}
BENCHMARKS = ("jemhopqa", "jemhopqa-dev", "2wiki", "2wiki-train", "mquake")
_SAID = {"answer": "gold answer", "evidence": "gold evidence", "context": "passages"}


def load(
    name_or_path: Any,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    with_context: bool = False,
) -> list[Question]:
    """One of STARTER or BENCHMARKS, a benchmark's official file, a table file, DataFrame or list.

    `columns` gives a role its heading. `with_context` makes unreadable passages an error.
    """
    found = read(name_or_path, encoding, columns, with_context)
    say(found.cautions)
    return [entry.question for entry in found.entries]


def load_and_explain(
    source: Any,
    encoding: str | None,
    columns: Mapping[str, str] | None,
    with_context: bool,
    has_model: bool,
) -> list[Entry]:
    """Load the entries of a run, and say what each column will be used for."""
    if with_context and not has_model:
        raise InputError("--with-context needs a --model to show the passages to.")
    entries, roles, cautions = read(source, encoding, columns, with_context)
    bare = sum(not entry.question.context for entry in entries)
    if with_context and bare == len(entries):
        raise InputError(
            f"--with-context needs passages, and no row has any. {ADVICE.format('context')}"
        )
    if with_context and bare:
        cautions.append(f"Rows asked without passages, having none: {bare:,} of {len(entries):,}.")
    ungraded = sum(entry.question.answer is None for entry in entries)
    if ungraded and any(role == "answer" for _, role in roles):
        cautions.append(f"Rows with no gold answer: {ungraded:,} of {len(entries):,}.")
    idle = {} if with_context else {"context": "To show the passages, add --with-context."}
    idle |= {"reply": "To score the given replies, leave out --model."} if has_model else {}
    uses = [(h, _SAID.get(role, role) if role and role not in idle else None) for h, role in roles]
    hints = [hint for role, hint in idle.items() if role in (held for _, held in roles)]
    user_files.explain(uses, cautions, *hints)
    return entries


def read(
    source: Any,
    encoding: str | None = None,
    columns: Mapping[str, str] | None = None,
    with_context: bool = False,
) -> Reading:
    """The entries and how they were read. Nothing is printed."""
    if not isinstance(source, str | Path):
        return user_files.questions(source, None, columns, with_context)
    if source in STARTER:
        language, split = STARTER[str(source)]
        path = resources.find("data", "starter", f"{language}.jsonl")
        found = user_files.questions(path, None, columns, with_context=False)
        return found._replace(entries=[e for e in found.entries if e.question.id.startswith(split)])
    if source in BENCHMARKS:
        path, encoding = downloads.locate(str(source)), None
    elif not (path := Path(source).expanduser()).exists():
        known = ", ".join([*STARTER, *BENCHMARKS])
        raise InputError(f"{source} is no file, and none of the known datasets ({known}).")
    may_be_official = path.suffix.lower() == ".json" and not columns
    official = _benchmark(path, encoding, source) if may_be_official else None
    return official or user_files.questions(path, encoding, columns, with_context)


def _benchmark(path: Path, encoding: str | None, source: str | Path) -> Reading | None:
    """A file in a benchmark's own format; None if it is in another."""
    # 2Wiki's official training file is past the size limit for users' files.
    text = read_text(path, encoding, limited=source not in BENCHMARKS)
    try:
        records = json.loads(text)
        _, reader, roles = next(known for known in _READERS if known[0] <= records[0].keys())
    except (ValueError, LookupError, TypeError, AttributeError, StopIteration, RecursionError):
        return None
    try:
        questions = [reader(record) for record in records]
        if not all(isinstance(t, str) for q in questions for t in (q.question, q.answer or "")):
            raise TypeError("the question or answer is not text")
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError) as error:
        raise InputError(
            f"{path} starts as a benchmark file, but a row differs: {error!r}."
        ) from error
    roles = {"question": "question", "answer": "answer", **roles}
    return Reading([Entry(q, []) for q in questions], [(k, roles.get(k)) for k in records[0]], [])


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
        context=tuple(titled(title, sentences) for title, sentences in pages),
        supporting=tuple(place for place, (title, _) in enumerate(pages) if title in needed),
    )


def _mquake(row: Mapping[str, Any]) -> Question:
    """The first wording, with the facts as they are before the benchmark edits them."""
    facts = tuple(_fact(*triple) for triple in row["orig"]["triples_labeled"])
    aliases = {hop["answer"]: tuple(hop["answer_alias"]) for hop in [*row["single_hops"], row]}
    text, answer = row["questions"][0], row["answer"]
    return Question(str(row["case_id"]), text, answer, facts, aliases, kind="compositional")


# The roles of each format's keys, besides the question and the answer.
_JEMHOPQA = {"qid": "id", "type": "kind", "derivations": "evidence"}
_HOTPOT = {"_id": "id", "type": "kind", "context": "context"}
_2WIKI = _HOTPOT | {"evidences": "evidence", "evidences_id": "aliases"}
_MQUAKE = {"case_id": "id", "questions": "question", "orig": "evidence"}
_MQUAKE |= {"answer_alias": "aliases", "single_hops": "aliases"}
# The keys that mark a format, its reader, and its roles.
_READERS: list[tuple[set[str], Callable[[Mapping[str, Any]], Question], dict[str, str]]] = [
    ({"qid", "derivations"}, _jemhopqa, _JEMHOPQA),
    ({"_id", "evidences"}, _two_wiki, _2WIKI),
    ({"_id", "context", "supporting_facts"}, _hotpot, _HOTPOT),
    ({"case_id", "orig"}, _mquake, _MQUAKE),
]
