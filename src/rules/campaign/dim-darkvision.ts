/** Dim darkvision: the dialog of a Perception or Investigation check offers disadvantage for seeing by darkvision. */

import { disadvantage } from "../engine/modifiers.ts";
import { defineRule, onIn } from "../engine/rule.ts";
import { t } from "../engine/text.ts";

export const dimDarkvision = defineRule({
  id: "dim-darkvision",
  icon: "eye-low-vision",
  switch: onIn("old-school"),
  queries: {
    riders(view, { tags }) {
      const skill = tags.find((tag) => tag === "skill.prc" || tag === "skill.inv");
      if (!skill || !view.read("stats").darkvision) return [];
      const [name, hint] = [t("darkvision.name"), t("darkvision.hint")];
      return [
        { id: "byDarkvision", group: "sight", icon: "eye-low-vision", name, hint, modifiers: disadvantage(skill) },
      ];
    },
  },
});
