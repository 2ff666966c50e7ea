"""What build.sh runs: the `loopcade` command, building into the checkout."""

from .cli import run
from .locations import ROOT

run("./build.sh", home=ROOT, default="build")
