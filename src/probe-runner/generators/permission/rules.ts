import type { Random } from '../../random.ts';

const PATH_PATTERNS =
  `.env ./.env .env* **/.env *.pem *.md **/*.ts src/** ./src/** /src/** src/*.ts docs/* docs/ secrets
  secrets/** /secrets/** **/secrets/** packages/*/src/** ../lib/** ** .claude/** ~/** ~/.ssh/** ~/notes.txt //tmp/**
  //srv/lib/** //etc/** //**/.env /tmp/** *.log`.split(/\s+/);

const OTHER_RULES =
  `Read Edit Write WebFetch WebSearch Agent Skill Write(src/**) Write(.env*) WebFetch(domain:example.com)
  WebFetch(domain:*.example.com) WebFetch(domain:example.*) WebFetch(domain:*) WebFetch(domain:docs.python.org)
  WebFetch(https://example.com/*) mcp__* mcp__db mcp__db__* mcp__db__query mcp__db__list_* mcp__db__.* mcp__team-chat
  mcp__db__query(sql:drop*) Agent(Explore) Task(Plan) Agent(model:opus) Skill(deploy) Skill(deploy:*) Skill(review)
  Bash(run_in_background:true) Bash(timeout:*) Bash(command:rm*) NotebookEdit`.split(/\s+/);

/** A rule that someone might write with this command in mind. */
function bashRule(random: Random, command: string): string {
  const words = command.split(' ');
  const head = (count: number) => words.slice(0, count).join(' ');
  const content = random.weighted([
    [10, `${head(1)} *`],
    [6, `${head(1)}:*`],
    [6, `${head(2)} *`],
    [5, `${head(2)}:*`],
    [4, command],
    [2, `${head(2)}*`],
    [1, `${head(1)}*`],
    [1, `${head(1)} * ${words.at(-1)}`],
    [1, `* ${words.at(-1)}`],
  ]);
  return `Bash(${content})`;
}

export function rule(random: Random, commands: string[]): string {
  return random.weighted<() => string>([
    [60, () => bashRule(random, random.pick(commands))],
    [5, () => `Bash(${random.pick(['echo', 'cd', 'sudo', 'tee', 'xargs', 'bash', 'timeout', 'head'])} *)`],
    [20, () => `${random.pick(['Read', 'Edit'])}(${random.pick(PATH_PATTERNS)})`],
    [14, () => random.pick(OTHER_RULES)],
    [0.3, () => random.pick(['Bash', 'Bash(*)'])],
  ])();
}
