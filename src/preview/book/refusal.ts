/** Excel saying no, with the code and message that Office.js hands to the add-in. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export const invalidArgument = (why: string) =>
  new Refusal("InvalidArgument", `The argument is invalid or missing or has an incorrect format. (${why})`);

export const invalidOperation = (why: string) =>
  new Refusal("InvalidOperation", `The operation attempted is invalid on the object. (${why})`);

export const itemNotFound = (what: string) =>
  new Refusal("ItemNotFound", `The requested resource doesn't exist. (${what})`);

export const itemExists = (what: string) =>
  new Refusal("ItemAlreadyExists", `The resource being created already exists. (${what})`);

export const accessDenied = (why: string) =>
  new Refusal("AccessDenied", `You cannot perform the requested operation. (${why})`);

export const notImplemented = (what: string) =>
  new Refusal("NotImplemented", `The stand-in for Excel does not implement ${what}.`);
