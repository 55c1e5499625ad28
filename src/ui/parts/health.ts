/** View models for a patient's hit points and troubles, which the triage board and the Treat window share. */

import { say } from "../../foundry/host/language.ts";
import { bandOf } from "../../rules/core/numbers.ts";
import type { Trouble } from "../../rules/core/triage.ts";
import { isDead } from "../../rules/engine/creature.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t } from "../../rules/engine/text.ts";
import { explained } from "./terms.ts";

export function healthView({ creature, maxHp, hitPoints }: Subject) {
  const { hp, tempHp } = creature.vitals;
  const key = isDead(creature) ? "triage.dead" : tempHp ? "triage.hpAndTemp" : "triage.hp";
  return {
    band: bandOf(hp, maxHp),
    share: maxHp ? Math.round((100 * hp) / maxHp) : 0,
    hp: say(t(key, { hp: hitPoints, maxHp, tempHp })),
  };
}

export const troubleView = ({ icon, rank, name, value = "" }: Trouble) => ({
  icon,
  tone: rank === "watched" ? "plain" : "harm",
  name: explained(name),
  value: explained(value),
});
