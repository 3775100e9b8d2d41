import { byId } from "./dom.ts";

const CALL_SIGNS = ["Falcon", "Viper", "Comet", "Lynx", "Nova", "Raven", "Ember", "Orca"];
const KEY = "tautline-arena-name";

/** Fills in the name that the player last typed, or makes one up. */
export function setUpName(): void {
  const field = byId("name");
  const pick = (count: number): number => Math.floor(Math.random() * count);
  const save = (): void => withStorage((storage) => storage.setItem(KEY, field.value));
  field.oninput = save;
  // It may have been typed before this script had loaded.
  if (field.value) save();
  field.value ||= withStorage((storage) => storage.getItem(KEY)) ?? "";
  field.value ||= `${CALL_SIGNS[pick(CALL_SIGNS.length)]}${10 + pick(90)}`;
}

/** Storage throws if it is blocked or full. The name then lasts as long as the page. */
function withStorage<Result>(use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}
