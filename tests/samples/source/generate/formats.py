"""One small report for each format. Every folder that a command makes in `out` is one sample."""

from .bench import SAMPLES, SOURCE, TOOLS, run_suite
from .publish import collect, write

FAULTS = ["renew_crash", "fine_cap", "slow_mailer", "slow_report"]
PYTEST = "pytest --continue-on-collection-errors"
MOCHA = "mocha --exit lending.spec.cjs --reporter"
JARS = "/usr/share/java/testng.jar:/usr/share/java/jcommander.jar"
ROBOT = "--log NONE --report NONE --name Library *.robot"
JOBS = {
    "junit-pytest": (
        "pytest",
        f"{PYTEST} -o junit_logging=all -o junit_family=xunit1 --junitxml out/junit-pytest/junit.xml",
    ),
    "allure": (
        "pytest",
        f"""{PYTEST} --alluredir out/allure-results
        printf 'environment=staging\\nbranch=main\\n' > out/allure-results/environment.properties
        echo '{{"name": "CI", "buildOrder": 17, "buildName": "nightly #17"}}' > out/allure-results/executor.json
        allure generate out/allure-results -o out/allure2-report
        {TOOLS}/allure3/node_modules/.bin/allure generate out/allure-results -o out/allure3-report""",
    ),
    "testng": (
        "testng",
        f"""javac -cp {JARS} -d classes *.java && java -cp {JARS}:classes org.testng.TestNG testng.xml
        mkdir out/testng && cp test-output/testng-results.xml out/testng""",
    ),
    "playwright": ("playwright", "playwright test -c crash.config.mjs; playwright test"),
    "mocha-json": ("mocha", f"{MOCHA} json --reporter-option output=out/mocha-json/results.json"),
    "mochawesome": ("mocha", f"{MOCHA} mochawesome --reporter-option reportDir=out/mochawesome,html=false"),
    "jest": ("jest", "mkdir out/jest-json && jest -i --json --outputFile out/jest-json/results.json"),
    "vitest": ("vitest", "vitest run --reporter default --reporter json --outputFile out/vitest-json/results.json"),
    "cucumber": (
        "cucumber",
        (
            "cucumber-js --retry 1 --retry-tag-filter @retry -f summary"
            " -f json:out/cucumber-json/cucumber.json -f message:out/cucumber-messages/messages.ndjson"
        ),
    ),
    "robot7": ("robot", f"robot -d out/robot7 {ROBOT}"),
    "robot5": ("robot", f"{TOOLS}/robot5/bin/robot -d out/robot5 {ROBOT}"),
    "go": ("go", "mkdir out/go-test && go test -vet=off -count=1 -json ./... > out/go-test/results.jsonl"),
    "tap": ("tap", "mkdir out/tap && node --test --test-reporter tap *.test.mjs > out/tap/results.tap"),
}


def generate(name: str) -> None:
    suite, command = JOBS[name]
    out = run_suite(SOURCE / "formats" / suite, command, FAULTS, 18400, LIBRARY_DEBUG="1")
    print(*(out.parent / "console.txt").read_text().splitlines()[-14:], sep="\n")
    for sample in out.iterdir():
        write(collect(sample), SAMPLES / "formats" / sample.name)
