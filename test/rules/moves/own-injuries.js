const KEYWORDS = [
  "Bleeding: 1d4.",
  "Weaken: 2d6.",
  "Movement: Crippled.",
  "Mind: Impaired.",
  "Condition: frightened, 1 minute.",
  "Condition: prone.",
  "Condition: deafened.",
  "Place: hand. Drop.",
  "Change: system.attributes.ac.bonus add -1.",
  "Surgery(12/2).",
  "Terminal: 3 days.",
  "Trauma: 12.",
  "Exposed: 11.",
];

/** Each line names a Recovery, since an injury without one may rightly last for ever. */
const line = ({ oneIn, pick }) =>
  [...KEYWORDS.filter(() => oneIn(4)), `Recovery: ${pick(["1d4 days", "2 weeks", "permanent"])}.`].join(" ");

/** The GM writes an injury, rewrites one, or saves one as a row. */
function writeInjury(game, luck) {
  const [inputs, { injuries }] = [{ name: "Gored", keywords: line(luck) }, game.status];
  if (luck.oneIn(8)) game.act("saveInjuryRow", inputs, "RollTable.own");
  else if (injuries.length && luck.oneIn(2)) game.act("editInjury", inputs, luck.pick(injuries).id);
  else game.act("addInjury", inputs);
}

export const moves = [writeInjury];
