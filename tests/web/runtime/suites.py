"""Run CPython's and pygame-ce's own tests in a browser, on our runtime.

    python -m tests.web.runtime.suites [--browser firefox] [MODULE...]

It exits with 1 if anything fails that known_failures.txt does not explain.
"""

import argparse
import sys
import tempfile
from collections import Counter
from fnmatch import fnmatchcase
from pathlib import Path

from selenium.common import WebDriverException
from urllib3.exceptions import HTTPError

from tests.bench.bare import evaluate, open_bare_page, tree, write_bare_page
from tests.bench.host import hosted
from tests.browser.browsers import started
from web.runtime.download import unpacked
from web.runtime.pins import PYGAME, PYTHON

LIBRARY = "/lib/python3.13"
KNOWN = Path(__file__).with_name("known_failures.txt")
PATIENCE_SECONDS = 400

LANGUAGE = """augassign baseexception binop bool builtin bytes call class compare compile complex
    contains coroutines asyncgen decorators descr dict dictcomps dictviews enumerate exception_group
    except_star exceptions float format frame fstring funcattrs generators genexps global grammar
    hash index int isinstance iter keywordonlyarg list listcomps long memoryview module
    named_expressions patma positional_only_arg pow property raise range richcmp scope set slice
    sort str super syntax tuple type_params types unary unpack with yield_from"""
# For each linked module, and for the library files that we changed.
MODULES = """abc array ast atexit binascii bisect bz2 cmath codecencodings_cn codecencodings_hk
    codecencodings_iso2022 codecencodings_jp codecencodings_kr codecencodings_tw codecs
    collections context cprofile csv dataclasses datetime decimal deque errno faulthandler fileio
    functools gc hashlib heapq io itertools json locale marshal math memoryio mmap multibytecodec
    opcodes operator os pickle posix pyexpat queue random re select signal socket stat statistics
    string struct symtable sys thread time tokenize traceback tracemalloc typing unicodedata
    warnings weakref xml_etree_c zlib zoneinfo"""
PYGAME_MODULES = """blit color cursors display draw event font freetype gfxdraw image joystick key
    mask math mouse rect render scrap sprite surface transform window"""
SUITES = (
    *(f"test.test_{name}" for name in f"{LANGUAGE} {MODULES}".split()),
    *(f"pygame.tests.{name}_test" for name in PYGAME_MODULES.split()),
)

LIST_TESTS = """
import importlib, js, os, sys, typing, unittest
from test import support

support.use_resources, support.verbose = [], 0  # Nothing that needs a network or gigabytes.
support.has_no_debug_ranges = lambda: False  # It would ask a C helper.
os.chdir("/tmp")

def flatten(suite):
    for each in suite:
        yield from flatten(each) if isinstance(each, unittest.TestSuite) else [each]

class Result(unittest.TestResult):
    def startTest(self, test):
        js.running = test.id()
    def addSuccess(self, test):
        js.outcomes[test.id()] = "passed"
    def addExpectedFailure(self, test, error):
        self.addSuccess(test)
    def addSkip(self, test, reason):
        js.outcomes[test.id().split(" (")[0]] = "skipped"
    def addError(self, test, error):
        if isinstance(error[1], ImportError) and error[1].name == "_testcapi":
            return self.addSkip(test, "")
        js.outcomes[test.id()] = ascii(f"failed: {{error[0].__name__}}: {{error[1]}}")[1:-1][:200]
    addFailure = addError
    def addSubTest(self, test, subtest, error):
        if error:
            self.addError(test, error)

js.running, js.outcomes = {module!r}, {{}}
try:
    module = importlib.import_module({module!r})
except (ImportError, unittest.SkipTest):
    # These are not in the runtime. Skip the tests that call them, not the whole module.
    def skip(*_, **__):
        raise unittest.SkipTest
    for name in "_testcapi _testinternalcapi _testlimitedcapi _testsinglephase ctypes dbm".split():
        sys.modules[name] = type(sys)(name)
        sys.modules[name].__getattr__ = lambda n: getattr(object(), n) if "__" in n else skip
    module = importlib.import_module({module!r})
suite = unittest.defaultTestLoader.loadTestsFromModule(module)
# pygame's interactive tests ask a person to look at the screen.
tests = [t for t in flatten(suite) if "interactive" not in getattr(t, "__tags__", ())]
_ = unittest.TestSuite(t for t in tests if t.id() not in {done!r}).run(Result())
"""


def run_module(browser, url, module):
    """Python does not survive a crash in C, so after one the rest is run in a new page."""
    outcomes = {}
    while module not in outcomes:
        open_bare_page(browser, url)
        try:
            evaluate(browser, LIST_TESTS.format(module=module, done=set(outcomes)))
            return outcomes | browser.execute_script("return outcomes")
        except RuntimeError as error:
            running, so_far = browser.execute_script("return [running, outcomes]")
            culprit = module if running in outcomes else running
            cause = str(error).strip().splitlines()[-1]
            kind = "skipped" if "SkipTest" in cause else "crashed"
            outcomes |= so_far | {culprit: f"{kind}: {cause}"}
    return outcomes


def write_page(folder):
    with (
        unpacked(PYGAME, ("test", "examples/data")) as pygame,
        unpacked(PYTHON, ("Lib",)) as python,
    ):
        files = tree(pygame / "test", f"{LIBRARY}/pygame/tests")
        files |= tree(pygame / "examples/data", f"{LIBRARY}/pygame/examples/data")
        files |= tree(python / "Lib/test", f"{LIBRARY}/test")
        files[f"{LIBRARY}/_pydecimal.py"] = python / "Lib/_pydecimal.py"
        return write_bare_page(folder, "ours", files)


def results(url, browser_name, modules):
    waiting = list(modules)
    while waiting:
        with started(browser_name) as browser:
            browser.command_executor.client_config.timeout = PATIENCE_SECONDS
            browser.set_script_timeout(PATIENCE_SECONDS)
            while waiting:
                module = waiting.pop(0)
                try:
                    yield module, run_module(browser, url, module)
                except (WebDriverException, HTTPError) as error:
                    yield module, {module: f"stopped: {type(error).__name__}"}
                    break


def summary(outcomes):
    kinds = Counter(outcome.partition(":")[0] for outcome in outcomes)
    return ", ".join(f"{count} {kind}" for kind, count in kinds.most_common())


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("modules", nargs="*", default=SUITES, help="such as test.test_math")
    parser.add_argument("--browser", default="chromium", choices=("chromium", "firefox", "webkit"))
    arguments = parser.parse_args()
    known = [line for line in KNOWN.read_text().splitlines() if line and not line.startswith("#")]
    everything, unexplained = {"test": [], "pygame": []}, 0
    with (
        tempfile.TemporaryDirectory() as scratch,
        hosted(write_page(Path(scratch, "page"))) as host,
    ):
        for module, outcomes in results(host.url, arguments.browser, arguments.modules):
            print(f"{module}: {outcomes.get(module) or summary(outcomes.values())}", flush=True)
            everything[module.partition(".")[0]] += outcomes.values()
            for name, outcome in outcomes.items():
                if not outcome.startswith(("passed", "skipped")):
                    is_new = not any(fnmatchcase(name, pattern) for pattern in known)
                    unexplained += is_new
                    print(f"  {'NEW  ' if is_new else 'known'} {name} {outcome}", flush=True)
    print(f"CPython: {summary(everything['test'])}\npygame-ce: {summary(everything['pygame'])}")
    print(f"Unexplained: {unexplained}")
    return int(unexplained > 0)


if __name__ == "__main__":
    sys.exit(main())
