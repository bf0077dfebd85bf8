export type ModelProblems = Record<never, never>;
