"""Starts the `antsvsbees` command."""

import os
import signal
import subprocess
import sys
from typing import NoReturn

from ._cli import main


def launch() -> NoReturn:
    if os.environ.get("PYTHONHASHSEED"):
        sys.exit(main())
    # The order of a set of names changes with each run, and a bot's games with it, unless this is set as Python starts.
    os.environ["PYTHONHASHSEED"] = "0"
    command = [sys.executable, *sys.orig_argv[1:]]
    if sys.platform == "win32":  # where exec would not wait
        signal.signal(signal.SIGINT, lambda *_: None)
        sys.exit(subprocess.call(command))
    os.execv(sys.executable, command)
