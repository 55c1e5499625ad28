/** The d12 table for those who come back from Death's Door. */

import type { Ability } from "../../engine/creature.ts";
import type { Act } from "../../engine/events.ts";
import { byId } from "../../engine/lists.ts";
import { disadvantage, forbid, HALF_SPEED, status, type ModifierGroup, type Modifier } from "../../engine/modifiers.ts";
import type { View } from "../../engine/rule.ts";
import { t, type Text } from "../../engine/text.ts";
import { hasDoor, type Dying } from "./state.ts";

/** `magic` alone is enough, unless it also needs a `shortRest`. Either of `days` and `minutes` is enough too. */
interface Ending {
  id: string;
  magic?: boolean;
  shortRest?: boolean;
  days?: number;
  minutes?: number;
}

const BROKEN: Ending = { id: "broken", magic: true, shortRest: true, days: 30 };
const HURT: Ending = { id: "hurt", magic: true, days: 7 };
const BRIEF: Ending = { id: "brief", magic: true, minutes: 5 };

export interface DeathInjury {
  id: string;
  ends: Ending;
  modifiers?: Modifier[];
  /** The save that an act calls for. */
  strain?: { act: Act; hands?: boolean; ability: Ability; dc: number };
}

export const DEATH_INJURIES: readonly DeathInjury[] = [
  { id: "back", ends: BROKEN, modifiers: disadvantage("attack", "check.str", "check.con") },
  { id: "brokenLeg", ends: BROKEN, modifiers: [HALF_SPEED], strain: { act: "move", ability: "con", dc: 15 } },
  {
    id: "brokenArm",
    ends: BROKEN,
    modifiers: [...forbid("attack.twoHanded"), { kind: "failure", on: "cast.somatic", chance: 50 }],
  },
  { id: "armor", ends: { id: "repair" }, modifiers: [{ kind: "ac", value: -1 }] },
  { id: "hurtArm", ends: HURT, strain: { act: "action", hands: true, ability: "con", dc: 10 } },
  { id: "hurtLeg", ends: HURT, modifiers: [HALF_SPEED] },
  { id: "internal", ends: HURT, strain: { act: "action", ability: "con", dc: 10 } },
  { id: "spent", ends: HURT, modifiers: [{ kind: "oneOf", acts: ["action", "bonus"] }] },
  {
    id: "bleeding",
    ends: { id: "kit", magic: true },
    modifiers: [status("bleeding"), { kind: "other", text: t("deathInjury.onlyMagic") }],
  },
  { id: "disoriented", ends: BRIEF, strain: { act: "move", ability: "int", dc: 10 } },
  { id: "blurred", ends: BRIEF, modifiers: disadvantage("skill.prc") },
  { id: "scar", ends: { id: "never" } },
];

export const injuryName = (id: string): Text => t(`deathInjury.row.${id}.name`);

/** Its death injuries, each with its row. They count only under Death's Door. */
export const carried = (view: View<Dying>) =>
  (hasDoor(view) ? view.state.injuries : []).flatMap((injury) => {
    const row = byId(DEATH_INJURIES, injury.id);
    return row ? { ...row, injury } : [];
  });

export const injuryConditions = (view: View<Dying>): ModifierGroup[] =>
  carried(view).flatMap(({ id, modifiers = [], strain }) => {
    const text = strain && t(`deathInjury.row.${id}.strain`, { dc: strain.dc });
    const all: Modifier[] = text ? [...modifiers, { kind: "price", acts: [strain.act], text }] : modifiers;
    return all.length ? { id, name: injuryName(id), icon: "bone", modifiers: all } : [];
  });
