"""Which column of a user's file plays which role. Above all: which is gold, and which is not."""

import re
from collections.abc import Mapping
from typing import Any

from fgconf.core.errors import InputError
from fgconf.datasets.cells import field, plain, turns, unjoined, unpacked
from fgconf.datasets.tables import Table, Wanted, listed, read_table

_PASSAGES = "contexts retrievedcontexts passages 文脈"
# Each role's usual headings. Those after a `>` have it only if the file has none from before.
QUESTIONS = {
    "question": "question questions query questiontext userinput 質問 質問文 問題 問題文 設問 問い "
    "> prompt input",
    "id": "id qid questionid 番号 質問id 質問番号 問題番号 > queryid",
    "answer": "gold goldanswer goldanswers goldenanswer goldenanswers correctanswer groundtruth "
    "groundtruths groundtruthanswer reference referenceanswer referenceanswers expectedoutput "
    "expectedanswer 正解 正答 模範解答 > gtanswer > answer answers 答え 解答 回答",
    "evidence": "evidence evidences goldevidence triples 根拠 証拠 エビデンス トリプル",
    "aliases": "aliases alias answeraliases 別名 別解",
    "context": f"retrievalcontext > context {_PASSAGES} > retrievedcontext metadatacontext",
    "inverses": "inverses",
    "kind": "kind",
    "reply": "reply replies 応答",  # also with a number
}
ANSWERS = {
    "response": "response responses actualoutput generatedanswer 応答 > answer answers 回答",
    "question": QUESTIONS["question"],
    "id": QUESTIONS["id"],
    # Beside `retrieval_context`, deepeval's `context` is what should have been retrieved.
    "context": f"retrievalcontext {_PASSAGES} > retrievedcontext > context > metadatacontext",
    "claims": "claims > responseclaims",
    "conversation": "messages turns conversation conversations",
}
ADVICE = "Name the column to read with --column {}=HEADING."
Roles = list[str | None]  # one for each column

_DOUBTFUL = ("answer", "回答")  # some head the gold so, and some a model's output
_OWN_OUTPUT = {"answerconfidence", "evidenceconfidence", "meanconfidence", "answercorrect"}
# Beside one of these, `answer` is gold: it comes with more gold, or a system's output stands apart.
_SIGNS_OF_GOLD = "evidence aliases supportingfacts reply response actualoutput prediction".split()


def assign(
    source: Any, known: Mapping[str, str], encoding: str | None, columns: Mapping[str, str] | None
) -> tuple[Table, Roles]:
    """The table, and each column's role: the one in `columns`, or else its heading's usual one.

    `known` is QUESTIONS or ANSWERS, whose first role is required.
    """
    given, required = _checked(columns, known), next(iter(known))
    usual = {key: role for role, keys in known.items() for key in keys.split() if key != ">"}
    named = {plain(heading): role for role, heading in given.items() if heading}

    def role_of(key: str) -> str | None:
        is_reply = "reply" in known and re.fullmatch("(reply|replies|応答)[0-9]+", key)
        return "reply" if is_reply else usual.get(key)

    # What is required may lie inside a column: in `a` for a.b, or in a conversation.
    holders = [given.get(required, "").partition(".")[0], given.get("conversation", "")]
    holders += [*known["conversation"].split(), "userinput"] if "conversation" in known else []
    named |= {plain(holder): required for holder in holders if holder}
    wanted = Wanted(lambda key: named.get(key) or role_of(key), required)
    table = read_table(source, wanted, encoding, ADVICE)
    for path in ("metadata.context", *given.values()):  # FlashRAG keeps its passages in the first
        _add_nested(table, path)
    keys = [plain(heading) for heading in table.headings]
    roles = [None if role in given else role for role in map(role_of, keys)]
    for role, heading in given.items():
        for at in _positions(table, heading) if heading else ():
            if roles[at] in given:
                raise InputError(f"`{heading}` cannot be both the {roles[at]} and the {role}.")
            roles[at] = role
    for at, column in enumerate(map(table.column, range(len(roles)))):
        may_be_chat = "conversation" in known and roles[at] in (
            required,
            "question",
            "conversation",
        )
        if may_be_chat and any(map(turns, column)):
            roles[at] = "conversation"
        elif roles[at] not in given and (
            roles[at] == "conversation"  # by its heading alone
            or (keys[at] == "queryid" and len({*map(str, column)}) < len(table.body))  # no id then
        ):
            roles[at] = None
        elif roles[at] == "context" and "retrievalcontext" in keys:  # a file of deepeval's
            for _, row in table.body:
                row[at] = unjoined(row[at])
    for role in known.keys() - given.keys() - {"reply", "conversation"}:
        _keep_first_choice(table, roles, role, known[role])
    if required not in roles and "conversation" not in roles:
        problem = f"{table.name} has no `{required}` column among {listed(table.headings)}."
        raise InputError(f"{problem} {ADVICE.format(required)}")
    if "answer" in known:
        table.cautions.extend(_settle_gold(table, roles, "answer" in given))
    return table, roles


def is_own_output(table: Table) -> bool:
    return not _OWN_OUTPUT.isdisjoint(map(plain, table.headings))


def _checked(columns: Mapping[str, str] | None, known: Mapping[str, str]) -> dict[str, str]:
    """The heading that the user gives each role; an empty one means that no column has it."""
    if not isinstance(columns := columns or {}, Mapping):
        raise InputError('`columns` maps each role to its heading: {"question": "Prompt"}.')
    if unknown := [role for role in columns if role not in known]:
        raise InputError(f"Unknown column role {unknown[0]!r}. The roles: {', '.join(known)}.")
    return {role: "" if name is None else str(name).strip() for role, name in columns.items()}


def _add_nested(table: Table, path: str) -> None:
    """A column for `a.b`, if no heading is just that, and a cell of `a` has such a field."""
    outer, *keys = path.split(".")
    headings = [*map(plain, table.headings)]
    if keys and plain(outer) in headings and plain(path) not in headings:
        values = [field(row[headings.index(plain(outer))], keys) for _, row in table.body]
        if any(values):
            table.headings.append(path)
            for (_, row), value in zip(table.body, values, strict=True):
                row.append(value)


def _keep_first_choice(table: Table, roles: Roles, role: str, choices: str) -> None:
    held = [at for at, other in enumerate(roles) if other == role]
    # deepeval saves every column, used or not. But gold and output never stand in for each other.
    usable = held if role in ("answer", "response") else [*filter(table.column, held)] or held
    for choice in choices.split(">"):
        if chosen := [at for at in usable if plain(table.headings[at]) in choice.split()]:
            for at in {*held} - {*chosen}:
                roles[at] = None
            return


def _positions(table: Table, heading: str) -> list[int]:
    """Of the columns with exactly that heading, or else with one like it."""
    for spell in (str, plain):
        if found := [at for at, h in enumerate(table.headings) if spell(h) == spell(heading)]:
            return found
    headings = listed(table.headings)
    raise InputError(f"{table.name} has no column `{heading}`. Its headings: {headings}.")


def _settle_gold(table: Table, roles: Roles, is_given: bool) -> list[str]:
    """Take the role from an `answer` that is a model's, and say what the user should know."""
    keys = [plain(heading) for heading in table.headings]
    doubtful = [at for at, key in enumerate(keys) if key in _DOUBTFUL and roles[at] == "answer"]
    if is_own_output(table):
        caution = (
            f"{table.name} is fgconf's own output, so its answers are a model's and are not gold. "
            "Put the right answers in a `gold` column."
        )
        if doubtful and is_given:
            raise InputError(caution)
        for at in doubtful + [at for at, key in enumerate(keys) if key == "triples"]:  # a count
            roles[at] = None
        return [caution] if doubtful else []
    if "reference" in keys and "answer" in keys and not is_given:  # to some, that is a citation
        return ["The gold is `reference`, not `answer`. --column answer=answer changes that."]
    if is_given or not doubtful or "context" not in roles or _is_gold(table, roles, doubtful[0]):
        return []
    heading, context = table.headings[doubtful[0]], roles.index("context")
    doubt = f"Beside passages, `{heading}` may be a RAG system's output."
    confirm = f"If it is gold, add --column answer={heading}, or head it `gold`."
    # A retriever gives a list of passages; one text is what people write themselves.
    is_list = any(isinstance(unpacked(cell), list) for cell in table.column(context))
    if not is_list and not keys[context].startswith("retriev"):
        undo = "If it is not, add --column answer= (with no heading)."
        return [f"{doubt} It WAS read as gold. {confirm} {undo}"]
    for at in doubtful:
        roles[at] = None
    return [f"{doubt} It was NOT read as gold. {confirm}"]


def _is_gold(table: Table, roles: Roles, answer: int) -> bool:
    """A system writes one text, not a list or an object; and HotpotQA's passages are its own."""
    first = next(map(unpacked, table.column(roles.index("context"))), None)
    return (
        any(sign in _SIGNS_OF_GOLD for sign in [*roles, *map(plain, table.headings)])
        or all(isinstance(unpacked(cell), list | Mapping) for cell in table.column(answer))
        or (isinstance(first, Mapping) and "sentences" in first)
        or (isinstance(first, list) and any(isinstance(page, list) for page in first))
    )
