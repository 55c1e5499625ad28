/**
 * Carries out what a decision does outside its creature: moving its token, joining or leaving a combat, resuming
 * concentration, and changing the GM's injury tables.
 */

import type { SideEffect } from "../../rules/engine/side-effects.ts";
import { ownWrite, world, type Actor5e } from "../host/documents.ts";
import { seatOf } from "../read/combat.ts";
import { inFeet } from "../read/distance.ts";
import { tokenOf } from "../read/figures.ts";
import { resumeConcentration } from "./concentration.ts";
import { addRow, removeRow, useTable } from "./table-rows.ts";

export async function runSideEffect(actor: Actor5e, sideEffect: SideEffect): Promise<unknown> {
  if (sideEffect.type === "concentrate") return resumeConcentration(actor, sideEffect);
  if (sideEffect.type === "addRow") return addRow(sideEffect);
  if (sideEffect.type === "removeRow") return removeRow(sideEffect);
  if (sideEffect.type === "useTable") return useTable(sideEffect);
  if (sideEffect.type === "leaveCombat") {
    const seat = seatOf(actor);
    return seat?.combat.id === sideEffect.combat ? seat.combatant.delete(ownWrite()) : undefined;
  }
  const token = tokenOf(actor);
  if (!token?.parent) return undefined;
  if (sideEffect.type === "joinCombat") {
    const [combat, { initiative }] = [world().combats.get(sideEffect.combat), sideEffect];
    if (combat?.turns.some((each) => each.actor === actor)) return undefined;
    const seat = { tokenId: token.id, sceneId: token.parent.id, actorId: actor.id, hidden: token._source.hidden };
    return combat?.createEmbeddedDocuments("Combatant", [{ ...seat, initiative }], ownWrite());
  }
  const [{ size, distance, units }, { width, height }] = [token.parent.grid, token._source];
  const corner = (feet: number, squares: number) => Math.round((feet / inFeet(distance, units) - squares / 2) * size);
  return token.update({ x: corner(sideEffect.x, width), y: corner(sideEffect.y, height) }, ownWrite());
}
