"""Results as three plain DataFrames: a row a question, a row a triple, a row a sample."""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

import pandas as pd

from fgconf.core.records import Reply, Triple
from fgconf.errors import InputError
from fgconf.grading import Grade, asks_the_same
from fgconf.sampling.cost import Usage
from fgconf.scoring import text_of
from fgconf.steps.answer import FAILED, NO_LOGPROBS, OK, Outcome

RUN = ["model", "dataset", "method"]
# Text columns are `object`, so that a missing answer is None and the answer "NA" is "NA".
COLUMNS: dict[str, dict[str, Any]] = {
    "questions": {
        "id": object, "kind": object, "question": object, "gold": object, "answer": object,
        "answer_confidence": float, "evidence_confidence": float, "mean_confidence": float,
        "answer_correct": "boolean", "evidence_correct": "boolean", "spurious": "boolean",
        "triples": int, "samples": int, "unparsed": int, "cut_off": int, "tokens": int,
        "unjudged": int, "status": object, "false_fact": "boolean", "conditions": object,
        "answer_rivals": object, "gold_evidence": object, "context": object,
        "witness_tokens": int, "input_tokens": float,
    },
    "triples": {
        "id": object, "position": int, "subject": object, "relation": object, "object": object,
        "confidence": float, "correct": "boolean", "rivals": object, "gold_objects": object,
        "fault": object, "suggestion": object, "sentence": object, "verdict": object,
        "quote": object, "span": object, "variants": object, "rewordings": object,
    },
    "samples": {
        "id": object, "sample": int, "text": object, "finish_reason": object, "tokens": int,
        "parsed": bool,
    },
}  # fmt: skip
_FINDINGS = ("suggestion", "sentence", "verdict", "quote")
_SHARES = ("rivals", "variants", "rewordings")
_UNCOUNTED = {"witness_tokens": 0}  # a caller's own rows may lack it
Rows = dict[str, list[dict[str, Any]]]


def rows_of(graded: Iterable[tuple[Outcome, Grade]]) -> Rows:
    """Plain lists and numbers only, so that they can be kept as JSON."""
    return joined(rows_of_one(*pair) for pair in graded)


def rows_of_one(outcome: Outcome, grade: Grade) -> Rows:
    samples = _sample_rows(outcome)
    return {
        "questions": [_question_row(outcome, grade, samples)],
        "triples": list(_triple_rows(outcome, grade)),
        "samples": samples,
    }


def joined(parts: Iterable[Rows]) -> Rows:
    """One run's rows. Any that lack the log-probabilities which others have lose their scores."""
    parts = list(parts)
    had_tokens = [
        json.loads(p["questions"][0]["conditions"] or "{}").get("logprobs") for p in parts
    ]
    for part, had in zip(parts, had_tokens, strict=True) if any(had_tokens) else ():
        if had is False:
            (row,) = part["questions"]
            row |= confidences_of(Reply())
            row["status"] = NO_LOGPROBS if row["status"] == OK else row["status"]
            for triple in part["triples"]:
                triple["confidence"] = None
    return {table: [row for part in parts for row in part[table]] for table in COLUMNS}


def confidences_of(reply: Reply) -> dict[str, Any]:
    known = [triple.confidence for triple in reply.triples if triple.confidence is not None]
    return {
        "answer_confidence": reply.confidence,
        "evidence_confidence": reply.evidence_confidence,
        "mean_confidence": round(fmean(known), 12) if known else None,
    }


def _question_row(outcome: Outcome, grade: Grade, samples: list[dict[str, Any]]) -> dict[str, Any]:
    question, reply = outcome.question, outcome.reply
    probed = sum(probe.completion_tokens or 0 for probe in outcome.probes)
    return {
        "id": question.id,
        "kind": question.kind,
        "question": question.question,
        "gold": question.answer,
        "answer": reply.answer,
        **confidences_of(reply),
        "answer_correct": grade.answer,
        "evidence_correct": grade.evidence,
        "spurious": grade.spurious,
        "triples": len(reply.triples),
        "samples": len(samples),
        "unparsed": sum(not sample["parsed"] for sample in samples),
        "cut_off": sum(sample["finish_reason"] == "length" for sample in samples),
        "tokens": sum(sample["tokens"] for sample in samples) + probed,
        "witness_tokens": probed,
        "input_tokens": _input_tokens(outcome),
        "unjudged": (question.answer is not None and grade.answer is None and not outcome.failed)
        + (grade.triples.count(None) if question.evidence else 0),
        "status": outcome.status,
        "false_fact": grade.false_fact,
        "conditions": json.dumps(outcome.conditions) if outcome.conditions else None,
        "answer_rivals": list(map(list, reply.rivals)),
        "gold_evidence": list(map(list, question.evidence)),
        "context": list(question.context),
    }


def _input_tokens(outcome: Outcome) -> int | None:
    """Unknown where a server gave no count, or booked a shared prompt to another run's reply."""
    parts = [replies for replies in (outcome.completions, outcome.probes) if replies]
    counts = [sum(reply.prompt_tokens or 0 for reply in replies) for replies in parts]
    return sum(counts) if all(counts) else None


def _triple_rows(outcome: Outcome, grade: Grade) -> Iterator[dict[str, Any]]:
    question = outcome.question
    for position, (triple, correct) in enumerate(
        zip(outcome.reply.triples, grade.triples, strict=True), 1
    ):
        yield {
            "id": question.id,
            "position": position,
            "subject": triple.subject,
            "relation": triple.relation,
            "object": triple.object,
            "confidence": triple.confidence,
            "correct": correct,
            "fault": grade.faults[position - 1] if grade.faults else None,
            **{name: getattr(triple, name) for name in _FINDINGS},
            "span": list(triple.span) if triple.sentence and triple.span else None,
            **{name: list(map(list, getattr(triple, name))) for name in _SHARES},
            "gold_objects": [
                f.object for f in question.evidence if asks_the_same(triple, f, question)
            ],
        }


def _sample_rows(outcome: Outcome) -> list[dict[str, Any]]:
    pairs = zip(outcome.completions, outcome.readable, strict=True)
    return [
        {
            "id": outcome.question.id,
            "sample": number,
            "text": text_of(completion.choice),
            "finish_reason": completion.choice.get("finish_reason"),
            "tokens": completion.completion_tokens or 0,
            "parsed": readable,
        }
        for number, (completion, readable) in enumerate(pairs)
    ]


@dataclass(frozen=True, repr=False)
class Results:
    """Each table starts with `model`, `dataset` and `method`, and may hold any number of each."""

    questions: pd.DataFrame
    triples: pd.DataFrame
    samples: pd.DataFrame
    usage: Usage | None = None  # what `check` sent to get them
    promise: str = ""  # what a calibrator's decisions are worth here

    @classmethod
    def of(cls, runs: Iterable[tuple[tuple[str, str, str], Rows]]) -> "Results":
        runs = list(runs)
        frames = {}
        for table, columns in COLUMNS.items():
            each = ((run, _UNCOUNTED | row) for run, rows in runs for row in rows[table])
            cells = [[*run, *map(row.get, columns)] for run, row in each]
            frames[table] = pd.DataFrame(cells, columns=[*RUN, *columns], dtype=object).astype(
                columns
            )
        return cls(frames["questions"], frames["triples"], frames["samples"])

    def where(self, **wanted: Any) -> "Results":
        """where(method="verb_1s"), where(id=[...]): by model, dataset, method or id."""

        def keep(frame: pd.DataFrame) -> pd.DataFrame:
            for column, value in wanted.items():
                frame = frame[frame[column].isin([value] if isinstance(value, str) else value)]
            return frame

        return Results(keep(self.questions), keep(self.triples), keep(self.samples))

    def by(self, *columns: str) -> Iterator[tuple[dict[str, str], "Results"]]:
        """Each combination of these columns (by default each run), in the study's order."""
        for key in self.questions[list(columns or RUN)].drop_duplicates().to_dict("records"):
            names = {str(column): value for column, value in key.items()}
            yield names, self.where(**names)

    def having(self, *methods: str) -> Iterator[tuple[dict[str, str], list["Results"]]]:
        """Each model and dataset that has all these methods, on the questions that they share."""
        for names, pair in self.by("model", "dataset"):
            parts = [pair.where(method=method) for method in methods]
            if shared := set.intersection(*(set(part.questions["id"]) for part in parts)):
                yield names, [part.where(id=shared) for part in parts]

    def reply(self, question_id: str) -> Reply:
        """One question's scored reply, from results that hold one run."""
        found = self.where(id=question_id)
        if len(found.questions) != 1:
            raise InputError(f"{len(found.questions)} rows have id {question_id!r}; use where().")
        (row,) = records(found.questions)
        return reply_of(row, records(found.triples))

    def question(self, question_id: str) -> str:
        return str(self.questions["question"][self.questions["id"] == question_id].iloc[0])

    def raw(self, question_id: str) -> list[str]:
        """What the model wrote for one question, sample by sample."""
        return list(self.samples["text"][self.samples["id"] == question_id])

    def counts(self) -> dict[str, int]:
        """What stands beside every result, so that nothing is dropped silently."""
        status = self.questions["status"]
        failed = status.str.startswith(FAILED)
        return {
            "questions": len(status),
            "failed": int(failed.sum()),
            "incomplete": int((~failed & (status != OK)).sum()),
            "replies": int(self.questions["samples"].sum()),
            "unparsed": int(self.questions["unparsed"].sum()),
            "cut off": int(self.questions["cut_off"].sum()),
            "unjudged": int(self.questions["unjudged"].sum()),
        }

    def __repr__(self) -> str:
        runs = len(self.questions[RUN].drop_duplicates())
        counts = ", ".join(f"{n:,} {name}" for name, n in self.counts().items())
        return counts if runs == 1 else f"Over {runs} runs: {counts}"


def records(frame: pd.DataFrame) -> list[dict[Any, Any]]:
    """The rows as dicts, with None for whatever is missing."""
    return frame.astype(object).where(frame.notna(), None).to_dict("records")


def replies(run: Results) -> Iterator[tuple[dict[str, Any], Reply]]:
    """Each question's row of one run, with its scored reply."""
    triples = defaultdict(list)
    for triple in records(run.triples):
        triples[triple["id"]].append(triple)
    return ((row, reply_of(row, triples[row["id"]])) for row in records(run.questions))


def reply_of(question: dict[str, Any], triples: Iterable[dict[str, Any]]) -> Reply:
    stated = tuple(
        Triple(
            t["subject"],
            t["relation"],
            t["object"],
            t["confidence"],
            span=tuple(t["span"]) if t.get("span") else None,
            **{name: _shares(t.get(name)) for name in _SHARES},
            **{name: t[name] for name in _FINDINGS if name in t},
        )
        for t in triples
    )
    reply = Reply(stated, question["answer"], question["answer_confidence"])
    rivals = _shares(question.get("answer_rivals"))
    return replace(reply, decision=question.get("decision"), rivals=rivals)


def _shares(pairs: Any) -> Any:
    return tuple(map(tuple, pairs or ()))
