import { ABILITIES, type Creature } from "../../rules/engine/creature.ts";
import { sum } from "../../rules/engine/lists.ts";
import { worthOf } from "../../rules/engine/purse.ts";
import { isRecord } from "../../rules/engine/slices.ts";
import { exhaustionOf } from "../compat/dnd5e.ts";
import { ID, type Actor5e } from "../host.ts";
import { momentOf, seatOf, type Seat } from "./combat.ts";
import { flagsOf, readState, type Fault } from "./flags.ts";
import { readGear } from "./gear.ts";

/** A token's picture may be a video or a wildcard, which a card cannot show. */
const UNSHOWABLE = /\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

/** How players know an actor: an NPC by its token, and not at all while that is hidden or it has none. */
export function appearanceOf(actor: Actor5e, seat: Seat | undefined = seatOf(actor)) {
  const placed = () => actor.getDependentTokens({ linked: true });
  const token = actor.token ?? seat?.combatant.token ?? placed().find(({ parent }) => parent?.active) ?? placed()[0];
  const npc = actor.type !== "character";
  const shown = token ?? actor.prototypeToken;
  const picture = shown.texture.src ?? "";
  return {
    npc,
    name: npc ? shown.name : actor.name,
    img: npc ? (UNSHOWABLE.test(picture) ? "" : picture) : actor.img,
    hidden: token ? token.hidden || !!seat?.combatant.hidden : npc,
  };
}

/** What our own effects take off the maximum at this moment. */
const appliedLoss = (actor: Actor5e) =>
  sum(actor.effects.contents, (effect) => (effect.disabled ? 0 : Number(flagsOf(effect).maxHpLoss) || 0));

function numbersAt(actor: Actor5e, key: "bonus" | "override"): Record<string, number> {
  const given = actor.flags[ID]?.[key];
  const entries = Object.entries(isRecord(given) ? given : {}).map(([name, value]) => [name, parseInt(String(value))]);
  return Object.fromEntries(entries.filter(([, value]) => Number.isFinite(value)));
}

export function readCreature(actor: Actor5e, faults: Fault[] = []): Creature {
  const { abilities, attributes, details, traits, skills, tools, currency } = actor.system;
  const { hp, hd, death } = attributes;
  const seat = seatOf(actor);
  const { npc, name, hidden } = appearanceOf(actor, seat);
  const items = actor.items.contents;
  return {
    uuid: actor.uuid,
    name,
    npc,
    hidden,
    important: !!traits.important,
    transformed: !!actor.isPolymorphed,
    creatureType: (details.type?.value === "custom" ? details.type.custom : details.type?.value) ?? "",
    level: (npc ? details.cr : details.level) ?? 0,
    proficiency: attributes.prof ?? 2,
    scores: Object.fromEntries(ABILITIES.map((id) => [id, abilities[id].value ?? 10])) as Creature["scores"],
    hitDie: (npc ? hd.denomination : hd.largestFace) || 8,
    maxHp: Math.max(0, (hp.max ?? 0) + (hp.tempmax ?? 0) + appliedLoss(actor)),
    baseMaxHp: hp.max ?? 0,
    vitals: {
      hp: hp.value ?? 0,
      tempHp: hp.temp ?? 0,
      hitDice: hd.value ?? 0,
      deathSuccesses: death?.success ?? 0,
      deathFailures: death?.failure ?? 0,
      exhaustion: exhaustionOf(actor),
      inspiration: Number(!!attributes.inspiration),
      copper: worthOf(currency ?? {}),
    },
    statuses: [...new Set([...actor.statuses, ...(seat?.combatant.defeated ? ["dead"] : [])])],
    proficiencies: Object.entries({ ...skills, ...tools }).flatMap(([key, { value }]) => (value >= 1 ? key : [])),
    spells: items.flatMap((item) => (item.type === "spell" ? item.identifier : [])),
    moment: seat ? momentOf(seat) : null,
    bonus: numbersAt(actor, "bonus"),
    override: numbersAt(actor, "override"),
    gear: items.flatMap((item) => readGear(item, faults) ?? []),
    state: readState(actor, "slice", faults),
  };
}
