"""Runs a Python program so that it prints its grid, in the form that `trace.rs` reads.

A computed index below zero wraps without an error, so its line is reported on standard error.
"""

import ast
import os
import sys
from pathlib import Path

SIDE = int(os.environ["TYPOS_SIDE"])
dumps_left = int(os.environ["TYPOS_DUMPS"])
wrapped_lines: set[int] = set()


def dump(phase: str, grid: list[list[int]], padding: int, lost: int) -> None:
    global dumps_left
    if dumps_left <= 0:
        return
    dumps_left -= 1
    span = range(padding, SIDE + padding)
    cells = [
        grid[row][col] if row < len(grid) and col < len(grid[row]) else "?"
        for row in span
        for col in span
    ]
    print("@", phase, lost, sum(map(sum, grid)), *cells, flush=True)


def check(index: object, line: int) -> object:
    if isinstance(index, int) and index < 0 and line not in wrapped_lines:
        wrapped_lines.add(line)
        print(f"{sys.argv[1]}:{line}: runtime error: index {index}", file=sys.stderr)
    return index


class CheckIndices(ast.NodeTransformer):
    def visit_Subscript(self, node: ast.Subscript) -> ast.Subscript:
        self.generic_visit(node)
        if not isinstance(node.slice, ast.Slice):
            arguments = [node.slice, ast.Constant(node.lineno)]
            node.slice = ast.Call(ast.Name("typos_check", ast.Load()), arguments, [])
        return node


tree = CheckIndices().visit(ast.parse(Path(sys.argv[1]).read_text()))
code = compile(ast.fix_missing_locations(tree), sys.argv[1], "exec")
names = {"__name__": "__main__", "typos_dump": dump, "typos_check": check}
exec(code, names)  # noqa: S102 (running the program is the job)
