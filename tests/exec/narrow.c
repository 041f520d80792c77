/* Bits, and integers of one and two bytes, against a loop on the CPU. */
#include "tests/exec/fixture.h"

/* SQL's three values, in an order that makes `and` the least and `or` the greatest. */
enum { NO, UNKNOWN, YES };

static int truth(const uint8_t *values, const uint8_t *valid, int64_t at)
{
    return valid && !exec_bit(valid, at) ? UNKNOWN : exec_bit(values, at) ? YES : NO;
}

static void expect_truths(const pf_batch *out, int column, const int *want, int64_t rows)
{
    const struct ArrowArray *array = out->array.array.children[column];
    size_t bytes = (size_t)PF_CEIL_DIV(rows, 8);
    const uint8_t *values = exec_output(out, column, 1, bytes);
    const uint8_t *valid = array->buffers[0] ? exec_output(out, column, 0, bytes) : NULL;
    int64_t nulls = 0;
    for (int64_t row = 0; row < rows; row++) {
        nulls += want[row] == UNKNOWN;
        if (truth(values, valid, row) != want[row])
            ck_abort_msg("output %d, row %ld of %ld", column, row, rows);
    }
    ck_assert_int_eq(array->null_count, nulls);
}

/* The buffers start `skew` bytes past an aligned address. `c` has no nulls. */
static void check_logic(pf_kernel *kernel, int64_t rows, int64_t offset, size_t skew)
{
    size_t bytes = skew + (size_t)PF_CEIL_DIV(offset + rows, 8);
    const uint8_t *host[5], *device[5];
    for (size_t i = 0; i < PF_COUNT(host); i++) {
        const uint8_t *bits = exec_random_bytes(bytes);
        host[i] = bits + skew;
        device[i] = (const uint8_t *)exec_upload(bits, bytes) + skew;
    }
    exec_column columns[] = {{"a", "b", device[0], device[1], NULL, offset},
                             {"b", "b", device[2], device[3], NULL, offset},
                             {"c", "b", device[4], NULL, NULL, offset}};
    pf_call call = exec_call(columns, PF_COUNT(columns), rows);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(kernel, &call, &out, &err));
    int *logic = PF_NEW_ARRAY(test_arena(), int, (size_t)rows);
    int *order = PF_NEW_ARRAY(test_arena(), int, (size_t)rows);
    for (int64_t row = 0, at = offset; row < rows; row++, at++) {
        int a = truth(host[0], host[1], at), b = truth(host[2], host[3], at);
        int c = truth(host[4], NULL, at);
        logic[row] = PF_MAX(PF_MIN(a, b), YES - c);
        order[row] = a == UNKNOWN ? UNKNOWN : a <= c ? YES : NO;
    }
    expect_truths(&out, 0, logic, rows);
    expect_truths(&out, 1, order, rows);
    pf_batch_release(&out);
}

START_TEST(logic_on_bits_matches_the_cpu)
{
    static const int64_t sizes[] = {1, 8, 9, 24, 25, 31, 32, 33, 1023, 1024, 1057, 8200};
    static const int64_t offsets[] = {0, 1, 7, 8, 16, 32, 61};
    pf_kernel *kernel = exec_kernel(
        "input: {a: bool, b: bool, c: bool}, select: {logic: a and b or not c, order: a <= c}");
    for (size_t s = 0; s < PF_COUNT(sizes); s++) {
        for (size_t o = 0; o < PF_COUNT(offsets); o++)
            check_logic(kernel, sizes[s], offsets[o], 0);
        check_logic(kernel, sizes[s], 0, 1);
    }
}
END_TEST

/* `count` values from `first`, and a list whose first two items are its ends. */
static const struct {
    const char *type, *format;
    size_t width;
    int64_t first, count, items[4];
} lists[] = {
    {"int8", "c", 1, INT8_MIN, 256, {-128, -97, -100, -127}},
    {"uint8", "C", 1, 0, 256, {224, 255, 230, 254}},
    {"int16", "s", 2, INT16_MIN, 65536, {-3, 28, 0, -1}},
    {"int16", "s", 2, INT16_MIN, 65536, {-3, 29, 0, -1}},
    {"uint16", "S", 2, 0, 65536, {32760, 32780, 32767, 32768}},
    {"int32", "i", 4, INT32_MIN, 100, {INT32_MAX - 9, INT32_MAX, INT32_MAX - 1, INT32_MAX - 2}},
    {"int32",
     "i",
     4,
     INT32_MAX - 99,
     100,
     {INT32_MAX - 9, INT32_MAX, INT32_MAX - 1, INT32_MAX - 2}},
};

START_TEST(every_value_is_looked_up_and_compared)
{
    const int64_t *items = lists[_i].items, rows = lists[_i].count;
    const size_t width = lists[_i].width;
    uint8_t *values = pf_arena_alloc(test_arena(), (size_t)rows, width);
    int *listed = PF_NEW_ARRAY(test_arena(), int, (size_t)rows);
    int *within = PF_NEW_ARRAY(test_arena(), int, (size_t)rows);
    for (int64_t row = 0, x = lists[_i].first; row < rows; row++, x++) {
        memcpy(values + (size_t)row * width, &x, width);
        listed[row] = x == items[0] || x == items[1] || x == items[2] || x == items[3] ? YES : NO;
        within[row] = x >= items[0] && x <= items[1] ? YES : NO;
    }
    pf_kernel *kernel =
        exec_kernel("input: {a: %s}, select: {listed: 'a in (%ld, %ld, %ld, %ld)', within: a "
                    "between %ld and %ld}",
                    lists[_i].type, items[0], items[1], items[2], items[3], items[0], items[1]);
    exec_column column = {"a", lists[_i].format, exec_upload(values, (size_t)rows * width)};
    pf_call call = exec_call(&column, 1, rows);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(kernel, &call, &out, &err));
    expect_truths(&out, 0, listed, rows);
    expect_truths(&out, 1, within, rows);
    pf_batch_release(&out);
}
END_TEST

TEST_DEVICE_GROUP(narrow)
{
    tcase_add_test(tc, logic_on_bits_matches_the_cpu);
    TEST_TABLE(every_value_is_looked_up_and_compared, lists);
}
