/** A point on a posted roll, which for a creature that is down is a failed death save. */
function spendHeroPoint(game, { below, pick, oneIn }) {
  const { hp, deathSuccesses, deathFailures } = game.me.vitals;
  const natural = 2 + below(8);
  const death = !hp && deathFailures > 0 && { dc: 10, deathSuccesses, deathFailures: deathFailures - 1 };
  const roll = { id: `roll${below(9)}`, total: natural, natural, die: "1d20", whispered: oneIn(9), final: oneIn(9) };
  game.readings.fighter.postedRolls = [{ ...roll, ...(death && { death }) }];
  game.act(pick(["heroDie", "heroReroll", "heroPass"]), {}, roll.id, pick(["healer", "fighter"]));
}

/** Answers with a roll that has a message, and then changes that roll. */
function reviseAnswer(game, { below }) {
  const prompt = game.journal.prompts.find(({ roll }) => roll && roll.type !== "dice");
  const message = `message${++game.serial}`;
  const rolled = (natural) => ({ total: natural, natural, message });
  if (prompt) game.play({ type: "answer", prompt: prompt.id, rolled: rolled(1 + below(20)) });
  game.play({ type: "revise", rolled: rolled(1 + below(20)) });
}

export const moves = [spendHeroPoint, reviseAnswer];

export function prepare(game, { pick }) {
  game.me.scores.int = pick([8, 14, 18]);
}
