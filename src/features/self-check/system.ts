/** The checks of what the module assumes about dnd5e. */

import { DEATH_SAVE } from "../../rules/core/results.ts";
import { armorClassKey, speedsOf } from "../../foundry/compat/dnd5e.ts";
import { exhaustionOf, setExhaustion } from "../../foundry/compat/exhaustion.ts";
import {
  addStatusEffect,
  changesData,
  hasChanges,
  statusEffect,
  type EffectChange,
} from "../../foundry/compat/foundry.ts";
import { roll } from "../../foundry/host/dice.ts";
import type { WriteOptions } from "../../foundry/host/hooks.ts";
import { ID, world, type Actor5e, type Data, type Effect5e, type Item5e } from "../../foundry/host/documents.ts";
import { readCreature } from "../../foundry/read/creature.ts";
import { readGear } from "../../foundry/read/gear.ts";
import { expectFound, expectSame, type Checks } from "./scratch.ts";

const read = (actor: Actor5e, path: string) => foundry.utils.getProperty(actor.system, path);

const change = (key: string, value: string): EffectChange => ({ key, type: "add", value, priority: 20 });

export const SYSTEM_CHECKS: Checks = {
  async damage(scratch) {
    const actor = await scratch.actor();
    const seen: unknown[] = [];
    scratch.on("dnd5e.calculateDamage", (each: Actor5e, [first]: Data[], options: Data) => {
      if (each === actor) options.probe = first?.type;
    });
    scratch.on("dnd5e.preApplyDamage", (each: Actor5e, amount: number, updates: Data, options: Data) => {
      if (each !== actor) return;
      seen.push(amount, options.probe);
      updates[`flags.${ID}.probe`] = "carried";
    });
    scratch.on("preUpdateActor", (each: Actor5e, changed: Data, options: WriteOptions) => {
      const probe = (changed.flags as Record<string, Data> | undefined)?.[ID]?.probe;
      if (each !== actor || !probe) return;
      seen.push(probe, options.dnd5e?.hp?.value);
      delete changed.flags;
    });
    await (actor as unknown as { applyDamage(parts: Data[]): Promise<unknown> }).applyDamage([
      { type: "fire", value: 1 },
    ]);
    expectSame("what the damage hooks saw", seen, [1, "fire", "carried", 50]);
    expectSame("hit points", actor.system.attributes.hp.value, 49);
  },

  async effects(scratch) {
    const actor = await scratch.actor();
    const changes = [
      change("system.attributes.hp.tempmax", "-7"),
      change(armorClassKey(actor), "-2"),
      change("system.abilities.dex.save.roll.mode", "-1"),
      change(`flags.${ID}.bonus.grit`, "2"),
      ...["bonus", "walk", "fly"].map((key) => change(`system.attributes.movement.${key}`, "-5")),
    ];
    const _id = foundry.utils.randomID();
    const data = { _id, name: scratch.name, statuses: ["deafened"], ...changesData(changes) };
    await actor.createEmbeddedDocuments("ActiveEffect", [data], { keepId: true });
    const paths = ["hp.effectiveMax", "hp.value", "ac.value"];
    expectSame(
      paths.join(", "),
      paths.map((path) => read(actor, `attributes.${path}`)),
      [43, 43, 13],
    );
    const [{ walk, fly }, without] = [speedsOf(actor), speedsOf(actor.clone({ effects: [] }, { keepId: true }))];
    expectSame("its walking and flying speeds, and a copy's without effects", [walk, fly, without.walk], [20, 0, 30]);
    expectSame("the Dexterity save's mode", read(actor, "abilities.dex.save.roll.mode"), -1);
    expectSame(
      "the status and the bonus",
      [actor.statuses.has("deafened"), readCreature(actor).bonus],
      [true, { grit: 2 }],
    );
    const effect = expectFound("the effect", actor.effects.get(_id));
    expectSame("whether the stored changes match", hasChanges(effect, changes), true);
  },

  async statuses(scratch) {
    const actor = await scratch.actor();
    const known = ["bleeding", "stable", "dead", "stunned", "blinded", "poisoned"];
    expectSame(
      "statuses without a fixed id",
      known.filter((id) => !statusEffect(id)?._id),
      [],
    );
    const steps = [
      [2, "createActiveEffect"],
      [3, "updateActiveEffect"],
      [1, "updateActiveEffect"],
    ] as const;
    const isExhaustion = ({ parent, statuses }: Effect5e) => parent === actor && statuses.has("exhaustion");
    for (const [level, hook] of steps) {
      await scratch.waitFor(hook, isExhaustion, () => setExhaustion(actor, level));
      expectSame("exhaustion", [exhaustionOf(actor), actor.system.attributes.exhaustion], [level, level]);
    }

    const added = { id: "owScratch", _id: "dnd5eowScratch00", name: scratch.name, img: actor.img };
    const ids = () => Object.values(CONFIG.statusEffects).map(({ id }) => id);
    const [before, remove] = [ids(), addStatusEffect(added)];
    scratch.later(remove);
    await actor.toggleStatusEffect(added.id, { active: true });
    expectSame("a status added after start-up", actor.effects.get(added._id)?.statuses.has(added.id), true);
    await actor.effects.get(added._id)?.delete();
    remove();
    expectSame("the statuses once it is removed", ids(), before);
  },

  async rolls(scratch) {
    const actor = await scratch.actor();
    const messages = world().messages.contents.length;
    const save = await roll(actor, { type: "save", ability: "con", dc: 10, bonus: 3 });
    const check = await roll(actor, { type: "check", ability: "wis", skill: "med", dc: 10 });
    const effect = { name: scratch.name, ...changesData([change("system.attributes.death.bonuses.save", "2")]) };
    await actor.createEmbeddedDocuments("ActiveEffect", [effect], {});
    const death = await roll(actor, DEATH_SAVE);
    const bonuses = [save, check, death].map(
      (each) => each && each.rolled.natural > 0 && each.rolled.total - each.rolled.natural,
    );
    expectSame("the bonuses to a save, a check and a death save", bonuses, [3, 0, 2]);
    expectSame("messages posted", world().messages.contents.length - messages, 0);
  },

  async gear(scratch) {
    const actor = await scratch.actor();
    const system = {
      type: { value: "medium" },
      armor: { value: 14 },
      equipped: true,
      quantity: 2,
      price: { value: 50, denomination: "gp" },
    };
    const [item] = (await actor.createEmbeddedDocuments(
      "Item",
      [{ name: scratch.name, type: "equipment", system }],
      {},
    )) as Item5e[];
    const _id = foundry.utils.randomID();
    await actor.createEmbeddedDocuments("Item", [{ ...expectFound("the armor", item).toObject(), _id }], {
      keepId: true,
    });
    const { kind, ac, equipped, quantity, price } = readGear(expectFound("its copy", actor.items.get(_id))) ?? {};
    expectSame("a copy of armor", [kind, ac, equipped, quantity, price], ["armor", 14, true, 2, 5000]);
  },

  async rests(scratch) {
    const actor = await scratch.actor();
    const path = "system.attributes.hp.value";
    const tire = () => setExhaustion(actor, 1);
    await scratch.waitFor("createActiveEffect", ({ parent }: Effect5e) => parent === actor, tire);
    let restored: unknown;
    scratch.on("dnd5e.preRestCompleted", (each: Actor5e, { updateData }: { updateData: Data }) => {
      if (each === actor) restored = updateData[path] ?? foundry.utils.getProperty(updateData, path);
    });
    const rest = () => actor.longRest({ dialog: false, chat: false, advanceTime: false, exhaustionDelta: -1 });
    const isRelief = ({ parent, statuses }: Effect5e) => parent === actor && statuses.has("exhaustion");
    const [[, , config]] = await Promise.all([
      scratch.waitFor<[Actor5e, Data, Data]>("dnd5e.restCompleted", (each) => each === actor, rest),
      scratch.waitFor("deleteActiveEffect", isRelief, () => {}),
    ]);
    expectSame("the rest", [restored, config.type, typeof config.duration], [50, "long", "number"]);
  },
};
