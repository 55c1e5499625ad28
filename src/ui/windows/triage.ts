/** The party and the current combat at a glance. It is made from the rules' own panels, so new rules appear by themselves. */

import { answerPrompt, takeAction } from "../../foundry/commands.ts";
import { isCreature, type Actor5e, type Combat5e } from "../../foundry/host.ts";
import { say } from "../../foundry/language.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { partyInspiration, readActor, subjectOf } from "../../foundry/read/situation.ts";
import { bandOf } from "../../rules/core/numbers.ts";
import { isDead } from "../../rules/engine/creature.ts";
import { unique } from "../../rules/engine/lists.ts";
import type { Action } from "../../rules/engine/rule.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, Unavailable } from "../../rules/engine/text.ts";
import { openPrompts } from "../../rules/status.ts";
import { actorOf } from "../clicks.ts";
import { actionButtons, button, promptView } from "../controls.ts";
import { inspirationView } from "../tab.ts";
import { draw } from "../templates.ts";
import type { WindowContent } from "./frame.ts";

const BREATH = "takeBreath";

/** What cannot wait for the sheet to be opened. */
const isUrgent = (action: Action) => action.card === "each";

/** Whatever is doing the creature harm or waits on it, and the hits of this turn. */
function troubles(subject: Subject) {
  return subject.rules.flatMap((rule) =>
    (rule.panels?.(subject.view(rule)) ?? []).flatMap(({ title, summary, meter, rows = [] }) => {
      const harms = rows.filter(({ tone }) => tone === "harm" || tone === "warning");
      const urgent = (target?: string) => actionButtons(subject, rule, true, target, isUrgent);
      if (summary && (meter?.value || (rule.lazy && rows.length))) {
        return [
          { icon: rule.icon, tone: meter ? "harm" : "plain", name: say(title), value: say(summary), buttons: urgent() },
        ];
      }
      return harms.map(({ name, value, detail, icon = rule.icon, tone, target }) => ({
        icon,
        tone: tone === "harm" ? tone : "plain",
        name: say(target ? name : t("triage.named", { title, name })),
        value: say(value ?? detail ?? ""),
        buttons: urgent(target),
      }));
    }),
  );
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
  const { creature, maxHp } = subject;
  const { hp, tempHp } = creature.vitals;
  const prompts = openPrompts(subject, reading.journal.prompts);
  const breath =
    canBreathe(subject) &&
    button({ ow: "action", actor: actor.uuid, id: BREATH }, t(`action.${BREATH}.name`), { icon: "wind" });
  return {
    actor,
    img: appearanceOf(actor).img,
    name: creature.name,
    sheet: button({ ow: "sheet", actor: actor.uuid }, creature.name),
    band: bandOf(hp, maxHp),
    share: maxHp ? Math.round((100 * hp) / maxHp) : 0,
    hp: say(
      t(isDead(creature) ? "triage.dead" : tempHp ? "triage.hpAndTemp" : "triage.hp", {
        hp: subject.hitPoints,
        maxHp,
        tempHp,
      }),
    ),
    troubles: troubles(subject),
    prompts: prompts.map((prompt) => promptView(actor, reading, prompt)),
    rolls: prompts.filter(({ roll }) => roll).map(({ id }) => id),
    breath,
  };
}

export default function triageWindow(): WindowContent {
  function groups() {
    const party = partyActors();
    const fighting = (game.combat as unknown as Combat5e | null)?.turns.map(({ actor }) => actor) ?? [];
    const others = unique(fighting).filter((actor): actor is Actor5e => isCreature(actor) && !party.includes(actor));
    return [
      { title: say(t("triage.party")), icon: "users", empty: say(t("triage.noParty")), rows: party.map(rowFor) },
      ...(others.length ? [{ title: say(t("triage.combat")), icon: "hand-fist", rows: others.map(rowFor) }] : []),
    ];
  }
  const everyone = () => groups().flatMap(({ rows }) => rows);

  return {
    icon: "truck-medical",
    width: 720,
    height: 600,
    templates: ["triage"],
    render() {
      const shown = groups();
      const rows = shown.flatMap((group) => group.rows);
      const count = rows.flatMap(({ rolls }) => rolls).length;
      const toolbar = [
        count > 0 && button({ ow: "rollAll" }, t("triage.rollAll", { count }), { icon: "dice-d20", primary: true }),
        rows.some(({ breath }) => breath) && button({ ow: "breathe" }, t("triage.breathe"), { icon: "wind" }),
        button({ ow: "open", id: "passDays" }, t("window.passDays"), { icon: "calendar-days" }),
        button({ ow: "open", id: "settings" }, t("menu.settings.label"), { icon: "sliders" }),
      ];
      return draw("triage", {
        groups: shown,
        inspiration: inspirationView(partyInspiration()),
        toolbar: toolbar.filter(Boolean),
      });
    },
    connect: () => ({
      sheet: (command) => actorOf(command).sheet?.render({ force: true }),
      async rollAll() {
        for (const { actor, rolls } of everyone()) for (const id of rolls) await answerPrompt(actor, id);
      },
      async breathe() {
        const card = foundry.utils.randomID();
        for (const { actor, breath } of everyone()) if (breath) await takeAction(actor, BREATH, { card });
      },
    }),
  };
}
