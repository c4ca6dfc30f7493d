"""What lets the API gain a field, a setting or a constant, and break no program."""

import dataclasses
import enum
import pickle
from datetime import date

import sudokit
from fixtures import PUZZLE, EngineTest, values
from sudokit import Game, HintStage, Kind, Layout, MistakeMode, Settings, Statistics

PUBLIC = [getattr(sudokit, name) for name in sudokit.__all__]


def results_of_a_finished_game():
    game, statistics, day = Game(technique="naked-single"), Statistics(), date(2027, 1, 31)
    daily = Game.from_text(PUZZLE, daily=day, host_clock=True)
    daily.advance_clock(1)
    daily[1, 1] = 9
    daily.give_up()
    statistics.record(daily)
    review = daily.review()
    return [
        *(game.practice(), game.available_steps()[0], daily.history()[0]),
        *(review.entries()[0], review.stalls()[0]),
        *(statistics.calendar(day, day)[0], statistics.skills()[0]),
    ]


def one_of_each_result():
    game = Game.from_text(PUZZLE)
    (page,) = game.hint(HintStage.EXPLANATION)
    game[0, 3] = 1
    arrows = Game(size=6, named_variants=["arrow"], seed=1, draws_clues=True)
    return [
        *(page, page.technique, page.highlights[0], page.text.messages[0]),
        *(game.view()[0], game.info(), game.progress(), game.rate()),
        *(game.groups()[0], game.conflicts(0, 3)[0], game.poll_events()[0]),
        *(Statistics().results(), Statistics().daily(date(2027, 1, 31))),
        *(sudokit.classic_solve(bytes(81)), sudokit.classic_solve_batch(bytes(81))),
        *results_of_a_finished_game(),
        *(
            arrows.clues()[0],
            arrows.figures()[0],
            sudokit.clue_kinds()[0],
            sudokit.named_variants()[0],
        ),
    ]


class GrowthTest(EngineTest):
    def test_a_result_is_a_value_with_no_constructor_and_no_order(self):
        results = one_of_each_result()
        self.assertCountEqual(
            [*map(type, results), sudokit.Clue, Kind, Layout, Settings],
            filter(dataclasses.is_dataclass, PUBLIC),
        )
        for result in results:
            with self.subTest(type(result)):
                self.assertEqual(vars(result).keys(), dataclasses.asdict(result).keys())
                self.assertEqual(pickle.loads(pickle.dumps(result)), result)
                self.assertEqual(result.__match_args__, ())
                with self.assertRaisesRegex(TypeError, "no constructor"):
                    type(result)(*values(result))

    def test_what_may_gain_a_setting_takes_keywords(self):
        for kind, arguments in ((Settings, [MistakeMode.NEVER]), (Layout, [6, 3]), (Kind, [9, 1])):
            with self.assertRaisesRegex(TypeError, "positional"):
                kind(*arguments)
        changed = dataclasses.replace(Settings(mistake_limit=3), clean_notes=True)
        self.assertEqual(changed, Settings(mistake_limit=3, clean_notes=True))

    def test_a_constant_from_a_later_library_is_kept(self):
        for kind in (it for it in PUBLIC if isinstance(it, enum.EnumMeta)):
            with self.subTest(kind):
                unknown = pickle.loads(pickle.dumps(kind(1 << 20)))
                self.assertIsInstance(unknown, kind)
                self.assertEqual(unknown, 1 << 20)
        self.assertEqual(sudokit.Level(99).name, "UNKNOWN_99")

    def test_nothing_else_looks_public(self):
        self.assertCountEqual([it for it in vars(sudokit) if it[0] != "_"], sudokit.__all__)
