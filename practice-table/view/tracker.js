/** The combat tracker, which lists every token that this user can see. */
import { actions } from "../actions.js";
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { ownersOf } from "./owners.js";
import { livePanel } from "./panel.js";
import { statusIcons } from "./map-icons.js";

export const visibleTokens = () =>
  game.scenes.contents[0].tokens.filter((token) => token.actor && (game.user.isGM || !token.hidden));

const mayRead = (actor) => actor.testUserPermission(game.user, "OBSERVER");

/** Opens a token's sheet at its last tab, if this user may read it. */
export const openSheetOf = ({ actor }) =>
  mayRead(actor) && actions.openSheet(actor.uuid, Object.keys(actor.sheet.constructor.PARTS).at(-1));

function row({ actor, name, uuid, id, hidden }) {
  const { hp, ac } = actor.system.attributes;
  const known = mayRead(actor);
  return html`<li
    class="combatant ${actor.type}"
    ${game.combat?.combatant?.tokenId === id && html`aria-current="true"`}
  >
    <span class="name"
      >${known ? html`<button type="button" class="link" data-command="sheet" value="${uuid}" title="Open the sheet">${name}</button>` : name}
      <span class="owner">${ownersOf(actor)}${hidden && " (hidden)"}</span></span
    >
    <span class="statuses">${statusIcons(actor)}</span>
    ${known && html`<span class="health ${hp.pct <= 50 && "low"}" aria-hidden="true"><span style="width: ${hp.pct}%"></span></span><span class="numbers">${hp.value}${hp.temp > 0 && `+${hp.temp}`}/${hp.effectiveMax} HP · AC ${ac.value}</span>`}
  </li>`;
}

function markup() {
  const { combat, user } = game;
  const place = ({ id }) => combat?.turns.findIndex(({ tokenId }) => tokenId === id) ?? 0;
  const button = (command, label, allowed = user.isGM, style = "") =>
    html`<button type="button" class="${style}" data-command="${command}" ${!allowed && "disabled"}>${label}</button>`;
  const controls = combat?.started
    ? [
        button("previous", "Previous turn"),
        button("next", "Next turn", combat.combatant?.isOwner ?? user.isGM, "primary"),
        button("initiative", "Roll initiative"),
        button("end", "End combat"),
      ]
    : button("start", "Start combat", user.isGM, "primary");
  return html`<h2>Combat <small>${combat?.started ? `Round ${combat.round}` : "Not started"}</small></h2>
    <ol class="combatants combat-tracker">
      ${visibleTokens()
        .sort((a, b) => place(a) - place(b))
        .map(row)}
    </ol>
    <div class="buttons">${controls}</div>`;
}

export const combatTracker = {
  render: () => Hooks.callAll("renderCombatTracker", combatTracker, document.querySelector("#tracker")),
};

export function startTracker() {
  const root = document.querySelector("#tracker");
  let list;
  new MutationObserver(() => {
    if (list !== (list = root.querySelector("ol"))) combatTracker.render();
  }).observe(root, { childList: true });
  livePanel(root, markup, {
    sheet: (uuid) => openSheetOf(fromUuidSync(uuid)),
    next: () => game.combat.nextTurn(),
    previous: () => game.combat.previousTurn(),
    initiative: () => game.combat.rollInitiative(game.combat.combatants.map(({ id }) => id)),
    end: () => game.combat.endCombat(),
    start: () => game.combat?.startCombat() ?? actions.createCombat(visibleTokens().map(({ uuid }) => uuid)),
  });
}
