/** Lets a browser test read the rules' declarations, in order to prove that it has played them all. */
import fs from "node:fs";
import { ROOT, importSource, readJson } from "../../tools/build/source.js";

const released = readJson("test/released/world/names.json").switches;

/** Vite imports the rules faster than Playwright would, and only in a worker whose test asks for them. */
const importRules = () => importSource("rules/registry.ts");

/**
 * The ids of the rules that must be played in a browser and are not in `played`. That duty falls on every released
 * switch, and on any other that has code in `src/features/`. A new rule with no such code reaches the host only through
 * the generic parts, and the random games in `test/rules/properties.test.js` play it without being told to.
 */
export async function rulesLeftOut(played) {
  const { RULES } = await importRules();
  const needsBrowser = (id) => released.includes(id) || fs.existsSync(`${ROOT}src/features/${id}`);
  return RULES.filter((rule) => rule.switch && needsBrowser(rule.id) && !played.includes(rule.id)).map(({ id }) => id);
}

/** The actions of the rules with these ids, as plain data that can be sent to the page. */
export async function actionsOf(ids) {
  const { RULES } = await importRules();
  return RULES.filter(({ id }) => ids.includes(id)).flatMap(({ id: rule, actions }) =>
    Object.entries(actions).map(([id, { access, targeted, aimed }]) => ({ id, rule, access, targeted, aimed })),
  );
}
