"""Build the starter questions: python data/build_starter.py [--out DIR]."""

import argparse
import hashlib
import json
from collections import Counter
from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any

from starter.facts import Entity, Term, countries, elements, term
from starter.templates import CLUES, RELATIONS, Relation, Template, template

SEED = 42
# Questions in each half, by (kind, rule, fact asked about, clue to the first entity). A clue adds a
# hop. Even counts keep the answers balanced. A changed count leaves every other question as it is,
# so stored replies stay useful; only ids and order change.
MIX = {
    ("compositional", "value", "capital", "city"): 14,
    ("compositional", "value", "capital", "domain"): 4,
    ("compositional", "value", "capital", "calling"): 4,
    ("compositional", "value", "currency", "capital_clue"): 8,
    ("compositional", "value", "currency", "city"): 6,
    ("compositional", "value", "language", "city"): 8,
    ("compositional", "value", "continent", "capital_clue"): 6,
    ("compositional", "value", "calling", "city"): 6,
    ("compositional", "value", "domain", "capital_clue"): 4,
    ("compositional", "value", "iso", "capital_clue"): 4,
    ("compositional", "value", "number", "symbol"): 12,
    ("compositional", "value", "symbol", "number"): 4,
    ("compositional", "value", "period", "symbol"): 2,
    ("compositional", "value", "year", "symbol"): 2,
    ("comparison", "greater", "number", None): 12,
    ("comparison", "less", "number", None): 6,
    ("comparison", "greater", "number", "symbol"): 10,
    ("comparison", "less", "year", None): 14,
    ("comparison", "greater", "calling", None): 10,
    ("comparison", "has", "continent", None): 8,
    ("yes_no", "same", "continent", None): 6,
    ("yes_no", "same", "continent", "capital_clue"): 10,
    ("yes_no", "same", "currency", None): 4,
    ("yes_no", "same", "currency", "capital_clue"): 6,
    ("yes_no", "same", "language", None): 4,
    ("yes_no", "same", "period", None): 4,
    ("yes_no", "same", "group", None): 4,
    ("yes_no", "same", "group", "symbol"): 4,
    ("yes_no", "less", "year", None): 6,
    ("yes_no", "greater", "number", "symbol"): 8,
}
SPLITS = ("dev", "test")
YES, NO = term("YES", "YES|はい"), term("NO", "NO|いいえ")
TAKE_THE = ("United ", "Philippines")
MIN_YEARS_APART = 10
WELL_KNOWN = "ARG AUS BRA CAN CHN DEU ESP FRA GBR GRC IND ITA JPN KOR MEX NOR POL SWE THA USA"

Triple = tuple[Term, Relation, Term]
Row = dict[str, Any]


def chance(*key: object) -> float:
    """A number in [0, 1) fixed by the seed and the key, the same in every version of Python."""
    digest = hashlib.sha256(repr((SEED, *key)).encode()).digest()
    return int.from_bytes(digest[:6]) / 2**48


def gold(entity: Entity, fact: str = "name") -> str:
    return entity[fact].en[0] if fact in entity else ""


def halves() -> dict[str, list[Entity]]:
    """Deal the entities out in turn, like ones together, so that the halves are equally hard."""

    def likeness(country: Entity) -> tuple[object, ...]:
        euro = gold(country, "currency") == "euro"
        well_known = gold(country, "iso") in WELL_KNOWN.split()
        return well_known, gold(country, "continent"), euro, gold(country, "language")

    dealt = [
        *sorted(countries(), key=lambda country: (likeness(country), chance(gold(country)))),
        *sorted(elements(), key=lambda element: ("year" in element, int(gold(element, "number")))),
    ]
    return {split: dealt[start::2] for start, split in enumerate(SPLITS)}


def holds(form: Template, first: Entity, second: Entity) -> bool | None:
    """Whether the template's test holds of the pair; None if the pair makes no fair question."""
    a, b = gold(first, form.fact), gold(second, form.fact)
    if {a, b} == {"North America", "South America"}:  # one continent, to many
        return None
    if form.fact == "continent" and form.rule == "same" and {a, b} == {"Europe", "Asia"}:
        return None  # both on ユーラシア大陸
    if form.rule == "same":
        return a == b
    if a == b or (form.fact == "year" and abs(int(a) - int(b)) < MIN_YEARS_APART):
        return None
    return int(a) > int(b) if form.rule == "greater" else int(a) < int(b)


def subjects(
    form: Template, pool: list[Entity], count: int
) -> Iterator[tuple[tuple[Entity, ...], bool]]:
    """Entities for `count` questions, the least used first, each with the outcome of its test."""
    key = (form.kind, form.rule, form.fact, form.clue)
    pool = [entity for entity in pool if form.fact in entity]
    left = [
        group
        for group in permutations(pool, 1 if form.rule == "value" else 2)
        if (form.clue or "name") in group[0]
    ]
    left.sort(key=lambda group: chance(key, *map(gold, group)))
    used: Counter[str] = Counter()
    for index in range(count):
        outcome = (index + (chance(key) < 0.5)) % 2 == 0
        if form.rule == "value":
            fit = left
        elif form.rule == "has":
            fit = [(a, b) for a, b in left if gold(a, form.fact) != gold(b, form.fact)]
        else:
            fit = [(a, b) for a, b in left if holds(form, a, b) is outcome]
        if not fit:
            raise SystemExit(f"Only {index} questions can be made for {key}; lower its count.")
        chosen = min(fit, key=lambda group: sum(used[gold(entity)] for entity in group))
        used.update(map(gold, chosen))
        left = [group for group in left if group not in (chosen, chosen[::-1])]
        yield chosen, outcome


def solve(form: Template, group: tuple[Entity, ...], outcome: bool) -> tuple[Term, list[Triple]]:
    """The gold answer and evidence."""
    first, names = group[0], [entity["name"] for entity in group]
    evidence = []
    if "symbol" in first and form.fact != "symbol":  # a symbol names its element as well
        symbols = [entity["symbol"] for entity in group]
        names = [Term(n.en + s.en, n.ja + s.ja) for n, s in zip(names, symbols, strict=True)]
    if form.clue:
        evidence.append((first[form.clue], CLUES[form.clue], names[0]))
    for name, entity in zip(names, group, strict=True):
        evidence.append((name, RELATIONS[form.fact], entity[form.fact]))
    if form.kind == "compositional":
        return first[form.fact], evidence
    on_true, on_false = names if form.kind == "comparison" else (YES, NO)
    return on_true if outcome else on_false, evidence


def write_out(
    form: Template, group: tuple[Entity, ...], outcome: bool, wording: int, language: str
) -> Row:
    """One question in one language."""

    def spellings(thing: Term) -> tuple[str, ...]:
        return getattr(thing, language)

    def mention(thing: Term) -> str:
        text = spellings(thing)[0]
        return f"the {text}" if text.startswith(TAKE_THE) else text

    answer, evidence = solve(form, group, outcome)
    wordings = getattr(form, language)
    question = wordings[wording % len(wordings)].format(
        a=mention(group[0][form.clue or "name"]),
        b=mention(group[-1]["name"]),
        value=mention(group[0 if outcome else -1][form.fact]),
    )
    triples = [(subject, relation.name, value) for subject, relation, value in evidence]
    terms = [spellings(thing) for thing in (answer, *(t for triple in triples for t in triple))]
    return {
        "kind": form.kind,
        "question": question,
        "answer": spellings(answer)[0],
        "evidence": [[spellings(thing)[0] for thing in triple] for triple in triples],
        "aliases": {first: others for first, *others in terms if others},
        "inverses": {
            spellings(relation.name)[0]: spellings(relation.inverse)
            for _, relation, _ in evidence
            if spellings(relation.inverse)
        },
    }


def build() -> dict[str, list[Row]]:
    """The rows in each language, every template spread evenly down its half."""
    rows: dict[str, list[Row]] = {"en": [], "ja": []}
    for split, pool in halves().items():
        placed = []
        for key, count in MIX.items():
            form = template(*key)
            for index, (group, outcome) in enumerate(subjects(form, pool, count)):
                position = (index + chance(split, key, index)) / count
                placed.append((position, form, group, outcome, (index + 1) // 2))
        placed.sort(key=lambda item: item[0])
        for number, (_, *question) in enumerate(placed, 1):
            head = {"version": 1, "id": f"{split}-{number:03}", "split": split}
            for language, written in rows.items():
                written.append(head | write_out(*question, language))
    return rows


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(__file__).with_name("starter"))
    out = parser.parse_args().out
    out.mkdir(parents=True, exist_ok=True)
    for language, rows in build().items():
        lines = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)
        (out / f"{language}.jsonl").write_text(lines, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
