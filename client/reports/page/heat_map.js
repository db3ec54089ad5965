// Chunks as seen from above, with north at the top. The wheel zooms, and dragging moves.

/**
 * @typedef {[dimension: string, x: number, z: number, counts: number[], note: string,
 *            teleport: string]} HeatChunk
 * @typedef {{measures: string[], chunks: HeatChunk[]}} HeatData
 */

const MAP_WIDTH = 900;
const MAP_HEIGHT = 520;
const MOST_HOTTEST = 15;

class HeatMap {
  /** @param {HeatData} data The hottest chunk comes first. */
  constructor(data) {
    this.data = data;
    this.measure = 0;
    /** @type {HeatChunk[]} Those of the dimension shown, the hottest first. */
    this.chunks = [];
    this.chosen = data.chunks[0];
    this.centre = [0, 0];
    this.scale = 1;
    this.canvas = element("canvas", { id: "map", width: MAP_WIDTH, height: MAP_HEIGHT });
    this.facts = element("div", { id: "chunk-facts" });
    this.hottest = element("ol", { id: "hottest" });
    this.followPointer();

    const dimensions = [...new Set(data.chunks.map(([dimension]) => dimension))];
    let shown = dimensions[0];
    const controls = element(
      "div",
      { className: "controls" },
      chooser("dimension", "Dimension", dimensions.map(shortId), 0, (index) => {
        shown = dimensions[index];
        this.open(shown);
      }),
      chooser("heat-measure", "Heat is", data.measures, 0, (index) => {
        this.measure = index;
        this.open(shown);
      }),
      element("span", { className: "faint" }, "Click a chunk. The wheel zooms; north is up."),
    );
    const side = element("div", {}, this.facts, this.hottest);
    const body = element("div", { className: "heat" }, this.canvas, side);
    this.panel = panel("heat-map", "Chunks", controls, body);
    this.open(shown);
  }

  /** @param {HeatChunk} chunk */
  heatOf(chunk) {
    return chunk[3][this.measure];
  }

  /** @param {string} dimension */
  open(dimension) {
    this.chunks = this.data.chunks.filter((chunk) => chunk[0] === dimension);
    this.chunks.sort((a, b) => this.heatOf(b) - this.heatOf(a));
    const spans = [1, 2].map((axis) => {
      const sorted = Float64Array.from(this.chunks, (chunk) => Number(chunk[axis])).sort();
      return [sorted[0], sorted[sorted.length - 1] + 1];
    });
    this.centre = spans.map(([low, high]) => (low + high) / 2);
    const [across, down] = spans.map(([low, high]) => high - low + 2);
    this.scale = Math.min(40, MAP_WIDTH / across, MAP_HEIGHT / down);
    const rows = this.chunks.slice(0, MOST_HOTTEST).map((chunk) => {
      const onclick = () => {
        this.centre = [chunk[1] + 0.5, chunk[2] + 0.5];
        this.scale = Math.max(this.scale, 10);
        this.choose(chunk);
      };
      const text = `${grouped(this.heatOf(chunk))} in chunk ${chunk[1]} ${chunk[2]}`;
      return element("li", { onclick }, text);
    });
    this.hottest.replaceChildren(...rows);
    this.choose(this.chunks[0]);
  }

  /** @param {HeatChunk} chunk */
  choose(chunk) {
    this.chosen = chunk;
    const [, x, z, counts, note, teleport] = chunk;
    const lines = counts.map((count, index) => `${this.data.measures[index]}: ${grouped(count)}`);
    this.facts.replaceChildren(
      element("strong", {}, `Chunk ${x} ${z}`),
      ...[...lines, note].map((line) => element("div", {}, line)),
      element("code", { id: "teleport" }, teleport),
    );
    this.draw();
  }

  /**
   * @param {HeatChunk} chunk
   * @returns {number[]} The pixel at its middle.
   */
  pixelOf(chunk) {
    return [
      MAP_WIDTH / 2 + (chunk[1] + 0.5 - this.centre[0]) * this.scale,
      MAP_HEIGHT / 2 + (chunk[2] + 0.5 - this.centre[1]) * this.scale,
    ];
  }

  draw() {
    const pen = penOf(this.canvas);
    pen.clearRect(0, 0, MAP_WIDTH, MAP_HEIGHT);
    // However far out the view is, a chunk stays large enough to see.
    const size = Math.max(3, this.scale - (this.scale > 6 ? 1 : 0));
    const most = this.heatOf(this.chunks[0]) || 1;
    for (let index = this.chunks.length - 1; index >= 0; index -= 1) {
      const heat = Math.sqrt(this.heatOf(this.chunks[index]) / most);
      const [x, y] = this.pixelOf(this.chunks[index]);
      pen.fillStyle = `hsl(${250 + 160 * heat} ${35 + 65 * heat}% ${24 + 42 * heat}%)`;
      pen.fillRect(x - size / 2, y - size / 2, size, size);
    }
    const [x, y] = this.pixelOf(this.chosen);
    pen.strokeStyle = "#ffffff";
    pen.lineWidth = 2;
    pen.strokeRect(x - size / 2 - 2, y - size / 2 - 2, size + 4, size + 4);
  }

  followPointer() {
    const { canvas } = this;
    const stretch = () => MAP_WIDTH / canvas.clientWidth;
    let dragged = 0;
    canvas.onpointerdown = () => (dragged = 0);
    canvas.onpointermove = (event) => {
      if (event.buttons === 0) return;
      dragged += Math.hypot(event.movementX, event.movementY);
      this.centre[0] -= (event.movementX * stretch()) / this.scale;
      this.centre[1] -= (event.movementY * stretch()) / this.scale;
      this.draw();
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      const scale = Math.min(80, this.scale * (event.deltaY < 0 ? 1.4 : 1 / 1.4));
      const shift = 1 / this.scale - 1 / scale;
      this.centre[0] += (event.offsetX * stretch() - MAP_WIDTH / 2) * shift;
      this.centre[1] += (event.offsetY * stretch() - MAP_HEIGHT / 2) * shift;
      this.scale = scale;
      this.draw();
    };
    canvas.onclick = (event) => {
      const reach = Math.max(3, this.scale / 2);
      const hit = this.chunks.find((chunk) => {
        const [x, y] = this.pixelOf(chunk);
        const [across, down] = [event.offsetX * stretch() - x, event.offsetY * stretch() - y];
        return Math.max(Math.abs(across), Math.abs(down)) <= reach;
      });
      if (hit !== undefined && dragged < 4) this.choose(hit);
    };
  }
}

/** @param {HeatData} data */
function heatMap(data) {
  if (data.chunks.length > 0) return new HeatMap(data).panel;
  return panel("heat-map", "Chunks", element("p", {}, "No chunk has anything to count."));
}
