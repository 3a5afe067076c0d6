"""Which column of a user's file plays which role. Above all: which is gold, and which is not."""

import re
from collections.abc import Mapping
from typing import Any

from fgconf.core.errors import InputError
from fgconf.core.vocabulary import Vocabulary
from fgconf.datasets.cells import field, plain, turns, unjoined, unpacked
from fgconf.datasets.grids import Wanted
from fgconf.datasets.tables import Table, listed, read_table

Known = Mapping[str, list[str]]  # each role's choices of headings
Roles = list[str | None]  # one for each column

_HEADINGS = Vocabulary("datasets/headings.yaml")
QUESTIONS, ANSWERS = _HEADINGS["questions"], _HEADINGS["answers"]
ADVICE = "Name the column to read with --column {}=HEADING."
_DOUBTFUL = ("answer", "回答")  # some head the gold so, and some a model's output
_OWN_OUTPUT = {"answerconfidence", "evidenceconfidence", "meanconfidence", "answercorrect"}
# Beside one of these, `answer` is gold: it comes with more gold, or a system's output stands apart.
_SIGNS_OF_GOLD = "evidence aliases supportingfacts reply response actualoutput prediction".split()


def assign(
    source: Any, known: Known, encoding: str | None, columns: Mapping[str, str] | None
) -> tuple[Table, Roles]:
    """The table, and each column's role: the one in `columns`, or else its heading's usual one.

    `known` is QUESTIONS or ANSWERS, whose first role is required.
    """
    given, required = _checked(columns, known), next(iter(known))
    usual = {key: role for role, choices in known.items() for key in _keys(*choices)}
    named = {plain(heading): role for role, heading in given.items() if heading}

    def role_of(key: str) -> str | None:
        is_reply = "reply" in known and re.fullmatch("(reply|replies|応答)[0-9]+", key)
        return "reply" if is_reply else usual.get(key)

    # What is required may lie inside a column: in `a` for a.b, or in a conversation.
    holders = [given.get(required, "").partition(".")[0], given.get("conversation", "")]
    holders += [*_keys(*known["conversation"]), "userinput"] if "conversation" in known else []
    named |= {plain(holder): required for holder in holders if holder}
    wanted = Wanted(lambda key: named.get(key) or role_of(key), required)
    table = read_table(source, wanted, encoding, ADVICE)
    for path in ("metadata.context", *given.values()):  # FlashRAG keeps its passages in the first
        _add_nested(table, path)
    roles = [None if role in given else role for role in map(role_of, map(plain, table.headings))]
    for role, heading in given.items():
        for at in _positions(table, heading) if heading else ():
            if roles[at] in given:
                raise InputError(f"`{heading}` cannot be both the {roles[at]} and the {role}.")
            roles[at] = role
    _correct_by_cells(table, roles, given, may_be_chat="conversation" in known)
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


def _keys(*choices: str) -> set[str]:
    return {plain(heading) for choice in choices for heading in choice.split()}


def _checked(columns: Mapping[str, str] | None, known: Known) -> dict[str, str]:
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


def _correct_by_cells(
    table: Table, roles: Roles, given: Mapping[str, str], may_be_chat: bool
) -> None:
    """Where what a column holds says more than its heading."""
    keys = [plain(heading) for heading in table.headings]
    for at, role in enumerate(roles):
        column = table.column(at)
        is_no_id = keys[at] == "queryid" and len({*map(str, column)}) < len(table.body)
        is_spoken = may_be_chat and role in ("response", "question", "conversation")
        if is_spoken and any(map(turns, column)):
            roles[at] = "conversation"
        elif role not in given and (role == "conversation" or is_no_id):
            roles[at] = None
        elif role == "context" and "retrievalcontext" in keys:  # a file of deepeval's
            for _, row in table.body:
                row[at] = unjoined(row[at])


def _keep_first_choice(table: Table, roles: Roles, role: str, choices: list[str]) -> None:
    held = [at for at, other in enumerate(roles) if other == role]
    # deepeval saves every column, used or not. But gold and output never stand in for each other.
    usable = held if role in ("answer", "response") else [*filter(table.column, held)] or held
    for keys in map(_keys, choices):
        if chosen := [at for at in usable if plain(table.headings[at]) in keys]:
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
