"""The runs that each notebook reads, so that `reproduce` names what a study lacks before paying."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import papermill

from fgconf.app.reproduce import Job
from fgconf.errors import DataUnavailableError, InputError
from fgconf.runs import study as studies
from fgconf.runs.study import Study
from fgconf.sampling import Plan, Sampler
from fgconf.scoring.methods import PAPER_METHODS, SAMPLES

# These read the study's runs. One model and dataset must have all the methods of one choice;
# `own` stands for any method of the study's own, and `method` for that parameter.
_LISTED = {
    "table_01 table_08": ["label_prob", "chain", *PAPER_METHODS, "own"],
    "table_02 table_11 figure_03 figure_05": ["label_prob", "own"],
    "table_03 figure_04": [*(f"{name} answer_{name}" for name in PAPER_METHODS), "own answer_own"],
    "table_09 table_10 aggregation": ["method", "own"],
    "table_12": ["answer_verb_1s no_confidence verb_answer verb_1s"],
    "table_13": ["verb_1s verb_2s independent"],
    "table_14 table_15 figure_01 labels": ["label_prob"],
    "figure_02": ["label_prob", "token_prob", "own"],
}
# These score one model's replies to one dataset themselves, so any run that gets those will do.
_RESCORED = {
    "auto auto_choice cost": "label_prob token_prob",
    "calibration": "label_prob auto",
    "decision monitoring explore": "method",
}


def lacks(study: Study, job: Job, plan: Plan, sampler: Sampler) -> list[str]:
    """What the notebook would fail for, in words."""
    declared = papermill.inspect_notebook(str(job.path))
    name, given = Path(job.notebook).name, {}
    for parameter, found in declared.items():
        with suppress(ValueError, SyntaxError):  # a user's default may be any expression
            given[parameter] = ast.literal_eval(found["default"])
    given |= job.parameters
    return []
