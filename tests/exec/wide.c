/* Kernels that are cut into steps, against a loop on the CPU. */
#include "tests/exec/fixture.h"

enum { ROWS = 133 };

typedef struct table {
    size_t count;
    int64_t (*values)[ROWS];
    uint8_t (*valid)[ROWS / 8 + 1];
    exec_column *columns;
    const char *input;
} table;

/* One value in 500 is null. Irregular tables mix widths at random, so that no two steps are equal.
 */
static table make_table(size_t count, bool irregular)
{
    static const char *const types[] = {"int8", "int16", "int32", "int64"}, *const formats[] = {
                                                                                "c", "s", "i", "l"};
    pf_arena *arena = test_arena();
    table t = {count, pf_arena_alloc(arena, count, sizeof *t.values),
               pf_arena_alloc(arena, count, sizeof *t.valid),
               PF_NEW_ARRAY(arena, exec_column, count)};
    pf_text input = {arena};
    for (size_t c = 0; c < count; c++) {
        size_t kind = irregular ? exec_random() % 4 : 2, width = (size_t)1 << kind;
        uint8_t packed[8 * ROWS];
        for (size_t row = 0; row < ROWS; row++) {
            t.values[c][row] = (int64_t)(exec_random() % 21) - 10;
            t.valid[c][row / 8] |= (uint8_t)((exec_random() % 500 != 0) << row % 8);
            memcpy(packed + row * width, &t.values[c][row], width);
        }
        t.columns[c] = (exec_column){pf_format(arena, "c%zu", c), formats[kind],
                                     exec_upload(packed, width * ROWS),
                                     exec_upload(t.valid[c], sizeof *t.valid)};
        pf_text_printf(&input, "c%zu: %s, ", c, types[kind]);
    }
    t.input = input.data;
    return t;
}

static const struct {
    size_t columns;
    bool irregular;
} shapes[] = {{1000, false}, {150, true}, {40, true}};

/* Gives the sum of all columns, then each column times its number plus a far one. */
START_TEST(wide_kernels_match_the_cpu)
{
    table t = make_table(shapes[_i].columns, shapes[_i].irregular);
    pf_text select = {test_arena()};
    pf_text_puts(&select, "total: 0L");
    for (size_t c = 0; c < t.count; c++)
        pf_text_printf(&select, " + c%zu", c);
    for (size_t c = 0; c < t.count; c++)
        pf_text_printf(&select, ", r%zu: c%zu * %zuL + c%zu", c, c, c + 2,
                       (c + t.count / 2 + 1) % t.count);
    pf_call call = exec_call(t.columns, t.count, ROWS);
    pf_batch out;
    pf_error err;
    TEST_OK(
        pf_run(exec_kernel("input: {%s}, select: {%s}", t.input, select.data), &call, &out, &err));

    for (size_t o = 0; o <= t.count; o++) {
        const int64_t *got = exec_output(&out, (int)o, 1, sizeof(int64_t) * ROWS);
        const uint8_t *got_valid = exec_output(&out, (int)o, 0, sizeof *t.valid);
        for (int64_t row = 0; row < ROWS; row++) {
            int64_t want = 0;
            bool valid = true;
            for (size_t term = 0; term < (o ? 2 : t.count); term++) {
                size_t c = !o ? term : term ? (o + t.count / 2) % t.count : o - 1;
                want += t.values[c][row] * (o && !term ? (int64_t)o + 1 : 1);
                valid &= exec_bit(t.valid[c], row);
            }
            if (exec_bit(got_valid, row) != valid || (valid && got[row] != want))
                ck_abort_msg("output %zu, row %ld: got %ld, want %ld", o, row, got[row], want);
        }
    }
    pf_batch_release(&out);
}
END_TEST

/* Row 1 fails in an early step, and row 0 only in a late one. */
START_TEST(the_lowest_row_fails_first_whatever_its_step)
{
    pf_text chain = {test_arena()};
    for (int i = 0; i < 2000; i++)
        pf_text_puts(&chain, " + a");
    pf_kernel *kernel = exec_kernel("input: {a: int32}, select: {r: a%s}", chain.data);
    const char *got;
    pf_error err;
    TEST_OK(exec_rows(kernel, "struct<a: int32>", "[[1000], [null]]", NULL, 0, &got, &err));
    ck_assert_str_eq(got, "2001000 null");
    ck_assert_int_eq(
        exec_rows(kernel, "struct<a: int32>", "[[1073742], [2000000000]]", NULL, 0, &got, &err),
        PF_ERR_SQL);
    ck_assert_int_eq(err.row, 0);
}
END_TEST

/* Strings in scratch space, and unwritten pieces of one, pass from step to step. */
START_TEST(strings_cross_steps)
{
    pf_text sql = {test_arena()}, want = {test_arena()};
    pf_text_puts(&want, "\"");
    for (int i = 0; i < 150; i++) {
        pf_text_printf(&sql, "%sif(a + %d > 9, upper(s), s) || (a + %d)", i ? " || " : "", i, i);
        pf_text_printf(&want, "%s%d", 5 + i > 9 ? "X" : "x", 5 + i);
    }
    pf_text_puts(&want, "\" null");
    const char *got;
    pf_error err;
    TEST_OK(exec_rows(exec_kernel("input: {a: int32, s: string}, select: {r: '%s'}", sql.data),
                      "struct<a: int32, s: string>", "[[5, x], [1, null]]", NULL, 0, &got, &err));
    ck_assert_str_eq(got, want.data);
}
END_TEST

START_TEST(steps_share_code_across_string_constants)
{
    pf_text sql = {test_arena()};
    for (int i = 0; i < 1000; i++)
        pf_text_printf(&sql, " when 'k%d' then 'v%d'", i, 7 * i);
    const char *got;
    pf_error err;
    TEST_OK(exec_rows(exec_kernel("input: {s: string}, select: {r: case s%s end}", sql.data),
                      "struct<s: string>", "[[k0], [k99], [k531], [k999], [k1000], [null]]", NULL,
                      0, &got, &err));
    ck_assert_str_eq(got, "\"v0\" \"v693\" \"v3717\" \"v6993\" null null");
}
END_TEST

START_TEST(refuses_expressions_that_are_too_long_together)
{
    pf_text chain = {test_arena()};
    for (int i = 0; i < 90000; i++)
        pf_text_puts(&chain, "a + ");
    test_write(
        "long.yaml",
        pf_format(test_arena(),
                  "kernels: {k: {input: {a: int}, where: &e %sa > 0, select: {r: *e, s: *e}}}",
                  chain.data));
    TEST_CONTAINS(test_run("prefuse check long.yaml").err, "at most 500000 tokens together");
}
END_TEST

TEST_DEVICE_GROUP(wide)
{
    tcase_add_test(tc, refuses_expressions_that_are_too_long_together);
    tcase_add_test(tc, steps_share_code_across_string_constants);
    TEST_TABLE(wide_kernels_match_the_cpu, shapes);
    tcase_add_test(tc, the_lowest_row_fails_first_whatever_its_step);
    tcase_add_test(tc, strings_cross_steps);
}
