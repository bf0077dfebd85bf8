import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import ts from "typescript";

/** Microsoft's typings as `Class.member` to its documentation, for every class of Excel's object model. */
export function excelReference() {
  const path = createRequire(import.meta.url).resolve("@types/office-js/index.d.ts");
  const source = ts.createSourceFile(path, readFileSync(path, "utf8"), ts.ScriptTarget.Latest);
  const classes = source.statements
    .filter((statement) => ts.isModuleDeclaration(statement) && statement.name.text === "Excel")
    .flatMap(({ body }) => body.statements.filter(ts.isClassDeclaration));
  return new Map(
    classes.flatMap(({ name, members }) =>
      members
        .filter((member) => member.name)
        .map((member) => [`${name.text}.${member.name.text}`, member.getFullText(source)]),
    ),
  );
}
