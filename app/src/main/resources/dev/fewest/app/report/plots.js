// The two plots of a comparison: how many instances each run answers within a budget, and two runs against each other.

/** Okabe and Ito's colours, which most colour-blind readers can tell apart, less yellow and black. */
const RUN_COLOURS = ["#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9"];
const RUN_DASHES = ["none", "7 4", "2 3", "9 3 2 3"];
const MOST_DOTS_ON_A_LINE = 60;

const seconds = (micros) => (micros < 1e6 ? `${micros / 1e3} ms` : `${compact(micros / 1e6)} s`);

const MEASURES = {
  expanded: { title: "States expanded", spell: compact, exact: grouped },
  micros: { title: "Time", spell: seconds, exact: duration },
  memory: { title: "Memory", spell: (bytes) => size(bytes, 1000), exact: size },
};

const strokeOf = (index) => ({
  stroke: RUN_COLOURS[index % RUN_COLOURS.length],
  "stroke-dasharray": RUN_DASHES[Math.floor(index / RUN_COLOURS.length) % RUN_DASHES.length],
});

const swatch = (index) => svg("svg", { class: "swatch", viewBox: "0 0 28 8", "aria-hidden": true },
  svg("path", { d: "M0 4H28", ...strokeOf(index) }));

/** A logarithmic axis over these values of a measure; 0 is drawn as 1. */
function axisOver(values, measure, mostTicks) {
  const least = values.reduce((one, other) => Math.min(one, other), values[0] ?? 1);
  const most = values.reduce((one, other) => Math.max(one, other), 1);
  return { ...MEASURES[measure], ...logScale(Math.max(1, least), most, mostTicks) };
}

/** `results[run][instance]` has `answered` and each measure. */
function cactusPlot(results, labels, measure) {
  const series = results.map((run) =>
    run.filter((result) => result.answered).map((result) => result[measure]).sort((one, other) => one - other));
  const line = (values, index, across, up) => svg("g", { class: "series", ...strokeOf(index) },
    svg("title", {}, `${labels[index]}: ${grouped(values.length)} answered`),
    svg("polyline", { points: values.map((value, rank) => [across(rank + 1).toFixed(1), up(value).toFixed(1)]).join(" ") }),
    values.map((value, rank) => (values.length <= MOST_DOTS_ON_A_LINE || rank === values.length - 1)
      && svg("circle", { cx: across(rank + 1), cy: up(value), r: 2.5, fill: strokeOf(index).stroke })));
  return chart("A cactus plot", (width) => ({
    height: Math.min(340, width * 1.1),
    x: { title: "Instances answered", ...linearScale(results[0].length, width / 50) },
    y: axisOver(series.flat(), measure, 8),
    marks: (across, up) => series.map((values, index) => line(values, index, across, up)),
  }));
}

/** An instance that a run did not answer is drawn on that run's far edge. */
function scatterPlot([first, second], labels, measure, items) {
  const values = [...first, ...second].filter((result) => result.answered).map((result) => result[measure]);
  const told = (result) => (result.answered ? MEASURES[measure].exact(result[measure]) : result.status);
  return chart("A scatter plot", (width) => {
    const scale = axisOver(values, measure, Math.min(8, Math.floor(width / 55)));
    const open = [...first, ...second].some((result) => !result.answered);
    const axis = { ...scale, at: (value) => (value === Infinity ? 1 : scale.at(value) * (open ? 0.94 : 1)) };
    const place = (result) => (result.answered ? result[measure] : Infinity);
    const dot = (item, one, other, across, up) => svg("a", item.link ? { href: item.link, tabindex: -1 } : {},
      svg("circle", { class: one.answered && other.answered ? "dot" : "dot open", cx: across(place(one)), cy: up(place(other)), r: 4 },
        svg("title", {}, `${item.id}: ${told(one)} against ${told(other)}`)));
    return {
      height: Math.min(340, width * 1.1),
      x: { ...axis, title: labels[0] },
      y: { ...axis, title: labels[1] },
      marks: (across, up) => [
        svg("line", { class: "diagonal", x1: across(0), y1: up(0), x2: across(Infinity), y2: up(Infinity) }),
        ...items.map((item, index) => dot(item, first[index], second[index], across, up)),
      ],
    };
  });
}
