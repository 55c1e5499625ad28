/** Guesses how many attacks an actor makes in a turn. dnd5e holds this only as features and their text. */

import type { Fighter } from "../../../lab/scenario.ts";
import { identifierOf } from "../../../foundry/read/identity.ts";
import type { LabActor } from "./host.ts";

const NUMBERS = ["one", "two", "three", "four", "five", "six", "seven", "eight"];
const NUMBER = `(${NUMBERS.join("|")})`;
/** Matches "makes three". */
const TOTAL = new RegExp(`makes\\s+${NUMBER}\\b`);
/** Matches "two with its [[/item .id]]", where dnd5e links the item. */
const NAMED = new RegExp(`\\b${NUMBER}\\s+(?:with \\w+ )?\\[\\[/item \\.(\\w+)`, "g");

const EXTRA_ATTACKS = new Map([
  ["extra-attack", 2],
  ["two-extra-attacks", 3],
  ["three-extra-attacks", 4],
]);

/** The number of attacks in a Multiattack whose text is not understood. */
const ASSUMED = 2;

const valueOf = (word: string) => NUMBERS.indexOf(word) + 1;

/** Reads the English text of a Multiattack. Of several alternatives, only the first counts. */
export function readMultiattack(description: string): Pick<Fighter, "attacksPerTurn" | "routine"> {
  const [text = ""] = description.replace(/<[^>]*>/g, "").split(/\.\s+(?:Or|Alternatively|It can replace)\b|, or /);
  const routine = [...text.matchAll(NAMED)].flatMap(([, word = "", id = ""]) => Array<string>(valueOf(word)).fill(id));
  const total = valueOf(TOTAL.exec(text)?.[1] ?? "");
  return { attacksPerTurn: Math.max(total, routine.length) || ASSUMED, routine };
}

export function guessRoutine({ items: { contents } }: LabActor): Pick<Fighter, "attacksPerTurn" | "routine"> {
  const multiattack = contents.find((item) => identifierOf(item) === "multiattack");
  if (multiattack) return readMultiattack(multiattack.system.description?.value ?? "");
  const extra = Math.max(1, ...contents.map((item) => EXTRA_ATTACKS.get(identifierOf(item)) ?? 1));
  // The 2014 fighter has only one Extra Attack feature, which gives more attacks at levels 11 and 20.
  const levels = contents.find((item) => item.type === "class" && identifierOf(item) === "fighter")?.system.levels;
  return {
    attacksPerTurn: Math.max(extra, [0, 5, 11, 20].filter((from) => (levels ?? 0) >= from).length),
    routine: [],
  };
}
