/** Lets a browser test read the rules' declarations, in order to prove that it has played them all. */
import fs from "node:fs";
import { RULES } from "../../src/rules/registry.ts";
import { ROOT } from "../../tools/paths.js";

const released = JSON.parse(fs.readFileSync(`${ROOT}test/released/world/names.json`, "utf8")).switches;

/**
 * The ids of the rules that must be played in a browser and are not in `played`. That duty falls on every released
 * switch, and on any other that has code in `src/features/`. A new rule with no such code reaches the host only through
 * the generic parts, and the random games in `test/rules/properties.test.js` play it without being told to.
 */
export function rulesLeftOut(played) {
  const needsBrowser = (id) => released.includes(id) || fs.existsSync(`${ROOT}src/features/${id}`);
  return RULES.filter((rule) => rule.switch && needsBrowser(rule.id) && !played.includes(rule.id)).map(({ id }) => id);
}

/** The actions of the rules with these ids, as plain data that can be sent to the page. */
export function actionsOf(ids) {
  return RULES.filter(({ id }) => ids.includes(id)).flatMap(({ id: rule, actions }) =>
    Object.entries(actions).map(([id, { access, targeted, aimed }]) => ({ id, rule, access, targeted, aimed })),
  );
}
