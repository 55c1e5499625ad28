/** Shows a creature's infections and its regime on the sheet's tab and strip. */

import { isKey } from "../../../core/profile.ts";
import type { Chip, Panel, Row } from "../../../engine/panels.ts";
import type { View } from "../../../engine/rule.ts";
import { t, type Text } from "../../../engine/text.ts";
import { duration, GOLD, money } from "../../../engine/units.ts";
import { diseaseDcOf } from "../../injuries/infection.ts";
import type { Convalescence } from "../state.ts";
import { shownName } from "./nursing.ts";
import { needsCare, paceOf, REGIME_ROW, regimeName } from "./regimes.ts";
import { casesOf, progressOf, stageIn, stageName, type Case } from "./stages.ts";

function outlook({ now }: View, each: Case): Text {
  const { diesAt, overdue } = each.infection;
  if (overdue) return t("injuries.outlook.overdue");
  return diesAt === null ? t("infection.nextSave") : t("infection.fatalIn", { time: duration(diesAt - now) });
}

function infectionRow(view: View<Convalescence>, each: Case) {
  const { injury, infection } = each;
  const mayAmputate = stageIn(each) === "gangrene" && view.isOn("maiming");
  return {
    target: `infection.${injury.id}`,
    name: t("infection.row", { stage: stageName(each), name: injury.name }),
    icon: infection.stage === 1 ? "disease" : "temperature-high",
    tone: "harm",
    value: outlook(view, each),
    detail: t(mayAmputate ? "infection.remedyOrAmputation" : "infection.remedy", { dc: diseaseDcOf(view, injury) }),
    tags: progressOf(view, infection),
    ...(infection.diesAt !== null && { timeLeft: infection.diesAt - view.now }),
  } satisfies Row;
}

/** What the creature's regime would do, in one sentence. */
function regimeInWords(view: View<Convalescence>): Text {
  const { regime } = view.state;
  if (!needsCare(view)) return t("regime.idle");
  const { nursingDc: dc, hospiceFee } = view.options;
  const paces = { pace: paceOf(view, regime), otherwise: paceOf(view, "bed-rest") };
  return t(`regime.effect.${regime}`, { ...paces, dc, fee: money(hospiceFee * GOLD) });
}

function regimeRow(view: View<Convalescence>): Row {
  const { regime } = view.state;
  const carer = regime === "nursed" && view.other(view.state.carer);
  return {
    target: REGIME_ROW,
    name: t("regime.row"),
    icon: "bed",
    value: carer ? t("regime.nursedBy", { name: shownName(carer.creature) }) : regimeName(regime),
    detail: regimeInWords(view),
  };
}

export function panels(view: View<Convalescence>): Panel[] {
  const hasRegime = isKey(view) && (view.state.regime !== "active" || needsCare(view));
  const rows = [...casesOf(view).map((each) => infectionRow(view, each)), ...(hasRegime ? [regimeRow(view)] : [])];
  return rows.length ? [{ title: t("regime.title"), rows, plain: true }] : [];
}

/** The first stage is already a tag on its injury's chip. */
export function chips(view: View<Convalescence>): Chip[] {
  return casesOf(view)
    .filter(({ infection }) => infection.stage > 1)
    .sort((a, b) => b.infection.stage - a.infection.stage)
    .map((each) => {
      const { target, name, icon, value, detail, tags } = infectionRow(view, each);
      const [label, weight] = [stageName(each), each.infection.stage === 3 ? 5 : 3];
      return { target, label, icon, weight, title: name, lines: [detail], tags: [value, ...tags], terms: [label] };
    });
}
