/** The cast of the soak test's first part, and how it stands. Functions given to `table.run` travel as text. */
import { THRESHOLD } from "./model.js";

export const GMS = ["Gamemaster", "Second GM"];
export const PLAYERS = ["Alice", "Bob", "Carol"];

/** Far below the lowest that Weaken can take the maximum, so that no clamp blurs the count of hit points. */
export const HIT_POINTS = 400;

/** These add harms and ease them in ways that only the model of the body's part knows. */
export const BODY_RULES = ["maiming", "convalescence"];

export const call = (table, user, name, ...args) =>
  table.run(user, ([member, values]) => game.modules.get("open-wounds").api[member](...values), [name, args]);

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const update = {
    "system.attributes.hp": { value: HIT_POINTS, max: 1000 },
    "system.currency.gp": 1e5,
    "system.skills.med.value": 1,
  };
  const cast = [];
  for (const owner of PLAYERS) {
    const actor = await build("addFighter", { owner, update: { ...update, name: `${owner}'s fighter` } });
    for (const item of ["chain-mail", "shield", "longsword"])
      await build("giveItem", actor, item, { "system.equipped": true });
    await build("giveItem", actor, "healers-kit", { "system.quantity": 200 });
    await build("giveItem", actor, "healers-kit", { "system.identifier": "healers-kit-1", "system.uses.spent": 9 });
    await build("giveItem", actor, "longsword", { name: "Mending", type: "spell", "system.identifier": "mending" });
    cast.push({ ...(await build("placeToken", actor)), owner, weapon: "Longsword" });
  }
  const ogre = await build("addActor", "ogre", { update });
  for (let i = 0; i < 2; i++) cast.push({ ...(await build("placeToken", ogre)), weapon: "Greatclub" });
  await call(table, GMS[0], "setOption", "thresholdFormula", String(THRESHOLD));
  await call(table, GMS[0], "setOption", "lowMagicHeal", true);
  await call(table, GMS[0], "setRule", "thresholds", "on");
  for (const rule of BODY_RULES) await call(table, GMS[0], "setRule", rule, "off");
  await table.join(...GMS, ...PLAYERS);
  return cast;
}

/** Everyone starts a step alive and well within their hit points. */
export const isStray = ({ hp, dead }) => dead || Math.abs(hp - HIT_POINTS) > 80 + 150 * (hp < HIT_POINTS);

/** In a client's frame. */
export async function restore([uuid, value]) {
  const actor = fromUuidSync(uuid);
  await actor.toggleStatusEffect("dead", { active: false });
  await actor.update(
    { "system.attributes": { hp: { value }, death: { success: 0, failure: 0 } } },
    { isAdvancement: true },
  );
}

/** In a client's frame: each actor's stored state, and what its effects do. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, system, items, effects, statuses, _source } = fromUuidSync(uuid);
    const ours = effects.filter(({ flags }) => flags["open-wounds"]).map((effect) => effect._source);
    const has = (status) => ours.some((effect) => effect.statuses.includes(status));
    const changing = (key) => ours.filter(({ changes }) => changes.some((change) => change.key.includes(key)));
    const wearOf = ({ flags }) => flags["open-wounds"]?.durability;
    const kits = items.filter(({ identifier }) => identifier.includes("kit")).map((kit) => kit.system);
    const state = {
      name,
      hp: system.attributes.hp.value,
      max: system.attributes.hp.max,
      dead: statuses.has("dead") || system.attributes.death.failure > 2,
      flags: _source.flags["open-wounds"] ?? {},
      items: items.contents.map(({ id }) => id),
      kitUses: kits.reduce((total, { quantity, uses }) => total + uses.value + (quantity - 1) * uses.max, 0),
      armor: items
        .filter((item) => item.type === "equipment" && item.system.equipped && wearOf(item))
        .map((item) => ({ shield: item.system.type.value === "shield", wear: wearOf(item) })),
      effects: {
        ...Object.fromEntries(
          ["owWounded", "owInjured", "bleeding", "blinded", "deafened", "poisoned"].map((id) => [id, has(id)]),
        ),
        slowed: changing("movement.").length,
        loss: 0 - system.attributes.hp.tempmax,
        armor: changing("attributes.ac").filter(({ flags }) => flags["open-wounds"].rule === "durability").length,
        band: 0 - (ours.find(({ flags }) => flags["open-wounds"].rule === "thresholds")?.changes[0].value ?? 0),
      },
    };
    return [uuid, state];
  });
  return Object.fromEntries(entries);
}

/** Turns these rules on and all others off, and connects everyone. */
export async function beginWith(table, rules) {
  await call(table, GMS[0], "applyPreset", "off");
  for (const rule of rules) await call(table, GMS[0], "setRule", rule, "on");
  await table.join(...GMS, ...PLAYERS);
}
