export const readings = { postedRolls: () => [], ownLanguages: () => ["common", "elvish"] };
