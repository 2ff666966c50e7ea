"""Builds a project as the command line does."""

import json
import re
from functools import partial
from typing import get_args, get_origin, get_type_hints, is_typeddict

from web.arcade.build import options_for
from web.build.pipeline import build
from web.build.write.folder import write_site
from web.locations import ROOT


def built(folder=ROOT, url="", write=lambda files: None):
    return build(folder, options_for(folder), write, url)


def site_files(folder=ROOT, url=""):
    return built(folder, url).files


def build_site(out, folder=ROOT, url=""):
    built(folder, url, partial(write_site, out))


def manifest_in(page):
    return json.loads(re.search(rb'id="release">(.*?)</script>', page)[1])


def assert_conforms(value, kind):
    """To a TypedDict, with no field more or less."""
    if is_typeddict(kind):
        assert kind.__required_keys__ <= value.keys() <= kind.__annotations__.keys()
        for name, each in value.items():
            assert_conforms(each, get_type_hints(kind)[name])
    else:
        assert type(value) is (get_origin(kind) or kind)
        for each in value.values() if type(value) is dict else value if get_args(kind) else ():
            assert_conforms(each, get_args(kind)[-1])
