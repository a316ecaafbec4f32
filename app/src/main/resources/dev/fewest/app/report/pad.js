// The buttons of a game's moves. They keep their places, so that a repeated tap never makes another move.

const MOST_FIXED_BUTTONS = 24;

/** Puts the legal names in the places. One that is there stays while it is legal, or is the last that was pressed. */
function refill(places, legal, pressed) {
  const waiting = legal.filter((name) => !places.includes(name));
  const kept = places.map((name) => (legal.includes(name) || name === pressed ? name : waiting.shift() ?? null));
  return [...kept, ...waiting];
}

/** A level with few names has a button for each; one with many shows the legal ones. `press` is given a name. */
function createPad(level, press) {
  const longest = level.names.reduce((most, name) => Math.max(most, name.length), 1);
  const node = html("div", { class: level.steered ? "choices arrows" : "choices", role: "group", "aria-label": "Moves" });
  const fixed = level.names.length <= MOST_FIXED_BUTTONS;
  let places = fixed ? level.names : [];
  let pressed = null;

  const addButton = (index) => node.appendChild(html("button", { onclick: () => press(pressed = places[index]) }));

  node.style.setProperty("--letters", Math.min(longest, 16));
  return {
    node,
    /** `noteOf` gives what to say under a step, if anything. */
    show(steps, hinted, noteOf) {
      if (!fixed) places = refill(places, steps.map(({ name }) => name), pressed);
      places.forEach((name, index) => {
        const step = steps.find((legal) => legal.name === name);
        const button = node.children[index] ?? addButton(index);
        const style = name === null ? "vacant" : name === hinted ? "hinted" : "";
        fill(button, { class: style, "aria-disabled": !step, title: name ?? "" }, [])
          .replaceChildren(...present([name !== null && mono(level.spell(name)), step && noteOf(step)]));
      });
    },
  };
}
