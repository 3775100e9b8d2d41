// Questions about one type, for the comparison in types.ts.

import { type MappedTypeNode, SyntaxKind } from "typescript/ast";
import {
  type Checker,
  type MappedType,
  ModifierFlags,
  type NodeHandle,
  type Signature,
  SymbolFlags,
  type Type,
  type Symbol as TypeSymbol,
} from "typescript/sync";

/** True for a declaration in a dependency or in TypeScript's own library. */
export type IsForeign = (declaration: NodeHandle) => boolean;

export function isPublic(declaration: NodeHandle | undefined): boolean {
  const { modifierFlags = 0 } = (declaration?.resolve() ?? {}) as { modifierFlags?: number };
  return (modifierFlags & ModifierFlags.NonPublicAccessibilityModifier) === 0;
}

export function isOptional(member: TypeSymbol): boolean {
  return (member.flags & SymbolFlags.Optional) !== 0;
}

export function isClassInstance(type: Type): boolean {
  return type.isTypeReference() && ((type.getSymbol()?.flags ?? 0) & SymbolFlags.Class) !== 0;
}

export function alternatives(type: Type): readonly Type[] {
  return type.isUnionType() ? type.getTypes() : [type];
}

/** True if members and signatures say all that there is to say of it. */
export function isObject(type: Type): boolean {
  if (type.isIntersectionType()) return type.getTypes().every(isObject);
  return type.isObjectType() && !(type.isMappedType() && isComputed(type.getConstraintType()));
}

function isComputed(type: Type): boolean {
  if (type.isSubstitutionType()) return isComputed(type.getBaseType());
  if (type.isTemplateLiteralType()) return type.getTypes().some(isComputed);
  return type.isTypeParameter() || formula(type) !== undefined;
}

/** What a mapped type makes of each of its members. */
export function modifiersOf(type: MappedType): { readonly: boolean; optional: boolean } {
  const node = type.getSymbol()?.declarations[0].resolve() as MappedTypeNode;
  const adds = (token?: { kind: SyntaxKind }): boolean => token !== undefined && token.kind !== SyntaxKind.MinusToken;
  return { readonly: adds(node.readonlyToken), optional: adds(node.questionToken) };
}

/** How a type is computed from type parameters: the operator, what it reads, and what it may yield. */
export function formula(type: Type): { operator: string; reads: Type[]; yields: Type[] } | undefined {
  if (type.isIndexType()) return { operator: "keyof", reads: [type.getTarget()], yields: [] };
  if (type.isIndexedAccessType())
    return { operator: "[]", reads: [type.getIndexType()], yields: [type.getObjectType()] };
  if (type.isConditionalType()) {
    const reads = [type.getCheckType(), type.getExtendsType()];
    return { operator: "extends", reads, yields: [type.getTrueType(), type.getFalseType()] };
  }
  if (type.isMappedType() && !isObject(type)) {
    const reads = [type.getConstraintType(), type.getNameType() ?? type.getTypeParameter()];
    return { operator: "in", reads, yields: [type.getTemplateType()] };
  }
  if (type.isIntersectionType() && type.getTypes().some(isComputed)) {
    return { operator: "&", reads: [], yields: [...type.getTypes()] };
  }
  return undefined;
}

/** The members that a user can name. */
export function publicMembers(checker: Checker, type: Type): Map<string, TypeSymbol> {
  const members = new Map<string, TypeSymbol>();
  for (const member of type.getProperties()) {
    const name = memberName(checker, member);
    if (!/^#|^\[(?!Symbol\.)/.test(name) && isPublic(member.declarations[0])) members.set(name, member);
  }
  return members;
}

/** The compiler's own name for a private or symbol-keyed member holds an id, which differs between two packages. */
export function memberName(checker: Checker, member: TypeSymbol): string {
  return /[@#]/.test(member.name) ? checker.symbolToString(member) : member.name;
}

/** An emitter's table of listeners, which is the first type argument that its line of classes gives to EventEmitter. */
export function eventTable(checker: Checker, type: Type): Type | undefined {
  const base = type.isClassOrInterface() && type.getProperty("emit") ? type.getBaseTypes()?.[0] : undefined;
  if (!base?.isTypeReference()) return undefined;
  return eventTable(checker, base.getTarget()) ?? checker.getTypeArguments(base)[0];
}

export function callable(signatures: readonly Signature[]): Signature[] {
  return signatures.filter((signature) => !signature.isAbstract && isPublic(signature.declaration));
}

/** The fewest arguments that a call may have. */
export function requiredArguments(signature: Signature): number {
  const isRequired = (parameter: TypeSymbol): boolean => {
    const node = (parameter.declarations[0]?.resolve() ?? {}) as { questionToken?: unknown; dotDotDotToken?: unknown };
    return !node.questionToken && !node.dotDotDotToken;
  };
  return signature.getParameters().findLastIndex(isRequired) + 1;
}
