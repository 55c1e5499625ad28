/**
 * The public API of Open Wounds: `game.modules.get("open-wounds").api`.
 *
 * A call that writes settles when the write has. It resolves to `false`, and tells the user why, when play does not
 * allow it or there is nothing to do. It rejects on a bad argument or a lack of permission.
 */

/** An Actor, a token or token document that has one, or the UUID of either. */
export type ActorRef = object | string;
/** An Item, or its UUID. */
export type ItemRef = object | string;

export interface InjuryStatus {
  id: string;
  name: string;
  description: string;
  /** Its keyword line, with the dice and the full times that it was given with. `editInjury` takes it back. */
  keywords: string;
  /** `generic`, or a damage type. */
  table: string;
  roll: number;
  permanent: boolean;
  /** How often the creature has adapted to it, from 0 to 2. */
  adapted: number;
  severity: "scar" | "light" | "moderate" | "severe" | "crippling" | "mortal";
  /** World times, in seconds. */
  healsAt: number | null;
  diesAt: number | null;
  needsSurgery: boolean;
  infected: boolean;
  /** The stage of its infection, and the world time at which that is fatal. It is null if it has none. */
  infection: { stage: "infected" | "fever" | "gangrene" | "bloodPoisoning"; diesAt: number | null } | null;
  suspended: boolean;
}

export interface InjuryText {
  /** Plain text, of at most 60 characters. */
  name: string;
  /** Plain text, of at most 2,000 characters. */
  description?: string;
  /** A keyword line, such as `Severity: severe. Place: left leg. Movement: Damaged. Recovery: 14 days.` */
  keywords?: string;
}

export interface PromptStatus {
  id: string;
  /** `wound-save`, `injury`, `injury-choice`, `trauma`, `exposed`, `permanence`, `terminal` and others. */
  kind: string;
  dc?: number;
  /** Where it asks for a choice rather than a roll. The first is the default. */
  choices?: string[];
}

export interface Status {
  woundThreshold: number;
  injuryThreshold: number;
  grit: number;
  injuryModifier: number;
  openWounds: number;
  bleeding: boolean;
  injuries: InjuryStatus[];
  /** How it is built now. While the anatomy rule is off, every creature is a right-handed humanoid. */
  body: { plan: string; wings: boolean; leadingHand: "left" | "right" };
  /** The parts that its present body has lost, such as `left-hand`. `stump` is the id of an injury that is still healing. */
  losses: { id: string; part: string; name: string; at: number; adapted: boolean; stump: string | null }[];
  /** A scar has the name that its owner gave it, if any. `at` is the world time of the harm, and `by` who dealt it. */
  scars: { id: string; name: string; story?: string; at?: number; by?: string }[];
  /** How it spends Pass Days, and the UUID of its carer if it is nursed. */
  regime: Regime;
  carer: string | null;
  /** The aids in use: the item's id, the aid's identifier, and the ids of the injuries or the loss that it serves. */
  aids: { item: string; aid: string; serves: string[] }[];
  /** The UUIDs of the creature whose shoulder it leans on, and of the one that it lends its own to. */
  leansOn: string | null;
  supports: string | null;
  prompts: PromptStatus[];
  band: "healthy" | "grazed" | "wounded" | "critical";
  /** Below 0 where the dying rule allows it. */
  hitPoints: number;
  exhaustion: number;
  /** Every penalty and bonus that a rule has on it now. */
  conditions: { rule: string; id: string; name: string }[];
}

export type Regime = "active" | "bed-rest" | "nursed" | "hospice";

export interface CareOptions {
  /** The GM's word that there is a hospice where the party is. */
  helpAtHand?: boolean;
  /** `carer` is for `nursed`. */
  regimes?: { actor: ActorRef; regime: Regime; carer?: ActorRef }[];
}

export interface ItemStatus {
  level: number;
  notches: number;
  broken: boolean;
}

export interface ActOptions {
  /** The id of the injury, item or tallied hit that the action is for. */
  target?: string;
  /** Who gives the treatment. */
  helper?: ActorRef;
  /** A GM's treatment goes ahead in combat out of reach or out of turn, unless this is false. A player's never does. */
  overrule?: boolean;
  inputs?: Record<string, unknown>;
}

export interface OpenWoundsApi {
  /** Settles at once, because the whole API can be used as soon as it exists. */
  ready(): Promise<void>;
  applyPreset(id: string): Promise<boolean>;
  setRule(id: string, value: string | boolean): Promise<boolean>;
  getRules(): Record<string, string>;
  setOption(name: string, value: unknown): Promise<boolean>;
  getOptions(): Record<string, unknown>;

  status(actor: ActorRef): Status;
  /** `n` may be negative. */
  addWounds(actor: ActorRef, n?: number): Promise<boolean>;
  setBleeding(actor: ActorRef, on: boolean): Promise<boolean>;
  /** Rolls on the damage type's table or, with `result`, takes that row. It lands at once. A string is the type. */
  rollInjury(actor: ActorRef, options?: string | { damageType?: string; result?: number }): Promise<boolean>;
  /** Gives an injury of the GM's own, whole, even to an ordinary NPC. It resolves to the injury's id. */
  addInjury(actor: ActorRef, injury: InjuryText): Promise<string | false>;
  /**
   * Changes an injury. A field that is left out stays. `keywords` replaces the old line, but a keyword that is the same
   * in both is not rolled, started or done again.
   */
  editInjury(actor: ActorRef, id: string, changes: Partial<InjuryText>): Promise<boolean>;
  /** Rolls an open prompt with no dialog, or makes its choice. */
  answer(actor: ActorRef, promptId: string, choice?: string): Promise<boolean>;
  /** Takes any action that a button offers, by its id, with no dialog. */
  act(actor: ActorRef, action: string, options?: ActOptions): Promise<boolean>;

  /** Takes an action as its button does, with its dialogs. The user is told of any refusal. */
  use(actor: ActorRef, action: string): Promise<void>;

  itemStatus(item: ItemRef): ItemStatus;
  wear(item: ItemRef): Promise<boolean>;
  repair(item: ItemRef): Promise<boolean>;

  /** The points in the party's pool. */
  inspiration(): number;
  /** `n` may be negative. */
  awardInspiration(n?: number): Promise<boolean>;
  /** What `care` says is remembered, and what it leaves out stays as it was last time. */
  passDays(days: number, care?: CareOptions): Promise<boolean>;

  /**
   * Opens a window. `treat` takes the creature that treats, `surgery` the patient, and `injuries` and `injuryEditor` the
   * creature to injure. With `id`, the editor opens that injury of the creature's.
   */
  open(
    window:
      | "settings"
      | "triage"
      | "lab"
      | "passDays"
      | "selfCheck"
      | "injuries"
      | "injuryEditor"
      | "treat"
      | "surgery"
      | "travel"
      | "encounter"
      | "renown",
    actor?: ActorRef,
    id?: string,
  ): Promise<boolean>;

  /** Takes a ChatMessage, or its id. */
  undo(message: object | string): Promise<boolean>;
  cleanUp(): Promise<boolean>;
}

/**
 * The data of each pair of hooks, `openWounds.preWound` and `openWounds.wound` and so on. Both are called with
 * `(actor, data)` on the client that decides. Returning `false` from the first cancels; the second follows the write.
 */
export interface HookData {
  wound: { openWounds: number };
  injury: { id: string; table: string; row: string; roll: number };
  /** `injury` is the id of the injury that took the part, or that the amputation was for. */
  loss: { id: string; part: string; cause: "blow" | "keyword" | "amputation" | "gm"; injury: string | null };
  bleed: { cause: "start"; dice: string } | { cause: "loss"; amount: number };
  /** `actor` is null for an item that no creature holds. */
  wear: { itemId: string };
}
