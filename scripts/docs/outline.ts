import { type ESTree, parseSync, Visitor } from "vite";

export interface Fault {
  /** From 1. */
  readonly line: number;
  readonly message: string;
}

/** What must be known of a TypeScript module before it is compiled. */
export interface Outline {
  readonly syntaxErrors: Fault[];
  /** Each `any`, and each comment that silences the compiler. */
  readonly escapes: Fault[];
  /** The names that it declares or imports at the top level. */
  readonly declared: Set<string>;
  /** Each export as an import statement would name it: `room`, `type Room` or `default`. */
  readonly exported: string[];
  readonly relativeImports: string[];
  /** Whether it has `declare module` or `declare global`, which change the types of a whole program. */
  readonly augments: boolean;
}

function namesBoundBy(node: ESTree.Node | null): string[] {
  switch (node?.type) {
    case undefined:
      return [];
    case "Identifier":
      return [node.name];
    case "ImportDeclaration":
      return node.specifiers.map(({ local }) => local.name);
    case "ExportNamedDeclaration":
      return namesBoundBy(node.declaration);
    case "ExportDefaultDeclaration":
      return "id" in node.declaration ? namesBoundBy(node.declaration.id) : [];
    case "VariableDeclaration":
      return node.declarations.flatMap(({ id }) => namesBoundBy(id));
    case "ObjectPattern":
      return node.properties.flatMap((part) => namesBoundBy(part.type === "Property" ? part.value : part));
    case "ArrayPattern":
      return node.elements.flatMap(namesBoundBy);
    case "AssignmentPattern":
      return namesBoundBy(node.left);
    case "RestElement":
      return namesBoundBy(node.argument);
    default:
      return node && "id" in node ? namesBoundBy(node.id) : [];
  }
}

function exportsOf(node: ESTree.Node): string[] {
  if (node.type === "ExportDefaultDeclaration") return ["default"];
  if (node.type !== "ExportNamedDeclaration") return [];
  if (node.declaration) {
    const isType =
      node.declaration.type === "TSInterfaceDeclaration" || node.declaration.type === "TSTypeAliasDeclaration";
    return namesBoundBy(node).map((name) => (isType ? `type ${name}` : name));
  }
  return node.specifiers.flatMap(({ exported, exportKind }) =>
    namesBoundBy(exported).map((name) => (node.exportKind === "type" || exportKind === "type" ? `type ${name}` : name)),
  );
}

/** The extension of `fileName` says whether the code may hold JSX. */
export function outline(fileName: string, code: string): Outline {
  const { program, comments, errors } = parseSync(fileName, code, { sourceType: "module" });
  const faultAt = (offset: number, message: string): Fault => ({
    line: code.slice(0, offset).split("\n").length,
    message,
  });
  const escapes = comments
    .filter(({ value }) => /@ts-(ignore|nocheck|expect-error)/.test(value))
    .map(({ start }) => faultAt(start, "A listing may not silence the compiler"));
  const sources: unknown[] = [];
  let augments = false;
  new Visitor({
    TSAnyKeyword: ({ start }) => void escapes.push(faultAt(start, "A listing may not use `any`")),
    TSModuleDeclaration: ({ kind }) => {
      augments ||= kind !== "namespace";
    },
    ImportDeclaration: ({ source }) => void sources.push(source.value),
    ExportNamedDeclaration: ({ source }) => void sources.push(source?.value),
    ImportExpression: ({ source }) => void sources.push(source.type === "Literal" && source.value),
  }).visit(program);
  return {
    syntaxErrors: errors.map(({ labels, message }) => faultAt(labels[0]?.start ?? 0, message)),
    escapes,
    declared: new Set(program.body.flatMap(namesBoundBy)),
    exported: [...new Set(program.body.flatMap(exportsOf))],
    relativeImports: sources.filter((source) => typeof source === "string").filter((source) => source.startsWith(".")),
    augments,
  };
}
