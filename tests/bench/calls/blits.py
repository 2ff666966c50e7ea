"""Each pixel format onto each, in every way."""

from functools import partial

import pygame

from .pictures import FORMATS, picture

SETTINGS = {
    "": {},
    ", key": {"key": True},
    ", set_alpha": {"alpha": 99},
    ", key, set_alpha": {"key": True, "alpha": 99},
}
BLENDS = [f"{kind}_{op}" for kind in ("RGB", "RGBA") for op in ("ADD", "SUB", "MULT", "MIN", "MAX")]


def plain(screen):
    targets = {form: picture(form, (96, 96)) for form in FORMATS} | {"convert()": screen}
    return {
        f"{form}{how} onto {name}": partial(target.blit, picture(form, **settings), (5, 5))
        for name, target in targets.items()
        for form in FORMATS
        for how, settings in SETTINGS.items()
    }


def blended(screen):
    targets = {"convert()": screen}
    targets |= {form: picture(form, (96, 96)) for form in ("convert_alpha()", "PNG", "JPEG")}
    calls = {}
    for name, target in targets.items():
        for blend in *BLENDS, "PREMULTIPLIED", "ALPHA_SDL2":
            flag = getattr(pygame, f"BLEND_{blend}")
            for form in "convert()", "convert_alpha()", "PNG", "JPEG":
                blit = partial(target.blit, picture(form), (5, 5), None, flag)
                calls[f"{blend}, {form} onto {name}"] = blit
            if blend in BLENDS:
                fill = partial(target.fill, (9, 200, 99, 77), (5, 5, 90, 90), flag)
                calls[f"{blend}, fill of {name}"] = fill
    return calls
