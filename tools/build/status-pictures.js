/** Draws the icons of the wounded and injured statuses. They are bold shapes, since a token shows them 20 pixels wide. */
import { importSource } from "./source.js";

const { MOST_COUNTED } = await importSource("rules/wounds/token-statuses.ts");
const { SEVERITIES } = await importSource("rules/wounds/injuries/table.ts");

/** Each digit is one line, in a box 10 wide and 20 high. No font is needed, so every client draws the same picture. */
const DIGITS = [
  "M0 5a5 5 0 0 1 10 0v10a5 5 0 0 1-10 0z",
  "M1 4l5-4v20",
  "M0 5a5 5 0 1 1 9 3L0 20h10",
  "M.5 2.5A4.8 4.8 0 1 1 4.5 9.6A5.2 5.2 0 1 1 0 17.5",
  "M8 20V0L0 14h11",
  "M9.5 0h-8L1 9a5.9 5.9 0 1 1-1 8.5",
  "M7.5 0Q0 6 0 15a5 5 0 1 0 0-.1",
  "M0 0h10L3 20",
  "M5 9a4.5 4.5 0 1 1 .01 0a5.5 5.5 0 1 1-.02 0",
  "M2.5 20Q10 14 10 5a5 5 0 1 0 0 .1",
];

const picture = (...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 40 40" width="256" height="256" fill="none" stroke-linecap="round" stroke-linejoin="round">${parts.join("")}</svg>`;

const plate = (fill) =>
  `<rect x="1" y="1" width="38" height="38" rx="6" fill="${fill}" stroke="#000" stroke-width="2"/>`;

const line = (path, color, width, transform = "") =>
  `<path d="${path}" stroke="${color}" stroke-width="${width}"${transform && ` transform="${transform}"`}/>`;

/** A gash, 30 long and pointed at both ends, that starts at the given place. */
const gash = (x, y, color) => `<path d="M${x} ${y}q-9 13-7 30q9-13 7-30z" fill="${color}"/>`;

const WOUND_RED = "#9b111e";

const gashes = (color) => [14, 23.5, 33].map((x) => gash(x, 5, color));

/** The count fills the plate, in front of dark gashes. */
function counted(count) {
  const digits = String(count).split("");
  const placing = (i) => (digits.length > 1 ? `translate(${6 + 17 * i} 9) scale(1.1)` : "translate(13.5 7) scale(1.3)");
  return [...gashes("#5e0810"), ...digits.map((digit, i) => line(DIGITS[digit], "#fff", 3.8, placing(i)))];
}

/** The colors of the plate and of what is drawn on it, from the mildest injury to the worst. */
const GRADES = [
  ["#5b6168", "#fff"],
  ["#f2e2a0", "#000"],
  ["#f5b942", "#000"],
  ["#c4500a", "#fff"],
  ["#7a1f6e", "#fff"],
  ["#16161a", "#fff"],
];

/** A bone, whole or snapped in two. */
function bone(color, isBroken) {
  const knobs = [8, 32].flatMap((x) => [17, 23].map((y) => `<circle cx="${x}" cy="${y}" r="3.7" fill="${color}"/>`));
  const shaft = isBroken ? "M8 17h11l-3 3l2 3H8zM32 17h-9l-3 3l2 3h10z" : "M8 17h24v6H8z";
  return `${knobs.join("")}<path d="${shaft}" fill="${color}"/>`;
}

/** The shape tells the severity without its color: a scar's stitches, then one to four bars, and last a cross. */
function graded(severity) {
  const [fill, color] = GRADES[severity];
  if (!severity) return [plate(fill), line("M9 31L31 9M11 22l7 7M16.5 16.5l7 7M22 11l7 7", color, 3)];
  const above = `<g transform="translate(0 -9)">${bone(color, severity > 2)}</g>`;
  if (severity === GRADES.length - 1) return [plate(fill), above, line("M13 23l14 11M27 23L13 34", "#ffb3b3", 5)];
  const bars = Array.from({ length: severity }, (_, i) => `M${20 + 8 * i - 4 * (severity - 1)} 24v9`);
  return [plate(fill), above, line(bars.join(""), color, 5)];
}

/** Each picture with the name of its file. Those without a count or a severity are the ones that anyone may see. */
export function statusPictures() {
  const counts = Array.from({ length: MOST_COUNTED }, (_, i) => i + 1);
  return [
    ["wounded", picture(plate(WOUND_RED), ...gashes("#fff"))],
    ...counts.map((count) => [`wounded-${count}`, picture(plate(WOUND_RED), ...counted(count))]),
    ["injured", picture(plate("#6b4a2b"), `<g transform="rotate(-40 20 20)">${bone("#fff", true)}</g>`)],
    ...SEVERITIES.map((name, severity) => [`injured-${name}`, picture(...graded(severity))]),
  ];
}
