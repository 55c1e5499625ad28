import { ID } from "../host.ts";
import { lazy } from "../lazy.ts";
import { flagsOf } from "../read/flags.ts";
import { activityOf, rollerOf } from "../read/occasion.ts";
import { provide } from "../read/readings.ts";
import { markedActors } from "../read/roster.ts";
import { listenWhile } from "../wiring.ts";
import { postedRolls } from "./posted-rolls.ts";
import type { Stamp } from "./d20-tests.ts";

const RULE = "hero-points";

const rewriting = lazy(() => import("./rewrite.ts"));
const rewrite = async () => (await rewriting()).rewriteRolls();

export default function (): void {
  provide("postedRolls", postedRolls);
  listenWhile(RULE, "dnd5e.postD20TestRollConfiguration", (_rolls, config, _dialog, message) => {
    const counters = config.hookNames?.includes("deathSave") && rollerOf(config)?.system.attributes.death;
    const death = counters && { deathSuccesses: counters.success, deathFailures: counters.failure };
    const save = config.hookNames?.includes("SavingThrow") && config.ability;
    const kind = activityOf(config) ? { attack: true } : save ? { save } : {};
    const stamp: Stamp = { own: !!config[ID], ...kind, ...(death && { death }) };
    foundry.utils.setProperty(message, `data.flags.${ID}.d20`, stamp);
  });
  listenWhile(RULE, "updateActor", (_, changed) =>
    foundry.utils.hasProperty(changed, `flags.${ID}.${RULE}`) ? rewrite() : undefined,
  );
  // Whoever was to do it may have dropped out.
  listenWhile(RULE, ["ready", "userConnected"], () =>
    markedActors().some((actor) => flagsOf(actor)[RULE]) ? rewrite() : undefined,
  );
}
