"""A file as people save it gives the same questions as a clean one, or a message with the cause."""

import json

import openpyxl
import pandas as pd
import pytest

from fgconf import datasets, parse_reply
from fgconf.core.records import Fact
from fgconf.datasets import question_files
from fgconf.errors import InputError
from fgconf.grading import grade
from fgconf.parsing.triples import format_triple

ROWS = [("007", "Which came first, A or B?", "NA"), ("8", "金閣寺の作者は？", "None")]
CLEAN = 'id,question,answer\n007,"Which came first, A or B?",NA\n8,金閣寺の作者は？,None\n'
RECORDS = [dict(zip(("id", "question", "answer"), row, strict=True)) for row in ROWS]


def load(folder, name, content, **options):
    (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return datasets.load(name, **options)


def fields(questions):
    return [(q.id, q.question, q.answer) for q in questions]


def joined(separator, heading=("id", "question", "answer")):
    return "".join(separator.join(row) + "\n" for row in [heading, *ROWS])


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.csv", CLEAN),
        ("q.CSV", "\ufeff" + CLEAN.replace("\n", "\r\n")),
        ("q.csv", CLEAN.replace("\n", "\r")),
        ("q.csv", joined(";")),
        ("q.csv", "sep=;\n" + joined(";", (" ID ", "Question", "ANSWER"))),
        ("q.tsv", joined("\t", ("番号", "質問", "正解"))),
        ("q.txt", joined("\t")),
        ("q.csv", "Questions,,\nby me, in May\n\n" + CLEAN.replace("\n8", "\n,,\n\n8") + ",,\n"),
        ("q.json", json.dumps(RECORDS, indent=1)),
        ("q.json", json.dumps({"data": RECORDS})),
        ("q.json", "\n".join(map(json.dumps, RECORDS))),
        (
            "q.jsonl",
            "\n\n".join(map(json.dumps, RECORDS))
            .replace('"8"', "8")
            .replace("question", "Question", 1),
        ),
    ],
)
def test_the_same_questions(folder, name, text):
    assert fields(load(folder, name, text)) == ROWS


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.txt", "A, or B?\n\n C? \n"),
        ("q.txt", "Question\nA, or B?\nC?"),
        ("q.csv", "question\nA, or B?\nC?\n"),
        ("q.csv", 'My list\nquestion\n"A, or B?"\nC?\n'),
        ("q.json", '["A, or B?", "C?"]'),
    ],
)
def test_one_column(folder, name, text):
    assert fields(load(folder, name, text)) == [("1", "A, or B?", None), ("2", "C?", None)]


def test_quotes_that_were_typed_as_text_stay(folder):
    questions = load(folder, "q.tsv", 'id\tquestion\n1\t"Jaws" was made by whom?\n2\tB?\n')
    assert [question.question for question in questions] == ['"Jaws" was made by whom?', "B?"]


@pytest.mark.parametrize(
    "date", ["31/01/2024", "1/31/2024", "31.01.2024", "2024/01/31", "31-Jan-2024"]
)
def test_a_gold_date_as_spreadsheets_spell_it(folder, date):
    (question,) = load(folder, "q.csv", f"question,answer\nOn\xa0what day?,{date}\n")
    assert question.question == "On what day?"
    assert grade(question, parse_reply("Answer: January 31, 2024")).answer
    assert not grade(question, parse_reply("Answer: January 30, 2024")).answer


def test_a_workbook_and_a_dataframe(folder):
    book = openpyxl.Workbook()
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    for row in (
        ["Title"],
        [],
        ["ID", "Question", "Answer"],
        [7, *ROWS[0][1:]],
        [8.0, *ROWS[1][1:]],
    ):
        sheet.append(row)
    sheet["A4"].number_format = "000"
    book.save("q.xlsx")
    assert fields(datasets.load("q.xlsx")) == fields(datasets.load(pd.DataFrame(RECORDS))) == ROWS


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "utf-16-le"])
def test_other_encodings_need_the_option(folder, encoding):
    with pytest.raises(InputError, match="--encoding"):
        load(folder, "q.csv", CLEAN.encode(encoding))
    assert fields(datasets.load("q.csv", encoding=encoding)) == ROWS


@pytest.mark.parametrize(
    "cell",
    [
        "(a, b, c); (d, e, May 4, 1961)",
        "(a, b, c)\n(d, e, May 4, 1961)",
        "（a，b，c）、（d，e，May 4, 1961）",
        '[["a", "b", "c"], ["d", "e", "May 4, 1961"]]',
        "[('a', 'b', 'c'), ('d', 'e', 'May 4, 1961')]",
    ],
)
def test_evidence(cell):
    (question,) = datasets.load(pd.DataFrame({"question": ["Q?"], "evidence": [cell]}))
    assert question.evidence == (Fact("a", "b", "c"), Fact("d", "e", "May 4, 1961"))


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("q.csv", "", "is empty"),
        ("q.jsonl", "\n", "is empty"),
        ("q.csv", "question\n\n", "empty below its heading"),
        ("q.csv", "id,prompt\n1,Who?", "no `question` column"),
        ("q.csv", "id,question\n1,A?\n1,B?", "line 3: duplicate id '1', first on line 2"),
        ("q.csv", "id,question\n1,A, or B?", "line 2 has more cells"),
        ("q.csv", 'id,question\n1,"A?\n2,B?', "line 2: a quotation mark"),
        ("q.csv", "id,question\n1,\n", "line 2: `question` is empty"),
        ("q.csv", "question,Question\nA?,B?", "two columns"),
        ("q.csv", "question,evidence\nA?,because", "cannot read the evidence"),
        ("q.csv", "question,answer\nA?,01/02/2024", "line 2: 01/02/2024 could be day or month"),
        ("q.txt", "x" * 10_001, "over the limit"),
        ("q.jsonl", '{"question": "A?"}\n{"question', "line 2 is not valid JSON"),
        ("q.xlsx", "not a workbook", "as a workbook"),
    ],
)
def test_refusals_name_the_cause(folder, name, text, words):
    with pytest.raises(InputError, match=words):
        load(folder, name, text)


def test_too_many_questions(folder, monkeypatch):
    monkeypatch.setattr(question_files, "MAX_QUESTIONS", 1)
    with pytest.raises(InputError, match="over the limit of 1"):
        load(folder, "q.csv", CLEAN)


def right_triples(questions, write):
    count = 0
    for question in questions:
        text = "".join(
            f"Triple {n}: {write(*fact)}\n" for n, fact in enumerate(question.evidence, 1)
        )
        count += sum(grade(question, parse_reply(text)).triples)
    return count


@pytest.mark.needs_data("jemhopqa")
@pytest.mark.needs_data("2wiki")
@pytest.mark.needs_data("mquake")
def test_benchmark_gold_written_as_replies_is_graded_right():
    jemhopqa = datasets.load("jemhopqa")
    assert sum(len(question.evidence) for question in jemhopqa[:1000]) == 2169
    questions = jemhopqa + datasets.load("2wiki")[:300] + datasets.load("mquake")[:300]
    total = sum(len(question.evidence) for question in questions)
    assert right_triples(questions, format_triple) == total
    assert right_triples(questions, "({}, {}, {})".format) >= 0.98 * total


@pytest.mark.parametrize("name", ["starter", "starter-ja"])
def test_starter_gold_written_as_replies_is_graded_right(name):
    questions = datasets.load(name)
    assert len(questions) == 400
    assert right_triples(questions, format_triple) == sum(len(q.evidence) for q in questions)


@pytest.mark.parametrize(
    "row",
    [
        {"qid": "x", "question": "Q?", "answer": "c", "derivations": [["a", "b", [" c", "d"]]]},
        {
            "_id": "x",
            "question": "Q?",
            "answer": "c",
            "evidences": [["a", "b", "c"], ["a", "b", "d"]],
        },
        {
            "case_id": "x",
            "questions": ["Q?", "R?"],
            "answer": "c",
            "answer_alias": [],
            "single_hops": [],
            "orig": {"triples_labeled": [["a", "b", "c"], ["a", "b", "d"]]},
        },
    ],
)
def test_benchmark_formats_are_recognized_by_path(folder, row):
    (question,) = load(folder, "any.json", json.dumps([row]))
    assert (question.id, question.question, question.evidence) == (
        "x",
        "Q?",
        (("a", "b", "c"), ("a", "b", "d")),
    )
