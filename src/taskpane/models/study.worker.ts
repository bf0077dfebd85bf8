import type { Sample, Shape } from "../../core/models/design";
import { type Study, study } from "../../core/models/study";
import { isProblem, type Problem } from "../../core/problem";

export interface Request {
  sample: Sample;
  shape: Shape;
}

/** A Problem would lose its class on the way, so it travels as its fields. */
export type Reply = { study: Study } | { problem: Pick<Problem, "kind" | "code" | "details"> };

addEventListener("message", ({ data: { sample, shape } }: MessageEvent<Request>) => {
  try {
    postMessage({ study: study(sample, shape) } satisfies Reply);
  } catch (thrown) {
    if (!isProblem(thrown)) throw thrown;
    const { kind, code, details } = thrown;
    postMessage({ problem: { kind, code, details } } satisfies Reply);
  }
});
