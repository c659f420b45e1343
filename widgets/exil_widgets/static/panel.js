// The browser's half of a panel: sends changes one batch at a time, draws the answers, and keeps the address.

const IDLE_BEFORE_WORK_MS = 200;
const SLOW_MS = 250;
const ADDRESS_PAUSE_MS = 150; // browsers refuse a page that rewrites its address at every step of a slider
const PAINT_MS = 30; // a new address keeps the browser busy, so the result goes to the screen first
const ownsAddress = document.documentElement.hasAttribute("data-exil-page");

function readAddress(key) {
  const entries = ownsAddress ? [...new URLSearchParams(location.search)] : [];
  const mine = entries.filter(([name]) => name.startsWith(`${key}.`));
  return Object.fromEntries(mine.map(([name, value]) => [name.slice(key.length + 1), value]));
}

function writeAddress(key, values) {
  const url = new URL(location.href);
  for (const name of Object.keys(readAddress(key))) url.searchParams.delete(`${key}.${name}`);
  for (const [name, value] of Object.entries(values)) url.searchParams.set(`${key}.${name}`, value);
  const changed = ownsAddress && url.href !== location.href;
  if (changed) history.replaceState(history.state, "", url);
  return changed;
}

function valueOf(control) {
  return control.type === "checkbox" ? (control.checked ? "oui" : "non") : control.value;
}

function stepNumber(button) {
  const input = button.parentElement.querySelector("input");
  const value = Number(input.value.replace("−", "-").replace(",", ".").replace(/\s/g, "")) || 0;
  const stepped = Math.round((value + Number(button.dataset.step)) * 1e6) / 1e6;
  const bounded = Math.min(Math.max(stepped, input.dataset.lowest), input.dataset.highest);
  const style = { useGrouping: false, maximumFractionDigits: 6, numberingSystem: "latn" };
  input.value = (bounded || 0).toLocaleString(ownsAddress ? document.documentElement.lang : "fr", style).replace("\u200e", "");
  return input;
}

// What a panel keeps in this browser. It is read again for every event, so that two tabs add to each other's.
function readKept(root) {
  const slot = root.querySelector("[data-kept]")?.dataset.kept;
  try {
    return slot && { memoire: localStorage.getItem(`exil.${slot}`) ?? "" };
  } catch {} // storage is refused: the kernel's copy lasts as long as the page
}

function writeKept(root, sent) {
  const { kept, value } = root.querySelector("[data-kept]")?.dataset ?? {};
  try {
    if (value && sent !== undefined && value !== sent) localStorage.setItem(`exil.${kept}`, value);
  } catch {}
}

// The mark of a result to come takes the room of the result that it replaces, so that the page stays still.
function keepHeight(root, height) {
  const marks = root.querySelectorAll(".exil-calculator .exil-pending");
  if (!marks.length) return;
  root.style.setProperty("--exil-awaited", `${marks[0].offsetHeight + (height - root.offsetHeight) / marks.length}px`);
}

function render({ model, el }) {
  const root = Object.assign(document.createElement("form"), { className: "exil-panel", autocomplete: "off" });
  const { key } = model.get("view");
  const sender = Math.random();
  let count = 0;
  let awaited = null; // the event that the kernel has yet to answer
  let queued = null; // what the reader has done since
  let workTimer, addressTimer, slowTimer;
  let addressWritten = -ADDRESS_PAUSE_MS;

  function send(event) {
    awaited = { ...event, id: `${sender}-${count++}` };
    model.send(awaited);
  }

  function post(set, press, file) {
    const revision = root.querySelector("[data-revision]")?.dataset.revision;
    if (revision && press) {
      if (awaited?.press || queued?.press) return; // it was made on a page that is about to change
      set = { ...set, revision };
    }
    clearTimeout(workTimer);
    queued = { set: { ...queued?.set, ...set }, press: queued?.press ?? press, file: queued?.file ?? file };
    if (!root.hasAttribute("aria-busy")) slowTimer = setTimeout(() => (root.dataset.slow = ""), SLOW_MS);
    root.setAttribute("aria-busy", "true");
    if (!awaited) flush();
  }

  function flush() {
    send({ ...queued, set: { ...queued.set, ...readKept(root) } });
    queued = null;
  }

  function draw() {
    const view = model.get("view");
    const working = awaited?.work;
    const sent = awaited?.set?.memoire;
    if (awaited?.id === view.answers) awaited = null;
    if (working && queued) return flush(); // this result is for inputs that have since changed
    const fresh = outline(view.html);
    if (view.failure) {
      fresh.prepend(Object.assign(document.createElement("p"), { className: "exil-problem", role: "alert" }));
      fresh.firstChild.textContent = view.failure;
    }
    const restoreFocus = holdFocus(root);
    const height = view.pending && !root.querySelector(".exil-pending") && root.offsetHeight;
    morphChildren(root, fresh);
    if (height) keepHeight(root, height);
    restoreFocus();
    if (awaited) return;
    writeKept(root, sent);
    if (queued) return flush();
    resetControls(root);
    root.removeAttribute("aria-busy");
    clearTimeout(slowTimer);
    delete root.dataset.slow;
    root.toggleAttribute("data-live", true);
    clearTimeout(addressTimer);
    const wait = Math.max(PAINT_MS, addressWritten + ADDRESS_PAUSE_MS - performance.now());
    addressTimer = setTimeout(() => {
      if (writeAddress(key, view.address)) addressWritten = performance.now();
    }, wait);
    clearTimeout(workTimer);
    if (view.pending) workTimer = setTimeout(send, working ? 0 : IDLE_BEFORE_WORK_MS, { work: true });
  }

  const edit = (control) => post({ [control.name]: valueOf(control) });
  const halfTyped = (control) => control.type === "text" && /^[-−+\s]*$/.test(control.value);
  root.addEventListener("input", ({ target }) => target.name && !halfTyped(target) && edit(target));
  root.addEventListener("change", ({ target }) => target.name && halfTyped(target) && edit(target));
  root.addEventListener("exil:replaces", ({ detail }) => keepHeight(root, detail));
  root.addEventListener("submit", (event) => event.preventDefault());
  root.addEventListener("keydown", (event) => event.target.matches("input, select") && event.stopPropagation());
  root.addEventListener("click", ({ target }) => {
    if (target.closest("[data-print]")) return print();
    const button = target.closest("[data-press], [data-step], [data-set]");
    if (!button) return;
    if (button.dataset.step) edit(stepNumber(button));
    else post(button.dataset.set ? { [button.dataset.set]: button.dataset.value } : {}, button.dataset.press);
  });

  const linked = readAddress(key);
  const remembers = model.get("view").html.includes(" data-kept=");
  if (remembers) root.innerHTML = model.get("view").html;
  if (remembers || Object.keys(linked).length) post(linked);
  draw();
  el.append(root);
  model.on("change:view", draw);
  const leave = root.querySelector(".exil-desk") && attachDashboard(root, model, post, () => !awaited);
  return () => {
    leave?.();
    model.off("change:view", draw);
    clearTimeout(workTimer);
  };
}

export default { render };
