/**
 * What happens when a listed spell or item reaches a patient. Where there is a choice, the patient sends its options to
 * the caster, who is asked, and sends the answer back.
 */

import * as v from "valibot";
import { isDead } from "../../../engine/creature.ts";
import type { Casting } from "../../../engine/events.ts";
import { byId, without } from "../../../engine/lists.ts";
import { message } from "../../../engine/messages.ts";
import { hear, type Answer, type Context, type Hearing, type View } from "../../../engine/rule.ts";
import { t, TextSchema, WordsSchema, type Text, type Words } from "../../../engine/text.ts";
import type { Convalescence } from "../state.ts";
import { allRemedies, cureAll, hurtsInWords, isHurt } from "./remedies.ts";
import { entryIn, entryInWords, tableOf, type Entry } from "./table.ts";

/** How many casts a creature remembers having received. */
const RECEIVED_LIMIT = 12;

/** The choices that cure all that an entry lists, and nothing. */
const ALL = "all";
const OTHER = "other";

const spell = { identifier: v.string(), name: WordsSchema };

const offered = message("cureOffered", {
  ...spell,
  patient: WordsSchema,
  choices: v.array(v.object({ id: v.string(), label: TextSchema })),
});

const chosen = message("cureChosen", { ...spell, choice: v.string() });

/** The entry for a spell or an item that cures when it is used. */
function entryFor({ options }: View<Convalescence>, identifier: string): Entry | undefined {
  const entry = entryIn(tableOf(options.cures), identifier);
  return entry?.cures.length && entry.mode !== "worn" ? entry : undefined;
}

/** Whether this is the first report of something. It is remembered from now on. */
function isFirst({ state }: Context<Convalescence>, id: string): boolean {
  if (byId(state.received, id)) return false;
  state.received = [...state.received.slice(1 - RECEIVED_LIMIT), { id }];
  return true;
}

/** Handles one report of a cast. Without a `cast`, nothing is known of it but its identifier, and the patient chooses. */
export function receive(ctx: Context<Convalescence>, identifier: string, cast: Casting | undefined): void {
  const entry = entryFor(ctx, cast?.identifier ?? identifier);
  if (!entry) return;
  const remedies = allRemedies(ctx, entry.cures);
  if (!remedies.length && !isHurt(ctx)) return;
  const name = cast?.name || t("cures.magic");
  const tooLate = !entry.dead && isDead(ctx.creature);
  // The cast's healing may yet find the patient alive, and then it still counts.
  if (cast && !isFirst(ctx, tooLate ? `${cast.id}.dead` : cast.id)) return;
  if (tooLate) return explain(ctx, name, t("cures.why.dead"));

  const caster = cast && ctx.other(cast.caster) ? cast.caster : ctx.creature.uuid;
  const informed = caster === ctx.creature.uuid || !!cast?.informed;
  // A caster who may not know what is wrong is asked in any case, since not being asked would tell them.
  if (entry.mode === "all" || (informed && !remedies.length)) return carryOut(ctx, entry, name, ALL);
  const kinds = entry.cures.map((cure) => ({ id: cure, label: t(`cures.any.${cure}`) }));
  const each = informed ? remedies.map(({ id, label }) => ({ id, label })) : kinds;
  ctx.tell(caster, offered, {
    identifier: entry.identifier,
    name,
    patient: ctx.creature.hidden && caster !== ctx.creature.uuid ? t("cures.itsTarget") : ctx.creature.name,
    choices: entry.mode === "one" ? each : [{ id: ALL, label: t("cures.choice.all") }],
  });
}

function explain(ctx: Context<Convalescence>, name: Words, detail: Text): void {
  const text = t("cures.nothing", { name });
  ctx.note(text, { detail, tone: "warning", public: text });
}

/** The line that heads a cure on its card. It is all that an onlooker is told of an NPC's. */
export function announce(ctx: Context<Convalescence>, name: Words): void {
  const text = t("cures.works", { name });
  ctx.note(text, { tone: "good", public: text });
}

/** Cures what was chosen: everything, one remedy, or the most pressing of one kind. */
function carryOut(ctx: Context<Convalescence>, entry: Entry, name: Words, choice: string): void {
  const remedies = allRemedies(ctx, entry.cures);
  const remedy = remedies.find(({ id, cure }) => [ALL, id, cure].includes(choice));
  if (!remedy) {
    const hurts = hurtsInWords(ctx);
    const isBeyond = !remedies.length && hurts.length > 0;
    return explain(
      ctx,
      name,
      isBeyond ? t("cures.why.beyond", { does: entryInWords(entry), hurts }) : t("cures.why.absent"),
    );
  }
  announce(ctx, name);
  if (choice === ALL) cureAll(ctx, entry.cures);
  else remedy.apply(ctx);
}

export const cureMessages: Hearing<Convalescence>[] = [
  hear(offered, (ctx, { identifier, name, patient, choices }, from) => {
    const id = ctx.id();
    ctx.state.choosing.push({ id, patient: from, identifier, name });
    ctx.ask("cure", {
      ref: id,
      text: t(byId(choices, ALL) ? "cures.ask.whether" : "cures.ask.which", { name, patient }),
      choices: [...choices.map((choice) => choice.id), OTHER],
      labels: [...choices.map(({ label }) => label), t("cures.choice.declined")],
    });
  }),
  hear(chosen, (ctx, { identifier, name, choice }) => {
    const entry = entryFor(ctx, identifier);
    if (entry) carryOut(ctx, entry, name, choice);
    else explain(ctx, name, t("cures.why.unlisted"));
  }),
];

export function answerCure(ctx: Context<Convalescence>, { ref, choice }: Answer): void {
  const cast = byId(ctx.state.choosing, ref);
  if (!cast) return;
  const { patient, identifier, name } = cast;
  ctx.state.choosing = without(ctx.state.choosing, ref);
  if (choice === OTHER) ctx.note(t("cures.declined", { name }));
  else ctx.tell(patient, chosen, { identifier, name, choice });
}
