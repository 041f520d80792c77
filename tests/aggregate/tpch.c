/* TPC-H's Q1 and Q6 from Parquet, against DuckDB: at scale factor 1 on a GPU. */
#include "tests/support/support.h"

START_TEST(equals_duckdb)
{
    test_share_cache();
    const char *scale = test_device() == PF_DEVICE_SIM ? "0.005" : "1";
    const char *out =
        test_run_ok("python3 \"$PF_SOURCE_DIR/tests/aggregate/tpch.py\" --check %s %s", scale,
                    test_device_name());
    ck_assert_str_eq(out, "q1 is right\nq6 is right\n");
}
END_TEST

TEST_DEVICE_GROUP(tpch)
{
    tcase_add_test(tc, equals_duckdb);
}
