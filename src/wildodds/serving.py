"""Starts JupyterLab on the notebooks, with our settings."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Final

START_PAGE: Final = "start.ipynb"
JUPYTER_FILES: Final = Path(__file__).with_name("jupyter")


def search_first(variable: str) -> None:
    """Put our settings and templates at the front of one of Jupyter's search paths."""
    os.environ[variable] = os.pathsep.join(filter(None, [str(JUPYTER_FILES), os.environ.get(variable)]))


def start_lab(folder: Path, options: Sequence[str]) -> None:
    """Run JupyterLab on the start page until it is stopped. `options` are JupyterLab's own."""
    # JupyterLab takes the settings of its page from configuration folders only, not from its command line.
    search_first("JUPYTER_CONFIG_PATH")
    from jupyterlab.labapp import LabApp

    # JupyterLab refuses root, and in a container there is often no other user.
    if hasattr(os, "geteuid") and os.geteuid() == 0 and "--allow-root" not in options:
        print("Running as root: a notebook can change anything on this computer.", flush=True)
        options = [*options, "--allow-root"]
    LabApp.launch_instance(
        [f"--ServerApp.root_dir={folder.resolve()}", f"--LabApp.default_url=/lab/tree/{START_PAGE}", *options]
    )
