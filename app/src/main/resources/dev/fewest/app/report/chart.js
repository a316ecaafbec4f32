// Axes and grids for every chart. A chart is drawn in pixels, and again when its width changes.

const MARGIN = { top: 16, right: 18, bottom: 44, left: 70 };

const compact = new Intl.NumberFormat("en-US", { notation: "compact", maximumSignificantDigits: 3 }).format;

/** From 0 to a round number that is at least `most`, in whole steps. `at` gives a value's share of the way. */
function linearScale(most, mostTicks) {
  const rough = Math.max(1, most / mostTicks);
  const step = [1, 2, 5, 10].map((digit) => digit * 10 ** Math.floor(Math.log10(rough))).find((round) => round >= rough);
  const steps = Math.max(1, Math.ceil(most / step));
  return { ticks: Array.from({ length: steps + 1 }, (_, index) => index * step), at: (value) => value / (steps * step) };
}

/** Whole powers of ten around the values. Anything below the first is drawn there. */
function logScale(least, most, mostTicks) {
  const first = Math.floor(Math.log10(least));
  const powers = Math.max(1, Math.ceil(Math.log10(most)) - first);
  const every = Math.ceil(powers / mostTicks);
  return {
    ticks: Array.from({ length: Math.floor(powers / every) + 1 }, (_, index) => 10 ** (first + index * every)),
    at: (value) => Math.max(0, (Math.log10(value) - first) / powers),
  };
}

/**
 * `describe(width)` gives {x, y, height, marks}. An axis is a scale with a `title` and perhaps a way to `spell` its
 * ticks, and `marks(across, up)` draws the data, given the functions from values to pixels.
 */
function chart(label, describe) {
  const node = html("div", { class: "chart" });
  let drawnAt = 0;

  function draw() {
    const width = node.clientWidth;
    if (!width || width === drawnAt) return;
    drawnAt = width;
    const [left, right] = [MARGIN.left, width - MARGIN.right];
    const { x, y, height, headroom = 0, marks } = describe(right - left);
    const [top, bottom] = [MARGIN.top + headroom, MARGIN.top + headroom + height];
    const across = (value) => left + x.at(value) * (right - left);
    const up = (value) => bottom - y.at(value) * height;
    const spelt = (axis, tick) => (axis.spell ?? compact)(tick);
    node.replaceChildren(svg("svg", { width, height: bottom + MARGIN.bottom, role: "img", "aria-label": label },
      svg("g", { class: "y axis" }, y.ticks.flatMap((tick) => [
        svg("line", { x1: left, x2: right, y1: up(tick), y2: up(tick) }),
        svg("text", { x: left - 6, y: up(tick) }, spelt(y, tick)),
      ])),
      svg("g", { class: "x axis" }, x.ticks.flatMap((tick) => [
        svg("line", { x1: across(tick), x2: across(tick), y1: x.bare ? bottom : top, y2: bottom + 4 }),
        svg("text", { x: across(tick), y: bottom + 18 }, spelt(x, tick)),
      ])),
      svg("path", { class: "frame", d: `M${left} ${top}V${bottom}H${right}` }),
      svg("text", { class: "title", x: (left + right) / 2, y: bottom + 39 }, x.title),
      svg("text", { class: "title", transform: `translate(12 ${(top + bottom) / 2}) rotate(-90)` }, y.title),
      svg("g", { class: "marks" }, marks(across, up, bottom))));
  }

  // Drawing changes the height, which an observer may not do in its own turn.
  new ResizeObserver(() => requestAnimationFrame(draw)).observe(node);
  queueMicrotask(draw);
  return node;
}
