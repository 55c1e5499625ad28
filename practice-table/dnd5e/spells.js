/** Fills in a spell's defaults and derives its data as dnd5e does. At this table no feature or item casts a spell. */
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
