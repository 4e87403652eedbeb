import type { Question } from '#core';
import type { Playground } from '../frame/index.ts';

const file = (settings: object) => `${JSON.stringify(settings, null, 2)}\n`;
const on = (keys: object) => file({ sandbox: { enabled: true, ...keys } });

export const examples: Playground<Question<'sandbox'>>['examples'] = [
  {
    id: 'reopened',
    label: 'A reopened denial',
    question: {
      kind: 'sandbox',
      path: '/srv/secrets/prod.env',
      host: 'uploads.example.com',
      settings: {
        managed: on({
          filesystem: { denyRead: ['/srv/secrets'] },
          network: { allowedDomains: ['example.com'] },
        }),
        user: file({ sandbox: { filesystem: { allowRead: ['/srv/secrets'] } } }),
      },
    },
  },
  {
    id: 'defaults',
    label: 'The defaults',
    question: { kind: 'sandbox', path: '~/.npmrc', host: 'example.com', settings: { project: on({}) } },
  },
  {
    id: 'wildcard',
    label: 'A wildcard in denyWrite',
    question: {
      kind: 'sandbox',
      path: 'deploy/key.pem',
      settings: { project: on({ filesystem: { denyWrite: ['**/*.pem'] } }) },
    },
  },
  {
    id: 'locked',
    label: 'Locked by policy',
    question: {
      kind: 'sandbox',
      path: '~/.cache/pip/index',
      host: 'example.org',
      settings: {
        managed: on({ allowUnsandboxedCommands: false }),
        project: file({
          sandbox: { filesystem: { allowWrite: ['~/.cache'] }, network: { allowedDomains: ['example.org'] } },
        }),
      },
    },
  },
];
