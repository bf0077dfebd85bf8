export { readInPieces, type ReadControls } from "./pieces";
export { readSaved, readSelection } from "./read";
