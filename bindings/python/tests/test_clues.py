import copy

import sudokit
from fixtures import EngineTest
from sudokit import (
    ArgumentError,
    Clue,
    ClueForm,
    EventKind,
    FigureKind,
    Game,
    Layout,
    LayoutError,
    Level,
    Rule,
    Status,
    UnsupportedError,
    Variant,
    Verdict,
)

THERMOMETER = Clue("thermometer", [(0, 2), (0, 1), (0, 0)])
EVERY_FIELD = (
    THERMOMETER,
    Clue("anti-king"),
    Clue("sandwich", [(8, column) for column in range(9)], value=0),
    Clue("quadruple", [(4, 4), (4, 5), (5, 4), (5, 5)], digits=[1, 2]),
)


def editor(*clues):
    return Game(layout=Layout(clues=clues), manual_input=True, draws_clues=True)


class CluesTest(EngineTest):
    def test_clues_are_read_back_as_they_were_built(self):
        game = editor(*EVERY_FIELD)
        self.assertCountEqual([state.clue for state in game.clues()], EVERY_FIELD)
        puzzle = sudokit.Puzzle(game.export(sudokit.Format.JSON))
        self.assertCountEqual(puzzle.layout.clues, EVERY_FIELD)
        self.assertEqual(game.margins(), (0, 0, 0, game.margins().left))
        self.assertGreater(game.margins().left, 0)

    def test_a_bad_clue_is_named(self):
        with self.assert_refused(LayoutError, Status.BAD_LAYOUT, "r1c1 and r1c3 do not touch"):
            Layout(clues=[Clue("arrow", [(0, 0), (0, 2)])])
        with self.assert_refused(ArgumentError, Status.BAD_ARGUMENT, "spiral"):
            Game(named_variants=["spiral"])

    def test_a_host_must_say_that_it_draws_clues(self):
        with self.assert_refused(UnsupportedError, Status.UNSUPPORTED, "DRAWS_CLUES"):
            Game(named_variants=["arrow"], seed=1)
        game = Game(named_variants=["arrow"], seed=1, draws_clues=True)
        with self.assert_refused(sudokit.DataError, Status.NEWER_DATA, "DRAWS_CLUES"):
            Game.load(game.save())
        self.assertEqual(Game.load(game.save(), draws_clues=True).clues(), game.clues())
        self.assertEqual(copy.copy(game).clues(), game.clues())

    def test_a_conflict_names_the_clue(self):
        game = editor(THERMOMETER)
        game[0, 2], game[0, 1] = 5, 3
        self.assertEqual([(it.rule, it.clue) for it in game.conflicts(0, 1)], [(Rule.CLUE, 0)])
        (state,) = game.clues()
        self.assertEqual(state.verdict, Verdict.BREAKS_RULE)
        self.assertIn("r1c3", state.description)

    def test_a_thermometer_is_a_line_and_a_bulb(self):
        shapes = {(it.kind, it.points) for it in editor(THERMOMETER).figures()}
        self.assertIn((FigureKind.CIRCLE, ((2.5, 0.5),)), shapes)
        self.assertIn((FigureKind.LINE, ((1.5, 0.5), (0.5, 0.5))), shapes)

    def test_the_editor_adds_and_removes_clues(self):
        game = editor()
        game.add_constraint("quadruple", EVERY_FIELD[3].cells, digits=[1, 2])
        self.assertEqual([state.clue for state in game.clues()], [EVERY_FIELD[3]])
        game.remove_constraint("quadruple", [(4, 4)])
        self.assertEqual(game.clues(), [])

    def test_each_clue_is_completed_on_the_way_to_a_win(self):
        game = Game(size=6, named_variants=["thermometer"], seed=3, draws_clues=True)
        completed = set()
        while game.info().phase is sudokit.Phase.PLAYING:
            game.hint(sudokit.HintStage.EXPLANATION)
            game.apply_hint()
            events = game.poll_events()
            completed |= {it.clue for it in events if it.kind is EventKind.CLUE_COMPLETED}
        self.assertTrue(completed)
        self.assertEqual({state.verdict for state in game.clues()}, {Verdict.SOLVED})

    def test_a_bank_has_the_puzzles_of_its_games(self):
        options = {"size": 6, "level": Level.EASY, "named_variants": ["kropki"], "seed": 5}
        for index, puzzle in enumerate(sudokit.generate(count=3, **options)):
            game = Game(index=index, draws_clues=True, **options)
            self.assertTrue(puzzle.layout.clues)
            self.assertEqual(puzzle, sudokit.Puzzle(game.export(sudokit.Format.JSON)))

    def test_kinds_and_variants_are_listed(self):
        kinds = {kind.id: kind for kind in sudokit.clue_kinds()}
        self.assertEqual(kinds["whisper"].usual_value, 5)
        self.assertEqual(kinds["sandwich"].form, ClueForm.ROW_OR_COLUMN)
        self.assertEqual(len({kind.lesson for kind in kinds.values()}), len(kinds))
        counts_as = {variant.id: variant.variants for variant in sudokit.named_variants()}
        self.assertEqual(counts_as.pop("disjoint"), Variant.EXTRA_HOUSES)
        for name, flags in counts_as.items():
            self.assertEqual(flags & ~Variant.CLUES, Variant[name.upper().replace("-", "_")])

    def test_a_flag_asks_for_a_modern_rule_as_its_id_does(self):
        options = {"seed": 1, "size": 6, "draws_clues": True}
        named = Game(named_variants=["arrow"], **options)
        self.assertEqual(named.info().variants, Variant.CLUES | Variant.ARROW)
        for variants in (Variant.ARROW, named.info().variants):
            flagged = Game(variants=variants, **options)
            self.assertEqual((flagged.clues(), str(flagged)), (named.clues(), str(named)))
