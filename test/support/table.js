/** The Playwright fixture for the practice table. practice-table/README.md describes it. */
import { test as base, expect } from "@playwright/test";
import { serve } from "../../practice-table/serve.js";
import { USERS } from "../../practice-table/world/users.js";

export { expect };
export const GM = "Gamemaster";
const GMS = [GM, "Second GM"];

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

const asText = (arg) => (typeof arg === "function" ? String(arg) : arg);
const withoutUnset = (args) => args.slice(0, args.findLastIndex((arg) => arg !== undefined) + 1);

/** Runs in the top page. With `among`, the first connected user in that list becomes the first argument. */
function callTable({ method, args, among }) {
  if (among) args.unshift(window.table.connected().find((user) => among.includes(user.split(" #")[0])) ?? among[0]);
  return window.table[method](...args);
}

/**
 * Opens a table on a page: empty with the Gamemaster connected, or with `demo` as `npm start` shows it. With `reuse`, a
 * page that an earlier such call loaded is kept, along with its cache of files.
 */
export async function openTable(page, url, { demo = false, reuse = false, users = [GM], ...options } = {}) {
  const call = (method, ...args) => page.evaluate(callTable, { method, args: args.map(asText) });
  const callAs = (among, method, ...args) => page.evaluate(callTable, { method, args: args.map(asText), among });
  const act = (user, name, ...args) => call("act", user, name, ...withoutUnset(args));
  const actAsGM = (name, ...args) => callAs(GMS, "act", name, ...withoutUnset(args));
  const frame = (user) => page.frameLocator(`iframe[name="${user}"]`);
  const shown = async (user, selector) => {
    await call("show", user);
    return frame(user).locator(selector);
  };

  const table = {
    ...Object.fromEntries(TABLE.map((name) => [name, (...args) => call(name, ...args)])),
    ...Object.fromEntries(BUILDERS.map((name) => [name, (...args) => actAsGM(name, ...args)])),
    ...Object.fromEntries(ACTIONS.map((name) => [name, (user, ...args) => act(user, name, ...args)])),
    page,
    frame,
    /** Like `run`, on the client that has been connected longest. */
    peek: (fn, arg) => callAs(USERS, "run", fn, arg),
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
      const apply = ["applyCard", result.damage, { targets: applyTo, multiplier }];
      await (applier ? act(applier, ...apply) : actAsGM(...apply));
      return result;
    },
    /** Calculates on `user`'s client and applies on a GM's. The result is what `midiButton` takes. */
    async midi(user, target, amount, type, context) {
      const record = await act(user, "midiCalculate", target, amount, type, context);
      await actAsGM("midiApply", record);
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

  const address = `${url}?${demo ? "unsaved" : "empty"}`;
  // A page that is not for reuse gets another address, so that files which its test replaced are not used again.
  if (!reuse) await page.goto(`${address}=once`);
  else if (demo || page.url() !== address) await page.goto(address);
  const settings = {
    "open-wounds.welcomed": true,
    "open-wounds.introduced": ["anatomy", "maiming", "convalescence"],
    ...options.settings,
  };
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
  /** The version of Foundry that the project plays on, unless `tableOptions` names one. */
  generation: [13, { option: true }],
  tableUrl: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve({ cache: true });
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  // Each worker keeps one page, and with it the browser's compiled scripts. Every test gets a new world and new frames.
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
  table: async ({ page, tableUrl, generation, tableOptions }, use) => {
    const table = await openTable(page, tableUrl, { generation, ...tableOptions, reuse: true });
    const allowed = [];
    await use({ ...table, allowErrors: (...patterns) => allowed.push(...patterns) });
    const errors = await page.evaluate(() => window.table.settle().then(() => window.table.errors()));
    const unexpected = errors.filter(({ message }) => !allowed.some((pattern) => pattern.test(message)));
    expect(unexpected, "errors on the table's clients").toEqual([]);
  },
});
