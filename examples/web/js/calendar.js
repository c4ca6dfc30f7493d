// The calendar of daily puzzles. Each day has one of every level, and a past day can be played.

import { byId, html } from "./dom.js";
import { t } from "./language.js";
import { startOnSubmit } from "./new-game.js";
import { withStatistics } from "./records.js";
import { unfinishedGames } from "./shelf.js";
import { LEVELS, levelName } from "./sudokit.js";
import { capitalised, dayTitle, kindTitle, levelLabel, today } from "./wording.js";

/** @import { App } from "./app.js" */
/** @import { DailyResult, Kind } from "./sudokit.js" */

/** @type {Kind} */
const CLASSIC = { size: 9, variants: [] };
const A_MONDAY = "2024-01-01";
/** @type {Record<string, number>} */
const DAYS_BY_KEY = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -7, ArrowDown: 7 };

const kindChoice = byId("calendar-kind", HTMLSelectElement);
let chosenDay = today();
/** Every daily that has been played. @type {DailyResult[]} */
let results = [];
/** The classic kind, and any other that has been played. @type {Map<string, Kind>} */
let kinds = new Map();

/** @param {string} day */
const dateOf = (day) => new Date(`${day}T00:00Z`);

/** @param {string} day @param {number} days */
function daysAfter(day, days) {
  const date = dateOf(day);
  date.setUTCDate(date.getUTCDate() + days);
  return date.toISOString().slice(0, 10);
}

const firstOfMonth = (day = chosenDay) => `${day.slice(0, 8)}01`;

/** @param {string} day */
function standingOn(day) {
  const played = results.filter((it) => it.day === day);
  const ofKind = played.filter((it) => it.size && kindTitle(it) === kindChoice.value);
  const levels = LEVELS.map((level) => ({
    level,
    state: ofKind.find((it) => it.level === level)?.state,
  }));
  // Version 1.0 kept that a day was won, but neither the kind nor the level.
  const isWon = played.some((it) => !it.size) || levels.some(({ state }) => state === "won");
  return { levels, isWon };
}

/** @param {string} day */
function dayElement(day) {
  const { levels, isWon } = standingOn(day);
  const played = levels.flatMap(({ level, state }) =>
    state ? t(`calendar.spoken.${state}`, { level: levelName(level) }) : [],
  );
  const facts = isWon && !played.length ? [t("calendar.spoken.dayWon")] : played;
  const input = html("input", {
    type: "radio",
    name: "day",
    value: day,
    "aria-label": [dayTitle(day), ...facts].join(", "),
  });
  input.toggleAttribute("checked", day === chosenDay);
  input.toggleAttribute("disabled", day > today());
  if (day === today()) input.ariaCurrent = "date";
  const pips = levels.map(({ state = "" }) => html("i", { class: `pip ${state}` }));
  const attributes = {
    class: isWon ? "is-won" : "",
    style: `grid-column: ${dateOf(day).getUTCDay() || 7}`,
  };
  return html(
    "label",
    attributes,
    input,
    `${dateOf(day).getUTCDate()}`,
    html("span", { class: "pips" }, ...(played.length ? pips : [])),
  );
}

function drawMonth() {
  const days = [...Array(31).keys()]
    .map((at) => daysAfter(firstOfMonth(), at))
    .filter((day) => firstOfMonth(day) === firstOfMonth());
  byId("month").textContent = capitalised(dayTitle(chosenDay, { month: "long", year: "numeric" }));
  byId("days").replaceChildren(...days.map(dayElement));
  byId("next-month").ariaDisabled = `${firstOfMonth() === firstOfMonth(today())}`;
}

function drawLevels() {
  const buttons = standingOn(chosenDay).levels.map(({ level, state }) =>
    html(
      "button",
      { value: level },
      html("i", { class: `pip ${state ?? ""}` }),
      html("span", {}, levelLabel(level)),
      html("small", {}, state ? t(`calendar.state.${state}`) : t("button.play")),
    ),
  );
  byId("day-levels").replaceChildren(...buttons);
  byId("day-title").textContent = capitalised(
    chosenDay === today()
      ? t("calendar.today")
      : dayTitle(chosenDay, { weekday: "long", day: "numeric", month: "long" }),
  );
}

/** @param {string} day One that is yet to come gives today. */
function choose(day) {
  chosenDay = day > today() ? today() : day;
  drawMonth();
  drawLevels();
}

/** @param {Kind} kind It may not say all about its clues or its extra houses. */
const canAskFor = ({ variants }) =>
  !variants.includes("clues") && !variants.includes("extraHouses");

/** @param {App} app */
function fill(app) {
  const { streak, bestStreak } = withStatistics((statistics) => {
    results = statistics.calendar("0001-01-01", today());
    return statistics.daily(today());
  });
  // The statistics of version 1.0 knew nothing of a daily that was under way.
  for (const { info } of unfinishedGames()) {
    const { daily: day, size, variants, level, grade } = info;
    if (day) results.push({ day, size, variants, level, grade, state: "started" });
  }
  byId("daily-streak").textContent = bestStreak
    ? t("calendar.streak", { count: streak, best: bestStreak })
    : t("calendar.noStreak");

  const info = app.game.info();
  const kind = info.daily && canAskFor(info) ? info : CLASSIC;
  const all = [CLASSIC, kind, ...results.filter((it) => it.size && canAskFor(it))];
  kinds = new Map(
    all.map(({ size, variants }) => [kindTitle({ size, variants }), { size, variants }]),
  );
  kindChoice.replaceChildren(
    ...[...kinds.keys()].map((name) => html("option", { value: name }, name)),
  );
  kindChoice.value = kindTitle(kind);
  kindChoice.hidden = kinds.size === 1;
  choose(info.daily ?? today());
}

/** @param {App} app */
export function setUpCalendar(app) {
  const days = byId("days");
  const weekdays = [...Array(7).keys()].map((at) =>
    html("span", {}, dayTitle(daysAfter(A_MONDAY, at), { weekday: "short" })),
  );
  byId("weekdays").replaceChildren(...weekdays);
  byId("calendar").addEventListener("open", () => fill(app));
  kindChoice.addEventListener("change", () => choose(chosenDay));
  byId("previous-month").addEventListener("click", () => choose(daysAfter(firstOfMonth(), -1)));
  byId("next-month").addEventListener("click", () =>
    choose(firstOfMonth(daysAfter(firstOfMonth(), 31))),
  );
  days.addEventListener("change", ({ target }) => {
    chosenDay = /** @type {HTMLInputElement} */ (target).value;
    drawLevels();
  });
  days.addEventListener("keydown", (event) => {
    // Enter would submit the form, and so play a level that was not chosen.
    if (event.key === "Enter") {
      byId("day-levels").querySelector("button")?.focus();
    } else if (event.key in DAYS_BY_KEY) {
      choose(daysAfter(chosenDay, DAYS_BY_KEY[event.key]));
      /** @type {HTMLElement} */ (days.querySelector(":checked")).focus();
    } else return;
    event.preventDefault();
  });
  startOnSubmit(app, "calendar", (level) => ({
    start: ["generate", { ...kinds.get(kindChoice.value), daily: chosenDay, level }],
    origin: "generated",
  }));
}
