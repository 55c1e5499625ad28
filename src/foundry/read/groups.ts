/** Finds the world's groups and their members. */

import { isCreature, world, type Actor5e } from "../host/documents.ts";
import { currentForm } from "./forms.ts";

export const allGroups = (): Actor5e[] => world().actors.contents.filter(({ type }) => type === "group");

/** The group that dnd5e has been told is the primary party. */
export const primaryParty = (): Actor5e | undefined => world().actors.party ?? undefined;

export const membersOf = (group: Actor5e): Actor5e[] =>
  (group.system.members ?? [])
    .map(({ actor }) => actor)
    .filter(isCreature)
    .map(currentForm);

/** The groups that this actor belongs to, with the primary party first. */
export const groupsOf = (actor: Actor5e): Actor5e[] =>
  allGroups()
    .filter((group) => membersOf(group).some(({ id }) => id === actor.id))
    .sort((a, b) => Number(b === primaryParty()) - Number(a === primaryParty()));
