"""In the page this takes the place of `deflate`. The browser packs and unpacks downloads itself."""


def gzip_compress(data: bytes, level: int) -> bytes:
    return data


def gzip_decompress(data: bytes) -> bytes:
    return data
