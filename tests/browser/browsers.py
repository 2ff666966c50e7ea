"""Starts Chromium, Firefox and WebKitGTK under Selenium."""

import asyncio
import os
import shutil
import subprocess
from contextlib import ExitStack, contextmanager
from pathlib import Path

from selenium import webdriver

from web.runtime.cache import cached, say, step_folder

PROGRAMS = {
    "chromium": ("chromium", "chromium-browser", "google-chrome"),
    "firefox": ("firefox", "firefox-esr"),
    "webkit": ("WebKitWebDriver",),
}
CONDA_TOOLS = {"geckodriver": "0.37.1", "actionlint": "1.7.12"}
WINDOW = (1000, 700)
IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0
CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-dev-shm-usage",
    "--mute-audio",
    # Every other origin is blocked, in every test.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
)

os.environ.setdefault("SE_AVOID_STATS", "true")


def find(browser):
    return next(filter(None, map(shutil.which, PROGRAMS[browser])), None)


def conda_tool(name):
    """The program on PATH, or else conda-forge's, installed in the cache."""

    async def install(folder):
        import rattler

        say(f"Downloading {name} from conda-forge")
        system = rattler.VirtualPackage.detect()
        records = await rattler.solve(["conda-forge"], [pin], virtual_packages=system)
        await rattler.install(records, folder, show_progress=False)

    pin = f"{name}={CONDA_TOOLS[name]}"
    if on_path := shutil.which(name):
        return on_path
    folder = step_folder(name, pin)
    cached(folder, lambda out: asyncio.run(install(out)), ("bin/*",), os.path.getsize)
    return str(folder / "bin" / name)


@contextmanager
def started(browser, *flags):
    """A Selenium driver. `flags` go on the browser's command line."""
    with ExitStack() as stack:
        driver = {"chromium": _chromium, "firefox": _firefox, "webkit": _webkit}[browser](
            stack, flags
        )
        stack.callback(driver.quit)
        driver.set_window_size(*WINDOW)
        driver.set_script_timeout(120)
        yield driver


def _chromium(_stack, flags):
    """With no Chromium on PATH, Selenium downloads one."""
    options = webdriver.ChromeOptions()
    options.binary_location = find("chromium") or ""
    options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
    for flag in (*CHROMIUM_FLAGS, *flags, *["--no-sandbox"] * IS_ROOT):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def _firefox(_stack, flags):
    options = webdriver.FirefoxOptions()
    options.binary_location = find("firefox")
    options.set_preference("media.volume_scale", "0.0")
    for flag in ("-headless", *flags):
        options.add_argument(flag)
    return webdriver.Firefox(options, webdriver.FirefoxService(conda_tool("geckodriver")))


def _webkit(stack, flags):
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr").glob("lib/*/webkit2gtk-4.*/MiniBrowser")))
    for flag in ("--automation", *flags):
        options.add_argument(flag)
    env = os.environ | {"DISPLAY": stack.enter_context(_virtual_screen())}
    env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"
    service = webdriver.WebKitGTKService(find("webkit"), env=env)
    return webdriver.WebKitGTK(options, service)


@contextmanager
def _virtual_screen():
    """WebKitGTK has no headless mode."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as screen:
        try:
            yield f":{int(screen.stdout.readline())}"
        finally:
            screen.terminate()
