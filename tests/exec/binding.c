/* Matching batches and params to a kernel, and the errors that rows raise. */
#include "tests/exec/fixture.h"

/* `want` is the first output's rows, or the start of "!STATUS MESSAGE". */
static void check(const char *keys, const char *stored, const char *rows, const pf_param *params,
                  size_t nparams, const char *want)
{
    static const char *const names[] = {
        [PF_ERR_ARGUMENT] = "argument", [PF_ERR_SCHEMA] = "schema", [PF_ERR_SQL] = "sql"};
    const char *got;
    pf_error err;
    pf_status st = exec_rows(exec_kernel("%s", keys), stored, rows, params, nparams, &got, &err);
    if (st != PF_OK) {
        got =
            pf_format(test_arena(), "!%s %s", st < PF_COUNT(names) ? names[st] : "?", err.message);
        got = pf_format(test_arena(), "%.*s", *want == '!' ? (int)strlen(want) : 999, got);
    }
    ck_assert_str_eq(got, want);
}

#define DOUBLE(type) "input: {a: '" type "'}, select: {r: a + a}"
#define LENGTH "input: {a: string not null}, select: {r: length(a)}"

static const struct {
    const char *keys, *stored, *rows, *want;
} batches[] = {
    {DOUBLE("int32"), "struct<z: string, A: int32>", "[[x, 4]]", "8"},
    {DOUBLE("int32"), "struct<b: int32>", "[[4]]", "!schema the batch has no column `a`"},
    {DOUBLE("int32"), "struct<a: int64>", "[[4]]",
     "!schema column `a` is int64, but the kernel reads int32"},
    {"input: {a: int32, unread: date}, select: [a]", "struct<a: int32>", "[[4], [null]]", "4 null"},
    {"input: {a: int32}, select: {r: 7}", "struct<b: bool>", "[[true], [null]]", "7 7"},
    {DOUBLE("int32 not null"), "struct<a: int32>", "[[4], [5]]", "8 10"},
    {DOUBLE("int32 not null"), "struct<a: int32>", "[[4], [null], [null]]",
     "!sql [NOT_NULL_ASSERT_VIOLATION] a column declared `not null` holds a null, in `a` at row 1"},

    {DOUBLE("decimal64(12,2)"), "struct<a: decimal32(5,2)>", "[[-1.25]]", "-2.50"},
    {DOUBLE("decimal64(12,2)"), "struct<a: decimal128(38,2)>", "[[9999999999.99], [null]]",
     "19999999999.98 null"},
    {DOUBLE("decimal64(12,2)"), "struct<a: decimal64(18,2)>", "[[1], [-10000000000]]",
     "!sql [NUMERIC_VALUE_OUT_OF_RANGE] the value does not fit the decimal's precision, in `a` at "
     "row 1"},
    {DOUBLE("decimal64(12,2)"), "struct<a: decimal64(12,3)>", "[[1]]",
     "!schema column `a` is decimal64(12,3)"},
    {"input: {a: 'list<decimal32(4,1)>'}, select: {r: array_max(a)}",
     "struct<a: large_list<decimal128(38,1)>>", "[[[1.5, 999.9]], [[]]]", "999.9 null"},
    {"input: {a: 'list<decimal32(4,1)>'}, select: {r: size(a)}",
     "struct<a: list<decimal128(38,1)>>", "[[[1]], [[2, 429496729.6]]]",
     "!sql [NUMERIC_VALUE_OUT_OF_RANGE]"},
    {"input: {a: timestamp}, select: [a]", "struct<a: timestamp(ms)>", "[[null]]",
     "!schema column `a`"},
    {"input: {a: bool}, select: {r: not a}", "struct<a: bool8>", "[[true], [null], [false]]",
     "false null true"},
    {"input: {a: bool8}, select: {r: not a}", "struct<a: uint8>", "[[2], [0]]", "false true"},
    {LENGTH, "struct<a: large_string>", "[[abc], ['']]", "3 0"},
    {LENGTH, "struct<a: string_view>", "[[twelve-bytes], [thirteen-byte]]", "12 13"},
    {LENGTH, "struct<a: string_view>", "[[a], [null]]", "!sql [NOT_NULL_ASSERT_VIOLATION]"},
    {LENGTH, "struct<a: dictionary<int8, string>>", "[[ab], [c], [ab]]", "2 1 2"},
    {LENGTH, "struct<a: dictionary<int32, string>>", "[[ab], [null]]",
     "!sql [NOT_NULL_ASSERT_VIOLATION]"},
    {DOUBLE("int64"), "struct<a: dictionary<uint16, int64>>", "[[3], [null], [3]]", "6 null 6"},
    {"input: {a: 'struct<x: int8, y: int8>'}, select: {r: a.x}",
     "struct<a: struct<y: int8, x: int8>>", "[[{x: 1, y: 2}]]", "!schema column `a`"},

    {"input: {a: int8, b: int8}, select: {p: a div b, q: a * a}", "struct<a: int8, b: int8>",
     "[[1, 1], [null, 0], [100, 1], [1, 0]]",
     "!sql [ARITHMETIC_OVERFLOW] the result does not fit its type, in `a * a` at row 2"},
    {"input: {a: int8, b: int8}, select: {p: a div b, q: a * a}", "struct<a: int8, b: int8>",
     "[[1, 1], [100, 0]]", "!sql [DIVIDE_BY_ZERO] division by zero, in `a div b` at row 1"},
    {"input: {a: int8, b: int8}, select: {p: 'if(b = 0, 0, a div b)', q: a div b}",
     "struct<a: int8, b: int8>", "[[1, 0]]", "!sql [DIVIDE_BY_ZERO]"},
};

START_TEST(binds_a_batch)
{
    check(batches[_i].keys, batches[_i].stored, batches[_i].rows, NULL, 0, batches[_i].want);
}
END_TEST

#define INT(n)                                                                                     \
    {                                                                                              \
        PF_VALUE_INT, .integer = (n)                                                               \
    }
#define TEXT(s)                                                                                    \
    {                                                                                              \
        PF_VALUE_TEXT, .text = (s), .size = sizeof(s) - 1                                          \
    }

static const pf_value numbers[] = {INT(3), {PF_VALUE_NULL}}, words[] = {TEXT("x"), TEXT("3")};

static const struct {
    const char *type, *sql;
    pf_param params[2];
    const char *want;
} calls[] = {
    {"int8", "a + p", {{"p", INT(-128)}}, "-125 -124"},
    {"int8", "a + p", {{"p", {PF_VALUE_NULL}}}, "null null"},
    {"int8", "a + p", {{"p", INT(128)}}, "!argument param `p`: "},
    {"int8", "a + p", {{0}}, "!argument param `p`: the call gives it no value"},
    {"int8", "a + p", {{"q", INT(1)}}, "!argument kernel `k` has no param `q`"},
    {"int8", "a + p", {{"p", INT(1)}, {"p", INT(2)}}, "!argument param `p` is given twice"},
    {"int8 not null",
     "a + p",
     {{"p", {PF_VALUE_NULL}}},
     "!argument param `p`: it is declared `not null`"},
    {"decimal(30,2)",
     "a + p",
     {{"p", TEXT("-100000000000000000000.25")}},
     "-99999999999999999997.25 -99999999999999999996.25"},
    {"float32", "p", {{"p", {PF_VALUE_FLOAT, .real = -0.5}}}, "-0.5 -0.5"},
    {"bool", "p and a > 3", {{"p", {PF_VALUE_BOOL, .integer = 1}}}, "false true"},
    {"string", "length(p || a)", {{"p", TEXT("more than sixteen bytes")}}, "24 24"},
    {"string", "p", {{"p", INT(1)}}, "!argument param `p`: a string needs a text value"},
    {"list<int32>", "a in (p)", {{"p", {PF_VALUE_LIST, .items = numbers, .size = 2}}}, "true null"},
    {"list<int32>", "a in (p)", {{"p", {PF_VALUE_LIST}}}, "false false"},
    {"list<string>",
     "cast(a as string) in (p)",
     {{"p", {PF_VALUE_LIST, .items = words, .size = 2}}},
     "true false"},
    {"list<int32>",
     "size(p)",
     {{"p", {PF_VALUE_LIST, .items = words, .size = 2}}},
     "!argument param `p`: element 0"},
};

START_TEST(binds_params)
{
    const pf_param *params = calls[_i].params;
    check(pf_format(test_arena(), "input: {a: int32}, params: {p: '%s'}, select: {r: '%s'}",
                    calls[_i].type, calls[_i].sql),
          "struct<a: int32>", "[[3], [4]]", params,
          (params[0].name != NULL) + (params[1].name != NULL), calls[_i].want);
}
END_TEST

START_TEST(each_of_many_params_has_its_own_null)
{
    enum { COUNT = 70, FIRST_VALID = 66 };
    pf_text declared = {test_arena()}, list = {test_arena()};
    pf_param params[COUNT];
    for (int i = 0; i < COUNT; i++) {
        params[COUNT - 1 - i] =
            (pf_param){pf_format(test_arena(), "p%d", i),
                       {i < FIRST_VALID ? PF_VALUE_NULL : PF_VALUE_INT, .integer = i}};
        pf_text_printf(&declared, "p%d: int32, ", i);
        pf_text_printf(&list, "p%d, ", i);
    }
    check(pf_format(test_arena(), "input: {a: int32}, params: {%s}, select: {r: 'coalesce(%s a)'}",
                    declared.data, list.data),
          "struct<a: int32>", "[[3]]", params, COUNT, "66");
}
END_TEST

START_TEST(refuses_a_string_past_2_gib)
{
    const int64_t offsets[] = {0, 1, ((int64_t)1 << 32) + 3};
    exec_column column = {"a", "U", exec_upload(offsets, sizeof offsets),
                          .chars = exec_allocate(1, 0)};
    pf_call call = exec_call(&column, 1, 2);
    pf_batch out;
    pf_error err;
    ck_assert_int_eq(
        pf_run(exec_kernel("input: {a: string}, select: {r: octet_length(a)}"), &call, &out, &err),
        PF_ERR_SQL);
    ck_assert_str_eq(err.sql_class, "EXCEED_LIMIT_LENGTH");
    ck_assert_int_eq(err.row, 1);
}
END_TEST

START_TEST(refuses_malformed_batches)
{
    pf_kernel *kernel = exec_kernel(DOUBLE("int32"));
    exec_column columns[] = {{"a", "i", exec_allocate(8, 0)}, {"a", "i", exec_allocate(8, 0)}};
    pf_batch out;
    pf_error err;
    pf_call call = exec_call(columns, 2, 2);
    ck_assert_int_eq(pf_run(kernel, &call, &out, &err), PF_ERR_SCHEMA);
    TEST_CONTAINS(err.message, "more than one column `a`");

    call = exec_call(columns, 1, 2);
    struct ArrowArray *batch = (struct ArrowArray *)&call.array->array;
    batch->offset = 1;
    ck_assert_int_eq(pf_run(kernel, &call, &out, &err), PF_ERR_ARGUMENT);
    TEST_CONTAINS(err.message, "column `a`: the Arrow array is shorter than its parent");

    batch->offset = 0;
    batch->null_count = -1;
    batch->buffers[0] = exec_allocate(1, 1);
    ck_assert_int_ne(pf_run(kernel, &call, &out, NULL), PF_OK);
    ck_assert_int_eq(pf_run(kernel, NULL, &out, &err), PF_ERR_ARGUMENT);
    ck_assert(!out.array.array.release && !out.schema.release);
}
END_TEST

TEST_DEVICE_GROUP(binding)
{
    TEST_TABLE(binds_a_batch, batches);
    TEST_TABLE(binds_params, calls);
    tcase_add_test(tc, each_of_many_params_has_its_own_null);
    tcase_add_test(tc, refuses_a_string_past_2_gib);
    tcase_add_test(tc, refuses_malformed_batches);
}
