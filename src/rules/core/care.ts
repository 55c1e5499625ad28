/** What all care by hand has in common: the time that it takes, the GM's exceptions, and the end of being stable. */

import * as v from "valibot";
import { WorldTime } from "../engine/clock.ts";
import { isDead } from "../engine/creature.ts";
import { message, told } from "../engine/messages.ts";
import { defineRule, hear, type Context, type ShapeOf, type Use, type View } from "../engine/rule.ts";
import { slice } from "../engine/slices.ts";
import { t, type Text } from "../engine/text.ts";
import { endStable, isDying, stabilize } from "./death.ts";
import { answerOverrule, ASK_TO_OVERRULE, askToOverrule, ExceptionsSchema, lapsingExceptions } from "./overrule.ts";
import { isKey } from "./profile.ts";

declare module "../engine/events.ts" {
  interface Derived {
    /** The creature's hurts have been treated by hand. `detail` says how. */
    tended: { detail: Text };
    /** Care is taking this much game time. */
    timeTaken: { careSeconds: number };
  }
}

/** The world times between which a creature is busy with care that the clock has yet to catch up with. */
const span = { since: WorldTime, until: WorldTime };
const state = slice(
  { ...span, exceptions: v.optional(ExceptionsSchema, () => []) },
  () => ({ since: 0, until: 0, exceptions: [] }),
  { bookkeeping: ["since", "until"] },
);
const BUSY = message("care.busy", span);

type Care = ShapeOf<{ state: typeof state }>;

/** Ends the Stable status on a creature that has hit points again, or has died. */
function endStaleStable(ctx: Context): void {
  const { creature } = ctx;
  if (creature.statuses.includes("stable") && (creature.vitals.hp > 0 || isDead(creature))) endStable(ctx);
}

export const care = defineRule({
  id: "care",
  icon: "hand-holding-medical",
  state,
  queries: { agenda: lapsingExceptions },
  on: {
    healed: endStaleStable,
    rest: endStaleStable,
    upToDate: endStaleStable,
    passDays(ctx) {
      if (!isDying(ctx) || !isKey(ctx)) return;
      ctx.note(t("downtime.dying"), { tone: "warning" });
      stabilize(ctx);
    },
  },
  messages: [hear(BUSY, (ctx, busy) => void Object.assign(ctx.state, busy)), hear(ASK_TO_OVERRULE, askToOverrule)],
  prompts: { overrule: answerOverrule },
});

/** A span that begins after now was booked before the clock was turned back, and no longer counts. */
const freeAt = ({ state, now }: View<Care>): number => (state.since <= now ? Math.max(now, state.until) : now);

/**
 * Books time for a patient and its helper, after whatever either is still busy with. Returns the seconds from now until
 * it is over, for the note whose card offers to move the clock: three hour-long checks in a row give one, two and three hours.
 */
export function takeTime(ctx: Context, seconds: number, { helper }: Partial<Pick<Use, "helper">> = {}): number {
  const patient = ctx.of(care);
  const other = helper && helper.uuid !== ctx.creature.uuid ? patient.other(helper.uuid) : undefined;
  const busy = { since: ctx.now, until: Math.max(freeAt(patient), freeAt(other ?? patient)) + seconds };
  if (other) {
    const { uuid } = other.creature;
    const { since, until } = other.state;
    ctx.send(uuid, told(BUSY, uuid, busy), told(BUSY, uuid, { since, until }));
  }
  Object.assign(patient.state, busy);
  ctx.emit("timeTaken", { careSeconds: seconds });
  return busy.until - ctx.now;
}
