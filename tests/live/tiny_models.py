"""Tiny tokenizers and random models, in the formats of real ones."""

import torch
import transformers
from tokenizers import Tokenizer, decoders, models, pre_tokenizers

TEMPLATE = "{% for m in messages %}{{ m.role[0] }}:{{ m.content }}</s>{% endfor %}a:"
SIZES = {
    "vocab_size": 272,
    "hidden_size": 32,
    "intermediate_size": 64,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 128,
    "initializer_range": 0.2,  # large enough for attention to matter
    "pad_token_id": 0,
    "bos_token_id": 0,
    "eos_token_id": 0,
}
LATENT = {
    "num_key_value_heads": 4,
    "kv_lora_rank": 8,
    "q_lora_rank": 8,
    "qk_nope_head_dim": 8,
    "qk_rope_head_dim": 4,
    "v_head_dim": 8,
}
LONGROPE = {
    "rope_type": "longrope",
    "short_factor": [1.0] * 4,
    "long_factor": [8.0] * 4,
    "original_max_position_embeddings": 40,
}
FAMILIES = {
    "llama": {},
    "smollm3": {"no_rope_layer_interval": 2},
    "qwen2": {},
    "gemma3": {"head_dim": 8, "sliding_window": 16},
    "gemma2": {"head_dim": 8, "layer_types": ["full_attention"] * 2},  # soft-capped
    "mistral": {"sliding_window": 16},
    "phi3": {"rope_parameters": LONGROPE, "original_max_position_embeddings": 40},
    "gpt_oss": {
        "head_dim": 8,
        "num_local_experts": 4,
        "layer_types": ["full_attention"] * 2,  # with sinks
    },
    "diffllama": {},
    "deepseek_v2": LATENT
    | {"n_routed_experts": 4, "num_experts_per_tok": 2, "moe_intermediate_size": 16},
    "minicpm3": LATENT,
    "nemotron": {},
    "mamba": {"state_size": 4},
    "jamba": {
        "attn_layer_period": 2,
        "attn_layer_offset": 1,
        "num_experts": 2,
        "mamba_d_state": 4,
        "use_mamba_kernels": False,
    },
}


def byte_level(template=TEMPLATE):
    """As Llama 3's and SmolLM's: a token is any run of bytes, here also "a" with half an "é"."""
    names = ["</s>", *sorted(pre_tokenizers.ByteLevel.alphabet()), "aÃ"]
    tokenizer = Tokenizer(models.BPE({name: n for n, name in enumerate(names)}, []))
    tokenizer.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    tokenizer.decoder = decoders.ByteLevel()
    return wrapped(tokenizer, template)


def byte_fallback():
    """As Llama 2's and Gemma's: what is not in the vocabulary is spelt in byte tokens."""
    names = ["</s>", *(f"<0x{byte:02X}>" for byte in range(256)), "▁", "▁to", "京", "\ufffd"]
    vocabulary = {name: n for n, name in enumerate(names)}
    tokenizer = Tokenizer(models.BPE(vocabulary, [], byte_fallback=True))
    steps = [decoders.Replace("▁", " "), decoders.ByteFallback(), decoders.Fuse()]
    tokenizer.decoder = decoders.Sequence([*steps, decoders.Strip(" ", 1, 0)])
    return wrapped(tokenizer, TEMPLATE)


def wrapped(tokenizer, template):
    return transformers.PreTrainedTokenizerFast(
        tokenizer_object=tokenizer, eos_token="</s>", chat_template=template
    )


def build(family, **changes):
    settings = SIZES | FAMILIES[family] | changes
    if family == "gemma3":  # the multimodal kind, whose settings are a level down
        vision = {"hidden_size": 8, "intermediate_size": 8, "num_attention_heads": 1}
        vision |= {"num_hidden_layers": 1, "image_size": 8, "patch_size": 4}
        settings = {"text_config": settings, "vision_config": vision, "mm_tokens_per_image": 4}
    torch.manual_seed(0)
    config = transformers.AutoConfig.for_model(family, **settings)
    return transformers.AutoModelForCausalLM.from_config(config).eval()


def save(network, folder):
    network.save_pretrained(folder)
    byte_level().save_pretrained(folder)
    return str(folder)
