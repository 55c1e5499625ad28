/** What people ask for, from a button or the API. Rolls are made here, on the asker's own client. */

import type { Incoming } from "../../rules/engine/events.ts";
import type { Prompt } from "../../rules/engine/journal.ts";
import { byId, copy } from "../../rules/engine/lists.ts";
import type { RollRequest } from "../../rules/engine/questions.ts";
import { dcShown } from "../../rules/engine/secrets.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { openPrompts } from "../../rules/status.ts";
import { undoRecords, type Confirm, type RecordRef } from "./undo.ts";
import { roll } from "../host/dice.ts";
import {
  findActor,
  findDocument,
  isDocument,
  targetedActors,
  world,
  type Actor5e,
  type Data,
  type Message5e,
} from "../host/documents.ts";
import { notify } from "../host/notices.ts";
import { objection } from "../authority/objections.ts";
import { authorityFor } from "../authority/permissions.ts";
import { readJournal } from "../read/flags.ts";
import { currentUuid } from "../read/forms.ts";
import { readActor, subjectOf, type Reading } from "../read/situation.ts";
import { viewerOf } from "../read/viewer.ts";
import { request, tellParty } from "../authority/requests.ts";
import { requireGm } from "../settings/store.ts";
import { launchAttack } from "./attack.ts";
import { readCard, type CardPart } from "../write/cards.ts";

function checkAllowed(actor: Actor5e, event: Incoming, prompts: Prompt[] = []): void {
  const objected = objection(world().user, actor, event, prompts);
  if (objected) throw new Refusal(objected);
}

async function rollByHand(actor: Actor5e, wanted: RollRequest, event: Event | undefined) {
  const result = await roll(actor, wanted, { manual: true, event });
  await result?.landed;
  return result?.rolled;
}

/** An answer to it is on its way to whoever decides. */
export const isAnswered = ({ pending }: Reading, id: string): boolean =>
  pending.some(({ event }) => event.type === "answer" && event.prompt === id);

const answering = new Set<string>();

/** A prompt that is closed, or is being answered already, is left alone. A closed dialog answers nothing. */
export async function answerPrompt(
  actor: Actor5e,
  id: string,
  { choice, event }: { choice?: string; event?: Event } = {},
) {
  const reading = readActor(actor);
  const prompt = byId(openPrompts(subjectOf(actor, reading), reading.journal.prompts), id);
  if (!prompt || answering.has(id) || isAnswered(reading, id)) return false;
  checkAllowed(actor, { type: "answer", prompt: id }, [prompt]);
  answering.add(id);
  try {
    const subject = subjectOf(actor, reading);
    const rule = byId(subject.rules, prompt.rule);
    const attack = rule?.attackFor?.(subject.view(rule), { ...prompt, choice: choice ?? prompt.choices?.[0] ?? "" });
    if (attack) return await launchAttack(actor, attack, event);
    // A secret DC must not become the target of the roll.
    const wanted =
      prompt.roll && "dc" in prompt.roll
        ? { ...prompt.roll, dc: dcShown(viewerOf(), prompt.text, prompt.roll.dc) }
        : prompt.roll;
    const rolled = wanted && (await rollByHand(actor, wanted, event));
    if (prompt.roll && !rolled) return false;
    await request(actor, copy({ type: "answer", prompt: id, choice, rolled }));
    return true;
  } finally {
    answering.delete(id);
  }
}

export interface ActionOptions {
  target?: string | undefined;
  helper?: Actor5e | undefined;
  inputs?: Data | undefined;
  event?: Event | undefined;
  card?: string | undefined;
}

/** The actor that a UUID or its token's names, or else the one creature that the user has targeted. */
export function aimedAt(uuid?: string): string | undefined {
  if (uuid) {
    const named = findDocument(uuid);
    return ((isDocument(named, "Token") || isDocument(named, "Item")) && named.actor?.uuid) || uuid;
  }
  const [target, ...others] = targetedActors();
  return others.length ? undefined : target?.uuid;
}

/** Refuses, with the reason, before anything is rolled or spent. */
export async function takeAction(
  actor: Actor5e,
  action: string,
  { target, helper, inputs, event, card }: ActionOptions = {},
) {
  target = subjectOf(actor).action(action).action.aimed ? aimedAt(target) : target;
  const asked = { type: "action", action, target, helper: helper?.uuid } as const;
  checkAllowed(actor, asked);
  const { use, check, attack } = subjectOf(actor).prepare({ ...asked, inputs });
  if (attack) return launchAttack(actor, attack, event);
  const roller = helper && check?.type !== "dice" ? helper : actor;
  const rolled = check && (await rollByHand(roller, check, event));
  if (check && !rolled) return false;
  await request(actor, copy({ ...asked, inputs: use.inputs, rolled }), { via: helper, card });
  const other = findActor(target ?? "");
  if (other && !authorityFor(other)) notify(t("error.waitsForGm"), "info");
  return true;
}

export function awardInspiration(points: number): Promise<void> {
  requireGm();
  return tellParty({ type: "inspiration", points });
}

/** The actor that holds a card's record now, in whatever form the creature has taken since. */
export const holderOf = (part: CardPart): Actor5e | undefined =>
  findActor(currentUuid(part.actor)) ?? findActor(currentUuid(part.original ?? ""));

/** Where a card's record is now, or why it is out of reach. */
function locate(part: CardPart): RecordRef | Refusal {
  const actor = holderOf(part);
  if (!actor) return new Refusal(t("error.actorGone"));
  return byId(readJournal(actor).records, part.id) ? { actor, id: part.id } : new Refusal(t("error.tooOld"));
}

/** One part that is out of reach does not hold up the rest, unless they are bound to it. */
async function undoParts(parts: CardPart[], confirm?: Confirm): Promise<boolean> {
  const located = parts.map(locate);
  const refs = located.flatMap((each) => (each instanceof Refusal ? [] : each));
  const done = await undoRecords(refs, confirm);
  const refusal = located.find((each) => each instanceof Refusal);
  if (done && refusal) throw refusal;
  return done;
}

export const undoPart = (part: CardPart, confirm?: Confirm): Promise<boolean> => undoParts([part], confirm);

/** All of a card, or the latest line of a running log. */
export async function undoCard(message: Message5e, confirm?: Confirm): Promise<boolean> {
  requireGm();
  const { parts } = readCard(message).value;
  if (!parts.length) throw new Refusal(t("error.notACard"));
  return undoParts(parts.at(-1)?.logged ? parts.slice(-1) : parts, confirm);
}
