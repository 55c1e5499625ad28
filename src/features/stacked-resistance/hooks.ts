import { furtherResisted } from "../../rules/dice/damage.ts";
import { sum } from "../../rules/engine/lists.ts";
import { t } from "../../rules/engine/text.ts";
import { noteDamage } from "../../foundry/capture/damage-note.ts";
import { keysCovering, wasTouchedBy, type CalculatedPart } from "../../foundry/compat/defenses.ts";
import { additionsTo } from "../../foundry/compat/effects.ts";
import { isCreature, type Actor5e } from "../../foundry/host/documents.ts";
import { notify } from "../../foundry/host/notices.ts";
import { mayInspect } from "../../foundry/read/viewer.ts";
import { listenWhile } from "../../foundry/host/wiring.ts";

const RULE = "stacked-resistance";
const PATH = "system.traits.dr.value";

/** Rides on the damage options, from the calculation to its application. */
const SPARED = "openWoundsResisted";

/** The sheet's own for this type and for all damage, and one for each effect. Being petrified gives one through neither. */
function resistancesTo(actor: Actor5e, part: CalculatedPart): number {
  const stored = (foundry.utils.getProperty(actor._source, PATH) as string[]).map((each) => [each]);
  const sources = [...stored, ...additionsTo(actor, PATH).map(({ values }) => values)];
  const keys = keysCovering(part);
  const covering = sources.filter((values) => values.some((value) => keys.includes(value)));
  return covering.length + Number(actor.statuses.has("petrified"));
}

export default function (): void {
  listenWhile(RULE, "dnd5e.calculateDamage", (actor, damages, options) => {
    delete options[SPARED];
    if (!isCreature(actor)) return;
    const losses = furtherResisted(
      damages.map((part: CalculatedPart) => {
        const { type = "", value } = part;
        const resistances = wasTouchedBy(part, "resistance") && !/^(healing|temphp|maximum)$/.test(type);
        return {
          type,
          value,
          resistances: resistances ? resistancesTo(actor, part) : 0,
          vulnerable: wasTouchedBy(part, "vulnerability"),
        };
      }),
    );
    if (!losses.some(Boolean)) return;
    const totals = damages as typeof damages & { amount: number };
    const before = totals.amount;
    damages.forEach((part, i) => (part.value -= losses[i]!));
    totals.amount -= sum(losses, Number);
    const { dt } = actor.system.attributes.hp as { dt?: number | null };
    if (totals.amount > 0 && totals.amount < (dt ?? 0) && !(options.ignore as { threshold?: boolean })?.threshold) {
      totals.amount = 0;
      for (const part of damages) part.value = 0;
    }
    options[SPARED] = before - totals.amount;
    noteDamage(actor, damages, options);
  });
  listenWhile(RULE, "dnd5e.preApplyDamage", (actor, amount, _, options) => {
    const spared = options?.[SPARED] as number | undefined;
    if (spared && mayInspect(actor))
      notify(t("stackedResistance.spared", { name: actor.name, from: amount + spared, to: amount }), "info");
  });
}
