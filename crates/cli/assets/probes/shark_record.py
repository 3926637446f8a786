"""The probes for Python. src/follow/record/parse.rs describes what they write."""

from __future__ import annotations

import os
import sys
from collections import deque
from itertools import islice

# The first probe may come after the program has lowered its recursion limit, and importing `typing`
# takes more than 50 frames.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any, TypeVar

    T = TypeVar("T")

SIDE = int(os.environ.get("SHARK_SIDE", "0"))
WINDOW = SIDE + 8
MOST_DEPTH = 3
MOST_WATCHED = 6
RECORD_COST = 48
LEAST_RECURSION_LIMIT = int(os.environ.get("SHARK_DEPTH", "0"))
PROBE_FRAMES = 16
SEQUENCES = (list, tuple, deque, bytearray)
KEYED = (dict, set, frozenset)

log = open("probes.log", "wb", buffering=0)  # noqa: SIM115
room = 16 << 20
set_real_limit = sys.setrecursionlimit


def set_recursion_limit(limit: int, /) -> None:
    """Leaves room for the probes' own calls, which must not be what overflows the stack."""
    set_real_limit(min(max(limit + PROBE_FRAMES, LEAST_RECURSION_LIMIT), 2**31 - 1))


set_recursion_limit(sys.getrecursionlimit())
sys.setrecursionlimit = set_recursion_limit


class Array:
    """A container that has been met. Holding it keeps its `id` from being used again."""

    def __init__(self, container: Any) -> None:
        self.number = len(arrays)
        self.container = container
        self.logged: str | None = None

    def log_changes(self) -> None:
        cells = cells_of(self.container, "")
        if cells != self.logged:
            self.logged = cells
            write(f"has {self.number} {cells}")


arrays: dict[int, Array] = {}
# The latest arrays that can hold a grid. A write through any name may change them.
watched: deque[Array] = deque(maxlen=MOST_WATCHED)


def write(record: str) -> None:
    global room
    room -= len(record) + RECORD_COST
    if room < 0:
        log.write(b"full\n")
        os._exit(0)
    log.write(f"{record}\n".encode())


def is_number(value: Any) -> bool:
    return isinstance(value, (int, float)) or (is_numpy(value) and value.ndim == 0)


def is_numpy(value: Any) -> bool:
    return type(value).__module__ == "numpy" and hasattr(value, "ndim")


def is_sequence(value: Any) -> bool:
    return isinstance(value, SEQUENCES) or (is_numpy(value) and value.ndim > 0)


def word(value: Any) -> str:
    try:
        return str(float(value)) if is_number(value) else "nan"
    except (OverflowError, ValueError):
        return "nan"


def numbers_in(key: Any) -> list[str]:
    parts = key if isinstance(key, tuple) else (key,)
    return [word(part) for part in parts]


def cells_of(container: Any, path: str) -> str:
    if isinstance(container, KEYED):
        keys = islice(container, WINDOW * WINDOW)
        pairs = ((key, container[key] if isinstance(container, dict) else 1) for key in keys)
        return "".join(entry(path + ",".join(numbers_in(key)), item) for key, item in pairs)
    is_flat = not path and len(container) > 0 and is_number(container[0])
    items = list(islice(container, WINDOW * WINDOW if is_flat else WINDOW))
    if set(map(type, items)) <= {int}:
        return f"{path}0:{' '.join(map(str, items))};"
    return "".join(entry(f"{path}{index}", item) for index, item in enumerate(items))


def entry(path: str, item: Any) -> str:
    if is_number(item):
        return f"{path}:{word(item)};"
    if isinstance(item, str):
        return f"{path}:'{item.strip()};" if item.strip().isdecimal() else ""
    if path.count(",") + 1 >= MOST_DEPTH:
        return ""
    is_container = is_sequence(item) or isinstance(item, KEYED)
    return cells_of(item if is_container else fields(item), path + ",")


def fields(item: Any) -> list[Any]:
    names: Iterable[str] = getattr(item, "__dict__", None) or getattr(item, "__slots__", ())
    values = (getattr(item, name, None) for name in names)
    return [value for value in values if is_number(value)]


def meet(container: Any) -> Array | None:
    array = arrays.get(id(container))
    if array is None:
        if not is_sequence(container) and not isinstance(container, KEYED):
            return None
        array = arrays[id(container)] = Array(container)
        array.log_changes()
    if len(array.logged or "") >= 2 * SIDE * (SIDE + 2):
        if array in watched:
            watched.remove(array)
        watched.append(array)
    return array


def at(site: int, container: Any, first: T, *rest: Any) -> T:
    indexes = (first, *rest)
    item = container
    for depth, index in enumerate(indexes):
        if isinstance(item, SEQUENCES) and isinstance(index, int):
            if not -len(item) <= index < len(item):
                write(f"outside {site} {depth} {index} {len(item)}")
                return first
            item = item[index]
        elif isinstance(item, dict):
            item = dict.get(item, index)
        else:
            item = item[index] if is_numpy(item) else None
    array = meet(container) if SIDE else None
    if array:
        numbers = " ".join(number for index in indexes for number in numbers_in(index))
        write(f"at {site} {array.number} {word(item)} {numbers}")
    return first


def now(site: int, value: Any) -> None:
    if not SIDE:
        return
    array = meet(value)
    if array:
        for each in dict.fromkeys((array, *watched)):
            each.log_changes()
        write(f"bind {site} {array.number}")
    else:
        write(f"now {site} {word(value)}")


def put(site: int) -> None:
    if SIDE:
        write(f"put {site}")


def test(site: int, condition: Any) -> bool:
    holds = bool(condition)
    if SIDE:
        write(f"test {site} {holds:d}")
    return holds


def call(site: int) -> int:
    if SIDE:
        write(f"call {site}")
    return site


def back(site: int, result: Any = None) -> Any:
    if SIDE:
        write(f"back {site}")
    return result
