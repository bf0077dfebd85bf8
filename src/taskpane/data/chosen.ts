import { shifted, type Shift, turned } from "../../cells/survey/areas";
import type { Choices, Purpose } from "../../cells/survey/dataset";
import type { FieldId } from "../../cells/survey/fields";
import { type Proposal, propose } from "../../cells/survey/propose";
import type { Reading } from "../../cells/survey/reading";
import { type Corrections, isField } from "../../cells/survey/roles";
import type { Survey } from "../../cells/survey/survey";
import type { ReadControls } from "../../excel/source";
import type { Source } from "../../excel/source/source";

/** The chosen data as one tab sees it. */
export interface Outcome<P extends Purpose = Purpose> extends Proposal, Reading<P> {
  survey: Survey;
}

const OPTIONAL = ["group", "weights", "period"];

/** A source with all that the user has said about it. */
export class Chosen {
  corrections: Corrections = {};
  choices: Choices = {};
  /** The last survey, which outlives a change to the sheet. */
  constructor(
    readonly source: Source,
    public survey: Survey,
  ) {}

  get sheetId(): string {
    return this.source.selection!.sheetId;
  }

  async read(purpose: Purpose, controls: ReadControls): Promise<Outcome> {
    const survey = (this.survey = await this.source.open(controls));
    const proposal = propose(survey, purpose, this.corrections);
    return {
      survey,
      ...proposal,
      ...(await this.source.read(purpose, proposal.roles, this.choices, controls)),
    };
  }

  /** Takes over the unit and the roles from an earlier selection of some of the same columns. */
  inherit(earlier: Chosen): void {
    const picked = ({ survey }: Chosen) => survey.fields.filter((field) => field.picked !== undefined);
    const isPicked = (id: FieldId) => picked(this).some(isField(id));
    const sameWay = earlier.sheetId === this.sheetId && earlier.survey.across === this.survey.across;
    const sameHeading = (id: FieldId) =>
      earlier.survey.fields.find(isField(id))?.heading === this.survey.fields.find(isField(id))?.heading;
    if (!sameWay || !picked(earlier).some((field) => isPicked(field) && sameHeading(field))) return;
    const stands = ([role, ids]: [string, FieldId[]]) =>
      ids.every(sameHeading) && (OPTIONAL.includes(role) || (ids.length > 0 && ids.every(isPicked)));
    this.corrections = Object.fromEntries(Object.entries(earlier.corrections).filter(stands));
    this.choices = { unit: earlier.choices.unit };
  }

  shift(shift: Shift): void {
    this.source.shift(shift);
    const { across } = this.survey;
    if (shift.columns === across) return;
    const moved = (id: FieldId) => {
      const cell = shifted(turned({ row: 0, column: id.column, rowCount: 1, columnCount: 1 }, across), shift);
      return cell ? [{ ...id, column: turned(cell, across).column }] : [];
    };
    const entries = Object.entries(this.corrections).map(([role, ids]) => [role, ids.flatMap(moved)]);
    this.corrections = Object.fromEntries(entries) as Corrections;
  }
}

/** Whether two columns or more of labels were selected, and fewer of numbers: classes rather than a fit. */
export function holdsLabels({ fields }: Survey): boolean {
  const picked = fields.filter((field) => field.picked !== undefined);
  const labels = picked.filter(({ kind, repeats }) => kind === "labels" && repeats);
  return labels.length >= 2 && picked.filter(({ kind }) => kind === "numbers").length < 2;
}

/** Whether a selection made in passing is plainly data, and so may replace the data in hand. */
export function looksLikeData(survey: Survey, wantsLabels: boolean): boolean {
  const numbers = survey.fields.filter(
    ({ kind, picked }) => picked !== undefined && (kind === "numbers" || kind === "dates"),
  );
  const isPair = numbers.length >= 2 && numbers.some(({ kind }) => kind === "numbers");
  return survey.length >= 2 && (isPair || (wantsLabels && holdsLabels(survey)));
}
