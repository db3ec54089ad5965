// The profile's page.

/**
 * @typedef {object} RankedRow
 * @property {string} name
 * @property {string} text
 * @property {string} estimate
 * @property {string} own
 * @property {string} counts
 * @property {string[]} unmodelled
 * @property {{key: string, message: string, rewrite: string}[]} advice
 *
 * @typedef {{key: string, title: string, total: number, rows: RankedRow[]}} Ranking
 *
 * @typedef {object} ProfileData
 * @property {Frame[]} frames
 * @property {number} measure
 * @property {number} narrowFrames
 * @property {boolean} perTick
 * @property {Ranking[]} rankings
 * @property {HeatData} heat
 */

const profileData = /** @type {typeof pageData & ProfileData} */ (pageData);

/** @param {RankedRow} row */
function rankedRow(row) {
  const about = element("td", {}, element("strong", {}, row.name));
  about.append(element("span", { className: "faint" }, ` · ${row.counts}`));
  if (row.text !== "") about.append(element("div", { className: "mono" }, row.text));
  if (row.unmodelled.length > 0) {
    const text = `Not modelled, and doing more in the game: ${row.unmodelled.join(", ")}`;
    about.append(element("div", { className: "unmodelled" }, text));
  }
  for (const { key, message, rewrite } of row.advice) {
    const advice = element("div", { className: "advice", title: key }, message);
    if (rewrite !== "") advice.append(element("div", { className: "mono" }, rewrite));
    about.append(advice);
  }
  const figures = [row.estimate, row.own].map((text) => element("td", { className: "figure" }, text));
  return element("tr", {}, ...figures, about);
}

/** @param {Ranking} ranking */
function rankingTable(ranking) {
  const each = profileData.perTick ? " a tick" : "";
  const heads = [`Estimate${each}`, `Our time${each}`].map((text) =>
    element("th", { className: "figure" }, text),
  );
  const shown = `${ranking.rows.length} of ${grouped(ranking.total)}`;
  heads.push(element("th", {}, `What the game would do in all (${shown})`));
  const head = element("thead", {}, element("tr", {}, ...heads));
  const body = element("tbody", {}, ...ranking.rows.map(rankedRow));
  const table = element("table", {}, head, body);
  return element("div", { id: `ranking-${ranking.key}`, className: "ranking" }, table);
}

const worstLines = profileData.rankings.filter((ranking) => ranking.key === "line");
const otherRankings = profileData.rankings
  .filter((ranking) => ranking.key !== "line")
  .map((ranking) =>
    element("details", {}, element("summary", {}, ranking.title), rankingTable(ranking)),
  );
document.body.append(
  flameGraph(profileData.frames, profileData.measure, profileData.narrowFrames),
  ...worstLines.map((ranking) => panel("lines", "The worst lines", rankingTable(ranking))),
  heatMap(profileData.heat),
  panel("rankings", "Other rankings", ...otherRankings),
);
