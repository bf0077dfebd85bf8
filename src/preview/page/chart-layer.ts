import type { Book } from "../book/book";
import { drawChart } from "./chart";
import { viewOf } from "./view";

/** Shows the active sheet's charts over the grid. Univer's own charts are not open source. */
export class ChartLayer {
  readonly #frame = Object.assign(document.createElement("div"), { className: "charts" });
  readonly #sheet = this.#frame.appendChild(document.createElement("div"));

  draw(book: Book): void {
    this.#sheet.replaceChildren(...book.activeSheet.features.charts.map((chart) => drawChart(book, chart)));
    this.follow(book);
  }

  /** Keeps the charts with their cells as the grid scrolls and zooms. */
  follow(book: Book): void {
    const view = viewOf(book);
    if (!view) return;
    const { canvas, zoom, headings, scroll } = view;
    if (this.#frame.parentElement !== canvas.parentElement) canvas.after(this.#frame);
    const frozen =
      book.activeSheet.facade.getSkeleton()!.rowHeightAccumulation[book.activeSheet.frozen.rows - 1] ?? 0;
    this.#frame.style.left = `${headings.left * zoom}px`;
    this.#frame.style.top = `${(headings.top + frozen) * zoom}px`;
    this.#sheet.style.transform = `scale(${zoom}) translate(${-scroll.left}px, ${-scroll.top - frozen}px)`;
  }
}
