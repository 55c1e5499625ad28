/** What the renown rule reads from the host, unless a test says otherwise. */

export const readings = { renown: () => ({ factions: [], awards: [] }) };
