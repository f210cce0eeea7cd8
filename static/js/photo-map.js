// Lays out the pins on each table's photo, so that no plate covers a pin or another plate, or leaves the picture.
// It is not a module, since a saved report carries it inline.
(() => {
  /** @typedef {{ x: number, y: number, width: number, height: number }} Box */
  /** @typedef {{ pin: HTMLElement, mark: Box, plate: HTMLElement | null }} Pin */

  // Tried in turn until all fits: smaller words, and then fewer. The plates may `cover` that share of the
  // picture, and stand that many `steps` from their marks.
  const SQUEEZES = [
    { size: 1, words: "all", cover: 0.12, steps: 2 },
    { size: 0.85, words: "all", cover: 0.15, steps: 2 },
    { size: 0.72, words: "all", cover: 0.35, steps: 6 },
    { size: 0.72, words: "objectives", cover: 0.35, steps: 6 },
    { size: 0.72, words: "none", cover: 0.5, steps: 6 },
    { size: 0.55, words: "none", cover: 1, steps: 12 },
  ];
  /** @typedef {(typeof SQUEEZES)[number]} Squeeze */
  const SMALLEST_PX = 10;
  // Room for the outlines of two plates.
  const GAP_PX = 5;
  // Of the view's height, and of its width.
  const [MOST_FOR_TRAY, LEAST_FOR_TRAY] = [0.4, 0.15];
  // From a mark to its plate, the likeliest first.
  const WAYS = [
    [0, 1],
    [0, -1],
    [1, 0],
    [-1, 0],
    [1, 1],
    [-1, 1],
    [1, -1],
    [-1, -1],
  ];

  /** @param {ParentNode} within @param {string} selector */
  const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
  /** @param {Box} box */
  const middle = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

  /** @param {Box} one @param {Box} other */
  const touch = (one, other) =>
    one.x < other.x + other.width + GAP_PX &&
    other.x < one.x + one.width + GAP_PX &&
    one.y < other.y + other.height + GAP_PX &&
    other.y < one.y + one.height + GAP_PX;

  /**
   * The box of that size whose middle is as near the point as the picture allows.
   * @param {Box} picture @param {number} x @param {number} y @param {{ width: number, height: number }} size
   * @returns {Box}
   */
  function near(picture, x, y, { width, height }) {
    /** @param {number} wish @param {number} start @param {number} spare */
    const kept = (wish, start, spare) =>
      Math.max(start + GAP_PX / 2, Math.min(wish, start + spare - GAP_PX / 2));
    return {
      x: kept(x - width / 2, picture.x, picture.width - width),
      y: kept(y - height / 2, picture.y, picture.height - height),
      width,
      height,
    };
  }

  /** @param {Box} picture @param {Box} mark @param {DOMRect} size @param {Box[]} taken @param {number} steps */
  function roomFor(picture, mark, size, taken, steps) {
    if (size.width > picture.width - GAP_PX || size.height > picture.height - GAP_PX) return null;
    const { x, y } = middle(mark);
    for (let step = 0; step < steps; step++) {
      const reach = GAP_PX + 0.5 + step * size.height * 0.6;
      for (const [across, down] of WAYS) {
        // A plate that is off to a corner still overhangs its mark, as long as it is above or below it.
        const aside = down ? size.width / 2 : (mark.width + size.width) / 2 + reach;
        const box = near(
          picture,
          x + across * aside,
          y + down * ((mark.height + size.height) / 2 + reach),
          size,
        );
        if (!taken.some((other) => touch(box, other))) return box;
      }
    }
    return null;
  }

  /** @param {HTMLElement} element @param {{ x: number, y: number }} at */
  function put(element, { x, y }) {
    Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
  }

  /** A line runs from the mark to the nearest part of its plate. @param {Pin} pin @param {Box | null} plate */
  function tie({ pin, mark }, plate) {
    const [line] = all(pin, ".pin-line");
    line.style.display = plate ? "block" : "";
    if (!plate) return;
    const from = middle(mark);
    const to = near(plate, from.x, from.y, { width: 0, height: 0 });
    const [across, down] = [to.x - from.x, to.y - from.y];
    put(line, from);
    line.style.width = `${Math.hypot(across, down)}px`;
    line.style.transform = `rotate(${Math.atan2(down, across)}rad)`;
  }

  /** Says whether every plate found room. @param {HTMLElement} pins @param {Box} picture @param {Squeeze} limits */
  function place(pins, picture, { cover, steps }) {
    /** @type {Pin[]} */
    const found = all(pins, ".pin").map((pin) => {
      const x = picture.x + Number(pin.dataset.x) * picture.width;
      const y = picture.y + Number(pin.dataset.y) * picture.height;
      const mark = near(picture, x, y, all(pin, ".pin-mark")[0].getBoundingClientRect());
      return { pin, mark, plate: all(pin, ".pin-plate")[0] ?? null };
    });
    const sizes = found.map(({ plate }) => plate?.getBoundingClientRect());
    const taken = found.map(({ mark }) => mark);
    const covered = sizes.reduce((sum, size) => sum + (size ? size.width * size.height : 0), 0);
    let fits = covered <= cover * picture.width * picture.height;
    found.forEach((each, index) => {
      const size = sizes[index];
      const box = size?.width ? roomFor(picture, each.mark, size, taken, steps) : null;
      put(all(each.pin, ".pin-mark")[0], each.mark);
      tie(each, box);
      if (each.plate) each.plate.style.visibility = box ? "" : "hidden";
      if (each.plate && box) put(each.plate, box);
      if (box) taken.push(box);
      else if (size?.width) fits = false;
    });
    return fits;
  }

  /** @param {HTMLElement} element @param {(limits: Squeeze) => boolean} fits */
  function squeeze(element, fits) {
    element.style.fontSize = "";
    const usual = Number.parseFloat(getComputedStyle(element).fontSize);
    SQUEEZES.some((limits) => {
      element.style.fontSize = `${Math.max(Math.min(usual, SMALLEST_PX), usual * limits.size)}px`;
      element.dataset.words = limits.words;
      return fits(limits);
    });
  }

  /** @param {HTMLElement} view */
  function layOut(view) {
    if (!view.clientWidth) return;
    const [frame, tray, pins] = [".photo-frame", ".photo-tray", ".pinned"].map((each) => all(view, each)[0]);
    const shape = /** @type {SVGSVGElement} */ (frame.firstElementChild).viewBox.baseVal;

    // The tray takes the room that the picture cannot use: beside it in a wide view, or else beneath.
    view.dataset.tray = "beneath";
    const spare = view.clientWidth - (view.clientHeight * shape.width) / shape.height;
    const isStacked = getComputedStyle(view).flexGrow === "0";
    if (spare > view.clientWidth * LEAST_FOR_TRAY && !isStacked) view.dataset.tray = "beside";
    const most = view.dataset.tray === "beside" ? view.clientHeight : view.clientHeight * MOST_FOR_TRAY;
    squeeze(tray, () => isStacked || tray.scrollHeight <= most);

    const scale = Math.min(frame.clientWidth / shape.width, frame.clientHeight / shape.height);
    const [width, height] = [shape.width * scale, shape.height * scale];
    const picture = {
      x: (frame.clientWidth - width) / 2,
      y: (frame.clientHeight - height) / 2,
      width,
      height,
    };
    squeeze(pins, (limits) => place(pins, picture, limits));
    view.dataset.laidOut = "";
  }

  /** @type {Set<HTMLElement>} */
  const watched = new Set();
  const sizes = new ResizeObserver((changes) => layOutThese(changes.map(({ target }) => target)));
  // A push, a frame of the replay and the editor's preview each bring pins that have no position.
  const pushes = new MutationObserver((changes) => {
    const touched = changes.map(({ target }) => (target instanceof Element ? target : target.parentElement));
    const views = touched.flatMap((element) => element?.closest(".photo-view") ?? []);
    layOutThese([...views, ...newViews()]);
  });

  function newViews() {
    for (const gone of [...watched].filter((view) => !view.isConnected)) {
      watched.delete(gone);
      sizes.unobserve(gone);
    }
    const views = all(document, ".photo-view").filter((view) => !watched.has(view));
    for (const view of views) {
      watched.add(view);
      sizes.observe(view);
    }
    return views;
  }

  /** @param {Iterable<Element>} views */
  function layOutThese(views) {
    for (const view of new Set(views)) if (view instanceof HTMLElement) layOut(view);
    // Those were its own changes.
    pushes.takeRecords();
  }

  pushes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  layOutThese(newViews());
  document.fonts.addEventListener("loadingdone", () => layOutThese(watched));
  document.fonts.ready.then(() => layOutThese(watched));
  // Paper has a size of its own, which no observer is told of.
  matchMedia("print").addEventListener("change", () => layOutThese(watched));
})();
