"""The names and flags that the released docs and lessons show. Programs rely on them."""

import importlib
import json
import subprocess
import sys
from pathlib import Path

import pytest

from fgconf.app.flags import parser

NAMES = {
    "": "Reply Triple ask ask_async audit check load_results normalize parse_reply score",
    ".analysis.calibrator": "Calibrator",
    ".analysis.error_analysis": "draw",
    ".analysis.error_causes": "RIGHT_BUT_DOUBTED",
    ".analysis.exercises": "seal sealed",
    ".analysis.notebook": "start",
    ".analysis.plots": "finish reliability_figure",
    ".analysis.spurious": "doubt example groups",
    ".analysis.style": "look",
    ".analysis.summaries": "classes compare",
    ".analysis.tables": "Table",
    ".analysis.threshold": "choose_threshold trust_scores",
    ".core.model": "Model",
    ".core.request": "Request",
    ".core.resources": "find",
    ".datasets.triple_labels": "triple_key",
    ".metrics": "brier ece selective_auc",
    ".metrics.curves": "KINDS cross_validate",
    ".metrics.intervals": "Scored difference estimate",
    ".normalization": "fold",
    ".parsing": "format_triple parse_confidences parse_reply",
    ".parsing.confidences": "SCALE",
    ".prompts": "load",
    ".sampling": "Sampler",
    ".sampling.local.backend": "LocalModel",
    ".sampling.store": "Store",
    ".scoring": "text_of",
    ".scoring.methods": "METHODS PAPER_METHODS lookup",
    ".steps.driver": "Rounds Step",
}
FLAGS = json.loads((Path(__file__).parent / "stored" / "3982b73" / "flags.json").read_text())


@pytest.mark.parametrize(
    "path", [pytest.param(p, marks=[pytest.mark.live] * (".local." in p)) for p in NAMES]
)
def test_every_name_is_there(path):
    module = importlib.import_module(f"fgconf{path}")
    assert [name for name in NAMES[path].split() if not hasattr(module, name)] == []


@pytest.mark.parametrize("command", FLAGS)
def test_every_flag_is_taken(command):
    actions = parser()._subparsers._group_actions[0].choices[command]._actions
    now = {name: a.choices for a in actions for name in a.option_strings or [a.dest]}
    for flag, choices in FLAGS[command].items():
        assert now[flag] is None or set(choices) <= set(now[flag])


def test_the_four_helpers_load_nothing_from_above_them():
    helpers = "fgconf.parsing, fgconf.normalization, fgconf.sampling, fgconf.metrics"
    code = f"import sys, {helpers}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    above = tuple(f"fgconf.{name}" for name in ("steps", "runs", "analysis", "app"))
    assert [name for name in loaded if name.startswith(above)] == []
