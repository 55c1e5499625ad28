export const readings = {
  longRest: ({ npc, level }) => (npc ? undefined : { hitDice: level, share: 1, exhaustion: 1, tempMaxHp: 0 }),
};
