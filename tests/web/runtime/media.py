"""What pygame makes of some files. This runs both natively and in the browser's runtime."""

import io
import os
import sys

import pygame

SOUNDS = ("wav", "aiff", "ogg", "mp3", "flac", "opus", "mod", "mid", "wv", "xm", "voc")
FONTS = ("ttf", "otf", "ttc", "woff", "woff2", "bdf", "fon", "pfb")
TEXT = "AVATAR, To office: Wavy 0123"
# SDL's dummy sound driver needs a thread, so under node its Web Audio one gets a device to open.
WEB_AUDIO = """globalThis.AudioContext = class {
  sampleRate = 48000;
  currentTime = 0;
  createScriptProcessor = () => ({ connect() {}, disconnect() {}, start() {} });
  createBufferSource = this.createScriptProcessor;
  createBuffer = (numberOfChannels, length) => ({
    numberOfChannels,
    getChannelData: () => new Float32Array(length),
  });
  close() {}
};
globalThis.navigator ??= {};
navigator.userActivation = { hasBeenActive: true };"""

if sys.platform == "emscripten":
    import js

    js.eval(WEB_AUDIO)
    os.environ["SDL_AUDIODRIVER"] = "emscripten"


def look(surface):
    palette = len(surface.get_palette()) if surface.get_bitsize() == 8 else 0
    key = surface.get_colorkey()
    kind = [*surface.size, surface.get_bitsize(), *surface.get_masks(), palette, *(key or ())]
    return {"kind": kind, "values": list(pygame.image.tobytes(surface, "RGBA"))}


def hear(name, data):
    playing = True
    if sys.platform == "emscripten" or "ADPCM" not in name:  # Natively that cannot be music.
        pygame.mixer.music.load(io.BytesIO(data), name)
        pygame.mixer.music.play()
        playing = pygame.mixer.music.get_busy()
        pygame.mixer.music.unload()
    sound = pygame.mixer.Sound(io.BytesIO(data))
    samples = memoryview(sound.get_raw()).cast("h")[2000:8000:7]
    return {"kind": [playing, round(sound.get_length(), 2)], "values": [n >> 8 for n in samples]}


def measure(data):
    font = pygame.Font(io.BytesIO(data), 20)
    sizes = [*font.size(TEXT), font.get_linesize(), font.get_ascent()]
    font.set_script("Latn")
    font.set_direction(pygame.DIRECTION_RTL)
    backward = font.render("AV b", True, "white")
    return {"kind": [*sizes, *backward.size], "values": look(backward)["values"]}


def saved(data):
    surface, file = pygame.image.load(io.BytesIO(data)), io.BytesIO()
    pygame.image.save(surface.subsurface(0, 0, -(-surface.width // 2), 2), file, "png")
    return look(pygame.image.load(io.BytesIO(file.getvalue())))


def describe(files):
    pygame.font.init()
    pygame.mixer.init(48000, -16, 2, allowedchanges=0)
    found = {}
    for name, data in files.items():
        ending = name.rpartition(".")[2]
        if ending in SOUNDS:
            found[name] = hear(name, data)
        elif ending in FONTS:
            found[name] = measure(data)
        else:
            found[name] = look(pygame.image.load(io.BytesIO(data), name))
        if ending == "png":
            found[f"saved {name}"] = saved(data)
        if ending == "svg":
            found[f"sized {name}"] = look(pygame.image.load_sized_svg(io.BytesIO(data), (18, 14)))
    pygame.mixer.quit()
    return found
