import dataclasses
import pickle

from fixtures import CLASHING, OTHER_PUZZLE, PUZZLE, SOLUTION, EngineTest, line, win
from sudokit import ArgumentError, Phase, Puzzle, PuzzleError, Status, classic


class PuzzleTest(EngineTest):
    def setUp(self):
        self.puzzle = Puzzle.from_text(PUZZLE.replace(".", "0"))

    def test_its_forms(self):
        self.assertEqual(str(self.puzzle), PUZZLE)
        self.assertEqual(repr(self.puzzle), f"Puzzle.from_text('{PUZZLE}')")
        self.assertEqual(classic.solve(self.puzzle.givens).solution, list(map(int, SOLUTION)))

    def test_it_is_a_value(self):
        copy, other = pickle.loads(pickle.dumps(self.puzzle)), Puzzle.from_text(OTHER_PUZZLE)
        self.assertEqual(copy, self.puzzle)
        self.assertEqual(len({self.puzzle, copy, other}), 2)
        with self.assertRaises(dataclasses.FrozenInstanceError):
            self.puzzle.givens = other.givens

    def test_it_is_played_with_options(self):
        game = self.puzzle.play(win_on_validate=True)
        win(game)
        self.assertEqual((line(game.export()), game.info().phase), (PUZZLE, Phase.PLAYING))

    def test_givens_are_judged_when_played(self):
        clashing = Puzzle.from_text(CLASHING)
        with self.assert_refused(PuzzleError, Status.CLASH, "r1c2"):
            clashing.play()

    def test_what_is_not_a_grid_is_refused(self):
        with self.assert_refused(PuzzleError, Status.BAD_TEXT, "line 1"):
            Puzzle.from_text("12x")
        with self.assert_refused(ArgumentError, Status.BAD_ARGUMENT, "not 80"):
            Puzzle(bytes(80))
        with self.assert_refused(ArgumentError, Status.BAD_DIGIT, "digit 10 "):
            Puzzle(bytes([10] * 81))
        with self.assertRaisesRegex(TypeError, "givens must be bytes, not bytearray"):
            Puzzle(bytearray(81))
