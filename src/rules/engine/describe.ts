import { unique } from "./lists.ts";
import type { Modifier, RollTag } from "./modifiers.ts";
import { signed, t, type Text } from "./text.ts";

const rollName = (tag: RollTag) => t(`rolls.${tag.replace(".", "-")}`);

/** Modifiers in words. Those that differ only in the roll they touch share one phrase. */
export function describeModifiers(modifiers: Modifier[]): Text[] {
  const phrase = (modifier: Modifier) => JSON.stringify({ ...modifier, on: undefined });
  return unique(modifiers.map(phrase)).map((shared) => {
    const alike = modifiers.filter((modifier) => phrase(modifier) === shared);
    return describe(
      alike[0]!,
      unique(alike.flatMap((modifier) => ("on" in modifier ? modifier.on : []))).map(rollName),
    );
  });
}

function describe(modifier: Modifier, rolls: Text[]): Text {
  switch (modifier.kind) {
    case "bonus":
      return t("modifier.bonus", { value: signed(modifier.value), rolls });
    case "disadvantage":
      return t("modifier.disadvantage", { rolls });
    case "failure":
      return t(modifier.chance < 100 ? "modifier.failure" : "modifier.forbidden", { chance: modifier.chance, rolls });
    case "modifierOnly":
      return t("modifier.modifierOnly");
    case "speed":
      return t(`modifier.speed.${modifier.op}`, {
        value: modifier.op === "add" ? signed(modifier.value) : modifier.value,
      });
    case "ac":
      return t("modifier.ac", { value: signed(modifier.value) });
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
