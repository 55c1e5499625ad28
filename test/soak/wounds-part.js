/** Counting wounds needs hit points that never run out. */
import { same } from "./model.js";
import { BODY_RULES, call } from "./scene.js";
import { INFECTION, STEPS, turnOf } from "./steps.js";

export { Model } from "./model.js";
export * from "./scene.js";
export { STEPS };

export const PLAYS = ["general", "tally", "body", "kits", "wounds", "bleeding", "injuries", "medicine", "durability"];
export const LENGTH = 1200;

/** Random play may never drop a weapon or time a condition, so every run ends with both. */
const DISARMED = {
  async run(run) {
    const [{ table, gm }, [{ actor, owner }]] = [run, run.cast];
    const results = [{ range: [1, 20], name: "Jolt", description: "Drop. Condition: deafened, 1 hour." }];
    const uuid = await table.run(gm, async (data) => (await RollTable.create(data)).uuid, { name: "Jolts", results });
    const sword = await table.run(gm, (id) => fromUuidSync(id).items.getName("Longsword").uuid, actor);
    await table.act(gm, "update", sword, { "system.equipped": true });
    await call(table, gm, "setOption", "genericTable", uuid);
    await call(table, gm, "rollInjury", actor, { result: 1 });
    const target = (await call(table, gm, "status", actor)).injuries.at(-1).id;
    for (const [user, action] of [
      [owner, "pickUp"],
      [gm, "endCondition"],
    ]) {
      same(action, await call(table, user, "act", actor, action, { target }), true);
      run.taken[action]++;
    }
  },
};

/** Random play seldom has a patient at 0 hit points outside combat, so every run ends with one saved and one revived. */
const lastRites = (action, index, death) => ({
  async run(run) {
    const { table, gm, cast, model } = run;
    const [{ actor, owner }, helper] = [cast[index], cast[0]];
    const { hp } = model.before[actor];
    model.hit(actor, hp);
    await table.act(owner, "update", actor, { "system.attributes.hp.value": 0 });
    if (death) await table.act(owner, "update", actor, { "system.attributes.death": death });
    same(action, await call(table, gm, "act", actor, action, { helper: helper.actor }), true);
    run.taken[action]++;
  },
});

/** Ends any combat, and heals the one who is to give the treatments. */
const PEACE = {
  uncounted: true,
  async run(run) {
    const { table, gm, cast } = run;
    if (turnOf(run)) await STEPS.endCombat.run(run);
    for (const { id: target } of (await call(table, gm, "status", cast[0].actor)).injuries)
      await call(table, gm, "act", cast[0].actor, "removeInjury", { target });
  },
};

/** The body part of the soak plays these rules at length. Here they are on just for what injuries offer under them. */
const AMPUTATION = {
  uncounted: true,
  async run(run) {
    const { table, gm, cast } = run;
    const [{ actor, owner }, helper] = [cast[1], cast[0]];
    const status = () => call(table, gm, "status", actor);
    async function take(user, action, options) {
      same(action, await call(table, user, "act", actor, action, options), true);
      run.taken[action]++;
    }
    for (const rule of BODY_RULES) await call(table, gm, "setRule", rule, "on");
    for (const keywords of ["Recovery: 1 hour.", "Place: left leg. Movement: Crippled. Recovery: 9 days."])
      await call(table, gm, "addInjury", actor, { name: "Hewn", keywords });
    const { id: target } = (await status()).injuries.at(-1);
    for (const action of ["chooseAmputation", "keepLimb", "chooseAmputation"]) await take(owner, action, { target });
    await take(helper.owner, "amputate", { target, helper: helper.actor });
    await table.act(gm, "advanceTime", 3600);
    await take(owner, "describeScar", { target: (await status()).scars.at(-1).id, inputs: { ownName: "Keepsake" } });
    for (const rule of BODY_RULES) await call(table, gm, "setRule", rule, "off");
  },
};

export const FINALE = [
  INFECTION,
  DISARMED,
  PEACE,
  AMPUTATION,
  lastRites("stabilize", 1),
  lastRites("resuscitate", 2, { success: 2, failure: 3 }),
];
