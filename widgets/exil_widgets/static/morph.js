// Brings the DOM in line with new HTML in place, so that focus, a dragged slider and open notes survive.

const keyOf = (node) => node.dataset?.key;
// A keyed element with none of its kind inside. All text is escaped, so every "<" opens a tag.
const PIECE = /<(label|fieldset|details|li)( [^>]*data-key=[^>]*)>(?:(?!<\1[ >]).)*?<\/\1>/gs;
const REUSABLE = ":is(.exil-field, .exil-group, .exil-plain):not(:focus-within, :active)";

const parse = (html) => Object.assign(document.createElement("template"), { innerHTML: html }).content;

// Most of a panel stays as it was, so each piece is left empty, with its `source`, until it is found to have changed.
function outline(html) {
  const sources = [];
  const emptied = (source, tag, attributes) => `<${tag}${attributes} data-piece="${sources.push(source) - 1}"></${tag}>`;
  const fresh = parse(html.replace(PIECE, emptied));
  for (const piece of fresh.querySelectorAll("[data-piece]")) piece.source = sources[piece.dataset.piece];
  return fresh;
}

function filled(node) {
  if (node.source) return Object.assign(parse(node.source).firstChild, { source: node.source });
  for (const piece of node.querySelectorAll?.("[data-piece]") ?? []) piece.replaceWith(filled(piece));
  return node;
}

function morphChildren(parent, fresh) {
  const keyed = new Map([...parent.children].filter(keyOf).map((node) => [keyOf(node), node]));
  const reused = dropOrReuse(keyed, [...fresh.children].filter(keyOf));
  let cursor = parent.firstChild;
  const dropCursor = () => {
    const dropped = cursor;
    cursor = cursor.nextSibling;
    dropped.remove();
  };
  for (const next of [...fresh.childNodes]) {
    const key = keyOf(next);
    const match = key ? keyed.get(key) : cursor && !keyOf(cursor) ? cursor : null;
    keyed.delete(key);
    if (match?.nodeName !== next.nodeName) {
      parent.insertBefore(filled(next), cursor);
      continue;
    }
    // A row that goes down a list is taken out until its turn, so that those below need not all move up.
    const goesDown = () => cursor.nextElementSibling === match && !cursor.matches(":focus-within");
    while (match.parentNode && cursor !== match && (!keyOf(cursor) || goesDown())) dropCursor();
    if (cursor === match) cursor = cursor.nextSibling;
    else parent.insertBefore(match, cursor);
    morph(match, next);
  }
  while (cursor) dropCursor();
  reused.forEach(resetControls);
}

// A field that goes lends its elements to a like one that comes: making and laying out controls is slow.
function dropOrReuse(keyed, wanted) {
  const staying = new Set(wanted.map(keyOf));
  const coming = wanted.filter((next) => !keyed.has(keyOf(next)));
  const reused = [];
  for (const node of [...keyed.values()].filter((node) => !staying.has(keyOf(node)))) {
    const place = node.matches(REUSABLE) ? coming.findIndex((next) => next.className === node.className) : -1;
    if (place < 0) {
      node.remove();
    } else {
      keyed.set(keyOf(coming.splice(0, place + 1).pop()), node);
      reused.push(node);
    }
  }
  return reused;
}

function morph(node, next) {
  if (next.source ? next.source === node.source : node.isEqualNode(next)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = next.nodeValue;
    return;
  }
  node.source = next.source;
  if (next.source) next = filled(next);
  if (node.nodeName === "DETAILS") next.open = node.open;
  if (node === document.activeElement && node.tabIndex < 0) next.tabIndex = -1;
  for (const name of node.getAttributeNames()) if (!next.hasAttribute(name)) node.removeAttribute(name);
  for (const { name, value } of next.attributes) if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  morphChildren(node, next);
}

// Attributes only give a control its first value; this applies them again, except under the reader's caret.
function resetControls(root) {
  for (const control of root.querySelectorAll("input, select, textarea")) {
    if (control.matches("select")) {
      const index = control.querySelector("[selected]")?.index ?? 0;
      if (control.selectedIndex !== index) control.selectedIndex = index;
    } else if (control.matches("[type=radio], [type=checkbox]")) {
      if (control.checked !== control.defaultChecked) control.checked = control.defaultChecked;
    } else if (control.type === "range" || control !== document.activeElement) {
      if (control.value !== control.defaultValue) control.value = control.defaultValue;
    }
  }
}
