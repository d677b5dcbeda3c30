/** One panel as an SVG picture. */
/** @import {Layout, Motion, Panel, Token} from "./types.js" */
import { groupAt, square, svg, textAt, translation } from "./dom.js";
import { CELL } from "./layouts.js";
import { drawRoute, drawTrack } from "./paths.js";
import { largestAmount } from "./replay.js";
import {
    describeToken,
    drawDifference,
    drawPattern,
    drawThing,
    drawWall,
    kindOf,
    lookOf,
    numbersOf,
    shapeOf,
} from "./tokens.js";

/**
 * @typedef {object} Contents
 * @property {number} cell
 * @property {number | string | null} value
 * @property {Token[]} things
 * @property {Token[]} patterns Fills come first.
 */

/** @type {(panel: Panel, kind: string) => Token[]} */
const tokensOf = (panel, kind) =>
    [...panel.tokens, ...panel.remarks].filter((token) => kindOf(token) === kind);

/** @type {(panel: Panel) => Contents[]} */
function contentsOf(panel) {
    /** @type {Contents[]} */
    const cells = panel.values.map((value, cell) => ({
        cell,
        value: panel.texts?.[cell] ?? value,
        things: [],
        patterns: [],
    }));
    for (const token of tokensOf(panel, "thing")) {
        cells[token.cell].things.push(token);
    }
    for (const token of [...tokensOf(panel, "fill"), ...tokensOf(panel, "pattern")]) {
        cells[token.cell].patterns.push(token);
    }
    return cells;
}

/** @param {Contents} contents */
const isEmpty = ({ value, things, patterns }) =>
    value === null && things.length + patterns.length === 0;

/**
 * Whether a value must share its cell with things.
 * @type {(layout: Layout, contents: Contents) => boolean}
 */
const isShared = (layout, { value, things }) =>
    value !== null && things.length > 0 && !layout.perch;

/** @type {(layout: Layout, contents: Contents) => SVGElement[]} */
function drawValue(layout, contents) {
    const { value, patterns } = contents;
    if (value === null) {
        return [];
    }
    const filled = !layout.bare && patterns.some((token) => kindOf(token) === "fill");
    const backing = patterns.length > 0 || layout.bare ? " backed" : "";
    const kind = filled ? "number" : `value${value === 0 ? " zero" : ""}${backing}`;
    const y = isShared(layout, contents) ? 0.29 * layout.cellSize : 0;
    return [textAt(kind, value, { x: 0, y }, y ? 23 : 27, 0.9 * layout.cellSize)];
}

/**
 * All that travels with a cell when its gear or loop turns.
 * @type {(panel: Panel, layout: Layout, contents: Contents) => SVGElement}
 */
function drawCell(panel, layout, contents) {
    const { cellSize, corner } = layout;
    const { cell, value, things, patterns } = contents;
    const tip = [layout.name(cell), ...[...things, ...patterns].map(describeToken)].join("\n");
    const group = groupAt(
        layout.centre(cell),
        svg("title", {}, tip),
        square(layout.bare ? "bare" : "ground", cellSize, corner),
    );
    if (panel.shaded && typeof value === "number" && value > 0) {
        const shade = square("amount", cellSize, corner);
        shade.setAttribute("opacity", (0.1 + (0.6 * value) / largestAmount).toFixed(2));
        group.append(shade);
    }
    group.append(
        ...patterns
            .filter((token) => !layout.bare || kindOf(token) !== "fill")
            .map((token) => drawPattern(lookOf(token), cellSize, corner)),
        ...drawValue(layout, contents),
    );
    return group;
}

/**
 * The numbers of a cell's patterns take a corner each.
 * @type {(layout: Layout, contents: Contents) => SVGElement[]}
 */
function drawNotes(layout, { cell, patterns }) {
    const corners = [
        [-1, -1],
        [1, 1],
        [-1, 1],
        [1, -1],
    ];
    const { x, y } = layout.centre(cell);
    const reach = 0.33 * layout.cellSize;
    return patterns
        .filter((token) => token.number !== undefined)
        .map((token, index) => {
            const [right, down] = corners[index % corners.length];
            const point = { x: x + right * reach, y: y + down * reach };
            return textAt(`note of-${lookOf(token).shape}`, numbersOf(token) ?? "", point, 13, 22);
        });
}

/** Things share their cell in rows. @type {(layout: Layout, contents: Contents) => Motion[]} */
function placeThings(layout, contents) {
    const { things } = contents;
    const shared = isShared(layout, contents);
    const columns = Math.ceil(Math.sqrt(things.length));
    const rows = Math.ceil(things.length / columns);
    const size = ((shared ? 0.66 : 0.96) * layout.cellSize) / (columns > 1 ? columns - 0.1 : 1);
    const pitch = columns > 1 ? (size * (columns - 0.2)) / columns : 0;
    return things.map((token, index) => {
        const row = Math.floor(index / columns);
        const inRow = Math.min(columns, things.length - row * columns);
        /** @param {number} cell */
        const seatIn = (cell) => {
            const { x, y } = (layout.perch ?? layout.centre)(cell);
            return {
                x: x + ((index % columns) - (inRow - 1) / 2) * pitch,
                y: y + (row - (rows - 1) / 2) * pitch - (shared ? 0.19 * layout.cellSize : 0),
            };
        };
        return {
            element: groupAt(seatIn(token.cell), drawThing(lookOf(token), token, size)),
            from: translation(seatIn(token.from ?? token.cell)),
            to: translation(seatIn(token.cell)),
        };
    });
}

/**
 * Each route has a lane of its own, and the first is drawn on top.
 * @type {(panel: Panel, layout: Layout) => SVGElement[]}
 */
function drawRoutes(panel, layout) {
    const routes = panel.paths.filter((path) => kindOf(path) === "path" && path.cells.length > 1);
    const lane = Math.min(6, 20 / routes.length);
    return routes
        .map((path, index) =>
            drawRoute(lookOf(path), path.cells.map(layout.centre), 4 + index * lane),
        )
        .reverse();
}

/**
 * What lies between the cells, below them: the squares between points, and the tracks.
 * @type {(panel: Panel, layout: Layout) => SVGElement[]}
 */
function drawBetween(panel, layout) {
    const squares = (layout.bare ? tokensOf(panel, "fill") : []).map((token) => {
        const { x, y } = layout.centre(token.cell);
        return groupAt({ x: x + CELL / 2, y: y + CELL / 2 }, drawPattern(lookOf(token), CELL, 0));
    });
    const tracks = panel.paths
        .filter((path) => kindOf(path) === "track")
        .map((path) => drawTrack(shapeOf(lookOf(path)).color, path.cells.map(layout.centre)));
    return [...squares, ...tracks];
}

/**
 * @param {Panel} panel
 * @param {Layout} layout
 * @returns {{picture: SVGElement, motions: Motion[]}} With the motions that led to it.
 */
export function drawBoard(panel, layout) {
    const gaps = new Set(panel.gaps);
    const contents = contentsOf(panel).filter((each) => !layout.bare || !isEmpty(each));
    const cells = contents
        .filter(({ cell }) => !gaps.has(cell))
        .map((each) => drawCell(panel, layout, each));
    const things = contents.flatMap((each) => placeThings(layout, each));
    const body = svg("g", {}, ...layout.under(), ...drawBetween(panel, layout), ...cells);
    const overlay = svg(
        "g",
        { class: "overlay" },
        ...layout.over(),
        ...drawRoutes(panel, layout),
        ...things.map(({ element }) => element),
        ...contents.flatMap((each) => drawNotes(layout, each)),
        ...(panel.differing_cells ?? []).map((cell) =>
            groupAt(layout.centre(cell), drawDifference(layout.cellSize, layout.corner)),
        ),
        ...tokensOf(panel, "wall").map(({ cell, heading }) =>
            groupAt(layout.centre(cell), drawWall(heading ?? "right", CELL)),
        ),
    );
    const viewBox = `0 0 ${layout.width} ${layout.height}`;
    const attributes = {
        class: `board ${panel.kind}`,
        viewBox,
        role: "img",
        "aria-label": panel.title,
    };
    const turning = panel.turn && layout.turning ? layout.turning(body, cells) : [];
    return {
        picture: svg("svg", attributes, body, overlay),
        motions: [...turning, ...things.filter(({ from, to }) => from !== to)],
    };
}
