export const readings = { renown: () => ({ factions: [], awards: [] }) };
