"""Kernels from expressions, typed by their data."""

from __future__ import annotations

import itertools
from collections.abc import Mapping, Sequence
from fnmatch import fnmatch
from typing import TYPE_CHECKING, Any

from prefuse import _core, _params, _sources, _spec
from prefuse._kernel import Kernel
from prefuse._scan import Paths, Scan, encode_paths
from prefuse._table import Table
from prefuse.errors import SpecError, UnsupportedError

if TYPE_CHECKING:
    from prefuse._runtime import Runtime

Outputs = str | Mapping[str, str] | Sequence[str | Mapping[str, str]]
_MOST_KEPT = 64


class AdHocKernel:
    """A transform, filter or aggregation that is planned for each schema that it meets."""

    def __init__(
        self,
        runtime: Runtime,
        select: Outputs | None,
        where: str | None,
        group_by: Outputs | None,
        params: Mapping[str, str],
        contract: bool,
    ) -> None:
        self._runtime = runtime
        self._params = dict(params)
        self._keys: dict[str, Any] = {
            "where": where,
            "group_by": [group_by] if isinstance(group_by, str) else group_by,
            "select": {"result": select} if isinstance(select, str) else select,
            "contract": contract or None,
        }
        self._kernels: dict[object, Kernel] = {}

    def __call__(self, data: Any, /, **params: Any) -> Table:
        """Runs the kernel, as `Kernel` does."""
        whole = _core.gather(data) if type(data) is dict else None
        if whole is not None:
            return self._typed(whole, params)._run_whole(whole, params)
        arrays = _sources.batches(data)
        first = next(arrays)
        return self._typed(first, params)._run(itertools.chain([first], arrays), params)

    def scan(self, paths: Paths, /, **params: Any) -> Scan:
        """Runs the kernel on Parquet files, with the types of the first."""
        schema = _core.parquet_schema(encode_paths(paths)[0])
        return self._typed(schema, params).scan(paths, **params)

    def bind(self, data: Any, /, **params: Any) -> Kernel:
        """The kernel for the types of this data and these params."""
        return self._typed(next(_sources.batches(data)), params)

    def spec(self, data: Any, name: str = "kernel", /, **params: Any) -> str:
        """That kernel as a spec, for `prefuse compile`."""
        return self._write(name, _core.fields(next(_sources.batches(data))), self._types(params))

    def _types(self, params: Mapping[str, Any]) -> dict[str, str]:
        undeclared = sorted(params.keys() - self._params.keys() - {"stream"})
        return self._params | {name: _params.type_of(name, params[name]) for name in undeclared}

    def _typed(self, batch: _core.Array, params: Mapping[str, Any]) -> Kernel:
        columns = _core.fields(batch)
        types = self._types(params) if params else self._params
        key = (columns, *types.items())
        kernel = self._kernels.get(key)
        if kernel is None:
            try:
                kernel = self._runtime.from_spec(self._write("ad_hoc", columns, types))
            except SpecError as error:
                if left_out := [name for name, kind, _ in columns if kind is None]:
                    error.add_note(f"These columns have types that are not supported: {left_out}")
                raise
            if len(self._kernels) >= _MOST_KEPT:
                self._kernels.clear()
            self._kernels[key] = kernel
        return kernel

    def _write(self, name: str, columns: _core.Fields, params: Mapping[str, str]) -> str:
        select = self._keys["select"]
        takes_all = select is None and self._keys["group_by"] is None
        patterns = (
            [] if isinstance(select, Mapping) else [s for s in select or [] if type(s) is str]
        )
        declared: dict[str, str] = {}
        for column, kind, nullable in columns:
            if kind is not None:
                declared[column] = kind if nullable else f"{kind} not null"
            elif takes_all or any(fnmatch(column.lower(), p.lower()) for p in patterns):
                raise UnsupportedError(f"column `{column}` has a type that is not supported")
        return _spec.write({name: {"input": declared, "params": params or None, **self._keys}})
