"""The command's progress bar, which only a terminal gets."""

import os
import pty
import subprocess
import termios
import unittest
from pathlib import Path

COMMAND = [Path(os.environ["SUDOKIT_LIBRARY"]).with_name("sudokit"), "generate", "--count", "2000"]


class Progress(unittest.TestCase):
    def test_a_terminal_shows_the_share_done_and_the_time_left(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        termios.tcsetwinsize(theirs, (24, 80))
        environment = {**os.environ, "TERM": "xterm"}
        with subprocess.Popen(COMMAND, stdout=subprocess.DEVNULL, stderr=theirs, env=environment):
            os.close(theirs)
            shown = b""
            # Reading fails once the command has closed its end.
            with self.assertRaises(OSError):
                while chunk := os.read(ours, 4096):
                    shown += chunk
        self.assertRegex(shown.decode(), r"\d+%, .* left")

    def test_a_pipe_shows_none(self):
        self.assertEqual(subprocess.run(COMMAND, capture_output=True, check=True).stderr, b"")
