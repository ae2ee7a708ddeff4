import js from "@eslint/js";

export default [
  js.configs.recommended,
  {
    rules: {
      // tsc knows each file's globals, gl.js's among them.
      "no-undef": "off",
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
    },
  },
];
