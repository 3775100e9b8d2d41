import { posix } from "node:path";
import { parseSync, Visitor } from "vite";

export interface Import {
  /** A path under packages/, or the name of an npm package or a Node module. */
  readonly target: string;
  readonly isLocal: boolean;
}

export interface ModuleFacts {
  readonly imports: Import[];
  /** Every identifier in the code, apart from the names of members. Comments and strings have none. */
  readonly names: Set<string>;
  readonly classes: string[];
}

/** Parses one source file. `path` is relative to packages/. */
export function readModule(path: string, source: string): ModuleFacts {
  const { program, errors } = parseSync(path, source);
  if (errors.length > 0) throw new Error(`${path} does not parse: ${errors[0].message}`);
  const imports: Import[] = [];
  const names = new Set<string>();
  const classes: string[] = [];
  const members = new Set<unknown>();
  const add = (specifier: unknown): void => {
    if (typeof specifier !== "string") return;
    const isLocal = specifier.startsWith(".");
    imports.push({ target: isLocal ? posix.join(posix.dirname(path), specifier) : specifier, isLocal });
  };
  const noteKey = (node: { computed: boolean; key: unknown; shorthand?: boolean }): void => {
    if (!node.computed && !node.shorthand) members.add(node.key);
  };
  new Visitor({
    ImportDeclaration: (node) => add(node.source.value),
    ExportNamedDeclaration: (node) => add(node.source?.value),
    ExportAllDeclaration: (node) => add(node.source.value),
    ImportExpression: ({ source }) => add(source.type === "Literal" ? source.value : undefined),
    TSImportType: (node) => add(node.source.value),
    ClassDeclaration: ({ id }) => void (id && classes.push(id.name)),
    MemberExpression: ({ computed, property }) => noteKey({ computed, key: property }),
    Property: noteKey,
    PropertyDefinition: noteKey,
    MethodDefinition: noteKey,
    TSPropertySignature: noteKey,
    TSMethodSignature: noteKey,
    Identifier: (node) => void (members.has(node) || names.add(node.name)),
  }).visit(program);
  return { imports, names, classes };
}
