/** The window that rates the current combat against the party's budget, and makes its monsters tougher. */

import { readEncounter, type Foe } from "./encounter.ts";
import { buildOf, tune, tuningOf, untune } from "./tuning.ts";
import { takeAction } from "../../foundry/commands/actions.ts";
import type { Actor5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { notify } from "../../foundry/host/notices.ts";
import {
  assess,
  averageLevel,
  countedRating,
  healthOf,
  isBoss,
  ratingText,
  shareOf,
  type Encounter,
} from "../../rules/campaign/encounter-tools/budget.ts";
import { isTuned } from "../../rules/campaign/encounter-tools/build.ts";
import { encounterTools } from "../../rules/campaign/encounter-tools/encounter-tools.ts";
import { actorSetting } from "../../rules/core/profile.ts";
import { flag, type Field } from "../../rules/engine/fields.ts";
import { sum } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { actorOf, COMMON_ACTIONS } from "../../ui/parts/clicks.ts";
import { button, manualButton, toolButton } from "../../ui/parts/controls.ts";
import { fieldView, valueOf } from "../../ui/parts/fields.ts";
import { ANY_CREATURE, TIME, topicOfHooks } from "../../ui/parts/changes.ts";
import { targetOf } from "../../ui/parts/press.ts";
import { templatePath } from "../../ui/parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "../../ui/apps/module-window.ts";

/** The tracker renders when the GM turns to another combat, for which there is no hook of its own. */
const COMBATANTS = topicOfHooks("updateCombatant", "renderCombatTracker");

/** The verdict on the encounter, which is also the text of the window's button in the combat tracker. */
export function headline() {
  const encounter = readEncounter();
  if (!encounter.monsters.length) return undefined;
  const { total, budget, deadly, warnings } = assess(encounter);
  const key = budget === undefined ? "encounter.unrated" : deadly ? "encounter.deadly" : "encounter.within";
  const verdict = t(key, { total: ratingText(total), budget: budget ?? 0 });
  const text = say(warnings.length ? t("encounter.warned", { verdict, count: warnings.length }) : verdict);
  return { text, tone: deadly ? "harm" : warnings.length ? "warning" : "plain" };
}

function budgetView(encounter: Encounter) {
  const [{ levels }, { total, budget, actions, warnings }] = [encounter, assess(encounter)];
  const average = String(Math.round(averageLevel(levels) * 10) / 10);
  const working = { levels: sum(levels, (level) => level), share: ratingText(shareOf(levels)), average };
  const stat = (label: Text, value: string, detail: Text) => ({ label: say(label), value, detail: say(detail) });
  const count = encounter.monsters.filter(({ defeated }) => !defeated).length;
  return {
    title: say(t("encounter.budget")),
    icon: encounterTools.icon,
    summary: headline()?.text,
    manual: manualButton(encounterTools),
    stats: [
      stat(t("encounter.total"), ratingText(total), t("encounter.monsters", { count })),
      budget === undefined
        ? stat(t("encounter.budget"), "–", t("encounter.tooFew", { count: levels.length }))
        : stat(t("encounter.budget"), String(budget), t("encounter.working", working)),
      stat(t("encounter.actions"), String(actions.monsters), t("encounter.against", { count: actions.party })),
    ],
    rows: warnings.map((warning) => ({ name: say(warning), icon: "triangle-exclamation", tone: "warning" })),
  };
}

/** The fields for those of a monster's own settings that change how it is rated. */
function marksOf(foe: Foe, row: number) {
  const { view, actor, casterLevel } = foe;
  const { minion, encounterCasterLevel, upperHand } = view.actorOptions();
  const marks: [string, Field | false | undefined, unknown][] = [
    ["minion", minion, actorSetting(view, "minion") ?? "no"],
    ["encounterBoss", flag(false), isBoss(foe)],
    ["encounterCasterLevel", (casterLevel > 0 || view.creature.spells.length > 0) && encounterCasterLevel, casterLevel],
    ["upperHand", casterLevel > 0 && upperHand, actorSetting(view, "upperHand")],
  ];
  return marks.flatMap(([name, field, value]) =>
    field
      ? {
          ...fieldView(`${name} ${actor.uuid}`, field, value, t(`input.${name}`), ""),
          id: `open-wounds-${name}-${row}`,
        }
      : [],
  );
}

function monsterView(foe: Foe, row: number) {
  const { actor, name, defeated, view } = foe;
  const [tuning, { formula }, { value, effectiveMax }] = [tuningOf(actor), buildOf(actor), actor.system.attributes.hp];
  const [rating, counted] = [ratingText(view.creature.level), ratingText(countedRating(foe))];
  const tool = (ow: string, id: string, key: string, icon: string) =>
    toolButton({ ow, id, actor: actor.uuid }, t(key, { name }), icon);
  const tags = [
    defeated && t("encounter.defeated"),
    tuning.share > 0 && t("encounter.tunedHealth", { percent: 100 * tuning.share, was: tuning.original.max }),
    tuning.added > 0 && t("encounter.tunedRating", { added: tuning.added, was: ratingText(tuning.original.cr ?? 0) }),
  ];
  return {
    name,
    value: say(t(rating === counted ? "encounter.rating" : "encounter.counted", { rating, counted })),
    detail: say(t(formula ? "encounter.hitPoints" : "triage.hp", { hp: value, maxHp: effectiveMax, formula })),
    tags: tags.flatMap((tag) => (tag ? say(tag) : [])),
    marks: marksOf(foe, row),
    tools: [
      isTuned(tuning) && tool("restore", "", "encounter.restore", "rotate-left"),
      tuning.added > 0 && tool("scale", "-1", "encounter.scaleDown", "minus"),
      tool("scale", "1", "encounter.scaleUp", "plus"),
    ].filter(Boolean),
  };
}

/** Changes each monster's actor once. If one cannot be changed, the GM is told and the rest still are. */
async function changeEach(monsters: Foe[], change: (actor: Actor5e, foe: Foe) => Promise<void>): Promise<void> {
  for (const foe of monsters) {
    if (monsters.find(({ actor }) => actor === foe.actor) !== foe) continue;
    await change(foe.actor, foe).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      notify(error.text);
    });
  }
}

const standing = () => readEncounter().monsters.filter(({ defeated }) => !defeated);

/** Saves one of a monster's settings. The field's name is the setting and the actor's UUID. */
async function saveMark(event: Event): Promise<void> {
  const field = targetOf(event);
  const [name, actor] = field.name.split(" ");
  if (!name) return;
  const value = name === "encounterBoss" ? (field.checked ? "yes" : "no") : valueOf(field);
  await takeAction(actorOf({ actor }), "configure", { inputs: { [name]: value } }).catch((error) => {
    if (field.type === "text") field.value = field.defaultValue;
    throw error;
  });
}

function toolbar(monsters: Foe[]) {
  const buttons = [
    button({ ow: "health" }, t("encounter.health"), {
      icon: "heart",
      primary: true,
      hint: say(t("encounter.healthHint")),
    }),
    button({ ow: "scaleAll" }, t("encounter.scaleAll"), { icon: "plus", hint: say(t("encounter.scaleHint")) }),
  ];
  if (monsters.some(({ actor }) => isTuned(tuningOf(actor))))
    buttons.push(button({ ow: "restoreAll" }, t("encounter.restoreAll"), { icon: "rotate-left" }));
  return monsters.length ? buttons : [];
}

export default class EncounterWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-encounter",
    window: { title: "OPENWOUNDS.window.encounter", icon: `fa-solid fa-${encounterTools.icon}` },
    position: { width: 600, height: 640 },
    form: { handler: saveMark, submitOnChange: true },
    actions: {
      manual: COMMON_ACTIONS.manual,
      health() {
        const encounter = readEncounter();
        return changeEach(standing(), (actor, foe) => tune(actor, { share: healthOf(foe, encounter) }));
      },
      scaleAll: () => changeEach(standing(), (actor) => tune(actor, { by: 1 })),
      restoreAll: () => changeEach(readEncounter().monsters, untune),
      scale: (_event, { dataset }) => tune(actorOf(dataset), { by: Number(dataset.id) }),
      restore: (_event, { dataset }) => untune(actorOf(dataset)),
    },
  };

  static override PARTS = {
    body: { template: templatePath("encounter"), scrollable: [""] },
    footer: { template: templatePath("toolbar") },
  };

  protected override topics() {
    return [ANY_CREATURE, TIME, COMBATANTS];
  }

  protected override async _prepareContext() {
    const encounter = readEncounter();
    const { monsters } = encounter;
    return { budget: budgetView(encounter), monsters: monsters.map(monsterView), buttons: toolbar(monsters) };
  }
}
