import { absolutePath } from '../base/index.ts';
import { UNKNOWN } from '../catalog/index.ts';

/** Setting one of these changes what the commands after it do. */
export const SENSITIVE_VARIABLE = /^(PATH|IFS|HOME|SHELL|CDPATH|BASH_ENV|ENV|PS4|LD_\w+)$/;

/** Variables that the shell sets itself. They are accepted inside a longer quoted text. */
const SHELL_VARIABLE =
  /^(PWD|OLDPWD|USER|LOGNAME|SHELL|PATH|HOSTNAME|E?UID|PPID|RANDOM|SECONDS|TMPDIR|[0?$!#])$/;

export interface Knowledge {
  home: string;
  /** Whether a variable that the line sets to fixed text is replaced by that text. */
  followsAssignments: boolean;
  /** Replaces `$PWD` and `$(pwd)`, where given. */
  cwd?: string;
}

/** What Claude Code knows of the variables, at one point in a line. */
export class Variables {
  #cwd: string | undefined;
  #hasMoved = false;
  readonly #home: string;
  readonly #follows: boolean;
  readonly #values = new Map<string, string | undefined>();

  constructor({ home, followsAssignments, cwd }: Knowledge) {
    this.#cwd = cwd;
    this.#home = home;
    this.#follows = followsAssignments;
    this.#values.set('HOME', home);
  }

  get cwd(): string | undefined {
    return this.#cwd;
  }

  get hasMoved(): boolean {
    return this.#hasMoved;
  }

  /** `$PWD` follows one `cd` to a known place. After any other move its value is not known. */
  move(target?: string): void {
    const [home, cwd] = [this.#home, this.#cwd];
    const isKnown = cwd && target && !this.#hasMoved && !target.startsWith('-') && !target.includes(UNKNOWN);
    this.#cwd = isKnown ? absolutePath(target, { home, cwd }) : undefined;
    this.#hasMoved = true;
  }

  /** `UNKNOWN` for a value that is set but not known, and nothing for a variable that cannot be relied on. */
  get(name: string): string | undefined {
    return this.#values.get(name) ?? (SHELL_VARIABLE.test(name) ? UNKNOWN : undefined);
  }

  /**
   * Fixed text is followed only from an assignment that is sure to run, and gives the variable its only value.
   * Once a command has run, an assignment makes the variable known but not its value.
   */
  set(name: string, value: string | undefined, { isSure = true, afterCommand = false } = {}): void {
    const isOnlyValue = !this.#values.has(name) || this.#values.get(name) === value;
    const isFollowed = this.#follows && isSure && isOnlyValue && !value?.startsWith('~');
    const isUnknown = value?.includes(UNKNOWN) || (isFollowed && afterCommand && value !== undefined);
    this.#values.set(name, isUnknown ? UNKNOWN : isFollowed ? value : undefined);
  }
}
