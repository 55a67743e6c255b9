export { createWeb } from "./tools/library.ts";
