import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { StagedPackage } from "../staged-package.ts";
import { declarationBreaks } from "./declarations.ts";

const takes = (type: string) => `interface O ${type}\nexport function f(o: O): void;`;
const gives = (type: string) => `interface R ${type}\nexport function f(): Promise<R[]>;`;
const owns = (members: string) => `export class C { #private; ${members} }`;
const emits = (events: string) => `import { EventEmitter } from "eventemitter3";
  export interface Events { ${events} }\nexport class C extends EventEmitter<Events> { #private; }`;
const limits = (fields: string) =>
  `export interface Limits { ${fields} }\nexport function f(l: Partial<Limits>): void;`;
/** A value that `f` gives. Its type has a new parameter `N`, and `#` stands for the template that makes `N` into "N.a". */
const named = (fallback: string, before: string, after: string) =>
  `«|type Named<N extends string> = ${after.replaceAll("#", `\`\${N}.a\``)};»
  export function f«|<N extends string = ${fallback}>»(take: (a: «${before}|Named<NoInfer<N>>») => void): void;`;

/** By name: declarations in which `«released|today's»` marks each change, then the breaks to be found. */
const BREAKS: Record<string, string[]> = {
  "a removed function": ["«export function f(): void;|»", "sample f: removed"],
  "a type that is not exported": ["«export |»interface T { a: 1 }", "sample T: removed"],
  "a class that became a type": ["export «class|interface» C {}", "sample C: removed"],
  "a removed method": [owns("«m(): void;|»"), "C.m: removed"],
  "a removed static": [owns("«static m(): void;|»"), "C.m: removed"],
  "a removed iterator": [owns("«[Symbol.iterator](): Iterator<1>;|»"), "C.[Symbol.iterator]: removed"],
  "a member made private": [owns("«|private» a: 1;"), "C.a: removed"],
  "a private constructor": [owns("«|private» constructor();"), "new C: has lost the signature new (): C"],
  "a lost base class": ["class B { a: 1 }\nexport class C «extends B|» {}", "C.a: removed"],
  "a removed overload": [owns("m(a: 1): void; «m(a: 2): void;|»"), "C.m: has lost the signature (a: 2): void"],
  "a removed event": [emits("«close(): void;|» open(): void"), "C.on.close: removed", "Events.close: removed"],
  "an event removed from a base class": [
    `${emits("«close(): void;|» open(): void")}\nexport class D extends C {}`,
    "C.on.close: removed",
    "D.on.close: removed",
    "Events.close: removed",
  ],
  "an event that gives less": [
    emits("close(«code: string|»): void"),
    "C.on.close(code): is not given",
    "Events.close(code): is not given",
  ],
  "an event with a wider value": [emits("close(code: «1|number»): void"), "C.on.close(code): may give number"],
  "a narrowed parameter of a method": [owns("m(a: «string|'a'»): void;"), "C.m(a): does not accept string"],
  "a narrowed parameter of a constructor": [owns("constructor(a: «number|1»);"), "new C(a): does not accept number"],
  "a new required parameter": ["export function f(«|a: 1»): void;", "f(a): is required"],
  "a parameter made required": ["export function f(a«?|»: unknown): void;", "f(a): is required"],
  "a removed parameter": ["export function f(«a?: 1|»): void;", "f(a): removed"],
  "an array that must be mutable": [
    "export function f(a: «readonly|» 1[]): void;",
    "f(a): does not accept readonly 1[]",
  ],
  "a new required option": [takes("{ a?: 1; «|b: 1» }"), "O.b: is required"],
  "an option made required": [takes("{ a«?|»: 1 }"), "O.a: is required"],
  "a removed optional option": [takes("{ a?: 1; «b?: 1|» }"), "O.b: removed"],
  "a removed option in a union": [takes("{ a?: boolean | { b?: 1; «c?: 1|» } }"), "O.a.c: removed"],
  "a smaller union": [takes("{ a?: 1 | «2|1» }"), "O.a: does not accept 2"],
  "a smaller union that nothing uses": ["export type T = 1 | «2|1»;", "T: does not accept 2"],
  "a changed type that nothing uses": ["export interface T { a: «1|2» }", "T.a: does not accept 1"],
  "a removed limit": [limits("a: 1; «b: 1|»"), "Limits.b: removed", "f(l).b: removed"],
  "a narrowed record": [takes("{ a: Record<string, «number|1»> }"), "O.a[]: does not accept number"],
  "a result without a field": [gives("{ a: 1; «b: 1|» }"), "R.b: removed"],
  "a result with a field made optional": [gives("{ a«|?»: 1 }"), "R.a: may be missing"],
  "a wider result": [gives("{ a: 1 | «1|null» }"), "R.a: may give null"],
  "a result of type any": [gives("{ a: «1|any» }"), "R.a: may give any"],
  "a result that does not resolve": [gives("{ a: «1|Gone» }"), "R.a: has a type that does not resolve"],
  "a result made asynchronous": ["export function f(): «1|Promise<1>»;", "f(): may give Promise<1>"],
  "a result of another module": [
    'import { Server } from "node:«http|net»";\nexport const a: Server;',
    "a: may give Server",
  ],
  "a field made readonly": [owns("«|readonly» a: 1;"), "C.a: is readonly"],
  "a removed setter": [owns("get a(): 1; «set a(a: 1);|»"), "C.a: is readonly"],
  "a narrowed field that users set": [owns("a: «number|1»;"), "C.a: does not accept number"],
  "more to implement": [`${takes("{ a(): 1; «|b(): 1» }")}\nexport const stock: O;`, "O.b: is required"],
  "more to implement in a callback's result": [takes("{ open(): { a: 1; «|b: 1» } }"), "O.open().b: is required"],
  "more for a callback to take": [takes("{ log(a: «1|number»): void }"), "O.log(a): may give number"],
  "less given to a callback": [takes("{ log(a«|?»: 1): void }"), "O.log(a): is not given"],
  "an interface made a class": [
    "«interface|class» O { «|#private;» a: 1 }\nexport function f(o: O): void;",
    "O.#private: is required",
  ],
  "a narrowed constraint": ["export function f<T «|extends string»>(a: T): void;", "f<T>: does not accept unknown"],
  "a new required type parameter": ["export interface T<A«|, B»> { a: A }", "T<B>: is required"],
  "swapped type parameters": ["export function f<«A, B|B, A»>(a: A): B;", "f(a): does not accept A", "f(): may give B"],
  "a template with another default": [named("'y'", "'x.a'", "#"), 'f(take)(a): may give "y.a"'],
  "a template with an open default": [named("string", "'x.a'", "#"), `f(take)(a): may give \`\${NoInfer<N>}.a\``],
  "a template of a released type parameter": [
    `export function f<N extends string = 'x'>(): «'x.a'|\`\${N}.a\`»;`,
    `f(): may give \`\${N}.a\``,
  ],
  "a computed key with another default": [named("'y'", "{ 'x.a': 1 }", "{ [K in #]: 1 }"), "f(take)(a).x.a: removed"],
  "a wider value under a computed key": [
    named("'x'", "{ 'x.a': 1 }", "{ [K in #]: number }"),
    "f(take)(a).x.a: may give number",
  ],
  "a computed key made optional": [
    named("'x'", "{ 'x.a': 1 }", "{ [K in #]?: 1 }"),
    "f(take)(a).x.a: may give undefined",
  ],
  "a computed key made readonly": [
    named("'x'", "{ 'x.a': 1 }", "{ readonly [K in #]: 1 }"),
    "f(take)(a).x.a: is readonly",
  ],
  "a new computed key to pass in": [
    "export function f«|<N extends string = 'b'>»(o: «{ a: 1 }|{ [K in N]: 1 }»): void;",
    "f(o).a: removed",
    "f(o).b: is required",
  ],
  "a narrowed mapped type": [
    "export function f<T>(a: { [K in keyof T]: 1 | «2|1» }): void;",
    "f(a): does not accept 2",
  ],
  "a wider conditional result": ["export function f<T>(): T extends 1 ? «2|number» : 3;", "f(): may give number"],
};

const ADDITIONS: Record<string, string> = {
  "an export": "export const a: 1; «|export const b: 1;»",
  "a member of a class that is passed in": `${owns("«|b(): void;» a(c: C): C;")}\nexport function f(c: C[]): void;`,
  "a change of private members": `const key: unique symbol;\n${owns("«private a; [key](): 1;|private b;»")}`,
  "an overload": owns("«|m(a: 2): 2;» m(a: 1): 1;"),
  "overloads made one": owns("«m(a: 1): void; m(a: 2)|m(a: number)»: void;"),
  "an event": emits("open(): void; «|close(): void»"),
  "a further value in an event": emits("close(a: 1«|, b: 2»): void"),
  "an optional parameter": "export function f(a: 1«|, b?: 2, ...c: 3[]»): void;",
  "a widened parameter": owns("m(a: «1|number», b«|?»: 1, c: «|readonly» C[]): void;"),
  "an optional option": takes("{ a: 1; «|b?: 1» }"),
  "a widened option": `export type T = 1 | «1|2»;\nexport ${takes("{ a«|?»: T }")}`,
  "a new and a widened limit": limits("a: «1|number»; «|b: 1»"),
  "a field in a result": `export ${gives("{ a: 1; «|b: 1» }")}`,
  "a field in a result that is also passed in":
    "export interface Stats { a: 1; «|b: 1» }\nexport function f(s: { stats: Stats }): Stats;",
  "a narrower result": `export ${gives("{ a«?|»: «number|1» }")}`,
  "a result in place of none": "export function f(): «void|boolean»;",
  "a code in an open union": "export type Code = 'a' | «|'b' |» (string & {});\nexport function f(): Code;",
  "an optional member to implement": takes("{ a(): 1; «|b?(): 1» }"),
  "a type parameter with a default": "export class C<A«|, B = 1»> { #private; a(): «1|B» }",
  "a template whose default gives the released text": named("'x'", "'x.a'", "#"),
  "computed keys whose default gives the released ones": named(
    "'x'",
    "{ 'x.a': 1; x: number }",
    "{ [K in #]: 1 } & { [K in N]: 2 }",
  ),
  "new names for what is not exported": "interface «A|B»<«T|U»> { next: «A<T>|B<U>» }\nexport const a: «A|B»<1>;",
};

const samples = [...Object.values(BREAKS).map(([sample]) => sample), ...Object.values(ADDITIONS)];
let found: string[][];

// All samples share one program, because starting the compiler takes longer than comparing them.
beforeAll(() => {
  const packages = ["$1", "$2"].map((side) => {
    const staged = new StagedPackage({ name: "sample", files: [], exports: {} });
    for (const [index, sample] of samples.entries()) {
      writeFileSync(join(staged.folder, `${index}.d.ts`), `${sample.replace(/«(.*?)\|(.*?)»/g, side)}\nexport {};`);
    }
    return staged;
  });
  const folders = packages.map(({ folder }) => folder);
  const entries = samples.map((_, index) => {
    const [old, now] = folders.map((folder) => join(folder, `${index}.js`));
    return { name: "sample", old, now };
  });
  found = declarationBreaks(entries, folders, ["Stats"]);
  return () => packages.forEach((staged) => void staged.remove());
});

test.each(Object.entries(BREAKS))("finds %s", (_, [sample, ...breaks]) => {
  expect(found[samples.indexOf(sample)].toSorted()).toEqual(breaks.toSorted());
});

test.each(Object.entries(ADDITIONS))("allows %s", (_, sample) => {
  expect(found[samples.indexOf(sample)]).toEqual([]);
});
