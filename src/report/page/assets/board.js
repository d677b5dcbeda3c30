/** One panel as an SVG picture. */
/** @import {Layout, Motion, Panel, Token} from "./types.js" */
import { groupAt, square, svg, textAt, translation } from "./dom.js";
import { drawRoute } from "./paths.js";
import { largestAmount } from "./replay.js";
import {
    describeToken,
    drawDifference,
    drawPattern,
    drawThing,
    isThing,
    lookOf,
    numbersOf,
} from "./tokens.js";

/** @typedef {{cell: number, value: number | null, things: Token[], patterns: Token[]}} Contents */

/** @type {(panel: Panel) => Contents[]} */
function contentsOf(panel) {
    /** @type {Contents[]} */
    const cells = panel.values.map((value, cell) => ({ cell, value, things: [], patterns: [] }));
    for (const token of [...panel.tokens, ...panel.remarks]) {
        cells[token.cell][isThing(lookOf(token)) ? "things" : "patterns"].push(token);
    }
    return cells;
}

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
    const kind = `value${value === 0 ? " zero" : ""}${patterns.length > 0 ? " backed" : ""}`;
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
        square("ground", cellSize, corner),
    );
    if (panel.shaded && value !== null && value > 0) {
        const shade = square("amount", cellSize, corner);
        shade.setAttribute("opacity", (0.1 + (0.6 * value) / largestAmount).toFixed(2));
        group.append(shade);
    }
    group.append(
        ...patterns.map((token) => drawPattern(lookOf(token), cellSize, corner)),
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
    const routes = panel.paths.filter(({ cells }) => cells.length > 1);
    const lane = Math.min(6, 20 / routes.length);
    return routes
        .map((path, index) =>
            drawRoute(lookOf(path), path.cells.map(layout.centre), 4 + index * lane),
        )
        .reverse();
}

/**
 * @param {Panel} panel
 * @param {Layout} layout
 * @returns {{picture: SVGElement, motions: Motion[]}} With the motions that led to it.
 */
export function drawBoard(panel, layout) {
    const contents = contentsOf(panel);
    const cells = contents.map((each) => drawCell(panel, layout, each));
    const things = contents.flatMap((each) => placeThings(layout, each));
    const body = svg("g", {}, ...layout.under(), ...cells);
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
