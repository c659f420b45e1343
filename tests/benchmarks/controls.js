// Times one panel's controls against the bare slider of the same page. Returns {kind: [panel's ms, bare ms]}.
async (panel, rounds) => {
  const frame = () => new Promise(requestAnimationFrame);
  const painted = () => frame().then(() => new Promise((resolve) => setTimeout(resolve)));
  const find = (selector) => [...panel.querySelectorAll(selector)].filter((one) => one.checkVisibility() && !one.disabled);

  function set(control, value) {
    control.value = value;
    control.dispatchEvent(new Event("input", { bubbles: true }));
  }

  // Each kind finds its control afresh, and moves it to another value.
  const kinds = {
    slider: (round, [control] = find("[type=range]")) =>
      control && (() => set(control, +control.min + ((control.value - control.min + 1) % (control.max - control.min + 1)))),
    stepper: (round, buttons = find("[data-step]")) => buttons[1] && (() => buttons[1 - (round % 2)].click()),
    list: (round, [control] = find("select")) =>
      control && (() => set(control, control.options[(control.selectedIndex + 1) % control.length].value)),
    choice: (round, [control] = find("[type=radio]:not(:checked), [type=checkbox]")) => control && (() => control.click()),
    button: (round, [control] = find("[data-press], [data-set]")) => control && (() => control.click()),
  };

  async function time(watched, act, isAnswered) {
    watched.scrollIntoView({ block: "nearest" });
    await painted();
    await new Promise((resolve) => setTimeout(resolve, 17 * Math.random())); // anywhere within a frame
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => isAnswered() && resolve(observer.disconnect()));
      observer.observe(watched, { attributes: true, childList: true, subtree: true });
    });
    const start = performance.now();
    act();
    await answered;
    await painted();
    return performance.now() - start;
  }

  function timeBare() {
    const label = document.querySelector(".bare-label");
    const before = label.textContent;
    const press = new KeyboardEvent("keydown", { key: "ArrowRight", bubbles: true });
    return time(label, () => document.querySelector(".noUi-handle").dispatchEvent(press), () => label.textContent !== before);
  }

  const times = {};
  for (const [kind, prepare] of Object.entries(kinds)) {
    for (let round = 0, act; round < rounds && (act = prepare(round)); round++) {
      (times[kind] ??= []).push([await time(panel, act, () => !panel.hasAttribute("aria-busy")), await timeBare()]);
    }
  }
  return times;
}
