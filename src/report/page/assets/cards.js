/** What stands around the replay, and does not change: the verdict, the mistake, the input. */
/** @import {Output, WrongAnswer} from "./types.js" */
import { byId, html } from "./dom.js";
import { hasMistake, replay, say } from "./replay.js";

/** @type {(id: string, ...children: Node[]) => void} */
function showCard(id, ...children) {
    byId(id).append(...children);
    byId(id).hidden = false;
}

/** @type {(title: string, ...text: (Node | string)[]) => HTMLElement} */
const quote = (title, ...text) =>
    html("figure", {}, html("figcaption", {}, title), html("pre", { tabindex: 0 }, ...text));

const quoteInput = () => quote(say("page.input"), replay.input.text, replay.input.cut ? "…" : "");

/** @type {(title: string, output: Output) => HTMLElement} */
function quoteOutput(title, output) {
    return quote(
        output.line > 1 ? `${title} · ${say("page.line", output.line)}` : title,
        output.cut_before ? "…" : "",
        output.before,
        html("mark", {}, output.token || say("page.output-ends")),
        output.after,
        output.cut_after ? "…" : "",
    );
}

/** @param {WrongAnswer} wrong */
function showVerdict(wrong) {
    const lines = wrong.diagnosis.split("\n").filter((line) => line.trim());
    showCard(
        "verdict",
        html(
            "div",
            {},
            html(
                "h2",
                {},
                html("span", { class: "tag" }, say("page.wrong-answer")),
                " ",
                html("span", { class: "faint" }, wrong.source),
            ),
            ...lines.map((line) => html("p", {}, line)),
        ),
        html(
            "div",
            { class: "quotes" },
            quoteInput(),
            quoteOutput(say("view.answer"), wrong.expected),
            quoteOutput(say("page.actual"), wrong.actual),
        ),
    );
    for (const mark of document.querySelectorAll("mark")) {
        mark.parentElement?.scrollTo(mark.offsetLeft - 40, mark.offsetTop - 40);
    }
}

function showMistakes() {
    showCard(
        "mistakes",
        ...replay.header.mistakes.flatMap((mistake) => [
            html("p", { class: "as-if" }, mistake.as_if),
            html(
                "p",
                {},
                html("span", { class: "faint" }, `${say("page.real-rule")}: `),
                mistake.rule,
            ),
        ]),
    );
}

function showExample() {
    const titles = [say("view.answer"), say("view.answer.mistaken")];
    showCard(
        "example",
        html(
            "div",
            { class: "quotes" },
            quoteInput(),
            ...replay.answers.map((answer, side) => quote(titles[side], answer)),
        ),
    );
}

export function showCards() {
    if (replay.wrong_answer) {
        showVerdict(replay.wrong_answer);
    } else {
        showExample();
    }
    if (hasMistake && !replay.wrong_answer?.diagnosis) {
        showMistakes();
    }
    if (replay.own) {
        showCard("mistakes", html("p", {}, replay.own.introduction));
    }
    if (replay.line_of_play) {
        showCard("mistakes", html("p", {}, replay.line_of_play));
    }
    if (replay.left_out) {
        showCard(
            "left-out",
            html("p", {}, replay.left_out.text),
            ...replay.left_out.commands.map((command) => html("pre", {}, command)),
        );
    }
}
