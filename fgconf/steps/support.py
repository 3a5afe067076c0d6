"""Ask a checker whether the passages support each fact: an NLI classifier, or a chat model."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from fgconf import prompts
from fgconf.core.model import Model
from fgconf.core.records import Claim
from fgconf.core.request import HEADS, Request
from fgconf.core.status import OK, Status
from fgconf.scoring import faults, support, text_of
from fgconf.scoring.kinds import fitted
from fgconf.scoring.passages import Passages, Sentence, joined, pieces, size_of, terms
from fgconf.scoring.readings import ALONE, TOGETHER, readings
from fgconf.scoring.support import CONTRADICTED, RECIPE, SUPPORTED
from fgconf.steps.driver import Step, ask_all

DEFAULT_CHECKER = faults.READERS["english"]
RECHECKER = faults.READERS["multilingual"]  # a recheck was measured with it, as a plain classifier
NO_PASSAGES = Status("no_passages")
_STRETCH_BYTES = 900  # of passages in another script, read at once
_FACTS_AT_ONCE = 10  # for a chat model: their verdicts and quotes fit well within its token cap


class Checked(NamedTuple):
    claims: list[Claim]
    status: Status


class Look(NamedTuple):
    """What the classifier made of one claim, as log-odds, and the words that it went by."""

    entailment: float
    contradiction: float
    source: Sentence | None


@dataclass(frozen=True)
class Checker:
    model: Model

    @property
    def has_heads(self) -> bool:
        return self.model.name == DEFAULT_CHECKER

    @cached_property
    def _multilingual(self) -> Model:
        return self.model.model_copy(update={"name": faults.READERS["multilingual"]})

    @cached_property
    def _heads(self) -> dict[str, str]:
        return {name: json.dumps(fitted(name)["heads"]) for name in faults.READERS}

    @cached_property
    def conditions(self) -> dict[str, Any]:
        """All that shapes its scores. A calibrator holds only under the same."""
        recipe: object = RECIPE
        if self.has_heads:
            recipe = [RECIPE, TOGETHER, ALONE, _STRETCH_BYTES, *map(fitted, faults.READERS)]
        elif not self.model.is_local:
            blanks = (self._chat([], ["?"], "?", language) for language in ("en", "ja"))
            recipe = [(r.messages, r.decoding | {"max_tokens": None}) for r in blanks]
        digest = hashlib.sha256(json.dumps(recipe, sort_keys=True).encode()).hexdigest()
        return {"checker": self.model.name, "checking": digest[:12]}

    def step(
        self, facts: Sequence[Claim], passages: Sequence[str], question: str = ""
    ) -> Step[Checked]:
        """If a reply is missing no fact is scored: the weakest might be the one left out."""
        if not any(map(support.has_words, passages)):
            return Checked(list(facts), NO_PASSAGES)
        if reason := prompts.too_long(passages):
            return Checked(list(facts), Status("failed", reason=reason))
        if not self.model.is_local:
            return (yield from self._chatted(facts, passages, question))
        if not (known := Passages(passages)).sentences:
            return Checked(list(facts), NO_PASSAGES)
        if not self.has_heads:
            return (yield from self._classified(facts, known, question))
        reader, is_across = faults.reader_for(facts, known), faults.is_across(facts, known)
        claims, status = yield from self._read_all(facts, known, question, reader, is_across)
        doubted = [at for at, c in enumerate(claims) if not c.triple and c.verdict != SUPPORTED]
        worst = min(doubted, key=lambda at: _confidence(claims[at]), default=0)
        if len(doubted) < 2 or claims[worst].verdict != CONTRADICTED:
            return Checked(claims, status)
        # A changed word casts doubt on the sentences beside it, so they are read again without it.
        rest = [*facts[:worst], *facts[worst + 1 :]]
        again, status = yield from self._read_all(rest, known, question, reader, is_across)
        again.insert(worst, claims[worst])
        for at in doubted:
            claims[at] = max(claims[at], again[at], key=_confidence)
        return Checked(claims if status == OK else list(facts), status)

    def _read_all(
        self, facts: Sequence[Claim], known: Passages, question: str, reader: str, is_across: bool
    ) -> Step[Checked]:
        """Across languages no word shows where to look, so each claim gets its best stretch."""
        found = []
        for own in known.in_turn(_STRETCH_BYTES) if is_across else [known]:
            found.append((yield from self._read(facts, own, question, reader, is_across)))
        if lacking := [each.status for each in found if each.status != OK]:
            return Checked(list(facts), lacking[0])
        rivals = zip(*(each.claims for each in found), strict=True)
        return Checked([max(own, key=_confidence) for own in rivals], OK)

    def _read(
        self,
        facts: Sequence[Claim],
        passages: Passages,
        question: str,
        reader: str,
        is_across: bool,
    ) -> Step[Checked]:
        """Sentences are read together, so each is judged after those before it.

        Triples repeat each other's words, which would pass for support, so each is read alone.
        """
        model = self.model if reader == "english" else self._multilingual
        sentences = [fact for fact in facts if not fact.triple]
        triples = dict.fromkeys(Claim("", triple=fact.triple) for fact in facts if fact.triple)
        together = list(readings(sentences, passages, question))
        layout = TOGETHER if is_across else ALONE
        alone = [(t.triple, part) for t in triples for part in readings([t], passages, "", layout)]
        asked = [(r, self._heads[reader]) for r in together] + [(r, "{}") for _, r in alone]
        replies, status = yield from ask_all(
            replace(self.pair(r.premise, r.hypothesis), model=model, extra={HEADS: heads})
            for r, heads in asked
        )
        if status != OK:
            return Checked(list(facts), status)
        said = [json.loads(text_of(reply.choice)) for reply in replies]
        read = [
            (reading, np.cumsum(own["steps"]).tolist(), np.array(own["scores"]).T / 100)
            for reading, own in zip(together, said, strict=False)
        ]
        tokens, logits = iter(faults.by_claim(len(sentences), read)), defaultdict(list)
        for (triple, _), own in zip(alone, said[len(together) :], strict=True):
            logits[triple].append(own)
        checked: list[Claim] = []
        for fact in facts:
            if fact.triple:  # a long one is as good as its weakest part
                given = passages, question, is_across
                parts = (faults.judged_alone(fact, own, *given) for own in logits[fact.triple])
                claim = min(parts, key=_confidence)
            else:
                own = next(tokens)
                found = faults.signals(fact, own, passages, is_across)
                claim = faults.judged(fact, own, found, fitted(reader))
            # Across languages the context shares only numbers, which are about something else.
            context = "" if is_across else f"{question} {checked[-1].text if checked else ''}"
            checked.append(_quoting(claim, passages, faults.source_of(claim, passages, context)))
        return Checked(checked, OK)

    def pair(self, premise: str, hypothesis: str) -> Request:
        texts = {"premise": premise, "hypothesis": hypothesis}
        return Request(self.model, tuple({"role": r, "content": t} for r, t in texts.items()))

    def looks(
        self, claims: Sequence[str], passages: Passages
    ) -> Step[tuple[dict[str, Look], Status]]:
        """Each claim against its best window and, if in doubt, sentences from anywhere."""
        best: dict[str, Look] = {}
        for find in (window_for, gathered_for):
            doubtful = (c for c in claims if c not in best or best[c].entailment <= RECIPE.settled)
            found = {claim: find(claim, passages) for claim in doubtful}
            replies, status = yield from ask_all(map(self.pair, map(joined, found.values()), found))
            if status != OK:
                return {}, status
            for (claim, premise), reply in zip(found.items(), replies, strict=True):
                logits, wanted = json.loads(text_of(reply.choice)), terms(claim)
                odds = support.log_odds(logits), support.log_odds(logits, "contradiction")
                if claim not in best or odds[0] > best[claim].entailment:
                    closest = max(premise, key=lambda s: passages.weight(wanted, [s]))
                    is_related = wanted & closest.terms or max(odds) > 0
                    best[claim] = Look(*odds, closest if is_related else None)
        return best, OK

    def _classified(
        self, facts: Sequence[Claim], passages: Passages, question: str
    ) -> Step[Checked]:
        """A long claim is as good as its weakest part."""
        claims = [pieces(support.claim_of(fact, question), RECIPE.claim_bytes) for fact in facts]
        looks, status = yield from self.looks([c for parts in claims for c in parts], passages)
        if status != OK:
            return Checked(list(facts), status)

        def judged(fact: Claim, claim: str) -> Claim:
            entailment, contradiction, source = looks[claim]
            found = support.signals(claim, question, passages, entailment)
            confidence, verdict = support.judge(found, contradiction)
            return _quoting(replace(fact, confidence=confidence, verdict=verdict), passages, source)

        checked = [
            min((judged(fact, part) for part in parts), key=_confidence)
            for fact, parts in zip(facts, claims, strict=True)
        ]
        return Checked(checked, OK)

    def _chatted(
        self, facts: Sequence[Claim], passages: Sequence[str], question: str
    ) -> Step[Checked]:
        language = prompts.language_of(" ".join(map(str, facts)))
        groups = [facts[at : at + _FACTS_AT_ONCE] for at in range(0, len(facts), _FACTS_AT_ONCE)]
        replies, status = yield from ask_all(
            self._chat(group, passages, question, language) for group in groups
        )
        if status != OK:
            return Checked(list(facts), status)
        checked = []
        for group, choice in zip(groups, (reply.choice for reply in replies), strict=True):
            is_cut = choice.get("finish_reason") in ("length", "content_filter")
            text = text_of(choice).rpartition("\n")[0] if is_cut else text_of(choice)
            verdicts = support.read_verdicts(text)
            for number, fact in enumerate(group, 1):
                chance, verdict, said = verdicts.get(number, (None, None, ""))
                spellings = filter(support.has_words, (said, said.strip('"“”「」')))
                quote = next((q for q in spellings if any(q in p for p in passages)), None)
                place = next((n for n, p in enumerate(passages, 1) if quote and quote in p), None)
                checked.append(
                    replace(fact, confidence=chance, verdict=verdict, quote=quote, passage=place)
                )
        is_whole = all(fact.confidence is not None for fact in checked)
        return Checked(checked, OK if is_whole else Status("no_confidence"))

    def _chat(
        self, facts: Sequence[Claim], passages: Sequence[str], question: str, language: str
    ) -> Request:
        prompt = prompts.load_judge("support", language, "support_exemplars.yaml")
        lines = [" ".join(str(f).split()) if f.triple else support.claim_of(f) for f in facts]
        values = {"question": question, "passages": passages, "facts": lines}
        return Request(self.model, prompt.about(values))


def window_for(claim: str, passages: Passages) -> list[Sentence]:
    return passages.window(terms(claim), RECIPE.window_bytes)


def gathered_for(claim: str, passages: Passages) -> list[Sentence]:
    least, most = RECIPE.gathered_bytes
    return passages.gathered(terms(claim), min(max(least, 3 * size_of(claim)), most))


def _confidence(claim: Claim) -> float:
    return claim.confidence or 0.0


def _quoting(claim: Claim, passages: Passages, one: Sentence | None) -> Claim:
    return replace(claim, quote=passages.quote(one), passage=one.passage + 1) if one else claim
