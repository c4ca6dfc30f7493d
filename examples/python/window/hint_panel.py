"""The Hint button, and the words of the hint that the engine is showing."""

from __future__ import annotations

import tkinter as tk
from collections.abc import Callable
from functools import partial
from tkinter import ttk

import theme
import wording
from overlay import Overlay, candidates_in
from sudokit import Can, HintPage, HintStage, Info, Role
from widgets import Perform

WIDTH = 260


class HintPanel(ttk.Frame):
    """Knows only which page is open. Every command goes through `perform`."""

    def __init__(
        self,
        parent: tk.Misc,
        perform: Perform,
        ask: Callable[[], None],
        apply: Callable[[], None],
    ) -> None:
        super().__init__(parent, name="hint")
        self._ask, self._apply = ask, apply
        self._stage: HintStage | None = None
        self._needs_candidates = False
        self._pages: list[HintPage] = []
        self._number = 0

        self.forward = ttk.Button(self, command=partial(perform, self._go_forward))
        self.back = ttk.Button(
            self, text="Previous Step", command=lambda: perform(lambda: self._turn(-1))
        )
        self._used = ttk.Label(self, foreground=theme.MUTED)
        self._step = ttk.Label(self, style="Heading.TLabel")
        self._technique = ttk.Label(self, font=theme.sized(16, "bold"), wraplength=WIDTH)
        self._sentence = ttk.Label(self, name="sentence", font=theme.sized(14), wraplength=WIDTH)
        self._legend = ttk.Label(self, foreground=theme.MUTED, wraplength=WIDTH)

        self.columnconfigure((0, 1), minsize=WIDTH // 2 + 4, uniform="buttons")
        self._used.grid(row=0, column=0, columnspan=2, sticky="w", padx=2)
        self.forward.grid(row=1, column=0, sticky="ew", padx=2, pady=(6, 12))
        self.back.grid(row=1, column=1, sticky="ew", padx=2, pady=(6, 12))
        for label in (self._step, self._technique, self._sentence, self._legend):
            label.grid(columnspan=2, sticky="w", padx=2, pady=3)

    @property
    def overlay(self) -> Overlay | None:
        """What to draw on the board for the open page."""
        if not self._pages:
            return None
        crossed_out = {
            candidate
            for page in self._pages[: self._number]
            for candidate in candidates_in(page, Role.ELIMINATION)
        }
        return Overlay(self._pages[self._number], self._needs_candidates, crossed_out)

    def show(self, info: Info, pages: list[HintPage]) -> None:
        if pages != self._pages:
            self._pages, self._number = pages, 0
        self._stage, self._needs_candidates = info.hint_stage, info.hint_needs_candidates
        page = pages[self._number] if pages else None
        self.forward.configure(
            text=self._next_move()[0], state="normal" if Can.HINT in info.can else "disabled"
        )
        self.back.configure(state="normal" if self._number else "disabled")
        self._used.configure(text=wording.help_used(info))
        is_explained = self._stage is HintStage.EXPLANATION
        has_links = page is not None and any(it.to_position for it in page.highlights)
        for label, text in (
            (self._step, f"STEP {self._number + 1} OF {len(pages)}" if len(pages) > 1 else ""),
            (
                self._technique,
                page.technique.name if is_explained and page and page.technique else "",
            ),
            (self._sentence, page.text if page else ""),
            (self._legend, wording.LINK_LEGEND if has_links else ""),
        ):
            label.configure(text=text)
            if text:
                label.grid()
            else:
                label.grid_remove()

    def _next_move(self) -> tuple[str, Callable[[], None]]:
        """The forward button's label, and what it does."""
        if self._stage is not HintStage.EXPLANATION:
            return wording.ASK_FOR_MORE[self._stage], self._ask
        if self._number + 1 < len(self._pages):
            return "Next Step", partial(self._turn, 1)
        return "Apply", self._apply

    def _go_forward(self) -> None:
        _, move = self._next_move()
        move()

    def _turn(self, pages: int) -> None:
        self._number += pages
