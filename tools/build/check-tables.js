/** Checks the built-in injury tables for gaps, duplicates, unknown keywords and rows that are too severe. */
import { hasIcon } from "./icons.js";
import { importSource } from "./source.js";

const { parseKeywords } = await importSource("rules/wounds/injuries/keywords.ts");
const { combine, SUB_TABLES } = await importSource("rules/wounds/injuries/effects.ts");
const { maximumOf } = await importSource("rules/engine/dice.ts");
const { PLACES } = await importSource("rules/engine/panels.ts");
const { DAY } = await importSource("rules/engine/units.ts");

const MEASURES = {
  "Injury Modifier": (effects) => effects.penalty,
  Bleeding: (effects) => maximumOf(effects.bleeding),
  Weaken: (effects) => maximumOf(effects.weaken),
  grade: (effects) => Math.max(0, ...Object.values(effects.grades)),
  Recovery: ({ recovery }) => (recovery === "permanent" ? Infinity : days(recovery)),
  "Surgery DC": ({ surgery }) => surgery?.dc ?? 0,
  "Surgery successes": ({ surgery }) => surgery?.successes ?? 0,
  Terminal: ({ terminal }) => days(terminal),
  Trauma: ({ trauma }) => Number(!!trauma),
  Exposed: ({ exposed }) => Number(!!exposed),
};

/**
 * A band is a range of d20 results. Each entry is a band's highest result, and the most that a row in that band may
 * have of each of the MEASURES, in order.
 */
const BANDS = [
  [2, [4, 12, 24, 3, 60, 17, 4, 3, 1, 0]],
  [5, [3, 8, 18, 3, 30, 15, 3, 0, 1, 1]],
  [9, [3, 4, 12, 2, 14, 12, 3, 0, 0, 1]],
  [14, [2, 4, 6, 1, 7, 0, 0, 0, 0, 0]],
  [19, [1, 0, 0, 1, 3, 0, 0, 0, 0, 0]],
  [Infinity, [1, 0, 0, 0, 0, 0, 0, 0, 0, 0]],
];

const MAIN_ROWS = 18;

const days = (span) => (span ? (maximumOf(span.amount) * span.unit) / DAY : 0);

/** Everything that is wrong with the built-in tables, one sentence each. */
export function checkTables(sources) {
  const faults = [];
  const seen = new Set();
  const effectsOf = (row) => parseKeywords(row.keywords).effects;

  for (const [id, table] of Object.entries(sources)) {
    const isMain = !SUB_TABLES.includes(id);
    if (table.id !== id) faults.push(`${id}: its file gives the id "${table.id}"`);
    if (!hasIcon(table.icon)) faults.push(`${id}: missing icon "${table.icon}"`);
    if (isMain && (table.rows.length !== MAIN_ROWS || table.rows.at(-1).range[1] !== 20)) {
      faults.push(`${id}: needs ${MAIN_ROWS} rows, ending at 20`);
    }
    let next = 1;
    for (const row of table.rows) {
      const fault = (text) => faults.push(`${id}, ${row.id}: ${text}`);
      const [min, max] = row.range;
      if (min !== next || max < min) fault(`${min > next ? "gap" : "overlap"} at ${Math.min(min, next)}`);
      next = max + 1;
      for (const key of ["id", "name", "description"]) {
        if (!row[key]) fault(`no ${key}`);
        else if (seen.has(`${key} ${row[key]}`)) fault(`duplicate ${key}`);
        seen.add(`${key} ${row[key]}`);
      }
      const { effects, description } = parseKeywords(row.keywords);
      if (description) fault(`unknown keyword "${description}"`);
      const placed = id === "complication" || effects.subTables.some((sub) => sub !== "complication");
      if (row.place ? !PLACES.includes(row.place) : !placed) fault("needs a known place");
      if (!isMain) continue;

      const works = Object.entries(effects.grades).some(([name, grade]) => name !== "speech" || grade > 1);
      if (min < 20 && !works) fault("has no mechanical effect");
      if (min < 20 && !effects.recovery) fault("has no Recovery");
      const outcomes = effects.subTables.reduce(
        (all, sub) => all.flatMap((each) => sources[sub].rows.map((detail) => combine(each, effectsOf(detail)))),
        [effects],
      );
      const [, ceilings] = BANDS.find(([highest]) => max <= highest);
      Object.entries(MEASURES).forEach(([name, measure], i) => {
        if (outcomes.some((each) => measure(each) > ceilings[i])) fault(`${name} is above its band's ceiling`);
      });
    }
  }
  return faults;
}
