// What stands around a stage: the goal, the picture's key, and a button that enlarges it.

const ENLARGEMENT = 1.8;

/** An instance's goal, as text if `inWords`; null if none is known. */
function goalView(item, inWords = false) {
  if (typeof item.goal !== "number") return null;
  const [text, parts, only] = report.shared[item.goal];
  const picture = parts.length && !(inWords && text) ? pictureOf(parts) : null;
  return html("figure", { class: picture ? "goal" : "goal words" },
    html("figcaption", { class: "faint" }, only ? "Goal" : "A goal"), createStage().show({ text, picture }));
}

function keyView(picture) {
  const entry = ({ form, colour, label }) =>
    html("li", {}, form !== "TEXT" && html("span", { class: "sample", style: { background: rgb(colour) } }), label);
  return picture?.key.length > 0 && html("ul", { class: "row key faint", "aria-label": "Key" }, picture.key.map(entry));
}

function enlarger(board, stage) {
  const button = html("button", { class: "enlarge", "aria-pressed": false, onclick: toggle }, "Enlarge");

  function toggle() {
    stage.node.style.setProperty("--enlarged", `${ENLARGEMENT * stage.node.firstChild.getBoundingClientRect().width}px`);
    button.setAttribute("aria-pressed", board.classList.toggle("large"));
  }

  return button;
}

/** A network shows its goals itself, so that they need only be named. */
function boardView(item, stage, { picture }) {
  const board = html("div", { class: "board" });
  return fill(board, {}, [
    html("div", { class: "scene" }, stage.node, goalView(item, picture?.links.length > 0)),
    picture && html("div", { class: "row legend" }, keyView(picture), enlarger(board, stage)),
  ]);
}

/** A board that shows one frame. */
function stillView(item, frame) {
  const stage = createStage();
  stage.show(frame);
  return boardView(item, stage, frame);
}
