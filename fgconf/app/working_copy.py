"""A folder of one's own, with the notebooks and all that they read."""

import shutil
from pathlib import Path

from fgconf.core import resources
from fgconf.errors import InputError


def init(folder: str) -> bool:
    if taken := [name for name in resources.FOLDERS if (Path(folder) / name).exists()]:
        raise InputError(f"{Path(folder) / taken[0]} exists already. Choose another folder.")
    for name in resources.FOLDERS:
        shutil.copytree(
            resources.installed_files() / name,
            Path(folder) / name,
            ignore=shutil.ignore_patterns("__pycache__", ".*"),
            copy_function=shutil.copyfile,  # the copies must be writable even if ours are not
        )
    print(f"Made {folder}. In it, run `fgconf reproduce`, or open notebooks/index.ipynb.")
    return True
