import { byId, html } from "./dom.js";
import { restore, store } from "./storage.js";
import { LEVELS, Statistics } from "./sudokit.js";
import { capitalised, kindTitle, shortTime } from "./wording.js";

/** @import { Game, Kind } from "./sudokit.js" */

/** The player's own day. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}

/**
 * Reads the statistics afresh each time, since another tab may have added to them.
 * @template T
 * @param {(statistics: Statistics) => T} use
 */
function withStatistics(use) {
  const statistics = restore("records", Statistics.load) ?? new Statistics();
  try {
    return use(statistics);
  } finally {
    statistics.dispose();
  }
}

/** @param {Game} game @returns {boolean} Whether it set a best time. */
export function record(game) {
  return withStatistics((statistics) => {
    const isNewBest = statistics.record(game);
    store("records", statistics.save());
    return isNewBest;
  });
}

/** @param {Statistics} statistics @param {Kind} kind */
function table(statistics, kind) {
  /** @type {(tag: string, texts: (string | number)[]) => Element} */
  const row = (tag, texts) => html("tr", {}, ...texts.map((text) => html(tag, {}, `${text}`)));
  const rows = LEVELS.flatMap((level) => {
    const results = statistics.results({ kind, level });
    const { played, won, timed, bestMilliseconds, averageMilliseconds } = results;
    const times = [bestMilliseconds, averageMilliseconds].map((time) =>
      timed ? shortTime(time) : "–",
    );
    return played ? row("td", [capitalised(level), played, won, ...times]) : [];
  });
  const head = row("th", [kindTitle(kind), "Played", "Won", "Best", "Average"]);
  return rows.length ? html("table", {}, head, ...rows) : [];
}

export function drawRecords() {
  withStatistics((statistics) => {
    const { won, streak, bestStreak } = statistics.results();
    const totals = {
      Won: won,
      Streak: streak,
      "Best streak": bestStreak,
      "Daily streak": statistics.daily(today()).streak,
    };
    byId("totals").replaceChildren(
      ...Object.entries(totals).map(([name, count]) =>
        html("div", {}, html("dt", {}, name), html("dd", {}, `${count}`)),
      ),
    );
    byId("record-tables").replaceChildren(
      ...statistics.kinds().flatMap((kind) => table(statistics, kind)),
    );
  });
}
