/** Tells which major versions of Foundry and dnd5e are running. */

export const isV14 = (): boolean => game.release.generation >= 14;

export const isV6 = (): boolean => parseInt(game.system.version) >= 6;
