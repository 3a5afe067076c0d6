"""Token-by-token sampling, in which samples share all work until they first differ."""

import math
import random
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch

from fgconf.core.request import Sample
from fgconf.sampling.local import devices
from fgconf.sampling.local.tree_attention import Cache, Path, advance

# Matrix products on a CPU near their peak rate at about this many tokens a pass.
ROWS_PER_PASS = 128
CACHE_BYTES = 6_000_000_000  # on a CPU, at most: a container may be allowed less than looks free
LIKELY_TOKENS = 128
# Room is set aside for a usual reply, and for a few branches: samples mostly agree.
USUAL_REPLY_TOKENS = 60
USUAL_BRANCHES = 3


@dataclass(eq=False)
class Draw:
    """One sample in the making. Its own generator makes it independent of its neighbours."""

    sample: Sample
    tokens: list[int] = field(default_factory=list)
    logprobs: list[float] = field(default_factory=list)  # before temperature and top-p
    finish_reason: str | None = None
    room: float = math.inf  # the tokens that the model can hold after the prompt
    script: list[int] = field(default_factory=list)  # tokens to take, however unlikely
    end_logprob: float | None = None  # of the stop token

    def __post_init__(self) -> None:
        self.random = random.Random(self.sample.seed)

    def take(self, token: int, logprob: float, stop_tokens: Collection[int]) -> None:
        if token in stop_tokens:
            self.finish_reason, self.end_logprob = "stop", logprob
            return
        self.tokens.append(token)
        self.logprobs.append(logprob)
        if len(self.tokens) >= min(self.room, self.sample.request.model.token_cap):
            self.finish_reason = "length"


@dataclass
class Conversation:
    """A tokenized prompt, split where it stops being common, and the samples wanted of it."""

    prefix: tuple[int, ...]
    rest: list[int]
    draws: list[Draw]


def pick_all(
    logprobs: torch.Tensor, temperature: float, top_p: float, rows: list[int], uniforms: list[float]
) -> torch.Tensor:
    """Nucleus sampling: the token at each quantile of the smallest set with mass `top_p`.

    Each draw is from its row of `logprobs`: (paths, vocabulary).
    """
    distinct, owner = torch.tensor(rows, device=logprobs.device).unique(return_inverse=True)
    if temperature == 0:
        return logprobs[distinct].argmax(-1)[owner]
    probabilities = logprobs.index_select(0, distinct).div_(temperature).softmax(-1)
    exact = torch.float32 if logprobs.device.type == "mps" else torch.float64  # mps lacks doubles
    quantiles = torch.tensor(uniforms, dtype=exact, device=logprobs.device)
    tokens, todo = torch.empty_like(owner), torch.ones_like(owner, dtype=torch.bool)
    # Sorting the whole vocabulary is slow, and seldom needed.
    for most in (LIKELY_TOKENS, 32 * LIKELY_TOKENS, logprobs.shape[1]):
        count = min(most, logprobs.shape[1])
        needed, place = owner[todo].unique(return_inverse=True)
        ranked, ids = probabilities.index_select(0, needed).topk(count)
        mass = ranked.to(exact).cumsum(-1)[place]
        last = (mass < top_p).sum(-1, keepdim=True).clamp_max(count - 1)
        rank = (mass < quantiles[todo, None] * mass.gather(1, last)).sum(-1)
        tokens[todo] = ids[place, rank]
        todo = todo.masked_scatter(todo, mass[:, -1] < top_p)
    return tokens


def extend_all(
    logprobs: torch.Tensor, draws: Iterable[Iterable[Draw]], stop_tokens: Collection[int]
) -> None:
    """Give the draws of each row their next token, on the model's device."""
    by_setting: dict[tuple[float, float], list[tuple[int, Draw]]] = {}
    for row, followers in enumerate(draws):
        for draw in followers:
            request = draw.sample.request
            setting = request.temperature, (request.model.send_top_p and request.top_p) or 1.0
            by_setting.setdefault(setting, []).append((row, draw))
    for setting, pairs in by_setting.items():
        rows = [row for row, _ in pairs]
        tokens = pick_all(logprobs, *setting, rows, [draw.random.random() for _, draw in pairs])
        if any(draw.script for _, draw in pairs):
            given = [d.script[len(d.tokens)] if d.script else -1 for _, d in pairs]
            tokens = torch.where((forced := tokens.new_tensor(given)) < 0, tokens, forced)
        picks = zip(pairs, tokens.tolist(), logprobs[rows, tokens].tolist(), strict=True)
        for (_, draw), token, logprob in picks:
            draw.take(token, logprob, stop_tokens)


def _limits(network: Any) -> tuple[int, int]:
    """The rows of a pass, and the bytes that caches may grow to. Half the memory is for passes."""
    room = devices.free_bytes(network.device.type) // 2
    if network.device.type == "cpu":
        return ROWS_PER_PASS, min(room, CACHE_BYTES)
    # A row's logits are copied a few times, and a pass may branch to several times its rows.
    affordable = room // (100 * network.config.get_text_config().vocab_size)
    return min(max(affordable, 1), 8 * ROWS_PER_PASS), room


class SharedDecoder:
    """Decodes many conversations at once, starting a new one whenever there is room."""

    def __init__(self, network: Any, stop_tokens: Collection[int]) -> None:
        self._network = network
        self._stop_tokens = stop_tokens
        self._last_prefix: tuple[tuple[int, ...], Cache | None] = ((), None)
        self.tokens_computed = self.tokens_decoded = 0  # the latter pass the output layer too
        # Until some have ended, expect samples that share nothing.
        self._slots_per_draw = float(USUAL_REPLY_TOKENS)

    @torch.inference_mode()
    def decode(self, conversations: Iterable[Conversation]) -> Iterator[Draw]:
        """Yield each draw as it ends. Conversations with the same prefix must be adjacent."""
        waiting, limits = deque(conversations), _limits(self._network)
        branches: dict[Path, list[Draw]] = {}
        sizes: dict[Cache, tuple[int, int]] = {}  # of each open conversation: prompt and draws
        while waiting or branches:
            while waiting and (not branches or self._has_room(branches, sizes, *limits)):
                conversation = waiting.popleft()
                expected = USUAL_REPLY_TOKENS * min(len(conversation.draws), USUAL_BRANCHES)
                prefix = self._prefix_cache(conversation.prefix)
                cache = Cache(prefix, len(conversation.rest) + expected)
                branches[self._read(cache, conversation.rest)] = conversation.draws
                sizes[cache] = len(conversation.rest), len(conversation.draws)
            logprobs = self._advance(list(branches)).float().log_softmax(-1)
            extend_all(logprobs, branches.values(), self._stop_tokens)
            parents, branches = branches, {}
            for path, draws in parents.items():
                by_token: dict[int, list[Draw]] = {}
                for draw in draws:
                    if draw.finish_reason:
                        yield draw
                    else:
                        by_token.setdefault(draw.tokens[-1], []).append(draw)
                for token, followers in by_token.items():
                    branches[Path(path.cache, [token], list(path.slots))] = followers
            for ended in sizes.keys() - {path.cache for path in branches}:
                prompt, count = sizes.pop(ended)
                self._slots_per_draw += ((ended.size - prompt) / count - self._slots_per_draw) / 8

    def _has_room(
        self, paths: Collection[Path], sizes: Mapping[Cache, tuple[int, int]], rows: int, room: int
    ) -> bool:
        """Memory is judged by what the caches will hold: samples that disagree need far more."""
        if sum(len(path.pending) for path in paths) >= rows:
            return False
        slots = sum(
            max(cache.size, cache.expected_size, prompt + count * self._slots_per_draw)
            for cache, (prompt, count) in sizes.items()
        )
        return slots * max((cache.slot_bytes for cache in sizes), default=0) < room

    def _advance(self, paths: list[Path]) -> torch.Tensor:
        self.tokens_computed += sum(len(path.pending) for path in paths)
        self.tokens_decoded += len(paths)
        return advance(self._network, paths)

    def _read(self, cache: Cache, tokens: list[int]) -> Path:
        """All but the end of a long prompt, in parts: attention needs rows × tokens of memory."""
        path = Path(cache, tokens)
        while len(tokens := path.pending) > 2 * ROWS_PER_PASS:
            path.pending = tokens[: 2 * ROWS_PER_PASS]
            self._advance([path])
            path.pending = tokens[2 * ROWS_PER_PASS :]
        return path

    def _prefix_cache(self, prefix: tuple[int, ...]) -> Cache | None:
        if prefix != self._last_prefix[0]:
            cache = Cache() if prefix else None
            if cache:
                self._advance([self._read(cache, list(prefix))])
            self._last_prefix = (prefix, cache)
        return self._last_prefix[1]


@torch.inference_mode()
def decode_plainly(
    network: Any, stop_tokens: Collection[int], conversations: Iterable[Conversation]
) -> Iterator[Draw]:
    """`generate`, for models that cannot share prefixes. The same draws, in batches."""
    config = network.config.get_text_config()
    slot_bytes = 2 * config.num_hidden_layers * config.hidden_size * network.dtype.itemsize
    rows, room = _limits(network)
    prompts = {draw: [*c.prefix, *c.rest] for c in conversations for draw in c.draws}
    batch: dict[Draw, list[int]] = {}
    for draw, prompt in sorted(prompts.items(), key=lambda pair: len(pair[1])):
        longest = len(prompt) + draw.sample.request.model.token_cap
        if batch and (
            len(batch) >= rows // 4  # rows that have ended are carried on until the last does
            or len(prompt) > min(map(len, batch.values())) + USUAL_REPLY_TOKENS
            or (len(batch) + 1) * longest * slot_bytes > room
        ):
            yield from _generate(network, stop_tokens, batch)
            batch = {}
        batch[draw] = prompt
    yield from _generate(network, stop_tokens, batch)


def _generate(
    network: Any, stop_tokens: Collection[int], prompts: Mapping[Draw, list[int]]
) -> Iterable[Draw]:
    """Padding would enter a recurrent state and move longrope's switch, so there is none.

    All rows start at the shortest prompt's end; the others are fed the rest of theirs as they go.
    """

    def choose(ids: torch.Tensor, logits: torch.Tensor) -> torch.Tensor:
        at = ids.shape[1]
        due = ([d] if len(prompts[d]) <= at and not d.finish_reason else [] for d in draws)
        extend_all(logits.float().log_softmax(-1), due, stop_tokens)
        tokens = ids.new_tensor([(prompts[d] + d.tokens)[: at + 1][-1:] for d in draws])
        return torch.full_like(logits, -torch.inf).scatter_(1, tokens, 0)

    rope = getattr(network.config.get_text_config(), "rope_parameters", None) or {}
    switch = rope["original_max_position_embeddings"] if rope.get("rope_type") == "longrope" else 0
    while draws := [draw for draw in prompts if not draw.finish_reason]:
        texts = [prompts[draw] + draw.tokens for draw in draws]
        start = min(map(len, texts))
        end = max(len(prompts[d]) + min(d.room, d.sample.request.model.token_cap) for d in draws)
        ids = torch.tensor([text[:start] for text in texts], device=network.device)
        network.generate(
            ids,
            attention_mask=torch.ones_like(ids),
            logits_processor=[choose],
            stopping_criteria=[lambda *_, **__: all(draw.finish_reason for draw in draws)],
            # Past its switch, longrope turns every key anew: the text is then read again.
            max_new_tokens=(switch + 1 if start <= switch else end) - start,
            eos_token_id=None,
            do_sample=False,
            use_cache=True,
        )
    return prompts
