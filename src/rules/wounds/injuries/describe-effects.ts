/** Puts the keywords of a table's row into the user's language, for the injury browser. */

import { signed, t, type Text } from "../../engine/text.ts";
import { gradeName } from "../body/grades.ts";
import { siteName } from "../body/plans.ts";
import { briefDuration, statusName } from "./conditions.ts";
import type { Effects, Span } from "./effects.ts";
import { changesInWords, hindrance } from "./penalties.ts";

const spanText = ({ amount, unit }: Span): Text =>
  amount.includes("d")
    ? t("keywords.rolledTime", { dice: amount, unit: briefDuration(unit) })
    : briefDuration(Number(amount) * unit);

export function describeEffects(effects: Effects): Text[] {
  const { penalty, bleeding, weaken, grades, recovery, surgery, terminal, trauma, exposed, subTables } = effects;
  const { conditions = [], drop, corrodes = [], disadvantage = [], changes = [], loses = [] } = effects;
  return [
    penalty && t("injuries.penalty", { value: signed(-penalty) }),
    bleeding && t("keywords.bleeding", { dice: bleeding }),
    weaken && t("keywords.weaken", { dice: weaken }),
    ...Object.entries(grades).map(([name, grade]) => gradeName(name, grade)),
    ...conditions.map(({ status, time }) =>
      time
        ? t("keywords.timed", { condition: statusName(status), time: spanText(time) })
        : t("keywords.condition", { condition: statusName(status) }),
    ),
    ...loses.map((site) => t("fitting.loses", { part: siteName(site) })),
    drop && t("keywords.drop"),
    ...corrodes.map((kind) => t(`keywords.corrode.${kind}`)),
    ...hindrance(disadvantage),
    ...changesInWords(changes),
    recovery &&
      (recovery === "permanent"
        ? t("injuries.outlook.permanent")
        : t("keywords.recovery", { time: spanText(recovery) })),
    surgery && t("keywords.surgery", { ...surgery }),
    terminal && t("keywords.terminal", { time: spanText(terminal) }),
    trauma && t("keywords.trauma", { dc: trauma }),
    exposed && t("injuries.tag.exposed", { dc: exposed }),
    ...subTables.map((id) => t(`table.${id}`)),
  ].filter((text) => typeof text === "object");
}
