from typing import Any, Callable
from urllib.parse import urljoin, urlparse

import shims
from shims.tables import Edits, asking_frame

MAX_REDIRECTS = 10
_CAUSE = (
    "The hub now answers with a redirect to a path on the same host. Old clients take the path for a whole "
    "address, or look for the file's ETag in the redirect."
)
_SYMPTOMS = ["Invalid URL '/api/resolve-cache", "Distant resource does not have an ETag"]


def follow(head: Callable[[str], Any], url: str, edits: Edits) -> Any:
    """The first answer that is not a redirect within the host. The token in the request stays with that host."""
    response = head(url)
    for _ in range(MAX_REDIRECTS):
        location = response.headers.get("Location", "") if 300 <= response.status_code < 400 else ""
        if not location or urlparse(urljoin(url, location))[:2] != urlparse(url)[:2] or "://" in location[:8]:
            break
        edits.fired("a relative redirect")
        url = urljoin(url, location)
        response = head(url)
    return response


@shims.patch(
    "hf-relative-redirects",
    "transformers",
    ">=3.5,<4.22",
    symptoms=_SYMPTOMS,
    cause=_CAUSE,
    change="The request that asks for a file's ETag follows such redirects.",
    before='AutoConfig.from_pretrained("distilbert-base-uncased")  # MissingSchema',
    after='AutoConfig.from_pretrained("distilbert-base-uncased")',
    reference="https://github.com/huggingface/huggingface_hub/blob/v0.9.1/src/huggingface_hub/file_download.py",
)
def in_transformers(transformers: Any, edits: Edits) -> None:
    """An old transformers follows the hub's relative redirects"""

    def head(original: Callable[..., Any], url: str, **kwargs: Any) -> Any:
        asker = asking_frame()
        if asker is None or not asker.f_globals.get("__name__", "").startswith("transformers."):
            return original(url, **kwargs)
        return follow(lambda address: original(address, **kwargs), url, edits)

    edits.on_import("requests", lambda requests, edits: edits.wrap(requests, "head", head))


@shims.patch(
    "hf-hub-relative-redirects",
    "huggingface_hub",
    ">=0.0.8,<0.9",
    symptoms=_SYMPTOMS,
    cause=_CAUSE,
    change="The request that asks for a file's ETag follows such redirects.",
    before='hf_hub_download("distilbert-base-uncased", "config.json")  # MissingSchema',
    after='hf_hub_download("distilbert-base-uncased", "config.json")',
    reference="https://github.com/huggingface/huggingface_hub/blob/v0.9.1/src/huggingface_hub/file_download.py",
)
def in_the_hub_client(hub: Any, edits: Edits) -> None:
    """An old huggingface_hub follows the hub's relative redirects"""

    def request(original: Callable[..., Any], method: str, url: str, *args: Any, **kwargs: Any) -> Any:
        if method != "HEAD":
            return original(method, url, *args, **kwargs)
        return follow(lambda address: original(method, address, *args, **kwargs), url, edits)

    edits.on_import(
        "huggingface_hub.file_download",
        lambda module, edits: edits.wrap(module, "_request_with_retry", request),
    )
