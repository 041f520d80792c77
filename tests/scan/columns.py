"""Seeded columns of every type and shape."""

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


def nulls(rng, count, share):
    """Scattered nulls, with stretches of none and of nothing else, so that levels have runs."""
    mask = rng.random(count) < share
    for start in rng.integers(0, count + 1, 6 if 0 < share < 1 else 0):
        mask[start : start + rng.integers(1, count // 12 + 2)] = start % 2
    return pa.array(mask)


def strings(rng, count, longest=24, alphabet=(97, 123)):
    sizes = rng.integers(0, longest, count)
    sizes[rng.random(count) < 0.003] = 300
    offsets = np.append(0, sizes.cumsum()).astype("int32")
    data = rng.integers(*alphabet, offsets[-1], dtype="uint8")
    return pa.Array.from_buffers(
        pa.binary(), count, [None, pa.py_buffer(offsets), pa.py_buffer(data)]
    )


def values(rng, kind, count):
    if kind == pa.null():
        return pa.nulls(count)
    if kind == pa.bool_():
        return nulls(rng, count, 0.5)
    if kind == pa.binary():
        return strings(rng, count, alphabet=(0, 3))
    if kind in (pa.string(), pa.large_string()):
        shared = pa.array(["", "a", "https://example.org/", "https://example.org/é"])
        prefixes = shared.take(np.sort(rng.integers(0, 4, count)))
        return pc.binary_join_element_wise(
            prefixes, strings(rng, count).cast(pa.string()), ""
        ).cast(kind)
    if pa.types.is_decimal(kind):
        words = np.zeros((count, 2), "int64")
        digits = kind.precision if kind.precision <= 18 else max(kind.precision - 20, 0)
        words[:, 1] = rng.integers(1 - 10**digits, 10**digits, count)
        words[:, 0] = words[:, 1] if kind.precision <= 18 else rng.integers(0, 2**62, count)
        words[:, 1] >>= 63 if kind.precision <= 18 else 0
        return pa.Array.from_buffers(kind, count, [None, pa.py_buffer(words)])
    if pa.types.is_floating(kind):
        numbers = rng.normal(0, 100, count) * 10.0 ** rng.integers(-9, 2, count)
        numbers[::97] = rng.choice([np.inf, -np.inf, -0.0, np.nan], len(numbers[::97]))
        return pa.array(numbers.astype(f"float{kind.bit_width}"))
    data = rng.integers(0, 256, (count, kind.byte_width), dtype="uint8")
    data[: count // 2, rng.integers(1, kind.byte_width + 1) :] = 0
    return pa.Array.from_buffers(kind, count, [None, pa.py_buffer(data)])


def column(rng, kind, count, share, distinct=None):
    """`share` of each level is null, and a leaf has at most `distinct` values."""
    mask = nulls(rng, count, share)
    if pa.types.is_struct(kind):
        fields = [column(rng, field.type, count, share, distinct) for field in kind]
        return pa.StructArray.from_arrays(fields, fields=list(kind), mask=mask)
    if pa.types.is_list(kind):
        sizes = rng.integers(0, 5, count)
        sizes[count // 3 :: 1000] = 150
        sizes[mask.to_numpy(False)] = 0
        offsets = np.append(0, sizes.cumsum()).astype("int32")
        elements = column(rng, kind.value_type, offsets[-1], share, distinct)
        return pa.ListArray.from_arrays(offsets, elements, mask=mask)
    picks = rng.integers(0, distinct, count) if distinct else np.arange(count)
    picks[count // 2 : count // 2 + count // 10] = 0
    return values(rng, kind, distinct or count).take(pa.array(picks, mask=mask.to_numpy(False)))


def table(kinds, count, share=0.3, distinct=None, seed=1):
    rng = np.random.default_rng(seed)
    return pa.table(
        {name: column(rng, kind, count, share, distinct) for name, kind in kinds.items()}
    )
