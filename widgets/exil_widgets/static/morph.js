// Brings the DOM in line with new HTML in place, so that focus, a dragged slider and open notes survive.

const keyOf = (node) => node.dataset?.key;

function morphChildren(parent, fresh) {
  const wanted = new Set([...fresh.children].map(keyOf));
  const keyed = new Map([...parent.children].filter(keyOf).map((node) => [keyOf(node), node]));
  for (const [key, node] of keyed) if (!wanted.has(key)) node.remove();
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
      parent.insertBefore(next, cursor);
      continue;
    }
    while (cursor !== match && !keyOf(cursor)) dropCursor();
    if (cursor === match) cursor = cursor.nextSibling;
    else parent.insertBefore(match, cursor);
    morph(match, next);
  }
  while (cursor) dropCursor();
}

function morph(node, next) {
  if (node.isEqualNode(next)) return;
  if (node.nodeType !== Node.ELEMENT_NODE) {
    node.nodeValue = next.nodeValue;
    return;
  }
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
      const index = Math.max(0, [...control.options].findIndex((option) => option.defaultSelected));
      if (control.selectedIndex !== index) control.selectedIndex = index;
    } else if (control.matches("[type=radio], [type=checkbox]")) {
      control.checked = control.defaultChecked;
    } else if (control.type === "range" || control !== document.activeElement) {
      if (control.value !== control.defaultValue) control.value = control.defaultValue;
    }
  }
}

