"""What a question, or an audited answer, comes to once its replies are read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from fgconf.core.records import Audit, Question, Reply
from fgconf.core.request import Completion
from fgconf.core.status import Status

Served = Mapping[str, Mapping[str, int]]  # for each model that was asked, its replies by version


@dataclass(frozen=True)
class Outcome:
    question: Question
    reply: Reply
    status: Status
    completions: Sequence[Completion] = ()
    # All that shaped its scores, as far as it is known. A calibrator holds only under the same.
    conditions: Mapping[str, Any] = field(default_factory=dict, repr=False)
    probes: Sequence[Completion] = field(default=(), repr=False)  # a witness's raw replies
    served: Served = field(default_factory=dict, repr=False)
    replied: int = 0  # when its latest reply was made, in Unix time


@dataclass(frozen=True)
class Audited:
    question: Question
    audit: Audit
    completions: Sequence[Completion] = ()  # the extractor's
    conditions: Mapping[str, Any] = field(default_factory=dict, repr=False)
    probes: Sequence[Completion] = field(default=(), repr=False)
    served: Served = field(default_factory=dict, repr=False)
    replied: int = 0
