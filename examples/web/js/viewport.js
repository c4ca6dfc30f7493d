// The frame around the board: the numbers of its rows and columns, and its zoom.

import { elementOf } from "./cells.js";
import { byId, html } from "./dom.js";

/** @import { Frame } from "./frame.js" */

/** In cells narrower than this many pixels, notes are hard to read. */
const SMALL_CELL = 44;

/** @param {Frame} frame The cell that the player needs to see: the hint's, or the cursor's. */
function focusOf({ game, info, hint }) {
  const highlights = hint?.pages[hint.at].highlights ?? [];
  const { shape, cell, groupKind, groupNumber } =
    highlights.findLast(({ shape }) => shape !== "group" && shape !== "clue") ??
    highlights[0] ??
    {};
  if (!shape) return info.cursorRow * info.size + info.cursorColumn;
  return shape === "group" ? game.groupCells(groupKind, groupNumber)[0] : cell;
}

/** The cell that was last brought into view. The player is free to scroll away from it. */
let followed = -1;

/** @param {Frame} frame */
export function drawViewport(frame) {
  const { app, info } = frame;
  const board = byId("board");
  for (const numbers of [byId("row-numbers"), byId("column-numbers")]) {
    if (numbers.children.length === info.size) continue;
    const ruler = (/** @type {number} */ at) => html("span", { class: "ruler" }, `${at + 1}`);
    numbers.replaceChildren(...[...Array(info.size).keys()].map(ruler));
  }

  const canZoom = board.offsetWidth / info.size < SMALL_CELL;
  const isZoomed = canZoom && app.isZoomed && !info.isHidden;
  board.classList.toggle("zoomed", isZoomed);
  byId("zoom").hidden = !canZoom;
  byId("zoom", HTMLButtonElement).disabled = info.isHidden;
  byId("zoom").ariaPressed = `${isZoomed}`;

  const focus = isZoomed ? focusOf(frame) : -1;
  if (isZoomed && focus !== followed) {
    const place = followed < 0 || frame.hint ? "center" : "nearest";
    elementOf(focus).scrollIntoView({ block: place, inline: place });
  }
  followed = focus;
}
