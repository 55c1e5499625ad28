/** The words of the body, by the bodies that have what they name. The lists are model-labelled. */

const [H, Q, M, B, S] = ["humanoid", "quadruped", "many-legged", "bird", "serpent"];

/** Each entry is the plans that have these parts, or can do these things, and the words without their plural ending. */
// prettier-ignore
const VOCABULARY = [
  [[H], `arm forearm elbow wrist hand handed palm finger fingertip fingerprint thumb knuckle fist grip grasp collarbone
    calf calves dimple smile cheekbone chin lip waist swing weapon shield sword sleight word sentence syllable language
    consonant`],
  [[H, Q], `shoulder haunch brow eyebrow forehead cheek nose nostril scalp lash eyelash hair fur lock sweat earlobe`],
  [[Q], "tail paw muzzle snout"],
  [[Q, M], "foreleg"],
  [[H, Q, B], `hip thigh knee kneecap shin ankle heel toe sole lid eyelid squint blink nape tuft bald eardrum`],
  [[H, Q, M, B], `leg limb foot feet footfall claw nail hoof step stride striding limp hobble hop walk walking stand stood
    sit kneel upright`],
  [[H, Q, S], "tooth teeth fang"],
  [[H, Q, B, S], `bone marrow skull temple rib spine spinal gristle tendon tongue lung windpipe larynx diaphragm liver
    kidney spleen pupil iris voice yawn cough coughing`],
  [[M], "plate shell mouthparts"],
  [[H, Q, M, B, S], `head crown face eye ear jaw mouth throat gullet neck chest trunk torso belly abdomen flank back
    underside forebody heart pulse vein blood bleed bleeding stomach bowel gut organ vital brain nerve muscle sinew
    cord joint socket skin hide flesh breath breathe breathing retina lens lenses`],
];

/** Where one of those words names no part of the creature. */
// prettier-ignore
const IDIOMS = [
  "plate of ribs", "inside of a shell", "ground swings", "hair-thin", "apart a hair", "cuts stand", "whatever stands",
  "stood in the way", "muscle locks", "Ice locks", "Pressure Lock", "Living voices", "quiet voice", "marking sits",
];

/** The words in a text for what a creature that is built so does not have. */
export function partsLacked({ plan, wings }, text) {
  const lists = VOCABULARY.filter(([plans]) => !plans.includes(plan)).map(([, words]) => words);
  const lacked = [...lists, wings ? "" : "wing wingtip wingbeat downstroke"].join(" ").trim().split(/\s+/);
  const plain = IDIOMS.reduce((rest, idiom) => rest.replaceAll(idiom, ""), text);
  return plain.match(new RegExp(`\\b(?:${lacked.join("|")})(?:s|(?<=[cs]h)es)?\\b`, "gi")) ?? [];
}
