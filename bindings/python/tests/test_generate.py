import datetime

from fixtures import EngineTest, generated_by_command
from sudokit import (
    ArgumentError,
    Cancel,
    CancelledError,
    Game,
    Level,
    OutOfBudgetError,
    Status,
    daily,
    daily_seed,
    generate,
)


class BankTest(EngineTest):
    def test_the_default_is_one_fresh_medium_puzzle(self):
        (first,), (second,) = generate(), generate()
        self.assertIs(first.play().info().level, Level.MEDIUM)
        self.assertNotEqual(first, second)

    def test_a_bank_split_anywhere_is_the_whole(self):
        whole = generate(seed=7, count=5)
        self.assertEqual(len(set(whole)), 5)
        for cut in range(6):
            parts = generate(seed=7, count=cut) + generate(seed=7, start=cut, count=5 - cut)
            self.assertEqual(parts, whole)

    def test_numbers_never_wrap(self):
        for numbers in ({"start": -1}, {"count": -1}, {"start": 2**64 - 1, "count": 2}):
            with self.subTest(numbers), self.assert_refused(ArgumentError, Status.BAD_ARGUMENT):
                generate(**numbers)

    def test_limits_stop_a_search(self):
        with Cancel() as cancel:
            cancel.request()
            for start in (generate, Game.from_request):
                with self.assert_refused(OutOfBudgetError, Status.OUT_OF_BUDGET):
                    start(Level.HARD, budget=1)
                with self.assert_refused(CancelledError, Status.CANCELLED):
                    start(Level.HARD, cancel=cancel)


class DailyTest(EngineTest):
    DATE = datetime.date(2027, 1, 31)

    def test_it_is_the_puzzle_of_the_command(self):
        for puzzle, arguments in (
            (daily(self.DATE), ""),
            (daily(self.DATE, Level.HARD, "café"), "--level hard --salt café"),
        ):
            self.assertEqual([str(puzzle)], generated_by_command(f"--daily 2027-01-31 {arguments}"))

    def test_a_salt_is_any_bytes(self):
        self.assertEqual(daily_seed(self.DATE, "é"), daily_seed(self.DATE, "é".encode()))
        self.assertNotEqual(daily_seed(self.DATE, b"\0\xfe"), daily_seed(self.DATE, b"\0\xff"))

    def test_a_date_is_not_text(self):
        with self.assertRaisesRegex(TypeError, r"date must be a datetime\.date, not str"):
            daily("2027-01-31")
