/** How many advantages and disadvantages a roll has, and what they come to. */

export const SIDES = ["advantage", "disadvantage"] as const;
export type Side = (typeof SIDES)[number];
export type Sources = Record<Side, number>;

/** The ids of the riders through which a roller tells of circumstances that no data knows. */
export const BOTH = "midVantage";
export const AS_PRESSED = "asPressed";
export const UNLISTED_COUNTS = [1, 2, 3];
export const unlisted = (side: Side, count: number): string => `${side}${count}`;

const STEP = 2;

export interface Vantage {
  /** Those known before the dialog opened. */
  known: Sources;
  /** The ids of the riders that give each side. */
  riders: Record<Side, string[]>;
  /** The mode that dnd5e proposed, and the one that a button or key chose: 1, 0 or -1. */
  offered: number;
  pressed: number;
  /** No dialog was shown, so any difference between the two came of a key. */
  keyed: boolean;
  /** The button against a known source is a source itself, and does not overrule it. */
  opposes: boolean;
  /** Only the button and riders count. */
  literal: boolean;
  barred: boolean;
}

const sideOf = (mode: number): Side => (mode > 0 ? "advantage" : "disadvantage");

/** The known sources that the roller has let stand, and the side that the button or key vouches for. */
function heeded({ known, offered, pressed, keyed, opposes, literal, barred }: Vantage): [Sources, Side?] {
  const none = { advantage: 0, disadvantage: 0 };
  if (literal) return pressed ? [none, sideOf(pressed)] : [none];
  if (!pressed && offered) return keyed ? [known, sideOf(-offered)] : [none];
  if (!pressed) return [known.advantage && known.disadvantage ? known : none];
  const side = sideOf(pressed);
  const overrules = pressed !== offered && (!opposes || barred || (keyed ? !!offered : known[side] > 0));
  return [overrules ? { ...none, [side]: known[side] } : known, side];
}

export function countSources(vantage: Vantage): Sources {
  const [known, vouched] = heeded(vantage);
  const count = (side: Side) => {
    const weightOf = (id: string) => UNLISTED_COUNTS.find((each) => id === unlisted(side, each)) ?? Number(id !== BOTH);
    const riders = vantage.riders[side];
    const least = Number(side === vouched || riders.length > 0);
    return Math.max(least, known[side] + riders.reduce((total, id) => total + weightOf(id), 0));
  };
  return { advantage: vantage.barred ? 0 : count("advantage"), disadvantage: count("disadvantage") };
}

export const isMid = ({ advantage, disadvantage }: Sources): boolean => advantage > 0 && disadvantage > 0;

/** What one side's sources past the first add to the roll. */
export const stacked = (sources: Sources, side: Side): number =>
  (side === "advantage" ? STEP : -STEP) * Math.max(0, sources[side] - 1) + 0;
