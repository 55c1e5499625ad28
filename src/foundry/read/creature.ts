/** Reads a dnd5e actor as the plain creature that the rules work on. */

import type { Ability, ClassDice, Creature } from "../../rules/engine/creature.ts";
import { isRecord, sum, unique } from "../../rules/engine/lists.ts";
import { worthOf } from "../../rules/engine/purse.ts";
import { exhaustionPenalty } from "../compat/dnd5e.ts";
import { exhaustionOf } from "../compat/exhaustion.ts";
import { ID, type Actor5e, type Effect5e } from "../host/documents.ts";
import { readBody } from "./body.ts";
import { buildOf } from "./build.ts";
import { momentOf, seatOf, type Seat } from "./combat.ts";
import { tokenOf } from "./figures.ts";
import { flagsOf, readState, type Fault } from "./flags.ts";
import { transformationOf } from "./forms.ts";
import { readGear } from "./gear.ts";
import { hitPointsOf } from "./hit-points.ts";
import { identifierOf } from "./identity.ts";

/** A token's picture may be a video or a wildcard, which a card cannot show. */
const UNSHOWABLE = /\*|\.(webm|mp4|m4v|ogv)(\?|$)/i;

/**
 * The name and picture by which players know an actor. An NPC is known by its token, and is hidden while that token is
 * hidden or missing.
 */
export function appearanceOf(actor: Actor5e, seat: Seat | undefined = seatOf(actor)) {
  const token = tokenOf(actor, seat);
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

/** Whether the actor is transformed into a form with hit points of its own. */
export const hasFormHp = (actor: Actor5e): boolean =>
  !!actor.isPolymorphed && !transformationOf(actor).transformOptions?.keep?.includes("hp");

/** What this module's effects are doing to the actor, so that the rules can see the numbers without them. */
function fromOurEffects(actor: Actor5e) {
  const effects = actor.effects.contents.filter(({ disabled }) => !disabled);
  const ours = effects.filter((effect) => flagsOf(effect).rule);
  const statusesOf = (some: Effect5e[]) => unique(some.flatMap(({ statuses }) => [...statuses]));
  const given = statusesOf(effects.filter((effect) => !ours.includes(effect)));
  const drained: Creature["drained"] = Object.assign({}, ...ours.map((effect) => flagsOf(effect).drained));
  return {
    maxHpLoss: sum(ours, (effect) => Number(flagsOf(effect).maxHpLoss) || 0),
    drained,
    projected: statusesOf(ours).filter((status) => !given.includes(status)),
  };
}

const slotsOf = ({ system }: Actor5e): Creature["slots"] =>
  Object.entries(system.spells ?? {}).flatMap(([id, { level, value = 0, max }]) =>
    level && max ? { id, level, value, max } : [],
  );

/** The numbers that a GM's effects or macros have put under `flags.open-wounds.bonus` or `override`. */
function numbersAt(actor: Actor5e, key: "bonus" | "override"): Record<string, number> {
  const given = actor.flags[ID]?.[key];
  const entries = Object.entries(isRecord(given) ? given : {}).map(([name, value]) => [name, parseInt(String(value))]);
  return Object.fromEntries(entries.filter(([, value]) => Number.isFinite(value)));
}

const classDiceOf = (actor: Actor5e): ClassDice[] =>
  actor.items.contents.flatMap(({ id, type, system: { hd } }) =>
    type === "class" && hd
      ? { id, faces: parseInt(hd.denomination.slice(1)), value: hd.value, max: hd.value + hd.spent }
      : [],
  );

/** Stored data that cannot be read is added to `faults`, and a blank value stands in for it. */
export function readCreature(actor: Actor5e, faults: Fault[] = []): Creature {
  const { abilities, attributes, details, traits, skills, tools, currency } = actor.system;
  const { hp, hd, death } = attributes;
  const seat = seatOf(actor);
  const { npc, name, hidden } = appearanceOf(actor, seat);
  const items = actor.items.contents;
  const identifiers = (type: string) => items.flatMap((item) => (item.type === type ? identifierOf(item) : []));
  const score = (id: Ability) => abilities[id].value ?? 10;
  const slots = slotsOf(actor);
  const { maxHpLoss, drained, projected } = fromOurEffects(actor);
  const maxHp = Math.max(0, (hp.max ?? 0) + (hp.tempmax ?? 0) + maxHpLoss);
  const owed = hitPointsOf(actor);
  const classDice = npc ? undefined : classDiceOf(actor);
  return {
    uuid: actor.uuid,
    name,
    npc,
    hidden,
    important: !!traits.important,
    transformed: !!actor.isPolymorphed,
    ...(hasFormHp(actor) && { formHp: true }),
    creatureType: (details.type?.value === "custom" ? details.type.custom : details.type?.value) ?? "",
    build: buildOf(actor),
    level: (npc ? details.cr : details.level) ?? 0,
    proficiency: attributes.prof ?? 2,
    scores: {
      str: score("str"),
      dex: score("dex"),
      con: score("con"),
      int: score("int"),
      wis: score("wis"),
      cha: score("cha"),
    },
    drained,
    casterLevel:
      details.level ||
      attributes.spell?.level ||
      Math.max(Math.floor(details.cr ?? 0), ...slots.map(({ level }) => 2 * level - 1)),
    slots,
    acDex: attributes.ac.dex ?? 0,
    exhaustionPenalty: exhaustionPenalty(),
    hitDie: (npc ? hd.denomination : hd.largestFace) || 8,
    ...(classDice && { classDice }),
    maxHp,
    baseMaxHp: hp.max ?? 0,
    vitals: {
      hp: Math.min(owed.hp, maxHp),
      tempHp: owed.tempHp,
      // dnd5e's own total leaves out a class that shares its identifier with another.
      hitDice: classDice ? sum(classDice, ({ value }) => value) : (hd.value ?? 0),
      deathSuccesses: death?.success ?? 0,
      deathFailures: death?.failure ?? 0,
      exhaustion: exhaustionOf(actor),
      inspiration: Number(!!attributes.inspiration),
      copper: worthOf(currency ?? {}),
    },
    statuses: [...new Set([...actor.statuses, ...(seat?.combatant.defeated ? ["dead"] : [])])],
    projected,
    resistances: [...traits.dr.value],
    immunities: [...traits.di.value, ...traits.ci.value],
    ...readBody(actor),
    airborne:
      ["flying", "hovering"].some((id) => actor.statuses.has(id)) ||
      ((actor.token ?? seat?.combatant.token)?.elevation ?? 0) > 0,
    proficiencies: Object.entries({ ...skills, ...tools }).flatMap(([key, { value }]) => (value >= 1 ? key : [])),
    spells: identifiers("spell"),
    feats: identifiers("feat"),
    moment: seat ? momentOf(seat) : null,
    bonus: numbersAt(actor, "bonus"),
    override: numbersAt(actor, "override"),
    gear: items.flatMap((item) => readGear(item, faults) ?? []),
    state: readState(actor, "state", faults),
  };
}
