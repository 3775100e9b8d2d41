import { badOption } from "../../bytes/index.ts";

export type Fields = Record<string, unknown>;

/** The components of a vector or a quaternion. */
export const AXES = ["x", "y", "z", "w"] as const;

export type Axes = Record<(typeof AXES)[number], number>;

/** Many times faster than `value[AXES[axis]]`, which the engine looks up by name each time. */
export function axisOf(value: Axes, axis: number): number {
  return axis === 0 ? value.x : axis === 1 ? value.y : axis === 2 ? value.z : value.w;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null;
}

/** A key of `blend` or `precision`: a field's name, or a path to one such as `"turret.yaw"`. */
export class FieldPath {
  readonly name: string;
  readonly parents: readonly string[];
  readonly leaf: string;

  constructor(option: "blend" | "precision", name: string) {
    const parts = name.split(".");
    if (parts.some((part) => part === "" || part === "__proto__")) {
      throw badOption(`A key of ${option}`, 'a field, or a path such as "turret.yaw"', name);
    }
    this.name = name;
    this.leaf = parts.pop() as string;
    this.parents = parts;
  }

  /** True if a path such as `"pos.x"` is this field, or lies inside it. */
  holds(path: string): boolean {
    return path === this.name || path.startsWith(`${this.name}.`);
  }

  /** The object that has the field, unless a message on the way to it is unset. */
  holderIn(entity: object): Fields | undefined {
    let holder: unknown = entity;
    for (let depth = 0; depth < this.parents.length; depth++) {
      holder = (holder as Fields)[this.parents[depth]];
      if (!isObject(holder)) return undefined;
    }
    return holder as Fields;
  }

  valueIn(entity: object): unknown {
    return this.holderIn(entity)?.[this.leaf];
  }
}
