"""Does a phrase name the gold thing or value? Whole words only; numbers and dates by value."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import cache, lru_cache
from pathlib import Path

from fgconf.core.vocabulary import Vocabulary
from fgconf.normalization.qualifiers import qualifiers
from fgconf.normalization.spelling import fold

Words = tuple[str, ...]

_VOCABULARY = Vocabulary("normalization/names.yaml")
_NUMBER_WORDS = _VOCABULARY.meanings("numbers")
_POWERS_OF_TEN = _VOCABULARY["powers of ten"]
_UNITS = {fold(spelling): unit for spelling, unit in _VOCABULARY.meanings("units").items()}
_VERDICTS = _VOCABULARY.meanings("verdicts")
_FILLERS = _VOCABULARY.words("fillers")
_LINKS = _VOCABULARY.words("links")
_MAKES_ANOTHER = _VOCABULARY.words("makes another")
_DENIALS = _VOCABULARY.words("denials")
_HEDGES = _VOCABULARY.words("hedges")
_KINDS = _VOCABULARY.words("kinds")
_PLACE_SUFFIXES = _VOCABULARY.words("place suffixes")

# Japanese has no spaces, so a change of script stands for one: 京都 is not a word of 東京都.
_WORD = re.compile(
    r"\d{3,4}-\d\d(?:-\d\d)?(?!\d)|(?:(?<![\w.])-)?\d+(?:[./:]\d+)*|[ぁ-ゖ]+|[ァ-ヺー]+|[々一-鿿]+"
    r"|[^\W\dぁ-ヿ々一-鿿]+[+#]*"
)
_NUMBER = re.compile(r"-?[0-9]{1,30}(\.[0-9]{1,30})?")
_DATE = re.compile(r"\d{3,4}(-\d\d){1,2}")
_ARTICLE = re.compile(rf"\b({'|'.join(sorted(_LINKS | _FILLERS))}) a (?=\w)")
_TRIMMINGS = re.compile(
    r"^(kingdom|republic) of (the )?| (citizen(ship)?|national(ity)?)$|(人|国籍|共和国|王国|大陸)$"
)
_PERCENTAGE = re.compile(r"(?<![\d.])([0-9]{1,30}(?:\.[0-9]{1,30})?) ?(?:%|per ?cent|パーセント)")
_SHORTEST_SENTENCE = 7  # words
_SHORTEST_INSIDE = 4  # letters: an alias such as IN or M must be the whole phrase


def matches(phrase: str, spellings: Iterable[str], by_people: bool = True) -> bool:
    """True if the phrase is one of the gold spellings, holds one, or is the telling part of one.

    `by_people` lets a nationality stand for its country, and the reverse.

    >>> matches("It was Spielberg", ["Spielberg"]), matches("Africa", ["South Africa"])
    (True, False)
    """
    spellings = list(spellings)
    if not any(map(is_verdict, spellings)):
        phrase, spellings = _as_title(phrase), list(map(_as_title, spellings))
    # Where the gold is Queen (band), its bare alias does not let Queen (chess) in.
    barred = {fold(gold) for gold in spellings if differ(phrase, gold)}
    fitting = [g for g in spellings if fold(g) not in barred or any(qualifiers(g))]
    return _matches(phrase, (gold for gold in fitting if not differ(phrase, gold)), by_people)


def differ(one: str, other: str) -> bool:
    """Whether their notes, or the case of their units, make two things of them.

    >>> differ("4 g (per day)", "4 g (per week)"), differ("Queen (band)", "Queen (rock band)")
    (True, False)
    """
    (note, units), (other_note, other_units) = qualifiers(one), qualifiers(other)
    if {unit.lower() for unit in units - other_units} & {u.lower() for u in other_units - units}:
        return True
    notes = sorted((fold(note), fold(other_note)), key=str.isdigit)
    # A year and a kind say different things of one work: Jaws (1975), Jaws (film).
    if not all(notes) or (notes[1].isdigit() and not any(map(str.isdigit, notes[0]))):
        return False
    return not (_matches(note, [other_note]) or _matches(other_note, [note]))


def is_verdict(gold: str) -> bool:
    return fold(gold) in _VERDICTS and not qualifiers(gold).note


def _as_title(phrase: str) -> str:
    """Without its comma, "Yes, Minister" is no verdict."""
    is_title = fold(phrase) in _VERDICTS and qualifiers(phrase).note
    return f"{fold(phrase)} {qualifiers(phrase).note}" if is_title else phrase


def _matches(phrase: str, spellings: Iterable[str], by_people: bool = True) -> bool:
    text = fold(phrase)
    golds = {spelling: fold(spelling) for spelling in spellings if fold(spelling)}
    if not text or text in golds.values():
        return bool(text)
    if text in _VERDICTS:
        return _VERDICTS[text] in map(_VERDICTS.get, golds.values())
    if any(text in _without_comma(gold) or golds[gold] in _without_comma(phrase) for gold in golds):
        return True
    if place := _places(text, by_people):
        if any(place & _places(gold, by_people) for gold in golds.values()):
            return True
        # Guinea is not Guinea-Bissau, however much of the name they share.
        golds = {key: gold for key, gold in golds.items() if not _places(gold, by_people)}
    if any(_as_fraction(text) == _as_fraction(gold) != () for gold in golds.values()):
        return True
    said = _words_of(phrase)
    options = {_words_of(g): g for g in golds if golds[g] not in _VERDICTS and _words_of(g)}
    abridged = [g for g in options if any(set(g) < set(other) - {"a"} for other in options)]
    return bool(said) and any(
        _same(said, gold)
        or _same_value(said, gold)
        or (_is_part(said, gold) and not _is_after_comma(said, spelling))
        or _holds(said, gold, gold in abridged)
        for gold, spelling in options.items()
    )


def _places(folded: str, by_people: bool) -> set[int]:
    """The lines of places.txt that a whole phrase names: "Indian Ocean" is not India."""
    table, name = _place_table(by_people), folded.removeprefix("the ").removesuffix("です")
    return table.get(name) or table.get(_TRIMMINGS.sub("", name), set())


@cache
def _place_table(by_people: bool) -> dict[str, set[int]]:
    table: dict[str, set[int]] = {}
    lines = Path(__file__).with_name("places.txt").read_text(encoding="utf-8").splitlines()
    for number, line in enumerate(line for line in lines if not line.startswith("#")):
        for name in re.findall("[^,|]+", line if by_people else line.partition("|")[0]):
            table.setdefault(fold(name), set()).add(number)
    return table


def _is_after_comma(said: Words, name: str) -> bool:
    """Texas is only where "Paris, Texas" lies."""
    head, _, tail = name.partition(", ")
    return set(said) <= set(words(tail)) - set(words(head))


def _without_comma(name: str) -> tuple[str, ...]:
    """What else "Austen, Jane" and "John Byron, 1st Baron Byron" may be called."""
    head, _, tail = name.partition(", ")
    if not tail or re.search(r"\d", head):
        return ()
    return (fold(head if re.match(r"\d+(st|nd|rd|th) ", tail) else f"{tail} {head}"),)


def _as_fraction(folded: str) -> Words:
    """A spreadsheet keeps 25% as 0.25."""
    return words(_PERCENTAGE.sub(lambda found: _digits(Decimal(found[1]).scaleb(-2)), folded))


def _words_of(phrase: str) -> Words:
    return words(phrase.removeprefix("a "))  # a capital may be no article: A minor


@lru_cache(maxsize=1 << 14)
def words(normalized: str) -> Words:
    """Words without accents, articles or plural s; numbers as digits. Vitamin A keeps its A."""
    plain = re.sub(r"(?<=\d)(st|nd|rd|th| to(?= \d))\b", "", fold(normalized))
    plain = _ARTICLE.sub(r"\1 ", plain)
    found: list[str] = []
    for word in _WORD.findall(plain):
        last = Decimal(found[-1]) if found and _NUMBER.fullmatch(found[-1]) else None
        if word in _POWERS_OF_TEN and last is not None:
            found[-1] = _digits(last.scaleb(int(_POWERS_OF_TEN[word])))
        elif word in _NUMBER_WORDS:
            value = int(_NUMBER_WORDS[word])
            if last and 20 <= last < 1000 and last % (10 if value < 10 else 100) == 0:
                found[-1] = _digits(last + value)
            else:
                found.append(str(value))
        elif _NUMBER.fullmatch(word):
            found.append(_digits(Decimal(word)))
        elif word not in _FILLERS:
            is_plural = len(word) > 3 and word not in _KINDS and re.search("[^su]s$", word)
            word = word[:-1] if is_plural else word
            found.append(_UNITS.get(word, word))
    return tuple(found[1:] if len(found) > 1 and found[0] in _LINKS else found)


def _digits(number: Decimal) -> str:
    text = f"{number:f}"
    return text.rstrip("0").rstrip(".") if "." in text else text


def field_type(text: str) -> str:
    """Whether a phrase is a "date" (a year counts), a "number" or a "name"."""
    found = words(text)
    if not found or not _is_value(found[0]):
        return "name"
    return "date" if re.fullmatch(r"(1\d|20)\d\d|\d{3,4}(-\d\d){1,2}", found[0]) else "number"


def is_vaguer(said: str, stated: str) -> bool:
    """Whether it gives only a part of the stated date, such as its year."""
    dates, values = list(filter(_DATE.fullmatch, words(stated))), (*words(said), fold(said))
    is_part = any(len(v) > 2 and f"-{v}-" in f"-{date}-" for date in dates for v in values)
    return is_part and not any(value.startswith(date) for date in dates for value in values)


def is_region(phrase: str) -> bool:
    return bool(_places(fold(phrase), by_people=False))


def _is_value(word: str) -> bool:
    return word[-1].isdigit()


def _same(said: Words, gold: Words) -> bool:
    if any(map(_is_value, said + gold)):
        return said == gold
    short, long = sorted(("".join(said), "".join(gold)), key=len)
    return short == long or (len(short) > 1 and long.removeprefix(short) in _PLACE_SUFFIXES)


def _same_value(said: Words, gold: Words) -> bool:
    """For a gold number or date with at most a unit: 49 is 49回, and 1961-08-04 is in 1961."""
    if not _is_value(gold[0]) or len(gold) > 2 or _is_value(gold[-1]) != (len(gold) == 1):
        return False
    places = [place for place, word in enumerate(said) if _is_value(word)]
    # A sentence may mention another number in passing; a short phrase with two is a guess at both.
    if len(places) > 1 and len(said) < _SHORTEST_SENTENCE:
        return False
    if {"bc", "bce", "紀元前"} & (set(said) ^ set(gold)):
        return False
    return any(
        _agree(said[place], gold[0])
        and _same_unit(said[place + 1 : place + 2], gold[1:])
        and _is_asserted(said, place, place + 1)
        for place in places
    )


def _agree(value: str, gold: str) -> bool:
    coarse, fine = sorted((value, gold), key=len)
    return coarse == fine or bool(_DATE.fullmatch(fine) and fine.startswith(f"{coarse}-"))


def _same_unit(said: Words, gold: Words) -> bool:
    if not said or not gold or said == gold:
        return True
    are_counters = not (said[0].isascii() or gold[0].isascii())  # 2本 and 2作品 count alike
    return are_counters and not {said[0], gold[0]} <= set(_UNITS.values())


def _is_asserted(said: Words, start: int, end: int) -> bool:
    """False for the Paris in "not Paris", "larger than Paris" and "Paris or Lyon"."""
    before = said[max(start - 2, 0) : start]
    return not (_DENIALS & set(before) or _HEDGES & {*before[-1:], *said[end : end + 1]})


def _find(part: Words, whole: Words) -> int | None:
    """Where `part` stands in `whole` without a neighbour that makes it another name."""
    for start in range(len(whole) - len(part) + 1):
        end = start + len(part)
        if whole[start:end] == part:
            neighbours = {*whole[max(start - 1, 0) : start], *whole[end : end + 1]}
            if not neighbours & _MAKES_ANOTHER:
                return start
    return None


def _holds(said: Words, gold: Words, is_abridged: bool) -> bool:
    """The gold inside a longer phrase, or with a middle name added."""
    spelling = "".join(gold)
    too_short = spelling.isascii() and len(spelling) < _SHORTEST_INSIDE
    if too_short or (len(gold) == 1 and _is_value(spelling)):
        return False
    start = _find(gold, said)
    if start is None:
        return _adds_a_middle(gold, said)
    # "dollar" may stand for "US dollar", but "Canadian dollar" may not.
    if is_abridged and start and said[start - 1] not in _LINKS:
        return False
    return _is_asserted(said, start, start + len(gold))


def _is_part(said: Words, gold: Words) -> bool:
    """A surname, or a place without its region; never a value without its unit or a bare kind."""
    if set(said) <= _KINDS | _LINKS | _MAKES_ANOTHER or len("".join(said)) < _SHORTEST_INSIDE - 1:
        return False
    if any(_is_value(word) and word not in said for word in gold):
        return False
    if re.fullmatch("[a-z]", gold[-1]) and said[-1] != gold[-1]:  # Vitamin for Vitamin C
        return False
    return _find(said, gold) is not None or _adds_a_middle(said, gold) or _by_initials(said, gold)


def _by_initials(said: Words, gold: Words) -> bool:
    """B. R. Ambedkar for Bhimrao Ramji Ambedkar."""
    initials = "".join(word[0] for word in gold[:-1])
    return said[-1] == gold[-1] and "".join(said[:-1]) == initials


def _adds_a_middle(short: Words, long: Words) -> bool:
    middle = set(long[1:-1])
    return (
        len(short) == 2 < len(long) <= 4
        and short == (long[0], long[-1])
        and not middle & (_MAKES_ANOTHER | _DENIALS)
        and not any(map(_is_value, long))
    )
