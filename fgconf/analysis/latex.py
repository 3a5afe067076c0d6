"""A table's texts as LaTeX, set narrowly before it is shrunk: a shrunk table is hard to read."""

import re
from collections.abc import Collection

from fgconf.core import files

Columns = dict[str, list[str]]

_LATEX = {character: rf"\{character}" for character in "&%$#_{}"} | {
    "\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}",
    "<": "$<$", ">": "$>$", "|": "$|$", "−": "$-$", "–": "--", "≥": r"$\geq$", "≤": r"$\leq$",
    "α": r"$\alpha$", "δ": r"$\delta$", "§": r"\S{}", "×": r"$\times$", "\n": " ",
    "[": "{[}", "]": "{]}", "*": "{*}", "√": r"$\surd$",
}  # fmt: skip
_SHRINK_TO_FIT = r"\resizebox{\ifdim\width>\linewidth\linewidth\else\width\fi}{!}{%"
_EMS_A_LINE = 32  # in the article class, at 10 to 12 points
_MOST_STACKED = 18  # rows; twice as many lines still fit a page
_MINUS = re.compile(r"(?<![^ \[])-(?=\d)")
_INTERVAL = re.compile(r"\S+ (\[[-+0-9., ]+\])")


def table(columns: Columns, bold: Collection[tuple[int, str]], caption: str, name: str) -> str:
    """`bold` holds rows and headings. A wide table's notes and constants go underneath."""
    marks, below, stacks = dict[str, int](), list[str](), False
    rows = range(max(map(len, columns.values()), default=0))
    notes = [""] * len(rows)
    if _is_wide(columns):
        columns, constant = _without_constants(columns)
        below += [_escaped(f"In every row: {'; '.join(constant)}.")] * bool(constant)
        if len(columns) > 1:
            notes = columns.pop("Notes", notes)
        marks = {note: n for n, note in enumerate(dict.fromkeys(filter(None, notes)), 1)}
        below += [f"({n})~{_escaped(note)}." for note, n in marks.items()]
        stacks = _is_wide(columns) and len(rows) <= _MOST_STACKED
    body = []
    for row in rows:
        values, intervals = [], []
        for heading, texts in columns.items():
            found = _INTERVAL.fullmatch(texts[row]) if stacks else None
            value = _escaped(texts[row].partition(" ")[0] if found else texts[row])
            is_bold = (row, heading) in bold
            values.append(re.sub(r"^\S+", r"\\textbf{\g<0>}", value) if is_bold else value)
            intervals.append(rf"{{\scriptsize {_escaped(found[1])}}}" if found else "")
        if notes[row]:
            values[0] += rf"~\textsuperscript{{({marks[notes[row]]})}}"
        body += [_line(values), _line(intervals) + "[2pt]"] if any(intervals) else [_line(values)]
    tabular = [
        rf"\begin{{tabular}}{{{'l' * len(columns)}}}",
        *(r"\toprule", _line(list(map(_escaped, columns))), r"\midrule", *body, r"\bottomrule"),
        r"\end{tabular}%",
    ]
    if stacks:  # such a column is as wide as its intervals
        columns = {k: [_INTERVAL.sub(r"\1", text) for text in v] for k, v in columns.items()}
    if _is_wide(columns, 2 * bool(marks)):
        tabular = [_SHRINK_TO_FIT, *tabular, "}"]
    if below:
        tabular.append(rf"\par\smallskip{{\raggedright\scriptsize {' '.join(below)}\par}}")
    label = rf"\label{{tab:{files.safe_name(name)}}}" if name else ""
    opening = [r"\begin{table*}", r"\centering", rf"\caption{{{_escaped(caption)}}}{label}"]
    return "\n".join([*opening, *tabular, r"\end{table*}", ""])


def _without_constants(columns: Columns) -> tuple[Columns, list[str]]:
    """The columns that tell the rows apart, and the others as "Failed 0"."""
    varied = {name: texts for name, texts in columns.items() if len(set(texts)) > 1}
    if not varied:
        return dict(columns), []
    same = {name: texts[0] for name, texts in columns.items() if name not in varied}
    return varied, [f"{name} {text or '(blank)'}" for name, text in same.items()]


def _is_wide(columns: Columns, more: float = 0) -> bool:
    widths = (max(map(_ems, [name, *texts])) for name, texts in columns.items())
    return sum(widths) + more > _EMS_A_LINE


def _ems(text: str) -> float:
    """A cell's width with its padding, on the generous side."""
    return 1.2 + sum(1 if c.isupper() or c in "mw%" or not c.isascii() else 0.55 for c in text)


def _escaped(text: str) -> str:
    return _MINUS.sub("−", text).translate(str.maketrans(_LATEX))


def _line(cells: list[str]) -> str:
    return " & ".join(cells) + r" \\"
