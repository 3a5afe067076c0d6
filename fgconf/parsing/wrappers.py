"""What models put around a reply (drafts, special tokens, tags) and around an answer."""

import re
from collections.abc import Container

from fgconf.core.records import Span
from fgconf.parsing.triples import unwrap

_TAG = r"(?:seed:)?(?:think|thinking|thoughts?|reasoning|analysis|scratchpad|reflection)"
_DRAFT_END = r"""<\|end_(?:of_)?(?:thought|thinking)\|>|<channel\|>|assistantfinal
    |<\|channel\|>final(?:\ ?<\|constrain\|>\w++)?"""
# An unclosed draft runs to the end: the model was cut off while it was still drafting.
_DRAFT = re.compile(
    rf"""[<\[◁]({_TAG})[>\]▷](?<!\[thought\])(?<!\[reasoning\])(?<!\[analysis\])  # mere headings
        .*?(?:[<\[◁]/\1[>\]▷]|\Z)
    |<\|channel\|?>(?:analysis|commentary|thought).*?(?:<\|end\|>|{_DRAFT_END}|\Z)
    |(?:<\|(?:begin_of|start)_(?:thought|thinking)\|>|\A\s*+(?-i:analysis(?![a-z :])))
        .*?(?:{_DRAFT_END}|\Z)""",
    re.DOTALL | re.IGNORECASE | re.VERBOSE,
)
# Some chat templates put the opening mark in the prompt.
_UNOPENED_DRAFT = re.compile(rf"[<\[◁]/{_TAG}[>\]▷]|{_DRAFT_END}", re.IGNORECASE | re.VERBOSE)
# Unlike a thinking model's own <think>, these are a way to lay out the reply.
_LAID_OUT = re.compile(rf"[<＜][/／]?(?!seed:|think[>＞]){_TAG}[>＞]", re.IGNORECASE)
_LABEL_TAG = r"(?:final_)?answer|confidence|triples?|evidence"
_MARK = re.compile(
    rf"""<(?P<label>{_LABEL_TAG})>|</(?:{_LABEL_TAG}|s)>|</?(?:response|output|solution)>
    |<\|[\w▁]++\|>|<(?:seed:)?(?:eo[st]|pad|(?:start|end)_of_\w++|turn\|)>|\[(?:eos|\|\w++\|)\]
    |\A(?-i:final(?=[A-Z]))|^\ *+(?:\\[\[\]]|\$\$)\ *+\r?$""",
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
_MARK_CHARACTER = re.compile(r"[<\[\]◁$]")

_IN_BRACES = r"(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+"
BOX = re.compile(rf"\\(?:boxed|fbox) ?\{{({_IN_BRACES})\}}")
_STYLE = r"\\(?:boxed|mbox|text(?:bf|it|rm)?|math(?:bf|it|rm))"
_LATEX = re.compile(
    rf"{_STYLE}\{{({_IN_BRACES})\}}\.?|\$\$?([^$]++)\$\$?\.?|\\[(\[](.+)\\[)\]]\.?", re.DOTALL
)
_INNER_LATEX = re.compile(rf"{_STYLE}\{{([^{{}}]*+)\}}|\\([ %&$#_])|\{{(,)\}}")
# Title case is left alone: "The Answer Is Yes" is a name.
LEAD = re.compile(
    r"(?i:(?:(?:so|thus|therefore),? )?(?:the |my )?(?:final |correct |short )?answer"
    r"(?: to (?:the|this|your) question)?) (?:is|would be)(?::|,? |$)"
)
_JAPANESE_SENTENCE = re.compile(
    r"(?:(?:したがって|よって)、?)?(?:答え|回答|解答|正解)は[、:]?(?P<led>.+?)"
    r"(?:(?:です|でした|である|だ|[にと]なります)[。.!]?|。)"
    r"|(?P<bare>.+?)(?:です|でした|[にと]なります)[。.!]?"
)
MAY_BE_WRAPPED = re.compile(r"[\\$ではな]|nswer")
_CLAUSE = re.compile(r"[^ぁ-ん][はがを][\w、]|のが|^(?:はい、|いいえ、|どちらも)")


def blank(text: str) -> str:
    return "\n" * len(text)


def without_markup(text: str) -> str:
    """Half-width text less its drafts and tokens, with tags as labels, at the same offsets.

    >>> without_markup("<answer>No<eos>").split()
    ['answer:No']
    """
    if not (_MARK_CHARACTER.search(text) or "analysis" in text or "final" in text):
        return text
    text = _DRAFT.sub(lambda draft: blank(draft[0]), text)
    if closer := _UNOPENED_DRAFT.search(text):
        text = blank(text[: closer.end()]) + text[closer.end() :]
    return _MARK.sub(lambda mark: f"\n{mark['label']}:" if mark["label"] else blank(mark[0]), text)


def with_reasoning_shown(text: str) -> str:
    return _LAID_OUT.sub(lambda tag: blank(tag[0]), text)


def bare_answer(text: str, start: int, end: int, names: Container[str]) -> Span:
    """Narrow an answer to what its LaTeX or stock sentence holds, unless `names` has it whole.

    >>> bare_answer("The answer is $7$", 0, 17, ())
    (15, 16)
    """
    for _ in range(6):
        if not MAY_BE_WRAPPED.search(text, start, end):
            break
        inside = unwrap(text, start, end)
        stated = text[slice(*inside)]
        is_quoted = text[inside[0] - 1 : inside[0]] in ("「", "『", "“")
        if is_quoted or stated.lower() in names or stated.lower().rstrip(".。") in names:
            break
        if latex := _LATEX.fullmatch(text, *inside):
            start, end = latex.span(latex.lastindex or 0)
        elif lead := LEAD.match(text, *inside):
            start, end = lead.end(), inside[1]
        elif not stated.isascii() and (sentence := _JAPANESE_SENTENCE.fullmatch(text, *inside)):
            bare = sentence["bare"] or ""
            if _CLAUSE.search(bare) and bare.lower() not in names and bare[-1] not in "」』":
                break  # a whole sentence, or a title that is one
            return sentence.span(sentence.lastindex or 0)
        else:
            break
    return start, end


def without_latex(answer: str) -> str:
    r"""The marks within an answer, which no narrowing removes.

    >>> without_latex(r"1{,}200\ \text{km}")
    '1,200 km'
    """
    if "\\" not in answer and "{" not in answer:
        return answer
    return _INNER_LATEX.sub(lambda mark: mark[mark.lastindex or 0], answer)
