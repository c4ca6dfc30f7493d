// The dialogs that start a game: by choices, from a pasted text, or from those left unfinished.

import { inBackground } from "./background.js";
import { byId, closeDialog, focusBoard, html, openDialog, setStatus } from "./dom.js";
import { remember } from "./forms.js";
import { t } from "./language.js";
import { isFromLink, unfinishedGames } from "./shelf.js";
import { resume, start } from "./starting.js";
import { LEVELS, namedVariants } from "./sudokit.js";
import { gameTitle, levelLabel, shortTime, today } from "./wording.js";

/** @import { App } from "./app.js" */
/** @import { Job } from "./jobs.js" */
/** @import { Origin } from "./shelf.js" */

const HIGHEST_GRADE = 10;
const BEST_KNOWN_VARIANTS = ["diagonal", "windoku", "jigsaw", "killer"];

/**
 * Makes a game in a worker, which closing the dialog or trying again stops.
 * @param {App} app
 * @param {string} id The dialog's.
 * @param {(button: string) => Job & { origin: Origin }} readJob
 */
export function startOnSubmit(app, id, readJob) {
  const dialog = byId(id, HTMLDialogElement);
  let stop = () => {};

  dialog.addEventListener("open", () => setStatus(id));
  dialog.addEventListener("close", () => dialog.open || stop());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    stop();
    setStatus(id, t("busy.making"), "busy");
    const job = readJob(event.submitter?.getAttribute("value") ?? "");
    stop = inBackground(job, async (reply) => {
      if (reply.error !== undefined) return setStatus(id, reply.error, "error");
      closeDialog();
      await start(app, reply.saved, job.origin);
      focusBoard();
    });
  });
}

/** @param {App} app */
function listUnfinished(app) {
  const others = unfinishedGames().filter(({ name }) => name !== app.slot.name);
  const buttons = others.reverse().map(({ name, info, elapsed }) => {
    const title = gameTitle(info) + (isFromLink({ name }) ? ` · ${t("game.shared")}` : "");
    const button = html("button", {}, title, html("span", {}, shortTime(elapsed)));
    button.addEventListener("click", () => {
      closeDialog();
      resume(app, name);
      focusBoard();
    });
    return button;
  });
  byId("unfinished-games").replaceChildren(...buttons);
  byId("unfinished").hidden = !others.length;
}

/** @param {string} label @param {Record<string, string>} attributes Those of its input. */
const chip = (label, attributes) => html("label", {}, html("input", attributes), label);

/** The engine names the levels and the variants. */
function offerChoices() {
  for (const level of LEVELS) {
    const input = { type: "radio", name: "level", value: level };
    byId("levels").append(
      chip(levelLabel(level), level === "medium" ? { ...input, checked: "" } : input),
    );
  }
  for (const { id, name } of namedVariants()) {
    const [group, field] = BEST_KNOWN_VARIANTS.includes(id)
      ? ["variants", "variants"]
      : ["rule-choices", "rules"];
    byId(group).append(chip(name, { type: "checkbox", name: field, value: id }));
  }
}

/** @param {App} app */
export function setUpNewGame(app) {
  const form = byId("new-game-form", HTMLFormElement);
  const sizes = byId("size", HTMLSelectElement);
  for (let size = 4; size <= 25; size++) {
    sizes.append(html("option", { value: size }, `${size}×${size}`));
  }
  sizes.value = "9";
  const grades = byId("grade", HTMLSelectElement);
  for (let grade = 1; grade <= HIGHEST_GRADE; grade++) {
    const label = t("newGame.gradeOf", { grade, highest: HIGHEST_GRADE });
    grades.append(html("option", { value: grade }, label));
  }
  offerChoices();
  remember(form, () => {
    // Not disabled, since the form would then forget the level.
    byId("levels").hidden = grades.value !== "0";
    byId("more-rules", HTMLDetailsElement).open ||= new FormData(form).has("rules");
  });
  byId("new-game").addEventListener("open", () => listUnfinished(app));

  startOnSubmit(app, "new-game", (button) => {
    const choices = new FormData(form);
    const grade = Number(grades.value);
    const options = {
      ...(grade ? { grade } : { level: choices.get("level") }),
      namedVariants: choices.getAll("rules"),
      variants: choices.getAll("variants"),
      size: Number(sizes.value),
      daily: button === "daily" ? today() : null,
      manualInput: button === "manual",
    };
    const made = grade || options.namedVariants.length ? "special" : "generated";
    return { start: ["generate", options], origin: options.manualInput ? "supplied" : made };
  });
}

/** @param {App} app */
export function setUpPaste(app) {
  const box = byId("paste-text", HTMLTextAreaElement);
  startOnSubmit(app, "paste", () => ({ start: ["read", box.value], origin: "supplied" }));
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    box.value = event.clipboardData?.getData("text") ?? "";
    openDialog("paste");
  });
}
