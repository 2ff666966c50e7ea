"""`page` is Chromium on the built site. `each_page` runs a test in every browser on PATH."""

import os
from contextlib import ExitStack, closing

import pytest

from tests.browser.browsers import PROGRAMS, find, started
from tests.browser.hosts import hosting
from tests.browser.page import Page


@pytest.fixture(scope="session")
def drivers():
    """Each browser is started when first used, and then serves every test."""
    running = {}
    with ExitStack() as stack:

        def driver(browser):
            if browser not in running:
                running[browser] = stack.enter_context(started(browser))
            return running[browser]

        yield driver


@pytest.fixture
def host(site):
    with hosting(site) as host:
        yield host


@pytest.fixture
def page(drivers, host):
    with closing(Page(drivers("chromium"), host)) as page:
        page.console()
        # With fifty entries, Chromium makes room by dropping one that nobody has clicked in.
        page.cdp("Page.resetNavigationHistory")
        yield page


@pytest.fixture(params=PROGRAMS)
def each_page(request, drivers, host):
    browser = request.param
    if browser != "chromium" and not find(browser):
        if os.environ.get("LOOPCADE_ALL_BROWSERS"):
            pytest.fail(f"{browser} is not installed")
        pytest.skip(f"{browser} is not installed")
    with closing(Page(drivers(browser), host)) as page:
        yield page
