/** Builds the view model of one patient in the Treat window: its state, and what a healer could do for it. */

import { mayKnowNumbers } from "../../foundry/commands/actions.ts";
import { world, type Actor5e } from "../../foundry/host/documents.ts";
import { hasText, say } from "../../foundry/host/language.ts";
import { appearanceOf } from "../../foundry/read/creature.ts";
import { hindranceTo } from "../../foundry/read/reach.ts";
import { subjectOf } from "../../foundry/read/situation.ts";
import { viewerOf } from "../../foundry/read/viewer.ts";
import { isTreatment, outlookOf } from "../../rules/core/treatment.ts";
import { panelsSeen, triage, type Trouble } from "../../rules/core/triage.ts";
import type { Row } from "../../rules/engine/panels.ts";
import type { AnyAction, Rule } from "../../rules/engine/rule.ts";
import { DC_FROM } from "../../rules/engine/secrets.ts";
import type { Subject } from "../../rules/engine/subject.ts";
import { t, type Text } from "../../rules/engine/text.ts";
import { button } from "../parts/controls.ts";
import { healthView, troubleView } from "../parts/health.ts";
import { explained } from "../parts/terms.ts";
import { describeKit, describeTime, knowsDc, type Chances } from "../parts/treatment-facts.ts";
import { appealOf } from "./overrule.ts";

/** A treatment that a rule offers, for the patient as a whole or for one row of its panels. */
interface Offer {
  id: string;
  action: AnyAction;
  rule: Rule;
  row: Row | undefined;
  /** Whether its DC is entered in a dialog. That is a poison's or a disease's, which is the GM's to tell. */
  asksDc: boolean;
}

/** The statuses that bring the treatments which ask for a DC out from under "Other treatments". */
const REMEDIED = ["poisoned", "diseased"];

/** The treatments on offer, in the order of the troubles that they are for. */
function offersOf(subject: Subject, troubles: Trouble[]): Offer[] {
  const offers = subject.rules.flatMap((rule) => {
    const rows = panelsSeen(subject, rule, viewerOf()).flatMap((panel) => panel.rows ?? []);
    return [undefined, ...rows.filter(({ target }) => target)].flatMap((row) =>
      subject
        .offers(rule, row?.target)
        .filter(([, action]) => isTreatment(action))
        .map(([id, action]) => {
          const asksDc = "dc" in (action.inputs?.(subject.view(rule), row?.target) ?? {});
          return { id, action, rule, row, asksDc };
        }),
    );
  });
  // What takes only a part of a turn is for emergencies, and what asks for a DC is offered whether it is needed or not.
  const place = ({ action, rule, row, asksDc }: Offer) => {
    const found = troubles.findIndex((trouble) => trouble.rule === rule && trouble.target === row?.target);
    return action.takes ? -1 : asksDc ? troubles.length + 1 : found < 0 ? troubles.length : found;
  };
  return offers.sort((a, b) => place(a) - place(b));
}

export interface Treating {
  healer: Actor5e;
  chances: Chances;
}

async function treatmentView(patient: Actor5e, { healer, chances }: Treating, { id, action, row, asksDc }: Offer) {
  const asked = { action: id, target: row?.target, helper: healer.uuid };
  const outlook = outlookOf(subjectOf(patient), asked);
  const { refusal, check } = outlook;
  const hindrance = refusal ? undefined : hindranceTo(healer, patient);
  const command = { ow: "action", actor: patient.uuid, id, target: asked.target, helper: healer.uuid };
  const [name, hintKey] = [t(`action.${id}.name`), `action.${id}.hint`];
  // Anyone can see what is marked on the body. An NPC's other rows are its own business.
  const about = row && (row.mark || mayKnowNumbers(patient)) ? explained(row.name) : "";

  async function odds(): Promise<Text[]> {
    if (!check || !("dc" in check)) return check ? [] : [t("treat.noCheck")];
    if (!knowsDc(patient, asksDc ? DC_FROM.gm : DC_FROM.rule)) return [t("treat.dcHidden")];
    const chance = await chances.of(patient, check, check.dc);
    return [t(asksDc ? "treat.dcAsked" : "treat.dc", { value: check.dc, term: id }), ...(chance ? [chance.text] : [])];
  }
  const facts = refusal ? [] : [...(await odds()), describeTime(outlook, action.takes), describeKit(outlook)];
  const { isGM } = world().user;
  const isAsked = hindrance && !isGM && appealOf(healer, patient, hindrance);
  const mayAppeal = hindrance && !isAsked && world().users.activeGM;
  const reason = refusal ?? hindrance?.text;
  return {
    name: say(name),
    icon: action.icon,
    about,
    asksDc,
    // An action's own window may offer another way, such as a hired surgeon.
    button:
      (!reason || action.window) &&
      button(command, name, { icon: action.icon, hint: hasText(hintKey) ? say(t(hintKey)) : "" }),
    facts: facts.map(explained),
    reason: reason && explained(isAsked ? t("reach.asked", { reason }) : reason),
    appeal:
      mayAppeal && button({ ...command, ow: "appeal" }, t(isGM ? "reach.anyway" : "reach.askGm"), { icon: "gavel" }),
  };
}

/** A patient whose state is a secret is ranked as if it were well, since its place in the list would tell. */
export async function patientView(patient: Actor5e, treating: Treating) {
  const subject = subjectOf(patient);
  const isKnown = mayKnowNumbers(patient);
  const { troubles, ...urgency } = isKnown ? triage(subject, viewerOf()) : { troubles: [], rank: "well" as const };
  const all = await Promise.all(offersOf(subject, troubles).map((offer) => treatmentView(patient, treating, offer)));
  const isNeeded = ({ asksDc }: (typeof all)[number]) =>
    !asksDc ||
    (isKnown && (subject.fact("diseaseDc") || REMEDIED.some((id) => subject.creature.statuses.includes(id))));
  return {
    ...urgency,
    uuid: patient.uuid,
    name: subject.creature.name,
    img: appearanceOf(patient).img,
    health: isKnown ? healthView(subject) : undefined,
    troubles: troubles.map(troubleView),
    treatments: all.filter(isNeeded),
    others: all.filter((each) => !isNeeded(each)),
  };
}
