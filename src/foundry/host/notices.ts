import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { world } from "./documents.ts";
import { escapeHtml, say } from "./language.ts";

const told = new Set<string>();

/** Notifications are markup, and names in them are users' text. */
export function notify(text: Text, level: "info" | "warn" | "error" = "warn"): void {
  ui.notifications[level](escapeHtml(say(text)).replaceAll("&#x27;", "'").replaceAll("&quot;", '"'), {
    console: false,
  });
}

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

/** A refusal is the user's to read. Anything else is a fault: it goes to the console, and is announced once, however many hooks meet it. */
export function reportFailure(error: unknown, where: string): void {
  if (error instanceof Refusal) return notify(error.text);
  console.error(`Open Wounds | ${where}`, error);
  for (const watcher of watchers) watcher(error, where);
  const reason = reasonOf(error);
  notifyOnce(t("error.failed", { where, reason }), "error", reason);
}

/** Many hooks fire only on the client of whoever acted. If that is a player's, the GM gets a whisper. */
export function reportHookFailure(error: unknown, hook: string): undefined {
  const isNew = !told.has(reasonOf(error)) && !(error instanceof Refusal);
  reportFailure(error, hook);
  if (!isNew || !game.ready || world().user.isGM) return;
  const whisper = world().users.contents.flatMap((user) => (user.isGM ? user.id : []));
  const content = `<p>${escapeHtml(say(t("error.failedForPlayer", { where: hook })))}</p>`;
  ChatMessage.implementation.create({ content, whisper }).catch(console.error);
}
