// What outlasts the page. Storage may be full or forbidden, and the game then goes on without it.

import { toast } from "./dom.js";
import { SudokitError } from "./sudokit.js";

const PREFIX = "sudokit.";
let hasWarned = false;

/** @param {string} name */
function read(name) {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** @param {string} name @param {string} text */
function write(name, text) {
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    if (!hasWarned) toast("This browser is not saving your progress.");
    hasWarned = true;
  }
}

/** @param {string} name @param {Uint8Array} bytes */
export function store(name, bytes) {
  write(name, btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")));
}

/**
 * Bytes that cannot be loaded are put aside, since the next save would overwrite them.
 * @template T
 * @param {string} name
 * @param {(bytes: Uint8Array) => T} load
 */
export function restore(name, load) {
  const text = read(name);
  if (!text) return null;
  try {
    return load(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)));
  } catch (error) {
    write(`${name}.unreadable`, text);
    write(name, "");
    const cause = error instanceof SudokitError ? error.message : "the data is damaged";
    toast(`Your saved ${name} could not be loaded: ${cause}`);
    return null;
  }
}

/** @param {string} name @param {() => void} listener Called when another tab stores it. */
export function watch(name, listener) {
  addEventListener("storage", ({ key }) => key === PREFIX + name && listener());
}

/** @param {HTMLFormElement} form Gets back the choices of the last visit, and keeps new ones. */
export function remember(form) {
  const text = read(form.id);
  if (text) {
    const stored = new URLSearchParams(text);
    for (const input of form.querySelectorAll("input")) {
      const isChosen = stored.getAll(input.name).includes(input.value);
      if (isChosen || input.type === "checkbox") input.checked = isChosen;
    }
    for (const select of form.querySelectorAll("select")) {
      select.value = stored.get(select.name) ?? select.value;
    }
  }
  form.addEventListener("change", () => {
    const choices = [...new FormData(form)].map(([name, value]) => [name, `${value}`]);
    write(form.id, `${new URLSearchParams(choices)}`);
  });
}
