"""Plays the real window on a private X server, with real keystrokes and clicks."""

import json
import os
import shutil
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

PUZZLE = "184....532.3..7.86675...294.28..49.1.36.8...24.9.6.3.88573.1...9..6.2.35362.98..7"
SOLUTION = "184926753293457186675813294528734961736189542419265378857341629941672835362598417"
TIMEOUT_SECONDS = 20


def stop(process):
    process.terminate()
    process.wait()


class WindowTest(unittest.TestCase):
    def setUp(self):
        missing = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
        self.assertEqual(missing, [], "these programs must be installed")
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.statistics_file = self.folder / "sudokit" / "statistics"
        self.environment = os.environ | {
            "DISPLAY": self.start_server(),
            "XDG_DATA_HOME": folder.name,
        }

    def start_server(self):
        # Xvfb picks a free display, and prints its number once it is ready.
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x1100x24", "-noreset"]
        command += ["-fbdir", self.folder]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL)
        self.addCleanup(server.stdout.close)
        self.addCleanup(stop, server)
        number = server.stdout.readline().decode().strip()
        self.assertTrue(number, "Xvfb did not start")
        return f":{number}"

    def launch(self, *arguments, givens=PUZZLE):
        """Opens the window with these arguments, or else on the givens."""
        puzzle = self.folder / "puzzle.txt"
        puzzle.write_text(givens)
        self.snapshot_file = self.folder / "snapshot.json"
        self.snapshot_file.unlink(missing_ok=True)
        self.errors = self.folder / "stderr"
        command = [sys.executable, Path(__file__).with_name("probe.py"), self.snapshot_file]
        with self.errors.open("a") as errors:
            self.process = subprocess.Popen(
                [*command, *(arguments or [puzzle])], env=self.environment, stderr=errors
            )
        self.addCleanup(stop, self.process)
        self.wait_until(self.snapshot_file.exists)
        self.wait_until(lambda: self.widgets(path=".board"))
        self.window = self.xdotool("search", "--name", "^Sudoku$").strip()
        # There is no window manager to hand over the keyboard.
        self.xdotool("windowfocus", self.window)
        self.wait_for_focus(".board")

    def quit(self):
        self.press("ctrl+q")
        self.assertEqual(self.process.wait(TIMEOUT_SECONDS), 0)

    def tearDown(self):
        self.assertEqual(self.errors.read_text(), "", "the window printed an error")

    # Input

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.check_output(
            command, env=self.environment, text=True, timeout=TIMEOUT_SECONDS
        )

    def press(self, *keys):
        self.xdotool("key", *keys)

    def type(self, text):
        self.xdotool("type", text)

    def click(self, label):
        """Clicks the button or switch with this label."""
        *_, widget = self.wait_until(
            lambda: (
                self.widgets(text=label, kind="TButton")
                + self.widgets(text=label, kind="TCheckbutton")
            )
        )
        left, top, width, height = widget["box"]
        self.click_at(left + width // 2, top + height // 2)

    def click_cell(self, row, column):
        self.click_at(*self.point_in_cell(row, column, 0.5))

    def click_at(self, x, y):
        self.xdotool("mousemove", x, y, "click", "--delay", 0, 1)

    def choose_file(self, path):
        self.wait_until(lambda: "filedialog" in self.snapshot()["focus"])
        self.press("ctrl+slash", "BackSpace")  # Tk's "select all".
        self.type(path)
        self.press("Return")

    # What the window shows

    def snapshot(self):
        return json.loads(self.snapshot_file.read_text())

    def widgets(self, **wanted):
        return [each for each in self.snapshot()["widgets"] if wanted.items() <= each.items()]

    def text(self):
        """Every visible text, in the order of the widgets, joined by |."""
        return "|".join(widget["text"] for widget in self.widgets() if widget["text"])

    def cell_size(self):
        (board,) = self.widgets(path=".board")
        return board["box"][2] // 9

    def point_in_cell(self, row, column, share):
        (board,) = self.widgets(path=".board")
        left, top, side, _ = board["box"]
        return int(left + (column + share) * side / 9), int(top + (row + share) * side / 9)

    def cell_texts(self, tag):
        size = self.cell_size()
        cells = [""] * 81
        for x, y, text in sorted(self.snapshot()[tag], key=lambda item: item[2]):
            cells[int(y // size) * 9 + int(x // size)] += text
        return cells

    def board(self):
        return "".join(text or "." for text in self.cell_texts("digit"))

    def cursor(self):
        left, top, *_ = self.snapshot()["cursor"]
        return top // self.cell_size(), left // self.cell_size()

    def pixel(self, x, y):
        """Red, green and blue, from the screen that Xvfb keeps as an XWD file."""
        with (self.folder / "Xvfb_screen0").open("rb") as screen:
            header = struct.unpack(">20I", screen.read(80))
            header_size, is_big_endian, line_size, colours = (header[at] for at in (0, 7, 12, 19))
            screen.seek(header_size + 12 * colours + y * line_size + 4 * x)
            pixel = screen.read(4)
        return pixel[1:] if is_big_endian else pixel[2::-1]

    def colour(self, row, column):
        """The name of a cell's background, judged from a pixel on the screen."""
        pixel = self.pixel(*self.point_in_cell(row, column, 0.15))
        if max(pixel) - min(pixel) < 24:
            return "white" if max(pixel) > 248 else "grey"
        return ("red", "green", "blue")[pixel.index(max(pixel))]

    # Waiting

    def wait_until(self, read, accept=bool):
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while not accept(value := read()):
            if time.monotonic() > deadline or self.process.poll() is not None:
                self.fail(f"gave up waiting; last saw {value!r}\n{self.errors.read_text()}")
            time.sleep(0.02)
        return value

    def expect(self, read, expected):
        self.wait_until(read, lambda value: value == expected)

    def expect_colour(self, row, column, name):
        self.expect(lambda: self.colour(row, column), name)

    def expect_text(self, part):
        self.wait_until(self.text, lambda text: part in text)

    def wait_for_focus(self, path):
        self.wait_until(lambda: self.snapshot()["focus"], lambda focus: focus.endswith(path))

    def close_dialog(self):
        self.click("Close")
        self.wait_for_focus(".board")
