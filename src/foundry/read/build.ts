/** Says how an actor is built: from the list of monsters where it is one of those, and otherwise by a guess. */

import * as v from "valibot";
import { readSlice, slice } from "../../rules/engine/slices.ts";
import { guessBuild, type Signs } from "../../rules/wounds/anatomy/guess.ts";
import { buildById, buildByIdentifier } from "../../rules/wounds/anatomy/plans.ts";
import { PLANS, type Build } from "../../rules/wounds/body/plans.ts";
import { findActor, recordAt, type Actor5e, type Data } from "../host/documents.ts";
import { flagsOf } from "./flags.ts";
import { transformationOf } from "./forms.ts";
import { kindOf } from "./gear.ts";
import { identifierOf, importedAs, sourceIdOf } from "./identity.ts";

/** On a transformed actor, how the creature whose shape it took is built. Without a plan, that is not known. */
export const shapeSlice = slice({ plan: v.nullable(v.picklist(PLANS)), wings: v.boolean() }, () => ({
  plan: null,
  wings: false,
}));

/** How many duplicates of duplicates are followed back to their original. */
const DUPLICATE_LIMIT = 5;

/** An actor in a compendium, or one that was imported with its id, is known by that id. */
function listed(actor: Actor5e, steps = DUPLICATE_LIMIT): Build | undefined {
  const build =
    buildById(sourceIdOf(actor)) ?? buildById(actor.id ?? "") ?? importedAs(actor).map(buildByIdentifier).find(Boolean);
  const original = !build && steps > 0 && findActor(String(recordAt(actor, "_stats").duplicateSource));
  return original ? listed(original, steps - 1) : build;
}

/** dnd5e 6 keeps the speeds one level further down. */
const speedsIn = (movement: Data): Data => ({ ...movement, ...recordAt(movement, "speeds") });

/** A speed may be a formula, as when a species flies at its walking speed. That is taken for an ordinary one. */
const feetIn = (stored: unknown): number => (stored && Number.isNaN(Number(stored)) ? 30 : Number(stored ?? 0));

/** Speeds are read as they are stored, so that neither a spell nor an injury changes the guess. */
function signsOf(actor: Actor5e): Signs {
  const { details, traits } = actor.system;
  const items = actor.items.contents;
  const isForm = hasOtherShape(actor);
  const species = isForm ? undefined : items.find(({ type }) => type === "race");
  const movements = [
    recordAt(actor._source.system.attributes, "movement"),
    recordAt(species?.system ?? {}, "movement"),
  ];
  const speed = (kind: string) => Math.max(...movements.map((movement) => feetIn(speedsIn(movement)[kind])));
  // A form may keep the creature type and the belongings of whoever took it.
  const kept = (isForm && transformationOf(actor).transformOptions?.keep) || [];
  const isMonster = isForm || actor.type !== "character";
  const type = kept.includes("type") ? "" : (details.type?.value ?? "");
  const ownItems = isMonster ? items : [];
  return {
    type: isMonster ? type : "humanoid",
    swarm: isMonster && !!recordAt(details, "type").swarm,
    speeds: { walk: speed("walk"), fly: speed("fly"), swim: speed("swim") },
    hovers: movements.some(({ hover }) => hover),
    armed: !kept.includes("items") && ownItems.some((item) => kindOf(item) && recordAt(item.system, "type").baseItem),
    features: ownItems.flatMap((item) => (item.type === "weapon" || item.type === "feat" ? identifierOf(item) : [])),
    immunities: isMonster ? [...traits.ci.value] : [],
  };
}

/** A transformation that keeps `self` changes only the actor's looks. */
export const hasOtherShape = (actor: Actor5e): boolean =>
  !!actor.isPolymorphed && !transformationOf(actor).transformOptions?.keep?.includes("self");

/** A form has no source, or that of whoever took it, so it goes by what was recorded when it was taken. */
function known(actor: Actor5e): Build | undefined {
  const shape = actor.isPolymorphed ? readSlice(shapeSlice, flagsOf(actor).shape).value : undefined;
  if (shape?.plan) return { plan: shape.plan, wings: shape.wings };
  return hasOtherShape(actor) || actor.type === "character" ? undefined : listed(actor);
}

/** dnd5e makes `system` anew whenever it prepares an actor, so a build is worked out once for each change. */
const builds = new WeakMap<object, Build & { guessed?: boolean }>();

export function buildOf(actor: Actor5e): Build & { guessed?: boolean } {
  let build = builds.get(actor.system);
  if (!build) {
    const isPerson = actor.type === "character" && !hasOtherShape(actor);
    build = known(actor) ?? { ...guessBuild(signsOf(actor)), ...(!isPerson && { guessed: true }) };
    builds.set(actor.system, build);
  }
  return build;
}
