/** The clock, which shows the world's time and lets a GM move it on. */
import { html } from "../core/html.js";
import { button } from "./fields.js";
import { livePanel } from "./panel.js";

const DAY = 86400;
const STEPS = [
  ["+1m", "one minute", 60],
  ["+10m", "ten minutes", 600],
  ["+1h", "one hour", 3600],
  ["+1d", "one day", DAY],
];

function markup() {
  const seconds = game.time.worldTime;
  const refusal = !game.user.isGM && "Only a GM moves the clock.";
  const step = ([label, words, value]) =>
    button("advance", label, { value, refusal, name: `${label}: let ${words} pass` });
  return html`<p>
      <small>Day ${Math.floor(seconds / DAY) + 1}</small>
      <time>${new Date(seconds * 1000).toISOString().slice(11, 19)}</time>
    </p>
    ${STEPS.map(step)}`;
}

export function startClock() {
  livePanel(document.querySelector("#clock"), markup, { advance: (seconds) => game.time.advance(Number(seconds)) });
}
