"""Puzzles and helpers that the tests share."""

import contextlib
import dataclasses
import subprocess
import unittest
from pathlib import Path

from sudokit import _library

ROOT = Path(__file__).resolve().parents[3]

PUZZLE = "184....532.3..7.86675...294.28..49.1.36.8...24.9.6.3.88573.1...9..6.2.35362.98..7"
SOLUTION = "184926753293457186675813294528734961736189542419265378857341629941672835362598417"
OTHER_PUZZLE = "...819......74285...4.5....7..1......53....7..1253.4894..6....2....957.1....7.6.."
# Its first digit takes eliminations.
LOCKED_PUZZLE = "...9...7........5.273.....8.524..3....6.958279.....54...8.2.73..2..6..85.1....462"
# Its first digit takes a chain.
CHAIN_PUZZLE = "2.1653..7...71.23.73.8.2.16...2.6..39621357..35.4..1628.3.2.6.1.2.3.1879.....832."
# Easter Monster, which takes long to rate.
MONSTER = "1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1"
CLASHING = "11" + "." * 79
UNSOLVABLE = "12345678." + "........9" + "." * 63
BLANK = "." * 81


def line(rows):
    return "".join(rows.split())


def digits(text):
    return [int(symbol) for symbol in text.replace(".", "0")]


def generated_by_command(arguments):
    """The lines of `sudokit generate`, from the command that was built with the library."""
    command = [_library.locate().with_name("sudokit"), "generate", *arguments.split()]
    return subprocess.check_output(command, text=True).splitlines()


def cell_at(game, row, column):
    return game.view()[row * game.info().size + column]


def values(result):
    """A result's fields in order, since it has no constructor to make one to compare with."""
    return tuple(getattr(result, field.name) for field in dataclasses.fields(result))


def win(game):
    for number, given in enumerate(PUZZLE):
        if given == ".":
            game[divmod(number, 9)] = int(SOLUTION[number])


class EngineTest(unittest.TestCase):
    @contextlib.contextmanager
    def assert_refused(self, exception, status, message=""):
        with self.assertRaises(exception) as caught:
            yield
        self.assertIs(caught.exception.status, status)
        self.assertIn(message, str(caught.exception))
