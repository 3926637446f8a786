"""Runs a Python solution on one case after another, each in a fork of this process.

src/runner/warm.rs gives the protocol. Only modules that are loaded at start-up anyway are imported
here, so that the solution finds the interpreter as it would have.
"""

import builtins
import gc
import os
import sys

# Importing these takes longer than a small case, and does nothing but define names.
PRELOADED = {
    "bisect",
    "collections",
    "copy",
    "functools",
    "heapq",
    "math",
    "pprint",
    "re",
    "typing",
}
STREAMS = (
    (".shark-in", os.O_RDONLY),
    (".shark-out", os.O_WRONLY | os.O_CREAT),
    (".shark-err", os.O_WRONLY | os.O_CREAT),
)


def serve() -> None:
    """Forks for each request, and returns only in the fork."""
    while os.read(0, 1):
        child = os.fork()
        if child == 0:
            return
        _, status, usage = os.wait4(child, 0)
        code = os.WEXITSTATUS(status) if os.WIFEXITED(status) else 128 + os.WTERMSIG(status)
        memory = usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024)
        os.write(1, b"%d %d keep\n" % (code, memory))
    sys.exit()


def redirect() -> None:
    for stream, (name, flags) in enumerate(STREAMS):
        opened = os.open(name, flags, 0o600)
        os.dup2(opened, stream)
        os.close(opened)


del sys.argv[0]
path = os.path.abspath(sys.argv[0])
with open(path, "rb") as source:
    solution = compile(source.read(), path, "exec")
for module in sorted(PRELOADED.intersection(solution.co_names)):
    __import__(module)
main = type(sys)("__main__")
vars(main).update(__file__=path, __builtins__=builtins, __annotations__={})
# A collection would otherwise touch, and so copy, every page in every fork. PyPy has no such call.
if hasattr(gc, "freeze"):
    gc.freeze()

serve()
redirect()
sys.modules["__main__"] = main
# The fork then ends as any script does: it joins its threads and flushes its files.
exec(solution, vars(main))  # noqa: S102
