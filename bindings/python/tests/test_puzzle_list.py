from fixtures import BLANK, OTHER_PUZZLE, PUZZLE, EngineTest, line
from sudokit import Game, Level, PuzzleError, PuzzleList, Status, Variant, generate


class PuzzleListTest(EngineTest):
    def test_games_alternate_between_two_puzzles_and_outlive_the_list(self):
        with PuzzleList() as puzzles:
            puzzles.add(Level.HARD, f"{PUZZLE}\n{OTHER_PUZZLE}\n")
            games = [Game.from_list(puzzles, level=Level.HARD) for _ in range(4)]
        drawn = [line(game.export()) for game in games]
        self.assertIn(drawn, ([PUZZLE, OTHER_PUZZLE] * 2, [OTHER_PUZZLE, PUZZLE] * 2))

    def test_rules_apply_to_each_puzzle(self):
        (puzzle,) = generate(variants=Variant.DIAGONAL, seed=1)
        puzzles = PuzzleList()
        puzzles.add(Level.MEDIUM, "".join(map(str, puzzle.givens)), variants=Variant.DIAGONAL)
        self.assertEqual(Game.from_list(puzzles).info().variants, Variant.DIAGONAL)

    def test_one_bad_puzzle_adds_none(self):
        puzzles = PuzzleList()
        with self.assert_refused(PuzzleError, Status.MULTIPLE_SOLUTIONS, "line 2"):
            puzzles.add(Level.MEDIUM, f"{PUZZLE}\n{BLANK}\n")
        with self.assert_refused(PuzzleError, Status.EMPTY_LIST, "medium"):
            Game.from_list(puzzles)
