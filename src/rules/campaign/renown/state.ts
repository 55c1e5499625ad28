export { deedsOf, scoreWith, type SystemRenown } from "./renown.ts";
