/* Skew, limits, errors and handles. */
#include "tests/filter/batches.h"

#define SIDES "left: {k: int32, a: int32}, right: {j: int32, b: int32}"

static pf_call left_of(const char *text)
{
    const pf_type *row = row_of("k: int32, a: int32");
    return call_of(row, parsed_rows(row, text));
}

static pf_call right_of(const char *text)
{
    const pf_type *row = row_of("j: int32, b: int32");
    return call_of(row, parsed_rows(row, text));
}

static void expect_pairs(pf_batch *out, const char *text)
{
    expect_rows(out, parsed_rows(row_of("l: int32, r: int32"), text), false);
}

static int32_t one_key(int64_t row, size_t column)
{
    return column ? (int32_t)row : 7;
}

static int32_t diagonal(int64_t row, size_t column)
{
    (void)column;
    return (int32_t)row;
}

static pf_status join_one_key(const char *keys, int64_t rows, pf_batch *out, pf_error *err)
{
    pf_rows all = numbered_rows(rows, 2, one_key);
    pf_call left = call_of(row_of("k: int32, a: int32"), all);
    pf_call right = call_of(row_of("j: int32, b: int32"), all);
    return pf_join_indices(exec_kernel(SIDES ", %s", keys), &left, &right, out, err);
}

START_TEST(refuses_a_result_that_cannot_fit)
{
    pf_batch out;
    pf_error err;
    int64_t rows = test_device() == PF_DEVICE_SIM ? 50000 : 500000;
    ck_assert_int_eq(join_one_key("join: inner, on: k = j", rows, &out, &err), PF_ERR_NOMEM);
    TEST_CONTAINS(err.message,
                  pf_format(test_arena(), "at least %lld rows", (long long)rows * rows));
    ck_assert(!out.array.array.release);

    /* A residual must be tested on every candidate first, which would take `sim` hours. */
    bool on_gpu = test_device() == PF_DEVICE_CUDA;
    pf_status st = join_one_key("join: inner, on: k = j and a <> b", on_gpu ? rows : 9, &out, &err);
    ck_assert_int_eq(st, on_gpu ? PF_ERR_NOMEM : PF_OK);
    pf_batch_release(&out);
}
END_TEST

/* Testing all of these candidates would take `sim` hours. */
START_TEST(semi_join_stops_at_a_match)
{
    pf_batch out;
    pf_error err;
    TEST_OK(join_one_key("join: semi, on: k = j and a <> b", 20000, &out, &err));
    expect_rows(&out, numbered_rows(20000, 1, diagonal), true);
}
END_TEST

/* On a GPU there are more than 2^32 candidates. */
START_TEST(finds_few_matches_among_many_candidates)
{
    pf_batch out;
    pf_error err;
    int64_t rows = test_device() == PF_DEVICE_SIM ? 200 : 70000;
    TEST_OK(join_one_key("join: left, on: k = j and a - b = 0", rows, &out, &err));
    expect_rows(&out, numbered_rows(rows, 2, diagonal), false);
}
END_TEST

static const struct {
    const char *left, *right, *blamed;
    int64_t row;
} failures[] = {
    {"[[1, 1], [2, 1], [3, 1], [3, 1]]", "[[3, 1], [2, 2]]", "1 div (a - b)", 2},
    {"[[1, 1], [3, 1], [3, 1]]", "[[3, 2], [3, 1]]", "1 div (a - b)", 1},
    {"[[1, 1], [2, 0]]", "[[5, 1]]", "1 div nvl(a, b)", 1},
    {"[[1, 1]]", "[[5, 1], [6, 1], [7, 0]]", "1 div nvl(a, b)", 2},
};

START_TEST(names_the_failing_row)
{
    pf_kernel *kernel = exec_kernel(SIDES ", join: full, on: k = j and 1 div (a - b) < 9, "
                                          "select: {r: '1 div nvl(a, b)'}");
    pf_call left = left_of(failures[_i].left), right = right_of(failures[_i].right);
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(pf_join_run(kernel, &left, &right, &out, &err), PF_ERR_SQL);
    ck_assert_str_eq(err.expression, failures[_i].blamed);
    ck_assert_int_eq(err.row, failures[_i].row);
}
END_TEST

START_TEST(handle_keeps_params_and_forgets_failed_probes)
{
    pf_kernel *kernel = exec_kernel(SIDES ", params: {skip: list<int32>}, join: full, "
                                          "on: k = j and b not in (skip), select: {r: 1 div a}");
    pf_call right = right_of("[[1, 10], [2, 20], [3, 30]]");
    pf_value skipped = {PF_VALUE_INT, .integer = 30};
    pf_param skip = {"skip", {PF_VALUE_LIST, .items = &skipped, .size = 1}};
    right.params = &skip;
    right.nparams = 1;
    pf_join *join;
    pf_batch out;
    pf_error err;
    TEST_OK(pf_join_build(kernel, &right, &join, &err));
    skipped.kind = PF_VALUE_FLOAT;

    pf_call failing = left_of("[[1, 0]]");
    ck_assert_int_eq(pf_join_probe(join, &failing, PF_JOIN_COLUMNS, &out, &err), PF_ERR_SQL);
    const pf_type *other = row_of("k: dictionary<int8, int32>, a: int32");
    pf_call left = call_of(other, parsed_rows(other, "[[3, 1], [2, 1]]"));
    TEST_OK(pf_join_probe(join, &left, PF_JOIN_INDICES, &out, &err));
    expect_pairs(&out, "[[0, -1], [1, 1]]");
    TEST_OK(pf_join_finish(join, PF_JOIN_INDICES, &out, &err));
    expect_pairs(&out, "[[-1, 0], [-1, 2]]");
    ck_assert_int_eq(pf_join_probe(join, &right, PF_JOIN_COLUMNS, &out, &err), PF_ERR_ARGUMENT);
    pf_join_release(join);
}
END_TEST

static const struct {
    const char *columns, *rows;
    pf_status status;
    const char *message;
} bad_candidates[] = {
    {"l: int32, r: int32", "[[0, 0], [0, 1]]", PF_ERR_ARGUMENT, "candidate 1 is past the end"},
    {"l: int64, r: int32", "[[4294967296, 0]]", PF_ERR_ARGUMENT, "candidate 0 is past the end"},
    {"l: int32", "[[0]]", PF_ERR_SCHEMA, "two columns"},
    {"l: int32, r: float32", "[[0, 0]]", PF_ERR_SCHEMA, "not float32"},
};

START_TEST(refuses_bad_candidates)
{
    const pf_type *row = row_of(bad_candidates[_i].columns);
    pf_call left = left_of("[[1, 1]]"), right = right_of("[[1, 1]]");
    pf_call candidates = call_of(row, parsed_rows(row, bad_candidates[_i].rows));
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(pf_join_filter(exec_kernel(SIDES ", join: inner, on: k = j"), &left, &right,
                                    &candidates, PF_JOIN_INDICES, &out, &err),
                     bad_candidates[_i].status);
    TEST_CONTAINS(err.message, bad_candidates[_i].message);
}
END_TEST

START_TEST(refuses_bad_calls)
{
    pf_kernel *kernel =
        exec_kernel("left: {k: int32}, right: {j: int32 not null}, join: left, on: k = j");
    pf_call left = left_of("[[1, 1]]"), right = right_of("[[1, 1], [null, 1]]");
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(pf_join_run(kernel, &left, &right, &out, &err), PF_ERR_SQL);
    ck_assert_str_eq(err.sql_class, "NOT_NULL_ASSERT_VIOLATION");
    ck_assert_int_eq(pf_join_run(kernel, &left, NULL, &out, &err), PF_ERR_ARGUMENT);
    ck_assert_int_eq(pf_join_filter(kernel, &left, &right, NULL, PF_JOIN_COLUMNS, &out, &err),
                     PF_ERR_ARGUMENT);
    ck_assert_int_eq(
        pf_join_run(exec_kernel("input: {k: int32}, select: [k]"), &left, &right, &out, &err),
        PF_ERR_ARGUMENT);

    struct ArrowDeviceArray huge = *left.array;
    huge.array.length = (int64_t)INT32_MAX + 1;
    left.array = &huge;
    ck_assert_int_eq(pf_join_run(kernel, &left, &right, &out, &err), PF_ERR_UNSUPPORTED);
    TEST_CONTAINS(err.message, "2,147,483,647 rows");
}
END_TEST

START_TEST(passes_its_examples)
{
    test_share_cache();
    TEST_CONTAINS(test_run_ok("prefuse test --stress --device %s "
                              "\"$PF_SOURCE_DIR/tests/join/cases.yaml\"",
                              test_device_name()),
                  " passed, 0 failed\n");
}
END_TEST

TEST_DEVICE_GROUP(skew)
{
    tcase_add_test(tc, refuses_a_result_that_cannot_fit);
    tcase_add_test(tc, semi_join_stops_at_a_match);
    tcase_add_test(tc, finds_few_matches_among_many_candidates);
}

TEST_DEVICE_GROUP(entries)
{
    TEST_TABLE(names_the_failing_row, failures);
    tcase_add_test(tc, handle_keeps_params_and_forgets_failed_probes);
    TEST_TABLE(refuses_bad_candidates, bad_candidates);
    tcase_add_test(tc, refuses_bad_calls);
    tcase_add_test(tc, passes_its_examples);
}
