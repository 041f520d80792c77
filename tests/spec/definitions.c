#include "tests/spec/specs.h"

static const pf_spec *reloaded(const pf_spec *spec)
{
    const char *definition = first_definition(spec);
    const pf_spec *again = good_text(definition);
    ck_assert_str_eq(first_definition(again), definition);
    return again;
}

START_TEST(has_the_kernel_alone)
{
    const pf_spec *spec = good_text("targets: [sm_90] # a comment\n"
                                    "schemas: {s: {a: int not null}, unused: {}}\n"
                                    "kernels:\n"
                                    "  k:\n"
                                    "    contract: true\n"
                                    "    returns: {r: 'decimal(9,2)', s: 'decimal128(9,2)'}\n"
                                    "    select: {r: a, s: a}\n"
                                    "    input: s\n"
                                    "    variants: [{a: int}]\n"
                                    "    examples: []\n");
    ck_assert_str_eq(first_definition(reloaded(spec)), "version: 1\n"
                                                       "kernels:\n"
                                                       "  \"k\":\n"
                                                       "    input:\n"
                                                       "      \"a\": \"int32 not null\"\n"
                                                       "    select:\n"
                                                       "      \"r\": \"a\"\n"
                                                       "      \"s\": \"a\"\n"
                                                       "    returns:\n"
                                                       "      \"r\": \"decimal(9,2)\"\n"
                                                       "      \"s\": \"decimal128(9,2)\"\n"
                                                       "    contract: true\n");
}
END_TEST

static const struct {
    const char *yaml, *name;
} names[] = {
    {"''", ""},
    {"'<<'", "<<"},
    {"' a: \"b\" # \\ */'", " a: \"b\" # \\ */"},
    {"\"\\nkernels:\\n---\\r\\t\\e\"", "\nkernels:\n---\r\t\033"},
    {"\"\\x85\\u2028\\ufeff\\uffff\\x7f😀\"", "\xc2\x85\xe2\x80\xa8\xef\xbb\xbf\xef\xbf\xbf\x7f😀"},
};

START_TEST(keeps_any_name)
{
    const char *yaml = names[_i].yaml;
    const pf_spec *spec = reloaded(good_text(
        pf_format(test_arena(), "kernels: {k: {input: {%s: int}, select: [%s]}}", yaml, yaml)));
    ck_assert_str_eq(spec->kernels.items[0]->input.items[0].field.name, names[_i].name);
    ck_assert_str_eq(spec->kernels.items[0]->select.items[0].sql.text, names[_i].name);
}
END_TEST

START_TEST(keeps_a_long_name)
{
    const char *name = repeat("n%d", 1000);
    const pf_spec *spec = reloaded(good_text(pf_format(
        test_arena(), "kernels: {k: {input: {a: int, ? %s: int}, select: [a, {? x%s: a}]}}", name,
        name)));
    ck_assert_str_eq(spec->kernels.items[0]->input.items[1].field.name, name);
    ck_assert_str_eq(spec->kernels.items[0]->select.items[1].name + 1, name);
}
END_TEST

static const struct {
    const char *language, *bytes;
    size_t size;
} bodies[] = {
    {"cuda", "// caf\xc3\xa9\r\n\tint x;\n\n", 19},
    {"cuda", "// caf\xe9\n", 8},
    {"ptx", "", 0},
    {"ltoir", "\xff\xfe\0\r\1", 5},
};

START_TEST(holds_a_body_from_a_file)
{
    test_write_bytes("udf/body", bodies[_i].bytes, bodies[_i].size);
    test_write("udf/spec.yaml",
               pf_format(test_arena(),
                         "functions: {f: {returns: int, symbol: g, %s: {file: body}}}\n"
                         "aggregates: {h: {returns: int, state: {n: int}, %s: {file: body}}}\n"
                         "kernels: {k: {input: {}}}",
                         bodies[_i].language, bodies[_i].language));
    const pf_spec *spec = good_file("udf/spec.yaml");
    ck_assert_str_eq(spec->sources.items[1]->path, "udf/body");
    const pf_native_body *body = &pf_spec_function(reloaded(spec), "f")->native;
    ck_assert_str_eq(body->symbol, "g");
    ck_assert_uint_eq(body->code.size, bodies[_i].size);
    ck_assert_mem_eq(body->code.text, bodies[_i].bytes, bodies[_i].size);
}
END_TEST

TEST_GROUP(definitions)
{
    tcase_add_test(tc, has_the_kernel_alone);
    TEST_TABLE(keeps_any_name, names);
    tcase_add_test(tc, keeps_a_long_name);
    TEST_TABLE(holds_a_body_from_a_file, bodies);
}
