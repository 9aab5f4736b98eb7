// Building the page's elements. Words only ever go in as text nodes, so no name or chat line can be markup.

export const $ = (selector) => document.querySelector(selector);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child));
  return element;
}

export const icon = (name) => make("img", { src: `/icons/${encodeURIComponent(name)}`, alt: "" });
export const button = (label, onclick, className = "", value = "") =>
  make("button", { type: "button", onclick, className, value }, label);

const filledFrom = new WeakMap();

/** Rebuilds only when the data has changed, since replacing an element under a finger would lose the tap. */
export function fill(container, data, build) {
  const signature = JSON.stringify(data);
  if (filledFrom.get(container) !== signature) {
    filledFrom.set(container, signature);
    container.replaceChildren(...build().filter((child) => child));
  }
}

export function openSheet(title, children, { question = false } = {}) {
  $("#sheet h2").textContent = title;
  $("#sheet .body").replaceChildren(...children);
  $("#sheet").classList.toggle("question", question);
  $("#sheet").showModal();
}

export function toast(element) {
  const toasts = $("#toasts");
  toasts.append(element);
  if (toasts.children.length > 2) toasts.firstChild.remove();
  setTimeout(() => element.remove(), 3500);
}
