/**
 * The rule that the tactics rules share. A mark is a short-lived effect on a creature, such as being dazed or having
 * spent its reaction. This rule stores marks, applies them and ends them, and it also settles contests.
 */

import { byId } from "../../engine/lists.ts";
import { defineRule, hear, type Context, type Due, type View } from "../../engine/rule.ts";
import { seenByAll } from "../../engine/secrets.ts";
import { t } from "../../engine/text.ts";
import { answerContest, resist } from "./contests.ts";
import { describeEffects, describeEnd, markName } from "./describe.ts";
import { isKind, MARKS, type Mark } from "./kinds.ts";
import { endMark, giveMark, markOf, marksOn } from "./marking.ts";
import { ATTACKED, CHALLENGED, MARKED } from "./messages.ts";
import { attackModifiers, effectOnAttack, lastingModifiers } from "./modifiers.ts";
import { MARKS_RULE, state } from "./state.ts";

/** What three-quarters cover adds to armor class. */
const COVER = 5;

/** While a mark gives one of these statuses, switching the status off by hand ends the mark. */
const TOGGLED = ["grappled", "restrained", "blinded", "deafened", "stunned"];

export const marks = defineRule({
  id: MARKS_RULE.id,
  icon: "hourglass-half",
  state,
  queries: {
    modifiers: lastingModifiers,
    rolling: attackModifiers,
    agenda: (view) => marksOn(view).map((mark) => expiryOf(view, mark)),
  },
  on: {
    rest(ctx, { kind }) {
      if (kind !== "breath") for (const mark of marksOn(ctx)) endMark(ctx, mark);
    },
  },
  messages: [
    hear(ATTACKED, (ctx, { target }) => {
      for (const mark of marksOn(ctx))
        if (MARKS[mark.kind].once && effectOnAttack(mark, target).length) endMark(ctx, mark);
    }),
    hear(CHALLENGED, resist),
    hear(MARKED, (ctx, { kind, text, lifted }, other) => {
      if (!isKind(kind)) return;
      if (lifted) return endMark(ctx, markOf(ctx, kind, other));
      // dnd5e adds no cover to a fixed armor class, so the mark has to carry that bonus itself.
      giveMark(ctx, kind, { other, text, value: kind === "guarded" && ctx.read("secrets").fixedAc ? COVER : 0 });
    }),
  ],
  prompts: { contest: answerContest },
  actions: {
    endMark: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(visibleMarks(view), id),
      run(ctx, { target }) {
        const mark = byId(marksOn(ctx), target);
        if (mark) endByGm(ctx, mark);
      },
    },
    endStatus: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, status) => marksGiving(view, status).length > 0,
      run: (ctx, { target }) => marksGiving(ctx, target).forEach((mark) => endByGm(ctx, mark)),
    },
  },
  display: {
    page: "tactics",
    panels(view) {
      const rows = visibleMarks(view).map((mark) => {
        const { icon } = MARKS[mark.kind];
        const turns = Math.ceil(((mark.phase ?? 0) - (view.creature.moment?.phase ?? 0)) / 2);
        const value = describeEnd(mark, mark.kind === "dazed" ? turns : 1);
        return { target: mark.id, name: markName(mark), icon, value, tags: describeEffects(mark), ...seenByAll(mark) };
      });
      return rows.length ? [{ title: t("rule.fray.name"), rows }] : [];
    },
    toggles: Object.fromEntries(TOGGLED.map((id) => [id, { on: "", off: "endStatus", owners: true }])),
  },
});

const visibleMarks = (view: View) => marksOn(view).filter(({ kind }) => !MARKS[kind].unseen);

const marksGiving = (view: View, status: string | undefined) =>
  marksOn(view).filter((mark) =>
    MARKS[mark.kind].always?.(mark).some((modifier) => modifier.kind === "status" && modifier.id === status),
  );

/** Says when a mark runs out. A guard or a hold also ends as soon as the creature that keeps it up cannot act. */
function expiryOf(view: View, mark: Mark): Due {
  const { ends, byOther } = MARKS[mark.kind];
  const run = (ctx: Context) => endMark(ctx, mark, true);
  if ((mark.kind === "guarded" || ends === "release") && !view.other(mark.other)?.canAct) return { ready: true, run };
  if (mark.at !== null) return { at: mark.at, run };
  if (mark.combat === null) return { ready: false, run };
  const moment = (byOther ? view.other(mark.other) : view)?.creature.moment;
  return { ready: moment?.combat !== mark.combat || moment.phase >= (mark.phase ?? Infinity), run };
}

function endByGm(ctx: Context, mark: Mark): void {
  ctx.note(t("marks.over", { name: markName(mark) }), { detail: t("card.byGm"), ...seenByAll(mark) });
  endMark(ctx, mark);
}
