/** dnd5e's damage tray. This one remembers whom its card was applied to, so that nobody takes it twice by mistake. */
import { html, toElement } from "../core/html.js";

const MULTIPLIERS = { Apply: 1, Half: 0.5, Double: 2 };
const SHARES = { 0: "none", 0.5: "half", 1: "applied", 2: "double" };

export const trayOptions = (card, multiplier) => ({
  multiplier,
  isDelta: true,
  origin: card,
  originatingMessage: card,
});

const entriesOf = (card) => card.getFlag("practice-table", "applied") ?? [];

/** The multiplier at which a creature took the card: undefined if it never has, and null if that was taken back. */
export const takenBy = (card, actor) => entriesOf(card).find(({ uuid }) => uuid === actor.uuid)?.multiplier;

const isTaken = (card, actor) => typeof takenBy(card, actor) === "number";

function record(card, { uuid }, multiplier) {
  const others = entriesOf(card).filter((entry) => entry.uuid !== uuid);
  return card.setFlag("practice-table", "applied", [...others, { uuid, multiplier }]);
}

let queue = Promise.resolve();

/** Runs one job at a time, so that each sees what the one before it applied. */
export const inTurn = (job) => (queue = queue.then(job).catch((error) => console.error(error)));

export async function applyOnce(card, actor, multiplier) {
  if (isTaken(card, actor)) return;
  if (multiplier) await actor.applyDamage(card.damages, trayOptions(card, multiplier));
  await record(card, actor, multiplier);
}

/** Applies the card again with the opposite sign, as a GM does in dnd5e. */
async function takeBack(card, actor) {
  if (!isTaken(card, actor)) return;
  const multiplier = takenBy(card, actor);
  if (multiplier) await actor.applyDamage(card.damages, trayOptions(card, -multiplier));
  await record(card, actor, null);
}

export function addTray(card, element) {
  const targets = card.targetActors;
  if (!targets.length) return;
  // As in dnd5e, each GM's client previews the damage twice while the card is drawn.
  for (const actor of [...targets, ...targets]) actor.calculateDamage(card.damages, trayOptions(card, 1));
  const taken = targets.filter((actor) => isTaken(card, actor));
  const named = (actor) =>
    (actor.token ?? actor).name + (taken.includes(actor) ? ` (${SHARES[takenBy(card, actor)]})` : "");
  const button = ([label, value]) => html`<button type="button" value="${value}">${label}</button>`;
  const tray = toElement(
    html`<damage-application
      ><details class="damage-tray">
        <summary>Damage tray: ${targets.map(named).join(", ")}</summary>
        ${taken.length < targets.length && Object.entries(MULTIPLIERS).map(button)}
        ${taken.length > 0 && button(["Take back", "back"])}
      </details></damage-application
    >`,
  );
  tray.addEventListener("click", ({ target: { value } }) => {
    if (!value) return;
    // The tray closes when its card is drawn again, and a hidden button could not keep the focus.
    tray.querySelector("summary").focus();
    void inTurn(async () => {
      for (const actor of card.targetActors)
        await (value === "back" ? takeBack(card, actor) : applyOnce(card, actor, Number(value)));
    });
  });
  element.querySelector(".message-content").append(tray);
}
