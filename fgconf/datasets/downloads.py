"""Where public data comes from: the user's copy, the download cache, or its official place."""

import os
import shutil
import zipfile
import zlib
from pathlib import Path
from typing import NamedTuple

from fgconf.core.errors import DataUnavailableError
from fgconf.core.files import replacing
from fgconf.core.resources import OFFLINE
from fgconf.core.vocabulary import Vocabulary

DATA_FOLDER = "FGCONF_DATA"  # a folder that holds jemhopqa/, 2wiki/, mquake/ and nq301/


class Source(NamedTuple):
    own_copy: str  # a pattern under the data folder
    url: str
    sha256: str
    member: str | None = None  # the file's name inside a zip


SOURCES = {name: Source(**each) for name, each in Vocabulary("datasets/downloads.yaml").items()}


def locate(name: str) -> Path:
    """With FGCONF_DATA or FGCONF_OFFLINE set, nothing is downloaded."""
    source = SOURCES[name]
    advice = (
        f"Get {source.url}, put it at {source.own_copy} in a folder of your choice, "
        f"and set {DATA_FOLDER} to that folder."
    )
    if folder := os.environ.get(DATA_FOLDER):
        if copies := sorted(Path(folder).glob(source.own_copy)):
            return copies[0]
        raise DataUnavailableError(f"{DATA_FOLDER} holds no {name}. {advice}")
    if os.environ.get(OFFLINE):
        raise DataUnavailableError(f"There is no copy of {name}. {advice}")

    import pooch

    pooch.get_logger().setLevel("WARNING")
    try:
        # A cached file whose checksum is wrong is fetched again.
        found = pooch.retrieve(
            source.url,
            source.sha256,
            fname=source.url.rpartition("/")[2].partition("?")[0],
            path=pooch.os_cache("fgconf"),
            progressbar=True,
        )
        return _extracted(Path(found), source.member) if source.member else Path(found)
    except (OSError, ValueError, zipfile.BadZipFile) as error:
        reason = "its checksum has changed" if type(error) is ValueError else type(error).__name__
        raise DataUnavailableError(f"Could not download {name} ({reason}). {advice}") from error


def _extracted(path: Path, member: str) -> Path:
    """The zip's checksum says nothing of a copy taken out earlier, so that is checked too."""
    copy = path.with_name(f"{path.stem}-{member}")
    with zipfile.ZipFile(path) as archive:
        name = min(name for name in archive.namelist() if Path(name).name == member)
        if not copy.exists() or zlib.crc32(copy.read_bytes()) != archive.getinfo(name).CRC:
            with replacing(copy) as draft, archive.open(name) as packed, draft.open("wb") as file:
                shutil.copyfileobj(packed, file)
    return copy
