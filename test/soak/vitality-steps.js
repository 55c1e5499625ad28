/** What can happen in the soak test's second part. Turns, answers, Undo and reloads are as in the first. */
import { same } from "./model.js";
import { PLAYERS, call } from "./scene.js";
import { AILMENTS, STEPS as SHARED, act, named, turnOf } from "./steps.js";
import { RULES, asked, heldBy } from "./vitality-model.js";

const someone = (run) => {
  const member = run.pick(run.cast);
  return { ...member, user: run.pick([run.gm, member.owner ?? run.gm]) };
};

function setRule(run, rule, value) {
  run.model.rules[rule] = value;
  return call(run.table, run.gm, "setRule", rule, value);
}

const { endTurn, rewind, startCombat, endCombat, answer, undo, action, reload, withoutGms, clearChat } = SHARED;

export const STEPS = {
  endTurn,
  rewind,
  startCombat,
  endCombat,
  answer,
  undo,
  action,
  reload,
  withoutGms,
  clearChat,
  passDays: SHARED.passDays,
  heal: { ...SHARED.heal, weight: 7 },
  time: { ...SHARED.time, closed: false },
  hit: {
    weight: 14,
    closed: true,
    async run(run) {
      const [{ actor, user }, amount] = [someone(run), run.roll(run.roll(2) > 1 ? 30 : 9)];
      const type = run.pick(["slashing", "cold", "lightning"]);
      run.model.hit(actor, amount);
      if (run.roll(4) > 1) return run.table.act(user, "damage", actor, amount, type);
      const record = await run.table.act(run.pick(PLAYERS), "midiCalculate", actor, amount, type);
      return run.table.act(run.gm, "midiApply", record);
    },
  },
  /** Random hits seldom leave anyone down on their own turn. */
  fell: {
    weight: 6,
    closed: true,
    when: turnOf,
    run(run) {
      const { actor } = run.cast[turnOf(run).turn];
      const amount = run.model.before[actor].hp + run.roll(4);
      run.model.hit(actor, amount);
      return run.table.act(run.gm, "damage", actor, amount, "cold");
    },
  },
  nonlethal: {
    weight: 2,
    closed: true,
    run(run) {
      const [{ actor, user }, amount] = [someone(run), run.roll(20)];
      run.model.beat(actor, amount);
      const beat = ([uuid, value]) =>
        fromUuidSync(uuid)
          .applyDamage(value, { nonlethal: true })
          .then(() => null);
      return run.table.run(user, beat, [actor, amount]);
    },
  },
  /** A move or an attack by whoever has the turn, which may have a price. */
  useTurn: {
    weight: 4,
    when: turnOf,
    async run(run) {
      const { actor, token, owner = run.gm, weapon } = run.cast[turnOf(run).turn];
      if (run.roll(2) > 1) await run.table.act(owner, "move", { token });
      else await run.table.act(owner, "attack", { attacker: actor, item: weapon, face: 10 });
    },
  },
  toggle: {
    weight: 4,
    async run(run) {
      const { actor, user } = someone(run);
      const held = heldBy(run.model.before[actor]).filter((id) => AILMENTS.includes(id));
      const id = run.pick([...held, run.pick(AILMENTS.filter((each) => each !== "owBurned"))]);
      await run.table.act(user, "toggleStatus", actor, id);
      return (after) => same(`${id} after its toggle`, heldBy(after[actor]).includes(id), !held.includes(id));
    },
  },
  ignite: {
    weight: 2,
    run: (run) => act(run, named(run, "addCondition"), undefined, { condition: "owBurned", burnDc: 18 }),
  },
  rest: {
    weight: 12,
    uncounted: true,
    when: (run) => !turnOf(run),
    async run(run) {
      const { actor, user } = someone(run);
      const wilds = run.model.rules.rests === "wilds";
      const type = run.pick(["short", "long", "long", ...(wilds ? ["prolonged"] : [])]);
      const safe = type !== "long" || run.roll(3) > 1;
      await run.table.act(user, "rest", actor, type, { safe });
      return ({ [actor]: now }) => {
        const before = run.model.before[actor];
        const more = (kind) => asked(now, kind) - asked(before, kind);
        same("meals asked for", more("meal"), Number(type === "long" && !now.npc && !before.flags.starvation?.fed));
        same("saves to sleep", more("unsafe-rest"), Number(wilds && !safe && !now.npc));
      };
    },
  },
  switchRule: {
    weight: 3,
    uncounted: true,
    run(run) {
      const rule = run.pick(["dying", "dying", "exhaustion", "rests", "thresholds"]);
      return setRule(run, rule, run.pick(RULES[rule].filter((value) => value !== run.model.rules[rule])));
    },
  },
};

const scripted = (run) => ({ uncounted: true, run });
const taking = (id, inputs) => scripted((run) => act(run, named(run, id), run.cast[0], inputs));

/** Random play seldom meets all that these actions need at once, so every run ends with them. */
export const FINALE = [
  scripted(async (run) => {
    if (turnOf(run)) await endCombat.run(run);
    await setRule(run, "dying", "deaths-door");
    await setRule(run, "rests", "wilds");
    await setRule(run, "exhaustion", "ten-step");
    await run.table.act(run.gm, "advanceTime", 2 * 3600);
  }),
  taking("addCondition", { condition: "owBurned" }),
  taking("burnRound"),
  taking("douse"),
  taking("addCondition", { condition: "owTerror" }),
  taking("faceTerror"),
  taking("addDeathInjury", { d12: 9 }),
  scripted(async ({ table, gm, cast: [{ actor }] }) => {
    await table.act(gm, "update", actor, { "system.spells.spell1.value": 0, "system.attributes.hp.value": 9 });
    for (let night = 0; night < 2; night++) await table.act(gm, "rest", actor, "long");
    const { prompts } = await call(table, gm, "status", actor);
    await call(table, gm, "answer", actor, prompts.findLast(({ kind }) => kind === "meal").id, "hungry");
  }),
  ...["endStarvation", "recoverSlots", "bindDeathInjury", "spendHitDie"].map((id) => taking(id)),
];
