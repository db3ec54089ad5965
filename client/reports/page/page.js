// What every report shares. A page's scripts are joined into one, with this one first.

/** @type {{title: string, summary: string, omissions: string[], unmodelled: string[]}} */
const pageData = JSON.parse(document.getElementById("data")?.textContent ?? "");

/**
 * Strings become text nodes, which is how names from a world stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/**
 * @param {string} id
 * @param {string} title
 * @param {(Node | string)[]} children
 */
function panel(id, title, ...children) {
  return element("section", { id }, element("h2", {}, title), ...children);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {string[]} names
 * @param {number} first
 * @param {(index: number) => void} choose
 */
function chooser(id, label, names, first, choose) {
  const options = names.map((name) => element("option", {}, name));
  const select = element("select", { id }, ...options);
  select.selectedIndex = first;
  select.onchange = () => choose(select.selectedIndex);
  return element("label", {}, `${label} `, select);
}

/** @param {HTMLCanvasElement} canvas */
function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** @param {number} number */
function grouped(number) {
  return number.toLocaleString("en");
}

/** @param {string} id */
function shortId(id) {
  return id.replace(/^minecraft:/, "");
}

document.title = `${pageData.title} · Tickscope`;
document.body.append(
  element(
    "header",
    {},
    element("h1", {}, pageData.title),
    element("p", { className: "faint" }, pageData.summary),
    ...pageData.omissions.map((text) => element("p", { className: "omission" }, text)),
  ),
);
if (pageData.unmodelled.length > 0) {
  const names = pageData.unmodelled.map(shortId).join("; ");
  const text = `Not modelled, so the game does more: ${names}`;
  document.querySelector("header")?.append(element("p", { className: "unmodelled" }, text));
}
