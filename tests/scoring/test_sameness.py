"""Different things neither vote nor pass as one, and an answer is shown with its own evidence."""

import pandas as pd
import pytest

import fgconf

APART = pytest.mark.parametrize(
    "pair",
    [
        "4 g (per day)|4 g (per week)",
        "Springfield (Illinois)|Springfield (Ohio)",
        "Charleston [Virginia]|Charleston [West Virginia]",
        "府中市（東京都）|府中市（広島県）",
        "600 MB/s|600 Mb/s",
        "5mW|5MW",
        "20 kB|20 Kb",
        "Yes, Minister|Yes, Chef",
        "No, Sir!|No, Madam!",
    ],
)
ALIKE = pytest.mark.parametrize(
    "pair",
    [
        "Queen (band)|Queen",
        "Queen (band)|Queen (rock band)",
        "Jaws (1975)|Jaws (film)",
        "Georgia (US)|Georgia (United States)",
        "Paris [1]|Paris [2]",
        "5 km|5 KM",
        "600 MB|600 mb",
        "250 mL|250 ml",
        "Yes, both are|Yes, they are",
        "Yes (both are French)|Yes (from Paris and Lyon)",
        "No, Canberra|No",
    ],
)
VOTING = pytest.mark.parametrize("method", ["label_prob", "auto", "consistency"])


def sample(value, answer=None, relation="value"):
    return f'Triple 1: (Thing, {relation}, "{value}")\nAnswer: {answer or value}'


def graded(said, gold, **options):
    row = {"question": "Q?", "answer": gold, "evidence": [["Thing", "value", gold]]}
    results = fgconf.check(pd.DataFrame([row | {"reply": sample(said)}]), **options)
    return results.questions["answer_correct"][0], results.triples["correct"][0]


@VOTING
@APART
def test_different_things_split_the_vote(pair, method):
    reply = fgconf.score(map(sample, pair.split("|")), method)
    share = 0 if method == "consistency" else 0.5
    assert (reply.confidence, reply.triples[0].confidence) == (share, share)


@VOTING
@ALIKE
def test_one_thing_keeps_it(pair, method):
    reply = fgconf.score(map(sample, pair.split("|")), method)
    assert (reply.confidence, reply.triples[0].confidence) == (1, 1)


@APART
def test_the_rules_tell_them_apart(folder, pair):
    one, other = pair.split("|")
    assert graded(one, other) == graded(other, one) == (False, False)
    assert graded(one, one) == (True, True)


@ALIKE
def test_the_rules_pass_one_thing(folder, pair):
    assert graded(*pair.split("|")) == (True, True)


def test_a_title_is_no_verdict(folder):
    assert graded("Yes", "Yes, Minister") == (False, False)
    assert graded("Yes Minister", "Yes, Minister") == (True, True)


def test_a_bare_alias_lets_no_other_note_in(folder):
    row = {"question": "Q?", "answer": ["Queen (band)", "Queen"], "reply": sample("Queen (chess)")}
    assert not fgconf.check(pd.DataFrame([row])).questions["answer_correct"][0]


def test_a_model_judge_is_asked_and_takes_them_for_no_exact_match(server):
    server.reply = lambda *_: sample("4 g (per week)")
    row = {"question": "Q?", "answer": "4 g (per day)"}
    row["evidence"] = [["Thing", "value", "4 g (per day)"]]
    results = fgconf.check(pd.DataFrame([row]), "m", judge="j")
    assert results.counts()["unjudged"] == 2  # this server gives no verdicts


@pytest.mark.parametrize("order", [1, -1])
def test_a_bare_name_has_one_vote_and_joins_no_two_things(order):
    names = ["Queen"] * 3 + ["Queen (chess)"] * 2 + ["Queen (band)"] * 5
    reply = fgconf.score(map(sample, names[::order]))
    assert (reply.confidence, reply.rivals) == (0.8, (("Queen (chess)", 0.2),))
    assert reply.triples[0].rivals == (("Queen (chess)", 0.2),)


def test_other_wordings_of_the_relation_do_not_join_them_either():
    samples = [sample("4 g (per day)"), sample("4 g (per week)", relation="dose")]
    assert fgconf.score(samples, "auto").triples[0].confidence == 0.5


# Lyon has the commonest evidence, and Paris the commonest answer.
SPLIT = [sample("Lyon")] * 4 + [sample("Paris", relation=r) for r in "aabbcd"]


@pytest.mark.parametrize("method", ["label_prob", "auto", "auto_text"])
def test_the_evidence_is_that_of_the_answer(server, method):
    server.reply = lambda _, seed: SPLIT[seed % 10]
    given = pd.DataFrame([{"question": "Q?", "replies": SPLIT}])
    for reply in (
        fgconf.score(SPLIT, method),
        fgconf.ask("Q?", "m", method=method),
        fgconf.check(given, method=method).reply("1"),
    ):
        assert (reply.answer, reply.triples[0].object) == ("Paris", "Paris")


def test_an_answer_that_no_sample_gave_evidence_for_gets_none(server, check, table):
    server.reply = lambda _, seed: sample("Lyon") if seed % 10 < 4 else "Answer: Paris"
    check(questions=1)
    assert [(row["answer"], row["status"]) for row in table()] == [("Paris", "no triples")]


def test_a_study_keeps_the_papers_two_votes(server, folder):
    server.reply = lambda _, seed: SPLIT[seed % 10]
    (folder / "q.txt").write_text("Where?\n")
    (folder / "s.yaml").write_text(
        "models: {m: {name: m}}\ndatasets: {q: {source: q.txt}}\n"
        "runs: [{model: m, dataset: q, methods: [label_prob]}]"
    )
    reply = fgconf.load_results("s.yaml", "label_prob").reply("1")
    assert (reply.answer, reply.triples[0].object) == ("Paris", "Lyon")


EVIDENCE = "Triple 1: (Emma, author, Anne Bronte)\nNo.\nTriple 1: (Emma, author, Jane Austen) 0.9"


@pytest.mark.parametrize("tag", ["reasoning", "Analysis", "scratchpad"])
def test_triples_in_reasoning_are_the_evidence_of_a_bare_answer(tag):
    text = f"<{tag}>{EVIDENCE}</{tag}>\n<answer>Jane Austen 0.8</answer>"
    reply = fgconf.parse_reply(text, "numeric")
    (triple,) = reply.triples
    assert (text[slice(*triple.object_span)], triple.confidence) == ("Jane Austen", 0.9)
    assert (reply.answer, reply.confidence) == ("Jane Austen", 0.8)


@pytest.mark.parametrize(
    "draft", [f"<think>{EVIDENCE}</think>", f"<reasoning>{EVIDENCE}\nAnswer: Austen</reasoning>"]
)
def test_a_thought_or_the_evidence_for_another_answer_is_not(draft):
    assert fgconf.parse_reply(f"{draft}\nAnswer: Bronte") == fgconf.Reply((), "Bronte")
