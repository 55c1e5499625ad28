/** A creature that walks 30 feet, and has no proficiency in any save. */

export const readings = {
  speeds: () => ({ walk: 30 }),
  saves: ({ scores }) =>
    Object.fromEntries(Object.entries(scores).map(([ability, score]) => [ability, Math.floor((score - 10) / 2)])),
};
