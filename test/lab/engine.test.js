/** Holds the lab's long-lived combatant to the same results as the `Resolver` that decides at the table. */

import { expect, test } from "vitest";
import { Combatant } from "../../src/lab/combatant.ts";
import { diceOf } from "../../src/lab/dice.ts";
import { Random } from "../../src/lab/random.ts";
import { MODELLED } from "../../src/lab/simulate.ts";
import { resolveConfig } from "../../src/rules/engine/config.ts";
import { isStanding } from "../../src/rules/engine/creature.ts";
import { journalSlice } from "../../src/rules/engine/journal.ts";
import { PRESETS } from "../../src/rules/engine/presets.ts";
import { Resolver } from "../../src/rules/engine/resolver.ts";
import { Subject } from "../../src/rules/engine/subject.ts";
import { readOwnTable } from "../../src/rules/wounds/injuries/own-table.ts";
import { gear, hero } from "./cast.js";
import { scenarioOf, settingsOf } from "./support.js";

/** Any result under 20 draws one of four rows, which between them have each keyword that acts at once. */
const { table: instant } = readOwnTable(
  "Instant",
  [
    "Condition: prone. Condition: stunned, 1 round. Corrode: armor.",
    "Place: arm. Drop. Condition: frightened, 1 minute. Corrode: weapon.",
    "Condition: poisoned, 1d4 days. Disadvantage: Constitution saves. Recovery: 2 days.",
    "Condition: blinded, 2 rounds. Condition: exhaustion. Condition: deafened. Recovery: 1 day.",
  ]
    .map((text, i) => ({ id: `r${i}`, range: [1, 19], name: `Row ${i}`, text }))
    .concat({ id: "scar", range: [20, 20], name: "Scar", text: "Injury Modifier: -1." }),
);
const INSTANT = { slashing: instant, fire: instant, bludgeoning: instant };

/** These rows take parts, hinder one limb and fester. */
const { table: bodily } = readOwnTable(
  "Bodily",
  [
    "Place: right hand. Lose: right hand. Recovery: 9 days. Exposed: 25.",
    "Place: left leg. Movement: Crippled. Recovery: 20 days. Surgery(15/3). Exposed: 25.",
    "Place: left arm. Attack: Damaged. Recovery: 2 days. Exposed: 8.",
    "Place: left eye. Lose: left eye.",
  ].map((text, i) => ({ id: `r${i}`, range: [1, 20], name: `Row ${i}`, text })),
);
const BODILY = { slashing: bodily, fire: bodily, bludgeoning: bodily };

/** Answers the rules' questions from a stream of dice, so two hosts with one seed roll the same. */
function hostWith(seed, tables) {
  const random = new Random().start(seed, 1);
  return (question, request) => {
    if (question === "table") return tables[typeof request === "string" ? request : "generic"];
    if (question !== "roll") return question === "permit" || request;
    const total = request.type === "dice" ? diceOf(request.formula).roll(random, 1) : random.die(20);
    return { total, natural: request.type === "dice" ? 0 : total };
  };
}

/** The table's side. Like the lab's GM, it answers every prompt with its first choice. */
class Table {
  journal = journalSlice.initial();

  constructor(creature, config, host, read) {
    this.creature = structuredClone(creature);
    this.host = host;
    this.world = { config, now: 0, inspiration: 0, creature: () => undefined, cardScope: "", unreadable: [] };
    this.world.turn = () => "ended";
    this.world.read = read;
  }

  tell(type, event) {
    const entry = { id: "entry", card: "card", moment: null, quiet: false, event: { type, ...event } };
    const resolver = new Resolver(this.creature, this.journal, this.world, this.host).run([entry]);
    ({ creature: this.creature, journal: this.journal } = resolver);
    const [prompt] = this.journal.prompts;
    if (prompt) this.tell("answer", { prompt: prompt.id });
  }
}

/**
 * All that is stored on a creature, and its modifiers. The lab makes other ids than the table, so those are left out,
 * and so is the side of the body that an injury is on, which its id picks.
 */
function summary(subject) {
  const { vitals, statuses, gear: items } = subject.creature;
  const stored = subject.rules.map((rule) => [rule.id, subject.view(rule).state]);
  const modifiers = subject.modifierGroups().flatMap((group) => group.modifiers.map((each) => JSON.stringify(each)));
  const all = {
    vitals,
    statuses,
    items,
    stored,
    maxHp: subject.maxHp,
    modifiers: modifiers.sort((a, b) => a.localeCompare(b)),
  };
  return JSON.parse(
    JSON.stringify(all, (key, value) =>
      ["id", "injury", "stump", "source", "side"].includes(key) ? undefined : value,
    ),
  );
}

/** Takes a random hit off a creature's hit points, as dnd5e would, and returns its event. */
function hit({ vitals }, random, id, turn) {
  const amount = random.die(30);
  const type = ["slashing", "fire", "bludgeoning"][random.die(3) - 1];
  const [past, dropped, critical] = [Math.max(0, amount - vitals.hp), amount >= vitals.hp, random.die(4) === 1];
  vitals.hp -= amount - past;
  const plain = { type: "hit", soaked: 0, isAttack: true, dc: null, traits: [], source: "", onTurn: true };
  return { ...plain, id, attack: id, amount, past, dropped, critical, parts: [{ type, value: amount }], turn };
}

const WORLDS = [
  ...PRESETS.map((preset) => [preset, { preset }]),
  ["harsh injury rolls", { preset: "standard", options: { injuryRollBonus: -3, overkill: true } }],
  ["instant effects", { preset: "injuries-only" }, INSTANT],
  ["lost parts and infections", { preset: "injuries-only" }, BODILY],
];

test.each(WORLDS)("a fight and the nights after it come out the same as at the table, under %s", (_, world, own) => {
  const config = resolveConfig(MODELLED, settingsOf({ ...world, options: { ...world.options, mode: "auto" } }));
  const fighter = hero({ hp: 90, items: [gear("weapon"), gear("armor", 16), gear("shield", 2)] });
  const { plan, tables } = scenarioOf({ tables: own });
  const lab = new Combatant(fighter, { plan, tables, legacy: false, config, members: new Map() });
  for (let seed = 0; seed < 5; seed++) {
    lab.renew();
    lab.world.now = 0;
    lab.consult = hostWith(seed, tables);
    const table = new Table(lab.creature, config, hostWith(seed, tables), lab.world.read);
    const compare = () => expect(summary(lab)).toEqual(summary(new Subject(table.creature, table.world)));
    const [labBlows, tableBlows] = [new Random().start(seed, 2), new Random().start(seed, 2)];

    for (let round = 1; isStanding(lab.creature) && round < 9; round++) {
      const [id, turn] = [`hit${round}`, `combat.${round}.foe`];
      // The table works out the start and end of a creature's own turn from its place in the combat.
      for (const [phase, type] of [
        [2 * round, "turnStart"],
        [2 * round + 1, "turnEnd"],
      ]) {
        for (const { creature } of [lab, table]) creature.moment = { combat: "combat", phase };
        lab.tell(type, {});
        table.tell("upToDate", {});
        compare();
      }
      if (!lab.standing) break;
      lab.explain("hit", hit(lab.creature, labBlows, id, turn));
      lab.runAgenda();
      table.tell("hit", hit(table.creature, tableBlows, id, turn));
      compare();
    }

    for (const { creature } of [lab, table]) creature.moment = null;
    lab.tell("combatEnd", {});
    table.tell("upToDate", {});
    for (let day = 1; day <= (own === BODILY ? 9 : 3); day++) {
      for (const { world } of [lab, table]) world.now = day * 86_400;
      lab.tell("rest", { kind: "long", downtime: true });
      lab.runAgenda();
      table.tell("rest", { kind: "long", downtime: true });
      compare();
    }
  }
});
