/** `npm run bench`: measures the built module on the practice table, and fails if it misses a budget. */
import { chromium } from "@playwright/test";
import { launchOptions } from "../playwright.config.js";
import { playAt } from "../test/support/play.js";
import { openTable } from "../test/support/table.js";
import { serve } from "../practice-table/serve.js";
import { crowd } from "./crowd.js";
import { longLog } from "./long-log.js";
import { storedSize } from "./stored-size.js";
import { turnCost } from "./turn-cost.js";
import { writes } from "./writes.js";

/** `npm run bench -- writes` runs only that part. */
const isAsked = (name) => process.argv.length < 3 || process.argv.includes(name);

const server = await serve({ cache: true });
const browser = await chromium.launch(launchOptions);

async function withTable(options, use) {
  const page = await browser.newPage();
  try {
    const play = playAt(await openTable(page, server.url, options));
    const result = await use(play);
    const [error] = await play.errors();
    if (error) throw new Error(error.message);
    return result;
  } finally {
    await page.close();
  }
}

function report(label, value, budget) {
  const missed = budget !== undefined && !(value <= budget);
  if (missed) process.exitCode = 1;
  const verdict = budget === undefined ? "" : `  ${missed ? "MISSED" : "ok"}, budget ${budget.toLocaleString("en")}`;
  console.log(`${label.padEnd(76)}${value.toLocaleString("en", { maximumFractionDigits: 2 }).padStart(8)}${verdict}`);
}

try {
  for (const measure of [writes, turnCost, crowd, longLog, storedSize].filter(({ name }) => isAsked(name)))
    await measure(withTable, report);
} finally {
  await browser.close();
  server.close();
}

if (isAsked("lab") && (await (await import("./lab.js")).default()) === false) process.exitCode = 1;
