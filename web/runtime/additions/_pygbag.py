"""pygbag's helpers for downloads. The player's pygbag_names.py gives them their usual names."""

import io
import sys
from importlib import import_module

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import IO, Any

_window = import_module("js")


async def _fetch(url: object, **options: object) -> "Any":
    address = str(url)
    scheme, _, rest = address.partition(":/")
    if scheme in ("http", "https"):  # pathlib makes one slash of two.
        address = f"{scheme}://{rest.lstrip('/')}"
    try:
        return await _window.fetch(address, options)
    except sys.modules["_bridge"].JsError as error:
        raise ConnectionError(f"{address} could not be fetched: {error}") from None


class fopen:
    """`async with platform.fopen(url, "rb") as file:`"""

    def __init__(self, url: object, mode: str = "r", *_: object, encoding: str = "utf-8") -> None:
        self._url, self._mode, self._encoding = url, mode, encoding

    async def __aenter__(self) -> "IO[Any]":
        response = await _fetch(self._url, credentials="omit")
        if not response.ok:
            kind = FileNotFoundError if response.status == 404 else OSError
            raise kind(f"{response.url} could not be fetched: HTTP status {response.status}")
        file = io.BytesIO((await response.arrayBuffer()).to_py())
        self._file = file if "b" in self._mode else io.TextIOWrapper(file, self._encoding)
        return self._file

    async def __aexit__(self, *_: object) -> None:
        self._file.close()


async def jsiter(iterator: "Any") -> "Any":
    """The last value of a JavaScript generator, which takes one step in each frame."""
    value = None
    while not (step := iterator.next()).done:
        value = step.value
        await sys.modules["asyncio"].sleep(0)
    return value


async def jsprom(promise: "Any") -> "Any":
    return await promise


class RequestHandler:
    """Each request returns the text of its response."""

    result: str | None = None

    async def get(self, url: str, params: "Any" = None, doseq: bool = False) -> str:
        from urllib.parse import urlencode

        query = urlencode(params or {}, doseq)
        return await self._request(f"{url}?{query}" if query else url)

    async def post(self, url: str, data: object = None) -> str:
        import json

        headers = dict.fromkeys(("Accept", "Content-Type"), "application/json")
        body = json.dumps({} if data is None else data)
        return await self._request(url, method="POST", headers=headers, body=body)

    async def _request(self, url: str, **options: object) -> str:
        self.result = str(await (await _fetch(url, **options)).text())
        return self.result
