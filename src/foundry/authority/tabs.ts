/**
 * Chooses one tab to act for a user who is logged in more than once. The tabs may be on different machines, or on a
 * server without HTTPS, where the browser offers no locks, so they find each other over the module's socket.
 */
import * as v from "valibot";
import { ID } from "../host.ts";

const CHANNEL = `module.${ID}`;

/** Milliseconds for which the leading tab may stay silent, when asked, before it counts as closed. */
const SILENCE = 4000;

const TabSchema = v.object({ id: v.string(), since: v.number() });
type Tab = v.InferOutput<typeof TabSchema>;

/** `ask` wants the user's other tabs to answer with `here`. `gone` names a tab that has closed or fallen silent. */
const SignalSchema = v.object({ type: v.picklist(["ask", "here", "gone"]), user: v.string(), tab: TabSchema });
type Signal = v.InferOutput<typeof SignalSchema>;

const self: Tab = { id: "", since: 0 };
const others = new Map<string, Tab>();
let awaited: { id: string; timer: ReturnType<typeof setTimeout> } | undefined;
let onLead = () => {};

function send(type: Signal["type"], tab: Tab): void {
  game.socket.emit(CHANNEL, { type, user: game.userId, tab });
}

/** The oldest tab leads. Clocks need not agree, since every tab sorts the same numbers. */
const leader = (): Tab | undefined =>
  [self, ...others.values()].sort((a, b) => a.since - b.since || (a.id < b.id ? -1 : 1))[0];

function stopWaitingFor({ id }: Tab): void {
  if (awaited?.id !== id) return;
  clearTimeout(awaited.timer);
  awaited = undefined;
}

function forget(tab: Tab): void {
  stopWaitingFor(tab);
  if (others.delete(tab.id) && game.ready) onLead();
}

/** Joins behind every tab that is known. */
function join(): void {
  self.since = Math.max(Date.now(), ...[...others.values()].map(({ since }) => since + 1));
  send("ask", self);
}

function receive(signal: unknown): void {
  if (!v.is(SignalSchema, signal) || signal.user !== game.userId) return;
  const { type, tab } = signal;
  if (type === "gone") return tab.id === self.id ? join() : forget(tab);
  stopWaitingFor(tab);
  others.set(tab.id, tab);
  if (type === "ask") send("here", self);
}

/** A tab that leaves work to another checks that the other is still there, since a crash says no goodbye. */
export function isLeadingTab(): boolean {
  const tab = leader();
  if (!tab || tab === self) return true;
  if (!awaited) {
    awaited = { id: tab.id, timer: setTimeout(() => (send("gone", tab), forget(tab)), SILENCE) };
    send("ask", self);
  }
  return false;
}

/** Call it during `init`, so that an older tab has answered before the world is ready. */
export function watchTabs(takeOver: () => void): void {
  onLead = takeOver;
  self.id = foundry.utils.randomID();
  game.socket.on(CHANNEL, receive);
  addEventListener("pagehide", () => send("gone", self));
  join();
}
