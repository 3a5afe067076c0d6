"""Keeps released import paths working. Nothing else in the package may use this folder.

An old path gives the very module that it has become, so that `METHODS[...] = ...`, isinstance and
pickles work. There is no warning: it would land in users' committed notebooks. The modules here
hold, frozen, released helpers whose work the notebooks now show, beside the living names.
"""

import importlib
import sys
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec
from types import ModuleType

MOVED = {
    "agreement": "_released.agreement",
    "asking": "app.asking",
    "auto": "scoring.auto",
    "baselines": "scoring.baselines",
    "batch": "sampling.batch",
    "calibration": "metrics.curves",
    "calibrator": "analysis.calibrator",
    "checking": "app.checking",
    "cli": "app.cli",
    "collecting": "runs.planning",
    "commands": "app.commands",
    "cost": "sampling.cost",
    "cpu_layers": "sampling.local.cpu_layers",
    "decision": "analysis.threshold",
    "decoding": "sampling.local.decoding",
    "detection": "analysis.spurious",
    "dispatch": "sampling.dispatch",
    "display": "core.display",
    "downloads": "datasets.downloads",
    "endpoint": "sampling.endpoint",
    "error_analysis": "analysis.error_analysis",
    "error_causes": "analysis.error_causes",
    "exercises": "analysis.exercises",
    "experiment": "steps.answer",
    "faults": "sampling.faults",
    "files": "core.files",
    "intervals": "metrics.intervals",
    "judge": "steps.judge",
    "labels": "datasets.labels",
    "local": "sampling.local.backend",
    "methods": "scoring.methods",
    "model": "core.model",
    "names": "grading.names",
    "notebook": "analysis.notebook",
    "outputs": "app.outputs",
    "paper": "analysis.reported",
    "plots": "analysis.plots",
    "question": "core.records",
    "question_files": "datasets.question_files",
    "recordings": "sampling.recordings",
    "relations": "grading.relations",
    "reply": "core.records",
    "reply_labels": "parsing.sections",
    "report": "app.report",
    "reproduce": "app.reproduce",
    "request": "core.request",
    "resources": "core.resources",
    "responses": "sampling.responses",
    "results": "runs.loading",
    "settings": "core.settings",
    "stated_confidence": "parsing.confidences",
    "store": "sampling.store",
    "study": "runs.study",
    "style": "analysis.style",
    "summaries": "analysis.summaries",
    "tables": "analysis.tables",
    "tabular": "datasets.spreadsheets",
    "tidy": "runs.results",
    "token_spans": "scoring.token_spans",
    "tree_attention": "sampling.local.tree_attention",
    "triple_syntax": "parsing.triples",
    "verdicts": "steps.verdicts",
}
# Released functions that a module has lost. Its old path puts them back, from their namesake here.
RETIRED = {
    "analysis.error_analysis": ("distribution", "first_few", "share_of", "takeaway"),
    "analysis.plots": ("pr_curves",),
    "analysis.reported": ("gap",),
}


class OldPaths(MetaPathFinder, Loader):
    def find_spec(self, name: str, *_: object, **__: object) -> ModuleSpec | None:
        package, _dot, module = name.partition(".")
        return ModuleSpec(name, self) if package == "fgconf" and module in MOVED else None

    def exec_module(self, module: ModuleType) -> None:
        new_path = MOVED[module.__name__.removeprefix("fgconf.")]
        moved = sys.modules[module.__name__] = importlib.import_module(f"fgconf.{new_path}")
        for name in RETIRED.get(new_path, ()):
            frozen = importlib.import_module(f"{__name__}.{new_path.rpartition('.')[2]}")
            setattr(moved, name, getattr(frozen, name))
