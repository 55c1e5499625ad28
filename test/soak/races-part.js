/** Several users write one creature's hit points in the same instant, while a GM's second tab comes and goes. */
import { expectSettled, same, sum } from "./model.js";
import { beginWith, call, GMS, PLAYERS } from "./scene.js";

export { HIT_POINTS, isStray, restore } from "./scene.js";

export const PLAYS = [];
export const LENGTH = 200;
export const FINALE = [];

const SECOND_TAB = `${GMS[0]} #2`;

export async function setUp(table) {
  const update = { "system.attributes.hp": { value: 400, max: 1000 } };
  const cast = [];
  for (const owner of PLAYERS) {
    const actor = await table.act(GMS[0], "addFighter", { owner, update: { ...update, name: `${owner}'s fighter` } });
    cast.push({ ...(await table.act(GMS[0], "placeToken", actor)), owner });
  }
  cast.push(await table.act(GMS[0], "placeToken", await table.act(GMS[0], "addActor", "ogre", { update })));
  await beginWith(table, []);
  await call(table, GMS[0], "setRule", "bleeding", "wounds");
  await call(table, GMS[0], "setRule", "wounds", "on");
  await call(table, GMS[0], "setOption", "thresholdFormula", "900");
  await table.act(GMS[0], "createCombat", cast);
  return cast;
}

/** In a client's frame. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, system, _source } = fromUuidSync(uuid);
    const { hp, death } = system.attributes;
    const flags = _source.flags["open-wounds"] ?? {};
    return [uuid, { name, hp: hp.value, temp: hp.temp ?? 0, failures: death?.failure ?? 0, flags }];
  });
  return Object.fromEntries(entries);
}

/** Counts hit points from the damage and healing that were dealt, and the blood that the cards say was lost. */
export class Model {
  rules = {};
  totals = { crossings: 0, falls: 0, bleeds: 0 };

  begin(before) {
    this.before = before;
    this.changes = [];
  }

  check(after, { notes }) {
    for (const [actor, now] of Object.entries(after)) {
      const bled = notes.filter((note) => note.actor === actor && note.text.key === "bleeding.lost");
      const change = sum(this.changes, (each) => (each.actor === actor ? each.by : 0));
      const { hp, temp } = this.before[actor];
      const left = hp + temp + change - sum(bled, ({ text }) => text.args.count);
      same(`${now.name}'s hit points`, now.hp + now.temp, Math.max(0, left));
      expectSettled(now);
      this.totals.bleeds += bled.length;
    }
  }
}

/** Those who may write this creature, but for the GM who is about to be cut off. */
function writersOf({ table, fault }, { owner }) {
  const gms = [...GMS, SECOND_TAB].filter((user) => table.connected().includes(user));
  return [...gms.filter((user) => fault !== "drop" || user !== GMS[0]), ...(owner ? [owner] : [])];
}

/** A tab that was cut off says no goodbye, so the other waits two heartbeats for it. */
async function quiet({ table }, acts) {
  await Promise.all(acts);
  for (let beat = 0; beat < 2; beat++) await table.fireTimers();
}

function deal(run, user, actor, by) {
  run.model.changes.push({ actor, by });
  return by < 0 ? run.table.act(user, "damage", actor, -by, "fire") : run.table.act(user, "heal", actor, by);
}

/** Sets hit points without it counting as damage. */
async function prepare(run, { actor }, hp) {
  await run.table.act(run.gm, "update", actor, { "system.attributes.hp": hp }, { isAdvancement: true });
  Object.assign(run.model.before[actor], { hp: hp.value ?? run.model.before[actor].hp, temp: hp.temp });
}

const mover = ({ table, cast }) => cast[table.world().combats[0].turn];

/** Ends the turn, and has somebody deal damage as they hear of it, which crosses the bleed that the turn's end brings. */
async function crossBleed(run, target, amount) {
  const strike = ([actor, damage]) => void Hooks.once("combatTurnChange", () => actions.damage(actor, damage, "fire"));
  await run.table.start(run.pick(writersOf(run, target)), strike, [target.actor, amount]);
  run.model.changes.push({ actor: target.actor, by: -amount });
  await quiet(run, [run.table.act(run.gm, "nextTurn")]);
}

const isBleeding = ({ model }, { actor }) => model.before[actor].flags.bleeding?.flows.length > 0;

export const STEPS = {
  crossedHits: {
    weight: 8,
    async run(run) {
      const target = run.pick(run.cast);
      if (run.roll(3) === 1) await prepare(run, target, { temp: run.roll(12) });
      const writers = writersOf(run, target).filter(() => run.roll(4) > 1);
      run.model.totals.crossings += Number(writers.length > 1);
      await quiet(
        run,
        writers.map((user) => deal(run, user, target.actor, run.roll(20) * run.pick([-1, -1, 1]))),
      );
    },
  },
  crossedBleed: { weight: 6, run: (run) => crossBleed(run, mover(run), run.roll(10)) },
  crossedFall: {
    weight: 6,
    when: (run) => mover(run).owner && run.state[mover(run).actor].flags.bleeding?.flows.length,
    async run(run) {
      const [target, hp] = [mover(run), 1 + run.roll(6)];
      await prepare(run, target, { value: hp, temp: 0 });
      await crossBleed(run, target, hp - run.roll(2) + 1);
      run.model.totals.falls++;
      return (after) => same("death saves failed by one fall", after[target.actor].failures, 1);
    },
  },
  wound: {
    weight: 5,
    async run(run) {
      const target = run.pick(run.cast);
      if (isBleeding(run, target)) return;
      const call = ([actor]) => void game.modules.get("open-wounds").api.addWounds(actor, 1);
      await quiet(run, [run.table.run(run.gm, call, [target.actor])]);
    },
  },
  secondTab: {
    weight: 2,
    async run({ table }) {
      await (table.connected().includes(SECOND_TAB) ? table.closeTab(SECOND_TAB) : table.join(SECOND_TAB));
    },
  },
};
