"""Take sentences out of a markdown text, and leave markdown that still reads as a whole."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

import sentencex
from markdown_it.tree import SyntaxTreeNode as Node

from fgconf.core.blocks import BLOCKS, line_starts

_EMPHASIS = re.compile(r"(?<=[^\s*])\*++(?!\d)|\*++(?=[^\s\d])|\*\*++|__++|~~|`++")
_WORDS = re.compile(r"(?:[\s>]|\d++[.)]\s|[\W_])*+.")  # anything but the marks that open a line
_CITATIONS = re.compile(r"(?: ?\[\^?[\d, ]++\](?!\())*")
_LEADS_IN = re.compile(r"[:：][\s*_]*\Z|\A\s*\*\*[^*]*[^*.。!！]\*\*\s*\Z")


def without(text: str, spans: Iterable[tuple[int, int]]) -> str:
    """A table's row goes whole. A heading or lead-in goes with all that it introduces.

    >>> without("It is red. It has:\\n\\n- a lid\\n\\nIt is light.", [(22, 27)])
    'It is red.\\n\\nIt is light.'
    """
    draft = _Draft(text, sorted(spans))
    if not draft.spans:
        return text
    draft.prune(Node(BLOCKS.parse(text)))
    return "".join(draft.kept).strip()


class _Draft:
    def __init__(self, text: str, spans: Sequence[tuple[int, int]]) -> None:
        self.text, self.spans = text, spans
        self.kept = list(text)  # what is cut becomes "", so that no offset moves
        self.lines = line_starts(text)

    def prune(self, node: Node) -> bool:
        """Cut the spans in it, and say whether nothing of it is left to keep."""
        if node.type == "tr":
            return bool(self._spans_in(node))
        if node.type in ("paragraph", "heading", "fence", "hr"):
            return self._prune_prose(node)
        parts = node.children
        gone = list(map(self.prune, parts))
        if node.type in ("table", "list_item") and any(gone[:1]):  # the rest depends on the first
            return True
        for at in [at for at, is_gone in enumerate(gone) if is_gone]:
            end = self._end_of_scope(parts, at)
            gone[at:end] = [True] * (end - at)
        for at in reversed(range(len(parts))):
            led = gone[at + 1 : self._end_of_scope(parts, at)]
            if led and all(led) and not gone[at]:
                is_prose = parts[at].type == "paragraph"
                gone[at] = self._cut_lead_in(parts[at]) if is_prose else True
            if gone[at]:
                self._drop(parts[at])
        if node.type == "ordered_list" and any(gone):
            self._renumber(node, [item for at, item in enumerate(parts) if not gone[at]])
        return any(gone) and all(gone)

    def _renumber(self, numbered: Node, items: Sequence[Node]) -> None:
        """Straight after a paragraph, only a 1 opens a list."""
        for number, item in enumerate(items, int(numbered.children[0].info)):
            start = self.text.index(item.info + item.markup, self._extent(item)[0])
            self.kept[start : start + len(item.info)] = [str(number)] + [""] * (len(item.info) - 1)

    def _end_of_scope(self, parts: Sequence[Node], at: int) -> int:
        """Where the blocks end that this one introduces."""
        if parts[at].type == "heading":
            later = range(at + 1, len(parts))
            ends = (
                n for n in later if parts[n].type == "heading" and parts[n].tag <= parts[at].tag
            )
            return next(ends, len(parts))
        leads_in = parts[at].type == "paragraph" and _LEADS_IN.search(parts[at].children[0].content)
        return min(at + 1 + bool(leads_in or parts[at].type == "thead"), len(parts))

    def _prune_prose(self, node: Node) -> bool:
        first, last = self._extent(node)
        joined: list[tuple[int, int]] = []
        for start, end in self._spans_in(node):
            if joined and not _WORDS.match(self.text[joined[-1][1] : start]):
                start, end = joined[-1][0], max(end, joined.pop()[1])
            joined.append((start, end))
        for start, end in joined:
            self._cut(start, end, first, last)
        if joined and not _WORDS.match("".join(self.kept[joined[-1][1] : last])):
            return self._cut_lead_in(node)  # the paragraph's own end was what it led to
        return False

    def _cut_lead_in(self, node: Node) -> bool:
        first, last = self._extent(node)
        if _LEADS_IN.search(left := "".join(self.kept[first:last])):
            line = left.rstrip().rpartition("\n")[2]
            lead_in = sentencex.get_sentence_boundaries("en", line)[-1]["text"].strip()
            start = self.text.rfind(lead_in, first, last)
            self._cut(max(start, first), last, first, last)
        return not _WORDS.match("".join(self.kept[first:last]))

    def _cut(self, start: int, end: int, first: int, last: int) -> None:
        """With its citations and the space beside it, but not the half of an emphasis."""
        text = self.text
        end += len(cited[0]) if (cited := _CITATIONS.match(text, end, last)) else 0
        halves = [mark for mark, n in Counter(_EMPHASIS.findall(text[start:end])).items() if n % 2]
        opened = Counter(_EMPHASIS.findall(text[first:start]))
        closing = "".join(mark for mark in halves if opened[mark] % 2)
        opening = "".join(mark for mark in halves if not opened[mark] % 2)
        is_first = not _WORDS.match(text[max(text.rfind("\n", 0, start), first) : start])
        if is_first or opening:
            end = last - len(text[end:last].lstrip(" \t\r\n>"))
        if closing or not (is_first or opening):
            start = first + len(text[first:start].rstrip())
        else:
            start = first + len(re.sub(r"[•・] ?\Z", "", text[first:start]))
        self.kept[start:end] = [""] * (end - start)
        self.kept[start] = " ".join(filter(None, (closing, opening)))

    def _drop(self, node: Node) -> None:
        """With its line's end, and the blank lines after it if there is one before it."""
        first, last = self._extent(node)
        stands_apart = not self.text[:first].removesuffix("\n").rpartition("\n")[2].strip()
        ending = re.compile(r"\s*\n" if stands_apart else r".*\n").match(self.text, last)
        last = ending.end() if ending else last
        self.kept[first:last] = [""] * (last - first)

    def _extent(self, node: Node) -> tuple[int, int]:
        first, last = (self.lines[line] for line in node.map or (0, 0))
        return first, first + len(self.text[first:last].rstrip())

    def _spans_in(self, node: Node) -> list[tuple[int, int]]:
        first, last = self._extent(node)
        return [(max(s, first), min(e, last)) for s, e in self.spans if s < last and first < e]
