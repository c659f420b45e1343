// The page's switches: theme, code, language and drawer. Runs before the first paint, so that nothing flashes.
(() => {
  const root = document.documentElement;
  const systemDark = matchMedia("(prefers-color-scheme: dark)");

  const address = new URL(location);
  for (const name of ["token", "lang"].filter((name) => address.searchParams.has(name))) {
    address.searchParams.delete(name); // A cookie has taken over.
    history.replaceState(null, "", address);
  }

  // A browser that forbids storage throws: the choice then lasts as long as the page.
  const choices = {};
  try {
    Object.assign(choices, JSON.parse(localStorage.getItem("exil-page")));
  } catch {}

  function choose(choice) {
    Object.assign(choices, choice);
    try {
      localStorage.setItem("exil-page", JSON.stringify(choices));
    } catch {}
    show();
  }

  function show() {
    root.dataset.theme = choices.theme ?? (systemDark.matches ? "dark" : "light");
    root.toggleAttribute("data-code", Boolean(choices.code));
    document.querySelector("[data-toggle=theme]")?.setAttribute("aria-pressed", root.dataset.theme === "dark");
    document.querySelector("[data-toggle=code]")?.setAttribute("aria-pressed", Boolean(choices.code));
  }

  function setDrawer(open) {
    root.toggleAttribute("data-drawer", open);
    document.querySelector(".page-menu").setAttribute("aria-expanded", open);
    document.querySelector(".page-sheet").inert = open;
  }

  // In the static site a sample dashboard is there to be read, searched and scrolled: only its controls are dead.
  function openSample() {
    const sample = document.querySelector(":root:not([data-state]) .exil-twin[inert]");
    sample?.removeAttribute("inert");
    sample?.querySelectorAll("a[href], button, input, select, textarea").forEach((control) => (control.inert = true));
  }

  const toggles = {
    theme: () => choose({ theme: root.dataset.theme === "dark" ? "light" : "dark" }),
    code: () => choose({ code: !choices.code }),
    drawer: () => setDrawer(!root.hasAttribute("data-drawer")),
  };

  document.addEventListener("click", ({ target }) => {
    toggles[target.closest(".page-bar [data-toggle], .page-veil")?.dataset.toggle]?.();
    if (target.closest(".page-contents a")) setDrawer(false);
  });
  document.addEventListener("change", ({ target }) => {
    if (!target.matches(".page-language select")) return;
    const translated = new URL(location);
    translated.searchParams.set("lang", target.value);
    const headings = [...document.querySelectorAll(".page-text :is(h2, h3)[id]")];
    translated.hash = headings.findLast((heading) => heading.getBoundingClientRect().top < innerHeight / 3)?.id ?? "";
    location.replace(translated);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape" || !root.hasAttribute("data-drawer")) return;
    setDrawer(false);
    document.querySelector(".page-menu").focus();
  });
  document.addEventListener("DOMContentLoaded", () => {
    show();
    openSample();
    const contents = document.querySelector(".page-contents");
    const here = contents.querySelector("[aria-current]");
    if (here?.offsetTop > contents.clientHeight / 2) contents.scrollTop = here.offsetTop - contents.clientHeight / 3;
  });
  systemDark.addEventListener("change", show);
  addEventListener("beforeprint", () => (root.dataset.theme = "light"));
  addEventListener("afterprint", show);
  show();
})();
