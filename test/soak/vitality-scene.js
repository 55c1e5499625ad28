/** The cast of the soak test's second part, with few enough hit points to fall. */
import { GMS, PLAYERS, call } from "./scene.js";
import { RULES } from "./vitality-model.js";

export const HIT_POINTS = 60;

export async function setUp(table) {
  const build = (...args) => table.act(GMS[0], ...args);
  const update = {
    "system.attributes.hp": { value: HIT_POINTS, max: HIT_POINTS },
    "system.abilities": { str: { value: 16 }, dex: { value: 14 }, con: { value: 14 } },
  };
  const cast = [];
  for (const owner of PLAYERS) {
    const own = { name: `${owner}'s fighter`, "system.spells.spell1": { value: 0, max: 99 } };
    const actor = await build("addFighter", { owner, update: { ...update, ...own } });
    await build("giveItem", actor, "longsword");
    for (const item of ["healers-kit", "rations"]) await build("giveItem", actor, item, { "system.quantity": 200 });
    cast.push({ ...(await build("placeToken", actor)), owner, weapon: "Longsword" });
  }
  const ogre = await build("addActor", "ogre", { update: { ...update, "system.attributes.ac.calc": "default" } });
  for (let i = 0; i < 2; i++) cast.push({ ...(await build("placeToken", ogre)), weapon: "Greatclub" });
  await call(table, GMS[0], "applyPreset", "off");
  for (const [rule, [value]] of Object.entries(RULES)) await call(table, GMS[0], "setRule", rule, value);
  await table.join(...GMS, ...PLAYERS);
  return cast;
}

/** The fallen stay down, and only the dead are brought back. */
export const isStray = ({ dead }) => dead;

/** In a client's frame. */
export async function restore([uuid, value]) {
  const actor = fromUuidSync(uuid);
  const attributes = { hp: { value }, death: { success: 0, failure: 0 }, exhaustion: 0 };
  await actor.update({ system: { attributes } }, { isAdvancement: true });
  await actor.toggleStatusEffect("dead", { active: false });
}

/** In a client's frame: each actor's stored state, and the numbers that its effects leave it with. */
export function observe(uuids) {
  const entries = uuids.map((uuid) => {
    const { name, type, system, items, effects, statuses, _source } = fromUuidSync(uuid);
    const { hp, hd, ac, death, exhaustion } = system.attributes;
    const ours = effects.filter(({ flags }) => flags["open-wounds"]).flatMap((effect) => [...effect.statuses]);
    const supply = (identifier) => items.find((item) => item.identifier === identifier)?.system;
    const kit = supply("healers-kit");
    const state = {
      name,
      npc: type === "npc",
      hp: hp.value,
      max: hp.max,
      hitDice: hd.value,
      exhaustion,
      stable: statuses.has("stable"),
      dead: statuses.has("dead") || death.failure > 2,
      flags: _source.flags["open-wounds"] ?? {},
      items: [],
      kitUses: kit ? kit.uses.value + (kit.quantity - 1) * kit.uses.max : 0,
      rations: supply("rations")?.quantity ?? 0,
      effects: {
        statuses: [...new Set(ours.filter((id) => /^ow|unconscious/.test(id)))].sort((a, b) => a.localeCompare(b)),
        save: Roll.safeEval(system.bonuses.abilities.save || "0"),
        ac: ac.bonus,
        scores: [system.abilities.str.value, system.abilities.con.value],
      },
    };
    return [uuid, state];
  });
  return Object.fromEntries(entries);
}
