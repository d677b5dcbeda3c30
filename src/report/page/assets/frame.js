/** Shows one frame: the boards of each run with their words, the rule, and the legend. */
/** @import {Frame, Look, Scene} from "./types.js" */
import { byId, html, square, svg } from "./dom.js";
import { drawFigure, keepingScroll, leastWidth } from "./figure.js";
import { CELL, layoutOf } from "./layouts.js";
import { showOwn } from "./own.js";
import { drawRoute, drawTrack } from "./paths.js";
import { compares, headingOf, replay, say, scenesOf } from "./replay.js";
import { drawDifference, drawPattern, drawThing, drawWall, shapeOf } from "./tokens.js";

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
        : html("h3", {}, say(replay.own ? "view.own.picture" : "view.right"));
}

/** @type {(scene: Scene, mistaken: boolean, duration: number) => HTMLElement} */
function drawSide(scene, mistaken, duration) {
    const kind = `side${mistaken ? " mistaken" : ""}${scene.absent ? " absent" : ""}`;
    return html(
        "section",
        { class: kind },
        compares ? drawSideTitle(mistaken) : "",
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

/** @type {(scenes: Scene[], duration: number) => void} */
function showSides(scenes, duration) {
    byId("sides").style.setProperty(
        "--least-width",
        `${Math.max(...scenes.map(leastSideWidth))}px`,
    );
    byId("sides").replaceChildren(
        ...scenes.map((scene, side) => drawSide(scene, side > 0, duration)),
    );
}

/** @param {Look} look */
function drawSample(look) {
    const { kind, color } = shapeOf(look);
    const ends = [
        { x: -24, y: 0 },
        { x: 18, y: 0 },
    ];
    const draw = {
        thing: () => drawThing(look, { look: "", cell: 0 }, CELL),
        fill: () => drawPattern(look, CELL, 6),
        pattern: () => drawPattern(look, CELL, 6),
        wall: () => drawWall("right", CELL),
        path: () => drawRoute(look, ends, 0),
        track: () => drawTrack(color, ends),
    };
    return draw[kind]();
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
    if (compares) {
        entries.push(legendEntry(drawDifference(CELL, 6), say("page.differs")));
    }
    byId("legend").replaceChildren(...entries);
}

/**
 * A run of indented lines is a picture or a table, and keeps its columns.
 * @param {string} rule
 */
function ruleBlocks(rule) {
    return rule
        .split(/((?:^ .*\n?)+)/m)
        .filter((block) => block.trim())
        .map((block) => block.replace(/^\n+|\n+$/g, ""))
        .map((block) => html(block.startsWith(" ") ? "pre" : "p", {}, block));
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
                ...ruleBlocks(rule),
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
    keepingScroll(() => {
        showOwn(frame);
        showSides(scenesOf(frame), duration);
    });
    showLegend(scenesOf(frame));
    showRules(frame);
}
