// Draws states. A figure that keeps its id from one state to the next glides there.

/** Units of the drawing to a cell; browsers set text badly at sizes near one. */
const CELL = 100;
const LARGEST_CELL_REM = 7;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const between = (from, to, share) => to.map((value, index) => from[index] + (value - from[index]) * share);

function inkOn(colour) {
  const [red, green, blue] = colour.map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 ? "#10141c" : "#ffffff";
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
  const fontSize = Math.min(side * 0.55, CELL * 0.55, 1.35 * width / Math.max(1, [...figure.label].length));
  fill(sprite.rect, {
    x, y, rx, width: Math.max(0, width), height: Math.max(0, height), fill: `rgb(${sprite.colour.map(Math.round)})`,
  }, []);
  fill(sprite.text, { x: x + width / 2, y: y + height / 2, "font-size": fontSize, fill: inkOn(sprite.colour) }, []);
  sprite.text.textContent = figure.label;
}

function createStage() {
  const node = html("div", { class: "stage" });
  const canvas = svg("svg", { class: "picture", role: "img" });
  let sprites = new Map();
  let animation = 0;

  function cast(figures) {
    const earlier = sprites;
    sprites = new Map();
    return figures.map((figure, index) => {
      const key = sprites.has(figure.id) ? index : figure.id;
      const sprite = earlier.get(key) ?? createSprite(figure);
      sprites.set(key, sprite);
      return { figure, sprite, from: { box: sprite.box, colour: sprite.colour } };
    });
  }

  function draw(picture, millis, marks) {
    const actors = cast(picture.figures);
    const links = drawLinks(picture, marks);
    const [[left, right], [top, bottom]] = [picture.width, picture.height].map((side, axis) => links.points.reduce(
      ([least, most], point) => [Math.min(least, point[axis] - CELL / 3), Math.max(most, point[axis] + CELL / 3)],
      [0, Math.max(0, side) * CELL]));
    canvas.setAttribute("viewBox", `${left} ${top} ${right - left} ${bottom - top}`);
    canvas.style.maxWidth = `${picture.width * LARGEST_CELL_REM / (links.nodes.length ? 2 : 1)}rem`;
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
    })();
  }

  return {
    node,
    /** Shows a frame, gliding to it for so many milliseconds. `marks` are for `drawLinks`. */
    show({ text, picture }, millis = 0, marks = {}) {
      cancelAnimationFrame(animation);
      node.replaceChildren(picture ? canvas : mono(text));
      canvas.setAttribute("aria-label", text);
      if (picture) draw(picture, stillness.matches ? 0 : millis, marks);
      return node;
    },
  };
}
