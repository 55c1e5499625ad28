/** The triage board, which shows the GM the party and the current combat with the most urgent creatures first. */

import { answerPrompt, takeAction } from "../../foundry/commands/actions.ts";
import { isCreature, type Actor5e, type Combat5e } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { isSetAside } from "../../foundry/read/forms.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { partyInspiration, readActor, subjectOf } from "../../foundry/read/situation.ts";
import { stabilizeWithKit } from "../../rules/core/death.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { Action } from "../../rules/engine/rule.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, Unavailable } from "../../rules/engine/text.ts";
import { byUrgency, triage, type Trouble } from "../../rules/core/triage.ts";
import { openPrompts } from "../../rules/status.ts";
import { actorOf, COMMON_ACTIONS } from "../parts/clicks.ts";
import { actionButtons, button, promptView } from "../parts/controls.ts";
import { healthView, troubleView } from "../parts/health.ts";
import { inspirationView } from "../sheets/tab.ts";
import { templatePath } from "../parts/templates.ts";
import { ModuleWindow, type WindowOptions } from "./module-window.ts";

const BREATH = "takeBreath";

/** The board offers the same actions that a chat card does, because those cannot wait for the sheet to be opened. */
const isUrgent = (action: Action) => action.card === "each";

/** An action that would help with several troubles has its button only beside the most urgent of them. */
function troubleViews(subject: Subject, troubles: Trouble[]) {
  const placed = new Set<string>();
  return troubles.map((trouble) => {
    const { rule, rank, target } = trouble;
    const offered = rule
      ? actionButtons(subject, rule, true, target, isUrgent)
      : subject.rules.flatMap((each) =>
          actionButtons(subject, each, true, undefined, (action) => rank === "dying" && action === stabilizeWithKit),
        );
    const buttons = offered.filter(({ key }) => !placed.has(key) && placed.add(key));
    return { ...troubleView(trouble), buttons };
  });
}

function canBreathe(subject: Subject): boolean {
  try {
    return !!subject.prepare({ action: BREATH });
  } catch (error) {
    if (error instanceof Unavailable) return false;
    throw error;
  }
}

function rowFor(actor: Actor5e) {
  const reading = readActor(actor);
  const subject = subjectOf(actor, reading);
  const { creature } = subject;
  const prompts = openPrompts(subject, reading.journal.prompts);
  const breath =
    canBreathe(subject) &&
    button({ ow: "action", actor: actor.uuid, id: BREATH }, t(`action.${BREATH}.name`), { icon: "wind" });
  const { troubles, ...urgency } = triage(subject);
  return {
    ...urgency,
    actor,
    img: appearanceOf(actor).img,
    name: creature.name,
    sheet: button({ ow: "sheet", actor: actor.uuid }, creature.name),
    ...healthView(subject),
    troubles: troubleViews(subject, troubles),
    prompts: prompts.map((prompt) => promptView(actor, reading, prompt)),
    rolls: prompts.filter(({ roll }) => roll).map(({ id }) => id),
    breath,
  };
}

const rowsFor = (actors: Actor5e[]) => actors.map(rowFor).sort((a, b) => byUrgency(a, b) || a.share - b.share);

function groups() {
  const party = partyActors();
  const fighting = (game.combat as unknown as Combat5e | null)?.turns.map(({ actor }) => actor) ?? [];
  const others = unique(fighting)
    .filter(isCreature)
    .filter((actor) => !isSetAside(actor) && !party.includes(actor));
  return [
    { title: say(t("triage.party")), icon: "users", empty: say(t("triage.noParty")), rows: rowsFor(party) },
    ...(others.length ? [{ title: say(t("triage.combat")), icon: "hand-fist", rows: rowsFor(others) }] : []),
  ];
}

const everyone = () => groups().flatMap(({ rows }) => rows);

/** Rolls every open prompt, and those that the rolls raise. Each is tried once, so one that stays open cannot loop. */
async function rollAll(): Promise<void> {
  const tried = new Set<string>();
  const untried = () =>
    everyone().flatMap(({ actor, rolls }) => rolls.flatMap((id) => (tried.has(id) ? [] : { actor, id })));
  for (let open = untried(); open.length; open = untried()) {
    for (const { actor, id } of open) {
      tried.add(id);
      await answerPrompt(actor, id);
    }
  }
}

/** Has everyone who can take a breath do so, on one card. */
async function breathe(): Promise<void> {
  const card = foundry.utils.randomID();
  for (const { actor, breath } of everyone()) if (breath) await takeAction(actor, BREATH, { card });
}

export default class TriageWindow extends ModuleWindow {
  static override DEFAULT_OPTIONS: WindowOptions = {
    id: "open-wounds-triage",
    window: { title: "OPENWOUNDS.window.triage", icon: "fa-solid fa-truck-medical" },
    position: { width: 720, height: 600 },
    actions: {
      ...COMMON_ACTIONS,
      rollAll,
      breathe,
      async sheet(_event, { dataset }) {
        await actorOf(dataset).sheet?.render({ force: true });
      },
    },
  };

  static override PARTS = { board: { template: templatePath("triage") } };

  protected override async _prepareContext() {
    const shown = groups();
    const rows = shown.flatMap((group) => group.rows);
    const count = rows.flatMap(({ rolls }) => rolls).length;
    const toolbar = [
      count > 0 && button({ ow: "rollAll" }, t("triage.rollAll", { count }), { icon: "dice-d20", primary: true }),
      rows.some(({ breath }) => breath) && button({ ow: "breathe" }, t("triage.breathe"), { icon: "wind" }),
      button({ ow: "open", id: "passDays" }, t("window.passDays"), { icon: "calendar-days" }),
      button({ ow: "open", id: "settings" }, t("menu.settings.label"), { icon: "sliders" }),
    ];
    return { groups: shown, inspiration: inspirationView(partyInspiration()), toolbar: toolbar.filter(Boolean) };
  }
}
