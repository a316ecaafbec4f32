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
  const size = Math.min(side * 0.55, CELL * 0.55, 1.35 * width / Math.max(1, [...figure.label].length));
  fill(sprite.rect, {
    x, y, rx, width: Math.max(0, width), height: Math.max(0, height), fill: `rgb(${sprite.colour.map(Math.round)})`,
  }, []);
  fill(sprite.text, { x: x + width / 2, y: y + height / 2, "font-size": size, fill: inkOn(sprite.colour) }, []);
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

  function draw({ width, height, figures }, millis) {
    const actors = cast(figures);
    canvas.setAttribute("viewBox", `0 0 ${Math.max(0, width) * CELL} ${Math.max(0, height) * CELL}`);
    canvas.style.maxWidth = `${width * LARGEST_CELL_REM}rem`;
    canvas.replaceChildren();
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
    /** Shows a frame, gliding to it for so many milliseconds. */
    show(frame, millis = 0) {
      cancelAnimationFrame(animation);
      node.replaceChildren(frame.picture ? canvas : mono(frame.text));
      canvas.setAttribute("aria-label", frame.text);
      if (frame.picture) draw(frame.picture, stillness.matches ? 0 : millis);
      return node;
    },
  };
}
