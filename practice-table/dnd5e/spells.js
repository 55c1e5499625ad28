/** What dnd5e's schema fills in on a spell, and what it derives. No feature or item casts one here. */
export function prepareSpell({ system }) {
  const { method = "spell", prepared = 0, school = "", materials } = system;
  const slots = ["spell", "pact"].includes(method);
  Object.assign(system, {
    method,
    prepared,
    school,
    materials: { value: "", consumed: false, cost: 0, supply: 0, ...materials },
    canScale: slots && system.level > 0,
    canPrepare: slots,
    linkedActivity: null,
  });
}
