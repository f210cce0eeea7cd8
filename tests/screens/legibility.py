"""What cannot be read on a scoreboard, as measured in a browser."""

# Give it the sides' names. It answers with a line for each fault.
ILLEGIBLE = """(names) => {
    const SLACK = 1;
    const faults = [];
    const say = (element) => `“${element.textContent.trim().replace(/\\s+/g, " ").slice(0, 50)}”`;
    const isSeen = (element) => element.checkVisibility({ visibilityProperty: true })
        && !element.closest(".visually-hidden");
    const all = (selector) => [...document.querySelectorAll(selector)].filter(isSeen);
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK
        && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
    const within = (a, b) => a.left > b.left - SLACK && a.right < b.right + SLACK
        && a.top > b.top - SLACK && a.bottom < b.bottom + SLACK;

    // A face's own box is far taller than its letters.
    const letters = (box, size) => {
        const middle = (box.top + box.bottom) / 2;
        return { left: box.left, right: box.right, top: middle - 0.3 * size, bottom: middle + 0.3 * size };
    };
    const pen = document.createElement("canvas").getContext("2d");
    const ink = (text) => {
        const { left, right } = text.getBoundingClientRect(), { d, f } = text.getScreenCTM();
        const { fontSize, fontFamily } = getComputedStyle(text), line = text.y.baseVal[0].value;
        pen.font = `700 ${fontSize} ${fontFamily}`;
        const drawn = pen.measureText(text.textContent);
        const [up, down] = [drawn.actualBoundingBoxAscent, drawn.actualBoundingBoxDescent];
        return { left, right, top: f + d * (line - up), bottom: f + d * (line + down) };
    };
    const holders = (element) => {
        const found = [];
        for (let each = element; each !== document.body; each = each.parentElement)
            if (each instanceof HTMLElement && getComputedStyle(each).overflow !== "visible")
                found.push(each);
        return found;
    };
    const isWhole = (box, element) =>
        holders(element).every((each) => within(box, each.getBoundingClientRect()));

    const marks = all(`.m-label, .m-token > rect, .map-road, .map-plate > *, .map-losses li, .map-sites li,
        .ap-tally li, .board-top > :not(.connection), .connection > *, .board-card, .victory`)
        .map((element) => ({
            element,
            name: say(element.matches("rect") ? element.parentElement : element),
            box: element.matches("text") ? ink(element) : element.getBoundingClientRect(),
        }))
        .filter(({ box }) => box.right > box.left);
    for (const [n, a] of marks.entries()) {
        if (!isWhole(a.box, a.element.parentElement)) faults.push(`${a.name} is partly out of sight`);
        for (const b of marks.slice(n + 1)) {
            const isOneLabel = a.element.matches("text") && a.element.parentElement.matches(".m-lines")
                && a.element.parentElement === b.element.parentElement;
            if (meet(a.box, b.box) && !isOneLabel) faults.push(`${a.name} meets ${b.name}`);
        }
    }
    for (const count of all(".m-token > text")) {
        const [badge, emblem] = ["rect", "rect + use"].map((part) => count.parentElement.querySelector(part));
        if (!within(ink(count), badge.getBoundingClientRect())
            || meet(ink(count), emblem.getBoundingClientRect()))
            faults.push(`${say(count)} is too big for its badge`);
    }

    const texts = document.createTreeWalker(document.querySelector(".board"), NodeFilter.SHOW_TEXT);
    for (let text; (text = texts.nextNode()); ) {
        const element = text.parentElement, line = element.closest(".feed li");
        // The feed drops a line whole, into a column out of sight.
        const isDropped = line && line.offsetLeft > line.parentElement.firstElementChild.offsetLeft;
        if (!(element instanceof HTMLElement) || !isSeen(element) || isDropped) continue;
        for (const name of names.filter((name) => text.data.includes(name))) {
            const range = new Range(), size = parseFloat(getComputedStyle(element).fontSize);
            range.setStart(text, text.data.indexOf(name));
            range.setEnd(text, range.startOffset + name.length);
            if (![...range.getClientRects()].every((box) => isWhole(letters(box, size), element)))
                faults.push(`“${name}” is cut in ${element.closest("[id]").id}`);
        }
    }
    return faults;
}"""
