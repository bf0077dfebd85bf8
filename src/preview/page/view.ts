import { IRenderManagerService, SHEET_VIEWPORT_KEY } from "@univerjs/engine-render";
import type { Book } from "../book/book";

/** Where the active sheet is on the page, and how far it has scrolled. Null until it has been drawn. */
export function viewOf(book: Book) {
  const render = book.injector.get(IRenderManagerService).getRenderUnitById(book.id);
  const viewport = render?.scene.getViewport(SHEET_VIEWPORT_KEY.VIEW_MAIN);
  const { facade } = book.activeSheet;
  const skeleton = render && viewport ? facade.getSkeleton() : null;
  const canvas = render?.engine.getCanvasElement();
  if (!viewport || !skeleton || !canvas?.isConnected) return null;
  return {
    canvas,
    zoom: facade.getZoom(),
    /** The size of the row and column headings, in pixels before zooming. */
    headings: { left: skeleton.rowHeaderWidth, top: skeleton.columnHeaderHeight },
    scroll: { left: viewport.viewportScrollX, top: viewport.viewportScrollY },
  };
}
