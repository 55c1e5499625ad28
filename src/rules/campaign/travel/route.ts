/** The arithmetic of a leg: miles, DCs and yields. */

import { t, type Text } from "../../engine/text.ts";
import { LANDS, OBSTACLES, TERRAINS, type Party, type Plan } from "./plan.ts";
import { rowOf, type Options } from "./options.ts";

/** The speed multipliers. Bad weather and obstacles each move a party some steps down this list. */
const LADDER = [1, 3 / 4, 1 / 2, 1 / 4, 1 / 10];
/** The place in a terrain's row of each kind of route. */
const COLUMNS = { highway: 0, trail: 1, decayed: 1, wilds: 2 } as const;
const DECAYED_DC = 10;
const WILDS_DC = 2;

/** The hours of a day after which a march is forced. */
export const FULL_DAY = 8;

export const rounded = (miles: number): number => Math.round(miles * 100) / 100;

export const milesText = (miles: number): Text => t("travel.miles", { count: rounded(miles) });

/** The speed multiplier, which is undefined once weather and obstacles have taken it below the last step. */
function multiplierOf(plan: Plan, options: Options): number | undefined {
  const costs = rowOf(options, "conditionSteps");
  const steps = OBSTACLES.reduce(
    (total, id, i) => total + (plan[id] ? (costs[i] ?? 0) : 0),
    Number(plan.poorVisibility),
  );
  const base = rowOf(options, TERRAINS[plan.terrain])[COLUMNS[plan.route]];
  return steps ? LADDER.filter((rung) => rung < base)[steps - 1] : base;
}

/** The speed of a party's slowest mount or vehicle, or Infinity if it has none. */
export function carriedSpeed({ plan, travellers }: Party): number {
  const mounts = travellers.filter(({ activity }) => activity === "mount");
  return Math.min(plan.speed || Infinity, ...mounts.map(({ view }) => view.read("stats").speed));
}

export function milesAnHour(party: Party): number {
  const { plan, options } = party;
  const [slow, normal, fast] = rowOf(options, "paceMiles");
  const pace = { slow, normal, fast }[plan.pace];
  return plan.mounted ? (pace * carriedSpeed(party)) / options.walkingSpeed : pace;
}

function asFraction(share: number): string {
  const below = [1, 2, 3, 4, 5, 8, 10].find((each) => Number.isInteger(rounded(share * each * 100) / 100));
  return below && below > 1 ? `${Math.round(share * below)}/${below}` : String(rounded(share));
}

/** The miles of a leg, and the arithmetic that the card shows for them. */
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
  const [map, directions, hints] = rowOf(options, "navigationAids");
  const aid = { none: 0, map, directions, hints }[plan.aid];
  const base = plan.route === "decayed" ? DECAYED_DC : terrain + (plan.route === "wilds" ? WILDS_DC : 0);
  return Math.max(1, base + (plan.poorVisibility ? dark : 0) + (plan.storm ? storm : 0) + aid);
}

/** How well the navigator keeps to the course. Every result but `true` halves the leg's miles. */
export function courseOf(total: number, dc: number, options: Options): "true" | "slow" | "astray" | "lost" {
  const [astrayBy, lostAt] = rowOf(options, "navigationMisses");
  if (total <= lostAt) return "lost";
  if (total >= dc) return "true";
  return dc - total >= astrayBy ? "astray" : "slow";
}

/** How many rations a forager finds. */
export function foraged(total: number, land: Plan["land"], options: Options): number {
  const [first, step] = rowOf(options, LANDS[land]);
  return total < first ? 0 : Math.min(options.forageMost, 1 + Math.floor((total - first) / step));
}

const BLAZE_MARGIN = 5;

/** How well a trailblazer does. Every result but `failed` gets the party through difficult ground. */
export function blazeOf(total: number, dc: number): "trail" | "through" | "strained" | "failed" {
  if (total >= dc) return total >= dc + BLAZE_MARGIN ? "trail" : "through";
  return dc - total < BLAZE_MARGIN ? "strained" : "failed";
}
