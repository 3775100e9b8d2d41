import { badOption, checkFunction, checkInteger, describe, TautlineError } from "../bytes/index.ts";
import { type AnySync, firstDifference, MAX_INPUT_BYTES, schemaOf, Transcoder } from "../sync/embed.ts";
import type { Sync } from "../sync/index.ts";
import { type Outcome, RulesRun } from "./rules-run.ts";

export interface DeterminismOptions<Entity, Input> {
  /** The state to start from, each as it would be given to `spawn`. Their ids are 1, 2 and so on. */
  readonly entities: readonly Partial<Entity>[];
  /**
   * An entity's controls in one tick, or `undefined` if nobody controls it. Only the first run asks, so this may be
   * random. Default: no entity has any.
   */
  readonly input?: (entity: Readonly<Entity>, id: number, tick: number) => Partial<Input> | undefined;
  /** Default: 300. */
  readonly ticks?: number;
}

/** One tick of the first run. */
interface Recorded extends Outcome {
  readonly inputs: ReadonlyMap<number, Uint8Array>;
}

const MAX_TICKS = 100_000;
/** Odd in every unit from milliseconds to days, so that rounding the time hides nothing. */
const CLOCK_SHIFT_MS = Date.UTC(1970, 0, 4, 5, 7, 11, 137);
/** How far the last run goes beyond each tick before it is rolled back. */
const REPLAYED_TICKS = 3;

const AGAIN = {
  run: "a second run",
  causes: "Math.random, the clock, or a variable outside the entity",
};
const ROLLED_BACK = {
  run: "a run with rollbacks",
  causes: "a property that is not in the entity's message, or state of the scene that save and restore leave out",
};

/**
 * Runs a game's `move`, `spawns` and scene from one state with the same inputs: as the server does, again at another
 * time of day, and with a rollback in each tick. Throws `not-deterministic`, with the first field that differs.
 */
export function checkDeterminism<Entity extends object, Input extends object, Effect, Shared, Personal>(
  sync: Sync<Entity, Input, Effect, Shared, Personal, string>,
  options: DeterminismOptions<NoInfer<Entity>, NoInfer<Input>>,
): void {
  if (!sync?.messages) throw badOption("The sync given to checkDeterminism()", "what defineSync() returns", sync);
  const { entities, input = () => undefined, ticks = 300 } = options ?? {};
  if (!Array.isArray(entities) || entities.length === 0) throw badOption("entities", "a list of one or more", entities);
  checkFunction("input", input);
  checkInteger("ticks", ticks, 1, MAX_TICKS);

  const rules = sync as unknown as AnySync;
  const coder = new Transcoder("input", rules.input, MAX_INPUT_BYTES);
  const record: Recorded[] = [];
  const play = (run: RulesRun, { inputs }: Pick<Recorded, "inputs">): Outcome =>
    run.tick(new Map([...inputs].map(([id, bytes]) => [id, coder.decode(bytes)])));
  const runWith = (runTick: (run: RulesRun, index: number) => void): void => {
    const run = new RulesRun(rules, entities);
    try {
      for (let index = 0; index < ticks; index++) runTick(run, index);
    } finally {
      run.dispose();
    }
  };

  runWith((run, index) => {
    const inputs = new Map<number, Uint8Array>();
    for (const [id, entity] of run.entities) {
      const controls = input(entity as Entity, id, index + 1);
      if (controls) inputs.set(id, coder.encode(controls));
    }
    record.push({ inputs, ...play(run, { inputs }) });
  });
  if (!sync.scene && record.every(({ inputs }) => inputs.size === 0)) {
    throw new TautlineError("bad-option", "Nothing has run: with no scene, `input` must give some entity controls");
  }
  withClockShifted(() =>
    runWith((run, index) => compare(rules, index, record[index], play(run, record[index]), AGAIN)),
  );
  runWith((run, index) => {
    const rollBack = run.mark();
    for (const ahead of record.slice(index, index + REPLAYED_TICKS)) play(run, ahead);
    rollBack();
    compare(rules, index, record[index], play(run, record[index]), ROLLED_BACK);
  });
}

function compare(sync: AnySync, index: number, first: Outcome, later: Outcome, { run, causes }: typeof AGAIN): void {
  const entityIn = ({ states }: Outcome, id: number): object | undefined => {
    const state = states.get(id);
    return state && schemaOf(sync).unpack(state);
  };
  for (let id = 1; id <= Math.max(first.states.size, later.states.size); id++) {
    const difference =
      firstDifference(entityIn(first, id), entityIn(later, id)) ??
      firstDifference(first.effects.get(id), later.effects.get(id), undefined, "effect");
    if (!difference) continue;
    const { field, left, right } = difference;
    const { kind } = (entityIn(first, id) ?? {}) as { kind?: string };
    const what = `${field && `\`${field}\` of `}entity ${id}${kind ? ` (${kind})` : ""}`;
    const values = `${describe(left)} in the first run and ${describe(right)} in ${run}`;
    throw new TautlineError("not-deterministic", `At tick ${index + 1}, ${what} is ${values}. Look for ${causes}`);
  }
}

/** Two runs can fall within one millisecond, in which a game that reads the clock would pass. */
function withClockShifted(run: () => void): void {
  const real = { Date, performance };
  const dateNow = (): number => real.Date.now() + CLOCK_SHIFT_MS;
  const now = (): number => real.performance.now() + CLOCK_SHIFT_MS;
  globalThis.Date = new Proxy(real.Date, {
    construct: (target, values) => Reflect.construct(target, values.length > 0 ? values : [dateNow()]),
    get: (target, name) => (name === "now" ? dateNow : Reflect.get(target, name)),
  });
  globalThis.performance = new Proxy(real.performance, {
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
  });
  try {
    run();
  } finally {
    Object.assign(globalThis, real);
  }
}
