"""Removed helpers of `torchvision.datasets`."""

import os
from typing import Any, Callable, Optional

from torch.utils.model_zoo import tqdm
from torchvision.datasets import folder, utils


def makedir_exist_ok(dirpath: str) -> None:
    os.makedirs(dirpath, exist_ok=True)


def gen_bar_updater() -> Callable[[int, int, int], None]:
    """A `reporthook` for `urlretrieve`."""
    bar = tqdm(total=None)

    def report(blocks: int, block_size: int, size: int) -> None:
        bar.total = bar.total or size or None
        bar.update(blocks * block_size - bar.n)

    return report


def get_confirm_token(response: Any) -> Optional[str]:
    return next(
        (value for name, value in response.cookies.items() if name.startswith("download_warning")), None
    )


def quota_exceeded(response: Any) -> bool:
    return "Google Drive - Quota exceeded" in response.text


def save_response_content(response: Any, destination: str, chunk_size: int = 32768) -> None:
    """It took a response until torchvision 0.12, and its chunks after."""
    chunks = response.iter_content(chunk_size) if hasattr(response, "iter_content") else response
    with open(destination, "wb") as file:
        file.writelines(chunks)


def _ending_in(suffix: str) -> Callable[[str], bool]:
    return lambda filename: filename.endswith(suffix)


is_tar, is_targz, is_tarxz, is_tgz, is_zip = map(_ending_in, (".tar", ".tar.gz", ".tar.xz", ".tgz", ".zip"))


def is_gzip(filename: str) -> bool:
    return filename.endswith(".gz") and not is_targz(filename)


def download_extract(url: str, root: str, filename: str, md5: str) -> None:
    utils.download_and_extract_archive(url, root, filename=filename, md5=md5)


def find_classes(dataset: object, dir: str) -> Any:
    return folder.find_classes(dir)


def no_download(call: Any, *args: Any, download: object, **kwargs: Any) -> None:
    if download:
        raise RuntimeError("ImageNet is no longer public: put its archives in the root folder yourself")
    call(*args, **kwargs)
