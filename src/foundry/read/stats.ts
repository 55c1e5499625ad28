/** Reads the numbers on a sheet that only some rules need: size, armor class, speed, senses, skills and classes. */

import { SIZES, type Stats } from "../../rules/engine/readings.ts";
import { speedsOf } from "../compat/dnd5e.ts";
import type { Actor5e } from "../host/documents.ts";
import { identifierOf } from "./identity.ts";
import { inFeet } from "./distance.ts";

export function readStats(actor: Actor5e): Stats {
  const { attributes, traits, skills } = actor.system;
  const { ac, movement, senses } = attributes;
  const { walk, fly, swim, climb, burrow } = speedsOf(actor);
  const size = SIZES.findIndex((each) => each === traits.size);
  return {
    size: size < 0 ? SIZES.indexOf("med") : size,
    ac: ac.value ?? 10,
    speed: inFeet(walk || Math.max(...[fly, swim, climb, burrow].map((speed) => speed ?? 0)), movement.units),
    darkvision: inFeet(senses?.ranges?.darkvision, senses?.units),
    blindsight: inFeet(senses?.ranges?.blindsight, senses?.units),
    skills: Object.fromEntries(
      Object.entries(skills).map(([id, { ability, total, passive, value }]) => [
        id,
        { ability, total, passive, level: value },
      ]),
    ),
    vulnerabilities: [...traits.dv.value],
    classes: actor.items.contents.flatMap((item) =>
      item.type === "class" ? { identifier: identifierOf(item), name: item.name, levels: item.system.levels ?? 0 } : [],
    ),
  };
}
