/** Builds the view models of the surgery window: how the attempt stands, and what its next check would take. */

import { mayKnowNumbers } from "../../foundry/commands/actions.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { readActor, subjectOf } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { chanceOfSeries } from "../../lab/chance.ts";
import { outlookOf } from "../../rules/core/treatment.ts";
import { byId, copy } from "../../rules/engine/lists.ts";
import { DC_FROM, seesRoll, shareShown } from "../../rules/engine/secrets.ts";
import { Subject } from "../../rules/engine/subject.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { money } from "../../rules/engine/units.ts";
import { injuries } from "../../rules/wounds/injuries/injuries.ts";
import { injuryAt } from "../../rules/wounds/injuries/state.ts";
import { describeAmputation, type Amputation } from "../../rules/wounds/injuries/surgery-amputation.ts";
import { isUnchosen, type Operation } from "../../rules/wounds/injuries/surgery.ts";
import { button, lineView, promptView } from "../../ui/parts/controls.ts";
import { explained } from "../../ui/parts/terms.ts";
import { Chances, describeKit, describeTime, knowsDc, percentOf } from "../../ui/parts/treatment-facts.ts";
import { injuryOn, recordsOf, type Check } from "./operation.ts";

/** The successes and misses so far and their limits, or nothing if they would tell this user a secret. */
function scoreOf(patient: Actor5e, operation: Operation) {
  const { id } = operation.injury;
  const notes = recordsOf(patient, id).flatMap((record) => record.notes);
  if (!mayKnowNumbers(patient) || !notes.every((note) => seesRoll(viewerOf(), note))) return undefined;
  const allowed = subjectOf(patient).view(injuries).options.surgeryMisses;
  const attempt = injuryOn(patient, id)?.attempt;
  if (isUnchosen(operation))
    return { successes: 0, misses: attempt?.misses ?? 0, needed: operation.successes, allowed };
  // An attempt that has ended is no longer stored, but its card tells how it went.
  const counted = (key: string, from = 0) => notes.slice(from).filter(({ text }) => text.key === key).length;
  const chosenAt = 1 + notes.findLastIndex(({ text }) => text.key.startsWith("amputation."));
  const { successes = counted("surgery.success", chosenAt), misses = counted("surgery.miss") } = attempt ?? {};
  return { successes, misses, needed: operation.successes, allowed };
}

/** The patient as it would be once it had chosen this amputation, so that the odds can be shown beforehand. */
export function asIfChosen(patient: Actor5e, operation: Operation | undefined): Subject {
  const subject = subjectOf(patient);
  if (!operation || !isUnchosen(operation)) return subject;
  const supposed = new Subject(copy(subject.creature), subject.world);
  const injury = injuryAt(supposed.view(injuries), operation.injury.id);
  if (injury) injury.amputation = operation.part;
  return supposed;
}

const meter = (label: Text, tone: string, count: number, limit: number) => ({
  label: say(label),
  tone,
  pips: Array.from({ length: limit }, (_, i) => (i < count ? "full" : "empty")),
});

/** The checks so far, with whatever they have left to answer. */
export function progressView(patient: Actor5e, operation: Operation) {
  const reading = readActor(patient);
  const records = isUnchosen(operation) ? [] : recordsOf(patient, operation.injury.id);
  const share = {
    npc: reading.creature.npc,
    hidden: records.some(({ hidden }) => hidden),
    notes: records.flatMap(({ notes }) => notes),
    prompts: reading.journal.prompts.filter(({ record }) => byId(records, record)),
  };
  const { notes, prompts } = shareShown(viewerOf(), share, patient.isOwner);
  const score = scoreOf(patient, operation);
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
export async function nextCheckView(patient: Actor5e, operation: Operation, { action, helper, inputs }: Check) {
  const { injury, dc } = operation;
  const outlook = outlookOf(asIfChosen(patient, operation), {
    action,
    target: injury.id,
    helper: helper?.uuid,
    inputs,
  });
  const { refusal, check, fee } = outlook;
  if (refusal || !check) return { refusal: refusal && say(refusal), facts: [] };
  const isKnown = knowsDc(patient, DC_FROM.rule);
  const odds = isKnown ? await new Chances(helper ?? patient).of(patient, check, dc) : undefined;
  const score = scoreOf(patient, operation);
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

/** What an amputation would end and take, with the owner's button that chooses it or takes the choice back. */
export function choiceView(patient: Actor5e, amputation: Amputation) {
  const subject = subjectOf(patient);
  const { injury } = amputation;
  const id = injury.amputation ? "keepLimb" : "chooseAmputation";
  const command = { ow: "action", actor: patient.uuid, id, target: injury.id };
  const isWaiting = !patient.isOwner && !injury.amputation;
  return {
    text: say(describeAmputation(subject.view(injuries), amputation)),
    waiting: isWaiting && say(t("amputation.unchosen", { name: subject.creature.name })),
    buttons: patient.isOwner ? [button(command, t(`action.${id}.name`))] : [],
  };
}
