"""What a sentence of a response claims: its content words, or nothing if it only declines."""

import re
import unicodedata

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

_SOURCE = r"(the |these |this )?(given |provided )?(passage|context|document|text|information)s?"
_CANNOT = r"(cannot|can't|can not|unable to|not (able|possible) to) "
_DECLINES = re.compile(
    rf"(it is |it's )?{_CANNOT}answer\b.*"
    rf"|i( am|'m)? {_CANNOT}(answer|help|assist|say|tell|determine|find|provide|confirm)\b.*"
    r"|i (do not|don't) (know|have (\w+ )?information)\b.*|i( am|'m) not sure\b.*"
    rf"|{_SOURCE}( provided)? do(es)?( not|n't) (say|mention|specify|state|.*information)\b.*"
    r"|there is (no|not enough|insufficient) information\b.*"
    r"|(.*(質問に|について|から|私に|か)は?)?"
    r"((お答え|回答)(すること[はが]|は)?でき(ません|かねます)|[わ分]かりません)"
    r"|(提供された|与えられた|この)?(文脈|資料|文書|情報)(には|からは).*(記載|情報|言及).*ません"
)
_COURTESY = re.compile(
    r"(i am |i'm )?sorry|i apologi[sz]e|unfortunately|sure|certainly|as an ai( language model)?"
    rf"|(based on|according to) {_SOURCE}( provided)?|(i )?hope (this|that) helps"
    r"|(please )?let me know if .*|here( is|'s| are) (how to|the steps|the answer)\b\D*"
    r"|申し訳(ありません|ございません)|すみません|残念ながら"
)
_CLAUSE_END = re.compile(
    r"[,;:、。.!?()—–]| - |(?<=[すんた])(?:が|けれど|ので|ため)|\b(?:and|but|however|(?:al)?though"
    r"|because|since|so|therefore|while|except|other than|beyond|as(?! an ai))\b"
)


def content_words(text: str) -> set[str]:
    """Numbers, word stems, kanji, and "not" for any negation. A citation is no content.

    >>> sorted(content_words("It wasn't painted in 1,889 [2]. 東京です。"))
    ['1889', 'not', 'pain', '京', '東']
    """
    words = _WORD.findall(_NEGATING.sub(f" {NEGATION} ", _folded(text)))
    return {
        word.replace(",", "")
        if word[-1].isdigit()
        else word.removesuffix("s")[:4].removesuffix("e")
        for word in words
        if word and word not in _FILLERS
    } - {""}


def is_aside(sentence: str) -> bool:
    """Each of its clauses declines or is a courtesy. In doubt a sentence counts as a claim."""
    clauses = _clauses(sentence) if len(sentence) < 500 else []
    return bool(clauses) and all(_DECLINES.fullmatch(c) or _COURTESY.fullmatch(c) for c in clauses)


def declines(sentence: str) -> bool:
    return is_aside(sentence) and any(map(_DECLINES.fullmatch, _clauses(sentence)))


def _clauses(sentence: str) -> list[str]:
    pieces = _CLAUSE_END.split(_folded(sentence).replace("は、", "は"))  # a topic is no clause
    return [clause for piece in pieces if (clause := piece.strip(' *"'))]


def _folded(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())
