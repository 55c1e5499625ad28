export { timeUp } from "./offers.ts";
