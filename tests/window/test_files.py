"""What leaves the window or outlasts it: puzzles and statistics."""

import zlib

from driver import PUZZLE, SOLUTION, WindowTest


class ImportExportTest(WindowTest):
    def test_a_board_goes_out_to_a_file_and_comes_back(self):
        self.launch()
        played = "1849" + PUZZLE[4:]
        path = self.folder / "exported.txt"
        self.press("9")
        self.click("Export")
        self.expect_text("184....53\n")
        self.click("With my entries")
        self.click("Save File")
        self.choose_file(path)
        self.expect_text(f"Saved to {path}")
        self.assertEqual(path.read_text().split(), [played[at : at + 9] for at in range(0, 81, 9)])
        self.close_dialog()

        self.click("Manual")
        self.expect(self.board, "." * 81)
        self.click("Import")
        self.click("Open File")
        self.choose_file(path)
        self.expect(self.board, played)
        self.expect_colour(0, 3, "grey")

    def test_a_puzzle_goes_through_the_clipboard(self):
        self.launch("--level", "hard", "--seed", "1")
        puzzle = self.board()
        self.press("ctrl+e")
        self.click("Copy")
        self.close_dialog()
        self.click("Manual")
        self.expect(self.board, "." * 81)
        self.press("ctrl+o")
        self.wait_for_focus(".text")
        self.press("ctrl+v")
        self.click("Play")
        self.expect(self.board, puzzle)

    def test_a_bad_import_shows_why_and_keeps_the_game(self):
        self.launch()
        self.click("Import")
        self.wait_for_focus(".text")
        self.type("11" + "." * 79)
        self.click("Play")
        self.expect_text("the givens clash")
        self.close_dialog()
        self.assertEqual(self.board(), PUZZLE)


class StatisticsTest(WindowTest):
    def store(self, data):
        self.statistics_file.parent.mkdir(exist_ok=True)
        self.statistics_file.write_bytes(data)

    def test_a_whole_game_is_remembered_by_the_next_run(self):
        self.launch()
        for number, given in enumerate(PUZZLE):
            if given == ".":
                self.click_cell(*divmod(number, 9))
                self.press(SOLUTION[number])
        self.expect(self.board, SOLUTION)
        self.expect_text("A new best time!")
        (message,) = self.widgets(path=".message")
        time = message["text"].split()[2].rstrip(".")
        self.press("Delete")
        self.expect_text("already won")
        self.quit()

        self.launch()
        self.click("Show Solution")
        self.click("Statistics")
        unplayed = "".join(f"{level}|0|0|0|-|" for level in ("Medium", "Hard", "Expert", "Extreme"))
        self.expect_text(f"Easy|2|1|1|{time}|{unplayed}All|2|1|1|{time}")
        self.assertEqual(list(self.statistics_file.parent.iterdir()), [self.statistics_file])

    def test_each_damaged_file_is_set_aside(self):
        damaged = {"statistics.damaged-1": b"first", "statistics.damaged-2": b"second"}
        for name, data in damaged.items():
            self.store(data)
            self.launch()
            self.expect_text("not sudokit statistics")
            self.expect_text(name)
            self.quit()
        for name, data in damaged.items():
            self.assertEqual(self.statistics_file.with_name(name).read_bytes(), data)

    def test_a_file_from_a_newer_version_is_left_alone(self):
        newer = b"SUDOSTAT\xff\x00"
        newer += zlib.crc32(newer).to_bytes(4, "little")
        self.store(newer)
        self.launch()
        self.expect_text("need a newer sudokit")
        self.click("Show Solution")
        self.expect(self.board, SOLUTION)
        self.assertEqual(self.statistics_file.read_bytes(), newer)
