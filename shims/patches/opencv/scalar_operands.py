from typing import Any

from shims.tables import Call, Meaning, table


def _has_a_number(args: Any, kwargs: Any) -> bool:
    return any(map(_is_a_number, (*args[:2], kwargs.get("src1"), kwargs.get("src2"))))


def _is_a_number(value: Any) -> bool:
    return isinstance(value, (int, float))


def on_the_first_channel(call: Call, *args: Any, **kwargs: Any) -> Any:
    operands = [*args[:2], *(kwargs.pop(name) for name in ("src1", "src2")[len(args) :] if name in kwargs)]
    if any(getattr(each, "ndim", 0) == 3 and each.shape[2] > 1 for each in operands):
        call.fired(f"{call.name}: a number stands for the first channel alone")
        operands = [(each, 0, 0, 0) if _is_a_number(each) else each for each in operands]
    return call(*operands, *args[2:], **kwargs)


table(
    "opencv-scalar-operands",
    "cv2",
    [Meaning("cv2:{absdiff,add,divide,multiply,subtract}", on_the_first_channel, when=_has_a_number)],
    changed="4.9",
    summary="In `cv2.add(image, 10)` and its kin the number is for the first channel, and the others get 0",
    cause="OpenCV 4.9 repeats the number for every channel.",
)
