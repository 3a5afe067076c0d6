"""One spelling for each phrase, so that samples can be counted and compared with gold.

The nine steps of the paper's appendix A.1, plus thousands separators, era years and dates.
Punctuation that carries meaning stays: -40, 3.14, 1/2, C++. `fold` goes further, to spellings.
"""

import re
import unicodedata
from functools import cache, lru_cache

from fgconf.core.vocabulary import Vocabulary

_HAN = "々〇\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
_CJK = f"{_HAN}\u3041-\u30ff\uac00-\ud7a3"

# NFKC sorts a run of combining marks in quadratic time; no real text stacks more than 30.
_PILE_OF_MARKS = re.compile(r"((?:[^\w\s\x00-\x7f]|[ﾞﾟ]){30})(?:[^\w\s\x00-\x7f]|[ﾞﾟ])+")
# NFKC alone would turn 1½ into 11/2 and 10² into 102.
_BEFORE_SMALL_DIGITS = re.compile(r"(?<=[0-9])(?=[¼-¾⅐-⅞²³¹⁰⁴-⁹])")
_GLYPHS = str.maketrans(
    dict.fromkeys("‐‒–—―−﹘➖", "-")
    | dict.fromkeys("'‘’ʼʻ", "")
    | {"⁄": "/", "∕": "/", "〜": "~", "♯": "#", "&": " and "}
)

_BRACKET = re.compile(r"([()\[\]【】〈〉〔〕])")
_OPENER_OF = dict(zip(")]】〉〕", "([【〈〔", strict=True))

# A bare prefix would also catch Norway, "No Country for Old Men", "No. 5" and はいからさん.
_THEN_A_REASON = r"""[*_`"'”」』 ]*+(?:$|[,;:、。—]|[!.](?:\ |$)|(?<=\ )[-–]\ |--
    |(?<=\ )(?:they|both|neither|it|he|she|because)\b(?!-))"""
_YES_OR_NO = re.compile(
    rf"""[\W_]*+(?:(?P<yes>yes{_THEN_A_REASON}|はい(?:$|\W|そう|です))
    |(?!no\.\ ?\d)no{_THEN_A_REASON}|いいえ)""",
    re.VERBOSE,
)
# "Yes, My Love" and "No, No, Nanette": an explanation would have a lower-case word.
_TITLE = re.compile(r"\W*+(?:Yes|No),(?! Both| They)(?: [A-Z][a-z'’]++,?){2,}+\W*+")

_SPELLINGS = [
    (re.compile(r"(?<=\d),(?=\d{3}(?!\d))"), ""),  # 1,234
    (re.compile(r"(?<![\w.])\.(?=\d)"), "0."),  # .5
    (re.compile(r"(?<=\d) ?[-~] ?(?=\d)"), "-"),  # 1939 - 1945
    (re.compile(r"マイナス ?(?=\d)|(?<![ァ-ー])ー(?<!\wー)(?=\d)"), "-"),
    (re.compile(r"(?<=[a-z])\.(?=[a-z]\b)|(?<=\b[a-z])\. (?=[a-z]\.)"), ""),  # U.S.A., J. K.
    (re.compile(r"(?<=\d)(?=(?:[kcm]?m2?|[km]?g|ft|mi|lbs?)(?![a-z\d]))"), " "),  # 3776m
    (re.compile(r" (?=[%°])"), ""),
]
_MARK = re.compile(
    rf"""(?P<meaningful>(?<=\d)[-./:](?=\d)  # 3.14, 1/2, 2001-01-11
        |(?:(?<![\w-])|(?<=[{_HAN}ぁ-ん])(?<![年月日代紀]))-(?=[$€£¥]?\d)  # -40, but not F-16
        |(?<=[a-z])\#|(?<=[\w+])\+|%)  # C#, C++
    |[^\w ]|_""",
    re.VERBOSE,
)
_SPACE_BESIDE_CJK = re.compile(f"(?<=[{_CJK}]) | (?=[{_CJK}])")

_KANJI_DIGITS = "〇零一二三四五六七八九十百千万億兆"
_NUMERAL = re.compile(rf"[0-9{_KANJI_DIGITS}]++(?:\.[0-9]++[十百千万億兆]*+)?")
# After the long units a numeral is always a number. The short ones also occur inside names
# (四日市, 六本木, 千代田), so they count only where the word ends or goes on as numbers do.
_LONG_UNITS = (
    "年|世紀|時間|週間|種類|作品|丁目|番目|都道府県|[ヶケヵカか箇][月国所]|パーセント|%|ドル|ユーロ"
    "|メートル|キロ|センチ|ミリ|グラム|トン|リットル|ページ|タイトル| ?[kcm]?[mg](?![a-z])"
)
_SHORT_UNITS = "月日時分秒週歳才人名個本冊枚台匹頭回度件位番号巻話章階円代世期次点勝敗倍曲社校両つ"
_UNIT = re.compile(
    rf"{_LONG_UNITS}|[{_SHORT_UNITS}]"
    rf"(?:(?![{_HAN}])|[目間前後半頃以未組上中下末初生線]|将軍|天皇)|[月日時分勝][{_KANJI_DIGITS}]"
)
_ORDINAL_UNIT = re.compile(f"[{_SHORT_UNITS}部作幕条弾]")
_NAME_LIKE_A_COUNT = re.compile("千歳|万歳|八?千代|八代|万代|万世|万年|万人|十勝")
_KANJI_OF_A_NAME = re.compile(f"(?![約全計第年月日時分前後暦])[{_HAN}]")
_ERA_YEAR = re.compile(rf"([{_HAN}]{{2,4}}?)(元|[0-9]{{1,2}}|[一二三四五六七八九十]{{1,3}})年")

_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH_NAME = (
    r"(?P<month>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?"
    r"|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)"
)
_YEAR = r"(?P<year>[0-9]{3,4})"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DAY = r"(?P<day>3[01]|[12][0-9]|0?[1-9])"
_NTH_DAY = rf"(?:the )?{_DAY}(?:st|nd|rd|th)?"
_DATES = [
    re.compile(rf"(?<![a-z\d./]){pattern}")
    for pattern in (
        rf"{_MONTH_NAME} {_NTH_DAY} {_YEAR}\b",
        rf"(?:{_NTH_DAY} )?(?:(?<=[\dtdh] )of )?{_MONTH_NAME} (?:of )?{_YEAR}\b",
        rf"{_YEAR} {_MONTH_NAME} {_NTH_DAY}\b",
        rf"{_YEAR}年{_MONTH}月(?:{_DAY}日)?",
        rf"(?<!-)(?=\d{{4}}){_YEAR}(?P<mark>[-/.]){_MONTH}(?P=mark){_DAY}(?![-/.]?\d)",
        rf"^(?=[12]\d{{3}}){_YEAR}[-/]{_MONTH}$",
        rf"^{_MONTH_NAME} {_NTH_DAY}$",
        rf"^{_NTH_DAY} (?:of )?{_MONTH_NAME}$",
        rf"^{_MONTH}月{_DAY}日$",
    )
]
_DIGIT = re.compile("[0-9]")
_BARE_YEAR = re.compile(r"^(?:西暦)?([0-9]{3,4})年$|西暦(?=\d)")

_VARIANTS = Vocabulary("normalization/spelling.yaml").words("variants")
_LETTERS = str.maketrans({variant[0]: variant[1:] for variant in _VARIANTS})
_ACCENTS = re.compile("(?<=[a-zæøα-ω])[\u0300-\u036f]+")  # not й, and not the voicing of ガ
_B_FOR_V = {"ヴァ": "バ", "ヴィ": "ビ", "ヴェ": "ベ", "ヴォ": "ボ", "ヴュ": "ビュ", "ヴ": "ブ"}
# The long mark of -er, -or and -y is optional. In a short word it is not: ビール, ルビー, ラッパー.
_OPTIONAL_LONG_MARK = re.compile(
    "(?<=[ァ-ー][ァ-ヂツ-ー][カガサザタダナバパマヤラワャァィジニビミリ])ー"
)
_JOINING_KE = re.compile(f"(?<=[{_HAN}0-9])[ヶヵケカ](?=[{_HAN}])")  # 茅ヶ崎, 3カ月


@lru_cache(maxsize=1 << 16)
def normalize(text: str) -> str:
    """The form in which two spellings of one phrase are equal; for comparing, not for showing.

    >>> normalize("**Aug. 4th, 1961**"), normalize("昭和三十六年八月四日"), normalize("Yes, it is")
    ('1961-08-04', '1961-08-04', 'yes')
    """
    # One step can uncover work for an earlier one, so repeat until nothing changes.
    for _ in range(8):
        before, text = text, _normalize_once(text)
        if text == before:
            break
    return text


@lru_cache(maxsize=1 << 16)
def fold(text: str) -> str:
    """`normalize`, then one form for accents, old kanji and variant katakana. Votes use this.

    >>> fold("Łódź"), fold("森鷗外"), fold("ヴァイオリン"), fold("コンピューター")
    ('lodz', '森鴎外', 'バイオリン', 'コンピュータ')
    """
    if (text := normalize(text)).isascii():
        return text
    text = unicodedata.normalize("NFC", _ACCENTS.sub("", unicodedata.normalize("NFD", text)))
    text = re.sub("ヴ[ァィェォュ]?", lambda v: _B_FOR_V[v[0]], text.translate(_LETTERS))
    return _JOINING_KE.sub("ケ", _OPTIONAL_LONG_MARK.sub("", text))


def _normalize_once(text: str) -> str:
    if not text.isascii():
        text = _BEFORE_SMALL_DIGITS.sub(" ", _PILE_OF_MARKS.sub(r"\1", text))
        text = unicodedata.normalize("NFKC", text.replace("´", "'"))
    whole = _single_spaced(text)
    cased = _single_spaced(_without_notes(whole))
    text = cased.lower()
    if (verdict := _YES_OR_NO.match(text)) and not _TITLE.fullmatch(cased):
        return "yes" if verdict["yes"] else "no"
    if text.isascii() and text.replace(" ", "").isalpha():
        return text

    text = _single_spaced(text.translate(_GLYPHS))
    for pattern, replacement in _SPELLINGS:
        text = pattern.sub(replacement, text)
    text = _tidy_spaces(_MARK.sub(_kept_or_space, text))
    if not text.isascii():
        text = _ERA_YEAR.sub(_western_year, _NUMERAL.sub(_arabic_number, text))
        text = _BARE_YEAR.sub(r"\1", text)
    if _DIGIT.search(text):
        for pattern in _DATES:
            text = pattern.sub(_iso_date, text)
    # A name made of punctuation alone, such as the band !!!, must not equal the empty string.
    return _tidy_spaces(text) or whole.lower()


def _single_spaced(text: str) -> str:
    return " ".join(text.split())


def _tidy_spaces(text: str) -> str:
    return _SPACE_BESIDE_CJK.sub("", _single_spaced(text))


def _without_notes(text: str) -> str:
    """Drop bracketed notes. Where all the words are in brackets, keep the outermost ones."""
    pieces = _BRACKET.split(text)
    if len(pieces) == 1:
        return text
    steps = [0] * len(pieces)
    unclosed: list[int] = []
    for index in range(1, len(pieces), 2):
        if pieces[index] not in _OPENER_OF:
            unclosed.append(index)
        elif unclosed and pieces[unclosed[-1]] == _OPENER_OF[pieces[index]]:
            steps[unclosed.pop()], steps[index] = 1, -1
    depth = 0
    by_depth: dict[int, list[str]] = {}
    for piece, step in zip(pieces, steps, strict=True):
        depth += step
        by_depth.setdefault(depth, []).append(" " if step else piece)
    levels = ("".join(level) for level in by_depth.values())
    return next((level for level in levels if any(map(str.isalnum, level))), text)


def _kept_or_space(mark: re.Match[str]) -> str:
    category = unicodedata.category(mark[0])
    if category == "Cf" or "\ufe00" <= mark[0] <= "\ufe0f" or mark[0] >= "\U000e0100":
        return ""  # invisible: soft hyphens, zero-width spaces, variation selectors
    # Accents and vowel signs are parts of letters; $, ° and ♭ tell values apart.
    is_kept = mark["meaningful"] or category in ("Mn", "Mc", "Sc") or mark[0] in "°♭"
    return mark[0] if is_kept else " "


def _arabic_number(numeral: re.Match[str]) -> str:
    """Convert kanji where they count something: 三人 and 1万2000, but not 三島 or 山田一人."""
    digits, text, (start, end) = numeral[0], numeral.string, numeral.span()
    if digits.isascii() or len(digits) > 40:
        return digits
    previous, has_unit = text[start - 1 : start], bool(_UNIT.match(text, end))
    if digits[0].isascii():
        counts = has_unit or not _KANJI_OF_A_NAME.match(text, end)
    elif previous == "第":
        counts = has_unit or bool(_ORDINAL_UNIT.match(text, end))
    elif len(digits) == 1 and _KANJI_OF_A_NAME.match(previous):
        return digits
    else:
        counts = has_unit and not _NAME_LIKE_A_COUNT.match(text, start)
    number = _value_of(digits) if counts else None
    return digits if number is None else str(number)


def _value_of(numeral: str) -> int | None:
    from kanjize import kanji2number  # slow to import, and English text never needs it

    try:
        return int(kanji2number(numeral))
    except ValueError:
        return None


def _western_year(date: re.Match[str]) -> str:
    before, count = date[1], 1 if date[2] == "元" else _value_of(date[2])
    for name in (before, before[-2:]):
        years = _years_of_eras().get(name, ())
        if count and count <= len(years):
            return f"{before.removesuffix(name)}{years[count - 1]}年"
    return date[0]


@cache
def _years_of_eras() -> dict[str, range]:
    from japanera import ERA_DATA_DAIKAKUJI, ERA_DATA_GENERAL, ERA_DATA_JIMYOUIN

    years = {}
    for era in (*ERA_DATA_DAIKAKUJI, *ERA_DATA_JIMYOUIN, *ERA_DATA_GENERAL):
        # The old calendar's year ran into January: 安政 began in January 1855, but its first
        # year is counted as 1854.
        first = era.since.year - (era.since.month == 1 and era.since.year < 1868)
        years[era.kanji] = range(first, era.until.year + 1 if era.until else first + 99)
    return years


def _iso_date(date: re.Match[str]) -> str:
    year, month, day = date.groupdict().get("year"), date["month"], date.groupdict().get("day")
    number = int(month) if month.isdigit() else _MONTHS.index(month[:3]) + 1
    parts = (year and str(int(year)), f"{number:02}", day and day.zfill(2))
    return f" {'-'.join(filter(None, parts))} "
