/** Adds up and averages dice formulas such as `2d4 + 1`. Rolling them is the host's job. */

/** Bleeding adds up the same few formulas in every turn, so each sum is worked out only once. */
const sums = new Map<string, string>();

/**
 * Adds formulas, merging like dice: `1d4` and `2d4 + 1` give `3d4 + 1`. With no dice or numbers, the result is empty.
 */
export function addDice(...formulas: (string | number)[]): string {
  const joined = formulas.join("+");
  let added = sums.get(joined);
  if (added === undefined) {
    added = [...terms(joined)]
      .filter(([, count]) => count > 0)
      .sort(([a], [b]) => b - a)
      .map(([faces, count]) => (faces === 1 ? String(count) : `${count}d${faces}`))
      .join(" + ");
    sums.set(joined, added);
  }
  return added;
}

export const averageOf = (formula: string): number => total(formula, (faces) => (faces + 1) / 2);

export const maximumOf = (formula: string): number => total(formula, (faces) => faces);

export const diceIn = (formula: string): number => total(formula, (faces) => (faces > 1 ? 1 : 0));

function total(formula: string, perDie: (faces: number) => number): number {
  return [...terms(formula)].reduce((result, [faces, count]) => result + count * perDie(faces), 0);
}

/** How many dice of each size. A flat number counts as that many one-sided dice. */
function terms(formula: string): Map<number, number> {
  const counts = new Map<number, number>();
  for (const [, count, faces = 1] of formula.matchAll(/(\d+)(?:d(\d+))?/g)) {
    counts.set(Number(faces), (counts.get(Number(faces)) ?? 0) + Number(count));
  }
  return counts;
}
