"""Arguments and files, with the keys piped in and the screen piped out."""

from harness import GAME, PUZZLE, GameTest, board_in


class FileTest(GameTest):
    def play(self, keys: str, *arguments: str) -> str:
        """The last screen of a run."""
        result = self.run_program(str(GAME), *(arguments or ["puzzle.txt"]), keys=keys)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        return "\n".join(result.stdout.splitlines()[-24:])

    def test_piped_keys_play_until_they_end(self) -> None:
        screen = self.play("3\x1b[C6\x1b[")
        self.assertEqual(board_in(screen), "36" + PUZZLE[2:])
        self.assertNotIn("\x1b", screen)

    def test_the_board_is_ascii_outside_a_utf8_locale(self) -> None:
        self.environment["LC_ALL"] = "C"
        screen = self.play("")
        self.assertTrue(screen.isascii())
        self.assertEqual(board_in(screen), PUZZLE)

    def test_a_seed_repeats_a_puzzle(self) -> None:
        first, again, other = (self.play("", "--level", "easy", "--seed", seed) for seed in "778")
        self.assertRegex(first, "(?s)Easy .* Seed 7")
        self.assertEqual(board_in(first), board_in(again))
        self.assertNotEqual(board_in(first), board_in(other))

    def test_exports_overwrite_nothing_and_can_be_imported(self) -> None:
        self.assertIn("Exported to sudoku-2.txt", self.play("3xgxb"))
        self.assertEqual(board_in(self.play("", "sudoku-1.txt")), PUZZLE)
        self.assertEqual(board_in(self.play("", "sudoku-2.txt")), "3" + PUZZLE[1:])

    def test_a_clashing_file_can_be_opened_for_editing(self) -> None:
        (self.folder / "puzzle.txt").write_text("9" + PUZZLE[1:])
        self.assertIn("The givens clash", self.play("", "--manual", "puzzle.txt"))

    def test_help_lists_the_flags_and_the_levels(self) -> None:
        usage = self.play("", "--help")
        self.assertIn("--level LEVEL", usage)
        self.assertIn("Easy Medium Hard Expert Extreme", usage)

    def test_bad_arguments_get_a_message_and_a_status(self) -> None:
        (self.folder / "bad.txt").write_text(".........\n....x....\n")
        (self.folder / "huge.txt").write_text("." * 2**21)
        for arguments, status, message in [
            (["--level", "evil"], 2, "no level is called 'evil'"),
            (["--seed", "-1"], 2, "whole number"),
            (["--seed", str(2**64)], 2, "whole number"),
            (["--seed"], 2, "a value must follow"),
            (["--seed", "1", "puzzle.txt"], 2, "only a generated puzzle"),
            (["--colour"], 2, "--colour"),
            (["missing.txt"], 2, "missing.txt: No such file"),
            (["huge.txt"], 2, "huge.txt: File too large"),
            (["bad.txt"], 1, "bad.txt: line 2"),
        ]:
            with self.subTest(arguments):
                result = self.run_program(str(GAME), *arguments)
                self.assertEqual((result.returncode, result.stdout), (status, ""))
                self.assertIn(message, result.stderr)

    def test_damaged_statistics_are_set_aside_every_time(self) -> None:
        self.statistics_file.parent.mkdir(parents=True)
        damaged = {b"first", b"second"}
        for contents in damaged:
            self.statistics_file.write_bytes(contents)
            self.assertIn("Statistics start afresh", self.play(""))
        kept = self.statistics_file.parent.glob("*.damaged-*")
        self.assertEqual({path.read_bytes() for path in kept}, damaged)
        self.assertRegex(self.play("t"), "All games +2 ")

    def test_unreadable_statistics_do_not_stop_the_game(self) -> None:
        self.statistics_file.mkdir(parents=True)
        self.assertIn("Statistics are not kept", self.play(""))
        self.assertEqual(list(self.statistics_file.parent.iterdir()), [self.statistics_file])

    def test_statistics_fall_back_on_the_home_folder(self) -> None:
        del self.environment["XDG_DATA_HOME"]
        self.play("")
        self.assertTrue((self.folder / ".local/share/sudokit/terminal-statistics").is_file())
