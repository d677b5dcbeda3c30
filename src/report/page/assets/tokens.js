/** Tokens, drawn around the origin: things that stand on a cell, and patterns that cover one. */
/** @import {Look, Token} from "./types.js" */
import { square, svg, textAt } from "./dom.js";
import { replay } from "./replay.js";

/** Clockwise from the way that symbols.svg faces. */
const HEADINGS = ["right", "down-right", "down", "down-left", "left", "up-left", "up", "up-right"];

/**
 * Where a thing carries its number, and how large, in the units of symbols.svg. Those that swim
 * turn to their heading.
 * @type {Record<string, {y: number, size: number, room: number, swims?: boolean}>}
 */
const THINGS = {
    shark: { y: 32, size: 30, room: 80, swims: true },
    fish: { y: 0, size: 34, room: 48, swims: true },
    robot: { y: 20, size: 26, room: 40 },
    cloud: { y: 6, size: 44, room: 76 },
    die: { y: 0, size: 52, room: 70 },
    person: { y: 20, size: 42, room: 76 },
    tile: { y: 0, size: 46, room: 86 },
    disc: { y: 0, size: 46, room: 72 },
};

/** @param {{look: string}} token */
export const lookOf = (token) => replay.ending.looks[token.look];

/** @param {Look} look */
export const isThing = (look) => look.shape in THINGS;

/** The text that a terminal would show. @param {Token} token */
export function describeToken(token) {
    const arrow = "→↘↓↙←↖↑↗"[HEADINGS.indexOf(token.heading ?? "")];
    return [lookOf(token).name, token.number, arrow].filter((part) => part !== undefined).join(" ");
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
    const { y, size: textSize, room, swims } = THINGS[look.shape];
    const body = svg("use", { href: `#${look.shape}` });
    const kind = `thing ${look.shape}${look.remark ? " remark" : ""}`;
    const thing = svg("g", { class: kind, transform: `scale(${size / 100})` }, body);
    if (look.shape === "tile") {
        body.setAttribute("fill", tileColour(token.number ?? 0));
    }
    if (token.heading) {
        const turned = facing(HEADINGS.indexOf(token.heading));
        body.setAttribute("transform", `${swims ? turned : ""} scale(0.86)`);
        thing.append(svg("use", { href: "#pointer", class: "pointer", transform: turned }));
    }
    if (token.number !== undefined) {
        const onBody = look.shape !== "shark";
        thing.append(textAt(onBody ? "number" : "note", token.number, { x: 0, y }, textSize, room));
    }
    return thing;
}

/** @type {(look: Look, size: number, corner: number) => SVGElement} */
export function drawPattern(look, size, corner) {
    if (look.shape === "cross") {
        const reach = 0.36 * size;
        const d = `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`;
        return svg("path", { class: "cross", d });
    }
    const inset = { outline: 3, "dashed-outline": 5 }[look.shape] ?? 0;
    return square(look.shape, size - inset, corner);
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
