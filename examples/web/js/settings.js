import { byId } from "./dom.js";
import { remember } from "./storage.js";

/** @import { MistakeMode } from "./sudokit.js" */

const form = byId("settings-form", HTMLFormElement);

/** The settings that are the engine's. */
export function chosenSettings() {
  const choices = new FormData(form);
  return {
    mistakeMode: /** @type {MistakeMode} */ (choices.get("mistakeMode")),
    mistakeLimit: Number(choices.get("mistakeLimit")),
    cleanNotes: choices.has("cleanNotes"),
  };
}

function applyLooks() {
  const choices = new FormData(form);
  document.documentElement.style.colorScheme = `${choices.get("theme")}`;
  byId("cells").classList.toggle("shades-peers", choices.has("shadePeers"));
}

export function setUpSettings() {
  remember(form);
  applyLooks();
  form.addEventListener("change", applyLooks);
}
