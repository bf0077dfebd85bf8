import type { AgreementProblems } from "../../core/problems/agreement";
import { inBothLanguages } from "../language";
import type { Messages } from "./messages";

export const agreementMessages = inBothLanguages<Messages<AgreementProblems>>({}, {});
