"""Installs the package into clean environments, and plays there, outside the checkout."""

import json
import os
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
ENVIRONMENT = {
    name: value
    for name, value in os.environ.items()
    if name not in ("PYTHONPATH", "SUDOKIT_LIBRARY")
}
DESCRIBE_INSTALL = """
import importlib.metadata, json, sudokit
package = importlib.metadata.distribution("sudokit")
print(json.dumps({
    "library": str(sudokit._library.locate()),
    "versions": [package.version, sudokit.__version__],
    "files": [str(file) for file in package.files],
    "requires": package.requires,
    "wheel": package.read_text("WHEEL"),
}))
"""


def release_files():
    release = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "release"
    return {path: path.stat().st_mtime_ns for path in release.glob("*sudokit*")}


class WheelTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()
        subprocess.run([sys.executable, "-m", "venv", self.folder / "venv"], check=True)

    def python(self, *arguments):
        command = [self.folder / "venv" / "bin" / "python", *arguments]
        result = subprocess.run(
            command, cwd=self.folder, env=ENVIRONMENT, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def assert_installs_and_plays(self, source):
        self.python("-m", "pip", "install", "--no-cache-dir", source)
        self.assertIn("Gave up after", self.python(ROOT / "examples" / "python" / "hello.py"))

        install = json.loads(self.python("-c", DESCRIBE_INSTALL))
        self.assertIn(self.folder, Path(install["library"]).parents)
        self.assertEqual(*install["versions"])
        self.assertIn("sudokit/py.typed", install["files"])
        self.assertIsNone(install["requires"])
        self.assertRegex(install["wheel"], r"Tag: py3-none-(?!any)")

    def test_from_the_checkout_without_touching_its_release_build(self):
        before = release_files()
        self.assert_installs_and_plays(ROOT)
        self.assertEqual(release_files(), before)

    def test_from_the_source_distribution(self):
        self.python("-m", "pip", "install", "build")
        self.python("-m", "build", "--sdist", "--outdir", self.folder, ROOT)
        (sdist,) = self.folder.glob("sudokit-*.tar.gz")
        self.assert_installs_and_plays(sdist)
