/** dnd5e copies our flags into a new form, but not back. Whatever happened in the form is carried home here. */

import { journalSlice } from "../../rules/engine/journal.ts";
import { byId, copy, same } from "../../rules/engine/lists.ts";
import { writeSlice } from "../../rules/engine/slices.ts";
import { RULES } from "../../rules/registry.ts";
import { exhaustionOf } from "../compat/exhaustion.ts";
import { schedule } from "../desks.ts";
import { listen } from "../hooks.ts";
import { findActor, HP, ID, isCreature, world, type Actor5e, type Data, type Token5e } from "../host.ts";
import { isAuthority } from "../permissions.ts";
import { flagsOf, readInbox, readJournal } from "../read/flags.ts";
import {
  currentForm,
  earlierIds,
  earlierUuids,
  formsSlice,
  isDiscarded,
  readForms,
  transformationOf,
} from "../read/forms.ts";
import { enrol } from "../read/roster.ts";
import { isAnyRuleOn } from "../settings.ts";
import { pruning } from "../write/entries.ts";
import { outboxUpdate, readOutbox, type Step } from "../write/outbox.ts";

declare module "../hooks.ts" {
  interface HostHooks {
    "dnd5e.transformActor": [
      host: Actor5e,
      source: Actor5e,
      data: Data,
      settings: { keep: Set<string> },
      options: WriteOptions,
    ];
  }
}

const FLAGS = `flags.${ID}`;
const DEATH = "system.attributes.death";

const keepsHitPoints = (form: Actor5e) => !!transformationOf(form).transformOptions?.keep?.includes("hp");

const hasHistory = (form: Actor5e) => isAnyRuleOn() || Object.keys(flagsOf(form)).length > 0;

function deathSavesOf({ system }: Actor5e): Data {
  const { success = 0, failure = 0 } = system.attributes.death ?? {};
  return { [`${DEATH}.success`]: success, [`${DEATH}.failure`]: failure };
}

const formsUpdate = (actor: Actor5e, changes: Partial<ReturnType<typeof readForms>>): Data => ({
  [`${FLAGS}.forms`]: writeSlice(formsSlice, { ...readForms(actor), ...changes }),
});

/** The form's state, journal, inbox and death saves, as an update of the body that has this UUID. */
function belongings(form: Actor5e, uuid: string): Data {
  const flags = flagsOf(form);
  const slices = RULES.filter(({ id, bodily }) => !bodily && flags[id]).map(({ id }) => [`${FLAGS}.${id}`, flags[id]]);
  const journal = readJournal(form);
  const inbox = readInbox(form).map((entry) => [
    `${FLAGS}.inbox.${entry.id}`,
    { ...entry, on: uuid, to: entry.to === form.uuid ? uuid : entry.to },
  ]);
  return {
    ...Object.fromEntries([...slices, ...inbox]),
    [`${FLAGS}.journal`]: writeSlice(journalSlice, { ...journal, actor: uuid, serial: journal.serial + 1 }),
    ...deathSavesOf(form),
    // dnd5e will write the same, but a lower maximum must meet the right hit points whichever write lands first.
    ...(keepsHitPoints(form) && { [`${HP}.value`]: form.system.attributes.hp.value }),
    ...((isSlain(form) || form.system.attributes.death?.failure === 3) && { [`${HP}.value`]: 0 }),
  };
}

/** dnd5e 6 can mark any creature dead at 0 hit points. For a form with hit points of its own, that is only its end. */
const isSlain = (form: Actor5e) =>
  form.effects.contents.some(
    ({ statuses, flags }) => statuses.has("dead") && (keepsHitPoints(form) || !flags.dnd5e?.autoDowned),
  );

/** The statuses that a body must have or lack to match its form. Being stable goes with the hit points. */
const statusesOf = (form: Actor5e) => [
  { id: "dead", on: isSlain(form) },
  ...(keepsHitPoints(form) ? [{ id: "stable", on: form.statuses.has("stable") }] : []),
];

/** One write gives a world actor all that its form had. What must be done to its items and effects waits in its outbox. */
function carryHome(form: Actor5e, body: Actor5e, more: Data = {}): Promise<unknown> {
  const steps: Step[] = statusesOf(form).flatMap(({ id, on }) =>
    on === body.statuses.has(id) ? [] : { do: "status", id, on },
  );
  if (exhaustionOf(form) !== exhaustionOf(body)) steps.push({ do: "exhaustion", level: exhaustionOf(form) });
  for (const item of form.items) {
    const home = body.items.get(item.id);
    if (!home || same(flagsOf(home), flagsOf(item))) continue;
    const update = JSON.stringify({ [FLAGS]: flagsOf(item), "system.equipped": item.system.equipped });
    steps.push({ do: "updateItem", id: item.id, update });
  }
  const outbox = readOutbox(form);
  const unfinished = outbox.steps.filter((step) => step.do === "status" || step.do === "exhaustion");
  const { seen } = readJournal(form);
  const handled = readInbox(body).filter(({ id }) => seen.includes(id) && !byId(readInbox(form), id));
  const update = {
    ...pruning(handled),
    ...belongings(form, body.uuid),
    ...outboxUpdate(body, [...steps, ...unfinished], outbox.records),
    ...more,
  };
  return body.update(update, { diff: false, dnd5e: { concentrationCheck: false } });
}

/** What an unlinked token stores of its actor. */
type TokenData = Data & { items?: { _id: string }[]; effects?: { statuses?: string[] }[] };

/** The token's own items, with those that its form kept and the rules have stored something on as they are now. */
function itemsFor(form: Actor5e, { items = [] }: TokenData): object[] {
  const base = world().actors.get(transformationOf(form).originalActor ?? "");
  const wasOwn = (id: string) => !!base?.items.get(id) || items.some(({ _id }) => _id === id);
  const marked = form.items.contents.filter((item) => wasOwn(item.id) && Object.keys(flagsOf(item)).length);
  return [...items.filter(({ _id }) => !byId(marked, _id)), ...marked.map((item) => item.toObject())];
}

/** The UUIDs of unlinked tokens' actors that this client is reverting. */
const reverting = new Set<string>();

/** dnd5e is about to make a new token from the data that it put by, so that token is born with all that its form had. */
function carryIntoToken(form: Actor5e, token: Token5e): void {
  const data = token.flags.dnd5e?.previousActorData as TokenData | undefined;
  if (!data) return;
  const statuses = [...statusesOf(form), { id: "exhaustion", on: true }];
  const kept = (data.effects ?? []).filter((effect) => !statuses.some(({ id }) => effect.statuses?.includes(id)));
  const carried = form.effects.contents.filter((effect) =>
    statuses.some(({ id, on }) => on && effect.statuses.has(id)),
  );
  const update = {
    [`${FLAGS}.inbox`]: {},
    ...belongings(form, form.uuid),
    ...formsUpdate(form, { replaces: [...earlierUuids(form), form.uuid] }),
    [`${FLAGS}.clock`]: game.time.worldTime,
    "system.attributes.exhaustion": exhaustionOf(form),
    items: itemsFor(form, data),
    effects: [...kept, ...carried.map((effect) => effect.toObject())],
  };
  for (const [path, value] of Object.entries(copy(update))) foundry.utils.setProperty(data, path, value);
  reverting.add(form.uuid);
}

function revert(actor: Actor5e): Promise<unknown> | void {
  if (!isCreature(actor) || !hasHistory(actor)) return undefined;
  if (actor.token) return carryIntoToken(actor, actor.token);
  const form = currentForm(actor);
  const [original, ...between] = earlierIds(form);
  const body = world().actors.get(original ?? "");
  if (!body || isDiscarded(actor)) return undefined;
  return carryHome(form, body, formsUpdate(body, { ended: [...between, form.id] }));
}

/** A new form takes over from the creature's current one, even if an earlier one was transformed. */
function transform(host: Actor5e, data: Data, keep: Set<string>): void {
  const form = isDiscarded(host) ? host : currentForm(host);
  const update: Data = keep.has("hp") && hasHistory(form) ? deathSavesOf(form) : {};
  if (form !== host) {
    update[FLAGS] = copy(flagsOf(form));
    update["flags.dnd5e.previousActorIds"] = [...(transformationOf(form).previousActorIds ?? []), form.id];
  }
  if (isDiscarded(host) || (!host.isPolymorphed && readForms(host).copiedAfter !== null))
    Object.assign(update, formsUpdate(host, { copiedAfter: null }));
  for (const [path, value] of Object.entries(update)) foundry.utils.setProperty(data, path, value);
}

/** The creature goes on in this actor, whose deadlines and effects nobody has looked at while it was set aside. */
function wake(id: string | undefined): void {
  const body = findActor(`Actor.${id}`);
  if (body && enrol(body)) schedule(currentForm(body).uuid);
}

/** A form that is deleted instead of being reverted leaves all that it had to the one before it. */
function bequeath(form: Actor5e): Promise<unknown> | undefined {
  const earlier = earlierIds(form).flatMap((id) => world().actors.get(id) ?? []);
  const body = earlier.at(-1);
  if (!body || isDiscarded(form) || currentForm(body) !== body || !isAuthority(body)) return undefined;
  // The body's journal is ahead if it has been given the form's already, or has lived on without it.
  return readJournal(form).serial > readJournal(body).serial ? carryHome(form, body) : undefined;
}

export function watchForms(): void {
  listen("dnd5e.transformActor", (host, _, data, { keep }, options) => {
    options.openWoundsForm = true;
    if (isCreature(host)) transform(host, data, keep);
  });
  listen("dnd5e.revertOriginalForm", revert);

  // A duplicate of a form, or of a token that has reverted, is another creature with a past of its own.
  listen("preCreateActor", (actor, _, options) => {
    const { originalActor, previousActorIds = [] } = transformationOf(actor);
    if (originalActor && !options.openWoundsForm && !options.keepId)
      actor.updateSource(formsUpdate(actor, { copiedAfter: previousActorIds.length }));
  });
  listen("preCreateToken", (token, _, options) => {
    const path = `delta.${FLAGS}.forms.replaces`;
    const replaced = (foundry.utils.getProperty(token._source, path) as string[] | undefined)?.at(-1);
    if (replaced && !reverting.delete(replaced) && !options.keepId) token.updateSource({ [path]: [] });
  });

  listen("createActor", (actor) => wake(earlierIds(actor).at(-1)));
  listen("updateActor", (actor, changed) =>
    foundry.utils.hasProperty(changed, "flags.dnd5e") && isDiscarded(actor)
      ? wake(transformationOf(actor).originalActor)
      : undefined,
  );
  listen("deleteActor", async (actor) => {
    if (!isCreature(actor) || !earlierIds(actor).length) return;
    await bequeath(actor);
    wake(earlierIds(actor)[0]);
  });
}
