"""The reply store: SQLite, one row a sample, written as each reply arrives."""

import json
import os
import sqlite3
import threading
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import Any, Self

from fgconf.core import resources
from fgconf.core.errors import InputError, RunStoppedError
from fgconf.core.request import Completion, logprobs_of

VERSION = 1
STORE_PATH = "FGCONF_STORE"
_APPLICATION_ID = 0x66676366  # "fgcf"
_KEYS_PER_QUERY = 900
_SECONDS_BETWEEN_COMMITS = 1.0
_DAMAGE = ValueError, LookupError, TypeError, AttributeError, RecursionError  # in a row's JSON
_SCHEMA = (
    """CREATE TABLE IF NOT EXISTS replies (
        key TEXT PRIMARY KEY, has_logprobs INTEGER NOT NULL, model TEXT NOT NULL,
        created INTEGER NOT NULL, revision TEXT, precision TEXT,
        prompt_tokens INTEGER, completion_tokens INTEGER, choice TEXT NOT NULL)""",
    "CREATE TABLE IF NOT EXISTS imported (file_digest TEXT PRIMARY KEY)",
    f"PRAGMA application_id = {_APPLICATION_ID}",
    f"PRAGMA user_version = {VERSION}",
)
_DETAILS = "model, created, revision, precision, prompt_tokens, completion_tokens"
# The first reply under a key stays, so two runs that share a store agree. It gives way only to
# one that has what it lacks: text, or log-probabilities.
_INSERT = f"""
    INSERT INTO replies (key, has_logprobs, {_DETAILS}, choice) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (key) DO UPDATE SET (has_logprobs, {_DETAILS}, choice) = (?2,?3,?4,?5,?6,?7,?8,?9)
    WHERE worth(excluded.choice) > worth(choice)"""


class Store:
    """Safe to share between threads and between processes."""

    def __init__(self, path: str | Path | None = None) -> None:
        chosen = path or os.environ.get(STORE_PATH)
        self.path = Path(chosen) if chosen else resources.work_folder() / "replies.sqlite"
        self._lock, self._writer = threading.Lock(), threading.Lock()
        self._arrived: list[tuple[str, Completion]] = []
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._db = sqlite3.connect(
                self.path, timeout=300, check_same_thread=False, isolation_level=None
            )
            self._db.create_function("worth", 1, _worth)
            self._prepare()
        except (OSError, sqlite3.Error, UnicodeError) as error:
            raise self._unusable(error) from error

    def _unusable(self, reason: object) -> InputError:
        return InputError(
            f"Cannot use {self.path} as a reply store: {reason!s:.100}. "
            "If it is damaged, restore a copy or name another with --store."
        )

    def _prepare(self) -> None:
        version, application, page_size, tables = self._db.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id, pragma_page_size"
        ).fetchone()
        if self.path.is_file() and self.path.stat().st_size % page_size:
            raise self._unusable("its last page is cut short")  # SQLite would read zeros
        if tables and application != _APPLICATION_ID:
            raise InputError(f"{self.path} is another program's database, not a reply store.")
        if version > VERSION:
            raise InputError(f"{self.path} was written by a newer fgconf: upgrade to read it.")
        # The rollback journal, unlike WAL, also works on a cluster's network file system.
        self._db.execute("PRAGMA synchronous = NORMAL")
        self._db.execute("PRAGMA journal_mode = TRUNCATE")
        if not tables:
            with self._transaction():
                for statement in _SCHEMA:
                    self._db.execute(statement)

    def put(self, replies: Iterable[tuple[str, Completion]], file_digest: str | None = None) -> int:
        """Store replies, all or none, and return how many were new."""
        rows = (
            (key, not c.lacks_logprobs, c.model, c.created, c.revision, c.precision,
             c.prompt_tokens, c.completion_tokens, json.dumps(c.choice, separators=(",", ":")))
            for key, c in replies
        )  # fmt: skip
        try:
            with self._transaction():
                added = self._db.executemany(_INSERT, rows).rowcount
                if file_digest:
                    self._db.execute("INSERT OR IGNORE INTO imported VALUES (?)", (file_digest,))
        except sqlite3.OperationalError as error:
            raise RunStoppedError(f"Cannot write to {self.path}: {error}.") from error
        except sqlite3.DatabaseError as error:
            raise self._unusable(error) from error
        return added

    def hold(self, key: str, reply: Completion) -> None:
        """Keep a reply for the next `commit`."""
        self._arrived.append((key, reply))

    @contextmanager
    def gathering(self) -> Iterator[Callable[[str, Completion], None]]:
        """A `hold` whose replies are committed each second, and however this ends."""
        ended = threading.Event()

        def commit_until_ended() -> None:
            while not ended.wait(_SECONDS_BETWEEN_COMMITS):
                self.commit()
            self.commit()  # in this thread, where no Ctrl-C can roll it back

        def add(key: str, reply: Completion) -> None:
            self.hold(key, reply)
            if commits.done():
                commits.result()

        with ThreadPoolExecutor(1) as pool:
            try:
                commits = pool.submit(commit_until_ended)
                yield add
            finally:
                ended.set()
                commits.result()

    def commit(self) -> None:
        """Threads that wait for the disk share one commit."""
        with self._writer:
            if waiting := self._arrived[:]:
                self.put(waiting)
                del self._arrived[: len(waiting)]

    def get(self, keys: Iterable[str]) -> dict[str, Completion]:
        rows = self._select(f"key, choice, {_DETAILS}", keys)
        return {key: Completion(self._choice(key, text), *details) for key, text, *details in rows}

    def _choice(self, key: str, text: str) -> Any:
        with suppress(*_DAMAGE):
            choice = json.loads(text)
            sum(entry["logprob"] for entry in logprobs_of(choice))  # fails unless each is a number
            if isinstance(choice["message"].get("content"), str | None):
                return choice
        raise self._unusable(f"the row {key} holds no reply")

    def index(self, keys: Iterable[str]) -> dict[str, bool]:
        """For each key that is stored, whether its text has log-probabilities."""
        return {key: bool(flag) for key, flag in self._select("key, has_logprobs", keys)}

    def empty(self, keys: Iterable[str]) -> set[str]:
        """Those whose reply has no text, and no reason for that."""
        # Most rows are seen to have text without being parsed.
        test = """CASE WHEN choice GLOB '*"content":"[^" \\]*' THEN 1 ELSE worth(choice) END"""
        return {key for key, worth in self._select(f"key, {test}", keys) if worth == 0}

    def dates(self, keys: Iterable[str]) -> dict[str, int]:
        """When each stored reply was made: enough to tell that one has been replaced."""
        return dict(self._select("key, created", keys))

    def versions(self, keys: Iterable[str]) -> Counter[str]:
        """The stored replies by `Completion.version`."""
        found = self._select("model, revision", keys)
        return Counter(Completion({}, model, 0, revision).version for model, revision in found)

    def has_imported(self, file_digest: str) -> bool:
        return bool(self._rows("SELECT 1 FROM imported WHERE file_digest = ?", [file_digest]))

    def _select(self, columns: str, keys: Iterable[str]) -> Iterator[Any]:
        remaining = iter(keys)
        while some := list(islice(remaining, _KEYS_PER_QUERY)):
            query = f"SELECT {columns} FROM replies WHERE key IN ({','.join('?' * len(some))})"
            yield from self._rows(query, some)

    def _rows(self, query: str, values: list[str]) -> list[Any]:
        try:
            with self._lock:
                return self._db.execute(query, values).fetchall()
        except sqlite3.DatabaseError as error:
            raise self._unusable(error) from error

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        with self._lock, self._db:
            self._db.execute("BEGIN IMMEDIATE")
            yield

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._db.close()


def _worth(choice: str) -> int | None:
    with suppress(*_DAMAGE):
        return Completion(json.loads(choice), "", 0).worth
    return None  # a damaged row is reported where it is read
