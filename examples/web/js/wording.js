import { formatTime, kindName } from "./sudokit.js";

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} milliseconds */
export const shortTime = (milliseconds) => formatTime(milliseconds).replace(/^0:0?/, "");

/** @param {import("./sudokit.js").Kind} kind */
export const kindTitle = (kind) => kindName(kind).replace("x", "×");
