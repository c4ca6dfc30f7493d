// Serves the page on a port of its own, and opens it in headless Chromium.

import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";

import { chromium } from "playwright-core";

import { Game, init } from "../../examples/web/js/sudokit.js";

const ROOT = new URL("../../examples/web", import.meta.url);
const TYPES = {
  ".html": "text/html",
  ".css": "text/css",
  ".js": "text/javascript",
  ".svg": "image/svg+xml",
};

export const DESKTOP = { viewport: { width: 1200, height: 760 } };
export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const PUZZLE =
  "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
export const SOLUTION =
  "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

await init();

const server = createServer(async ({ url }, response) => {
  const { pathname } = new URL(url, "http://localhost");
  const body = await readFile(new URL(ROOT + pathname)).catch(() => null);
  const type = TYPES[extname(pathname)] ?? "application/octet-stream";
  response.writeHead(body ? 200 : 404, { "Content-Type": type }).end(body);
});
await once(server.listen(0, "127.0.0.1"), "listening");
const ORIGIN = `http://127.0.0.1:${server.address().port}`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

export async function shutDown() {
  await browser.close();
  server.close();
}

/** The page in one tab, as a player meets it. */
export class Tab {
  static async open(context) {
    const tab = new Tab();
    tab.page = await context.newPage();
    await tab.page.goto(`${ORIGIN}/index.html`);
    await tab.cell(0).waitFor();
    return tab;
  }

  find = (selector) => this.page.locator(selector);
  text = (selector) => this.find(selector).textContent();
  cell = (number) => this.find(`#cell-${number}`);
  speech = (number) => this.cell(number).getAttribute("aria-label");
  button = (name) => this.page.getByRole("button", { name, exact: true }).last();

  async click(...names) {
    for (const name of names) await this.button(name).click();
  }

  async choose(...labels) {
    for (const label of labels) {
      await this.find("dialog[open]").getByLabel(label, { exact: true }).click();
    }
  }

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Presses a button of a dialog, and waits for the game that it starts. */
  async start(name = "Play") {
    await this.click(name);
    await this.find("dialog[open]").waitFor({ state: "detached" });
  }

  async reload() {
    await this.page.reload();
    await this.cell(0).waitFor();
  }

  selection() {
    return this.find("[aria-selected=true]").evaluateAll((cells) =>
      cells.map(({ id }) => +id.slice(5)),
    );
  }

  /** The autosaved game, loaded in Node. */
  async saved() {
    const text = await this.page.evaluate(() => localStorage.getItem("sudokit.game"));
    return Game.load(Buffer.from(text, "base64"));
  }
}

/** A window, with a tab that runs no script and can set what is stored. */
async function openWindow(device) {
  const permissions = ["clipboard-read", "clipboard-write"];
  const context = await browser.newContext({ reducedMotion: "reduce", permissions, ...device });
  const [idle, errors] = [await context.newPage(), []];
  await idle.goto(`${ORIGIN}/logo.svg`);
  context.on("page", (page) => {
    page.on("pageerror", (error) => errors.push(error.stack));
    page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  });
  return { context, idle, errors };
}

// A window costs more than most tests, so those that name no device share one.
const shared = await openWindow(DESKTOP);

/** Opens the page with only this game stored. Any error in the page fails the test. */
export async function open(t, { game = Game.fromText(PUZZLE), device, prepare } = {}) {
  // Saved first, since its clock is running.
  const saved = typeof game === "string" ? game : Buffer.from(game.save()).toString("base64");
  const { context, idle, errors } = device ? await openWindow(device) : shared;
  t.after(async () => {
    for (const page of context.pages()) if (page !== shared.idle) await page.close();
    assert.deepEqual(errors.splice(0), []);
  });
  await idle.evaluate((saved) => {
    localStorage.clear();
    localStorage.setItem("sudokit.game", saved);
  }, saved);
  await prepare?.(context);
  return Tab.open(context);
}
