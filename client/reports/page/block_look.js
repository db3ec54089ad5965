// Our own colours and glyphs for blocks.

/** @typedef {{colour: string, glyph: string, facing: string, small: boolean}} Look */

/**
 * The first row that matches an id counts: its glyph, its colour at rest and its colour when on.
 * @type {[RegExp, string, string, string?][]}
 */
const BLOCK_LOOKS = [
  [/^redstone_wire$/, "", "#5c1f1f", "#ff4a3d"],
  [/^redstone_block$/, "+", "#e0352b"],
  [/^redstone_(wall_)?torch$/, "i", "#6b3a2a", "#ff7a45"],
  [/^repeater$/, "R", "#8f8585", "#ff8f7d"],
  [/^comparator$/, "C", "#8f8585", "#ff8f7d"],
  [/^observer$/, "O", "#6f7f96", "#ff8f7d"],
  [/^sticky_piston$/, "S", "#7fa35a", "#a9dd76"],
  [/^piston$/, "P", "#b08d57", "#e8bd78"],
  [/^piston_head$/, "T", "#8a744f"],
  [/^moving_piston$/, "~", "#b07fe0"],
  [/^lever$/, "L", "#8d7b66", "#ffd24d"],
  [/_button$|_pressure_plate$|^tripwire/, "B", "#8d7b66", "#ffd24d"],
  [/^redstone_lamp$|copper_bulb$/, "*", "#6b5433", "#ffe08a"],
  [/^hopper$/, "H", "#69707c"],
  [/^dropper$|^dispenser$|^crafter$/, "D", "#858b94", "#ff8f7d"],
  [/chest$|^barrel$|shulker_box$|furnace$|^smoker$/, "=", "#a8793c", "#f0a848"],
  [/command_block$/, ">", "#c98a5e"],
  [/^note_block$/, "N", "#7a5540", "#d99a6c"],
  [/rail$/, "#", "#8a8070", "#ff8f7d"],
  [/door$|_gate$/, "/", "#8b7355", "#cfae82"],
  [/^slime_block$/, "", "#6fcf6a"],
  [/^honey_block$/, "", "#e8a52e"],
  [/^tnt$|^lava$|fire$/, "!", "#f0641e"],
  [/^water$|^bubble_column$|ice$/, "", "#3f78c9"],
  [/glass/, "", "#31505c"],
  [/obsidian$|^bedrock$/, "", "#2f2742"],
  [/leaves$|grass|^moss/, "", "#3f6b45"],
];

const SWITCHED_ON = /[[,](powered|lit|extended|triggered|open)=true|[[,]power=[1-9]/;

/** @type {Record<string, string>} */
const OPPOSITE = { down: "up", up: "down", north: "south", south: "north", west: "east", east: "west" };

/**
 * Any other block gets a quiet colour of its own.
 * @param {string} id
 */
function quietColour(id) {
  const hash = [...id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 9973, 7);
  return `hsl(${hash % 360} 12% ${30 + (hash % 14)}%)`;
}

/**
 * @param {string} state
 * @returns {Look | null} Null for air. `facing` is the way in which it acts.
 */
function lookOf(state) {
  const id = shortId(state).split("[")[0];
  if (/^(|air|cave_air|void_air)$/.test(id)) return null;
  const row = BLOCK_LOOKS.find(([pattern]) => pattern.test(id));
  if (row === undefined) return { colour: quietColour(id), glyph: "", facing: "", small: false };
  const [, glyph, atRest, on] = row;
  const facing = /[[,]facing=(\w+)/.exec(state)?.[1] ?? "";
  const isWire = id === "redstone_wire";
  return {
    colour: on !== undefined && SWITCHED_ON.test(state) ? on : atRest,
    glyph: isWire ? (/power=([1-9]\d*)/.exec(state)?.[1] ?? "") : glyph,
    // These three name the side of their input.
    facing: /^(repeater|comparator|observer)$/.test(id) ? OPPOSITE[facing] : facing,
    small: isWire || /torch$|^lever$|_button$/.test(id),
  };
}

/**
 * @param {CanvasRenderingContext2D} pen
 * @param {Look} look
 * @param {number} left
 * @param {number} top
 * @param {number} size
 * @param {string[]} sides The directions of the picture's top, right, bottom and left.
 */
function drawBlock(pen, look, left, top, size, sides) {
  const inset = look.small ? size * 0.17 : size > 7 ? 0.5 : 0;
  pen.fillStyle = look.colour;
  pen.fillRect(left + inset, top + inset, size - 2 * inset, size - 2 * inset);
  if (size < 12) return;
  pen.fillStyle = "#14171c";
  pen.fillText(look.glyph, left + size / 2, top + size / 2 + 1);
  const side = look.small ? -1 : sides.indexOf(look.facing);
  if (side < 0) return;
  pen.save();
  pen.translate(left + size / 2, top + size / 2);
  pen.rotate((side * Math.PI) / 2);
  pen.fillStyle = "#ffffff";
  pen.fillRect(-size * 0.3, -size / 2 + 0.5, size * 0.6, Math.max(2, size * 0.1));
  pen.restore();
}
