/** Counting wounds needs hit points that never run out. */
import { same } from "./model.js";
import { call } from "./scene.js";
import { INFECTION } from "./steps.js";

export { Model } from "./model.js";
export * from "./scene.js";
export { STEPS } from "./steps.js";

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

export const FINALE = [INFECTION, DISARMED];
