export default {
  testMatch: "*.crash.mjs",
  reporter: [["dot"], ["json", { outputFile: "out/playwright-json-crash/results.json" }]],
};
