"""Sudoku in a Tk window. Every rule is the engine's."""

import argparse
import sys
import tkinter as tk
from pathlib import Path

from app import App
from sudokit import Game, Level, SudokitError, level_name

LEVELS = {level_name(level): level for level in Level if level}


def main() -> None:
    parser = argparse.ArgumentParser(prog="window", description=__doc__)
    parser.add_argument("file", nargs="?", type=Path, help="a puzzle to play, and not a new one")
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--seed", type=int, help="gives the same first puzzle every time")
    arguments = parser.parse_args()

    level = LEVELS[arguments.level]
    try:
        if arguments.file:
            game = Game.from_text(arguments.file.read_bytes())
        else:
            game = Game(level, seed=arguments.seed)
        root = tk.Tk(className="sudokit")
    except (OSError, SudokitError, tk.TclError) as error:
        sys.exit(f"{parser.prog}: {error}")
    App(root, game, level)
    root.mainloop()


if __name__ == "__main__":
    main()
