/** The patterns and readers of the keywords that speak of the body. */

import { SIDES, type Site } from "../body/parts.ts";
import { PLANS, type Plan } from "../body/plans.ts";
import { AND } from "./keyword-values.ts";
import { readSite } from "./sites.ts";

/** Only a part's own name counts, so that `Lose: finger` is reported and does not take the whole hand. */
const PART = "(?:hands?|arms?|foot|feet|legs?|eyes?|ears?|wings?)";
const ONE_LOSS = String.raw`(?:the |an? |one )?(?:(?:left|right|both)[ -]${PART}|${PART}(?: \((?:left|right|both)\))?)`;

/** The pattern of the parts that `Lose` takes, such as `hand`, `left eye and left ear` or `both legs`. */
export const LOST = `(${ONE_LOSS}(?:(?:,? and | ?[,&] ?)${ONE_LOSS}){0,7})`;

/** Reads what `LOST` has matched, in lower case. A plural with no side means both. */
export const readLost = (typed: string): Site[] =>
  [...typed.matchAll(new RegExp(ONE_LOSS, "g"))].flatMap(([loss]) => {
    const [noun = ""] = new RegExp(PART).exec(loss) ?? [];
    const site = readSite(noun);
    const named = SIDES.filter((side) => loss.includes(side));
    const sides = named.length || !/both|s$|feet/.test(loss) ? named : SIDES;
    return sides.length ? sides.map((side) => ({ ...site, side })) : site;
  });

/** The ways to name each plan. They include its name on the sheet. */
const PLAN_WORDS: Record<Plan, string> = {
  humanoid: "humanoids?",
  quadruped: "quadrupeds?|four[ -]?legged",
  "many-legged": "many[ -]?legged",
  bird: "birds?",
  serpent: "serpents?|fish",
  shapeless: "shapeless",
};
const PLAN = `(?:${Object.values(PLAN_WORDS).join("|")})`;
const PLAN_LIST = `${PLAN}(?:${AND}${PLAN}){0,7}`;

/** The pattern of the plans that `Suits` takes, such as `humanoid, bird`, `all` or `all but shapeless`. */
export const SUITED = `((?:all|any)(?:,? (?:but|except) ${PLAN_LIST})?|${PLAN_LIST})`;

/** Reads what `SUITED` has matched, in lower case. */
export const readSuited = (typed: string): Plan[] =>
  PLANS.filter((plan) => new RegExp(PLAN_WORDS[plan]).test(typed) !== /^(?:all|any)/.test(typed));
