/**
 * Chooses one tab to act for a user who is logged in more than once. The tabs may be on different machines, or on a
 * server without HTTPS, where the browser offers no locks, so they find each other over the module's socket.
 */
import * as v from "valibot";
import { ID } from "../host/documents.ts";

const CHANNEL = `module.${ID}`;

/**
 * Milliseconds between a waiting tab's checks that the leading one is still there. A tab that crashes sends no signal.
 */
const HEARTBEAT = 3000;

const TabSchema = v.object({ id: v.string(), since: v.number() });
type Tab = v.InferOutput<typeof TabSchema>;

/** `ask` wants the user's other tabs to answer with `here`. `gone` names a tab that has closed or fallen silent. */
const SignalSchema = v.object({ type: v.picklist(["ask", "here", "gone"]), user: v.string(), tab: TabSchema });
type Signal = v.InferOutput<typeof SignalSchema>;

const self: Tab = { id: "", since: 0 };
const others = new Map<string, Tab>();
/** The tabs that have sent a signal since the last check. */
const heard = new Set<string>();
let checking = false;
let onLead = () => {};

function send(type: Signal["type"], tab: Tab): void {
  game.socket.emit(CHANNEL, { type, user: game.userId, tab });
}

/** Whether this is the user's oldest tab. Their clocks need not agree, since every tab compares the same numbers. */
export const isLeadingTab = (): boolean =>
  [...others.values()].every(({ id, since }) => self.since < since || (self.since === since && self.id < id));

function forget(tab: Tab): void {
  if (others.delete(tab.id) && game.ready) onLead();
}

/** Announces this tab, as younger than every tab that it knows of. */
function join(): void {
  self.since = Math.max(Date.now(), ...[...others.values()].map(({ since }) => since + 1));
  send("ask", self);
}

function receive(signal: unknown): void {
  if (!v.is(SignalSchema, signal) || signal.user !== game.userId) return;
  const { type, tab } = signal;
  if (type === "gone") return tab.id === self.id ? join() : forget(tab);
  heard.add(tab.id);
  others.set(tab.id, tab);
  if (type === "ask") send("here", self);
  checkLater();
}

function checkLater(): void {
  if (checking || isLeadingTab()) return;
  checking = true;
  setTimeout(() => {
    checking = false;
    for (const tab of [...others.values()].filter(({ id }) => !heard.has(id))) {
      send("gone", tab);
      forget(tab);
    }
    heard.clear();
    send("ask", self);
    checkLater();
  }, HEARTBEAT);
}

/**
 * Calls `takeOver` whenever another tab has gone. Call this during `init`, so that an older tab has answered before the
 * world is ready.
 */
export function watchTabs(takeOver: () => void): void {
  onLead = takeOver;
  self.id = foundry.utils.randomID();
  game.socket.on(CHANNEL, receive);
  addEventListener("pagehide", () => send("gone", self));
  join();
}
