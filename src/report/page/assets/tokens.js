/** Tokens, drawn around the origin: things that stand on a cell, and patterns that cover one. */
/** @import {Look, Token} from "./types.js" */
import { square, svg, textAt } from "./dom.js";
import { replay } from "./replay.js";

/** Clockwise from the way that a picture faces. */
const HEADINGS = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];

/** Where a thing carries its number, if its shape does not say. */
const NUMBER = { size: 46, width: 72 };
/** A number further from the centre than this stands beside the body, not on it. */
const BODY_REACH = 25;

/** @param {{look: string}} token */
export const lookOf = (token) => replay.ending.looks[token.look];

/** @param {Look} look */
export const shapeOf = (look) => replay.shapes[look.shape];

/** @param {{look: string}} token */
export const kindOf = (token) => shapeOf(lookOf(token)).kind;

/** @param {Token} token */
export const numbersOf = ({ tag, number }) =>
    tag === undefined ? number : `${tag}:${number ?? ""}`;

/** The text that a terminal would show. @param {Token} token */
export function describeToken(token) {
    const arrow = "→↘↓↙←↖↑↗"[HEADINGS.indexOf(token.heading ?? "")];
    const parts = [lookOf(token).name, numbersOf(token), arrow];
    return parts.filter((part) => part !== undefined).join(" ");
}

/** From pale yellow through red to violet, as the number doubles. @param {number} number */
function tileColour(number) {
    const doublings = Math.min(15, Math.log2(Math.max(2, number))) - 1;
    return `hsl(${52 - 11 * doublings} 88% ${Math.max(70, 86 - 4 * doublings)}%)`;
}

/** Mirrored when it faces left, so that it never swims on its back. @param {number} eighths */
function facing(eighths) {
    const leftwards = eighths > 2 && eighths < 6;
    return `rotate(${45 * eighths}) scale(1 ${leftwards ? -1 : 1})`;
}

/** @type {(look: Look, token: Token, size: number) => SVGElement} */
export function drawThing(look, token, size) {
    const shape = shapeOf(look);
    const body = svg("use", {
        href: shape.pictured ? `#shape-${look.shape}` : "#plain-disc",
        fill: shape.color ?? tileColour(token.number ?? 0),
    });
    const kind = `thing${look.remark ? " remark" : ""}`;
    const thing = svg("g", { class: kind, transform: `scale(${size / 100})` }, body);
    if (token.heading) {
        const turned = facing(HEADINGS.indexOf(token.heading));
        body.setAttribute("transform", `${shape.turns ? turned : ""} scale(0.86)`);
        thing.append(svg("use", { href: "#pointer", class: "pointer", transform: turned }));
    }
    const text = numbersOf(token) ?? (shape.pictured ? "" : look.glyph);
    if (text !== "") {
        const style = Math.abs(shape.y) > BODY_REACH ? "note" : "number";
        const point = { x: 0, y: shape.y };
        thing.append(
            textAt(style, text, point, shape.size || NUMBER.size, shape.width || NUMBER.width),
        );
    }
    return thing;
}

/** @type {(look: Look, size: number, corner: number) => SVGElement} */
export function drawPattern(look, size, corner) {
    if (shapeOf(look).kind === "fill") {
        const fill = square("fill", size, corner);
        fill.setAttribute("fill", shapeOf(look).color ?? "none");
        return fill;
    }
    if (look.shape === "cross") {
        const reach = 0.36 * size;
        const d = `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
        return svg("path", { class: "cross", d });
    }
    const inset = { outline: 3, "dashed-outline": 5 }[look.shape] ?? 0;
    return square(look.shape, size - inset, corner);
}

/**
 * On the side of the cell that it heads for.
 * @type {(heading: string, pitch: number) => SVGElement}
 */
export function drawWall(heading, pitch) {
    const transform = `rotate(${45 * HEADINGS.indexOf(heading)})`;
    return svg("path", { class: "wall", transform, d: `M${pitch / 2} ${-pitch / 2}v${pitch}` });
}

/**
 * A ring, and a "≠" for those who cannot tell its colour.
 * @type {(size: number, corner: number) => SVGElement}
 */
export function drawDifference(size, corner) {
    const offset = size / 2 - 4 - corner / 8;
    return svg(
        "g",
        { class: "difference" },
        square("", size + 1, corner),
        svg(
            "g",
            { transform: `translate(${offset} ${-offset})` },
            svg("circle", { r: 8 }),
            svg("path", { d: "M-4-2H4M-4 2H4M2-5L-2 5" }),
        ),
    );
}
