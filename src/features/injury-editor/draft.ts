/** What the injury editor's fields hold, as it was typed, and the injury that this stands for. */

import { byId, same } from "../../rules/engine/lists.ts";
import { PLACES } from "../../rules/engine/panels.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { isPaired, PARTS, PLACE_OF, SIDES, type Site } from "../../rules/wounds/body/parts.ts";
import type { Plan } from "../../rules/wounds/body/plans.ts";
import { combine, noEffects, SEVERITIES, type Effects } from "../../rules/wounds/injuries/effects.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import type { KnownStatus } from "../../rules/wounds/injuries/keyword-list.ts";
import { LIMITS, parseKeywords } from "../../rules/wounds/injuries/keywords.ts";
import { NAME_LENGTH } from "../../rules/wounds/injuries/own-row.ts";
import { KINDS, type Kind, type Values } from "./kinds.ts";

/** One effect in the editor. Its fields are named `<id>-<control>`. */
export interface Entry {
  id: string;
  kind: Kind;
  values: Values;
}

/** The fields that every injury has. `site` is a place or a part, and an empty `side` is left to chance. */
export const FIELDS = ["name", "description", "site", "side", "severity"] as const;

/** `suits` holds the plans that it may be rolled for, once it is saved as a row. */
export type Draft = Record<(typeof FIELDS)[number], string> & { suits: Plan[]; entries: Entry[] };

/** What is wrong, by the name of a field or the id of an entry. `effects` is for all the entries together. */
export type Problems = Partial<Record<string, Text>>;

/** An entry's id says what it is, so it is the same each time that an injury is read. */
function entriesOf(effects: Effects): Entry[] {
  return KINDS.flatMap((kind) => {
    const seen = new Map<string, number>();
    return kind.read(effects).map((values) => {
      const about = kind.repeats ? (Object.values(values)[0] ?? "").replace(/\W/g, "_") : "";
      const count = (seen.get(about) ?? 0) + 1;
      seen.set(about, count);
      return { id: kind.repeats ? `${kind.id}_${about}_${count}` : kind.id, kind, values };
    });
  });
}

export function draftOf(name: string, description: string, effects: Effects): Draft {
  const { site, severity = "moderate", suits = [] } = effects;
  const where = { site: site?.part ?? site?.place ?? "", side: site?.side ?? "" };
  return { name, description, ...where, severity, suits, entries: entriesOf(effects) };
}

/** Adds an effect, unless the injury can have only one of its kind and has that. Returns the entry. */
export function addEntry(draft: Draft, kind: Kind, values?: Values): Entry {
  const existing = byId(draft.entries, kind.id);
  if (existing) return existing;
  let count = 1;
  while (byId(draft.entries, `${kind.id}_${count}`)) count++;
  const initial = Object.fromEntries(kind.controls.map((control) => [control.name, control.initial]));
  const entry = { id: kind.repeats ? `${kind.id}_${count}` : kind.id, kind, values: values ?? initial };
  draft.entries.push(entry);
  return entry;
}

/**
 * Carries what the GM has typed over to an injury that has changed meanwhile. `old` is the injury as the draft began
 * from it. Whatever the GM has left alone follows `fresh`.
 */
export function rebased(draft: Draft, old: Draft, fresh: Draft): Draft {
  const isUntouched = ({ id, values }: Entry) => same(byId(old.entries, id)?.values, values);
  const kept = draft.entries.flatMap((entry) => (isUntouched(entry) ? (byId(fresh.entries, entry.id) ?? []) : entry));
  const gained = fresh.entries.filter(({ id }) => !byId(old.entries, id) && !byId(kept, id));
  // The entries are copied, or typing in one would also change what it is compared with.
  const result = { ...draft, entries: [...kept, ...gained].map((entry) => ({ ...entry })) };
  for (const name of FIELDS) if (draft[name] === old[name]) result[name] = fresh[name];
  return result;
}

export function siteOf({ site, side: chosen }: Draft): Site | undefined {
  const part = PARTS.find((each) => each === site);
  const place = part ? PLACE_OF[part] : PLACES.find((each) => each === site);
  const side = place && isPaired({ place, part }) && SIDES.find((each) => each === chosen);
  return place && { place, ...(part && { part }), ...(side && { side }) };
}

/** Reads an entry as its keyword. It is refused unless that is all that it says. */
function readEntry({ kind, values }: Entry, statuses: readonly KnownStatus[]): Effects {
  const typed = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value?.trim()]));
  const { effects, description, unread } = parseKeywords(kind.write(typed), statuses);
  // A loss brings its own place along.
  const isPlaced = effects.site && kind.id !== "loses";
  const isOther =
    entriesOf(effects).some((entry) => entry.kind !== kind) || isPlaced || effects.severity || effects.suits;
  const isEmpty = kind.id === "changes" && !typed.value && typed.mode !== "override";
  if (!description && !unread.length && !isOther && !isEmpty) return effects;
  const { name = "choice" } = kind.controls.find(({ choices }) => !choices) ?? {};
  throw new Refusal(t(`editor.expected.${name}`));
}

/** The effects that a draft stands for, leaving out those that have a problem. */
export function readDraft(draft: Draft, statuses: readonly KnownStatus[]): { effects: Effects; problems: Problems } {
  const problems: Problems = {};
  const attempt = (field: string, read: () => unknown) => {
    try {
      read();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      problems[field] = error.text.key.startsWith("keywords.")
        ? t("editor.pastLimit", { reason: error.text })
        : error.text;
    }
  };
  const [name, site] = [draft.name.trim(), siteOf(draft)];
  if (!name) problems.name = t("editor.unnamed");
  if (name.length > NAME_LENGTH) problems.name = t("editor.tooLong", { limit: NAME_LENGTH });
  if (draft.description.trim().length > LIMITS.text) problems.description = t("editor.tooLong", { limit: LIMITS.text });
  const severity = SEVERITIES.find((each) => each === draft.severity);
  let effects: Effects = { ...noEffects(), ...(severity && { severity }), ...(site && { site }) };
  if (draft.suits.length) effects = combine(effects, { suits: draft.suits });
  for (const entry of draft.entries) {
    // The place that a loss brings along counts only if there is none yet.
    const placed = effects.site && { site: effects.site };
    attempt(entry.id, () => (effects = combine(effects, { ...readEntry(entry, statuses), ...placed })));
  }
  attempt("effects", () => parseKeywords(keywordLine(effects), statuses));
  return { effects, problems };
}
