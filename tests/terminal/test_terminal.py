"""The game leaves the terminal as it found it, however it ends."""

import os
import signal

from harness import PUZZLE, TerminalTest


class TerminalStateTest(TerminalTest):
    def setUp(self) -> None:
        super().setUp()
        self.shell("stty -g >modes")
        self.start()

    def check_restored(self, exit_status: int) -> None:
        self.see_shell()
        self.shell('echo "status $?"; stty -g | cmp - modes && echo modes: same')
        self.see(f"^status {exit_status}\nmodes: same$")

    def send_signal(self, number: int) -> None:
        os.kill(self.game_id, number)

    def test_quit(self) -> None:
        self.type("q")
        self.check_restored(0)

    def test_ctrl_c(self) -> None:
        self.press("C-c")
        self.check_restored(128 + signal.SIGINT)

    def test_sigterm(self) -> None:
        self.send_signal(signal.SIGTERM)
        self.check_restored(128 + signal.SIGTERM)

    def test_ctrl_z_and_back(self) -> None:
        self.press("C-z")
        self.check_restored(128 + signal.SIGTSTP)
        self.shell("fg")
        self.see_board(PUZZLE)
        self.type("3")
        self.see_board("3" + PUZZLE[1:])

    def test_a_terminal_that_is_too_small_is_told_so(self) -> None:
        self.tmux("resize-window", "-x40", "-y10")
        self.see("too small\nIt is 40x10.\nThis board needs 80x24.")
        self.tmux("resize-window", "-x100", "-y30")
        self.see("q Quit")
        self.see_board(PUZZLE)

    def test_unknown_sequences_are_not_taken_for_keys(self) -> None:
        self.press("F5", "PageUp", "F1", "Right")  # ESC [ 1 5 ~ and the like.
        self.see_cursor(1)
        self.see_board(PUZZLE)
