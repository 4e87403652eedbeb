// A right value and several wrong ones for every key of the Agent SDK's `Settings` type, each beside a deny rule.
import fs from 'node:fs';
import ts from 'typescript';
import { NEWEST_VERSION } from '#core/versions';
import { installSdkTypes } from '../install.ts';
import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

const SCOPES = ['user', 'project', 'local'];
const OTHER_VALUES = [7, 'x', true, ['x'], [7], { x: 7 }, [{}]];
/** Text that is right for the keys that want more than any text. */
const TEXTS: [key: RegExp, text: string][] = [
  [/^(url|registry|serverUrl)$|Url$/, 'https://example.com/a'],
  [/^sha$/, 'a'.repeat(40)],
  [/^sha256$/, 'a'.repeat(64)],
  [/^repo$/, 'a/b'],
  [/^domain$|Domains$|Hosts$/, 'example.com'],
  [/^(path|source)$|Paths?$/, './a'],
];

const membersOf = (type: ts.TypeNode) => (ts.isTypeLiteralNode(type) ? type.members : []);
const nameOf = (member: ts.TypeElement) => member.name?.getText() ?? 'a';
const typeOf = (member: ts.TypeElement) => (member as ts.PropertySignature).type as ts.TypeNode;

/** The least that the type accepts. */
function rightValue(type: ts.TypeNode, key: string): unknown {
  if (ts.isParenthesizedTypeNode(type)) return rightValue(type.type, key);
  if (ts.isUnionTypeNode(type)) return rightValue(type.types[0] as ts.TypeNode, key);
  if (ts.isLiteralTypeNode(type)) return JSON.parse(type.getText().replaceAll("'", '"'));
  if (ts.isArrayTypeNode(type)) return [rightValue(type.elementType, key)];
  if (ts.isTupleTypeNode(type)) return [rightValue(type.elements[0] as ts.TypeNode, key)];
  if (type.kind === ts.SyntaxKind.NumberKeyword) return 1;
  if (type.kind === ts.SyntaxKind.BooleanKeyword) return false;
  if (!ts.isTypeLiteralNode(type)) return TEXTS.find(([keys]) => keys.test(key))?.[1] ?? 'a';
  const required = type.members.filter((member) => member.name && !member.questionToken);
  return Object.fromEntries(
    required.map((member) => [nameOf(member), rightValue(typeOf(member), nameOf(member))]),
  );
}

/** Values of the type, each right but for one place. `undefined` leaves a key out. */
function valuesOf(type: ts.TypeNode, key: string, random: Random, isNested = false): unknown[] {
  if (ts.isParenthesizedTypeNode(type)) return valuesOf(type.type, key, random, isNested);
  const right = rightValue(type, key);
  const edges = { string: [''], number: [-1, 0.5] }[typeof right as string] ?? [];
  const others = OTHER_VALUES.filter((value) => JSON.stringify(value)[0] !== JSON.stringify(right)[0]);
  const own = isNested
    ? [right]
    : [right, random.pick(others), ...random.sample([null, ...edges, ...others], 1)];
  if (ts.isUnionTypeNode(type)) {
    const shapes = type.types.filter((option) => !ts.isLiteralTypeNode(option));
    return [...own, ...shapes.flatMap((option) => valuesOf(option, key, random, true))];
  }
  if (ts.isArrayTypeNode(type))
    return [...own, ...valuesOf(type.elementType, key, random).map((item) => [item])];
  const inner = membersOf(type).flatMap((member) => {
    const name = key === 'hooks' && !member.name ? random.pick(['PreToolUse', 'Stop']) : nameOf(member);
    if (typeOf(member).kind === ts.SyntaxKind.UnknownKeyword) return [];
    const missing = member.name && !member.questionToken ? [undefined] : [];
    return [...valuesOf(typeOf(member), name, random), ...missing].map((value) => ({
      ...(right as object),
      [name]: value,
    }));
  });
  return [...own, ...inner];
}

async function settingsType(): Promise<ts.InterfaceDeclaration> {
  const file = await installSdkTypes(NEWEST_VERSION);
  const { statements } = ts.createSourceFile(
    file,
    fs.readFileSync(file, 'utf8'),
    ts.ScriptTarget.Latest,
    true,
  );
  const found = statements.filter(ts.isInterfaceDeclaration).find(({ name }) => name.text === 'Settings');
  if (!found) throw new Error('The Agent SDK declares no `Settings` type');
  return found;
}

/** The deny rule holds unless the value voids its file. */
function beside(value: Record<string, unknown>, rule: string): object {
  const { permissions = {} } = value;
  const isOpen = permissions?.constructor === Object && !Object.hasOwn(permissions, 'deny');
  return isOpen ? { ...value, permissions: { ...permissions, deny: [rule] } } : value;
}

/** Three files share a session. With a `count` below the number of values, they are a sample. */
export async function generate(seed: number, count: number): Promise<Question[]> {
  const random = new Random(seed);
  const all = (await settingsType()).members
    .filter((member) => member.name)
    .flatMap((member) =>
      valuesOf(typeOf(member), nameOf(member), random).map((value) =>
        JSON.stringify({ [nameOf(member)]: value }),
      ),
    );
  const values = random
    .sample([...new Set(all)], count)
    .map((text) => JSON.parse(text) as Record<string, unknown>);
  return values.flatMap((_, index) => {
    if (index % SCOPES.length > 0) return [];
    const files = SCOPES.flatMap((scope, at) => {
      const value = values[index + at];
      return value ? [[scope, beside(value, `Bash(echo ${scope})`)] as const] : [];
    });
    const session = { kind: 'permission', mode: 'default', settings: Object.fromEntries(files) };
    return files.map(([scope]) => ({
      ...session,
      call: { tool: 'Bash', input: { command: `echo ${scope}` } },
    }));
  });
}
