// Readers and the reference put the same thing in different words. Each wording of a concept also counts as the concept.
const NOT = String.raw`(?:not|never|no longer|fails? to|stopped)(?: (?:being|be|getting|get|actually|even|always|properly|correctly))?`;

const WORDINGS: Record<string, string> = {
  ignored: String.raw`ignor\w+|${NOT} (?:work|appl|respect|hono|enforc|tak\w+ effect|match|follow|obey)\w*|no effect|(?:do|does|did) nothing|ineffective|no-?op|disregard\w*|skipped`,
  absent: String.raw`${NOT} (?:load|show|appear|found|find|detect|discover|recogni|pick|list|visible|availab|regist|read\b|inject|includ|see)\w*|missing|disappear\w*|vanish\w*|invisible|left out`,
  unfired: String.raw`${NOT} (?:fir|trigger|run|execut|invok|call|start|activat|us[ei])\w*`,
  unblocked: String.raw`${NOT} (?:block|stop|prevent|protect|den|enforc|restrict)\w*|bypass(?:es|ed|ing)?|circumvent\w*|gets? (?:a)?round|(?:runs?|executes?|proceeds?) anyway|still (?:run|read|execut|edit|writ|access)\w*|(?:goes|gets?|lets? \w+(?: \w+)?) through`,
  prompting: String.raw`prompt(?:s|ed|ing)|(?:permission|approval|confirmation) (?:prompt|dialog|request)s?|asks|asking|asked|ask (?:for|me)|dialogs|(?:requires?|needs?) (?:manual )?(?:approval|permission|confirmation)|nag\w*`,
  approving: String.raw`allow-?list\w*|white-?list\w*|(?:auto|pre)[- ]?(?:approv|allow|accept)\w*|allow (?:rule|list|pattern|entr)\w*|permissions\.allow|allowedtools`,
  denying: String.raw`deny|denies|denied|denial|(?:deny|block|black)-?list\w*|refus\w+|reject\w*|forbid\w*|disallow\w*`,
  compound: String.raw`compound|chain\w*|pipe[ds]?|pipelines?|&&`,
  wildcard: String.raw`wildcards?|globs?|asterisks?`,
  folder: String.raw`folders?|director(?:y|ies)|dirs?`,
  subfolder: String.raw`sub-?(?:folder|director|dir|project)\w*|nested (?:folder|director)\w*|monorepos?`,
  cwd: String.raw`cwd|(?:working|current|launch) (?:director|folder|dir)\w*`,
  subagent: String.raw`sub[- ]?agents?|(?:custom|spawned|background) agents?|(?:task|agent) tool`,
  skill: String.raw`skills?|(?:slash|custom) commands?`,
  headless: String.raw`headless|non-?interactive|print mode|--print|-p|ci|github actions?|unattended`,
  managed: String.raw`managed|enterprise|organi[sz]ation\w*|org|admins?|company|mdm`,
  userscope: String.raw`global(?:ly)?|user[- ](?:level|scope|setting)\w*|~/\.claude`,
  precedence: String.raw`precedence|priority|overrid\w+|wins?|beats?|shadow\w*|hierarchy`,
  bypassmode: String.raw`bypass ?permissions?|bypass mode|(?:--)?dangerously-skip-permissions|yolo`,
  acceptedits: String.raw`accept[- ]?edits`,
  remembered: String.raw`always allow|do not ask again|dont ask again`,
  variable: String.raw`env(?:ironment)? var\w*|variables?`,
  secret: String.raw`secrets?|credentials?|sensitive|api keys?|\.env|dotenv`,
  invalid: String.raw`invalid|malformed|corrupt\w*|syntax error|parse error|typos?|misspel\w+`,
  scheduled: String.raw`schedul\w+|cron\w*|recurring|/loop`,
  endless: String.raw`infinite\w*|endless\w*|forever|never (?:ends|stops)`,
  hanging: String.raw`hang(?:s|ing)?|stuck|freez\w+|stall\w*|time[sd]? ?out`,
  compaction: String.raw`(?:auto-?)?compact\w*`,
  shortened: String.raw`truncat\w+|cut(?: off| short)?|too (?:long|large|big)`,
  link: String.raw`symlink\w*|symbolic links?|linked`,
  twice: String.raw`twice|duplicat\w+|multiple times|two times|double`,
  reloaded: String.raw`(?:hot[- ]?)?reload\w*|(?:without|until|needs?|requires?) (?:a )?restart\w*|mid-session`,
  network: String.raw`network|internet|egress|outbound`,
  transcript: String.raw`transcripts?|(?:session|conversation|chat) (?:file|log|histor)\w*|jsonl`,
  unavailable: String.raw`unavailable|unsupported|${NOT} (?:available|supported|installed)`,
  shell: String.raw`bash|shell`,
};

const PATTERNS = Object.entries(WORDINGS).map(
  ([concept, wordings]) => [`~${concept}`, new RegExp(`(?<![\\w-])(?:${wordings})(?!\\w)`)] as const,
);

/** A term for each concept that a lower-case text names. */
export function conceptsIn(text: string): string[] {
  return PATTERNS.filter(([, pattern]) => pattern.test(text)).map(([term]) => term);
}
