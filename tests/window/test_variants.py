"""Other sizes and rules, and the ways to start them."""

import datetime

from driver import WindowTest
from sudokit import Cage, Format, Game, Layout, Level, Variant

RULE_LAYERS = {"cage", "diagonal", "sum"}


def cells_of(game):
    return "".join(str(game).split())


class VariantTest(WindowTest):
    def rule_layers(self):
        return RULE_LAYERS & set(self.snapshot()["drawn"])

    def test_a_broken_cage_is_named_and_outlined(self):
        layout = Layout(4, cages=[Cage(3, [(0, 0), (0, 1)])])
        self.play(Game(layout=layout, manual_input=True).export(Format.JSON))
        self.assertEqual(self.cell_texts("sum"), ["3"] + [""] * 15)
        self.assertEqual(self.rule_layers(), {"cage", "sum"})
        self.press("4")
        self.expect_text("cage cannot add up to 3")
        self.assertEqual(self.snapshot()["outlined"], [0, 0, 0, 1])

    def test_diagonals_and_windows_are_drawn(self):
        self.play(
            Game(variants=Variant.DIAGONAL | Variant.WINDOKU, manual_input=True).export(Format.JSON)
        )
        self.assertEqual(self.rule_layers(), {"diagonal"})
        self.expect_colour(5, 6, "yellow")
        self.expect_colour(4, 6, "white")
        self.press("1")
        self.click_cell(8, 8)
        self.press("1")
        self.expect_text("clashes with r1c1 in the diagonal")

    def test_a_jigsaw_has_its_own_borders(self):
        self.launch("--size", "7", "--variant", "jigsaw", "--seed", "1")
        cells = Game(size=7, variants=Variant.JIGSAW, seed=1).view()
        for row in (2, 4):
            expected = [
                cells[7 * row + it].box_number != cells[7 * row + it - 1].box_number
                for it in range(1, 7)
            ]

            def borders(row=row):
                _, y = self.point_in_cell(row, 0, 0.5)
                xs = (self.point_in_cell(row, column, 0)[0] for column in range(1, 7))
                return [max(self.pixel(x, y)) < 100 for x in xs]

            self.expect(borders, expected)

    def test_letters_are_digits_on_a_large_board(self):
        self.launch("--size", "25", "--level", "easy", "--seed", "1")
        game = Game(level=Level.EASY, size=25, seed=1)
        self.assertEqual(self.board(), cells_of(game))
        _, _, width, height = self.widgets(path=".")[0]["box"]
        self.assertTrue(width <= 1400 and height <= 1000, "it fits the screen")
        self.press("h")
        self.expect(self.board, cells_of(game).replace(".", "H", 1))
        self.press("ctrl+h")
        self.expect_text("Hints used: 1")

    def test_a_new_game_of_any_kind(self):
        self.play()
        self.choose("New Game", "Medium", "5", "Killer", "Play")
        self.wait_until(self.text, lambda text: "jigsaw" in text)  # Why there is no such board.
        for label in ("6", "Diagonal", "Play"):
            self.click(label)
        self.expect_text("6x6 diagonal killer")
        self.assertEqual((len(self.board()), self.rule_layers()), (36, RULE_LAYERS))
        self.wait_until(lambda: self.widgets(path=".title", text="Medium"))

    def test_the_daily_puzzle_goes_on_when_it_is_asked_for_again(self):
        self.play()
        self.choose("New Game", "4", "Daily Puzzle")
        self.expect_text("daily of ")
        (origin,) = self.widgets(path=".origin")
        day = datetime.date.fromisoformat(origin["text"][-10:])
        self.assertLessEqual(abs(day - datetime.date.today()).days, 1)  # It may be midnight.
        game = Game(level=Level.EASY, size=4, daily=day)
        givens = cells_of(game)
        self.assertEqual(self.board(), givens)
        game.solve()
        first, *rest = (number for number, given in enumerate(givens) if given == ".")
        self.wait_for_focus(".board")
        self.press(cells_of(game)[first])
        self.choose("New Game", "Daily Puzzle")
        self.wait_for_focus(".board")
        for number in rest:
            self.click_cell(*divmod(number, 4))
            self.press(cells_of(game)[number])
        self.expect_text("Solved in")
        self.open_dialog("Records")
        self.expect_text("Daily puzzles: 1 won, a streak of 1")
