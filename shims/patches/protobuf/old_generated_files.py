import sys
from typing import Any, Callable, Optional, Set

import shims
from shims.tables import Edits

_DESCRIPTOR_KINDS = ("", "File", "Field", "Enum", "EnumValue", "Oneof", "Service", "Method")


def _generated_file(depth: int) -> str:
    """The module's name if the caller, this many frames up, is the top level of a generated file."""
    frame = sys._getframe(depth + 1)
    generated = frame.f_code.co_name == "<module>" and "_descriptor" in frame.f_globals
    return frame.f_globals.get("__name__", "") if generated and "DESCRIPTOR" in frame.f_globals else ""


def _ignore_writes(upb: Any, edits: Edits) -> None:
    """An old file links its descriptors up by hand, and the pool has already done so."""

    def ignore(cls: type, method: str) -> None:
        original: Optional[Callable[..., None]] = getattr(cls, method, None)

        def write(self: object, *args: object) -> None:
            if _generated_file(1):
                return
            if original is None:
                raise TypeError(f"{cls.__name__} is read-only")
            original(self, *args)

        edits.set(cls, method, write)

    for kind in _DESCRIPTOR_KINDS:
        ignore(getattr(upb, kind + "Descriptor"), "__setattr__")
    sample = upb.DescriptorPool().AddSerializedFile(b"\n\x01a")  # an empty file called "a"
    ignore(type(sample.message_types_by_name), "__setitem__")
    ignore(type(sample.dependencies), "append")


@shims.patch(
    "protobuf-old-generated-files",
    "google.protobuf",
    ">=4.21",
    kind="restore",
    symptoms=["Descriptors cannot be created directly", "Descriptors cannot not be created directly"],
    cause="Files from protoc before 3.19 build each descriptor by hand, which protobuf 4 refuses.",
    change="They get the descriptors from the serialized copy that each file holds, as they did with the C++ "
    "backend. The fast backend stays in use.",
)
def old_generated_files(protobuf: Any, edits: Edits) -> None:
    """`_pb2` files from an old protoc can be imported."""

    def install(upb: Any, edits: Edits) -> None:
        refuse = upb.Message._CheckCalledFromGeneratedFile
        seen: Set[str] = set()

        def check() -> None:
            module = _generated_file(2)
            if not module:
                refuse()
            elif module not in seen:
                if not seen:
                    _ignore_writes(upb, edits)
                seen.add(module)
                edits.fired(f"{module} is from an old protoc", "4.21")

        edits.set(upb.Message, "_CheckCalledFromGeneratedFile", staticmethod(check))

    edits.on_import("google._upb._message", install)
