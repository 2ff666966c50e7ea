"""The `loopcade` command. Each job is imported when chosen, so that playing starts quickly."""

import argparse
import io
import os
import runpy
import sys
from functools import partial
from pathlib import Path

from .locations import ROOT, version

DEFAULT_PORT = 8000
CHECKOUT = "./build.sh"
EVERY_ADDRESS = "0.0.0.0"
# Each command's help, and what it makes in the project's folder unless --out says otherwise.
COMMANDS = {
    "build": ("make the static site", "build/web"),
    "serve": ("make the site, serve it, and make it again when a file is saved", "build/web"),
    "zip": ("make the site as one file to upload", "build/web.zip"),
    "publish": ("make the site, and push it to the gh-pages branch for GitHub Pages", ""),
    "cdn": ("make a page for pygbag's own runtime, which its CDN serves", "build/cdn"),
}
CHECKOUT_COMMANDS = {
    "test": "run every check; further arguments go to pytest",
    "check": "run lint, types and the native tests",
    "bench": "run the benchmarks",
}
UNFINISHED_LAB = """Its Lab has no NumPy yet, nor all that older browsers need for a plain game.
They take minutes to compile, once: `serve` does that while you play, and `zip` or --url at once."""
CDN_ADVICE = """Serve it with `python -m http.server -d {}`, and open http://127.0.0.1:8000/
Not localhost: under that name pygbag looks for pygame on your server, and does not start."""


def main(program: str = "loopcade") -> None:
    run(program, home=Path.cwd(), default="play")


def run(program: str, home: Path, default: str) -> None:
    """`home` gets `build/` if no project is named, and `default` is the command if none is."""
    _write_any_text()
    words = sys.argv[1:]
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, default)
    if words[0] == "play":
        play(f"{program} play", words[1:])
        return
    arguments = _parser(program, default).parse_args(words)

    from .runtime import BuildError

    try:
        _make(arguments, home, program)
    except (BuildError, OSError) as error:
        sys.exit(f"{program}: {error}")
    except KeyboardInterrupt:
        sys.exit(130)  # What a shell reports for Ctrl+C.


def _write_any_text() -> None:
    """On Windows a pipe or file gets an old encoding, which has letters for few languages."""
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):
            encoding = stream.encoding if stream.isatty() else "utf-8"
            stream.reconfigure(encoding=encoding, errors="backslashreplace")


def play(program: str, arguments: list[str]) -> None:
    sys.path.insert(0, str(ROOT))
    sys.argv = [program, *arguments]
    runpy.run_module("main", run_name="__main__")


def _make(arguments: argparse.Namespace, home: Path, program: str) -> None:
    match arguments.command:
        case "new":
            from .build.shell import quoted
            from .new import write_starter

            write_starter(arguments.folder)
            folder = quoted(arguments.folder)
            print(
                f"Made {arguments.folder}. To play it as you edit main.py: {program} serve {folder}"
            )
        case "wheel":
            from .wheel import build_wheel

            print(f"Made {build_wheel(arguments.out or home / 'dist')}")
        case _:
            _ship(arguments, home)


def _ship(arguments: argparse.Namespace, home: Path) -> None:
    from dataclasses import replace

    from .arcade.build import options_for
    from .build.analyse.window_size import window_size
    from .build.cdn import build_cdn
    from .build.on_demand import compile_all, uncompiled
    from .build.pipeline import build
    from .build.prebuilt import finished_runtime
    from .build.read.project import holds_a_game, read_project
    from .build.serve.live import serve
    from .build.shell import quoted
    from .build.write.archive import upload_advice, write_zip
    from .build.write.folder import write_site
    from .runtime import BuildError
    from .runtime.cache import say

    if arguments.command == "serve" and not arguments.folder and Path(arguments.host).exists():
        arguments.folder, arguments.host = Path(arguments.host), EVERY_ADDRESS  # `--host mygame`
    folder, main = ROOT, ""
    if arguments.folder or arguments.main or holds_a_game(home):
        project = read_project(arguments.folder or home, arguments.main)
        folder = home = project.folder
        # What the command names is fixed. The settings may change while the server runs.
        if arguments.main or (arguments.folder and arguments.folder.is_file()):
            main = project.main
    elif arguments.command == "publish":
        raise BuildError(f"There is no game in {home}. Name the game's folder.")
    options = replace(options_for(folder), main=main)
    is_to_host = arguments.command in ("zip", "publish") or vars(arguments).get("url")
    if options.offers_every_variant and is_to_host:
        compile_all()
    if arguments.command == "publish":
        from .build.publish.pages import publish

        print(publish(folder, options, arguments.remote, arguments.url))
        return
    out = arguments.out or home / COMMANDS[arguments.command][1]
    if arguments.command != "zip" and out.is_file():
        raise BuildError(f"{out} is a file. Give --out a folder.")
    match arguments.command:
        case "serve":
            serve(out, folder, options, arguments.host, arguments.port)
        case "cdn":
            build_cdn(out, folder, main=main)
            print(f"Made {out}\n{CDN_ADVICE.format(quoted(out))}")
        case "zip":
            site = build(folder, options, partial(write_zip, out), arguments.url)
            say("\n".join(site.notes))
            print(f"Made {out} ({out.stat().st_size / 1e6:.1f} MB)")
            print(upload_advice(window_size(site.game)))
        case "build":
            say("\n".join(build(folder, options, partial(write_site, out), arguments.url).notes))
            if options.offers_every_variant and uncompiled(finished_runtime()):
                say(UNFINISHED_LAB)
            print(f"Made {out}")


def _parser(program: str, default: str) -> argparse.ArgumentParser:
    about = "A small arcade in Python, and a way to put your pygame game on the web."
    parser = argparse.ArgumentParser(program, description=f"{about} With no command: {default}.")
    parser.add_argument("--version", action="version", version=f"Loopcade {version()}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    commands.add_parser("play", help="play in a window; `play --help` lists its options")
    job = "start a game of your own"
    commands.add_parser("new", help=job, description=job).add_argument(
        "folder", metavar="FOLDER", type=_path
    )
    for name, (job, made) in COMMANDS.items():
        here = "the one here, or else the arcade" if made else "the one here"
        usual = "the arcade" if program == CHECKOUT else here
        add = commands.add_parser(name, help=job, description=job).add_argument
        add(
            "folder",
            metavar="FOLDER",
            nargs="?",
            type=_path,
            help=f"a game's folder, or the file that starts it (default: {usual})",
        )
        add("--main", metavar="FILE", default="", help="the file in FOLDER that starts the game")
        if made:
            add("--out", type=_path, help=f"where to put it (default: FOLDER/{made})")
        else:
            add("--remote", metavar="NAME", default="", help="the git remote (default: origin)")
        if name in ("build", "zip", "publish"):
            add("--url", type=_url, default="", help="its address, for shared links and previews")
        if name == "serve":
            add("--port", type=_port, default=DEFAULT_PORT, help="default: 8000; 0 is any free one")
            reach = "let phones on your network in, and print a QR code; or listen on ADDRESS only"
            add(
                "--host",
                metavar="ADDRESS",
                nargs="?",
                const=EVERY_ADDRESS,
                default="127.0.0.1",
                help=reach,
            )
    if program == CHECKOUT:
        job = "make the package that carries the compiled runtime"
        add = commands.add_parser("wheel", help=job, description=job).add_argument
        add("--out", type=Path, help="the folder to put it in (default: dist)")
        for name, job in CHECKOUT_COMMANDS.items():  # build.sh runs these itself.
            commands.add_parser(name, help=job)
    return parser


def _path(text: str) -> Path:
    """As Windows's shells pass it: with `~` unexpanded, and `"my game\\"` ending in a quote."""
    return Path(text if Path(text).exists() else os.path.expanduser(text.removesuffix('"')))  # noqa: PTH111


def _port(text: str) -> int:
    if not (text.isdecimal() and int(text) < 2**16):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number from 0 to 65535")
    return int(text)


def _url(text: str) -> str:
    from .build.read.project import site_address

    try:
        return site_address(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(error) from error
