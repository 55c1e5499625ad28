/** A Medium creature with no token. */

// prettier-ignore
const SKILLS = {
  acr: "dex", ani: "wis", arc: "int", ath: "str", dec: "cha", his: "int", ins: "wis", itm: "cha", inv: "int",
  med: "wis", nat: "int", prc: "wis", prf: "cha", per: "cha", rel: "int", slt: "dex", ste: "dex", sur: "wis",
};

function skillOf({ scores, proficiencies, proficiency }, id) {
  const [ability, level] = [SKILLS[id], Number(proficiencies.includes(id))];
  const total = Math.floor((scores[ability] - 10) / 2) + level * proficiency;
  return { ability, total, passive: 10 + total, level };
}

export const readings = {
  stats: (creature) => ({
    size: 2,
    ac: 15,
    speed: 30,
    darkvision: 0,
    blindsight: 0,
    skills: Object.fromEntries(Object.keys(SKILLS).map((id) => [id, skillOf(creature, id)])),
    vulnerabilities: [],
    classes: creature.npc ? [] : [{ identifier: "fighter", name: "Fighter", levels: creature.level }],
  }),
  figures: (_, game) => game.figures ?? [],
};
