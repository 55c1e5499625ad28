/** Reads combats and combatants with the methods that change the initiative order. */

import { world, type Actor5e, type Combat5e, type Combatant5e, type Data, type Document5e } from "../host/documents.ts";

export interface Ranked extends Combatant5e {
  parent: Encounter;
  update(data: Data, options?: Data): Promise<unknown>;
}

export interface Encounter extends Omit<Combat5e, "turns">, Document5e {
  turns: Ranked[];
  updateEmbeddedDocuments(name: string, data: object[], options: Data): Promise<unknown>;
}

export const encounters = () => world().combats.contents as Encounter[];

export const combatantsWith = (actor: Actor5e, initiative: number): Ranked[] =>
  encounters().flatMap(({ turns }) => turns.filter((each) => each.actor === actor && each.initiative === initiative));
