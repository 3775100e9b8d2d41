// Compares a released type with today's, part by part. The compiler's assignability cannot do this job: it takes two
// copies of a class with private fields for strangers, lets a method's parameter narrow, and misses a removed optional
// property. So it is asked only about primitives and the types of other packages.

import type { InterfaceDeclaration } from "typescript/ast";
import {
  type Checker,
  type MappedType,
  type Signature,
  SymbolFlags,
  type Type,
  TypeFlags,
  type TypeParameter,
  type Symbol as TypeSymbol,
} from "typescript/sync";
import {
  alternatives,
  callable,
  eventTable,
  formula,
  type IsForeign,
  isClassInstance,
  isObject,
  isOptional,
  memberName,
  modifiersOf,
  publicMembers,
  requiredArguments,
} from "./type-facts.ts";

/** Which way a value travels. What goes `in` to the package may only widen, and what comes `out` may only narrow. */
type Flow = "in" | "out";

const reverse = (flow: Flow): Flow => (flow === "in" ? "out" : "in");
/** Sorts a released and a present thing into the one that supplies a value and the one that must accept it. */
const ends = <T>(old: T, now: T, flow: Flow): [T, T] => (flow === "in" ? [old, now] : [now, old]);
const shortest = (lists: string[][]): string[] | undefined => lists.toSorted((a, b) => a.length - b.length)[0];

/** Each method returns the breaks that it finds, as `Where.it.is: what happened`. */
export class TypeComparison {
  readonly #checker: Checker;
  readonly #isForeign: IsForeign;
  readonly #results: readonly string[];
  readonly #known = new Map<string, string[]>();
  /** For each of today's type parameters, the released one in the same place. Both by id. */
  readonly #counterparts = new Map<number, number>();

  /** `results` names the interfaces that users pass in but never build, having got them from the package. */
  constructor(checker: Checker, isForeign: IsForeign, results: readonly string[]) {
    this.#checker = checker;
    this.#isForeign = isForeign;
    this.#results = results;
  }

  /** An exported function, constant or class. */
  value(old: TypeSymbol, now: TypeSymbol, name: string): string[] {
    return this.#compare(this.#checker.getTypeOfSymbol(old), this.#checker.getTypeOfSymbol(now), "out", name);
  }

  /** An exported type or class. A type's flow is judged where values use it, so here either flow will do. */
  declaration(oldSymbol: TypeSymbol, nowSymbol: TypeSymbol, name: string): string[] {
    const [old, now] = [oldSymbol, nowSymbol].map((symbol) => this.#checker.getDeclaredTypeOfSymbol(symbol));
    const breaks = this.#typeParameters(this.#declaredParameters(oldSymbol), this.#declaredParameters(nowSymbol), name);
    if (oldSymbol.flags & SymbolFlags.Class) {
      return [...breaks, ...this.#compare(old, now, "out", name), ...this.#events(old, now, name)];
    }
    const either = (a: Type, b: Type, path: string): string[] =>
      shortest([this.#compare(a, b, "in", path), this.#compare(a, b, "out", path)]) ?? [];
    if (isObject(old) && old.getProperties().length > 0) return [...breaks, ...this.#members(old, now, name, either)];
    const literals = alternatives(old).filter((type) => type.isLiteralType());
    const lost = literals.filter((literal) => !this.#checker.isTypeAssignableTo(literal, now));
    return [...breaks, ...lost.map((type) => this.#mismatch(type, "in", name)), ...either(old, now, name)];
  }

  #compare(old: Type, now: Type, flow: Flow, path: string): string[] {
    if (old.isErrorType() || now.isErrorType()) return [`${path}: has a type that does not resolve`];
    if (old.id === now.id) return [];
    const name = this.#ownName(old);
    const key = `${old.id} ${now.id} ${flow} ${name ?? path}`;
    if (!this.#known.has(key)) {
      // A type that contains itself meets this empty list, which ends the recursion.
      this.#known.set(key, []);
      // Only the package makes these, so even one that is passed in is judged as a result.
      const isResult = name && isObject(now) && (isClassInstance(old) || this.#results.includes(name));
      // A computed type, such as `Sent<S>`, says less about where a break is than the path does.
      const where = name && !formula(old) ? name : path;
      this.#known.set(key, [...new Set(this.#byKind(old, now, isResult ? "out" : flow, where))]);
    }
    return this.#known.get(key) ?? [];
  }

  #byKind(old: Type, now: Type, flow: Flow, path: string): string[] {
    // `NoInfer<T>` is one of these.
    if (old.isSubstitutionType()) return this.#compare(old.getBaseType(), now, flow, path);
    if (now.isSubstitutionType()) return this.#compare(old, now.getBaseType(), flow, path);
    if (old.isUnionType() || now.isUnionType()) return this.#union(old, now, flow, path);
    if (old.isTypeParameter() && now.isTypeParameter() && (this.#counterparts.get(now.id) ?? old.id) === old.id)
      return [];
    const defaulted = this.#defaulted(now);
    if (defaulted.id !== now.id) return this.#compare(old, defaulted, flow, path);
    const keyed = isObject(old) ? this.#defaultedMembers(now) : undefined;
    if (keyed) return this.#keyed(old, keyed, flow, path);
    const [before, after] = [formula(old), formula(now)];
    if (before && before.operator === after?.operator) {
      return [
        ...this.#list(before.reads, after.reads, "out", path),
        ...this.#list(before.yields, after.yields, flow, path),
      ];
    }
    const [source, target] = ends(old, now, flow);
    const [from, to] = [this.#foreignName(source), this.#foreignName(target)];
    if (from && (from === to || from === to?.replace("Readonly", ""))) {
      return this.#list(this.#typeArguments(old), this.#typeArguments(now), flow, path);
    }
    if (!from && !to && isObject(old) && isObject(now)) return this.#object(old, now, flow, path);
    const fits = this.#checker.isTypeAssignableTo(source, target) && !(source.flags & TypeFlags.Any);
    return fits ? [] : [this.#mismatch(source, flow, path)];
  }

  /** What a type parameter or a template is to a released program, which gives no argument for a new type parameter. */
  #defaulted(now: Type): Type {
    if (now.isSubstitutionType()) return this.#defaulted(now.getBaseType());
    if (now.isTypeParameter() && !this.#counterparts.has(now.id)) return now.getDefault() ?? now.getConstraint() ?? now;
    if (!now.isTemplateLiteralType()) return now;
    const parts = now.getTypes().map((part) => this.#defaulted(part));
    if (!parts.every((part) => part.isStringLiteralType())) return now;
    return this.#checker.getStringLiteralType(String.raw({ raw: now.texts }, ...parts.map(({ value }) => value)));
  }

  /** The members of mapped types whose keys are computed, by name, if the defaults of new type parameters decide them. */
  #defaultedMembers(now: Type): Map<string, MappedType> | undefined {
    const members = new Map<string, MappedType>();
    for (const part of now.isIntersectionType() ? now.getTypes() : [now]) {
      if (!part.isMappedType() || isObject(part) || part.getNameType()) return undefined;
      for (const key of alternatives(this.#defaulted(part.getConstraintType()))) {
        if (!key.isStringLiteralType()) return undefined;
        members.set(key.value, part);
      }
    }
    return members;
  }

  /** Judges those members as `#object` does declared ones. */
  #keyed(old: Type, now: Map<string, MappedType>, flow: Flow, path: string): string[] {
    const checker = this.#checker;
    const before = publicMembers(checker, old);
    const breaks = [...before].flatMap(([name, member]) => {
      const [present, memberPath] = [now.get(name), `${path}.${name}`];
      if (!present) return [`${memberPath}: removed`];
      if (modifiersOf(present).readonly && !checker.isReadonlySymbol(member)) return [`${memberPath}: is readonly`];
      return this.#compare(checker.getTypeOfSymbol(member), present.getTemplateType(), flow, memberPath);
    });
    const required =
      flow === "in" ? [...now].filter(([name, type]) => !before.has(name) && !modifiersOf(type).optional) : [];
    return [...breaks, ...required.map(([name]) => `${path}.${name}: is required`)];
  }

  #mismatch(source: Type, flow: Flow, path: string): string {
    return `${path}: ${flow === "in" ? "does not accept" : "may give"} ${this.#checker.typeToString(source)}`;
  }

  #list(old: readonly Type[], now: readonly Type[], flow: Flow, path: string): string[] {
    if (old.length !== now.length) return [`${path}: has ${now.length} parts in place of ${old.length}`];
    return old.flatMap((type, index) => this.#compare(type, now[index], flow, path));
  }

  /** Every alternative that can be supplied needs one that accepts it. */
  #union(old: Type, now: Type, flow: Flow, path: string): string[] {
    const [sources, targets] = ends(alternatives(old), alternatives(now), flow);
    return sources.flatMap((source) => {
      const attempts = targets.map((target) => this.#compare(...ends(source, target, flow), flow, path));
      if (attempts.some((breaks) => breaks.length === 0)) return [];
      const alike = attempts.filter((_, index) => !source.isLiteralType() && targets[index].flags === source.flags);
      return shortest(alike) ?? [this.#mismatch(source, flow, path)];
    });
  }

  #object(old: Type, now: Type, flow: Flow, path: string): string[] {
    const breaks = this.#members(old, now, path, (a, b, memberPath, member, present) => {
      const isField = isClassInstance(old) && !(member.flags & SymbolFlags.Method);
      const written = isField && !this.#checker.isReadonlySymbol(member) ? this.#compare(a, b, "in", memberPath) : [];
      const [source, target] = ends(member, present, flow);
      const change = flow === "in" ? "is required" : "may be missing";
      if (isOptional(source) && !isOptional(target)) return [`${memberPath}: ${change}`];
      return [...this.#compare(a, b, flow, memberPath), ...written];
    });
    if (flow === "in") {
      const names = old.getProperties().map((member) => memberName(this.#checker, member));
      for (const member of now.getProperties()) {
        const name = memberName(this.#checker, member);
        if (!isOptional(member) && !names.includes(name)) breaks.push(`${path}.${name}: is required`);
      }
    }
    for (const { keyType, valueType } of old.getIndexInfos()) {
      const index = now.getIndexInfos().find((info) => this.#checker.isTypeAssignableTo(keyType, info.keyType));
      breaks.push(...(index ? this.#compare(valueType, index.valueType, flow, `${path}[]`) : [`${path}[]: removed`]));
    }
    return [
      ...breaks,
      ...this.#overloads(old.getCallSignatures(), now.getCallSignatures(), flow, path),
      ...this.#overloads(
        callable(old.getConstructSignatures()),
        callable(now.getConstructSignatures()),
        flow,
        `new ${path}`,
      ),
    ];
  }

  /** No member may go or become readonly. `compare` judges the types of those that stay. */
  #members(
    old: Type,
    now: Type,
    path: string,
    compare: (old: Type, now: Type, path: string, member: TypeSymbol, present: TypeSymbol) => string[],
  ): string[] {
    const checker = this.#checker;
    const kept = publicMembers(checker, now);
    return [...publicMembers(checker, old)].flatMap(([name, member]) => {
      const [present, memberPath] = [kept.get(name), `${path}.${name}`];
      if (!present) return [`${memberPath}: removed`];
      // What is inherited from a dependency is for that dependency to keep. A class's `prototype` is its instance again.
      if (member.declarations.some(this.#isForeign) || member.flags & SymbolFlags.Prototype) return [];
      if (checker.isReadonlySymbol(present) && !checker.isReadonlySymbol(member)) return [`${memberPath}: is readonly`];
      return compare(checker.getTypeOfSymbol(member), checker.getTypeOfSymbol(present), memberPath, member, present);
    });
  }

  /** A listener goes in, but nobody has to listen to a new event. */
  #events(old: Type, now: Type, name: string): string[] {
    const [before, after] = [old, now].map((type) => eventTable(this.#checker, type));
    if (!before) return [];
    if (!after) return [`${name}: has no events`];
    return this.#members(before, after, `${name}.on`, (a, b, path) => this.#compare(a, b, "in", path));
  }

  /** Every way in which a function can be called needs an overload that serves it. */
  #overloads(old: readonly Signature[], now: readonly Signature[], flow: Flow, path: string): string[] {
    const [offered, called] = ends(old, now, flow);
    return called.flatMap((call) => {
      const best = shortest(offered.map((offer) => this.#signature(...ends(offer, call, flow), flow, path)));
      if (best && (best.length === 0 || called.length === 1)) return best;
      return [
        `${path}: ${flow === "in" ? "needs" : "has lost"} the signature ${this.#checker.signatureToString(call)}`,
      ];
    });
  }

  #signature(old: Signature, now: Signature, flow: Flow, path: string): string[] {
    const breaks = this.#typeParameters(old.getTypeParameters(), now.getTypeParameters(), path);
    const [offered, called] = ends(old, now, flow);
    const needed = requiredArguments(offered);
    if (needed > requiredArguments(called)) {
      return [
        ...breaks,
        `${path}(${offered.getParameters()[needed - 1].name}): is ${flow === "in" ? "not given" : "required"}`,
      ];
    }
    old.getParameters().forEach(({ name }, index) => {
      if (index >= now.getParameters().length && !now.hasRestParameter) breaks.push(`${path}(${name}): removed`);
      else {
        const [a, b] = [old, now].map((signature) => this.#checker.getParameterType(signature, index));
        breaks.push(...this.#compare(a, b, reverse(flow), `${path}(${name})`));
      }
    });
    if (called.getReturnType().flags & TypeFlags.Void) return breaks;
    return [...breaks, ...this.#compare(old.getReturnType(), now.getReturnType(), flow, `${path}()`)];
  }

  #typeParameters(old: readonly TypeParameter[], now: readonly TypeParameter[], path: string): string[] {
    const label = (parameter: TypeParameter): string => `${path}<${parameter.getSymbol()?.name}>`;
    for (const [index, { id }] of now.slice(0, old.length).entries()) this.#counterparts.set(id, old[index].id);
    const breaks = old.flatMap((parameter, index) => {
      if (index >= now.length) return [`${label(parameter)}: removed`];
      const [a, b] = [parameter, now[index]].map((each) => each.getConstraint() ?? this.#checker.getUnknownType());
      const [before, after] = [parameter.getDefault(), now[index].getDefault()];
      if (before && !after) return [`${label(parameter)}: is required`];
      const defaults = before && after ? this.#compare(before, after, "out", label(parameter)) : [];
      return [...this.#compare(a, b, "in", label(parameter)), ...defaults];
    });
    const added = now.slice(old.length).filter((parameter) => !parameter.getDefault());
    return [...breaks, ...added.map((parameter) => `${label(parameter)}: is required`)];
  }

  #declaredParameters(symbol: TypeSymbol): TypeParameter[] {
    const nodes = (symbol.declarations[0].resolve() as InterfaceDeclaration).typeParameters ?? [];
    return [...nodes].map((node) => this.#checker.getTypeAtLocation(node) as TypeParameter);
  }

  #typeArguments(type: Type): readonly Type[] {
    return type.isTypeReference() ? this.#checker.getTypeArguments(type) : [];
  }

  /** The name under which the package declares a type, if it does. */
  #ownName(type: Type): string | undefined {
    const symbol =
      type.getAliasSymbol() ?? (type.isTypeReference() || type.isClassOrInterface() ? type.getSymbol() : undefined);
    return symbol?.declarations.some(this.#isForeign) ? undefined : symbol?.name;
  }

  /** Identifies a type of a dependency or of the language, whichever copy it comes from. `Partial<T>` and its like have none. */
  #foreignName(type: Type): string | undefined {
    if (type.isTupleType())
      return `${type.getTarget().readonly ? "Readonly" : ""}Tuple ${type.getTarget().elementFlags}`;
    const alias = type.getAliasSymbol();
    const named = type.isTypeReference() || type.isClassOrInterface() ? type.getSymbol() : undefined;
    const symbol = named ?? (alias && type.getAliasTypeArguments().length === 0 ? alias : undefined);
    const declaration = symbol?.declarations[0];
    if (!declaration || !this.#isForeign(declaration)) return undefined;
    return `${symbol.name} ${declaration.path.split("node_modules/").at(-1)}`;
  }
}
