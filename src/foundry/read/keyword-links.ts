/** Looks up what keywords name in the world: its statuses, and the active effects that `Effect` links to. */

import { isRecord } from "../../rules/engine/lists.ts";
import { Refusal, t } from "../../rules/engine/text.ts";
import { CHANGE_MODES, combine, type Change, type Effects } from "../../rules/wounds/injuries/effects.ts";
import { keywordLine } from "../../rules/wounds/injuries/keyword-line.ts";
import type { KnownStatus } from "../../rules/wounds/injuries/keyword-list.ts";
import { checkChangeCount, LIMITS } from "../../rules/wounds/injuries/keywords.ts";
import { changesOf } from "../compat/effects.ts";
import { loadDocument, type Collection, type Document5e, type Effect5e } from "../host/documents.ts";

let known: { key: string; statuses: KnownStatus[] } | undefined;

/** The statuses that `Condition` may name. The same list is returned until they change, which spares the parser work. */
export function worldStatuses(): KnownStatus[] {
  const all = Object.values(CONFIG.statusEffects) as { id: string; name?: string }[];
  const statuses = all.map(({ id, name = id }) => ({ id, name: game.i18n.localize(name) }));
  const key = JSON.stringify(statuses);
  if (known?.key !== key) known = { key, statuses };
  return known.statuses;
}

/** The effect itself, or an item's effects. An enchantment changes an item and not a creature, so it is left out. */
export function effectsIn(document: (Document5e & { effects?: Collection<Effect5e> }) | null): Effect5e[] {
  const all =
    document?.documentName === "ActiveEffect"
      ? [document as Effect5e]
      : document?.documentName === "Item"
        ? (document.effects?.contents ?? []).filter(({ disabled }) => !disabled)
        : [];
  return all.filter((effect) => (effect._source as { type?: string }).type !== "enchantment");
}

async function readLink({ uuid, name: label }: { uuid: string; name: string }): Promise<Partial<Effects>> {
  const document = await loadDocument(uuid);
  if (!document) throw new Refusal(t("keywords.deadLink", { link: label || uuid }));
  const [from, effects] = [document.name, effectsIn(document)];
  const changes = effects.flatMap(changesOf).map(({ key, type, value, priority }): Change => {
    const mode = CHANGE_MODES.find((each) => each === type);
    if (!mode || /[\s,;"()]/.test(key)) throw new Refusal(t("keywords.strangeChange", { link: from, key }));
    const text = isRecord(value) || Array.isArray(value) ? JSON.stringify(value) : String(value);
    return { key, mode, value: text, ...(typeof priority === "number" && { priority }), from };
  });
  const statuses = effects.flatMap((effect) => [...effect.statuses]);
  const conditions = worldStatuses().flatMap(({ id }) => (statuses.includes(id) ? { status: id } : []));
  if (!changes.length && !conditions.length) throw new Refusal(t("keywords.emptyLink", { link: from }));
  return { ...(changes.length && { changes }), ...(conditions.length && { conditions }) };
}

/**
 * Replaces each link by the changes and the statuses of what it points to, so that an injury does not depend on that
 * document afterwards. Throws a Refusal that names a link which leads to nothing of use.
 */
export async function withLinksResolved({ links, ...effects }: Effects): Promise<Effects> {
  if (!links) return effects;
  const resolved = (await Promise.all(links.map(readLink))).reduce<Effects>(combine, effects);
  checkChangeCount(resolved);
  if (keywordLine(resolved).length > LIMITS.text) throw new Refusal(t("keywords.tooMuchText", { limit: LIMITS.text }));
  return resolved;
}
