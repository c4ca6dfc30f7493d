"""Colours, fonts and widget styles."""

import tkinter as tk
from functools import cache
from tkinter import font, ttk

from sudokit import Role

BACKGROUND = "#f4f5f7"
PAPER = "#ffffff"
INK = "#1f2937"
MUTED = "#667085"
LINE = "#c5cad3"
GIVEN = "#e2e4e8"
BLUE = "#1d5fd1"
SELECTION = "#b9d5ff"
PEER = "#eef4ff"
GIVEN_PEER = "#d7deea"
RED = "#c0262d"
CONFLICT = "#fbd0d0"
GREEN = "#16794a"
SINGLE = "#d9f5e3"
PURPLE = "#7a3fc0"
UNIQUE = "#eee2fc"
FADED = "#b3b9c4"
LINK = "#c2410c"
ROLES = {
    Role.BASE: "#b7791f",
    Role.COVER: "#0e8494",
    Role.EXTRA: PURPLE,
    Role.ON: BLUE,
    Role.OFF: PURPLE,
    Role.ELIMINATION: RED,
    Role.PLACEMENT: GREEN,
    Role.MISTAKE: RED,
}


def role_colour(role: Role) -> str:
    return ROLES.get(role, MUTED)


def tint(colour: str, strength: float) -> str:
    """The colour thinned with white, since a canvas has no transparency."""
    channels = bytes.fromhex(colour.removeprefix("#"))
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels).hex()


@cache
def sized(pixels: int, style: str = "normal") -> tuple[str, int, str]:
    """The platform's own font. Tk takes a negative size as pixels."""
    return font.nametofont("TkDefaultFont").actual("family"), -pixels, style


def apply(root: tk.Tk) -> None:
    root.configure(background=BACKGROUND)
    style = ttk.Style(root)
    style.theme_use("clam")
    style.configure(".", background=BACKGROUND, foreground=INK, font=sized(13))
    style.configure(".", bordercolor=LINE, troughcolor=GIVEN, lightcolor=PAPER, darkcolor=PAPER)
    style.map(".", background=[("active", BACKGROUND)], foreground=[("disabled", LINE)])
    style.configure("TButton", background=PAPER, padding=(8, 5), width=-11)
    style.map(
        "TButton", background=[("disabled", BACKGROUND), ("pressed", SELECTION), ("active", PEER)]
    )
    style.configure(
        "Horizontal.TScale", background=BLUE, lightcolor=BLUE, darkcolor=BLUE, gripcount=0
    )
    style.map("Horizontal.TScale", background=[("active", BLUE)])
    style.configure("Title.TLabel", font=sized(20, "bold"))
    style.configure("Ruler.TLabel", font=sized(10), foreground=MUTED)
    style.configure("Heading.TLabel", font=sized(11, "bold"), foreground=MUTED)
