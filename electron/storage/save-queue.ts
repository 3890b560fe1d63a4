export interface SaveState {
  /** The newest revision that is on disk. */
  savedRevision: number;
  /** Why newer revisions are not. */
  problem: string | null;
}

const FIRST_RETRY_MS = 1000;
const LONGEST_RETRY_MS = 15_000;

/** Runs one write at a time. Changes that arrive during a write share the next one, and a failure is retried. */
export class SaveQueue {
  readonly #write: () => Promise<void>;
  readonly #report: (state: SaveState) => void;
  #revision = 0;
  #state: SaveState = { savedRevision: 0, problem: null };
  /** The file has to be written although nothing has changed. */
  #isOwed = false;
  #writing: Promise<void> | null = null;
  #retry: NodeJS.Timeout | undefined;
  #retryMs = FIRST_RETRY_MS;

  /** `write` saves the data as it is at the moment of the call, and fails with a message for the referee. */
  constructor(write: () => Promise<void>, report: (state: SaveState) => void) {
    this.#write = write;
    this.#report = report;
  }

  get revision(): number {
    return this.#revision;
  }

  get state(): SaveState {
    return this.#state;
  }

  addRevision(): void {
    this.#revision++;
    void this.flush();
  }

  get isIdle(): boolean {
    return this.#writing === null && !this.#hasWork;
  }

  writeAgain(): void {
    this.#isOwed = true;
    void this.flush();
  }

  /** Resolves when every revision is on disk, or when a write has failed. */
  async flush(): Promise<SaveState> {
    if (this.#hasWork) this.#writing ??= this.#writeUntilSaved();
    await this.#writing;
    return this.#state;
  }

  /** Waits for the write in hand, and gives up on retrying. */
  async stop(): Promise<void> {
    await this.#writing;
    clearTimeout(this.#retry);
  }

  get #hasWork(): boolean {
    return this.#isOwed || this.#state.savedRevision < this.#revision;
  }

  async #writeUntilSaved(): Promise<void> {
    clearTimeout(this.#retry);
    do {
      this.#state = await this.#writeOnce();
      this.#report(this.#state);
    } while (this.#state.problem === null && this.#hasWork);
    this.#writing = null;
    if (this.#state.problem === null) {
      this.#retryMs = FIRST_RETRY_MS;
    } else {
      this.#retry = setTimeout(() => void this.flush(), this.#retryMs);
      this.#retryMs = Math.min(this.#retryMs * 2, LONGEST_RETRY_MS);
    }
  }

  async #writeOnce(): Promise<SaveState> {
    const revision = this.#revision;
    try {
      await this.#write();
      this.#isOwed = false;
      return { savedRevision: revision, problem: null };
    } catch (error) {
      return { ...this.#state, problem: error instanceof Error ? error.message : String(error) };
    }
  }
}
