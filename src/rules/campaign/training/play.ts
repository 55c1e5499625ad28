export { LEVELLED, XP_EARNED, XP_TYPED } from "./training.ts";
