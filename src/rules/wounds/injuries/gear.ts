/** What injuries do to gear: a hand lets go of what it holds, and acid eats into armor or a weapon. */

import { equipped, type Gear } from "../../engine/creature.ts";
import { byId, unique } from "../../engine/lists.ts";
import type { Modifier, ModifierGroup } from "../../engine/modifiers.ts";
import { rowAction } from "../../engine/row-actions.ts";
import type { BuiltAction, Context, Reminder, View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { PART_OF_THE_BODY } from "../body/attack-tags.ts";
import { handsOf, weaponHand } from "../body/hands.ts";
import { easedHarms, type Harm } from "../body/harms.ts";
import { contains, otherSide, siteFrom, type Side } from "../body/parts.ts";
import { bodyOf } from "../body/plans.ts";
import { GEAR_KINDS, type GearKind } from "./effects.ts";
import { injuryAt, type Injuries, type Injury } from "./state.ts";

declare module "../../engine/readings.ts" {
  interface Readings {
    /** The creature's weapons by the id of their items, with the one most likely to be in its hand first. */
    wielded: { id: string; light: boolean; twoHanded: boolean }[];
  }
}

/** What pitting takes off armor class, or off attacks with the weapon. */
const PITTED = -1;

const isHeld = ({ kind, equipped, natural, quantity, identifier, aid }: Gear) =>
  kind === "weapon" && equipped && !natural && aid !== "hook" && quantity > 0 && !PART_OF_THE_BODY.test(identifier);

/** A sheet may have every weapon equipped, so the host is asked which are in hand. */
function weaponsInHand(view: View<Injuries>) {
  const held = view.creature.gear.filter(isHeld);
  return view.read("wielded").flatMap(({ id, ...traits }) => {
    const gear = byId(held, id);
    return gear ? { gear, ...traits } : [];
  });
}

function weaponOf(view: View<Injuries>): Gear | undefined {
  const held = view.creature.gear.filter(isHeld);
  return held.length > 1 ? weaponsInHand(view)[0]?.gear : held[0];
}

/** The side that attacks with one hand. The injury `apartFrom` is new, so neither it nor its loss counts. */
function weaponSide(view: View, apartFrom?: Injury): Side {
  const eased = easedHarms(view);
  const isNew = ({ id, lost, site }: Harm) =>
    id === apartFrom?.id || (lost && apartFrom?.stump && contains(site, siteFrom(apartFrom)));
  const hands = handsOf(view, { ...eased, harms: eased.harms.filter((harm) => !isNew(harm)) });
  return (hands && weaponHand(view, hands)?.side) ?? bodyOf(view).leadingHand;
}

/** What the hand without the weapon holds: a shield, a two-handed weapon, or the second of two light ones. */
function inOtherHand(view: View<Injuries>): Gear | undefined {
  const shield = equipped(view.creature, "shield");
  if (shield) return shield;
  const [main, second] = weaponsInHand(view);
  return main?.twoHanded ? main.gear : main?.light && second?.light ? second.gear : undefined;
}

/** Picks the arm for an injury that makes a hand let go and names no side. It is one that holds something. */
export function sideThatHolds(ctx: Context<Injuries>): Side | undefined {
  const [hasWeapon, hasShield] = [ctx.creature.gear.some(isHeld), !!equipped(ctx.creature, "shield")];
  if (!hasWeapon && !hasShield) return undefined;
  const isShield = hasWeapon && hasShield ? ctx.roll("1d2") === 1 : hasShield;
  return isShield ? otherSide(weaponSide(ctx)) : weaponSide(ctx);
}

/** An injury to an arm empties that hand, and any other the weapon hand. */
export function drop(ctx: Context<Injuries>, injury: Injury): void {
  const isOtherHand = injury.place === "arm" && injury.side !== weaponSide(ctx, injury);
  const gear = isOtherHand ? inOtherHand(ctx) : weaponOf(ctx);
  if (!gear) return;
  gear.equipped = false;
  injury.dropped = gear.id;
  ctx.note(t("keywords.drops", { item: gear.name }), { tone: "harm", public: t(`injuries.dropsPublic.${gear.kind}`) });
}

/** The item that the injury made the creature drop, while that is still to be picked up. */
export function droppedBy({ creature }: View<Injuries>, { dropped }: Injury): Gear | undefined {
  const gear = dropped === null ? undefined : byId(creature.gear, dropped);
  return gear && !gear.equipped && gear.quantity > 0 ? gear : undefined;
}

/** Equipping an item on the sheet picks it up too, so that putting it away later is not taken for the same drop. */
export function forgetPickedUp(ctx: Context<Injuries>): void {
  for (const injury of ctx.state.injuries) if (!droppedBy(ctx, injury)) injury.dropped = null;
}

export const pickUp: BuiltAction<Injuries> = rowAction({
  icon: "hand",
  access: "owner",
  card: "each",
  row(view, id) {
    const injury = injuryAt(view, id);
    const gear = injury && droppedBy(view, injury);
    return gear && { injury, gear };
  },
  label: (_, { gear }) => ({ item: gear.name }),
  refusal({ creature }, { row: { gear } }) {
    const other = gear.kind === "shield" && equipped(creature, "shield");
    return other ? t("injuries.handIsFull", { name: creature.name, item: other.name }) : undefined;
  },
  run(ctx, { row: { injury, gear } }) {
    gear.equipped = true;
    injury.dropped = null;
    ctx.note(t("injuries.picksUp", { item: gear.name }), { tone: "good" });
  },
});

const liesDropped = ({ name }: Gear) => t("keywords.dropped", { item: name });

export const dropReminders = (view: View<Injuries>): Reminder[] =>
  view.state.injuries.flatMap((injury) => {
    const gear = droppedBy(view, injury);
    return gear ? { text: liesDropped(gear), icon: "hand", actions: ["pickUp"], target: injury.id } : [];
  });

/** A rule that tracks the item's wear takes it from here. Without one, an item that is not magical is pitted. */
export function corrode(ctx: Context<Injuries>, injury: Injury, kind: GearKind): void {
  const gear = kind === "weapon" ? weaponOf(ctx) : equipped(ctx.creature, kind);
  const cause = t("card.plain", { text: injury.name });
  if (!gear || !ctx.emit("malfunction", { gear: gear.id, cause }) || gear.magical) return;
  injury.pitted = unique([...injury.pitted, gear.id]);
  ctx.note(pittedName(gear), { tone: "harm" });
}

const pittedName = ({ kind, name }: Gear) =>
  t(kind === "weapon" ? "keywords.pittedWeapon" : "keywords.pittedArmor", { item: name, value: PITTED });

const pittedBy = ({ creature }: View<Injuries>, injury: Injury) =>
  injury.pitted.flatMap((id) => byId(creature.gear, id) ?? []);

/** The kinds of gear that the injury keeps pitted. */
export const pittedKinds = (view: View<Injuries>, injury: Injury): GearKind[] =>
  GEAR_KINDS.filter((kind) => pittedBy(view, injury).some((gear) => gear.kind === kind));

/** Ends the injury's pitting of all gear but these kinds. */
export function keepPitting(ctx: Context<Injuries>, injury: Injury, kinds: string[]): void {
  const mended = pittedBy(ctx, injury).filter(({ kind }) => !kinds.includes(kind));
  injury.pitted = injury.pitted.filter((id) => !byId(mended, id));
}

export function gearInWords(view: View<Injuries>, injury: Injury): Text[] {
  const dropped = droppedBy(view, injury);
  return [...(dropped ? [liesDropped(dropped)] : []), ...pittedBy(view, injury).map(pittedName)];
}

/** dnd5e lets an unequipped weapon attack, so a dropped one is barred here, unless the creature has more of it. */
export function gearGroups(view: View<Injuries>, injury: Injury): ModifierGroup[] {
  const groups: ModifierGroup[] = [];
  const add = (id: string, name: Text, modifier: Modifier) =>
    groups.push({ id: `${id}.${injury.id}`, name, icon: "hand", modifiers: [modifier], causes: [injury.name] });
  const dropped = droppedBy(view, injury);
  if (dropped?.kind === "weapon" && dropped.quantity === 1) {
    add("dropped", liesDropped(dropped), { kind: "failure", on: "attack", chance: 100, gear: dropped.id });
  }
  for (const gear of injury.suspended ? [] : pittedBy(view, injury)) {
    const [id, name] = [`pitted.${gear.id}`, t("injuries.pitted", { item: gear.name })];
    if (gear.kind === "weapon") add(id, name, { kind: "bonus", on: "attack", value: PITTED, gear: gear.id });
    else if (gear.equipped) add(id, name, { kind: "ac", value: PITTED });
  }
  return groups;
}
