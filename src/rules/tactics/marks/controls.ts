import { byId } from "../../engine/lists.ts";
import { hear } from "../../engine/rule.ts";
import type { Context, Controls, Due, View } from "../../engine/rule.ts";
import { seenByAll } from "../../engine/secrets.ts";
import { t } from "../../engine/text.ts";
import { answerContest, resist } from "./contests.ts";
import { markName, marksOn, onAttack } from "./held.ts";
import { MARKS, type Kind } from "./kinds.ts";
import { describeEnd, describeMark, endMark, giveMark, markOf } from "./marks.ts";
import { ATTACKED, CHALLENGED, MARKED } from "./messages.ts";
import type { Fray, Mark } from "./state.ts";

/** What three-quarters cover adds to armor class. */
const COVER = 5;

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

const giving = (view: View, status: string | undefined) =>
  marksOn(view).filter((mark) =>
    MARKS[mark.kind]!.always?.(mark).some((modifier) => modifier.kind === "status" && modifier.id === status),
  );

function endByGm(ctx: Context, mark: Mark): void {
  ctx.note(t("marks.over", { name: markName(mark) }), { detail: t("card.byGm"), ...seenByAll(mark) });
  endMark(ctx, mark);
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
      else
        giveMark(ctx, kind as Kind, {
          other,
          text,
          value: kind === "guarded" && ctx.read("secrets").fixedAc ? COVER : 0,
        });
    }),
  ],
  prompts: { contest: answerContest },
  actions: {
    endMark: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, id) => !!byId(shown(view), id),
      run: (ctx, { target }) => endByGm(ctx, byId(marksOn(ctx), target)!),
    },
    endStatus: {
      icon: "xmark",
      access: "gm",
      targeted: true,
      offered: (view, status) => giving(view, status).length > 0,
      run: (ctx, { target }) => giving(ctx, target).forEach((mark) => endByGm(ctx, mark)),
    },
  },
  panels(view) {
    const rows = shown(view).map((mark) => {
      const { icon } = MARKS[mark.kind]!;
      const turns = Math.ceil(((mark.phase ?? 0) - (view.creature.moment?.phase ?? 0)) / 2);
      const value = describeEnd(mark, mark.kind === "dazed" ? turns : 1);
      return { target: mark.id, name: markName(mark), icon, value, tags: describeMark(mark), ...seenByAll(mark) };
    });
    return rows.length ? [{ title: t("rule.fray.name"), rows }] : [];
  },
};
