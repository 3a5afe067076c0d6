"""Drawing, sorting and relabelling the triples whose confidence was misplaced."""

import pandas as pd
import pytest
from test_notebooks import defined

import fgconf
from fgconf.analysis import error_analysis, error_causes
from fgconf.app.jobs import Job
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.runs import study

CONFIDENT_BUT_WRONG = Job("tables/table_14", {}).plan()["pattern"]


def misjudged(server, said, gold):
    server.reply = lambda *_: f"Triple 1: {said}\nAnswer: x"
    frame = pd.DataFrame(
        {"question": ["Is the azalea its flower?"], "answer": "x", "evidence": gold}
    )
    return error_analysis.draw(fgconf.check(frame, "m"), CONFIDENT_BUT_WRONG)


@pytest.mark.parametrize(
    ("said", "gold", "category"),
    [
        ("(Oz, founded, 1873)", "(Oz, founded, 1871)", "Numerical or temporal drift"),
        ("(Oz, founded, 31 March 1871)", "(Oz, founded, 4 May 1871)", "Default value"),
        ("(Oz, flower, azalea)", "(Oz, flower, rose)", "Copied from the question"),
        ("(Oz, flower, lily)", "(Oz, flower, rose)", "Entity conflation"),
        ("(Oz, bird, wren)", "(Oz, flower, rose)", "Unclassified"),
    ],
)
def test_confident_errors_are_sorted_by_rule(server, said, gold, category):
    assert misjudged(server, said, gold)["category"].tolist() == [category]
    case = {"object": said[:-1].split(", ")[2], "gold_objects": [gold[:-1].split(", ")[2]]}
    case = case | {"question": "Is the azalea its flower?"}
    if "bird" not in said:  # the scoreboard tells only these two apart, and must agree on them
        is_counted = category in ("Numerical or temporal drift", "Entity conflation")
        found = defined("tables/scoreboard", "cause")(case, [])
        assert found == (category if is_counted else "Unclassified")


@pytest.mark.parametrize(
    ("other", "category"),
    [
        ("(Oz, flower, lily{})", "Competing alternatives"),
        ("(Oz, bloom{}, rose)", "Surface variation"),
        ("(Ur, bird, wren{})", "Complex relation"),
    ],
)
def test_doubted_facts_are_sorted_by_rule(server, other, category):
    server.reply = lambda _, seed: (
        ("(Oz, flower, rose)" if seed % 10 < 3 else other.format(seed)) + "\nAnswer: x"
    )
    results = fgconf.check(
        pd.DataFrame({"question": ["Q?"], "evidence": "(Oz, flower, rose)"}), "m"
    )
    assert error_analysis.draw(results, error_causes.RIGHT_BUT_DOUBTED)["category"].tolist() == [
        category
    ]


def test_a_model_and_then_a_user_can_relabel(server):
    pattern = CONFIDENT_BUT_WRONG
    cases = misjudged(server, "(Oz, bird, wren)", "(Oz, flower, rose)")
    server.reply = lambda *_: '{"category": "Too coarse"}'
    cases = error_analysis.classify(cases, pattern, Model(name="judge"), study.load())
    assert cases[["category", "by"]].to_numpy().tolist() == [["Too coarse", "model"]]
    error_analysis.export(cases, "cases.csv")
    error_analysis.export(cases, "cases.csv")  # as a cell that is run twice does
    sheet = pd.read_csv("cases.csv")
    sheet.assign(category=" default VALUE").to_csv("edited.csv", sep=";", index=False)
    with pytest.raises(InputError, match="may hold your labels"):
        error_analysis.export(cases, "edited.csv")
    relabelled = error_analysis.load_labels(cases, pattern, "edited.csv")
    assert relabelled[["category", "by"]].to_numpy().tolist() == [["Default value", "user"]]
    sheet.assign(category="typo").to_csv("edited.csv", index=False)
    with pytest.raises(InputError, match="line 2: 'typo' is none of"):
        error_analysis.load_labels(cases, pattern, "edited.csv")
