// What credentials look like. Shape finds only some of them, so it is a last net and never the first.

const VALUE = String.raw`(?:'[^'\n]{1,200}'|\\?"[^"\n]{1,200}"|[^\s'"\`$*()\\][^\s'"\`()]{0,200})`;
const TELLING_NAME = String.raw`(?:token|secret|passw(?:or)?d|passphrase|credentials?|(?:api|access|private)[-_]?key)`;

/** The credential is the group `value`. Every repeat is bounded, so a scan takes time in proportion to the text. */
const ISSUED = [
  /\b(?<value>(?:sk|rk|pk)[-_][\w-]{16,200})/,
  /\b(?<value>(?:gh[pousr]_|github_pat_|glpat-|xox[abeprs]-|npm_|hf_|AIza)[\w-]{16,200})/,
  /\b(?<value>(?:AKIA|ASIA)[A-Z\d]{16})\b/,
  /\b(?<value>eyJ[\w-]{10,2000}\.[\w.-]{10,2000})/,
  /(?<value>-----BEGIN [A-Z ]{0,30}PRIVATE KEY[^"]{0,8000})/,
  /hooks\.slack\.com\/services\/(?<value>[\w/]{8,200})/,
];

const SHAPES = [
  ...ISSUED,
  /\b(?:Bearer (?=[\w+/=.-]{16})|Authorization: ?(?:\w{1,10} )?)(?<value>[\w+/=.-]{3,2000})(?![\w+/=.-]| \$)/i,
  /:\/\/[^\s/:@]{0,100}:(?<value>[^\s/@$*]{3,200})(?=@|…)/,
  new RegExp(
    String.raw`${TELLING_NAME}(?:_\w{1,20})?\\?["']?\s{0,3}[:=]\s{0,3}\\?["']?(?<value>[\w+/.-][\w+/.!@#%^&=~-]{5,200})`,
    'i',
  ),
  new RegExp(
    String.raw`\b(?:\w{0,30}(?:PASS|SECRET|TOKEN|KEY|AUTH)\w{0,20}|\w{1,30}_(?:PWD|PW))=(?<value>${VALUE})`,
  ),
  new RegExp(String.raw`--(?:[a-z-]{0,20}${TELLING_NAME}|pass|auth)[ =](?!-)(?<value>${VALUE})`, 'i'),
  new RegExp(String.raw`\s(?:-u|--user)[ =]?["']?[^\s:'"]{1,100}:(?<value>${VALUE})`),
  new RegExp(String.raw`\b(?:mysql\w{0,10}|mariadb)\b[^\n|;]{0,200}? -p(?<value>${VALUE})`),
  new RegExp(String.raw`\b(?:sshpass|mongo\w{0,10}|login)\b[^\n|;]{0,200}? -p ?(?<value>${VALUE})`),
  new RegExp(String.raw`\bredis-cli\b[^\n|;]{0,200}? -a (?<value>${VALUE})`),
].map(({ source, flags }) => new RegExp(source, `${flags}dg`));

/** A long run that mixes both cases with several digits, as random keys do and words, paths and hashes do not. */
function isRandom(run: string): boolean {
  return /[a-z]/.test(run) && /[A-Z]/.test(run) && run.replace(/\D/g, '').length >= 3;
}

/** Where a text seems to hold credentials, in order and without overlaps. */
export function credentialsIn(text: string): [start: number, end: number][] {
  const shaped = SHAPES.flatMap((shape) =>
    [...text.matchAll(shape)].map(({ indices }) => indices?.groups?.value),
  );
  const random = [...text.matchAll(/[A-Za-z\d+]{24,}/g)]
    .filter(([run]) => isRandom(run))
    .map(({ 0: run, index }): [number, number] => [index, index + run.length]);
  const places: [number, number][] = [];
  for (const [start, end] of [...shaped, ...random]
    .filter((place) => place !== undefined)
    .sort(([a], [b]) => a - b)) {
    const last = places.at(-1);
    if (last && start <= last[1]) last[1] = Math.max(last[1], end);
    else places.push([start, end]);
  }
  return places;
}

/** A key in the form in which some service issues them. Names such as `npm_config_registry` and public keys are none. */
export function issuedCredentialIn(text: string): string | undefined {
  return ISSUED.map((shape) => shape.exec(text)?.groups?.value).find(
    (value) =>
      value !== undefined &&
      !value.startsWith('pk') &&
      (/^(sk-ant-|ghp_|-)/.test(value) || (/[a-z\d]{12}/i.test(value) && /[A-Z\d]/.test(value))),
  );
}
