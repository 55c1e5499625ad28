/** Games with the maiming rule on, and short ways to cost the fighter a part. */

import { Game, ownTable, say } from "../../support.js";

export const table = (settings = {}, me = {}) => new Game({ injuries: "on", maiming: "on", ...settings }, me);

/** A critical hit whose injury roll lands on a row with these keywords. The fighter's Wound Threshold is 17. */
export function strike(game, keywords, { amount = 17, type = "slashing" } = {}) {
  game.tables[type] = ownTable(keywords);
  game.unscripted = () => 1;
  game.hit(amount, { type, critical: true });
  return game.prompts[0] === "injury" ? game.answer(1) : game;
}

export const HAND = "Severity: crippling. Place: right hand. Attack: Crippled. Recovery: 28 days. Surgery(14/3)";

export const lacking = (game, ...parts) => parts.reduce((each, part) => each.act("losePart", { part }), game);

export const lost = (game) => game.status.losses.map(({ part }) => part);

export const injuryNames = (game) => game.status.injuries.map(({ name }) => name);

/** The rows of the Lost Parts panel, in English. */
export function rows({ subject, config }) {
  const rule = config.byId.get("maiming");
  return (rule.display.panels(subject.view(rule))[0].rows ?? []).map(({ name, value, detail = "", tags }) =>
    [name, value, detail, ...tags].map(say).filter(Boolean).join("|"),
  );
}
