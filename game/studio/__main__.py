"""Make the art and sound again: of every folder here, or of those named."""

import argparse
from importlib import import_module
from pathlib import Path

HERE = Path(__file__).parent


def main() -> None:
    scripts = sorted([*HERE.glob("*/art.py"), *HERE.glob("*/sound.py")])
    parser = argparse.ArgumentParser(prog="python -m game.studio", description=__doc__)
    parser.add_argument("names", nargs="*", help="a folder, such as runner, or runner.art")
    names = parser.parse_args().names
    chosen = [
        f"{script.parent.name}.{script.stem}"
        for script in scripts
        if not names or {script.parent.name, f"{script.parent.name}.{script.stem}"} & set(names)
    ]
    if not chosen:
        parser.error(f"nothing here is called {', '.join(names)}")
    for name in chosen:
        print(name)
        import_module(f"game.studio.{name}").make()


main()
