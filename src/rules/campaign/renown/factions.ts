export { deedFields, factionName, factionsOf } from "./renown.ts";
