import { expect } from "vitest";

/** Where to cut a batch short: before it, after it, and at even steps through it. */
function cutsOf(actions, cuts) {
  const steps = Array.from({ length: cuts + 2 }, (_, step) =>
    Math.round((step * actions.length) / (cuts + 1)),
  );
  return [...new Set(steps)];
}

/**
 * Fails an action at each of its round trips in turn: before the batch, partway through it, and after all of
 * it. Each time the workbook must be as it was, and the failure must have words in both languages.
 *
 * - `setUp()` fills the freshly reset workbook, and may return something for the action.
 * - `act(prepared)` is the action.
 * - `survived(result)` must check the workbook whenever the action succeeds in spite of the fault, as it may
 *   when only an optional step failed. Without it, success is allowed only for Excel.run's clean-up batches.
 * - `cuts` is how many places within each batch to try.
 *
 * Returns how many faults were tried.
 */
export async function expectNoHarm(host, { setUp, act, survived, cuts = 2 }) {
  const start = async () => {
    await host.reset();
    const prepared = await setUp();
    await quiet(host);
    host.resetTraffic();
    return prepared;
  };

  let prepared = await start();
  let before = host.snapshot();
  await act(prepared);
  await quiet(host);
  const { trips } = host.traffic();
  expect(host.snapshot(), "the action should change the workbook").not.toEqual(before);

  let tried = 0;
  let changed = true;
  for (const [index, { actions }] of trips.entries()) {
    for (const afterActions of cutsOf(actions, cuts)) {
      // A workbook that has just been shown to be unharmed serves again.
      if (changed) [prepared, before] = [await start(), host.snapshot()];
      const where = `trip ${index + 1} of ${trips.length}, after ${afterActions} of ${actions.length} actions`;
      const active = host.activeSheet();
      host.resetTraffic();
      host.failAt({ trip: index + 1, afterActions });
      const outcome = await act(prepared).then(
        (result) => ({ result }),
        (error) => ({ error }),
      );
      await quiet(host);
      host.failAt(undefined);
      tried++;
      changed = !outcome.error;
      if (outcome.error) {
        expect(host.snapshot(), where).toEqual(before);
        expect(host.activeSheet(), where).toBe(active);
        expect(outcome.error.say?.("en"), `${where}: ${outcome.error.stack}`).toMatch(/Excel/);
        expect(outcome.error.say("zh"), where).toMatch(/\p{Script=Han}/u);
      } else if (survived) await survived(outcome.result);
      else {
        const failed = host.traffic().trips.find(({ error }) => error);
        const work = failed?.actions.filter((action) => action && action !== "_RemoveReference") ?? [];
        expect(work, `${where} was ignored`).toEqual([]);
      }
    }
  }
  return tried;
}

/** Waits until no more round trips come: Excel.run sends its clean-up batch after it has resolved. */
export async function quiet(host) {
  for (let seen = -1; seen !== host.traffic().roundTrips;) {
    seen = host.traffic().roundTrips;
    await new Promise((resolve) => setTimeout(resolve, 5));
    await host.settled();
  }
}
