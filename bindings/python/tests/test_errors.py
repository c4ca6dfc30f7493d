import enum
import math
import pickle

from fixtures import CLASHING, PUZZLE, UNSOLVABLE, EngineTest, line
from sudokit import (
    Game,
    Level,
    MoveError,
    Reader,
    Role,
    Statistics,
    Status,
    SudokitError,
    Symmetry,
    Tool,
    Variant,
    format_time,
)


class ErrorTest(EngineTest):
    def setUp(self):
        self.game = Game.from_text(PUZZLE)

    def test_a_number_out_of_range_is_named_and_never_wraps(self):
        for number in (10, -1, 2**32, 2**32 + 3, 2**64 + 3):
            with self.subTest(number):
                with self.assert_refused(IndexError, Status.BAD_ROW, f"row {number} "):
                    self.game[number, 3] = 9
                with self.assert_refused(IndexError, Status.BAD_COLUMN, f"column {number} "):
                    self.game[0, number] = 9
                with self.assert_refused(ValueError, Status.BAD_DIGIT, str(number)):
                    self.game[0, 3] = number
                with self.assert_refused(ValueError, Status.BAD_ARGUMENT, str(number)):
                    Game(level=number)
        self.assertEqual(line(str(self.game)), PUZZLE)

    def test_a_seed_never_wraps(self):
        for seed in (-1, 2**64):
            with self.assert_refused(ValueError, Status.BAD_ARGUMENT, f"seed {seed} "):
                Game(seed=seed)

    def test_a_time_must_be_in_range(self):
        for seconds in (-1, 1e308, math.inf, math.nan):
            with self.assert_refused(ValueError, Status.BAD_ARGUMENT, str(seconds)):
                format_time(seconds)

    def test_a_wrong_type_is_named_and_changes_nothing(self):
        game = self.game
        for misuse, message in (
            (lambda: game.set_cell(0, 3, "9"), "digit must be an integer, not '9'"),
            (lambda: game.set_cell(0, 3, True), "digit must be an integer, not True"),
            (lambda: game.__setitem__((0, 3), 0.0), "digit must be an integer, not 0.0"),
            (lambda: game[0][3], "pair of row and column, not 0"),
            (lambda: game[0, 3, 9], "pair of row and column"),
            (lambda: game[0, :], "column must be an integer"),
            (lambda: list(game), "not iterable"),
            (lambda: game.edit(Tool.DIGIT, 9, (0, 3)), "pair of row and column, not 0"),
            (lambda: game.advance_clock("1"), "seconds must be a number, not '1'"),
            (lambda: Game.from_text(81), "text must be str or bytes, not int"),
            (lambda: Game.from_puzzle(PUZZLE), "puzzle must be of type Puzzle, not str"),
            (lambda: Game.from_list([PUZZLE]), "PuzzleList, not list"),
            (lambda: Reader(PUZZLE, on_error="ignore"), "on_error must be callable"),
            (lambda: Game.load(81), "bytes-like"),
            (lambda: Statistics().record(Statistics()), "Game, not Statistics"),
            (lambda: Statistics().results(Level.EASY), "Kind, not Level"),
        ):
            with self.subTest(message), self.assertRaisesRegex(TypeError, message):
                misuse()
        self.assertEqual(game.info().undo_steps, 0)

    def test_a_constant_is_not_taken_for_another_of_the_same_value(self):
        for misuse, message in (
            (lambda: Game(variants=Symmetry.DIAGONAL), "variants must be a Variant"),
            (lambda: Game(symmetry=Variant.DIAGONAL), "symmetry must be a Symmetry"),
            (lambda: Game(lowest_rating=Level.HARD), "lowest_rating must be a number"),
            (lambda: self.game.edit(2, Tool.CENTER), "value must be an integer"),
            (lambda: self.game.rewind(Role.MISTAKE), "target must be a Rewind"),
        ):
            with self.subTest(message), self.assertRaisesRegex(TypeError, message):
                misuse()

    def test_the_hosts_own_constants_are_numbers(self):
        self.game.edit(Tool.COLOR, enum.IntEnum("Colour", "RED GREEN").GREEN)
        self.assertEqual(self.game.view()[3].colors, {2})

    def test_bad_puzzles_carry_the_message_of_the_engine(self):
        for text, status, message in (
            ("", Status.BAD_TEXT, ""),
            ("12x", Status.BAD_TEXT, "line 1"),
            ("\udc80", Status.BAD_TEXT, "line 1"),
            (CLASHING, Status.CLASH, "r1c2"),
            (UNSOLVABLE, Status.NO_SOLUTION, "no solution"),
        ):
            with self.subTest(ascii(text)), self.assert_refused(ValueError, status, message):
                Game.from_text(text)

    def test_an_error_survives_the_trip_from_a_worker_process(self):
        with self.assertRaises(SudokitError) as caught:
            self.game[0, 0] = 2
        with self.assert_refused(MoveError, Status.GIVEN, "r1c1 is a given"):
            raise pickle.loads(pickle.dumps(caught.exception))
        (message,) = pickle.loads(pickle.dumps(caught.exception)).message.messages
        self.assertEqual(message.arguments, {"cell": "r1c1"})
