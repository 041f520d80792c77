/* `cachectl` on sound bundles and caches. */
#include "tests/cache/fixture.h"

#include <stdlib.h>

/* The names and targets that a command lists. */
static const char *entries(const char *command)
{
    const char *json = pf_format(test_arena(), "cachectl %s --json", command);
    return json_field(json, "[\"name\"] + \"@\" + row[\"target\"]");
}

static void fill_cache(void)
{
    const pf_device gpus[] = {mock_gpu(80), mock_gpu(90)};
    pf_runtime *runtime = open_mock((pf_options){0});
    for (long number = 1; number <= 3; number++)
        mock_query(runtime, &gpus[number > 1], number);
    pf_runtime_close(runtime);
}

START_TEST(lists_an_object_for_each_kernel_and_target)
{
    write_sample();
    ck_assert_str_eq(entries("list sample.pfdb"), "add@sim add@sm_80 scale@sim scale@sm_80");
    ck_assert_str_eq(json_field("cachectl list sample.pfdb -t sm_80 --json",
                                "[\"kind\"] + str((len(row[\"key\"]), row[\"bytes\"] > 0))"),
                     "transform(64, True) transform(64, True)");
    ck_assert_uint_eq(occurrences(test_run_ok("cachectl list sample.pfdb --name 's*'"), "\n"), 3);
    ck_assert_str_eq(test_run_ok("cachectl list --json"), "[]\n");
    test_run_ok("cachectl verify && cachectl stats && cachectl prune && cachectl clear && "
                "test ! -e $PREFUSE_CACHE_DIR");
}
END_TEST

START_TEST(any_name_stays_text)
{
    write_sample();
    test_write("odd.yaml",
               "version: 1\nkernels:\n  \"a'\\\"; DROP TABLE code; \\\\ %s \xc3\xa9\":\n"
               "    {input: {a: int32, b: int32}, select: {r: a + b}}\n");
    test_run_ok("prefuse compile odd.yaml -o sample.pfdb -t sim");
    static const char name[] = "a'\"; DROP TABLE code; \\ %s \xc3\xa9";
    ck_assert_str_eq(json_field("cachectl list sample.pfdb --json", "name"), name);
    TEST_CONTAINS(test_run_ok("cachectl list sample.pfdb"), name);
    pf_runtime *runtime = open_sim(PF_JIT_OFF, "sample.pfdb");
    pf_kernel_release(find(runtime, name));
    pf_runtime_close(runtime);
}
END_TEST

START_TEST(shows_a_kernel)
{
    write_sample();
    const char *shown = test_run_ok("cachectl show sample.pfdb scale -t sm_80");
    TEST_CONTAINS(shown, "{\"p\": \"decimal128(12,2)\"}");
    TEST_CONTAINS(shown, "\"r\": \"p * 3\"");
    const char *key = json_field("cachectl list sample.pfdb --name add -t sim --json", "key");
    ck_assert_str_eq(entries(pf_format(test_arena(), "show sample.pfdb %.12s", key)),
                     "add@sim add@sm_80");
    expect_failure(1, "no kernel in sample.pfdb matches `sub`", "cachectl show sample.pfdb sub");
}
END_TEST

static const struct {
    const char *command, *removed, *left;
} removals[] = {
    {"clear --name add", "add@sim add@sm_80", "scale@sim scale@sm_80"},
    {"clear --name 's*' --target sm_80", "scale@sm_80", "add@sim add@sm_80 scale@sim"},
    {"clear --name nothing", "", "add@sim add@sm_80 scale@sim scale@sm_80"},
    {"clear --all", "add@sim add@sm_80 scale@sim scale@sm_80", ""},
    {"prune --target sim", "add@sim scale@sim", "add@sm_80 scale@sm_80"},
    {"prune --keep-target sim", "add@sm_80 scale@sm_80", "add@sim scale@sim"},
};

START_TEST(removes_from_a_bundle)
{
    write_sample();
    test_run_ok("cp sample.pfdb k.pfdb && chmod 640 k.pfdb && ln -s k.pfdb link.pfdb");
    const char *command = pf_format(test_arena(), "%s link.pfdb", removals[_i].command);
    ck_assert_str_eq(entries(pf_format(test_arena(), "%s --dry-run", command)),
                     removals[_i].removed);
    ck_assert(same_files("k.pfdb", "sample.pfdb"));
    ck_assert_str_eq(entries(command), removals[_i].removed);
    ck_assert_str_eq(entries("list k.pfdb"), removals[_i].left);
    ck_assert_str_eq(test_run_ok("cachectl verify k.pfdb >/dev/null && stat -c %%a k.pfdb"),
                     "640\n");
}
END_TEST

START_TEST(removes_from_the_cache)
{
    fill_cache();
    ck_assert_str_eq(entries("clear --dry-run"), "k@sm_80 k@sm_90 k@sm_90");
    ck_assert_str_eq(entries("clear --older-than 1h"), "");
    run_sql(cache_file(),
            "UPDATE kernels SET used = used - 7200000000 WHERE definition LIKE '%+ 3%'");
    ck_assert_str_eq(entries("clear --older-than 1h --target sm_80"), "");
    ck_assert_str_eq(entries("prune --older-than 1h"), "k@sm_90");
    ck_assert_str_eq(entries("clear --target sm_90"), "k@sm_90");
    ck_assert_int_eq(run_sql(cache_file(), "SELECT count(*) FROM code WHERE target = 'sm_90'"), 0);
    ck_assert_str_eq(entries("prune --max-size 0 --dry-run"), "k@sm_80");
    ck_assert_str_eq(entries("list $PREFUSE_CACHE_DIR"), "k@sm_80");
    ck_assert_str_eq(entries("prune --max-size 0"), "k@sm_80");
    ck_assert_int_eq(run_sql(cache_file(), "SELECT count(*) FROM code"), 0);
    test_run_ok("echo rubbish >%s && cachectl clear && cachectl verify", cache_file());
}
END_TEST

START_TEST(counts_across_processes)
{
    fill_cache();
    fill_cache();
    ck_assert_str_eq(json_field("cachectl stats --reset --json",
                                "[\"kernels\"] * 100 + row[\"misses\"] * 10 + row[\"hits\"]"),
                     "333");
    ck_assert_str_eq(json_field("cachectl stats --json", "misses"), "0");
}
END_TEST

START_TEST(packs_and_unpacks)
{
    write_sample();
    test_run_ok(
        "cachectl pack sample.pfdb -o all.tar.zst && cachectl unpack all.tar.zst -o all.pfdb "
        "&& cachectl pack sample.pfdb -t sm_80 -o one.tar.zst && "
        "cachectl unpack one.tar.zst -o one.pfdb");
    ck_assert(same_files("all.pfdb", "sample.pfdb"));
    ck_assert_mem_eq(test_read("all.tar.zst"), "\x28\xb5\x2f\xfd", 4);
    test_run_ok("prefuse compile sample.yaml -o all.pfdb -t sm_80");
    ck_assert(same_files("one.pfdb", "all.pfdb"));
    expect_failure(1, "no kernel was built for sm_90",
                   "cachectl pack all.pfdb -t sm_90 -o x.tar.zst");
}
END_TEST

START_TEST(a_packed_cache_serves_another_machine)
{
    fill_cache();
    test_run_ok("cachectl pack -t sm_90 -o k.tar.zst && cachectl unpack k.tar.zst -o k.pfdb && "
                "cachectl verify k.pfdb");
    ck_assert_str_eq(entries("list k.pfdb"), "k@sm_90 k@sm_90");
    setenv("PREFUSE_PATH", "k.pfdb", 1);
    pf_device gpu = mock_gpu(90);
    pf_runtime *runtime = open_mock((pf_options){.jit = PF_JIT_OFF, .cache_dir = ""});
    mock_query(runtime, &gpu, 2);
    ck_assert_int_eq(pf_runtime_stats(runtime).plans, 0);
    pf_runtime_close(runtime);
}
END_TEST

START_TEST(merges_compares_and_reports_conflicts)
{
    write_sample();
    test_write("other.yaml", "version: 1\nkernels:\n"
                             "  scale: {input: {a: int32, b: int32}, select: {r: a + b}}\n"
                             "  total: {input: {a: int32, b: int32}, select: {r: a + b}}\n");
    test_run_ok("cp sample.pfdb other.pfdb && prefuse compile other.yaml -o other.pfdb -t sim && "
                "cachectl merge sample.pfdb -t sim -o sim.pfdb && "
                "cachectl merge sample.pfdb -t sm_80 -o gpu.pfdb && "
                "cachectl merge gpu.pfdb sim.pfdb sim.pfdb -o gpu.pfdb && "
                "cachectl diff gpu.pfdb sample.pfdb");
    ck_assert(same_files("gpu.pfdb", "sample.pfdb"));
    expect_failure(1, "`scale` in ", "cachectl merge sample.pfdb other.pfdb -o gpu.pfdb");
    ck_assert(same_files("gpu.pfdb", "sample.pfdb"));
    ck_assert_int_eq(test_run("cachectl diff sim.pfdb other.pfdb").status, 1);
    ck_assert_str_eq(json_field("cachectl diff sim.pfdb other.pfdb --json", "change"),
                     "removed changed added");
}
END_TEST

static const struct {
    const char *options, *problem;
} rollouts[] = {
    {"--target sm_80,sm_89 --driver 580.65.06"},
    {"--target sm_90", "it would be linked"},
    {"--target sm_80 --driver 470", "or later"},
    {"--driver 470", "or later"},
};

START_TEST(gates_a_rollout)
{
    write_sample();
    test_output output = test_run("cachectl verify sample.pfdb %s", rollouts[_i].options);
    ck_assert_int_eq(output.status, rollouts[_i].problem != NULL);
    TEST_CONTAINS(output.out, rollouts[_i].problem ? rollouts[_i].problem : "ok, 2 kernels");
}
END_TEST

static const char *const misuses[][2] = {
    {"", "Usage:"},
    {"frobnicate", "unknown command"},
    {"clear sample.pfdb", "needs a filter or --all"},
    {"clear --older-than 7", "not an age"},
    {"prune --max-size lots", "not a size"},
    {"list --target 90", "not a target"},
    {"list a b", "too many"},
    {"merge a.pfdb", "with -o"},
    {"verify --driver 13.0", "not a driver's version"},
};

START_TEST(a_wrong_command_line_exits_with_2)
{
    expect_failure(2, misuses[_i][1], pf_format(test_arena(), "cachectl %s", misuses[_i][0]));
}
END_TEST

TEST_GROUP(cachectl)
{
    tcase_add_test(tc, lists_an_object_for_each_kernel_and_target);
    tcase_add_test(tc, any_name_stays_text);
    tcase_add_test(tc, shows_a_kernel);
    TEST_TABLE(removes_from_a_bundle, removals);
    tcase_add_test(tc, removes_from_the_cache);
    tcase_add_test(tc, counts_across_processes);
    tcase_add_test(tc, packs_and_unpacks);
    tcase_add_test(tc, a_packed_cache_serves_another_machine);
    tcase_add_test(tc, merges_compares_and_reports_conflicts);
    TEST_TABLE(gates_a_rollout, rollouts);
    TEST_TABLE(a_wrong_command_line_exits_with_2, misuses);
}
