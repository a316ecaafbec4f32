// Draws states. A figure that keeps its id from one state to the next glides there.

/** Units of the drawing to a cell; browsers set text badly at sizes near one. */
const CELL = 100;
const LINK_FONT = 50;
/** In pixels. A picture that would need smaller text to fit is scrolled instead. */
const SMALLEST_TEXT = 11.1;
const SMALLEST_CELL = 8;
const LARGEST_CELL = 112;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const between = (from, to, share) => to.map((value, index) => from[index] + (value - from[index]) * share);
const rgb = (colour) => `rgb(${colour.map(Math.round)})`;

function inkOn(colour) {
  const [red, green, blue] = colour.map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#10141c" : "#ffffff";
}

/** The size at which a label fits its figure, in units of the drawing. */
function fontOf({ form, label, box: [, , width, height] }) {
  const [tall, wide] = form === "TEXT" ? [0.8, 1.65] : [0.6, 1.35];
  const fitting = Math.min(0.55, tall * Math.min(width, height), wide * width / Math.max(1, [...label].length));
  return CELL * Math.max(fitting, SMALLEST_TEXT / LARGEST_CELL);
}

/** The fewest pixels to a cell at which all of a picture's text can be read. */
function leastCell({ figures, links }) {
  const fonts = [...figures.filter(({ label }) => label).map(fontOf), ...links.filter(({ label }) => label).map(() => LINK_FONT)];
  return fonts.reduce((least, font) => Math.max(least, SMALLEST_TEXT * CELL / font), SMALLEST_CELL);
}

function createSprite(figure) {
  const rect = svg("rect");
  const text = svg("text");
  return { node: svg("g", {}, rect, text), rect, text, box: figure.box, colour: figure.colour };
}

function paint(sprite, figure) {
  const [x, y, width, height] = sprite.box.map((value) => value * CELL);
  const side = Math.max(0, Math.min(width, height));
  const rx = figure.form === "PILL" ? side / 2 : Math.min(side * 0.14, CELL * 0.16);
  fill(sprite.rect, { x, y, rx, width: Math.max(0, width), height: Math.max(0, height), fill: rgb(sprite.colour) }, []);
  fill(sprite.text, { x: x + width / 2, y: y + height / 2, "font-size": fontOf(figure), fill: inkOn(sprite.colour) }, []);
  sprite.text.textContent = figure.label;
}

/** Tells whether a figure's place had another label or colour in the earlier picture, if there is one. */
function changedSince(earlier) {
  const look = ({ box: [x, y], label, colour }) => JSON.stringify([x, y, label, colour]);
  const looks = new Set(earlier?.figures.map(look));
  return (figure) => Boolean(earlier) && !looks.has(look(figure));
}

function createStage() {
  const node = html("div", { class: "stage" });
  const canvas = svg("svg", { class: "picture", role: "img" });
  let sprites = new Map();
  let animation = 0;
  let cell = 0;

  function cast(figures, isChanged) {
    const earlier = sprites;
    sprites = new Map();
    return figures.map((figure, index) => {
      const key = sprites.has(figure.id) ? index : figure.id;
      const sprite = earlier.get(key) ?? createSprite(figure);
      sprites.set(key, sprite);
      sprite.node.setAttribute("class", `${figure.form.toLowerCase()}${isChanged(figure) ? " changed" : ""}`);
      return { figure, sprite, from: { box: sprite.box, colour: sprite.colour } };
    });
  }

  /** Gives the canvas its bounds, which take in the links' points, and tells the style sheet how wide it may be. */
  function fit(picture, points) {
    const [[left, right], [top, bottom]] = [picture.width, picture.height].map((side, axis) => points.reduce(
      ([least, most], point) => [Math.min(least, point[axis] - CELL / 2), Math.max(most, point[axis] + CELL / 2)],
      [0, Math.max(0, side) * CELL]));
    const cells = (right - left) / CELL;
    // It never shrinks, so that the controls under it stay where they are.
    cell = Math.max(cell, leastCell(picture));
    canvas.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    node.style.setProperty("--least", `${cells * cell}px`);
    node.style.setProperty("--most", `${cells * LARGEST_CELL / (picture.links.length ? 2.5 : 1)}px`);
    node.style.setProperty("--shape", (right - left) / (bottom - top || 1));
  }

  function glide([picture, ...later], millis, { trails = {}, earlier }) {
    const actors = cast(picture.figures, changedSince(earlier));
    const links = drawLinks(picture, trails);
    fit(picture, links.points);
    canvas.replaceChildren();
    links.nodes.forEach((link) => canvas.append(link));
    actors.forEach(({ sprite }) => canvas.append(sprite.node));
    const began = performance.now();
    (function advance() {
      const time = millis ? Math.min(1, (performance.now() - began) / millis) : 1;
      const share = time * time * (3 - 2 * time);
      for (const { figure, sprite, from } of actors) {
        sprite.box = between(from.box, figure.box, share);
        sprite.colour = between(from.colour, figure.colour, share);
        paint(sprite, figure);
      }
      if (time < 1) animation = requestAnimationFrame(advance);
      else if (later.length) glide(later, millis, { trails, earlier });
    })();
  }

  /** Scrolls a large network to the figure that is named like the state. */
  function follow(text) {
    if (!sprites.has(text) || !node.isConnected) return;
    const [figure, view] = [sprites.get(text).node, node].map((part) => part.getBoundingClientRect());
    if (figure.left < view.left || figure.right > view.right) node.scrollLeft += figure.left - view.left - view.width / 3;
    if (figure.top < view.top || figure.bottom > view.bottom) node.scrollTop += figure.top - view.top - view.height / 2;
  }

  return {
    node,
    /**
     * Shows a frame, gliding to it for so many milliseconds by way of the frames `via`. The marks are `trails` for
     * `drawLinks`, and an `earlier` picture to show the changes from.
     */
    show({ text, picture }, millis = 0, { via = [], ...marks } = {}) {
      cancelAnimationFrame(animation);
      // A canvas that left the page would lose its scrolling, and the touch that is on it.
      if (!picture || !canvas.parentNode) node.replaceChildren(picture ? canvas : mono(text));
      canvas.setAttribute("aria-label", text);
      if (picture) {
        const moving = millis > 0 && !stillness.matches;
        const pictures = [...(moving ? via : []).map((frame) => frame.picture), picture];
        glide(pictures, moving ? millis / pictures.length : 0, marks);
        requestAnimationFrame(() => follow(text));
      }
      return node;
    },
    /** The point of the picture, in cells, that is under a pointer. */
    pointOf({ clientX, clientY }) {
      const { x, y } = canvas.isConnected
        ? new DOMPoint(clientX, clientY).matrixTransform(canvas.getScreenCTM().inverse())
        : { x: clientX, y: clientY };
      return [x / CELL, y / CELL];
    },
  };
}
