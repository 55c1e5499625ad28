/** A creature wears the items of its gear that are equipped. */

export const readings = {
  wearing: ({ gear }) =>
    gear.filter(({ equipped }) => equipped).map(({ identifier, name }) => ({ identifiers: [identifier], name })),
};
