/** Declares the hooks of Foundry and dnd5e that the module listens to, and fires the module's own. */

import type { Incoming } from "../../rules/engine/events.ts";
import type { Text } from "../../rules/engine/text.ts";
import { clearCaches } from "./cache.ts";
import type {
  Activity5e,
  Actor5e,
  Combat5e,
  Combatant5e,
  Data,
  Document5e,
  Effect5e,
  HitPoints,
  Item5e,
  Message5e,
  Roll5e,
  RollParts,
  Token5e,
} from "./documents.ts";
import { reportFailure, reportHookFailure } from "./notices.ts";

/** Current and temporary hit points. */
export interface Totals {
  hp: number;
  tempHp: number;
}

/** What one of this module's writes says of itself, through `ownWrite()`. */
export interface OwnWrite extends Data {
  /** Set on the writes of Clean Up, to which nothing may react. */
  cleanUp?: boolean;
  /** Why the decision turned down some requests, by the ids of their entries. */
  refusals?: Record<string, Text>;
  /** How the decision changed hit points. `cap` is the most that the creature can hold afterwards. */
  change?: { id: string; from: Totals; to: Totals; cap: number };
}

export interface WriteOptions extends Data {
  isRest?: boolean;
  isAdvancement?: boolean;
  dnd5e?: { hp?: HitPoints; concentrationCheck?: boolean };
  "open-wounds"?: OwnWrite;
  /** Set by this module when the write adds to or takes from hit points, as opposed to setting a total. */
  openWoundsChange?: { id: string; card?: string | undefined; event: Incoming | null };
}

export interface DamageOptions extends Data {
  /** This module's own option, which macros may pass. */
  nonlethal?: boolean;
  origin?: unknown;
  originatingMessage?: unknown;
  midi?: MidiOptions;
}

/** What midi-qol adds to the options of damage that it applies. */
export interface MidiOptions {
  sourceActorUuid?: string;
  itemCardUuid?: string;
  isCritical?: boolean;
}

export interface RollConfig {
  subject?: Actor5e | Activity5e;
  hookNames?: string[];
  ability?: string;
  skill?: string;
  tool?: string;
  isCritical?: boolean;
  /** This module's own option: the ids of the roll's riders, from the dialog or a macro. */
  openWoundsRiders?: string[];
  openWoundsNoAdvantage?: boolean;
  attackMode?: string;
  advantage?: boolean;
  disadvantage?: boolean;
  event?: Event;
  "open-wounds"?: boolean;
  rolls?: RollParts[];
}

export interface RollDialog {
  config: RollConfig;
  message?: Data;
  rolls: Roll5e[];
  /** Builds its rolls again, as a change to its form does. */
  rebuild(): void;
}

export interface RestConfig extends Data {
  type: string;
  duration?: number;
  advanceTime?: boolean;
  autoRest?: boolean;
  recoverTempMax?: boolean;
  /** The share of all Hit Dice that return. */
  fraction?: number;
  request?: unknown;
  /** This module's own option: the checkbox in the rest dialog, which a macro may also pass. */
  safe?: boolean;
}

export interface RestDialog {
  actor: Actor5e;
  config: RestConfig;
  rested: boolean;
}

export interface Sheet5e {
  document: Actor5e | Item5e;
  tabGroups: { primary?: string };
  render(options?: Data): Promise<unknown>;
  close(options?: Data): Promise<unknown>;
}

type Turn = { round: number | null; combatantId: string | null };
type Damages = { type?: string; value: number; active?: { multiplier?: number } }[];
/** The arguments that Foundry's document hooks share. */
export type Changed<D> = [document: D, changed: Data, options: WriteOptions, userId: string];
export type CreatedOrDeleted<D> = [document: D, options: WriteOptions, userId: string];

/** The hooks that the module listens to, with their arguments. A feature may add its own by declaration merging. */
export interface HostHooks {
  init: [];
  i18nInit: [];
  ready: [];
  userConnected: [];
  getSceneControlButtons: [controls: { tokens?: { tools: Data } }];
  quenchReady: [quench: unknown];
  "tidy5e-sheet.ready": [api: unknown];
  updateUser: Changed<Document5e>;
  targetToken: [];
  updateCombat: Changed<Combat5e>;
  updateWorldTime: [time: number];
  chatMessage: [log: unknown, text: string];
  dropActorSheetData: [
    actor: Actor5e,
    sheet: unknown,
    data: { type?: string; uuid?: string; table?: string; result?: number; row?: string },
  ];
  createActor: CreatedOrDeleted<Actor5e>;
  preUpdateActor: Changed<Actor5e>;
  updateActor: Changed<Actor5e>;
  deleteActor: CreatedOrDeleted<Actor5e>;
  preCreateItem: Changed<Item5e>;
  preUpdateItem: Changed<Item5e>;
  createItem: CreatedOrDeleted<Item5e>;
  updateItem: Changed<Item5e>;
  deleteItem: CreatedOrDeleted<Item5e>;
  preCreateActiveEffect: Changed<Effect5e>;
  createActiveEffect: CreatedOrDeleted<Effect5e>;
  updateActiveEffect: Changed<Effect5e>;
  preDeleteActiveEffect: CreatedOrDeleted<Effect5e>;
  deleteActiveEffect: CreatedOrDeleted<Effect5e>;
  createToken: CreatedOrDeleted<Token5e>;
  preMoveToken: [token: Token5e, movement: { autoRotate: boolean }];
  preUpdateToken: Changed<Token5e>;
  updateToken: Changed<Token5e>;
  deleteToken: [token: Token5e, options: { replacements?: Record<string, string> }, userId: string];
  preCreateChatMessage: [message: Message5e];
  deleteChatMessage: CreatedOrDeleted<Message5e>;
  combatTurnChange: [combat: Combat5e, prior: Turn, current: Turn];
  deleteCombat: [combat: Combat5e];
  createCombatant: [combatant: Combatant5e];
  updateCombatant: [];
  deleteCombatant: [combatant: Combatant5e & { parent: Combat5e }];
  deleteRollTable: [table: Document5e];
  renderRollConfigurationDialog: [dialog: RollDialog, element: HTMLElement];
  renderGroupActorSheet: [sheet: { document: Actor5e }, element: HTMLElement];
  renderCombatTracker: [tracker: unknown, element: HTMLElement];
  renderBaseRestDialog: [dialog: RestDialog, element: HTMLElement];
  closeBaseRestDialog: [dialog: RestDialog];
  renderCharacterActorSheet: [sheet: Sheet5e, element: HTMLElement];
  renderNPCActorSheet: HostHooks["renderCharacterActorSheet"];
  renderItemSheet5e: HostHooks["renderCharacterActorSheet"];
  closeCharacterActorSheet: [sheet: Sheet5e];
  closeNPCActorSheet: [sheet: Sheet5e];
  closeItemSheet5e: [sheet: Sheet5e];
  "dnd5e.prepareSheetContext": [sheet: Sheet5e, part: string, context: Data];
  "dnd5e.renderChatMessage": [message: Message5e, element: HTMLElement];
  "dnd5e.calculateDamage": [actor: Actor5e, damages: Damages, options: DamageOptions];
  "midi-qol.dnd5eCalculateDamage": HostHooks["dnd5e.calculateDamage"];
  "dnd5e.preApplyDamage": [actor: Actor5e, amount: number, updates: Data, options: DamageOptions];
  "dnd5e.preRollD20Test": [config: RollConfig, dialog: Data, message: Data];
  "dnd5e.preRollDamage": HostHooks["dnd5e.preRollD20Test"];
  "dnd5e.preRollHitDie": HostHooks["dnd5e.preRollD20Test"];
  "dnd5e.postBuildD20TestRollConfig": [config: RollConfig, roll: RollParts, index: number];
  "dnd5e.postD20TestRollConfiguration": [rolls: Roll5e[], config: RollConfig, dialog: Data, message: Data];
  "dnd5e.postDamageRollConfiguration": HostHooks["dnd5e.postD20TestRollConfiguration"];
  "dnd5e.preConfigureInitiative": [actor: Actor5e, roll: RollParts];
  "dnd5e.rollHitDie": [rolls: Roll5e[], data: { subject: Actor5e; updates: { actor: Data } }];
  "dnd5e.rollDeathSave": [rolls: Roll5e[], data: { subject: Actor5e; updates?: Data }];
  "dnd5e.postRollAttack": [rolls: Roll5e[], data: { subject: Activity5e }];
  "dnd5e.rollAbilityCheck": [rolls: Roll5e[]];
  "dnd5e.rollSkill": [rolls: Roll5e[]];
  "dnd5e.rollToolCheck": [rolls: Roll5e[]];
  "dnd5e.rollSavingThrow": [rolls: Roll5e[], data: { subject: Actor5e; ability?: string }];
  "dnd5e.preUseActivity": [activity: Activity5e, usage: Data, dialog: Data, message: Data];
  "dnd5e.preActivityConsumption": [
    activity: Activity5e,
    usage: { consume?: true | { spellSlot?: boolean }; spell?: { slot?: string } },
  ];
  "dnd5e.postActivityConsumption": [activity: Activity5e, usage: Data, message: Data];
  "dnd5e.postUseActivity": [
    activity: Activity5e,
    usage: Data & { "open-wounds"?: { targets: string[] } },
    results: { message?: unknown },
  ];
  "dnd5e.shortRest": [actor: Actor5e, config: RestConfig];
  "dnd5e.preShortRest": HostHooks["dnd5e.shortRest"];
  "dnd5e.longRest": HostHooks["dnd5e.shortRest"];
  "dnd5e.prolongedRest": HostHooks["dnd5e.shortRest"];
  "dnd5e.preRestCompleted": [
    actor: Actor5e,
    result: { clone: Actor5e; updateData: Data; deltas: { hitPoints: number }; dhp: number },
    config: RestConfig,
  ];
  "dnd5e.restCompleted": HostHooks["dnd5e.preRestCompleted"];
  "dnd5e.groupRestCompleted": [group: Actor5e];
  "dnd5e.revertOriginalForm": [actor: Actor5e];
}

const bus = () =>
  Hooks as unknown as Record<"call" | "callAll", (hook: string, ...args: unknown[]) => boolean> & {
    on(hook: string, listener: (...args: never[]) => unknown): number;
  };

/** The hooks that tell of a change to the world. What is read of an actor does not depend on the chat log. */
const AFTER_WRITE = /^(create|update|delete|combat|ready)(?!ChatMessage)/;

/**
 * Listens to one or more hooks. Returning false cancels, where the hook allows that. If the listener fails, play goes
 * on and the GM is told once.
 *
 * @example
 * listen(["createItem", "deleteItem"], (item) => console.log(item.name));
 */
export function listen<H extends keyof HostHooks>(hooks: H | H[], listener: (...args: HostHooks[H]) => unknown): void {
  for (const hook of [hooks].flat() as H[]) {
    const followsWrite = AFTER_WRITE.test(hook);
    bus().on(hook, (...args) => {
      if (followsWrite) clearCaches();
      try {
        const result = listener(...(args as unknown as HostHooks[H]));
        if (result instanceof Promise) result.catch((error) => reportFailure(error, hook));
        return result === false ? false : undefined;
      } catch (error) {
        return reportHookFailure(error, hook);
      } finally {
        // The listener may have changed what this client remembers of an actor, such as its true hit points.
        if (followsWrite) clearCaches();
      }
    });
  }
}

/** Fires one of our public hooks that a listener may cancel. */
export const askOthers = (name: string, ...args: unknown[]): boolean =>
  bus().call(`openWounds.pre${name.charAt(0).toUpperCase()}${name.slice(1)}`, ...args);

/** Fires one of our public hooks, after the event. */
export const tellOthers = (name: string, ...args: unknown[]): void => void bus().callAll(`openWounds.${name}`, ...args);
