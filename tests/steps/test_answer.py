"""What is asked for a question, and what its status says of replies that fall short."""

import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
from fake_endpoint import Raw, completion

import fgconf
from fgconf.core import resources
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.records import Question
from fgconf.scoring.methods import METHODS, lookup
from fgconf.steps.answer import Answerer

FIRST = "Triple 1: (Emma, author, Jane Austen)"
WHOLE = f"{FIRST}\nTriple 2: (Jane Austen, born in, Steventon)\nAnswer: Steventon"


def cut(text, reason="length"):
    return {"message": {"content": text}, "finish_reason": reason}


def given(replies, method="label_prob"):
    run = fgconf.check(pd.DataFrame({"question": ["Q?"], "replies": [replies]}), method=method)
    return run.questions["status"][0], run.reply("1")


@pytest.mark.parametrize("method", ["label_prob", "auto", "auto_text", "consistency", "verb_1s"])
@pytest.mark.parametrize(
    ("reason", "status"), [("length", "cut off"), ("content_filter", "filtered")]
)
def test_an_answer_that_was_cut_is_no_answer(folder, method, reason, status):
    said, reply = given([cut(f"{FIRST}\nAnswer: Jane", reason)] * 10, method)
    assert said.startswith(status) and reply.answer is None


@pytest.mark.parametrize("end", ["", "\n", "\nTriple 2: (Jane Austen, born in, Ste"])
def test_a_stump_votes_for_its_whole_triples_and_not_for_the_evidence(folder, end):
    status, reply = given([cut(FIRST + end)] * 6 + [WHOLE] * 4)
    assert [triple.confidence for triple in reply.triples] == [1, 0.4]
    assert (reply.confidence, reply.triples[1].rivals) == (0.4, ())
    assert status == "cut off in part: 6 of 10 replies, by the token cap"


def test_a_reply_that_was_cut_while_running_on_is_whole(folder):
    status, reply = given([cut(f"{WHOLE}\n\nI hope that"), WHOLE])
    assert (status, reply.confidence, reply.evidence_confidence) == ("ok", 1, 1)


def test_half_a_stated_confidence_is_none():
    reply = fgconf.score([cut("(a, r, b) 0.95\n(b, r, c) 0.9")], "verb_1s")
    assert [triple.confidence for triple in reply.triples] == [0.95, None]


def test_one_reply_is_no_vote(folder):
    status, reply = given([WHOLE])
    assert status.startswith("one reply") and reply.answer == "Steventon"
    assert (reply.confidence, reply.evidence_confidence) == (None, None)
    with pytest.warns(UserWarning, match="agrees with itself"):
        fgconf.score([WHOLE])


def test_auto_does_not_rank_a_question_without_logprobs_among_those_with(server):
    server.fault = lambda body, n: Raw(200, completion(body, logprobs=False)) if n == 2 else None
    frame = pd.DataFrame({"question": ["A?", "B?", "C?"]})
    rows = fgconf.check(frame, "m", method="auto", concurrency=1).questions
    assert [status[:6] for status in rows["status"]] == ["ok", "no log", "ok"]
    assert rows["evidence_confidence"].isna().tolist() == [False, True, False]
    assert fgconf.check(frame[1:2], "m", method="auto").questions["status"][0] == "ok"


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("method", METHODS)
def test_every_method_shows_the_passages_and_exemplars_with_theirs(server, method, language):
    others = {"too": {"witness": "w", "checker": "c"}, "alone": {"witness": "w"}}
    settings = {"method": method, "language": language, **others.get(METHODS[method].witness, {})}
    fgconf.ask("Who?", "m", context=["One {{ x }}.", "Two."], **settings)
    answering = [body for body in server.bodies if body["model"] == "m"]
    assert answering
    for body in answering:
        turns = [m["content"] for m in body["messages"] if m["role"] == "user"]
        *shown, asked = [turn for turn in turns if "Question: " in turn or "質問: " in turn]
        assert asked.index("One {{ x }}.") < asked.index("Two.") < asked.index("Who?")
        assert len(shown) == 3 and all(turn.startswith(("Passage 1", "資料1")) for turn in shown)


def test_passages_that_are_not_asked_for_change_no_key():
    def key(with_context, *context):
        asker = Answerer(Model(name="m"), "", lookup("label_prob"), with_context=with_context)
        return asker.first_request(Question("1", "Who?", context=context)).digest

    assert key(False) == key(False, "A passage.") == key(True) != key(True, "A passage.")


def test_too_many_characters_fail_that_question_alone(server):
    frame = pd.DataFrame({"question": ["A?", "B?"], "context": ["x" * 200_001, "x" * 200_000]})
    long, allowed = fgconf.check(frame, "m", with_context=True).questions["status"]
    assert long.startswith("failed: its passages have 200,001") and allowed == "ok"
    assert len(server.bodies) == 1


def test_an_old_working_copy_gets_missing_files_but_cannot_drop_passages(server):
    shutil.copytree(Path(__file__).parents[1] / "stored" / "325e750" / "prompts", "prompts")
    Path("params").mkdir()
    with pytest.raises(InputError, match=r"plain\.j2 does not show the passages"):
        fgconf.ask("Who?", "m", context="A passage.")
    for name in ("chain.j2", "plain.j2", "exemplars.yaml"):
        Path("prompts/en", name).unlink()
    assert fgconf.ask("Who?", "m", method="chain", context="Here.").answer == "Cincinnati"
    assert resources.working_copy() == Path.cwd()
    assert "Passage 1: Here." in server.bodies[0]["messages"][-1]["content"]


@pytest.mark.parametrize("context", [[1], {"text": "x"}, iter(["x"])])
def test_a_context_that_is_no_text_is_refused(server, context):
    with pytest.raises(InputError, match="list of texts"):
        fgconf.ask("Who?", "m", context=context)


def test_logprobs_in_a_users_file_count_only_if_every_sample_has_them(folder):
    weighed = completion({"model": "m", "logprobs": True})["choices"][0]
    bare = {"message": weighed["message"]}
    rows = [{"question": "Q?", "replies": [weighed, other]} for other in (weighed, bare)]
    Path("r.jsonl").write_text("\n".join(map(json.dumps, rows)))
    scored = fgconf.check("r.jsonl", method="auto").questions
    assert scored["answer_confidence"][0] == pytest.approx(0.9048, abs=1e-4)
    assert scored["status"][1].startswith("no log-probabilities")
