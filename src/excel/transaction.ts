import { failureWords } from "../text/failures";
import { failure, Failure } from "./failure";
import { run, supports } from "./run";

/**
 * Puts one change back. It is noted before the change is sent, and a batch can fail at any point, so it
 * must be harmless when the change never happened. It gets a fresh context: find objects by id or name.
 */
export type UndoStep = (context: Excel.RequestContext, cause: unknown) => void | Promise<void>;

export interface WorkbookState {
  sheets: { id: string; name: string }[];
  activeSheetId: string;
  manualCalculation: boolean;
}

export interface Needs {
  /** Whether sheets will be added. */
  structure?: boolean;
  /** The ids of existing sheets that will be changed. */
  sheets?: string[];
}

export interface TransactionOptions {
  signal?: AbortSignal;
  /** The share of the writing that is done, for work that is sent in pieces. */
  onProgress?: (share: number) => void;
}

export class Transaction {
  readonly journal: { what: string; step: UndoStep }[] = [];
  private survey?: ReturnType<typeof surveyWorkbook>;

  constructor(
    readonly context: Excel.RequestContext,
    readonly options: TransactionOptions,
  ) {}

  /**
   * Refuses work that Excel would refuse halfway. Only the first call costs a round trip, which also
   * carries any loads queued before it.
   */
  async preflight(needs: Needs = {}): Promise<WorkbookState> {
    const state = await (this.survey ??= surveyWorkbook(this.context));
    if (state.readOnly) throw failure("readOnly");
    if (needs.structure && state.structureProtected) throw failure("protectedWorkbook");
    for (const id of needs.sheets ?? []) {
      const sheet = state.sheets.find((each) => each.id === id);
      if (!sheet) throw failure("missing");
      if (sheet.locked) {
        throw new Failure("protectedSheet", (language) => failureWords[language].protectedSheet(sheet.name));
      }
    }
    return state;
  }

  /** Notes how to undo the change that is about to be queued. `what` names it, should undoing fail too. */
  onFailure(what: string, step: UndoStep): void {
    this.journal.push({ what, step });
  }

  /** Sends what is queued, unless the user has cancelled. */
  async sync(): Promise<void> {
    this.options.signal?.throwIfAborted();
    await this.context.sync();
  }
}

async function surveyWorkbook(context: Excel.RequestContext) {
  const { workbook } = context;
  workbook.load("readOnly");
  const protection = workbook.protection.load("protected");
  const application = workbook.application.load("calculationMode");
  const sheets = workbook.worksheets.load("items/id,items/name,items/protection/protected");
  const active = workbook.worksheets.getActiveWorksheet().load("id");
  await context.sync();
  return {
    readOnly: workbook.readOnly,
    structureProtected: protection.protected,
    manualCalculation: application.calculationMode === "Manual",
    activeSheetId: active.id,
    sheets: sheets.items.map(({ id, name, protection }) => ({ id, name, locked: protection.protected })),
  };
}

let busy = false;

/** Runs one action that changes the workbook. It happens whole or not at all, and never beside another. */
export async function transact<Result>(
  work: (transaction: Transaction) => Promise<Result>,
  options: TransactionOptions = {},
): Promise<Result> {
  if (busy) throw failure("busy");
  busy = true;
  let transaction: Transaction | undefined;
  try {
    return await run(
      (context) => work((transaction = new Transaction(context, options))),
      supports("1.20") ? { mergeUndoGroup: true } : {},
    );
  } catch (error) {
    throw withOutcome(error, await rollBack(transaction?.journal ?? [], error));
  } finally {
    busy = false;
  }
}

/** Each step has its own batch, so one that fails cannot block the rest. Returns what is left undone. */
async function rollBack(journal: Transaction["journal"], error: unknown): Promise<string[]> {
  const cause = error instanceof Failure ? error.cause : error;
  const left = new Set<string>();
  for (const { what, step } of journal.toReversed()) {
    const attempt = () => run(async (context) => step(context, cause), { delayForCellEdit: true });
    await attempt()
      .catch(attempt)
      .catch(() => left.add(what));
  }
  return [...left];
}

function withOutcome(error: unknown, left: string[]): unknown {
  if (!(error instanceof Failure) && left.length === 0) return error;
  const say: Failure["say"] = (language) => {
    const words = failureWords[language];
    const reason = error instanceof Failure ? error.say(language) : words.unknown(String(error));
    const outcome = left.length ? words.leftovers(left.join(", ")) : words.unchanged;
    return [reason, outcome].join(language === "zh" ? "" : " ");
  };
  const kind = error instanceof Failure && left.length === 0 ? error.kind : "leftovers";
  return new Failure(kind, say, { cause: error });
}
