"""What build.sh runs: the `loopcade` command, building into the checkout."""

from .cli import run
from .project import ROOT

run("./build.sh", home=ROOT, default="build")
