/**
 * Applies riders, which are the extra choices in a roll's dialog, such as a called shot. It checks that they are
 * allowed, works out advantage, and stores them on the attack's message.
 */

import { modifier } from "../../rules/engine/creature.ts";
import { matchName } from "../../rules/engine/fields.ts";
import { byId } from "../../rules/engine/lists.ts";
import type { Occasion, Rider } from "../../rules/engine/occasion.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { targetsPath } from "../compat/dnd5e.ts";
import type { RollConfig } from "../host/hooks.ts";
import { ID, type Actor5e, type Data, type Roll5e } from "../host/documents.ts";
import { currentTurn, seatOf } from "../read/combat.ts";
import { comesLate, modifierGroupsOn, has, type Applicable } from "../read/roll-modifiers.ts";
import { subjectOf } from "../read/situation.ts";
import { carriedOf, type StoredStrike } from "../read/strikes.ts";

/** The riders that a macro or the dialog has named. It throws a Refusal for one that is not allowed. */
export function ridersNamed(roller: Actor5e, occasion: Occasion, names: unknown): Rider[] {
  const typed = [names ?? []].flat().map(String);
  const offered = typed.length ? subjectOf(roller).riders(occasion) : [];
  const ids = offered.map(({ id }) => id);
  const riders = typed.map((name) => {
    const rider = byId(offered, matchName(ids, name));
    if (!rider) throw new Refusal(t("riders.unknown", { name: name.slice(0, 40) }));
    if (rider.refusal) throw new Refusal(t("riders.refused", { riders: [rider.name], reason: rider.refusal }));
    return rider;
  });
  const clashing = riders.filter(({ group }) => riders.filter((each) => each.group === group).length > 1);
  if (clashing.length) throw new Refusal(t("riders.onlyOne", { riders: clashing.map(({ name }) => name) }));
  return riders;
}

/** The ids of the riders that apply by default when an attack skips its dialog. */
export const presumedRiders = (roller: Actor5e, occasion: Occasion): string[] =>
  subjectOf(roller)
    .riders(occasion)
    .flatMap(({ id, presumed }) => (presumed ? id : []));

/**
 * The roll's advantage mode: 1, 0 or -1. `pressed` is the dialog's button, which overrides all that was known when the
 * dialog opened. Riders were chosen later, so they are applied on top of it.
 */
export function modeWith(pressed: number, riders: Rider[], found: Applicable, config: RollConfig): number {
  const own = found.filter(({ modifierGroup }) => comesLate(modifierGroup));
  const barred =
    config.openWoundsNoAdvantage ||
    has(
      found.filter((each) => !own.includes(each)),
      "noAdvantage",
    );
  const known = (side: "advantage" | "disadvantage") => config[side] || config.rolls?.[0]?.options?.[side];
  const cancelled = !pressed && known("advantage") && known("disadvantage");
  const up = !barred && (pressed > 0 || cancelled || has(own, "advantage"));
  const down = pressed < 0 || cancelled || has(own, "disadvantage");
  const traded = riders.find(({ trades }) => trades);
  if (traded && (known("disadvantage") || has(own, "disadvantage")))
    throw new Refusal(t("riders.hasDisadvantage", { rider: traded.name }));
  if (traded && (!up || down)) throw new Refusal(t("riders.needsAdvantage", { rider: traded.name }));
  return Number(!!up && !has(own, "noAdvantage")) - Number(!!down);
}

/**
 * Stores an attack's details on its message, for its damage roll. An attack that deals no damage loses its targets, so
 * that dnd5e shows no hit or miss.
 */
export function stampStrike(roller: Actor5e, occasion: Occasion, riders: Rider[], roll: Roll5e, message: Data): void {
  if (!occasion.attack) return;
  const { gear, weapon, melee, mode, range, ability } = occasion.attack;
  const bloodless = riders.some((rider) => rider.bloodless);
  const strike: StoredStrike = {
    by: roller.uuid,
    turn: currentTurn(seatOf(roller)?.combat),
    target: occasion.target ?? "",
    riders: riders.map(({ id }) => id),
    gear,
    weapon,
    melee,
    mode,
    range,
    bloodless,
    modifier: ability ? modifier(subjectOf(roller).creature, ability) : 0,
    carried: carriedOf([...modifierGroupsOn(roller, occasion).filter(({ carries }) => carries), ...riders]),
  };
  foundry.utils.setProperty(message, `data.flags.${ID}.strike`, strike);
  if (!bloodless) return;
  foundry.utils.setProperty(message, `data.${targetsPath()}`, []);
  delete roll.options.target;
}
