"""Run the committed notebooks, or those named, in place; keep nothing of this machine in them."""

import os
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from fgconf.app.reproduce import ThisPython

NOTEBOOKS = Path(__file__).resolve().parents[1] / "notebooks"


def refresh(path):
    notebook = nbformat.read(path, as_version=4)
    client = NotebookClient(
        notebook,
        kernel_manager_class=ThisPython,
        record_timing=False,
        coalesce_streams=True,
        shutdown_kernel="immediate",
        extra_arguments=["--log-level=ERROR"],
    )
    try:
        client.execute(cwd=path.parent)
    except Exception as error:
        print(f"FAILED {path.name}: {str(error)[-1500:]}")
        return False
    notebook.metadata.language_info = {"name": "python"}
    nbformat.write(notebook, path)
    return True


if __name__ == "__main__":
    os.environ["FGCONF_OFFLINE"] = "1"
    paths = [Path(name).resolve() for name in sys.argv[1:]] or [
        path
        for path in sorted(NOTEBOOKS.rglob("*.ipynb"))
        if ".ipynb_checkpoints" not in path.parts
    ]
    with ThreadPoolExecutor(2) as pool:
        sys.exit(not all(list(pool.map(refresh, paths))))
