/** A combat turn is named by its combat, its round and whose it is, so that reordering initiative does not rename it. */
export const turnKey = (combat: string, round: number, combatant: string): string => `${combat}.${round}.${combatant}`;

export function parseTurn(key: string): { combat: string; round: number; combatant: string } {
  const first = key.indexOf(".");
  const second = key.indexOf(".", first + 1);
  return { combat: key.slice(0, first), round: Number(key.slice(first + 1, second)), combatant: key.slice(second + 1) };
}

/** The phase at which a creature's next turn ends, or the last of several. A turn that has begun does not count. */
export const endOfTurn = (phase: number, turns = 1): number => phase + 2 * turns + (phase % 2 ? 0 : 1);
