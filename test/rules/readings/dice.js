export const readings = {
  postedRolls: () => [],
  ownLanguages: () => ["common", "elvish"],
  languageName: () => (id) => id,
};
