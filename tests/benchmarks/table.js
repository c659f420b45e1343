// A short walk through a dashboard, always by the action timed least so far. Returns [[action, [ours, bare]]].
async (panel, [counts, luck]) => {
  const CONTROLS = "[data-press], [data-set]:not([aria-pressed=true]), [data-step], select[name], textarea[name], input[name]:not([type=file], [data-lowest], [type=radio]:checked)";
  const TRAVEL = "[data-press=annuler], [data-press=retablir]";

  // Controls that differ only by whom or what they name are one action.
  function actionOf(control) {
    const { press, set, value, step } = control.dataset;
    const name = press ?? (set ? `${set}=${value}` : (step ? control.parentElement.querySelector("input") : control).name);
    return name.replace(/:.*/, "").replace(/\d.*/, "#");
  }

  const times = [];
  for (const draw of luck) {
    const controls = [...panel.querySelectorAll(CONTROLS)].filter((one) => !one.disabled && !one.matches(TRAVEL));
    const count = (control) => counts[actionOf(control)] ?? 0;
    const least = Math.min(...controls.map(count));
    const rarest = controls.filter((control) => count(control) === least);
    const control = rarest[Math.floor(draw * rarest.length)];
    if (!control) break;
    const action = actionOf(control);
    counts[action] = least + 1;
    times.push([action, await stopwatch.pair(panel, control, stopwatch.gesture(control), "button")]);
  }
  return times;
}
