/** Checks that the built-in injury tables are well formed, keep within their ceilings, matter in a fight and fit every body. */
import { hasIcon } from "./icons.js";
import { importSource } from "./source.js";
import { aboveCeiling, bandOf, BODY_LAYOUT, instants, isForBeasts, LAYOUT, STATUSES } from "./table-bands.js";

const { parseKeywords } = await importSource("rules/wounds/injuries/keywords.ts");
const { combine, SUB_TABLES } = await importSource("rules/wounds/injuries/effects.ts");
const { same } = await importSource("rules/engine/lists.ts");
const { hasSite, HUMANOID, PLANS } = await importSource("rules/wounds/body/plans.ts");
const { suitsBuild } = await importSource("rules/wounds/injuries/suiting.ts");
const { BODY_TABLES } = await importSource("rules/wounds/injuries/table.ts");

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

/** The Wing and Shapeless tables serve cold and psychic harm too. */
const BLOODLESS = ["cold", "psychic", ...BODY_TABLES];

/** The one function that each limb serves. A limb's row may not give the other limb's grade. */
const LIMBS = { arm: "attack", leg: "movement", wing: "movement" };

/** Each line is read once, since every row is compared with all the others of its table. */
const read = new Map();
function effectsOf({ keywords }) {
  if (!read.has(keywords)) read.set(keywords, parseKeywords(keywords).effects);
  return read.get(keywords);
}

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

const needsHands = ({ drop, corrodes = [], disadvantage = [] }) =>
  drop || corrodes.some((kind) => kind !== "armor") || disadvantage.includes("skill.slt");

/** The bodies that roll on a table. A shapeless creature goes to its own, and so never rolls a sub-table. */
function buildsOn(id) {
  const plans = PLANS.filter((plan) => id === "wing" || (plan === "shapeless") === (id === "shapeless"));
  return plans.map((plan) => ({ plan, wings: id === "wing" }));
}

/** Each body needs a row of each severity. A sub-table has no severities, so it needs only a row. */
function* emptyBands(id, rows) {
  const band = SUB_TABLES.includes(id) ? () => "sub-table" : bandOf;
  for (const build of buildsOn(id)) {
    const filled = rows.filter((row) => suitsBuild(build, effectsOf(row))).map(band);
    for (const name of new Set(rows.map(band))) {
      if (!filled.includes(name)) yield `no ${name} row suits a ${build.plan} body`;
    }
  }
}

/** Whether one creature could roll both rows, with the same result in play. A wing's Movement is not a leg's. */
const areTwins = (a, b) =>
  same(mechanicsOf(a), mechanicsOf(b)) &&
  (a.site?.place === "wing") === (b.site?.place === "wing") &&
  (a.suits ?? PLANS).some((plan) => (b.suits ?? PLANS).includes(plan));

/** The faults that a row of any table can have. */
function* rowFaults(tableId, row) {
  const { effects, description } = parseKeywords(row.keywords);
  const { site, grades, conditions = [], subTables } = effects;
  if (description) yield `unknown keyword "${description}"`;
  if (effects.links || effects.changes || effects.severity || effects.loses)
    yield "has a keyword that is only for a GM's own rows";
  for (const { status } of conditions) if (!STATUSES.includes(status)) yield `may not give the status ${status}`;
  const isPlacedElsewhere = tableId === "complication" || subTables.some((sub) => sub !== "complication");
  if (!site && !isPlacedElsewhere) yield "needs a Place";
  if (site && isPlacedElsewhere) yield "has a Place, though another row gives it";
  for (const serves of ["attack", "movement"]) {
    if (grades[serves] && site?.place in LIMBS && LIMBS[site.place] !== serves)
      yield `a hurt ${site.place} cannot harm ${serves}`;
  }
  if (grades.attack === 3 && site?.place !== "arm") yield "Crippled Attack needs an arm";
  if (!effects.suits) yield "needs Suits";
  for (const plan of effects.suits ?? []) {
    if (site && !hasSite({ plan, wings: true }, site)) yield `a ${plan} body has no ${site.place}`;
    else if (plan !== "humanoid" && needsHands(effects)) yield `a ${plan} body has no hands`;
  }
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

const layoutOf = (id) => (BODY_TABLES.includes(id) ? BODY_LAYOUT : LAYOUT);

/** The faults of a main table as a whole. Its rows for beasts are left out, so that they cannot hide one. */
function* tableFaults(id, rows) {
  const { length } = layoutOf(id);
  const shape = BODY_TABLES.includes(id) ? "one for each severity" : "of which the last six are scars";
  if (rows.length !== length) yield `needs ${length} rows, ${shape}`;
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
    const numbered = rows.filter((row, i) => !isForBeasts(row, i, rows));
    for (const text of [...(isMain ? tableFaults(id, numbered) : []), ...emptyBands(id, rows)])
      faults.push(`${id}: ${text}`);

    rows.forEach((row) => {
      const fault = (text) => faults.push(`${id}, ${row.id}: ${text}`);
      const i = numbered.indexOf(row);
      const range = i >= 0 && (isMain ? layoutOf(id)[i] : [i + 1, i + 1]);
      if (range && !same(row.range, range)) fault(`its range must be ${range.join(" to ")}`);
      if (range && !BODY_TABLES.includes(id) && !suitsBuild(HUMANOID, effectsOf(row))) fault("must suit a humanoid");
      for (const key of ["id", "name", "description"]) {
        if (!row[key]) fault(`no ${key}`);
        else if (seen.has(`${key} ${row[key]}`)) fault(`duplicate ${key}`);
        seen.add(`${key} ${row[key]}`);
      }
      const twin = rows.find((other) => other === row || areTwins(effectsOf(other), effectsOf(row)));
      if (twin !== row && bandOf(row) !== "scar") fault(`has the same mechanics as ${twin.id}`);
      for (const text of rowFaults(id, row)) fault(text);
      if (isMain) for (const text of injuryFaults(id, row, sources)) fault(text);
    });
  }
  return faults;
}
