/** The data that sangeo put in this page. */
/** @import {Frame, Replay, Scene} from "./types.js" */
import { byId } from "./dom.js";

/** @type {Replay} */
export const replay = JSON.parse(byId("data").textContent ?? "");

export const hasMistake = replay.header.mistakes.length > 0;

/** Whether anything stands beside the right run. */
export const compares = hasMistake || replay.own !== null;

/** A "page." or "view." message. @type {(key: string, ...args: unknown[]) => string} */
export const say = (key, ...args) =>
    replay.wording[key].replace(/\{(\d)\}/g, (_, index) => String(args[index]));

/** The right run's, then the mistaken one's. @type {(frame: Frame) => Scene[]} */
export const scenesOf = (frame) => (frame.mistaken ? [frame, frame.mistaken] : [frame]);

/** @param {Frame} frame */
export function headingOf(frame) {
    const phase = replay.header.phases.find(({ id }) => id === frame.phase);
    return say("view.heading", frame.step, phase?.name);
}

/** Amounts are shaded against the largest in the page, so that a shade keeps its meaning. */
export const largestAmount = replay.frames
    .flatMap(scenesOf)
    .flatMap((scene) => scene.panels.filter((panel) => panel.shaded))
    .reduce((most, panel) => Math.max(most, ...panel.values.map(Number)), 1);
