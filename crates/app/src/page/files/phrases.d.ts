// The core writes phrases.js, in page/words.rs. A text stands under the tag of its language.

export const LANGUAGES: Record<string, string>;
export const PHRASES: Record<string, Record<string, string>>;
export const NAMES: Record<string, Record<string, string>>;
export const FAMILIES: [kind: string, usualSide: number][];
export const DIALECTS: [name: string, title: string][];
export const PROBLEMS: import("./replies.js").Statement[];
