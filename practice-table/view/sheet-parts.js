/** The markup of the header, the tab bar and the first tab on the table's sheets. */
import { html } from "../core/html.js";
import { DND5E } from "../dnd5e/config.js";

const signed = (value) => (value < 0 ? `−${-value}` : `+${value}`);
const stat = (label, value) =>
  html`<div>
    <dt>${label}</dt>
    <dd>${value}</dd>
  </div>`;
const number = (label, name, value) =>
  html`<label>${label}<input type="number" min="0" name="${name}" value="${value}" /></label>`;
const command = (action, label, value = "") =>
  html`<button type="button" data-action="${action}" value="${value}">${label}</button>`;
/** dnd5e's meter, whose input also takes `+5` and `-5`. */
const meter = ({ value, effectiveMax }) =>
  html`<label class="hit-points"
    ><span class="label">Hit points <span class="value">${value}</span>/${effectiveMax}</span
    ><input
      type="text"
      data-dtype="Number"
      name="system.attributes.hp.value"
      data-max="${effectiveMax}"
      value="${value}"
  /></label>`;
const equipped = ({ name, system }) =>
  "equipped" in system &&
  html`<label class="check"
    ><input
      type="checkbox"
      name="system.equipped"
      aria-label="Equipped: ${name}"
      ${system.equipped && "checked"}
    />Equipped</label
  >`;
const section = ({ cssClass }, content) =>
  html`<div class="tab table-details ${cssClass}" data-group="primary" data-tab="details">${content}</div>`;

/** A header has the boxes of dnd5e's own, which differ for an NPC and for a limited sheet. The name is in the title bar. */
export function actorHeader({ actor }) {
  const boxes =
    actor.type === "npc"
      ? html`<div class="right stats"><div class="top"></div></div>`
      : html`<div class="left"></div>`;
  return html`<div class="sheet-header">${actor.testUserPermission(game.user, "OBSERVER") && boxes}</div>`;
}

export function groupMembers({ system }) {
  const member = ({ uuid, name }) =>
    html`<li class="member" data-uuid="${uuid}">
      <div class="vitals">
        <div class="bars"><strong class="name">${name}</strong></div>
      </div>
    </li>`;
  return html`<section>
    <div class="sheet-header-buttons"></div>
    <ul>
      ${system.members.map(({ actor }) => actor && member(actor))}
    </ul>
  </section>`;
}

export function tabBar({ tabs }) {
  const button = ({ id, label, icon, cssClass, active }) =>
    html`<button
      type="button"
      class="always-interactive ${cssClass}"
      data-action="tab"
      data-group="primary"
      data-tab="${id}"
      aria-pressed="${String(active)}"
    >
      ${icon && html`<i class="${icon}" inert></i>`} ${game.i18n.localize(label)}
    </button>`;
  return html`<div class="sheet-tabs tabs" role="group" aria-label="Tabs">${Object.values(tabs).map(button)}</div>`;
}

export function actorDetails({ actor, system, tab }) {
  if (!actor.testUserPermission(game.user, "OBSERVER"))
    return section(tab, html`<p>You know little about this creature.</p>`);
  const { hp, ac, movement, prof, hd, death, exhaustion } = system.attributes;
  const slots = Object.values(system.spells);
  const toggle = ({ id, name }) =>
    html`<button
      type="button"
      data-action="toggleStatus"
      value="${id}"
      aria-pressed="${String(actor.statuses.has(id))}"
    >
      ${name}
    </button>`;
  const row = (item) =>
    html`<li data-own-item="${item.id}">
      <button type="button" class="link always-interactive" data-action="showItem">${item.name}</button
      >${equipped(item)}
    </li>`;
  return section(
    tab,
    html` <dl class="stats">
        ${[stat("Armor class", ac.value), stat("Speed", `${movement.walk} ${movement.units}`), stat("Proficiency", signed(prof)), stat("Hit dice", `${hd.value}/${hd.max}`), actor.type === "npc" ? stat("Challenge", system.details.cr) : stat("Level", system.details.level)]}
      </dl>
      <dl class="stats">
        ${Object.entries(system.abilities).map(([id, { value, mod }]) => stat(DND5E.abilities[id].label, `${value} (${signed(mod)})`))}
      </dl>
      <div class="fields">
        ${[meter(hp), number("Temporary", "system.attributes.hp.temp", hp.temp), number("Exhaustion", "system.attributes.exhaustion", exhaustion), number("Gold", "system.currency.gp", system.currency.gp)]}
      </div>
      <div class="buttons">
        ${[command("rollInitiative", "Initiative"), command("rollHitDie", "Hit Die"), hp.value === 0 && command("rollDeathSave", `Death save (${death.success} passed, ${death.failure} failed)`), Object.entries(DND5E.restTypes).map(([type, { label }]) => command("rest", label, type))]}
      </div>
      ${slots.length > 0 && html`<dl class="stats">${slots.map(({ level, value, max }) => stat(`Level ${level} slots`, `${value}/${max}`))}</dl>`}
      <h3>Effects</h3>
      <p>${actor.effects.map(({ name }) => name).join(", ") || "None"}</p>
      <details>
        <summary>Token HUD</summary>
        <div class="buttons">${Object.values(CONFIG.statusEffects).map(toggle)}</div>
      </details>
      <h3>Gear and spells</h3>
      <ul class="rows">
        ${actor.items.filter(({ type }) => !["class", "race"].includes(type)).map(row)}
      </ul>`,
  );
}

export function itemDetails({ item, system, tab }) {
  const { price, armor, uses, quantity } = system;
  return section(
    tab,
    html` <dl class="stats">
        ${[stat("Type", item.type), price && stat("Price", `${price.value} ${price.denomination}`), armor && stat("Armor", armor.value), uses.max && stat("Uses", `${uses.value}/${uses.max}`)]}
      </dl>
      <div class="fields">
        ${[quantity !== undefined && number("Quantity", "system.quantity", quantity), equipped(item)]}
      </div>`,
  );
}
