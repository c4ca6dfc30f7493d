"""What a key means on the board."""

from __future__ import annotations

import tkinter as tk

from sudokit import Direction

DIRECTIONS = {
    "up": Direction.UP,
    "left": Direction.LEFT,
    "down": Direction.DOWN,
    "right": Direction.RIGHT,
    "w": Direction.UP,
    "a": Direction.LEFT,
    "s": Direction.DOWN,
    "d": Direction.RIGHT,
}
ERASERS = {"BackSpace", "Delete", "space", "0", "KP_0", "KP_Insert", "KP_Decimal", "KP_Delete"}
KEYPAD_WITHOUT_NUM_LOCK = {
    "KP_End": "1",
    "KP_Down": "2",
    "KP_Next": "3",
    "KP_Left": "4",
    "KP_Begin": "5",
    "KP_Right": "6",
    "KP_Home": "7",
    "KP_Up": "8",
    "KP_Prior": "9",
}


def meaning(event: tk.Event[tk.Canvas]) -> Direction | str | None:
    """A direction to move in, a text for the cell ("" erases it), or nothing."""
    if event.keysym in ERASERS:
        return ""
    typed = event.char if event.char and event.char.isprintable() else None
    return DIRECTIONS.get(event.keysym.lower(), KEYPAD_WITHOUT_NUM_LOCK.get(event.keysym, typed))
