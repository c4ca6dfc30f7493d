"""Runs the package in fresh interpreters: finding the library, the example and the exit."""

import os
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import sudokit
from fixtures import MONSTER, PUZZLE, ROOT
from sudokit import _library


def run_python(*arguments, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True)


class LibrarySearchTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.checkout = Path(folder.name).resolve()
        self.package = self.checkout / "bindings" / "python" / "sudokit"
        shutil.copytree(Path(sudokit.__file__).parent, self.package)

    def import_package(self, library=""):
        script = "from sudokit import _library; print(_library.locate(), end='')"
        path = str(self.package.parent)
        return run_python("-c", script, PYTHONPATH=path, SUDOKIT_LIBRARY=library)

    def test_the_variable_beats_the_package_which_beats_the_checkout(self):
        for folder in (self.checkout / "target" / "release", self.package):
            folder.mkdir(parents=True, exist_ok=True)
            copied = shutil.copy(_library.locate(), folder / _library.FILE_NAME)
            self.assertEqual(self.import_package().stdout, str(copied))
        chosen = str(_library.locate())
        self.assertEqual(self.import_package(chosen).stdout, chosen)

    def test_a_missing_library_says_what_to_do(self):
        self.assertRegex(self.import_package().stderr, "ImportError: .*release.*make library")

    def test_a_bad_choice_is_named(self):
        chosen = str(self.checkout / "missing")
        self.assertIn(f"ImportError: cannot use {chosen}", self.import_package(chosen).stderr)


class HelloTest(unittest.TestCase):
    def test_hello_plays_and_ends_on_a_full_board(self):
        result = run_python(ROOT / "examples" / "python" / "hello.py")
        self.assertEqual((result.returncode, result.stderr), (0, ""))
        self.assertRegex(result.stdout, r"INCOMPLETE\nRefused: .*10.*\n([1-9]{9}\n){9}Gave up")


class ExitTest(unittest.TestCase):
    def test_open_objects_serve_exit_handlers_and_a_busy_thread_holds_nothing_up(self):
        script = f"""
import atexit, threading
atexit.register(lambda: print(game[0, 0]))
import sudokit
game, busy = sudokit.Game.from_text("{PUZZLE}"), sudokit.Game.from_text("{MONSTER}")
threading.Thread(target=busy.hint, daemon=True).start()
"""
        result = run_python("-X", "dev", "-c", script)
        self.assertEqual((result.returncode, result.stdout, result.stderr), (0, "1\n", ""))
