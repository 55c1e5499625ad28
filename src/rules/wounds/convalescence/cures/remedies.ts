/** Lists what a cure could do for one creature, and what is wrong with it. */

import { byId } from "../../../engine/lists.ts";
import type { Context, View } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import { takesSense, type Curable } from "../../injuries/curing.ts";
import { stageOf } from "../../injuries/infection.ts";
import type { Injury } from "../../injuries/state.ts";
import { SEVERITIES, severityOf } from "../../injuries/table.ts";
import { severityName, spotName } from "../../injuries/words.ts";
import { injuriesOf, injuriesView, type Convalescence } from "../state.ts";
import type { Cure } from "./table.ts";

/** One thing that a cure can do. Its `id` stays the same for as long as it can be done. */
export interface Remedy {
  id: string;
  cure: Cure;
  label: Text;
  apply(ctx: Context<Convalescence>): void;
}

/** An injury that is only a mark on its way to being a scar is nothing wrong, so magic leaves it be. */
const isOnlyAMark = ({ roll, healsAt, grades, weaken, conditions, infectedAt, diesAt }: Injury) =>
  !severityOf(roll) &&
  healsAt !== null &&
  (infectedAt ?? diesAt) === null &&
  !(weaken || conditions.length || Object.keys(grades).length);

/** The creature's injuries, the worst first. */
const hurts = (view: View<Convalescence>) =>
  injuriesOf(view)
    .filter((injury) => !isOnlyAMark(injury))
    .sort((a, b) => a.roll - b.roll);

/** The injuries that the creature has suffered in this combat, and that wait for its end to take effect. */
function held(view: View<Convalescence>) {
  const risks = view.isOn("injuries") ? injuriesView(view).state.risks : [];
  return risks.flatMap(({ id, held: name, heldAs, heldUp }) =>
    name && heldAs && !heldUp && severityOf(heldAs.roll) ? { id, name, ...heldAs } : [],
  );
}

/** Magic also reaches a loss that the present form does not feel, such as the hand of a druid who is a wolf. */
const lossesOf = (view: View<Convalescence>) =>
  (view.fact("lossHarms") ?? []).map((loss) => byId(view.fact("losses") ?? [], loss.id) ?? loss);

/** Whether the creature has an injury or has lost a part. */
export const isHurt = (view: View<Convalescence>): boolean =>
  [hurts, held, lossesOf].some((list) => list(view).length > 0);

/** Names each of the creature's injuries and losses with what makes it hard to cure. */
export const hurtsInWords = (view: View<Convalescence>): Text[] => [
  ...[...hurts(view), ...held(view)].map(({ name, roll, permanent }) =>
    permanent ? t("cures.beyond.permanent", { name }) : t("cures.beyond.grave", { name, severity: severityName(roll) }),
  ),
  ...lossesOf(view).map(({ name }) => t("card.plain", { text: name })),
];

function ofInjuries(cure: Cure, what: Exclude<Curable, "weaken">, injuries: Injury[]): Remedy[] {
  return injuries.map((injury) => ({
    id: `${what}.${injury.id}`,
    cure,
    label: t(`cures.remedy.${what}`, { name: injury.name, place: spotName(injury) }),
    apply: (ctx) => ctx.emit("cureInjury", { id: injury.id, what }),
  }));
}

/** A cure that takes all of something at once is one remedy, however much there is of it. */
const whole = (cure: Cure, isNeeded: boolean, apply: Remedy["apply"]): Remedy[] =>
  isNeeded ? [{ id: cure, cure, label: t(`cures.any.${cure}`), apply }] : [];

/** The stages of an infection, from mildest to worst. The last two are Terminal. */
const STAGES = [undefined, "infected", "fever", "gangrene", "bloodPoisoning"];

const stageRank = (view: View, injury: Injury) => STAGES.indexOf(stageOf(view, injury));

function terminals(view: View<Convalescence>, injuries: Injury[]): Remedy[] {
  const dying = injuries.filter(({ diesAt }) => diesAt !== null);
  const festers = injuries.some((injury) => stageRank(view, injury) > STAGES.indexOf("fever"));
  return whole("terminal", festers || dying.length > 0, (ctx) => {
    for (const { id } of dying) ctx.emit("cureInjury", { id, what: "terminal" });
    if (festers) ctx.emit("endInfectionTerminal", {});
  });
}

/** What one kind of cure could do for the creature now, the most pressing first. */
export function remediesOf(view: View<Convalescence>, cure: Cure): Remedy[] {
  if (cure === "parts") {
    return lossesOf(view).map(({ id, name }) => ({
      id: `part.${id}`,
      cure,
      label: t("card.plain", { text: name }),
      apply: (ctx) => ctx.emit("restoreParts", { ids: [id] }),
    }));
  }
  if (cure === "wounds")
    return whole(cure, !!view.fact("openWounds"), (ctx) => ctx.emit("closeWounds", { count: Infinity }));
  const injuries = hurts(view);
  switch (cure) {
    case "terminal":
      return terminals(view, injuries);
    case "infection": {
      const infected = injuries.filter(({ infectedAt }) => infectedAt !== null);
      infected.sort((a, b) => stageRank(view, b) - stageRank(view, a));
      return ofInjuries(cure, cure, infected);
    }
    case "senses": {
      const dulling = injuries.filter((injury) => takesSense(injury, injuriesView(view).state.timed));
      return ofInjuries(cure, cure, dulling);
    }
    case "weaken": {
      const weakening = injuries.filter(({ weaken }) => weaken > 0);
      return whole(cure, weakening.length > 0, (ctx) => {
        for (const { id } of weakening) ctx.emit("cureInjury", { id, what: cure });
      });
    }
    default: {
      const isCured = ({ permanent, roll }: Pick<Injury, "permanent" | "roll">) =>
        cure === "permanent" ? permanent : !permanent && severityOf(roll) <= SEVERITIES.indexOf(cure);
      const waiting = held(view)
        .filter(isCured)
        .map(({ id, name }): Remedy => ({
          id: `injury.${id}`,
          cure,
          label: t("injuries.held", { name }),
          apply: (ctx) => ctx.emit("cureInjury", { id, what: "injury" }),
        }));
      return [...ofInjuries(cure, "injury", injuries.filter(isCured)), ...waiting];
    }
  }
}

export const allRemedies = (view: View<Convalescence>, cures: Cure[]): Remedy[] =>
  cures.flatMap((cure) => remediesOf(view, cure));

/** These come last when all is cured at once, so that nothing is said of an injury that is about to go altogether. */
const PARTIAL: Cure[] = ["infection", "terminal", "senses", "weaken"];

export function cureAll(ctx: Context<Convalescence>, cures: Cure[]): void {
  for (const cure of cures.toSorted((a, b) => PARTIAL.indexOf(a) - PARTIAL.indexOf(b)))
    for (const remedy of remediesOf(ctx, cure)) remedy.apply(ctx);
}
