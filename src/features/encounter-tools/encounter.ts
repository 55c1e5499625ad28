/** Reads the combat that this client is viewing as an encounter: the party, its allies and the monsters. */

import type { Encounter, Monster } from "../../rules/campaign/encounter-tools/budget.ts";
import { encounterTools } from "../../rules/campaign/encounter-tools/encounter-tools.ts";
import { actorSetting } from "../../rules/core/profile.ts";
import { unique } from "../../rules/engine/lists.ts";
import { isCreature, type Actor5e, type Combat5e, type Combatant5e } from "../../foundry/host/documents.ts";
import { partyActors } from "../../foundry/read/roster.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { membersOf, primaryParty } from "../../foundry/read/groups.ts";

const FRIENDLY = 1;

interface Resources {
  legact?: { max?: number };
  lair?: { value?: boolean; inside?: boolean };
}

export interface Foe extends Monster {
  actor: Actor5e;
}

/** A combatant that stands for a creature. */
type Fighter = Combatant5e & { actor: Actor5e };

const isFighter = (combatant: Combatant5e): combatant is Fighter => isCreature(combatant.actor);

const isDown = ({ actor, defeated }: Fighter) =>
  defeated || actor.statuses.has("dead") || !actor.system.attributes.hp.value;

const isFriend = ({ actor, token }: Fighter) => actor.hasPlayerOwner || token?._source.disposition === FRIENDLY;

function foeOf(combatant: Fighter): Foe {
  const { actor } = combatant;
  const view = subjectOf(actor).view(encounterTools);
  const { legact, lair } = (actor.system as { resources?: Resources }).resources ?? {};
  const stated = view.creature.spells.length ? actor.system.attributes.spell?.level || actor.system.details.level : 0;
  return {
    actor,
    view,
    name: combatant.token?.name ?? actor.name,
    defeated: isDown(combatant),
    casterLevel: Number(actorSetting(view, "encounterCasterLevel")) || stated || 0,
    legendaryActions: legact?.max ?? 0,
    lairActions: Number(!!lair?.value && !!lair.inside),
  };
}

/** The characters in the combat. If it has none yet, they are the primary party's, or else the players' own. */
function charactersIn(fighters: Fighter[]): Actor5e[] {
  const group = primaryParty();
  const choices = [fighters.map(({ actor }) => actor), group ? membersOf(group) : [], partyActors()];
  const parties = choices.map((actors) => unique(actors).filter(({ type }) => type === "character"));
  return parties.find(({ length }) => length) ?? [];
}

export function readEncounter(): Omit<Encounter, "monsters"> & { monsters: Foe[] } {
  const fighters = (game.combat as unknown as Combat5e | null)?.turns.filter(isFighter) ?? [];
  const npcs = fighters.filter(({ actor }) => actor.type !== "character");
  return {
    levels: charactersIn(fighters).map(({ system }) => system.details.level ?? 0),
    allies: npcs.filter((each) => isFriend(each) && !isDown(each)).length,
    monsters: npcs.filter((each) => !isFriend(each)).map(foeOf),
  };
}
