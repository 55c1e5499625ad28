/** Lists every rule. A new rule needs only its import and its place in one of these lists. */

import { companions } from "./campaign/companions/companions.ts";
import { dimDarkvision } from "./campaign/dim-darkvision.ts";
import { encounterTools } from "./campaign/encounter-tools/encounter-tools.ts";
import { intProficiencies } from "./campaign/int-proficiencies.ts";
import { languages } from "./campaign/languages.ts";
import { minions } from "./campaign/minions.ts";
import { renown } from "./campaign/renown/renown.ts";
import { training } from "./campaign/training/training.ts";
import { travel } from "./campaign/travel/travel.ts";
import { body } from "./core/body.ts";
import { care } from "./core/care.ts";
import { economy } from "./core/economy.ts";
import { kits } from "./core/kits.ts";
import { profile } from "./core/profile.ts";
import { resting } from "./core/resting.ts";
import { tally } from "./core/tally.ts";
import { dualWield } from "./dice/dual-wield.ts";
import { heavyBlows } from "./dice/heavy-blows.ts";
import { heroPoints } from "./dice/hero-points/hero-points.ts";
import { midVantage } from "./dice/mid-vantage.ts";
import { naturalExtremes } from "./dice/natural-extremes.ts";
import { stackedAdvantage } from "./dice/stacked-advantage.ts";
import { stackedResistance } from "./dice/stacked-resistance.ts";
import type { Rule } from "./engine/rule.ts";
import { crafting } from "./gear/crafting/crafting.ts";
import { durability } from "./gear/durability/durability.ts";
import { lores } from "./gear/lores.ts";
import { casts } from "./magic/casts/casts.ts";
import { slotlessCasting } from "./magic/slotless-casting.ts";
import { spellChecks } from "./magic/spell-checks/spell-checks.ts";
import { spellDuels } from "./magic/spell-duels/spell-duels.ts";
import { stealthCasting } from "./magic/stealth-casting.ts";
import { fieldHealing } from "./medicine/field-healing.ts";
import { medicine } from "./medicine/medicine/medicine.ts";
import { calledShots } from "./tactics/called-shots.ts";
import { combatActions } from "./tactics/combat-actions/combat-actions.ts";
import { combatOptions } from "./tactics/combat-options/combat-options.ts";
import { criticalEffects } from "./tactics/critical-effects.ts";
import { facing } from "./tactics/facing.ts";
import { hordes } from "./tactics/hordes.ts";
import { marks } from "./tactics/marks/marks.ts";
import { martialAttacks } from "./tactics/martial-attacks.ts";
import { opportunity } from "./tactics/opportunity.ts";
import { tableOrder } from "./tactics/table-order.ts";
import { conditions } from "./vitality/conditions/conditions.ts";
import { dying } from "./vitality/dying/dying.ts";
import { exhaustion } from "./vitality/exhaustion.ts";
import { injured } from "./vitality/injured.ts";
import { rests } from "./vitality/rests.ts";
import { starvation } from "./vitality/starvation.ts";
import { thresholds } from "./vitality/thresholds.ts";
import { anatomy } from "./wounds/anatomy/anatomy.ts";
import { bleeding } from "./wounds/bleeding/bleeding.ts";
import { convalescence } from "./wounds/convalescence/convalescence.ts";
import { injuries } from "./wounds/injuries/injuries.ts";
import { maiming } from "./wounds/maiming/maiming.ts";
import { wounds } from "./wounds/wounds.ts";

/** Every rule by family, in the order in which they hear of an event and appear on the tab. */
export const FAMILIES = {
  wounds: [tally, body, kits, care, economy, wounds, bleeding, injuries, anatomy, maiming, convalescence],
  vitality: [thresholds, injured, dying, exhaustion, rests, starvation, conditions],
  medicine: [medicine, fieldHealing],
  gear: [durability, crafting, lores],
  tactics: [
    marks,
    calledShots,
    criticalEffects,
    martialAttacks,
    combatActions,
    combatOptions,
    opportunity,
    facing,
    hordes,
    tableOrder,
  ],
  dice: [stackedAdvantage, midVantage, stackedResistance, heavyBlows, dualWield, naturalExtremes, heroPoints],
  magic: [casts, spellChecks, slotlessCasting, spellDuels, stealthCasting],
  campaign: [travel, encounterTools, minions, renown, companions, training, languages, intProficiencies, dimDarkvision],
  general: [resting, profile],
} satisfies Record<string, Rule[]>;

export const RULES: readonly Rule[] = Object.values(FAMILIES).flat();
