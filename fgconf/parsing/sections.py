"""Cut a reply into sections at its labels: "Triple 1:", "**Answer**:", "確信度：" and the like."""

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from fgconf.parsing.confidences import SCORE_WORD
from fgconf.parsing.triples import TripleSpans

_LINE = re.compile(r"[^\r\n\u2028\u2029]+")

_NAME = rf"""(?:(?P<score_of>{SCORE_WORD})\ (?:(?:for|in|of)\ |\()?)?(?:the\ |my\ )?
    (?:(?P<triple>(?:evidence\ |supporting\ |根拠)?(?:triplets?|triples?|トリプル|三つ組)
            |(?P<heading>(?:supporting\ )?(?:evidence|facts?)|根拠|証拠|事実))
        (?:[ _]?\#?(?P<number>[0-9]{{1,3}}|[①-⑳]))?
      |(?P<answer>(?P<final>final[ _]|最終的?な?)?(?:short\ |correct\ )?
        (?:answer|回答|解答|正解|答え?))
      |(?P<thought>(?:overall\ )?(?:thoughts?|reasoning|thinking|chain)(?:\ process|\ chain)?
        |overall|explanation|rationale|notes?|(?:思考|推論)(?:過程|全体)?|全体|理由|説明|考え方?)
      |(?P<question>question(?:\ ?[0-9]{{1,3}})?|質問|問題?)
      |(?P<score>{SCORE_WORD}))
    (?:[ _の(]{{0,2}}(?P<score_after>{SCORE_WORD})\)?)?
    (?:(?:\)|\ ?\([^(),]{{0,30}}\))(?=[*_]{{0,3}}:))?"""
_EMPHASIS = r"[*_`]{0,3}+"
_COLON = rf"""{_EMPHASIS}["\]】]?{_EMPHASIS}\ ?[:=](?:\*\*++|[*_`]++(?=\ |$))?"""
_BULLET = r"""(?:[ >#|+•・●○◦▪■□◆◇▶‣※→✅–—①-⑳]|-(?![0-9.])|\*(?=\ )|\((?=note:))*+
    (?:(?:\(|step\ ?|hop\ ?|ステップ)?(?P<item>[0-9]{1,3})[.):](?![0-9]|$))?\ *+"""
_LINE_START = re.compile(
    rf"""{_BULLET}(?:(?P<emphasis>{_EMPHASIS})(?:[0-9]{{1,2}}\.\ )?["\[【]?
    (?:(?:so|thus|therefore),?\ |(?:したがって|よって)、?)?{_NAME}
    (?:{_COLON}|(?P<prose>\ is\b:?|(?(answer)は[、:]?|(?!)))
      |{_EMPHASIS}(?:[\]】]{_EMPHASIS}|\ *+$|\ [-–—|]\ )
      |(?(number){_EMPHASIS}(?:[.)](?![0-9])|(?=[ (]))|(?!)))\ *+)?""",
    re.VERBOSE | re.IGNORECASE,
)
_MID_LINE = re.compile(rf"{_EMPHASIS}(?<![a-z]){_NAME}{_COLON}\ *+", re.VERBOSE | re.IGNORECASE)


class Section(NamedTuple):
    """The text from one label to the next, or to the end of its line."""

    kind: str  # triple, heading, answer, thought, question, score, or "" without a label
    start: int
    end: int
    number: int | None = None  # the 2 of "Triple 2:" or of a list's "2."
    is_score: bool = False  # as in "Answer confidence:"
    weight: int = 1  # 0 in passing, as within a thought; 2 for "Final answer"
    triple: TripleSpans | None = None  # where JSON has already parted the fields


def sections(text: str) -> Iterator[Section]:
    """The sections of a half-width reply, in order.

    >>> [section[:3] for section in sections("Answer: Paris")]
    [('answer', 8, 13)]
    """
    for line in _LINE.finditer(text):
        end = line.start() + len(line[0].rstrip())
        label = _LINE_START.match(text, line.start(), end)
        if label is None or text.startswith("```", label.end(), end):
            continue
        emphasis = label["emphasis"]
        if emphasis and label[0].count(emphasis[0]) == len(emphasis):  # around the whole line
            end = max(label.end(), end - len(emphasis) * text.endswith(emphasis, 0, end))
        section = _section(label, end, label["item"], in_passing=bool(label["prose"]))
        if text.find(":", section.start, end) >= 0:
            yield from _cut_at_further_labels(text, section)
        elif section.kind or section.start < end:
            yield section


def _cut_at_further_labels(text: str, section: Section) -> Iterator[Section]:
    is_prose = section.kind in ("thought", "question") and not section.is_score
    end, depth, counted = section.end, 0, section.start
    for label in _MID_LINE.finditer(text, section.start, end):
        depth += text.count("(", counted, label.start()) - text.count(")", counted, label.start())
        counted = label.start()
        following = _section(label, end, None, in_passing=is_prose)
        # A lone "confidence:" belongs to what it follows, and a title may hold "Answer:".
        is_in_triple = depth > 0 and following.number is None
        is_in_answer = section.kind == following.kind == "answer" and section.start < label.start()
        is_in_title = is_in_triple or (is_in_answer and not (label["final"] or following.is_score))
        if following.kind in ("score", "heading") or is_in_title:
            continue
        before = text[section.start : label.start()].rstrip(" ,;|")
        yield section._replace(end=section.start + len(before))
        section = following
    yield section


def _section(label: re.Match[str], end: int, item: str | None, in_passing: bool) -> Section:
    kind = ""
    for name in ("triple", "answer", "thought", "question", "score"):
        if label[name]:
            kind = name
            break
    if label["heading"] and not label["number"]:
        kind = "heading"
    digits = label["number"] or item
    number = int(unicodedata.normalize("NFKC", digits)) if digits else None
    is_score = bool(label["score"] or label["score_of"] or label["score_after"])
    weight = 0 if in_passing else 2 if label["final"] else 1
    return Section(kind, label.end(), end, number, is_score, weight)
