"""Runs the candidate edits of a Python solution, all in this process.

src/fix/batch.rs gives the protocol.
"""

from __future__ import annotations

import atexit
import contextlib
import io
import os
import re
import signal
import sys
import threading
import time
from itertools import chain, compress, repeat
from operator import length_hint
from typing import NoReturn

PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "shark_schema.py")
INPUT = "shark-input"
OUTPUT = "shark-output"
KEPT = 200
MOST_BYTES = 512 << 20
DEEPEST = 5000


def stop(*_: object) -> NoReturn:
    raise KeyboardInterrupt


def allow(seconds: float) -> None:
    """Limits what takes long in one step, such as a huge power, and what blocks."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)
        # A busy computer must not be taken for a block.
        signal.setitimer(signal.ITIMER_REAL, 10 * seconds)


def tame() -> None:
    """Keeps a solution from ending this process, filling it, or leaving it to wait."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, stop)
        signal.signal(signal.SIGALRM, stop)
    if sys.platform == "linux":
        import resource

        with contextlib.suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
    sys.setrecursionlimit(DEEPEST)
    for owner, name, stand_in in [
        # A solution's own limit would let endless recursion overflow the real stack.
        (sys, "setrecursionlimit", lambda _: None),
        (os, "_exit", sys.exit),
        (time, "sleep", lambda _: None),
        # With one thread, nothing can end a wait, such as that for an empty queue.Queue.
        (threading.Thread, "start", lambda thread: thread.run()),
        (threading.Thread, "join", lambda *_: None),
        (threading.Condition, "wait", stop),
    ]:
        setattr(owner, name, stand_in)


def open_streams() -> None:
    """Gives a trial real descriptors, since a solution may use them directly, or close them."""
    for file, descriptor in (given, 0), (printed, 1):
        file.seek(0)
        os.dup2(file.fileno(), descriptor)
    printed.truncate()
    stdin = io.TextIOWrapper(io.BufferedReader(io.FileIO(0, "r", closefd=False)), "utf-8")
    stdout = io.TextIOWrapper(io.BufferedWriter(io.FileIO(1, "w", closefd=False)), "utf-8")
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    sys.stderr = io.StringIO()


def run(edit: int, steps: int) -> tuple[bool, int]:
    """Gives whether the solution ends well, and its steps."""
    left = repeat(True, steps)
    fuel = chain(left, iter(stop, None))
    names = {
        "__name__": "__main__",
        "__file__": PATH,
        "shark_edit": edit,
        "shark_step": fuel.__next__,
        "shark_each": lambda items: compress(items, fuel),
    }
    open_streams()
    try:
        allow(0.2 + steps / 100_000)
        with contextlib.suppress(SystemExit):
            exec(solution, names)  # noqa: S102
        atexit._run_exitfuncs()
        allow(0)
        ended_well = True
    except BaseException:  # noqa: BLE001
        allow(0)
        ended_well = False
    atexit._clear()
    for stream in sys.stdout, sys.__stdout__:
        with contextlib.suppress(Exception):
            if stream:
                stream.close()
    names.clear()
    return ended_well, steps - length_hint(left)


def output() -> bytes:
    """The start and the end of what the last trial printed."""
    printed.seek(0)
    text = printed.readall()
    if output_file and os.path.exists(output_file):
        with open(output_file, "rb") as file:
            text = file.read()
    return text[:KEPT] + text[KEPT:][-KEPT:]


def holds(text: bytes, wanted: str) -> bool:
    numbers = iter(re.findall(rb"\d+", text))
    return all(any(due in (b"?", it) for it in numbers) for due in wanted.encode().split())


def serve(cases: list[str]) -> None:
    passed = {int(edit): 0 for edit in edits.split()}
    for case, line in enumerate(cases):
        need, steps, wanted, given_text = line.split("\t")
        if max(passed.values()) < int(need):
            break
        for name in [INPUT, *filter(None, input_files.split("\t"))]:
            with open(name, "w") as file:
                file.write(given_text.replace("/", "\n"))
        for edit, count in passed.items():
            if count >= int(need):
                os.write(replies, b"\x1e%d %d" % (edit, case))
                ended_well, taken = run(edit, int(steps))
                text = output()
                os.write(replies, b" %d %d %s" % (ended_well, taken, text))
                passed[edit] += any(holds(text, it) for it in wanted.split("|"))


with open(PATH, "rb") as source:
    try:
        solution = compile(source.read(), PATH, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit(f"shark_schema:{error.lineno}: error")
edits, input_files, output_file, *lines = sys.stdin.read().splitlines()
replies = os.dup(1)
end = os._exit
tame()
with io.FileIO(INPUT, "w+") as given, io.FileIO(OUTPUT, "w+") as printed:
    serve(lines)
end(0)
