// What a dashboard adds to a panel: watching the campaign, double clicks, shortcuts and files.

const POLL_MS = 400;
const DOUBLE_CLICK_MS = 500;
const PIECE_BYTES = 750_000;
// The keyboard's top row is a d12, whatever its layout.
const DIE_KEYS = { Digit0: "10", Minus: "11", Equal: "12", Numpad0: "10", NumpadDivide: "11", NumpadMultiply: "12" };

function shortcutOf(event) {
  if (event.ctrlKey || event.metaKey) return `ctrl+${event.shiftKey ? "shift+" : ""}${event.key.toLowerCase()}`;
  const digit = DIE_KEYS[event.code] ?? event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  return digit ?? (event.key === " " ? "space" : event.key.toLowerCase());
}

function base64Of(blob) {
  return new Promise((resolve, reject) => {
    const reader = Object.assign(new FileReader(), { onerror: reject });
    reader.onload = () => resolve(reader.result.slice(reader.result.lastIndexOf(",") + 1));
    reader.readAsDataURL(blob);
  });
}

// The focus steps out to the field's frame: the shortcuts work again, and Tab goes on from there.
function leaveField(input) {
  Object.assign(input.parentElement, { tabIndex: -1 }).focus();
}

function attachDashboard(root, model, post, isIdle) {
  const ending = new AbortController();
  const listen = (target, type, listener) => target.addEventListener(type, listener, { capture: true, signal: ending.signal });
  const isLost = () => root.closest("[inert]") !== null;

  const poll = () => document.hidden || isLost() || !isIdle() || model.send({ poll: true });
  const pollTimer = setInterval(poll, POLL_MS);
  listen(document, "visibilitychange", poll);

  // The answer to a first click comes before the second, which would land on whatever is there by then.
  let pressedAt = -Infinity;
  function dropSecondClick(event) {
    if (event.detail > 1 && event.timeStamp - pressedAt < DOUBLE_CLICK_MS) {
      event.preventDefault();
      event.stopPropagation();
    } else if (event.type === "click" && event.target.closest("[data-press], [data-set]")) {
      pressedAt = event.timeStamp;
    }
  }
  listen(root, "mousedown", dropSecondClick);
  listen(root, "click", dropSecondClick);

  // In JupyterLab the keys are the notebook's, unless the focus is in the panel.
  listen(ownsAddress ? document : root, "keydown", (event) => {
    const name = shortcutOf(event);
    if (event.repeat && name === "enter") event.preventDefault(); // a held key would press its button again and again
    const isTyping = event.target.matches(TYPED_IN);
    const isOwn = ["enter", "space"].includes(name) && event.target.matches(":is(a, button, input, summary):focus-visible");
    if (isTyping && ["enter", "escape"].includes(name) && event.target.matches("input")) leaveField(event.target);
    if (isTyping || isOwn || event.altKey || isLost()) return;
    const button = root.querySelector(`[data-shortcut~="${CSS.escape(name)}"]:enabled`);
    if (!button) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) button.click();
  });
  // A clicked button does not keep the focus, or Enter would press whatever takes its place.
  listen(root, "pointerup", ({ target }) => target.closest("[data-press], [data-set]")?.blur());

  listen(root, "change", async ({ target }) => {
    const [file] = target.files ?? [];
    if (!file) return;
    target.value = "";
    target.setCustomValidity(file.size > Number(target.dataset.most) ? target.dataset.tooLarge : "");
    if (!target.reportValidity()) return;
    for (let index = 0; index === 0 || index * PIECE_BYTES < file.size; index++) {
      model.send({ index, piece: await base64Of(file.slice(index * PIECE_BYTES, (index + 1) * PIECE_BYTES)) });
    }
    post({}, target.dataset.upload, file.name);
  });

  // A card that has just opened, and the row of whoever acts in a list too long for its box, come into view.
  let revealed, followed, opener;
  function reveal() {
    const card = root.querySelector("[data-reveal]");
    if (card?.dataset.reveal !== revealed) showCard(card);
    revealed = card?.dataset.reveal;
    const row = root.querySelector('[aria-current="step"]');
    const box = row?.closest("div");
    if (row && row !== followed && box.scrollHeight > box.clientHeight) row.scrollIntoView({ block: "nearest" });
    followed = row;
  }
  // The keyboard's focus follows into the card, and goes back to the button that opened it.
  function showCard(card) {
    const focused = root.querySelector(":focus-visible");
    if (!revealed) opener = focused;
    card?.scrollIntoView({ block: "nearest" });
    if (focused && !focused.matches(TYPED_IN)) (card ? card.querySelector("button") : opener)?.focus();
  }
  model.on("change:view", reveal);

  const pieces = [];
  function receive({ piece, download }) {
    if (piece) pieces.push(Uint8Array.from(atob(piece), (character) => character.charCodeAt(0)));
    if (!download) return;
    const href = URL.createObjectURL(new Blob(pieces.splice(0)));
    Object.assign(document.createElement("a"), { href, download }).click();
    setTimeout(URL.revokeObjectURL, 60_000, href);
  }
  model.on("msg:custom", receive);

  return () => {
    ending.abort();
    clearInterval(pollTimer);
    model.off("msg:custom", receive);
    model.off("change:view", reveal);
  };
}

