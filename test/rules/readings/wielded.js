/** The weapons in the order of the creature's gear. A test marks one with `light` or `twoHanded`. */

export const readings = {
  wielded: ({ gear }) =>
    gear
      .filter(({ kind }) => kind === "weapon")
      .map(({ id, light = false, twoHanded = false }) => ({ id, light, twoHanded })),
};
