// Times each press of a list, then the bare button, round after round. Returns {name: [[press's ms, bare ms]]}.
async ([presses, rounds]) => {
  const painted = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const panel = document.querySelector(".exil-panel");
  const label = document.querySelector(".bare-label");

  async function time(watched, button, isAnswered) {
    await painted();
    await new Promise((resolve) => setTimeout(resolve, 17 * Math.random())); // anywhere within a frame
    const answered = new Promise((resolve) => {
      const observer = new MutationObserver(() => isAnswered() && resolve(observer.disconnect()));
      observer.observe(watched, { attributes: true, childList: true, subtree: true });
    });
    const start = performance.now();
    button.click();
    await answered;
    await painted();
    return performance.now() - start;
  }

  const times = {};
  for (let round = 0; round < rounds; round++) {
    for (const [name, selector] of presses) {
      const ours = await time(panel, panel.querySelector(selector), () => !panel.hasAttribute("aria-busy"));
      if (panel.querySelector(".exil-problem")) throw new Error(panel.querySelector(".exil-problem").textContent);
      const before = label.textContent;
      const bare = await time(label, document.querySelector(".bare-button"), () => label.textContent !== before);
      (times[name] ??= []).push([ours, bare]);
    }
  }
  return times;
}
