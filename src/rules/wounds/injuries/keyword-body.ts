/** The patterns and readers of the keywords that speak of the body. */

import { readSite, SIDES, type Site } from "./sites.ts";

/** Only a part's own name counts, so that `Lose: finger` is reported and does not take the whole hand. */
const PART = "(?:hands?|arms?|foot|feet|legs?|eyes?|ears?)";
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
