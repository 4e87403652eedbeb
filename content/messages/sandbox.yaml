- id: sandbox-read-only
  text: "<command>: cannot touch '<path>': Read-only file system"
  cause: A sandboxed command tried to write where the sandbox does not let it, such as in your home folder.
  fix: Add the folder to `sandbox.filesystem.allowWrite`.
  claim: message-sandbox-read-only
  see: /reference/sandbox/#what-a-command-can-do
  playground: sandbox
  question:
    kind: sandbox
    path: ~/.npmrc
    settings: { project: { sandbox: { enabled: true } } }
  answer: { write: deny }

- id: sandbox-connection-blocked
  text: Connection blocked by network allowlist
  cause: A sandboxed command asked for an `http://` address whose host is refused. The message says "allowlist" for a host in `deniedDomains` too.
  fix: Put the host in `sandbox.network.allowedDomains`, and take it out of `deniedDomains`.
  claim: message-sandbox-connection-blocked
  see: /reference/sandbox/#what-a-command-can-do
  playground: sandbox
  question:
    kind: sandbox
    path: notes.txt
    host: blocked.test
    settings: { project: { sandbox: { enabled: true, network: { deniedDomains: [blocked.test] } } } }
  answer: { reach: deny }

- id: sandbox-tunnel-failed
  text: CONNECT tunnel failed, response 403
  cause: A sandboxed `curl` asked for an `https://` address whose host is refused, such as one in `deniedDomains`.
  fix: Put the host in `sandbox.network.allowedDomains`, and take it out of `deniedDomains`.
  claim: message-sandbox-tunnel-failed
  see: /reference/sandbox/#what-a-command-can-do
  playground: sandbox
  question:
    kind: sandbox
    path: notes.txt
    host: blocked.test
    settings: { project: { sandbox: { enabled: true, network: { deniedDomains: [blocked.test] } } } }
  answer: { reach: deny }
