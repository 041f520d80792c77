/* Copies lists and structs from inputs in any layout, one array of the output at a time. */
#include "compiler/device/arrays.h"
#include "compiler/device/drivers/filter/places.h"
#include "compiler/device/drivers/filter/search.h"

#define PF_BOUNDS __launch_bounds__(PF_BLOCK)

/* The first of the 32 items that this warp takes in a step. */
PF_DEVICE int64_t pf_step_first(int step)
{
    const int64_t warp = (int64_t)blockIdx.x * (PF_BLOCK / PF_WARP) + threadIdx.x / PF_WARP;
    return (warp * PF_NESTED_STEPS + step) * PF_WARP;
}

#define PF_EACH_STEP(first, count)                                                                 \
    PF_NO_UNROLL                                                                                   \
    for (int64_t first = pf_step_first(0);                                                         \
         first < pf_step_first(PF_NESTED_STEPS) && first < (count); first += PF_WARP)

/* A number's bits, sign-extended, which is how decimals change their width. */
PF_DEVICE pf_i128 pf_number_at(const uint8_t *data, int width, int64_t row)
{
    return width == 1   ? ((const int8_t *)data)[row]
           : width == 2 ? ((const int16_t *)data)[row]
           : width == 4 ? ((const int32_t *)data)[row]
           : width == 8 ? ((const int64_t *)data)[row]
                        : ((const pf_i128 *)data)[row];
}

PF_DEVICE void pf_put_number(uint8_t *data, int width, int64_t row, pf_i128 value)
{
    if (width == 1)
        ((int8_t *)data)[row] = (int8_t)value;
    else if (width == 2)
        ((int16_t *)data)[row] = (int16_t)value;
    else if (width == 4)
        ((int32_t *)data)[row] = (int32_t)value;
    else if (width == 8)
        ((int64_t *)data)[row] = (int64_t)value;
    else
        ((pf_i128 *)data)[row] = value;
}

PF_DEVICE void pf_put_bits(uint8_t *bitmap, int64_t first, bool bit)
{
    const uint32_t word = __ballot_sync(PF_ALL_LANES, bit);
    if (PF_LANE == 0)
        ((uint32_t *)bitmap)[first / PF_WARP] = word;
}

PF_DEVICE int64_t pf_place_row(int64_t place)
{
    return place & (((int64_t)1 << PF_PLACE_SHIFT) - 1);
}

/* The place of a row of the output. A struct's moves on, to be ready for its next field. */
PF_DEVICE int64_t pf_take_place(const pf_nested_args *args, int64_t row, int64_t *hint)
{
    const pf_level *parent = &args->parent;
    const bool exists = row < args->own.rows;
    if (parent->starts) {
        const int64_t list =
            pf_lane_find(parent->starts, parent->rows, hint, exists ? row : args->own.rows - 1);
        return exists ? parent->places[list] + (row - parent->starts[list]) : PF_NOWHERE;
    }
    const int64_t place = exists ? parent->places[row] : PF_NOWHERE;
    if (place != PF_NOWHERE)
        parent->places[row] =
            pf_place(args->sources[place >> PF_PLACE_SHIFT].sibling, pf_place_row(place));
    return place;
}

/* Follows a dictionary. Gives PF_NOWHERE for a null. Indices are never negative. */
PF_DEVICE int64_t pf_resolve(const pf_nested_args *args, int64_t place)
{
    while (place != PF_NOWHERE) {
        const int64_t slot = place >> PF_PLACE_SHIFT, row = pf_place_row(place);
        const pf_source source = args->sources[slot];
        if (!pf_valid_at(args->slots + slot, row))
            break;
        if (!source.is_dictionary)
            return place;
        const uint64_t index =
            (uint64_t)pf_number_at(args->slots[slot].column.data, source.width, row);
        place = pf_place(slot + 1, (int64_t)(index & ~0ULL >> (64 - 8 * source.width)));
    }
    return PF_NOWHERE;
}

/* What a row holds: its bits, or the place of what is inside it and in *size how much is. */
PF_DEVICE pf_i128 pf_read_place(const pf_nested_args *args, int64_t place, int64_t *size)
{
    const int64_t index = place >> PF_PLACE_SHIFT, row = pf_place_row(place);
    const pf_slot *slot = args->slots + index;
    const int width = args->sources[index].width;
    if (args->content == PF_HOLDS_STRUCTS)
        return pf_place(index + 1, row);
    if (args->content == PF_HOLDS_LISTS) {
        const pf_ref list = pf_list_at(slot, width, row);
        *size = list.count;
        return pf_place(index + 1, list.at);
    }
    if (args->content == PF_HOLDS_STRINGS && width == 16) {
        const pf_str view = pf_view_at(slot, row);
        *size = view.size;
        return (int64_t)view.bytes;
    }
    if (args->content == PF_HOLDS_STRINGS) {
        const int64_t begin = pf_offset_at(slot, width, row);
        *size = pf_offset_at(slot, width, row + 1) - begin;
        return (int64_t)slot->column.chars + begin;
    }
    if (!width)
        return pf_bit_at(slot->column.data, slot->column.offset + row);
    const pf_i128 number = pf_number_at(slot->column.data, width, row);
    return args->content == PF_HOLDS_BOOLS ? number != 0 : number;
}

PF_KERNEL(pf_copy_rows, PF_BOUNDS, pf_nested_args, pf_nothing)
{
    (void)extra;
    const pf_level *own = &args->own;
    int64_t hint = PF_NO_HINT;
    PF_EACH_STEP(first, own->rows)
    {
        const int64_t row = first + PF_LANE;
        int64_t place = pf_take_place(args, row, &hint), size = 0;
        if (args->content == PF_HOLDS_NULLS)
            continue;
        place = pf_resolve(args, place);
        const bool valid = place != PF_NOWHERE;
        const pf_i128 value = valid ? pf_read_place(args, place, &size) : 0;
        pf_put_bits(args->to.validity, first, valid);
        if (!own->places && !args->width)
            pf_put_bits(args->to.data, first, value != 0);
        else if (row < own->rows && own->places)
            own->places[row] = valid ? (int64_t)value : PF_NOWHERE;
        else if (row < own->rows)
            pf_put_number(args->to.data, args->width, row, value);
        if (row < own->rows && own->starts)
            own->starts[row] = size;
    }
}

/* Parts what pf_list_place() gave for each row, which is in the parent's `places`. */
PF_KERNEL(pf_split_lists, PF_BOUNDS, pf_nested_args, pf_nothing)
{
    (void)extra;
    PF_EACH_STEP(first, args->own.rows - PF_LANE)
    {
        const int64_t row = first + PF_LANE;
        args->own.places[row] = args->parent.places[2 * row];
        args->own.starts[row] = args->parent.places[2 * row + 1];
    }
}

PF_KERNEL(pf_copy_offsets, PF_BOUNDS, pf_nested_args, pf_nothing)
{
    (void)extra;
    PF_EACH_STEP(first, args->own.rows + 1 - PF_LANE)
    {
        const int64_t row = first + PF_LANE;
        pf_put_number(args->to.data, args->width, row, args->own.starts[row]);
    }
}

/* Each lane puts together 8 bytes of the output, from however many strings. */
PF_KERNEL(pf_copy_chars, PF_BOUNDS, pf_nested_args, pf_nothing)
{
    (void)extra;
    const pf_level *own = &args->own;
    const int64_t total = args->to.capacity;
    int64_t hint = PF_NO_HINT;
    PF_EACH_STEP(first, (total + 7) / 8)
    {
        const int64_t begin = 8 * (first + PF_LANE), end = begin + 8 < total ? begin + 8 : total;
        int64_t row =
            pf_lane_find(own->starts, own->rows, &hint, begin < total ? begin : total - 1);
        uint64_t word = 0;
        PF_NO_UNROLL
        for (int64_t at = begin; at < end; row++) {
            if (own->starts[row + 1] <= at)
                row = pf_find_between(own->starts, row, own->rows - 1, at);
            const int64_t stop = own->starts[row + 1] < end ? own->starts[row + 1] : end;
            const uint8_t *from = (const uint8_t *)(own->places[row] + (at - own->starts[row]));
            word |= pf_bytes_word(from, (int32_t)(stop - at), 0) << 8 * (at - begin);
            at = stop;
        }
        if (begin < total)
            ((uint64_t *)args->to.chars)[first + PF_LANE] = word;
    }
}
