// The tree of a profile, with the root on top. A click on a frame gives it the whole width.

/**
 * @typedef {object} Frame
 * @property {number} parent Its index, or -1.
 * @property {number} kind
 * @property {string} label
 * @property {string} text
 * @property {number[]} widths By measure.
 * @property {string} figures
 */

const FLAME_MEASURES = [
  "the game's estimate (commands and selectors only)",
  "the game's actions, counted",
  "Tickscope's own time",
];
// By the API's kinds of node.
const FRAME_HUES = [220, 220, 200, 170, 100, 60, 35, 15, 330];
const FRAME_HEIGHT = 21;

/**
 * @param {Frame[]} frames Parents come first.
 * @param {number} measure
 * @param {number} narrow How many frames were too narrow to be among them.
 */
function flameGraph(frames, measure, narrow) {
  /** @type {number[][]} */
  const children = frames.map(() => []);
  frames.forEach((frame, index) => children[frame.parent]?.push(index));
  const graph = element("div", { id: "flames" });
  const facts = element("div", { id: "frame-facts" });
  let focus = 0;

  /** @param {Frame} frame */
  function tell(frame) {
    const share = (100 * frame.widths[measure]) / (frames[0].widths[measure] || 1);
    facts.replaceChildren(
      element("div", { className: "mono" }, `${frame.label}  ${frame.text}`),
      element("div", { className: "faint" }, `${share.toFixed(1)}%. ${frame.figures}`),
    );
  }

  /**
   * @param {number} index
   * @param {number} depth
   * @param {number} left As a share of the width, like the next.
   * @param {number} width
   */
  function place(index, depth, left, width) {
    const frame = frames[index];
    const box = element("div", { className: "frame", title: frame.label }, shortLabel(frame));
    box.style.left = `${100 * left}%`;
    box.style.width = `${100 * width}%`;
    box.style.top = `${depth * FRAME_HEIGHT}px`;
    box.style.background = `hsl(${FRAME_HUES[frame.kind]} 62% ${66 + (index % 3) * 4}%)`;
    if (width < 0.02) box.style.padding = "0";
    box.onmouseenter = () => tell(frame);
    box.onclick = () => draw(index);
    graph.append(box);
  }

  /** @param {number} root */
  function draw(root) {
    focus = root;
    graph.replaceChildren();
    /** @type {number[]} */
    const above = [];
    for (let up = frames[root].parent; up >= 0; up = frames[up].parent) above.unshift(up);
    above.forEach((index, depth) => place(index, depth, 0, 1));
    const whole = frames[root].widths[measure];
    const waiting = [[root, above.length, 0]];
    for (const [index, depth, start] of waiting) {
      place(index, depth, start, whole > 0 ? frames[index].widths[measure] / whole : 1);
      graph.style.height = `${(depth + 1) * FRAME_HEIGHT}px`;
      let left = start;
      children[index].sort((a, b) => frames[b].widths[measure] - frames[a].widths[measure]);
      for (const child of children[index]) {
        const width = frames[child].widths[measure] / whole;
        if (width > 0.002) waiting.push([child, depth + 1, left]);
        left += width;
      }
    }
    tell(frames[root]);
  }

  const measures = chooser("flame-measure", "Widths are", FLAME_MEASURES, measure, (index) => {
    measure = index;
    draw(focus);
  });
  const gap = narrow > 0 ? ` ${grouped(narrow)} tiny frames count only in their parents.` : "";
  const hint = element("span", { className: "faint" }, `Click a frame to widen it.${gap}`);
  draw(0);
  const controls = element("div", { className: "controls" }, measures, hint);
  return panel("flame-graph", "Where the work goes", controls, graph, facts);
}

/**
 * The frame above a line names its file already.
 * @param {Frame} frame
 */
function shortLabel(frame) {
  const line = /\.mcfunction:(\d+)$/.exec(frame.label);
  return line !== null && frame.text !== "" ? `${line[1]}: ${frame.text}` : frame.label;
}
