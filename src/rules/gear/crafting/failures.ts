/** How workmanship shows in use: shoddy work malfunctions or breaks, and a masterwork may shrug off wear. */

import { onePiece, type Gear } from "../../engine/creature.ts";
import type { Events, Hit } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import type { Context, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { isGraded } from "./quality.ts";
import type { Crafting } from "./state.ts";

/** A shoddy weapon malfunctions on a natural 4 or less, and breaks on a 1. */
export function testWeapon(ctx: Context<Crafting>, { gear: id, natural }: Events["attackRolled"]): void {
  const weapon = byId(ctx.creature.gear, id);
  if (natural > 4 || !isGraded(weapon, "shoddy") || weapon.kind !== "weapon") return;
  fail(ctx, weapon, natural, natural === 1);
}

/** Shoddy armor malfunctions when the attack that hits it rolled a natural 16 or more, and breaks on a 20. */
export function testArmor(ctx: Context<Crafting>, { critical, natural = critical ? 20 : 0, attack }: Hit): void {
  if (natural < 16 || attack === ctx.state.lastBlow) return;
  const worn = ctx.creature.gear.filter((gear) => gear.equipped && gear.ac && isGraded(gear, "shoddy"));
  if (worn.length) ctx.state.lastBlow = attack;
  for (const gear of worn) fail(ctx, gear, natural, natural === 20);
}

/** Any other shoddy item has a d20 rolled for it when it is used, with the same results as a weapon's. */
export function testUsedItem(ctx: Context<Crafting>, { gear: id, name }: { gear: string; name: string }): void {
  const natural = ctx.roll("1d20");
  if (natural <= 4) fail(ctx, { id, name }, natural, natural === 1);
}

/** A masterwork escapes wear half of the time, in which case this returns false. */
export function allowsWear(ctx: Context<Crafting>, { gear: id, cause }: Events["wearing"]): boolean {
  const gear = byId(ctx.creature.gear, id);
  if (!isGraded(gear, "masterwork") || ctx.roll("1d20") <= 10) return true;
  ctx.note(t("crafting.shrugs", { item: gear.name }), { detail: cause, tone: "good" });
  return false;
}

/** Finds the piece that is in use, which the durability rule may have just split off its stack. */
function pieceInUse({ creature }: View, id: string): Gear | undefined {
  return creature.gear.find(({ splitFrom }) => splitFrom === id) ?? byId(creature.gear, id);
}

/** If the item has been used up, there is nothing left to wear or break, and the card only tells of the failure. */
function fail(ctx: Context<Crafting>, { id, name }: Pick<Gear, "id" | "name">, natural: number, breaks: boolean): void {
  const gear = pieceInUse(ctx, id);
  const cause = t("crafting.fault", { natural });
  const text = t(breaks ? "crafting.breaks" : "crafting.malfunctions", { item: name });
  ctx.note(text, { detail: cause, tone: "harm", public: t("crafting.faultPublic") });
  if (!gear) return;
  if (!breaks) return void ctx.emit("malfunction", { gear: gear.id, cause });
  const piece = onePiece(ctx.creature, gear, () => ctx.id());
  ctx.gearState(piece).broken = true;
  piece.equipped = false;
}
