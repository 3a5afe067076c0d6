"""From a question to its graded outcome: what `ask`, `check` and `load_results` all run."""

from collections.abc import Callable

from fgconf.core.records import Question
from fgconf.grading import Grade
from fgconf.sampling import Sampler
from fgconf.steps.answer import Experiment, Given, Outcome
from fgconf.steps.driver import Rounds, Step, T
from fgconf.steps.judge import Judge


def pipeline(
    answerer: Experiment | Given,
    judge: Judge,
    sampler: Sampler,
    keep: Callable[[Outcome, Grade], T],
) -> Rounds[T]:
    """`keep` takes what is wanted of each question: all its raw replies would fill the memory."""

    def step(question: Question) -> Step[T]:
        outcome = yield from answerer.answer(question)
        grade = yield from judge.of_outcome(outcome)
        return keep(outcome, grade)

    return Rounds(step, answerer.questions, sampler)
