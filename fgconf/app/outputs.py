"""The files that `check` writes: questions.csv, triples.csv and report.html."""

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
_FURTHER_COLUMNS = {*ADVICE, *"gold answer_correct evidence_correct spurious correct".split()}
OUTPUTS = ("questions.csv", "triples.csv", "report.html")


def write(results: Results, folder: str | Path) -> None:
    """All three files are complete before any takes the place of an earlier one."""
    questions, triples = results.questions, results.triples
    extras = [name for name in ADVICE if name in questions]
    if questions["gold"].notna().any():
        extras += ["gold", "answer_correct"]
    has_gold_triples = triples["correct"].notna().any()
    extras += ["evidence_correct", "spurious"] if has_gold_triples else []
    title = " · ".join(questions.iloc[0][["dataset", "model", "method"]])
    texts = (
        files.spreadsheet_csv(questions[QUESTION_COLUMNS + extras]),
        files.spreadsheet_csv(triples[TRIPLE_COLUMNS + (["correct"] if has_gold_triples else [])]),
        report.render(results, title),
    )
    with ExitStack() as drafts:
        for name, text in zip(OUTPUTS, texts, strict=True):
            draft = drafts.enter_context(files.replacing(Path(folder) / name))
            draft.write_bytes(text.encode("utf-8", "replace"))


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
    """A column that we never write shows that someone has worked in the file."""
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        start = file.read(2000)
    if path.suffix == ".html":
        return "<title>fgconf: " in start
    ours = QUESTION_COLUMNS if path.name == OUTPUTS[0] else TRIPLE_COLUMNS
    heading = start.partition("\n")[0].split(",")
    return heading[: len(ours)] == ours and set(heading[len(ours) :]) <= _FURTHER_COLUMNS


def are_in(folder: str | Path) -> bool:
    return (Path(folder) / OUTPUTS[0]).exists()
