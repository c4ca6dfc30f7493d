"""Runs the window, and answers each byte on standard input with a line of JSON: what it shows.

All input to the window comes from the X server.
"""

import json
import os
import runpy
import tkinter as tk
from pathlib import Path

WINDOW = Path(__file__).resolve().parents[2] / "examples" / "python" / "window"
TEXT_CLASSES = ("TLabel", "TButton", "TCheckbutton", "TRadiobutton")


def visible_widgets(root, path="."):
    """By Tcl's own names, since Python knows nothing of the file dialog's widgets."""
    call = root.tk.call
    if call("winfo", "viewable", path):
        kind = str(call("winfo", "class", path))
        text = call(path, "cget", "-text") if kind in TEXT_CLASSES else ""
        if kind == "Listbox":
            text = "|".join(root.tk.splitlist(call(path, "get", 0, 9)))
        elif kind == "Text":
            text = call(path, "get", "1.0", "end-1c")
        yield {
            "path": path,
            "kind": kind,
            "text": str(text),
            "is_enabled": kind not in TEXT_CLASSES
            or "disabled" not in map(str, root.tk.splitlist(call(path, "state"))),
            "box": [call("winfo", what, path) for what in ("rootx", "rooty", "width", "height")],
        }
        for child in root.tk.splitlist(call("winfo", "children", path)):
            yield from visible_widgets(root, str(child))


def bounds(board, tag):
    """The first and last row and column within the lines that have a tag."""
    ends = [end for item in board.find_withtag(tag) for end in board.coords(item)]
    xs, ys = ([int(end // board.geometry.cell_size) for end in ends[axis::2]] for axis in (0, 1))
    return [min(ys), min(xs), max(ys) - 1, max(xs) - 1] if ends else None


def snapshot(root):
    board = root.nametowidget("board")
    texts = {
        tag: [
            (*board.coords(item), board.itemcget(item, "text")) for item in board.find_withtag(tag)
        ]
        for tag in ("digit", "candidate", "center", "corner", "sum")
    }
    return {
        "widgets": list(visible_widgets(root)),
        "focus": str(root.tk.call("focus")),
        "side": board.geometry.side,
        "selected": bounds(board, "cursor"),
        "outlined": bounds(board, "outline"),
        "drawn": sorted({tag for item in board.find_all() for tag in board.gettags(item)}),
        "link_dashes": [board.itemcget(link, "dash") for link in board.find_withtag("link")],
        **texts,
    }


def watched_mainloop(root):
    def answer(*_):
        if not os.read(0, 1):
            os._exit(1)  # The test has gone.
        root.update_idletasks()
        print(json.dumps(snapshot(root)), flush=True)

    root.tk.createfilehandler(0, tk.READABLE, answer)
    tk.Misc.mainloop(root)


if os.environ.get("DIE_IN_MID_WRITE"):
    # Once this file exists, the next save is cut off half-way, as by a power failure.
    trigger, real_fsync = Path(os.environ["DIE_IN_MID_WRITE"]), os.fsync

    def fsync(descriptor):
        if trigger.exists():
            os.ftruncate(descriptor, os.fstat(descriptor).st_size // 2)
            os._exit(9)
        real_fsync(descriptor)

    os.fsync = fsync

tk.Tk.mainloop = watched_mainloop
runpy.run_path(str(WINDOW), run_name="__main__")
