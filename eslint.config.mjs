// Only what the oldest phones lack; Biome does the rest. They are named in package.json.

import compat from "eslint-plugin-compat";
import es from "eslint-plugin-es-x";

export default [
  compat.configs["flat/recommended"],
  es.configs["flat/restrict-to-es2021"],
  {
    // Without types, a method is known by its name alone.
    settings: { "es-x": { aggressive: true } },
    rules: {
      // Arrays have had these names all along.
      ...Object.fromEntries(
        ["every", "filter", "find", "flatmap", "foreach", "map", "reduce", "some"].map((name) => [
          `es-x/no-iterator-prototype-${name}`,
          "off",
        ]),
      ),
      "no-restricted-properties": ["error", { property: "showModal" }, { property: "inert" }],
    },
  },
];
