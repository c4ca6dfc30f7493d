import math
import pickle

from fixtures import EngineTest, generated_by_command, line
from sudokit import (
    ArgumentError,
    Game,
    HintStage,
    ImpossibleError,
    Level,
    Request,
    Status,
    Symmetry,
    generate,
)

AS_ARGUMENTS = {
    Request(): "",
    Request(Level.EXPERT): "--level expert",
    Request(rating=2.6): "--rating 2.6",
    Request(rating=(4.2, 4.6)): "--rating 4.2-4.6",
    Request(rating=(6.5, None)): "--rating 6.5-20.0",
    Request(Level.HARD, rating=(None, 2.8)): "--level hard --rating 0.0-2.8",
    Request(Level.MEDIUM, givens=30): "--level medium --givens 30",
    Request(Level.MEDIUM, givens=(None, 28)): "--level medium --givens 17-28",
    Request(Level.EASY, givens=(50, None)): "--level easy --givens 50-81",
    Request(symmetry=Symmetry.DIAGONAL): "--symmetry diagonal",
    Request(minimal=True): "--minimal",
    Request(Level.MEDIUM, minimal=True): "--level medium --minimal",
    Request(technique="x-wing"): "--technique x-wing",
}


class RequestTest(EngineTest):
    def test_each_field_means_what_it_does_to_the_command(self):
        for request, arguments in AS_ARGUMENTS.items():
            with self.subTest(arguments):
                puzzles = [str(puzzle) for puzzle in generate(request, seed=7, count=2)]
                self.assertEqual(puzzles, generated_by_command(f"{arguments} --seed 7 --count 2"))

    def test_it_is_a_value(self):
        self.assertEqual(pickle.loads(pickle.dumps(AS_ARGUMENTS)), AS_ARGUMENTS)
        self.assertNotEqual(Request(rating=(4.2, 4.6)), Request(rating=(4.2, 4.5)))

    def test_a_practice_game_starts_where_its_technique_applies(self):
        request = Request(technique="x-wing")
        game = Game.from_request(request, seed=7, index=1)
        self.assertEqual(line(game.export()), str(generate(request, seed=7, index=1)[0]))
        self.assertEqual(game.info().undo_steps, 1)
        self.assertEqual(game.hint(HintStage.EXPLANATION)[0].technique.id, "x-wing")

    def test_what_cannot_be_met_is_refused_with_the_reason(self):
        for request, reason in (
            (Request(givens=16), "16 givens"),
            (Request(Level.EASY, technique="x-wing"), "never rated"),
            (Request(rating=(4.6, 4.2)), "4.6 to 4.2"),
            (Request(generator_version=2), "version 2"),
        ):
            for start in (generate, Game.from_request):
                with self.assert_refused(ImpossibleError, Status.IMPOSSIBLE, reason):
                    start(request)

    def test_no_value_is_wrapped_rounded_cut_or_ignored(self):
        for field, values in {
            "rating": (0, (4.2, 0), 4.25, -1, 20.1, 1e308, math.nan, (None, None)),
            "givens": (0, (30, 0), (0, None), -1, 2**32 + 30),
            "symmetry": (5, 2**32),
            "technique": ("", "x-wings", "x-wing\0s", "x" * 33, "\udc80"),
            "generator_version": (2**32 + 1,),
        }.items():
            for value in values:
                refused = self.assert_refused(ArgumentError, Status.BAD_ARGUMENT)
                with self.subTest(field=field, value=value), refused:
                    generate(Request(**{field: value}))

    def test_wrong_types_are_named(self):
        for request, message in (
            ("hard", "level must be an integer, not 'hard'"),
            (Request(rating="4.2"), "rating must be a number, not '4.2'"),
            (Request(givens=range(24, 28)), "givens must be an integer, not range"),
            (Request(givens=(24, 26, 28)), "two ends, not 3"),
            (Request(technique=b"x-wing"), "technique must be str, not bytes"),
        ):
            with self.assertRaisesRegex(TypeError, message):
                generate(request)
