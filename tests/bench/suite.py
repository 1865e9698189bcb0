"""A seeded, imaginary test suite: which tests there are, and how each ends in each run."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

TESTS_IN_A_CLASS = 50
AREAS = "voyage berth cargo crew manifest customs tide pilot crane container route bunker charter".split()
ACTIONS = "book assign inspect release weigh reroute seal quote cancel schedule audit".split()
FAULTS = [
    ("org.opentest4j.AssertionFailedError", "GET /v2/{area}/{number} ==> expected: <200> but was: <500>"),
    ("org.opentest4j.AssertionFailedError", "{area} {action} total ==> expected: <{cause}.50> but was: <{cause}.00>"),
    ("java.lang.IllegalStateException", "cannot {action} {area} {token}: it is already closed"),
    ("java.net.UnknownHostException", "{area}-{action}.internal: Temporary failure in name resolution"),
    ("java.net.SocketTimeoutException", "Read timed out after {number} ms calling {area}-api"),
    ("org.openqa.selenium.NoSuchElementException", 'no such element: {{"selector":"[data-testid={action}-{area}]"}}'),
    ("org.postgresql.util.PSQLException", 'duplicate key value violates unique constraint "{area}_{action}_key"'),
]
RUNNER_FRAMES = "".join(
    f"\tat org.junit.jupiter.engine.execution.InterceptorChain.proceed{depth}(InterceptorChain.java:{60 + depth})\n"
    for depth in range(30)
)


@dataclass(frozen=True)
class Shape:
    runs: int = 1
    tests: int = 10_000
    failing: float = 0.03
    causes: int = 400
    format: str = "junit"
    tests_in_a_class: int = TESTS_IN_A_CLASS
    log_lines: int = 0
    attachment_bytes: int = 0
    """Of a file attached to each failure."""
    message_bytes: int = 0
    """Pads each failure's message, on one line."""


@dataclass
class Error:
    kind: str
    message: str
    trace: str


@dataclass
class Result:
    suite: str
    name: str
    milliseconds: int
    error: Error | None
    log: str
    attachment: bytes


def started(run: int) -> datetime:
    return datetime(2026, 3, 1, tzinfo=UTC) + timedelta(hours=5 * run)


def word(number: int) -> str:
    """Spells a number in letters, so that it cannot be masked as an id."""
    return "".join("bdfgklmnprstvz"[int(digit)] + "aeiou"[place % 5] for place, digit in enumerate(str(number)))


def error(cause: int, suite: str, name: str, shape: Shape, dice: random.Random) -> Error:
    kind, template = FAULTS[cause % len(FAULTS)]
    area, action = AREAS[cause % len(AREAS)] + word(cause // 143), ACTIONS[cause % len(ACTIONS)]
    token, number = f"{dice.getrandbits(128):032x}", dice.randrange(10_000, 900_000)
    message = template.format(area=area, action=action, cause=cause, token=token, number=number)
    message += "".join(f' "{word(at)}": {at},' for at in range(shape.message_bytes // 20))
    owners = [f"{area.title()}{layer}" for layer in ("Store", "Rules", "Resource")]
    frames = [(f"org.harbour.{area}.{owner}.{action}", owner) for owner in owners]
    frames.append((f"{suite}.{name}", suite.rpartition(".")[2]))
    lines = "".join(f"\tat {method}({file}.java:{dice.randrange(10, 500)})\n" for method, file in frames)
    return Error(kind, message, f"{kind}: {message[:500]}\n{lines}{RUNNER_FRAMES}")


def log(lines: int, run: int, dice: random.Random) -> str:
    return "".join(
        f"{started(run):%Y-%m-%d %H:%M}:{line % 60:02}.{dice.randrange(1000):03} INFO  [worker-{line % 4}] "
        f"{dice.choice(ACTIONS)} {dice.choice(AREAS)} id={dice.getrandbits(32)} took {dice.randrange(90)} ms\n"
        for line in range(lines)
    )


def results(shape: Shape, run: int) -> Iterator[Result]:
    """Half of the failures last for some runs, as regressions do. The rest strike at random."""
    dice = random.Random(run)
    half = round(shape.tests * shape.failing / 2)
    failing = set(random.Random(-1 - run // 4).sample(range(shape.tests), half))
    others = [test for test in range(shape.tests) if test not in failing]
    failing.update(dice.sample(others, round(shape.tests * shape.failing) - half))
    for test in range(shape.tests):
        group = test // shape.tests_in_a_class
        suite = f"org.harbour.checks.{AREAS[group % len(AREAS)].title()}{group}IT"
        name = f"{ACTIONS[test % len(ACTIONS)]}Works{test}"
        failure = error(test % shape.causes, suite, name, shape, dice) if test in failing else None
        milliseconds = round((20 + test % 7 * 90) * dice.uniform(0.7, 1.4))
        attachment = dice.randbytes(shape.attachment_bytes) if failure else b""
        yield Result(suite, name, milliseconds, failure, log(shape.log_lines, run, dice), attachment)
