import { InvalidArgumentError } from "commander";

/** Each is a folder of examples/, which package.json's `files` must ship. */
export const TEMPLATES = {
  tiny: "Dots that zap each other, on a plain canvas. The guide walks through it",
  io: "An .io game of 100 players and 2,000 pellets, in Phaser",
  physics: "Car football, in three.js and Rapier",
};

export type Template = keyof typeof TEMPLATES;

export const DEFAULT_TEMPLATE: Template = "tiny";

export const TEMPLATE_LIST = Object.entries(TEMPLATES)
  .map(([name, summary], index) => `  ${index + 1}. ${name.padEnd(8)} ${summary}`)
  .join("\n");

/** Takes a name, or its number in the list. */
export function parseTemplate(text: string): Template {
  const name = Object.keys(TEMPLATES)[Number(text) - 1] ?? text.trim().toLowerCase();
  if (Object.hasOwn(TEMPLATES, name)) return name as Template;
  throw new InvalidArgumentError(`Give one of ${Object.keys(TEMPLATES).join(", ")}.`);
}
