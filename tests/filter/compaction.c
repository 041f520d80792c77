/* Which rows come out of a filter, through each entry. */
#include "tests/filter/batches.h"

#include <cuda.h>

#define INPUT "input: {id: int32, keep: int32}, where: keep > 0"
#define KERNEL INPUT ", select: [id]"

/* Of each `period` rows, about `kept` of the first `stretch` are kept. The longest have the largest
 * chunks on `sim`. */
static const struct pattern {
    int64_t rows, period, stretch, kept;
} patterns[] = {
    {0, 1, 1, 1},         {1, 1, 1, 1},          {33, 1, 1, 0},
    {4099, 1, 1, 1},      {9001, 100, 100, 99},  {20011, 2, 2, 1},
    {70001, 100, 100, 1}, {140001, 70000, 1, 1}, {70001, 30000, 700, 690},
};

static const struct pattern *pattern;

static int32_t patterned(int64_t row, size_t column)
{
    uint64_t state = (uint64_t)row;
    bool kept = row % pattern->period < pattern->stretch &&
                (int64_t)(pf_random(&state) % (uint64_t)pattern->stretch) < pattern->kept;
    return column == 0 ? (int32_t)row : kept;
}

static int32_t is_kept(int64_t row, size_t column)
{
    return patterned(row, column + 1);
}

static pf_call patterned_call(const struct pattern *chosen, pf_rows *kept)
{
    pattern = chosen;
    pf_rows ids = numbered_rows(pattern->rows, 1, patterned);
    for (size_t i = 0; i < ids.count; i++)
        if (is_kept((int64_t)i, 0))
            PF_PUSH(test_arena(), kept, ids.items[i]);
    return call_of(row_of("id: int32, keep: int32"), numbered_rows(pattern->rows, 2, patterned));
}

START_TEST(keeps_rows_in_order)
{
    pf_rows kept = {0};
    pf_call call = patterned_call(&patterns[_i], &kept);
    pf_kernel *kernel = exec_kernel(KERNEL);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(exec_kernel(INPUT ", select: {id: id * keep}"), &call, &out, &err));
    expect_rows(&out, kept, true);
    TEST_OK(pf_run(kernel, &call, &out, &err));
    expect_rows(&out, kept, true);
    TEST_OK(pf_filter_rows(kernel, &call, _i % 2 ? PF_ROWS_INT32 : PF_ROWS_INT64, &out, &err));
    ck_assert_str_eq(out.schema.children[0]->format, _i % 2 ? "i" : "l");
    expect_rows(&out, kept, true);
    TEST_OK(pf_filter_rows(kernel, &call, PF_ROWS_BITMAP, &out, &err));
    expect_rows(&out, numbered_rows(pattern->rows, 1, is_kept), true);
}
END_TEST

/* The second conjunct can fail, and is long enough for a tile with no live row to skip it. */
START_TEST(a_skipped_stage_drops_no_later_rows)
{
    pf_text sum = {test_arena()};
    for (int i = 1; i <= 20; i++)
        pf_text_printf(&sum, "id * %d + ", i);
    pf_rows kept = {0};
    pf_call call = patterned_call(&(struct pattern){140001, 1500, 300, 150}, &kept);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(exec_kernel(INPUT " and %s1 > 0, select: [id]", sum.data), &call, &out, &err));
    expect_rows(&out, kept, true);
}
END_TEST

enum { UNTOUCHED = 0x5a };

/* The room that there is beyond the kept rows. */
static const struct {
    int64_t spare;
    bool indices;
} rooms[] = {{0}, {5000}, {-1}, {-1000}, {INT32_MIN}, {0, true}, {-37, true}};

START_TEST(writes_only_what_fits)
{
    pf_rows kept = {0};
    pf_call call = patterned_call(&(struct pattern){5003, 2, 2, 1}, &kept);
    pf_kernel *kernel = exec_kernel(KERNEL);
    int64_t count = (int64_t)kept.count, capacity = PF_MAX(count + rooms[_i].spare, 0);
    size_t bytes = 8000 * sizeof(int32_t);
    pf_buffers column = {exec_allocate(1024, 0), exec_allocate(bytes, UNTOUCHED)};
    pf_destination destination = destination_for(kernel, &call, &column, capacity);
    pf_error err;
    TEST_OK(rooms[_i].indices
                ? pf_filter_rows_into(kernel, &call, PF_ROWS_INT32, &destination, &err)
                : pf_run_into(kernel, &call, &destination, &err));

    const pf_outcome *outcome = exec_download(destination.outcome, sizeof *outcome);
    const int32_t *ids = exec_download(column.data, bytes);
    ck_assert_int_eq(outcome->rows, count);
    ck_assert_int_eq(pf_outcome_check(kernel, outcome, &err),
                     capacity < count ? PF_ERR_CAPACITY : PF_OK);
    for (int64_t i = 0; i < 8000; i++)
        if (ids[i] != (i < PF_MIN(count, capacity) ? kept.items[i]->items[0].cell.integer
                                                   : UNTOUCHED * 0x01010101))
            ck_abort_msg("row %d is %d", (int)i, ids[i]);
}
END_TEST

START_TEST(writes_strings_and_bitmaps_into_buffers)
{
    const pf_type *row = row_of("s: string");
    pf_call call = call_of(row, parsed_rows(row, "[[ab], [x], [null], [cde], [y]]"));
    pf_kernel *kernel = exec_kernel("input: {s: string}, where: s is null or length(s) > 1");
    pf_buffers column = {exec_allocate(4, 0), exec_allocate(64, UNTOUCHED), exec_allocate(5, 0), 5};
    pf_destination destination = destination_for(kernel, &call, &column, 5);
    pf_error err;
    TEST_OK(pf_run_into(kernel, &call, &destination, &err));
    const int32_t *offsets = exec_download(column.data, 16);
    ck_assert(offsets[0] == 0 && offsets[1] == 2 && offsets[2] == 2 && offsets[3] == 5);
    ck_assert_mem_eq(exec_download(column.chars, 5), "abcde", 5);
    ck_assert_mem_eq(exec_download(column.validity, 1), "\x05", 1);

    TEST_OK(pf_filter_rows_into(kernel, &call, PF_ROWS_BITMAP, &destination, &err));
    ck_assert_mem_eq(exec_download(column.data, 1), "\x0d", 1);
    const pf_outcome *outcome = exec_download(destination.outcome, sizeof *outcome);
    ck_assert_int_eq(outcome->rows, 3);
    TEST_OK(pf_outcome_check(kernel, outcome, &err));

    column.chars_capacity = 4;
    TEST_OK(pf_run_into(kernel, &call, &destination, &err));
    outcome = exec_download(destination.outcome, sizeof *outcome);
    ck_assert_int_eq(pf_outcome_check(kernel, outcome, &err), PF_ERR_CAPACITY);
}
END_TEST

/* Each replay counts the rows anew. */
START_TEST(is_captured_in_a_graph)
{
    enum { ROWS = 100000 };
    pf_kernel *kernel =
        exec_kernel("input: {a: int8 not null}, where: a > 1, select: {b: a, c: -a}");
    if (test_device() == PF_DEVICE_SIM)
        test_skip();
    void *input = exec_allocate(ROWS, 0), *stream;
    pf_call call = exec_call(&(exec_column){"a", "c", input}, 1, ROWS);
    pf_buffers columns[] = {{.data = exec_allocate(ROWS, 0)}, {.data = exec_allocate(ROWS, 0)}};
    pf_destination to = {columns, 2, ROWS, exec_allocate(sizeof(pf_outcome), 0)};
    const pf_device_ops *ops = exec_queue()->device->ops;
    pf_error err;
    TEST_OK(pf_workspace_size(kernel, &call, &to.workspace_size, &err));
    to.workspace = exec_allocate(to.workspace_size, 0);
    TEST_OK(ops->create_stream(exec_queue(), &stream, &err));
    call.stream = stream;
    CUgraph graph;
    CUgraphExec replay;
    ck_assert(!DRIVER(cuStreamBeginCapture)(stream, CU_STREAM_CAPTURE_MODE_GLOBAL));
    TEST_OK(pf_run_into(kernel, &call, &to, &err));
    ck_assert(!DRIVER(cuStreamEndCapture)(stream, &graph));
    ck_assert(!DRIVER(cuGraphInstantiateWithFlags)(&replay, graph, 0));
    for (int8_t value = 2; value < 4; value++) {
        size_t kept = (size_t)value * 30000;
        TEST_OK(ops->fill(exec_queue(), input, value, kept, &err));
        ck_assert(!DRIVER(cuGraphLaunch)(replay, exec_queue()->stream));
        ck_assert_int_eq(((pf_outcome *)exec_download(to.outcome, sizeof(pf_outcome)))->rows, kept);
        ck_assert_int_eq(((int8_t *)exec_download(columns[0].data, kept))[kept - 1], value);
        ck_assert_int_eq(((int8_t *)exec_download(columns[1].data, kept))[kept - 1], -value);
    }
}
END_TEST

/* The rows where `where` and `select` divide by zero. */
static const struct failing {
    int64_t rows[2];
    const char *blamed;
} failings[] = {{{4000, 1500}, "1 / b"}, {{1500, 4000}, "1 / a"}, {{77, 77}, "1 / a"}};

static const struct failing *failing;

static int32_t divisor(int64_t row, size_t column)
{
    return row != failing->rows[column];
}

START_TEST(reports_the_lowest_failing_row)
{
    failing = &failings[_i];
    pf_call call = call_of(row_of("a: int32, b: int32"), numbered_rows(5000, 2, divisor));
    pf_kernel *kernel =
        exec_kernel("input: {a: int32, b: int32}, where: 1 / a > 0, select: {r: 1 / b}");
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(pf_run(kernel, &call, &out, &err), PF_ERR_SQL);
    ck_assert_int_eq(err.row, PF_MIN(failing->rows[0], failing->rows[1]));
    ck_assert_str_eq(err.expression, failing->blamed);
    ck_assert_int_eq(pf_filter_rows(kernel, &call, PF_ROWS_BITMAP, &out, &err), PF_ERR_SQL);
    ck_assert_int_eq(err.row, failing->rows[0]);
}
END_TEST

START_TEST(refuses_other_kernels)
{
    pf_call call = call_of(row_of("a: int32"), (pf_rows){0});
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(pf_filter_rows(exec_kernel("input: {a: int32}, select: [a]"), &call,
                                    PF_ROWS_BITMAP, &out, &err),
                     PF_ERR_ARGUMENT);
    TEST_CONTAINS(err.message, "is not a filter");
}
END_TEST

START_TEST(passes_its_examples)
{
    test_share_cache();
    TEST_CONTAINS(test_run_ok("prefuse test --stress --device %s "
                              "\"$PF_SOURCE_DIR/tests/filter/cases.yaml\"",
                              test_device_name()),
                  " passed, 0 failed\n");
}
END_TEST

TEST_DEVICE_GROUP(compaction)
{
    TEST_TABLE(keeps_rows_in_order, patterns);
    tcase_add_test(tc, a_skipped_stage_drops_no_later_rows);
    TEST_TABLE(writes_only_what_fits, rooms);
    tcase_add_test(tc, writes_strings_and_bitmaps_into_buffers);
    tcase_add_test(tc, is_captured_in_a_graph);
    TEST_TABLE(reports_the_lowest_failing_row, failings);
    tcase_add_test(tc, refuses_other_kernels);
    tcase_add_test(tc, passes_its_examples);
}
