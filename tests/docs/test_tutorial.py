"""Plays the program of docs/tutorial.md."""

import subprocess
import tempfile
import unittest
from pathlib import Path

from manual import ROOT


class TutorialTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.save = Path(folder.name, "save")

    def frames(self, *commands, status=0):
        """What is drawn at the start, and after each command."""
        program = [ROOT / "build" / "tutorial", self.save]
        script = "".join(f"{command}\n" for command in commands)
        result = subprocess.run(program, input=script, capture_output=True, encoding="utf-8")
        self.assertEqual(result.returncode, status)
        return result.stdout.split("?\n")

    def test_a_move_is_drawn_kept_and_undone(self):
        start, typed, _ = self.frames(5)
        self.assertIn(">.", start)
        self.assertIn(">5", typed)
        resumed, undone, _ = self.frames("undo")
        self.assertEqual(board(resumed), board(typed))
        self.assertEqual(board(undone), board(start))
        self.assertEqual([", undo" in frame for frame in (resumed, undone)], [True, False])

    def test_hints_lead_to_a_win(self):
        frames = self.frames(*["hint", "hint", "hint", "apply"] * 40)
        self.assertRegex(frames[3], r"r\dc\d")
        self.assertEqual(sum("Well done" in frame for frame in frames), 1)
        self.assertNotIn(".", board(frames[-2]))

    def test_a_refusal_is_shown(self):
        self.assertIn("digit 10 is out of range", self.frames(10)[1])

    def test_a_damaged_save_is_left_as_it_is(self):
        self.save.write_bytes(b"not a save")
        self.assertIn("**", self.frames(status=1)[0])
        self.assertEqual(self.save.read_bytes(), b"not a save")


def board(frame):
    return "".join(line for line in frame.splitlines() if "|" in line)
