"""Holds an API to its record, which may only grow.

Usage: LISTER | check_api.py NAME [--record]

The lister prints one line for each thing that a program can rely on. A recorded line that is no
longer printed is a broken promise. A new line is a new promise, to be made with --record.
"""

import sys
from pathlib import Path

RECORDS = Path(__file__).parent / "api"


def main(name: str, *flags: str) -> int:
    record = RECORDS / f"{name}.txt"
    current = set(sys.stdin.read().splitlines())
    recorded = set(record.read_text(encoding="utf-8").splitlines()) if record.exists() else set()
    gone, new = sorted(recorded - current), sorted(current - recorded)
    if not current:
        sys.exit(f"{name}: the lister printed nothing")
    if gone:
        sys.exit(
            "\n  ".join([f"{name}: released programs rely on these, which have changed:", *gone])
        )
    if flags == ("--record",):
        record.write_text("".join(f"{line}\n" for line in sorted(current)), encoding="utf-8")
    elif new:
        sys.exit(
            "\n  ".join([f"{name}: these are new; `make record-api` keeps them for ever:", *new])
        )
    print(f"{name}: all {len(current)} recorded lines hold")
    return 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
