"""Turn a question into chat messages: instructions, the exemplars as turns, the question.

A template in prompts/LANGUAGE/ has three blocks: `instructions`, `question` (a user's turn) and
`reply` (how an exemplar is answered). One that asks about an earlier reply may add `earlier` and
`follow_up`, which continue the conversation after that reply.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import jinja2
import yaml

from fgconf.core import resources
from fgconf.core.records import Question
from fgconf.core.request import Message
from fgconf.errors import InputError
from fgconf.parsing import parse_reply
from fgconf.parsing.confidences import SCALE
from fgconf.parsing.triples import format_triple

_JAPANESE_LETTER = re.compile("[ぁ-ヿ一-鿿ｦ-ﾟ]")
_LATIN_WORD = re.compile("[A-Za-z]+")


def language_of(text: str) -> str:
    """Japanese letters are weighed against Latin words, since either may quote the other."""
    if not (letters := _JAPANESE_LETTER.findall(text)):
        return "en"
    asks_in_english = re.match(r"\W*(wh[a-z]+|how|is|are|was|were|do|does|did|in) ", text, re.I)
    if asks_in_english and not _JAPANESE_LETTER.search(text.rstrip("?？。 ")[-1:]):
        return "en"
    has_grammar = re.search("[ぁ-ゖ]", text)  # hiragana
    return "ja" if has_grammar or len(letters) > 2 * len(_LATIN_WORD.findall(text)) else "en"


@dataclass(frozen=True)
class Prompt:
    """One template in one language, with its exemplars already written out."""

    template: jinja2.Template
    opening: tuple[Message, ...]

    def messages(
        self, question: str, earlier_reply: str | None = None, passages: Sequence[str] = ()
    ) -> tuple[Message, ...]:
        values: dict[str, Any] = {"question": question, "passages": passages}
        if earlier_reply is not None:
            reply = parse_reply(earlier_reply)
            triples = [
                {"text": format_triple(t.subject, t.relation, t.object)} for t in reply.triples
            ]
            values |= {"triples": triples, "answer": reply.answer}
        return self.about(values, earlier_reply)

    def about(
        self, values: dict[str, Any], earlier_reply: str | None = None
    ) -> tuple[Message, ...]:
        return (*self.opening, *_turns(self.template, values, earlier_reply))

    def again(self, invalid_reply: str, problem: str) -> tuple[Message, ...]:
        """The turns that ask a judge to correct itself."""
        request = _render(self.template, "again", {"problem": problem})
        return {"role": "assistant", "content": invalid_reply}, {"role": "user", "content": request}


def load(
    name: str,
    language: str,
    exemplars: Sequence[Question] | None = None,
    with_passages: bool = False,
) -> Prompt:
    """prompts/LANGUAGE/NAME.j2, with the folder's exemplars or the given ones (none: zero-shot)."""
    if with_passages:  # a template that cannot show them is the first thing to say
        _with_exemplars(name, language, ()).messages("", "?", ["\0"])
    shown = _exemplars(language, "exemplars.yaml")
    if exemplars is not None:
        shown = [_in_the_manner_of(*pair) for pair in zip(cycle(shown), exemplars)]
    for exemplar in shown:
        exemplar["triples"] = [
            {"text": format_triple(*fact), "fact": fact, "confidence": confidence}
            for *fact, confidence in exemplar["evidence"]
        ]
        if not with_passages:
            exemplar["passages"] = ()
        elif not exemplar.get("passages"):
            raise InputError(
                f"The exemplar {exemplar['question']!r} has no passages, but the questions have. "
                f"Give it `passages`, in prompts/{language}/exemplars.yaml or in its dataset."
            )
    return _with_exemplars(name, language, shown, with_passages)


def load_judge(name: str, language: str, exemplars: str = "judge_exemplars.yaml") -> Prompt:
    """A template whose exemplars stand under its name in a file: a judge's, or the extractor's."""
    paths = (_file(language, each) for each in (f"{name}.j2", exemplars))
    return _load_judge(name, language, exemplars, *(path.read_bytes() for path in paths))


@cache
def _load_judge(name: str, language: str, exemplars: str, *_contents: bytes) -> Prompt:
    return _with_exemplars(name, language, _exemplars(language, exemplars).get(name, ()))


def _exemplars(language: str, name: str) -> Any:
    return yaml.safe_load(_file(language, name).read_text(encoding="utf-8"))


def _file(language: str, name: str) -> Path:
    if not (path := resources.find("prompts", language, name)).is_file():
        raise InputError(f"There is no prompts/{language}/{name}. Is {language!r} the language?")
    return path


def _with_exemplars(
    name: str, language: str, exemplars: Sequence[dict[str, Any]], with_passages: bool = False
) -> Prompt:
    path = _file(language, f"{name}.j2")
    template = _environment(language, *resources.roots()).get_template(path.name)
    instructions = _render(template, "instructions", {"passages": with_passages})
    opening = [{"role": "system", "content": instructions}]
    for values in exemplars:
        opening += _turns(template, values, None)
        opening.append({"role": "assistant", "content": _render(template, "reply", values)})
    return Prompt(template, tuple(opening))


def _render(template: jinja2.Template, block: str, values: dict[str, Any]) -> str:
    return "".join(template.blocks[block](template.new_context(values))).strip()


def _turns(
    template: jinja2.Template, values: dict[str, Any], earlier_reply: str | None
) -> list[dict[str, str]]:
    turns = [{"role": "user", "content": _render(template, "question", values)}]
    if "follow_up" in template.blocks:
        earlier = earlier_reply or _render(template, "earlier", values)
        turns.append({"role": "assistant", "content": earlier})
        turns.append({"role": "user", "content": _render(template, "follow_up", values)})
    if any(passage not in turns[0]["content"] for passage in values.get("passages", ())):
        raise InputError(
            f"{template.filename} does not show the passages. Begin its `question` block with "
            '{% include "_passages.j2" %}, or delete your copy to use the installed one.'
        )
    return turns


def _in_the_manner_of(ours: dict[str, Any], question: Question) -> dict[str, Any]:
    """A benchmark's exemplar borrows our confidences; the template writes it a thought."""
    confidences = cycle(row[-1] for row in ours["evidence"])
    return {
        "question": question.question,
        "passages": question.context,
        "thought": None,
        "evidence": [[*fact, next(confidences)] for fact in question.evidence],
        "answer": question.answer,
        "confidence": ours["confidence"],
        "chain_confidence": ours["chain_confidence"],
    }


@cache
def _environment(language: str, *roots: Path) -> jinja2.Environment:
    loader = jinja2.FileSystemLoader([root / "prompts" / language for root in roots])
    environment = jinja2.Environment(
        loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True
    )
    scale = SCALE.get(language, SCALE["en"])
    environment.globals |= {"scale": list(scale), "passages": ()}
    environment.filters["number"] = "{:.2f}".format
    environment.filters["phrase"] = lambda value: min(scale, key=lambda p: abs(scale[p] - value))
    return environment
