import { CAMPAIGN } from "./campaign/campaign.ts";
import { body } from "./core/body.ts";
import { care } from "./core/care.ts";
import { economy } from "./core/economy.ts";
import { kits } from "./core/kits.ts";
import { profile } from "./core/profile.ts";
import { resting } from "./core/resting.ts";
import { tally } from "./core/tally.ts";
import { DICE } from "./dice/dice.ts";
import { anyRule, type Actions, type AnyShape, type Rule } from "./engine/rule.ts";
import { crafting } from "./gear/crafting/crafting.ts";
import { durability } from "./gear/durability/durability.ts";
import { lores } from "./gear/lores/lores.ts";
import { injuries } from "./wounds/injuries/injuries.ts";
import { MAGIC } from "./magic/magic.ts";
import { medicine } from "./medicine/medicine/medicine.ts";
import { TACTICS } from "./tactics/tactics.ts";
import { conditions } from "./vitality/conditions/conditions.ts";
import { dying } from "./vitality/dying/dying.ts";
import { exhaustion } from "./vitality/exhaustion/exhaustion.ts";
import { fieldHealing } from "./medicine/field-healing.ts";
import { injured } from "./vitality/injured/injured.ts";
import { rests } from "./vitality/rests/rests.ts";
import { starvation } from "./vitality/starvation/starvation.ts";
import { thresholds } from "./vitality/thresholds/thresholds.ts";
import { bleeding } from "./wounds/bleeding/bleeding.ts";
import { wounds } from "./wounds/wounds.ts";

/** Every rule by family, in the order in which they hear of an event and appear on the tab. */
export const FAMILIES = {
  wounds: [tally, body, kits, care, economy, anyRule(wounds), anyRule(bleeding), anyRule(injuries)],
  vitality: [
    anyRule(thresholds),
    anyRule(injured),
    anyRule(dying),
    anyRule(exhaustion),
    anyRule(rests),
    anyRule(starvation),
    anyRule(conditions),
  ],
  medicine: [anyRule(medicine), anyRule(fieldHealing)],
  gear: [anyRule(durability), anyRule(crafting), anyRule(lores)],
  tactics: TACTICS,
  dice: DICE,
  magic: MAGIC,
  campaign: CAMPAIGN,
  general: [resting, profile],
} satisfies Record<string, Rule[]>;

export const RULES: readonly Rule[] = Object.values(FAMILIES).flat();

/** Makes these rules able to answer queries and try events out. */
export async function loadPlay(rules: readonly Rule[]): Promise<void> {
  await Promise.all(rules.map(async (rule) => Object.assign(rule, (await rule.play?.())?.play, { play: undefined })));
}

async function loadControls(rule: Rule): Promise<void> {
  const { controls } = (await rule.controls?.()) ?? {};
  if (!controls || !rule.controls) return;
  const on = rule.on && controls.on && { on: { ...rule.on, ...controls.on } };
  const hears = rule.hears && controls.hears && { hears: [...rule.hears, ...controls.hears] };
  Object.assign(rule, controls, on, hears, { controls: undefined });
}

/** Completes the rules. Until then they can only answer queries. */
export async function loadRules(): Promise<void> {
  await loadPlay(RULES);
  await Promise.all(RULES.map(loadControls));
  for (const { actions = {} } of RULES) {
    for (const [id, action] of Object.entries(actions as Actions<AnyShape>))
      if (typeof action === "function") actions[id] = action();
  }
}
