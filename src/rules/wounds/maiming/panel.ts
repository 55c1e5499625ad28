/** Shows lost parts on the sheet's tab and strip. */

import { memoryRow } from "../../core/memory.ts";
import type { Chip, Panel, Row } from "../../engine/panels.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { midSentence } from "../body/harms.ts";
import { siteOf } from "../body/parts.ts";
import { bodyOf, partsOf } from "../body/plans.ts";
import { effectsInWords, healingStump, inForce, isFelt } from "./effects.ts";
import { includes, outermost, type LostPart, type Maiming } from "./state.ts";

/** How the loss stands, in a word or two. */
function standing(view: View<Maiming>, loss: LostPart): Text {
  const greater = outermost(view).find((other) => other !== loss && includes(other.part, loss.part));
  if (greater) return t("maiming.standing.within", { name: greater.title || midSentence(greater.name) });
  if (!isFelt(view, loss)) return t("maiming.standing.unfelt");
  if (loss.adapted) return t("maiming.standing.adapted");
  return t(healingStump(view, loss) ? "maiming.standing.healing" : "maiming.standing.unadapted");
}

/** A loss weighs as a severe injury does until the creature has adapted, and is then a plain fact about it. */
const weightOf = ({ adapted }: LostPart) => (adapted ? 0 : 3);

function rowFor(view: View<Maiming>, loss: LostPart): Row {
  const { tags = [], ...words } = memoryRow(loss);
  const label = loss.title ? t("maiming.titled", { title: loss.title, name: loss.name }) : loss.name;
  const mark = { kind: "loss", ...siteOf(loss.part), weight: weightOf(loss), label } as const;
  return {
    ...words,
    target: loss.id,
    icon: "puzzle-piece",
    value: standing(view, loss),
    ...(outermost(view).includes(loss) && { mark }),
    tags: [...(loss.title && loss.from ? [loss.name] : []), ...effectsInWords(view, loss.id), ...tags],
  };
}

/** With nothing lost, only the GM sees the panel, for the sake of its button. */
export function panels(view: View<Maiming>): Panel[] {
  const title = t("maiming.title");
  const rows = view.state.losses.map((loss) => rowFor(view, loss));
  if (rows.length) return [{ title, rows }];
  return partsOf(bodyOf(view)).length ? [{ title, summary: t("maiming.none"), gmOnly: true }] : [];
}

export const chips = (view: View<Maiming>): Chip[] =>
  inForce(view).map((loss) => ({
    target: loss.id,
    label: loss.name,
    icon: "puzzle-piece",
    weight: weightOf(loss),
    title: loss.title || loss.name,
    tags: [standing(view, loss), ...effectsInWords(view, loss.id)],
  }));
