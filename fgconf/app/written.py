"""Tell the files that fgconf wrote from those that a user made or edited, by their digests."""

import hashlib
import json
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from fgconf.core import files, resources

# In a folder: each file's digests, the latest last. The earlier ones stay, since git brings a
# newer list to a folder whose ignored files are older.
LIST = "written.json"
# Of the files of 325e750 and 3982b73, which kept no such list.
_RELEASED = frozenset(Path(__file__).with_name("released.txt").read_text("ascii").split())


def digest(path: Path, content: bytes | None = None) -> str:
    """A notebook goes by its cells' sources: to run it is not to edit it."""
    content = path.read_bytes() if content is None else content
    if path.suffix == ".ipynb":
        with suppress(ValueError, LookupError):  # a damaged one is nobody's but the user's
            sources = ["".join(cell["source"]) for cell in json.loads(content)["cells"]]
            content = json.dumps(sources).encode()
    return hashlib.sha256(path.name.encode() + content).hexdigest()[:12]


def is_outdated(path: Path, installed: Path) -> bool:
    """Whether this file of the working copy is as an earlier release wrote it."""
    if path == installed or not (path.is_file() and installed.is_file()):
        return False
    return digest(path) in _known(resources.roots()[0]) - {digest(installed)}


def refresh(folder: Path, contents: Mapping[str, bytes], also: Path | None = None) -> list[str]:
    """Write these files, but over none of a user's; return the names of those that are behind.

    What the list in the folder `also` holds is fgconf's too.
    """
    listed, known, behind = listed_in(folder), _known(folder) | _known(also or folder), []
    for name, content in contents.items():
        path, earlier = folder / name, listed.get(name, [])
        new, old = digest(path, content), path.exists() and digest(path)
        if old and old != new and old not in known:
            behind += [name] * ([new] != earlier[-1:])  # else the user edited this very version
            continue
        if old != new:
            with files.replacing(path) as draft:
                draft.write_bytes(content)
        listed[name] = [*(each for each in earlier if each != new), new]
    lines = (f"{json.dumps(name)}: {json.dumps(listed[name])}" for name in sorted(listed))
    files.write_text(folder / LIST, "{\n" + ",\n".join(lines) + "\n}\n")
    return behind


def listed_in(folder: Path) -> dict[str, list[str]]:
    path = folder / LIST
    return files.parse_json(files.read_text(path), str(path)) if path.exists() else {}


def _known(folder: Path) -> frozenset[str]:
    return _RELEASED.union(*listed_in(folder).values())
