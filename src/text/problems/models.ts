import type { ModelProblems } from "../../core/problems/models";
import { inBothLanguages } from "../language";
import type { Messages } from "./messages";

export const modelMessages = inBothLanguages<Messages<ModelProblems>>({}, {});
