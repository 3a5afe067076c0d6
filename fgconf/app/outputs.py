"""The files that `check` writes: questions.csv, triples.csv and report.html."""

import tempfile
from contextlib import ExitStack
from pathlib import Path

from fgconf.app import report
from fgconf.core import files
from fgconf.errors import InputError
from fgconf.runs.results import Results

QUESTION_COLUMNS = "id question answer answer_confidence evidence_confidence status".split()
TRIPLE_COLUMNS = "id subject relation object confidence".split()
OUTPUTS = ("questions.csv", "triples.csv", "report.html")


def write(results: Results, folder: str | Path) -> None:
    """All three files are complete before any takes the place of an earlier one."""
    questions, triples = results.questions, results.triples
    extras = [name for name in ("decision", "verify", "rivals") if name in questions]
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
    """Find out before paying whether the results can be written."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
        for path in filter(Path.exists, (folder / name for name in OUTPUTS)):
            if source and source.exists() and path.samefile(source):
                raise InputError(f"The results would overwrite {source}. Choose another --out.")
            path.open("ab").close()  # Excel locks the files that it has open
    except OSError as error:
        raise InputError(
            f"Cannot write to {error.filename or folder}: {error.strerror}."
        ) from error


def are_in(folder: str | Path) -> bool:
    return (Path(folder) / OUTPUTS[0]).exists()
