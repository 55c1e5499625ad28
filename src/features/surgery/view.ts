/** Builds the view models of the surgery window: how the attempt stands, and what its next check would take. */

import { mayKnowNumbers } from "../../foundry/commands/actions.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { chanceOfSeries } from "../../lab/chance.ts";
import { outlookOf } from "../../rules/core/treatment.ts";
import { byId } from "../../rules/engine/lists.ts";
import { DC_FROM, seesRoll, shareShown } from "../../rules/engine/secrets.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { money } from "../../rules/engine/units.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import type { Operable } from "../../rules/wounds/injuries/state.ts";
import { lineView, promptView } from "../../ui/parts/controls.ts";
import { explained } from "../../ui/parts/terms.ts";
import { Chances, describeKit, describeTime, knowsDc, percentOf } from "../../ui/parts/treatment-facts.ts";
import { recordsOf, type Check } from "./operation.ts";

/** The successes and misses so far and their limits, or nothing if they would tell this user a secret. */
function scoreOf(patient: Actor5e, injury: Operable) {
  const notes = recordsOf(patient, injury).flatMap((record) => record.notes);
  if (!mayKnowNumbers(patient) || !notes.every((note) => seesRoll(viewerOf(), note))) return undefined;
  // An attempt that has ended is no longer stored, but its card tells how it went.
  const counted = (key: string) => notes.filter(({ text }) => text.key === key).length;
  const { successes = counted("surgery.success"), misses = counted("surgery.miss") } = injury.attempt ?? {};
  const allowed = subjectOf(patient).view(injuries).options.surgeryMisses;
  return { successes, misses, needed: injury.surgery.successes, allowed };
}

const meter = (label: Text, tone: string, count: number, limit: number) => ({
  label: say(label),
  tone,
  pips: Array.from({ length: limit }, (_, i) => (i < count ? "full" : "empty")),
});

/** The checks so far, with whatever they have left to answer. */
export function progressView(patient: Actor5e, injury: Operable) {
  const reading = readActor(patient);
  const records = recordsOf(patient, injury);
  const share = {
    npc: reading.creature.npc,
    hidden: records.some(({ hidden }) => hidden),
    notes: records.flatMap(({ notes }) => notes),
    prompts: reading.journal.prompts.filter(({ record }) => byId(records, record)),
  };
  const { notes, prompts } = shareShown(viewerOf(), share, patient.isOwner);
  const score = scoreOf(patient, injury);
  const { successes = 0, misses = 0, needed = 0, allowed = 0 } = score ?? {};
  return {
    meters: score && [
      meter(t("surgery.successes", { done: successes, needed }), "good", successes, needed),
      meter(t("surgery.misses", { misses, allowed }), "harm", misses, allowed),
    ],
    lines: notes.filter(({ text, isRoll }) => !isRoll && text.key !== "surgery.begun").map(lineView),
    prompts: prompts.map((prompt) => promptView(patient, reading, prompt)),
    isSecret: !score && records.length > 0,
  };
}

/** What the next check would take and how likely it is to succeed, or why it cannot be made. */
export async function nextCheckView(patient: Actor5e, injury: Operable, { action, helper, inputs }: Check) {
  const outlook = outlookOf(subjectOf(patient), { action, target: injury.id, helper: helper?.uuid, inputs });
  const { refusal, check, fee } = outlook;
  if (refusal || !check) return { refusal: refusal && say(refusal), facts: [] };
  const { dc } = injury.surgery;
  const isKnown = knowsDc(patient, DC_FROM.rule);
  const odds = isKnown ? await new Chances(helper ?? patient).of(patient, check, dc) : undefined;
  const score = scoreOf(patient, injury);
  const overall =
    odds && score && chanceOfSeries(odds.chance, score.needed - score.successes, score.allowed - score.misses);
  const facts = [
    isKnown ? t("treat.dc", { value: dc, term: "surgery" }) : t("treat.dcHidden"),
    odds?.text,
    describeTime(outlook),
    helper ? describeKit(outlook) : fee ? t("surgery.fee", { fee: money(fee) }) : t("surgery.paid"),
    overall === undefined ? undefined : t("surgery.overall", { percent: percentOf(overall) }),
  ];
  return { refusal: undefined, facts: facts.flatMap((fact) => (fact ? explained(fact) : [])) };
}
