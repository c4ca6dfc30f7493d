"""Sudoku in a Tk window. With no arguments, it resumes the last game."""

from __future__ import annotations

import argparse
import datetime
import sys
import tkinter as tk
from pathlib import Path

from app import App
from sudokit import Game, Options, SudokitError, named_variants
from wording import LEVELS


def game_asked_for(arguments: argparse.Namespace) -> Game | None:
    if all(value is None for value in vars(arguments).values()):
        return None
    options = Options(
        level=LEVELS.get(arguments.level),
        size=arguments.size,
        named_variants=arguments.variant,
        seed=arguments.seed,
        daily=arguments.daily,
        draws_clues=True,
    )
    if arguments.file:
        return Game.from_text(arguments.file, **options)
    return Game(**options)


def main() -> None:
    parser = argparse.ArgumentParser(prog="window", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a puzzle to play, and not a new one")
    parser.add_argument("--level", choices=LEVELS)
    parser.add_argument("--size", type=int, help="the length of a side, from 4 to 25")
    ids = [variant.id for variant in named_variants()]
    parser.add_argument(
        "--variant",
        choices=ids,
        metavar="NAME",
        action="append",
        help=f"may be repeated: {', '.join(ids)}",
    )
    parser.add_argument("--seed", type=int, help="gives the same puzzle every time")
    parser.add_argument(
        "--daily", action="store_const", const=datetime.date.today(), help="today's puzzle"
    )
    try:
        game = game_asked_for(parser.parse_args())
        root = tk.Tk(className="sudokit")
    except (OSError, SudokitError, tk.TclError) as error:
        sys.exit(f"{parser.prog}: {error}")
    App(root, game)
    root.mainloop()


if __name__ == "__main__":
    main()
