/** The program's own variables beside the rules' values, and its source. */
/** @import {Frame, OwnFrame, OwnProgram, Panel} from "./types.js" */
import { byId, html } from "./dom.js";
import { drawFigure } from "./figure.js";
import { layoutOf } from "./layouts.js";
import { replay, say } from "./replay.js";

/** @type {(program: OwnProgram, line: number) => boolean} */
const isInPlace = ({ places }, line) =>
    places.some(({ first, last }) => line >= first && line <= last);

/** Returns the list of its lines. @param {OwnProgram} program */
function showSource(program) {
    const lines = program.source.map((text, index) =>
        html("li", { class: isInPlace(program, index + 1) ? "place" : "" }, text),
    );
    const list = html("ol", { id: "lines", tabindex: 0 }, ...lines);
    const key = html(
        "p",
        { class: "faint" },
        html("span", { class: "ran" }, say("page.source.ran")),
        " ",
        program.places.length > 0 ? html("span", { class: "place" }, say("page.source.place")) : "",
    );
    const cut = program.cut ? html("p", { class: "faint" }, say("page.source.cut")) : "";
    byId("source").append(html("h2", {}, program.name), key, list, cut);
    byId("source").hidden = byId("own").hidden = false;
    document.body.classList.add("with-source");
    return list;
}

const sourceLines = replay.own && showSource(replay.own);

/** @type {(list: HTMLElement, ran: Set<number>) => void} */
function markLines(list, ran) {
    [...list.children].forEach((line, index) => line.classList.toggle("ran", ran.has(index + 1)));
    /** @type {HTMLElement | null} */
    const first = list.querySelector(".ran.place") ?? list.querySelector(".ran");
    if (first) {
        list.scrollTop = first.offsetTop - list.clientHeight / 3;
    }
}

/** Cells with several entries need more room than plain numbers. */
const SCALES = { entries: 1.15, numbers: 0.7 };

/** Both are drawn at one size. @param {Panel[]} panels */
function drawPair(...panels) {
    const layout = layoutOf(panels[0]);
    const scale = panels.some(({ tokens }) => tokens.length > 0) ? SCALES.entries : SCALES.numbers;
    return panels.map((panel) => {
        const figure = drawFigure(panel, 0);
        figure.removeAttribute("style");
        figure.style.setProperty("--width", `${scale * layout.width}px`);
        return figure;
    });
}

/** @param {OwnFrame} own */
function drawComparison(own) {
    const differs = own.details.length > 0;
    return [
        html(
            "div",
            { class: differs ? "verdict differs" : "verdict" },
            html("p", { class: "caption" }, own.caption),
            html("ul", { class: "details" }, ...own.details.map((line) => html("li", {}, line))),
        ),
        html("div", { class: "side" }, html("h3", {}, say("view.right"))),
        html("div", { class: "side mistaken" }, html("h3", {}, say("view.own"))),
        ...own.expected.flatMap((panel, index) => drawPair(panel, own.actual[index])),
    ];
}

/** @param {Frame} frame */
export function showOwn({ own }) {
    if (own && sourceLines) {
        byId("own").replaceChildren(...drawComparison(own));
        markLines(sourceLines, new Set(own.lines));
    }
}
