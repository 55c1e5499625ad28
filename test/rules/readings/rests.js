/** What the rest rules read from the host, unless a test says otherwise. */

export const readings = {
  longRest: ({ npc, level }) => (npc ? undefined : { days: 1, hitDice: level, share: 1, exhaustion: 1, tempMaxHp: 0 }),
};
