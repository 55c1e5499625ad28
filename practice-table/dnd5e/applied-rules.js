/**
 * dnd5e 6's effect changes that name a kind of roll in place of a field. The table knows only `dnd5e.advantage`, and
 * ignores any conditions on it.
 */

export class AppliedRules {
  changes = [];

  /** `rule` joins a kind of roll to the word `advantage`, as in `save:advantage`. */
  static collect(rule, actor) {
    const values = actor.appliedRules.valuesFor(rule.split(":")[0]);
    const side = (mode) => ({ count: values.filter((value) => value === mode).length, suppressed: false });
    const toAdvantageCounts = () => ({ override: null, advantages: side(1), disadvantages: side(-1) });
    return { filterWith: () => ({ toAdvantageCounts }) };
  }

  valuesFor(kind) {
    return this.changes.filter(({ key }) => key === kind || key === "d20").map(({ value }) => Number(value));
  }
}

/** The roll modes that only dnd5e 6 has, for an `attack`, `check` or `save`, and for these fields under `rolls`. */
export const newModes = ({ appliedRules, system }, kind, ...fields) =>
  appliedRules ? [{ sources: appliedRules.valuesFor(kind) }, ...fields.map((pick) => pick(system.rolls))] : [];
