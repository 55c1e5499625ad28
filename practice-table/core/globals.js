/** The globals that a module sees. Reaching for a member that the table lacks throws. */
import { Actor } from "../dnd5e/actor.js";
import { ActiveEffect } from "../dnd5e/active-effect.js";
import { ChatMessage } from "../dnd5e/chat-message.js";
import { DND5E } from "../dnd5e/config.js";
import { Item } from "../dnd5e/item.js";
import { CharacterActorSheet, ItemSheet5e, NPCActorSheet } from "../dnd5e/sheets.js";
import { chat } from "../view/chat.js";
import { sceneControls } from "../view/controls.js";
import { notifications } from "../view/notifications.js";
import { combatTracker } from "../view/tracker.js";
import {
  deepClone,
  expandObject,
  getProperty,
  hasProperty,
  isEmpty,
  mergeObject,
  randomID,
  setProperty,
} from "../world/objects.js";
import { LEVELS } from "../world/permissions.js";
import { userId } from "../world/users.js";
import { ApplicationV2, FormDataExtended, HandlebarsApplicationMixin, instances } from "./application.js";
import { fromUuidSync, socket } from "./backend.js";
import { board, TEXT_ANCHOR_POINTS } from "./canvas.js";
import { Collection } from "./collection.js";
import { Combat, Combatant } from "./combat.js";
import { fromUuid, Macro } from "./compendiums.js";
import { DialogV2 } from "./dialog.js";
import { Die } from "./formula.js";
import { Hooks } from "./hooks.js";
import { escapeHTML, saveDataToFile } from "./html.js";
import { i18n } from "./i18n.js";
import { JournalEntry, JournalEntryPage } from "./journal.js";
import { ForcedDeletion } from "./operators.js";
import { RollTable, TableResult } from "./roll-table.js";
import { MODE_SETTING, Roll } from "./roll.js";
import { Scene, TokenDocument } from "./scene.js";
import { isV14, seat } from "./seat.js";
import { keybindings } from "./keybindings.js";
import { settings, time } from "./settings.js";
import { statusRegistry } from "./status-effects.js";
import { getTemplate, loadTemplates, renderTemplate } from "./templates.js";
import { tooltip } from "./tooltip.js";
import { User, Users } from "./users.js";

function strict(name, members) {
  const get = (target, key) => {
    if (typeof key === "symbol" || key in target || key === "then" || key === "toJSON") return target[key];
    throw new Error(`The practice table has no ${name}.${key}`);
  };
  return new Proxy(members, { get });
}

const createGame = () =>
  strict("game", {
    ready: false,
    paused: false,
    userId: userId(seat.user),
    get user() {
      return this.users.get(this.userId) ?? null;
    },
    get combat() {
      return this.combats.contents.findLast((combat) => combat.active) ?? null;
    },
    users: new Users(),
    ...Object.fromEntries(
      ["actors", "items", "tables", "journal", "scenes", "combats", "messages", "modules", "packs"].map((name) => [
        name,
        new Collection(),
      ]),
    ),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    i18n: strict("game.i18n", i18n),
    time: strict("game.time", time),
    version: isV14 ? "14.367" : "13.347",
    release: strict("game.release", { generation: seat.generation }),
    system: strict("game.system", { id: "dnd5e", version: isV14 ? "6.1.1" : "5.3.3" }),
    socket,
    tooltip: strict("game.tooltip", tooltip),
    dice3d: undefined,
  });

const createFoundry = () =>
  strict("foundry", {
    utils: strict("foundry.utils", {
      deepClone,
      escapeHTML,
      expandObject,
      getProperty,
      hasProperty,
      isEmpty,
      mergeObject,
      randomID,
      saveDataToFile,
      setProperty,
    }),
    data: strict("foundry.data", { operators: isV14 ? { ForcedDeletion } : undefined }),
    dice: strict("foundry.dice", { Roll, terms: strict("foundry.dice.terms", { Die }) }),
    applications: strict("foundry.applications", {
      instances,
      api: strict("foundry.applications.api", { ApplicationV2, DialogV2, HandlebarsApplicationMixin }),
      handlebars: strict("foundry.applications.handlebars", { getTemplate, loadTemplates, renderTemplate }),
      ux: strict("foundry.applications.ux", { FormDataExtended }),
    }),
  });

export function installGlobals() {
  const documents = {
    Actor,
    ActiveEffect,
    ChatMessage,
    Combat,
    Combatant,
    Item,
    JournalEntry,
    JournalEntryPage,
    Macro,
    RollTable,
    Scene,
    TableResult,
    TokenDocument,
    User,
  };
  Object.assign(window, documents, {
    Hooks,
    Roll,
    fromUuidSync,
    fromUuid,
    game: createGame(),
    foundry: createFoundry(),
    ui: strict("ui", { notifications, chat, controls: sceneControls, combat: combatTracker }),
    canvas: strict("canvas", board),
    CONST: strict("CONST", {
      DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
      TEXT_ANCHOR_POINTS,
      ACTIVE_EFFECT_SHOW_ICON: isV14 ? { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } : undefined,
    }),
    CONFIG: {
      ...Object.fromEntries(Object.values(documents).map((type) => [type.documentName, { documentClass: type }])),
      DND5E: strict("CONFIG.DND5E", DND5E),
      statusEffects: isV14 ? statusRegistry() : [],
    },
    dnd5e: strict("dnd5e", {
      applications: strict("dnd5e.applications", {
        actor: { CharacterActorSheet, NPCActorSheet },
        item: { ItemSheet5e },
      }),
    }),
  });
  settings.register("core", "time", { scope: "world", default: 0 });
  settings.register("core", "scrollingStatusText", { scope: "world", default: true });
  settings.register("core", "combatTrackerConfig", { scope: "world", default: { skipDefeated: false } });
  settings.register("dnd5e", "restVariant", { scope: "world", default: "normal" });
  settings.register("dnd5e", "rulesVersion", { scope: "world", default: "modern" });
  settings.register("core", MODE_SETTING, { default: isV14 ? "public" : "publicroll" });
  settings.register("dnd5e", "challengeVisibility", { scope: "world", default: "player" });
  settings.register("dnd5e", "attackRollVisibility", { scope: "world", default: "none" });
  if (!isV14) return;
  settings.register("dnd5e", "autoApplyDowned", { scope: "world", default: "none" });
  settings.register("dnd5e", "chatCardSummary", { scope: "world", default: true });
}
