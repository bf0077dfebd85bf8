export { readInPieces, type ReadControls } from "./pieces";
export { goTo, readSaved, readSelection } from "./read";
