/** Sets the regimes under which days pass, and settles who nurses whom. */

import { isKey } from "../../rules/core/profile.ts";
import { isRecord } from "../../rules/engine/lists.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { resolveConfig, withOption } from "../../rules/engine/config.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { arrangeNursing, type Arrangement } from "../../rules/wounds/convalescence/care/nursing.ts";
import { convalescence } from "../../rules/wounds/convalescence/convalescence.ts";
import type { Actor5e } from "../host/documents.ts";
import { currentUuid } from "../read/forms.ts";
import { subjectOf } from "../read/situation.ts";
import { saveSettings } from "../settings/save.ts";
import { config, settings } from "../settings/store.ts";
import { takeAction } from "./actions.ts";

/** What the GM says about care as the days are passed. What is left out stays as it was last time. */
export interface CareOrders {
  helpAtHand?: unknown;
  regimes?: { actor: Actor5e; regime: unknown; carer?: Actor5e | undefined }[];
}

/** Reads the orders that a macro has given. `actorFrom` finds the creature that a reference stands for. */
export function careOrdersFrom(given: unknown, actorFrom: (ref: unknown) => Actor5e): CareOrders {
  const { helpAtHand, regimes = [] } = isRecord(given) ? given : { regimes: given ?? [] };
  if (!Array.isArray(regimes) || !regimes.every(isRecord)) throw new Refusal(t("regime.badList"));
  return {
    helpAtHand,
    regimes: regimes.map(({ actor, regime, carer }) => ({
      actor: actorFrom(actor),
      regime: regime ?? (carer ? "nursed" : undefined),
      carer: carer ? actorFrom(carer) : undefined,
    })),
  };
}

export const hasRegimes = (): boolean => config().active.includes(convalescence);

export const nursingAmong = (actors: Actor5e[], days: number): Arrangement[] =>
  hasRegimes()
    ? arrangeNursing(
        actors.map((actor) => subjectOf(actor).view(convalescence)),
        days,
        currentUuid,
      )
    : [];

/** Stores the orders. All are checked first, so one that is refused changes nothing. */
export async function applyCare({ helpAtHand, regimes = [] }: CareOrders): Promise<void> {
  const withHelp = (current = settings()) =>
    helpAtHand === undefined ? current : withOption(RULES, current, "helpAtHand", helpAtHand);
  const planned = resolveConfig(RULES, withHelp());
  const orders = regimes.map(({ actor, regime, carer }) => ({ actor, inputs: { regime, carer: carer?.uuid } }));
  for (const { actor, inputs } of orders) {
    const { creature, world } = subjectOf(actor);
    const subject = new Subject(creature, { ...world, config: planned });
    if (!isKey(subject.view(convalescence))) throw new Refusal(t("regime.notForNpcs", { name: creature.name }));
    subject.prepare({ action: "setRegime", inputs });
  }
  if (planned.options.helpAtHand !== config().options.helpAtHand) await saveSettings(withHelp);
  for (const { actor, inputs } of orders) await takeAction(actor, "setRegime", { inputs });
}
