/* Every width of tile, at every kind of offset and size, against a loop on the CPU. */
#include "tests/exec/fixture.h"

#include <sys/mman.h>

typedef struct integers {
    const char *type, *format;
    size_t width;
} integers;

static const integers widths[] = {
    {"int8", "c", 1}, {"int16", "s", 2}, {"int32", "i", 4}, {"int64", "l", 8}};

static int64_t read_integer(const uint8_t *values, size_t width, int64_t row)
{
    uint64_t bits = 0;
    memcpy(&bits, values + (size_t)row * width, width);
    return (int64_t)(bits << (64 - 8 * width)) >> (64 - 8 * width);
}

static pf_kernel *sum_and_order(const integers *a, const integers *b)
{
    return exec_kernel("input: {a: %s, b: %s}, select: {sum: 'try_add(a, b)', less: a < b}",
                       a->type, b->type);
}

/* `a` has nulls and `b`, which is no narrower, has none. */
static void check_sums(pf_kernel *kernel, const integers *a, const integers *b, int64_t rows,
                       int64_t a_offset, int64_t b_offset)
{
    size_t a_bytes = (size_t)(a_offset + rows) * a->width,
           b_bytes = (size_t)(b_offset + rows) * b->width;
    size_t bitmap_bytes = (size_t)PF_CEIL_DIV(a_offset + rows, 8);
    const uint8_t *as = exec_random_bytes(a_bytes), *bs = exec_random_bytes(b_bytes);
    const uint8_t *present = exec_random_bytes(bitmap_bytes);
    exec_column columns[] = {{"a", a->format, exec_upload(as, a_bytes),
                              exec_upload(present, bitmap_bytes), NULL, a_offset},
                             {"b", b->format, exec_upload(bs, b_bytes), NULL, NULL, b_offset}};
    pf_call call = exec_call(columns, 2, rows);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(kernel, &call, &out, &err));
    ck_assert_int_eq(out.array.array.length, rows);

    size_t out_bits = (size_t)PF_CEIL_DIV(rows, 8);
    const uint8_t *sums = exec_output(&out, 0, 1, (size_t)rows * b->width);
    const uint8_t *sum_valid = exec_output(&out, 0, 0, out_bits),
                  *less = exec_output(&out, 1, 1, out_bits);
    pf_i128 limit = (pf_i128)1 << (8 * b->width - 1);
    int64_t null_sums = 0, null_as = 0;
    for (int64_t row = 0; row < rows; row++) {
        pf_i128 x = read_integer(as, a->width, a_offset + row),
                y = read_integer(bs, b->width, b_offset + row);
        bool has_a = exec_bit(present, a_offset + row),
             fits = has_a && x + y >= -limit && x + y < limit;
        null_sums += !fits;
        null_as += !has_a;
        if (exec_bit(sum_valid, row) != fits ||
            (fits && read_integer(sums, b->width, row) != x + y) ||
            (has_a && exec_bit(less, row) != (x < y)))
            ck_abort_msg("%s + %s: row %ld of %ld at offset %ld", a->type, b->type, row, rows,
                         a_offset);
    }
    ck_assert_int_eq(out.array.array.children[0]->null_count, null_sums);
    ck_assert_int_eq(out.array.array.children[1]->null_count, null_as);
    pf_batch_release(&out);
}

static const int pairs[][2] = {{0, 0}, {1, 1}, {2, 2}, {3, 3}, {0, 1}, {0, 2}, {1, 2}, {0, 3}};

START_TEST(slices_match_the_cpu)
{
    static const int64_t sizes[] = {0, 1, 3, 15, 17, 31, 32, 33, 127, 511, 512, 529, 1030, 4099};
    static const int64_t offsets[][2] = {{0, 0}, {16, 32}, {1, 0}, {3, 6}, {8, 13}, {39, 2}};
    const integers *a = &widths[pairs[_i][0]], *b = &widths[pairs[_i][1]];
    pf_kernel *kernel = sum_and_order(a, b);
    for (size_t s = 0; s < PF_COUNT(sizes); s++)
        for (size_t o = 0; o < PF_COUNT(offsets); o++)
            check_sums(kernel, a, b, sizes[s], offsets[o][0], offsets[o][1]);
}
END_TEST

START_TEST(a_hundred_million_rows_match_the_cpu)
{
    const integers *type = &widths[2];
    int64_t rows = test_device() == PF_DEVICE_CUDA ? 100000007 : 100007;
    check_sums(sum_and_order(type, type), type, type, rows, 0, 0);
}
END_TEST

/* On `sim` the rows before the slice are address space only. */
START_TEST(rows_and_offsets_pass_2_to_the_31)
{
    const int64_t far = ((int64_t)1 << 31) + 5, size = far + 100;
    const int8_t tail[100] = {[40] = 7, [77] = 127};
    bool on_gpu = test_device() == PF_DEVICE_CUDA;
    int8_t *values = on_gpu ? exec_allocate((size_t)size, 0)
                            : mmap(NULL, (size_t)size, PROT_READ | PROT_WRITE,
                                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    pf_error err;
    const pf_queue *queue = exec_queue();
    TEST_OK(queue->device->ops->copy(queue, values + far, tail, sizeof tail, PF_TO_DEVICE, &err));
    pf_kernel *kernel = exec_kernel("input: {a: int8}, select: {r: a + 1Y}");

    for (int64_t offset = far; offset >= (on_gpu ? 0 : far); offset -= far) {
        exec_column column = {"a", "c", values, .offset = offset};
        pf_call call = exec_call(&column, 1, far + 77 - offset);
        pf_batch out;
        TEST_OK(pf_run(kernel, &call, &out, &err));
        const int8_t *results = out.array.array.children[0]->buffers[1];
        const int8_t *last = exec_download(results + far - offset, 77);
        ck_assert(last[39] == 1 && last[40] == 8 && last[76] == 1);
        pf_batch_release(&out);
        call = exec_call(&column, 1, size - offset);
        ck_assert_int_eq(pf_run(kernel, &call, &out, &err), PF_ERR_SQL);
        ck_assert_int_eq(err.row, far + 77 - offset);
    }
}
END_TEST

START_TEST(buffers_need_no_alignment)
{
    uint8_t bytes[1 + 8 * 70];
    for (int64_t i = 0; i < 70; i++)
        memcpy(bytes + 1 + 8 * i, &i, 8);
    exec_column column = {"a", "l", (uint8_t *)exec_upload(bytes, sizeof bytes) + 1, .offset = 3};
    pf_call call = exec_call(&column, 1, 67);
    pf_batch out;
    pf_error err;
    TEST_OK(pf_run(exec_kernel("input: {a: int64}, select: {r: a * 2}"), &call, &out, &err));
    const int64_t *doubled = exec_output(&out, 0, 1, 67 * sizeof(int64_t));
    for (int64_t i = 0; i < 67; i++)
        ck_assert_int_eq(doubled[i], 2 * (i + 3));
    pf_batch_release(&out);
}
END_TEST

TEST_DEVICE_GROUP(slices)
{
    TEST_TABLE(slices_match_the_cpu, pairs);
    tcase_add_test(tc, a_hundred_million_rows_match_the_cpu);
    tcase_add_test(tc, rows_and_offsets_pass_2_to_the_31);
    tcase_add_test(tc, buffers_need_no_alignment);
}
