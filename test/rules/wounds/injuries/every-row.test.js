import { expect, test } from "vitest";
import { hasSite, PLANS } from "../../../../src/rules/wounds/body/plans.ts";
import { builtInTable } from "../../../../src/rules/wounds/injuries/built-in.ts";
import { parseKeywords } from "../../../../src/rules/wounds/injuries/keywords.ts";
import { suitsBuild } from "../../../../src/rules/wounds/injuries/suiting.ts";
import { BODY_TABLES, MAIN_TABLES, severityOf, TABLE_IDS } from "../../../../src/rules/wounds/injuries/table.ts";
import { Game } from "../../support.js";
import { partsLacked } from "./body-words.js";

const BUILDS = PLANS.flatMap((plan) => [false, true].map((wings) => ({ plan, wings })));
const DAMAGE_TABLES = MAIN_TABLES.filter((id) => !BODY_TABLES.includes(id));
const ROWS = TABLE_IDS.flatMap((id) => builtInTable(id).rows);
const RESULTS = [...new Set(builtInTable("generic").rows.map(({ min }) => min))];
const INJURY_MODIFIER = 5;

/** A wing takes only what would have slowed the creature or scarred a leg, and a shapeless body rolls no Location. */
const OUT_OF_REACH = {
  serpent: ["crooked-wingtip"],
  shapeless: ["crooked-wingtip", "stiff-wing", "laboring-wing", "wing-root", "wing-joint", "wingtip"],
};

/** For the die of each sub-table, a table on which every body rolls it. */
const PLAYED_ON = { 12: "generic", 8: "acid", 10: "poison" };

/**
 * Whether a die picks between rows, or between a leg and a wing. A scar rolls nothing else. The sub-tables are the same
 * for every damage type, so all their results are played on one table alone.
 */
const choosesRow = (table, result, faces) => result === 20 || faces === 2 || PLAYED_ON[faces] === table;

/** Rolls one result with every way that the dice which choose a row can fall, and yields each injury with its card. */
function* outcomes(game, table, result, script = []) {
  const before = [{ ...game.creatures }, { ...game.journals }];
  const left = [result - INJURY_MODIFIER, ...script];
  let open = 0;
  game.unscripted = ({ formula = "" }) => {
    const faces = Number(/^1d(\d+)$/.exec(formula)?.[1]);
    if (faces !== 20 && !choosesRow(table, result, faces)) return 1;
    if (!left.length) open ||= faces;
    return left.shift() ?? 1;
  };
  game.act("rollInjury", { table });
  const outcome = { injury: game.me.state.injuries.injuries[0], card: game.card };
  [game.creatures, game.journals] = before;
  if (!open) yield outcome;
  for (let face = 1; face <= open; face++) yield* outcomes(game, table, result, [...script, face]);
}

/** What an injury asks of a body that the body does not have. */
function* mechanicsLacked(build, injury) {
  const { drop, corrodes = [], disadvantage = [], grades } = parseKeywords(injury.keywords).effects;
  if (!hasSite(build, injury)) yield injury.place;
  const needsHands = drop || corrodes.some((kind) => kind !== "armor") || disadvantage.includes("skill.slt");
  if (build.plan !== "humanoid" && (needsHands || grades.attack === 3)) yield "hands";
  if (build.plan === "shapeless" && (grades.sight || grades.hearing || grades.speech)) yield "a head";
}

test.each(BUILDS)("no roll gives a $plan body (wings: $wings) a part that it lacks", { timeout: 60_000 }, (build) => {
  const game = new Game({ injuries: "on", anatomy: "on" }, { build });
  const [faults, seen] = [new Set(), new Set()];
  for (const table of DAMAGE_TABLES) {
    for (const result of RESULTS) {
      for (const { injury, card } of outcomes(game, table, result)) {
        for (const { name } of [injury, ...injury.details]) seen.add(name.key);
        const lacked = [...mechanicsLacked(build, injury), ...partsLacked(build, card)];
        if (lacked.length) faults.add([injury.row, ...injury.details.map(({ name }) => name.key), ...lacked].join(" "));
        if (severityOf(injury.roll) !== severityOf(result)) faults.add(`${injury.row}: another severity`);
      }
    }
  }
  expect([...faults]).toEqual([]);

  const suited = ROWS.filter(
    ({ id, effects }) => suitsBuild(build, effects) && !OUT_OF_REACH[build.plan]?.includes(id),
  );
  expect(seen).toEqual(new Set(suited.map(({ name }) => name.key)));
});

test("the vocabulary knows a part when it sees one", () => {
  const text = "The Wrists and a knee give way, a tooth cracks, and the left wing folds.";
  expect(partsLacked({ plan: "humanoid", wings: true }, text)).toEqual([]);
  expect(partsLacked({ plan: "bird", wings: true }, text)).toEqual(["Wrists", "tooth"]);
  expect(partsLacked({ plan: "serpent", wings: false }, text)).toEqual(["Wrists", "knee", "wing"]);
});
