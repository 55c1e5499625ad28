import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/messages.ts";
import type { Context, Controls, Due, View } from "../../engine/rule.ts";
import { t } from "../../engine/text.ts";
import { answerContest, resist } from "./contests.ts";
import { markName, marksOn, onAttack } from "./held.ts";
import { MARKS, type Kind } from "./kinds.ts";
import { describeEnd, describeMark, endMark, giveMark, markOf } from "./marks.ts";
import { ATTACKED, CHALLENGED, MARKED } from "./messages.ts";
import type { Fray, Mark } from "./state.ts";

export const shown = (view: View) => marksOn(view).filter(({ kind }) => !MARKS[kind]!.unseen);

/** It lasts only while the other creature can act. */
const isKeptUp = ({ kind }: Mark) => kind === "guarded" || MARKS[kind]!.ends === "release";

function dueOf(view: View<Fray>, mark: Mark): Due<Fray> {
  const run = (ctx: Context) => endMark(ctx, mark, true);
  const other = () => view.other(mark.other);
  if (isKeptUp(mark) && !other()?.canAct) return { ready: true, run };
  if (mark.at !== null) return { at: mark.at, run };
  if (mark.combat === null) return { ready: false, run };
  const moment = (MARKS[mark.kind]!.byOther ? other() : view)?.creature.moment;
  return { ready: moment?.combat !== mark.combat || moment.phase >= (mark.phase ?? Infinity), run };
}

export const controls: Controls<Fray> = {
  on: { rest: (ctx, { kind }) => kind === "breath" || marksOn(ctx).forEach((mark) => endMark(ctx, mark)) },
  agenda: (view) => marksOn(view).map((mark) => dueOf(view, mark)),
  hears: [
    hear(ATTACKED, (ctx, { target }) => {
      for (const mark of marksOn(ctx)) if (MARKS[mark.kind]!.once && onAttack(mark, target).length) endMark(ctx, mark);
    }),
    hear(CHALLENGED, resist),
    hear(MARKED, (ctx, { kind, text, lifted }, other) => {
      if (!Object.hasOwn(MARKS, kind)) return;
      if (lifted) endMark(ctx, markOf(ctx, kind as Kind, other));
      else giveMark(ctx, kind as Kind, { other, text });
    }),
  ],
  prompts: { contest: answerContest },
  actions: {
    endMark: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(shown(view), id),
      run(ctx, { target }) {
        const mark = byId(marksOn(ctx), target)!;
        ctx.note(t("marks.over", { name: markName(mark) }), { detail: t("card.byGm") });
        endMark(ctx, mark);
      },
    },
  },
  panels(view) {
    const rows = shown(view).map((mark) => {
      const { icon } = MARKS[mark.kind]!;
      const turns = Math.ceil(((mark.phase ?? 0) - (view.creature.moment?.phase ?? 0)) / 2);
      const value = describeEnd(mark, mark.kind === "dazed" ? turns : 1);
      return { target: mark.id, name: markName(mark), icon, value, tags: describeMark(mark) };
    });
    return rows.length ? [{ title: t("rule.fray.name"), rows }] : [];
  },
};
