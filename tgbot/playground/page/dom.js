// Strings only ever become text nodes here, so nothing that anyone types can turn into markup.
export function element(tag, properties = {}, ...children) {
  const node = Object.assign(document.createElement(tag), properties);
  node.append(...children);
  return node;
}

export const byId = (id) => document.getElementById(id);

// Grow or shrink a list of children, keeping those that stay, and with them the focus.
export function resize(parent, count, make) {
  while (parent.children.length > count) parent.lastElementChild.remove();
  while (parent.children.length < count) parent.append(make());
  return [...parent.children];
}

export function setText(node, text) {
  if (node.textContent !== text) node.textContent = text;
}
