"""The `loopcade` command. Each job is imported when chosen, so that playing starts quickly."""

import argparse
import runpy
import sys
from pathlib import Path

from .project import ROOT, version

DEFAULT_PORT = 8000
# Each command's help, and what it makes unless --out says otherwise.
COMMANDS = {
    "build": ("make the static site", "build/web"),
    "serve": ("make the site, serve it, and make it again when a file is saved", "build/web"),
    "zip": ("make the site as one file to upload", "build/web.zip"),
    "cdn": ("make a page for pygbag's own runtime, with no compiler", "build/cdn"),
}
CHECKOUT_COMMANDS = {
    "test": "run every check; further arguments go to pytest",
    "bench": "run the benchmarks",
}


def main() -> None:
    run("loopcade", home=Path.cwd(), default="play")


def run(program: str, home: Path, default: str) -> None:
    """`home` is the folder that gets `build/`, and `default` the command if none is named."""
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, default)
    if words[0] == "play":
        play(f"{program} play", words[1:])
        return
    arguments = _parser(program, home, default).parse_args(words)

    from .runtime import BuildError

    try:
        _make(arguments)
    except (BuildError, OSError) as error:
        sys.exit(f"{program}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # What a shell reports for Ctrl+C.


def play(program: str, arguments: list[str]) -> None:
    sys.path.insert(0, str(ROOT))
    sys.argv = [program, *arguments]
    runpy.run_module("main", run_name="__main__")


def _make(arguments: argparse.Namespace) -> None:
    from .cdn import build_cdn
    from .develop import serve
    from .site import build_site, site_files
    from .upload import write_zip

    out = arguments.out
    match arguments.command:
        case "build":
            build_site(out, url=arguments.url)
        case "zip":
            write_zip(out, site_files(url=arguments.url))
        case "cdn":
            build_cdn(out)
        case "serve":
            serve(out, arguments.host, arguments.port)
    print(f"Made {out}")


def _parser(program: str, home: Path, default: str) -> argparse.ArgumentParser:
    about = f"A small arcade written in Python. With no command: {default}."
    parser = argparse.ArgumentParser(prog=program, description=about)
    parser.add_argument("--version", action="version", version=f"Loopcade {version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("play", help="play in a window; `play --help` lists its options")
    for name, (job, made) in COMMANDS.items():
        add = commands.add_parser(name, help=job, description=job).add_argument
        add("--out", type=Path, default=home / made, help=f"where to put it (default: {made})")
        if name in ("build", "zip"):
            add("--url", type=_url, default="", help="the site's address, for link previews")
        if name == "serve":
            add("--port", type=_port, default=DEFAULT_PORT, help="default: 8000; 0 is any free one")
            add("--host", default="127.0.0.1", help="default: 127.0.0.1, this machine only")
    if program != "loopcade":
        for name, job in CHECKOUT_COMMANDS.items():  # build.sh runs these itself.
            commands.add_parser(name, help=job)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    if not text:
        return ""  # Not known.
    if not text.startswith(("https://", "http://")):
        raise argparse.ArgumentTypeError(f"{text!r} does not start with https://")
    return text.removesuffix("index.html").rstrip("/") + "/"
