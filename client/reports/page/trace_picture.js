// The build, layer by layer.

/** @typedef {{low: number[], size: number[], dimension: number, cells: number[]}} PictureData */

/** Which axes are the layers, the columns and the rows. */
const VIEWS = [
  { name: "the west", layer: 0, across: 2, down: 1, sides: ["up", "south", "down", "north"] },
  { name: "above", layer: 1, across: 0, down: 2, sides: ["north", "east", "south", "west"] },
  { name: "the south", layer: 2, across: 0, down: 1, sides: ["up", "east", "down", "west"] },
];

class TracePicture {
  /**
   * @param {PictureData} data
   * @param {string[]} texts What the numbers in the cells stand for.
   * @param {(position: number[]) => void} onClick
   */
  constructor(data, texts, onClick) {
    this.data = data;
    this.texts = texts;
    this.onClick = onClick;
    /** @type {Map<number, Look | null>} */
    this.looks = new Map();
    /** @type {number[][]} */
    this.chain = [];
    /** @type {HTMLCanvasElement[]} */
    this.canvases = [];
    this.layers = element("div", { id: "layers" });
    this.pointed = element("p", { id: "pointed", className: "mono faint" });
    // A door is thin, and is best seen from its front.
    const first = data.size[1] <= Math.min(...data.size) ? 1 : data.size[0] < data.size[2] ? 0 : 2;
    this.view = VIEWS[first];
    this.cellSize = 0;
    const names = VIEWS.map((view) => view.name);
    const views = chooser("view", "Seen from", names, first, (index) => {
      this.view = VIEWS[index];
      this.layOut();
    });
    const key = element("span", { className: "faint" }, "A white edge is the way a block acts.");
    const controls = element("div", { className: "controls" }, views, key);
    this.panel = panel("picture", "The build", controls, this.layers, this.pointed);
  }

  /**
   * @param {number[]} position
   * @returns {number} Its place in the cells, or -1 if it is outside.
   */
  cellAt(position) {
    const { low, size } = this.data;
    const [x, y, z] = position.map((value, axis) => value - low[axis]);
    const inside = [x, y, z].every((value, axis) => value >= 0 && value < size[axis]);
    return inside ? (y * size[2] + z) * size[0] + x : -1;
  }

  /**
   * @param {number} layer
   * @param {number} column
   * @param {number} row
   */
  positionAt(layer, column, row) {
    const position = [...this.data.low];
    position[this.view.layer] += layer;
    position[this.view.across] += column;
    position[this.view.down] += this.view.down === 1 ? this.data.size[1] - 1 - row : row;
    return position;
  }

  /** Call it once the panel is in the page, as the size of a block depends on the room. */
  layOut() {
    const [count, width, height] = this.extent();
    const room = this.layers.clientWidth - 20;
    /** @param {number} size */
    const fits = (size) => {
      const abreast = Math.floor((room + 10) / (width * size + 10));
      return abreast > 0 && Math.ceil(count / abreast) * (height * size + 26) <= 440;
    };
    this.cellSize = 36;
    const least = Math.max(5, Math.min(14, Math.floor(room / width)));
    while (this.cellSize > least && !fits(this.cellSize)) this.cellSize -= 1;

    this.canvases = Array.from({ length: count }, (_, layer) => this.newCanvas(layer));
    const axis = this.view.layer;
    const figures = this.canvases.map((canvas, layer) => {
      const caption = `${"xyz"[axis]} = ${this.data.low[axis] + layer}`;
      return element("figure", {}, element("figcaption", {}, caption), canvas);
    });
    this.layers.replaceChildren(...figures);
    this.draw(this.chain);
  }

  extent() {
    return [this.view.layer, this.view.across, this.view.down].map((axis) => this.data.size[axis]);
  }

  /** @param {number} layer */
  newCanvas(layer) {
    const [, width, height] = this.extent().map((cells) => cells * this.cellSize);
    const canvas = element("canvas", { width, height });
    canvas.dataset.cellSize = String(this.cellSize);
    /** @param {MouseEvent} event */
    const under = (event) => {
      const [column, row] = [event.offsetX, event.offsetY].map((at) => at / this.cellSize);
      return this.positionAt(layer, Math.floor(column), Math.floor(row));
    };
    canvas.onmousemove = (event) => this.point(under(event));
    canvas.onclick = (event) => {
      this.onClick(under(event));
      this.point(under(event));
    };
    return canvas;
  }

  /** @param {number[]} position */
  point(position) {
    const state = this.texts[this.data.cells[this.cellAt(position)]] || "air";
    this.pointed.textContent = `${position.join(" ")}  ${shortId(state)}`;
  }

  /** @param {number[][]} chain The positions to outline, ending with the one to mark. */
  draw(chain) {
    this.chain = chain;
    const [, width, height] = this.extent();
    const size = this.cellSize;
    const linked = new Set(chain.map((position) => this.cellAt(position)));
    const marked = chain.length > 0 ? this.cellAt(chain[chain.length - 1]) : -1;
    this.canvases.forEach((canvas, layer) => {
      const pen = penOf(canvas);
      pen.fillStyle = "#14171c";
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.font = `bold ${Math.round(size * 0.52)}px system-ui, sans-serif`;
      pen.textAlign = "center";
      pen.textBaseline = "middle";
      for (let row = 0; row < height; row += 1) {
        for (let column = 0; column < width; column += 1) {
          const cell = this.cellAt(this.positionAt(layer, column, row));
          const look = this.lookAt(cell);
          if (look !== null) drawBlock(pen, look, column * size, row * size, size, this.view.sides);
          if (!linked.has(cell)) continue;
          pen.strokeStyle = cell === marked ? "#ffd24d" : "#63c8ff";
          pen.lineWidth = cell === marked ? 3 : 2;
          pen.strokeRect(column * size + 1, row * size + 1, size - 2, size - 2);
          if (cell === marked) this.reveal(canvas.offsetTop + row * size);
        }
      }
    });
  }

  /** @param {number} top Of a block, among the layers. */
  reveal(top) {
    const { scrollTop, clientHeight } = this.layers;
    const hidden = top < scrollTop || top + this.cellSize > scrollTop + clientHeight;
    if (hidden) this.layers.scrollTop = top - clientHeight / 2;
  }

  /** @param {number} cell */
  lookAt(cell) {
    const state = this.data.cells[cell];
    if (!this.looks.has(state)) this.looks.set(state, lookOf(this.texts[state]));
    return this.looks.get(state) ?? null;
  }
}
