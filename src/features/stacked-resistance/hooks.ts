/** Lowers the damage that dnd5e has calculated, for each resistance that a creature has past the first. */

import { noteDamage } from "../../foundry/capture/damage-note.ts";
import { keysCovering, wasTouchedBy, type CalculatedPart } from "../../foundry/compat/defenses.ts";
import { additionsTo } from "../../foundry/compat/effects.ts";
import { isCreature, type Actor5e } from "../../foundry/host/documents.ts";
import { notify } from "../../foundry/host/notices.ts";
import { mayInspect } from "../../foundry/read/viewer.ts";
import { listenWhile } from "../../foundry/settings/switches.ts";
import { furtherResisted, stackedResistance } from "../../rules/dice/stacked-resistance.ts";
import { sum } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";

declare module "../../foundry/host/hooks.ts" {
  interface DamageOptions {
    /** The defenses that dnd5e is to leave out. */
    ignore?: true | { threshold?: boolean };
    /** The damage that this rule has taken off. dnd5e passes the same options on when it applies the damage. */
    openWoundsResisted?: number;
  }
}

const RESISTANCES = "system.traits.dr.value";

/** dnd5e's types of healing, which it calculates along with damage. */
const HEALING = ["healing", "temphp", "maximum"];

/** Counts one for each box on the sheet and each effect that covers the damage, and one for being petrified. */
function countResistances(actor: Actor5e, part: CalculatedPart): number {
  if (!wasTouchedBy(part, "resistance") || HEALING.includes(part.type ?? "")) return 0;
  const ticked = foundry.utils.getProperty(actor._source, RESISTANCES) as string[];
  const sources = [...ticked.map((key) => [key]), ...additionsTo(actor, RESISTANCES).map(({ values }) => values)];
  const keys = keysCovering(part);
  const covering = sources.filter((values) => values.some((value) => keys.includes(value)));
  return covering.length + Number(actor.statuses.has("petrified"));
}

export default function connectStackedResistance(): void {
  listenWhile(stackedResistance.id, "dnd5e.calculateDamage", (actor, parts, options) => {
    delete options.openWoundsResisted;
    if (!isCreature(actor)) return;
    const reductions = furtherResisted(
      parts.map((part) => ({
        type: part.type ?? "",
        value: part.value,
        resistances: countResistances(actor, part),
        vulnerable: wasTouchedBy(part, "vulnerability"),
      })),
    );
    if (!reductions.some(Boolean)) return;

    // dnd5e keeps the total on the array itself.
    const damage = parts as typeof parts & { amount: number };
    const before = damage.amount;
    parts.forEach((part, i) => (part.value -= reductions[i] ?? 0));
    damage.amount -= sum(reductions, Number);

    // dnd5e has already tested the damage threshold, but against the higher total.
    const { dt: threshold } = actor.system.attributes.hp as { dt?: number | null };
    const ignoresThreshold = options.ignore === true || options.ignore?.threshold;
    if (damage.amount > 0 && damage.amount < (threshold ?? 0) && !ignoresThreshold) {
      damage.amount = 0;
      for (const part of parts) part.value = 0;
    }
    options.openWoundsResisted = before - damage.amount;
    noteDamage(actor, parts, options);
  });

  listenWhile(stackedResistance.id, "dnd5e.preApplyDamage", (actor, amount, _updates, options) => {
    const resisted = options?.openWoundsResisted;
    if (resisted && mayInspect(actor))
      notify(t("stackedResistance.spared", { name: actor.name, from: amount + resisted, to: amount }), "info");
  });
}
