/** Undo of random steps in random order, under all rules: nothing is minted or lost, and the state is one that play reaches. */

import { expect, test } from "vitest";
import { usesLeft } from "../../../src/rules/engine/creature.ts";
import { RECORD_LIMIT } from "../../../src/rules/engine/journal.ts";
import { byId, copy, sum } from "../../../src/rules/engine/lists.ts";
import { runLength } from "../../support/length.js";
import { chance, move, offers, randomGame } from "../random-play.js";
import { DAY } from "../support.js";

const RUNS = Math.ceil(20 * runLength(0.5));
const seeds = Array.from({ length: RUNS }, (_, i) => i + Number(process.env.UNDO_SEED ?? 1));

/** All that either creature owns, by name. Pieces that were split off a stack count with it. */
function holdings({ creatures, inspiration }) {
  const held = { inspiration };
  const add = (name, amount) => (held[name] = (held[name] ?? 0) + amount);
  for (const { uuid, vitals, slots, gear, state, edits } of Object.values(creatures)) {
    add(`${uuid} copper`, vitals.copper);
    add(`${uuid} salvage`, state.crafting.salvage);
    for (const { id, value } of slots) add(`${uuid} ${id}`, value);
    for (const item of gear) add(`${uuid} ${item.identifier}`, item.maxUses ? usesLeft(item) : item.quantity);
    for (const [name, by] of Object.entries(edits ?? {})) add(`${uuid} ${name}`, by);
  }
  return Object.fromEntries(Object.entries(held).filter(([, amount]) => amount));
}

/** What only a recorded step can leave behind. */
function traces({ me, journal }) {
  const { crafting, injuries, wounds, bleeding, training } = me.state;
  const wear = me.gear.flatMap(({ state }) => [...state.durability.marks, ...state.durability.notches]);
  const lists = [crafting.projects, injuries.injuries, injuries.risks, wounds.open, bleeding.flows, training.courses];
  return [...lists.flat(), ...wear, ...journal.prompts];
}

const standing = ({ journals }) =>
  Object.values(journals).flatMap(({ records, prompts }) =>
    records.filter(({ id, changes }) => changes.length || prompts.some(({ record }) => record === id)),
  );

/** For each project, course, injury and mark of wear, the record that began it and the others that acted on it. */
function courses({ journal }) {
  const lists = ["projects", "courses", "injuries", "marks"];
  const entries = journal.records.flatMap(({ id: record, changes }) =>
    changes.filter(({ op, key }) => op === "entry" && lists.includes(key)).map((change) => ({ ...change, record })),
  );
  return entries
    .filter(({ from }) => !from)
    .map(({ id, key, record }) => ({
      key,
      start: record,
      later: entries.filter((each) => each.id === id && each.key === key && each.from).map((each) => each.record),
    }));
}

/** The ways in which this state is one that play cannot reach. */
function faults(game, injuryIds, begun) {
  const { me, journals } = game;
  const { injuries, bleeding } = me.state;
  const found = Object.values(journals).flatMap(({ prompts, records }) =>
    prompts.filter(({ record }) => byId(records, record)?.undone ?? true).map(({ kind }) => `a stray ${kind} prompt`),
  );
  const isUndone = (id) => byId(game.journal.records, id).undone;
  for (const { key, start, later } of begun)
    if (isUndone(start) && !later.every(isUndone)) found.push(`a refund or result in ${key} with no start`);
  for (const { source } of bleeding.flows)
    if (injuryIds.has(source) && !byId(injuries.injuries, source)) found.push("Bleeding from no injury");
  for (const { kind, ref } of game.journal.prompts)
    if (kind === "injury" && !byId(injuries.risks, ref)) found.push("an injury roll for no risk");
  for (const [name, amount] of Object.entries(me.vitals)) if (amount < 0) found.push(`negative ${name}`);
  for (const { id, value, max } of me.slots) if (value < 0 || value > max) found.push(`impossible ${id}`);
  if (game.hp > 0 && game.isDead) found.push("hit points on the dead");
  return found;
}

/** An action on something that an earlier step left, such as a project, an injury or worn armor. */
function followUp(game, luck) {
  const offered = offers(game).filter(({ target }) => target && target !== "healer");
  if (luck.oneIn(4))
    return game.act("startProject", { craftItem: luck.pick(["Item.rope", "Item.leather", "Item.pack"]) });
  if (luck.oneIn(3)) game.rest("short");
  const about = offered.filter(({ target }) => !byId(game.me.gear, target));
  const { id, target } = luck.pick(about.length && !luck.oneIn(3) ? about : [...offered, {}]);
  return id && game.act(id, {}, target, luck.pick(["healer", "fighter"]));
}

/** A game of busy play that is short enough for every record to be kept. The purse is small, so that gold runs out. */
function played(seed) {
  const [game, luck] = [randomGame(seed), chance(seed + 1)];
  game.me.vitals.copper = luck.pick([4000, 100_000]);
  const start = holdings(game.play());
  const injuryIds = new Set();
  const longest = () => Math.max(...Object.values(game.journals).map(({ records }) => records.length));
  for (let left = 70; left && longest() < RECORD_LIMIT - 8; left--) {
    if (luck.oneIn(3)) followUp(game, luck);
    else move(game, luck.below(2 ** 31));
    for (const { id } of game.me.state.injuries.injuries) injuryIds.add(id);
  }
  return { game, luck, start, injuryIds };
}

/** The copper that the records which still stand have paid or gained. */
const copperOnRecord = ({ journal }) =>
  sum(
    journal.records.flatMap(({ changes }) => changes),
    ({ op, name, by }) => (op === "vital" && name === "copper" ? by : 0),
  );

test.each(seeds)("undoing every step of game %i in random order gives back exactly what there was", (seed) => {
  const { game, luck, start, injuryIds } = played(seed);
  const begun = courses(game);
  // A creature that has hit points from outside the records gets up again whenever its getting up is undone.
  const ofPlay = new Set(game.journal.records.map(({ id }) => id));
  const steps = () =>
    standing(game).filter(({ id, notes }) => ofPlay.has(id) || !notes[0]?.text.key.startsWith("dying.up"));
  for (let left = 300; left && steps().length; left--) {
    const [before, known] = [copy([game.creatures, game.journals, game.now]), faults(game, injuryIds, begun)];
    game.undo(luck.pick(steps()));
    expect(faults(game, injuryIds, begun).filter((fault) => !known.includes(fault))).toEqual([]);
    expect(game.me.vitals.copper - copperOnRecord(game)).toBe(start["fighter copper"]);
    if (!game.refusal) continue;
    expect(copy([game.creatures, game.journals, game.now]), "a refused Undo changes nothing").toEqual(before);
    // Only what happens outside the records may stand in the way, and the GM can put that right.
    expect(game.refusal).toMatch(/clock back|hit points that it gave/);
    if (/clock/.test(game.refusal)) game.now = -1000 * DAY;
    else if (!game.isDead) game.me.vitals.hp = game.me.maxHp;
  }
  expect(steps()).toEqual([]);
  expect(holdings(game)).toEqual(start);
  expect(traces(game)).toEqual([]);
});

test.each(seeds)(
  "in game %i, what has been spent or sold outside the records is never taken back on credit",
  (seed) => {
    const { game, luck } = played(seed);
    const made = game.me.gear.filter(({ madeFrom }) => madeFrom !== undefined);
    const makers = game.journal.records.filter(({ changes }) => changes.some(({ op }) => op === "make"));
    game.me.gear = game.me.gear.filter((item) => !made.includes(item));
    game.me.vitals.copper = 0;
    const owed = copperOnRecord(game);
    for (let left = 30; left && standing(game).length; left--) {
      game.undo(luck.pick(standing(game)));
      expect(game.me.vitals.copper).toBe(copperOnRecord(game) - owed);
    }
    expect(makers.filter(({ id }) => byId(game.journal.records, id).undone)).toEqual([]);
  },
);
