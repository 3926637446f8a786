"""The probes for Python. src/follow/log.rs describes what they write.

A write happens after its probe has returned, so each probe first looks for changes in the arrays
that were subscripted last.
"""

from __future__ import annotations

import atexit
import os
from collections import deque
from typing import Any, TypeVar

T = TypeVar("T")

SIDE = int(os.environ.get("SHARK_SIDE", "0"))
WINDOW = SIDE + 8
MOST_WATCHED = 8
MOST_BYTES = 16 << 20
SEQUENCES = (list, tuple, deque)


class Watched:
    """An array that can hold a grid, with a copy of it as last logged."""

    count = 0

    def __init__(self, array: Any, is_flat: bool) -> None:
        Watched.count += 1
        self.id = Watched.count
        self.array = array
        self.is_flat = is_flat
        self.copy: Any = None

    def view(self) -> Any:
        array = self.array
        if hasattr(array, "tolist"):
            array = array.tolist()
        if self.is_flat:
            return [list(array)[: SIDE * SIDE]]
        if type(array) is list and len(array) <= WINDOW:
            return array
        return [as_list(row)[:WINDOW] for row in list(array)[:WINDOW]]

    def report(self, tag: str) -> None:
        view = self.view()
        if view == self.copy:
            return
        self.copy = [type(row)(row) if type(row) in SEQUENCES else row for row in view]
        rows = (" ".join(map(word, as_list(row))) for row in view)
        write(f"{tag} {self.id} {';'.join(rows)}\n")


log = open("probes.log", "w")  # noqa: SIM115
room = MOST_BYTES if SIDE else 0
watched: list[Watched] = []


def write(line: str) -> None:
    global room
    room -= log.write(line)


def as_list(row: Any) -> list[Any]:
    return list(row) if is_sequence(row) else []


def is_sequence(value: Any) -> bool:
    return type(value) in SEQUENCES or getattr(value, "ndim", 0) > 0


def is_number(value: Any) -> bool:
    if type(value) in (int, float):
        return True
    return getattr(value, "ndim", 1) == 0 and value.dtype.kind in "iuf"


def word(value: Any) -> str:
    return str(value) if is_number(value) else "?"


def watch(array: Any) -> Watched | None:
    if not is_sequence(array) or len(array) < SIDE:
        return None
    for each in watched:
        if each.array is array:
            return each
    last = array[SIDE - 1]
    is_flat = is_number(last) and len(array) >= SIDE * SIDE
    if not is_flat and not (is_sequence(last) and len(last) >= SIDE and is_number(last[SIDE - 1])):
        return None
    del watched[: 1 - MOST_WATCHED]
    watched.append(Watched(array, is_flat))
    return watched[-1]


def report_changes() -> None:
    for each in watched:
        each.report("now")


def probe(site: int, array: Any, index: Any, tag: str) -> None:
    report_changes()
    found = watch(array)
    # numpy takes a row and a column in one subscript.
    indexes = index if type(index) is tuple and found else (index,)
    numbers = " ".join(str(int(each)) if is_number(each) else "0" for each in indexes)
    write(f"at {site} {found.id if found else 0} {numbers}\n")
    if found and found.copy is None:
        found.report(tag)


def check(site: int, array: Any, index: Any) -> None:
    if type(index) is int and type(array) in SEQUENCES and not -len(array) <= index < len(array):
        write(f"outside {site} {index} {len(array)}\n")
        log.flush()


def row(site: int, array: Any, index: T) -> T:
    check(site, array, index)
    if room > 0:
        probe(site, array, index, "found")
    return index


def column(site: int, array: Any, index: T) -> T:
    check(site, array, index)
    if room > 0:
        probe(site, None, index, "found")
    return index


def value(site: int, result: T) -> T:
    if room > 0 and is_number(result):
        report_changes()
        write(f"value {site} {result}\n")
    elif room > 0 and is_sequence(result):
        probe(site, result, 0, "now")
    return result


@atexit.register
def finish() -> None:
    if room > 0:
        report_changes()
        write("end\n")
    log.flush()
