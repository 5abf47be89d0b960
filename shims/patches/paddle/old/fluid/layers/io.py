from typing import Any, Optional, Sequence

from paddle.base import framework, reader, unique_name

from .._operators import Tensor, append


def _input(name: str, shape: Sequence[Optional[int]], dtype: Any, lod_level: int, **details: Any) -> Tensor:
    if framework.in_dygraph_mode():
        raise AssertionError(
            "fluid's `data` needs static mode. Paddle 2 starts in dynamic mode: call paddle.enable_static(), "
            "or if this is Paddle 1 code, use --as-of paddlepaddle==1.8"
        )
    sizes = [-1 if size is None else size for size in shape]
    block = framework.default_main_program().global_block()
    return block.create_var(name=name, shape=sizes, dtype=dtype, lod_level=lod_level, is_data=True, **details)


def data(
    name: str,
    shape: Sequence[Optional[int]],
    append_batch_size: bool = True,
    dtype: Any = "float32",
    lod_level: int = 0,
    type: Any = None,
    stop_gradient: bool = True,
) -> Tensor:
    if append_batch_size and all(size is not None and size >= 0 for size in shape):
        shape = [-1, *shape]
    return _input(
        name, shape, dtype, lod_level, stop_gradient=stop_gradient, **({"type": type} if type else {})
    )


class _Reader:
    """What `py_reader` gives. `read_file` makes it a loader that the program reads from."""

    def __init__(self, capacity: int, variables: Sequence[Tensor], use_double_buffer: bool) -> None:
        self._capacity, self._variables, self._double_buffer = capacity, variables, use_double_buffer
        self._loader: Any = None

    def _read(self) -> Any:
        if self._loader is None:
            copies = [
                _input(
                    unique_name.generate("read_file"), one.shape, one.dtype, one.lod_level, stop_gradient=True
                )
                for one in self._variables
            ]
            self._loader = reader.GeneratorLoader(copies, self._capacity, self._double_buffer, False, False)
        return self._loader

    def decorate_paddle_reader(self, reader: Any, places: Any = None) -> None:
        self._read().set_sample_list_generator(reader)

    def decorate_tensor_provider(self, reader: Any, places: Any = None) -> None:
        self._read().set_batch_generator(reader)

    decorate_sample_list_generator, decorate_batch_generator = (
        decorate_paddle_reader,
        decorate_tensor_provider,
    )

    def start(self) -> None:
        self._loader.start()

    def reset(self) -> None:
        self._loader.reset()

    @property
    def queue(self) -> Any:
        return self._loader.queue


def py_reader(
    capacity: int,
    shapes: Sequence[Any],
    dtypes: Sequence[Any],
    lod_levels: Optional[Sequence[int]] = None,
    name: Optional[str] = None,
    use_double_buffer: bool = True,
) -> _Reader:
    with framework.program_guard(framework.Program()):
        rows = enumerate(zip(shapes, dtypes, lod_levels or [0] * len(shapes)))
        return _Reader(capacity, [_input(str(index), *row) for index, row in rows], use_double_buffer)


def create_py_reader_by_data(
    capacity: int, feed_list: Sequence[Tensor], name: Optional[str] = None, use_double_buffer: bool = True
) -> _Reader:
    return _Reader(capacity, feed_list, use_double_buffer)


def double_buffer(reader: _Reader, place: Any = None, name: Optional[str] = None) -> _Reader:
    return reader


def read_file(reader: _Reader) -> Any:
    variables = reader._read()._feed_list
    return variables[0] if len(variables) == 1 else list(variables)


def load(out: Tensor, file_path: str, load_as_fp16: Optional[bool] = None) -> None:
    append("load", {}, {"Out": out}, {"file_path": file_path, "load_as_fp16": load_as_fp16})
