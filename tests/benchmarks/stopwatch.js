// Times a gesture until its answer is painted. Suites call it as `stopwatch`.
() => {
  const FRAME_MS = 1000 / 60;
  const SETTLE_MS = 60; // A panel writes its address after painting, which must not be charged to the bare control.
  const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const painted = () => new Promise(requestAnimationFrame).then(() => pause(0));

  // `phase`, from 0 to 1, is how far into a frame the gesture comes.
  async function time(watched, act, isAnswered, phase) {
    await painted();
    await pause(FRAME_MS * phase);
    const answered = new Promise((resolve, reject) => {
      const observer = new MutationObserver(() => isAnswered() && resolve(observer.disconnect()));
      observer.observe(watched, { attributes: true, childList: true, subtree: true });
      setTimeout(reject, 30_000, new Error(`No answer to ${act}`));
    });
    const start = performance.now();
    act();
    await answered;
    await painted();
    return performance.now() - start;
  }

  const ours = (panel, act, phase = Math.random()) => time(panel, act, () => !panel.hasAttribute("aria-busy"), phase);

  const bareGestures = {
    slider: () => document.querySelector(".bare .noUi-handle").dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true })),
    button: () => document.querySelector(".bare button").click(),
  };

  // [ours, the bare control's], at the same phase.
  async function pair(panel, control, act, peer, phase = Math.random()) {
    for (let fold = control; (fold = fold.parentElement.closest("details")); ) fold.open = true;
    control.scrollIntoView({ block: "nearest", behavior: "instant" });
    const label = document.querySelector(".bare-label");
    const before = label.textContent;
    const taken = await ours(panel, act, phase);
    await pause(SETTLE_MS);
    return [taken, await time(label, bareGestures[peer], () => label.textContent !== before, phase)];
  }

  // `next(round)` gives a control and its gesture, or nothing once there is none. The rounds are spread over a frame.
  async function pairs(panel, next, peer, rounds) {
    const times = [];
    for (let round = 0, found; round < rounds && (found = await next(round)); round++) {
      times.push(await pair(panel, ...found, peer, (round + 0.5) / rounds));
    }
    return times;
  }

  function set(control, value) {
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // What a reader does to a control: it always moves to another value.
  function gesture(control) {
    const { type, value, min, max } = control;
    if (type === "range") return () => set(control, +min + ((value - min + 1) % (max - min + 1)));
    if (type === "select-one") return () => set(control, control.options[(control.selectedIndex + 1) % control.length].value);
    if (type === "text" || type === "textarea") return () => set(control, `${value}s`);
    return () => control.click();
  }

  window.stopwatch = { pause, ours, pair, pairs, set, gesture };
}
