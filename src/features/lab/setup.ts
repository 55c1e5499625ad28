/** Holds what the GM has picked and typed, and makes a scenario of it. */

import { findActor, type Actor5e } from "../../foundry/host/documents.ts";
import { readFighter } from "./read/fighter.ts";
import { CURRENT, likelyMonsters, likelyParty, readSetting, settingsFor } from "./read/setting.ts";
import { config, settings } from "../../foundry/settings/store.ts";
import { profile } from "../../rules/core/profile.ts";
import { presetOf } from "../../rules/engine/config.ts";
import { parseField } from "../../rules/engine/fields.ts";
import { PRESETS } from "../../rules/engine/rule.ts";
import { Refusal, t, type Text } from "../../rules/engine/text.ts";
import { ATTACKS_PER_TURN, checkSides, COUNT, healsFor, PLAN } from "../../lab/scenario.ts";
import type { Fighter, Scenario } from "../../lab/scenario.ts";

const rulesName = (id: string): Text => t(id === CURRENT ? "lab.current" : `preset.${id}.name`);

const rules = { type: "choice", default: CURRENT, choices: [CURRENT, ...PRESETS], name: rulesName } as const;
const care = { ...PLAN.care, name: (id: string) => t(`lab.care.${id}`) };
const tactics = { ...PLAN.tactics, name: (id: string) => t(`lab.tactics.${id}`) };

export const FIELDS = { first: rules, second: rules, ...PLAN, care, tactics };
export type FieldName = keyof typeof FIELDS;

/** A row of one of the two sides. `count` and `attacks` are the text of its fields. */
export interface Participant {
  uuid: string;
  /** The sheet as it was last read. It is read again for each run. */
  fighter: Fighter;
  /** Why some of its attacks were left out. */
  problems: Text[];
  count: string;
  attacks: string;
}

export class Setup {
  participants: Participant[] = [];
  /** The text of each field in `FIELDS`. */
  readonly typed: Record<string, string>;

  constructor() {
    for (const actor of likelyParty()) this.add(actor);
    for (const { actor, count } of likelyMonsters()) this.add(actor, count);
    this.typed = {
      ...Object.fromEntries(Object.entries(FIELDS).map(([name, field]) => [name, String(field.default)])),
      second: presetOf(config()) === "off" ? "standard" : "off",
      heals: String(healsFor(this.side(false).map(({ fighter }) => fighter))),
    };
  }

  /** The names of the two sets of rules that are compared. */
  get ruleNames(): Text[] {
    return [this.typed.first, this.typed.second].map((id = CURRENT) => rulesName(id));
  }

  side(npc: boolean): Participant[] {
    return this.participants.filter(({ fighter }) => fighter.creature.npc === npc);
  }

  /** Adds an actor to its side. For a monster that is there already, this raises its number. */
  add(actor: Actor5e, count = 1): void {
    const known = this.participants.find(({ uuid }) => uuid === actor.uuid);
    if (known?.fighter.creature.npc) known.count = String((parseInt(known.count) || 0) + count);
    if (known) return;
    const problems: Text[] = [];
    const fighter = readFighter(actor, problems);
    this.participants.push({
      uuid: actor.uuid,
      fighter,
      problems,
      count: `${count}`,
      attacks: `${fighter.attacksPerTurn}`,
    });
  }

  /** Text that differs whenever a run would be given something else: the form, a sheet or the world's rules. */
  fingerprint(): string {
    const rows = this.participants.map(({ uuid, count, attacks }) => [count.trim(), attacks.trim(), sheetOf(uuid)]);
    return JSON.stringify([rows, this.typed, settings()]);
  }

  /** Throws a Refusal that names the first field or creature that is wrong. */
  async scenario(): Promise<Scenario> {
    const typed = { ...this.typed };
    const sides = { party: this.side(false).flatMap(fightersOf), monsters: this.side(true).flatMap(fightersOf) };
    checkSides(sides);
    const parse = <Name extends FieldName>(name: Name) =>
      parseField(FIELDS[name], typed[name], t(`lab.field.${name}.name`));
    // prettier-ignore
    const plan = {
      margin: parse("margin"), length: parse("length"), restDays: parse("restDays"), care: parse("care"),
      tactics: parse("tactics"), heals: parse("heals"), seed: parse("seed"),
    };
    const compared = [parse("first"), parse("second")].map(settingsFor);
    return { ...sides, plan, settings: compared, ...(await readSetting()) };
  }
}

/** What the lab uses of a sheet. Everyone starts rested and unhurt, so hit points, slots and statuses are left out. */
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

function fightersOf(participant: Participant): Fighter[] {
  const { name } = participant.fighter.creature;
  const actor = findActor(participant.uuid);
  if (!actor) throw new Refusal(t("lab.error.gone", { name }));
  participant.fighter = readFighter(actor, (participant.problems = []));
  const count = parseField(COUNT, participant.count, t("lab.countOf", { name }));
  const attacksPerTurn = parseField(ATTACKS_PER_TURN, participant.attacks, t("lab.attacksOf", { name }));
  return Array<Fighter>(count).fill({ ...participant.fighter, attacksPerTurn });
}
