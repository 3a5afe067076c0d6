"""The relations and the question templates, in English and Japanese."""

from dataclasses import dataclass

from starter.facts import Term, term


@dataclass(frozen=True)
class Relation:
    """`inverse` words the same fact with subject and object exchanged."""

    name: Term
    inverse: Term


def _relation(en: str, ja: str, inverse_en: str = "", inverse_ja: str = "") -> Relation:
    return Relation(term(en, ja), term(inverse_en, inverse_ja))


def _of(name: Term) -> str:
    return "|".join(f"{spelling} of" for spelling in name.en if not spelling.startswith("has "))


def _attribute(en: str, ja: str) -> Relation:
    """A relation named by a noun, whose inverse is "<noun> of"."""
    return _relation(en, ja, _of(term(en)))


# From an entity to one of its facts.
RELATIONS = {
    "capital": _attribute("capital|capital city|has capital", "首都"),
    "continent": _relation(
        "continent|located in|is in|is located in|located on|is on|part of|location",
        "大陸|大州|州|属する大陸|所属大陸|所在地|位置",
        "contains|continent of",
    ),
    "currency": _attribute(
        "currency|official currency|national currency", "通貨|法定通貨|使用通貨"
    ),
    "calling": _attribute(
        "calling code|dialing code|dialling code|phone code|telephone code|country calling code"
        "|country code|international calling code|international dialing code",
        "国番号|国際電話番号|国際電話の国番号|電話の国番号|国際電話コード",
    ),
    "domain": _attribute(
        "top-level domain|internet domain|domain|TLD|ccTLD|internet top-level domain"
        "|country code top-level domain",
        "トップレベルドメイン|国別ドメイン|ドメイン|国別コードトップレベルドメイン",
    ),
    "iso": _attribute(
        "ISO code|three-letter ISO code|three-letter code|ISO 3166-1 alpha-3 code|alpha-3 code"
        "|three-letter ISO country code|ISO country code",
        "ISOコード|ISO国名コード|国名コード|3文字のISOコード|3文字のISO国名コード|3文字コード",
    ),
    "language": _attribute("official language|language|national language", "公用語|言語|国語"),
    "symbol": _attribute("chemical symbol|symbol|element symbol|atomic symbol", "元素記号|記号"),
    "number": _attribute("atomic number|proton number|number of protons", "原子番号|陽子数"),
    "period": _attribute("period|period number|periodic table period|row", "周期|周期表の周期"),
    "group": _attribute("group|group number|periodic table group|column", "族|周期表の族"),
    "year": _relation(
        "discovery year|year of discovery|discovered in|year discovered|discovered"
        "|was discovered in|discovery date|date of discovery",
        "発見年|発見された年|発見",
    ),
}


def _clue(en: str, ja: str, fact: str) -> Relation:
    return Relation(term(f"{en}|{_of(RELATIONS[fact].name)}", ja), RELATIONS[fact].name)


# From a fact named in the question to the entity that it identifies: the bridge.
CLUES = {
    "city": _relation(
        "country|located in|is in|is located in|city in|is a city in|location",
        "国|所在国|所在地|属する国|位置する国",
        "contains|has city|city",
        "都市",
    ),
    "capital_clue": _clue(  # naming the capital's country makes the same step
        "capital of|is the capital of|is capital of|country|located in|is in|location",
        "首都とする国|国|所在国|所在地",
        "capital",
    ),
    "domain": _clue("country|used by|belongs to|assigned to", "国|使用国|割り当て国", "domain"),
    "calling": _clue("country|used by|belongs to|assigned to", "国|使用国|割り当て国", "calling"),
    "symbol": _clue("element|element name|name|stands for|symbol for", "元素|元素名", "symbol"),
    "number": _clue("element|element name", "元素|元素名", "number"),
}


@dataclass(frozen=True)
class Template:
    """One kind of question about `fact`.

    `rule` is "value" for one entity, and otherwise the test of {a} against {b}: "greater", "less",
    "same", or "has" {value}. With a `clue`, {a} is that fact of the entity in place of its name.
    """

    kind: str
    rule: str
    fact: str
    clue: str | None
    en: tuple[str, ...]
    ja: tuple[str, ...]


# How a question speaks of the entity behind a clue.
DESCRIPTIONS = {
    None: ("{a}", "{a}"),
    "city": ("the country where {a} is located|the country that {a} is in", "{a}がある国"),
    "capital_clue": ("the country whose capital is {a}", "{a}を首都とする国|首都が{a}である国"),
    "domain": ("the country whose internet domain is {a}", "国別ドメインが{a}の国"),
    "calling": ("the country with calling code {a}", "国際電話の国番号が{a}の国"),
    "symbol": (
        "the element whose symbol is {a}|the element with symbol {a}",
        "元素記号が{a}の元素",
    ),
    "number": ("the element with atomic number {a}", "原子番号{a}の元素"),
}

# Wordings by rule and fact; {x} is a description from above.
VALUE = {
    "capital": (
        "What is the capital of {x}?|Which city is the capital of {x}?",
        "{x}の首都はどこですか？|{x}の首都は何という都市ですか？",
    ),
    "continent": (
        "On which continent is {x}?|Which continent is {x} in?",
        "{x}はどの大陸に属しますか？|{x}が属する大陸はどこですか？",
    ),
    "currency": (
        "What is the currency of {x}?|Which currency is used in {x}?",
        "{x}の通貨は何ですか？|{x}で使われている通貨は何ですか？",
    ),
    "language": (
        "What is the official language of {x}?|Which language is official in {x}?",
        "{x}の公用語は何ですか？|{x}では何語が公用語ですか？",
    ),
    "calling": (
        "What is the calling code of {x}?|Which calling code belongs to {x}?",
        "{x}の国際電話の国番号は何ですか？|{x}に電話をかけるときの国番号は何番ですか？",
    ),
    "domain": (
        "What is the top-level domain of {x}?|Which top-level domain belongs to {x}?",
        "{x}のトップレベルドメインは何ですか？|{x}の国別ドメインは何ですか？",
    ),
    "iso": (
        "What is the three-letter ISO code of {x}?|Which three-letter ISO code stands for {x}?",
        "{x}の3文字のISO国名コードは何ですか？|{x}を表す3文字のISO国名コードは何ですか？",
    ),
    "number": (
        "What is the atomic number of {x}?|Which atomic number does {x} have?",
        "{x}の原子番号はいくつですか？|{x}の原子番号は何番ですか？",
    ),
    "symbol": (
        "What is the chemical symbol of {x}?|Which chemical symbol stands for {x}?",
        "{x}の元素記号は何ですか？|{x}を表す元素記号は何ですか？",
    ),
    "period": (
        "In which period of the periodic table is {x}?|What is the period number of {x}?",
        "{x}は周期表の第何周期にありますか？|{x}は第何周期の元素ですか？",
    ),
    "year": (
        "In which year was {x} discovered?|What is the discovery year of {x}?",
        "{x}が発見されたのは何年ですか？|{x}の発見年は何年ですか？",
    ),
}
COMPARISON = {
    ("greater", "number"): (
        "Which has the higher atomic number, {x} or {b}?"
        "|Which element has the larger atomic number, {x} or {b}?",
        "{x}と{b}では、原子番号が大きいのはどちらですか？|{x}と{b}のうち、どちらの原子番号が大きいですか？",
    ),
    ("less", "number"): (
        "Which has the lower atomic number, {x} or {b}?"
        "|Which element has the smaller atomic number, {x} or {b}?",
        "{x}と{b}では、原子番号が小さいのはどちらですか？|{x}と{b}のうち、どちらの原子番号が小さいですか？",
    ),
    ("less", "year"): (
        "Which was discovered first, {x} or {b}?|Which element was discovered earlier, {x} or {b}?",
        "{x}と{b}では、先に発見されたのはどちらですか？|{x}と{b}のうち、発見が早いのはどちらですか？",
    ),
    ("greater", "calling"): (
        "Which has the larger calling code, {x} or {b}?"
        "|Which country's calling code is the higher number, {x} or {b}?",
        "{x}と{b}では、国際電話の国番号が大きいのはどちらですか？"
        "|{x}と{b}のうち、国際電話の国番号の数が大きい国はどちらですか？",
    ),
    ("has", "continent"): (
        "Which is in {value}, {x} or {b}?|Which country lies in {value}, {x} or {b}?",
        "{x}と{b}のうち、{value}にあるのはどちらですか？|{x}と{b}では、どちらが{value}の国ですか？",
    ),
}
YES_NO = {
    ("same", "continent"): (
        "Is {x} on the same continent as {b}?|Are {x} and {b} on the same continent?",
        "{x}は{b}と同じ大陸に属しますか？|{x}と{b}は同じ大陸に属しますか？",
    ),
    ("same", "currency"): (
        "Does {x} use the same currency as {b}?|Do {x} and {b} have the same currency?",
        "{x}は{b}と同じ通貨を使っていますか？|{x}と{b}の通貨は同じですか？",
    ),
    ("same", "language"): (
        "Does {x} have the same official language as {b}?"
        "|Do {x} and {b} share an official language?",
        "{x}の公用語は{b}と同じですか？|{x}と{b}の公用語は同じですか？",
    ),
    ("same", "period"): (
        "Are {x} and {b} in the same period of the periodic table?"
        "|Is {x} in the same period of the periodic table as {b}?",
        "{x}と{b}は周期表の同じ周期にありますか？|{x}は{b}と同じ周期の元素ですか？",
    ),
    ("same", "group"): (
        "Are {x} and {b} in the same group of the periodic table?"
        "|Is {x} in the same group of the periodic table as {b}?",
        "{x}と{b}は周期表の同じ族にありますか？|{x}は{b}と同じ族の元素ですか？",
    ),
    ("less", "year"): (
        "Was {x} discovered before {b}?|Was {x} discovered earlier than {b}?",
        "{x}は{b}より先に発見されましたか？|{x}の発見は{b}より前ですか？",
    ),
    ("greater", "number"): (
        "Does {x} have a higher atomic number than {b}?"
        "|Is the atomic number of {x} larger than that of {b}?",
        "{x}は{b}より原子番号が大きいですか？|{x}の原子番号は{b}より大きいですか？",
    ),
}


def template(kind: str, rule: str, fact: str, clue: str | None) -> Template:
    """Each wording of the question, with the descriptions of its first entity taken in turn."""
    if kind == "compositional":
        en, ja = VALUE[fact]
    else:
        en, ja = (COMPARISON if kind == "comparison" else YES_NO)[rule, fact]
    if clue:  # "Are the country whose..." reads badly
        en = en.replace("{x} and {b}", "{b} and {x}")

    def fill(wordings: str, descriptions: list[str]) -> tuple[str, ...]:
        return tuple(
            wording.replace("{x}", descriptions[index % len(descriptions)])
            for index, wording in enumerate(wordings.split("|"))
        )

    described_en, described_ja = (text.split("|") for text in DESCRIPTIONS[clue])
    return Template(kind, rule, fact, clue, fill(en, described_en), fill(ja, described_ja))
