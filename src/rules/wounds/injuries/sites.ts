/** The words that `Place` takes for where an injury is on the body. */

import { SIDES, type Site } from "../body/parts.ts";

const WORDS: [Site, string][] = [
  [{ place: "head" }, "head|skull|scalp|face|brow|forehead|temple|cheek|nose|brain"],
  [{ place: "neck" }, "neck|throat"],
  [{ place: "chest" }, "chest|torso|trunk|ribs?|lungs?|heart|back|spine"],
  [{ place: "abdomen" }, "abdomen|belly|stomach|guts?|flank|groin|pelvis"],
  [{ place: "arm" }, "(?:upper |fore)?arms?|shoulders?|elbows?"],
  [{ place: "leg" }, "(?:fore|hind ?)?legs?|haunch|hips?|thighs?|knees?|shins?|calf"],
  [{ place: "wing" }, "wings?"],
  [{ place: "tail" }, "tail"],
  [{ place: "body" }, "(?:whole )?body|skin"],
  [{ place: "arm", part: "hand" }, "hands?|wrists?|palms?|fingers?|thumbs?"],
  [{ place: "leg", part: "foot" }, "foot|feet|paws?|hoof|hooves|ankles?|heels?|toes?"],
  [{ place: "head", part: "eye" }, "eyes?"],
  [{ place: "head", part: "ear" }, "ears?"],
  [{ place: "head", part: "jaw" }, "jaws?|beak|muzzle|mouth|chin|teeth|tooth|tongue|lips?"],
];

const NOUN = `(?:${WORDS.map(([, words]) => words).join("|")})`;

/** The pattern of a place, such as `arm`, `the left hand` or `eye (right)`. */
export const SITE = String.raw`(?:the |an? |one )?((?:left|right)[ -]${NOUN}|${NOUN}(?:, ?(?:left|right)| \((?:left|right)\))?)`;

/** Reads what `SITE` has matched, in lower case. */
export function readSite(typed: string): Site {
  const side = SIDES.find((each) => typed.includes(each));
  const noun = typed.replace(/left|right/, "").replace(/^\W+|\W+$/g, "");
  const [site = { place: "body" }] = WORDS.find(([, words]) => new RegExp(`^(?:${words})$`).test(noun)) ?? [];
  return { ...site, ...(side && { side }) };
}

/** The first site, with what the second adds if it is in the same place. */
export const refined = (first: Site, second: Site | undefined): Site =>
  second?.place === first.place ? { ...second, ...first } : first;
