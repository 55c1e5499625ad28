/** Where the interface meets the host. The rest of it loads when there is first something to draw. */

import { takesNonlethal } from "../../foundry/capture/nonlethal.ts";
import { summariesIn } from "../../foundry/compat/summaries.ts";
import { listen } from "../../foundry/host/hooks.ts";
import { ID, isCreature, world, type Actor5e, type Message5e } from "../../foundry/host/documents.ts";
import { LANG } from "../../foundry/host/language.ts";
import { lazy } from "../../foundry/host/lazy.ts";
import { reportFailure } from "../../foundry/host/notices.ts";
import { flagsOf, isCard } from "../../foundry/read/flags.ts";
import { heedsRolls } from "../../foundry/read/roll-modifiers.ts";
import { config, isAnyRuleOn } from "../../foundry/settings/store.ts";
import { ACTION_ITEM } from "../../rules/engine/portable-actions.ts";
import type { WindowName } from "../apps/open.ts";

type Drawing = typeof import("./drawing.ts");

export let loaded: Drawing | undefined;

const drawing = lazy(async () => {
  const chunk = await import("./drawing.ts");
  await chunk.loadTemplates();
  return (loaded = chunk);
});

/** At once if it can, so that chat and sheets know their height before they scroll. */
export const whenLoaded = (draw: (chunk: Drawing) => void) => (loaded ? draw(loaded) : drawing().then(draw));

export const openWindow = async (name: string, actor?: Actor5e) => (await drawing()).openWindow(name, actor);

/** A macro or an item has no click of its own, but should have dnd5e's dialogs as if it had. */
export const useAction = async (actor: Actor5e, action: string, click?: Event) =>
  (await drawing()).useAction(actor, action, click ?? ({ target: document.body } as unknown as Event));

/** Using the item of an action takes that action, in place of posting the item's card. */
export const watchActionItems = (): void =>
  listen("dnd5e.preUseActivity", ({ actor, item: { identifier } }, { event }) => {
    if (!identifier.startsWith(ACTION_ITEM) || !isCreature(actor)) return true;
    useAction(actor, identifier.slice(ACTION_ITEM.length), event as Event | undefined).catch((error) =>
      reportFailure(error, identifier),
    );
    return false;
  });

/** What hinders an NPC's roll would tell how hurt it is. */
function mayKnowWhy(message: Message5e): boolean {
  const actor = flagsOf(message).causes ? message.getAssociatedActor() : undefined;
  return message.isContentVisible && (world().user.isGM || actor?.type === "character" || !!actor?.isOwner);
}

export function watchChat(): void {
  const causes = (stored: unknown, parent: Element | null | undefined) =>
    stored && parent ? whenLoaded(({ drawCauses }) => drawCauses(stored, parent)) : undefined;

  listen("dnd5e.renderChatMessage", (message, element) => {
    const content = element.querySelector(".message-content");
    if (!content || !message.isContentVisible) return undefined;
    const tray = takesNonlethal() && content.querySelector("damage-application");
    if (tray) void whenLoaded(({ drawNonlethal }) => drawNonlethal(message, tray));
    if (!isCard(message)) {
      const rolls = [[message, content] as const, ...summariesIn(element)];
      return Promise.all(rolls.map(async ([roll, parent]) => causes(mayKnowWhy(roll) && flagsOf(roll).causes, parent)));
    }
    content.replaceChildren();
    return whenLoaded(({ drawCard }) => drawCard(message, content));
  });
  listen("renderRollConfigurationDialog", ({ message = {} }, element) =>
    causes(
      foundry.utils.getProperty(message, `data.flags.${ID}.causes`),
      element.querySelector(".formulas")?.parentElement,
    ),
  );
  listen("renderRollConfigurationDialog", (dialog, element) =>
    heedsRolls() ? whenLoaded(({ drawRiders }) => drawRiders(dialog, element)) : undefined,
  );
}

export const watchRestDialogs = (): void =>
  listen("renderBaseRestDialog", (dialog, element) =>
    config().system.heedsSafety ? whenLoaded(({ amendRestDialog }) => amendRestDialog(dialog, element)) : undefined,
  );

const MENUS: [WindowName, { icon: string }][] = [
  ["settings", { icon: "heart-crack" }],
  ["triage", { icon: "truck-medical" }],
  ["lab", { icon: "flask" }],
  ["passDays", { icon: "calendar-days" }],
  ["selfCheck", { icon: "stethoscope" }],
];

export function registerMenus(): void {
  for (const [name, { icon }] of MENUS) {
    /** Foundry wants a class at start-up. This one only hands over to the real window. */
    class Launcher extends foundry.applications.api.ApplicationV2 {
      static override DEFAULT_OPTIONS = { id: `${ID}-${name}` };

      override get element(): HTMLElement {
        return foundry.applications.instances.get(this.id)?.element as HTMLElement;
      }

      override async render(): Promise<this> {
        return (await openWindow(name)) as unknown as this;
      }
    }
    const text = (part: string) => `${LANG}.menu.${name}.${part}`;
    const menu = { name: text("name"), label: text("label"), hint: text("hint"), icon: `fa-solid fa-${icon}` };
    game.settings.registerMenu(ID, name, { ...menu, type: Launcher, restricted: true });
  }
  listen("getSceneControlButtons", ({ tokens }) => {
    const [name, visible] = ["openWoundsTriage", world().user.isGM && isAnyRuleOn()];
    const onChange = () => openWindow("triage").catch((error) => reportFailure(error, name));
    const tool = {
      name,
      title: `${LANG}.window.triage`,
      icon: "fa-solid fa-truck-medical",
      button: true,
      visible,
      onChange,
    };
    if (tokens) tokens.tools[name] = { ...tool, order: Object.keys(tokens.tools).length };
  });
  listen("quenchReady", async (quench) =>
    (await import("../../features/self-check/window.ts")).registerWithQuench(quench),
  );
}
