"""Which column of a question file plays which role. Above all: which is gold, and which is not."""

import re
from collections.abc import Collection, Mapping, Sequence

from fgconf.core.errors import InputError
from fgconf.datasets.cells import unpacked
from fgconf.datasets.spreadsheets import Recognize, Table, listed, plain

HEADINGS = {
    "question": "question questions query questiontext userinput 質問 質問文 問題 問題文 設問 問い",
    "id": "id qid questionid 番号 質問id 質問番号 問題番号",
    "answer": "gold goldanswer goldanswers goldenanswer goldenanswers correctanswer groundtruth "
    "groundtruths groundtruthanswer reference referenceanswer referenceanswers expectedoutput "
    "expectedanswer 正解 正答 模範解答",
    "evidence": "evidence evidences goldevidence triples 根拠 証拠 エビデンス トリプル",
    "aliases": "aliases alias answeraliases 別名 別解",
    "context": "context contexts retrievedcontexts retrievalcontext passages metadatacontext 文脈",
    "inverses": "inverses",
    "kind": "kind",
    "reply": "reply replies 応答",  # and these with a number
}
# These have their role only in a table that has none of the headings above for it.
SECOND_CHOICES = {"question": "prompt input", "answer": "answer answers 答え 解答 回答"}
ADVICE = "Name the column to read with --column {}=HEADING."

_ROLES = {
    heading: role
    for choices in (HEADINGS, SECOND_CHOICES)
    for role, known in choices.items()
    for heading in known.split()
}
_OWN_OUTPUT = {"answerconfidence", "evidenceconfidence", "meanconfidence", "answercorrect"}
# Beside one of these, `answer` is gold: it comes with more gold, or a system's output stands apart.
_SIGNS_OF_GOLD = {
    *"evidence aliases supportingfacts reply response actualoutput prediction".split()
}


def role_of(heading: str) -> str | None:
    return "reply" if re.fullmatch("(reply|replies|応答)[0-9]+", heading) else _ROLES.get(heading)


def checked(columns: Mapping[str, str] | None, known: Collection[str] = HEADINGS) -> dict[str, str]:
    """The heading that the user gives each role; an empty one means that no column has it."""
    if not isinstance(columns := columns or {}, Mapping):
        raise InputError('`columns` maps each role to its heading: {"question": "Prompt"}.')
    if unknown := [role for role in columns if role not in known]:
        raise InputError(f"Unknown column role {unknown[0]!r}. The roles: {', '.join(known)}.")
    return {role: "" if name is None else str(name).strip() for role, name in columns.items()}


def is_own_output(table: Table) -> bool:
    return not _OWN_OUTPUT.isdisjoint(map(plain, table.headings))


def by_heading(
    table: Table, given: Mapping[str, str], usual: Recognize, second_choices: Mapping[str, str]
) -> list[str | None]:
    """Each column's role: the one that the user gives it, or else its heading's usual one."""
    keys = [plain(heading) for heading in table.headings]
    roles = [None if role in given else role for role in map(usual, keys)]
    for role, heading in given.items():
        exact = [at for at, known in enumerate(table.headings) if known == heading]
        alike = [at for at, key in enumerate(keys) if key == plain(heading)]
        if heading and not alike:
            raise InputError(
                f"{table.name} has no column `{heading}`. Its headings: {listed(table.headings)}."
            )
        for at in (exact or alike) if heading else ():
            if roles[at] in given:
                raise InputError(f"`{heading}` cannot be both the {roles[at]} and the {role}.")
            roles[at] = role

    for role, words in second_choices.items():
        second = [at for at, key in enumerate(keys) if roles[at] == role and key in words.split()]
        if len(second) < roles.count(role):
            roles = _without(roles, second)
    return roles


def assign(table: Table, given: Mapping[str, str]) -> tuple[list[str | None], list[str]]:
    """Each column's role, and what the user should know about the choice."""
    keys = [plain(heading) for heading in table.headings]
    roles = by_heading(table, given, role_of, SECOND_CHOICES)
    if is_own_output(table):  # whose `triples` is a count
        roles = _without(roles, [at for at, key in enumerate(keys) if key == "triples"])
    doubtful = [
        at for at, key in enumerate(keys) if key in ("answer", "回答") and roles[at] == "answer"
    ]
    if doubtful and is_own_output(table):
        caution = (
            f"{table.name} is fgconf's own output, so its answers are a model's and are not gold. "
            "Put the right answers in a `gold` column."
        )
        if "answer" in given:
            raise InputError(caution)
        return _without(roles, doubtful), [caution]
    if "answer" in given:
        return roles, []
    if "reference" in keys and "answer" in keys:  # to some, a reference is a citation
        return roles, [
            "The gold is `reference`, not `answer`. --column answer=answer changes that."
        ]
    if not doubtful or "context" not in roles or _is_surely_gold(table, roles, doubtful[0]):
        return roles, []
    heading, context = table.headings[doubtful[0]], roles.index("context")
    doubt = f"Beside passages, `{heading}` may be a RAG system's output."
    confirm = f"If it is gold, add --column answer={heading}, or head it `gold`."
    # A retriever gives a list of passages; one text is what people write themselves.
    is_list = any(isinstance(unpacked(cell), list) for cell in table.column(context))
    if is_list or keys[context].startswith("retriev"):
        return _without(roles, doubtful), [f"{doubt} It was NOT read as gold. {confirm}"]
    undo = "If it is not, add --column answer= (with no heading)."
    return roles, [f"{doubt} It WAS read as gold. {confirm} {undo}"]


def _without(roles: Sequence[str | None], positions: Sequence[int]) -> list[str | None]:
    return [None if at in positions else role for at, role in enumerate(roles)]


def _is_surely_gold(table: Table, roles: Sequence[str | None], answer: int) -> bool:
    """A system writes one text, not a list or an object; and HotpotQA's passages are its own."""
    first = next(map(unpacked, table.column(roles.index("context"))), None)
    return (
        not _SIGNS_OF_GOLD.isdisjoint([*roles, *map(plain, table.headings)])
        or all(isinstance(unpacked(cell), list | Mapping) for cell in table.column(answer))
        or (isinstance(first, Mapping) and "sentences" in first)
        or (isinstance(first, list) and any(isinstance(page, list) for page in first))
    )
