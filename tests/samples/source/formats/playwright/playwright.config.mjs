export default {
  workers: 1,
  expect: { timeout: 1000 },
  reporter: [
    ["dot"],
    ["json", { outputFile: "out/playwright-json/results.json" }],
    ["junit", { outputFile: "out/junit-playwright/results.xml" }],
    ["html", { outputFolder: "out/playwright-html", open: "never" }],
  ],
  outputDir: "out/playwright-json/test-results",
  projects: [{ name: "chromium" }],
  use: {
    baseURL: process.env.BASE_URL,
    viewport: { width: 360, height: 200 },
    screenshot: "only-on-failure",
    launchOptions: { executablePath: process.env.CHROMIUM, args: JSON.parse(process.env.CHROMIUM_ARGS) },
  },
};
