"""The rule judge."""

import pytest

from fgconf import parse_reply
from fgconf.core.records import Fact, Question, Reply, Triple
from fgconf.datasets import labels
from fgconf.normalization import names, normalize
from fgconf.scoring.grading import grade


def answer_matches(answer, gold):
    return names.matches(answer or "", [gold] if isinstance(gold, str) else gold)


@pytest.mark.parametrize(
    ("answer", "gold"),
    [
        ("the USA", ["United States", "USA"]), ("It is Paris.", ["Paris"]),
        ("Spielberg", ["Steven Spielberg"]), ("Tupelo, Mississippi", ["Tupelo"]),
        ("B. R. Ambedkar", ["Bhimrao Ramji Ambedkar"]), ("Bogota", ["Bogotá"]),
        ("4 August 1961", ["August 4, 1961"]), ("1961", ["4 August 1961"]),
        ("1,000.0", ["1000"]),
        ("1.5 million", ["1500000"]), ("twenty-one", ["21"]), ("6th period", ["6"]),
        ("333 metres", ["333 m"]), ("はい", ["YES"]), ("東京", ["東京都"]), ("49回", ["49"]),
        ("昭和39年", ["1964年"]), ("東京です", ["東京"]), ("IN", ["India", "IN"]),
    ],
)  # fmt: skip
def test_right_answers(answer, gold):
    assert answer_matches(answer, gold)


@pytest.mark.parametrize(
    ("answer", "gold"),
    [
        (None, ["Paris"]), ("", ["Paris"]), ("the", ["The Who"]), ("Nigeria", ["Niger"]),
        ("born in Peru", ["India", "IN"]), ("Africa", ["South Africa"]),
        ("Mexico", ["Mexico City"]),
        ("North Korea", ["South Korea", "Korea"]), ("Canadian dollar", ["US dollar", "dollar"]),
        ("United", ["United States"]), ("not Paris", ["Paris"]), ("Paris or Lyon", ["Paris"]),
        ("5 August 1961", ["4 August 1961"]), ("1953", ["1952"]), ("112", ["12"]), ("-40", ["40"]),
        ("3.14", ["3"]), ("5 km", ["5 m"]), ("1952, 1953", ["1952"]), ("Henry VIII", ["Henry VII"]),
        ("Apollo", ["Apollo 11"]), ("Norway", ["NO"]), ("no idea", ["NO"]), ("NO", ["YES"]),
        ("京都", ["東京都"]), ("インドネシア", ["インド"]), ("大阪市", ["大阪府"]),
        ("紀元前660年", ["660年"]), ("5 million", ["5"]), ("C", ["C++"]),
    ],
)  # fmt: skip
def test_wrong_answers(answer, gold):
    assert not answer_matches(answer, gold)


@pytest.mark.parametrize(
    ("stated", "gold", "right"),
    [
        ("Spielberg, born in, Cincinnati", "Steven Spielberg, place of birth, Cincinnati", True),
        ("Jaws, directed by, Spielberg", "Jaws, director, Spielberg", True),
        ("Spielberg, directed, Jaws", "Jaws, director, Spielberg", True),
        ("Paris, is the capital of, France", "France, capital, Paris", True),
        ("Munch, nationality, Norway", "Munch, country of citizenship, Norway", True),
        ("Munch, citizen of, Norway", "Munch, country of citizenship, Norway", True),
        ("Pierre, married to, Marie", "Marie, spouse, Pierre", True),
        ("黒澤明, 誕生日, 明治43年3月23日", "黒澤 明, 生年月日, 1910年3月23日", True),
        ("黒澤明, 出生地, 東京", "黒澤明, 出身地, 東京都", True),
        ("Spielberg, director, Jaws", "Jaws, director, Spielberg", False),
        ("Paris, capital, France", "France, capital, Paris", False),
        ("France, capital of, Paris", "France, capital, Paris", False),
        ("1976, founded, Apple", "Apple, founded, 1976", False),
        ("Jaws, director, Lucas", "Jaws, director, Spielberg", False),
        ("Jaws, producer, Spielberg", "Jaws, director, Spielberg", False),
        ("Kant, place of death, Königsberg", "Kant, place of birth, Königsberg", False),
        ("France, largest city, Paris", "France, capital, Paris", False),
        ("Japan, former capital, Tokyo", "Japan, capital, Tokyo", False),
        ("Estonia, country, Europe", "Estonia, continent, Europe", False),
        ("Ann, mother, Eve", "Ann, father, Eve", False),
        ("黒澤明, 死没地, 東京都", "黒澤明, 出身地, 東京都", False),
    ],
)
def test_triples(stated, gold, right):
    question = Question("1", "?", evidence=(Fact(*gold.split(", ")),))
    assert grade(question, parse_reply(f"Triple 1: ({stated})")).triples == (right,)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Norwegian", "Norway"), ("American", "the United States of America"),
        ("Dutch citizen", "Kingdom of the Netherlands"), ("欧州", "ヨーロッパ"),
        ("米国", "アメリカ合衆国"), ("イギリス人", "英国"), ("南米", "南アメリカ大陸"),
        ("豪州", "Australia"), ("Lodz", "Łódź"), ("Tromso, Norway", "Tromsø"),
        ("森鷗外です", "森鴎外"), ("レオナルド・ダ・ヴィンチ", "レオナルドダビンチ"),
        ("Yes", "TRUE"), ("いいえ", "False"), ("25%", "0.25"), ("about 7.5 percent", "0.075"),
        ("August 4, 1961", "4-Aug-1961"), ("Austen, Jane", "Jane Austen"),
        ("John Byron", "John Byron, 1st Baron Byron"), ("vitamin A", "Vitamin A (retinol)"),
        ("a violinist", "Violinist"), ("Room with a View", "A Room With A View"),
    ],
)  # fmt: skip
def test_each_passes_for_the_other(one, other):
    assert answer_matches(one, other)
    assert answer_matches(other, one)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("American", "South America"), ("Indian Ocean", "India"), ("Nigerian", "Niger"),
        ("Guinea", "Guinea-Bissau"), ("Austrian", "Australia"), ("南米", "北アメリカ"),
        ("インド洋", "インド"), ("フランス語", "フランス"), ("Republic of China", "China"),
        ("Vitamin C", "Vitamin A"), ("hepatitis b", "hepatitis a"), ("Serie B", "Serie A"),
        ("Vitamin C deficiency", "Vitamin A deficiency"), ("C minor", "A minor"), ("AB型", "A型"),
        ("No", "TRUE"), ("True Grit", "yes"), ("25%", "0.025"), ("25", "0.25"), ("ビル", "ビール"),
        ("John Byron, 2nd Baron Byron", "John Byron, 1st Baron Byron"),
    ],
)  # fmt: skip
def test_neither_passes_for_the_other(one, other):
    assert not answer_matches(one, other)
    assert not answer_matches(other, one)


@pytest.mark.parametrize(("part", "gold"), [("Vitamin", "Vitamin C"), ("Texas", "Paris, Texas")])
def test_a_part_that_does_not_tell_which_fails(part, gold):
    assert not answer_matches(part, gold)


def test_a_country_is_no_answer_to_a_question_about_language():
    reply = parse_reply("Answer: Portugal")
    assert grade(Question("1", "What nationality is Ann?", "Portuguese"), reply).answer
    assert not grade(Question("1", "What language is Ann's?", "Portuguese"), reply).answer


@pytest.mark.parametrize(
    ("stated", "gold", "right"),
    [
        ("Ann|parent|Bob", "Ann|father|Bob", True),
        ("Ann|daughter of|Bob", "Ann|father|Bob", True),
        ("Bob|daughter|Ann", "Ann|father|Bob", True),
        ("Bob|father of|Ann", "Bob|child|Ann", True),
        ("花子|親|太郎", "花子|父|太郎", True),
        ("Ann|wife of|Bob", "Ann|husband|Bob", True),
        ("Bob|parent|Ann", "Ann|father|Bob", False),
        ("Ann|child|Bob", "Ann|father|Bob", False),
        ("Ann|grandparent|Bob", "Ann|father|Bob", False),
        ("Bob|mother of|Ann", "Ann|father|Bob", False),
        ("Bob|son|Ann", "Bob|daughter|Ann", False),
        ("Ann|son of|Bob", "Bob|daughter|Ann", False),
        ("Ann|sister|Bob", "Ann|brother|Bob", False),
        ("花子|祖母|太郎", "花子|祖父|太郎", False),
        ("Ann|nationality|Welsh", "Ann|country of citizenship|Wales", True),
        ("Ann|citizen of|Wales", "Ann|nationality|Welsh", True),
        ("Ann|language|Wales", "Ann|language|Welsh", False),
        ("Ann|language|Welsh", "Ann|languages spoken, written or signed|Welsh", True),
        ("Ann|music genre|jazz", "Ann|genre|jazz", True),
        ("Acme|located in|Leeds", "Acme|headquarters location|Leeds", True),
        ("Acme|founded in|Leeds", "Acme|headquarters location|Leeds", False),
        ("Hugh|Count of Arle|father, Odo", "Hugh, Count of Arle|father|Odo", True),
        ("Hugh|Count of Arle|mother, Odo", "Hugh, Count of Arle|father|Odo", False),
    ],
)
def test_wordings(stated, gold, right):
    question = Question("1", "?", evidence=(Fact(*gold.split("|")),))
    assert grade(question, Reply((Triple(*stated.split("|")),))).triples == (right,)


@pytest.mark.parametrize(
    ("stated", "right"),
    [
        ("Ann's employer, founded, 1904", True), ("the employer of Ann, founded, 1904", True),
        ("Ann's school, founded, 1904", False), ("Leeds, founded, 1904", False),
        ("Ann, employer, Leeds", False),
    ],
)  # fmt: skip
def test_the_rest_of_the_gold_tells_what_a_phrase_names(stated, right):
    facts = (
        Fact("Ann", "employer", "Bank of Leeds"),
        Fact("Bank of Leeds", "inception", "1904"),
        Fact("Bank of Leeds", "location", "Leeds"),
    )
    assert grade(Question("1", "?", evidence=facts), parse_reply(f"({stated})")).triples == (right,)


def test_matching_is_one_to_one_and_finds_the_most_pairs():
    facts = Fact("Ann", "date of birth", "4 May 1961"), Fact("Ann", "date of birth", "9 June 1961")
    reply = parse_reply(
        "(Ann, born, 1961)\n(Ann, born, 4 May 1961)\n(Ann, born, 4 May 1961)\nAnswer: x"
    )
    graded = grade(Question("1", "?", "x", facts), reply)
    assert (graded.triples, graded.spurious) == ((True, True, False), True)


def test_a_vague_alias_does_not_let_in_another_relation():
    question = Question(
        "1",
        "?",
        evidence=(Fact("Peru", "continent", "America"),),
        aliases={"continent": ("located in",)},
    )
    assert grade(
        question, parse_reply("(Peru, country, America)\n(Peru, is in, America)")
    ).triples == (False, True)


def test_only_a_right_answer_with_triples_can_be_spurious():
    question = Question("1", "?", "x", (Fact("a", "b", "c"),))
    assert grade(question, parse_reply("Answer: x")).spurious is None
    assert grade(question, parse_reply("(a, b, d)\nAnswer: y")).spurious is None


def agreeing(cases):
    grades = (grade(case.question, case.reply) for case in cases)
    verdicts = (each.triples[0] if each.triples else each.answer for each in grades)
    return [verdict == case.label for verdict, case in zip(verdicts, cases, strict=True)]


@pytest.mark.needs_data("nq301-labels")
def test_the_rules_beat_exact_matching_on_held_out_human_labels(folder):
    cases = labels.load("nq301")
    exact = [
        normalize(reply.answer or "") in map(normalize, question.names(question.answer))
        for question, reply in ((case.question, case.reply) for case in cases)
    ]
    by_exact = sum(verdict == case.label for verdict, case in zip(exact, cases, strict=True))
    assert sum(agreeing(cases)) > by_exact


def test_the_rules_agree_with_the_labelled_triples(folder):
    cases = labels.load("starter-triples")
    assert len(cases) == 100
    assert sum(agreeing(cases)) >= 90


def test_a_judge_is_measured_against_a_users_file(folder):
    (folder / "l.csv").write_text(
        "Question;Gold;Answer;Label\nA?;Rome|Roma;Roma;Yes\n"
        "B?;Rome;Milan;NO\nC?;Rome;the Eternal City;yes\nD?;1;2;0\n"
    )
    assert agreeing(labels.load("l.csv")) == [True, True, False, True]
