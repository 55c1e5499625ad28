/** `npm run bench`: measures the built module on the practice table, and fails if it misses a budget. */
import { chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config.js";
import { playAt } from "../test/support/play.js";
import { openTable } from "../test/support/table.js";
import { serve } from "../practice-table/serve.js";
import { crowd } from "./crowd.js";
import { fight } from "./fight.js";
import { inPlay } from "./in-play.js";
import { lab } from "./lab.js";
import { longLog } from "./long-log.js";
import { startUp } from "./start-up.js";
import { storedSize } from "./stored-size.js";
import { turnCost } from "./turn-cost.js";
import { writes } from "./writes.js";

/** `npm run bench -- writes` runs only that part. */
const isAsked = (name) => process.argv.length < 3 || process.argv.includes(name);

const server = await serve({ cache: true });
const browser = await chromium.launch(launchOptions);

/** Opens a table for each set of options, and passes them all to `use`. An error on any of them fails the benchmark. */
async function withTables(worlds, use) {
  const pages = await Promise.all(worlds.map(() => browser.newPage()));
  try {
    const tables = await Promise.all(
      pages.map(async (page, i) => playAt(await openTable(page, server.url, worlds[i]))),
    );
    const result = await use(...tables);
    const [error] = (await Promise.all(tables.map((play) => play.errors()))).flat();
    if (error) throw new Error(error.message);
    return result;
  } finally {
    await Promise.all(pages.map((page) => page.close()));
  }
}

function report(label, value, budget) {
  const missed = budget !== undefined && !(value <= budget);
  if (missed) process.exitCode = 1;
  const verdict = budget === undefined ? "" : `  ${missed ? "MISSED" : "ok"}, budget ${budget.toLocaleString("en")}`;
  console.log(`${label.padEnd(76)}${value.toLocaleString("en", { maximumFractionDigits: 2 }).padStart(8)}${verdict}`);
}

try {
  for (const measure of [fight, writes, startUp, inPlay, turnCost, crowd, longLog, storedSize, lab].filter(({ name }) =>
    isAsked(name),
  ))
    await measure(withTables, report);
} finally {
  await browser.close();
  server.close();
}
