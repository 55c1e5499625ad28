/** What the public API reports of a creature or an item. */

import { bandOf, grit, injuryThreshold, woundThreshold } from "./core/numbers.ts";
import type { Gear } from "./engine/creature.ts";
import { rulesFor, type Prompt } from "./engine/journal.ts";
import type { Subject } from "./engine/subject.ts";
import type { Words } from "./engine/text.ts";
import { isGraded } from "./gear/crafting/quality.ts";
import { durability } from "./gear/durability/durability.ts";
import { statusOf } from "./gear/durability/wear.ts";
import { adaptedStatus, aidStatus } from "./wounds/convalescence/aids/status.ts";
import { infectionStatus, regimeStatus } from "./wounds/convalescence/care/status.ts";
import { writtenEffects } from "./wounds/injuries/edit.ts";
import { bodyOf } from "./wounds/body/plans.ts";
import { injuries } from "./wounds/injuries/injuries.ts";
import { keywordLine } from "./wounds/injuries/keyword-line.ts";
import { injuryModifier } from "./wounds/injuries/modifier.ts";
import { needsSurgery } from "./wounds/injuries/state.ts";
import { SEVERITIES, severityOf } from "./wounds/injuries/table.ts";

/** The prompts that can be answered now. Those of a rule that is off wait, unseen, until it is on again. */
export const openPrompts = (subject: Subject, prompts: Prompt[]): Prompt[] =>
  prompts.filter((prompt) => rulesFor(prompt).every((rule) => subject.isOn(rule)));

/** What the public API reports of a creature. A rule that is off reports nothing. */
export function creatureStatus(subject: Subject, prompts: Prompt[], say: (words: Words) => string) {
  const view = subject.view(injuries);
  const { hp, exhaustion } = subject.creature.vitals;
  const shown = subject.isOn(injuries.id) ? view.state : { injuries: [], scars: [] };
  return {
    woundThreshold: woundThreshold(view).value,
    injuryThreshold: injuryThreshold(view).value,
    grit: grit(view).value,
    injuryModifier: injuryModifier(view).value,
    openWounds: subject.fact("openWounds") ?? 0,
    bleeding: subject.fact("bleeding") ?? false,
    injuries: shown.injuries.map((injury) => ({
      id: injury.id,
      name: say(injury.name),
      description: say(injury.description),
      keywords: keywordLine(writtenEffects(view, injury)),
      table: injury.table,
      roll: injury.roll,
      permanent: injury.permanent,
      adapted: adaptedStatus(subject, injury),
      severity: SEVERITIES[severityOf(injury.roll)] ?? "mortal",
      healsAt: injury.healsAt,
      diesAt: injury.diesAt,
      needsSurgery: needsSurgery(injury),
      infected: injury.infectedAt !== null,
      infection: infectionStatus(subject, injury),
      suspended: injury.suspended,
    })),
    body: { ...bodyOf(view) },
    scars: shown.scars.map(({ id, name, title, story, at, by }) => ({
      id,
      name: title ?? say(name),
      ...(story && { story }),
      ...(at !== undefined && { at }),
      ...(by && { by }),
    })),
    losses: (subject.fact("losses") ?? []).map((loss) => ({ ...loss, name: say(loss.name) })),
    ...regimeStatus(subject),
    ...aidStatus(subject),
    prompts: openPrompts(subject, prompts).map(({ id, kind, roll, choices }) => ({
      id,
      kind,
      ...(roll && "dc" in roll && { dc: roll.dc }),
      ...(choices && { choices: [...choices] }),
    })),
    band: bandOf(hp, subject.maxHp),
    hitPoints: subject.hitPoints,
    exhaustion,
    conditions: subject.modifierGroups().map(({ rule, id, name }) => ({ rule, id, name: say(name) })),
  };
}

export function gearStatus(subject: Subject, gear: Gear | undefined) {
  const worn = gear && subject.isOn(durability.id) ? statusOf(subject.view(durability), gear) : undefined;
  const broken = !!worn?.broken || (subject.isOn("crafting") && isGraded(gear, "broken"));
  return { level: 0, notches: 0, ...worn, broken };
}
