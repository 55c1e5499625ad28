/** Puts modifiers into words for effects, tooltips and the tab. */

import { unique } from "./lists.ts";
import { SPEEDS, type Modifier, type RollTag, type Speed, type SpeedModifier } from "./modifiers.ts";
import { signed, t, type Text } from "./text.ts";

export const rollName = (tag: RollTag): Text => t(`rolls.${tag.replace(".", "-")}`);

/** Puts modifiers into words. Those that differ only in the roll that they affect share one phrase. */
export function describeModifiers(modifiers: Modifier[]): Text[] {
  const phrases = new Map<string, { first: Modifier; rolls: RollTag[] }>();
  for (const modifier of modifiers) {
    const key = JSON.stringify({ ...modifier, on: undefined });
    const phrase = phrases.get(key) ?? { first: modifier, rolls: [] };
    if ("on" in modifier) phrase.rolls.push(modifier.on);
    phrases.set(key, phrase);
  }
  return [...phrases.values()].map(({ first, rolls }) => describe(first, unique(rolls).map(rollName)));
}

const speedNames = (speeds: Speed[]) => speeds.map((speed) => t(`speed.${speed}`));

function describeSpeed({ op, value, only }: SpeedModifier): Text {
  const penalty = t(`modifier.speed.${value === 0.5 ? "half" : op}`, { value: op === "add" ? signed(value) : value });
  if (!only) return penalty;
  if (op === "limit" && !value && only.join() === "fly") return t("modifier.noFlight");
  const spared = SPEEDS.filter((speed) => !only.includes(speed));
  return spared.length < only.length
    ? t("modifier.speedExcept", { penalty, speeds: speedNames(spared) })
    : t("modifier.speedOnly", { penalty, speeds: speedNames(only) });
}

function describe(modifier: Modifier, rolls: Text[]): Text {
  switch (modifier.kind) {
    case "bonus":
      return t("modifier.bonus", { value: signed(modifier.value), rolls });
    case "advantage":
    case "disadvantage":
    case "noAdvantage":
    case "noProficiency":
    case "noAbility":
    case "exposes":
      return t(`modifier.${modifier.kind}`, { rolls });
    case "failure":
      return t(modifier.chance < 100 ? "modifier.failure" : "modifier.forbidden", { chance: modifier.chance, rolls });
    case "modifierOnly":
    case "half":
    case "critical":
    case "pastTempHp":
      return t(`modifier.${modifier.kind}`);
    case "speed":
      return describeSpeed(modifier);
    case "ac":
      return t("modifier.ac", { value: signed(modifier.value) });
    case "casterLevel":
      return t("modifier.casterLevel", { value: signed(modifier.value) });
    case "score":
      return t("modifier.score", { ability: t(`ability.${modifier.ability}`), value: signed(modifier.value) });
    case "oneOf":
      return t("modifier.oneOf", { first: t(`act.${modifier.acts[0]}`), second: t(`act.${modifier.acts[1]}`) });
    case "price":
    case "other":
      return modifier.text;
    case "maxHpLoss":
      return t("modifier.maxHpLoss", { value: signed(-modifier.value) });
    case "resistance":
      return t("modifier.resistance", { type: t(`damage.${modifier.type}`) });
    case "status":
      return t(`status.${modifier.id}`);
    case "exhaustionFloor":
      return t("modifier.exhaustionFloor");
  }
}
