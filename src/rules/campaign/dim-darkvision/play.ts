import { disadvantage } from "../../engine/modifiers.ts";
import type { Play, Shape } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";

export const play: Play<Shape> = {
  riders(view, { tags }) {
    const skill = tags.find((tag) => tag === "skill.prc" || tag === "skill.inv");
    if (!skill || !view.read("stats").darkvision) return [];
    const [name, hint] = [t("darkvision.name"), t("darkvision.hint")];
    return [{ id: "byDarkvision", group: "sight", icon: "eye-low-vision", name, hint, modifiers: disadvantage(skill) }];
  },
};
