// Opens a term's definition beside it. In results, abbreviations are highlighted, which leaves their HTML alone.
(() => {
  const card = document.querySelector(".page-definition");
  if (!card?.showPopover) return;
  const GAP = 8;
  const SETTLED_MS = 300;
  const RESULTS = ".exil-trace, .exil-verdict, .exil-question, .exil-diagnosis, .exil-note, .exil-stats";
  const entries = [...card.querySelectorAll("[data-defines]")];
  const keys = new Map(entries.filter(({ dataset }) => dataset.short).map(({ dataset }) => [dataset.short, dataset.defines]));
  const literally = (word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const abbreviation = new RegExp(`\\b(${[...keys.keys()].map(literally).join("|")})\\b`, "g");
  let opener = null;
  let mentions = [];
  let timer;

  function open(key, box, term) {
    card.hidePopover();
    for (const entry of entries) entry.hidden = entry.dataset.defines !== key;
    card.showPopover();
    const { offsetWidth: width, offsetHeight: height } = card;
    const left = Math.min(box.left, document.documentElement.clientWidth - width - GAP);
    const fitsBelow = box.bottom + GAP + height < innerHeight;
    card.style.left = `${scrollX + Math.max(GAP, left)}px`;
    card.style.top = `${scrollY + (fitsBelow ? box.bottom + GAP : box.top - GAP - height)}px`;
    opener = term;
    opener?.setAttribute("aria-expanded", true);
    card.focus({ preventScroll: true });
  }

  function close() {
    const term = opener;
    card.hidePopover();
    term?.focus({ preventScroll: true });
  }

  // The first mention in each result is enough.
  function highlight() {
    mentions = [];
    for (const result of document.querySelectorAll(RESULTS)) {
      const seen = new Set();
      for (const walker = document.createTreeWalker(result, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
        const node = walker.currentNode;
        if (node.parentElement.closest("a, button, summary")) continue;
        for (const { 0: word, index } of node.data.matchAll(abbreviation)) {
          if (seen.has(word)) continue;
          seen.add(word);
          const range = new Range();
          range.setStart(node, index);
          range.setEnd(node, index + word.length);
          mentions.push(range);
        }
      }
    }
    CSS.highlights?.set("exil-term", new Highlight(...mentions));
  }

  function mentionAt(x, y) {
    return mentions.find((range) => {
      const box = range.getBoundingClientRect();
      return keys.has(`${range}`) && x > box.left - GAP && x < box.right + GAP && y > box.top && y < box.bottom;
    });
  }

  card.addEventListener("beforetoggle", ({ newState }) => {
    if (newState !== "closed") return;
    opener?.setAttribute("aria-expanded", false);
    opener = null;
  });
  card.querySelector("button").addEventListener("click", close);
  card.addEventListener("keydown", (event) => {
    const leaves = event.key === "Tab" && event.target.matches(event.shiftKey ? "aside, a" : "button");
    if (event.key !== "Escape" && !leaves) return;
    event.preventDefault();
    close();
  });
  document.addEventListener("click", ({ target, clientX, clientY }) => {
    const term = target.closest(".page-term");
    if (term) return open(term.dataset.term, term.getBoundingClientRect(), term);
    const mention = target.closest(RESULTS) && mentionAt(clientX, clientY);
    if (mention) open(keys.get(`${mention}`), mention.getBoundingClientRect());
  });
  document.addEventListener("keydown", (event) => {
    if (!event.target.matches(".page-term") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    event.target.click();
  });
  new MutationObserver(() => {
    clearTimeout(timer);
    timer = setTimeout(highlight, SETTLED_MS);
  }).observe(document.querySelector(".page-text"), { childList: true, characterData: true, subtree: true });
  highlight();
})();
