"""Runs the candidate edits of a Python solution, all in this process.

src/fix/trials.rs gives the protocol.
"""

from __future__ import annotations

import contextlib
import io
import os
import signal
import sys
import threading
from itertools import chain, compress, repeat
from operator import length_hint
from typing import Any, NoReturn

PATH = os.path.join(os.path.dirname(os.path.abspath(__file__)), "shark_switched.py")
INPUT = "shark-input"
MOST_BYTES = 512 << 20
DEEPEST = 5000


def stop(*_: object) -> NoReturn:
    raise KeyboardInterrupt


def open_input(file: Any, *arguments: Any, **options: Any) -> Any:
    return open(INPUT if file in (0, "/dev/stdin") else file, *arguments, **options)


def allow(seconds: float) -> None:
    """Limits the CPU time, for what takes long in one step, such as a huge power."""
    if sys.platform != "win32":
        signal.signal(signal.SIGPROF, stop)
        signal.setitimer(signal.ITIMER_PROF, seconds)


def run(edit: int, steps: int) -> tuple[list[str], int]:
    """Gives the words that the solution prints, and its steps. Both are empty if it breaks down."""
    left = repeat(True, steps)
    fuel = chain(left, iter(stop, None))
    names = {
        "__name__": "__main__",
        "__file__": PATH,
        "open": open_input,
        "shark_edit": edit,
        "shark_step": fuel.__next__,
        "shark_each": lambda items: compress(items, fuel),
    }
    printed = io.BytesIO()
    sys.stdout = stdout = io.TextIOWrapper(printed, "utf-8")
    sys.stderr = io.StringIO()
    try:
        with open(INPUT) as sys.stdin, contextlib.suppress(SystemExit):
            allow(0.2 + steps / 100_000)
            exec(solution, names)  # noqa: S102
            for thread in threading.enumerate()[1:]:
                thread.join()
        allow(0)
        stdout.flush()
        output = printed.getvalue().decode()
        if output_file:
            sys.stdout.close()
            names.clear()
            with open(output_file) as file:
                output = file.read()
        return output.split(), steps - length_hint(left)
    except BaseException:  # noqa: BLE001
        allow(0)
        return [], 0
    finally:
        names.clear()


def serve(cases: list[str]) -> None:
    passed = {int(edit): 0 for edit in edits.split()}
    for case, line in enumerate(cases):
        need, steps, answers, text = line.split("\t")
        if max(passed.values()) < int(need):
            break
        for name in [INPUT, *filter(None, input_files.split("\t"))]:
            with open(name, "w") as file:
                file.write(text.replace("/", "\n"))
        allowed = 8 * int(steps)
        for index, edit in enumerate(passed):
            if index == 0 or passed[edit] >= int(need):
                os.write(1, b"\n%d %d" % (edit, case))
                words, taken = run(edit, allowed)
                if index == 0:
                    allowed = int(steps) + 4 * taken
                if " ".join(["", *words]).endswith(tuple(answers.split("|"))):
                    os.write(1, b" +")
                    passed[edit] += 1


with open(PATH, "rb") as source:
    try:
        solution = compile(source.read(), PATH, "exec", dont_inherit=True)
    except SyntaxError as error:
        sys.exit(f"shark_switched:{error.lineno}: error")
if sys.platform == "linux":
    import resource

    with contextlib.suppress(ValueError):
        resource.setrlimit(resource.RLIMIT_AS, (MOST_BYTES, MOST_BYTES))
sys.setrecursionlimit(DEEPEST)
# A solution's own limit would let endless recursion overflow the real stack.
vars(sys)["setrecursionlimit"] = lambda _: None
edits, input_files, output_file, *lines = sys.stdin.read().splitlines()
serve(lines)
os._exit(0)
