/** The icons of a creature's statuses, for its token and its row in the tracker. */
import { html } from "../core/html.js";
import { STATUS_ICONS } from "../dnd5e/conditions.js";

/** A module's picture is shown as it is. The table has none of dnd5e's, so Font Awesome stands in for those. */
export function statusPicture(id, img) {
  if (img?.startsWith("modules/")) return html`<img src="${img}" alt="" draggable="false" />`;
  const icon = STATUS_ICONS[id] ?? (id === "bloodied" ? "heart-crack" : "circle-exclamation");
  return html`<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
}

export const shownEffects = (actor) => actor.effects.filter((effect) => effect.showsIcon);

export const statusIcons = (actor) =>
  shownEffects(actor).map(
    ({ name, img, statuses: [id] }) =>
      html`<span class="status-icon" role="img" aria-label="${name}" title="${name}">${statusPicture(id, img)}</span>`,
  );
