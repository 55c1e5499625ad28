/** The view models of the travel planner. */

import { allUsers } from "./orders.ts";
import { openRolls } from "./stages.ts";
import { findActor, world } from "../../foundry/host/documents.ts";
import { say } from "../../foundry/host/language.ts";
import { readActor } from "../../foundry/read/situation.ts";
import { mayNotice } from "../../foundry/read/viewer.ts";
import { campMakers } from "../../rules/campaign/travel/camp.ts";
import { scoutedIn, type Journey, type Stage } from "../../rules/campaign/travel/journey.ts";
import { describeRoute, legProblems } from "../../rules/campaign/travel/leg.ts";
import { ACTIVITY, GM_FIELDS, planFields, type Party, type Plan } from "../../rules/campaign/travel/plan.ts";
import {
  distanceOf,
  halve,
  FULL_DAY,
  milesAnHour,
  milesText,
  navigationDc,
  needsNavigation,
} from "../../rules/campaign/travel/route.ts";
import { dayOf } from "../../rules/campaign/travel/state.ts";
import { isAble } from "../../rules/core/able.ts";
import { countRations } from "../../rules/core/food.ts";
import { joined } from "../../rules/core/results.ts";
import type { Field } from "../../rules/engine/fields.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { duration } from "../../rules/engine/units.ts";
import { button, lineView, promptView } from "../../ui/parts/controls.ts";
import { fieldView } from "../../ui/parts/fields.ts";

/** For each field whose value was refused: what was typed, and the reason. */
export type RefusedFields = Map<string, { typed: unknown; text: Text }>;

/** Whether this user may be told of a traveller. A hidden token is known only to its owners. */
function isKnown(uuid: string): boolean {
  const actor = findActor(uuid);
  return !!actor && mayNotice(actor);
}

function managerField(): Field {
  const players = allUsers().filter(({ isGM }) => !isGM);
  const name = (id: string) => players.find((user) => user.id === id)?.name ?? t("travel.noManager");
  return { type: "choice", default: "", choices: ["", ...players.map(({ id }) => id)], name };
}

export function planView({ plan, options, travellers }: Party, refused: RefusedFields, locked: boolean) {
  const forages = travellers.some(({ activity }) => activity === "forage");
  const shown: Partial<Record<keyof Plan, boolean>> = {
    aid: needsNavigation(plan),
    land: forages,
    speed: plan.mounted,
  };
  const fields = Object.entries({ ...planFields(options), manager: managerField() }) as [keyof Plan, Field][];
  const views = fields
    .filter(([name]) => refused.has(name) || (shown[name] ?? true))
    .map(([name, field]) => {
      const { typed = plan[name], text } = refused.get(name) ?? {};
      const view = fieldView(name, field, typed, t(`travel.field.${name}`), `travel.fieldHint.${name}`);
      return { ...view, id: `${view.id}-travel`, messages: text && [say(text)] };
    });
  const forGm = views.filter(({ name }) => GM_FIELDS.includes(name));
  const open = views.filter((view) => !forGm.includes(view));
  return {
    locked,
    fields: open.filter(({ isCheckbox }) => !isCheckbox),
    checks: open.filter(({ isCheckbox }) => isCheckbox),
    forGm: world().user.isGM && forGm,
  };
}

export function travellersView({ travellers }: Party) {
  return travellers
    .filter(({ view }) => isKnown(view.creature.uuid))
    .map(({ view, activity }) => {
      const { uuid, name, npc } = view.creature;
      const today = isAble(view) ? t("travel.today", { count: dayOf(view).hours }) : t("travel.carried");
      const hint = say(npc ? today : joined(today, t("starvation.rations", { count: countRations(view) })));
      return { ...fieldView(uuid, ACTIVITY, activity, name, ""), hint };
    });
}

/** What the planned leg or camp would come to. Only the GM is shown the Navigation DC. */
export function forecastView(journey: Journey, party: Party) {
  const { plan, options, travellers } = party;
  const problems = legProblems(party);
  const days = travellers.map(({ view }) => dayOf(view));
  const legs = Math.max(0, ...days.map((day) => day.legs));
  const hours = Math.max(0, ...travellers.flatMap(({ view }) => (isAble(view) ? dayOf(view).hours : [])));
  const distance = distanceOf(plan, options, problems.length ? 0 : milesAnHour(party));
  const forced = Math.min(plan.hours, hours + plan.hours - FULL_DAY);
  const unguided = needsNavigation(plan) && !travellers.some(({ activity }) => activity === "navigate");
  const { miles, working } = unguided ? halve(distance) : distance;
  const names = campMakers(party).flatMap(({ view: { creature } }) => (isKnown(creature.uuid) ? creature.name : []));
  const scouted = scoutedIn(journey);
  const camp = t(names.length ? "travel.campBy" : "travel.campByNobody", { names });
  const lines = [
    !problems.length && {
      text: t(legs < options.legsPerDay ? "travel.forecast" : "travel.forecastExtra", {
        miles: milesText(miles),
        leg: legs + 1,
        legs: options.legsPerDay,
      }),
      detail: working,
      tone: "good",
    },
    world().user.isGM &&
      needsNavigation(plan) && { text: t("travel.navigationDc", { dc: navigationDc(plan, options) }) },
    unguided && { text: t("travel.unguided"), tone: "warning" },
    forced > 0 && { text: t("travel.forced", { count: forced }), tone: "warning" },
    { text: camp, detail: scouted === null ? "" : t("travel.scouted", scouted) },
  ];
  return {
    problems: problems.map(say),
    lines: lines.flatMap((line) => (line ? lineView(line) : [])),
    dayIsDone: legs >= options.legsPerDay,
  };
}

export function stageView(stage: Stage, { plan }: Party, begun: boolean) {
  const rolls = begun ? openRolls(stage).filter(({ actor }) => mayNotice(actor)) : [];
  return {
    title: say(t(stage.camp ? "travel.camping" : "travel.underWay")),
    summary: stage.camp ? plan.where : say(describeRoute(plan)),
    notice: !world().users.activeGM && say(t("travel.needsGm")),
    rolls: rolls.map(({ actor, prompt }) => {
      const reading = readActor(actor);
      return { name: reading.creature.name, prompt: promptView(actor, reading, prompt) };
    }),
  };
}

export function logView({ log, miles }: Journey) {
  const { isGM } = world().user;
  const rows = log.toReversed().map(({ camp, until, lines }) => {
    const [news, ...more] = lines.filter(({ gmOnly }) => isGM || !gmOnly);
    const ago = game.time.worldTime - until;
    return {
      icon: camp ? "campground" : "route",
      name: news && say(news.text),
      detail: news?.detail && say(news.detail),
      value: ago > 0 ? say(t("travel.ago", { time: duration(ago) })) : "",
      tags: more.map(({ text, detail }) => say(detail ? joined(text, detail) : text)),
    };
  });
  const buttons = isGM ? [button({ ow: "clearLog" }, t("travel.clearLog"), { icon: "eraser" })] : [];
  const summary = say(t("travel.inAll", { miles: milesText(miles) }));
  return rows.length > 0 && { title: say(t("travel.log")), icon: "book", summary, rows, buttons };
}
