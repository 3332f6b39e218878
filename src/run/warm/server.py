"""Runs one script again and again, each time as if Python had just started. See mod.rs for the protocol.

Where there is fork, each run is a child of this process, which itself never runs the script. Elsewhere
the script runs here, and all that it can change of the interpreter is put back afterwards. So do the
thousands of edited copies that are screened for a repair: they decide no verdict, and a fork costs more
than such a run.
"""

# ruff: noqa: S102, BLE001 (running the code of others is the job)

from __future__ import annotations

import atexit
import gc
import os
import sys
from os import _exit as end_now

# These modules are slow to import, and hold no state that a run could tell from a fresh import's.
SHAREABLE: str = "collections heapq bisect copy math itertools functools operator string re typing queue"
NO_RESULT: int = 999

marker: bytes = os.environ.pop("TALCHUL_MARKER").encode()
input_file, script, purpose = sys.argv[1:]
is_screening: bool = purpose == "screen"
requests, *replies = [os.dup(descriptor) for descriptor in range(3)]
with open(script, "rb") as file:
    source: bytes = file.read()
code = compile(source, script, "exec", dont_inherit=True)


def reply(status: int) -> None:
    for descriptor in reversed(replies):
        os.write(descriptor, marker + b"%03d" % status)


def run() -> int:
    """Runs the script as __main__, ends as the interpreter would, and gives the exit status."""
    opened = os.open(input_file, os.O_RDONLY | getattr(os, "O_BINARY", 0))
    if opened != 0:
        os.dup2(opened, 0)
        os.close(opened)
    newline = None if os.name == "nt" else "\n"
    stdin = open(0, encoding="utf-8", errors="surrogateescape", newline=newline, closefd=False)  # noqa: SIM115
    main = type(sys)("__main__")
    main.__file__ = script
    vars(sys).update(stdin=stdin, __stdin__=stdin, argv=[script])
    sys.modules["__main__"] = main
    status = 0
    try:
        exec(code, vars(main))
    except SystemExit as request:
        status = request.code & 255 if isinstance(request.code, int) else int(request.code is not None)
    except BaseException as error:
        trace = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        status = 1
    join_threads()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream and not getattr(stream, "closed", False):
            stream.flush()
    vars(main).clear()  # This flushes the files that the script left open.
    return status


def join_threads() -> None:
    threading = sys.modules.get("threading")
    while threading:
        own = (threading.current_thread(), threading.main_thread())
        others = [thread for thread in threading.enumerate() if thread not in own and not thread.daemon]
        if not others:
            return
        others[0].join()


def run_in_child() -> int:
    child = os.fork()
    if child == 0:
        status = 1
        try:
            os.setpgid(0, 0)
            for descriptor in (requests, *replies):
                os.close(descriptor)
            status = run()
        finally:
            end_now(status)
    ending = os.waitpid(child, 0)[1]
    try:
        os.killpg(child, 9)
    except OSError:
        pass  # It has left nothing behind.
    return os.WEXITSTATUS(ending) if os.WIFEXITED(ending) else NO_RESULT


def run_here() -> int:
    modules, path, depth = dict(sys.modules), sys.path[:], sys.getrecursionlimit()
    namespaces = [(vars(module), dict(vars(module))) for module in modules.values() if isinstance(module, type(sys))]
    for name, descriptor in (("stdout", 1), ("stderr", 2)):
        os.dup2(replies[descriptor - 1], descriptor)
        stream = open(descriptor, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        vars(sys).update({name: stream, f"__{name}__": stream})
    status = run()
    threading = sys.modules.get("threading")
    if "subprocess" in sys.modules.keys() - modules.keys() or threading and threading.active_count() > 1:
        end_now(1)  # Something of this run may outlive it.
    for namespace, before in namespaces:
        for name in namespace.keys() - before.keys():
            del namespace[name]
        namespace.update(before)
    for name in sys.modules.keys() - modules.keys():
        del sys.modules[name]
    sys.modules.update(modules)
    sys.path[:] = path
    sys.setrecursionlimit(depth)
    atexit._clear()
    gc.enable()
    return status


with open(os.path.join(os.path.dirname(script), "main.py"), "rb") as file:
    named: bytes = source + file.read()
for module_name in SHAREABLE.split():
    if is_screening or module_name.encode() in named:
        __import__(module_name)
server = sys.modules["__main__"]  # This keeps these functions' globals alive once the script has the name.
atexit._clear()
if hasattr(gc, "freeze"):
    gc.freeze()  # A collection in a child would copy every page that it visits.
reply(0)
while os.read(requests, 1):
    reply(run_in_child() if hasattr(os, "fork") and not is_screening else run_here())
