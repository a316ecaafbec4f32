// The page of `fewest explore`: the states at each distance, and the farthest ones.

const MOST_COLUMNS = 120;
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
  const caption = `The peak is at distance ${peak.range}, with ${counted(peak.states, "state")}.`;
  const drawing = chart(`A histogram. ${caption}`, (width) => {
    const pitch = width / columns.length;
    const every = [1, 2, 5, 10, 20, 50].find((step) => step * pitch >= 36);
    const upright = pitch < 38;
    const y = logarithmic ? logScale(0.5, peak.states, 6) : linearScale(peak.states, 5);
    const bar = (column, x, top, bottom) =>
      svg("rect", { class: "column", x: x - pitch * 0.45, y: top, width: pitch * 0.9, height: bottom - top },
        svg("title", {}, `Distance ${column.range}: ${counted(column.states, "state")}`));
    const value = (column, x, top) => (pitch >= 10 || column === peak) && svg("text", {
      class: upright ? "value upright" : "value", transform: `translate(${x} ${top - 4}) rotate(${upright ? -90 : 0})`,
    }, compact(column.states));
    return {
      height: 240,
      headroom: upright ? 24 : 0,
      x: {
        title: "Distance",
        bare: true,
        ticks: columns.map((_, index) => index).filter((index) => index % every === 0),
        at: (index) => (index + 0.5) / columns.length,
        spell: (index) => grouped(columns[index].first),
      },
      y: { ...y, title: "States", ticks: y.ticks.filter(Number.isInteger) },
      marks: (across, up, bottom) => columns.flatMap((column, index) => {
        const top = Math.min(bottom - 1, up(column.states));
        return [bar(column, across(index), top, bottom), value(column, across(index), top)];
      }),
    };
  });
  return html("figure", {}, drawing, html("figcaption", { class: "faint" }, caption));
}

function histogramCard(layers) {
  const place = html("div", {}, histogram(layers, false));
  const scale = select("Scale", [["", "Linear scale"], ["log", "Logarithmic scale"]],
    () => place.replaceChildren(histogram(layers, scale.value === "log")));
  return card("States at each distance", scale, place);
}

function layersCard(layers, total) {
  const rows = layers.map((states, distance) => ({ states, distance }));
  const columns = [
    { title: "Distance", value: (row) => row.distance, cell: (row) => row.distance },
    numberColumn("States", (row) => row.states),
    numberColumn("Share", (row) => row.states / total, (share) => `${(100 * share).toFixed(2)}%`),
  ];
  return card("Layers", null, table("Layers", columns, rows, { perPage: LAYERS_PER_PAGE }));
}

function farthestCard(item) {
  const frames = framesOf(item.frames);
  const { layers } = item;
  const title = `${item.fromGoal ? "Hardest" : "Farthest"} positions${item.whole ? "" : " so far"}`;
  const aside = `${frames.length} of ${grouped(layers.at(-1))} at distance ${grouped(layers.length - 1)}`;
  return card(title, html("span", { class: "faint" }, aside),
    html("div", { class: "gallery" }, frames.map((frame) => html("figure", {},
      createStage().show(frame), frame.picture && html("figcaption", { class: "mono" }, frame.text)))),
    goalView(item, frames[0].picture?.links.length > 0), keyView(frames[0].picture));
}

function explorePage() {
  const [item] = report.items;
  const total = item.layers.reduce((sum, states) => sum + states, 0);
  const details = facts([
    ...instanceFacts(item),
    ["Distances", item.fromGoal ? "in moves to the nearest goal" : "in moves from the start"],
    ["Engine", engineOf(item)],
    ["Time", duration(item.micros)],
  ]);
  return [
    card(item.fromGoal && item.whole && !total ? `No goal can be reached${forbidding()}` : counted(total, "state"), badge(item.status),
      item.notes.map((note) => notice(isTroubled(item) ? item.status : "limit", note)), details),
    total > 0 && histogramCard(item.layers),
    item.frames && farthestCard(item),
    total > 0 && layersCard(item.layers, total),
  ];
}
