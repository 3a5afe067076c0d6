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

DATA_FOLDER = "FGCONF_DATA"  # a folder that holds jemhopqa/, 2wiki/, mquake/ and nq301/


class Source(NamedTuple):
    own_copy: str  # a pattern under the data folder
    url: str
    sha256: str | None = None
    member: str | None = None  # the file's name inside a zip


_JEMHOPQA = "https://raw.githubusercontent.com/aiishii/JEMHopQA/main/corpus_ver1.2"
_2WIKI = "https://www.dropbox.com/s/ms2m13252h6xubs/data_ids_april7.zip?dl=1"
_2WIKI_SHA256 = "95df2bf56fdabe034e27aebc580e02264232203cf52552f9efe8a919e5529eef"
_NQ301 = "https://raw.githubusercontent.com/ehsk/OpenQA-eval/main/data"
SOURCES = {
    "jemhopqa": Source(
        "jemhopqa/train_ver1.2.json",
        f"{_JEMHOPQA}/train_ver1.2.json",
        "e437d41f2fdac61b3954fb9d5d83a53c623db4194dec68b1cc8c406500d9e8ae",
    ),
    "jemhopqa-dev": Source(
        "jemhopqa/dev_ver1.2.json",
        f"{_JEMHOPQA}/dev_ver1.2.json",
        "f7b3a5b86f7f16ef230c1b4f4307c467dbc4bd5f3eb4b8b35f8397ce06820b38",
    ),
    "2wiki": Source("2wiki/dev*.json", _2WIKI, _2WIKI_SHA256, "dev.json"),
    "2wiki-train": Source("2wiki/train*.json", _2WIKI, _2WIKI_SHA256, "train.json"),
    "mquake": Source(
        "mquake/*.json",
        "https://raw.githubusercontent.com/princeton-nlp/MQuAKE/main/datasets/MQuAKE-CF-3k-v2.json",
        "f82091cbb668cef8f2537f79f1768af1840184450b347ff8c344336090ddc71e",
    ),
    "nq301-labels": Source(
        "nq301/*human.tsv",
        f"{_NQ301}/NQ301_human.tsv",
        "45ea9fa6106eb3a094efef41de12ce5b0bc88522cf310bcdf99277d4d297890e",
    ),
    "nq301-gold": Source(
        "nq301/*.jsonl",
        f"{_NQ301}/model_outputs/NQ301_text-davinci-003_zeroshot.jsonl",
        "cc24fab0f974916a691d0b169de259363d469d0330e4735af2efa905e97481c4",
    ),
}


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
