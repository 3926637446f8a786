"""Cells that a program marks as it runs, and a second process that copies them to a file.

A thread or a signal handler would run only at certain instructions, and so blame the wrong lines.
"""

import mmap
import subprocess
import sys
import time
from typing import Any, TypeVar

BYTES = 1024
T = TypeVar("T")


def shared_memory() -> mmap.mmap:
    with open("shark-time.cells", "a+b") as file:
        file.write(bytes(BYTES - file.tell()))
        file.flush()
        return mmap.mmap(file.fileno(), BYTES)


def sample(memory: mmap.mmap) -> None:
    with open("shark-time.bin", "wb", buffering=0) as samples:
        print(flush=True)
        while True:
            time.sleep(0.002)
            samples.write(memory[:])


def start(memory: mmap.mmap) -> Any:
    sampler = subprocess.Popen([sys.executable, "-S", __file__], stdout=subprocess.PIPE)
    if sampler.stdout:
        sampler.stdout.readline()
    if sys.implementation.name == "pypy":
        # Its compiler makes a plain store of this, and a slow call of a memoryview's.
        return __import__("_cffi_backend").FFI().from_buffer("int[]", memory)
    return memoryview(memory).cast("i")


def at(line: int) -> bool:
    cells[0] = line
    return True


def back(line: int, value: T) -> T:
    cells[0] = line
    return value


if __name__ == "__main__":
    sample(shared_memory())
cells = start(shared_memory())
