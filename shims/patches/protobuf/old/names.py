"""Removed functions of protobuf."""

from typing import Any, List

from google.protobuf import message_factory


def _register_extension(field_descriptor: Any) -> None:
    """The pool learns an extension when its file is added, so there is only that to check."""
    field_descriptor.file.pool.FindExtensionByName(field_descriptor.full_name)


register_extension = staticmethod(_register_extension)


def get_prototype(factory: object, descriptor: Any) -> Any:
    return message_factory.GetMessageClass(descriptor)


def get_messages(factory: Any, files: List[str]) -> Any:
    return message_factory.GetMessageClassesForFiles(files, factory.pool)


def parse_message(descriptor: Any, byte_str: bytes) -> Any:
    return message_factory.GetMessageClass(descriptor).FromString(byte_str)


def _label(field: Any) -> int:
    if field.is_repeated:
        return field.LABEL_REPEATED
    return field.LABEL_REQUIRED if field.is_required else field.LABEL_OPTIONAL


label = property(_label)
