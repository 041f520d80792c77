/* Random lists and structs come through kernels as they went in. */
#include "tests/filter/batches.h"

static const struct {
    const char *declared, *stored;
} columns[] = {
    {"list<int64>"},
    {"struct<a: list<bool>, b: list<decimal128(20,0)>, c: list<decimal32(5,0)>, d: list<bool8>>",
     "struct<a: list<bool>, b: list<decimal128(20,0)>, c: list<decimal64(5,0)>, d: list<bool8>>"},
    {"list<list<string>>", "large_list<list<large_string>>"},
    {"struct<a: bool, b: list<bool>, c: struct<d: int8, e: float32>, f: string>",
     "struct<a: bool8, b: list<bool>, c: struct<d: int8, e: float32>, f: string_view>"},
    {"list<struct<a: decimal64(9,2), b: decimal128(9,2), c: string, d: bool8>>",
     "list<struct<a: decimal128(9,2), b: decimal32(9,2), c: dictionary<int16, string>, d: bool>>"},
    {"struct<a: list<int16>, b: uint8>",
     "dictionary<int32, struct<a: dictionary<uint16, list<int16>>, b: dictionary<uint8, uint8>>>"},
};

enum { ROWS = 700 };

static pf_datum random_datum(const pf_type *type, uint64_t *state)
{
    pf_datum datum = {.is_null = pf_random(state) % 5 == 0};
    size_t size = pf_random(state) % (pf_random(state) % 40 ? 4 : 70);
    if (datum.is_null)
        return datum;
    if (pf_type_is_nested(type)) {
        datum.count = type->id == PF_TYPE_LIST ? size : type->children.count;
        pf_datum *items = PF_NEW_ARRAY(test_arena(), pf_datum, datum.count);
        for (size_t i = 0; i < datum.count; i++)
            items[i] = random_datum(pf_item_type(type, i), state);
        datum.items = items;
    } else if (pf_type_is_bytes(type)) {
        char *text = PF_NEW_ARRAY(test_arena(), char, size);
        for (size_t i = 0; i < size; i++)
            text[i] = (char)('a' + pf_random(state) % 26);
        datum.bytes = (pf_bytes){text, size};
    } else if (type->id == PF_TYPE_FLOAT32) {
        datum.cell.float32 = (float)size / 8;
    } else if (type->id == PF_TYPE_BOOL) {
        datum.cell.integer = size % 2;
    } else {
        datum.cell.integer = (int)(pf_random(state) % 200) - (pf_type_is_unsigned(type) ? 0 : 100);
    }
    return datum;
}

/* A filter keeps `x` where `pick` is true, and a transform takes `x` there and `y` elsewhere. */
START_TEST(copies_every_layout)
{
    const char *declared = columns[_i].declared;
    const char *stored = columns[_i].stored ? columns[_i].stored : declared;
    const pf_type *row =
        row_of(pf_format(test_arena(), "pick: bool, x: %s, y: %s", stored, stored));
    pf_rows rows = {0}, kept = {0}, chosen = {0};
    for (uint64_t state = 1; rows.count < ROWS;) {
        pf_datum *made = PF_NEW_ARRAY(test_arena(), pf_datum, 2);
        made[0] = random_datum(row, &state);
        if (made->is_null)
            continue;
        bool picked = made->items[0].cell.integer;
        made[1] = (pf_datum){.items = &made->items[picked ? 1 : 2], .count = 1};
        PF_PUSH(test_arena(), &rows, (const pf_datum *)&made[0]);
        PF_PUSH(test_arena(), &chosen, (const pf_datum *)&made[1]);
        if (picked)
            PF_PUSH(test_arena(), &kept, (const pf_datum *)&made[1]);
    }
    const char *input =
        pf_format(test_arena(), "input: {pick: bool, x: '%s', y: '%s'}", declared, declared);
    pf_kernel *filter = exec_kernel("%s, where: pick, select: [x]", input);
    pf_call call = call_of(row, rows), empty = call_of(row, (pf_rows){0});
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(filter, &call, &out, &err));
    expect_rows(&out, kept, true);
    TEST_OK(pf_run(filter, &empty, &out, &err));
    expect_rows(&out, (pf_rows){0}, true);
    TEST_OK(pf_run(exec_kernel("%s, select: {r: 'if(pick, x, y)'}", input), &call, &out, &err));
    expect_rows(&out, chosen, true);
}
END_TEST

static int32_t zero(int64_t row, size_t column)
{
    (void)row, (void)column;
    return 0;
}

/* A join repeats one row until its copies pass 2^31 bytes or elements. */
static const char *const repeated[] = {"struct<a: string>", "list<bool>"};

START_TEST(grows_large_offsets)
{
    enum { SIZE = 1 << 16, COPIES = (1 << 15) + 1 };
    pf_datum *items = PF_NEW_ARRAY(test_arena(), pf_datum, SIZE);
    items[0].bytes = (pf_bytes){memset(PF_NEW_ARRAY(test_arena(), char, SIZE), 'x', SIZE), SIZE};
    pf_datum value = {.items = items, .count = _i ? SIZE : 1};
    const pf_datum *one = &(pf_datum){.items = &value, .count = 1};
    pf_call left = call_of(row_of("n: int32"), numbered_rows(COPIES, 1, zero));
    pf_call right =
        call_of(row_of(pf_format(test_arena(), "x: %s", repeated[_i])), (pf_rows){&one, 1});
    pf_kernel *kernel = exec_kernel(
        "join: inner, left: {n: int32}, right: {x: '%s'}, on: n = 0, select: [x]", repeated[_i]);
    if (test_device() == PF_DEVICE_SIM)
        test_skip();
    pf_batch on_device, out;
    pf_error err;
    TEST_OK(pf_copy_to_device(exec_runtime(), &left, &on_device, &err));
    TEST_OK(
        pf_join_run(kernel, &(pf_call){&on_device.schema, &on_device.array}, &right, &out, &err));
    const struct ArrowSchema *column = out.schema.children[0];
    ck_assert_str_eq(_i ? column->format : column->children[0]->format, _i ? "+L" : "U");

    struct ArrowDeviceArray last = out.array;
    last.array.offset = COPIES - 1;
    last.array.length = 1;
    pf_batch on_host;
    TEST_OK(pf_copy_to_host(exec_runtime(), &(pf_call){&out.schema, &last}, &on_host, &err));
    expect_rows(&on_host, (pf_rows){&one, 1}, true);
}
END_TEST

TEST_DEVICE_GROUP(nested)
{
    TEST_TABLE(copies_every_layout, columns);
}

TEST_DEVICE_GROUP(large)
{
    TEST_TABLE(grows_large_offsets, repeated);
}
