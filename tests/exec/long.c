/* Filters and aggregations of a batch with more than 2^32 rows. They need a GPU. */
#include "tests/exec/fixture.h"

#include <prefuse/filter.h>

#define ONES (((int64_t)1 << 32) + 1021)

static const int8_t tail[] = {3, 0, 7, 1, 0, 7};

/* ONES rows of 1, and then the tail. */
static pf_call long_call(void)
{
    if (test_device() == PF_DEVICE_SIM)
        test_skip();
    int8_t *values = exec_allocate((size_t)ONES + sizeof tail, 1);
    const pf_queue *queue = exec_queue();
    pf_error err;
    TEST_OK(queue->device->ops->copy(queue, values + ONES, tail, sizeof tail, PF_TO_DEVICE, &err));
    return exec_call(&(exec_column){"a", "c", values}, 1, ONES + (int64_t)sizeof tail);
}

START_TEST(filters_keep_their_last_rows)
{
    pf_kernel *most = exec_kernel("input: {a: int8}, where: a > 0, select: [a]");
    pf_kernel *computing = exec_kernel("input: {a: int8}, where: a > 0, select: {r: -a}");
    pf_kernel *few = exec_kernel("input: {a: int8}, where: a = 7");
    pf_call call = long_call();
    pf_batch out;
    pf_error err;
    for (int sign = 1; sign >= -1; sign -= 2) {
        TEST_OK(pf_run(sign > 0 ? most : computing, &call, &out, &err));
        ck_assert_int_eq(out.array.array.length, ONES + 4);
        const int8_t *values = out.array.array.children[0]->buffers[1];
        const int8_t *last = exec_download(values + ONES - 1, 5), want[] = {1, 3, 7, 1, 7};
        for (size_t i = 0; i < sizeof want; i++)
            ck_assert_int_eq(last[i], sign * want[i]);
        pf_batch_release(&out);
    }
    TEST_OK(pf_filter_rows(few, &call, PF_ROWS_INT64, &out, &err));
    ck_assert_int_eq(out.array.array.length, 2);
    ck_assert_mem_eq(exec_output(&out, 0, 1, 16), ((int64_t[]){ONES + 2, ONES + 5}), 16);
    pf_batch_release(&out);
}
END_TEST

START_TEST(aggregates_count_every_row)
{
    pf_kernel *whole = exec_kernel("input: {a: int8}, select: {n: count(*), s: sum(a)}");
    pf_kernel *grouped = exec_kernel("input: {a: int8}, group_by: [a], select: {n: count(*)}");
    pf_call call = long_call();
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(whole, &call, &out, &err));
    ck_assert_int_eq(*(int64_t *)exec_output(&out, 0, 1, 8), ONES + 6);
    ck_assert_int_eq(*(int64_t *)exec_output(&out, 1, 1, 8), ONES + 18);
    pf_batch_release(&out);

    const int64_t counts[] = {[0] = 2, [1] = ONES + 1, [3] = 1, [7] = 2};
    TEST_OK(pf_run(grouped, &call, &out, &err));
    ck_assert_int_eq(out.array.array.length, 4);
    const uint8_t *keys = exec_output(&out, 0, 1, 4);
    const int64_t *got = exec_output(&out, 1, 1, 4 * sizeof *got);
    for (int i = 0; i < 4; i++)
        ck_assert(keys[i] < PF_COUNT(counts) && got[i] == counts[keys[i]]);
    pf_batch_release(&out);
}
END_TEST

TEST_DEVICE_GROUP(long_batches)
{
    tcase_add_test(tc, filters_keep_their_last_rows);
    tcase_add_test(tc, aggregates_count_every_row);
}
