// The page of `fewest explore`: the states at each distance, and the farthest ones.

const MOST_COLUMNS = 120;
const MOST_TICKS = 12;
const LAYERS_PER_PAGE = 100;

/** One column for each layer or, where there are very many, for each run of layers. */
function columnsOf(layers) {
  const span = Math.ceil(layers.length / MOST_COLUMNS);
  return Array.from({ length: Math.ceil(layers.length / span) }, (_, index) => {
    const run = layers.slice(index * span, (index + 1) * span);
    const first = index * span;
    const range = run.length > 1 ? `${first}–${first + run.length - 1}` : first;
    return { first, range, states: run.reduce((sum, states) => sum + states) };
  });
}

function histogram(layers, logarithmic) {
  const columns = columnsOf(layers);
  const peak = columns.reduce((best, column) => (column.states > best.states ? column : best));
  const scale = logarithmic ? Math.log1p : Number;
  const tick = [1, 2, 5, 10].find((step) => columns.length <= step * MOST_TICKS);
  const caption = `The peak is at distance ${peak.range}, with ${counted(peak.states, "state")}.`;
  return html("figure", {},
    html("div", { class: "columns", role: "img", "aria-label": `A histogram. ${caption}` }, columns.map((column) =>
      html("div", {
        title: `Distance ${column.range}: ${counted(column.states, "state")}`,
        style: { height: `${100 * scale(column.states) / scale(peak.states)}%` },
      }))),
    html("div", { class: "axis faint", "aria-hidden": true },
      columns.map((column, index) => html("span", {}, index % tick === 0 && column.first))),
    html("figcaption", { class: "faint" }, caption));
}

function histogramCard(layers) {
  const chart = html("div", {}, histogram(layers, false));
  const scale = select("Scale", [["", "Linear scale"], ["log", "Logarithmic scale"]],
    () => chart.replaceChildren(histogram(layers, scale.value === "log")));
  return card("States at each distance", scale, chart);
}

function layersCard(layers, total) {
  const rows = layers.map((states, distance) => ({ states, distance }));
  const columns = [
    { title: "Distance", cell: (row) => row.distance },
    { title: "States", kind: "number", cell: (row) => grouped(row.states) },
    { title: "Share", kind: "number", cell: (row) => `${(100 * row.states / total).toFixed(2)}%` },
  ];
  const pages = pager(LAYERS_PER_PAGE, (page) => table("Layers", columns, page));
  pages.show(rows);
  return card("Layers", null, pages.node);
}

function farthestCard(item) {
  const frames = framesOf(item.film);
  const { layers } = item;
  const title = `${item.fromGoal ? "Hardest" : "Farthest"} positions${item.whole ? "" : " so far"}`;
  const aside = `${frames.length} of ${grouped(layers.at(-1))} at distance ${grouped(layers.length - 1)}`;
  return card(title, html("span", { class: "faint" }, aside),
    html("div", { class: "gallery" }, frames.map((frame) => html("figure", {},
      createStage().show(frame), frame.picture && html("figcaption", { class: "mono" }, frame.text)))));
}

function explorePage() {
  const [item] = report.items;
  const total = item.layers.reduce((sum, states) => sum + states, 0);
  const details = facts([
    ...instanceFacts(item),
    ["Distances", item.fromGoal ? "in moves to the nearest goal" : "in moves from the start"],
    ["Engine", item.engine],
    ["Time", duration(item.micros)],
  ]);
  return [
    card(counted(total, "state"), badge(item.status), item.notes.map((note) => notice(item.status, note)), details),
    total > 0 && histogramCard(item.layers),
    item.film && farthestCard(item),
    total > 0 && layersCard(item.layers, total),
  ];
}
