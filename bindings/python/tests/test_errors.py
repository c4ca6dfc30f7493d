import math
import pickle

from fixtures import CLASHING, PUZZLE, UNSOLVABLE, EngineTest, line
from sudokit import Game, Level, MoveError, Phase, Status, SudokitError, format_time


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

    def test_a_time_must_be_finite_and_not_negative(self):
        for seconds in (-1, math.inf, math.nan):
            with self.assert_refused(ValueError, Status.BAD_ARGUMENT, str(seconds)):
                format_time(seconds)

    def test_wrong_types_and_keywords(self):
        with self.assertRaisesRegex(TypeError, "digit must be an integer, not '9'"):
            self.game[0, 3] = "9"
        with self.assertRaisesRegex(TypeError, "text must be str or bytes, not int"):
            Game.from_text(81)
        with self.assertRaisesRegex(TypeError, "unexpected keyword argument 'level'"):
            Game.from_text(PUZZLE, level=Level.EASY)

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

    def test_constants_from_a_later_library_are_kept(self):
        self.assertEqual((Status(99), Phase(99).name), (99, "UNKNOWN_99"))
