/** The guide's strip across the top of the table, which says what to do next. */
import { html } from "../core/html.js";
import { button } from "../view/fields.js";
import { livePanel } from "../view/panel.js";
import { loadDice } from "./dice.js";
import { direct, startDirector } from "./director.js";
import { api, ENDING, progress, STEPS, tokenOf } from "./steps.js";

const STRAYED = html`The fight has gone another way, so this step cannot happen.
  <strong>Reset the scene</strong> replaces Randal, Akra and the ogre, puts the rules back to Standard, and plays up to
  here.`;

const root = document.querySelector("#guide");

function buttonsFor(current, { step, strayed }) {
  if (current === ENDING) return button("close", "Finish", { style: "primary" });
  const skip = button("close", "Skip", { name: "Skip the guide" });
  if (strayed) return [button("reset", "Reset the scene", { style: "primary" }), skip];
  return [
    button("take", "Do it for me", { value: step }),
    game.user.isGM
      ? Boolean(current.opensTreat) && button("treat", "Open Treat", { style: "primary" })
      : button("playAsGm", "Play as GM"),
    skip,
  ];
}

function markup() {
  const { step, strayed } = progress();
  const current = step === STEPS.length ? ENDING : STEPS[step];
  root.hidden = !current;
  document.body.dataset.guide = (!strayed && current?.points) || "";
  if (!current) return "";
  return html`<h2>
      <small>${current === ENDING ? "First fight: done" : `First fight: ${step + 1} of ${STEPS.length}`}</small>
      ${current.title}
    </h2>
    <p>${strayed ? STRAYED : current.text}</p>
    <div class="buttons">${buttonsFor(current, progress())}</div>`;
}

export function startGuide() {
  loadDice();
  startDirector();
  livePanel(root, markup, {
    take: (step) => direct("take", Number(step)),
    reset: () => direct("reset"),
    close() {
      document.querySelector("#attack .primary").focus();
      return direct("close");
    },
    treat: () => api().open("treat", tokenOf("cleric")),
    playAsGm: () => parent.table.show(game.users.activeGM.name),
  });
}
