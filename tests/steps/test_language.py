"""Which prompt a question gets, and what is said when no reply can be read."""

import pytest

import fgconf
from fgconf import datasets
from fgconf.prompts import language_of

ENGLISH = [
    "Who directed 七人の侍?",
    "who directed 七人の侍",
    "WHO DIRECTED 七人の侍?",
    "Who directed 君の名は?",
    "Who directed もののけ姫？",
    "Who directed となりのトトロ?",
    "Who wrote 君たちはどう生きるか?",
    "Who wrote すべてがFになる?",
    "Who's the author of 吾輩は猫である?",
    "Who directed「七人の侍」?",
    "In which year did Kurosawa make 生きる?",
    "Is 七人の侍 older than 君の名は?",
    "Which came first, 羅生門 or 生きる?",
    "Name the director of 千と千尋の神隠し.",
    "Please tell me who made 千と千尋の神隠し",
    "七人の侍 was directed by whom?",
    "七人の侍: who directed it?",
    "Director of 七人の侍?",
    'Translate "これは何ですか"',
]
JAPANESE = [
    "七人の侍の監督は誰？",
    "「七人の侍」",
    "Jawsの監督は誰ですか？",
    "Who Framed Roger Rabbitの監督は？",
    "Who Framed Roger Rabbit の監督",
    "Who Framed Roger Rabbit 日本公開はいつ?",
    "How to Train Your Dragon の監督は Dean DeBlois?",
    "Where the wild things are の作者は誰ですか",
    "In the Mood for Loveを撮ったのはWong Kar-wai?",
    "「Who is it」を歌ったのは誰？",
    "『What a Wonderful World』作曲者",
    "WHO 本部の所在地",
    "Bank of America 本社の所在地",
    "git rebase コマンドとは何ですか？",
    "日本最高峰",
]


@pytest.mark.parametrize("question", ENGLISH + JAPANESE)
def test_the_grammar_decides_and_not_the_names(question):
    assert language_of(question) == ("en" if question in ENGLISH else "ja")


@pytest.mark.parametrize(
    ("name", "language"),
    [
        ("starter", "en"),
        ("starter-ja", "ja"),
        pytest.param("jemhopqa", "ja", marks=pytest.mark.needs_data("jemhopqa")),
        pytest.param("2wiki", "en", marks=pytest.mark.needs_data("2wiki")),
        pytest.param("mquake", "en", marks=pytest.mark.needs_data("mquake")),
    ],
)
def test_recorded_questions_keep_their_language(name, language):
    assert {language_of(each.question) for each in datasets.load(name)} == {language}


def test_ask_says_when_no_reply_can_be_read_and_only_then(server, capsys):
    usual = server.reply
    server.reply = lambda *_: "すみません。"
    assert fgconf.ask("七人の侍の監督は誰？", "m") == fgconf.Reply()
    assert "No reply could be read" in capsys.readouterr().err
    server.reply = lambda body, seed: "Sorry." if seed % 10 else usual(body, seed)
    fgconf.ask("Who?", "m")
    assert "No reply could be read" not in capsys.readouterr().err


def test_check_says_when_no_reply_can_be_read_and_only_then(server, check, capsys):
    usual = server.reply
    server.reply = lambda *_: "すみません。"
    check()
    assert "No reply could be read" in capsys.readouterr().err
    server.reply = usual
    check(questions=5)
    assert "No reply could be read" not in capsys.readouterr().err
