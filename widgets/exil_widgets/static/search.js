// Looks through searchindex.js as the reader types, whatever the case and accents.
(() => {
  const MOST_RESULTS = 40;
  const field = document.querySelector(".page-search input");

  // One character for one, so that a position in the folded text is the same in the original.
  const fold = (text) => text.replace(/[^\0-\x7f]/g, (letter) => letter.normalize("NFD")[0]).toLowerCase();
  const unligate = (text) => text.replaceAll("œ", "oe").replaceAll("Œ", "Oe");
  const sections = window.exilSections.map((section) => {
    const text = unligate(section.text);
    return { ...section, text, foldedTitle: fold(unligate(section.title)), foldedText: fold(text) };
  });

  function score(section, words) {
    const scores = words.map(
      (word) => 10 * section.foldedTitle.includes(word) + Math.min(section.foldedText.split(word).length - 1, 5),
    );
    return scores.every(Boolean) ? scores.reduce((sum, one) => sum + one, 0) : 0;
  }

  function element(tag, properties, ...children) {
    const node = Object.assign(document.createElement(tag), properties);
    node.append(...children);
    return node;
  }

  function excerpt({ text, foldedText }, words) {
    const word = words.find((one) => foldedText.includes(one)) ?? "";
    const start = foldedText.indexOf(word);
    const end = start + word.length;
    const before = text.slice(0, start).replace(/^.* (?=.{70})/, "… ");
    const after = text.slice(end).replace(/^(.{130}\S*) .*/, "$1 …");
    return element("p", {}, before, element("mark", {}, text.slice(start, end)), after);
  }

  function search() {
    const typed = fold(unligate(field.value.normalize())).match(/[\p{L}\p{N}]+/gu) ?? [];
    const words = typed.map((word) => word.replace(/(?<=...)[sx]$/, "")); // A plural finds its singular.
    const results = sections
      .map((section) => ({ section, points: score(section, words) }))
      .filter(({ points }) => points)
      .sort((a, b) => b.points - a.points)
      .slice(0, MOST_RESULTS)
      .map(({ section }) => {
        const link = element("a", { href: section.url }, element("small", {}, section.page), section.title);
        return element("li", {}, link, excerpt(section, words));
      });
    document.getElementById("search-results").replaceChildren(...results);
    document.getElementById("search-nothing").hidden = results.length > 0 || words.length === 0;
  }

  field.value ||= new URLSearchParams(location.search).get("q") ?? "";
  field.form.addEventListener("submit", (event) => event.preventDefault());
  field.addEventListener("input", () => {
    history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
    search();
  });
  search();
})();
