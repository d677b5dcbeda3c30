/** Makes elements. Text only ever becomes text nodes, so nothing in the data is parsed as HTML. */
/** @import {Point} from "./types.js" */

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function filled(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
        element.setAttribute(name, String(value));
    }
    element.append(...children);
    return element;
}

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => HTMLElement} */
export const html = (tag, attributes = {}, ...children) =>
    filled(document.createElement(tag), attributes, children);

/** @type {(tag: string, attributes?: Attributes, ...children: (Node | string)[]) => SVGElement} */
export const svg = (tag, attributes = {}, ...children) =>
    filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

/** @param {string} id Of an element of page.html. */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {number} count */
export const range = (count) => Array.from({ length: count }, (_, index) => index);

/** As a CSS transform. @param {Point} point */
export const translation = ({ x, y }) => `translate(${x}px, ${y}px)`;

/** @type {(point: Point, ...children: SVGElement[]) => SVGElement} */
export const groupAt = ({ x, y }, ...children) =>
    svg("g", { transform: `translate(${x} ${y})` }, ...children);

/**
 * A square around the origin.
 * @type {(kind: string, size: number, corner: number) => SVGElement}
 */
export const square = (kind, size, corner) =>
    svg("rect", { class: kind, x: -size / 2, y: -size / 2, width: size, height: size, rx: corner });

const DIGIT_WIDTH = 0.62;

/**
 * Text around a point, made smaller if it would be wider than `room`.
 * @param {string} kind
 * @param {string | number} content
 * @param {Point} point
 * @param {number} size
 */
export function textAt(kind, content, point, size, room = Infinity) {
    const text = String(content);
    const fitted = Math.min(size, room / (DIGIT_WIDTH * text.length));
    return svg("text", { class: kind, ...point, "font-size": fitted.toFixed(1) }, text);
}
