/** Records on a form how the creature that it copies is built, because dnd5e keeps no trace of which one that was. */

import { writeSlice } from "../../rules/engine/slices.ts";
import { buildById } from "../../rules/wounds/anatomy/plans.ts";
import type { Build } from "../../rules/wounds/body/plans.ts";
import { isCreature, recordAt, world, type Actor5e, type Data } from "../host/documents.ts";
import { buildOf, shapeSlice } from "../read/build.ts";
import { subjectOf } from "../read/situation.ts";
import { FLAGS } from "../write/forms.ts";

/** What the GM has chosen for a creature of the world counts for those who take its shape. */
const buildToCopy = (source: Actor5e): Build =>
  (isCreature(source) && subjectOf(source).fact("body")) || buildOf(source);

function record(data: Data, build: Build | undefined): void {
  const shape = build ? { plan: build.plan, wings: build.wings } : shapeSlice.initial();
  foundry.utils.setProperty(data, `${FLAGS}.shape`, writeSlice(shapeSlice, shape));
}

/** Adds the source's build to the data from which dnd5e is about to make a form. */
export const recordShape = (data: Data, source: Actor5e): void => record(data, buildToCopy(source));

/** The build of the actor that has this name now, in the world or else in a compendium. */
function findSource(name: string): Build | undefined {
  const actor = world().actors.contents.find((each) => each.name === name && isCreature(each));
  if (actor) return buildToCopy(actor);
  const packs = game.packs.contents.filter(({ documentName }) => documentName === "Actor");
  const entries = packs.flatMap(({ index }) => index.contents).filter((entry) => entry.name === name);
  return entries.map(({ _id }) => buildById(_id)).find(Boolean);
}

/**
 * Does the same for the update that transforms an unlinked token, for which dnd5e fires no hook of its own. The update
 * adds the source's present name in brackets to the actor's, and by that the source is found again.
 */
export function recordTokenShape(actor: Actor5e, changes: Data): void {
  const [name, opening] = [String(changes.name), `${actor.name} (`];
  if (!name.startsWith(opening)) return;
  const { keep } = recordAt(changes, "flags.dnd5e.transformOptions");
  const keepsItself = Array.isArray(keep) && keep.includes("self");
  record(changes, keepsItself ? buildToCopy(actor) : findSource(name.slice(opening.length, -1)));
}
