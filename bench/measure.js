/** How the benchmarks time things. */

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/**
 * Returns a function that runs an action and resolves to the milliseconds of CPU that the page's main thread used
 * meanwhile. Unlike time on the clock, that hardly depends on what else the machine is doing.
 */
export async function cpuTimer(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable");
  const used = async () => {
    const { metrics } = await session.send("Performance.getMetrics");
    return 1000 * metrics.find(({ name }) => name === "ThreadTime").value;
  };
  return async (action) => {
    const before = await used();
    await action();
    return (await used()) - before;
  };
}

/**
 * Calls the measures one after another, `count` times over, so that the machine's ups and downs fall on all alike.
 * Resolves to a row of results for each time. A first round warms up the browser's compiler, and is left out.
 */
export async function takeTurns(count, measures) {
  const rows = [];
  while (rows.length <= count) {
    const row = [];
    for (const measure of measures) row.push(await measure());
    rows.push(row);
  }
  return rows.slice(1);
}
