import { describeTrouble, type Trouble } from "../../cells/survey/describe";
import { Failure } from "../failure";

export function dataFailure(trouble: Trouble): Failure {
  return new Failure(trouble.kind, (language) => describeTrouble(trouble, language));
}
