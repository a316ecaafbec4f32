// Plays a solution: buttons, a slider, the moves themselves and the keyboard all choose the step.

const STEP_MILLIS = 600;
const GLIDE_SHARE = 0.6;
const ICONS = {
  start: "M2 2h2v12H2zM14 2v12L5 8z",
  back: "M10.5 2 12 3.5 7.5 8l4.5 4.5-1.5 1.5-6-6z",
  play: "M4 1.5v13L14.5 8z",
  pause: "M3 2h3.5v12H3zM9.5 2H13v12H9.5z",
  forth: "M5.5 2 4 3.5 8.5 8 4 12.5 5.5 14l6-6z",
  end: "M12 2h2v12h-2zM2 2v12l9-6z",
};

const icon = (name) => svg("svg", { viewBox: "0 0 16 16", "aria-hidden": true }, svg("path", { d: ICONS[name] }));
const control = (name, label, onclick) =>
  html("button", { class: name, "aria-label": label, title: label, onclick }, icon(name));

/** Returns the player and its list of moves, for the page to place. */
function createPlayer(item, frames) {
  const { moves } = item;
  const last = frames.length - 1;
  const stage = createStage();
  const path = trailOf(frames.map((frame) => frame.text), moves);
  let step = 0;
  let timer = 0;

  const goTo = (target) => {
    pause();
    show(target);
  };
  const actions = {
    Home: () => goTo(0),
    ArrowLeft: () => goTo(step - 1),
    " ": () => (timer ? pause() : play()),
    ArrowRight: () => goTo(step + 1),
    End: () => goTo(last),
  };
  const toggle = control("play", "Play", actions[" "]);
  const speed = select("Speed", [[0.5, "0.5×"], [1, "1×"], [2, "2×"], [4, "4×"]], () => {});
  const slider = html("input", {
    type: "range", min: 0, max: last, value: 0, "aria-label": "Step", oninput: () => goTo(slider.valueAsNumber),
  });
  const place = html("span", { role: "status" });
  const state = html("span", { class: "mono faint" });
  const chips = ["start", ...moves].map((name, index) =>
    html("button", { class: "mono", tabindex: -1, title: `Step ${index}`, onclick: () => goTo(index) }, name));
  const list = html("ol", { class: "moves", "aria-label": "Moves" }, chips.map((chip) => html("li", {}, chip)));
  const node = html("div", { class: "stack player" },
    boardView(item, stage, frames[0]),
    html("p", { class: "row caption" }, place, state),
    slider,
    html("div", { class: "row controls" },
      control("start", "Go to the start", actions.Home),
      control("back", "Step back", actions.ArrowLeft),
      toggle,
      control("forth", "Step forward", actions.ArrowRight),
      control("end", "Go to the end", actions.End),
      speed),
    html("p", { class: "faint keys" }, "Space plays, ← and → step, Home and End jump."));

  /** Only a single step glides; a jump would take figures through walls. */
  function draw(previous) {
    const first = Math.min(previous, step);
    const single = Math.abs(step - previous) === 1;
    const via = single ? framesBetween(frames[first], frames[first + 1], moves[first]) : [];
    stage.show(frames[step], single ? GLIDE_SHARE * STEP_MILLIS / speed.value : 0, {
      via: step > previous ? via : via.reverse(),
      trails: { path, walked: path.slice(0, step) },
      earlier: item.frames.marksChanges ? frames[step - 1]?.picture : null,
    });
  }

  function show(target) {
    const previous = step;
    chips[step].removeAttribute("aria-current");
    step = Math.max(0, Math.min(last, target));
    chips[step].setAttribute("aria-current", "step");
    list.scrollTop = chips[step].offsetTop - list.clientHeight / 2;
    draw(previous);
    place.textContent = `Step ${step} of ${last}${step ? `: ${moves[step - 1]}` : ""}`;
    state.textContent = frames[step].picture ? frames[step].text : "";
    slider.value = step;
    slider.setAttribute("aria-valuetext", place.textContent);
  }

  function dress(name, label) {
    fill(toggle, { "aria-label": label, title: label }, []).replaceChildren(icon(name));
    // A screen reader could not keep up with a solution that is playing.
    place.setAttribute("aria-live", name === "pause" ? "off" : "polite");
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    dress("play", "Play");
  }

  function play() {
    dress("pause", "Pause");
    show(step === last ? 0 : step + 1);
    if (step === last || !node.isConnected) pause();
    else timer = setTimeout(play, STEP_MILLIS / speed.value);
  }

  speed.value = 1;
  takeKeys(node, actions);
  show(0);
  return { node, list };
}

const notation = () => report.summary.notation && html("p", { class: "faint notation" }, report.summary.notation);

/** An instance's solution, or its start if it has none, beside the given facts. */
function solutionView(item, details) {
  const frames = item.frames ? framesOf(item.frames) : [];
  const several = item.solutions && item.solutions !== "1";
  const heading = html("h3", {}, several ? `Moves of one of the ${grouped(item.solutions)} optimal solutions` : "Moves");
  let left = frames[0]?.picture && stillView(item, frames[0]);
  let moves = [];
  if (frames.length > 1) {
    const player = createPlayer(item, frames);
    left = player.node;
    moves = [heading, player.list, notation()];
  } else if (item.moves?.length) {
    const why = "To keep this report small, these moves are not animated.";
    moves = [heading, html("p", { class: "mono" }, item.moves.join(" ")), notation(), html("p", { class: "faint" }, why)];
  }
  return html("div", { class: "pair" }, left, html("div", { class: "stack" }, details, moves));
}
