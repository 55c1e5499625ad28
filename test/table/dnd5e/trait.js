import { DND5E, titleCase } from "./config.js";

export const Trait = {
  keyLabel: (key, { trait }) => (trait === "skills" ? DND5E.skills[key].label : titleCase(key)),
};
