import KDBush from "kdbush";
import { badInput } from "../problem";
import { axisOf, powerOfTwoNear } from "./design";
import { mostSearchWork } from "./limits";
import { sitesOf, type Sites } from "./sites";

type Columns = readonly Float64Array[];

/** Squared distances this close are a tie, as on paper: 0.1 and 0.3 are equally far from 0.2. */
const tie = 1e-11;

/**
 * Calls `visit` for each row of `queries` with the `k` nearest rows of `x`: nearer first, then earlier.
 *
 * The index holds the two most spread-out columns. No point is nearer in full than it is in those two, so a
 * circle there holds every candidate, in any number of dimensions.
 */
export function visitNeighbours(
  x: Columns,
  queries: Columns,
  k: number,
  visit: (query: number, nearest: Int32Array) => void,
): void {
  const axes = x.map((column) => axisOf(column, false));
  const queryAxes = queries === x ? [] : queries.map((column) => axisOf(column, false));
  const shrink = 1 / powerOfTwoNear(Math.max(...[...axes, ...queryAxes].map((axis) => axis.scale)));
  const spreads = axes.map((axis) => axis.most - axis.least);
  const plane = x.map((_, axis) => axis).sort((a, b) => spreads[b]! - spreads[a]!);
  const known = indexSites(sitesOf(x, shrink), x.length, plane);
  const asked = queries === x ? known : indexSites(sitesOf(queries, shrink), x.length, plane);
  const search = new Search(known, x.length, k);

  // In the index's order each query is close to the last, whose neighbours then bound its own.
  asked.index.ids.forEach((site, done) => {
    search.find(asked, site);
    for (let row = asked.firstRow[site]!; row >= 0; row = asked.nextRow[row]!) visit(row, search.rows);
    // Work is held to its share of the limit as it goes, so that a hopeless search stops near its start.
    if (search.work > mostSearchWork * (0.1 + done / asked.count)) {
      throw badInput("searchIsTooLong", { rows: x[0]!.length, columns: x.length, k });
    }
  });
}

interface IndexedSites extends Sites {
  index: KDBush;
  /** Each site's two coordinates in the index. */
  flat: Float64Array;
}

/** Turned by 45 degrees, both of the index's axes divide the points even if one column hardly varies. */
function indexSites(sites: Sites, dimensions: number, [widest, next]: number[]): IndexedSites {
  const index = new KDBush(sites.count, 16);
  const flat = new Float64Array(2 * sites.count);
  for (let site = 0; site < sites.count; site++) {
    const u = sites.points[site * dimensions + widest!]!;
    const v = next === undefined ? 0 : sites.points[site * dimensions + next]!;
    flat[2 * site] = (u + v) * Math.SQRT1_2;
    flat[2 * site + 1] = (u - v) * Math.SQRT1_2;
    index.add(flat[2 * site]!, flat[2 * site + 1]!);
  }
  return { ...sites, index: index.finish(), flat };
}

class Search {
  /** The nearest rows to the last query, with the site and squared distance of each. */
  readonly rows: Int32Array;
  private readonly sites: Int32Array;
  private readonly squares: Float64Array;
  private readonly candidates: Uint32Array;
  private held = 0;
  work = 0;

  constructor(
    private readonly known: IndexedSites,
    private readonly dimensions: number,
    private readonly k: number,
  ) {
    this.rows = new Int32Array(k);
    this.sites = new Int32Array(k);
    this.squares = new Float64Array(k);
    this.candidates = new Uint32Array(known.count);
  }

  find({ points, flat }: IndexedSites, query: number): void {
    const { k, squares } = this;
    const u = flat[2 * query]!;
    const v = flat[2 * query + 1]!;
    const rounding = 8 * Number.EPSILON * (Math.abs(u) + Math.abs(v));
    let enough = this.held === k ? 0 : Infinity;
    for (let at = 0; at < this.held; at++)
      enough = Math.max(enough, this.squareTo(this.sites[at]!, points, query));
    // A little more than the last query needed is usually plenty, and far less than is certain to be.
    let reach = this.held === k ? Math.min(enough, 1.3 * squares[k - 1]!) : enough;
    for (;;) {
      const found = this.known.index.withinInto(
        u,
        v,
        Math.sqrt(reach) * (1 + 10 * tie) + rounding,
        this.candidates,
      );
      this.work += 100 + (found + k) * (this.dimensions + 3);
      this.held = 0;
      for (let at = 0; at < found; at++) this.offer(this.candidates[at]!, points, query);
      if (reach === enough || (this.held === k && squares[k - 1]! <= reach)) return;
      if (this.held === k) enough = Math.min(enough, squares[k - 1]!);
      reach = this.held === k || reach === 0 ? enough : Math.min(enough, 3 * reach);
    }
  }

  private squareTo(site: number, points: Float64Array, query: number): number {
    const { dimensions } = this;
    const known = this.known.points;
    let square = 0;
    for (let axis = 0; axis < dimensions; axis++) {
      const gap = known[site * dimensions + axis]! - points[query * dimensions + axis]!;
      square += gap * gap;
    }
    return square;
  }

  /** Slots a site's rows in among the nearest, until one of them is too far or too late. */
  private offer(site: number, points: Float64Array, query: number): void {
    const { k, rows, sites, squares } = this;
    const square = this.squareTo(site, points, query);
    const below = square * (1 - tie);
    const above = square * (1 + tie);
    if (this.held === k && squares[k - 1]! < below) return;
    for (let row = this.known.firstRow[site]!; row >= 0; row = this.known.nextRow[row]!) {
      let at = this.held;
      while (at > 0 && (squares[at - 1]! > above || (squares[at - 1]! >= below && rows[at - 1]! > row))) {
        if (at < k) {
          rows[at] = rows[at - 1]!;
          sites[at] = sites[at - 1]!;
          squares[at] = squares[at - 1]!;
        }
        at--;
      }
      if (at === k) return;
      this.work += 1 + this.held - at;
      rows[at] = row;
      sites[at] = site;
      squares[at] = square;
      if (this.held < k) this.held++;
    }
  }
}
