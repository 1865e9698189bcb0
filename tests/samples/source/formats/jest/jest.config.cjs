module.exports = {
  testMatch: ["**/*.test.cjs"],
  transform: {},
  reporters: [
    "default",
    ["jest-junit", { outputDirectory: "out/junit-jest", reportTestSuiteErrors: "true" }],
    ["jest-ctrf-json-reporter", { outputDir: "out/ctrf", buildNumber: "17", branchName: "main", testEnvironment: "staging" }],
  ],
};
