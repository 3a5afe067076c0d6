"""Samples from Ollama, whose `/v1` cannot turn its filters off."""

import pytest
from fake_endpoint import CUT, Raw, completion, error

import fgconf
from fgconf.core.errors import InputError
from fgconf.core.model import Model
from fgconf.core.request import Request
from fgconf.sampling.endpoint import Endpoint
from fgconf.sampling.faults import Kind

GREETING = Raw(200, "Ollama is running")


def with_top_k_1(body, _):
    """Ollama's reply on either path, from a Modelfile whose filter leaves one token."""
    options = body.get("options", {})
    drawn = body | options if options.get("top_k", 1) != 1 else body | {"temperature": 0}
    reply = completion(drawn, honours_n=False)
    if not options:
        return Raw(200, reply | {"system_fingerprint": "fp_ollama"})
    (choice,) = reply["choices"]
    native = {"model": "m", "message": choice["message"], "done": True, "done_reason": "stop"}
    counts = {"prompt_eval_count": 300, "eval_count": 30}
    return Raw(200, native | counts | {"logprobs": choice.get("logprobs", {}).get("content")})


@pytest.fixture
def ollama(server):
    server.home, server.fault = GREETING, with_top_k_1
    server.chat_paths.add("/api/chat")
    return server


def send(temperature=0.7, **settings):
    model = Model(name="m", **settings)
    request = Request(model, ({"role": "user", "content": "Hi"},), temperature, logprobs="required")
    return Endpoint(model).send(request.each_sample())


def test_no_sample_is_filtered_and_none_is_paid_for_twice(ollama, monkeypatch, capsys):
    monkeypatch.setenv("OPENAI_API_KEY", "the-key")
    assert [fgconf.ask(q, "m").confidence for q in ("Who?", "Where?", "Who?")] == [0.7] * 3
    assert ollama.paths == ["/"] + ["/api/chat"] * 20 and ollama.keys == {"Bearer the-key"}
    assert "Ollama" not in capsys.readouterr().err


def test_the_users_own_values_win(ollama):
    assert fgconf.ask("Who?", "m", extra_body={"top_k": 1}).confidence == 1
    extra = {"top_k": 5, "stop": "END", "options": {"min_p": 0.1}}
    send(extra_body=extra, max_tokens=9, reasoning_effort="none")
    body = ollama.bodies[-1]
    options = {"top_k": 5, "min_p": 0.1, "stop": ["END"], "num_predict": 9, "repeat_penalty": 1}
    assert body["options"] == body["options"] | options
    assert body["think"] is body["stream"] is False


def test_options_that_are_no_object_are_refused_before_anything_is_sent(ollama):
    with pytest.raises(InputError, match="must be an object"):
        fgconf.ask("Who?", "m", extra_body={"options": "top_k=5"})
    assert not ollama.paths


def test_a_field_that_only_v1_knows_is_not_dropped(ollama, capsys):
    send(extra_body={"response_format": {"type": "json_object"}})
    assert ollama.paths == ["/v1/chat/completions"]
    assert "samples may agree too well" in capsys.readouterr().err


def test_a_reply_is_stored_as_v1_would_give_it(ollama):
    (sampled,), (greedy,) = send(extra_body={"top_k": 1}), send(temperature=0)
    assert ollama.paths == ["/", "/api/chat", "/v1/chat/completions"]
    assert sampled.choice == greedy.choice and sampled.worth == 3
    assert sampled.version == greedy.version
    assert (sampled.prompt_tokens, sampled.completion_tokens) == (300, 30)


def test_thoughts_and_the_cap_are_kept(ollama):
    cut_off = {"message": {"content": "", "thinking": "Hm"}, "done": True, "done_reason": "length"}
    ollama.fault = lambda *_: Raw(200, cut_off)
    message = {"content": "", "thinking": "Hm"}
    assert send()[0].choice == {"message": message, "finish_reason": "length"}


@pytest.mark.parametrize(
    "fault",
    [Raw(503, {"error": "server busy"}), Raw(200, {"message": {"content": "Tri"}, "done": False}),
     Raw(200, []), Raw(200, {"done": True}), CUT],
)  # fmt: skip
def test_a_passing_fault_is_not_made_up_for_with_a_filtered_reply(ollama, fault):
    ollama.fault = lambda *_: fault
    assert send().kind is Kind.PASSING and ollama.paths == ["/", "/api/chat"]


def test_an_unknown_model_is_named(ollama):
    ollama.fault = lambda *_: Raw(404, {"error": "model 'm' not found"})
    with pytest.raises(fgconf.FgconfError, match="Unknown model 'm'"):
        fgconf.ask("Who?", "m")


def test_an_ollama_that_is_still_starting_is_recognised_later(ollama):
    ollama.home = error(502, "bad gateway")
    ollama.fault = lambda *_: ollama.home
    assert send().kind is Kind.PASSING
    ollama.home, ollama.fault = GREETING, with_top_k_1
    assert fgconf.ask("Who?", "m").confidence == 0.7


@pytest.mark.parametrize("home", [error(404, "no"), error(403, "no"), CUT, GREETING])
def test_a_proxy_that_passes_only_v1_works_and_is_named(ollama, capsys, home):
    ollama.home = home
    ollama.chat_paths.remove("/api/chat")
    assert fgconf.ask("Who?", "m", concurrency=1).answer == "Cincinnati"
    assert ollama.paths.count("/v1/chat/completions") == 10
    assert capsys.readouterr().err.count("samples may agree too well") == 1


@pytest.mark.parametrize("home", [Raw(200, "<html>"), Raw(302, "", {"Location": "/log-in"})])
def test_another_server_is_asked_once_what_it_is(server, home):
    server.home = home
    assert [fgconf.ask(question, "m").confidence for question in ("Who?", "Where?")] == [0.7] * 2
    assert server.paths == ["/"] + ["/v1/chat/completions"] * 2
