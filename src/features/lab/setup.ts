/** What the GM has picked and typed, and the scenario that it makes. */

import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { readFighter } from "./read/fighter.ts";
import { CURRENT, likelyMonsters, likelyParty, readSetting, settingsFor } from "./read/setting.ts";
import { config, settings } from "../../foundry/settings/store.ts";
import { profile } from "../../rules/core/profile.ts";
import { presetOf } from "../../rules/engine/config.ts";
import { parseField, type Fields } from "../../rules/engine/fields.ts";
import { PRESETS } from "../../rules/engine/rule.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { ATTACKS_PER_TURN, checkSides, COUNT, HEALING_SPELLS, PLAN } from "../../lab/scenario.ts";
import type { Fighter, Plan, Scenario } from "../../lab/scenario.ts";

const HEALS_PER_HEALER = 2;

export const rulesName = (id: string): Text => t(id === CURRENT ? "lab.current" : `preset.${id}.name`);

const rules = { type: "choice", default: CURRENT, choices: [CURRENT, ...PRESETS], name: rulesName } as const;
const named = (name: "care" | "tactics") => ({ ...PLAN[name], name: (id: string) => t(`lab.${name}.${id}`) });

export const FIELDS = { first: rules, second: rules, ...PLAN, care: named("care"), tactics: named("tactics") };
export type FieldName = keyof typeof FIELDS;

export interface Pick {
  uuid: string;
  /** As it was when picked. It is read again for each run. */
  fighter: Fighter;
  problems: Text[];
  count: string;
  attacks: string;
}

export class Setup {
  picks: Pick[] = [];
  readonly typed: Record<string, string>;

  constructor() {
    for (const actor of likelyParty()) this.add(actor);
    for (const { actor, count } of likelyMonsters()) this.add(actor, count);
    const healers = this.side(false).filter(({ fighter }) =>
      fighter.creature.spells.some((id) => HEALING_SPELLS.includes(id)),
    );
    this.typed = {
      ...Object.fromEntries(Object.entries(FIELDS as Fields).map(([name, field]) => [name, String(field.default)])),
      second: presetOf(config()) === "off" ? "standard" : "off",
      heals: String(Math.min(PLAN.heals.max, HEALS_PER_HEALER * healers.length)),
    };
  }

  side(npc: boolean): Pick[] {
    return this.picks.filter(({ fighter }) => fighter.creature.npc === npc);
  }

  /** A monster that is there already gains one. */
  add(actor: Actor5e, count = 1): void {
    const known = this.picks.find(({ uuid }) => uuid === actor.uuid);
    if (known?.fighter.creature.npc) known.count = String((parseInt(known.count) || 0) + count);
    if (known) return;
    const problems: Text[] = [];
    const fighter = readFighter(actor, problems);
    this.picks.push({ uuid: actor.uuid, fighter, problems, count: `${count}`, attacks: `${fighter.attacksPerTurn}` });
  }

  /** Text that differs whenever a run would be given something else: the form, a sheet or the world's rules. */
  fingerprint(): string {
    const picks = this.picks.map(({ uuid, count, attacks }) => [count.trim(), attacks.trim(), sheetOf(uuid)]);
    return JSON.stringify([picks, this.typed, settings()]);
  }

  /** Throws a Refusal that names the first thing that will not do. */
  async scenario(): Promise<Scenario> {
    const typed = { ...this.typed };
    const sides = { party: this.side(false).flatMap(fightersOf), monsters: this.side(true).flatMap(fightersOf) };
    checkSides(sides);
    const parse = (name: string) => parseField(FIELDS[name as FieldName], typed[name], t(`lab.field.${name}.name`));
    const plan = Object.fromEntries(Object.keys(PLAN).map((name) => [name, parse(name)])) as Plan;
    const compared = ["first", "second"].map((name) => settingsFor(parse(name) as string));
    return { ...sides, plan, settings: compared, ...(await readSetting()) };
  }
}

/** What the lab uses of a sheet. Everyone starts rested and unhurt, so hit points, slots and statuses are no part of it. */
function sheetOf(uuid: string): unknown {
  const actor = findActor(uuid);
  if (!actor) return null;
  const { creature, ...numbers } = readFighter(actor);
  const { name, level, scores, baseMaxHp, spells, gear, state } = creature;
  return [
    uuid,
    name,
    level,
    scores,
    baseMaxHp,
    spells,
    gear.map(({ id, state: wear }) => [id, wear]),
    state[profile.id],
    numbers,
  ];
}

function fightersOf(pick: Pick): Fighter[] {
  const { name } = pick.fighter.creature;
  const actor = findActor(pick.uuid);
  if (!actor) throw new Refusal(t("lab.error.gone", { name }));
  pick.fighter = readFighter(actor, (pick.problems = []));
  const count = parseField(COUNT, pick.count, t("lab.countOf", { name })) as number;
  const attacksPerTurn = parseField(ATTACKS_PER_TURN, pick.attacks, t("lab.attacksOf", { name })) as number;
  return Array<Fighter>(count).fill({ ...pick.fighter, attacksPerTurn });
}
