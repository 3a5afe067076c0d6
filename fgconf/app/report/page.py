"""report.html: one file that works offline, to read the most doubtful answers and to mark them."""

import base64
import hashlib
import json
import shlex
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mode
from typing import Any

import yaml

from fgconf import prompts
from fgconf.analysis.threshold import stops_for
from fgconf.app.report import plots
from fgconf.app.review import marks
from fgconf.core import display, prose
from fgconf.core.records import Audit
from fgconf.core.status import OK, Note, Status, Wording
from fgconf.runs.results import Results, records, replies

PAGE = 100
_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("answers", "marks", "reviews_csv", "search", "passages", "cards", "report")
# The columns that the cards show, of either table.
_SHOWN = """id key was question answer answer_confidence raw_answer_confidence answer_rivals samples
    decision verify gold gold_evidence answer_correct spurious position subject relation object
    confidence raw_confidence correct gold_objects rivals variants rewordings suggestion sentence
    verdict quote passage source leads""".split()


def summary(results: Results) -> Note:
    """A few sentences on a run, with every reason for a missing score counted."""
    questions, counts = results.questions, results.counts()
    alike = questions["status"].groupby(questions["status"].str.partition(":")[0], sort=False)
    tally = [Note("tally", count=len(s), status=Status.parse(s.iloc[0])) for _, s in alike]
    parts: list[str] = [Note("questions", count=len(questions), tally=tally)]
    if counts["replies"] or results.kind.rates_answer:
        lost = {"unparsed": counts["unparsed"], "cut": counts["cut off"]}
        parts.append(Note("replies", count=counts["replies"], **lost))
    for name, served in results.versions().items():
        if len(served) > 1:
            tally = [Note("version", count=n, version=version) for version, n in served.items()]
            parts.append(Note("versions", model=name, tally=tally))
    if verdicts := Counter(results.triples["verdict"].dropna()):
        tally = [Note(verdict, count=n) for verdict, n in verdicts.most_common()]
        parts.append(Note("verdicts", count=verdicts.total(), tally=tally))
    known = questions["conditions"].dropna()
    witnesses = known.map({text: json.loads(text).get("witness") for text in set(known)}).dropna()
    if len(witnesses):
        asked = results.where(id=questions["id"][witnesses.index]).triples
        said = asked.dropna(subset="confidence")["suggestion"]
        parts.append(Note("witnessed", count=len(said), by=witnesses.iloc[0], others=said.count()))
    if len(graded := questions["answer_correct"].dropna()):
        judged = questions["spurious"].dropna()
        code = "right_and_spurious" if len(judged) else "right"
        parts.append(Note(code, count=len(graded), right=graded.sum(), spurious=judged.sum()))
    if counts["unjudged"]:
        parts.append(Note("unjudged", count=counts["unjudged"]))
    if "decision" in questions:
        parts.append(Note("accepted", count=(questions["decision"] == "accept").sum()))
    return Note("sentences", parts=[*parts, results.promise])


def render(results: Results, folder: Path) -> str:
    """Of results that are `marks.identified`."""
    # As shown, and then raw, since a calibrator's curve may flatten many scores into one.
    cases = sorted(replies(results), key=lambda case: [_lowest(case[0], s) for s in ("", "raw_")])
    queued = len(marks.queue(results))
    language = mode("ja" if _language(row) == "ja" else "en" for row, _ in cases)
    words = yaml.safe_load((_TEMPLATES / f"words.{language}.yaml").read_text("utf-8"))
    worded = Wording(words.pop("notes", {}))
    facts, texts = defaultdict(list), results.samples.groupby("id")["text"].agg(list).to_dict()
    for fact in records(results.triples):
        facts[fact.pop("id")].append(_shown(fact))
    order = {id: place for place, id in enumerate(marks.numbered(results), 1)}
    answers = [
        _shown(row)
        | {"status": worded(Status.parse(row["status"])), "mismatch": worded(row.get("mismatch"))}
        | {"order": order[row["id"]], "facts": facts[row["id"]], "ok": row["status"] == OK}
        | {"passages": len(row.get("context") or ())}
        | ({"html": prose.marked(found, worded)} if isinstance(found, Audit) else {})
        for row, found in cases
    ]
    script = "\n".join((_TEMPLATES / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    dataset, model, method = results.questions.iloc[0][["dataset", "model", "method"]]
    if isinstance(cases[0][1], Audit):  # the default checker is another classifier in Japanese
        model = " + ".join(name.rpartition("/")[2] for name in results.versions()) or model
    return display.template("report.html").render(
        title=f"{dataset} · {model} · {method}",
        language=language,
        words=words,
        summary=worded(summary(results)),
        plots=list(plots.figures(results, worded)),
        first=cases[:PAGE],
        run={"folder": shlex.quote(folder.as_posix()), "queued": queued, "version": marks.VERSION}
        | {
            "target": marks.QUEUE_TARGET,
            "columns": marks.COLUMNS,
            "marks": marks.MARKS,
            "page": PAGE,
        }
        | {"stops": list(stops_for(queued)), "audit": not results.kind.rates_answer},
        answers=answers,
        sources=[[Counter(texts.get(r["id"])).most_common(), r.get("context")] for r, _ in cases],
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _shown(row: dict[str, Any]) -> dict[str, Any]:
    return {name: row[name] for name in _SHOWN if row.get(name) not in (None, [])}


def _language(row: dict[str, Any]) -> str:
    asked_in = json.loads(row["conditions"] or "{}").get("language")
    return asked_in or prompts.language_of(row["question"] or row["answer"] or "")


def _lowest(row: dict[str, Any], stage: str) -> float:
    scores = (row.get(f"{stage}{level}_confidence") for level in ("evidence", "answer"))
    return min((score for score in scores if score is not None), default=2.0)
