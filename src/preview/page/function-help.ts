import { BooleanNumber } from "@univerjs/core";
import { FunctionType, IDescriptionService } from "@univerjs/engine-formula";
import type { Book } from "../book/book";
import { fullName, type FunctionMetadata } from "../office/custom-functions";

/** Offers the add-in's functions, with their help, while a formula is typed. */
export function offerFunctions({ injector }: Book, functions: FunctionMetadata[]): void {
  injector.get(IDescriptionService).registerDescriptions(
    functions.map((metadata) => ({
      functionName: fullName(metadata),
      functionType: FunctionType.User,
      description: metadata.description ?? "",
      abstract: metadata.description ?? "",
      functionParameter: metadata.parameters.map(({ name, description = "", optional }) => ({
        name,
        detail: description,
        example: name,
        require: optional ? BooleanNumber.FALSE : BooleanNumber.TRUE,
        repeat: BooleanNumber.FALSE,
      })),
    })),
  );
}
