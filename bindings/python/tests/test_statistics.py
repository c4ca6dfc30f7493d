from fixtures import PUZZLE, EngineTest, win
from sudokit import DataError, Game, Level, Record, Statistics, Status


def won_in(seconds):
    game = Game.from_text(PUZZLE, host_clock=True)
    game.advance_clock(seconds)
    win(game)
    return game


class StatisticsTest(EngineTest):
    def test_results_survive_as_bytes(self):
        statistics = Statistics()
        new_bests = [statistics.record(won_in(seconds)) for seconds in (90, 120, 61.5)]
        self.assertEqual(new_bests, [True, False, True])
        revealed = Game(Level.HARD)
        revealed.solve()
        statistics.record(revealed)

        loaded = Statistics.from_bytes(statistics.to_bytes())
        self.assertEqual(loaded.get(), Record(played=4, solved=3, revealed=1, best_time=61.5))
        self.assertEqual(loaded.get(Level.HARD), Record(1, 0, 1, None))

    def test_damaged_bytes_are_refused(self):
        for data in (b"", b"something else", Statistics().to_bytes()[:-1]):
            with self.assert_refused(DataError, Status.BAD_DATA):
                Statistics.from_bytes(data)
