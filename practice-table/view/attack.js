/** The Attack panel. Its Attacker is the selected token, and its Target list is the user's own targets. */
import { Hooks } from "../core/hooks.js";
import { html } from "../core/html.js";
import { button, checkbox, select } from "./fields.js";
import { livePanel } from "./panel.js";
import { playOut, targetOnly } from "./play-out.js";
import { visibleTokens } from "./tracker.js";

const FACES = [
  ["", "Roll it"],
  ["20", "Force a critical"],
  ["1", "Force a natural 1"],
];
const chosen = { attacker: "", item: "", face: "", configure: false, applies: true };
const entries = (documents) => documents.map(({ uuid, name }) => [uuid, name]);
const ownTokens = () => visibleTokens().filter((token) => token.isOwner);
const pick = (documents, wanted) => documents.find(({ uuid }) => uuid === wanted) ?? documents[0];

/** The token that this user is playing, if they own any. */
export const attacker = () => pick(ownTokens(), chosen.attacker);
export const targets = () => visibleTokens().filter(({ object }) => game.user.targets.has(object));

const usableItems = () => attacker()?.actor.items.filter(({ system }) => system.activities.size) ?? [];
const activity = () => pick(usableItems(), chosen.item)?.system.activities.contents[0];

/** Selects a token and aims at the nearest creature of the other side. */
function takeUp(token) {
  const distance = ({ x, y }) => Math.hypot(x - token.x, y - token.y);
  const foes = visibleTokens().filter(({ actor }) => actor.type !== token.actor.type && !actor.statuses.has("dead"));
  token.object.control();
  foes.sort((a, b) => distance(a) - distance(b))[0]?.object.setTarget(true);
}

let lastTurn;

/** Only in the demo world does the table select and aim by itself. In a test, that is left to the test. */
function followTurn() {
  const acting = game.combat?.combatant?.token;
  if (acting === lastTurn) return;
  lastTurn = acting;
  if (acting?.isOwner) chosen.attacker = acting.uuid;
  const isDue = acting?.isOwner || !targets().length;
  if (isDue && attacker()?.parent.getFlag("practice-table", "demo")) takeUp(attacker());
}

function targetList(aimed) {
  const several = aimed.length > 1 ? [["several", aimed.map(({ name }) => name).join(", ")]] : [];
  const options = [["", "Nobody"], ...several, ...entries(visibleTokens())];
  return select("Target", "target", options, several.length ? "several" : (aimed[0]?.uuid ?? ""));
}

const area = (aimed) =>
  html`<fieldset class="area">
    <legend>Who must save</legend>
    ${visibleTokens().map((token) => checkbox(token.name, "caught", aimed.includes(token), token.uuid))}
  </fieldset>`;

function markup() {
  followTurn();
  const [used, aimed] = [activity(), targets()];
  const verb = !used || used.type === "attack" ? "Attack" : used.isSpell ? "Cast" : "Use";
  return html`<h2 id="attack-title">Attack</h2>
    <div class="fields">
      ${[
        select("Attacker", "attacker", entries(ownTokens()), attacker()?.uuid),
        select("Weapon, spell or item", "item", entries(usableItems()), used?.item.uuid),
        targetList(aimed),
        select("The d20", "face", FACES, chosen.face),
      ]}
    </div>
    ${Boolean(used?.save) && area(aimed)}
    <div class="buttons">
      ${button("use", verb, { style: "primary", refusal: !used && "You have nothing to attack with." })}
      <div>
        ${[checkbox("Show the roll dialog", "configure", chosen.configure), checkbox("Apply the damage", "applies", chosen.applies)]}
      </div>
    </div>`;
}

async function use() {
  const { name, type, system } = activity().item;
  if (type === "consumable" && system.uses.max && !system.uses.value)
    return ui.notifications.warn(`${name} is used up.`);
  if (activity().type !== "utility" && !targets().length) return ui.notifications.warn("Choose a target first.");
  const { face, configure, applies } = chosen;
  return playOut(activity(), { face: Number(face), configure, applies });
}

function onChange({ name, value, type, checked }) {
  if (name === "attacker") takeUp(fromUuidSync(value));
  else if (name === "caught") fromUuidSync(value).object.setTarget(checked, { releaseOthers: false });
  else if (name !== "target") chosen[name] = type === "checkbox" ? checked : value;
  else if (!value) targetOnly([]);
  else fromUuidSync(value)?.object.setTarget(true);
}

export function startAttack() {
  const root = document.querySelector("#attack");
  const redraw = livePanel(root, markup, { use });
  root.addEventListener("change", ({ target }) => {
    onChange(target);
    redraw();
  });
  Hooks.on("targetToken", redraw);
  Hooks.on("controlToken", (token, isControlled) => {
    if (isControlled) chosen.attacker = token.document.uuid;
    redraw();
  });
}
