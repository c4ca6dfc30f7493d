// The card beside the board, which has a hint or the end of a game.

import { byId, html, say } from "./dom.js";
import { shortTime } from "./wording.js";

/** @import { Frame } from "./frame.js" */

/**
 * @typedef {object} Card
 * @property {string} title
 * @property {string} text
 * @property {Record<string, string | false>} buttons Labels by command. The first is the main one.
 */

/** @type {(frame: Frame, hint: NonNullable<Frame["hint"]>) => Card} */
function hintCard({ info }, { pages, at }) {
  const { technique, text } = pages[at];
  const isExplained = info.hintStage === "explanation";
  const isLast = isExplained && at === pages.length - 1;
  const step = pages.length > 1 ? ` · ${at + 1} of ${pages.length}` : "";
  return {
    title: (technique?.name ?? "Hint") + step,
    text,
    buttons: {
      hint: isLast ? "Apply" : isExplained ? "Next" : "More",
      previousHintPage: at > 0 && "Back",
      applyHint: !isLast && "Apply",
      escape: "Close",
    },
  };
}

/** @type {(frame: Frame) => Card | null} */
function cardOf(frame) {
  const { app, game, info, hint } = frame;
  if (hint) return hintCard(frame, hint);
  const status = game.describe("status");
  const newGame = "New game";
  switch (info.phase) {
    case "won":
      return {
        title: app.isNewBest ? "A new best time!" : "Solved!",
        text: `Your time is ${shortTime(game.elapsed())}.`,
        buttons: { newGame },
      };
    case "lost":
      return {
        title: "Game over",
        text: status,
        buttons: { restart: "Try again", solve: "Solution", newGame },
      };
    case "revealed":
      return { title: "The solution", text: status, buttons: { newGame } };
    case "editing":
      return {
        title: "Your puzzle",
        text: status,
        buttons: { lockGivens: "Play it", solve: "Solve it" },
      };
    case "previewing":
      return { title: "Your puzzle", text: status, buttons: { restart: "Edit it" } };
    default:
      return null;
  }
}

let shown = "";

/** @param {Frame} frame */
export function drawCard(frame) {
  const card = cardOf(frame);
  if (JSON.stringify(card) === shown) return;
  shown = JSON.stringify(card);
  const hadFocus = byId("card").contains(document.activeElement);
  byId("card").hidden = !card;
  if (!card) return;

  byId("card-title").textContent = card.title;
  byId("card-text").textContent = card.text;
  const buttons = Object.entries(card.buttons).flatMap(([command, text], at) =>
    text ? html("button", { "data-do": command, class: at ? "" : "primary" }, text) : [],
  );
  byId("card-buttons").replaceChildren(...buttons);
  if (hadFocus) byId("card").querySelector("button")?.focus();
  say(`${card.title} ${card.text}`);
}
