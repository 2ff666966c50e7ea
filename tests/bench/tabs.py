"""Ours and the baseline open side by side, each in a tab of one browser."""

from contextlib import ExitStack, contextmanager
from functools import partial

from tests.bench.host import hosted
from tests.browser.browsers import started


@contextmanager
def side_by_side(browser_name, folders, open_page):
    """Yields `ways(measure, *arguments)`, for `alternate`: each calls `measure` on one page."""
    with ExitStack() as stack:
        browser = stack.enter_context(started(browser_name))
        tabs = {}
        for name, folder in folders.items():
            browser.switch_to.new_window("tab")
            page = open_page(browser, stack.enter_context(hosted(folder)).url)
            tabs[name] = browser.current_window_handle, page

        def in_tab(handle, page, measure, *arguments):
            browser.switch_to.window(handle)
            return measure(page, *arguments)

        yield lambda *call: {name: partial(in_tab, *tab, *call) for name, tab in tabs.items()}
