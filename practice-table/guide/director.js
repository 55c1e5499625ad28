/** Moves the guided fight along. It runs on the active GM's client, and stores its progress on the scene. */
import { builders } from "../builders.js";
import { changes } from "../core/backend.js";
import { addToCast, partyMembers } from "../demo.js";
import { api, hasCast, isUnderWay, progress, ROLES, scene, STEPS, tokenOf } from "./steps.js";

const store = (changed) => scene().update({ "flags.practice-table": changed });
const settle = () => parent.table.settle();

let queue = Promise.resolve();
/** The step that the guide itself tried and failed to take, though it seemed ready. */
let failed;

/** Runs one job at a time, each once the table is quiet, so that none takes a half-written change for the result. */
function whenQuiet(job) {
  const done = queue.then(settle).then(job);
  queue = done.catch(() => {});
  return done;
}

/** Passes the steps that are done, and notes whether the next one can be taken. */
async function review() {
  if (!isUnderWay()) return;
  let { step } = progress();
  while (hasCast() && !progress().stale && STEPS[step]?.isDone()) step++;
  const strayed =
    step < STEPS.length && Boolean(progress().stale || step === failed || !hasCast() || !STEPS[step].isReady());
  await store({ step, strayed });
}

async function takeStep() {
  await review();
  const { step, strayed } = progress();
  if (!isUnderWay() || strayed) return;
  await STEPS[step].take();
  await settle();
  if (!STEPS[step].isDone()) failed = step;
  await review();
}

/** Replaces the fight's three creatures with new ones, in a new combat under the default rules. */
async function recast() {
  for (const combat of game.combats.contents) await combat.delete();
  await settle();
  for (const token of ROLES.map(tokenOf).filter(Boolean)) {
    const actor = token.baseActor;
    await token.delete();
    await actor.delete();
  }
  await api().applyPreset("standard");
  await game.settings.set("open-wounds", "config", {});
  const others = scene().tokens.map(({ uuid }) => uuid);
  const cast = [];
  for (const role of ROLES) cast.push(await addToCast(role));
  await game.actors.find(({ type }) => type === "group")?.update({ "system.members": partyMembers() });
  await builders.createCombat([...cast, ...others]);
}

/** Goes to the first step. Harm that is left from an earlier fight is `stale`: it must not count for this one. */
async function begin() {
  failed = undefined;
  await store({ step: 0, strayed: false, rolled: false, stale: hasCast() && STEPS[0].isDone() });
}

/** What the guide's buttons do. `shown` is the step that the button was drawn for, so a second click does nothing. */
const COMMANDS = {
  take: (shown) => shown === progress().step && takeStep(),
  /** Sets the scene afresh, and plays it up to the step that the visitor had reached. */
  async reset() {
    const { step, strayed } = progress();
    if (!strayed) return;
    await recast();
    await begin();
    await settle();
    for (let taken = 0; taken < step; taken++) await takeStep();
  },
  async begin() {
    await begin();
    await review();
  },
  close: () => store({ step: null, strayed: false }),
  noteCheck: () => store({ rolled: true }),
};

export const runCommand = (name, shown) => whenQuiet(() => COMMANDS[name](shown)).then(() => {});

/** Has the active GM's client run one of the guide's commands, whoever is being shown. */
export const direct = (name, shown) => parent.table.act(game.users.activeGM.name, "guide", name, shown);

export function startDirector() {
  let isWaiting = false;
  function reviewSoon() {
    if (isWaiting || !game.user.isActiveGM || !isUnderWay()) return;
    isWaiting = true;
    void whenQuiet(() => {
      isWaiting = false;
      return review();
    });
  }
  changes.addEventListener("change", reviewSoon);
  reviewSoon();
}
