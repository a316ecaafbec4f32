// Gives the keyboard to the board that is on the page, while that is in sight.

/** A control that was reached with Tab keeps its own keys. One that was only clicked does not. */
const USES_SPACE = "button, summary, select, input:not([type=range])";
const USES_ARROWS = "input, select, .scroll";

let board = null;
let tabbing = false;
let spaceTaken = false;

/** From now on each key in `actions` does that, while `node` can be seen. */
function takeKeys(node, actions) {
  board = { node, actions };
}

function isInSight(node) {
  const { top, bottom } = node.getBoundingClientRect();
  return node.isConnected && bottom > 0 && top < innerHeight;
}

for (const type of ["pointerdown", "click"]) {
  // A click with no count comes from the keyboard.
  document.addEventListener(type, (event) => (tabbing &&= type === "click" && !event.detail), true);
}

document.addEventListener("keydown", (event) => {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  tabbing ||= key === "Tab";
  const kept = event.target.matches?.("input[type=search]")
    || (tabbing && event.target.closest?.(key === " " ? USES_SPACE : USES_ARROWS));
  const taken = !event.altKey && !event.ctrlKey && !event.metaKey && !kept
    && board !== null && Object.hasOwn(board.actions, key) && isInSight(board.node);
  spaceTaken = taken && key === " ";
  if (taken) {
    event.preventDefault();
    board.actions[key]();
  }
});

// Firefox presses the focused button when Space comes up, whatever became of its going down.
document.addEventListener("keyup", (event) => spaceTaken && event.preventDefault());
