/** Tells the user about refusals and faults. */

import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { world } from "./documents.ts";
import { escapeHtml, say } from "./language.ts";

const told = new Set<string>();

/**
 * Shows a notification. The text is escaped, because notifications are markup and the names in them are users' text.
 */
export function notify(text: Text, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications[level](escapeHtml(say(text)).replaceAll("&#x27;", "'").replaceAll("&quot;", '"'), {
    console: false,
  });
}

/** Shows a notification, unless one with the same key has been shown since the page loaded. */
export function notifyOnce(text: Text, level: "warn" | "error" = "warn", key = JSON.stringify(text)): void {
  if (told.has(key)) return;
  told.add(key);
  notify(text, level);
}

const watchers = new Set<(error: unknown, where: string) => void>();

/** Tells the listener of every fault that is reported, until the function that this returns is called. */
export function watchFailures(listener: (error: unknown, where: string) => void): () => void {
  watchers.add(listener);
  return () => void watchers.delete(listener);
}

const reasonOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/**
 * Reports an error. A Refusal is shown to the user. Anything else is a fault, which goes to the console and is
 * announced once, however often it happens.
 *
 * @example
 * saveJourney(group).catch((error) => reportFailure(error, "travel"));
 */
export function reportFailure(error: unknown, where: string): void {
  if (error instanceof Refusal) return notify(error.text);
  console.error(`Open Wounds | ${where}`, error);
  for (const watcher of watchers) watcher(error, where);
  const reason = reasonOf(error);
  notifyOnce(t("error.failed", { where, reason }), "error", reason);
}

/**
 * Reports an error in a hook. Many hooks fire only on the client of whoever acted, so a player's fault is also
 * whispered to the GM.
 */
export function reportHookFailure(error: unknown, hook: string): undefined {
  const isNew = !told.has(reasonOf(error)) && !(error instanceof Refusal);
  reportFailure(error, hook);
  if (!isNew || !game.ready || world().user.isGM) return;
  const whisper = world().users.contents.flatMap((user) => (user.isGM ? user.id : []));
  const content = `<p>${escapeHtml(say(t("error.failedForPlayer", { where: hook })))}</p>`;
  ChatMessage.implementation.create({ content, whisper }).catch(console.error);
}
