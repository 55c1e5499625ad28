/** What ails a creature, the most urgent first. It is made from the rules' own panels, so new rules appear by themselves. */

import { isDying } from "./death.ts";
import { isKey, profile } from "./profile.ts";
import { isDead } from "../engine/creature.ts";
import type { Panel, Row } from "../engine/panels.ts";
import { onlyKeepsTrack, type Rule, type View } from "../engine/rule.ts";
import { seesRoll, type Viewer } from "../engine/secrets.ts";
import type { Subject } from "../engine/subject.ts";
import { t } from "../engine/text.ts";

/** From the most urgent to the least. A `deadline` kills or drops the creature when its time is up. */
const RANKS = ["dying", "deadline", "helpless", "harmed", "watched", "well", "lost"] as const;

export interface Urgency {
  rank: (typeof RANKS)[number];
  timeLeft?: number | undefined;
}

export interface Trouble extends Urgency, Pick<Row, "name" | "value" | "target"> {
  icon: string;
  /** The rule whose actions deal with it, if it is not the system's own. */
  rule?: Rule;
}

/** The system's statuses that a healer would want to know of, with their icons. */
const HELPLESS = { unconscious: "bed", paralyzed: "person-falling", petrified: "monument", stunned: "face-dizzy" };
const HARMFUL = { suffocation: "lungs", burning: "fire", poisoned: "flask", diseased: "disease" };

/** From this level on, a little more exhaustion is fatal on most tracks. */
const GRAVE_EXHAUSTION = 4;

export const byUrgency = (a: Urgency, b: Urgency): number =>
  RANKS.indexOf(a.rank) - RANKS.indexOf(b.rank) || (a.timeLeft ?? 0) - (b.timeLeft ?? 0);

function ofPanel(rule: Rule, { title, summary, meter, rows = [] }: Panel): Trouble[] {
  if (summary && (meter?.value || (onlyKeepsTrack(rule) && rows.length)))
    return [{ rule, icon: rule.icon, name: title, value: summary, rank: meter ? "harmed" : "watched" }];
  return rows
    .filter(({ tone, pressing }) => pressing || tone === "harm" || tone === "warning")
    .map(({ name, value, detail, icon = rule.icon, tone, target, timeLeft }) => ({
      rule,
      icon,
      target,
      timeLeft,
      name: target ? name : t("triage.named", { title, name }),
      value: value ?? detail,
      rank: timeLeft !== undefined ? "deadline" : tone === "harm" ? "harmed" : "watched",
    }));
}

/** A rule's panels, without what this viewer may not see. With no viewer, nothing is left out. */
export function panelsSeen(subject: Subject, rule: Rule, viewer?: Viewer): Panel[] {
  const panels = rule.display.panels?.(subject.view(rule)) ?? [];
  if (!viewer || viewer.isGM) return panels;
  return panels
    .filter(({ gmOnly }) => !gmOnly)
    .map((panel) => ({ ...panel, rows: (panel.rows ?? []).filter((row) => seesRoll(viewer, row)) }));
}

/** What the system keeps track of by itself, except where a rule has taken it over and has a panel for it. */
function ofSystem(view: View): Trouble[] {
  const { vitals, statuses, maxHp } = view.creature;
  const [down, troubles]: [boolean, Trouble[]] = [!vitals.hp && maxHp > 0, []];
  if (down && view.fact("conscious") === undefined) {
    const saves = t("triage.deathSaves", { passed: vitals.deathSuccesses, failed: vitals.deathFailures });
    troubles.push(
      isDying(view)
        ? { icon: "heart-pulse", name: t("triage.dying"), value: saves, rank: "dying" }
        : { icon: "bed", name: t("triage.stable"), rank: "helpless" },
    );
  }
  const shown = [...(view.fact("ailments") ?? []), ...(down ? ["unconscious"] : [])];
  const having = (icons: Record<string, string>, rank: Urgency["rank"]) =>
    Object.entries(icons).flatMap(([id, icon]) =>
      statuses.includes(id) && !shown.includes(id) ? { icon, name: t(`triage.status.${id}`), rank } : [],
    );
  troubles.push(...having(HELPLESS, "helpless"), ...having(HARMFUL, "harmed"));
  if (vitals.exhaustion && !view.system.exhaustionLevels) {
    const name = t("exhaustion.level", { level: vitals.exhaustion });
    troubles.push({ icon: "battery-quarter", name, rank: "harmed" });
  }
  return troubles;
}

/** The dead, and monsters at 0 hit points, come last whatever ails them. */
export function triage(subject: Subject, viewer?: Viewer): Urgency & { troubles: Trouble[] } {
  const view = subject.view(profile);
  const { creature } = subject;
  const lost = isDead(creature) || (isDying(view) && !isKey(view));
  const ruled = subject.rules.flatMap((rule) =>
    panelsSeen(subject, rule, viewer).flatMap((panel) => ofPanel(rule, panel)),
  );
  const troubles = [...(lost ? [] : ofSystem(view)), ...ruled].sort(byUrgency);
  if (lost || isDying(view)) return { troubles, rank: lost ? "lost" : "dying" };
  const spent = !subject.canAct || creature.vitals.exhaustion >= GRAVE_EXHAUSTION;
  const own: Urgency = { rank: spent ? "helpless" : "well" };
  const [{ rank, timeLeft } = own] = [own, ...troubles].sort(byUrgency);
  return { troubles, rank, timeLeft };
}
