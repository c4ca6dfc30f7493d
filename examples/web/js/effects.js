// Answers the engine's events with motion, and with speech.

import { elementOf } from "./cells.js";
import { byId, say } from "./dom.js";

/** @import { Frame } from "./frame.js" */

const SHAKE = { translate: ["0", "-4px", "4px", "-2px", "0"] };
const prefersCalm = matchMedia("(prefers-reduced-motion)");

/** @param {Frame} frame @param {Iterable<number>} cells They light up, outwards from the cursor. */
function ripple({ info: { size, cursorRow, cursorColumn } }, cells) {
  for (const cell of cells) {
    const distance = Math.hypot(Math.floor(cell / size) - cursorRow, (cell % size) - cursorColumn);
    const timing = { duration: 600, delay: (distance / size) * 450 };
    elementOf(cell).animate([{ backgroundColor: "var(--glow)", offset: 0.3 }], timing);
  }
}

/** @param {Frame} frame */
export function playEvents(frame) {
  const { game, info, cells } = frame;
  const events = game.pollEvents();
  const changed = events.filter(({ kind }) => kind === "cellChanged");
  if (changed.length) {
    const { cell } = changed.find(({ cell }) => cells[cell].selected) ?? changed[0];
    say(game.describeCell(Math.floor(cell / info.size), cell % info.size));
  }
  if (prefersCalm.matches) return;

  const lit = new Set();
  for (const { kind, groupKind, groupNumber, digit } of events) {
    if (kind === "groupCompleted") {
      game.groupCells(groupKind, groupNumber).forEach((at) => lit.add(at));
    }
    if (kind === "digitCompleted") cells.forEach((cell, at) => cell.digit === digit && lit.add(at));
    if (kind === "won") cells.forEach((_, at) => lit.add(at));
    if (kind === "mistake") byId("board").animate(SHAKE, 250);
  }
  ripple(frame, lit);
}
