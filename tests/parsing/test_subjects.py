import hashlib
from itertools import product

import pytest

from fgconf.parsing import format_triple, parse_reply


def fields(text):
    return [(t.subject, t.relation, t.object) for t in parse_reply(text).triples]


@pytest.mark.parametrize(
    "triples",
    [
        [("Sammy Davis, Jr.", "birthplace", "Harlem")],
        [("Acme, Inc.", "Industry", "software")],
        [("Ada, Countess of Lovelace", "occupation", "mathematician")],
        [("Salem, Oregon", "instance of", "city")],
        [("The Good, the Bad and the Ugly", "release date", "December 23, 1966")],
        [("Girl, Interrupted", "setting", "Belmont, Massachusetts")],
        [("Ann", "Birthplace", "Salem, Oregon"), ("Salem, Oregon", "Country", "United States")],
        [("Va, vis et deviens", "director", "Radu Mihaileanu"), ("Jaws", "director", "Spielberg")],
        [("Ann", "Place of birth", "Salem, Oregon, United States")],
        [("Ann", "Occupation", "actor, singer")],
        [("Ann", "occupation", "actor, director, writer"), ("Jaws", "director", "Spielberg")],
        [("Ann", "father", "Sammy Davis, Jr., singer")],
        [("新海誠", "職業", "監督, 脚本家"), ("君の名は。", "監督", "新海誠")],
        [("新海誠", "作品", "ef, Suzume")],
    ],
    ids=lambda triples: ", ".join(triples[0]),
)
def test_unquoted_commas(triples):
    assert fields("\n".join(f"({', '.join(triple)})" for triple in triples)) == triples


def test_the_answer_may_show_where_a_subject_ends():
    text = "(さよなら、クロ、公開年、2003年)\n回答: さよなら、クロ"
    assert fields(text) == [("さよなら、クロ", "公開年", "2003年")]


def test_a_comma_in_the_subject_beside_a_score_in_the_parentheses():
    text = "Triple 1: (Sammy Davis, Jr., birthplace, Harlem, 0.9)"
    (triple,) = parse_reply(text, "numeric").triples
    assert (triple.subject, triple.confidence) == ("Sammy Davis, Jr.", 0.9)
    assert text[slice(*triple.object_span)] == "Harlem"


@pytest.mark.parametrize(
    ("line", "is_triple"),
    [
        ("1. Its author: (Emma, author, Jane Austen)", True),
        ("- **Its author:** (Emma, author, Jane Austen)", True),
        ("Step 1: First, look, then write → (Emma, author, Jane Austen)", True),
        ("1. Jane Austen wrote Emma (Emma, author, Jane Austen).", True),
        ("1. Jane Austen wrote novels (Emma, Persuasion, Sanditon).", False),
        ("The format is: (subject, relation, object)", False),
    ],
)
def test_a_list_item_may_have_a_lead_in(line, is_triple):
    assert fields(f"{line}\nAnswer: X") == [("Emma", "author", "Jane Austen")] * is_triple


def test_format_triple_writes_the_released_bytes():
    """Prompts hold them, and so do the keys of stored replies."""
    assert format_triple("Acme, Inc.", "founder", "Ann") == '("Acme, Inc.", founder, Ann)'
    parts = ["Ann", "b", "Acme, Inc.", "Salem, Oregon", "c, D", "1,000", "あ、い", "x (y", '7", 8']
    written = "\n".join(format_triple(*triple) for triple in product(parts, repeat=3))
    assert hashlib.sha256(written.encode()).hexdigest()[:16] == "e549c0874c57dca8"
