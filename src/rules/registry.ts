import { body } from "./core/body.ts";
import { kits } from "./core/kits.ts";
import { profile } from "./core/profile.ts";
import { tally } from "./core/tally.ts";
import { anyRule, type Rule } from "./engine/rule.ts";
import { durability } from "./gear/durability.ts";
import { injuries } from "./injuries/injuries.ts";
import { medicine } from "./medicine/medicine.ts";
import { bleeding } from "./wounds/bleeding.ts";
import { wounds } from "./wounds/wounds.ts";

/** Every rule, in the order in which they hear of an event and appear on the tab. */
export const RULES: readonly Rule[] = [
  anyRule(tally),
  anyRule(body),
  anyRule(kits),
  anyRule(wounds),
  anyRule(bleeding),
  anyRule(injuries),
  anyRule(medicine),
  anyRule(durability),
  anyRule(profile),
];

/** Completes the rules. Until then they can answer queries and try events out, but not run actions or prompts. */
export async function loadRules(): Promise<void> {
  await Promise.all(RULES.map(async (rule) => Object.assign(rule, (await rule.controls?.())?.controls)));
}
