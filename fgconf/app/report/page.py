"""report.html: one file that works offline, to read the most doubtful answers and to mark them."""

import base64
import hashlib
import json
import re
from collections import Counter, defaultdict
from functools import partial
from pathlib import Path
from typing import Any

import yaml

from fgconf import prompts
from fgconf.app.report import plots
from fgconf.app.review import marks
from fgconf.core import display
from fgconf.runs.results import Results, records, replies

PAGE = 100
_TEMPLATES = Path(__file__).with_name("templates")
_SCRIPTS = ("answers", "marks", "reviews_csv", "cards", "report")
# The columns that the cards show, of either table.
_SHOWN = """id question answer answer_confidence raw_answer_confidence answer_rivals samples
    decision verify gold gold_evidence answer_correct spurious position subject relation object
    confidence raw_confidence correct gold_objects rivals variants rewordings suggestion sentence
    span verdict quote""".split()


def summary(results: Results) -> str:
    """A few sentences on a run, with every reason for a missing score counted."""
    questions, counts = results.questions, results.counts()
    statuses = Counter(
        status.partition(":")[0].partition(" (")[0] for status in questions["status"]
    )
    tally = ", ".join(f"{n:,} {status}" for status, n in statuses.items())
    lost = "{unparsed:,} unparsed, {cut off:,} cut off".format_map(counts)
    parts = [f"{display.counted(len(questions), 'question')}: {tally}"]
    if counts["replies"] or results.kind.rates_answer:
        parts.append(f"{display.counted(counts['replies'], 'reply')}: {lost}")
    if verdicts := Counter(results.triples["verdict"].dropna()):
        found = ", ".join(f"{n:,} {verdict}" for verdict, n in verdicts.most_common())
        parts.append(f"{display.counted(verdicts.total(), 'fact')} checked: {found}")
    parts += _witnessed(results)
    if len(graded := questions["answer_correct"].dropna()):
        parts.append(f"{graded.sum():,} of {display.counted(len(graded), 'answer')} right")
        if len(judged := questions["spurious"].dropna()):
            parts[-1] += f", {judged.sum():,} of them spurious"
    if counts["unjudged"]:
        parts.append(f"{counts['unjudged']:,} unjudged")
    if "decision" in questions:
        parts.append(f"{(questions['decision'] == 'accept').sum():,} accepted, the rest to review")
    return f"{'. '.join(parts)}. {results.promise}".strip()


def _witnessed(results: Results) -> list[str]:
    questions, triples = results.questions, results.triples
    known = questions["conditions"].dropna()
    names = known.map({text: json.loads(text).get("witness") for text in set(known)}).dropna()
    if names.empty:
        return []
    asked = triples[triples["id"].isin(questions["id"][names.index])].dropna(subset="confidence")
    count = display.counted(len(asked), "fact")
    others = asked["suggestion"].notna().sum()
    return [f"{count} asked again of {names.iloc[0]}: {others:,} with another object suggested"]


def render(results: Results, title: str) -> str:
    cases = sorted(replies(results), key=lambda case: _lowest(case[0]))
    queued = len(marks.queue(results))
    language = Counter(_language(row) for row, _ in cases).most_common(1)[0][0]
    words = yaml.safe_load((_TEMPLATES / f"words.{language}.yaml").read_text("utf-8"))
    translated = partial(_translated, words.pop("phrases"))
    facts, texts = defaultdict(list), defaultdict[str, Counter[str]](Counter)
    for fact in records(results.triples):
        facts[fact.pop("id")].append(_shown(fact))
    for id, text in zip(results.samples["id"], results.samples["text"], strict=True):
        texts[id][text] += 1
    order = {id: place for place, id in enumerate(marks.numbered(results), 1)}
    answers = [
        _shown(row)
        | {name: translated(row.get(name) or "") for name in ("status", "mismatch")}
        | {"order": order[row["id"]], "facts": facts[row["id"]], "ok": row["status"] == "ok"}
        | {"passages": len(row.get("context") or ())}
        for row, _ in cases
    ]
    script = "\n".join((_TEMPLATES / f"{name}.js").read_text("utf-8") for name in _SCRIPTS)
    return display.template("report.html").render(
        title=title,
        language=language,
        words=words,
        summary=translated(summary(results)),
        plots=list(plots.figures(results, translated)),
        first=cases[:PAGE],
        run={"id": marks.run_id(results), "queued": queued, "page": PAGE}
        | {"target": marks.QUEUE_TARGET, "columns": marks.COLUMNS, "marks": marks.MARKS}
        | {"stops": list(marks.stops(queued)), "audit": not results.kind.rates_answer},
        answers=answers,
        sources=[[texts[row["id"]].most_common(), row.get("context")] for row, _ in cases],
        script=script,
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def _shown(row: dict[str, Any]) -> dict[str, Any]:
    return {name: row[name] for name in _SHOWN if row.get(name) not in (None, [])}


def _language(row: dict[str, Any]) -> str:
    asked_in = json.loads(row["conditions"] or "{}").get("language")
    language = asked_in or prompts.language_of(row["question"] or row["answer"] or "")
    return "ja" if language == "ja" else "en"


def _translated(phrases: dict[str, str], text: str) -> str:
    for pattern, replacement in phrases.items():
        text = re.sub(pattern, replacement, text)
    return text


def _lowest(row: dict[str, Any]) -> list[float]:
    """As shown, and then raw, since a calibrator's curve may flatten many scores into one."""
    scores = (
        [row.get(f"{stage}{level}_confidence") for level in ("evidence", "answer")]
        for stage in ("", "raw_")
    )
    return [min((score for score in pair if score is not None), default=2.0) for pair in scores]
