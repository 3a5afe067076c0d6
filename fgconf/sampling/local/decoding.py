"""Token-by-token sampling, in which samples share all work until they first differ."""

import random
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import torch

from fgconf.core.request import Sample
from fgconf.sampling.local.tree_attention import Cache, Path, advance

# Matrix products on a CPU near their peak rate at about this many tokens a pass.
ROWS_PER_PASS = 128
CACHE_BYTES = 2_000_000_000  # no new conversation starts while the caches may grow to more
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

    def __post_init__(self) -> None:
        self.random = random.Random(self.sample.seed)

    def extend(self, logprobs: torch.Tensor, stop_tokens: Collection[int]) -> None:
        extend_all(logprobs[None], [[self]], stop_tokens)

    def take(self, token: int, logprob: float, stop_tokens: Collection[int]) -> None:
        if token in stop_tokens:
            self.finish_reason = "stop"
            return
        self.tokens.append(token)
        self.logprobs.append(logprob)
        if len(self.tokens) >= self.sample.request.model.token_cap:
            self.finish_reason = "length"


@dataclass
class Conversation:
    """A tokenized prompt, split where it stops being common, and the samples wanted of it."""

    prefix: tuple[int, ...]
    rest: list[int]
    draws: list[Draw]


def pick(logprobs: torch.Tensor, temperature: float, top_p: float, uniform: float) -> int:
    """Nucleus sampling: the token at quantile `uniform` of the smallest set with mass `top_p`."""
    return int(pick_all(logprobs[None], temperature, top_p, [0], [uniform]))


def pick_all(
    logprobs: torch.Tensor, temperature: float, top_p: float, rows: list[int], uniforms: list[float]
) -> torch.Tensor:
    """`pick` for many draws at once, each from its row of `logprobs`: (paths, vocabulary)."""
    distinct, owner = torch.tensor(rows, device=logprobs.device).unique(return_inverse=True)
    if temperature == 0:
        return logprobs[distinct].argmax(-1)[owner]
    probabilities = logprobs[distinct].div_(temperature).softmax(-1)
    exact = torch.float32 if logprobs.device.type == "mps" else torch.float64  # mps lacks doubles
    quantiles = torch.tensor(uniforms, dtype=exact, device=logprobs.device)
    tokens, todo = torch.empty_like(owner), torch.ones_like(owner, dtype=torch.bool)
    # Sorting the whole vocabulary is slow, and seldom needed.
    for count in (min(LIKELY_TOKENS, logprobs.shape[1]), logprobs.shape[1]):
        needed, place = owner[todo].unique(return_inverse=True)
        ranked, ids = probabilities[needed].topk(count)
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
            setting = request.temperature, request.top_p or 1.0
            by_setting.setdefault(setting, []).append((row, draw))
    for setting, pairs in by_setting.items():
        rows = [row for row, _ in pairs]
        tokens = pick_all(logprobs, *setting, rows, [draw.random.random() for _, draw in pairs])
        picks = zip(pairs, tokens.tolist(), logprobs[rows, tokens].tolist(), strict=True)
        for (_, draw), token, logprob in picks:
            draw.take(token, logprob, stop_tokens)


class SharedDecoder:
    """Decodes many conversations at once, starting a new one whenever there is room."""

    def __init__(self, network: Any, stop_tokens: Collection[int]) -> None:
        self._network = network
        self._stop_tokens = stop_tokens
        self._last_prefix: tuple[tuple[int, ...], Cache | None] = ((), None)
        self.tokens_computed = 0
        # Until some have ended, expect samples that share nothing.
        self._slots_per_draw = float(USUAL_REPLY_TOKENS)

    @torch.inference_mode()
    def decode(self, conversations: Iterable[Conversation]) -> Iterator[Draw]:
        """Yield each draw as it ends. Conversations with the same prefix must be adjacent."""
        waiting = deque(conversations)
        branches: dict[Path, list[Draw]] = {}
        sizes: dict[Cache, tuple[int, int]] = {}  # of each open conversation: prompt and draws
        while waiting or branches:
            while waiting and self._has_room(branches, sizes):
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

    def _has_room(self, paths: Collection[Path], sizes: Mapping[Cache, tuple[int, int]]) -> bool:
        """Memory is judged by what the caches will hold: samples that disagree need far more."""
        if sum(len(path.pending) for path in paths) >= ROWS_PER_PASS:
            return False
        slots = sum(
            max(cache.size, cache.expected_size, prompt + count * self._slots_per_draw)
            for cache, (prompt, count) in sizes.items()
        )
        return slots * max((cache.slot_bytes for cache in sizes), default=0) < CACHE_BYTES

    def _advance(self, paths: list[Path]) -> torch.Tensor:
        self.tokens_computed += sum(len(path.pending) for path in paths)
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
    """`generate`, for models whose layers are not all full attention. The same draws, unshared."""
    for conversation in conversations:
        draws = conversation.draws
        prompt = [*conversation.prefix, *conversation.rest]
        prompts = torch.tensor([prompt] * len(draws), device=network.device)
        stop = min(stop_tokens)

        def choose(_: torch.Tensor, logits: torch.Tensor, draws: list[Draw] = draws) -> Any:
            forced = torch.full_like(logits, -torch.inf)
            for row, draw in enumerate(draws):
                if not draw.finish_reason:
                    draw.extend(logits[row].float().log_softmax(-1).cpu(), stop_tokens)
                forced[row, min(stop_tokens) if draw.finish_reason else draw.tokens[-1]] = 0
            return forced

        network.generate(
            prompts,
            attention_mask=torch.ones_like(prompts),
            logits_processor=[choose],
            do_sample=False,
            repetition_penalty=1.0,
            max_new_tokens=max(draw.sample.request.model.token_cap for draw in draws),
            eos_token_id=stop,
            pad_token_id=stop,
        )
        yield from draws
