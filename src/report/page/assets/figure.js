/** A panel with its title, sized to the window, in a box that scrolls if it must. */
/** @import {Layout, Panel} from "./types.js" */
import { drawBoard } from "./board.js";
import { html } from "./dom.js";
import { layoutOf } from "./layouts.js";
import { replay, say } from "./replay.js";

/** A board is drawn no larger than this, nor higher than this share of the window if it can. */
const LARGEST_SCALE = replay.own ? 1 : 1.7;
const HEIGHT_SHARE = 50;

/** @param {Layout} layout */
export const leastWidth = (layout) => Math.floor(layout.leastScale * layout.width);

/** @param {Panel} panel */
const titleOf = ({ title, whole_rows: rows, whole_columns: columns }) =>
    rows ? `${title} ${say("view.cropped", rows, columns)}` : title;

/** @type {(panel: Panel, duration: number) => HTMLElement} */
export function drawFigure(panel, duration) {
    const layout = layoutOf(panel);
    const { picture, motions } = drawBoard(panel, layout);
    for (const { element, from, to } of duration > 0 ? motions : []) {
        element.animate({ transform: [from, to] }, { duration, easing: "ease-in-out" });
    }
    const least = `${leastWidth(layout)}px`;
    const fitting = `${(HEIGHT_SHARE * layout.width) / layout.height}vh`;
    const readable = `${layout.width * Math.max(layout.leastScale, 0.45)}px`;
    const figure = html(
        "figure",
        {},
        html("figcaption", {}, titleOf(panel)),
        html("div", { class: "scroller" }, picture),
    );
    picture.style.minWidth = least;
    figure.style.flex = `${layout.width} 1 ${least}`;
    figure.style.maxWidth = `clamp(${readable}, ${fitting}, ${LARGEST_SCALE * layout.width}px)`;
    return figure;
}

const scrollers = () => [...document.querySelectorAll(".scroller")];

/** Redraws the figures, and leaves each scrolled as it was. @param {() => void} redraw */
export function keepingScroll(redraw) {
    const scrolled = scrollers().map(({ scrollLeft }) => scrollLeft);
    redraw();
    scrollers().forEach((scroller, index) => {
        scroller.scrollLeft = scrolled[index] ?? 0;
    });
}

/** Scrolls each wide board, and then the page, to the first cell that differs. */
export function revealDifferences() {
    for (const scroller of scrollers()) {
        const cell = scroller.querySelector(".difference")?.getBoundingClientRect();
        const { left, width } = scroller.getBoundingClientRect();
        scroller.scrollLeft += cell ? cell.left - left - width / 2 : 0;
    }
    document.querySelector(".scroller .difference")?.scrollIntoView({ block: "nearest" });
}
