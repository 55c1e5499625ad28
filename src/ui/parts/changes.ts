/**
 * Tells whatever is on screen when the things that it shows may have changed. Each view subscribes to its own topics,
 * so the cost of a write depends on the views that it concerns, and not on how many views there are.
 */

import { onActorChange } from "../../foundry/authority/watch.ts";
import { listen, type HostHooks } from "../../foundry/host/hooks.ts";
import { onSettingChange } from "../../foundry/settings/store.ts";

declare module "../../foundry/host/hooks.ts" {
  interface HostHooks {
    createSetting: [setting: { key: string }];
    updateSetting: [setting: { key: string }];
  }
}

/** Something that can change. A creature's topic is its UUID. */
export type Topic = string;

/** Announced at every write to any creature. */
export const ANY_CREATURE: Topic = "any creature";

/** Announced when the clock, the combat, the party or the connected users change. */
export const TIME: Topic = "time";

/** Announced when the rules or what players may see have changed. Every subscription includes it. */
const SETTINGS: Topic = "settings";

const subscribers = new Map<Topic, Set<Subscription>>();
const due = new Set<Subscription>();

/**
 * Calls back once after any number of its topics have been announced together.
 *
 * @example
 * const subscription = new Subscription(() => redraw());
 * subscription.watch([actor.uuid, TIME]);
 */
export class Subscription {
  readonly onChange: () => void;
  #topics: Topic[] = [];

  constructor(onChange: () => void) {
    this.onChange = onChange;
  }

  /** Replaces the topics that it had before. */
  watch(topics: Topic[]): void {
    this.cancel();
    this.#topics = [SETTINGS, ...topics];
    for (const topic of this.#topics) subscribers.set(topic, (subscribers.get(topic) ?? new Set()).add(this));
  }

  cancel(): void {
    for (const topic of this.#topics.splice(0)) {
      const others = subscribers.get(topic);
      others?.delete(this);
      if (!others?.size) subscribers.delete(topic);
    }
    due.delete(this);
  }
}

function notifyDue(): void {
  for (const subscription of due) {
    due.delete(subscription);
    subscription.onChange();
  }
}

export function announce(...topics: Topic[]): void {
  const wasIdle = !due.size;
  for (const topic of topics) for (const subscription of subscribers.get(topic) ?? []) due.add(subscription);
  if (wasIdle && due.size) queueMicrotask(notifyDue);
}

/**
 * Makes a topic that is announced whenever one of these hooks fires.
 *
 * @example
 * const ITEMS = topicOfHooks("createItem", "updateItem", "deleteItem");
 */
export function topicOfHooks(...hooks: (keyof HostHooks)[]): Topic {
  const topic = hooks.join();
  listen(hooks, () => announce(topic));
  return topic;
}

export function watchChanges(): void {
  onActorChange(({ uuid }) => announce(uuid, ANY_CREATURE));
  listen("deleteToken", ({ uuid, actor }) => announce(actor?.uuid ?? uuid, ANY_CREATURE));

  onSettingChange("party", () => announce(TIME));
  listen(["updateWorldTime", "userConnected"], () => announce(TIME));
  listen(["updateCombat", "combatTurnChange", "deleteCombat"], () => announce(TIME));
  listen(["createCombatant", "deleteCombatant"], () => announce(TIME));

  onSettingChange("config", () => announce(SETTINGS));
  listen("ready", () => announce(SETTINGS));
  // Foundry creates a world setting's document only when the setting is first changed.
  listen(["createSetting", "updateSetting"], ({ key }) => {
    if (/^dnd5e\..*Visibility$/.test(key)) announce(SETTINGS);
  });
}
