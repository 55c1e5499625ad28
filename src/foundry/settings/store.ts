/**
 * Registers, reads and writes the module's world settings: the choice of rules, the party's state, the days last
 * passed, and what the GMs have been told.
 */

import { readSettings, resolveConfig, type Config, type Settings } from "../../rules/engine/config.ts";
import type { Values } from "../../rules/engine/fields.ts";
import { partySlice, type Party } from "../../rules/engine/party.ts";
import type { RuleRef, Shape } from "../../rules/engine/rule.ts";
import { readSlice, writeSlice } from "../../rules/engine/slices.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { RULES } from "../../rules/registry.ts";
import { clearCaches } from "../host/cache.ts";
import { ID } from "../host/documents.ts";
import { notifyOnce } from "../host/notices.ts";

declare global {
  interface AssumeHookRan {
    ready: never;
  }
  interface SettingConfig {
    "open-wounds.config": Record<string, unknown>;
    "open-wounds.party": Record<string, unknown>;
    "open-wounds.days": Record<string, unknown>;
    "open-wounds.welcomed": boolean;
    "open-wounds.introduced": string[];
  }
}

type Key = "config" | "party" | "days";

let resolved: Config | undefined;
let saving: Promise<unknown> = Promise.resolve();
const listeners: Record<Key, (() => void)[]> = { config: [], party: [], days: [] };

export function registerSettings(): void {
  for (const key of ["config", "party", "days"] as const) {
    const onChange = () => {
      if (key === "config") resolved = undefined;
      clearCaches();
      for (const listener of listeners[key]) listener();
    };
    game.settings.register(ID, key, { scope: "world", config: false, type: Object, default: {}, onChange });
  }
  game.settings.register(ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.settings.register(ID, "introduced", { scope: "world", config: false, type: Array, default: [] });
}

/** The rules that a preset turns on, but that the first release did not have. */
export const LATER_RULES = ["anatomy", "maiming", "convalescence"];

/** The rules that have been added since this world began to be played, and that its GMs have not been told of. */
export const unintroducedRules = (): string[] =>
  game.settings.get(ID, "welcomed")
    ? LATER_RULES.filter((id) => !game.settings.get(ID, "introduced").includes(id))
    : [];

/** Calls the listener on every client after a setting has changed. */
export const onSettingChange = (key: Key, listener: () => void): void => void listeners[key].push(listener);

/** The switches and options as they are stored. */
export const settings = (): Settings => readSettings(RULES, game.settings.get(ID, "config"), unintroducedRules());

/** The settings, checked and filled in, with the rules that are on. The result is kept until they change. */
export function config(): Config {
  if (resolved) return resolved;
  // Before the user is known, there is nobody to tell of a fault.
  if (!game.user) return resolveConfig(RULES, settings());
  resolved = resolveConfig(RULES, settings());
  if (game.user.isGM) for (const fault of resolved.faults) notifyOnce(t("error.storedOption", { fault }));
  return resolved;
}

/**
 * A rule's options, with their types. They were checked against its fields when the settings were read.
 *
 * @example
 * const { turnSeconds } = optionsOf(tableOrder);
 */
export const optionsOf = <R extends Shape>(_rule: RuleRef<R>) => config().options as Values<R["options"]>;

/** Throws a Refusal unless this user is a GM. */
export function requireGm(): void {
  if (!game.user.isGM) throw new Refusal(t("error.gmOnly"));
}

/**
 * Changes the settings. Changes are made one after another, each to the result of the last, however they were awaited.
 */
export function changeSettings(change: (current: Settings) => Settings | Promise<Settings>): Promise<void> {
  const saved = saving.then(async () => {
    requireGm();
    await game.settings.set(ID, "config", { ...(await change(settings())) });
  });
  saving = saved.catch(() => {});
  return saved;
}

function storedParty() {
  const stored = game.settings.get(ID, "party");
  return readSlice(partySlice, Object.keys(stored ?? {}).length ? stored : undefined);
}

export const party = (): Party => storedParty().value;

export async function saveParty(value: Party): Promise<void> {
  const { fault } = storedParty();
  if (fault) throw new Refusal(t("error.storedParty", { fault }));
  await game.settings.set(ID, "party", writeSlice(partySlice, value));
}

/** Forgets the party's pool, its last rest and the days that it last passed. */
export async function forgetParty(): Promise<void> {
  await game.settings.set(ID, "party", {});
  if (Object.keys(game.settings.get(ID, "days")).length) await game.settings.set(ID, "days", {});
}

export const isAnyRuleOn = (): boolean => config().active.some((rule) => rule.switch);
