"""A file as people save it gives the same questions as a clean one, or a message with the cause."""

import contextlib
import json

import openpyxl
import pandas as pd
import pytest

from fgconf import datasets, parse_reply
from fgconf.core.errors import InputError
from fgconf.core.records import Fact
from fgconf.datasets import user_files
from fgconf.parsing.triples import format_triple
from fgconf.scoring.grading import grade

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
        ("q.csv", "Questions,,\n" + CLEAN.replace("question", "prompt")),
        ("q.csv", "Questions\n" + joined(";", ("id", "prompt", "answer"))),
        ("q.json", pd.DataFrame(RECORDS).to_json()),
        ("q.json", json.dumps(pd.DataFrame(RECORDS).to_dict("list"))),
        ("q.parquet", pd.DataFrame(RECORDS).to_parquet()),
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
    ids=lambda value: str(value)[:20],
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


def test_a_cell_that_spells_a_heading_is_no_heading(folder):
    questions = load(folder, "q.csv", "question,type\nA?,input\nB?,query\nC?,x\n")
    assert [question.question for question in questions] == ["A?", "B?", "C?"]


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


@pytest.mark.parametrize(
    ("gold", "other", "right", "wrong"),
    [
        ("8/4/1961", "12/25/1990", "August 4, 1961", "April 8, 1961"),
        ("8/4/1961", "25/12/1990", "April 8, 1961", "August 4, 1961"),
        ("8.4.1961", "12/25/1990", "April 8, 1961", "August 4, 1961"),
        ("4-Aug-1961", "12/25/1990", "August 4, 1961", "April 8, 1961"),
        ("TRUE", "x", "Yes", "No"),
        ("false", "x", "いいえ", "はい"),
    ],
)
def test_gold_as_a_spreadsheet_rewrites_it(folder, gold, other, right, wrong):
    question, _ = load(folder, "q.csv", f"question,answer\nA?,{gold}\nB?,{other}\n")
    assert question.answer == gold
    assert grade(question, parse_reply(f"Answer: {right}")).answer
    assert not grade(question, parse_reply(f"Answer: {wrong}")).answer


@pytest.mark.parametrize(
    ("value", "form", "shown"),
    [(0.25, "0%", "25%"), (0.125, "0%", "13%"), (1, "0.0%", "100.0%"), (25, '0"%"', "25")],
)
def test_a_workbooks_percentages_and_far_formatting(folder, value, form, shown):
    book = openpyxl.Workbook()
    book.active.append(["question", "answer"])
    book.active.append(["A?", value, None, "a stray note"])
    for place in ("B2", "Z1048576", "XFD1048576", "XFD2"):
        book.active[place].number_format = form
    book.save("q.xlsx")
    assert fields(datasets.load("q.xlsx")) == [("1", "A?", shown)]


@pytest.mark.parametrize("name", ["q.xlsx", "q.parquet"])
def test_a_damaged_file_is_read_whole_or_refused(folder, name):
    frame = pd.DataFrame(RECORDS)
    frame.to_excel(name, index=False) if name == "q.xlsx" else frame.to_parquet(name)
    whole, refused = (folder / name).read_bytes(), 0
    for at in range(0, len(whole), len(whole) // 20):
        try:
            assert fields(load(folder, name, whole[:at] + b"\xff" * 99 + whole[at + 99 :])) == ROWS
        except InputError:
            refused += 1
    assert refused > 5


@pytest.mark.parametrize("depth", [400, 900, 100_000])
@pytest.mark.parametrize("key", ["question", "answer", "evidence", "aliases", "context"])
def test_deep_nesting_is_read_or_refused(folder, key, depth):
    nested = "[" * depth + '"a"' + "]" * depth
    for cell in (nested, json.dumps(nested)):
        text = f'{{"question": "A?", "{key}": {cell}}}'
        with contextlib.suppress(InputError):
            assert len(load(folder, "q.json", text, with_context=True)) == 1


def test_a_workbook_and_a_dataframe(folder, capsys):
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
    assert "only the sheet `Sheet1` is read: `Sheet`." in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["cp932", "utf-16", "utf-16-le"])
def test_other_encodings_need_the_option(folder, encoding):
    with pytest.raises(InputError, match="--encoding"):
        load(folder, "q.csv", CLEAN.encode(encoding))
    assert fields(datasets.load("q.csv", encoding=encoding)) == ROWS


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize(
    ("name", "text"),
    [("q.csv", 'id,question\r\n1,"A, or B?"\r\n'), ("q.txt", "Who?\r\n"), ("q.json", '["Who?"]')],
)
def test_utf_16_that_is_also_valid_utf_8_is_not_misread(folder, name, text, encoding):
    with pytest.raises(InputError, match="--encoding utf-16"):
        load(folder, name, text.encode(encoding))


@pytest.mark.parametrize(
    "cell",
    [
        "(a, b, c); (d, e, May 4, 1961)",
        "(a, b, c)\n(d, e, May 4, 1961)",
        "（a，b，c）、（d，e，May 4, 1961）",
        '[["a", "b", "c"], ["d", "e", "May 4, 1961"]]',
        "[('a', 'b', 'c'), ('d', 'e', 'May 4, 1961')]",
        "[['a' 'b' 'c']\n ['d' 'e' 'May 4, 1961']]",
        "[array(['a', 'b', 'c'], dtype=object)\n array(['d', 'e', 'May 4, 1961'], dtype='<U9')]",
        '[["a", "b", ["c"]], {"subject": "d", "relation": "e", "object": ["May 4, 1961"]}]',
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
        ("q.csv", "id,text\n1,Who?", "no `question` column.*`id`, `text`.*--column question="),
        ("q.csv", "Questions,,\nNo,Text,Answer\n1,A?,a", "no `question` column.*`No`, `Text`"),
        ("q.csv", "Questions\nNo;Text;Answer\n1;A?;a", "no `question` column.*`No`, `Text`"),
        ("q.csv", "Questions,\nNo,Text\n1,A?", "no `question` column.*`No`, `Text`"),
        ("q.json", '{"text": "A?", "golden_answers": ["a"]}', "no `question` column"),
        ("q.csv", "question,gold,reference\nA?,a,b", "`gold`, `reference`.*--column answer="),
        ("q.csv", "question,answer\nA?,['a' 'b", "cannot read the gold"),
        ("q.csv", "question,answer\nA?,['a' ... 'z']", "cut short"),
        ("q.csv", "question,answer\nA?,#N/A", "cannot read the gold"),
        ("q.json", '{"question": "A?", "answer": {"name": "a"}}', "no `text` or `value`"),
        ("q.csv", "question,answer\nA?,4-Aug-61", "lacks its century"),
        (
            "q.csv",
            "question,answer\nA?,8/4/1961\nB?,13/4/1961\nC?,4/13/1961",
            "line 2: .* 13/4/1961 and 4/13/1961 disagree",
        ),
        ("q.json", '{"id": "\\ud83d", "question": "A?"}', "the id holds half a character"),
        ("q.parquet", "PAR1 cut short", "as Parquet"),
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
    monkeypatch.setattr(user_files, "MAX_QUESTIONS", 1)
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
