"""Runs the source in talchul.edit as if it were this file, with the functions that its probes call."""

# ruff: noqa: S102 (running the code of others is the job)

from __future__ import annotations


def talchul_load(names: dict[str, object]) -> None:
    import os
    import sys

    vars(os)["_exit"] = sys.exit  # The interpreter is needed for the next copy.
    most_pushes, most_values = 3000, 16
    with open("talchul.edit", encoding="utf-8") as file:
        fuel, source = int(file.readline()), file.read()
    counts: dict[int, int] = {}
    numbers: list[int] = []
    last = pushes = 0

    def tell(line: str) -> None:
        os.write(2, f"@talchul {line}\n".encode())

    def burn() -> None:
        nonlocal fuel
        fuel -= 1
        if fuel < 0:
            tell("fuel")
            raise SystemExit(1)

    def count(statement: int) -> None:
        nonlocal last
        last = statement
        counts[statement] = times = counts.get(statement, 0) + 1
        if times & (times - 1) == 0:
            tell(f"count {statement} {times}")
        burn()

    def begin(site: int) -> None:
        numbers[:] = [site, last]

    def value(item: object, depth: int = 0) -> None:
        if isinstance(item, int):
            numbers.append(int(item))
        elif isinstance(item, str) and len(item) == 1:
            numbers.append(ord(item))
        elif depth < 3 and pushes <= most_pushes:
            parts = item if isinstance(item, (tuple, list)) else getattr(item, "__dict__", item)
            parts = list(parts.values()) if isinstance(parts, dict) else parts
            # A route or a grid has no fixed length, and would shift the numbers that follow it.
            if isinstance(parts, (tuple, list)) and len(parts) <= 8 and not (depth and is_text(parts)):
                for part in parts:
                    value(part, depth + 1)

    def is_text(item: object) -> bool:
        return isinstance(item, str) or isinstance(item, list) and all(is_text(part) for part in item[:1])

    def end() -> None:
        nonlocal pushes
        pushes += 1
        if pushes <= most_pushes + 1:
            tell("full" if pushes > most_pushes else "push " + " ".join(map(str, numbers[:most_values])))

    def push(site: int, state: object) -> object:
        begin(site)
        value(state)
        end()
        return state

    def fill(site: int, states: list[object]) -> object:
        for state in states:
            push(site, state)
        return states

    for function in (burn, count, begin, value, end, push, fill):
        names["talchul_" + function.__name__] = function
    exec(compile(source, "main.py", "exec", dont_inherit=True), names)


talchul_load(globals())
