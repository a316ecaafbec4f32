// Turns taps and swipes on a board into steps, by what each step would change in the picture.

const SHORTEST_SWIPE = 20;

/** The first in this order, unless another step is as good: a gesture that could mean two steps makes neither. */
function clearlyFirst(options, valueOf) {
  const [first, ...rest] = sorted(options, valueOf);
  const second = rest.find(({ step }) => step !== first.step);
  return second && Math.abs(valueOf(second) - valueOf(first)) < 0.001 ? undefined : first?.step;
}

/** `options` are {step, changes}. The step that takes a figure that way; one under the finger, if several could go. */
function swiped(options, start, stroke) {
  const length = (vector) => Math.hypot(...vector);
  const isAlong = ({ shift }) => shift[0] * stroke[0] + shift[1] * stroke[1] > 0.7 * length(shift) * length(stroke);
  const going = options.flatMap(({ step, changes }) => changes.filter(isAlong).map((change) => ({ step, ...change })));
  const held = going.filter(({ boxes }) => covers(boxes[0], start));
  const meant = held.length || new Set(going.map(({ step }) => step)).size > 1 ? held : going;
  return clearlyFirst(meant, ({ shift }) => length(minus(shift, stroke)));
}

/** The smallest step that changes what was tapped, or else one towards it by the figure that every step moves. */
function tapped(options, point) {
  const touched = options.filter(({ changes }) => changes.some(({ boxes }) => boxes.some((box) => covers(box, point))));
  const size = ({ step, changes }) =>
    changes.reduce((sum, { shift }) => sum + 1 + Math.hypot(...shift), Number(step.move?.cost ?? 1));
  if (touched.length) return clearlyFirst(touched, size);
  const mover = options[0]?.changes.find(({ id, shift }) =>
    !isSame(shift, [0, 0]) && options.every(({ changes }) => changes.some((change) => change.id === id)));
  return mover && swiped(options, middleOf(mover.boxes[0]), minus(point, middleOf(mover.boxes[0])));
}

/** Calls `make` with the step that each gesture means. `spotNow` gives the player's spot. */
function takeGestures(stage, level, spotNow, make) {
  let down = null;

  function optionsAt(spot) {
    const { picture } = level.frameAt(spot);
    return level.stepsFrom(spot).map((step) => ({ step, changes: changesOf(picture, level.frameAt(step.spot).picture) }));
  }

  function stepMeant(up) {
    const [start, options] = [stage.pointOf(down), optionsAt(spotNow())];
    const stroke = minus(stage.pointOf(up), start);
    if (Math.hypot(up.clientX - down.clientX, up.clientY - down.clientY) < SHORTEST_SWIPE) return tapped(options, start);
    if (glides || !level.steered) return swiped(options, start, stroke);
    const [nearest] = sorted(DIRECTIONS, ({ vector }) => Math.hypot(...minus(vector, stroke)));
    return options.find(({ step }) => step.name === nearest.name)?.step;
  }

  const { node } = stage;
  const glides = optionsAt(spotAt(0)).some(({ changes }) => changes.some(({ shift }) => !isSame(shift, [0, 0])));
  const scrolls = () => node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
  // A board that has no use for swipes, or that must be scrolled, leaves them to the browser.
  const sizes = new ResizeObserver(() => node.classList.toggle("swipes", (glides || level.steered) && !scrolls()));
  [node, node.firstChild].forEach((part) => sizes.observe(part));
  fill(node, {
    onpointerdown: (event) => {
      // A press on the stage itself, while it scrolls, may be on a scroll bar.
      down = event.isPrimary && !event.button && !(event.target === node && scrolls()) ? event : null;
      if (down) node.setPointerCapture(event.pointerId);
    },
    onpointerup: (event) => down?.pointerId === event.pointerId && make(stepMeant(event)),
  }, []);
}
