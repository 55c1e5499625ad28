/** The regimes of Pass Days: who has any use for one, what each is worth, and the action that sets it. */

import { isKey } from "../../../core/profile.ts";
import { isDead } from "../../../engine/creature.ts";
import { choice } from "../../../engine/fields.ts";
import { withInputs, type BuiltAction, type View } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import { isMending } from "../../injuries/recovery.ts";
import { isExposed, type Injury } from "../../injuries/state.ts";
import { injuriesOf, type Convalescence } from "../state.ts";
import { REGIMES, type Regime } from "./state.ts";

/** The `target` of the row that shows the regime. */
export const REGIME_ROW = "regime";

export const regimeName = (regime: string): Text => t(`regime.name.${regime}`);

/** Whether saves against infection are still to come for this injury. */
export const mayFester = (injury: Injury): boolean => injury.infectedAt !== null || isExposed(injury);

/** Whether a regime could do anything for the creature. One that could not costs nothing, and keeps nobody from work. */
export const needsCare = (view: View<Convalescence>): boolean =>
  !isDead(view.creature) && injuriesOf(view).some((injury) => isMending(injury) || mayFester(injury));

export const isPatient = (view: View<Convalescence>): boolean => view.state.regime !== "active" && needsCare(view);

/** The days of Recovery that one day counts as. For `nursed` that is a day on which the carer's check passes. */
export function paceOf({ options }: View<Convalescence>, regime: Regime): number {
  const percent = { "bed-rest": options.bedRestPace, nursed: options.nursedPace, hospice: options.hospicePace };
  return regime === "active" ? 1 : percent[regime] / 100;
}

/** Why the creature cannot be put under this regime. What can change before the days pass is looked at only then. */
export function regimeRefusal(view: View<Convalescence>, regime: Regime, carer: string): Text | undefined {
  const { name, uuid } = view.creature;
  if (regime === "hospice" && !view.options.helpAtHand) return t("regime.noHospice");
  if (regime !== "nursed") return undefined;
  const other = view.other(carer);
  if (!other) return t("regime.needsCarer", { name });
  return other.creature.uuid === uuid ? t("regime.ownCarer", { name }) : undefined;
}

export const setRegime: BuiltAction<Convalescence> = withInputs({
  icon: "bed",
  access: "owner",
  targeted: true,
  offered: (view, target = REGIME_ROW) => target === REGIME_ROW && isKey(view),
  inputs: ({ state }) =>
    ({
      regime: { ...choice(...REGIMES), default: state.regime, name: regimeName },
      carer: { type: "document", of: "Actor", default: state.carer },
    }) as const,
  refusal: (view, { inputs }) => regimeRefusal(view, inputs.regime, inputs.carer),
  run(ctx, { inputs }) {
    ctx.state.regime = inputs.regime;
    ctx.state.carer = ctx.other(inputs.carer)?.creature.uuid ?? "";
  },
});
