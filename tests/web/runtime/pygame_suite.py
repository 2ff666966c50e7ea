"""Run pygame-ce's own tests in a browser, on our runtime and on the unpatched build.

    python -m tests.web.runtime.pygame_suite [--browser firefox]

It exits with 1 if a test that passes on the unpatched build does not pass on ours.
"""

import argparse
import sys
import tempfile
from collections import Counter
from pathlib import Path

from tests.bench.bare import evaluate, open_bare_page, tree, write_bare_page
from tests.bench.host import hosted
from tests.browser.browsers import started
from web.runtime.download import unpacked
from web.runtime.pins import PYGAME

MODULES = ("surface", "blit", "draw", "transform", "image", "font", "rect", "mask")
PACKAGE = "/lib/python3.13/site-packages/pygame"

LIST_TESTS = """
import unittest
from pygame.tests import {module}_test as module

def flatten(suite):
    for each in suite:
        yield from flatten(each) if isinstance(each, unittest.TestSuite) else [each]

def outcome(name):
    result = unittest.TestResult()
    unittest.TestSuite([tests[name]]).run(result)
    problems = result.errors + result.failures
    if problems:
        return "failed: " + problems[0][1].strip().splitlines()[-1]
    return "skipped" if result.skipped else "passed"

suite = unittest.defaultTestLoader.loadTestsFromModule(module)
tests = {{test.id(): test for test in flatten(suite)}}
# Those that ask a person to look at the screen.
[name for name, test in tests.items() if "interactive" not in getattr(test, "__tags__", ())]
"""


def run_module(browser, url, module):
    def start():
        open_bare_page(browser, url)
        return evaluate(browser, LIST_TESTS.format(module=module))

    outcomes = {}
    for name in start():
        try:
            outcomes[name] = evaluate(browser, f"outcome({name!r})")
        except RuntimeError as error:  # Python does not survive a crash in C.
            outcomes[name] = f"crashed: {error}"
            start()
    return outcomes


def run_variant(variant, browser_name):
    with tempfile.TemporaryDirectory() as scratch, unpacked(PYGAME) as sdist:
        files = tree(sdist / "test", f"{PACKAGE}/tests")
        files |= tree(sdist / "examples/data", f"{PACKAGE}/examples/data")
        page = write_bare_page(Path(scratch, "page"), variant, files)
        with hosted(page) as host, started(browser_name) as browser:
            return {module: run_module(browser, host.url, module) for module in MODULES}


def summary(outcomes):
    kinds = Counter(outcome.partition(":")[0] for outcome in outcomes.values())
    return ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--browser", default="chromium", choices=("chromium", "firefox"))
    browser = parser.parse_args().browser
    ours, unpatched = (run_variant(variant, browser) for variant in ("ours", "baseline"))
    added = 0
    for module in MODULES:
        print(f"{module}: ours {summary(ours[module])}; unpatched {summary(unpatched[module])}")
        for name, before in unpatched[module].items():
            now = ours[module].get(name, "missing")
            is_new = before == "passed" and now != "passed"
            added += is_new
            if is_new or now not in ("passed", "skipped"):
                print(f"  {'NEW ' if is_new else 'both'} {name.partition('_test.')[2]} {now[:150]}")
    print(f"Failures that our changes add: {added}")
    return int(added > 0)


if __name__ == "__main__":
    sys.exit(main())
