"""Read a model's reply into triples, an answer and their stated confidences.

Any text gives a Reply: what cannot be read is left out or None. docs/parsing.md lists the
accepted layouts.
"""

from dataclasses import dataclass, field, replace
from heapq import merge

from fgconf.core.errors import InputError
from fgconf.core.records import Reply, Span, Triple
from fgconf.parsing import wrappers
from fgconf.parsing.confidences import is_only_confidence, read_confidence, split_confidence
from fgconf.parsing.json_replies import json_sections, unescape
from fgconf.parsing.sections import Section, sections
from fgconf.parsing.triples import (
    TripleSpans,
    after_lead_in,
    find_triples,
    half_width,
    unwrap,
    with_whole_subjects,
)

_CONFIDENCE_KINDS = (None, "numeric", "linguistic", "chain")
_VERDICTS = ("yes", "no", "はい", "いいえ")


def parse_reply(text: str, confidence: str | None = None) -> Reply:
    """Parse one reply. `confidence` says which scores the prompt asked for, if any.

    "numeric" and "linguistic" score each triple and the answer; "chain" gives the one score
    of the whole reasoning to every triple.

    >>> reply = parse_reply("Triple 1: (Emma, author, Austen) 0.9\\nAnswer: Austen 80%", "numeric")
    >>> reply.triples[0].confidence, reply.answer, reply.confidence
    (0.9, 'Austen', 0.8)
    """
    if confidence not in _CONFIDENCE_KINDS:
        raise InputError(
            f"confidence must be None, 'numeric', 'linguistic' or 'chain', not {confidence!r}."
        )
    reading = _read(text, confidence)
    if reading.answer and not reading.entries:
        reading = _with_reasoning(text, reading)

    def written(span: Span) -> str:
        raw = text[span[0] : span[1]]
        return unescape(raw) if reading.lines[span[0]] == "\n" else raw

    triples = tuple(
        Triple(
            written(entry.spans.subject),
            written(entry.spans.relation),
            written(entry.spans.object),
            reading.score_of(entry),
            span=entry.spans.whole,
            object_span=entry.spans.object,
        )
        for entry in reading.entries
    )
    span, score = reading.answer_and_score()
    return Reply(triples, wrappers.without_latex(written(span)) if span else None, score, span)


def parse_confidences(text: str, reply: Reply) -> Reply:
    """`reply` with the numeric scores of a later message, matched by triple number.

    >>> reply = parse_reply("Triple 1: (Emma, author, Austen)\\nAnswer: Austen")
    >>> scored = parse_confidences("Triple 1: 0.9\\nAnswer: 0.7", reply)
    >>> scored.triples[0].confidence, scored.confidence
    (0.9, 0.7)
    """
    reading = _read(text, "numeric")
    scores = {entry.number: entry.score for entry in reading.entries} | reading.numbered_scores
    triples = tuple(
        replace(triple, confidence=scores.get(number))
        for number, triple in enumerate(reply.triples, start=1)
    )
    if reply.answer is None:
        return replace(reply, triples=triples, confidence=None)
    answer = half_width(reply.answer).lower()
    score = reading.answer_and_score(answer)[1]
    if score is None:
        score = reading.answer_score
    if score is None and reading.answer:
        stated = reading.text[reading.answer.start : reading.answer.end]
        # Beside repeated triples, "Answer: 0.5" may be the answer repeated and not its score.
        if is_only_confidence(stated) and not (reading.entries and stated == answer):
            score = read_confidence(stated, linguistic=False)
    return replace(reply, triples=triples, confidence=score)


@dataclass(slots=True)
class _Entry:
    spans: TripleSpans
    number: int
    score: float | None


@dataclass(slots=True)
class _Reading:
    """What the sections of a reply have said so far."""

    text: str  # half-width, with the offsets of the original
    lines: str  # the same, with line breaks in place of drafts, special tokens and JSON
    confidence: str | None
    entries: list[_Entry] = field(default_factory=list)
    by_number: dict[int, _Entry] = field(default_factory=dict)
    has_labelled_triples: bool = False
    answer: Section | None = None
    answer_is_latest: bool = False
    # Scores that stand under a label or on a line of their own.
    numbered_scores: dict[int, float | None] = field(default_factory=dict)
    answer_score: float | None = None
    chain_score: float | None = None

    @property
    def linguistic(self) -> bool:
        return self.confidence == "linguistic"

    @property
    def has_answer(self) -> bool:
        return self.answer is not None and self.answer.weight > 0

    @property
    def is_complete(self) -> bool:
        return self.has_answer and self.answer_is_latest and bool(self.entries)

    def fields(self, spans: TripleSpans) -> list[str]:
        return [field.lower() for field in spans.fields(self.text)]

    def add_triples(self, section: Section, found: list[TripleSpans]) -> bool:
        """False when the triples begin another example, which ends the reply."""
        is_labelled = section.kind in ("triple", "heading") and section.weight > 0
        if is_labelled and not self.has_labelled_triples:
            if self.is_complete:
                return False
            # Those before the first label were mentioned on the way, and are now given properly.
            self.entries, self.by_number, self.has_labelled_triples = [], {}, True
        elif self.has_labelled_triples and section.weight == 0:
            return True
        ends = [spans.whole[0] for spans in found[1:]] + [section.end]
        for offset, (spans, end) in enumerate(zip(found, ends, strict=True)):
            number = len(self.entries) + 1 if section.number is None else section.number + offset
            entry = self.entry(spans, number, end)
            earlier = self.by_number.get(number)
            if earlier and self.fields(earlier.spans) == self.fields(entry.spans):
                earlier.score = earlier.score if entry.score is None else entry.score
            elif self.is_complete and (earlier or not is_labelled):
                return False
            else:
                self.entries.append(entry)
                self.by_number[number] = entry
                self.answer_is_latest = False
        return True

    def entry(self, spans: TripleSpans, number: int, end: int) -> _Entry:
        if self.confidence is None:
            return _Entry(spans, number, None)
        score = read_confidence(self.text[spans.whole[1] : end], self.linguistic)
        if score is None:
            start, stop = spans.object
            length, inner = split_confidence(self.text[start:stop], self.linguistic)
            gap = self.text[start + length : stop].lstrip()
            # Within parentheses only a fourth field is a score: (a, b, c, 0.9).
            if gap and (not spans.closed or (inner is not None and gap[0] in ",，、[")):
                whole = spans.whole if spans.closed else (spans.whole[0], start + length)
                object_ = unwrap(self.text, start, start + length)
                spans, score = spans._replace(whole=whole, object=object_), inner
        return _Entry(spans, number, score)

    def add_answer(self, section: Section) -> None:
        """The first answer stands, unless it was a draft: weaker, or made before the evidence."""
        stated, earlier = self.text[section.start : section.end], self.answer
        if earlier and earlier.weight > 0:
            if self.text.startswith(stated, earlier.start, earlier.end):
                after = earlier.start + len(stated)
                rest = self.text[after : min(earlier.end, after + 200)]
                if not rest or (not rest[0].isalnum() and is_only_confidence(rest)):
                    return  # said again, at most without its score
            if section.weight <= earlier.weight and is_only_confidence(stated):
                self.add_score(section)
                return
            if section.weight == 0 or (section.weight <= earlier.weight and self.answer_is_latest):
                return
            self.answer_score = None
        self.answer, self.answer_is_latest = section, True

    def add_score(self, section: Section) -> None:
        """A score goes to what its label names, else to what came just before it."""
        score = read_confidence(self.text[section.start : section.end], self.linguistic)
        if section.kind == "answer":
            self.answer_score = score
        elif section.number is not None and section.kind in ("triple", ""):
            self.numbered_scores[section.number] = score
        elif self.confidence == "chain" and (
            section.kind not in ("score", "") or not self.answer_is_latest
        ):
            self.chain_score = score
        elif self.answer_is_latest:
            if self.answer_score is None and section.kind not in ("triple", "heading"):
                self.answer_score = score
        elif self.entries and section.kind != "thought" and self.entries[-1].score is None:
            self.entries[-1].score = score

    def score_of(self, entry: _Entry) -> float | None:
        if self.confidence == "chain":
            return self.chain_score
        if self.confidence and entry.score is None:
            return self.numbered_scores.get(entry.number)
        return entry.score

    def answer_and_score(self, *known: str) -> tuple[Span | None, float | None]:
        """Last of all, since the triples tell "Apollo 11" from an answer with a score."""
        if self.answer is None:
            return None, None
        start, end, score = self.answer.start, self.answer.end, None
        names = {*_VERDICTS, *known}
        if self.confidence or wrappers.MAY_BE_WRAPPED.search(self.text, start, end):
            names.update(name for entry in self.entries for name in self.fields(entry.spans))
        if len(boxes := list(wrappers.BOX.finditer(self.text, start, end))) == 1:
            if self.confidence:
                score = read_confidence(self.text[boxes[0].end() : end], self.linguistic)
            start, end = boxes[0].span(1)
        start, end = wrappers.bare_answer(self.text, start, end, names)
        if self.confidence and score is None:
            stated = self.text[start:end]
            length, score = split_confidence(stated, self.linguistic, names)
            if self.answer_score not in (None, score) and not self.entries:
                # With its score on another line, "Version 0.9" is likely to be the whole answer.
                length, score = split_confidence(stated, self.linguistic, names, cautious=True)
            if start + length < end:
                start, end = wrappers.bare_answer(self.text, start, start + length, names)
            score = self.answer_score if score is None else score
        start, end = unwrap(self.text, start, end)
        return ((start, end), score) if self.text[start:end].strip(".…") else (None, None)

    def answer_in(self, text: str) -> str:
        start, end = self.answer_and_score()[0] or (0, 0)
        return text[start:end]


def _read(original: str, confidence: str | None) -> _Reading:
    text = half_width(original)
    in_json, lines = json_sections(original, wrappers.without_markup(text))
    reading = _Reading(text, lines, confidence)
    last_character = len(text.rstrip(" "))
    waiting: Section | None = None  # a label whose text is on the next line
    in_lines = sections(lines)
    for section in merge(in_lines, in_json, key=lambda s: s.start) if in_json else in_lines:
        if section.kind == "question" and (reading.has_answer or reading.has_labelled_triples):
            break  # the model has run on into an example of its own
        label, waiting = waiting, None
        if section.start >= section.end:
            waiting = section
            continue
        if label and not section.kind:
            section = _under_label(text, section, label)
        stated = text[section.start : section.end]
        found = _triples_of(text, section)
        if found and not found[0].closed and stated[0] == "(" and section.end == last_character:
            break  # cut off inside the triple
        if found:
            if not reading.add_triples(section, found):
                break
        elif section.is_score:
            reading.add_score(section)
        elif section.kind == "answer":
            if stated.endswith(("is", ":")) and wrappers.LEAD.fullmatch(stated):
                waiting = section
            else:
                reading.add_answer(section)
        elif not section.kind and "\\" in stated and wrappers.BOX.search(stated):
            is_announced = reading.answer is not None and text[reading.answer.end - 1] == ":"
            reading.add_answer(section._replace(kind="answer", weight=3 if is_announced else 0))
        elif section.kind in ("triple", "") and is_only_confidence(stated):
            reading.add_score(section)
    if any(entry.spans.surplus for entry in reading.entries):
        triples = [entry.spans for entry in reading.entries]
        parted = with_whole_subjects(text, triples, reading.answer_in(text))
        for entry, spans in zip(reading.entries, parted, strict=True):
            entry.spans = spans
    return reading


def _with_reasoning(text: str, bare: _Reading) -> _Reading:
    """Before a bare answer, triples in <reasoning> are its evidence, unless they led to another."""
    if (shown := wrappers.with_reasoning_shown(text)) == text:
        return bare
    whole = _read(shown, bare.confidence)
    whole.entries = list(whole.by_number.values())  # of a triple given twice, the correction
    return whole if whole.entries and whole.answer_in(text) == bare.answer_in(text) else bare


def _triples_of(text: str, section: Section) -> list[TripleSpans]:
    if section.triple:
        return [section.triple]
    if section.kind not in ("triple", "heading", ""):
        return []
    start, end = section.start, section.end
    found = find_triples(text, start, end, section.kind == "triple" and not section.is_score)
    if not found and (section.number is not None or text.endswith(("- ", "* ", "• "), 0, start)):
        return after_lead_in(text, start, end)
    return found


def _under_label(text: str, line: Section, label: Section) -> Section:
    """A line without a label, read as the text of the empty label above it."""
    if label.kind in ("thought", "question") and not label.is_score:
        return line
    if label.kind == "answer" and find_triples(text, line.start, line.end, lenient=False):
        return line
    if label.kind == "score" and line.number is not None:
        return line
    number = line.number if label.number is None else label.number
    return label._replace(start=line.start, end=line.end, number=number)
