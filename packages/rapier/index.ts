export type { BodyFields, RapierBody } from "./body-link.ts";
export { type BodyOf, type RapierSceneOptions, type RapierWorld, rapierScene } from "./rapier-scene.ts";
