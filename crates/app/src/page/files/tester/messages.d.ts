// What the page and the worker tell each other while a solution is tested.

/** What came of one run. page/tester/relay.rs has the ends. */
export type Ran = {
  end: string;
  output?: string;
  code?: number;
  bytes?: number;
  line?: number;
  lacks?: string;
  /** The error, which may quote the code. */
  words?: string;
  /** What a variant counted, printed and logged. */
  steps?: number;
  prints?: string;
  log?: string;
  /** What a compiler made. */
  built?: Uint8Array<ArrayBuffer>;
  /** Its worker can run nothing more. */
  isBroken?: boolean;
};

export type Job = {
  /** The code or, if that is `built`, the number of a variant. */
  source: string;
  /** What the judge runs or includes before it. */
  prelude: string;
  built?: { number: number; module: Uint8Array<ArrayBuffer> };
  isFunction: boolean;
  input: string;
  steps: number;
  seconds: number;
  mostOutput: number;
};
export type Language = { slowness: number; run: (job: Job) => Promise<Ran> };
export type Start = (load: (name: string) => Promise<any>, files: Record<string, ArrayBuffer>) => Promise<Language>;
