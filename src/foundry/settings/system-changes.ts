/**
 * Applies the rules' changes to dnd5e's own exhaustion, rests and conditions, and reverses them as soon as a switch
 * changes.
 */

import { AILMENTS } from "../../rules/core/ailments.ts";
import { PROLONGED_DAYS } from "../../rules/core/resting.ts";
import { stableId } from "../../rules/engine/ids.ts";
import { same } from "../../rules/engine/lists.ts";
import type { SystemChanges } from "../../rules/engine/rule.ts";
import { t } from "../../rules/engine/text.ts";
import { DAY, HOUR, MINUTE } from "../../rules/engine/units.ts";
import { TOKEN_STATUSES, type TokenStatus } from "../../rules/wounds/token-statuses.ts";
import { systemConfig } from "../compat/dnd5e.ts";
import { watchExhaustion } from "../compat/exhaustion.ts";
import { addStatusEffect, effectIdOf } from "../compat/foundry.ts";
import { listen } from "../host/hooks.ts";
import { ID, isCreature, isDocument, modulePath, world, type Data } from "../host/documents.ts";
import { escapeHtml, LANG, say } from "../host/language.ts";
import { everyAilingActor } from "../read/roster.ts";
import { subjectOf } from "../read/situation.ts";
import { config, onSettingChange } from "./store.ts";
import { isOn } from "./switches.ts";

let applied: SystemChanges | undefined;
const reversals: (() => void)[] = [];

/** Sets values on a part of dnd5e's configuration, and remembers how to put the old ones back. */
function change(target: Data, values: Data): void {
  for (const [key, value] of Object.entries(values)) {
    const [had, old] = [key in target, target[key]];
    reversals.push(() => (had ? (target[key] = old) : delete target[key]));
    target[key] = value;
  }
}

/**
 * Replaces dnd5e's exhaustion levels and removes their penalties. dnd5e adds `dead` at the last level, and looks for an
 * icon numbered like each level.
 */
function replaceExhaustion(survivable: number): void {
  const { conditionTypes, conditionEffects } = systemConfig();
  const { exhaustion } = conditionTypes;
  if (!exhaustion) return;
  change(exhaustion, {
    levels: survivable + 1,
    img: modulePath("icons/exhaustion.svg"),
    reduction: { rolls: 0, speed: 0 },
  });
  if (exhaustion.conditions) change(exhaustion, { conditions: {} });
  for (const [effect, causes] of Object.entries(conditionEffects)) {
    const others = [...causes].filter((cause) => !cause.startsWith("exhaustion-"));
    if (others.length < causes.size) change(conditionEffects, { [effect]: new Set(others) });
  }
}

/** Adds the prolonged rest, and shortens the other two. What they restore is limited in `capture/rests.ts`. */
function replaceRests(): void {
  const { restTypes } = systemConfig();
  const { short, long } = restTypes;
  const lasting = (seconds: number) => ({ normal: seconds / MINUTE, gritty: seconds / MINUTE, epic: seconds / MINUTE });
  const named = { label: say(t("rests.prolonged")), icon: "fa-solid fa-house-chimney", chat: `${LANG}.rests.card` };
  change(restTypes, { prolonged: { ...long, ...named, duration: lasting(PROLONGED_DAYS * DAY) } });
  const { recoverPeriods, recoverSpellSlotTypes } = short;
  change(short, { duration: lasting(10 * MINUTE) });
  change(long, { duration: lasting(8 * HOUR), recoverPeriods, recoverSpellSlotTypes });
}

function addAilment(id: string): void {
  const { icon, secret } = AILMENTS[id] ?? {};
  if (!icon || (secret && !world().user?.isGM)) return;
  const description = `<p>${escapeHtml(say(t(`ailment.text.${id}`)))}</p>`;
  const data = { name: say(t(`status.${id}`)), img: modulePath(`icons/${icon}.svg`), description };
  const reference = `Compendium.${ID}.manual.JournalEntry.${stableId("ailments")}.JournalEntryPage.${stableId(`ailment.${id}`)}`;
  change(systemConfig().conditionTypes, { [id]: { ...data, reference, pseudo: !!secret } });
  reversals.push(addStatusEffect({ ...data, id, _id: effectIdOf(id), order: Infinity }));
}

/** Adds a status that is no condition, so the token HUD has it and the sheet lists its effect with the others. */
function addTokenStatus({ id, name, picture }: TokenStatus): void {
  const data = { name: say(name), img: modulePath(`icons/${picture}.svg`), hud: { actorTypes: ["character", "npc"] } };
  reversals.push(addStatusEffect({ ...data, id, _id: effectIdOf(id), order: Infinity }));
}

/** Applies the changes that the rules now call for. Returns whether they differ from the last ones. */
function apply(): boolean {
  const [before, { system }] = [applied, config()];
  for (const reverse of reversals.splice(0).toReversed()) reverse();
  applied = system;
  if (system.exhaustionLevels) replaceExhaustion(system.exhaustionLevels);
  if (system.prolongedRests) replaceRests();
  system.ailments?.forEach(addAilment);
  TOKEN_STATUSES.filter(({ rule }) => isOn(rule)).forEach(addTokenStatus);
  return !same(before, system);
}

export function changeSystem(): void {
  watchExhaustion();
  // This runs first after dnd5e has built its statuses and before any actor is prepared, and again once the user is
  // known.
  listen(["i18nInit", "ready"], () => void apply());
  onSettingChange("config", () => {
    if (!apply()) return;
    for (const actor of everyAilingActor()) if (actor.statuses.has("exhaustion")) actor.reset();
    for (const app of foundry.applications.instances.values()) {
      if ("document" in app && isDocument(app.document, "Actor")) void app.render();
    }
  });
  // dnd5e 6 may mark a creature at 0 hit points as unconscious or dead, where a rule of ours says otherwise.
  listen(
    "preCreateActiveEffect",
    ({ flags, parent }) =>
      !(flags.dnd5e?.autoDowned && isCreature(parent) && subjectOf(parent).fact("conscious") !== undefined),
  );
}
