/** Checks that the built-in injury tables are well formed, keep within their ceilings, and matter in a fight. */
import { hasIcon } from "./icons.js";
import { importSource } from "./source.js";
import { aboveCeiling, bandOf, instants, LAYOUT, STATUSES } from "./table-bands.js";

const { parseKeywords } = await importSource("rules/wounds/injuries/keywords.ts");
const { combine, SUB_TABLES } = await importSource("rules/wounds/injuries/effects.ts");
const { same } = await importSource("rules/engine/lists.ts");

const gives = (status) => (effects) => !!effects.conditions?.some((each) => each.status === status);

/** What each damage type is known for. At least `TYPICAL_ROWS` of its moderate and light rows must do that. */
const TYPICAL = {
  acid: ["corrode gear", ({ corrodes }) => !!corrodes],
  bludgeoning: ["knock down", gives("prone")],
  cold: ["slow", ({ grades }) => !!grades.movement],
  fire: ["frighten", gives("frightened")],
  force: ["knock down", gives("prone")],
  lightning: ["disarm", ({ drop }) => !!drop],
  necrotic: ["weaken", ({ weaken }) => !!weaken],
  piercing: ["bleed", ({ bleeding }) => !!bleeding],
  poison: ["poison", gives("poisoned")],
  psychic: ["frighten", gives("frightened")],
  radiant: ["blind", gives("blinded")],
  slashing: ["bleed", ({ bleeding }) => !!bleeding],
  thunder: ["deafen", gives("deafened")],
};
const TYPICAL_ROWS = 2;

const BLOODLESS = ["cold", "psychic"];

/** The one function that each limb serves. A limb's row may not give the other limb's grade. */
const LIMBS = { arm: "attack", leg: "movement" };

const effectsOf = (row) => parseKeywords(row.keywords).effects;

/** Every set of effects that a row can end up with, once its sub-tables have been rolled. */
function outcomesOf(effects, sources) {
  const withEach = (all, sub) => all.flatMap((each) => sources[sub].rows.map((row) => combine(each, effectsOf(row))));
  return effects.subTables.reduce(withEach, [effects]);
}

/** Whether an ordinary NPC would notice. Impaired Speech is only colour. */
function mattersToNpc(effects) {
  const { attack, movement, sight, hearing, speech } = effects.grades;
  return !!(effects.bleeding || attack || movement || sight || hearing || speech > 1 || instants(effects));
}

/** What sets a row apart in play. Rows that differ only in place, Recovery, modifier or a DC count as the same. */
const mechanicsOf = ({ bleeding, weaken, grades, subTables, conditions = [], drop, corrodes, ...rest }) => ({
  bleeding,
  weaken,
  grades,
  drop,
  corrodes,
  subTables: subTables.toSorted(),
  conditions: conditions.toSorted((a, b) => a.status.localeCompare(b.status)),
  disadvantage: rest.disadvantage?.toSorted(),
  has: ["surgery", "terminal", "trauma", "exposed"].filter((keyword) => rest[keyword]),
});

/** The faults that a row of any table can have. */
function* rowFaults(tableId, row) {
  const { effects, description } = parseKeywords(row.keywords);
  const { site, grades, conditions = [], subTables } = effects;
  if (description) yield `unknown keyword "${description}"`;
  if (effects.links || effects.changes || effects.severity) yield "has a keyword that is only for a GM's own rows";
  for (const { status } of conditions) if (!STATUSES.includes(status)) yield `may not give the status ${status}`;
  const isPlacedElsewhere = tableId === "complication" || subTables.some((sub) => sub !== "complication");
  if (!site && !isPlacedElsewhere) yield "needs a Place";
  if (site && isPlacedElsewhere) yield "has a Place, though another row gives it";
  for (const [limb, serves] of Object.entries(LIMBS)) {
    if (grades[serves] && site?.place in LIMBS && site.place !== limb)
      yield `a hurt ${site.place} cannot harm ${serves}`;
  }
  if (grades.attack === 3 && site?.place !== "arm") yield "Crippled Attack needs an arm";
}

/** The faults that only a row of a main table can have. */
function* injuryFaults(tableId, row, sources) {
  const effects = effectsOf(row);
  const outcomes = outcomesOf(effects, sources);
  for (const name of aboveCeiling(row, outcomes)) yield `${name} is above its band's ceiling`;
  if (bandOf(row) === "scar") return;
  if (!effects.recovery) yield "has no Recovery";
  if (!outcomes.every(mattersToNpc)) yield "does nothing to an ordinary NPC";
  if (BLOODLESS.includes(tableId) && outcomes.some(({ bleeding }) => bleeding)) yield `${tableId} harm does not bleed`;
  if (bandOf(row) === "mortal" && !(effects.terminal && effects.surgery)) yield "needs Terminal and Surgery";
}

/** The faults of a main table as a whole. */
function* tableFaults(id, rows) {
  if (rows.length !== LAYOUT.length) yield `needs ${LAYOUT.length} rows, of which the last six are scars`;
  const common = rows.filter((row) => ["moderate", "light"].includes(bandOf(row)));
  const without = (test) => common.filter((row) => !test(effectsOf(row))).map((row) => row.id);
  const quiet = without(instants);
  if (quiet.length > common.length / 2) {
    yield `half the moderate and light rows need an instant effect, and these have none: ${quiet.join(", ")}`;
  }
  if (!TYPICAL[id]) return;
  const [verb, isTypical] = TYPICAL[id];
  const others = without(isTypical);
  if (common.length - others.length < TYPICAL_ROWS) {
    yield `${TYPICAL_ROWS} moderate or light rows must ${verb}, and these do not: ${others.join(", ")}`;
  }
}

/** Everything that is wrong with the built-in tables, one sentence each. */
export function checkTables(sources) {
  const faults = [];
  const seen = new Set();

  for (const [id, { id: ownId, icon, rows }] of Object.entries(sources)) {
    const isMain = !SUB_TABLES.includes(id);
    if (ownId !== id) faults.push(`${id}: its file gives the id "${ownId}"`);
    if (!hasIcon(icon)) faults.push(`${id}: missing icon "${icon}"`);
    if (isMain) for (const text of tableFaults(id, rows)) faults.push(`${id}: ${text}`);

    const mechanics = rows.map((row) => mechanicsOf(effectsOf(row)));
    rows.forEach((row, i) => {
      const fault = (text) => faults.push(`${id}, ${row.id}: ${text}`);
      const range = isMain ? LAYOUT[i] : [i + 1, i + 1];
      if (range && !same(row.range, range)) fault(`its range must be ${range.join(" to ")}`);
      for (const key of ["id", "name", "description"]) {
        if (!row[key]) fault(`no ${key}`);
        else if (seen.has(`${key} ${row[key]}`)) fault(`duplicate ${key}`);
        seen.add(`${key} ${row[key]}`);
      }
      const twin = rows[mechanics.findIndex((other) => same(other, mechanics[i]))];
      if (twin !== row && bandOf(row) !== "scar") fault(`has the same mechanics as ${twin.id}`);
      for (const text of rowFaults(id, row)) fault(text);
      if (isMain) for (const text of injuryFaults(id, row, sources)) fault(text);
    });
  }
  return faults;
}
