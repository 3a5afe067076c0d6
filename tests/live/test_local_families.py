"""The in-process sampler against a plain forward pass, with tiny random models."""

import os
import subprocess
import sys

import pytest

from fgconf.core.errors import RunStoppedError
from fgconf.core.model import Model
from fgconf.core.request import Failure, Request

pytestmark = [pytest.mark.live, pytest.mark.release]
SHARING = ["llama", "smollm3", "qwen2"]
OTHERS = (
    "gemma3 gemma2 mistral phi3 gpt_oss diffllama deepseek_v2 minicpm3 nemotron mamba jamba".split()
)
# Prompts of 18, 36 and 75 tokens: under, across and past the windows and longrope's switch.
QUESTIONS = [
    "Why?",
    "Who wrote Emma, Sir?..",
    "Which river is longer, the Nile or the Amazon? And by how far",
]


@pytest.fixture(autouse=True, scope="module")
def _imports():
    """Not at the top: the file is collected where torch is not installed, too."""
    global torch, tiny_models, backend, cpu_layers, decoding, devices, tree_attention
    import tiny_models
    import torch

    from fgconf.sampling.local import backend, cpu_layers, decoding, devices, tree_attention


@pytest.fixture
def load(tmp_path):
    def load(network, precision="float32"):
        return backend.LocalModel(tiny_models.save(network, tmp_path), precision, "cpu")

    return load


def samples(questions=QUESTIONS, count=2, **settings):
    model = Model(name="local:tiny", max_tokens=10, **settings)
    system = {"role": "system", "content": "Answer"}
    chats = [(system, {"role": "user", "content": question}) for question in questions]
    return [s for chat in chats for s in Request(model, chat, 0.7, 0.95, count).each_sample()]


def fetched(loaded, wanted):
    replies = {}
    loaded.fetch(wanted, lambda sample, reply: replies.update({sample.key: reply}))
    return [replies[sample.key] for sample in wanted]


def drawn(loaded, wanted):
    draws, complete = {}, loaded._completion
    loaded._completion = lambda d, n: draws.update({d.sample.key: d}) or complete(d, n)
    fetched(loaded, wanted)
    return [draws[sample.key] for sample in wanted]


def replayed(network, prompt, draw):
    """The draw's log-probabilities and its seed's picks, by a whole plain pass for each token."""
    logprobs, again = [], decoding.Draw(draw.sample)
    for count, token in enumerate(draw.tokens):
        with torch.inference_mode():
            logits = network(torch.tensor([prompt + draw.tokens[:count]]), use_cache=False).logits
        row = logits[0, -1].float().log_softmax(-1)
        logprobs.append(float(row[token]))
        decoding.extend_all(row[None], [[again]], ())
    return logprobs, again.tokens


@pytest.mark.parametrize("family", SHARING + OTHERS)
def test_every_family_samples_as_a_plain_pass_does(family, load):
    network = tiny_models.build(family)
    loaded = load(network)
    assert loaded.shares_prefixes == (family in SHARING)
    draws = drawn(loaded, samples())
    assert sum(len(draw.tokens) for draw in draws) > 40
    for draw in draws[::2]:
        logprobs, tokens = replayed(network, loaded.encode(draw.sample.request.messages), draw)
        assert draw.logprobs == pytest.approx(logprobs, abs=1e-3)
        assert draw.tokens == tokens


@pytest.mark.parametrize("precision", ["bfloat16", "int8"])
@pytest.mark.parametrize("family", ["llama", "diffllama", "mamba", "deepseek_v2"])
def test_rounding_neither_trips_nor_fools_the_trial(family, precision, load):
    network = tiny_models.build(family)
    loaded = load(network, precision)
    assert loaded.shares_prefixes == (family == "llama")
    (draw,) = drawn(loaded, samples(QUESTIONS[1:2], 1))
    logprobs, _ = replayed(network, loaded.encode(draw.sample.request.messages), draw)
    assert draw.logprobs == pytest.approx(logprobs, abs=0.3)


def test_the_trial_finds_a_fault_that_barely_moves_the_logits():
    network = tiny_models.build("diffllama", initializer_range=0.02).bfloat16()
    assert tree_attention.faithful_attention(network, 128) is None


def test_the_trial_finds_a_rotary_scheme_that_changes_with_length():
    network = tiny_models.build("llama")
    assert tree_attention.faithful_attention(network, 128) == tree_attention.NAME
    turn = network.model.rotary_emb.forward
    network.model.rotary_emb.forward = lambda x, position_ids: turn(
        x, position_ids / (4 if position_ids.max() > 100 else 1)
    )
    assert tree_attention.faithful_attention(network, 128) is None


def test_scores_too_large_for_bfloat16_are_kept_in_float32(load):
    network = tiny_models.build(
        "qwen2", rope_parameters={"rope_type": "default", "rope_theta": 1e12}
    )
    attention = network.model.layers[0].self_attn
    for layer in (attention.q_proj, attention.k_proj):
        layer.bias.data[3::8] = 60  # as Qwen's: in a coordinate that hardly turns
    loaded = load(network, "bfloat16")
    assert loaded.network.config._attn_implementation == tree_attention.FLOAT32_NAME
    assert all(draw.finish_reason for draw in drawn(loaded, samples()))


def test_bfloat16_is_packed_and_leaves_the_rotary_frequencies_alone(load):
    network = tiny_models.build("llama")
    loaded = load(network, "bfloat16").network
    assert torch.equal(loaded.model.rotary_emb.inv_freq, network.model.rotary_emb.inv_freq)
    packed = isinstance(loaded.model.layers[0].mlp.up_proj, cpu_layers.PackedLinear)
    assert packed == cpu_layers.available("bfloat16")


def test_the_fallback_batches_conversations_and_ignores_the_models_own_penalties(load):
    network = tiny_models.build("mamba")
    network.generation_config.suppress_tokens = list(range(1, 200))
    loaded, widths = load(network), []
    loaded.network.lm_head.register_forward_hook(lambda _, __, out: widths.append(len(out)))
    together = drawn(loaded, samples())
    assert set(widths) == {6}
    assert [d.tokens for d in together] == [drawn(loaded, [s])[0].tokens for s in samples()]
    assert min(token for draw in together for token in draw.tokens) < 200


def test_a_long_prompt_is_read_in_parts_beside_others(load, monkeypatch):
    monkeypatch.setattr(decoding, "ROWS_PER_PASS", 12)
    network = tiny_models.build("llama")
    loaded = load(network)
    for draw in drawn(loaded, samples()):
        logprobs, _ = replayed(network, loaded.encode(draw.sample.request.messages), draw)
        assert draw.logprobs == pytest.approx(logprobs, abs=1e-3)


@pytest.mark.parametrize("family", ["llama", "gemma3"])
def test_the_models_limit_fails_a_prompt_alone_and_cuts_a_reply(family, load):
    loaded = load(tiny_models.build(family))
    overhead = len(loaded.encode(samples([""])[0].request.messages))
    questions = ["x" * (length - overhead) for length in (128, 125, 100)]
    over, cut, whole = fetched(loaded, samples(questions, 1))
    assert over == Failure("the prompt has 128 tokens, and the model holds 128 with its reply")
    assert (cut.completion_tokens, cut.choice["finish_reason"]) == (3, "length")
    assert whole.completion_tokens == 10


@pytest.mark.parametrize("family", ["llama", "mamba"])
def test_little_free_memory_means_small_batches_and_the_same_draws(family, load, monkeypatch):
    loaded, rows = load(tiny_models.build(family)), []
    roomy = [draw.tokens for draw in drawn(loaded, samples())]
    monkeypatch.setattr(devices, "free_bytes", lambda _: 0)
    loaded.network.lm_head.register_forward_hook(
        lambda _, __, out: rows.append(out[..., 0].numel())
    )
    assert [draw.tokens for draw in drawn(loaded, samples())] == roomy
    assert max(rows) <= 2


def test_running_out_of_memory_stops_the_run_with_a_message(load):
    loaded = load(tiny_models.build("llama"))
    loaded.network.lm_head.register_forward_hook(lambda *_: torch.empty(2**60, dtype=torch.uint8))
    with pytest.raises(RunStoppedError, match="ran out of memory on the cpu"):
        fetched(loaded, samples())


def test_the_device_is_honoured_even_when_the_model_is_loaded_already(tmp_path, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    name = f"local:{tiny_models.save(tiny_models.build('llama'), tmp_path)}"
    assert backend.load(Model(name=name)).network.device.type == "cpu"
    with pytest.raises(RunStoppedError, match="no cuda here: use --device cpu"):
        backend.load(Model(name=name, device="cuda"))


@pytest.mark.parametrize("error", [AttributeError, NotImplementedError])
def test_int8_falls_back_and_records_what_ran(error, load, monkeypatch):
    def gone(*_):
        raise error

    monkeypatch.setattr(torch.ops.onednn, "qlinear_prepack", gone)
    fastest = devices.fastest_precision("cpu")
    with pytest.warns(UserWarning, match=f"cannot run int8 on this cpu: using {fastest}"):
        loaded = load(tiny_models.build("llama"), "int8")
    assert loaded.network.dtype == getattr(torch, fastest)
    assert {reply.precision for reply in fetched(loaded, samples())} == {fastest}


def test_int8_runs_on_a_processor_with_avx2_alone():
    if not torch.backends.cpu.get_cpu_capability().startswith("AVX"):
        pytest.skip("not an x86 processor")
    asking = "from fgconf.sampling.local import cpu_layers; print(cpu_layers.available('int8'))"
    limited = os.environ | {"ONEDNN_MAX_CPU_ISA": "AVX2"}
    said = subprocess.check_output([sys.executable, "-c", asking], env=limited, text=True)
    assert said.strip() == "True"


def test_the_int8_head_gives_the_likely_tokens_their_exact_logits():
    if not cpu_layers.available("int8"):
        pytest.skip("no int8 here")
    torch.manual_seed(0)
    weight, bias, rows = torch.randn(500, 64), torch.randn(500), torch.randn(1, 3, 64)
    exact = (rows @ weight.T + bias).topk(8)
    for kind, is_exact in ((cpu_layers.Int8Head, True), (cpu_layers.Int8Linear, False)):
        found = kind(weight, bias)(rows).gather(-1, exact.indices)
        assert torch.allclose(found, exact.values, atol=1e-4) == is_exact


def test_missing_weights_are_refused(load):
    network = tiny_models.build("llama")
    network.config.num_hidden_layers = 3
    with pytest.raises(RunStoppedError, match=r"lack weights, such as model\.layers\.2"):
        load(network)


def test_loading_and_sampling_print_nothing(tmp_path, capfd):
    folder = tiny_models.save(tiny_models.build("jamba"), tmp_path)
    capfd.readouterr()
    fetched(backend.LocalModel(folder), samples())
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("top_p", [0.3, 0.95, 1.0])
def test_picking_for_a_whole_pass_equals_sorting_each_row(top_p):
    torch.manual_seed(0)
    logprobs = (torch.randn(4, 600) * torch.tensor([[0.1], [1], [3], [9]])).log_softmax(-1)
    rows, uniforms = [3, 0, 0, 2, 3] * 20, torch.rand(100).tolist()
    expected = []
    for row, uniform in zip(rows, uniforms, strict=True):
        ranked, ids = (logprobs[row] / 0.7).softmax(-1).sort(descending=True)
        mass = ranked.double().cumsum(0)
        nucleus = mass[: int((mass < top_p).sum()) + 1]
        expected.append(int(ids[(nucleus < uniform * nucleus[-1]).sum()]))
    assert decoding.pick_all(logprobs, 0.7, top_p, rows, uniforms).tolist() == expected


def test_top_p_is_not_applied_when_it_is_not_in_the_key():
    logprobs = torch.tensor([0.96, 0.04]).log() * 0.7
    for send, expected in ((True, {0}), (False, {0, 1})):
        draws = [decoding.Draw(sample) for sample in samples(["?"], 200, send_top_p=send)]
        decoding.extend_all(logprobs[None], [draws], ())
        assert {draw.tokens[0] for draw in draws} == expected


def test_a_gpu_too_old_for_torch_gives_way_to_the_cpu(monkeypatch):
    def no_kernel(*_, **__):
        raise RuntimeError("CUDA error: no kernel image is available for execution on the device")

    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch, "ones", no_kernel)
    with pytest.warns(UserWarning, match="no kernel image.*using the CPU"):
        assert devices.choose(None) == "cpu"
    with pytest.raises(RunStoppedError, match="use --device cpu"):
        devices.choose("cuda")
