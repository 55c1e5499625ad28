export { deedRow } from "./renown.ts";
