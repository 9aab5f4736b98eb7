// Building the page's elements. Words only ever go in as text nodes, so no name or chat line can be markup.

const RETRY_MS = 2000;
const DOUBLE_TAP_MS = 300;
const DOUBLE_TAP_PX = 14;

export const $ = (selector) => document.querySelector(selector);

export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter((child) => child));
  return element;
}

export function picture(src) {
  const image = make("img", { src, alt: "" });
  image.onerror = () => setTimeout(() => image.isConnected && (image.src = src), RETRY_MS);
  return image;
}

export const icon = (name) => picture(`/icons/${encodeURIComponent(name)}`);
export const button = (label, onclick, className = "", value = "") =>
  make("button", { type: "button", onclick, className, value }, label);

export const span = (className, ...children) => make("span", { className }, ...children);
export const div = (className, ...children) => make("div", { className }, ...children);

export function withData(element, data) {
  Object.assign(element.dataset, data);
  return element;
}

export const paragraphs = (byHeading) =>
  Object.entries(byHeading).flatMap(([heading, texts]) => [make("h3", {}, heading), ...texts.map((text) => make("p", {}, text))]);

/** The host answers so soon that a double tap's second half would land on whatever the first had brought up. */
export function ignoreDoubleTaps(exceptIn) {
  let last;
  const check = (event) => {
    if (!event.detail) return; // from a keyboard
    const isSecond = last && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS &&
      Math.hypot(event.clientX - last.clientX, event.clientY - last.clientY) < DOUBLE_TAP_PX;
    if (!isSecond || event.target.closest(exceptIn)) return void (last = event);
    event.stopPropagation();
    event.preventDefault();
  };
  addEventListener("click", check, { capture: true });
}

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
  if (!$("#sheet").open) $("#sheet").showModal();
  $("#sheet .body").scrollTop = 0;
}

export function toast(element) {
  const toasts = $("#toasts");
  toasts.append(element);
  if (toasts.children.length > 2) toasts.firstChild.remove();
  setTimeout(() => element.remove(), 3500);
}

export const toastRefusal = (reason) => toast(make("p", { className: "refusal" }, reason));
