/** What the dice rules read from the host, unless a test says otherwise. */

export const readings = {
  postedRolls: () => [],
  ownLanguages: () => ["common", "elvish"],
  languageName: () => (id) => id,
};
