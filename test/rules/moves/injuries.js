/** Gives an injury with a few of the keywords that act at once, which the built-in tables never put together. */
function injureAtOnce(game, { pick }) {
  // prettier-ignore
  const keywords = [
    "Condition: prone", "Condition: stunned, 1 round", "Condition: frightened, 1 minute", "Condition: exhaustion",
    "Condition: poisoned, 1d4 hours", "Condition: blinded", "Condition: confused, 2 rounds", "Drop", "Drop",
    "Corrode: armor", "Corrode: weapon", "Disadvantage: Stealth, Constitution saves", "Change: flags.world.x add 1",
  ];
  const place = pick(["hand", "left arm", "eye"]);
  game.injure([`Place: ${place}`, pick(keywords), pick(keywords), pick(keywords), "Recovery: 2 days"].join(". "));
  delete game.tables.generic;
}

export const moves = [injureAtOnce];
