"""Where the prompts, studies, notebooks, data and docs are, and where working files go."""

import os
from pathlib import Path

FOLDERS = ("prompts", "params", "notebooks", "data", "docs", "figures")
OFFLINE = "FGCONF_OFFLINE"  # set it, and no model is called and nothing is downloaded
PACKAGE = Path(__file__).resolve().parents[1]


def working_copy() -> Path | None:
    """The checkout or `fgconf init` folder that holds the current directory, if any."""
    here = Path.cwd()
    return next(
        (
            folder
            for folder in (here, *here.parents)
            if any(folder.glob("prompts/en/*.j2")) and (folder / "params").is_dir()
        ),
        None,
    )


def installed_files() -> Path:
    """The copy inside the wheel, or the checkout of an editable install."""
    shipped = PACKAGE / "shipped"
    return shipped if shipped.is_dir() else PACKAGE.parent


def roots() -> list[Path]:
    """Where project files are looked for: the working copy's win, file by file."""
    return list(dict.fromkeys(filter(None, (working_copy(), installed_files()))))


def find(*parts: str) -> Path:
    """A project file, such as find("params", "starter.yaml"), or else where it belongs."""
    places = [root.joinpath(*parts) for root in roots()]
    return next(filter(Path.exists, places), places[0])


def find_all(folder: str, pattern: str) -> list[Path]:
    found = {
        path.relative_to(root): path
        for root in reversed(roots())
        for path in (root / folder).glob(pattern)
    }
    return [found[name] for name in sorted(found)]


def work_folder() -> Path:
    """The ignored folder that holds the reply store and the tidy tables."""
    return Path(os.environ.get("FGCONF_WORK") or (working_copy() or Path.cwd()) / ".fgconf")
