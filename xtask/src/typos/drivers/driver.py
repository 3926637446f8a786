"""Runs a program on every input in a folder, as `batch.rs` describes.

Usage: driver.py PROGRAM FOLDER
"""

import itertools
import signal
import sys
from pathlib import Path

program, folder = map(Path, sys.argv[1:])
code = compile(program.read_text(), program, "exec")
for number in itertools.count():
    path = folder / str(number)
    if not path.exists():
        break
    signal.setitimer(signal.ITIMER_VIRTUAL, 1 + path.stat().st_size / 5000)
    with path.open() as sys.stdin:
        exec(code, {"__name__": "__main__"})  # noqa: S102
    print("@", flush=True)
