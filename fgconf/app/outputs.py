"""The files that `check` writes: questions.csv, triples.csv and report.html."""

import hashlib
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from fgconf.analysis.calibrator import ADVICE
from fgconf.app import report
from fgconf.core import files
from fgconf.errors import InputError
from fgconf.runs.results import Results

QUESTION_COLUMNS = "id question answer answer_confidence evidence_confidence status".split()
TRIPLE_COLUMNS = "id subject relation object confidence".split()
OUTPUTS = ("questions.csv", "triples.csv", "report.html")
_MARK = "<!-- written with: "
_HEADINGS = {
    OUTPUTS[0]: ",".join(QUESTION_COLUMNS)
    + "(,decision,verify,rivals(,mismatch)?)?(,gold,answer_correct)?(,evidence_correct,spurious)?",
    OUTPUTS[1]: ",".join(TRIPLE_COLUMNS) + "(,correct)?",
}


def write(results: Results, folder: str | Path) -> None:
    """All three files are complete before any takes the place of an earlier one."""
    questions, triples = results.questions, results.triples
    extras = [name for name in ADVICE if name in questions]
    if questions["gold"].notna().any():
        extras += ["gold", "answer_correct"]
    has_gold_triples = triples["correct"].notna().any()
    extras += ["evidence_correct", "spurious"] if has_gold_triples else []
    title = " · ".join(questions.iloc[0][["dataset", "model", "method"]])
    csvs = [
        files.spreadsheet_csv(frame).encode("utf-8", "replace")
        for frame in (
            questions[QUESTION_COLUMNS + extras],
            triples[TRIPLE_COLUMNS + (["correct"] if has_gold_triples else [])],
        )
    ]
    page = f"{report.render(results, title)}\n{_MARK}{' '.join(map(_digest, csvs))} -->\n"
    with ExitStack() as drafts:
        for name, content in zip(OUTPUTS, [*csvs, page.encode("utf-8", "replace")], strict=True):
            drafts.enter_context(files.replacing(Path(folder) / name)).write_bytes(content)


def check_folder(folder: Path, source: Path | None) -> None:
    """Find out before paying whether the results can be written, and would replace only ours."""
    for path in (folder / name for name in OUTPUTS):
        check_writable(path, source)
        if path.exists() and not _is_ours(path):
            raise InputError(
                f"{path} is not as fgconf wrote it, and would be replaced. Choose another --out."
            )


def check_writable(path: Path, *in_use: Path | None) -> None:
    try:
        for other in filter(None, in_use):
            is_there = path.exists() and other.exists()
            if path.samefile(other) if is_there else path.resolve() == other.resolve():
                raise InputError(f"The results would overwrite {other}. Choose another --out.")
        path.parent.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=path.parent).close()
        if path.exists():
            path.open("ab").close()  # Excel locks the files that it has open
    except OSError as error:
        raise InputError(f"Cannot write to {error.filename or path}: {error.strerror}.") from error


def _is_ours(path: Path) -> bool:
    """By the digests that end the report; in results from before it had them, by the heading."""
    content, page = path.read_bytes(), path.with_name(OUTPUTS[2])
    if path == page:
        return b"<title>fgconf: " in content[:2000]
    if page.is_file() and _MARK.encode() in (end := page.read_bytes()[-200:]):
        return _digest(content).encode() in end
    heading = content.partition(b"\r\n")[0].decode("utf-8-sig", "replace")
    return bool(re.fullmatch(_HEADINGS[path.name], heading))


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:16]


def are_in(folder: str | Path) -> bool:
    return (Path(folder) / OUTPUTS[0]).exists()
