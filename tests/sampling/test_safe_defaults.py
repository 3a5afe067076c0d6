"""Without any option: nothing leaks, no empty reply sticks, and a dead host is soon named."""

import json
import socket
from contextlib import ExitStack
from pathlib import Path

import fake_endpoint
import pandas as pd
import pytest
from fake_endpoint import FakeEndpoint, Raw, completion, error, usual_reply

import fgconf
from fgconf.core import model as models
from fgconf.core.model import Model
from fgconf.core.request import Completion, Request
from fgconf.sampling import Sampler, cost, endpoint, recordings
from fgconf.sampling.store import Store


@pytest.mark.parametrize("nothing", ["", " \n", None])
def test_an_empty_reply_is_asked_for_again_in_the_next_run(server, nothing):
    server.reply = lambda body, seed: usual_reply({}, 0) if seed % 10 else {"content": nothing}
    assert fgconf.ask("Who?", "m").confidence == 0.9
    assert fgconf.ask("Who?", "m").confidence == 0.9
    server.reply = lambda *_: usual_reply({}, 0)
    assert fgconf.ask("Who?", "m").confidence == fgconf.ask("Who?", "m").confidence == 1
    assert [body.get("n", 1) for body in server.bodies] == [10, 1, 1]


def test_a_study_asks_again_too(server, folder):
    Path("q.txt").write_text("Where?\n")
    Path("s.yaml").write_text(
        "models: {m: {name: m}}\ndatasets: {q: {source: q.txt}}\n"
        "runs: [{model: m, dataset: q, methods: [label_prob]}]"
    )
    server.reply = lambda *_: ""
    assert fgconf.load_results("s.yaml", "label_prob").counts()["unparsed"] == 10
    server.reply = usual_reply
    assert fgconf.load_results("s.yaml", "label_prob").counts()["unparsed"] == 0


def test_a_reply_that_spent_its_cap_on_reasoning_is_not_paid_for_twice(server):
    choice = {"message": {"content": None}, "finish_reason": "length"}
    server.fault = lambda *_: Raw(200, {"choices": [choice]})
    for _ in range(2):
        fgconf.ask("Who?", "m", method="verb_1s")
    assert len(server.bodies) == 1


@pytest.mark.parametrize("message", [{"content": ""}, {"content": None, "refusal": "No."}])
def test_no_text_is_replaced_by_none(server, message):
    server.logprobs = False
    before = fgconf.ask("Who?", "m", method="no_confidence")
    server.reply = lambda *_: message
    with pytest.raises(fgconf.FgconfError):
        fgconf.ask("Who?", "m", method="token_prob")
    assert fgconf.ask("Who?", "m", method="no_confidence") == before
    assert len(server.bodies) == 2


def test_a_recorded_empty_reply_is_replayed(server, folder, monkeypatch):
    monkeypatch.setattr("fgconf.core.resources.roots", lambda: [folder])
    request = Request(Model(name="m"), ({"role": "user", "content": "?"},))
    key, empty = request.each_sample()[0].key, Completion({"message": {"content": ""}}, "m", 1)
    path = recordings.folder_of(request.model) / "q.plain.jsonl.gz"
    with Store(":memory:") as store:
        store.put([(key, empty)])
        recordings.export([key], store, path)
    with Store() as store:
        (sampler := Sampler(store)).fill(lambda: [request])
        assert (len(sampler.replies(request)), server.bodies) == (1, [])


@pytest.mark.parametrize("key_variable", [None, "OPENAI_API_KEY"])
def test_the_environments_headers_reach_no_witness_elsewhere(server, monkeypatch, key_variable):
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-Gate: secret-1\nauthorization: Bearer secret-2")
    monkeypatch.setenv("OPENAI_ORG_ID", "secret-3")
    monkeypatch.setenv("OPENAI_PROJECT_ID", "secret-4")
    monkeypatch.setenv(key_variable or "WITNESS_API_KEY", "its-own")
    seen, handle = {}, fake_endpoint._Handler.do_POST

    def noting(self):
        seen[self.server] = str(self.headers)
        handle(self)

    monkeypatch.setattr(fake_endpoint._Handler, "do_POST", noting)
    other = FakeEndpoint()
    fgconf.ask(
        "Who?", "m", witness="w", witness_base_url=other.url, witness_api_key_env=key_variable
    )
    other.stop()
    assert seen[server].count("secret") == 4
    assert "secret" not in seen[other] and other.keys == {"Bearer its-own"}


@pytest.fixture
def unnamed(server, monkeypatch):
    """The server stands in for the endpoint that is used when none is named."""
    monkeypatch.delenv("OPENAI_BASE_URL")
    monkeypatch.setattr(models, "OPENAI_URL", server.url)
    return server


ANSWERS = pd.DataFrame({"response": ["Mars is red."], "context": ["A private page."]})


@pytest.mark.parametrize("model", [None, "m", "typo"])
def test_passages_go_to_no_endpoint_that_was_not_named(unnamed, model):
    with pytest.raises(fgconf.FgconfError, match="--base-url"):
        fgconf.audit(ANSWERS, model, checker="typo")
    assert unnamed.bodies == []
    fgconf.audit(ANSWERS, base_url=unnamed.url, checker="typo")
    assert "private" in str(unnamed.bodies)


def test_nor_do_a_rechecks_unless_that_model_is_shown_them_anyway(unnamed):
    options = {"method": "recheck", "context": "A private page."}
    with pytest.raises(fgconf.FgconfError, match="--base-url"):
        fgconf.ask("Who?", "local:m", checker="typo", **options)
    assert unnamed.bodies == []
    assert fgconf.ask("Who?", "m", checker="m", **options).answer


@pytest.mark.parametrize(
    ("flags", "caps"),
    [
        ((), {"max_completion_tokens": 2048}),
        (("--max-tokens-field", "max_tokens"), {"max_tokens": 2048}),
        (("--extra-body", '{"max_tokens": null}'), {}),
        (("--extra-body", '{"max_completion_tokens": 9}'), {"max_completion_tokens": 9}),
    ],
)
def test_a_batch_file_has_the_cap_that_current_models_take(check, flags, caps):
    assert check("--export-batch", "batch", *flags, questions=1) == 0
    body = json.loads(next(Path("batch").iterdir()).read_text())["body"]
    assert {name: value for name, value in body.items() if name.startswith("max_")} == caps


def test_a_host_that_drops_packets_cannot_be_reached(server, monkeypatch):
    monkeypatch.setattr(endpoint, "_SECONDS_TO_CONNECT", 0.1, raising=False)
    with socket.create_server(("127.0.0.1", 0), backlog=0) as full, ExitStack() as stack:
        for _ in range(3):  # once its queue is full, the socket ignores further callers
            caller = stack.enter_context(socket.socket())
            caller.setblocking(False)
            caller.connect_ex(full.getsockname())
        url = f"http://127.0.0.1:{full.getsockname()[1]}/v1"
        with pytest.raises(fgconf.FgconfError, match=r"Cannot reach .* \(connecting timed out"):
            fgconf.ask("Who?", "m", url, timeout=1, retries=3)


def test_a_local_model_is_free_whatever_prices_are_given():
    assert cost.price(Model(name="local:m", input_price=1, output_price=1), 1000, 1000) == 0


def test_a_servers_own_filters_are_turned_off_for_samples(server):
    def filtering(body, _):
        is_greedy = body.get("top_k", 1) == 1  # this server's default
        return Raw(200, completion(body | {"temperature": 0})) if is_greedy else None

    server.fault = filtering
    assert fgconf.ask("Who?", "m").confidence == 0.7
    assert fgconf.ask("Who?", "m", extra_body={"top_k": 1}).confidence == 1


@pytest.mark.parametrize("words", ["bad request", "unknown field top_k; use temperature or n"])
def test_a_server_that_has_no_such_fields_is_asked_without(server, check, words):
    server.fault = lambda body, _: error(400, words) if "top_k" in body else None
    assert check(questions=3) == 0
    assert [(body["n"], "top_k" in body) for body in server.bodies[1:]] == [(10, False)] * 3
