/** What can happen next. A step tells the model what it did, and may return a check of its own. */
import { same, woundsOf } from "./model.js";
import { GMS, PLAYERS, call } from "./scene.js";

const TYPES = ["slashing", "piercing", "fire", "cold", "psychic"];
const CORRECTED = 18;
export const AILMENTS = "Confused Fear Despondent Doomed Dulled Grave Shocked Burned Terror Pinned"
  .split(" ")
  .map((id) => `ow${id}`);

/** By kind of prompt, the notes of which its answer leaves exactly one. */
const RESULTS = {
  "wound-save": ["wounds.saved", "wounds.opened"],
  injury: ["injuries.rolled"],
  "death-save": ["dying.slips", "dying.natural20", "dying.successes", "dying.needless", "death.stable"],
  "death-injury": ["deathInjury.gained"],
  death: ["death.dies", "death.spared", "death.already"],
  meal: ["starvation.eats", "starvation.hungry"],
  "starvation-save": ["starvation.endures", "starvation.starves"],
  "burn-save": ["conditions.over", "conditions.stillBurning"],
  "terror-save": ["conditions.withstands", "conditions.terrorFailures"],
};

/** Undo can take away the condition or the night that a later prompt is about. */
function isMoot({ kind, ref }, flags) {
  const [held, nights] = [flags.conditions?.held, flags.starvation?.nights];
  const subjects = { "burn-save": held, "terror-save": held, meal: nights, "starvation-save": nights }[kind];
  return subjects?.every(({ id }) => id !== ref);
}

/** Inputs that always change something. */
const inputsAt = ({ counts: { steps: step }, roll, pick }) => ({
  addWounds: { count: 2 },
  correctHit: { amount: CORRECTED },
  rollInjury: { table: "slashing", result: 4 },
  addInjury: { name: `Gored ${step}`, keywords: "Weaken: 1d4. Movement: Impaired. Recovery: 2 days." },
  editInjury: { name: `Mauled ${step}`, keywords: `Weaken: ${roll(4)}. Sight: Impaired. Recovery: 1 day.` },
  saveInjuryRow: { name: `Gored ${step}`, keywords: "Drop.", tableName: "Own", isNew: true },
  setQuality: { properties: `Engraved ${step}` },
  configure: { grit: `+${step}` },
  addNonlethal: { amount: roll(20) },
  addExhaustion: { levels: roll(3) },
  addCondition: { condition: pick(AILMENTS) },
  recordAct: { act: pick(["move", "action", "bonus", "reaction"]) },
  recoverSlots: { spell1: 1 },
});

export const turnOf = ({ table }) => table.world().combats[0];
const moverOf = (run) => run.cast[turnOf(run).turn].actor;
export const ignoringRefusals = (promise) =>
  promise.catch((error) =>
    /too long ago|clock back|in combat|cannot be undone/.test(error.message) ? false : Promise.reject(error),
  );

/** In a client's frame: the first of these requests that the rules allow. */
export async function firstAllowed(requests) {
  for (const request of requests) {
    const { actor, action, ...options } = request;
    if (await game.modules.get("open-wounds").api.act(actor, action, options)) return request;
  }
  return null;
}

/** Takes one of these actions on one creature, trying each thing that it could be aimed at. */
export async function act(run, actions, patient = run.pick(run.cast), inputs) {
  const { table, model } = run;
  const helper =
    run.pick(run.cast.filter(({ owner, actor }) => owner && model.before[actor].hp > 0 && actor !== patient.actor)) ??
    run.cast[0];
  const { flags, items } = model.before[patient.actor];
  const hits = model.open.filter(({ victim }) => victim === patient.actor);
  const targets = {
    tally: hits.map(({ id }) => id),
    injuries: [...(flags.injuries?.injuries ?? []).map(({ id }) => id), items[3], "RollTable.ownInjuryTable01"],
    dying: flags.dying?.injuries.map(({ id }) => id),
    conditions: flags.conditions?.held.map(({ id }) => id),
  };
  const offered = inputsAt(run);
  for (const { id: action, rule, access, targeted } of actions) {
    const user = { gm: run.gm, owner: patient.owner ?? run.gm, helper: helper.owner }[access];
    const request = {
      actor: patient.actor,
      action,
      inputs: inputs ?? offered[action],
      ...(access === "helper" && { helper: helper.actor }),
    };
    const requests = targeted ? (targets[rule] ?? items).map((target) => ({ ...request, target })) : [request];
    // In combat a player's treatment is refused out of reach or out of turn, and a GM's call overrules both.
    const taken =
      (await table.start(user, firstAllowed, requests)) ??
      (access === "helper" && turnOf(run) ? await table.start(run.gm, firstAllowed, requests) : null);
    if (!taken) continue;
    await table.settle();
    run.taken[action]++;
    if (action === "strikeHit") model.open = model.open.filter(({ id }) => id !== taken.target);
    if (action === "correctHit") hits.find(({ id }) => id === taken.target).amount = CORRECTED;
    return (after, { notes, commits }) => {
      // An act that is already spent, or that no condition cares about, changes nothing.
      if (action !== "recordAct") same(`${action} was stored`, commits > 0, true);
      const spent = JSON.stringify(notes).split('"kits.spent"').length - 1;
      const uses = (state) => Object.values(state).reduce((total, { kitUses }) => total + kitUses, 0);
      same(`kit uses after ${action}`, [uses(model.before) - uses(after), spent <= 1], [spent, true]);
      if (action === "addWounds") same("wounds added", woundsOf(after[patient.actor]) - woundsOf({ flags }), 2);
    };
  }
  return undefined;
}

export const named = (run, id) => run.actions.filter((action) => action.id === id);

export const STEPS = {
  hit: {
    weight: 20,
    closed: true,
    async run(run) {
      const [{ actor, owner }, amount] = [run.pick(run.cast), run.roll(run.roll(2) > 1 ? 40 : 12)];
      const user = run.pick([run.gm, owner ?? run.gm]);
      run.model.hit(actor, amount);
      if (run.roll(4) > 1) return run.table.act(user, "damage", actor, amount, run.pick(TYPES));
      return run.table.act(user, "update", actor, {
        "system.attributes.hp.value": run.model.before[actor].hp - amount,
      });
    },
  },
  attack: {
    weight: 5,
    closed: true,
    async run(run) {
      const [source, { actor }, total, critical] = [
        run.pick(run.cast),
        run.pick(run.cast),
        run.roll(30),
        run.roll(3) === 1,
      ];
      const attack = { attacker: source.actor, item: source.weapon, face: critical ? 20 : 19, total };
      const { damage } = await run.table.act(source.owner ?? run.gm, "attack", attack);
      if (!damage) return;
      run.model.hit(actor, total, { source: source.actor, critical });
      await run.table.act(run.gm, "applyCard", damage, { targets: [actor] });
    },
  },
  midiCritical: {
    weight: 3,
    closed: true,
    async run(run) {
      const [{ actor }, amount] = [run.pick(run.cast), run.roll(20)];
      run.model.hit(actor, amount, { critical: true });
      const record = await run.table.act(run.pick(PLAYERS), "midiCalculate", actor, amount, run.pick(TYPES), {
        isCritical: true,
      });
      await run.table.act(run.gm, "midiApply", record);
    },
  },
  heal: {
    weight: 4,
    closed: true,
    run(run) {
      // Exactly 1 hit point, in the turn of a fall, withdraws that fall and is not healing.
      const [{ actor, owner }, amount] = [run.pick(run.cast), Math.max(2, run.roll(20))];
      run.model.heal(actor, amount);
      return run.table.act(owner ?? run.gm, "heal", actor, amount);
    },
  },
  endTurn: {
    weight: 16,
    closed: true,
    when: turnOf,
    async run(run) {
      const { owner } = run.cast[turnOf(run).turn];
      await run.table.act(run.pick([run.gm, owner ?? run.gm]), "nextTurn");
      run.model.endTurn(moverOf(run));
    },
  },
  rewind: {
    weight: 3,
    closed: true,
    when: (run) => turnOf(run)?.round > 1,
    async run(run) {
      const turns = run.roll(3);
      for (const way of ["previousTurn", "nextTurn"]) for (let i = 0; i < turns; i++) await run.table.act(run.gm, way);
    },
  },
  startCombat: {
    weight: 4,
    closed: true,
    when: (run) => !turnOf(run),
    async run(run) {
      await run.table.act(run.gm, "createCombat", run.cast);
      run.model.endTurn(moverOf(run));
    },
  },
  endCombat: {
    weight: 2,
    closed: true,
    when: turnOf,
    async run(run) {
      await run.table.run(run.gm, () => game.combat.endCombat());
      run.model.endTurn(null);
    },
  },
  /** Two people click at once, and one of them twice. */
  answer: {
    weight: 14,
    when: (run) => run.prompts().length,
    async run(run) {
      const { actor, owner, prompt } = run.pick(run.prompts());
      const users = [run.gm, (!prompt.gm && owner) || run.gm, run.gm].slice(run.roll(3) - 1);
      const choice = prompt.choices && run.pick(prompt.choices);
      await Promise.all(
        users.map((user) => call(run.table, user, "answer", actor, prompt.id, ...(choice ? [choice] : []))),
      );
      return (after, { notes }) => {
        same(
          "the prompt is open",
          after[actor].flags.journal.prompts.some(({ id }) => id === prompt.id),
          false,
        );
        const results = RESULTS[prompt.kind];
        const count = notes.filter(({ text }) => results?.includes(text.key)).length;
        if (results) same(`${prompt.kind} results`, count, isMoot(prompt, run.model.before[actor].flags) ? 0 : 1);
      };
    },
  },
  undo: {
    weight: 4,
    uncounted: true,
    when: (run) => run.cards().length,
    async run(run) {
      const { _id, flags } = run.pick(run.cards().slice(-6));
      const { parts } = flags["open-wounds"].card;
      const records = (parts.at(-1).logged ? parts.slice(-1) : parts).map(({ id }) => run.ledger.records.get(id));
      const standing = [...run.ledger.records.values()].filter(({ undone }) => !undone);
      const done = await Promise.all([0, 1].map(() => ignoringRefusals(call(run.table, run.gm, "undo", _id))));
      return (after) => {
        if (!done.every(Boolean)) return;
        same(
          "undone",
          records.filter(({ id }) => !run.ledger.records.get(id).undone),
          [],
        );
        for (const [actor, { hp, max }] of Object.entries(run.model.before)) {
          // Later steps that rested on the card have gone with it.
          const undone = standing.filter(({ id }) => run.ledger.records.get(id).undone);
          const changes = undone.filter((record) => record.actor === actor).flatMap((record) => record.changes);
          const expected = changes.reduce((total, { name, by }) => total - (name === "hp" ? by : 0), hp);
          if (expected > 0 && expected <= max / 2) same("hit points after Undo", after[actor].hp, expected);
        }
      };
    },
  },
  /** The action that has been taken least so far, of those that can be. */
  action: {
    weight: 16,
    run: (run) =>
      act(
        run,
        run.actions.toSorted((a, b) => run.taken[a.id] - run.taken[b.id]),
      ),
  },
  /** Bleeding and injuries would otherwise mount until a single turn was fatal. */
  relief: {
    weight: 4,
    run: (run) => act(run, named(run, run.pick(["removeInjury", "removeWounds", "endBleeding"]))),
  },
  lastRites: {
    weight: 0.6,
    when: (run) => !turnOf(run),
    async run(run) {
      const patient = run.pick(run.cast.slice(0, PLAYERS.length));
      const { hp } = run.model.before[patient.actor];
      run.model.hit(patient.actor, hp);
      await run.table.act(patient.owner, "damage", patient.actor, hp, "necrotic");
      if (run.taken.stabilize <= run.taken.resuscitate) return act(run, named(run, "stabilize"), patient);
      await run.table.act(patient.owner, "update", patient.actor, {
        "system.attributes.death": { success: 2, failure: 3 },
      });
      return act(run, named(run, "resuscitate"), patient);
    },
  },
  rest: {
    weight: 4,
    when: (run) => !turnOf(run),
    run(run) {
      const { actor, owner } = run.pick(run.cast);
      return run.table.act(owner ?? run.gm, "rest", actor, run.pick(["short", "long"]));
    },
  },
  time: {
    weight: 1.5,
    closed: true,
    run: (run) => run.table.act(run.gm, "advanceTime", run.pick([60, 3600, 3 * 86400, -3600])),
  },
  passDays: {
    weight: 0.6,
    uncounted: true,
    when: (run) => !turnOf(run),
    run: (run) =>
      call(run.table, run.gm, "passDays", run.roll(5)).catch((error) => {
        if (!/until you have answered/.test(error.message)) throw error;
      }),
  },
  inspire: { weight: 0.5, closed: true, run: (run) => call(run.table, run.gm, "awardInspiration", 1) },
  mode: {
    weight: 0.5,
    closed: true,
    run: (run) => call(run.table, run.gm, "setOption", "mode", run.pick(["auto", "prompt", "prompt"])),
  },
  switchRule: {
    weight: 1.2,
    closed: true,
    run(run) {
      const [rule, ...values] = run.pick([
        ["bleeding", "wounds", "levels"],
        ["durability", "levels", "notches"],
      ]);
      run.model.rules[rule] = values.find((value) => value !== run.model.rules[rule]);
      return call(run.table, run.gm, "setRule", rule, run.model.rules[rule]);
    },
  },
  reload: { weight: 1, closed: true, run: (run) => run.table.reload(run.pick([...GMS, ...PLAYERS])) },
  withoutGms: {
    weight: 0.3,
    closed: true,
    async run(run) {
      const [{ actor, owner }, amount] = [run.pick(run.cast.slice(0, PLAYERS.length)), run.roll(40)];
      for (const gm of GMS) await run.table.leave(gm);
      run.model.hit(actor, amount);
      await run.table.act(owner, "damage", actor, amount, "cold");
      if (!turnOf(run)) return;
      await run.table.act(owner, "nextTurn");
      run.model.endTurn(moverOf(run));
    },
  },
  clearChat: {
    weight: 5,
    closed: true,
    when: ({ table }) => table.world().messages.length > 10,
    run: (run) => run.table.run(run.gm, () => ChatMessage.deleteDocuments(game.messages.contents.map(({ id }) => id))),
  },
};

/** Random play seldom leaves an injury undressed through a failed save, so every run ends with one. */
export const INFECTION = {
  async run(run) {
    const [{ table, gm }, [patient]] = [run, run.cast];
    await call(table, gm, "setOption", "mode", "auto");
    await table.act(gm, "rest", patient.actor, "long");
    await call(table, gm, "rollInjury", patient.actor, { damageType: "slashing", result: 4 });
    for (const user of GMS) table.queueDice(user, Array(60).fill(1));
    await table.act(gm, "rest", patient.actor, "long");
    for (const user of GMS) table.clearDice(user);
    const { injuries } = await call(table, gm, "status", patient.actor);
    const { id: target } = injuries.findLast(({ infected }) => infected);
    if (await call(table, gm, "act", patient.actor, "cureInfection", { target })) run.taken.cureInfection++;
  },
};
