/** A leg: what stands in its way, what it asks of each traveller, and what comes of their rolls. */

import { isAble } from "../../core/able.ts";
import { nameOf } from "../../core/names.ts";
import { joined, rollResult } from "../../core/results.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Departure, Line } from "./messages.ts";
import { TASKS, type Party, type Plan, type Traveller } from "./plan.ts";
import {
  blazeOf,
  carriedSpeed,
  courseOf,
  distanceOf,
  halve,
  milesText,
  navigationDc,
  needsNavigation,
} from "./route.ts";

const taskOf = ({ activity }: Traveller) => (activity === "none" || activity === "mount" ? undefined : activity);

/** The reason why a traveller cannot do its activity, if there is one. */
function hindrance(traveller: Traveller, plan: Plan): Text[] {
  const [{ creature }, task] = [traveller.view, taskOf(traveller)];
  if (!task) return [];
  const { skill, trained } = TASKS[task];
  const args = {
    name: nameOf(traveller.view, creature.uuid),
    task: t(`travel.choice.activity.${task}`),
    skill: t(`skill.${skill}`),
  };
  if (trained && !creature.proficiencies.includes(skill)) return [t("travel.problem.untrained", args)];
  return task === "forage" && plan.pace === "fast" ? [t("travel.problem.tooFast", args)] : [];
}

/** The reasons why the party can neither travel nor camp. */
export function partyProblems({ travellers }: Party): Text[] {
  const fighter = travellers.find(({ view }) => view.creature.moment)?.view;
  if (fighter) return [t("error.inCombat", { name: nameOf(fighter, fighter.creature.uuid) })];
  return travellers.length ? [] : [t("travel.problem.nobody")];
}

/** The reasons why the party cannot set out on this plan. */
export function legProblems(party: Party): Text[] {
  const { plan, travellers } = party;
  const speed = plan.mounted ? carriedSpeed(party) : 1;
  const stranded = travellers.length > 0 && !travellers.some(({ view }) => isAble(view)) && !plan.mounted;
  return [
    ...partyProblems(party),
    ...(stranded ? [t("travel.problem.nobodyAble")] : []),
    ...travellers.flatMap((each) => hindrance(each, plan)),
    ...(speed && speed < Infinity ? [] : [t(speed ? "travel.problem.noMount" : "travel.problem.lame")]),
  ];
}

/** The prompt for a travel check. A check whose DC is 0 shows its player no success or failure. */
export function checkOf(view: View, task: string, skill: string, dc = 0, advantage = false, disadvantage = false) {
  const ask = t(`travel.ask.${task}`, { skill: t(`skill.${skill}`), dc });
  const text =
    advantage === disadvantage
      ? t("travel.asked", { ask })
      : t(advantage ? "travel.favored" : "travel.hindered", { ask });
  const ability = view.read("stats").skills[skill]?.ability ?? "wis";
  return { text, roll: { type: "check", ability, skill, dc, advantage, disadvantage } } as const;
}

/** What one traveller is told at the start of a leg. */
export function departure(stage: string, { plan, options }: Party, traveller: Traveller): Departure {
  const [task, { hours, pace }] = [taskOf(traveller), plan];
  const common = { stage, hours, pace, activity: traveller.activity };
  if (!task || (task === "navigate" && !needsNavigation(plan))) return { ...common, check: null };
  const advantage = pace === "slow" && task !== "forage";
  const rushed = task === "forage" ? pace !== "slow" : pace === "fast";
  const blind = plan.poorVisibility && (task === "navigate" || task === "forage");
  const dc = task === "trailblaze" ? navigationDc(plan, options) : 0;
  return { ...common, check: checkOf(traveller.view, task, TASKS[task].skill, dc, advantage, rushed || blind) };
}

/** A roll's total, for the slots of a text. An empty `seenBy` has the filter for secrets hide it from players. */
export const shownTotal = (total: number, secret = false) => ({ total, ...(secret && { seenBy: [] }) });

export type Total = ReturnType<typeof shownTotal>;

/** Those who rolled for this activity, the best first. */
export const rollsFor = ({ travellers }: Party, activity: string) =>
  travellers
    .flatMap(({ view: { state, creature } }) =>
      state.activity === activity && state.total !== null
        ? { name: creature.name, ...shownTotal(state.total, state.secret) }
        : [],
    )
    .sort((a, b) => b.total - a.total);

function navigation(party: Party): { halved: boolean; lines: Line[] } {
  const { plan, options } = party;
  if (!needsNavigation(plan)) return { halved: false, lines: [] };
  const [[best], dc] = [rollsFor(party, "navigate"), navigationDc(plan, options)];
  if (!best) return { halved: true, lines: [{ text: t("travel.unguided"), tone: "warning" }] };
  const course = courseOf(best.total, dc, options);
  const [text, detail] = [t(`travel.course.${course}`), rollResult(t("skill.sur"), best.total, dc)];
  return {
    halved: course !== "true",
    lines: [{ text, detail, tone: course === "true" ? "good" : "harm", gmOnly: true }],
  };
}

function watch(party: Party): Line[] {
  const [{ threat }, watchers] = [party.plan, rollsFor(party, "watch")];
  const rolls = watchers.map((each) => t("travel.watcher", each));
  const detail = rolls.length ? t("travel.watchers", { rolls }) : t("travel.unwatched");
  if (!threat) return watchers[0] ? [{ text: t("travel.watched", watchers[0]), detail, gmOnly: true }] : [];
  const names = watchers.flatMap(({ name, total }) => (total >= threat ? name : []));
  const text = t(names.length ? "travel.spotted" : "travel.unspotted", { names, threat });
  return [{ text, detail, tone: names.length ? "good" : "harm", gmOnly: true }];
}

/** Labels a line that only the GM sees, so that the GM does not read it out. */
const marked = (line: Line): Line => (line.gmOnly ? { ...line, text: t("travel.secret", { text: line.text }) } : line);

export function describeRoute({ where, terrain, route, pace }: Plan): Text {
  const name = (kind: string, id: string) => t(`travel.choice.${kind}.${id}`);
  const way = t("travel.way", {
    terrain: name("terrain", terrain),
    route: name("route", route),
    pace: name("pace", pace),
  });
  return where ? t("travel.named", { where, way }) : way;
}

/**
 * The hours that the party keeps going. It halts when the last of those on their feet does, unless a vehicle bears it.
 */
export function hoursTravelled({ plan, travellers }: Party): number {
  if (plan.mounted && plan.speed) return plan.hours;
  return Math.max(0, ...travellers.map(({ view: { state } }) => plan.hours - state.carried - state.rested));
}

/** Those who stopped to rest while others went on, and how far back they are. */
function stragglers({ plan, travellers }: Party, hours: number, miles: number): Line[] {
  if (plan.mounted && plan.speed) return [];
  return travellers.flatMap(({ view }): Line[] => {
    const behind = hours - (plan.hours - view.state.rested);
    if (behind <= 0) return [];
    const args = { name: nameOf(view, view.creature.uuid), miles: milesText((miles * behind) / hours) };
    return [{ text: t("travel.behind", args), tone: "warning" }];
  });
}

/** What comes of a leg. `speed` is the miles an hour at which the party set out. */
export function legResult(party: Party, speed: number): { miles: number; lines: Line[] } {
  const { plan, options } = party;
  const [blazer] = rollsFor(party, "trailblaze");
  const blaze = blazer ? blazeOf(blazer.total, navigationDc(plan, options)) : "failed";
  const hours = hoursTravelled(party);
  const distance = distanceOf({ ...plan, hours, difficult: plan.difficult && blaze === "failed" }, options, speed);
  const { halved, lines } = navigation(party);
  const { miles, working } = halved ? halve(distance) : distance;
  const detail = joined(describeRoute(plan), working);
  const headline: Line = { text: t("travel.covered", { miles: milesText(miles) }), detail, tone: "good" };
  const trail = blaze === "trail" ? [{ text: t("travel.trailLeft") }] : [];
  return {
    miles,
    lines: [headline, ...stragglers(party, hours, miles), ...trail, ...lines, ...watch(party)].map(marked),
  };
}
