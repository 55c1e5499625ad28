/** The panels under the map: typed damage, rests, and the buttons that open windows. */
import { actions } from "../actions.js";
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { DND5E } from "../dnd5e/config.js";
import { direct } from "../guide/director.js";
import { progress } from "../guide/steps.js";
import { attacker, targets } from "./attack.js";
import { button, select } from "./fields.js";
import { openLibrary } from "./library.js";
import { livePanel } from "./panel.js";

const MOST = 9999;
const chosen = { amount: "25", type: "slashing" };
const controls = { tokens: { name: "tokens", tools: {} } };
let redraw;

/** Foundry asks modules for their token controls as it first draws them, and again only on a reset. */
export const sceneControls = {
  render({ reset } = {}) {
    if (reset) {
      controls.tokens.tools = {};
      Hooks.callAll("getSceneControlButtons", controls);
    }
    redraw?.();
  },
};

const api = () => game.modules.get("open-wounds")?.api;
const partyGroup = () => game.actors.find((actor) => actor.type === "group" && actor.visible);

function amountFields() {
  const { healing, temphp } = DND5E.healingTypes;
  const types = Object.entries({ ...DND5E.damageTypes, healing, temphp }).map(([id, { label }]) => [id, label]);
  return html`<div class="field">
      <label for="choose-amount">Amount</label
      ><input id="choose-amount" name="amount" type="number" min="1" max="${MOST}" value="${chosen.amount}" />
    </div>
    ${select("Type", "type", types, chosen.type)} ${button("apply", "Apply to target")}`;
}

function windowButtons() {
  const tools = Object.entries(controls.tokens.tools).filter(([, { visible = true }]) => visible);
  // A window that has both a menu and a tool has the same icon in each, and needs only one button here.
  const isTool = (menu) => tools.some(([, { icon }]) => icon === menu.icon);
  const menus = [...game.settings.menus].filter(([, menu]) => (game.user.isGM || !menu.restricted) && !isTool(menu));
  return [
    menus.map(([value, { label, icon }]) => button("menu", game.i18n.localize(label), { value, icon })),
    tools.map(([value, { title, icon }]) => button("tool", game.i18n.localize(title), { value, icon })),
    Boolean(partyGroup()) && button("party", "Party Sheet", { icon: "fa-solid fa-users" }),
    Boolean(api()) && button("craft", "Craft", { icon: "fa-solid fa-hammer" }),
    Boolean(api() && progress().demo) && button("guide", "First Fight", { icon: "fa-solid fa-graduation-cap" }),
    button("library", "Library", { icon: "fa-solid fa-book-atlas" }),
  ];
}

const markup = () =>
  html`<section class="panel" aria-label="Damage, healing and rests">
      <div class="buttons">
        ${amountFields()}
        <span class="spacer"></span>
        ${Object.entries(DND5E.restTypes).map(([value, { label }]) => button("rest", label, { value }))}
      </div>
    </section>
    <section class="panel" aria-label="Windows"><div class="buttons">${windowButtons()}</div></section>`;

async function apply() {
  const amount = Number(chosen.amount);
  const foreign = targets().find((token) => !token.isOwner);
  if (!Number.isInteger(amount) || amount < 1 || amount > MOST)
    return ui.notifications.warn(`The amount must be a whole number from 1 to ${MOST}.`);
  if (!targets().length) return ui.notifications.warn("Choose a target first.");
  if (foreign) return ui.notifications.warn(`Only a GM or its owner can change the hit points of ${foreign.name}.`);
  for (const { uuid } of targets()) await actions.damage(uuid, amount, chosen.type);
  return undefined;
}

/** A GM rests the whole party, and the clock moves on. A player rests their own characters. */
async function rest(type) {
  const party = game.actors.filter((actor) => actor.type === "character" && actor.isOwner);
  for (const actor of party) await actor.initiateRest({ type, dialog: false, advanceTime: actor === party.at(-1) });
}

/** Opens New Project for the selected character, or else for the user's first. A GM's press switches the rule on. */
async function craft() {
  if (api().getRules().crafting === "off") {
    if (!game.user.isGM)
      return ui.notifications.warn("Crafting is off. Play as Gamemaster and press Craft to switch it on.");
    await api().setRule("crafting", true);
    ui.notifications.info(
      "Crafting is now on. Each rest gives a crafter one check, and so does each day of Pass Days.",
    );
  }
  const crafter = [attacker()?.actor, ...game.actors].find((actor) => actor?.type === "character" && actor.isOwner);
  return crafter ? api().use(crafter, "startProject") : ui.notifications.warn("You have no character to craft with.");
}

export function startControls() {
  const root = document.querySelector("#controls");
  sceneControls.render({ reset: true });
  redraw = livePanel(root, markup, {
    apply,
    rest,
    craft,
    guide: () => direct("begin"),
    library: openLibrary,
    party: () => partyGroup().sheet.render(true),
    tool: (name) => controls.tokens.tools[name].onChange(new Event("change"), true),
    menu: (key) => actions.openMenu(key),
  });
  root.addEventListener("input", ({ target }) => (chosen[target.name] = target.value));
}
