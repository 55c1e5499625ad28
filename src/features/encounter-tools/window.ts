/** The GM's view of the current combat: its budget, and Health and Scale up. */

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
import { sum, unique } from "../../rules/engine/lists.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { actorOf } from "../../ui/parts/clicks.ts";
import { button, manualButton, toolButton, type Command } from "../../ui/parts/controls.ts";
import { fieldView, valueOf } from "../../ui/parts/fields.ts";
import { redrawOn } from "../../ui/parts/live.ts";
import { draw } from "../../ui/parts/templates.ts";
import type { Frame, WindowContent } from "../../ui/apps/frame.ts";

// The tracker is also drawn again when the GM turns to another combat.
redrawOn("updateCombatant", "renderCombatTracker");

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

/** The actor's own settings that bear on an encounter. */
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

/** One monster that cannot be changed does not hold up the rest. */
async function forEach(monsters: Foe[], change: (actor: Actor5e, foe: Foe) => Promise<void>): Promise<void> {
  for (const actor of unique(monsters.map((foe) => foe.actor))) {
    await change(
      actor,
      monsters.find((foe) => foe.actor === actor)!,
    ).catch((error) => {
      if (!(error instanceof Refusal)) throw error;
      notify(error.text);
    });
  }
}

const standing = () => readEncounter().monsters.filter(({ defeated }) => !defeated);

function connect(frame: Frame) {
  frame.on("change", async (input) => {
    const [name, actor] = input.name.split(" ") as [string, string];
    const value = name === "encounterBoss" ? (input.checked ? "yes" : "no") : valueOf(input);
    await takeAction(actorOf({ ow: name, actor }), "configure", { inputs: { [name]: value } }).catch((error) => {
      if (input.type === "text") input.value = input.defaultValue;
      throw error;
    });
  });
  return {
    health() {
      const encounter = readEncounter();
      return forEach(standing(), (actor, foe) => tune(actor, { share: healthOf(foe, encounter) }));
    },
    scaleAll: () => forEach(standing(), (actor) => tune(actor, { by: 1 })),
    restoreAll: () => forEach(readEncounter().monsters, untune),
    scale: (command: Command) => tune(actorOf(command), { by: Number(command.id) }),
    restore: (command: Command) => untune(actorOf(command)),
  };
}

function toolbar() {
  const { monsters } = readEncounter();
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
  return draw("toolbar", { buttons: monsters.length ? buttons : [] });
}

export default function encounterWindow(): WindowContent {
  function body() {
    const encounter = readEncounter();
    return draw("encounter", { budget: budgetView(encounter), monsters: encounter.monsters.map(monsterView) });
  }
  return {
    icon: encounterTools.icon,
    width: 600,
    height: 640,
    templates: ["field", "encounter", "toolbar"],
    regions: { body, footer: toolbar },
    connect,
  };
}
