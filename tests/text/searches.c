/* Searches of a warp's strings as one run, with the needle at every place of several windows. */
#include "tests/text/string_columns.h"

static const char *const needles[] = {
    "n", "ne", "€", "nnne", "nenenen-the-longest-needle-that-a-warp-looks-for-in-one-span-END"};

/* Each row has a filler, and then the needle, or all of it but a byte, or a part whose rest starts
 * the next row. The first and last rows are the needle alone. */
static strings make_strings(int64_t rows, const char *needle, uint32_t longest)
{
    strings s = empty_strings(rows);
    const uint32_t size = (uint32_t)strlen(needle);
    uint32_t written = size;
    for (int64_t row = 0; row < rows; row++) {
        bool is_edge = row == 0 || row + 1 == rows;
        pf_text_puts(&s.chars, needle + (is_edge ? size : written));
        for (uint32_t left = is_edge ? 0 : below(longest); left > 0; left--)
            pf_text_puts(&s.chars, ".");
        written = is_edge || below(3) == 0 ? size : below(size);
        pf_text_append(&s.chars, needle, written);
        if (!is_edge && below(3) == 0) {
            pf_text_puts(&s.chars, ".");
            written = size;
        }
        if (!is_edge && below(9) == 0)
            make_null(s.validity, row + SLICE);
        s.offsets[row + SLICE + 1] = (int32_t)s.chars.size;
    }
    return s;
}

START_TEST(finds_the_needle_only_within_a_row)
{
    const char *needle = needles[_i];
    pf_kernel *kernel =
        exec_kernel("input: {a: string}, select: {r: \"contains(a, '%s')\"}", needle);
    for (uint32_t i = 0; i < 20; i++) {
        int64_t rows = i == 0 ? tiered_rows() : i == 1 ? 500 : i - 1;
        strings s = make_strings(rows, needle, i == 0 ? 40 : i == 1 ? 5000 : 3);
        exec_column column = column_of("a", &s, rows, false);
        pf_text shifted = {test_arena()};
        pf_text_printf(&shifted, "%*s%s", (int)i, "", s.chars.data);
        column.chars = (const char *)exec_upload(shifted.data, shifted.size) + i;
        pf_call call = exec_call(&column, 1, rows);
        pf_batch out;
        pf_error err;
        TEST_OK(pf_run(kernel, &call, &out, &err));
        const uint8_t *found = exec_output(&out, 0, 1, (size_t)(rows + 7) / 8);
        for (int64_t row = 0; row < rows; row++) {
            pf_bytes a = row_of(&s, row);
            if (exec_bit(s.validity, row + SLICE) &&
                exec_bit(found, row) != (memmem(a.data, a.size, needle, strlen(needle)) != NULL))
                ck_abort_msg("batch %u, row %lld is wrong", i, (long long)row);
        }
        pf_batch_release(&out);
    }
}
END_TEST

TEST_DEVICE_GROUP(searches)
{
    TEST_TABLE(finds_the_needle_only_within_a_row, needles);
}
