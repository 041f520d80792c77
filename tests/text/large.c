/* More than 2 GiB of characters, as an output and then as an input. */
#include "tests/exec/fixture.h"

enum { ROWS = 2200000, WIDTH = 1000 };

START_TEST(offsets_widen)
{
    pf_kernel *pad = exec_kernel("input: {n: int32}, select: {s: \"lpad(n, %d, '0')\"}", WIDTH);
    pf_kernel *parse = exec_kernel("input: {s: large_string}, select: {n: \"int(s)\"}");
    if (test_device() == PF_DEVICE_SIM)
        test_skip();
    pf_error err;
    int32_t *numbers = PF_NEW_ARRAY(test_arena(), int32_t, ROWS);
    for (int32_t i = 0; i < ROWS; i++)
        numbers[i] = i;
    exec_column column = {"n", "i", exec_upload(numbers, ROWS * sizeof *numbers)};
    pf_call call = exec_call(&column, 1, ROWS);
    pf_batch padded, parsed;
    TEST_OK(pf_run(pad, &call, &padded, &err));
    ck_assert_str_eq(padded.schema.children[0]->format, "U");
    const int64_t *offsets = exec_output(&padded, 0, 1, (ROWS + 1) * sizeof *offsets);
    for (int64_t i = 0; i <= ROWS; i++)
        if (offsets[i] != i * WIDTH)
            ck_abort_msg("offset %lld is %lld", (long long)i, (long long)offsets[i]);

    call.schema = &padded.schema;
    call.array = &padded.array;
    TEST_OK(pf_run(parse, &call, &parsed, &err));
    const int32_t *read = exec_output(&parsed, 0, 1, ROWS * sizeof *read);
    ck_assert_int_eq(memcmp(read, numbers, ROWS * sizeof *read), 0);
    pf_batch_release(&parsed);
    pf_batch_release(&padded);
}
END_TEST

/* One warp has all these rows. Those that are not searched far start with the needle. */
START_TEST(searches_a_span_past_32_bits)
{
    const int64_t two = 1LL << 31, size = 2 * two + 5000;
    const int64_t offsets[] = {0,           two - 5000, two - 2000, two + 100, 2 * two - 900,
                               2 * two + 2, size};
    const int64_t needles[] = {0, two - 2, two + 100, 2 * two - 1};
    pf_kernel *kernel = exec_kernel("input: {s: large_string}, select: {r: \"s like '%%yyyy%%'\"}");
    if (test_device() == PF_DEVICE_SIM)
        test_skip();
    pf_error err;
    char *chars = exec_allocate((size_t)size, 'x');
    for (size_t i = 0; i < PF_COUNT(needles); i++)
        TEST_OK(exec_queue()->device->ops->fill(exec_queue(), chars + needles[i], 'y', 4, &err));
    exec_column column = {"s", "U", exec_upload(offsets, sizeof offsets), NULL, chars};
    pf_call call = exec_call(&column, 1, PF_COUNT(offsets) - 1);
    pf_batch out;
    TEST_OK(pf_run(kernel, &call, &out, &err));
    ck_assert_int_eq(*(const uint8_t *)exec_output(&out, 0, 1, 1) & 0x3f, 1 | 4 | 8);
    pf_batch_release(&out);
}
END_TEST

TEST_DEVICE_GROUP(large)
{
    tcase_add_test(tc, offsets_widen);
    tcase_add_test(tc, searches_a_span_past_32_bits);
}
