import js from "@eslint/js";

/** @param {string} names */
const readable = (names) => Object.fromEntries(names.split(" ").map((name) => [name, "readonly"]));

export default [
    // Fixtures are data: they are faulty, or written as learners write, on purpose.
    { ignores: ["build*/", "**/fixtures/", ".sangeo/"] },
    js.configs.recommended,
    {
        languageOptions: { globals: readable("console process require setTimeout Buffer URL") },
        rules: {
            "curly": "error",
            "eqeqeq": "error",
            "max-len": ["error", { code: 100 }],
            "max-lines-per-function": ["error", { max: 60 }],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
        },
    },
    {
        files: ["src/report/page/assets/*.js", "tests/replay/*.js"],
        languageOptions: { globals: readable("document matchMedia clearTimeout getComputedStyle") },
    },
    {
        files: ["src/host/wasm/*.js"],
        languageOptions: { globals: readable("WebAssembly TextDecoder TextEncoder") },
    },
    {
        files: ["src/report/page/assets/*.js"],
        rules: {
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => ({
                    property,
                    message: "Users' text must stay text: use dom.js.",
                })),
            ],
        },
    },
];
