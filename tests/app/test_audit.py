import json
import re
from pathlib import Path

import pandas as pd
import pytest
from fake_endpoint import Raw, completion, error

import fgconf
from fgconf.analysis.calibrator import Calibrator
from fgconf.app.cli import main
from fgconf.core.errors import InputError, RunStoppedError
from fgconf.core.request import HEADS, Completion
from fgconf.metrics.curves import Curve
from fgconf.sampling import Sampler
from fgconf.steps.support import DEFAULT_CHECKER, RECHECKER

EXAMPLE = Path(__file__).resolve().parents[2] / "data" / "examples" / "answers.jsonl"
PASSAGE = "Mars is red. Venus is hot."
PRICES = {"input_price": 1, "output_price": 1}


def scripted(body, _seed):
    """An extractor that parts a sentence at "is", and a checker that doubts only "blue"."""
    asked = body["messages"][-1]["content"]
    if body["model"] == "extractor":
        return re.split("Sentence: |\n文: ", asked)[-1].rstrip(".").replace(" is ", " | is | ")
    return "\n".join(
        f"{n} | {'contradicted | 0.1' if 'blue' in fact else 'supported | 0.9'} | Mars is red."
        for n, fact in re.findall(r"(?:Fact |事実)(\d+): (.*)", asked)
    )


@pytest.fixture
def audit(server):
    server.reply = scripted

    def run(*rows, checker="checker", **options):
        rows = [{"response": row} if isinstance(row, str) else row for row in rows]
        frame = pd.DataFrame([{"context": PASSAGE} | row for row in rows])
        return fgconf.audit(frame, checker=checker, **options)

    return run


@pytest.fixture
def classified(monkeypatch):
    """Stands in for any local classifier, and lists the names of those that were asked."""
    names, real = [], Sampler._backend
    logits = json.dumps({"entailment": 2.0, "neutral": 0.0, "contradiction": 0.0})

    def fetch(samples, deliver):
        for sample in samples:
            names.append(sample.request.model.name)
            size = len(sample.request.messages[1]["content"])
            tokens = json.dumps({"steps": [1] * size, "scores": [[0] * size] * 3})
            said = tokens if json.loads(sample.request.extra.get(HEADS, "{}")) else logits
            deliver(sample, Completion({"message": {"content": said}}, "nli", 0))

    monkeypatch.setattr(
        Sampler, "_backend", lambda self, s: fetch if s[0].request.is_pair else real(self, s)
    )
    return names


def test_the_example_is_wholly_recorded_and_its_slips_are_the_weakest(folder, table):
    status = main(["audit", str(EXAMPLE), "--out", "out"])
    assert status == 0, "run data/record_examples.py"
    assert [row["id"] for row in table() if row["status"] != "ok"] == ["parking"]
    results = fgconf.audit(EXAMPLE)
    slips = {"library": "12 books", "ferry": "café", "observatory": "Brandt", "museum": "火曜日"}
    for name, slip in slips.items():
        assert slip in str(results.reply(name).weakest)


def test_an_answer_scores_as_its_weakest_sentence(audit):
    response = "😀 Venus is hot.\n- Mars is blue. Mars is red."
    results = audit(response)
    reply = results.reply("1")
    assert (reply.response, reply.confidence, reply.evidence_confidence) == (response, 0.1, 0.1)
    assert [t.verdict for t in reply.claims] == ["supported", "contradicted", "supported"]
    assert [response[slice(*t.span)] for t in reply.claims] == [t.text for t in reply.claims]
    assert results.questions["method"].tolist() == ["audit"]


def test_triples_are_tied_to_sentences_and_lost_replies_are_counted(audit, server):
    def cut_off(body, _count):
        if body["messages"][-1]["content"].endswith("Sentence: Io is blue."):
            whole = completion(body, scripted)
            whole["choices"][0]["finish_reason"] = "length"
            return Raw(200, whole)
        return None

    server.fault = cut_off
    results = audit("Mars is red. Venus glows. Io is blue.", model="extractor")
    facts = results.reply("1").claims
    assert list(map(str, facts)) == ["(Mars, is, red)", "Venus glows.", "Io is blue."]
    assert (facts[0].text, facts[0].span) == ("Mars is red.", (0, 12))
    counts = results.counts()
    assert [counts[name] for name in ("replies", "unparsed", "cut off", "failed")] == [3, 2, 1, 0]


def test_given_claims_are_checked_as_they_are(audit, server):
    claims = [["Venus", "is", "hot"], ["Mars", "is", "blue"], ["Io", "has", "volcanoes"]]
    row = {"response": "Mars is blue. Venus is hot.", "claims": claims}
    facts = audit(row, model="extractor").reply("1").claims
    assert [list(t.triple) for t in facts] == claims
    places = [("Venus is hot.", (14, 27)), ("Mars is blue.", (0, 13)), ("", None)]
    assert [(t.text, t.span) for t in facts] == places
    assert {body["model"] for body in server.bodies} == {"checker"}


def test_rows_with_nothing_to_check_have_no_score_and_cost_nothing(server, table):
    rows = [{"response": text, "context": PASSAGE} for text in ("", "...")]
    rows.append({"response": "Sorry. I don't know."})
    Path("a.json").write_text(json.dumps([*rows, {"response": "Mars is blue."}]))
    assert main(["audit", "a.json", "--out", "out", "--model", "extractor"]) == 1
    statuses = ["empty answer", "empty answer", "declined to answer", "no passages"]
    assert [row["status"] for row in table()] == statuses
    assert {row["answer_confidence"] + row["evidence_confidence"] for row in table()} == {""}
    assert server.bodies == []


def test_given_claims_do_not_hide_the_rest_of_the_response(audit):
    row = {"response": "Thanks! Mars is red. Io is blue.", "claims": [["Mars", "is", "red"]]}
    found = audit(row).reply("1")
    assert list(map(str, found.claims)) == ["(Mars, is, red)", "Io is blue."]
    assert found.confidence == 0.1


def test_a_refusal_counts_only_if_the_passages_contradict_it(audit):
    results = audit(
        *(f"The passages do not mention any {what} planet." for what in ("big", "blue"))
    )
    assert results.questions["status"].tolist() == ["declined to answer", "ok"]
    assert results.triples["verdict"].tolist() == ["contradicted"]


def test_the_example_marks_the_words_at_fault(folder, capsys):
    assert main(["audit", str(EXAMPLE), "--out", "out"]) == 0
    assert re.search(r"contradicted +Members .*12]] books", capsys.readouterr().out)
    response = json.loads(EXAMPLE.read_text("utf-8").splitlines()[-1])["response"]
    rows = pd.read_csv("out/triples.csv", dtype_backend="numpy_nullable").query("id == 'plans'")
    rows = list(rows.itertuples())
    assert [response[row.start : row.end] for row in rows] == [
        "$19",
        "90 minutes",
        "Electric bikes",
    ]
    assert [pd.isna(row.doubted_start) for row in rows] == [True, False, True]
    assert response[rows[1].doubted_start : rows[1].doubted_end].startswith("90")
    assert rows[1].passage == 1 and "45 minutes" in rows[1].quote


def test_what_follows_a_refusal_is_checked(audit):
    results = audit("I don't know. Mars is blue.", "I can't say, but Mars is blue.", "Certainly.")
    assert results.questions["answer_confidence"].tolist() == [0.1, 0.1, 0.9]
    assert results.questions["triples"].tolist() == [1, 1, 1]


def test_an_answer_with_an_unjudged_fact_has_no_score(audit, server):
    server.reply = lambda *_: "1 | supported | 0.9 | Mars is red."
    (row,) = audit("Mars is red. Mars is blue.").questions.to_dict("records")
    assert row["status"] == "no confidence"
    assert pd.isna(row["answer_confidence"]) and pd.isna(row["evidence_confidence"])


def test_a_failed_sentence_fails_its_answer_and_is_all_that_is_asked_again(audit, server):
    rows = "Mars is red. Io is blue.", "Venus is hot."
    server.fault = lambda body, _: error(500, "oops") if "Io is" in str(body) else None
    first = audit(*rows, model="extractor", retries=0).questions
    assert first["status"].str.startswith("failed").tolist() == [True, False]
    assert first["answer_confidence"].isna().tolist() == [True, False]
    server.fault, server.bodies = lambda *_: None, []
    assert audit(*rows, model="extractor").questions["answer_confidence"].tolist() == [0.1, 0.9]
    assert [body["model"] for body in server.bodies] == ["extractor", "checker"]


def test_whatever_shapes_a_score_is_in_its_conditions(audit):
    runs = [
        audit("Mars is red."),
        audit("火星は赤いです。"),
        audit("Mars is red.", checker="other"),
        audit({"response": "Mars is red.", "claims": [["Mars", "is", "red"]]}),
        audit("Mars is red.", model="extractor"),
        audit("Mars is red.", model="extractor", language="ja"),
        audit("Mars is red.", model="other"),
    ]
    assert len({run.questions["conditions"][0] for run in runs}) == len(runs)


def test_a_calibrator_bends_only_the_scores_that_it_was_fitted_on(audit):
    conditions = json.loads(audit("Mars is red.").questions["conditions"][0])
    half = Curve("isotonic", knots=(0.0, 1.0), values=(0.0, 0.5))
    fitted = Calibrator(
        model="checker", method="audit", samples=0, triples=half, conditions=[conditions]
    )
    given = {"response": "Mars is red.", "claims": [["Mars", "is", "red"]]}
    with pytest.warns(UserWarning, match="unit sentences, not given claims"):
        results = audit("Mars is red.", given, "I don't know.", calibrator=fitted)
    assert results.triples["confidence"].tolist() == [0.45, 0.9]


def test_a_batch_holds_chat_requests_only_and_its_results_are_used(audit, server, classified):
    rows = "Mars is red.", {"response": "Io is blue.", "claims": [["Io", "is", "blue"]]}
    options = {"model": "extractor", "checker": None}
    assert audit(*rows, dry_run=True, **options) is None
    assert audit(*rows, export_batch="batch", **options) is None
    (path,) = Path("batch").iterdir()
    line = json.loads(path.read_text())
    done = line | {"response": {"status_code": 200, "body": completion(line["body"], scripted)}}
    Path("done.jsonl").write_text(json.dumps(done))
    assert main(["import", "done.jsonl"]) == 0 and classified == []
    assert audit(*rows, **options).triples["object"].tolist() == ["red", "blue"]
    assert server.bodies == [] and set(classified) == {DEFAULT_CHECKER}


def test_each_triple_is_read_alone_by_the_classifier_of_its_language(audit, classified):
    claims = [["Mars", "is", "red"], ["Venus", "is", "hot"]]
    audit({"response": "Mars is red and Venus is hot.", "claims": claims}, checker=None)
    japanese = {"response": "火星は赤い。", "context": "火星は赤い星だ。"}
    audit(japanese | {"claims": [["火星", "色", "赤い"]]}, checker=None)
    assert classified == [DEFAULT_CHECKER, DEFAULT_CHECKER, RECHECKER]


def test_a_dry_run_counts_the_tokens_of_the_text_and_not_of_the_heads(audit, capsys):
    audit({"response": "Mars is blue.", "context": PASSAGE}, checker=None, dry_run=True)
    assert int(re.search(r"([\d,]+) input", capsys.readouterr().out)[1].replace(",", "")) < 50


def test_across_languages_a_number_of_the_sentence_before_brings_no_quote(audit, classified):
    row = {
        "response": "10時に開きます。大人は18ドルです。",
        "context": "It opens at 10. Entry is $14.",
    }
    assert audit(row, checker=None).triples["passage"].notna().tolist() == [True, False]


def test_a_japanese_report_names_the_classifier_that_read_it(audit, classified):
    audit({"response": "火星は赤い。", "context": "火星は赤い。"}, checker=None, out="out")
    title = re.search("<title>(.*)</title>", Path("out/report.html").read_text("utf-8"))[1]
    assert "mDeBERTa" in title and "large" not in title


def test_a_row_that_is_named_in_hiragana_is_the_one_quoted(audit, classified):
    table = "| 製品 | 価格 |\n|-|-|\n| そよ | 12,000円 |\n| はやて | 25,000円 |"
    row = {"response": "| 製品 | 価格 |\n|-|-|\n| はやて | 35,000円 |", "context": table}
    assert "はやて" in audit(row, checker=None).triples["quote"][0]


def test_the_cost_limit_holds_after_the_local_checker_has_run(audit, server, classified):
    given = {"response": "Io is blue.", "claims": [["Io", "is", "blue"]]}
    rows = [given, *(f"Moon {n} is red." for n in range(30))]
    with pytest.raises(RunStoppedError):
        audit(*rows, checker=None, model="extractor", max_cost=0.005, max_tokens=50, **PRICES)
    assert classified and 0 < len(server.bodies) * 330e-6 <= 0.005


@pytest.mark.parametrize("name", ["cross-encoder/nli-deberta-v3-base", "x/bart-large-mnli", "mine"])
def test_a_classifier_named_without_local_stays_on_this_machine(audit, server, classified, name):
    Path("mine").mkdir()
    Path("mine/config.json").write_text("{}")
    audit("Mars is blue.", checker=name, model="extractor", base_url=server.url)
    assert set(classified) == {f"local:{name}"}
    assert "Venus" not in str(server.bodies)


def test_another_hub_name_needs_to_be_told_where_it_is(audit, server):
    with pytest.raises(InputError, match="local:someone/verifier"):
        audit("Mars is red.", checker="someone/verifier")
    assert server.bodies == []
    assert audit("Mars is red.", checker="x/sonar-online", base_url=server.url).counts()
    assert [body["model"] for body in server.bodies] == ["x/sonar-online"]


@pytest.mark.parametrize("options", [{"export_batch": "b"}, {"modle": "m"}])
def test_an_option_that_would_do_nothing_is_refused(audit, options):
    with pytest.raises(InputError):
        audit("Mars is red.", checker=None, **options)
