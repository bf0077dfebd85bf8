import type { Purpose } from "../../cells/survey/dataset";
import type { Outcome } from "./chosen";
import { ConvertOffer } from "./ConvertOffer";
import { Questions } from "./Questions";
import { RolePickers } from "./RolePickers";
import { RowsUsed } from "./RowsUsed";

/** The part of the chooser that needs data, and so is not loaded for the first screen. */
export default function Details({ purpose, outcome }: { purpose: Purpose; outcome: Outcome }) {
  return (
    <>
      <RolePickers purpose={purpose} outcome={outcome} />
      <RowsUsed outcome={outcome} />
      <Questions outcome={outcome} />
      <ConvertOffer outcome={outcome} />
    </>
  );
}
