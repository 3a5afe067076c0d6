"""Confidences as a model states them: 0.85, 85%, or a phrase of the thirteen-step scale.

The functions take half-width text and a flag, `linguistic`, for the kind that was asked for.
A score of the other kind, or off the scale, is recognised as a score but has no value.
"""

import re
from collections.abc import Container

from fgconf.core.vocabulary import Vocabulary

SCALE: dict[str, dict[str, float]] = {
    language: {phrase: float(value) for phrase, value in steps.items()}
    for language, steps in Vocabulary("parsing/scale.yaml").items()
}
_VALUE_OF = {phrase.lower(): value for scale in SCALE.values() for phrase, value in scale.items()}

SCORE_WORD = (
    r"(?:confidence|probability|certainty|likelihood|score|確信度|信頼度|自信度|確率)"
    r"(?:[ _](?:score|level)|スコア)?s?"
)
_ON_SCALE = "|".join(sorted(_VALUE_OF, key=len, reverse=True)).replace(" ", "[ _-]{1,2}")
# Modifiers are matched so that "not likely" is not read as "likely".
_PHRASE = (
    r"(?<![a-z])(?:(?:not|very|most|more|less|quite|fairly|somewhat|extremely) |とても|かなり|やや)"
    rf"{{0,2}}?(?:{_ON_SCALE}|(?:almost )?impossible|certain|確実)(?:ではない|より低い)?(?![a-z])"
)
# Ranges and fractions are matched whole, so that 0.00-1.00 is not read as 0.
_NUMBER = (
    r"(?:(?<![\w)])-)?(?<![a-z0-9])(?<![0-9][./])(?:[0-9]++|(?<![\w.])\.[0-9]++)"
    r"(?:(?:[-–~〜./]|e-?|,(?!0\.))[0-9]++)*+(?: ?%| percent|パーセント)?+(?![a-z])"
)
_SCORE = re.compile(f"(?P<number>{_NUMBER})|{_PHRASE}", re.IGNORECASE)
_PLAIN_NUMBER = re.compile(r"([0-9]*+\.[0-9]++|0,[0-9]++|[0-9]++) ?(%|percent|パーセント)?")
_DECIMAL_OR_PERCENTAGE = re.compile(r"-?[01]?\.[0-9]|0,[0-9]|.*(?:%|percent|パーセント)")

_OPENING = " *_`\"'“([{<【「『:=,，、;|~≈→>-–—"
_INTRODUCTION = re.compile(
    rf"(?<![a-z])(?:(?:with (?:an? )?)?{SCORE_WORD}(?: is| of|は)?|(?<= )with)$", re.IGNORECASE
)
_FILLER = re.compile(
    rf"(?:[\W_]|{SCORE_WORD}|with|about|approximately|is|of|約|は|です)*+", re.IGNORECASE
)
# After a score there may be closing marks, then a remark in brackets or in a new sentence.
_ENDING = re.compile(
    rf"(?:[^\w(]|_|です|{SCORE_WORD}|confident|sure)*+"
    r"(?:\([^()]*+\)\W*+|(?:(?<=[.–—-] )|(?<=。)|because )\D*+)?",
    re.IGNORECASE,
)
_HEDGE = re.compile(r"(?:\b(?:about|around|approximately|nearly|over|under|than|to)|約)$", re.I)
# A score and its label are short; looking no further keeps the work per line constant.
_REACH = 160


def read_confidence(text: str, linguistic: bool) -> float | None:
    """The score in the text that follows a triple or a label.

    >>> read_confidence(" [confidence: 85%]", False), read_confidence("1.5", False)
    (0.85, None)
    """
    if len(text) < _REACH and (plain := _PLAIN_NUMBER.fullmatch(text.strip())):
        return None if linguistic else _probability(plain)
    text = text[:_REACH]
    for score in _SCORE.finditer(text):
        before = text[: score.start()]
        is_placed = _FILLER.fullmatch(before) or _INTRODUCTION.search(before.rstrip(_OPENING))
        if is_placed and linguistic != bool(score["number"]):
            return _value(score, linguistic)
    return split_confidence(text, linguistic)[1]


def is_only_confidence(text: str) -> bool:
    """Whether the text is a score and nothing else, such as "[0.9]" or "Likely."."""
    score = _SCORE.search(text) if len(text) < _REACH else None
    return bool(
        score and _FILLER.fullmatch(text[: score.start()]) and _ENDING.fullmatch(text, score.end())
    )


def split_confidence(
    text: str, linguistic: bool, names: Container[str] = (), cautious: bool = False
) -> tuple[int, float | None]:
    """Where a phrase ends, and the value of the score after it.

    "Apollo 11" and "Paris 85" look alike. `names`, lower-case phrases known to be whole,
    settles such cases. With `cautious`, as when a score was given elsewhere, a bare 0.9 is
    in doubt too.

    >>> split_confidence("Apollo 11 (0.9)", False), split_confidence("Apollo 11", False)
    ((9, 0.9), (9, None))
    """
    if text.lower() in names:
        return len(text), None
    scores = list(_SCORE.finditer(text, max(0, len(text) - _REACH)))[::-1]
    scores.sort(key=lambda score: linguistic == bool(score["number"]))  # the asked kind first
    for score in scores:
        if not _ENDING.fullmatch(text, score.end()):
            continue
        phrase = text[: score.start()].rstrip(_OPENING)
        if not _is_named(phrase, names):
            phrase = _without_label(phrase, text[len(phrase) : score.start()])
        gap = text[len(phrase) : score.start()]
        is_certain = "[" in gap or gap.strip(_OPENING) != "" or _is_named(phrase, names)
        if score["number"]:
            is_score = _may_be_a_score(score[0], gap) and (
                is_certain or (not cautious and _looks_like_a_score(score[0], phrase, gap))
            )
        else:
            is_score = is_certain or (linguistic and not cautious)
        if phrase and is_score:
            return _with_closing_marks(text, len(phrase)), _value(score, linguistic)
    return len(text), None


def _is_named(phrase: str, names: Container[str]) -> bool:
    phrase = phrase.lower()
    return phrase in names or phrase.lstrip(_OPENING).rstrip("」』”.") in names


def _without_label(phrase: str, gap: str) -> str:
    """Cut "confidence" off "Paris confidence", but not "Score" off "The Perfect Score"."""
    label = _INTRODUCTION.search(phrase, max(0, len(phrase) - 40))
    if label is None:
        return phrase
    rest = phrase[: label.start()].rstrip(_OPENING)
    is_set_apart = ":" in gap or "=" in gap or phrase[len(rest) : label.start()].strip()
    return rest if is_set_apart or re.search("(?i)with|confidence|確信度", label[0]) else phrase


def _may_be_a_score(number: str, gap: str) -> bool:
    """Not a year, and not the digit of a name such as 乃木坂46."""
    return not number.isdigit() or (gap != "" and int(number) <= 100)


def _looks_like_a_score(number: str, phrase: str, gap: str) -> bool:
    """Decimals near the scale do, 1.5 and -0.2 included, and percentages; "about 50%" does not."""
    if _HEDGE.search(phrase[-15:]):
        return False
    return bool(_DECIMAL_OR_PERCENTAGE.match(number)) or (number in ("0", "1") and "(" in gap)


def _with_closing_marks(text: str, end: int) -> int:
    """Give back the marks that touch the phrase and are its own, as in "Jaws" or **Jaws**."""
    while text[end] in "*_`\"'>":
        end += 1
    return end


def _value(score: re.Match[str], linguistic: bool) -> float | None:
    if linguistic:
        return _VALUE_OF.get(" ".join(re.split("[ _-]+", score[0].lower())))
    plain = _PLAIN_NUMBER.fullmatch(score[0].lower())
    return _probability(plain) if plain else None


def _probability(number: re.Match[str]) -> float | None:
    # Shifting the exponent gives exactly 0.07 for 7%, which dividing by 100 need not.
    value = float(number[1].replace(",", ".") + ("e-2" if number[2] else ""))
    return value if value <= 1 else None
