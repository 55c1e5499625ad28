/** The Playwright fixture for the practice table. practice-table/README.md describes it. */
import { test as base, expect } from "@playwright/test";
import { serve } from "../../practice-table/serve.js";

export { expect };
export const GM = "Gamemaster";

/** Methods of the page's `table`. Functions among the arguments travel as text. */
const TABLE = [
  "join",
  "leave",
  "closeTab",
  "reload",
  "show",
  "connected",
  "run",
  "start",
  "act",
  "settle",
  "queueDice",
  "clearDice",
  "failWrites",
  "dropAfter",
  "clearFaults",
  "setLatency",
  "fireTimers",
  "setModule",
  "world",
  "writes",
  "errors",
  "warnings",
  "notifications",
];
/** Actions that set the scene, done by a connected GM. */
const BUILDERS = ["addActor", "addFighter", "giveItem", "placeToken", "createCombat"];
/** Actions whose first argument is the user who does them. */
const ACTIONS = [
  "read",
  "update",
  "damage",
  "heal",
  "rest",
  "toggleStatus",
  "move",
  "saveFromCard",
  "nextTurn",
  "previousTurn",
  "advanceTime",
  "target",
  "select",
  "attack",
  "applyCard",
  "previewCard",
  "midiButton",
  "transform",
  "revert",
  "say",
];

/** Opens a table on a page: empty with the Gamemaster connected, or with `demo` as `npm start` shows it. */
export async function openTable(page, url, { demo = false, reuse = false, users = [GM], ...options } = {}) {
  const call = (method, ...args) =>
    page.evaluate(
      ([name, values]) => window.table[name](...values),
      [method, args.map((arg) => (typeof arg === "function" ? String(arg) : arg))],
    );
  const act = (user, name, ...args) =>
    call("act", user, name, ...args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1));
  const anyGM = async () => (await call("connected")).find((user) => user === GM || user === "Second GM") ?? GM;
  const frame = (user) => page.frameLocator(`iframe[name="${user}"]`);
  const shown = async (user, selector) => {
    await call("show", user);
    return frame(user).locator(selector);
  };

  const table = {
    ...Object.fromEntries(TABLE.map((name) => [name, (...args) => call(name, ...args)])),
    ...Object.fromEntries(BUILDERS.map((name) => [name, async (...args) => act(await anyGM(), name, ...args)])),
    ...Object.fromEntries(ACTIONS.map((name) => [name, (user, ...args) => act(user, name, ...args)])),
    page,
    frame,
    openSheet: async (user, uuid, tab) => shown(user, `[id="${await act(user, "openSheet", uuid, tab)}"]`),
    openMenu: async (user, key) => shown(user, `[id="${await act(user, "openMenu", key)}"]`),
    chat: (user) => shown(user, "#chat-log .chat-message"),
    async click(locator) {
      await locator.click();
      await call("settle");
    },
    /** An attack by `user`, whose damage `applier` then applies from the card. */
    async hit(user, { applier, applyTo, multiplier, ...attack }) {
      const result = await act(user, "attack", { face: 19, ...attack });
      await act(applier ?? (await anyGM()), "applyCard", result.damage, { targets: applyTo, multiplier });
      return result;
    },
    /** Calculates on `user`'s client and applies on a GM's. The result is what `midiButton` takes. */
    async midi(user, target, amount, type, context) {
      const record = await act(user, "midiCalculate", target, amount, type, context);
      await act(await anyGM(), "midiApply", record);
      return record;
    },
    /** The names of the hooks that fire on one client during `action`. */
    async trace(user, action) {
      await call("run", user, () => void (Hooks.trace = []));
      await action();
      return call("run", user, () => {
        const { trace } = Hooks;
        Hooks.trace = null;
        return trace;
      });
    },
  };

  const address = demo ? url : `${url}?empty`;
  if (!reuse) await page.goto(demo ? url : `${address}=once`);
  else if (page.url() !== address) await page.goto(address);
  const settings = { "open-wounds.welcomed": true, ...options.settings };
  await page.evaluate(
    async ([given, names]) => {
      await (given ? window.newTable(given) : window.opened);
      await window.table.join(...names);
    },
    [!demo && { ...options, settings }, users],
  );
  return table;
}

export const test = base.extend({
  tableOptions: [{}, { option: true }],
  tableUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve({ cache: true });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  // A new page would fetch and compile every script again, which takes longer than most tests do.
  sharedPage: [
    async ({ browser }, use, { project }) => {
      const context = await browser.newContext({ viewport: project.use.viewport });
      await use(await context.newPage());
      await context.close();
    },
    { scope: "worker" },
  ],
  page: async ({ sharedPage, viewport, colorScheme }, use) => {
    await sharedPage.setViewportSize(viewport);
    await sharedPage.emulateMedia({ colorScheme });
    await use(sharedPage);
    await sharedPage.unrouteAll({ behavior: "ignoreErrors" });
    await sharedPage.mouse.move(0, 0);
  },
  table: async ({ page, tableUrl, tableOptions }, use) => {
    const table = await openTable(page, tableUrl, { ...tableOptions, reuse: true });
    const allowed = [];
    await use({ ...table, allowErrors: (...patterns) => allowed.push(...patterns) });
    await table.settle();
    const unexpected = (await table.errors()).filter(
      ({ message }) => !allowed.some((pattern) => pattern.test(message)),
    );
    expect(unexpected, "errors on the table's clients").toEqual([]);
  },
});
