"""Removed options of the JSON and text printers."""

import copy
from typing import Any, Iterator, Optional

from shims.tables import Call


def _with_parts(message: Any) -> Iterator[Any]:
    yield message
    for field, value in message.ListFields():
        if field.message_type is not None:
            is_map = field.message_type.GetOptions().map_entry
            for part in [value] if hasattr(value, "ListFields") else value.values() if is_map else value:
                if hasattr(part, "ListFields"):
                    yield from _with_parts(part)


def _rounded(message: Any, float_format: Optional[str], double_format: Optional[str]) -> Any:
    message = copy.deepcopy(message)
    for part in _with_parts(message):
        for field, value in part.ListFields():
            spec = {field.CPPTYPE_FLOAT: float_format, field.CPPTYPE_DOUBLE: double_format}.get(
                field.cpp_type
            )
            if spec and not isinstance(value, float):
                value[:] = [float(format(number, spec)) for number in value]
            elif spec and not field.is_extension:
                setattr(part, field.name, float(format(value, spec)))
    return message


def including_default_value_fields(call: Call, message: Any, *args: Any, **kw: Any) -> Any:
    if kw.pop("including_default_value_fields"):
        # The new option leaves out proto2's optional fields, which the old one printed.
        kw["always_print_fields_with_no_presence"] = True
        message = copy.deepcopy(message)
        for part in _with_parts(message):
            for field in part.DESCRIPTOR.fields:
                if field.has_presence and not field.message_type and not field.containing_oneof:
                    setattr(part, field.name, getattr(part, field.name))
    return call(message, *args, **kw)


def float_precision(call: Call, message: Any, *args: Any, **kwargs: Any) -> Any:
    digits = kwargs.pop("float_precision")
    return call(_rounded(message, f".{digits}g", None) if digits else message, *args, **kwargs)


def number_formats(call: Call, message: Any, *args: Any, **kwargs: Any) -> Any:
    floats, doubles = kwargs.pop("float_format", None), kwargs.pop("double_format", None)
    return call(_rounded(message, floats, doubles or floats), *args, **kwargs)
