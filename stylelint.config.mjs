// Only what the oldest phones lack; Biome does the rest. They are named in package.json.

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/no-unsupported-browser-features": [true, { ignorePartialSupport: true }],
    // The plugin's data has no entry for these.
    "property-disallowed-list": ["translate", "rotate", "scale", "mask", "user-select", "contain"],
    "declaration-property-value-disallowed-list": { "/^overflow/": ["clip"] },
    "function-disallowed-list": ["color-mix", "light-dark", "oklch"],
  },
};
