/** Sunder: an attack on a weapon, armor or shield that a creature carries, which destroys it after a few blows. */

import * as v from "valibot";
import { SQUARE } from "../../core/space.ts";
import type { Gear } from "../../engine/creature.ts";
import { byId } from "../../engine/lists.ts";
import { message } from "../../engine/messages.ts";
import { disadvantage, type Modifier, type ModifierGroup } from "../../engine/modifiers.ts";
import type { Attack, Rider } from "../../engine/occasion.ts";
import type { Row } from "../../engine/panels.ts";
import { hear, type Actions, type Context, type Hearing, type View } from "../../engine/rule.ts";
import { t, type Words } from "../../engine/text.ts";
import { ATTACKED, type Attacked } from "../marks/messages.ts";
import { publicNote } from "../marks/outcomes.ts";
import { riderOf, sizeOf, targetThat, weaponThat, type SpecialAttack } from "../marks/special-attacks.ts";
import { anyWeapon, outOfRange, tacticalAction, type Attempt, type WeaponInput } from "../marks/tactical-action.ts";
import { RULE_ID, type CombatActions } from "./state.ts";

/** The sender has struck one of the creature's items. */
const SUNDERED = message("sundered", { gear: v.string(), destroys: v.boolean() });

/** The id of a Sunder rider is this prefix and the id of the item. */
const RIDER_PREFIX = "sunder-";

/** The option that gives the armor class of each kind of item that can be struck. */
const AC_OPTIONS: Partial<Record<Gear["kind"], keyof CombatActions["options"]>> = {
  weapon: "sunderWeaponAc",
  armor: "sunderArmorAc",
  shield: "sunderShieldAc",
};

/** A player cannot tell a monster's magic item from a plain one, and so may strike it, to no effect. */
const strikableGear = (target: View): Gear[] =>
  target.creature.gear.filter(
    ({ kind, equipped, natural, magical }) =>
      kind in AC_OPTIONS && equipped && !natural && (!magical || target.read("secrets").concealed),
  );

/** An item's name as its bearer's foes know it. */
const apparentName = (bearer: View, { id, name, kind, magical }: Gear): Words =>
  magical && bearer.creature.npc ? bearer.read("secrets").looks?.[id] || t(`sunder.kind.${kind}`) : name;

const SUNDER: SpecialAttack = {
  bloodless: true,
  requires: [
    weaponThat("weapon", () => true),
    targetThat(
      (view, { melee, range }, target) =>
        (melee && outOfRange(view, target, Math.max(range, SQUARE))) ||
        (sizeOf(target) > sizeOf(view) + 1 && t("needs.oneSize")) ||
        (!strikableGear(target).length && t("needs.object")),
    ),
  ],
  modifiers: () => disadvantage("attack"),
};

/** One rider for each item that can be struck, or else a single rider that says why none can. */
export function sunderRiders(view: View, attack: Attack, target: View | undefined): [Rider, ...Rider[]] {
  const rider = riderOf("sunder", SUNDER, view, attack, target);
  if (rider.refusal || !target) return [rider];
  const [first = rider, ...others] = strikableGear(target).map((gear) => ({
    ...rider,
    id: RIDER_PREFIX + gear.id,
    name: t("sunder.rider", { item: apparentName(target, gear) }),
  }));
  return [first, ...others];
}

/** The rider that the Sunder button opens the attack with. */
const firstRider = (view: View, use: Attempt<WeaponInput>) =>
  sunderRiders(view, anyWeapon.chosen(view, use), use.other)[0];

/** Compares the attacker's roll with the armor class of the item. */
function judgeBlow(ctx: Context<CombatActions>, attacked: Attacked): void {
  const { riders, target, total, natural, critical, hitSeenBy: seenBy } = attacked;
  const id = riders.find((rider) => rider.startsWith(RIDER_PREFIX))?.slice(RIDER_PREFIX.length);
  const bearer = id ? ctx.other(target) : undefined;
  const gear = byId(bearer?.creature.gear ?? [], id);
  const option = gear && AC_OPTIONS[gear.kind];
  if (!bearer || !option) return;
  const ac = ctx.options[option];
  const hit = critical || (natural > 1 && total >= ac);
  const text = t(hit ? "sunder.hits" : "sunder.misses", { item: apparentName(bearer, gear) });
  ctx.note(text, { detail: t("sunder.roll", { total, ac }), public: text, ...(seenBy && { seenBy }) });
  if (!hit) return;
  if (gear.magical) ctx.note(t("sunder.magical", { item: gear.name }), { gmOnly: true });
  else ctx.tell(target, SUNDERED, { gear: gear.id, destroys: critical });
}

/** Counts a blow on the bearer's item, unless a rule that tracks wear vetoes the event and deals with it. */
function takeBlow(ctx: Context<CombatActions>, { gear: id, destroys }: { gear: string; destroys: boolean }): void {
  const gear = byId(ctx.creature.gear, id);
  const cause = t("action.sunder.name");
  if (!gear || !ctx.emit("sunder", { gear: id, destroys, cause })) return;
  const state = ctx.gearState(gear);
  state.blows.push({ id: ctx.id() });
  const count = ctx.options.sunderHits - state.blows.length;
  if (count > 0 && !destroys)
    return publicNote(ctx, t("sunder.damaged", { item: gear.name }), t("sunder.left", { count }), "harm");
  state.destroyed = true;
  gear.equipped = false;
  publicNote(ctx, t("sunder.destroyed", { item: gear.name }), cause, "harm");
}

export const sunderMessages: Hearing<CombatActions>[] = [hear(ATTACKED, judgeBlow), hear(SUNDERED, takeBlow)];

/** The items on which this rule has stored something. Calling `gearState` on any other would give it a blank state. */
const struckGear = (view: View<CombatActions>) =>
  view.creature.gear.flatMap((gear) => (gear.state[RULE_ID] ? { gear, ...view.gearState(gear) } : []));

function uselessness({ id, kind, ac, equipped }: Gear): Modifier[] {
  if (kind === "weapon") return [{ kind: "failure", on: "attack", chance: 100, gear: id }];
  return equipped ? [{ kind: "ac", value: -(kind === "shield" ? ac : Math.max(0, ac - 10)) }] : [];
}

/** A destroyed item is of no use, even if somebody equips it again. */
export const destroyedGearModifiers = (view: View<CombatActions>): ModifierGroup[] =>
  struckGear(view).flatMap(({ gear, destroyed }) => {
    const modifiers = destroyed ? uselessness(gear) : [];
    const name = t("sunder.destroyed", { item: gear.name });
    return modifiers.length ? { id: `gear.${gear.id}`, name, icon: "hammer", modifiers } : [];
  });

const damagedGear = (view: View<CombatActions>) => struckGear(view).filter(({ blows }) => blows.length);

export const damagedGearRows = (view: View<CombatActions>): Row[] =>
  damagedGear(view).map(({ gear, blows, destroyed }) => ({
    target: gear.id,
    icon: "hammer",
    tone: "harm",
    name: t(destroyed ? "sunder.destroyed" : "sunder.damaged", { item: gear.name }),
    ...(!destroyed && { value: t("sunder.left", { count: Math.max(1, view.options.sunderHits - blows.length) }) }),
  }));

export const sunder = tacticalAction<CombatActions, WeaponInput>({
  icon: "hammer",
  aimed: true,
  requires: [anyWeapon.required, (view, use) => firstRider(view, use).refusal],
  inputs: anyWeapon.inputs,
  attack: (view, use) => ({
    gear: anyWeapon.chosen(view, use).gear,
    rider: firstRider(view, use).id,
    target: use.target,
    bloodless: true,
  }),
});

export const mendSundered: Actions<CombatActions>[string] = {
  icon: "screwdriver-wrench",
  access: "gm",
  targeted: true,
  offered: (view, id) => damagedGear(view).some(({ gear }) => gear.id === id),
  run(ctx, { target }) {
    const gear = byId(ctx.creature.gear, target);
    if (!gear) return;
    Object.assign(ctx.gearState(gear), { blows: [], destroyed: false });
    ctx.note(t("sunder.mended", { item: gear.name }), { tone: "good" });
  },
};
