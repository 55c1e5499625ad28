/** Finds the world's documents, and gives them dnd5e's types. */

import { isRecord } from "../../rules/engine/lists.ts";
import type {
  Activity5e,
  Actor5e,
  AttackActivity,
  Collection,
  Combat5e,
  Data,
  Document5e,
  Effect5e,
  Item5e,
  Journal5e,
  Message5e,
  Table5e,
  TableResult5e,
  Token5e,
  User5e,
} from "./document-types.ts";

export type * from "./document-types.ts";

export const ID = "open-wounds";

export const HP = "system.attributes.hp";

export const modulePath = (path: string): string => `modules/${ID}/${path}`;

/** The world's collections, as dnd5e's classes. */
export const world = () =>
  game as unknown as {
    /** `party` is the group that dnd5e has been told is the primary party. */
    actors: Collection<Actor5e> & { party?: Actor5e | null };
    items: Collection<Item5e>;
    messages: Collection<Message5e>;
    combats: Collection<Combat5e & Document5e>;
    tables: Collection<Table5e>;
    journal: Collection<Journal5e>;
    scenes: Collection<{ tokens: Collection<Token5e> }>;
    users: Collection<User5e & Document5e> & {
      activeGM: User5e | null;
      getDesignatedUser(test: (user: User5e) => boolean): User5e | null;
    };
    user: User5e & { isActiveGM: boolean; targets: Set<{ actor: Actor5e | null }> };
  };

export const selectedActors = (): Actor5e[] =>
  (canvas.tokens?.controlled ?? []).flatMap(({ actor }) => (actor as unknown as Actor5e | null) ?? []);

export const targetedActors = (): Actor5e[] => [...world().user.targets].map(({ actor }) => actor).filter(isCreature);

/** Whether something is an actor that the rules apply to. Vehicles, groups and anything in a compendium are not. */
export const isCreature = (document: unknown): document is Actor5e => {
  const actor = document as Actor5e | null | undefined;
  return actor?.documentName === "Actor" && !!actor.system.isCreature && !actor.pack;
};

export const isItem = (document: Actor5e | Item5e): document is Item5e => document.documentName === "Item";

export const activitiesOf = ({ system }: Item5e): Activity5e[] => [
  ...((system as { activities?: Iterable<Activity5e> }).activities ?? []),
];

/** An item's first attack activity, if it has one. */
export const attackOn = (item: Item5e | undefined): AttackActivity | undefined =>
  item && activitiesOf(item).find((activity): activity is AttackActivity => activity.type === "attack");

/** Finds a document without waiting. For one in a compendium, the result may be only its index entry. */
export const findDocument = (uuid: string): Document5e | null =>
  uuid.includes(".") ? (fromUuidSync(uuid as never, { strict: false }) as Document5e | null) : null;

interface Documents {
  Actor: Actor5e;
  ActiveEffect: Effect5e;
  ChatMessage: Message5e;
  Item: Item5e;
  RollTable: Table5e;
  TableResult: TableResult5e;
  Token: Token5e;
}

/**
 * Whether something is a document of the named kind.
 *
 * @example
 * const found = findDocument(uuid);
 * if (isDocument(found, "Item")) console.log(found.system.quantity);
 */
export const isDocument = <Name extends keyof Documents>(value: unknown, name: Name): value is Documents[Name] =>
  isRecord(value) && value.documentName === name;

/** Fetches a document, from a compendium if need be. Text that is no UUID gives null, where Foundry would throw. */
export async function loadDocument(uuid: string): Promise<Document5e | null> {
  try {
    return (await fromUuid(uuid as never)) as Document5e | null;
  } catch {
    return null;
  }
}

/** The object at a dotted path, or an empty one if there is none. */
export function recordAt(data: object, path: string): Data {
  const found: unknown = foundry.utils.getProperty(data, path);
  return isRecord(found) ? found : {};
}

/** One of Foundry's or dnd5e's settings that holds a choice. */
export const hostSetting = (namespace: "core" | "dnd5e", key: string): string =>
  (game.settings.get as (...key: string[]) => unknown)(namespace, key) as string;

/** Finds a creature by its UUID. */
export function findActor(uuid: string): Actor5e | undefined {
  const document = findDocument(uuid);
  return isCreature(document) ? document : undefined;
}

/**
 * The options that mark a write as this module's, so that its own hooks do not treat it as play.
 *
 * @example
 * await actor.update({ "system.attributes.hp.value": 1 }, ownWrite());
 */
export const ownWrite = (details: Data = {}): Data => ({ [ID]: details });
