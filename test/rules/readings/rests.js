export const readings = {
  longRest: ({ level }) => ({ hitDice: level, share: 1, exhaustion: 1, tempMaxHp: 0 }),
};
