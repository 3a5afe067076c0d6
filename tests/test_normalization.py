import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fgconf.normalization import fold, normalize
from fgconf.scoring import auto, votes

CASES = Path(__file__).parent / "cases" / "normalization.jsonl"
PAIRS = [json.loads(line) for line in CASES.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["id"])
def test_model_labelled_pairs(pair):
    assert (normalize(pair["a"]) == normalize(pair["b"])) == pair["same"]
    assert (fold(pair["a"]) == fold(pair["b"])) == pair["same"]


SPELLINGS = {
    "1961-08-04": [
        "August 4, 1961", "Aug. 4th, 1961", "the 4th of August 1961", "04-Aug-1961", "1961/8/4",
        "1961.08.04", "1961-8-4", "1961年8月4日", "昭和三十六年八月四日", "１９６１ 年 ８ 月 ４ 日",
    ],
    "1961-08": ["August 1961", "Aug, 1961", "1961-8", "1961年8月", "昭和36年8月"],
    "08-04": ["August 4th", "4 August", "8月4日"],
    "1989": ["1989年", "平成元年", "昭和64年", "西暦1989年", "千九百八十九年", "1989(年)"],
    "1858": ["安政5年"],  # an era that began in January of its second Western year
    "12000": ["12,000", "1万2000", "1万2千", "1.2万", "１２，０００"],
    "第2次世界大戦": ["第二次世界大戦"],
    "3776 m": ["3,776m", "3776 m", "三千七百七十六m"],
    "-40": ["-40", "−40", "–40", "－４０", "マイナス40"],
    "1939-1945": ["1939–1945", "1939 - 1945", "1939〜1945"],
    "0.5": [".5", "0.5."],
    "1 1/2": ["1½", "1 1/2"],
    "f 16": ["F-16"],
    "c++": ["C++", "**C++**"],
    "f#": ["F#", "F♯"],
    "jk rowling": ["J. K. Rowling", "J.K. Rowling", "JK  Rowling"],
    "simon and garfunkel": ["Simon & Garfunkel"],
    "queen": ["(Queen)", "[Queen].", "(Queen (band))", "Queen【バンド】", "Que\u00aden"],
    "yes": ["**Yes**, it is", "Yes (both)", "Yes they are", "YES, BOTH ARE", "はいそうです"],
    "no": ["No, Spielberg is older.", "No - only one", "No. He is not", "いいえ違います"],
    "no 5": ["No. 5", "No.5"],
    "no no nanette": ["No, No, Nanette"],
    "no one": ["No-one"],
    "!!!": ["!!!"],
    "": ["", " \n"],
}  # fmt: skip


@pytest.mark.parametrize("expected", SPELLINGS)
def test_spellings_share_one_form(expected):
    assert {normalize(text) for text in [*SPELLINGS[expected], expected]} == {expected}


@pytest.mark.parametrize(
    "text",
    [
        "三島", "千葉", "九州", "八戸", "四日市", "五木", "十日町", "一ノ瀬", "六本木", "千代田",
        "三日月", "千歳", "八代", "十勝", "二階堂", "山田一人", "百人一首", "第一生命", "万",
        "平成40年", "2001-13-45", "beyoncé", "हिन्दी",
    ],
)  # fmt: skip
def test_names_and_impossible_dates_stay(text):
    assert normalize(text) == text


@pytest.mark.parametrize(
    "text", ["\ud800", "a\0b", "9" * 5000 + "万年", "(" * 5000, "\u0301" * 5000], ids=range(5)
)
def test_odd_text_has_a_stable_form(text):
    assert normalize(normalize(text)) == normalize(text)


PIECES = [*" .,-/()「」'+%#1409年月日万十三人元第a", "No", "yes", "はい", "平成", "May", "1961"]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.text() | st.lists(st.sampled_from(PIECES)).map("".join))
def test_normalizing_twice_changes_nothing(text):
    assert normalize(normalize(text)) == normalize(text)


@pytest.mark.parametrize(
    "pair",
    [
        "Bogotá|Bogota", "Łódź|Lodz", "Đà Nẵng|Da Nang", "Gießen|Giessen", "Ærø|Aero",
        "İzmir|Izmir", "森鷗外|森鴎外", "黑澤|黒沢", "サーバー|サーバ", "ヴェネツィア|ベネツィア",
        "コンピューター・ゲーム|コンピュータゲーム", "茅ヶ崎|茅ケ崎",
    ],
)  # fmt: skip
def test_folding_joins_spellings_that_the_papers_steps_keep_apart(pair):
    one, other = pair.split("|")
    assert normalize(one) != normalize(other)
    assert fold(one) == fold(other)


@pytest.mark.parametrize(
    "pair",
    [
        "ビル|ビール",
        "バス|パス",
        "かき|かぎ",
        "ルビ|ルビー",
        "ラッパ|ラッパー",
        "мой|мои",
        "कल|काल",
    ],
)
def test_folding_keeps_words_apart(pair):
    assert len(set(map(fold, pair.split("|")))) == 2


@pytest.mark.parametrize("score", [votes.label_prob, auto.score, votes.consistency])
def test_accents_do_not_split_votes(score):
    texts = [f"(Colombia, capital, {city})\nAnswer: {city}" for city in ("Bogotá", "Bogota")]
    reply = score([{"message": {"content": text}} for text in texts])
    assert (reply.answer, reply.confidence, reply.triples[0].confidence) == ("Bogotá", 1, 1)
