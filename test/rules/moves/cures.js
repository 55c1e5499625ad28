import { DEFAULT_TABLE, parseTable } from "../../../src/rules/wounds/convalescence/cures/table.ts";

const SPELLS = parseTable(DEFAULT_TABLE).map(({ identifier }) => identifier);

/** A listed spell reaches the creature, as a target or as healing. Few ids are used, so some casts come twice. */
function cure(game, { pick, oneIn, below }) {
  const identifier = pick(SPELLS);
  const cast = {
    id: `cast${below(9)}`,
    identifier,
    name: "Spell",
    caster: pick(["fighter", "healer"]),
    informed: oneIn(2),
  };
  if (oneIn(2)) game.play({ type: "spellReceived", identifier, cast });
  else game.heal(below(30), 6, identifier, { cast });
  const asked = game.journals.healer.prompts.find(({ kind }) => kind === "cure");
  if (asked) game.play({ type: "answer", prompt: asked.id, choice: pick(asked.choices) }, "healer");
}

export const moves = [cure];
