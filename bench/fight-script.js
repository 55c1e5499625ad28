/**
 * One eventful fight of four rounds under the default settings, and how a GM and two players click their way through
 * it. It knows nothing of its host, which `bench/fight.js` supplies.
 */

export const GM = "Gamemaster";

/** Who plays each creature, and with what weapon, in the order of initiative. */
export const CAST = {
  knight: { user: GM, weapon: "Greatsword" },
  ogre: { user: GM, weapon: "Greatclub" },
  fighter: { user: "Alice", weapon: "Greatsword" },
  rogue: { user: "Bob", weapon: "Rapier" },
};

const miss = (target) => ({ target, face: 2, dice: [] });
const hit = (target, ...dice) => ({ target, face: 17, dice });
/** `injury` is the d20 of a monster's injury roll, which is made at once. */
const critical = (target, dice, injury) => ({ target, face: 20, dice, injury });

/**
 * `answers` has the d20 for each roll that the creature's player is asked for, by its button. Players answer only as
 * their own turn comes, when the card has long scrolled away. `save` is the d20 of the wound save that a monster makes
 * as the turn ends.
 */
const TURNS = [
  { who: "knight", attacks: [hit("fighter", 3, 3, 3), hit("fighter", 3, 2, 2)] },
  { who: "ogre", attacks: [miss("rogue")] },
  { who: "fighter", answers: { Save: 4 }, attacks: [hit("ogre", 3, 3), hit("ogre", 3, 2)], save: 3 },
  { who: "rogue", attacks: [hit("knight", 4)] },

  { who: "knight", attacks: [miss("fighter"), hit("rogue", 1, 2, 1)] },
  { who: "ogre", attacks: [critical("rogue", [4, 4, 4, 5])] },
  { who: "fighter", attacks: [critical("ogre", [2, 2, 2, 2], 9), hit("ogre", 1, 2)], save: 16 },
  { who: "rogue", answers: { Injury: 5, Save: 15 }, attacks: [miss("knight")] },

  { who: "knight", attacks: [miss("rogue"), miss("fighter")] },
  { who: "ogre", attacks: [hit("fighter", 1, 1)] },
  // Without the module the fighter takes the Dodge action here, which costs no card and no click.
  { who: "fighter", stopsBleeding: 18, attacks: [] },
  { who: "rogue", attacks: [critical("knight", [4, 5], 7)] },

  { who: "knight", attacks: [critical("fighter", [1, 1, 1, 1, 1, 1]), miss("rogue")] },
  { who: "ogre", attacks: [miss("rogue")] },
  { who: "fighter", answers: { Injury: 4 }, attacks: [hit("ogre", 6, 6), hit("ogre", 6, 6)] },
  { who: "rogue", attacks: [hit("knight", 6)] },
];

/** A save that the script does not foresee, such as one against an injury's Trauma, is passed. */
const PASSING = 18;

/** Runs in the page. Whether a click on the element's middle would reach it, with nothing scrolled. */
function isInView(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return element.contains(element.ownerDocument.elementFromPoint(left + width / 2, top + height / 2));
}

/**
 * Plays the fight. It resolves to how many prompts the players answered, and how many of those they had to scroll to.
 * The host counts the messages and the clicks.
 */
export async function playFight(host) {
  const counts = { prompts: 0, scrolled: 0 };

  /** Presses a button of the module's, and then the default button of each dialog that it opens. */
  async function roll(user, button, face) {
    await host.queueDice(user, [face, face]);
    await host.click(button);
    const page = await host.screenOf(user);
    const proceed = page.locator(".roll-configuration [autofocus], .application.open-wounds [type=submit]").last();
    while (await proceed.count()) await host.click(proceed);
    await host.clearDice(user);
  }

  /** The button that a player would press: one that is in view, or else the one on the newest card. */
  async function nearest(buttons) {
    for (const button of await buttons.all()) if (await button.evaluate(isInView)) return { button };
    return { button: buttons.last(), scrolled: true };
  }

  async function answerPrompts(user, faces = {}) {
    const buttons = (await host.screenOf(user)).locator(".ow-primary[data-ow=answer]");
    while (await buttons.count()) {
      const { button, scrolled } = await nearest(buttons);
      const label = await button.innerText();
      await roll(user, button, Object.entries(faces).find(([word]) => label.includes(word))?.[1] ?? PASSING);
      counts.prompts++;
      if (scrolled) counts.scrolled++;
    }
  }

  for (const { who, answers, stopsBleeding, attacks, save } of TURNS) {
    const { user, weapon } = CAST[who];
    const actions = (await host.screenOf(user)).locator(`[data-ow=action][data-actor="${host.uuidOf(who)}"]`);
    if (user !== GM) await answerPrompts(user, answers);
    const pickUp = actions.filter({ hasText: "Pick" });
    if (await pickUp.count()) await host.click((await nearest(pickUp)).button);
    const stop = actions.filter({ hasText: "Stop Bleeding" });
    if (stopsBleeding && (await stop.count())) await roll(user, (await nearest(stop)).button, stopsBleeding);
    for (const attack of attacks) await host.attack(user, { who, weapon, ...attack });
    await host.queueDice(GM, save ? [save] : []);
    await host.nextTurn();
    await host.clearDice(GM);
  }
  await host.endCombat();
  return counts;
}
