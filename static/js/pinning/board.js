// A table's photo, and the things to pin on it: by dragging, by a tap on each and then on the picture, or by keys.
// It stores nothing. The table's own page and the editor each hear of every change.

import { make } from "../dom.js";
import { upload, urlOf } from "../pictures.js";
import { RequestError } from "../requests.js";

/** @typedef {{ x: number, y: number }} Spot */
/** @typedef {{ picture: string, width: number, height: number, pins?: Record<string, Spot> }} Photo */
/** @typedef {[id: string, name: string]} Thing */

/** @type {Record<string, [number, number] | undefined>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const [STEP, STRIDE] = [0.01, 0.1];
// A finger wanders this far in a tap.
const SLOP_PX = 6;
const DOUBLE_TAP_MS = 500;
const MIDDLE = { x: 0.5, y: 0.5 };

/** @param {number} value */
const share = (value) => Math.round(Math.min(1, Math.max(0, value)) * 1000) / 1000;
/** @param {number} value */
const percent = (value) => `${Math.round(value * 1000) / 10}%`;

export class PinningBoard {
  /**
   * @param {string} uploadUrl
   * @param {(photo: Photo) => void} changed
   */
  constructor(uploadUrl, changed) {
    this.uploadUrl = uploadUrl;
    this.changed = changed;
    /** @type {Photo | null} */
    this.photo = null;
    /** @type {Map<string, { name: string, entry: HTMLButtonElement, pin: HTMLButtonElement }>} */
    this.things = new Map();
    this.chosen = "";
    this.isDragging = false;
    this.placed = { id: "", at: 0 };

    this.file = make("input", { type: "file", accept: "image/*", onchange: () => this.send() });
    this.fileLabel = make("span");
    this.trouble = make("p", { className: "notice danger", hidden: true });
    this.trouble.setAttribute("role", "alert");
    this.image = make("img", { alt: "The table", draggable: false, onclick: (click) => this.tapped(click) });
    this.picture = make("div", { className: "pinning-picture" });
    this.list = make("div", { className: "pinning-list" });
    this.said = make("p", { className: "grow" });
    this.said.setAttribute("role", "status");
    this.unpin = make("button", { type: "button", className: "button" }, "Unpin");
    this.unpin.onclick = () => this.takeOff(this.chosen);
    this.desk = make(
      "div",
      { className: "pinning-desk" },
      make(
        "div",
        { className: "pinning-easel" },
        this.picture,
        make("div", { className: "pinning-said" }, this.said, this.unpin),
      ),
      make(
        "div",
        { className: "stack tight pinning-things" },
        this.list,
        make(
          "p",
          { className: "muted small" },
          "Arrow keys move a pin, further with Shift. Delete unpins it.",
        ),
      ),
    );
    const chooser = make("label", { className: "field" }, this.fileLabel, this.file);
    this.element = make("div", { className: "stack pinning" }, chooser, this.trouble, this.desk);
  }

  /**
   * @param {Photo | null} photo
   * @param {Thing[]} things
   */
  show(photo, things) {
    this.photo = photo;
    const listed = [...this.things].map(([id, { name }]) => [id, name]);
    if (!this.picture.firstChild || JSON.stringify(listed) !== JSON.stringify(things)) {
      this.things = new Map(things.map(([id, name], index) => [id, this.controlsFor(id, name, index + 1)]));
      this.list.replaceChildren(...[...this.things.values()].map(({ entry }) => entry));
      this.picture.replaceChildren(this.image, ...[...this.things.values()].map(({ pin }) => pin));
    }
    if (!this.things.has(this.chosen)) this.chosen = this.nextUnpinned();
    this.draw();
  }

  /** @param {string} id */
  spotOf(id) {
    const pins = this.photo?.pins ?? {};
    return Object.hasOwn(pins, id) ? pins[id] : undefined;
  }

  nextUnpinned() {
    const ids = [...this.things.keys()];
    const after = ids.indexOf(this.chosen) + 1;
    return [...ids.slice(after), ...ids.slice(0, after)].find((id) => !this.spotOf(id)) ?? "";
  }

  draw() {
    const { photo } = this;
    this.desk.hidden = !photo;
    if (!this.file.disabled) {
      this.fileLabel.textContent = photo
        ? "Change the picture, and keep the pins"
        : "Photograph the table, or choose a plan of it";
    }
    if (!photo) return;
    if (this.image.getAttribute("src") !== urlOf(photo.picture)) {
      Object.assign(this.image, { src: urlOf(photo.picture), width: photo.width, height: photo.height });
      this.picture.style.setProperty("--shape", String(photo.width / photo.height));
    }
    for (const [id, { name, entry, pin }] of this.things) {
      const spot = this.spotOf(id);
      for (const control of [entry, pin]) control.setAttribute("aria-pressed", String(id === this.chosen));
      entry.classList.toggle("is-pinned", Boolean(spot));
      entry.setAttribute("aria-label", `${name}: ${spot ? "pinned" : "not pinned"}`);
      pin.hidden = !spot;
      if (spot) Object.assign(pin.style, { left: percent(spot.x), top: percent(spot.y) });
    }
    this.unpin.disabled = !this.spotOf(this.chosen);
    if (!this.isDragging && this.said.textContent !== this.advice()) this.said.textContent = this.advice();
  }

  advice() {
    const [name, spot] = [this.things.get(this.chosen)?.name, this.spotOf(this.chosen)];
    if (!this.things.size) return "This table has nothing to pin.";
    if (!name) return this.nextUnpinned() ? "Choose what to pin." : "All is pinned. Drag a pin to move it.";
    if (!spot) return `Tap where ${name} is, or drag its number there.`;
    return `${name} is ${Math.round(spot.x * 100)}% across and ${Math.round(spot.y * 100)}% down.`;
  }

  /**
   * Its line of the list, and its pin. The list does all that keys can do, so they skip the pins.
   * @param {string} id
   * @param {string} name
   * @param {number} number
   */
  controlsFor(id, name, number) {
    const numbered = () => make("b", { className: "pinning-number" }, make("span", {}, number));
    const entry = make("button", { type: "button", className: "button" }, numbered(), make("span", {}, name));
    const pin = make(
      "button",
      { type: "button", className: "pinning-pin", tabIndex: -1, title: name },
      numbered(),
    );
    pin.setAttribute("aria-label", `Pin ${number}: ${name}`);
    entry.addEventListener("click", () => this.choose(id));
    pin.addEventListener("click", ({ timeStamp }) => {
      // A double tap's second half lands on the pin that its first put down. Chosen, the next tap would move it.
      if (id !== this.placed.id || timeStamp - this.placed.at >= DOUBLE_TAP_MS) this.choose(id);
    });
    for (const control of [entry, pin]) {
      control.addEventListener("keydown", (key) => this.keyed(id, key));
      control.addEventListener("pointerdown", (press) => this.drag(id, control, press));
    }
    return { name, entry, pin };
  }

  /** @param {string} id */
  choose(id) {
    this.chosen = id;
    this.draw();
  }

  /**
   * @param {string} id
   * @param {Spot | undefined} spot
   */
  move(id, spot) {
    if (!this.photo) return;
    const pins = { ...this.photo.pins };
    if (spot) pins[id] = { x: share(spot.x), y: share(spot.y) };
    else delete pins[id];
    this.photo = { ...this.photo, pins };
    this.choose(id);
  }

  tell() {
    if (this.photo) this.changed(this.photo);
  }

  /** @param {string} id */
  takeOff(id) {
    this.move(id, undefined);
    this.things.get(id)?.entry.focus({ preventScroll: true });
    this.tell();
  }

  /** @param {MouseEvent} pointer */
  spotAt({ clientX, clientY }) {
    const box = this.image.getBoundingClientRect();
    return { x: (clientX - box.left) / box.width, y: (clientY - box.top) / box.height };
  }

  /** @param {MouseEvent} click */
  tapped(click) {
    if (!this.chosen) return;
    const isNew = !this.spotOf(this.chosen);
    this.placed = { id: this.chosen, at: click.timeStamp };
    this.move(this.chosen, this.spotAt(click));
    if (isNew) this.choose(this.nextUnpinned());
    this.tell();
  }

  /**
   * @param {string} id
   * @param {KeyboardEvent} key
   */
  keyed(id, key) {
    const [way, spot] = [ARROWS[key.key], this.spotOf(id)];
    if (key.altKey || key.metaKey || !(way || ["Delete", "Backspace"].includes(key.key))) return;
    key.preventDefault();
    if (!way) return this.takeOff(id);
    const step = key.shiftKey ? STRIDE : STEP;
    this.move(id, spot ? { x: spot.x + way[0] * step, y: spot.y + way[1] * step } : MIDDLE);
    this.tell();
  }

  /**
   * Its pin follows the pointer while that is over the picture. From the list, a drop elsewhere changes nothing.
   * @param {string} id
   * @param {HTMLButtonElement} control
   * @param {PointerEvent} press
   */
  drag(id, control, press) {
    if (press.button || !press.isPrimary) return;
    const [was, pressed] = [this.spotOf(id), this.spotAt(press)];
    const isPin = control.classList.contains("pinning-pin");
    // A pin that is held off its middle does not jump.
    const grip = isPin && was ? { x: was.x - pressed.x, y: was.y - pressed.y } : { x: 0, y: 0 };
    const held = new AbortController();

    /** @param {PointerEvent} pointer */
    const follow = (pointer) => {
      this.isDragging ||=
        Math.hypot(pointer.clientX - press.clientX, pointer.clientY - press.clientY) > SLOP_PX;
      if (!this.isDragging) return;
      const { x, y } = this.spotAt(pointer);
      const isOver = isPin || (x >= 0 && x <= 1 && y >= 0 && y <= 1);
      this.move(id, isOver ? { x: x + grip.x, y: y + grip.y } : was);
    };
    /** @param {PointerEvent} pointer */
    const letGo = (pointer) => {
      held.abort();
      if (!this.isDragging) return;
      this.isDragging = false;
      this.move(id, pointer.type === "pointercancel" ? was : this.spotOf(id));
      this.tell();
    };
    control.setPointerCapture(press.pointerId);
    control.addEventListener("pointermove", follow, { signal: held.signal });
    control.addEventListener("pointerup", letGo, { signal: held.signal });
    control.addEventListener("pointercancel", letGo, { signal: held.signal });
    // Or Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    control.addEventListener("touchmove", (touch) => touch.preventDefault(), {
      signal: held.signal,
      passive: false,
    });
  }

  async send() {
    const picture = this.file.files?.[0];
    if (picture) await this.upload(picture);
  }

  /** @param {File} picture */
  async upload(picture) {
    this.trouble.hidden = this.file.disabled = true;
    this.fileLabel.textContent = "Sending the picture…";
    try {
      this.photo = { ...(await upload(this.uploadUrl, picture)), pins: this.photo?.pins ?? {} };
      this.tell();
    } catch (error) {
      if (!(error instanceof RequestError)) throw error;
      // A phone's camera keeps no copy, so the picture must not have to be chosen again.
      const again = make("button", { type: "button", className: "button" }, "Try again");
      again.onclick = () => this.upload(picture);
      this.trouble.replaceChildren(make("span", { className: "grow" }, error.message));
      if (error.status !== 413 && error.status !== 422) this.trouble.append(again);
      this.trouble.hidden = false;
    } finally {
      Object.assign(this.file, { disabled: false, value: "" });
      this.draw();
    }
  }
}
