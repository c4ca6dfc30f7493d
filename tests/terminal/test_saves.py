"""What is kept between runs."""

import os
import signal

from harness import (
    GAME,
    PUZZLE,
    SOLUTION,
    GameTest,
    TerminalTest,
    board_in,
    keys_to_enter,
    settings,
)

BEGUN = "3" + PUZZLE[1:]


class SaveTest(GameTest):
    def test_a_game_resumes_with_its_history_and_counts_once(self) -> None:
        self.play("3d6u", "puzzle.txt")
        self.assertEqual(board_in(self.play("")), BEGUN)
        self.assertEqual(board_in(self.play("r")), "36" + PUZZLE[2:])
        self.assertEqual(board_in(self.play("uu")), PUZZLE)
        self.assertRegex(self.play("t"), "Every kind +1 ")

    def test_a_finished_game_gives_way_to_a_new_one_with_its_settings(self) -> None:
        self.play(settings("lll") + keys_to_enter(SOLUTION, over=PUZZLE), "puzzle.txt")
        self.assertRegex(self.play("t"), "(?s)Errors 0/3.*Every kind +2 +1 ")

    def test_arguments_replace_a_begun_game_only_if_the_player_agrees(self) -> None:
        self.play("3", "puzzle.txt")
        self.assertIn("Leave this saved game", self.play("", "--level", "hard"))
        self.assertEqual(board_in(self.play("n", "--level", "hard")), BEGUN)
        self.assertRegex(self.play("yt", "--level", "hard"), "(?s)Hard .*Every kind +2 +0 +1 ")

    def test_the_daily_puzzle_is_the_same_by_key_and_by_flag_and_starts_a_streak(self) -> None:
        by_flag = self.play("", "--daily", "--level", "easy")
        self.assertRegex(by_flag, r"Daily \d{4}-\d\d-\d\d")
        self.assertEqual(board_in(self.play("nt1")), board_in(by_flag))
        self.assertIn("1 solved, streak 1", self.play("h\n" * 81 + "t"))

    def test_damaged_files_are_set_aside_every_time(self) -> None:
        self.game_file.parent.mkdir(parents=True)
        damaged = {b"first", b"second"}
        for file, noun in [(self.game_file, "game"), (self.statistics_file, "records")]:
            for contents in damaged:
                file.write_bytes(contents)
                self.assertIn(f"Cannot load the {noun}", self.play(""))
            kept = file.parent.glob(f"{file.name}.damaged-*")
            self.assertEqual({path.read_bytes() for path in kept}, damaged)

    def test_an_unreadable_file_is_left_alone_and_quitting_asks(self) -> None:
        self.game_file.mkdir(parents=True)
        self.assertIn("Cannot keep the game", self.play(""))
        self.assertIn("could not be saved", self.play("q"))
        self.assertTrue(self.game_file.is_dir())

    def test_files_fall_back_on_the_home_folder(self) -> None:
        del self.environment["XDG_DATA_HOME"]
        self.play("")
        names = {path.name for path in (self.folder / ".local/share/sudokit").iterdir()}
        self.assertEqual(names, {"terminal-game", "terminal-statistics"})


class CrashTest(TerminalTest):
    def test_a_move_that_was_shown_survives_a_kill(self) -> None:
        self.start()
        self.type("3")
        self.see_board(BEGUN)
        os.kill(self.game_id, signal.SIGKILL)
        self.assertEqual(board_in(self.play("")), BEGUN)

    def test_a_write_that_is_cut_off_leaves_the_last_save(self) -> None:
        self.play("3", "puzzle.txt")
        # The system kills a process at the first byte that it writes past this limit.
        result = self.run_program("sh", "-c", f"ulimit -f 0; exec '{GAME}'", keys="d6")
        self.assertEqual(result.returncode, -signal.SIGXFSZ)
        self.assertEqual(board_in(self.play("")), BEGUN)
