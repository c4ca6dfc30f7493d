import time

from driver import PUZZLE, SOLUTION, WindowTest


class PlayTest(WindowTest):
    def setUp(self):
        super().setUp()
        self.launch()

    def expect_first_row(self, row):
        self.expect(self.board, row + PUZZLE[9:])

    def test_a_conflict_is_red_until_it_is_undone(self):
        self.expect_colour(0, 0, "grey")
        self.expect_colour(0, 3, "blue")
        self.press("1")
        self.expect_first_row("1841...53")
        self.expect_colour(0, 0, "red")
        self.expect_colour(0, 3, "red")
        self.click("Validate")
        self.expect_text("break a rule")
        self.click("Undo")
        self.expect(self.board, PUZZLE)
        self.expect_colour(0, 0, "grey")
        self.click("Redo")
        self.expect_first_row("1841...53")
        for redo in ("ctrl+y", "ctrl+shift+z"):
            self.press("ctrl+z")
            self.expect(self.board, PUZZLE)
            self.press(redo)
            self.expect_first_row("1841...53")
        self.press("2", "Return")
        self.expect_text("1 entry is wrong")
        self.click("Restart")
        self.expect(self.board, PUZZLE)

    def test_moving_skips_givens_and_a_click_does_not(self):
        for keys in (("Right", "Down", "Left", "Up"), "dsaw", "DSAW"):
            for key, landing in zip(keys, ((0, 4), (1, 4), (1, 3), (0, 3))):
                self.press(key)
                self.expect(self.cursor, landing)
        self.press("Down", "Left")
        self.expect(self.cursor, (1, 1))
        self.click_cell(0, 1)
        self.press("5")
        self.expect_text("r1c2 is a given")
        self.assertEqual(self.board(), PUZZLE)

    def test_the_keypad_with_num_lock_off_and_on(self):
        # X keycodes, for 1 to 9: given a name, xdotool would work NumLock by itself.
        for _ in ("off", "on"):
            for digit, keycode in enumerate((87, 88, 89, 83, 84, 85, 79, 80, 81), start=1):
                self.press(keycode)
                self.expect_first_row(f"184{digit}...53")
            self.press(90)
            self.expect(self.board, PUZZLE)
            self.press("Num_Lock")

    def test_invalid_input_is_flagged_until_it_is_erased(self):
        for eraser in ("BackSpace", "Delete", "0", "space"):
            self.press("x")
            self.expect_first_row("184?...53")
            self.expect_colour(0, 3, "red")
            self.press(eraser)
            self.expect(self.board, PUZZLE)

    def test_show_solution_locks_the_game(self):
        self.click("Show Solution")
        self.expect(self.board, SOLUTION)
        self.click("Validate")
        self.expect_text("cannot validate: the solution has been shown")
        self.click("Restart")
        self.expect_text("cannot restart: the solution has been shown")

    def test_new_games(self):
        for level in ("Extreme", "Expert", "Hard", "Medium", "Easy"):
            self.click(level)
            self.wait_until(lambda level=level: self.widgets(path=".title", text=level))
        easy = self.board()
        self.press("ctrl+n")
        self.wait_until(self.board, lambda board: board != easy)
        self.assertIn(81 - self.board().count("."), range(41, 47))

    def test_manual_input(self):
        self.click("Manual")
        self.expect_text("several solutions")
        self.type("1d1")
        self.expect_text("The givens clash.")
        self.click("Lock Givens")
        self.expect_text("r1c2")
        self.press("2")
        self.click("Show Solution")
        self.wait_until(self.board, lambda board: "." not in board)
        self.click("Restart")
        self.expect(self.board, "12" + "." * 79)
        self.click("Lock Givens")
        self.expect(self.cursor, (0, 2))
        self.expect_text("Unrated|Several solutions")
        self.click_cell(0, 0)
        self.press("Delete")
        self.expect_text("r1c1 is a given")

    def test_notes_are_taken_apart_from_the_candidates(self):
        def small_digits():
            return self.cell_texts("note")[3], self.cell_texts("mark")[3]

        self.click("Candidates")
        self.expect(small_digits, ("", "29"))
        self.type("n9171x")
        self.expect(small_digits, ("79", ""))
        self.press("Delete")
        self.expect(small_digits, ("", "29"))
        self.press("ctrl+z")
        self.click("Take notes")
        self.expect(small_digits, ("79", ""))
        self.press("9")
        self.expect_first_row("1849...53")
        self.expect(small_digits, ("", ""))

    def test_the_switches(self):
        def marks():
            """Of a plain empty cell, a single value and a unique value."""
            cells = self.cell_texts("mark")
            return cells[3], cells[10], cells[5]

        self.assertEqual(marks(), ("", "", ""))
        self.click("Single values")
        self.expect(marks, ("", "9", ""))
        self.expect_colour(1, 1, "green")
        self.click("Unique values")
        self.expect(marks, ("", "9", "6"))
        self.click("Candidates")
        self.expect(marks, ("29", "9", "69"))
        self.click("Board statistics")
        self.expect_text("Filled|57%|Complete rows|0")
        self.type("9d2d6d7")
        self.expect_text("Filled|62%|Complete rows|1")

    def test_clicks_follow_the_cell_size(self):
        before = self.cell_size()
        self.press("ctrl+minus")
        self.wait_until(self.cell_size, lambda size: size < before)
        (slider,) = self.widgets(kind="TScale")
        left, top, width, height = slider["box"]
        self.xdotool("mousemove", left + width - 2, top + height // 2, "click", 2)
        self.wait_until(self.cell_size, lambda size: size > before)
        self.click_cell(8, 7)
        self.expect(self.cursor, (8, 7))
        self.assertEqual(self.board(), PUZZLE)

    def test_the_clock_runs_only_while_the_window_shows(self):
        def seconds():
            (clock,) = self.wait_until(lambda: self.widgets(path=".clock"))
            return int(clock["text"][-2:])

        before = self.wait_until(seconds)
        self.xdotool("windowunmap", self.window)
        self.expect(self.widgets, [])
        time.sleep(4)  # The time that must not count.
        self.xdotool("windowmap", self.window)
        self.assertLess(self.wait_until(seconds, lambda now: now > before), before + 4)

    def test_the_rules(self):
        self.press("F1")
        self.expect_text("Fill every empty cell")
        self.wait_for_focus(".dialog")
        self.press("Escape")
        self.wait_for_focus(".board")
        self.press("9")
        self.expect_first_row("1849...53")
