"""Reads other libraries' data and CUDA streams, without copying."""

from __future__ import annotations

import itertools
import sys
import types
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeVar

from prefuse import _core
from prefuse.errors import SqlError

Arrays = Iterator["_core.Array"]
T = TypeVar("T")

DEFAULT_STREAM = (0, None)


class Chunked:
    """Data of our own, which is passed on as it is and so keeps its stream."""

    __slots__ = ()

    def _arrays(self) -> Arrays:
        raise NotImplementedError


def _from_stream(capsule: object) -> Arrays:
    arrays = iter(lambda: _core.read_stream(capsule, False), None)
    first = next(arrays, None) or _core.read_stream(capsule, True)
    assert first is not None
    return itertools.chain([first], arrays)


def _from_arrow(data: Any) -> Arrays | None:
    if isinstance(data, Chunked):
        return data._arrays()
    if hasattr(data, "__arrow_c_device_array__"):
        return iter([_core.import_array(*data.__arrow_c_device_array__())])
    if hasattr(data, "__arrow_c_device_stream__"):
        return _from_stream(data.__arrow_c_device_stream__())
    if hasattr(data, "__arrow_c_array__"):
        return iter([_core.import_array(*data.__arrow_c_array__())])
    if hasattr(data, "__arrow_c_stream__"):
        return _from_stream(data.__arrow_c_stream__())
    return None


def _from_dlpack(name: str, data: Any) -> _core.Array:
    masked = sys.modules.get("numpy.ma")
    if masked and isinstance(data, masked.MaskedArray):
        raise TypeError(f"column `{name}` has a mask, which DLPack drops: use `pyarrow.array`")
    try:
        try:
            capsule = data.__dlpack__(max_version=(1, 0))
        except TypeError:  # DLPack's way of finding a producer from before version 1
            capsule = data.__dlpack__()
    except BufferError as error:
        raise TypeError(f"column `{name}`: {error}") from error
    return _core.import_dlpack(name, capsule)


def _column(name: str, data: Any) -> list[_core.Array]:
    if hasattr(data, "to_pylibcudf"):  # a cuDF Series' own Arrow export goes through the host
        data = data.to_pylibcudf()[0]
    if tensor := _core.import_tensor(name, data):
        return [tensor]
    if arrays := _from_arrow(data):
        return list(arrays)
    if hasattr(data, "__dlpack__"):
        return [_from_dlpack(name, data)]
    raise TypeError(f"column `{name}` is a {type(data).__name__}, which has no Arrow or DLPack")


def _rows(array: _core.Array) -> int:
    return _core.place(array)[0]


def _pieces(chunks: list[_core.Array], ends: list[int]) -> Arrays:
    """Cuts a column at `ends`, which include the ends of its chunks."""
    rest = iter(chunks)
    chunk, base = next(rest), 0
    for start, end in itertools.pairwise([0, *ends]):
        while end > base + _rows(chunk):
            base += _rows(chunk)
            chunk = next(rest)
        yield _core.window(chunk, start - base, end - start)


def _from_columns(data: Mapping[str, Any]) -> Arrays:
    columns = {name: _column(name, column) for name, column in data.items()}
    ends = {name: list(itertools.accumulate(map(_rows, c))) for name, c in columns.items()}
    rows = next(iter(ends.values()))[-1] if ends else 0
    for name, own in ends.items():
        if own[-1] != rows:
            raise ValueError(f"column `{name}` has {own[-1]} rows, but the first has {rows}")
    cuts = sorted(set().union(*ends.values()) - {0}) or [0]
    pieces = {name: _pieces(chunks, cuts) for name, chunks in columns.items()}
    for _ in cuts:
        batch = _core.gather({name: next(piece) for name, piece in pieces.items()})
        assert batch is not None
        yield batch


def batches(data: Any) -> Arrays:
    """At least one batch, with the rows of a table, a stream or a mapping of columns."""
    if hasattr(data, "to_pylibcudf") and hasattr(data, "columns"):
        data = {name: data[name] for name in data.columns}
    arrays = _from_columns(data) if isinstance(data, Mapping) else _from_arrow(data)
    if arrays is None:
        raise TypeError(
            f"the data must be an Arrow batch, table or stream, or a dict of columns, "
            f"not {type(data).__name__}"
        )
    return arrays


def peek(arrays: Arrays) -> tuple[bool, Arrays]:
    """Whether there are several batches, and all of them."""
    head = list(itertools.islice(arrays, 2))
    return len(head) > 1, itertools.chain(head, arrays)


def whole_batch(data: Any) -> _core.Array:
    """The data as one batch. pyarrow joins the pieces, if there are several."""
    chunks = list(batches(data))
    if len(chunks) == 1:
        return chunks[0]
    if _core.place(chunks[0])[1] >= 0:
        raise ValueError("a join's right side must be one batch if it is on the GPU")
    import pyarrow

    stream = _core.export_stream(chunks[0], chunks, 0)
    reader = pyarrow.RecordBatchReader.from_stream(
        types.SimpleNamespace(__arrow_c_stream__=lambda requested_schema: stream)
    )
    return next(batches(pyarrow.concat_batches(list(reader))))


def cuda_stream(stream: Any) -> _core.Stream | None:
    """A stream's handle, and the object that keeps it open."""
    if stream is None:
        return None
    if hasattr(stream, "__cuda_stream__"):
        handle = stream.__cuda_stream__()[1]
    else:
        handle = getattr(stream, "cuda_stream", getattr(stream, "ptr", stream))
    if type(handle) is not int or handle < 0:
        raise TypeError(f"`stream` must be a CUDA stream or its handle, not {stream!r}")
    return handle, stream


def each(work: Callable[[_core.Array], T], arrays: Arrays) -> list[T]:
    """Works on each batch. An error's row is counted from the start of the first."""
    results, rows = [], 0
    for array in arrays:
        try:
            results.append(work(array))
        except SqlError as error:
            raise error.after(rows) from None
        rows += _rows(array)
    return results
