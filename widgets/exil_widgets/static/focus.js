// Keeps a keyboard user's place when a redraw moves, disables or removes the control that has the focus.

const CONTROLS = ":is(button, input, select, textarea, summary, a[href]):not(:disabled)";
const TYPED_IN = "input:not([type=checkbox], [type=radio]), select, textarea";

const isUsable = (control) => !control.disabled && control.checkVisibility();

function isOnScreen(control) {
  const { top, bottom } = control.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

function roleOf({ name, type, value, dataset }) {
  return [name, type === "radio" ? value : "", dataset.press, dataset.set, dataset.value].join("");
}

// Call before a redraw, and call what it returns afterwards.
function holdFocus(root) {
  const held = root.querySelector(":focus-visible");
  if (!held) return () => {};
  const role = roleOf(held);
  const wasOnScreen = isOnScreen(held);
  const earlier = [...root.querySelectorAll(CONTROLS)].filter(
    (control) => held.compareDocumentPosition(control) & Node.DOCUMENT_POSITION_PRECEDING,
  );
  return () => {
    if (held === document.activeElement && !held.disabled && roleOf(held) === role) {
      if (wasOnScreen && !isOnScreen(held)) held.scrollIntoView({ block: "center" });
      return;
    }
    const controls = [...root.querySelectorAll(CONTROLS)].filter(isUsable);
    const same = role && controls.find((control) => roleOf(control) === role);
    const place = controls.indexOf(earlier.findLast(isUsable));
    // Not a field if it can be helped: it would swallow a dashboard's shortcuts.
    const next = controls.slice(place + 1).find((control) => !control.matches(TYPED_IN));
    (same || (isUsable(held) && held) || next || controls.at(-1))?.focus({ preventScroll: !wasOnScreen });
  };
}

