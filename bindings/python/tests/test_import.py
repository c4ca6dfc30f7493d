"""Runs the package in fresh interpreters: finding the library, the example and the manual."""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

import sudokit
from fixtures import ROOT
from sudokit import _library


def run_python(*arguments, folder=None, **environment):
    command = [sys.executable, *arguments]
    return subprocess.run(
        command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
    )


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


class ManualTest(unittest.TestCase):
    def test_each_sample_runs_by_itself(self):
        manual = (ROOT / "docs" / "python.md").read_text(encoding="utf-8")
        samples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
        self.assertGreater(len(samples), 5)
        script = "import sys\nfor sample in sys.argv[1:]: exec(sample, {})"
        with tempfile.TemporaryDirectory() as folder:
            result = run_python("-c", script, *samples, folder=folder)
        self.assertEqual((result.returncode, result.stderr), (0, ""))
