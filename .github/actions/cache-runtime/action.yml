name: Cache the runtime
description: Keeps the toolchain and the compiled runtime from one build to the next.

runs:
  using: composite
  steps:
    - uses: actions/cache@v5
      with:
        path: ~/.cache/loopcade
        key: loopcade-${{ runner.os }}-${{ runner.arch }}-${{ hashFiles('web/runtime/**', 'package-lock.json') }}
        # An older cache still helps: the build makes again only what has changed.
        restore-keys: loopcade-${{ runner.os }}-${{ runner.arch }}-
