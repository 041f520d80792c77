#include "tests/spec/specs.h"

static const struct {
    const char *before, *piece;
    int count;
    const char *after, *error;
} too_large[] = {
    {"kernels: ", "[", 1000000, "", "YAML nests at most 100 deep"},
    {"kernels: [", "1,", 2000000, "]", "a file holds at most 2000000 keys and values"},
    {"", "# a comment that is rather long, as comments go\n", 750000, "", "limit of 32 MiB"},
    {"schemas: {s: {", "c%d: int,", 10001, "}}", "a schema has more than 10000 columns"},
    {"schemas: {s: {a: ", "list<", 100000, "}}", "types nest at most 32 deep"},
    {"schemas: {s: {a: 'struct<", "f%d: int,", 10001, "z: int>'}}", "at most 10000 fields"},
    {"kernels: {k: {input: {a: bool}, variants: [", "{a: bool8},", 1001, "]}}",
     "at most 1000 variants"},
    {"kernels: {", "k: 1,", 5000, "}", "error: 4000 more errors are not shown"},
    {"kernels: {k: {input: {}, select: {", "c%d: 1,", 10001, "}}}", "at most 10000 outputs"},
    {"kernels: {k: {input: {}, matrix: {A: &v [", "%d,", 100, "], B: *v, C: *v}}}",
     "a spec has at most 100000 kernels"},
    {"kernels: {k: {input: {}, matrix: {A: &v [", "%d,", 300, "], B: *v}, examples: [*v]}}",
     "the spec would exceed 128 MiB"},
};

START_TEST(refuses)
{
    const char *text =
        pf_format(test_arena(), "%s%s%s", too_large[_i].before,
                  repeat(too_large[_i].piece, too_large[_i].count), too_large[_i].after);
    TEST_CONTAINS(errors_of_text(text), too_large[_i].error);
}
END_TEST

static const struct {
    const char *level, *error;
} growing_aliases[] = {
    {"- &a%d [*a%d, *a%d]\n", "with its aliases written out"},
    {"- &a%d {<<: [*a%d, *a%d]}\n", "with its aliases written out"},
    {"- &a%d [*a%d]\n", "YAML nests at most 100 deep"},
};

START_TEST(refuses_aliases_that_grow)
{
    pf_text text = {.arena = test_arena()};
    pf_text_puts(&text, "- &a0 {x: y}\n");
    for (int i = 0; i < 200; i++)
        pf_text_printf(&text, growing_aliases[_i].level, i + 1, i, i);
    TEST_CONTAINS(errors_of_text(text.data), growing_aliases[_i].error);
}
END_TEST

START_TEST(refuses_deep_includes)
{
    for (int i = 0; i < 40; i++)
        test_write(pf_format(test_arena(), "%d.yaml", i),
                   pf_format(test_arena(), "include: %d.yaml", i + 1));
    TEST_CONTAINS(errors_of_file("0.yaml"), "32.yaml:1:10: error: includes nest at most 32 deep");
}
END_TEST

START_TEST(refuses_an_endless_file)
{
    TEST_CONTAINS(errors_of_file("/dev/zero"), "/dev/zero takes the spec past its limit");
}
END_TEST

START_TEST(reads_many_kernels_over_a_wide_schema)
{
    const pf_spec *spec = good_text(pf_format(test_arena(), "schemas: {s: {%s}}\nkernels:\n%s",
                                              repeat("c%d: int,", 10000),
                                              repeat("  k%d: {input: s, select: [c7]}\n", 10000)));
    ck_assert_uint_eq(spec->kernels.count, 10000);
    ck_assert_uint_eq(pf_spec_kernel(spec, "k9999")->input.count, 10000);
}
END_TEST

/* Each call alone is within the limit. */
START_TEST(refuses_calls_that_together_expand_too_far)
{
    test_write("k.yaml", pf_format(test_arena(),
                                   "functions: {f: {args: {x: int}, returns: int, sql: %sx}}\n"
                                   "kernels: {k: {input: {a: int}, select: {r: %sa}}}",
                                   repeat("x + ", 1000), repeat("f(a) + ", 50000)));
    test_output result = test_run("prefuse check k.yaml 2>&1 | grep error:");
    ck_assert_str_eq(strstr(result.out, "error:"),
                     "error: with `f`, the kernel's calls expand to more than 2 MiB of SQL\n");
}
END_TEST

TEST_GROUP(limits)
{
    TEST_TABLE(refuses, too_large);
    TEST_TABLE(refuses_aliases_that_grow, growing_aliases);
    tcase_add_test(tc, refuses_calls_that_together_expand_too_far);
    tcase_add_test(tc, refuses_deep_includes);
    tcase_add_test(tc, refuses_an_endless_file);
    tcase_add_test(tc, reads_many_kernels_over_a_wide_schema);
}
