// The socket to the host. It dials again whenever it is cut, until the host says that it is no use.

const VERSION = 4;
const RETRY_MS = 1000;
const ANSWER_MS = 5000;

export class Socket {
  #socket;
  #hello;
  #timer;

  constructor(hear, lost, dialled) {
    Object.assign(this, { hear, lost, dialled });
    // A locked phone's socket can be dead without knowing it.
    document.addEventListener("visibilitychange", () => document.hidden || this.#dial());
  }

  open(hello) {
    this.#hello = { type: "hello", version: VERSION, phone: true, ...hello };
    this.#dial();
  }

  /** Whether it could be sent. */
  send(message) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    if (["play", "pick"].includes(message.type)) this.#redialIn(ANSWER_MS);
    return true;
  }

  #dial() {
    if (!this.#hello) return;
    if (this.#socket) {
      this.#socket.onclose = this.#socket.onmessage = null;
      this.#socket.close();
    }
    const socket = (this.#socket = new WebSocket(`ws://${location.host}/ws`));
    this.dialled();
    this.#redialIn(ANSWER_MS);
    socket.onopen = () => socket.send(JSON.stringify(this.#hello));
    socket.onclose = () => this.#redialIn(RETRY_MS);
    socket.onmessage = ({ data }) => {
      const report = JSON.parse(data);
      clearTimeout(this.#timer);
      if (report.type === "goodbye" && report.final) this.#hello = null;
      this.hear(report);
    };
  }

  #redialIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      if (this.#hello) this.lost();
      this.#dial();
    }, delay);
  }
}
