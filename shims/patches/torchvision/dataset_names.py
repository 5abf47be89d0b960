"""Removed names of `torchvision.datasets` and `torchvision.io`."""

from shims.tables import Argument, Name, Unsupported, table

_DATASETS = "torchvision.datasets"
_UTILS = "torchvision.datasets.utils"
_NO_VIDEO = "torchvision has no video decoder any more; use torchcodec or PyAV"
_VIDEO = ("read_video", "read_video_timestamps", "write_video", "VideoReader")

table(
    "torchvision-dataset-names",
    "torchvision",
    [
        Name(f"{_UTILS}:makedir_exist_ok", ".old.datasets:makedir_exist_ok", removed="0.6"),
        Name(f"{_UTILS}:gen_bar_updater", ".old.datasets:gen_bar_updater", removed="0.15"),
        Name(f"{_UTILS}:_get_confirm_token", ".old.datasets:get_confirm_token", removed="0.13"),
        Name(f"{_UTILS}:_quota_exceeded", ".old.datasets:quota_exceeded", removed="0.13"),
        Name(f"{_UTILS}:_save_response_content", ".old.datasets:save_response_content", removed="0.18"),
        *(
            Name(f"{_UTILS}:_is_{kind}", f".old.datasets:is_{kind}", removed="0.10")
            for kind in ("tar", "targz", "tarxz", "tgz", "gzip", "zip")
        ),
        Name(f"{_DATASETS}.mnist:download_url", f"{_UTILS}:download_url", removed="0.10"),
        Name(f"{_DATASETS}.mnist:makedir_exist_ok", ".old.datasets:makedir_exist_ok", removed="0.6"),
        Name(f"{_DATASETS}.voc:download_extract", ".old.datasets:download_extract", removed="0.9"),
        Name(
            f"{_DATASETS}.folder:DatasetFolder._find_classes",
            ".old.datasets:find_classes",
            removed="0.10",
            on_class=True,
        ),
        Argument(
            f"{_DATASETS}.folder:make_dataset", "dir", removed="0.6", renamed="directory", in_place=True
        ),
        Argument(
            f"{_DATASETS}:ImageNet.__init__", "download", removed="0.12", adapt=".old.datasets:no_download"
        ),
        Unsupported(f"{_DATASETS}:Kinetics400", _NO_VIDEO, removed="0.14"),
        *(Unsupported(f"torchvision.io:{name}", _NO_VIDEO, removed="0.26") for name in _VIDEO),
    ],
    summary="The download helpers that data sets of one's own imported, and the video functions",
    cause="They were private, or torchvision dropped the feature.",
    change="The helpers are back. The video functions can be imported, and raise when called.",
    limits="Not from `torchvision.io.video`, which is still there and fails to import.",
)
