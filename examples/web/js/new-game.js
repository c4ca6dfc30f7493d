// The dialogs that start a game: by choices, or from a pasted text.

import { byId, closeDialog, html, openDialog } from "./dom.js";
import { today } from "./records.js";
import { remember } from "./storage.js";
import { Game } from "./sudokit.js";
import { capitalised } from "./wording.js";

/** @import { App } from "./app.js" */
/** @import { Level, Options, Variant } from "./sudokit.js" */

/**
 * Makes a game in a worker, which closing the dialog or trying again stops.
 * @param {App} app
 * @param {string} id The dialog's.
 * @param {(button: string) => { options?: Options, text?: string }} readJob
 */
function startOnSubmit(app, id, readJob) {
  const [dialog, status] = [byId(id, HTMLDialogElement), byId(`${id}-status`)];
  /** @type {Worker | undefined} */
  let worker;

  /** @param {string} text @param {"busy" | "error" | ""} kind */
  function reset(text, kind) {
    worker?.terminate();
    status.textContent = capitalised(text);
    status.dataset.kind = kind;
  }

  dialog.addEventListener("open", () =>
    reset(app.isUnderWay ? "This gives up your game in progress." : "", ""),
  );
  dialog.addEventListener("close", () => dialog.open || worker?.terminate());
  dialog.addEventListener("submit", (event) => {
    event.preventDefault();
    reset("Making the puzzle…", "busy");
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onerror = () => reset("The generator could not be loaded.", "error");
    worker.onmessage = ({ data: { saved, error } }) => {
      if (error) return reset(error, "error");
      closeDialog();
      app.start(Game.load(saved));
      byId("cells").focus({ preventScroll: true });
    };
    worker.postMessage(readJob(event.submitter?.getAttribute("value") ?? ""));
  });
}

/** @param {App} app */
export function setUpNewGame(app) {
  const form = byId("new-game-form", HTMLFormElement);
  const sizes = byId("size", HTMLSelectElement);
  for (let size = 4; size <= 25; size++) {
    sizes.append(html("option", { value: size }, `${size}×${size}`));
  }
  sizes.value = "9";
  remember(form);

  startOnSubmit(app, "new-game", (button) => {
    const choices = new FormData(form);
    const options = {
      level: /** @type {Level} */ (choices.get("level")),
      variants: /** @type {Variant[]} */ (choices.getAll("variants")),
      size: Number(sizes.value),
      daily: button === "daily" ? today() : null,
      manualInput: button === "manual",
    };
    return { options };
  });
}

/** @param {App} app */
export function setUpPaste(app) {
  const box = byId("paste-text", HTMLTextAreaElement);
  startOnSubmit(app, "paste", () => ({ text: box.value }));
  addEventListener("paste", (event) => {
    if (document.querySelector("dialog[open]")) return;
    event.preventDefault();
    box.value = event.clipboardData?.getData("text") ?? "";
    openDialog("paste");
  });
}
