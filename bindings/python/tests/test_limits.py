import threading

from fixtures import MONSTER, PUZZLE, EngineTest
from sudokit import UNLIMITED, Cancel, CancelledError, ClosedError, Game, OutOfBudgetError, Status


class LimitsTest(EngineTest):
    def setUp(self):
        self.game = Game.from_text(MONSTER)

    def test_running_out_changes_nothing(self):
        for long_call in (self.game.hint, self.game.rate):
            with self.assert_refused(OutOfBudgetError, Status.OUT_OF_BUDGET):
                long_call(budget=1)
        self.assertEqual(self.game.info().hints_used, 0)

    def test_limits_that_are_not_reached_change_no_answer(self):
        game = Game.from_text(PUZZLE)
        self.assertEqual(game.rate(budget=UNLIMITED, cancel=Cancel()), game.rate())

    def test_another_thread_cancels_for_good(self):
        with Cancel() as cancel:
            timer = threading.Timer(0.02, cancel.request)
            timer.start()
            for long_call in (self.game.rate, self.game.hint):
                with self.assert_refused(CancelledError, Status.CANCELLED):
                    long_call(cancel=cancel)
            timer.join()

    def test_bad_limits_are_refused(self):
        for budget in (0, -1, 2**64):
            with self.assert_refused(ValueError, Status.BAD_ARGUMENT, f"budget {budget} "):
                self.game.rate(budget=budget)
        with self.assertRaisesRegex(TypeError, "cancel must be of type Cancel, not Event"):
            self.game.rate(cancel=threading.Event())
        with Cancel() as closed, self.assert_refused(ClosedError, Status.BAD_HANDLE):
            closed.close()
            self.game.rate(cancel=closed)
