/** Moves through the frames: by buttons, slider, keys and autoplay. */
import { byId, svg } from "./dom.js";
import { revealDifferences } from "./figure.js";
import { showFrame } from "./frame.js";
import { hasMistake, headingOf, replay, say } from "./replay.js";

const FRAME_MS = 1100;
const MOVE_MS = 450;
const LAST = replay.frames.length - 1;

const slider = /** @type {HTMLInputElement} */ (byId("slider"));
const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)");

let current = replay.opening;
/** @type {number | undefined} Set while it plays. */
let timer;

function showPosition() {
    const total = String(LAST + 1);
    slider.value = String(current);
    slider.setAttribute("aria-valuetext", headingOf(replay.frames[current]));
    byId("position").textContent =
        `${String(current + 1).padStart(total.length, "\u2007")} / ${total}`;
    for (const id of ["first", "step-back", "back"]) {
        byId(id).ariaDisabled = String(current === 0);
    }
    for (const id of ["on", "step-on", "last"]) {
        byId(id).ariaDisabled = String(current === LAST);
    }
}

/** Only the move to the next frame is animated. @param {number} index */
function goTo(index) {
    const next = Math.max(0, Math.min(LAST, index));
    const animated = next === current + 1 && !prefersStillness.matches;
    current = next;
    showFrame(current, animated ? MOVE_MS / Number(speed.value) : 0);
    showPosition();
}

/** @param {boolean} playing */
function setPlaying(playing) {
    clearTimeout(timer);
    timer = playing ? setTimeout(advance, FRAME_MS / Number(speed.value)) : undefined;
    byId("play-icon").setAttribute("href", playing ? "#icon-pause" : "#icon-play");
    byId("play").title = byId("play").ariaLabel = say(playing ? "page.pause" : "page.play");
}

function advance() {
    goTo(current + 1);
    setPlaying(current < LAST);
}

function togglePlaying() {
    if (timer !== undefined) {
        setPlaying(false);
    } else if (current < LAST) {
        advance();
    } else {
        goTo(0);
        setPlaying(LAST > 0);
    }
}

/** @param {number} index */
function stopAt(index) {
    setPlaying(false);
    goTo(index);
}

/** The first frame of the step that this frame is in. @param {number} index */
const startOfStep = (index) =>
    replay.frames.findIndex(({ step }) => step === replay.frames[index].step);

function startOfNextStep() {
    const index = replay.frames.findIndex(({ step }) => step > replay.frames[current].step);
    return index < 0 ? LAST : index;
}

/** By the id of their buttons. @type {Record<string, () => void>} */
const ACTIONS = {
    "first": () => stopAt(0),
    "step-back": () => stopAt(startOfStep(Math.max(0, current - 1))),
    "back": () => stopAt(current - 1),
    "play": togglePlaying,
    "on": () => stopAt(current + 1),
    "step-on": () => stopAt(startOfNextStep()),
    "last": () => stopAt(LAST),
    "opening": () => {
        stopAt(replay.opening);
        revealDifferences();
    },
};

/**
 * By the key's place, so that they also work while Hangul is being typed.
 * @type {Record<string, string>}
 */
const KEYS = {
    "Home": "first",
    "Shift+ArrowLeft": "step-back",
    "ArrowLeft": "back",
    "Space": "play",
    "ArrowRight": "on",
    "Shift+ArrowRight": "step-on",
    "End": "last",
    "KeyD": "opening",
};

/** @param {KeyboardEvent} event */
function pressKey(event) {
    const action = KEYS[(event.shiftKey ? "Shift+" : "") + event.code];
    const target = /** @type {Element} */ (event.target);
    const taken = target.matches(event.code === "Space" ? "button, select" : "pre, select, #lines");
    if (action && !taken && !event.altKey && !event.ctrlKey && !event.metaKey) {
        event.preventDefault();
        ACTIONS[action]();
    }
}

/** A strip under the slider, filled where the runs differ. */
function markTimeline() {
    const bars = replay.frames.map(({ differs }, index) =>
        differs ? `M${index - 0.5} 0h1v1h-1Z` : "",
    );
    byId("differences").setAttribute("viewBox", `0 0 ${Math.max(1, LAST)} 1`);
    byId("differences").append(svg("path", { d: bars.join("") }));
}

export function startControls() {
    for (const [id, action] of Object.entries(ACTIONS)) {
        byId(id).addEventListener("click", (event) => {
            action();
            // After a click, Space should play, and not press this button again.
            if (event.detail > 0) {
                byId(id).blur();
            }
        });
    }
    slider.max = String(LAST);
    slider.addEventListener("input", () => stopAt(Number(slider.value)));
    document.addEventListener("keydown", pressKey);
    const { differs } = replay.frames[current];
    const otherwise = replay.own ? "page.go.last-seen" : "page.go.suspect";
    byId("opening").textContent = say(differs ? "page.go.difference" : otherwise);
    byId("opening").hidden = !differs && (hasMistake || !replay.opening_reason);
    markTimeline();
    ACTIONS.opening();
}
