/**
 * Looks a monster up in the list of builds, which has every NPC in dnd5e's compendiums of SRD 5.1 and SRD 5.2. The list
 * is model-labelled. Under each build it gives the identifiers of the monsters, each with its compendium ids. An id
 * that is only `mm` and the identifier, as most in SRD 5.2 are, is left out.
 */

import { PLANS, type Build } from "../body/plans.ts";
import list from "./plans.json";

const LIST: Partial<Record<string, Record<string, string[]>>> = list;
const ID_LENGTH = 16;

/** The id that `dire-wolf` has in SRD 5.2 is `mmDireWolf000000`. This gives it in lower case. */
const plainId = (identifier: string) =>
  `mm${identifier.replaceAll("-", "")}`.padEnd(ID_LENGTH, "0").slice(0, ID_LENGTH);

const monsters = PLANS.flatMap((plan) =>
  [false, true].flatMap((wings) =>
    Object.entries(LIST[wings ? `${plan}, winged` : plan] ?? {}).map(([identifier, ids]) => {
      return { identifier, ids: [plainId(identifier), ...ids], build: { plan, wings } };
    }),
  ),
);

const BY_IDENTIFIER = new Map(monsters.map(({ identifier, build }) => [identifier, build]));
const BY_ID = new Map(monsters.flatMap(({ ids, build }) => ids.map((id) => [id.toLowerCase(), build] as const)));

/** The build of the monster that has this id in a compendium. */
export const buildById = (id: string): Build | undefined => BY_ID.get(id.toLowerCase());

/** The build of the monster that has this identifier, such as `dire-wolf`. */
export const buildByIdentifier = (identifier: string): Build | undefined => BY_IDENTIFIER.get(identifier);
