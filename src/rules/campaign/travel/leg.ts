/** A leg: what stands in its way, what it asks of each traveller, and what comes of their rolls. */

import { joined, rollResult } from "../../core/results.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import type { Departure, Line } from "./messages.ts";
import { TASKS, type Party, type Plan, type Task, type Traveller } from "./plan.ts";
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

const taskOf = ({ activity }: Traveller) => (activity in TASKS ? (activity as Task) : undefined);

function hindrance(traveller: Traveller, plan: Plan): Text[] {
  const [{ creature, canAct }, task] = [traveller.view, taskOf(traveller)];
  if (!task) return [];
  const { skill, trained } = TASKS[task];
  const args = { name: creature.name, task: t(`travel.choice.activity.${task}`), skill: t(`skill.${skill}`) };
  if (!canAct) return [t("travel.problem.unable", args)];
  if (trained && !creature.proficiencies.includes(skill)) return [t("travel.problem.untrained", args)];
  return task === "forage" && plan.pace === "fast" ? [t("travel.problem.tooFast", args)] : [];
}

/** Why the party can neither travel nor camp. */
export function partyProblems({ travellers }: Party): Text[] {
  const fighter = travellers.find(({ view }) => view.creature.moment)?.view.creature;
  if (fighter) return [t("error.inCombat", { name: fighter.name })];
  return travellers.length ? [] : [t("travel.problem.nobody")];
}

/** Why it cannot set out on this plan. */
export function legProblems(party: Party): Text[] {
  const { plan, travellers } = party;
  const speed = plan.mounted ? carriedSpeed(party) : 1;
  return [
    ...partyProblems(party),
    ...travellers.flatMap((each) => hindrance(each, plan)),
    ...(speed && speed < Infinity ? [] : [t(speed ? "travel.problem.noMount" : "travel.problem.lame")]),
  ];
}

/** A check whose DC is 0 shows its player no success or failure. */
export function checkOf(view: View, task: string, skill: string, dc = 0, advantage = false, disadvantage = false) {
  const ask = t(`travel.ask.${task}`, { skill: t(`skill.${skill}`), dc });
  const text =
    advantage === disadvantage
      ? t("travel.asked", { ask })
      : t(advantage ? "travel.favored" : "travel.hindered", { ask });
  const { ability } = view.read("stats").skills[skill]!;
  return { text, roll: { type: "check", ability, skill, dc, advantage, disadvantage } } as const;
}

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

/** Those who rolled for this activity, the best first. */
export const rollsFor = ({ travellers }: Party, activity: string) =>
  travellers
    .flatMap(({ view: { state, creature } }) =>
      state.activity === activity && state.total !== null ? { name: creature.name, total: state.total } : [],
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

/** So that the GM knows what not to read out. */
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

/** `speed` is the miles an hour at which the party set out. */
export function legResult(party: Party, speed: number): { miles: number; lines: Line[] } {
  const { plan, options } = party;
  const [blazer] = rollsFor(party, "trailblaze");
  const blaze = blazer ? blazeOf(blazer.total, navigationDc(plan, options)) : "failed";
  const distance = distanceOf({ ...plan, difficult: plan.difficult && blaze === "failed" }, options, speed);
  const { halved, lines } = navigation(party);
  const { miles, working } = halved ? halve(distance) : distance;
  const detail = joined(describeRoute(plan), working);
  const headline: Line = { text: t("travel.covered", { miles: milesText(miles) }), detail, tone: "good" };
  const trail = blaze === "trail" ? [{ text: t("travel.trailLeft") }] : [];
  return { miles, lines: [headline, ...trail, ...lines, ...watch(party)].map(marked) };
}
