import * as z from 'zod';
import { flag, mapOf, oneOf, section, text, texts } from './fields.ts';

const port = (description: string) => z.number().describe(description);
const unchecked = (description: string) => z.unknown().describe(description);
const signed = (description: string) => oneOf(['deny', 'passthrough'], description);
const variable = z.string().regex(/^[A-Za-z_]\w*$/);
const mode = z.enum(['deny', 'mask']);

export const sandbox = section('Operating-system limits on what shell commands can reach.', {
  enabled: flag('Runs shell commands in the sandbox.'),
  failIfUnavailable: flag('Refuses to start where the sandbox cannot.'),
  autoAllowBashIfSandboxed: flag('Skips the prompt for sandboxed commands.'),
  allowUnsandboxedCommands: flag('Lets the model ask to run a command outside the sandbox.'),
  excludedCommands: texts('Commands that always run outside the sandbox.'),
  allowManagedExcludedCommandsOnly: flag('In managed settings: only its own exclusions count.'),
  network: section('What sandboxed commands may connect to.', {
    allowedDomains: texts('Hosts that need no prompt.'),
    deniedDomains: texts('Hosts that are refused.'),
    deny: unchecked('Hosts, or requests to them, that are refused.'),
    strictAllowlist: flag('Refuses other hosts instead of prompting.'),
    allowManagedDomainsOnly: flag('In managed settings: only its own hosts count.'),
    allowUnixSockets: texts('Sockets that may be used.'),
    allowAllUnixSockets: flag('Permits every Unix socket.'),
    allowLocalBinding: flag('Permits listening on local ports.'),
    allowLocalPorts: z.array(z.int()).describe('Local ports that may be reached.'),
    allowMachLookup: texts('macOS services that may be looked up.'),
    trustGitOverSsh: texts('Hosts that git may reach over SSH.'),
    httpProxyPort: port('The port of your own HTTP proxy.'),
    socksProxyPort: port('The port of your own SOCKS proxy.'),
    tlsTerminate: section('Lets the proxy inspect encrypted traffic.', {
      caCertPath: text('The certificate to sign with.').min(1),
      caKeyPath: text('Its key.').min(1),
      excludeDomains: texts('Hosts to leave uninspected.'),
      onlyWhereNeeded: flag('Inspects only hosts that a rule needs it for.'),
      extraCaCertPaths: texts('More certificates to trust.'),
    }),
  }),
  filesystem: section('What sandboxed commands may read and write.', {
    allowWrite: texts('More paths that may be written.'),
    denyWrite: texts('Paths that may not be written.'),
    denyRead: texts('Paths that may not be read.'),
    allowRead: texts('Readable paths inside a denied one.'),
    deny: z
      .array(
        z.union([
          z.string(),
          z.array(z.string()).min(1),
          z.object({
            path: z.union([z.string(), z.array(z.string()).min(1)]),
            access: z.unknown().optional(),
          }),
        ]),
      )
      .describe('Paths that may not be read or written.'),
    allow: unchecked('Another form of `allowWrite`.'),
    ask: unchecked('Paths that stay closed until you allow them.'),
    allowManagedReadPathsOnly: flag('In managed settings: only its own readable paths count.'),
    disabled: flag('Lifts the file limits and keeps the network ones.'),
  }),
  credentials: section('Secrets to keep from sandboxed commands.', {
    preset: oneOf(['standard', 'none'], 'The built-in list to start from.'),
    files: z.array(z.object({ path: z.string(), mode })).describe('Files to hide or mask.'),
    envVars: z.array(z.object({ name: z.string(), mode })).describe('Variables to hide or mask.'),
    awsPairs: z
      .array(
        z
          .object({
            accessKeyIdVar: variable,
            secretAccessKeyVar: variable,
            sessionTokenVar: variable.optional(),
          })
          .refine(
            (pair) => new Set(Object.values(pair)).size === Object.keys(pair).length,
            'different variables',
          ),
      )
      .describe('Variables that form one AWS key.'),
    allowPlaintextInject: flag('Lets real values be sent over plain HTTP.'),
    sigv4: section('How signed AWS requests are treated.', {
      streaming: signed('Streamed uploads.'),
      presigned: signed('Presigned addresses.'),
      sigv4a: signed('Asymmetric signatures.'),
    }),
  }),
  ignoreViolations: mapOf(z.array(z.string()), 'Violations to leave unreported, by command.'),
  enableWeakerNestedSandbox: flag('Lets the sandbox start inside a container, with less isolation.'),
  enableWeakerNetworkIsolation: flag('Loosens network isolation on macOS.'),
  allowNestedUserNamespaces: flag('Lets commands create user namespaces.'),
  allowNewRepositories: flag('Lets commands create git repositories.'),
  allowAppleEvents: flag('Lets commands control other macOS apps.'),
  ripgrep: z
    .object({ command: text('The program.'), args: texts('Its arguments.').optional() })
    .describe('Your own ripgrep.'),
});
