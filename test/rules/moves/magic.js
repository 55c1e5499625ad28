/** The random moves that exercise the magic rules. */
import { castDone, castStranded } from "../../../src/rules/magic/casts/stages.ts";
import { offerAnswered, timeUp } from "../../../src/rules/magic/spell-duels/offers.ts";
import { cast, faceOff, held, viewOf } from "../magic/support.js";

const CASTERS = ["fighter", "fighter", "healer"];

export function prepare(game) {
  for (const creature of [game.me, game.healer]) creature.spells.push("fireball", "revivify");
  game.me.slots[0].value = 1;
  game.healer.slots = [{ id: "spell1", level: 1, value: 1, max: 1 }];
  if (!game.figures) faceOff(game);
}

function castSpell(game, { pick, below, oneIn }) {
  const caster = pick(CASTERS);
  const answers = offerAnswered(viewOf(game, caster), "action")?.id ?? "";
  const spell = {
    spell: pick(["fireball", "fireball", "revivify"]),
    level: below(6),
    school: oneIn(5) ? "abj" : "evo",
  };
  const how = { act: answers ? "reaction" : "action", stealth: oneIn(4) ? ["verbal"] : null, targets: ["healer"] };
  cast(game, { ...spell, ...how, answers }, caster);
  for (const uuid of [caster, "fighter", "healer"]) rollAsked(game, uuid);
}

/** The host rolls what a held spell asks for without a click. */
function rollAsked(game, uuid) {
  const asked = () => game.journals[uuid].prompts.find(({ roll, ref }) => roll && ref.startsWith("cast"));
  for (let left = 5; left && asked(); left--) game.play({ type: "answer", prompt: asked().id }, uuid);
}

function tend(game, { pick }) {
  const caster = pick(CASTERS);
  for (const { id } of held(game, caster)) game.tell(pick([castDone, castStranded, timeUp]), { id }, caster);
}

export const moves = [castSpell, castSpell, tend];
