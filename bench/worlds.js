/** Table options for worlds with certain rules on. */
import { importSource } from "../tools/build/source.js";

const { RULES } = await importSource("rules/registry.ts");
const switches = RULES.filter((rule) => rule.switch);

export const worldWith = (rules) => ({
  settings: { "open-wounds.config": { v: 1, rules, options: { mode: "auto" } } },
});

/** Each switch at its first value that is not off. */
export const EVERY_RULE = Object.fromEntries(switches.map(({ id, switch: { values } }) => [id, values[1]]));
