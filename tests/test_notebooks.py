"""Notebooks as a person uses them: parameters mistyped, runs that went badly."""

import ast
import dis
import io
from contextlib import redirect_stdout
from pathlib import Path

import matplotlib.pyplot as plt
import nbformat
import numpy as np
import pytest
from fake_endpoint import Raw, completion, error, usual_reply
from IPython.lib.pretty import pretty

from fgconf.core.errors import FgconfError, InputError, MissingRepliesError
from fgconf.metrics.intervals import Scored, difference
from fgconf.normalization import fold

FOLDER = Path(__file__).resolve().parents[1] / "notebooks"
NAMES = [
    path.relative_to(FOLDER).with_suffix("").as_posix()
    for path in sorted(FOLDER.rglob("*.ipynb"))
    if ".ipynb_checkpoints" not in path.parts
]
MINE = {"study": "mine.yaml", "model": "m", "dataset": "d"}
GOLD = 'Cincinnati,"(Jaws, director, Steven Spielberg); (Steven Spielberg, born in, Ohio)"'


def code_cells(name):
    cells = nbformat.read(FOLDER / f"{name}.ipynb", 4).cells
    return [cell for cell in cells if cell.cell_type == "code"]


def is_parameters(cell):
    return "parameters" in cell.metadata.get("tags", ())


def bound(source):
    """The notebook's own names that a cell binds; a function's or a comprehension's are not."""
    top = compile(source, "cell", "exec")
    names = {i.argval for i in dis.get_instructions(top) if i.opname == "STORE_NAME"}
    pending = [top]
    while pending:
        code = pending.pop()
        names |= {i.argval for i in dis.get_instructions(code) if i.opname == "STORE_GLOBAL"}
        pending += [inner for inner in code.co_consts if isinstance(inner, type(code))]
    return names


def test_the_static_checks_see_what_they_look_for():
    assert bound("for a in b: [(c := d) for d in e]\nimport f\ndef g(h): i = h") == set("acfg")


@pytest.mark.parametrize("name", NAMES)
def test_no_cell_rebinds_a_parameter(name):
    cells = code_cells(name)
    parameters = {each for cell in filter(is_parameters, cells) for each in bound(cell.source)}
    others = {each for cell in cells if not is_parameters(cell) for each in bound(cell.source)}
    assert parameters & others == set()


def run_cell(source, namespace):
    """What the cell prints, and then its last value as Jupyter would keep it."""
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, "cell", "exec"), namespace)
        value = eval(ast.unparse(last), namespace)
        print("" if value is None else pretty(value))
    plt.close("all")
    return printed.getvalue()


def run(name, **parameters):
    namespace, outputs = {"__name__": "__main__"}, []
    for cell in code_cells(name):
        outputs.append(run_cell(cell.source, namespace))
        if is_parameters(cell):
            assert parameters.keys() <= namespace.keys()
            namespace |= parameters
    return "".join(outputs)


def defined(notebook, name, **known):
    """A notebook's function, from the first cell that has it and those that only import."""
    for cell in code_cells(notebook):
        tree = ast.parse(cell.source)
        if f"def {name}(" not in cell.source:
            tree.body = [
                each for each in tree.body if isinstance(each, ast.Import | ast.ImportFrom)
            ]
        exec(compile(tree, "cell", "exec"), known)
        if name in known:
            return known[name]


def test_pooling_weighs_runs_by_their_cases_and_resamples_a_question_in_all():
    pooled = defined("experiments/recheck_targets", "pooled")
    ids = np.array([f"q{n}" for n in range(40)])
    labels, fewer = (np.arange(40) < 30) * 1.0, (np.arange(40) < 10) * 1.0
    perfect, blind = Scored(ids, labels, labels), Scored(ids, np.zeros(40), fewer)
    assert pooled([perfect, blind]).value == pytest.approx((30 * 1 + 10 * 0.5) / 40)
    noisy = Scored(ids, np.random.default_rng(0).random(40), labels)
    twice, once = pooled([noisy] * 2, [perfect] * 2), difference("roc_auc", noisy, perfect)
    assert (twice.value, twice.low, twice.high) == pytest.approx((once.value, once.low, once.high))


@pytest.fixture
def mine(server):
    """Write a study of three questions with passages, for the scripted endpoint."""

    def write(gold=GOLD, question="Where"):
        rows = "".join(f"{question} {n}?,A passage.,{gold}\n" for n in range(3))
        Path("q.csv").write_text(f"question,context,answer,evidence\n{rows}", encoding="utf-8")
        Path("mine.yaml").write_text(
            "models: {m: {name: m}}\ndatasets: {d: {source: q.csv, context: true}}\n"
            "runs: [{model: m, dataset: d, methods: [label_prob, token_prob]}]"
        )

    write()
    return write


def rewritten(change):
    def fault(body, count):
        response = completion(body)
        for choice in response["choices"]:
            change(choice)
        return Raw(200, response)

    return fault


def in_single_bytes(body, count):
    text = "トリプル1: (ジョーズ, 監督, スピルバーグ)\n回答: シンシナティ"
    response = completion(body, lambda *_: text)
    tokens = [{"token": "", "bytes": [b], "logprob": -b / 255} for b in text.encode()]
    for choice in response["choices"]:
        choice["logprobs"] = {"content": tokens}
    return Raw(200, response)


def garble(choice):
    choice["logprobs"]["content"].insert(0, {"token": "A thought. ", "logprob": -1})


@pytest.mark.parametrize(
    ("fault", "counted", "averaged"),
    [
        (lambda *_: None, "'cincinnati'): 0.7", "0.90 over"),
        (in_single_bytes, f"'{fold('スピルバーグ')}'): 1.0", "over 42 tokens"),
        (rewritten(garble), "'cincinnati'): 0.7", "do not spell its reply"),
        (rewritten(lambda c: c.update(finish_reason="length")), "not compared", "0.90 over"),
        (lambda body, _: Raw(200, completion(body, lambda *_: "")), "not compared", "No reply"),
        (lambda *_: error(400, "too long", code="context_length_exceeded"), "3 failed", "No reply"),
    ],
    ids=["usual", "Japanese", "garbled tokens", "cut off", "unparsed", "failed"],
)
def test_the_worked_examples_survive_any_replies(server, mine, fault, counted, averaged):
    server.fault = fault
    assert counted in run("experiments/label_prob", **MINE)
    assert averaged in run("experiments/token_prob", **MINE)


@pytest.mark.parametrize("name", ["label_prob", "token_prob", "chain", "verbalized", "auto"])
def test_without_gold_a_takeaway_gives_no_verdict(mine, name):
    mine(gold=",")
    printed = run(f"experiments/{name}", **MINE)
    takeaway = printed.strip().splitlines()[-1]
    assert "nothing to score" in takeaway
    assert not any(word in printed for word in ("nan", "<NA>%", "clearly", "than chance"))


@pytest.mark.slow
def test_without_labels_monitoring_gives_no_all_clear(mine):
    mine(gold=",")
    printed = run("experiments/monitoring", **MINE, method="label_prob", trials=1)
    assert "The monitor: cannot tell." in printed and "The guarantee is not tested" in printed


@pytest.mark.parametrize("name", ["label_prob", "token_prob", "aggregation", "auto"])
def test_labels_give_the_second_target(mine, name):
    rows = "".join(
        f"{n},Jaws,director,Steven Spielberg,{label}\n"
        f"{n},Steven Spielberg,place of birth,Cincinnati,off chain\n"
        for n, label in enumerate(("false", "gold", "gold"), 1)
    )
    Path("labels.csv").write_text(f"id,subject,relation,object,label\n{rows}")
    Path("mine.yaml").write_text(Path("mine.yaml").read_text() + "\nlabels: labels.csv")
    parameters = {"study": "mine.yaml"} if name == "aggregation" else MINE
    assert "only 1 false fact" in run(f"experiments/{name}", **parameters)


def test_explore_opens_nothing_when_nothing_matches(mine):
    printed = run("explore", **MINE, contains="no such words")
    assert "No question matches" in printed
    assert "Spielberg" not in printed


def test_explore_says_that_a_list_is_cut(mine):
    assert "Only the first 2 are listed" in run("explore", **MINE, most_rows=2)
    assert "Only the first" not in run("explore", **MINE, most_rows=3)


def test_explore_takes_none_for_no_filter_no_limit_and_the_first_model(mine):
    runs = "runs: [{model: [m, n]"
    text = Path("mine.yaml").read_text().replace("runs: [{model: m", runs)
    Path("mine.yaml").write_text(text.replace("{name: m}", "{name: m}, n: {name: n}"))
    printed = run("explore", **MINE | {"model": None}, contains=None, most_rows=None)
    assert "m on d" in printed and "3 of 3 questions match" in printed


@pytest.mark.parametrize(
    ("name", "parameters", "words"),
    [
        ("tables/table_02", {"model": "SmolLM3-3B"}, 'study = "bilingual"'),
        ("tables/table_02", {"study": "bilingual", "model": "SmolLM2-360M"}, 'study = "starter"'),
        ("explore", {"model": "Granite-4.0-350M"}, 'dataset = "dev-ja"'),
    ],
)
def test_a_model_that_is_recorded_elsewhere_is_pointed_to(name, parameters, words):
    with pytest.raises(FgconfError, match=words):
        run(name, **parameters)


def test_explore_says_when_no_sample_gave_the_reply(server, mine):
    def reply(body, seed):
        """Four samples share their evidence; the other six share only their answer."""
        n = seed % 10
        return usual_reply({}, n) if n < 4 else f"Triple 1: (Jaws, year, 197{n})\nAnswer: Ohio"

    server.reply = reply
    assert "0 of the 10 raw replies gave both" in run("explore", **MINE, only=None)


@pytest.mark.parametrize(
    ("name", "parameters", "listed"),
    [
        ("explore", MINE | {"only": "Spurious"}, "'sound', 'spurious'"),
        ("explore", MINE | {"question_id": 9}, "'1', '2', '3'"),
        ("experiments/judge", {"labelled": "starter-tripels"}, "'starter-triples', 'nq301'"),
    ],
)
def test_a_wrong_choice_lists_the_valid_ones(mine, name, parameters, listed):
    with pytest.raises(InputError, match=listed):
        run(name, **parameters)


@pytest.mark.parametrize(
    ("name", "parameters"),
    [
        ("experiments/cost", MINE),
        ("experiments/judge", {"study": "mine.yaml", "labelled": "starter-triples", "judge": "m"}),
    ],
)
def test_a_run_over_max_replies_sends_nothing(server, mine, name, parameters):
    with pytest.raises(MissingRepliesError, match="over max_replies = 20"):
        run(name, **parameters, max_replies=20)
    assert server.bodies == []


def test_the_judge_notebook_measures_a_file_in_its_encoding(folder):
    """By hand: exact match agrees on 3 of 4, and would on 1 of 2 by chance."""
    rows = "a,東京,東京,yes\nb,The Nile,nile.,yes\nc,Paris,Paris France,yes\nd,Rome,Oslo,no\n"
    Path("marks.csv").write_text(f"question,gold,answer,label\n{rows}", encoding="cp932")
    printed = run("experiments/judge", labelled="marks.csv", encoding="cp932")
    table = {
        cells[2]: (cells[3].split()[0], *cells[4:7])
        for line in printed.splitlines()
        if (cells := [cell.strip() for cell in line.split("|")])[1:2] == ["marks.csv"]
    }
    assert table["exact match"] == ("0.750", "0.500", "0", "1")
    assert table["containment"] == ("1.000", "1.000", "0", "0")
