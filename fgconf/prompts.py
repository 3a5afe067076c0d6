"""Turn a question into chat messages: instructions, the exemplars as turns, the question.

A template in prompts/LANGUAGE/ has three blocks: `instructions`, `question` (a user's turn) and
`reply` (how an exemplar is answered). One that asks about an earlier reply may add `earlier` and
`follow_up`, which continue the conversation after that reply.
"""

import re
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cache
from itertools import cycle
from pathlib import Path
from typing import Any

import jinja2
import yaml

from fgconf.core import resources
from fgconf.core.errors import InputError
from fgconf.core.records import Question
from fgconf.core.request import Message
from fgconf.parsing import parse_reply
from fgconf.parsing.confidences import SCALE
from fgconf.parsing.triples import format_triple

_JAPANESE = "[ぁ-ヿ一-鿿ｦ-ﾟ]"
_PARTICLE = "[のはがをにとでも](?![ぁ-ゖ])"
_ASKING = "wh(?:o|om|ose|at|en|ere|ich|y)|how|is|are|was|were|do|does|did|has|can|name|list|tell"
_QUOTED = re.compile('「.*?」|『.*?』|“.*?”|".*?"')
# "Who directed …": a title such as "Who Framed Roger Rabbit" would end in a capitalised word.
_LEADS_IN = rf"\W*(?i:{_ASKING}|in)\b(?<![A-Z])([ -~’]*\b[a-z]+)?[,:]? (?!{_PARTICLE}){_JAPANESE}"
_ENGLISH_GRAMMAR = rf"(?i)\b({_ASKING})\b.*\b[a-z]|[a-z] ({_ASKING})\b|\b(of|in|by) {_JAPANESE}"
_JAPANESE_GRAMMAR = rf"[!-~]([ぁ-ゖ]| {_PARTICLE})|([かは誰何]|どこ|いつ|[えし]て|さい|せよ)\W*$"
MAX_CONTEXT = 200_000  # characters of one question's passages
# Reading the exemplars anew would be most of the work of one `ask`.
_parse_yaml, _format_exemplar = cache(yaml.safe_load), cache(format_triple)


def too_long(passages: Sequence[str]) -> str:
    """Why these passages cannot be shown to a model, or ""."""
    if (size := sum(map(len, passages))) <= MAX_CONTEXT:
        return ""
    return f"its passages have {size:,} characters, over the limit of {MAX_CONTEXT:,}"


def language_of(text: str) -> str:
    """The language of the sentence's grammar, since its names and quotations may be in either."""
    frame = _QUOTED.sub("X", text) if re.search(r"\w", _QUOTED.sub("", text)) else text
    if not (letters := re.findall(_JAPANESE, frame)) or re.match(_LEADS_IN, frame):
        return "en"
    if re.search(_JAPANESE_GRAMMAR, frame):
        return "ja"
    if re.search(_ENGLISH_GRAMMAR, frame):
        return "en"
    has_hiragana, words = re.search("[ぁ-ゖ]", frame), re.findall("[A-Za-z]+", frame)
    return "ja" if has_hiragana or len(letters) > 2 * len(words) else "en"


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
    # A template that cannot show the passages or the question is the first thing to say.
    bare = _with_exemplars(name, language, ())
    blank, asked = (bare.messages(text, "?", ["\0"] * with_passages) for text in ("", "?"))
    if blank == asked:
        raise InputError(f"{bare.template.filename} does not show the question: {{{{ question }}}}")
    shown = _exemplars(language, "exemplars.yaml")
    if exemplars is not None:
        shown = [_in_the_manner_of(*pair) for pair in zip(cycle(shown), exemplars)]
    for exemplar in shown:
        exemplar["triples"] = [
            {"text": _format_exemplar(*fact), "fact": fact, "confidence": confidence}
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
    return deepcopy(_parse_yaml(_file(language, name).read_text(encoding="utf-8")))


def _file(language: str, name: str) -> Path:
    if not (path := resources.find("prompts", language, name)).is_file():
        raise InputError(
            f"There is no prompts/{language}/{name}. Is {language!r} the language? "
            "A template of your own goes there, in the checkout or a folder from `fgconf init`."
        )
    return path


def _with_exemplars(
    name: str, language: str, exemplars: Sequence[dict[str, Any]], with_passages: bool = False
) -> Prompt:
    path = _file(language, f"{name}.j2")
    try:
        template = _environment(language, *resources.roots()).get_template(f"{name}.j2")
    except jinja2.TemplateSyntaxError as error:
        raise InputError(f"{error.filename}, line {error.lineno}: {error.message}") from error
    except jinja2.TemplateNotFound as error:
        raise InputError(f"Put {path} in prompts/{language}/, and give its name alone.") from error
    except UnicodeDecodeError as error:
        raise InputError(f"{path} is not UTF-8. Save it as that.") from error
    instructions = _render(template, "instructions", {"passages": with_passages})
    opening = [{"role": "system", "content": instructions}]
    for values in exemplars:
        opening += _turns(template, values, None)
        opening.append({"role": "assistant", "content": _render(template, "reply", values)})
    return Prompt(template, tuple(opening))


def _render(template: jinja2.Template, block: str, values: dict[str, Any]) -> str:
    if block not in template.blocks:
        raise InputError(f"{template.filename} lacks {{% block {block} %}}.")
    try:
        return "".join(template.blocks[block](template.new_context(values))).strip()
    except (jinja2.TemplateError, UnicodeDecodeError) as error:
        raise InputError(f"{template.filename}, block `{block}`: {error!r}") from error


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
