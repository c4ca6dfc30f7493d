"""Runs the window, and keeps a JSON file up to date with what its widgets show.

Usage: probe.py SNAPSHOT [ARGUMENT...]. It only reads: all input comes from the X server.
"""

import json
import runpy
import sys
import tkinter as tk
from pathlib import Path

WINDOW = Path(__file__).resolve().parents[2] / "examples" / "python" / "window"
TEXT_CLASSES = ("TLabel", "TButton", "TCheckbutton")


def visible_widgets(root, path="."):
    """By Tcl's own names, since Python knows nothing of the file dialog's widgets."""
    call = root.tk.call
    if call("winfo", "viewable", path):
        kind = str(call("winfo", "class", path))
        text = call(path, "cget", "-text") if kind in TEXT_CLASSES else ""
        yield {
            "path": path,
            "kind": kind,
            "text": str(call(path, "get", "1.0", "end-1c") if kind == "Text" else text),
            "box": [call("winfo", what, path) for what in ("rootx", "rooty", "width", "height")],
        }
        for child in root.tk.splitlist(call("winfo", "children", path)):
            yield from visible_widgets(root, str(child))


def snapshot(root):
    board = root.nametowidget("board")
    texts = {
        tag: [
            (*board.coords(item), board.itemcget(item, "text")) for item in board.find_withtag(tag)
        ]
        for tag in ("digit", "mark", "note")
    }
    return {
        "widgets": list(visible_widgets(root)),
        "focus": str(root.tk.call("focus")),
        "cursor": board.coords("cursor"),
        "link_dashes": [board.itemcget(link, "dash") for link in board.find_withtag("link")],
        **texts,
    }


def watch(root):
    root.update_idletasks()
    draft = destination.with_suffix(".tmp")
    draft.write_text(json.dumps(snapshot(root)))
    draft.replace(destination)
    root.after(30, watch, root)


def watched_mainloop(root):
    root.after_idle(watch, root)
    tk.Misc.mainloop(root)


destination = Path(sys.argv.pop(1))
tk.Tk.mainloop = watched_mainloop
runpy.run_path(str(WINDOW), run_name="__main__")
