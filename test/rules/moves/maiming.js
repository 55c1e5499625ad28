/** Moves that cost a part, which random blows and buttons would seldom do. */

const LIMBS = ["hand", "left arm", "right foot", "leg"];

/** Gives an injury that names a part to lose. Other moves answer the question. */
function sever(game, { pick }) {
  const lost = pick([...LIMBS, "eye", "both ears", "wing"]);
  game.injure(
    `Lose: ${lost}. ${pick(["Bleeding: 1d4", "Terminal: 2 days. Recovery: 30 days", "Recovery: permanent"])}`,
  );
  delete game.tables.generic;
}

/** Cripples a limb, chooses its amputation and has one or two checks made. The choice has no button on the tab. */
function amputate(game, { pick, oneIn }) {
  game.injure(`Place: ${pick(LIMBS)}. Attack: Crippled. Recovery: 20 days`);
  delete game.tables.generic;
  const target = game.status.injuries.at(-1)?.id;
  game.act("chooseAmputation", {}, target).act("amputate", {}, target);
  if (oneIn(2)) game.act("hireSurgeon", { surgeon: "master" }, target);
}

export const moves = [sever, amputate];
