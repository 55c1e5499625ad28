/** No group has rations, and there are no players. */

export const readings = { groupRations: () => [], players: () => [] };
