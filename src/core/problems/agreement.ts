export type AgreementProblems = Record<never, never>;
