/* Columns that a filter passes through come out as they went in. */
#include "tests/filter/batches.h"

/* Sizes are below `size`, but one row in `rare` has one below `rare_size`. */
static const struct shape {
    size_t rows, kept_in_100, size, rare, rare_size;
} shapes[] = {
    {1, 100, 3, 1, 3},    {5000, 50, 2, 999, 2},    {3000, 100, 6, 50, 40}, {9000, 2, 30, 9, 700},
    {300, 70, 900, 9, 2}, {700, 50, 4, 120, 90000}, {40000, 60, 3, 9, 9},
};

#define FIXED "a: int8, b: bool, c: int16, d: int32, e: int64, f: decimal128(20,0), "
#define LISTS ", i: list<int8>, j: list<int16>, k: list<int32>, l: list<int64>"

static pf_datum random_datum(const struct shape *shape, const pf_type *type, uint64_t *state)
{
    pf_datum datum = {.is_null = pf_random(state) % 7 == 0};
    if (datum.is_null || !pf_has_offsets(type)) {
        datum.cell.integer = (int)(pf_random(state) % (type->id == PF_TYPE_BOOL ? 2 : 128));
        return datum;
    }
    size_t size = pf_random(state) % shape->rare ? shape->size : shape->rare_size;
    size = pf_random(state) % size;
    if (type->id == PF_TYPE_LIST) {
        pf_datum *items = PF_NEW_ARRAY(test_arena(), pf_datum, size);
        for (size_t i = 0; i < size; i++)
            items[i] = random_datum(shape, pf_item_type(type, i), state);
        return (pf_datum){.items = items, .count = size};
    }
    char *text = PF_NEW_ARRAY(test_arena(), char, size);
    for (size_t i = 0; i < size; i++)
        text[i] = (char)('a' + pf_random(state) % 26);
    return (pf_datum){.bytes = {text, size}};
}

/* The row's first column says whether it is kept, and `kept` gets its others. */
static pf_call random_call(const struct shape *shape, const pf_type *row, pf_rows *kept)
{
    pf_rows rows = {0};
    size_t columns = row->children.count;
    for (uint64_t state = shape->rows; rows.count < shape->rows;) {
        pf_datum *made = PF_NEW_ARRAY(test_arena(), pf_datum, 2 + columns), *cells = made + 2;
        cells[0].cell.integer = pf_random(&state) % 100 < shape->kept_in_100;
        for (size_t i = 1; i < columns; i++)
            cells[i] = random_datum(shape, pf_item_type(row, i), &state);
        made[0] = (pf_datum){.items = cells, .count = columns};
        made[1] = (pf_datum){.items = cells + 1, .count = columns - 1};
        PF_PUSH(test_arena(), &rows, (const pf_datum *)&made[0]);
        if (cells[0].cell.integer)
            PF_PUSH(test_arena(), kept, (const pf_datum *)&made[1]);
    }
    return call_of(row, rows);
}

START_TEST(copies_every_kind_of_column)
{
    const struct shape *shape = &shapes[_i / 2];
    bool few = shape->rows > 10000, large = _i % 2;
    const char *stored = few ? large ? "b: bool, g: large_string" : "b: bool, g: string"
                         : large
                             ? "g: string, h: large_string, k: list<int32>, l: large_list<int64>"
                             : FIXED "g: string" LISTS;
    pf_kernel *kernel = exec_kernel(
        "input: {keep: bool, a: int8, b: bool, c: int16, d: int32, e: int64, f: 'decimal(20,0)', "
        "g: string, h: large_string" LISTS "}, where: keep, select: [%s]",
        few     ? "b, g"
        : large ? "g, h, k, l"
                : "a, b, c, d, e, f, g, i, j, k, l");
    pf_rows kept = {0};
    pf_call call =
        random_call(shape, row_of(pf_format(test_arena(), "keep: bool, %s", stored)), &kept);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(kernel, &call, &out, &err));
    expect_rows(&out, kept, true);
}
END_TEST

/* Into characters at any alignment, with room for all but `_i` times 100 of the rows. */
START_TEST(writes_only_the_strings_that_fit)
{
    enum { UNTOUCHED = 0x5a, SPARE = 8 };
    pf_rows kept = {0};
    pf_call call = random_call(&(struct shape){2500, 50, 9, 100, 60000},
                               row_of("keep: bool, s: string"), &kept);
    pf_kernel *kernel = exec_kernel("input: {keep: bool, s: string}, where: keep, select: [s]");
    size_t rows = kept.count - 100 * (size_t)_i;
    pf_text want = {.arena = test_arena()};
    pf_text_append(&want, "ZZZ", (size_t)_i);
    for (size_t i = 0; i < rows; i++)
        pf_text_append(&want, kept.items[i]->items[0].bytes.data,
                       kept.items[i]->items[0].bytes.size);
    size_t size = want.size - (size_t)_i;
    pf_text_append(&want, "ZZZZZZZZ", SPARE);

    char *chars = exec_allocate(want.size, UNTOUCHED);
    pf_buffers column = {exec_allocate(PF_ROUND_UP(rows, 32) / 8, UNTOUCHED),
                         exec_allocate(4 * (rows + 1), UNTOUCHED), chars + _i, (int64_t)size};
    pf_destination destination = destination_for(kernel, &call, &column, (int64_t)rows);
    pf_error err;
    TEST_OK(pf_run_into(kernel, &call, &destination, &err));
    const pf_outcome *outcome = exec_download(destination.outcome, sizeof *outcome);
    ck_assert_int_eq(pf_outcome_check(kernel, outcome, &err), _i ? PF_ERR_CAPACITY : PF_OK);
    ck_assert(memcmp(exec_download(chars, want.size), want.data, want.size) == 0);
    const int32_t *offsets = exec_download(column.data, 4 * (rows + 1));
    const uint8_t *validity = exec_download(column.validity, PF_CEIL_DIV(rows, 8));
    for (size_t i = 0; i < rows; i++) {
        const pf_datum *cell = &kept.items[i]->items[0];
        if (offsets[i + 1] - offsets[i] != (int32_t)cell->bytes.size ||
            exec_bit(validity, (int64_t)i) == cell->is_null)
            ck_abort_msg("row %zu has the wrong size or validity", i);
    }
    ck_assert_int_eq(offsets[0], 0);
}
END_TEST

TEST_DEVICE_GROUP(copies)
{
    tcase_add_loop_test(tc, copies_every_kind_of_column, 0, 2 * PF_COUNT(shapes));
    tcase_add_loop_test(tc, writes_only_the_strings_that_fit, 0, 4);
}
