/** Riders, actions and timed effects, among five creatures who all stand side by side. */
import { expectSettled, same } from "./model.js";
import { GMS, PLAYERS, call } from "./scene.js";
import { STEPS as SHARED, turnOf } from "./steps.js";

const RULES = [
  "called-shots",
  "critical-effects",
  "martial-attacks",
  "combat-actions",
  "combat-options",
  "opportunity",
  "facing",
  "hordes",
];

// "fray" is the stored id of the rule that keeps marks.
export const PLAYS = ["fray", ...RULES];
export const LENGTH = 400;
export const HIT_POINTS = 400;
export { restore } from "./vitality-scene.js";

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const update = {
    "system.attributes.hp": { value: HIT_POINTS, max: HIT_POINTS },
    "system.skills.ath.value": 1,
    "system.traits.size": "med",
  };
  const cast = [];
  for (const [i, owner] of PLAYERS.entries()) {
    const actor = await build("addFighter", { owner, update: { ...update, name: `${owner}'s fighter` } });
    await build("giveItem", actor, "longsword", {
      "system.equipped": true,
      "system.quantity": 2,
      "system.properties": ["fin", "lgt"],
    });
    cast.push({
      ...(await build("placeToken", actor, { x: 100 * (i % 2), disposition: 1 })),
      owner,
      weapon: "Longsword",
    });
  }
  const ogre = await build("addActor", "ogre", { update });
  for (const x of [0, 100]) {
    const token = { x, y: 100, width: 1, height: 1, rotation: 180, disposition: -1 };
    cast.push({ ...(await build("placeToken", ogre, token)), weapon: "Greatclub" });
  }
  await call(table, GMS[0], "applyPreset", "off");
  for (const rule of RULES) await call(table, GMS[0], "setRule", rule, "on");
  for (const { actor } of cast)
    await call(table, GMS[0], "act", actor, "configure", { inputs: { extraAttacks: "yes" } });
  await table.join(...GMS, ...PLAYERS);
  return cast;
}

export const isStray = ({ hp, exhaustion }) => hp < 100 || exhaustion > 2;

/** In a client's frame. `phase` counts the starts and ends of the creature's own turns. */
export function observe(uuids) {
  const [combat] = game.combats.contents;
  const entries = uuids.map((uuid, i) => {
    const { name, system, items, effects, _source } = fromUuidSync(uuid);
    const ours = effects.filter(({ flags }) => flags["open-wounds"]).map((effect) => effect._source);
    const state = {
      name,
      hp: system.attributes.hp.value,
      exhaustion: system.attributes.exhaustion,
      flags: _source.flags["open-wounds"] ?? {},
      items: items.contents.map(({ id }) => id),
      combat: combat?.id,
      phase: combat && 2 * combat.round + Math.sign(combat.turn - i),
      statuses: [...new Set(ours.flatMap(({ statuses }) => statuses))],
      speed: system.attributes.movement.walk,
      slowed: ours.filter(({ changes }) => changes.some(({ key }) => key.includes("movement."))).length,
    };
    return [uuid, state];
  });
  return Object.fromEntries(entries);
}

const STATUSES = {
  deafEar: "deafened",
  blindEye: "blinded",
  dazed: "owConfused",
  stunned: "stunned",
  guarded: "coverThreeQuarters",
  grappled: "grappled",
  pinned: "owPinned",
};
const SLOWING = ["lameLeg", "felledLeg", "hobbled", "dazed"];
const BY_OTHER = ["hobbled", "guarded", "harried", "hindered", "taunted", "opening", "chasing"];

const marksOf = ({ flags }) => flags.fray?.marks ?? [];

export class Model {
  rules = {};
  totals = { marks: 0, riders: 0 };

  begin(before) {
    this.before = before;
  }

  endTurn() {}

  check(actors) {
    for (const actor of Object.values(actors)) {
      const has = (kind) => marksOf(actor).some((mark) => mark.kind === kind);
      const isOverdue = ({ kind, other, combat, phase }) => {
        const clock = BY_OTHER.includes(kind) ? actors[other] : actor;
        return combat && (combat !== clock.combat || clock.phase >= (phase ?? Infinity));
      };
      same(`${actor.name}'s overdue marks`, marksOf(actor).filter(isOverdue), []);
      for (const [kind, status] of Object.entries(STATUSES))
        same(`${actor.name} is ${status}`, actor.statuses.includes(status), has(kind));
      // Where something has stopped it altogether, a further penalty has nothing left to take.
      const slowing = SLOWING.filter(has).length;
      same(`What slows ${actor.name}`, actor.slowed, actor.speed ? slowing : Math.min(actor.slowed, slowing));
      const openings = (actor.flags.journal?.prompts ?? []).filter(({ kind }) => kind === "opportunity");
      same("An opportunity with no opening", openings.length > 0 && !has("opening"), false);
      this.totals.marks += marksOf(actor).length;
      expectSettled(actor);
    }
  }
}

const userOf = (run, { owner }) => owner ?? run.gm;
const moverOf = (run) => (turnOf(run) && run.roll(4) > 1 ? run.cast[turnOf(run).turn] : run.pick(run.cast));
const foeOf = (run, { owner }) => run.pick(run.cast.filter((each) => !each.owner !== !owner));

/** In a client's frame: an attack and its damage roll. Gives the damage's message and total, if it was allowed. */
async function strike([uuid, weapon, target, config]) {
  const [activity] = fromUuidSync(uuid).items.getName(weapon).system.activities;
  actions.target([target]);
  const [attack] = (await activity.rollAttack(config)) ?? [];
  const [damage] = (attack && (await activity.rollDamage({ isCritical: attack.isCritical }))) ?? [];
  return damage ? { card: damage.parent.id, total: damage.total } : null;
}

/** By rider, the note that its damage leaves exactly once. */
const RIDERS = {
  legShot: "mark.lameLeg",
  eyeShot: "mark.stungEye",
  earShot: "mark.ringingEar",
  debilitate: "mark.hobbled",
  archingSlice: "rider.archingSlice.name",
  step: null,
  adrenaline: null,
  horde2: null,
};

async function attack(run, by, foe, rider) {
  const config = { advantage: true, openWoundsRiders: rider ? [rider] : [] };
  const rolled = await run.table.run(userOf(run, by), strike, [by.actor, by.weapon, foe.token, config]);
  if (!rolled) return undefined;
  const times = run.roll(2);
  for (let i = 0; i < times; i++) await run.table.act(run.gm, "applyCard", rolled.card, { targets: [foe.actor] });
  run.model.totals.riders += Number(!!rider);
  return (after, { notes }) => {
    const { before } = run.model;
    if (RIDERS[rider])
      same(`The effects of ${rider}`, notes.filter(({ text }) => text.key === RIDERS[rider]).length, 1);
    same("Exhaustion", after[by.actor].exhaustion - before[by.actor].exhaustion, Number(rider === "adrenaline"));
    if (!marksOf(before[foe.actor]).some(({ kind }) => kind === "braced"))
      same("Damage", before[foe.actor].hp - after[foe.actor].hp, times * rolled.total);
  };
}

async function take(run, id, by, other) {
  const { access, targeted } = run.actions.find((action) => action.id === id);
  const state = run.model.before[by.actor];
  const targets = targeted ? [...marksOf(state).map((mark) => mark.id), ...state.items, "grappled"] : [other.actor];
  for (const target of targets) {
    if (!(await call(run.table, access === "gm" ? run.gm : userOf(run, by), "act", by.actor, id, { target }))) continue;
    return ++run.taken[id];
  }
  return 0;
}

const { endTurn, startCombat, endCombat, reload, clearChat } = SHARED;

export const STEPS = {
  endTurn,
  startCombat,
  endCombat: { ...endCombat, weight: 1 },
  reload,
  clearChat: { ...clearChat, weight: 2 },
  attack: {
    weight: 16,
    run(run) {
      const by = moverOf(run);
      return attack(run, by, foeOf(run, by), run.pick([undefined, ...Object.keys(RIDERS)]));
    },
  },
  action: {
    weight: 20,
    async run(run) {
      const by = moverOf(run);
      const other = run.pick(run.cast.filter((each) => each !== by));
      for (const { id } of run.actions.toSorted((a, b) => run.taken[a.id] - run.taken[b.id]))
        if (await take(run, id, by, other)) return;
    },
  },
  answer: {
    weight: 14,
    when: (run) => run.prompts().length,
    run(run) {
      const { actor, owner, prompt } = run.pick(run.prompts());
      const choice = prompt.choices ? [run.pick(prompt.choices)] : [];
      return call(run.table, (!prompt.gm && owner) || run.gm, "answer", actor, prompt.id, ...choice);
    },
  },
  turn: {
    weight: 4,
    when: turnOf,
    run(run) {
      const by = moverOf(run);
      return run.table.act(userOf(run, by), "update", by.token, { rotation: (by.owner ? 0 : 180) + run.roll(40) });
    },
  },
  undo: {
    weight: 3,
    when: (run) => run.cards().length,
    run: (run) =>
      call(run.table, run.gm, "undo", run.cards().at(-1)._id).catch(
        (error) => /too long ago/.test(error.message) || Promise.reject(error),
      ),
  },
};

/** A player's 20 against a monster's 1. */
const winning = (step) => ({
  async run(run) {
    const [by, foe] = [run.cast[0], run.cast.at(-1)];
    run.table.clearFaults();
    run.table.queueDice(by.owner, Array(4).fill(20));
    for (const gm of GMS) run.table.queueDice(gm, Array(4).fill(1));
    await step(run, by, foe);
    await run.table.settle();
    for (const user of [by.owner, ...GMS]) run.table.clearDice(user);
  },
});

/** Random play seldom meets all that these need at once. */
export const FINALE = [
  { run: (run) => turnOf(run) && endCombat.run(run) },
  { run: (run) => Promise.all(run.cast.map(({ actor }) => run.table.act(run.gm, "rest", actor, "short"))) },
  ...["swipe", "grapple", "restrain", "pin"].map((id) => winning((run, by, foe) => take(run, id, by, foe))),
  winning((run, by, foe) => take(run, "breakFree", foe, by)),
  winning((run, by, foe) => take(run, "endStatus", foe, by)),
  ...["grapple", "letGo", "sunder"].map((id) => winning((run, by, foe) => take(run, id, by, foe))),
  winning((run, by, foe) => take(run, "mendSundered", foe, by)),
];
