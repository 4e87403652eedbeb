import { Random } from '../random.ts';
import type { Question } from '../recorder.ts';

const words = (text: string) => text.trim().split(/\s+/);

const PATHS =
  words(`/srv/app/a.txt /srv/app/.env /srv/app/src/a.ts /srv/app/src/.env /srv/app/secrets/key.pem /srv/app/secrets/public/a.txt
  /srv/app/.mcp.json /srv/app/.git/hooks/pre-commit /srv/app/.vscode/tasks.json /srv/app/.claude/notes.md /srv/app/.claude/hooks/a.sh /srv/app/.npmrc
  /srv/lib/a.txt /srv/data/a.txt /srv/data/public/a.txt /home/dev/a.txt /home/dev/.bashrc /home/dev/.npmrc /home/dev/.cache/a
  /home/dev/tools/a.txt /home/dev/tools/bin/a /home/dev/.ssh/id_placeholder /home/dev/.ssh/known_hosts /home/dev/.aws/credentials
  /home/dev/.gnupg/a /home/dev/.kube/config /home/dev/.claude/secrets/a /home/dev/.claude/CLAUDE.md
  /home/dev/.claude/hooks/a.sh /home/dev/.claude/rules/a.md /home/dev/.claude/plugins/a /home/dev/.config/gcloud/a /home/dev/.azure/a
  /home/dev/.vault-token /home/dev/.terraform.d/credentials.tfrc.json /srv/app/.bashrc /srv/app/.gitmodules /srv/app/.idea/a`);
const ENTRIES =
  words(`~/ ~/tools ~/tools/bin ~/.cache ~/.ssh ~/.aws ~/.kube/config /srv/data /srv/data/public /srv/data/** /srv/lib . ./src
  secrets ./secrets/public .env **/.env **/*.pem /srv/app/secrets ~/tools/*.txt`);
const RULE_PATHS = words(
  '.env ./.env **/.env *.pem secrets/** /secrets/** ./src/** ~/tools/** ~/.cache/** //srv/data/** //srv/data/*.txt ~/.npmrc',
);
/** Each has a name of its own, because a prompt gives no port. */
const HOSTS = words(
  'registry.test api.registry.test a.b.registry.test code.test mirror.test:8443 other.test',
);
const DOMAINS = words(
  'registry.test *.registry.test api.registry.test code.test CODE.test mirror.test mirror.test:8443 mirror.test:443',
);

function file(random: Random): { sandbox: object; permissions: object } {
  const some = (chance: number, key: string, value: unknown) =>
    random.chance(chance) ? { [key]: value } : {};
  const list = (chance: number, key: string, pool: string[]) =>
    some(chance, key, random.sample(pool, random.int(1, 2)));
  const rules = (tools: string[]) =>
    Array.from({ length: random.int(0, 2) }, () =>
      random.chance(0.3)
        ? `WebFetch(domain:${random.pick(DOMAINS.slice(0, 4))})`
        : `${random.pick(tools)}(${random.pick(RULE_PATHS)})`,
    );
  const filesystem = {
    ...list(0.5, 'denyRead', ENTRIES),
    ...list(0.45, 'allowRead', ENTRIES),
    ...list(0.4, 'allowWrite', ENTRIES),
    ...list(0.25, 'denyWrite', ENTRIES),
    ...list(0.05, 'deny', ENTRIES),
    ...some(0.1, 'allowManagedReadPathsOnly', true),
    ...some(0.04, 'disabled', true),
  };
  const network = {
    ...list(0.6, 'allowedDomains', DOMAINS),
    ...list(0.25, 'deniedDomains', DOMAINS),
    ...some(0.1, 'strictAllowlist', true),
    ...some(0.1, 'allowManagedDomainsOnly', true),
  };
  const credentials = {
    ...some(0.06, 'preset', 'none'),
    ...some(0.08, 'files', [{ path: random.pick(['~/.npmrc', '~/.kube']), mode: 'deny' }]),
  };
  return {
    sandbox: {
      enabled: true,
      enableWeakerNestedSandbox: true,
      filesystem,
      network,
      credentials,
      ...some(0.2, 'allowUnsandboxedCommands', false),
    },
    permissions: {
      deny: rules(['Read', 'Read', 'Edit']),
      allow: rules(['Edit', 'Edit', 'Read']),
      ...some(0.08, 'additionalDirectories', ['/srv/lib']),
    },
  };
}

export function generate(seed: number, count: number): Question[] {
  const random = new Random(seed);
  const questions: Question[] = [];
  while (questions.length < count) {
    const scopes = random.sample(['managed', 'user', 'project', 'local'], random.int(1, 3));
    const session = {
      kind: 'sandbox',
      settings: Object.fromEntries(scopes.map((scope) => [scope, file(random)])),
      ...(random.chance(0.15) && { additionalDirectories: ['/srv/data'] }),
    };
    questions.push(
      ...PATHS.map((path) => ({ ...session, path })),
      ...HOSTS.map((host) => ({ ...session, host })),
    );
  }
  return questions.slice(0, count);
}
