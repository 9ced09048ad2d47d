// What the page and the worker tell each other while a solution is tested.

/** What came of one run. */
export type Ran = {
  end: "answer" | "exit" | "too-deep" | "out-of-time" | "out-of-memory" | "flooded" | "bad-syntax" | "no-module";
  output?: string;
  code?: number;
  bytes?: number;
  /** The error, which may quote the code. */
  words?: string;
  /** Its worker can run nothing more. */
  isBroken?: boolean;
};

export type Task = { source: string; isFunction: boolean; input: string; mostOutput: number };
export type Language = { slowness: number; run: (task: Task) => Promise<Ran> };
