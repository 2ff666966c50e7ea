/* Keep mixing while Python is busy. Part of SDL_emscriptenaudio.c.
 *
 * A desktop mixes on a thread of its own. A page mixes between its other tasks, so code that waits
 * for a sound or a fade to end would wait for ever. Such code calls SDL_MixWhileBusy, which does
 * that thread's work, and hands the sound to the browser to play on time. */

static SDL_AudioDevice *output_device;
static double mixed_until_ms;
static SDL_bool mixing;

/* When the current task first asked. Suspending WebAssembly ends a task. */
EM_JS(double, busy_since_ms, (void), {
    const audio = Module.SDL2.audio;
    if (!audio.busySince) queueMicrotask(() => { audio.busySince = 0; });
    return audio.busySince ||= performance.now();
});

EM_JS(void, begin_buffer, (int channels, int samples), {
    const { audio, audioContext } = Module.SDL2;
    audio.currentOutputBuffer = audioContext.createBuffer(channels, samples, audioContext.sampleRate);
    if (audio.unplugged) return;
    /* The usual node gets no turn, and might repeat its last buffer. */
    audio.unplugged = true;
    audio.scriptProcessorNode.disconnect();
    queueMicrotask(() => {
        audio.unplugged = false;
        if (audio === Module.SDL2.audio) audio.scriptProcessorNode.connect(audioContext.destination);
    });
});

EM_JS(void, play_buffer, (double in_ms), {
    const { audio, audioContext } = Module.SDL2;
    const buffer = audio.currentOutputBuffer;
    let start = audioContext.currentTime + in_ms / 1000;
    if (Math.abs(start - audio.playedUntil) < buffer.duration) start = audio.playedUntil;
    if (audioContext.state !== "running" || start < audioContext.currentTime) return;
    audio.playedUntil = start + buffer.duration;
    const source = new AudioBufferSourceNode(audioContext, { buffer });
    source.connect(audioContext.destination);
    source.start(start);
    source.stop(audio.playedUntil); /* Firefox starts none until the task ends: drop the late. */
});

/* The end of a sound can run Python code, which may call the mixer. */
static void mix_buffer(_THIS)
{
    mixing = SDL_TRUE;
    HandleAudioProcess(this);
    mixing = SDL_FALSE;
}

/* The browser's own call for sound, in which what has been mixed ahead is not mixed again. */
static void MixWhenIdle(_THIS)
{
    if (emscripten_get_now() >= mixed_until_ms) {
        mix_buffer(this);
    } else {
        SDL_memset(this->work_buffer, this->spec.silence, this->spec.size);
        FeedAudioDevice(this, this->work_buffer, this->spec.size);
    }
}

void SDL_MixWhileBusy(void)
{
    if (!output_device || mixing) {
        return;
    }
    const SDL_AudioSpec *spec = &output_device->spec;
    const double buffer_ms = 1000.0 * spec->samples / spec->freq;
    const double dry_ms = busy_since_ms() + 2 * buffer_ms; /* The browser holds two buffers. */
    const double now_ms = emscripten_get_now();
    if (now_ms < dry_ms) {
        return;
    }
    mixed_until_ms = SDL_max(mixed_until_ms, dry_ms - buffer_ms);
    for (; mixed_until_ms < now_ms + buffer_ms; mixed_until_ms += buffer_ms) {
        begin_buffer(spec->channels, spec->samples);
        mix_buffer(output_device);
        play_buffer(mixed_until_ms - now_ms);
    }
}
