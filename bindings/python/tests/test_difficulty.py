from fixtures import BLANK, LOCKED_PUZZLE, PUZZLE, EngineTest
from sudokit import Game, Level, PuzzleError, Status, level_name


class DifficultyTest(EngineTest):
    def test_a_harder_puzzle_rates_higher(self):
        easy, hard = (Game.from_text(puzzle).rate() for puzzle in (PUZZLE, LOCKED_PUZZLE))
        self.assertEqual((easy.rating, easy.level, hard.level), (1.2, Level.EASY, Level.HARD))
        self.assertIn("hidden-single", easy.techniques)
        self.assertGreater(hard.rating, easy.rating)
        self.assertGreater(hard.seconds, easy.seconds)

    def test_each_level_is_named_and_generated(self):
        for level in filter(None, Level):
            with self.subTest(level):
                self.assertEqual(level_name(level), level.name.lower())
                self.assertIs(Game(level=level, seed=1).rate().level, level)

    def test_several_solutions_have_no_rating(self):
        with self.assert_refused(PuzzleError, Status.MULTIPLE_SOLUTIONS):
            Game.from_text(BLANK).rate()
