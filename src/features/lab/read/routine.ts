/** Guesses how many attacks an actor makes in a turn. dnd5e holds this only as features and their text. */

import type { Fighter } from "../../../lab/scenario.ts";
import { identifierOf } from "../../../foundry/read/identity.ts";
import type { LabActor } from "./host.ts";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const NUMBER = `(${NUMBERS.join("|")})`;
const TOTAL = new RegExp(`makes\\s+${NUMBER}\\b`);
const NAMED = new RegExp(`\\b${NUMBER}\\s+(?:with \\w+ )?\\[\\[/item \\.(\\w+)`, "g");

const EXTRA_ATTACKS = new Map([
  ["extra-attack", 2],
  ["two-extra-attacks", 3],
  ["three-extra-attacks", 4],
]);

/** For a Multiattack whose text is not understood. */
const ASSUMED = 2;

const valueOf = (word: string) => NUMBERS.indexOf(word) + 1;

export function readMultiattack(description: string): Pick<Fighter, "attacksPerTurn" | "routine"> {
  const [text = ""] = description.replace(/<[^>]*>/g, "").split(/\.\s+(?:Or|Alternatively|It can replace)\b|, or /);
  const routine = [...text.matchAll(NAMED)].flatMap(([, word, id]) => Array<string>(valueOf(word!)).fill(id!));
  const total = valueOf(TOTAL.exec(text)?.[1] ?? "");
  return { attacksPerTurn: Math.max(total, routine.length) || ASSUMED, routine };
}

export function guessRoutine({ items: { contents } }: LabActor): Pick<Fighter, "attacksPerTurn" | "routine"> {
  const multiattack = contents.find((item) => identifierOf(item) === "multiattack");
  if (multiattack) return readMultiattack(multiattack.system.description?.value ?? "");
  const extra = Math.max(1, ...contents.map((item) => EXTRA_ATTACKS.get(identifierOf(item)) ?? 1));
  // The 2014 fighter has one feature that grows.
  const levels = contents.find((item) => item.type === "class" && identifierOf(item) === "fighter")?.system.levels;
  return {
    attacksPerTurn: Math.max(extra, [0, 5, 11, 20].filter((from) => (levels ?? 0) >= from).length),
    routine: [],
  };
}
