/** Shows one frame: the boards of each run with their words, the rule, and the legend. */
/** @import {Frame, Layout, Look, Panel, Scene} from "./types.js" */
import { drawBoard } from "./board.js";
import { byId, html, square, svg } from "./dom.js";
import { CELL, layoutOf } from "./layouts.js";
import { drawRoute } from "./paths.js";
import { hasMistake, headingOf, replay, say, scenesOf } from "./replay.js";
import { drawDifference, drawPattern, drawThing, isThing } from "./tokens.js";

/** A board is drawn no larger than this, nor higher than this share of the window if it can. */
const LARGEST_SCALE = 1.7;
const HEIGHT_SHARE = 50;

/** @param {Layout} layout */
const leastWidth = (layout) => Math.floor(layout.leastScale * layout.width);

/** @type {(panel: Panel, duration: number) => HTMLElement} */
function drawFigure(panel, duration) {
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
        html("figcaption", {}, panel.title),
        html("div", { class: "scroller" }, picture),
    );
    picture.style.minWidth = least;
    figure.style.flex = `${layout.width} 1 ${least}`;
    figure.style.maxWidth = `clamp(${readable}, ${fitting}, ${LARGEST_SCALE * layout.width}px)`;
    return figure;
}

/** @param {Scene} scene */
function drawCounters(scene) {
    return html(
        "ul",
        { class: "counters" },
        ...Object.entries(scene.counters).map(([id, value]) => {
            const differs = scene.differing_counters?.includes(id);
            return html(
                "li",
                { class: differs ? "differs" : "" },
                `${differs ? "≠ " : ""}${replay.ending.counter_names[id]} `,
                html("b", {}, String(value)),
            );
        }),
    );
}

/** @param {boolean} mistaken */
function drawSideTitle(mistaken) {
    return mistaken
        ? html(
              "h3",
              {},
              say("view.mistaken"),
              " ",
              html("span", { class: "faint" }, say("page.not-yours")),
          )
        : html("h3", {}, say("view.right"));
}

/** @type {(scene: Scene, mistaken: boolean, duration: number) => HTMLElement} */
function drawSide(scene, mistaken, duration) {
    const kind = `side${mistaken ? " mistaken" : ""}${scene.absent ? " absent" : ""}`;
    return html(
        "section",
        { class: kind },
        hasMistake ? drawSideTitle(mistaken) : "",
        html(
            "div",
            { class: "panels" },
            ...scene.panels.map((panel) => drawFigure(panel, duration)),
        ),
        drawCounters(scene),
        html("p", { class: "caption" }, scene.caption),
        html("ul", { class: "details" }, ...scene.details.map((line) => html("li", {}, line))),
    );
}

/** Below this width the runs go one above the other. Gears cannot wrap. @param {Scene} scene */
function leastSideWidth(scene) {
    const widths = scene.panels.map((panel) => leastWidth(layoutOf(panel)));
    const inOneRow = scene.panels.some(({ kind }) => kind === "gear");
    return Math.max(
        150,
        inOneRow ? widths.reduce((sum, width) => sum + width) : Math.max(...widths),
    );
}

const scrollers = () => [...document.querySelectorAll(".scroller")];

/** @type {(scenes: Scene[], duration: number) => void} */
function showSides(scenes, duration) {
    const scrolled = scrollers().map(({ scrollLeft }) => scrollLeft);
    byId("sides").style.setProperty(
        "--least-width",
        `${Math.max(...scenes.map(leastSideWidth))}px`,
    );
    byId("sides").replaceChildren(
        ...scenes.map((scene, side) => drawSide(scene, side > 0, duration)),
    );
    scrollers().forEach((scroller, index) => {
        scroller.scrollLeft = scrolled[index] ?? 0;
    });
}

/** Scrolls each board that is too wide to its first cell that differs. */
export function revealDifferences() {
    for (const scroller of scrollers()) {
        const cell = scroller.querySelector(".difference")?.getBoundingClientRect();
        const { left, width } = scroller.getBoundingClientRect();
        scroller.scrollLeft += cell ? cell.left - left - width / 2 : 0;
    }
}

/** @param {Look} look */
function drawSample(look) {
    if (look.shape.endsWith("line") && !look.shape.endsWith("outline")) {
        return drawRoute(
            look,
            [
                { x: -24, y: 0 },
                { x: 18, y: 0 },
            ],
            0,
        );
    }
    return isThing(look)
        ? drawThing(look, { look: "", cell: 0 }, CELL)
        : drawPattern(look, CELL, 6);
}

/** @type {(sample: SVGElement, name: string) => HTMLElement} */
const legendEntry = (sample, name) =>
    html(
        "li",
        {},
        svg(
            "svg",
            { viewBox: "-36 -36 72 72", "aria-hidden": "true" },
            square("ground", CELL, 6),
            sample,
        ),
        name,
    );

/**
 * Remarks are listed only while they are shown: another phase may reuse their shape.
 * @param {Scene[]} scenes
 */
function showLegend(scenes) {
    const remarks = new Set(
        scenes
            .flatMap(({ panels }) => panels)
            .flatMap((panel) => [...panel.remarks, ...panel.paths])
            .map(({ look }) => look),
    );
    const entries = Object.entries(replay.ending.looks)
        .filter(([id, look]) => !look.remark || remarks.has(id))
        .map(([, look]) => legendEntry(drawSample(look), look.name));
    if (hasMistake) {
        entries.push(legendEntry(drawDifference(CELL, 6), say("page.differs")));
    }
    byId("legend").replaceChildren(...entries);
}

/** @param {Frame} frame */
function showRules(frame) {
    byId("rules").replaceChildren(
        ...replay.header.phases.map(({ id, name, rule }) => {
            const misread = replay.header.mistakes.some(({ phase }) => phase === id);
            return html(
                "li",
                id === frame.phase ? { "aria-current": "step" } : {},
                html("b", {}, name),
                " ",
                misread ? html("span", { class: "tag" }, say("page.misread")) : "",
                html("p", {}, rule),
            );
        }),
    );
}

/**
 * @param {number} index
 * @param {number} duration Of the moves that led to the frame, in milliseconds; 0 for none.
 */
export function showFrame(index, duration) {
    const frame = replay.frames[index];
    byId("heading").textContent = headingOf(frame);
    byId("differs").hidden = !frame.differs;
    byId("reason").textContent = index === replay.opening ? replay.opening_reason : "";
    showSides(scenesOf(frame), duration);
    showLegend(scenesOf(frame));
    showRules(frame);
}
