const RULE_SHAPES = [
  (n: number) => `Bash(npm run task-${n} *)`,
  (n: number) => `Bash(tool-${n}:*)`,
  (n: number) => `Bash(make target-${n})`,
  (n: number) => `Bash(git * branch-${n})`,
  (n: number) => `Read(./packages/p${n}/**)`,
  (n: number) => `Edit(/src/area-${n}/*.ts)`,
  (n: number) => `Read(**/*.ext${n})`,
  (n: number) => `WebFetch(domain:site-${n}.example.com)`,
  (n: number) => `mcp__server-${n}__tool`,
];

/** A settings file of distinct rules in the usual shapes: seven in ten allow, one asks and two deny. */
export function settingsWith(ruleCount: number, first = 0): string {
  const permissions = { allow: [], ask: [], deny: [] };
  for (let n = first; n < first + ruleCount; n++) {
    const list = n % 10 < 7 ? 'allow' : n % 10 === 7 ? 'ask' : 'deny';
    permissions[list].push(RULE_SHAPES[n % RULE_SHAPES.length](n));
  }
  return JSON.stringify({ permissions }, null, 2);
}

const bash = (command: string) => ({ tool: 'Bash', input: { command } });

/** Calls that are allowed, asked about and denied. Each `n` gives new ones, so no answer can be remembered. */
export function callsFor(n: number) {
  return [
    bash(`npm run task-0 --shard ${n}`),
    bash(`npm run task-9 --shard ${n}`),
    bash(`tool-1 --fast && git status | head -${n}`),
    bash(`curl https://example.com/${n} > out.txt`),
    { tool: 'Read', input: { file_path: `/srv/app/packages/p49/file-${n}.ts` } },
    {
      tool: 'Edit',
      input: { file_path: `/srv/app/src/area-5/file-${n}.ts`, old_string: 'a', new_string: 'b' },
    },
    { tool: 'WebFetch', input: { url: `https://site-16.example.com/${n}`, prompt: 'Read it' } },
    { tool: 'mcp__server-8__tool', input: { n } },
  ];
}
