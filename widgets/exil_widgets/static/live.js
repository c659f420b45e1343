// Brings a page to life: asks for a kernel, swaps live outputs in for the stored ones, and watches the connection.
// <html data-state> goes from "loading" to "live", and at any time to "lost" or "full". See server/live.py.
(() => {
  const BEAT_SECONDS = 0.5;
  const SILENT_BEATS = 8;
  const LOADING_BEATS = 44;
  const WIDGET_VIEW = "application/vnd.jupyter.widget-view+json";
  const root = document.documentElement;
  const query = new URLSearchParams(location.search);
  query.set("lang", root.lang); // The tab's own, whatever another tab has chosen since.
  const socket = new WebSocket(`${location.origin.replace("http", "ws")}/live/${root.dataset.exilPage}.ipynb?${query}`);
  let silentBeats = 0;
  let widgetManager;
  let kernel;
  let isOver = false;
  let placeTimer;

  const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));

  function addScript(properties) {
    document.body.append(Object.assign(document.createElement("script"), properties));
  }

  function startVoila(config) {
    // Voilà starts on the window's load event, which may be over by the time its script arrives.
    const listen = window.addEventListener.bind(window);
    window.addEventListener = (type, listener, ...options) =>
      type === "load" && document.readyState === "complete" ? listener() : listen(type, listener, ...options);
    addScript({ id: "jupyter-config-data", type: "application/json", textContent: JSON.stringify(config) });
    addScript({ src: `${config.fullStaticUrl}/voila.js`, onerror: () => giveUp("lost") });
    // Voilà publishes its application there once started.
    return new Promise((resolve) => {
      const set = (app) => {
        Object.defineProperty(window, "jupyterapp", { value: app });
        resolve(app.widgetManagerPromise.promise);
      };
      Object.defineProperty(window, "jupyterapp", { set, configurable: true });
    });
  }

  // The twin holds the widget's place until the widget has drawn itself.
  async function showWidget(manager, output) {
    const twin = [...output.childNodes];
    const view = manager.rendermime.createRenderer(WIDGET_VIEW);
    view.node.hidden = true;
    view.constructor.attach(view, output);
    await view.renderModel({ data: { [WIDGET_VIEW]: { model_id: output.dataset.model } } });
    const content = view.node.firstElementChild;
    if (!content) throw new Error(view.node.textContent);
    if (!content.matches(".jupyter-widgets, :not(:empty)")) {
      await new Promise((drawn) => new MutationObserver(drawn).observe(content, { childList: true }));
    }
    const awaiting = content.querySelector(".exil-panel:has(.exil-pending)");
    const height = awaiting && output.offsetHeight;
    twin.forEach((node) => node.remove());
    view.node.hidden = false;
    awaiting?.dispatchEvent(new CustomEvent("exil:replaces", { detail: height }));
  }

  function replaceOutputs(cell, html) {
    const stored = [...cell.children];
    cell.innerHTML = html;
    [...cell.children].forEach((output, index) => {
      if (output.dataset.model) output.append(...(stored[index]?.childNodes ?? []));
    });
  }

  async function showOutputs(outputs) {
    for (const [index, html] of Object.entries(outputs)) {
      replaceOutputs(document.querySelector(`.cell_output[data-cell="${index}"]`), html);
    }
    const manager = await widgetManager;
    kernel = manager.kernel;
    if (isOver) return kernel.dispose();
    kernel.connectionStatusChanged.connect((_, status) => status === "connected" || giveUp("lost"));
    const places = [...document.querySelectorAll(".output[data-model]")];
    await Promise.all(places.map((place) => showWidget(manager, place)));
    if (isOver) return;
    root.dataset.state = "live";
    history.replaceState({ ...history.state, failures: 0 }, "");
    if (root.hasAttribute("data-wide")) keepPlace();
  }

  // A dashboard has no height until it is live, so the browser cannot find the reader's place again by itself.
  function keepPlace() {
    if (history.state.top) scrollTo(0, history.state.top);
    addEventListener("scroll", () => {
      clearTimeout(placeTimer);
      placeTimer = setTimeout(() => history.replaceState({ ...history.state, top: scrollY }, ""), 200);
    });
  }

  function giveUp(state) {
    if (isOver) return;
    isOver = true;
    root.dataset.state = state;
    socket.close();
    kernel?.dispose(); // It would keep the presses, and send them all on reconnecting.
    for (const output of document.querySelectorAll(".cell_output:has([data-model])")) output.inert = true;
    document.dispatchEvent(new Event("exil:lost"));
    comeBack();
  }

  async function comeBack() {
    // A page that fails as soon as it loads waits longer each time.
    const failures = history.state?.failures ?? 0;
    await pause(Math.min(1.5 * 2 ** failures, 20));
    while (document.hidden || !(await serverAnswers())) await pause(1);
    history.replaceState({ ...history.state, failures: failures + 1 }, "");
    location.reload();
  }

  function serverAnswers() {
    const request = { method: "HEAD", cache: "no-store", signal: AbortSignal.timeout(2000) };
    return fetch(location.pathname, request).then(Boolean, () => false);
  }

  socket.onmessage = ({ data }) => {
    silentBeats = 0;
    const { config, outputs, full } = JSON.parse(data);
    if (full) giveUp("full");
    if (config) widgetManager = startVoila(config);
    if (outputs) showOutputs(outputs).catch((error) => (giveUp("lost"), console.error(error)));
  };
  socket.onclose = () => giveUp("lost");
  // Beats are counted, not timed, so that a busy or sleeping page does not mistake its own delay for silence.
  setInterval(() => ++silentBeats >= (kernel ? SILENT_BEATS : LOADING_BEATS) && giveUp("lost"), 1000 * BEAT_SECONDS);

  // Voilà would drop its kernel here, even when the reader then stays on the page.
  addEventListener("beforeunload", (event) => event.stopImmediatePropagation());
  addEventListener("pagehide", () => {
    isOver = true;
    socket.close();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
})();
