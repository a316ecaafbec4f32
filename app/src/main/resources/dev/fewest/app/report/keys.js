// Gives the keyboard to the board that is on the page, while that is in sight.

/** A control that was reached with Tab keeps its own keys. One that was only clicked does not. */
const USES_SPACE = "button, summary, select, input:not([type=range])";
const USES_ARROWS = "input[type=range], select, .scroll";
const USES_LETTERS = "select";

let keyTaker = null;
let tabbing = false;
let spaceTaken = false;

/** From now on each key in `actions` does that, while `node` can be seen. */
function takeKeys(node, actions) {
  keyTaker = { node, actions };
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
    || (tabbing && event.target.closest?.(key === " " ? USES_SPACE : key.length === 1 ? USES_LETTERS : USES_ARROWS));
  const taken = !event.altKey && !event.ctrlKey && !event.metaKey && !kept
    && keyTaker !== null && Object.hasOwn(keyTaker.actions, key) && isInSight(keyTaker.node);
  spaceTaken = taken && key === " ";
  if (taken) {
    event.preventDefault();
    keyTaker.actions[key]();
  }
});

// Firefox presses the focused button when Space comes up, whatever became of its going down.
document.addEventListener("keyup", (event) => spaceTaken && event.preventDefault());
