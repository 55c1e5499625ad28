/** A combat turn is named by its combat, its round and whose it is, so that reordering initiative does not rename it. */
export const turnKey = (combat: string, round: number, combatant: string): string => `${combat}.${round}.${combatant}`;

export function parseTurn(key: string): { combat: string; round: number; combatant: string } {
  const [combat = "", round, combatant = ""] = key.split(".");
  return { combat, round: Number(round), combatant };
}
