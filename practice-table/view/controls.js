/** The panels that stand in for a canvas: attacking, typed damage, rests, the clock and settings. */
import { actions } from "../actions.js";
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { seat } from "../core/seat.js";
import { DND5E } from "../dnd5e/config.js";
import { livePanel } from "./panel.js";
import { visibleTokens } from "./tracker.js";

const chosen = { attacker: "", item: "", target: "", face: "", amount: "25", type: "slashing" };
const actorOf = (field) => fromUuidSync(chosen[field])?.actor;
const entries = (documents) => documents.map(({ uuid, name }) => [uuid, name]);

/** A select that falls back to `fallback`, then to its first option, when the choice is no longer offered. */
function select(label, name, options, fallback) {
  const offered = (wanted) => options.find(([value]) => value === wanted);
  chosen[name] = (offered(chosen[name]) ?? offered(fallback) ?? options[0])?.[0] ?? "";
  return html`<div class="field">
    <label for="choose-${name}">${label}</label
    ><select id="choose-${name}" name="${name}">
      ${options.map(([value, text]) => html`<option value="${value}" ${value === chosen[name] && "selected"}>${text}</option>`)}
    </select>
  </div>`;
}

const button = (command, label, { value = "", allowed = true, style = "" } = {}) =>
  html`<button type="button" class="${style}" data-command="${command}" value="${value}" ${!allowed && "disabled"}>
    ${label}
  </button>`;

function clock() {
  const seconds = game.time.worldTime;
  return `Day ${Math.floor(seconds / 86400) + 1}, ${new Date(seconds * 1000).toISOString().slice(11, 19)}`;
}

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

function toolsPanel() {
  const tools = Object.entries(controls.tokens.tools).filter(([, { visible = true }]) => visible);
  return (
    tools.length > 0 &&
    html`<section class="panel" aria-labelledby="tools-title">
      <h2 id="tools-title">Token controls</h2>
      <div class="buttons">
        ${tools.map(([value, { title }]) => button("tool", game.i18n.localize(title), { value }))}
      </div>
    </section>`
  );
}

let lastTurn;
let aimedBy;
function markup() {
  const { isGM } = game.user;
  const tokens = visibleTokens();
  const own = tokens.filter((token) => token.isOwner);
  const acting = game.combat?.combatant?.token;
  if (acting !== lastTurn && acting?.isOwner) chosen.attacker = acting.uuid;
  lastTurn = acting;
  const attacker = select("Attacker", "attacker", entries(own));
  const usable =
    actorOf("attacker")?.items.filter(({ system }) => system.activities.some(({ type }) => type !== "utility")) ?? [];
  // Until a target is picked for this attacker, offer someone from the other side.
  if (aimedBy !== chosen.attacker) chosen.target = "";
  const foe = tokens.find(({ actor }) => actor.type !== actorOf("attacker")?.type);
  const types = Object.entries({
    ...DND5E.damageTypes,
    healing: DND5E.healingTypes.healing,
    temphp: DND5E.healingTypes.temphp,
  });
  const menus = [...game.settings.menus].filter(([, menu]) => isGM || !menu.restricted);
  return html` <section class="panel" aria-labelledby="attack-title">
      <h2 id="attack-title">Attack</h2>
      <p class="hint">
        Land a hard hit or force a critical, then press <strong>Next turn</strong>. A name in the tracker opens that
        sheet. Switch user to see what a player is asked. Under the Tactical preset, the roll dialog offers called
        shots.
      </p>
      <div class="fields">
        ${[
          attacker,
          select("Weapon or spell", "item", entries(usable)),
          select("Target", "target", entries(tokens), foe?.uuid),
          select("The d20", "face", [
            ["", "Roll it"],
            ["20", "Force a critical"],
            ["1", "Force a natural 1"],
          ]),
        ]}
      </div>
      <div class="buttons">
        ${button("attack", "Attack", { allowed: usable.length > 0, style: "primary" })}
        ${button("attack", "With the roll dialog", { value: "dialog", allowed: usable.length > 0 })}
        ${button("move", "Move", { allowed: own.length > 0 })}
      </div>
      <h3>Or give the target an exact amount</h3>
      <div class="fields">
        <div class="field">
          <label for="choose-amount">Amount</label
          ><input id="choose-amount" name="amount" type="number" min="0" value="${chosen.amount}" />
        </div>
        ${select(
          "Type",
          "type",
          types.map(([id, { label }]) => [id, label]),
        )}
      </div>
      <div class="buttons">${button("apply", "Apply amount", { allowed: Boolean(actorOf("target")?.isOwner) })}</div>
    </section>
    <section class="panel" aria-labelledby="time-title">
      <h2 id="time-title">Rest and time <small>${clock()}</small></h2>
      <div class="buttons">
        ${[Object.entries(DND5E.restTypes).map(([value, { label }]) => button("rest", label, { value })), Object.entries({ minute: 60, hour: 3600, day: 86400 }).map(([unit, value]) => button("advance", `+1 ${unit}`, { value, allowed: isGM }))]}
      </div>
      <p class="hint">
        ${isGM ? "The whole party rests, and the clock moves on." : "Your own characters rest. Only a GM moves the clock."}
        A sheet has the rests with their dialog.
      </p>
    </section>
    ${toolsPanel()}
    ${
      menus.length > 0 &&
      html`<section class="panel" aria-labelledby="menus-title">
        <h2 id="menus-title">Module settings</h2>
        <div class="buttons">
          ${menus.map(([value, { label }]) => button("menu", game.i18n.localize(label), { value }))}
        </div>
      </section>`
    }`;
}

async function attack(how) {
  const face = Number(chosen.face) || undefined;
  const { damage, hit, saved } = await actions.attack({
    item: chosen.item,
    targets: [chosen.target],
    face,
    onlyOnHit: true,
    saves: true,
    configure: how === "dialog",
  });
  if (!hit) return;
  // Only a GM has dnd5e's damage tray, so one presses Apply for a player.
  const applier = game.user.isGM ? seat.user : game.users.activeGM?.name;
  if (applier) await parent.table.act(applier, "applyCard", damage, { multiplier: saved ?? 1 });
}

async function rest(type) {
  const party = game.actors.filter((actor) => actor.type === "character" && actor.isOwner);
  for (const actor of party) await actor.initiateRest({ type, dialog: false, advanceTime: actor === party.at(-1) });
}

export function startControls() {
  const root = document.querySelector("#controls");
  sceneControls.render({ reset: true });
  redraw = livePanel(root, markup, {
    attack,
    rest,
    move: () => actions.move({ token: chosen.attacker }),
    apply: () => actions.damage(actorOf("target").uuid, Number(chosen.amount), chosen.type),
    advance: (seconds) => game.time.advance(Number(seconds)),
    tool: (name) => controls.tokens.tools[name].onChange(new Event("change"), true),
    menu: (key) => actions.openMenu(key),
  });
  root.addEventListener("change", ({ target }) => {
    chosen[target.name] = target.value;
    if (target.name === "target") aimedBy = chosen.attacker;
    if (target.matches("select")) redraw();
  });
}
