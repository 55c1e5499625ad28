/** Gathers the rules' chips into the strip that a sheet's header shows. */

import type { Chip } from "../engine/panels.ts";
import type { Subject } from "../engine/subject.ts";
import { t } from "../engine/text.ts";
import { isAffected, profile } from "./profile.ts";

export interface RuleChip extends Chip {
  rule: string;
}

/** A header has little room, so one rule gets at most this many chips. The last then stands for all that are left. */
const CHIP_LIMIT = 3;

function shortened(chips: Chip[]): Chip[] {
  if (chips.length <= CHIP_LIMIT) return chips;
  const [shown, rest] = [chips.slice(0, CHIP_LIMIT - 1), chips.slice(CHIP_LIMIT - 1)];
  const count = rest.length;
  const more = {
    label: t("strip.more", { count }),
    title: t("strip.moreTitle", { count }),
    weight: Math.max(...rest.map(({ weight }) => weight)),
    tags: rest.map(({ title }) => title),
  };
  return [...shown, more];
}

/** The chips of the rules that are on, in their order. A creature that the GM has left out of the rules has none. */
export function stripOf(subject: Subject): RuleChip[] {
  if (!isAffected(subject.view(profile))) return [];
  return subject.rules.flatMap((rule) =>
    shortened(rule.display.chips?.(subject.view(rule)) ?? []).map((chip) => ({ ...chip, rule: rule.id })),
  );
}
