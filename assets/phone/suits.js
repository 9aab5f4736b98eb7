// Gives a fact or a button that names a suit that suit's colours and symbol. The host says what these are.

let table = { paints: {}, edition: "" };

export const learnSuits = ({ paints, edition }) => void (table = { paints, edition });

export function painted(element, suit) {
  if (!Object.hasOwn(table.paints, suit)) return element;
  const [ground, ink] = table.paints[suit];
  element.classList.add("suited");
  element.dataset.suit = suit;
  element.style.setProperty("--ground", ground);
  element.style.setProperty("--ink-on-it", ink);
  element.style.setProperty("--sign", `url(/suits/${table.edition}/${encodeURIComponent(suit)})`);
  return element;
}
