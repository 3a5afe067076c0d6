"""Tables 14 and 15 as they were once built."""

import pandas as pd

from fgconf.analysis import reported
from fgconf.analysis.error_analysis import SHOWN
from fgconf.analysis.error_causes import UNCLASSIFIED, Pattern
from fgconf.analysis.tables import Table
from fgconf.metrics.intervals import Scored, estimate, shares
from fgconf.runs.results import Results, records


def first_few(cases: pd.DataFrame, each: int = 5) -> Table:
    """For reading. It shows questions and gold, so it is never saved with the results."""
    return Table(records(cases.groupby(["model", "dataset"]).head(each)), columns=["model", *SHOWN])


def distribution(cases: pd.DataFrame, pattern: Pattern, results: Results) -> Table:
    """A row a category: the count for each model and dataset, our share and the paper's."""
    theirs = reported.table(pattern.table).set_index("category")["cases"]
    runs = cases["model"] + ", " + cases["dataset"]
    rows = []
    for category in (*pattern.categories, UNCLASSIFIED):
        fits = cases["category"] == category
        row: dict[str, object] = {"Category": category}
        row |= {run: int((fits & (runs == run)).sum()) for run in runs.unique()}
        row |= {"Total": int(fits.sum()), "Share": estimate("accuracy", share_of(cases, category))}
        row["Paper's share"] = theirs[category] / theirs.sum() if category in theirs else None
        rows.append(row)
    sorters = "".join(f", {n} sorted by {by}" for by, n in cases["by"].value_counts().items() if by)
    drawn = f"Table {pattern.table}. Cases drawn: {len(cases)}{sorters}."
    return Table(rows, f"{drawn} {results}. 95% intervals over questions.")


def share_of(cases: pd.DataFrame, category: str) -> Scored:
    return shares(cases.assign(fits=cases["category"] == category), "fits")


def takeaway(cases: pd.DataFrame, pattern: Pattern) -> str:
    counts = cases["category"].value_counts().reindex([*pattern.categories], fill_value=0)
    ours = "No case was sorted."
    if counts.any():
        share = estimate("accuracy", share_of(cases, str(counts.idxmax())))
        ours = f"Commonest: {counts.idxmax()}, {share!r} of the cases."
    theirs = reported.table(pattern.table)["category"][0]
    return f"{ours}\nIn the paper: {theirs}. Unclassified here: {len(cases) - counts.sum()}."
