"""What a response claims, and where: its sentences, items and cells, and their content words."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

import sentencex
from markdown_it.token import Token

from fgconf.core.blocks import BLOCKS, line_starts
from fgconf.core.records import Claim, Span
from fgconf.parsing.wrappers import without_markup

VERSION = 2  # of `split`: other claims give other scores, so it is among an audit's conditions
HIDDEN = "\0"  # stands for a character that a reader does not see
_MARKUP = re.compile(
    r"""\ ?(?:\[\^?(?:[a-z]+\ ?)?\d{1,2}(?:,\ ?\d{1,2})*\](?!\()|【\d[^】\n]{0,60}】)  # citations
    |\]\([^()\s]*+\)|!?\[(?=[^\[\]\n]*+\]\()  # all of a link but its words
    |(?<![\d\ ])\*++|\*++(?![\d\ ])|\*\*++|`++|(?<!\w)_++|(?<!_)_++(?!\w)|\\(?=[^\w\s])
    |</?(?:b|i|u|em|strong|p|ul|ol|li|sup|sub)>""",
    re.VERBOSE | re.IGNORECASE,
)
_NUMBERED = re.compile(r"^ *\d+\.(?=\s|$)", re.MULTILINE)
_INLINE_NUMBER = re.compile(r"(?<=[.!:] )\d{1,2}[.)](?= [A-Z])|<br ?/?>")
_TITLE = re.compile(r"(\*\*[^*]*[^*.。!！]\*\*|【[^】]*】|[■◆].*)[:：]?")
_UNDER_HEADINGS = -1  # a depth: headings are -7 to -2, paragraphs 0 and up

# A line less its bullet or number. It runs on where it was only wrapped: before a small letter.
# The library is quadratic on Japanese, so a very long line is handed over a part at a time.
_LINE = re.compile(
    r"""(?:(?:[-*+#>]{1,6}|\d{1,2}[.)])[ \t]++(?=\S)|[•・][ \t]*+|\d{1,2}[.．](?=[ぁ-ヶ一-鿿]))?
    (?P<text>\S(?:.|\n(?=[ \t]*+[a-zﬀ-ﬆ](?![.)]\ ))){0,2000}+(?:.{0,2000}?(?:。|\.\ |$))?)""",
    re.VERBOSE | re.MULTILINE,
)
# The library also ends a sentence in 「そうだ。」と言った and in ３．５.
_FALSE_END = re.compile(r"(?<=[」』])[とっはがをにのでも、]|(?<=\d．)\d")
# And it runs on after a Japanese stop, as after "e.g.", if a digit or a small letter follows.
_RUN_ON = re.compile(r"([。！？]\s*)[0-9a-z]")

NEGATION = "not"
_FILLERS = frozenset(
    """a an the is are was were be been being has have had do does did of in on at to for by with
    from as and but also it its they them their he his him she her you your we this that these
    those there which who whose s while however additionally furthermore moreover finally therefore
    then according based passage passages context provided given""".split()
)
_NEGATING = re.compile(r"\b(?:no|not|never|cannot)\b|n't\b|ません|な(?:い|かっ|く)|ず[、に]")
_WORD = re.compile(
    r"passage \d+|\[\d+\]|((?:\B-)?\d+(?:[.,]\d+)*|[ァ-ー]+|[一-鿿]|[^\W\d_ぁ-ー一-鿿]+)"
)


def split(text: str) -> list[Claim]:
    """Each sentence, heading, list item and table cell of a markdown answer, in order.

    Drafts, code blocks, citation marks and the names of a table's rows and columns are no claims.

    >>> [(claim.text, claim.leads) for claim in split("## Fees\\n|Card|Year|\\n|-|-|\\n|Gold|$9|")]
    [('Fees', ()), ('$9', ('Fees', 'Gold, Year'))]
    """
    claims: list[Claim] = []
    leads: dict[int, str] = {}  # by depth
    names: dict[str, list[str]] = {"th": [], "td": []}  # the table's head, and this row so far
    source = _prose(text)
    for opening, (start, end), column, has_items in _blocks(source):
        is_heading = opening.type == "heading_open"
        depth = int(opening.tag[1]) - 8 if is_heading else opening.level
        leads = {level: lead for level, lead in leads.items() if level < depth}
        cell = []
        if opening.tag in names:
            names[opening.tag][column:] = [plain(source[start:end])]
            if opening.tag == "th" or (column == 0 and len(names["th"]) > 1):
                continue
            cell = [", ".join(filter(None, (*names["td"][: min(column, 1)], names["th"][column])))]
        spans = list(_sentences(source, start, end))
        for span in spans:
            said = text[slice(*span)]
            is_title = depth == 0 and len(spans) == 1 and bool(_TITLE.fullmatch(said))
            is_lead = is_heading or is_title or plain(said).endswith((":", "："))
            is_lead |= has_items and span == spans[-1]
            own = _UNDER_HEADINGS if is_title else depth
            leads = {level: lead for level, lead in leads.items() if level < own or not is_lead}
            claims.append(Claim(said, span, leads=(*leads.values(), *cell), is_lead=is_lead))
            if is_lead:
                leads[own] = plain(said)
    return claims


def _prose(text: str) -> str:
    """Less its drafts, at the same offsets. A lone "12." is an answer, and must not open a list."""
    source = without_markup(text).replace(HIDDEN, " ")
    numbered = list(_NUMBERED.finditer(source))
    if len(numbered) == 1 and not re.match(r"\s*1\. ", source[numbered[0].start() :]):
        return f"{source[: numbered[0].end() - 1]}。{source[numbered[0].end() :]}"
    return source


def _blocks(source: str) -> Iterator[tuple[Token, Span, int, bool]]:
    """Each heading, paragraph and cell: its opening, place and column, and if it has sub-items.

    The library tells only the lines of a block, so its words are looked up in those.
    """
    lines = line_starts(source)
    tokens = BLOCKS.parse(source)
    has_prose = any(token.type == "inline" for token in tokens)
    end = row = 0
    for at, token in enumerate(tokens):
        if token.map:
            first, last = (lines[line] for line in token.map)
        if token.type == "tr_open":
            row = at
        elif token.type == "fence" and token.map and not has_prose:  # the whole answer is fenced
            yield token, (lines[token.map[0] + 1], last), 0, False
        elif token.type == "inline":
            opening, words = tokens[at - 1], token.content.partition("\n")[0]
            words = words.replace("|", "\\|") if opening.tag in ("th", "td") else words
            start = max(source.find(words, max(first, end), last), first, end)
            end = last if opening.tag == "p" else start + len(words)
            has_items = token.level > 1 and tokens[at + 2].type.endswith("list_open")
            yield opening, (start, end), (at - row) // 3, has_items  # a cell has three tokens


def _sentences(source: str, start: int, end: int) -> Iterator[Span]:
    """They are found in the bare words, and then take in the marks around them."""
    shown = [at for at, c in enumerate(masked(source[start:end]), start) if c != HIDDEN]
    bare = _INLINE_NUMBER.sub(lambda mark: "\n" * len(mark[0]), "".join(source[at] for at in shown))
    for first, last in sentence_spans(bare):
        before, after = source[start : shown[first]], source[shown[last - 1] + 1 : end]
        yield start + len(before.rstrip("*_`[")), end - len(after.lstrip("*_`"))


def masked(text: str) -> str:
    """The text with its inline markup and citation marks hidden, at the same offsets."""
    return _MARKUP.sub(lambda mark: HIDDEN * len(mark[0]), text)


def plain(text: str) -> str:
    return " ".join(masked(text).replace(HIDDEN, "").split())


def sentence_spans(text: str) -> list[Span]:
    """Each sentence, heading and list item, in order, less its bullet and the space around it.

    >>> text = "Dr. Ito came. She left.\\n1. 東京です。大阪です。"
    >>> [text[start:end] for start, end in sentence_spans(text)]
    ['Dr. Ito came.', 'She left.', '東京です。', '大阪です。']
    """
    spans = []
    for line in _LINE.finditer(text):
        # The English rules know Japanese stops too, and a text may mix the two.
        encodable = line["text"].encode("utf-8", "replace").decode()
        found = sentencex.get_sentence_boundaries("en", _RUN_ON.sub(r"\1A", encodable))
        ends = (line.start("text") + sentence["end_index"] for sentence in found[:-1])
        cuts = [line.start("text"), *(e for e in ends if not _FALSE_END.match(text, e)), line.end()]
        for start, end in pairwise(cuts):
            piece = text[start:end]
            if any(map(str.isalnum, piece)):
                spans.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return spans


def content_words(text: str) -> set[str]:
    """Numbers, word stems, kanji, and "not" for any negation. A citation is no content.

    >>> sorted(content_words("It wasn't painted in 1,889 [2]. 東京です。"))
    ['1889', 'not', 'pain', '京', '東']
    """
    folded = " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
    words = _WORD.findall(_NEGATING.sub(f" {NEGATION} ", folded))
    return {
        word.replace(",", "")
        if word[-1].isdigit()
        else word.removesuffix("s")[:4].removesuffix("e")
        for word in words
        if word and word not in _FILLERS
    } - {""}
