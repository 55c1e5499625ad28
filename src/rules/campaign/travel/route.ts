/** The arithmetic of a leg: miles, DCs and yields. */

import { t, type Text } from "../../engine/text.ts";
import { AIDS, LANDS, OBSTACLES, PACES, TERRAINS, type Party, type Plan } from "./plan.ts";
import { rowOf, type Options } from "./state.ts";

const LADDER = [1, 3 / 4, 1 / 2, 1 / 4, 1 / 10];
const COLUMNS = { highway: 0, trail: 1, decayed: 1, wilds: 2 } as const;
const DECAYED_DC = 10;
const WILDS_DC = 2;

/** The hours of a day after which a march is forced. */
export const FULL_DAY = 8;

export const rounded = (miles: number): number => Math.round(miles * 100) / 100;

export const milesText = (miles: number): Text => t("travel.miles", { count: rounded(miles) });

/** Nothing once conditions have stepped it off the foot of the ladder. */
export function multiplierOf(plan: Plan, options: Options): number | undefined {
  const costs = rowOf(options, "conditionSteps");
  const steps = OBSTACLES.reduce((total, id, i) => total + (plan[id] ? costs[i]! : 0), Number(plan.poorVisibility));
  const base = rowOf(options, TERRAINS[plan.terrain])[COLUMNS[plan.route]];
  return steps ? LADDER.filter((rung) => rung < base)[steps - 1] : base;
}

/** Of a party that rides or is carried: its slowest speed. Infinity if nothing carries it. */
export function carriedSpeed({ plan, travellers }: Party): number {
  const mounts = travellers.filter(({ activity }) => activity === "mount");
  return Math.min(plan.speed || Infinity, ...mounts.map(({ view }) => view.read("stats").speed));
}

export function milesAnHour(party: Party): number {
  const { plan, options } = party;
  const pace = rowOf(options, "paceMiles")[PACES.indexOf(plan.pace)]!;
  return plan.mounted ? (pace * carriedSpeed(party)) / options.walkingSpeed : pace;
}

function asFraction(share: number): string {
  const below = [1, 2, 3, 4, 5, 8, 10].find((each) => Number.isInteger(rounded(share * each * 100) / 100));
  return below && below > 1 ? `${Math.round(share * below)}/${below}` : String(rounded(share));
}

/** Before any miss of the navigator's. */
interface Distance {
  miles: number;
  working: Text;
}

export const halve = ({ miles, working }: Distance): Distance => ({
  miles: rounded(miles / 2),
  working: t("travel.halved", { working }),
});

export function distanceOf(plan: Plan, options: Options, speed: number): Distance {
  const multiplier = multiplierOf(plan, options);
  if (multiplier === undefined) return { miles: Math.sign(plan.hours), working: t("travel.crawl") };
  const hours = t("unit.hours", { count: plan.hours });
  const working = t("travel.working", { pace: milesText(speed), hours, multiplier: asFraction(multiplier) });
  return { miles: rounded(speed * plan.hours * multiplier), working };
}

export const needsNavigation = ({ route }: Plan): boolean => route === "decayed" || route === "wilds";

export function navigationDc(plan: Plan, options: Options): number {
  const terrain = rowOf(options, TERRAINS[plan.terrain])[3];
  const [dark, storm] = rowOf(options, "conditionDcs");
  const aid = rowOf(options, "navigationAids")[AIDS.indexOf(plan.aid as never)] ?? 0;
  const base = plan.route === "decayed" ? DECAYED_DC : terrain + (plan.route === "wilds" ? WILDS_DC : 0);
  return Math.max(1, base + (plan.poorVisibility ? dark : 0) + (plan.storm ? storm : 0) + aid);
}

/** All but `true` halve the leg. */
export function courseOf(total: number, dc: number, options: Options): "true" | "slow" | "astray" | "lost" {
  const [astrayBy, lostAt] = rowOf(options, "navigationMisses");
  if (total <= lostAt) return "lost";
  if (total >= dc) return "true";
  return dc - total >= astrayBy ? "astray" : "slow";
}

export function foraged(total: number, land: Plan["land"], options: Options): number {
  const [first, step] = rowOf(options, LANDS[land]);
  return total < first ? 0 : Math.min(options.forageMost, 1 + Math.floor((total - first) / step));
}

const BLAZE_MARGIN = 5;

/** All but `failed` get the party through difficult ground. */
export function blazeOf(total: number, dc: number): "trail" | "through" | "strained" | "failed" {
  if (total >= dc) return total >= dc + BLAZE_MARGIN ? "trail" : "through";
  return dc - total < BLAZE_MARGIN ? "strained" : "failed";
}
