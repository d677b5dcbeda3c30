/** libsangeo in a browser or Node.js. It needs no WASI: the library makes no system call. */

/**
 * @typedef {"en" | "ko"} Locale
 * @typedef {"exited" | "crashed" | "out-of-time" | "out-of-memory"} Ending
 * @typedef {{output: string, ending?: Ending, timeMs?: number}} Run
 * @typedef {(input: string, timeLimitMs: number) => Run} Program
 * @typedef {Record<string, (...values: (number | bigint)[]) => number>} Functions
 */

// In the order of the enumerations of sangeo.h.
const LOCALES = ["en", "ko"];
const SIZES = ["tiny", "small", "large", "max"];
const DEPTHS = ["full", "no-spoilers", "verdict-only"];
const ENDINGS = ["exited", "crashed", "out-of-time", "out-of-memory"];
const RUN_FAILED = 4;
const WASI_NOT_SUPPORTED = 52;

/**
 * @param {string[]} choices
 * @param {string} choice
 */
function indexOf(choices, choice) {
    if (!choices.includes(choice)) {
        throw new RangeError(`${choice} is none of ${choices.join(", ")}`);
    }
    return choices.indexOf(choice);
}

/**
 * An address comes out of the module as a signed number.
 * @param {number} address
 */
function allocated(address) {
    if (address === 0) {
        throw new RangeError("out of memory");
    }
    return address >>> 0;
}

export class Sangeo {
    /** @type {Functions} */
    #c = {};
    #memory = new WebAssembly.Memory({ initial: 0 });
    /** @type {{program: Program, thrown: unknown[]}[]} Those under way, the latest last. */
    #judging = [];

    /** @param {BufferSource} bytes those of sangeo.wasm */
    static async load(bytes) {
        const sangeo = new Sangeo();
        const { instance } = await WebAssembly.instantiate(bytes, {
            sangeo: { run: sangeo.#run.bind(sangeo) },
            // The C library links these for snprintf, which never calls them.
            wasi_snapshot_preview1: new Proxy({}, { get: () => () => WASI_NOT_SUPPORTED }),
        });
        sangeo.#c = /** @type {Functions} */ (instance.exports);
        sangeo.#memory = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
        sangeo.#c._initialize();
        return sangeo;
    }

    /**
     * The answer. With `mistakes`, such as "no-chain", it is that of the model which makes them.
     * @param {string} problem
     * @param {string} input
     * @param {{mistakes?: string, locale?: Locale}} options
     */
    solve(problem, input, { mistakes, locale = "en" } = {}) {
        return this.#withContext(problem, locale, (context) =>
            (mistakes && this.#withText(mistakes, (at) => this.#c.sangeo_use_model(context, at))) ||
            this.#withText(input, (at, size) => this.#c.sangeo_solve(context, at, size)));
    }

    /**
     * @param {string} problem
     * @param {number | bigint} seed
     * @param {"tiny" | "small" | "large" | "max"} size
     */
    generate(problem, seed, size = "small") {
        return this.#withContext(problem, "en", (context) =>
            this.#c.sangeo_generate(context, BigInt(seed), indexOf(SIZES, size)));
    }

    /**
     * The object of `sangeo judge --json`, with the report for people as `text`. What the program
     * throws ends the judging, and is thrown again.
     * @param {string} problem
     * @param {Program} program
     * @param {{depth?: "full" | "no-spoilers" | "verdict-only", locale?: Locale}} options
     */
    judge(problem, program, { depth = "full", locale = "en" } = {}) {
        const terms = [this.#find(problem), indexOf(DEPTHS, depth), indexOf(LOCALES, locale)];
        const thrown = /** @type {unknown[]} */ ([]);
        this.#judging.push({ program, thrown });
        const address = this.#c.judge(...terms);
        this.#judging.pop();
        const text = this.#textAt(this.#c.sangeo_judgement_text(allocated(address)));
        const json = this.#textAt(this.#c.sangeo_judgement_json(address));
        this.#c.sangeo_judgement_free(address);
        if (thrown.length > 0 || !json) {
            throw thrown[0] ?? new Error(text);
        }
        return { ...JSON.parse(json), text };
    }

    /**
     * Nothing may be thrown through the module, which would then leak all that it holds.
     * @param {number} run
     * @param {number} input
     * @param {number} size
     * @param {number} timeLimitMs
     */
    #run(run, input, size, timeLimitMs) {
        const { program, thrown } = this.#judging[this.#judging.length - 1];
        try {
            const result = program(this.#textAt(input, size), timeLimitMs);
            const timeMs = result.timeMs ?? 0;
            this.#withText(result.output, (at, length) => this.#c.report(run, at, length, timeMs));
            return indexOf(ENDINGS, result.ending ?? "exited");
        } catch (error) {
            thrown.push(error);
            return RUN_FAILED;
        }
    }

    /** @param {string} name */
    #find(name) {
        const problem = this.#withText(name, (at) => this.#c.sangeo_find(at));
        if (problem === 0) {
            throw new RangeError(`${name} is no known problem`);
        }
        return problem;
    }

    /**
     * The context's output, once `use` has returned a status.
     * @param {string} problem
     * @param {Locale} locale
     * @param {(context: number) => number} use
     */
    #withContext(problem, locale, use) {
        const c = this.#c;
        const context = allocated(c.sangeo_open(this.#find(problem), indexOf(LOCALES, locale)));
        try {
            if (use(context) !== 0) {
                throw new Error(this.#textAt(c.sangeo_error(context)));
            }
            return this.#textAt(c.sangeo_output(context, 0));
        } finally {
            c.sangeo_close(context);
        }
    }

    /**
     * @param {string} text
     * @param {(address: number, size: number) => number} use
     */
    #withText(text, use) {
        const bytes = new TextEncoder().encode(`${text}\0`);
        const address = allocated(this.#c.malloc(bytes.length));
        try {
            new Uint8Array(this.#memory.buffer).set(bytes, address);
            return use(address, bytes.length - 1);
        } finally {
            this.#c.free(address);
        }
    }

    /**
     * @param {number} address
     * @param {number} [size] if it is left out, the text ends with a NUL
     */
    #textAt(address, size) {
        const rest = new Uint8Array(this.#memory.buffer, address >>> 0);
        return new TextDecoder().decode(rest.subarray(0, size ?? rest.indexOf(0)));
    }
}
