# Answers from Apache Spark 4.1.2: ask_spark.py --seed 5 --kernels 24 --expressions 20
version: 1
kernels:
  corners:
    input: {live: int64 not null, n: "bigint", wide: "decimal(38,20)"}
    select:
      r0: "if(live & 1 <> 0, try_mod(7 % n, n), null)"
      r1: "if(live & 2 <> 0, try_divide(7 div n, n), null)"
      r2: "if(live & 4 <> 0, try_add('1', 7 div n), null)"
      r3: "if(live & 8 <> 0, case nullif(n, 0) when 7 div n then 1 end, null)"
      r4: "if(live & 16 <> 0, n in (0, 2, 3, 4, 5, 6, 7, 8, 9, 7 div n), null)"
      r5: "if(live & 32 <> 0, try_subtract(interval 1 day / n, interval 1 hour), null)"
      r6: "if(live & 64 <> 0, n >= 0.000000000000000000003, null)"
      r7: "if(live & 128 <> 0, -0.000000000000000000003 < n, null)"
      r8: "if(live & 256 <> 0, n between 0.000000000000000000003 and 1, null)"
      r9: "if(live & 512 <> 0, n = 0.000000000000000000003, null)"
      r10: "if(live & 1024 <> 0, acosh(-n * 1e9), null)"
      r11: "if(live & 2048 <> 0, cast(wide as int), null)"
      r12: "if(live & 4096 <> 0, cast(wide as bigint), null)"
      r13: "if(live & 8192 <> 0, -wide, null)"
      r14: "if(live & 16384 <> 0, abs(wide), null)"
      r15: "if(live & 32768 <> 0, (interval 1 day / (wide * n)) is null, null)"
    returns: {r0: "bigint", r1: "double", r2: "bigint", r3: "int", r4: "boolean", r5: "duration", r6: "boolean", r7: "boolean", r8: "boolean", r9: "boolean", r10: "double", r11: "int", r12: "bigint", r13: "decimal(38,20)", r14: "decimal(38,20)", r15: "boolean"}
    examples:
      - rows:
          - [32767, 0, 0.99999999999999999999]
          - [30719, 0, 2147483647.99999999999999999999]
          - [30719, 0, -100000000000000000.00000000000000005000]
          - [30719, 0, 100000000000000000.00000000000000015000]
          - [6143, 0, -999999999999999999.99999999999999999999]
          - [65535, 1, 0.99999999999999999999]
          - [63487, 1, 2147483647.99999999999999999999]
          - [63487, 1, -100000000000000000.00000000000000005000]
          - [63487, 1, 100000000000000000.00000000000000015000]
          - [38911, 1, -999999999999999999.99999999999999999999]
          - [65535, null, 0.99999999999999999999]
          - [63487, null, 2147483647.99999999999999999999]
          - [63487, null, -100000000000000000.00000000000000005000]
          - [63487, null, 100000000000000000.00000000000000015000]
          - [38911, null, -999999999999999999.99999999999999999999]
        expect:
          - [null, null, null, null, true, null, false, true, false, true, .nan, 1, 0, -0.99999999999999999999, 0.99999999999999999999, null]
          - [null, null, null, null, true, null, false, true, false, true, .nan, null, 2147483647, -2147483647.99999999999999999999, 2147483647.99999999999999999999, null]
          - [null, null, null, null, true, null, false, true, false, true, .nan, null, -100000000000000000, 100000000000000000.00000000000000000000, 100000000000000000.00000000000000000000, null]
          - [null, null, null, null, true, null, false, true, false, true, .nan, null, 100000000000000000, -100000000000000000.00000000000000020000, 100000000000000000.00000000000000015000, null]
          - [null, null, null, null, true, null, false, true, false, true, .nan, null, -999999999999999999, null, null, null]
          - [0, 7.0, 8, null, false, 82800000000, true, true, true, false, .nan, 1, 0, -0.99999999999999999999, 0.99999999999999999999, false]
          - [0, 7.0, 8, null, false, 82800000000, true, true, true, false, .nan, null, 2147483647, -2147483647.99999999999999999999, 2147483647.99999999999999999999, false]
          - [0, 7.0, 8, null, false, 82800000000, true, true, true, false, .nan, null, -100000000000000000, 100000000000000000.00000000000000000000, 100000000000000000.00000000000000000000, false]
          - [0, 7.0, 8, null, false, 82800000000, true, true, true, false, .nan, null, 100000000000000000, -100000000000000000.00000000000000020000, 100000000000000000.00000000000000015000, false]
          - [0, 7.0, 8, null, false, 82800000000, true, true, true, false, .nan, null, -999999999999999999, null, null, false]
          - [null, null, null, null, null, null, null, null, null, null, null, 1, 0, -0.99999999999999999999, 0.99999999999999999999, true]
          - [null, null, null, null, null, null, null, null, null, null, null, null, 2147483647, -2147483647.99999999999999999999, 2147483647.99999999999999999999, true]
          - [null, null, null, null, null, null, null, null, null, null, null, null, -100000000000000000, 100000000000000000.00000000000000000000, 100000000000000000.00000000000000000000, true]
          - [null, null, null, null, null, null, null, null, null, null, null, null, 100000000000000000, -100000000000000000.00000000000000020000, 100000000000000000.00000000000000015000, true]
          - [null, null, null, null, null, null, null, null, null, null, null, null, -999999999999999999, null, null, true]
        tolerance: 1e-12
      - {error: INTERVAL_DIVIDED_BY_ZERO, rows: [[32768, 0, 0.99999999999999999999]]}
      - {error: INTERVAL_DIVIDED_BY_ZERO, rows: [[32768, 0, 100000000000000000.00000000000000015000]]}
      - {error: CAST_OVERFLOW, rows: [[2048, 0, 2147483647.99999999999999999999]]}
      - {error: CAST_OVERFLOW, rows: [[2048, 1, 100000000000000000.00000000000000015000]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[8192, 0, -999999999999999999.99999999999999999999]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[8192, null, -999999999999999999.99999999999999999999]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[16384, 0, -999999999999999999.99999999999999999999]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[16384, null, -999999999999999999.99999999999999999999]]}

  random_5_0:
    input: {live: int64 not null, in0: "int", in1: "bigint", in2: "tinyint", de0: "decimal(10,5)", de1: "decimal(27,6)", de2: "decimal(7,4)", fl0: "double", fl1: "double", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, round((coalesce(50Y, bit_count(in2)) div in2), -9), null)"
      r1: "if(live & 2 <> 0, nullifzero(nullifzero((in2 * in2))), null)"
      r2: "if(live & 4 <> 0, sign(de2), null)"
      r3: "if(live & 8 <> 0, if(((- fl2) <=> try_mod(fl0, fl2)), round(greatest((de0 + 32766S), least(-128.000000BD, de1), 0.0000007BD)), if((in0 in (8165S, if(case fl0 when fl2 then bo0 when -0.018230747431516647F then bo0 else bo2 end, (in1 - de0), -9))), ((de0 + -0.0000003BD) * (in0 + 9223372036854775806L)), (in0 % in2))), null)"
      r4: "if(live & 16 <> 0, rint(de2), null)"
      r5: "if(live & 32 <> 0, ((fl2 in (9467.7998046875F, 4.7133496881653244e+27D, -0.31953224539756775F, -0.15256D, -0.42001D, -0.0D, -1.9421243513112252D, 8.75F, -0.0D, 69.19300079345703F, -9.223372036854776e+18F, 0.0D)) is not true), null)"
      r6: "if(live & 64 <> 0, (de1 is null), null)"
      r7: "if(live & 128 <> 0, (floor(try_subtract(in1, in2), 19) * if(if((bo0 is not true), (nvl2(bo1, in0, in0) between (~in0) and case de0 when de0 then in2 when 0.009BD then in0 else in2 end), (fl0 in (-592.91D, -1.5149630649453552D, -516.95D, null, -128.0D, -3.0D, -0.8007299900054932F, -15.774D, 35.48500061035156F, 128.5D, 2147483647.0D))), (round(de0, 4) / -8), nullifzero(fl0)::decimal(25,0))), null)"
      r8: "if(live & 256 <> 0, (if((de2 in (1.7340296531718966D, -7)), shiftrightunsigned(in2, 3), (greatest(0, in1, -8S) ^ 19S)) << pmod((in2 * 10S), 6L)), null)"
      r9: "if(live & 512 <> 0, (try_multiply(0.0011BD, in2) / ceil(de2)), null)"
      r10: "if(live & 1024 <> 0, greatest(de0, in1), null)"
      r11: "if(live & 2048 <> 0, (in1 not in (5Y, 49Y, 0Y, 9223372036854775807L, -4, 0, 1, -9Y, 152745L, 7, 32766S, -1S, -5, -3Y, in2)), null)"
      r12: "if(live & 4096 <> 0, pmod(in0, in0), null)"
      r13: "if(live & 8192 <> 0, try_mod((ceil(in0) div greatest(in1, -250000000000L, -4L)), pmod(floor(8.824600219726562F), in1)), null)"
      r14: "if(live & 16384 <> 0, (de0 > 0BD), null)"
      r15: "if(live & 32768 <> 0, nvl2(de2, (-0.0000003BD between 10.00000BD and de1), bo1), null)"
      r16: "if(live & 65536 <> 0, cast(try_mod(de1, in0) as decimal(2,2)), null)"
      r17: "if(live & 131072 <> 0, try_divide(case when (de1 in (-238.244374BD, -128.0000BD, -0.02BD, -0.000004BD, -0.1BD, 0.7BD, -0.002BD, 0.00000000001BD, 6.000000BD, -0.00007BD)) then (in2 ^ 291L) when (in0 is null) then in2 end, rint(de0)), null)"
      r18: "if(live & 262144 <> 0, degrees(nvl(fl1, -0.03181599825620651F)), null)"
      r19: "if(live & 524288 <> 0, try_divide((((in2 % -10001L) * 10246) % in1), nullif(fl1, -1.778909683227539F)), null)"
    returns: {r0: "bigint", r1: "tinyint", r2: "double", r3: "decimal(34,7)", r4: "double", r5: "boolean", r6: "boolean", r7: "decimal(38,6)", r8: "bigint", r9: "decimal(13,9)", r10: "decimal(25,5)", r11: "boolean", r12: "int", r13: "bigint", r14: "boolean", r15: "boolean", r16: "decimal(2,2)", r17: "double", r18: "double", r19: "double"}
    examples:
      - rows:
          - [983037, -2, -5, 110, 9.00000, -119216801.587593, 0.0003, -21.464, -1.0, .inf, true, true, false]
          - [1048575, 6, 10, -7, 32768.99999, -0.002155, 7.0000, -32768.0, -1.2551869671669063, -2.970752346491325e-31, false, false, true]
          - [982527, 53, -5, -2, 0.00000, 4709685811546.379167, -0.0001, 0.75, 2.0, -.inf, true, false, true]
          - [1048575, 3, 3841, -7, -0.00001, 90048.269931, 0.0007, 4.0, 1.3003158970048272, 2.5125506322856285e+21, true, false, true]
          - [1043965, 0, -1, -80, null, 0.000000, -0.0015, null, -.inf, null, true, true, false]
          - [983037, 3, -9223372036854775807, -31, -7.00000, -5.000001, 0.0001, 1.6501072273074375, 9.82202568672561e-30, -0.8733749985694885, false, false, true]
          - [1048566, 3, 9, 0, null, null, 0.0005, -.inf, 0.043443, -0.23245714604854584, false, false, true]
          - [1048061, 1358, -16146, -51, -8.00000, -0.000008, -0.0001, -0.35735012931172605, 0.0, -1.3361037969589233, false, true, true]
          - [982527, 8, 28, -7, 0.00003, 2.999999, -0.0003, -5911.3, 1e-07, 2.0878000259399414, false, false, true]
          - [1044477, 0, 18498612230374, 114, -0.00003, 1500000.000001, 10.0001, -6.0, -8.956900134851375e-29, 0.41628825664520264, true, false, false]
          - [983037, 2147483646, -1418, 24, -1.99999, -8.500000, -6.0001, -0.9146273687260256, 9.223372036854776e+18, null, false, true, true]
          - [1048063, -1, 4, -4, 0.00011, 1.690782, -0.0045, -4.852236107486696e+22, 8.311390319997335e-12, 1.0936346054077148, false, false, false]
          - [983039, 1500000001, -236313457, -7, -128.00001, 128.000001, 0.0004, null, -50367.65402322385, 0.9274899959564209, true, true, false]
          - [983039, 4, 1280, 8, null, 93717.931488, -34.7042, -5512.4, -80.43, .nan, false, true, true]
          - [983039, -1, 1, -9, null, -999999999999999999999.999999, -5.0001, -0.5, -0.0, -8270212096.0, true, false, false]
          - [1044479, 0, 9223372036854775807, 7, 0.00009, 0.000000, 0.0007, -.inf, -0.0, -9.0, false, false, false]
        expect:
          - [0, null, 1.0, -2.0000000, 0.0, true, false, 2415.000000, 76, 0.121000000, 9.00000, false, 0, 0, true, false, null, null, -57.29577951308232, -0.0]
          - [0, 49, 1.0, 6.0000000, 7.0, true, false, -557056.000000, 100, -0.001100000, 32768.99999, true, 0, 0, true, false, 0.00, null, -71.91691571848956, 1.5933881185160947]
          - [0, 4, -1.0, 1.0000000, -0.0, true, false, -3.000000, 304, null, 0.00000, false, 0, -1, false, false, null, null, 114.59155902616465, -1.0]
          - [0, 49, 1.0, 3.0000000, 0.0, true, false, 15392.000000, 15432, -0.007700000, 3841.00000, true, 0, 0, false, false, 0.27, null, 74.50261293214444, -1987.209420381644]
          - [0, null, -1.0, 0.0000000, -0.0, true, false, null, 304, null, -1.00000, false, null, null, null, false, null, null, -.inf, -0.0]
          - [0, null, 1.0, 3.0000000, 0.0, true, false, -18446744073709551552.000000, 76, -0.034100000, -7.00000, true, 0, 0, false, false, null, null, 5.627606181184615e-28, -3.233813575027288e+34]
          - [null, null, 1.0, null, 0.0, true, true, null, 26, 0.000000000, 9.00000, true, 0, 0, null, false, null, null, 2.4891005493868357, 0.0]
          - [0, null, -1.0, 32.0000000, -0.0, true, false, 0.000000, 19, null, -8.00000, true, 0, -3, false, false, 0.00, null, 0.0, null]
          - [0, 49, -1.0, 1.0000000, -0.0, true, false, -206885.000000, 60, null, 28.00000, true, 0, 0, true, false, null, null, 5.729577951308232e-06, -140000000.0]
          - [0, null, 1.0, 0.0000000, 10.0, true, false, -110991673381560.000000, 18498612230389, 0.011400000, 18498612230374.00000, true, null, 0, false, false, null, null, -5.131925752471417e-27, -1.3040717016092776e+34]
          - [0, null, -1.0, 32764.0000000, -6.0, true, false, 1442.000000, 19, -0.004400000, -1.99999, true, 0, -7, false, false, null, null, 5.2846029059076024e+20, 6.396792817664476e-17]
          - [0, 16, -1.0, -1.0000000, -0.0, true, false, -388178888598935680000000.000000, 92, null, 4.00000, true, 0, null, true, false, 0.69, null, 4.762075872217341e-10, 0.0]
          - [0, 49, 1.0, 3.0000000, 0.0, true, false, null, 76, -0.007700000, -128.00001, true, 0, 0, false, false, null, null, -2885853.999505847, 1.423969438142383]
          - [0, 64, -1.0, 0.0000000, -35.0, true, false, null, 5196, -0.000258824, 1280.00000, true, 0, 0, null, false, null, null, -4608.299546237212, -0.5967922417008579]
          - [0, 81, -1.0, -1.0000000, -5.0, true, false, -10.000000, 18, 0.001980000, 1.00000, false, 0, null, null, false, null, null, -0.0, null]
          - [0, 49, 1.0, 0.0000000, 0.0, true, false, -119903836479112.085400, -320, 0.007700000, 9223372036854775807.00000, false, null, 0, true, false, null, null, -0.0, null]
      - {error: ARITHMETIC_OVERFLOW, rows: [[2, -2, -5, 110, 9.00000, -119216801.587593, 0.0003, -21.464, -1.0, .inf, true, true, false]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[2, 1358, -16146, -51, -8.00000, -0.000008, -0.0001, -0.35735012931172605, 0.0, -1.3361037969589233, false, true, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[65536, -2, -5, 110, 9.00000, -119216801.587593, 0.0003, -21.464, -1.0, .inf, true, true, false]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[65536, 2147483646, -1418, 24, -1.99999, -8.500000, -6.0001, -0.9146273687260256, 9.223372036854776e+18, null, false, true, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[512, 53, -5, -2, 0.00000, 4709685811546.379167, -0.0001, 0.75, 2.0, -.inf, true, false, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[512, 8, 28, -7, 0.00003, 2.999999, -0.0003, -5911.3, 1e-07, 2.0878000259399414, false, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4096, 0, -1, -80, null, 0.000000, -0.0015, null, -.inf, null, true, true, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4096, 0, 9223372036854775807, 7, 0.00009, 0.000000, 0.0007, -.inf, -0.0, -9.0, false, false, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[1, 3, 9, 0, null, null, 0.0005, -.inf, 0.043443, -0.23245714604854584, false, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[8, 3, 9, 0, null, null, 0.0005, -.inf, 0.043443, -0.23245714604854584, false, false, true]]}

  random_5_1:
    input: {live: int64 not null, in0: "int", in1: "bigint", in2: "int", de0: "decimal(33,0)", de1: "decimal(38,4)", de2: "decimal(11,8)", fl0: "double", fl1: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da1: "date", da2: "date", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", ints: "array<int>", words: "array<string>"}
    select:
      r0: "if(live & 1 <> 0, radians(bround(case when True then fl0 else fl1 end)), null)"
      r1: "if(live & 2 <> 0, (if(True, st0, st2) || split_part(right('b', 2), st2, -1)), null)"
      r2: "if(live & 4 <> 0, (in1 * 11L), null)"
      r3: "if(live & 8 <> 0, ceil(radians(in1)), null)"
      r4: "if(live & 16 <> 0, if((bo0 or greatest(bo2, bo0, False)), size(ints), try_add(round(5S), unix_micros(ti1))), null)"
      r5: "if(live & 32 <> 0, pmod(nullif(try_divide(de1, (- de0)), de0), if(bo2, nullifzero(de2), extract(second from ti2))), null)"
      r6: "if(live & 64 <> 0, case fl0 when try_cast(st1 as float) then repeat(st0, 1) when -0.0F then rtrim(st0) else st0 end, null)"
      r7: "if(live & 128 <> 0, left(replace(case when bo1 then st1 else st0 end, case sp2 when sp2 then st1 when interval -2 microseconds then st1 else st2 end, upper(array_max(words))), 8), null)"
      r8: "if(live & 256 <> 0, try_cast(round(de1) as int), null)"
      r9: "if(live & 512 <> 0, ceil(null), null)"
      r10: "if(live & 1024 <> 0, (da1 + 1), null)"
      r11: "if(live & 2048 <> 0, (coalesce(case when least(bo2, bo0) then (de1 / de2) else de2 end, (-0.0008BD - de0)) % try_divide(extract(second from ti1), bit_get(in0, 16))), null)"
      r12: "if(live & 4096 <> 0, element_at(ints, -1), null)"
      r13: "if(live & 8192 <> 0, bround(fl0, -13), null)"
      r14: "if(live & 16384 <> 0, case when nvl(bo1, False) then nullif(da2, date_add(date '1899-09-03', in2)) when (left(st2, 7) not like st0) then cast(case when True then nullif(timestamp '1970-01-01 00:33:47.511746', ti1) else coalesce(timestamp '2029-05-22 16:00:25.883226', ti2) end as date) end, null)"
      r15: "if(live & 32768 <> 0, timestampdiff(month, try_cast(in2 as timestamp), case ti1 when nvl2(st0, ti1, ti2) then timestamp '1970-01-01 00:49:50.634020' when timestamp '1970-01-01 00:34:04.595853' then ti1 else ti1 end), null)"
      r16: "if(live & 65536 <> 0, startswith(st2, '1e3日.12日b-0.50.5ab-ß'), null)"
      r17: "if(live & 131072 <> 0, nvl2(case least(sp1, (- sp2)) when nvl2(in1, sp0, sp0) then (cast('NaN' as float) * 32766S) when interval 215454530 microseconds then (fl0 * -0.000000001279BD) else (pmod(de0, in2) / -1.6286053657531738F) end, case try_cast('' as int) when in0 then round(de2) when -4 then de1 else nvl2('1969-12-31 23:59:59.5', de1, de2) end, (if(bo1, greatest(de0, de2, 0.000006BD), (7.5BD - de1)) / -50Y)), null)"
      r18: "if(live & 262144 <> 0, timestampadd(hour, dayofweek(da1), (ti1 - sp0)), null)"
      r19: "if(live & 524288 <> 0, (zeroifnull(try_add(in0, in0)) >>> ((in1 div in1) - month(da1))), null)"
    returns: {r0: "double", r1: "string", r2: "bigint", r3: "bigint", r4: "bigint", r5: "decimal(11,8)", r6: "string", r7: "string", r8: "int", r9: "bigint", r10: "date", r11: "decimal(12,10)", r12: "int", r13: "double", r14: "date", r15: "bigint", r16: "boolean", r17: "decimal(38,4)", r18: "timestamp", r19: "int"}
    examples:
      - rows:
          - [1048575, -55, -4, 4, 5, -0.0007, -0.00000009, -2147483648.0, 0.0546640008687973, true, false, false, "b 2024-02-29é12  .b1969-12-31 23:59:59.5aab", "", "ab1e3", "2021-11-05", "1957-03-22", "2046-06-02 17:47:02.427049", "1970-01-01 00:55:46.185255", -2, -115242333189, 2, [-1], []]
          - [1048575, -999, -1, 7, -999999999999999999999999999999998, -4.0001, -127.00000001, 115.65, -9.223372036854776e+18, false, false, false, ",", null, "", "1986-01-03", "2051-07-28", "1970-01-01 00:57:03.103967", "1969-10-27 14:59:49.673718", 6, 0, -1, [-3, 184, -8, 6, -3], [""]]
          - [1048575, 3, 11, 0, null, -416940547120885566531353.4241, -7.00000001, 2147483648.0, -0.0, true, true, true, null, "é.2024-02-291969-12-31 23:59:59.5", "truetrue ,", null, "1893-05-12", "2089-10-22 14:48:32.113742", "1971-09-26 22:13:25.811557", -6, -5, -2, [-4776], ["a", "0.5", ""]]
          - [1048575, 3, null, 189636200, -1, -32767.9999, -0.00000005, 0.095598, -6.0, null, null, true, ",", "-ba_true1969-12-31 23:59:59.5,abtrueaa_", "12%ab1969-12-31 23:59:59.5", "2055-05-25", "1979-02-26", "1970-01-01 01:05:03.849069", "2064-06-20 20:19:57.021625", -5, -6, null, [5, -4, 0, 4, null], ["_", ".", "日"]]
          - [1048575, 12, -2313, 3, -1, -0.0008, 0.00000008, -2.25, -6.269711775530595e-06, true, false, false, "true -日", "1e3", "1e3", "1894-12-02", null, "2079-06-26 00:01:09.903306", "2016-03-20 18:52:12.278127", 0, null, -1, [-2147483647, 10, 23383363, 78399], [null, "日", "%2024-02-2912 0.5ßbAabA0.5b"]]
          - [1048575, 6, null, 9, 6, -500000000000000000000000000000.0001, -16.24206064, -3.0, null, false, true, true, "btrue1969-12-31 23:59:59.5true", "_", "true", "2017-04-02", "1877-07-18", "2048-05-25 02:50:21.065560", "2080-05-19 11:26:10.338877", 5041911851, -1, 149, [-5, 1, 20], ["_1969-12-31 23:59:59.5  "]]
          - [1048575, 29620, 61477609, -165, 12, 9999999999999999999999999999999999.9998, 4.99999999, -8.0, 2.0, false, false, false, "é_.true", null, "A", "2061-02-01", "2020-09-28", "2086-09-28 09:32:20.015593", "2049-03-07 09:32:41.335901", 2, 169422361615, -100000000000000, [-13396, -7, -715188270], ["b.%-12abA-0.5true-b", "_1969-12-31 23:59:59.51e3atrue_étrue 0.5日,", "_", "true"]]
          - [1048575, 7, 3276799, -7404, 7, -9999999999999999999999999999999999.9999, 11.00000000, -6.811278237409791e-12, 3.090725948090906e-17, false, true, null, "ß.,ß%2024-02-291969-12-31 23:59:59.5ab2024-02-29%éA", "aßb_.-1e3abtrue日0.5_", "ab", null, "1924-11-20", "1970-01-01 00:37:03.639490", "1970-01-01 00:06:55.562241", 7, 11, 12, [null, 150000000, 6], ["日%-2024-02-29ab日AtruetrueA_0.5", "0.5", "%", "abA0.5b", ",日.%"]]
          - [1044479, 25001, -7, 90848064, 999999999999999999999999999999998, -0.0001, -6.00000000, 9.223372036854776e+18, 2.0, false, true, false, "a.", "ab", "é", "1958-08-13", "1902-01-12", "1961-07-15 09:22:21.441462", "1970-01-01 00:20:54.977679", 5, -100000000000000, -1000001, [], null]
          - [524287, null, 0, 15, 11, 0.0002, 8.00000001, -1.469263466057952, 2147483648.0, false, true, false, "__éabaAa-2024-02-29a2024-02-291969-12-31 23:59:59.5", "_", "ß2024-02-29", "1971-12-12", "2071-04-30", "1986-11-12 21:50:42.222677", "1950-12-11 16:08:53.704364", -6, -799, -1, [11, -9], ["A0.5%2024-02-29", "0.5", "-a"]]
          - [1048575, 4999, null, 346142945, 3, -9223372036854775808.0000, -0.00001921, null, -7.0, false, false, null, "é12-ß", "", " 0.51969-12-31 23:59:59.50.5", "1862-09-15", "1910-12-18", "1985-10-05 11:06:13.337334", "1976-11-26 20:31:09.999962", 0, 11, 11, [10, 5, 8, 1701497093], ["0.5", " "]]
          - [1048575, 2, -8, -375, -5, 3.0001, 11.00000000, 2147483648.0, -1.901901125907898, false, false, true, "é", "1e31e3", "ab-b-", "2026-09-07", "1974-05-15", "1984-01-22 00:10:35.612345", "1970-01-01 00:04:56.386466", null, 12, -8, [-4, null, 31], [","]]
          - [1048575, 0, null, -3, -6, 327.6800, -2.00000000, 0.71721, 8.608658230713218e-10, true, true, null, null, ",", "%_ab_%abß.0.5ß_true", "1957-03-25", "1909-02-15", "2053-05-20 12:46:06.043471", null, 8, -100000000000000, -430267495457, [9, null, 3, -230621304], []]
          - [1048575, -37, 64062464, 64, 12, 0.0007, 7.99999999, 9.384338966403526e+29, 0.0, null, false, true, "", "a日", null, "1862-03-02", null, "1969-12-31 23:49:39.670969", "2074-02-06 23:08:30.026902", 10, 5, 712730190, [-36561068, -1, 0], []]
          - [1048575, 2, 3, null, null, 7.9999, 0.00000002, -1.6063443263942668e-10, -2717124395008.0, true, false, true, "b 0.5-", "b", "b", "2054-10-25", null, "1971-07-04 12:28:36.960916", "1989-03-02 09:27:07.065478", 226, 1657, -613918, [-7, -3, null], ["1e3a", ".120.5.0.5,é%2024-02-29ß1e3_", ",b"]]
          - [1048575, -28, 5366567995110619, 100001, -9, 150000000000000.0001, -9.00000000, -0.0006201021002623373, -1.4090073108673096, true, false, false, "2024-02-29 ", "日", ".121e3%a.A 1969-12-31 23:59:59.5A1e31969-12-31 23:59:59.5", "2049-07-25", "1886-04-25", "2045-04-02 10:35:49.977111", null, 8191, 0, null, [8], [null, "atrue%true"]]
        expect:
          - [-37480660.29033894, "b 2024-02-29é12  .b1969-12-31 23:59:59.5aabb", -44, 0, 1, 0.00014000, "b 2024-02-29é12  .b1969-12-31 23:59:59.5aab", null, 0, null, "2021-11-06", 0.0000000000, -1, 0.0, "1970-01-01", 0, false, -0.0007, "2046-06-02 23:47:02.427051", 1023]
          - [2.0245819323134224, ",b", -11, 0, 3423103972, 0.00000000, ",", null, -4, null, "1986-01-04", -2.8413200000, -3, 0.0, "1970-01-01", 0, false, -4.0001, "1970-01-01 06:57:03.103961", -1998]
          - [37480660.29033894, null, 121, 1, 1, null, null, "A", null, null, null, null, -4776, 0.0, "1893-05-12", 1437, false, 0.0000, null, null]
          - [0.0, ",b", null, null, 5, 0.00000000, ",", ",", -32768, null, "2055-05-26", null, null, 0.0, "1970-01-01", -72, false, -32767.9999, "1970-01-01 04:05:03.849074", null]
          - [-0.03490658503988659, "true -日b", -25443, -40, 4, 12.27732700, "true -日", "true -日", 0, null, "1894-12-03", null, 78399, 0.0, "1970-01-01", 0, false, -0.0008, "2079-06-26 01:01:09.903306", 0]
          - [-0.05235987755982989, "btrue1969-12-31 23:59:59.5trueb", null, null, 3, 15.56183848, "btrue1969-12-31 23:59:59.5true", "_1969-12", null, null, "2017-04-03", null, 20, 0.0, "1877-07-18", 0, false, -500000000000000000000000000000.0001, "2048-05-25 02:26:19.153709", null]
          - [-0.13962634015954636, "é_.trueb", 676253699, 1072987, 3684043940015598, null, "é_.true", null, null, null, "2061-02-02", null, -715188270, 0.0, "1970-01-01", 0, false, 9999999999999999999999999999999999.9998, "2086-09-28 12:32:20.015591", 0]
          - [0.0, "ß.,ß%2024-02-291969-12-31 23:59:59.5ab2024-02-29%éAb", 36044789, 57191, 2223639495, null, "ß.,ß%2024-02-291969-12-31 23:59:59.5ab2024-02-29%éA", "日%-2024-", null, null, null, null, 6, 0.0, "1924-11-20", 0, false, -9999999999999999999999999999999999.9999, null, null]
          - [1.6097821017949162e+17, "a.b", -77, 0, -267115058558533, 0.00000000, "a.", null, 0, null, "1958-08-14", null, null, 9.22337e+18, "1902-01-12", -34, false, -0.0001, "1961-07-15 13:22:21.441457", 0]
          - [-0.017453292519943295, "__éabaAa-2024-02-29a2024-02-291969-12-31 23:59:59.5b", 0, 0, 532216242222682, 53.70434600, "__éabaAa-2024-02-29a2024-02-291969-12-31 23:59:59.5", "A0.5%202", 0, null, "1971-12-13", null, -9, 0.0, "2071-04-30", 0, false, 0.0002, "1986-11-12 22:50:42.222683", null]
          - [null, "é12-ßb", null, null, 497358373337339, 4.82233100, "é12-ß", "é12-ß", null, null, "1862-09-16", null, 1701497093, null, "1970-01-01", -131, false, -9223372036854775808.0000, "1985-10-05 13:06:13.337334", null]
          - [37480660.29033894, "éb", -88, 0, 3, 0.60002000, "é", "é", 3, null, "2026-09-08", null, 31, 0.0, "1970-01-01", 0, false, 3.0001, null, 0]
          - [0.017453292519943295, null, null, null, 4, null, null, null, 328, null, "1957-03-26", null, -230621304, 0.0, "1909-02-15", 1000, false, 327.6800, "2053-05-20 14:46:06.043463", null]
          - [1.6378761308694304e+28, null, 704687104, 1118101, 3, 7.99994199, "", null, 0, null, "1862-03-03", 0.0001000000, 0, 9.384338966403526e+29, null, 0, null, 0.0007, "1970-01-01 00:49:39.670959", 3]
          - [0.0, "b 0.5-", 33, 1, 3, null, "b 0.5-", "1E3A 0.5", 8, null, "2054-10-26", null, null, 0.0, "1970-01-01", null, false, 0.0100, "1971-07-04 13:28:36.960690", 0]
          - [0.0, "2024-02-29 b", 59032247946216809, 93664281046832, 1, null, "2024-02-29 ", "2024-02-", null, null, "2049-07-26", -9.0000000000, 8, 0.0, "1970-01-01", 0, false, 150000000000000.0001, "2045-04-02 11:35:49.968920", 63]
      - {error: INVALID_ARRAY_INDEX_IN_ELEMENT_AT, rows: [[4096, 25001, -7, 90848064, 999999999999999999999999999999998, -0.0001, -6.00000000, 9.223372036854776e+18, 2.0, false, true, false, "a.", "ab", "é", "1958-08-13", "1902-01-12", "1961-07-15 09:22:21.441462", "1970-01-01 00:20:54.977679", 5, -100000000000000, -1000001, [], null]]}
      - {error: DIVIDE_BY_ZERO, rows: [[524288, null, 0, 15, 11, 0.0002, 8.00000001, -1.469263466057952, 2147483648.0, false, true, false, "__éabaAa-2024-02-29a2024-02-291969-12-31 23:59:59.5", "_", "ß2024-02-29", "1971-12-12", "2071-04-30", "1986-11-12 21:50:42.222677", "1950-12-11 16:08:53.704364", -6, -799, -1, [11, -9], ["A0.5%2024-02-29", "0.5", "-a"]]]}

  random_5_2:
    input: {live: int64 not null, in0: "int", in1: "bigint", in2: "int", de0: "decimal(12,8)", de1: "decimal(34,3)", de2: "decimal(37,0)", fl0: "float", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, shiftleft(in1, -2), null)"
      r1: "if(live & 2 <> 0, shiftright(in2, 3), null)"
      r2: "if(live & 4 <> 0, (-7749.3D * floor(fl1)), null)"
      r3: "if(live & 8 <> 0, nullifzero(try_divide(nvl(in0, -9223372036854775808L), nullif(fl1, fl1))), null)"
      r4: "if(live & 16 <> 0, try_cast((de1 / in0) as decimal(1,1)), null)"
      r5: "if(live & 32 <> 0, (if(nvl(bo1, True), if((cast(bo2 as bigint) <= de0), round(nvl(6.5F, 1.2398768663406372F)), case when (in1 <= fl0) then coalesce(de2, fl0) when (de1 >= 32768.000000BD) then fl2 end), greatest(de2, (de2 / -965890))::double) * 12), null)"
      r6: "if(live & 64 <> 0, isnan(fl2), null)"
      r7: "if(live & 128 <> 0, try_mod((- (case when bo2 then de2 when bo2 then de0 end * 0.000008BD)), if(greatest(nvl2((bo1 < bo0), (bo0 is distinct from bo0), bo2), ((in1 - de1) <> -5.9999999999999999BD), True), (- 999999999999.999999BD), (in0 | in0))), null)"
      r8: "if(live & 256 <> 0, coalesce((- (in2 >>> in1)), (in2 % (- in2))), null)"
      r9: "if(live & 512 <> 0, pmod((in2 * -1Y), 0L), null)"
      r10: "if(live & 1024 <> 0, try_subtract(de1, in1), null)"
      r11: "if(live & 2048 <> 0, (cast(bo2 as int) div -17S), null)"
      r12: "if(live & 4096 <> 0, coalesce((zeroifnull(de1) <= greatest((in1 % in1), (in1 << in2), -9S)), if(case (in2 % 5Y) when abs(in0) then bo2 when 5L then bo0 else bo1 end, (de0 between de1 and try_multiply(de0, -23S)), bo1)), null)"
      r13: "if(live & 8192 <> 0, ceil(ceil(de1, 3), 1), null)"
      r14: "if(live & 16384 <> 0, case (de0 not in (-999999999998BD, 999999999.99999999999999999999998BD, -134269570417.4210BD, 6.9BD, 0.03BD, -250000000000000000000000000.00000BD, 0.7BD, 0.00BD, 0.00BD, 9999999999999.9BD, 0.0009BD, -755360242573.026BD, de1)) when (not False) then bo0 when False then bo1 else case in0 when in0 then bo2 when 0 then bo2 else bo0 end end, null)"
      r15: "if(live & 32768 <> 0, nvl2(in2, de2, de2), null)"
      r16: "if(live & 65536 <> 0, case de1 when 0.000011BD then in0 when -8.000000000000BD then in2 else in0 end, null)"
      r17: "if(live & 131072 <> 0, if(False, in1, in0), null)"
      r18: "if(live & 262144 <> 0, least(de2, -2147483647.01BD), null)"
      r19: "if(live & 524288 <> 0, (bo0 or bo2), null)"
    returns: {r0: "bigint", r1: "int", r2: "double", r3: "double", r4: "decimal(1,1)", r5: "double", r6: "boolean", r7: "decimal(18,6)", r8: "int", r9: "bigint", r10: "decimal(35,3)", r11: "bigint", r12: "boolean", r13: "decimal(34,1)", r14: "boolean", r15: "decimal(37,0)", r16: "int", r17: "bigint", r18: "decimal(38,1)", r19: "boolean"}
    examples:
      - rows:
          - [1048063, 2, -3, 942144, 0.00000002, 100000000000000.001, 2147483648, 8.5, 3.0, 127.0, true, false, true]
          - [1048063, 22441, -7, -114846120, -7.00000000, -9999999999999999999999999999999.999, 11, -2.369323497761295e+21, 7.75, 4.0, true, true, false]
          - [1047807, -1, 6056188249, 7658, null, 9999999999999999999999999999999.999, 6, 7828.0, .inf, 6.7782, true, true, null]
          - [1048063, -8, -4, -8, 10.00000000, -7.001, 11, -8.0, -.inf, 2147483648.0, true, false, true]
          - [1047807, 1, -2675294335464501, -7, 0.00061441, -4.000, -59596354088495, -5.0, -3.0, null, false, false, true]
          - [1048063, -6, -7, 10, -40.62366693, -2147483647.999, 5, -658.1599731445312, 2147483648.0, -1.688806849082018, null, false, true]
          - [1048063, 2, 4, -4, -59.33272075, -117901.744, -64424509441, 35.29100036621094, 1.256203055381775, -10.0, true, true, false]
          - [1048063, -2, -8, -786183867, 0.00000000, 0.012, 7, -0.03902003914117813, 128.5, -0.7926976834465842, null, true, false]
          - [1048063, -278, -353, -1010, 0.00000016, -0.007, 150000000000000000000000000001, -.inf, 9.223372036854776e+18, 0.40992340333687016, false, null, null]
          - [1048063, 75981, null, -3, -2826.19866032, -0.001, 1624095, 32768.5, 8.75, 7.298185111275192e-25, false, true, false]
          - [1048063, -47, 3, 8, 0.00567030, 1213383557.921, -32767, -.inf, 1.4276843880316928e+16, 1.6717968742672338, true, true, false]
          - [1048063, null, -35786355, -92248689, 0.00031627, -0.001, 3, -0.5, 128.0, -.inf, true, false, true]
          - [1048063, -5, -3, 57, 8.50000000, -4.500, -9, -0.14829175174236298, 0.21429461240768433, 128.0, false, false, true]
          - [1048063, 92, 5, 149999999, 128.00000000, null, -32594555713386467708001911, -905610765795328.0, -38.80400085449219, -32769.0, true, true, false]
          - [1043967, -8, 0, -609579, 0.00000035, -9999999999999999999999999999999.999, null, 9.55180162395819e-13, 0.2856815755367279, 1.0970214428528706, true, false, true]
          - [1048063, null, -3986, -800, -5.00000001, -2147483647.999, -128, 9.223372036854776e+18, -2.25, 0.22275418761841737, false, false, true]
        expect:
          - [4611686018427387904, 117768, -23247.9, null, null, 25769803776.0, false, -17179.869184, 0, null, 100000000000003.001, 0, false, 100000000000000.1, false, 2147483648, 2, 2, -2147483647.0, true]
          - [4611686018427387904, -14355765, -54245.1, null, null, null, false, null, -124, null, -9999999999999999999999999999992.999, 0, true, -9999999999999999999999999999999.9, true, 11, 22441, 22441, -2147483647.0, true]
          - [4611686018427387904, 957, -7.147467692519872e+22, null, null, 81.33840000000001, false, null, null, null, 9999999999999999999993943811750.999, null, false, 10000000000000000000000000000000.0, null, 6, -1, -1, -2147483647.0, true]
          - [0, -1, 7.147467692519872e+22, null, 0.9, 132.0, false, -0.000088, -15, null, -3.001, 0, true, -7.0, true, 11, -8, -8, -2147483647.0, true]
          - [-4611686018427387904, -1, 23247.9, null, null, 740411691.5999999, false, 476770832.707960, null, null, 2675294335464497.000, 0, true, -4.0, false, -59596354088495, 1, 1, -59596354088495.0, true]
          - [4611686018427387904, 1, -16641495033446.4, null, null, 60.0, false, -0.000040, 0, null, -2147483640.999, 0, true, -2147483647.9, null, 5, -6, -6, -2147483647.0, true]
          - [0, -1, -7749.3, null, null, -773094113292.0, false, null, -268435455, null, -117905.744, 0, true, -117901.7, true, -64424509441, 2, 2, -64424509441.0, true]
          - [0, -98272984, -991910.4, null, 0.0, 84.0, false, null, -209, null, 8.012, 0, false, 0.1, true, 7, -2, -2, -2147483647.0, null]
          - [-4611686018427387904, -127, -7.147467692519872e+22, null, 0.0, null, false, null, -1, null, 352.993, null, true, 0.0, false, 150000000000000000000000000001, -278, -278, -2147483647.0, null]
          - [null, -1, -61994.4, null, 0.0, null, false, null, 0, null, null, 0, false, 0.0, false, 1624095, 75981, 75981, -2147483647.0, false]
          - [-4611686018427387904, 1, -1.1063554628173998e+20, null, null, 84.0, false, null, -1, null, 1213383554.921, 0, false, 1213383558.0, true, -32767, -47, -47, -2147483647.0, true]
          - [4611686018427387904, -11531087, -991910.4, null, null, 36.0, false, -0.000024, -513027, null, 35786354.999, 0, true, 0.0, true, 3, null, null, -2147483647.0, true]
          - [4611686018427387904, 7, -0.0, null, 0.9, 0.0, false, 0.000072, 0, null, -1.500, 0, true, -4.5, false, -9, -5, -5, -2147483647.0, true]
          - [4611686018427387904, 18749999, 302222.7, null, null, 84.0, false, null, -4687499, null, null, 0, true, null, false, -32594555713386467708001911, 92, 92, -32594555713386467708001911.0, true]
          - [0, -76198, -0.0, null, null, null, false, null, 609579, null, -9999999999999999999999999999999.999, 0, null, -9999999999999999999999999999999.9, true, null, -8, -8, -2147483647.0, true]
          - [-9223372036854775808, -100, 23247.9, null, null, 0.0, false, 0.001024, -262143, null, -2147479661.999, 0, true, -2147483647.9, false, -128, null, null, -2147483647.0, true]
      - {error: REMAINDER_BY_ZERO, rows: [[512, 2, -3, 942144, 0.00000002, 100000000000000.001, 2147483648, 8.5, 3.0, 127.0, true, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[512, -278, -353, -1010, 0.00000016, -0.007, 150000000000000000000000000001, -.inf, 9.223372036854776e+18, 0.40992340333687016, false, null, null]]}
      - {error: CAST_OVERFLOW, rows: [[256, -1, 6056188249, 7658, null, 9999999999999999999999999999999.999, 6, 7828.0, .inf, 6.7782, true, true, null]]}
      - {error: CAST_OVERFLOW, rows: [[256, 1, -2675294335464501, -7, 0.00061441, -4.000, -59596354088495, -5.0, -3.0, null, false, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4096, -8, 0, -609579, 0.00000035, -9999999999999999999999999999999.999, null, 9.55180162395819e-13, 0.2856815755367279, 1.0970214428528706, true, false, true]]}

  random_5_3:
    input: {live: int64 not null, in0: "bigint", in1: "bigint", in2: "bigint", de0: "decimal(9,3)", fl0: "float", fl1: "double", fl2: "float", bo0: "boolean", bo1: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", ints: "array<int>"}
    select:
      r0: "if(live & 1 <> 0, make_date(1999 + 6, int(in1 % 9), 11), null)"
      r1: "if(live & 2 <> 0, nvl(try_cast(concat_ws('-', st2, st0) as date), date '2075-11-26'), null)"
      r2: "if(live & 4 <> 0, greatest((dayofweek(if(True, da2, da1)) not between 1S and ceil(round(fl2))), (try_divide(cast(bo0 as bigint), nullif(fl2, fl1)) < least(35.106998443603516F, 1.6641894578933716F)), False), null)"
      r3: "if(live & 8 <> 0, coalesce(nvl(greatest(da2, da0, date '1937-02-13'), date '1955-08-26'), greatest(ti0, ti0, timestamp '1970-01-01 00:44:02.101067')), null)"
      r4: "if(live & 16 <> 0, greatest(sp2, sp2, interval -5585797113794 microseconds), null)"
      r5: "if(live & 32 <> 0, if(bo1, sp1, (date_sub(date '1910-04-13', 5) - da1)), null)"
      r6: "if(live & 64 <> 0, last_day(trunc(date '1991-03-17', 'quarter')), null)"
      r7: "if(live & 128 <> 0, ((sp0 + sp1) * (fl0 + 0.011BD)), null)"
      r8: "if(live & 256 <> 0, lower(st2), null)"
      r9: "if(live & 512 <> 0, last_day(da1), null)"
      r10: "if(live & 1024 <> 0, greatest(nullif(try_cast(trim(st2) as timestamp), nvl(ti1, timestamp '2010-02-21 14:53:59.054570')), nullif(case 8L when in2 then ti2 when -9S then ti0 else ti1 end, cast(da0 as timestamp)), timestamp '1975-06-30 21:56:53.278127'), null)"
      r11: "if(live & 2048 <> 0, ceil((~size(ints))), null)"
      r12: "if(live & 4096 <> 0, if(bo0, de0, try_cast(fl0 as decimal(38,6))), null)"
      r13: "if(live & 8192 <> 0, bround(floor(cast(ti0 as decimal(18,14)), -8), 36), null)"
      r14: "if(live & 16384 <> 0, overlay(lpad(coalesce(st0, st2), -3, '') placing substring_index('12', split_part('b_A ', st0, 9), int(in1 % 9)) from 3), null)"
      r15: "if(live & 32768 <> 0, (- ((2539152::decimal(20,1) * -9Y) + 3.00BD)), null)"
      r16: "if(live & 65536 <> 0, case nullif(try_cast(case 'é' when '.' then st2 when 'true%a12' then st2 else 'true' end as timestamp), case when bo1 then ti0 when bo0 then ti1 end) when try_cast(concat(st1, fl2, '1e3') as timestamp) then array_min(ints) when timestamp '2055-05-23 09:16:17.656822' then shiftleft(-8, -1) else ((in0 + in1) * position(st1 in st0)) end, null)"
      r17: "if(live & 131072 <> 0, ceil(quarter(ti0)), null)"
      r18: "if(live & 262144 <> 0, overlay(lower(cast(fl1 as string)) placing lower(st2) from 0), null)"
      r19: "if(live & 524288 <> 0, timestamp_millis(unix_micros(ti2)), null)"
    returns: {r0: "date", r1: "date", r2: "boolean", r3: "timestamp", r4: "duration", r5: "duration", r6: "date", r7: "duration", r8: "string", r9: "date", r10: "timestamp", r11: "bigint", r12: "decimal(38,6)", r13: "decimal(10,0)", r14: "string", r15: "decimal(26,2)", r16: "bigint", r17: "bigint", r18: "string", r19: "timestamp"}
    examples:
      - rows:
          - [516095, 860912217, null, null, -2.999, 3119.300048828125, 0.5, 1.2535927295684814, false, false, "日étrueaba%bbtrue1969-12-31 23:59:59.5ß2024-02-29", "-A", "true日truetrue", "2072-02-11", "1974-05-29", "2020-03-19", "1999-02-07 05:50:51.947971", null, "2048-02-28 04:36:36.154215", 0, -3, 100000000000000, []]
          - [516095, 1, 3, -1000000000, -0.006, 1.0000000116860974e-07, 6.036914050731044e-28, -0.5364400148391724, false, false, ".aßß", "true", "0.52024-02-29_bAétrue -,,b", "1869-03-27", "1890-09-24", "1980-07-26", "2038-05-28 09:59:46.507398", "2095-08-03 20:00:42.796543", "1989-10-18 11:45:05.057198", 4, 28683, -1, [-20, 7, 0, -8]]
          - [524286, 12, -28, 9223372036854775806, -0.999, -52190687232.0, 32768.0, .inf, true, false, "日", "ß aß_1e3 日1e312ß.", "true_ 1e3", "1900-04-20", "1904-08-12", "1890-12-24", null, "1970-01-01 00:15:32.300350", "1948-07-21 17:46:50.432600", 5, null, null, [-4, 6, -8]]
          - [1040382, 11, -2, -5, 86496.748, -1.2226184606552124, 9.223372036854776e+18, -1.2299463748931885, true, true, " ab日.", "0.5", "ß-", null, "1888-04-15", null, "2060-03-29 23:48:28.925751", "1969-01-09 06:48:53.709903", "1968-02-15 06:06:48.328637", 3601845, null, 5, []]
          - [516095, null, null, null, 0.246, -3095928320.0, 0.3385290205285423, -66.12200164794922, false, false, "true", "", "-", "2039-10-23", "1905-11-16", null, "1944-11-11 12:21:43.695126", "2093-08-24 09:49:08.588785", "2035-01-26 20:59:56.138049", 0, 4, 11, [2, 56801, 0, 5, 945850]]
          - [1048574, 0, 6002793, 5, -21.841, -0.1285327970981598, null, -0.5115600228309631, false, true, null, "-", "1969-12-31 23:59:59.5abaß", "1994-12-06", "1923-09-04", "2058-07-16", "1970-01-01 01:02:45.451589", "1970-01-01 00:34:00.880669", "1969-12-31 23:55:00.203818", -62715504, 99999999999999, -3927269, [-8, -59853, 12]]
          - [524287, -2, 6, 7099, -0.001, null, -1.0, 43.119998931884766, false, null, " ", "aabAAA1e3_éA_1969-12-31 23:59:59.5-", ".", "1884-04-27", "2036-09-18", "1990-09-20", "1970-01-01 00:49:36.131163", "2065-08-11 12:09:34.279812", "2043-03-10 23:48:44.255437", 4, -99999999999999, 4, [-226, -1, -501, 500, 481]]
          - [450559, 12, 9223372036854775806, -88860953639025546, 0.000, 0.5, 5.0, 0.3716006278991699, true, true, "%ß", "ß", "A", null, "1869-12-18", "2043-03-26", "2031-04-21 20:26:53.610221", "2039-01-01 09:40:04.025201", "1965-12-28 11:21:10.530823", 378, 8, 3, [null, -11]]
          - [524287, -30713653196174388, 12, -13, 32768.000, -5.0, 1.1339529734162128, 32767.75, false, null, null, "0.5b.%étrueA2024-02-29%2024-02-29,ß", ",", "1973-09-30", "2067-01-29", "1990-11-29", "1970-01-01 00:49:38.677616", "1970-01-01 00:38:12.101843", "2073-06-09 11:32:40.539910", -99999999999999, null, -3, [9, -5]]
          - [1040382, null, -99999999999999, -9223372036854775808, -0.004, -2.503775613027731e-28, -4.8289197159567144e-14, 32768.0, true, false, "a", "", "%b2024-02-291969-12-31 23:59:59.5日%日_b日2024-02-29 ", "2077-11-13", "1937-05-30", "1885-09-21", "2081-10-15 04:33:34.058356", "1969-12-31 23:47:33.974137", null, 622, 99999999999999, -9, null]
          - [524286, -881, 30239937, -4, -9.001, 2147483648.0, -9.223372036854776e+18, 9.999999778196308e+21, true, false, "_", "", "é", "1894-05-09", "1892-05-22", "2007-12-02", "1969-12-31 23:48:03.890964", "1952-03-08 11:46:53.797358", "2018-08-21 12:57:37.989177", 852, 251, -8, null]
          - [516095, 795526047452, 6, -13936433116555, -3.500, 0.06840000301599503, -1.0781536820794453, 9.223372036854776e+18, false, true, "", "b", "1e3", "1909-03-22", "1991-07-24", "2027-07-09", "2028-02-02 20:14:47.391515", "1969-12-31 23:52:23.198505", "2032-08-18 10:11:28.528203", null, null, 2, [15001, -3840, -80, 2147483646]]
          - [524287, -8, 2500000000000, 286981, 9.999, 1624.5, -9.097880731816648e-26, -0.9733125567436218, false, false, "日", " ", "A0.5é_ _1e3.0.5._日", "2039-08-10", "1949-04-08", "1993-02-22", "1969-12-31 23:51:31.616643", "1970-01-01 00:21:19.623728", "2069-11-13 08:55:07.311893", -3, -2, 1206281123, [1137626, 1817, 80, 9]]
          - [1040383, -59, 25758857207, -1281, 4.001, -1.342423915863037, 4.0, -0.748436689376831, false, false, "%1e3", " é", "12", "2015-02-09", "1915-11-15", "1913-11-24", "2033-10-06 14:56:38.345004", "1970-01-01 00:53:53.012635", "1969-12-31 23:51:55.808663", -1, -9, 99999999999999, [-6, 6, 1000000]]
          - [1040382, 3840, 0, 7, 0.010, -1.1318999528884888, -1.4622293359015828, -3.25, true, true, "trueb", "日 ", "1e30.5abéé0.5-b_日1e3a", "1913-09-25", "1877-03-02", null, "2095-05-14 04:36:34.579371", "1970-01-01 00:09:20.883273", null, 29, 1, 8, []]
          - [1048575, 2, 2, 8, 0.011, 0.035262998193502426, -3.25, -1.2554901838302612, true, true, "12a日aß_ ß_%a2024-02-29", "ab", null, null, "1912-02-24", null, "1969-12-31 23:46:31.160290", "1970-01-01 00:39:41.116996", "1975-08-01 23:34:51.486530", -2704, 0, 6, [-2008058, 2147483646, -1, 54724]]
        expect:
          - [null, "2075-11-26", true, "2072-02-11 00:00:00", 100000000000000, -2024092800000000, "1991-01-31", -9358, "true日truetrue", "1974-05-31", "1975-06-30 21:56:53.278127", -1, 3119.300049, null, null, 22852365.00, null, 1, "true日truetrue", null]
          - ["2005-03-11", "2075-11-26", true, "1980-07-26 00:00:00", -1, 616464000000000, "1991-01-31", 316, "0.52024-02-29_baétrue -,,b", "1890-09-30", "2095-08-03 20:00:42.796543", -5, 0.000000, null, "", 22852365.00, 0, 2, "0.52024-02-29_baétrue -,,b", null]
          - [null, "2075-11-26", true, "1937-02-13 00:00:00", -5585797113794, 178416000000000, "1991-01-31", null, "true_ 1e3", "1904-08-31", "1975-06-30 21:56:53.278127", -4, -0.999000, null, "", 22852365.00, 0, null, "true_ 1e3", null]
          - [null, "2075-11-26", true, "1937-02-13 00:00:00", 5, null, "1991-01-31", null, "ß-", "1888-04-30", "1975-06-30 21:56:53.278127", -1, 86496.748000, null, "", 22852365.00, 0, 1, "ß-.223372036854776e18", "0092-06-28 17:25:28.637000"]
          - [null, "2075-11-26", true, "2039-10-23 00:00:00", 11, 138585600000000, "1991-01-31", -12383713280, "-", "1905-11-30", "2093-08-24 09:49:08.588785", -6, -3095928320.000000, null, null, 22852365.00, null, 4, "-0.3385290205285423", null]
          - [null, "1969-12-31", true, "2058-07-16 00:00:00", -3927269, 99999999999999, "1991-01-31", -11753272338687, "1969-12-31 23:59:59.5abaß", "1923-09-30", "1975-06-30 21:56:53.278127", -4, -0.128533, 0, null, 22852365.00, null, 1, null, "1969-12-28 12:43:23.818000"]
          - ["2005-06-11", "2075-11-26", true, "1990-09-20 00:00:00", 4, -3990384000000000, "1991-01-31", null, ".", "2036-09-30", "2065-08-11 12:09:34.279812", -6, null, 0, "", 22852365.00, 0, 1, ".-1.0", null]
          - ["2005-06-11", "2075-11-26", true, "2043-03-26 00:00:00", 3, 8, "1991-01-31", 197, "a", "1869-12-31", "2039-01-01 09:40:04.025201", -3, 0.000000, null, "", 22852365.00, null, 2, "a5.0", null]
          - ["2005-03-11", "2075-11-26", true, "1990-11-29 00:00:00", -3, -4948560000000000, "1991-01-31", null, ",", "2067-01-31", "1975-06-30 21:56:53.278127", -3, -5.000000, 0, null, 22852365.00, null, 1, ",1.1339529734162128", null]
          - [null, "2075-11-26", true, "2077-11-13 00:00:00", -9, -856569600000000, "1991-01-31", 1100000000007, "%b2024-02-291969-12-31 23:59:59.5日%日_b日2024-02-29 ", "1937-05-31", "1975-06-30 21:56:53.278127", null, -0.004000, null, "", 22852365.00, null, 4, "%b2024-02-291969-12-31 23:59:59.5日%日_b日2024-02-29 ", null]
          - [null, "2075-11-26", true, "2007-12-02 00:00:00", -8, 564105600000000, "1991-01-31", 2368674463756, "é", "1892-05-31", "1975-06-30 21:56:53.278127", null, -9.001000, -100000000, "", 22852365.00, 30239056, 4, "é-9.223372036854776e18", null]
          - ["2005-06-11", "2075-11-26", true, "2027-07-09 00:00:00", 2, null, "1991-01-31", null, "1e3", "1991-07-31", "1975-06-30 21:56:53.278127", -5, 0.068400, null, "", 22852365.00, 0, 1, "1e3.0781536820794453", null]
          - ["2005-07-11", "2075-11-26", true, "2039-08-10 00:00:00", 1206281123, -1230768000000000, "1991-01-31", -8123, "a0.5é_ _1e3.0.5._日", "1949-04-30", "1975-06-30 21:56:53.278127", -5, 1624.500000, -100000000, "", 22852365.00, 0, 4, "a0.5é_ _1e3.0.5._日8e-26", null]
          - ["2005-02-11", "2075-11-26", true, "2015-02-09 00:00:00", 99999999999999, -176860800000000, "1991-01-31", 13, "12", "1915-11-30", "1975-06-30 21:56:53.278127", -4, -1.342424, null, "", 22852365.00, 0, 4, "12.0", "1969-12-26 09:30:08.663000"]
          - [null, "2075-11-26", true, "1937-02-13 00:00:00", 8, 1, "1991-01-31", -34, "1e30.5abéé0.5-b_日1e3a", "1877-03-31", "1975-06-30 21:56:53.278127", -1, 0.010000, null, "", 22852365.00, 0, 2, "1e30.5abéé0.5-b_日1e3a", null]
          - ["2005-02-11", "2075-11-26", true, "1937-02-13 00:00:00", 6, 0, "1991-01-31", -125, null, "1912-02-29", "1975-08-01 23:34:51.486530", -5, 0.011000, -100000000, "", 22852365.00, 0, 4, null, "7552-07-18 12:58:06.530000"]
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[8192, 860912217, null, null, -2.999, 3119.300048828125, 0.5, 1.2535927295684814, false, false, "日étrueaba%bbtrue1969-12-31 23:59:59.5ß2024-02-29", "-A", "true日truetrue", "2072-02-11", "1974-05-29", "2020-03-19", "1999-02-07 05:50:51.947971", null, "2048-02-28 04:36:36.154215", 0, -3, 100000000000000, []]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[8192, null, -99999999999999, -9223372036854775808, -0.004, -2.503775613027731e-28, -4.8289197159567144e-14, 32768.0, true, false, "a", "", "%b2024-02-291969-12-31 23:59:59.5日%日_b日2024-02-29 ", "2077-11-13", "1937-05-30", "1885-09-21", "2081-10-15 04:33:34.058356", "1969-12-31 23:47:33.974137", null, 622, 99999999999999, -9, null]]}
      - {error: DATETIME_FIELD_OUT_OF_BOUNDS, rows: [[1, 12, -28, 9223372036854775806, -0.999, -52190687232.0, 32768.0, .inf, true, false, "日", "ß aß_1e3 日1e312ß.", "true_ 1e3", "1900-04-20", "1904-08-12", "1890-12-24", null, "1970-01-01 00:15:32.300350", "1948-07-21 17:46:50.432600", 5, null, null, [-4, 6, -8]]]}
      - {error: DATETIME_FIELD_OUT_OF_BOUNDS, rows: [[1, null, -99999999999999, -9223372036854775808, -0.004, -2.503775613027731e-28, -4.8289197159567144e-14, 32768.0, true, false, "a", "", "%b2024-02-291969-12-31 23:59:59.5日%日_b日2024-02-29 ", "2077-11-13", "1937-05-30", "1885-09-21", "2081-10-15 04:33:34.058356", "1969-12-31 23:47:33.974137", null, 622, 99999999999999, -9, null]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[65536, 12, 9223372036854775806, -88860953639025546, 0.000, 0.5, 5.0, 0.3716006278991699, true, true, "%ß", "ß", "A", null, "1869-12-18", "2043-03-26", "2031-04-21 20:26:53.610221", "2039-01-01 09:40:04.025201", "1965-12-28 11:21:10.530823", 378, 8, 3, [null, -11]]]}

  random_5_4:
    input: {live: int64 not null, in2: "bigint", de0: "decimal(18,4)", de1: "decimal(2,1)", de2: "decimal(12,4)", fl0: "float", fl1: "float", fl2: "double", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, acosh(case when bo2 then de2 when bo2 then de1 end), null)"
      r1: "if(live & 2 <> 0, sec(de1::decimal(14,6)), null)"
      r2: "if(live & 4 <> 0, asin(fl1), null)"
      r3: "if(live & 8 <> 0, asinh(zeroifnull(de0)), null)"
      r4: "if(live & 16 <> 0, asinh(coalesce(de2, fl2)), null)"
      r5: "if(live & 32 <> 0, sin(cast(in2 as float)), null)"
      r6: "if(live & 64 <> 0, log10((- -0.07BD)), null)"
      r7: "if(live & 128 <> 0, tanh(radians(de0)), null)"
      r8: "if(live & 256 <> 0, sec((de1 - -0.000000037BD)), null)"
      r9: "if(live & 512 <> 0, log(nvl(-9BD, 404.5585BD), if(False, fl1, fl0)), null)"
      r10: "if(live & 1024 <> 0, exp((fl1 + -1.879046045234186D)), null)"
      r11: "if(live & 2048 <> 0, exp(de0), null)"
      r12: "if(live & 4096 <> 0, log2(coalesce(de0, fl0)), null)"
      r13: "if(live & 8192 <> 0, asinh((de2 / de2)), null)"
      r14: "if(live & 16384 <> 0, hypot(bit_count(in2), try_cast(de1 as double)), null)"
      r15: "if(live & 32768 <> 0, log2(bround(0.69383D)), null)"
      r16: "if(live & 65536 <> 0, log2(fl0), null)"
      r17: "if(live & 131072 <> 0, tan((-0.00005268BD / de2)), null)"
      r18: "if(live & 262144 <> 0, asin(fl2), null)"
      r19: "if(live & 524288 <> 0, ln(coalesce(128.5F, fl1)), null)"
    returns: {r0: "double", r1: "double", r2: "double", r3: "double", r4: "double", r5: "double", r6: "double", r7: "double", r8: "double", r9: "double", r10: "double", r11: "double", r12: "double", r13: "double", r14: "double", r15: "double", r16: "double", r17: "double", r18: "double", r19: "double"}
    examples:
      - rows:
          - [1048575, null, -1.0001, -0.9, -0.0100, 1.6687231063842773, -32769.0, -5.0, false]
          - [1048575, 9, 128.0000, 7.7, -94196384.4683, null, -32767.5, -4.25, false]
          - [1048575, 9223372036854775807, 0.0000, -7.1, 0.0511, -1.8191465139389038, 6.0891885368619114e-05, -8030488689219841.0, false]
          - [1048575, -9, 0.0001, -9.9, -1.0001, 0.2260010540485382, 0.0, 1.0, false]
          - [1048575, -2, -0.0001, -0.2, -0.0005, -0.0, 0.06604299694299698, -436.01, true]
          - [1048575, -224811678177, -448396.4779, -0.9, 99999999.9999, -7.458513124239857e+22, 4383.2998046875, -7.0, false]
          - [1048575, -8192, -128.0000, -0.2, 0.0001, 9.559348654875066e-07, 2.4265457921651475e-29, 9.942451800818634e-13, false]
          - [1048575, 6, -7.0001, -9.8, 0.0010, -1.1979752779006958, -179.41000366210938, 2.2350459538620207e-09, false]
          - [1048575, -10718674, null, 1.5, 11.0001, -8.25, -1.9798874855041504, -6129.5, true]
          - [1048575, 126288, -0.0001, null, 4.0000, -319690.875, -9182.5, 0.9741687242990098, false]
          - [1048575, 66897229338, -0.5000, 9.9, -5.0001, -128.0, null, 0.000792, true]
          - [1048575, null, -528.9441, -2.0, -0.0050, 2147483648.0, -795.6599731445312, -0.6284125283097532, true]
          - [1048575, 0, -0.0002, 5.0, 5892.4355, 11.0, 481.6000061035156, 241.94, true]
          - [1048575, -1159846, 0.0003, -3.7, 0.9999, -1.390844702720642, 8.358690803408132e-27, 0.036277, false]
          - [1048575, 9, -1.9999, -0.9, -5.5000, -0.04419456422328949, 1.2587121725082397, 7.432598041647262e-28, false]
          - [1048575, -2, -128.0001, 0.8, -32767.9999, -1.266440510749817, -0.0, .nan, false]
        expect:
          - [null, 1.6087258104660498, .nan, -0.8814442959299243, -0.009999833340832997, null, -1.154901959985743, -0.017453265341190634, 1.608725735457839, null, 0.0, 0.3678426550666611, null, 0.8813735870195429, null, 0.0, 0.7387445861043516, 0.005268048732743913, .nan, 4.855928904335275]
          - [null, 6.52001577526374, .nan, 5.545192702919391, -.inf, 0.4121184852417566, -1.154901959985743, 0.9773206433571159, 6.520017329546411, null, 0.0, 3.8877084059945954e+55, 7.0, 0.8813735870195429, 7.955501241279522, 0.0, null, 5.59257134e-13, .nan, 4.855928904335275]
          - [null, 1.4608207869836283, 6.089188540624849e-05, 0.0, 0.05107778728587479, 0.9999303766734422, -1.154901959985743, 0.0, 1.4608207294257658, null, 0.15274503991862504, 1.0, null, 0.8813735870195429, 63.398817023663774, 0.0, null, -0.0010309201303854796, .nan, 4.855928904335275]
          - [null, -1.1246175775000382, 0.0, 9.999999983330444e-05, -0.8814442959299243, -0.4121184852417566, -1.154901959985743, 1.7453292519925574e-06, -1.1246175560890554, null, 0.15273573926833364, 1.0001000050001667, -13.287712379549449, 0.8813735870195429, 63.77311345700475, 0.0, -2.1455985936316218, 5.2674732575464914e-05, 1.5707963267948966, 4.855928904335275]
          - [.nan, 1.0203388449411928, 0.0660911011280236, -9.999999983334021e-05, -0.0004999999791666666, -0.9092974268256817, -1.154901959985743, -1.7453292519925574e-06, 1.0203388372883753, null, 0.1631634127296685, 0.9999000049998333, null, 0.8813735870195429, 63.00031745951762, 0.0, null, 0.1057515965183365, .nan, 4.855928904335275]
          - [null, 1.6087258104660498, .nan, -13.70658067597304, 19.113827924511313, -0.30733966488586856, -1.154901959985743, -1.0, 1.608725735457839, null, .inf, 0.0, null, 0.8813735870195429, 43.00941757336409, 0.0, null, -5.268e-13, .nan, 4.855928904335275]
          - [null, 1.0203388449411928, 2.4265457921651475e-29, -5.5451927029193735, 9.999999983330444e-05, 0.9561731528431463, -1.154901959985743, -0.9773206433571159, 1.0203388372883753, null, 0.15273573926833364, 2.572209372642415e-56, null, 0.8813735870195429, 51.000392155355044, 0.0, -19.99658434353635, -0.5816264864226716, 9.942451800818634e-13, 4.855928904335275]
          - [null, -1.0747761859065537, .nan, -2.6441349030952592, 0.0009999998333333569, -0.27941549819892586, -1.154901959985743, -0.12157051265770599, -1.074776170243118, null, 1.8499759503335707e-79, 0.0009117907819172188, null, 0.8813735870195429, 10.001999800039991, 0.0, null, -0.05272878636007891, 2.2350459538620207e-09, 4.855928904335275]
          - [3.088979033512055, 14.136832902969903, .nan, 0.0, 3.0931112485846164, 0.3060840006807597, -1.154901959985743, null, 14.136840278902199, null, 0.021090479882112788, null, null, 0.8813735870195429, 52.02163011671203, 0.0, null, -4.7890473723332275e-06, .nan, 4.855928904335275]
          - [null, null, .nan, -9.999999983334021e-05, 2.0947125472611012, 0.7726986968021722, -1.154901959985743, -1.7453292519925574e-06, null, null, 0.0, 0.9999000049998333, null, 0.8813735870195429, null, 0.0, null, -1.317000000076144e-05, 1.3430102108843673, 4.855928904335275]
          - [.nan, -1.1246175775000382, null, -0.48121182505960336, -2.3124579526976903, -0.9405397068702838, -1.154901959985743, -0.008726424742680521, -1.1246175989110232, null, null, 0.6065306597126334, null, 0.8813735870195429, 21.424518664371437, 0.0, null, 1.0535789284604151e-05, 0.0007920000827988713, 4.855928904335275]
          - [.nan, -2.402997961722381, .nan, -6.9640308293390225, -0.004999979166901, null, -1.154901959985743, -0.9999999808408425, -2.402998155996313, null, 0.0, 1.9164440060388388e-230, null, 0.8813735870195429, null, 0.0, 31.000000000000004, 0.010536389874935147, -0.6795107589788282, 4.855928904335275]
          - [9.374571861992079, 3.5253200858160887, .nan, -0.00019999999866656619, 9.374571876392672, 0.0, -1.154901959985743, -3.4906585039744816e-06, 3.525319644872435, null, 2.1885970355821044e+208, 0.9998000199986667, null, 0.8813735870195429, 5.0, 0.0, 3.4594316186372978, -8.940276053934e-09, .nan, 4.855928904335275]
          - [null, -1.1791061933852864, 8.358690803408132e-27, 0.000299999995499818, 0.881302874573628, -0.9868137434069745, -1.154901959985743, 5.23598775593514e-06, -1.1791061661301019, null, 0.15273573926833364, 1.0003000450045003, -11.702749878828293, 0.8813735870195429, 54.12661083053326, 0.0, null, -5.268526857559951e-05, 0.036284961596497814, 4.855928904335275]
          - [null, 1.6087258104660498, .nan, -1.4435907529248118, -2.406059125298014, 0.4121184852417566, -1.154901959985743, -0.03489067120349577, 1.608725735457839, null, 0.537764862598152, 0.13534881744163532, null, 0.8813735870195429, 2.193171219946131, 0.0, null, 9.578181818474724e-06, 7.432598041647262e-28, 4.855928904335275]
          - [null, 1.43532419967224, -0.0, -5.5451934841438915, -11.090354888959125, -0.9092974268256817, -1.154901959985743, -0.9773207216251558, 1.435324254353253, null, 0.15273573926833364, 2.5719521645657603e-56, null, 0.8813735870195429, 63.00507916033437, 0.0, null, 1.607666020531e-09, .nan, 4.855928904335275]
        tolerance: 1e-12

  random_5_5:
    input: {live: int64 not null, in0: "smallint", in1: "bigint", in2: "smallint", de0: "decimal(19,14)", de1: "decimal(12,3)", de2: "decimal(2,1)", fl0: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", ints: "array<int>", pair: "struct<x: int, s: string>"}
    select:
      r0: "if(live & 1 <> 0, case coalesce(in0, de2) when de0 then nullif(da2, da0) when 0.000000000000000000006BD then da2 else date_sub(da1, int(10L % 9)) end, null)"
      r1: "if(live & 2 <> 0, case when (st2 like any ('ab', '0.5')) then (da2 + 9) when (fl0 in (-0.06722299754619598F, -9.035262080253819e-30D, 2147483648.0F, -0.0F, cast('-Infinity' as float), -2147483648.0F, 12.5D, 1.386988639831543F, null, -7.701080760221212e+22D, cast('-Infinity' as float), 0.6980487704277039F, 4.612219742527914e-25F, -908.4D)) then case when bo1 then da1 when bo0 then date '2007-10-29' end end, null)"
      r2: "if(live & 4 <> 0, (nvl(sp1, interval 1 microseconds) + case when bo2 then sp2 when bo1 then sp1 end), null)"
      r3: "if(live & 8 <> 0, (ti1 - interval '1-2' year to month), null)"
      r4: "if(live & 16 <> 0, case if(bo0, (sp2 / fl0), sp2) when try_subtract((da0 - da0), greatest(case st0 when st2 then sp1 when '%.A2024-02-29-b 0.5étrue日%' then sp1 else sp0 end, greatest(interval -18268 microseconds, interval -4 microseconds, interval 10 microseconds), interval 3841 microseconds)) then timestampdiff(month, ti0, ti1)::bigint when interval 1 microseconds then locate('日2024-02-29.,.a .A,_1e3', rpad(nvl(st0, '1969-12-31 23:59:59.51969-12-31 23:59:59.5%-1e3 2024-02-29_12a日1e3'), 7), 8) else zeroifnull(position(rpad(st1, int(in2 % 9)) in st1)) end, null)"
      r5: "if(live & 32 <> 0, trunc(case when (sp0 between sp0 and sp1) then date_sub(date '1925-02-06', -2) else last_day(da2) end, 'quarter'), null)"
      r6: "if(live & 64 <> 0, case when bo0 then ti1 else ti1 end, null)"
      r7: "if(live & 128 <> 0, trim(leading reverse('true') from upper(st2)), null)"
      r8: "if(live & 256 <> 0, (de0 not in (-0.999999BD, -204867838440379.9BD, 2.00000BD, -0.1BD, -0.00000000032BD, -7.50000BD, 99999999999999.99998BD, 157.8782BD, 2147483648.000BD, 10.9999BD, 5.01BD, -0.0000000003BD, 3.00000000000001BD, 0.00010BD, greatest(try_subtract(-404.9412BD, -763466893.8BD), de1, 0.000004BD))), null)"
      r9: "if(live & 512 <> 0, ((pmod(cast(ti1 as smallint), length(',')) div -5L) / floor(de1)), null)"
      r10: "if(live & 1024 <> 0, left('A', int(12 % 9)), null)"
      r11: "if(live & 2048 <> 0, substring((split_part(st1, st1, int(in2 % 9)) || st1) from (~(st0 + in1))), null)"
      r12: "if(live & 4096 <> 0, least(pair.s, substring(nvl2(da2, st1, '') from pmod(in0, 6))), null)"
      r13: "if(live & 8192 <> 0, try_cast(try_divide(cast(de0 as string), ceil(1.9438413381576538F)) as smallint), null)"
      r14: "if(live & 16384 <> 0, (21519730616808394031401125951755.96434BD <= de0), null)"
      r15: "if(live & 32768 <> 0, (de0 / round(-0.9999999999999999999999999998BD)), null)"
      r16: "if(live & 65536 <> 0, (locate('ß1969-12-31 23:59:59.5,ßA日.1e30.5a.ß', left(st0, 0), -1) not between 0.000000008BD and cast(in1 as smallint)), null)"
      r17: "if(live & 131072 <> 0, round(pmod((in2 % in2), 0), 6), null)"
      r18: "if(live & 262144 <> 0, greatest((greatest(in1, in1) div in1), array_max(ints), 40S), null)"
      r19: "if(live & 524288 <> 0, case when ((ti2 - ti1) = sp2) then de2 else zeroifnull(de2) end, null)"
    returns: {r0: "date", r1: "date", r2: "duration", r3: "timestamp", r4: "bigint", r5: "date", r6: "timestamp", r7: "string", r8: "boolean", r9: "decimal(31,11)", r10: "string", r11: "string", r12: "string", r13: "smallint", r14: "boolean", r15: "decimal(21,16)", r16: "boolean", r17: "int", r18: "bigint", r19: "decimal(11,1)"}
    examples:
      - rows:
          - [914943, -1524, -33, 87, -32767.99999999999999, 128.000, -0.7, 1.7054216005092475, null, true, true, "", "12", "0.5_日2024-02-29abbßatrueatrueA", "1964-01-24", "2056-08-31", "2065-07-08", "1969-12-31 23:53:06.633508", "1990-08-26 23:35:31.423439", "1970-01-01 00:11:54.208822", null, 0, -8192, [2147483646, 2437638, 2, 7, 6], {x: -1, s: ""}]
          - [1048047, -249, -3, null, 127.99999999999999, 2.999, null, 1e-07, true, true, false, null, "-", null, "1916-05-19", "1974-09-09", null, "2051-04-07 07:58:01.546483", "1990-06-03 09:55:53.814837", "1970-01-01 00:22:02.229211", -1, 1984, -99999999999999, null, {x: -59186877, s: null}]
          - [914943, -75, 491520, 32766, 0.00000000000003, 0.007, null, -0.094127, true, false, true, "-", "1212é1969-12-31 23:59:59.5", "", "1873-05-28", "2005-02-23", "2013-11-09", "2082-09-09 14:55:50.786517", "1974-08-24 00:07:16.743556", "1983-11-02 12:43:38.570564", -61441, null, -1, [], {x: 178, s: ""}]
          - [916991, -1, -9, -1, 1.50000000000000, 0.001, 1.1, -8.148650071304304e-07, true, false, true, null, "", "true", "1897-04-01", "2013-07-30", "1876-12-23", "2065-10-09 15:29:36.304396", "1961-12-25 11:05:57.246250", "2051-08-30 05:54:02.041865", 4, -2499, 11, [-208944, -8, null, -150], {x: 11, s: ""}]
          - [914943, 301, 6, 3, -40922.87948921997654, 0.011, 0.1, 7424.7, true, true, false, "12é日ab", "ß2024-02-29bé12-A0.5ß.1969-12-31 23:59:59.5A", "é,", "1958-02-06", "1984-08-14", "2076-03-28", "2022-07-31 05:07:18.248084", "1969-12-31 23:50:38.060215", "1970-01-01 00:23:58.681765", -80935077, -99999999999999, 3, [null, -8658, -1], {x: -1024, s: "A"}]
          - [915455, -3990, -257447, -5, 0.00000000000001, 32768.001, -0.1, 0.07874, true, true, false, "", "éß,ab", "2024-02-29", "2033-12-05", null, null, "2079-01-12 17:27:26.358629", "1970-01-01 00:35:28.588333", "1970-01-01 00:23:13.086533", 4392289049884, 12, -1, [-999999999, null], {x: -5, s: "b"}]
          - [914943, 0, -2890637318, 32766, -6.00000000000001, 32768.999, 0.0, -5.0, false, true, false, "日", ".1e3ßA", "%日A%a1e3, %,bab", "2035-05-18", "1916-04-17", "1970-06-09", "2034-08-06 14:23:14.173911", "2019-09-21 13:46:20.656776", "1970-01-01 00:44:58.116691", 0, -100000000000000, -5, null, {x: -3, s: "ab"}]
          - [914943, 27, 2, 32766, -6.00000000000000, -1037.324, -9.1, -6090378617.16275, false, false, true, "a2024-02-290.5é-,0.50.5é,1969-12-31 23:59:59.5é", "日0.5", "abß_aßA1212%0.5 -", "2056-12-25", "1888-10-14", "1975-01-25", "1950-03-16 04:21:26.770168", "1964-08-20 21:40:40.456565", "1979-02-27 14:45:28.346027", -2, 56548617905213, -4, [-12514430, 2, 120326795, -10156], {x: -8, s: null}]
          - [1048063, 9, -1, null, 0.00000000000000, 128.000, 0.3, -1.5921145753072272, false, true, false, "1e3", null, "", "1995-05-20", "1951-03-31", "1954-02-05", "1985-07-12 15:32:36.737457", "2059-07-19 09:35:23.004740", "1970-01-01 00:52:46.553005", -100000000000000, 44307168, 2, [], {x: -4, s: "_"}]
          - [915455, null, -3, 0, 0.00000000000003, -0.008, -0.9, 9.223372036854776e+18, false, false, true, "1969-12-31 23:59:59.5", "日", ".A.ab", "1947-02-12", "1932-02-22", "1867-09-04", "1969-12-31 23:56:45.365634", "1970-01-01 00:27:41.891459", null, 0, -2937923, 0, [0, 5, -278071118, -6529009], {x: -150, s: "1e32024-02-291e3_"}]
          - [914943, 201, -84615312204, 739, -0.00000000005120, 98.791, 0.0, 5.33943400039405e-16, false, false, true, "bß", "0.5b1e3ab", "A日", "1974-12-19", "2065-02-23", "1947-12-01", "2059-09-22 22:42:44.661117", "2056-05-11 20:53:53.263785", "1988-02-03 04:51:33.726742", 99999999999999, 4, -250000000, [], {x: -3, s: "1e3"}]
          - [914943, -2, 84802, 0, -8.00000000000001, -127.001, 9.8, 2147483648.0, false, true, null, "%é", "", "ß_ab0.5", "2027-04-25", "1989-02-17", "1924-03-25", "1969-12-31 23:49:33.920722", "2062-03-25 12:44:52.485740", "1957-11-26 11:01:33.602623", 1499999999, -2, 3801369, [-1, -9], {x: -3, s: "é"}]
          - [652799, 8, 0, 10, -8.00000000000000, -1008369.803, 0.0, 63.788, null, false, false, "b", "日_b12", "", "1866-12-04", "2027-07-29", "2027-03-06", "1985-03-20 23:35:41.030102", "1992-01-11 07:40:49.841705", "2082-12-03 07:16:29.426355", 12, null, null, [], {x: 10, s: "ßß"}]
          - [914943, 0, 524288, 29830, 0.00000000000008, -62146.353, -9.9, null, false, false, null, "12%b .ß日 trueß%%", "0.5", ",", "1964-03-26", null, "1882-03-14", "1970-01-01 00:43:17.498965", "2084-03-17 03:06:19.882201", "1970-01-01 00:12:40.382217", -33787067030758, null, 3, [2147483647, -1, 2], {x: 0, s: "%"}]
          - [1048063, 25000, -819200, null, 0.00000000000010, -0.002, 0.1, -0.5315602144132372, false, false, false, " 1969-12-31 23:59:59.5日12日日2024-02-29ab_ab-12", "1e3-ab日,bab2024-02-29日ßa-", "12", "2034-05-31", "1946-09-17", "1904-07-27", "1970-01-01 00:39:03.789896", "2002-10-09 07:19:06.720302", "1981-09-08 03:23:11.739998", 11, 1, 0, [123, 4, 2147483647], null]
          - [914943, -5, -7, 10, -0.00003842676044, 10.001, -0.8, null, false, null, true, "日", "_a日trueaabb .étrueb", "a", "2041-04-12", "1998-02-13", "2064-02-24", "1970-01-01 01:05:08.104260", "2048-09-21 12:16:45.170400", "1988-04-29 02:34:25.161614", -3, -51728, -4, [-8, 3], null]
        expect:
          - ["2056-08-30", null, -8192, "1989-06-26 23:35:31.423439", 0, "2065-07-01", "1990-08-26 23:35:31.423439", "0.5_日2024-02-29ABBSSATRUEATRUEA", true, null, "A", null, "", null, false, 32767.9999999999999900, true, null, 2147483646, -0.7]
          - ["1974-09-08", null, 3968, "1989-04-03 09:55:53.814837", null, "1925-01-01", "1990-06-03 09:55:53.814837", null, true, null, "A", null, "", null, false, -127.9999999999999900, null, null, 40, 0.0]
          - ["2005-02-22", null, 0, "1973-06-24 00:07:16.743556", 1, "2013-10-01", "1974-08-24 00:07:16.743556", "", true, null, "A", null, "", null, false, -0.0000000000000300, true, null, 40, 0.0]
          - ["2013-07-29", null, -2488, "1960-10-25 11:05:57.246250", 1, "1876-10-01", "1961-12-25 11:05:57.246250", "TRUE", true, null, "A", null, "", null, false, -1.5000000000000000, null, null, 40, 1.1]
          - ["1984-08-13", null, -199999999999998, "1968-10-31 23:50:38.060215", 1, "2076-01-01", "1969-12-31 23:50:38.060215", "É,", true, null, "A", null, "A", null, false, 40922.8794892199765400, true, null, 40, 0.1]
          - [null, null, 24, "1968-11-01 00:35:28.588333", 1, null, "1970-01-01 00:35:28.588333", "2024-02-29", true, 0.00000000000, "A", null, "", null, false, -0.0000000000000100, true, null, 40, -0.1]
          - ["1916-04-16", null, -200000000000000, "2018-07-21 13:46:20.656776", 1, "1970-04-01", "2019-09-21 13:46:20.656776", "%日A%A1E3, %,BAB", true, null, "A", null, ".1e3ßA", null, false, 6.0000000000000100, true, null, 40, 0.0]
          - ["1888-10-13", null, 56548617905209, "1963-06-20 21:40:40.456565", 0, "1925-01-01", "1964-08-20 21:40:40.456565", "ABSS_ASSA1212%0.5 -", true, null, "A", null, ".5", null, false, 6.0000000000000000, true, null, 120326795, -9.1]
          - ["1951-03-30", null, 88614336, "2058-05-19 09:35:23.004740", 0, "1925-01-01", "2059-07-19 09:35:23.004740", "", true, null, "A", null, "_", null, false, 0.0000000000000000, true, null, 40, 0.3]
          - ["1932-02-21", null, -2937923, "1968-11-01 00:27:41.891459", 1, "1867-07-01", "1970-01-01 00:27:41.891459", ".A.AB", true, 0.00000000000, "A", null, "1e32024-02-291e3_", null, false, -0.0000000000000300, true, null, 40, -0.9]
          - ["2065-02-22", null, -249999996, "2055-03-11 20:53:53.263785", 1, "1947-10-01", "2056-05-11 20:53:53.263785", "A日", true, null, "A", null, "1e3", null, false, 0.0000000000512000, true, null, 40, 0.0]
          - ["1989-02-16", "1989-02-17", -4, "2061-01-25 12:44:52.485740", 1, "1924-01-01", "2062-03-25 12:44:52.485740", "SS_AB0.5", true, null, "A", null, "", null, false, 8.0000000000000100, true, null, 40, 9.8]
          - ["2027-07-28", null, null, "1990-11-11 07:40:49.841705", 1, "2027-01-01", "1992-01-11 07:40:49.841705", "", true, null, "A", null, "_b12", null, false, 8.0000000000000000, true, null, null, 0.0]
          - [null, null, null, "2083-01-17 03:06:19.882201", 0, "1882-01-01", "2084-03-17 03:06:19.882201", ",", true, null, "A", null, "%", null, false, -0.0000000000000800, true, null, 2147483647, -9.9]
          - ["1946-09-16", null, null, "2001-08-09 07:19:06.720302", 0, "1904-07-01", "2002-10-09 07:19:06.720302", "12", true, null, "A", null, "-ab日,bab2024-02-29日ßa-", null, false, -0.0000000000001000, true, null, 2147483647, 0.1]
          - ["1998-02-12", null, -51732, "2047-07-21 12:16:45.170400", 1, "2064-01-01", "2048-09-21 12:16:45.170400", "A", true, null, "A", null, "_a日trueaabb .étrueb", null, false, 0.0000384267604400, true, null, 40, -0.8]
      - {error: CAST_OVERFLOW, rows: [[512, -1524, -33, 87, -32767.99999999999999, 128.000, -0.7, 1.7054216005092475, null, true, true, "", "12", "0.5_日2024-02-29abbßatrueatrueA", "1964-01-24", "2056-08-31", "2065-07-08", "1969-12-31 23:53:06.633508", "1990-08-26 23:35:31.423439", "1970-01-01 00:11:54.208822", null, 0, -8192, [2147483646, 2437638, 2, 7, 6], {x: -1, s: ""}]]}
      - {error: CAST_OVERFLOW, rows: [[512, 201, -84615312204, 739, -0.00000000005120, 98.791, 0.0, 5.33943400039405e-16, false, false, true, "bß", "0.5b1e3ab", "A日", "1974-12-19", "2065-02-23", "1947-12-01", "2059-09-22 22:42:44.661117", "2056-05-11 20:53:53.263785", "1988-02-03 04:51:33.726742", 99999999999999, 4, -250000000, [], {x: -3, s: "1e3"}]]}
      - {error: CAST_INVALID_INPUT, rows: [[2048, -1524, -33, 87, -32767.99999999999999, 128.000, -0.7, 1.7054216005092475, null, true, true, "", "12", "0.5_日2024-02-29abbßatrueatrueA", "1964-01-24", "2056-08-31", "2065-07-08", "1969-12-31 23:53:06.633508", "1990-08-26 23:35:31.423439", "1970-01-01 00:11:54.208822", null, 0, -8192, [2147483646, 2437638, 2, 7, 6], {x: -1, s: ""}]]}
      - {error: CAST_INVALID_INPUT, rows: [[2048, 27, 2, 32766, -6.00000000000000, -1037.324, -9.1, -6090378617.16275, false, false, true, "a2024-02-290.5é-,0.50.5é,1969-12-31 23:59:59.5é", "日0.5", "abß_aßA1212%0.5 -", "2056-12-25", "1888-10-14", "1975-01-25", "1950-03-16 04:21:26.770168", "1964-08-20 21:40:40.456565", "1979-02-27 14:45:28.346027", -2, 56548617905213, -4, [-12514430, 2, 120326795, -10156], {x: -8, s: null}]]}
      - {error: REMAINDER_BY_ZERO, rows: [[131072, -1524, -33, 87, -32767.99999999999999, 128.000, -0.7, 1.7054216005092475, null, true, true, "", "12", "0.5_日2024-02-29abbßatrueatrueA", "1964-01-24", "2056-08-31", "2065-07-08", "1969-12-31 23:53:06.633508", "1990-08-26 23:35:31.423439", "1970-01-01 00:11:54.208822", null, 0, -8192, [2147483646, 2437638, 2, 7, 6], {x: -1, s: ""}]]}
      - {error: REMAINDER_BY_ZERO, rows: [[131072, null, -3, 0, 0.00000000000003, -0.008, -0.9, 9.223372036854776e+18, false, false, true, "1969-12-31 23:59:59.5", "日", ".A.ab", "1947-02-12", "1932-02-22", "1867-09-04", "1969-12-31 23:56:45.365634", "1970-01-01 00:27:41.891459", null, 0, -2937923, 0, [0, 5, -278071118, -6529009], {x: -150, s: "1e32024-02-291e3_"}]]}
      - {error: DIVIDE_BY_ZERO, rows: [[512, 301, 6, 3, -40922.87948921997654, 0.011, 0.1, 7424.7, true, true, false, "12é日ab", "ß2024-02-29bé12-A0.5ß.1969-12-31 23:59:59.5A", "é,", "1958-02-06", "1984-08-14", "2076-03-28", "2022-07-31 05:07:18.248084", "1969-12-31 23:50:38.060215", "1970-01-01 00:23:58.681765", -80935077, -99999999999999, 3, [null, -8658, -1], {x: -1024, s: "A"}]]}
      - {error: INVALID_INDEX_OF_ZERO, rows: [[2048, null, -3, 0, 0.00000000000003, -0.008, -0.9, 9.223372036854776e+18, false, false, true, "1969-12-31 23:59:59.5", "日", ".A.ab", "1947-02-12", "1932-02-22", "1867-09-04", "1969-12-31 23:56:45.365634", "1970-01-01 00:27:41.891459", null, 0, -2937923, 0, [0, 5, -278071118, -6529009], {x: -150, s: "1e32024-02-291e3_"}]]}
      - {error: INVALID_INDEX_OF_ZERO, rows: [[2048, -2, 84802, 0, -8.00000000000001, -127.001, 9.8, 2147483648.0, false, true, null, "%é", "", "ß_ab0.5", "2027-04-25", "1989-02-17", "1924-03-25", "1969-12-31 23:49:33.920722", "2062-03-25 12:44:52.485740", "1957-11-26 11:01:33.602623", 1499999999, -2, 3801369, [-1, -9], {x: -3, s: "é"}]]}
      - {error: DIVIDE_BY_ZERO, rows: [[262144, 8, 0, 10, -8.00000000000000, -1008369.803, 0.0, 63.788, null, false, false, "b", "日_b12", "", "1866-12-04", "2027-07-29", "2027-03-06", "1985-03-20 23:35:41.030102", "1992-01-11 07:40:49.841705", "2082-12-03 07:16:29.426355", 12, null, null, [], {x: 10, s: "ßß"}]]}

  random_5_6:
    input: {live: int64 not null, in0: "smallint", in1: "tinyint", in2: "smallint", de0: "decimal(38,27)", de1: "decimal(33,32)", de2: "decimal(10,2)", fl0: "double", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean"}
    select:
      r0: "if(live & 1 <> 0, if(nvl2(bo0, bo1, bo1), abs((in2 % 0Y)), nvl2(fl2, in0, in0)), null)"
      r1: "if(live & 2 <> 0, shiftrightunsigned(bit_get((ceil(fl1) ^ -9Y), 12), 3), null)"
      r2: "if(live & 4 <> 0, coalesce(cast((de1 between -0.0000000000002BD and 6.0000000000000000BD) as decimal(8,3)), greatest(nullif(-0.0002BD, de1), round(de0))), null)"
      r3: "if(live & 8 <> 0, abs((in0 - fl0)), null)"
      r4: "if(live & 16 <> 0, (pmod(in2, in1) not between 0.04BD and bround(-0.7BD, 31)), null)"
      r5: "if(live & 32 <> 0, if((pmod(fl0, nullif(fl1, fl2)) is distinct from sign(round(32767S, -9))), nullifzero(de0), bround(bround(0.000000000000BD), 1)), null)"
      r6: "if(live & 64 <> 0, ((bround(in2, 1) * (in2 & in2)) in (999999999999999.99999999999999BD, pmod((5 / ceil(-7.000000BD)), try_add(in2, in0)))), null)"
      r7: "if(live & 128 <> 0, (least(de2, ceil(de2)) - least(case when (bo0 is not true) then nullif(de2, -10000000000.00000BD) when bo1 then coalesce(de1, 0.08BD) end, cast(bo1 as decimal(18,1)))), null)"
      r8: "if(live & 256 <> 0, (greatest(degrees(fl0), try_subtract(0.6807900071144104F, -1L), 2147483648.0D) * (in0 + 271971658640L)), null)"
      r9: "if(live & 512 <> 0, (fl2 + 0.9BD), null)"
      r10: "if(live & 1024 <> 0, ((in2 >>> in0) - sqrt((- in0))), null)"
      r11: "if(live & 2048 <> 0, try_cast(in0 as int), null)"
      r12: "if(live & 4096 <> 0, degrees((radians(de2) + try_add(pmod(-9Y, in2), zeroifnull(in0)))), null)"
      r13: "if(live & 8192 <> 0, (not bo0), null)"
      r14: "if(live & 16384 <> 0, try_add(bround(-7.356321020779433e-06F), (0.00BD / -32767.500BD)), null)"
      r15: "if(live & 32768 <> 0, round(ceil(greatest(de0, de2), 36)), null)"
      r16: "if(live & 65536 <> 0, zeroifnull(floor((in2 ^ -2), -19)), null)"
      r17: "if(live & 131072 <> 0, least(try_cast(in0 as decimal(38,4)), nullif(cast(bo0 as decimal(38,30)), case when bo0 then 43.8BD when True then de0 end)), null)"
      r18: "if(live & 262144 <> 0, coalesce(False, bo0), null)"
      r19: "if(live & 524288 <> 0, (fl0 in (0.45339345574091583D, 1.746518426973667D, 9.223372036854776e+18D, -7.0D, -7.68715901958661e+19F, -1.7348944945971914D, -0.9290413856506348F, -5790.4D, 0.5F, 7.0D, -32767.5F)), null)"
    returns: {r0: "smallint", r1: "int", r2: "decimal(16,4)", r3: "double", r4: "boolean", r5: "decimal(38,27)", r6: "boolean", r7: "decimal(38,20)", r8: "double", r9: "double", r10: "double", r11: "int", r12: "double", r13: "boolean", r14: "double", r15: "decimal(12,0)", r16: "decimal(20,0)", r17: "decimal(38,4)", r18: "boolean", r19: "boolean"}
    examples:
      - rows:
          - [1048511, 1, 100, 14057, 0.000000000000000000000000003, 2.99999999999999999999999999999999, -2.50, 189.3, -0.47268998622894287, 4.0, false, false]
          - [1048510, -6, 16, 973, null, 0.00000000000000000000000000000009, 99999999.98, 0.7225239763839202, null, null, false, true]
          - [1044478, 7, 3, 0, -4459148570.512484532999065661723832758, 9.99999999999999999999999999999998, 3769.23, 1.1973364769952273, 1.0, 7.0825, false, true]
          - [1048494, 4314, 0, -21, -0.000000000000000000002097151, 0.00000000000000000000000000000002, 99999999.98, 7.0661, 6.0, 10.5, true, true]
          - [1048574, 2, 7, -1, 0.000000000000000000000000005, -5.99999999999999999999999999999999, -5.00, -2.5, 1.7699916362762451, 54.252, false, true]
          - [1048575, 1, 1, 3, -2147483647.999999999999999999999999999, 0.00000000000000000000000000000010, -0.06, 0.4394155294975919, 2.674999952316284, .nan, true, false]
          - [1048511, 10, -1, -24984, 128.999999999999999999999999999, 9.99999999999999999999999999999999, -0.02, -1.2174510259785856, -0.6182392239570618, 5.0, true, false]
          - [1048510, -424, 3, 2966, 2.923654955496608559116505898, 0.00000012521235558543341149006714, 0.00, 9.5, 10.75, -840494356.2078104, true, true]
          - [1048574, -32767, 10, -4, 0.000000000000000000000000000, null, -7.01, -8459388808716337.0, .nan, 2147483648.0, false, true]
          - [1048574, -4, -119, -1, 0.000000008836761873096707978, 0.00000000000000000000000000000008, -128.01, 9.223372036854776e+18, null, -2147483649.0, true, true]
          - [1048574, -32767, 28, 1, 2.999999999999999999999999999, -0.00000002335380545923041059660037, 10.00, -2.6027, -20.511999130249023, 0.8509044097379617, false, true]
          - [1048511, -60, -7, -32768, null, 7.99999999999999999999999999999999, 5.50, 0.0, 99.41297912597656, -129.0, false, false]
          - [1048575, 10, 1, -2, -0.000000000000022211154170860, 0.00000000000000000000000000000011, 0.03, 2.5937835741927582e-24, 0.00018536162679083645, .inf, true, null]
          - [1048575, null, -1, -80, -0.000000000000000000000000004, -0.00000000000000000000000000000001, 1.99, 0.01417, 9.999999778196308e+21, 2.675, false, null]
          - [1048511, -21, 88, 32766, 0.000000000000000000000000000, 8.00000000000000000000000000000000, 0.03, 11.5, 2.674999952316284, -85.151, true, false]
          - [1048574, null, 31, 8, 3.000000000000000000000000001, 2.99999999999999999999999999999999, 7.01, -5.0, 0.4937724769115448, 1e-07, false, true]
        expect:
          - [1, 0, 1.0000, 188.3, true, 0.000000000000000000000000003, null, 0.00000000000000000000, 5.840546896509854e+20, 4.9, .nan, 1, 804945.9063792935, true, 0.0, 0, -10000000000000000000, 0.0000, false, false]
          - [null, null, 1.0000, 6.72252397638392, true, null, null, 99999998.98000000000000000000, 5.84054689635953e+20, null, -2.449489742783178, -6, 100054889.33677354, true, 0.0, 100000000, -10000000000000000000, -6.0000, false, false]
          - [null, 0, 0.0000, 5.802663523004773, true, -4459148570.512484532999065661723832758, false, 3768.23000000000000000000, 5.840546896638703e+20, 7.9825, .nan, 7, null, true, 0.0, 3769, -10000000000000000000, 0.0000, false, false]
          - [null, 0, 1.0000, 4306.9339, null, -0.000000000000000000002097151, null, 99999999.98000000000000000000, 5.840546989130824e+20, 11.4, .nan, 4314, 100246658.31080383, false, 0.0, 100000000, 0, 1.0000, false, false]
          - [null, 0, 0.0000, 4.5, true, 0.000000000000000000000000005, false, 0.00000000000000000000, 5.840546896531329e+20, 55.152, .nan, 2, 109.59155902616465, true, 0.0, 0, 0, 0.0000, false, false]
          - [1, 0, 1.0000, 0.5605844705024081, true, -2147483647.999999999999999999999999999, false, -0.06000000000000000000, 5.840546896509854e+20, .nan, .nan, 1, 57.23577951308232, false, 0.0, 0, -10000000000000000000, 1.0000, false, false]
          - [10, 0, 0.0000, 11.217451025978585, true, 128.999999999999999999999999999, null, -0.02000000000000000000, 5.8405468967031276e+20, 5.9, .nan, 10, 57.27577951308233, false, 0.0, 129, 0, 1.0000, false, false]
          - [null, 0, 1.0000, 433.5, true, 2.923654955496608559116505898, null, -0.00000012521235558543, 5.8405468873830485e+20, -840494355.3078104, -20.591260281974, -424, 145130.20950663753, false, 0.0, 3, -10000000000000000000, -424.0000, false, false]
          - [null, 0, 0.0000, 8459388808683570.0, true, null, null, 0.00000000000000000000, 5.840546192822412e+20, 2147483648.9, 2147483464.983426, -32767, -1877475.1130846818, true, 0.0, 0, 0, -32767.0000, false, false]
          - [null, null, 1.0000, 9.223372036854776e+18, true, 0.000000008836761873096707978, false, -128.01000000000000000000, 1.437262217552316e+32, -2147483648.1, 13.0, -4, -357.19311805232934, false, 0.0, 0, 0, -4.0000, false, true]
          - [null, 0, 0.0000, 32764.3973, true, 2.999999999999999999999999999, false, 9.00000000000000000000, 5.840546192822412e+20, 1.7509044097379616, -181.01657382681842, -32767, -1877400.8073051684, true, 0.0, 10, -10000000000000000000, -32767.0000, false, false]
          - [-60, 0, 0.0000, 60.0, true, 0.000000000000000000000000000, null, 5.50000000000000000000, 5.840546895199889e+20, -128.1, 268433400.2540333, -60, -3947.90878640268, true, 0.0, 6, 0, -60.0000, false, false]
          - [10, 0, 1.0000, 10.0, true, -0.000000000000022211154170860, false, null, 5.8405468967031276e+20, .inf, .nan, 10, 515.6920156177409, false, 0.0, 0, 0, 1.0000, false, false]
          - [null, 0, 1.0000, null, true, -0.000000000000000000000000004, null, 0.00000000000000000000, null, 3.5749999999999997, null, null, -513.6720156177408, true, 0.0, 2, 0, 0.0000, false, false]
          - [-21, 0, 0.0000, 32.5, true, null, null, 0.03000000000000000000, 5.8405468960374076e+20, -84.25099999999999, 10.417424305044161, -21, 1875634.668140263, false, 0.0, 0, -10000000000000000000, -21.0000, false, false]
          - [null, 0, 1.0000, null, true, 3.000000000000000000000000001, null, 6.01000000000000000000, null, 0.9000001, null, null, 408.0804565915763, true, 0.0, 7, -10000000000000000000, 0.0000, false, false]
      - {error: ARITHMETIC_OVERFLOW, rows: [[64, 1, 100, 14057, 0.000000000000000000000000003, 2.99999999999999999999999999999999, -2.50, 189.3, -0.47268998622894287, 4.0, false, false]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[64, -424, 3, 2966, 2.923654955496608559116505898, 0.00000012521235558543341149006714, 0.00, 9.5, 10.75, -840494356.2078104, true, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[1, -6, 16, 973, null, 0.00000000000000000000000000000009, 99999999.98, 0.7225239763839202, null, null, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[1, -32767, 10, -4, 0.000000000000000000000000000, null, -7.01, -8459388808716337.0, .nan, 2147483648.0, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4096, 7, 3, 0, -4459148570.512484532999065661723832758, 9.99999999999999999999999999999998, 3769.23, 1.1973364769952273, 1.0, 7.0825, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[16, 4314, 0, -21, -0.000000000000000000002097151, 0.00000000000000000000000000000002, 99999999.98, 7.0661, 6.0, 10.5, true, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[64, 4314, 0, -21, -0.000000000000000000002097151, 0.00000000000000000000000000000002, 99999999.98, 7.0661, 6.0, 10.5, true, true]]}

  random_5_7:
    input: {live: int64 not null, in0: "smallint", in1: "int", in2: "bigint", de0: "decimal(22,20)", de1: "decimal(38,25)", de2: "decimal(12,2)", fl0: "double", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", words: "array<string>", pair: "struct<x: int, s: string>"}
    select:
      r0: "if(live & 1 <> 0, (try_subtract(de2, de0) - cast(bo0 as decimal(16,5))), null)"
      r1: "if(live & 2 <> 0, least(case when bo0 then ti0 when bo1 then ti0 end, ti0), null)"
      r2: "if(live & 4 <> 0, lower(st0), null)"
      r3: "if(live & 8 <> 0, round(in2), null)"
      r4: "if(live & 16 <> 0, case when coalesce(bo2, case when bo0 then False when bo0 then bo0 end) then if(nvl2(st1, case when bo2 then (de0 in (-32768S, fl0)) when bo1 then bo1 end, (in2 <=> de0)), date_trunc('week', ti1), if(nvl(False, True), case fl2 when fl2 then ti0 when -1.273192571526145D then ti1 else timestamp '1970-01-01 01:03:41.744003' end, date_trunc('week', timestamp '1972-05-24 15:23:01.633454'))) when array_contains(words, case when bo1 then st2 when bo0 then st2 end) then try_cast(initcap(st1) as timestamp) end, null)"
      r5: "if(live & 32 <> 0, (try_divide(de0, de1) + -2.500BD), null)"
      r6: "if(live & 64 <> 0, right(left(st1, int(in0 % 9)), int(in1 % 9)), null)"
      r7: "if(live & 128 <> 0, greatest(ti2, ti0, timestamp '1974-07-16 08:55:40.840501'), null)"
      r8: "if(live & 256 <> 0, (in0 - least(in1, in1)), null)"
      r9: "if(live & 512 <> 0, (try_cast(case 'ab' when st1 then '2024-02-29_b-' when '.' then st2 else '-' end as timestamp) - try_cast(least(pair.s, concat_ws('-', cast(fl2 as string), st0)) as timestamp)), null)"
      r10: "if(live & 1024 <> 0, coalesce(bo1, ((0.858299970626831F + in1) = cast(ti0 as float))), null)"
      r11: "if(live & 2048 <> 0, trunc(date_sub(nvl2(greatest(timestamp '1962-07-24 15:27:10.948537', ti2, timestamp '1969-12-31 23:49:30.442989'), date '1921-04-01', da0), 7), 'quarter'), null)"
      r12: "if(live & 4096 <> 0, add_months(date '2051-01-03', -4), null)"
      r13: "if(live & 8192 <> 0, coalesce(sp1, sp0), null)"
      r14: "if(live & 16384 <> 0, (coalesce(da2, ti0) in (timestamp '1970-01-01 00:18:55.699834', timestamp '2039-05-23 18:18:45.662421', timestamp '2057-01-19 13:21:07.478614', timestamp '2088-07-30 13:54:28.876430', timestamp '1969-12-31 23:44:19.203500', timestamp '1970-01-01 01:04:33.412218', timestamp '2091-07-28 15:56:19.476742', timestamp '2053-12-24 21:45:29.684798', timestamp '1970-01-01 00:55:52.133777', timestamp '1957-01-17 00:52:36.566536', timestamp '1970-01-01 00:36:00.970064')), null)"
      r15: "if(live & 32768 <> 0, coalesce(case when bo1 then ti2 else ((ti2 + sp1) - sp2) end, (nvl2(da2, date_trunc('week', ti2), ti0) - coalesce(sp2, abs(sp0)))), null)"
      r16: "if(live & 65536 <> 0, try_add((floor(de2, 5) % if(bo0, de0, de2)), least((in1 << in2), in0)), null)"
      r17: "if(live & 131072 <> 0, try_cast(greatest(st0, '', '0.5') as boolean), null)"
      r18: "if(live & 262144 <> 0, try_cast((least(de2, de0) * -2147483648) as decimal(38,2)), null)"
      r19: "if(live & 524288 <> 0, trim('2024-02-29'), null)"
    returns: {r0: "decimal(32,20)", r1: "timestamp", r2: "string", r3: "bigint", r4: "timestamp", r5: "decimal(38,10)", r6: "string", r7: "timestamp", r8: "int", r9: "duration", r10: "boolean", r11: "date", r12: "date", r13: "duration", r14: "boolean", r15: "timestamp", r16: "decimal(31,20)", r17: "boolean", r18: "decimal(38,2)", r19: "string"}
    examples:
      - rows:
          - [983039, 1, 199539, -714701366935423432, 11.00000000000000000001, null, 9999999999.98, 1.3020057558189926, .inf, null, false, true, "1e31e3", "é ", "1e3", "1980-05-31", null, "2061-01-01 05:55:50.483389", "1970-01-01 00:02:15.337578", "2046-03-29 03:08:15.374729", -1, 100000000000000, 6, null, {x: 1, s: ""}]
          - [1048575, -44, 2, 6, 0.00000149999999999999, -5.0000000000000000000000000, 10.25, 127.75, null, false, false, false, "0.5", "A 1e312a1e31969-12-31 23:59:59.5a12_atrue", "ab1e3", null, "2069-04-30", "1969-12-31 23:55:17.802000", null, "2082-02-18 17:51:08.874775", -8, 12, 0, ["0.5"], null]
          - [1048575, 1, -4, 42182270, 99.99999999999999999998, 0.0000000000000100805452259, -8.01, -0.08822696207893299, -1.8451890412094514, false, false, null, "é", "ba", "ab", "2064-12-17", "1870-03-08", "1970-01-01 00:57:27.274718", "2013-12-03 19:29:20.591610", "2086-12-01 00:36:41.724685", -1, 3, -65, ["1969-12-31 23:59:59.5é%true1e3-babtruea.b", "b", "0.50.5", "ß"], {x: 0, s: null}]
          - [1048575, -13, -1, 4, 0.00000000000000000199, 9.0000000000000000000000000, 7.99, 11.5, 1.1724264012724692, false, false, false, ".12A0.5", "1e3", " 12", "1938-06-16", "1913-05-03", "1970-01-01 00:25:54.624671", "1994-07-19 14:05:47.006253", "1970-01-01 00:27:10.567864", -1, -2, null, [" 0.5-ß12a1e3a-,%%", null, "", "121969-12-31 23:59:59.5"], {x: -2, s: "0.5-%abé0.5%1969-12-31 23:59:59.5trueab--"}]
          - [1048575, 9, -7, -4, null, null, 8.99, -.inf, 9.223372036854776e+18, false, false, false, ", éßAtrue,1969-12-31 23:59:59.50.5_1969-12-31 23:59:59.5_", "Atrue日a", "ß", "2072-04-06", "2040-06-05", "2020-04-03 13:15:44.754422", "1985-10-02 23:27:40.686501", "1970-01-01 00:01:50.817024", -999999999, 6400, -30846214967, null, {x: 0, s: "é1e3"}]
          - [1048575, 12, 7563, -8, 0.00000000000000000004, -32768.0000000000000000000000000, -0.05, -6.5, 1e-07, true, false, null, "b1e3-.", "b", "", "1887-10-14", "2079-04-25", "1969-12-31 23:48:39.296815", "1998-01-21 00:33:33.378889", "2001-03-22 17:23:34.299764", -5, 100000000000000, 2472441, ["ab0.51e3abtruea2024-02-292024-02-291e3true1969-12-31 23:59:59.5b", "_truea_", " %0.5日"], {x: 8, s: "ab"}]
          - [1048575, -3, 9, -1, null, -0.0000000000000104536415705, -1020143926.03, -642.09, -8.536094603863855e-07, false, false, true, "121969-12-31 23:59:59.5日ßab.ab2024-02-29aéß ", "Aab2024-02-29b", ",", "1929-06-12", null, "1988-05-19 08:39:22.836872", "2060-08-25 11:22:57.429780", "2008-06-25 19:49:28.576670", 30516022534, null, -5, ["é12", ",aAß"], {x: null, s: " _日0.5"}]
          - [1048575, -2, -1, null, -0.00000000000000000004, 0.0000000000000000000000008, -9999999999.99, 8.9816, -4.0608028380500504e+23, true, true, false, "b A日-1969-12-31 23:59:59.51969-12-31 23:59:59.5babtrueaab", " trueab12", "0.5", "1940-01-12", "1998-11-27", "2017-12-01 17:23:11.362918", "2062-01-25 09:34:52.953843", "1969-12-31 23:46:22.593418", 425264087, -58644407072022, -1, ["1e3"], {x: 1, s: "1969-12-31 23:59:59.52024-02-29abA日ab-true_btrueb"}]
          - [1048575, 39, 11, -20, 0.00000000000000000007, 0.3338818199929144374446174, -9999999999.99, null, 1e+22, false, false, false, ",1e3", "_12é-éab-1969-12-31 23:59:59.512日ß2024-02-29", "", null, "2055-09-13", "2001-01-02 16:40:15.930424", "1961-06-02 21:07:54.921248", "1970-01-01 00:32:28.309013", -99999999999999, 65, 10239704, ["_", "2024-02-29é", "ab"], {x: -128, s: "2024-02-29"}]
          - [1048575, null, -2147483648, 12, 0.00000000000000000001, 3.5705433297452945230582087, 0.02, 2.0800233334229005e-06, 9.223372036854776e+18, true, null, false, "1969-12-31 23:59:59.5_ß1969-12-31 23:59:59.5", "ab0.52024-02-29,", ".A日1e3", null, "2009-10-03", "2089-11-01 13:00:51.440152", "2065-12-25 00:45:57.789299", "1967-07-09 18:19:38.333558", 4, -4, 234684, [], null]
          - [983039, null, 2, 9223372036854775807, -8.50000000000000000000, 0.0000000000000000000000006, -4.00, 9.5, -0.6581858815194948, false, null, true, "ß", "%-12.0.5A12 true日1e31e3", "b %%", "1972-04-08", null, "1970-01-01 01:05:14.072396", "2080-09-01 09:06:24.429633", "1970-01-01 00:31:41.455841", 6400, -1, 1928, [], {x: 0, s: "a日bA"}]
          - [1048575, -239, -736207572, 95678458, null, 9999999999999.9999999999999999999999998, 25000000.01, 0.008652, -1.215687384980277, true, false, false, "1969-12-31 23:59:59.5", "", null, "2015-07-15", "1893-07-05", "1981-01-12 17:27:06.663754", "2014-12-17 09:45:27.192021", "2019-07-16 12:04:18.975966", -2, -1895, -500000, null, {x: 5, s: "true"}]
          - [1048575, 2, 12, 2, -0.00000422152877225021, -9.0000000000000000000000000, 2147483648.01, 6.0, 128.5, false, false, true, "", "éé日..-12-a--é", "1969-12-31 23:59:59.5", null, "2057-07-20", "1988-03-18 15:30:15.948453", "1963-02-16 00:13:04.699049", "2072-03-27 19:22:16.531345", -4, 207852, 100000000000000, ["12", "ßa"], {x: 9, s: "_12%b"}]
          - [1048575, 8, 25000, 2, -0.00000000000000000008, -0.0000000000000000000000007, -8.99, 2147483647.0, 0.002303, false, false, false, "0.51969-12-31 23:59:59.5", "1969-12-31 23:59:59.5_1e3A,aab..-1969-12-31 23:59:59.5%", "%%日1e3%ß日Aa_é日", "2067-06-26", "1971-08-18", "1940-10-03 03:36:53.518824", "1970-01-01 00:49:18.274897", "1970-01-01 00:30:43.264815", -38153081617587, -9, -8, [" ", "12", "-"], {x: -2147483648, s: "1969-12-31 23:59:59.5"}]
          - [983039, 0, 5, -113805672456, -0.00000000000000000009, -0.0000000001011473934541692, 0.05, -80214.14869472451, 11.0, false, false, true, "%", "ab2024-02-29éb.b1e3._é-é", " %A-", null, "1985-07-22", "1965-06-20 13:45:51.086859", "2065-02-25 17:24:34.757764", "2038-07-15 05:28:23.021805", 8394990729198, -2, 12, [null, "2024-02-291e3éa", ""], {x: 202620324, s: "1e3_"}]
          - [983039, -10000, -2, -9223372036854775807, -0.00000000000001229213, 8.5000000000000000000000000, -8.00, 1e+22, 0.3578583870713927, false, true, false, "%0.5", "12true", "1969-12-31 23:59:59.5-", "1927-01-11", "1945-11-28", "2085-11-12 01:24:09.252454", "2076-03-06 14:49:08.292788", "2022-05-23 22:59:49.322554", 1954159446794, 0, 7, null, {x: 2147483646, s: "ß"}]
        expect:
          - [null, "2061-01-01 05:55:50.483389", "1e31e3", -714701366935423432, "1972-05-22 00:00:00", null, "", "2061-01-01 05:55:50.483389", -199538, null, false, "1921-01-01", "2050-09-03", 100000000000000, false, "2049-05-29 12:54:55.374723", null, null, -23622320128.00, "2024-02-29"]
          - [10.24999850000000000001, "1969-12-31 23:55:17.802000", "0.5", 6, null, -2.5000003000, "", "2082-02-18 17:51:08.874775", -46, null, false, "1921-01-01", "2050-09-03", 12, false, "2082-02-18 17:51:08.874787", -44.00000000000000000000, null, -3221.23, "2024-02-29"]
          - [-108.00999999999999999998, "1970-01-01 00:57:27.274718", "é", 42182270, null, 9920098343794880.0323150719, "", "2086-12-01 00:36:41.724685", 5, null, false, "1921-01-01", "2050-09-03", 3, false, "2086-12-01 00:36:41.724753", 0.00000000000000000000, null, 17201344020.48, "2024-02-29"]
          - [7.98999999999999999801, "1970-01-01 00:25:54.624671", ".12a0.5", 4, null, -2.5000000000, "", "1974-07-16 08:55:40.840501", -12, null, false, "1921-01-01", "2050-09-03", -2, false, "1969-12-28 23:59:59.999999", -16.00000000000000000000, null, 0.00, "2024-02-29"]
          - [null, "2020-04-03 13:15:44.754422", ", éßatrue,1969-12-31 23:59:59.50.5_1969-12-31 23:59:59.5_", -4, null, null, "", "2020-04-03 13:15:44.754422", 16, null, false, "1921-01-01", "2050-09-03", 6400, false, "1970-01-01 08:35:57.038391", -1879048192.00000000000000000000, null, -19305877995.52, "2024-02-29"]
          - [-1.05000000000000000004, "1969-12-31 23:48:39.296815", "b1e3-.", -8, null, -2.5000000000, "b", "2001-03-22 17:23:34.299764", -7551, null, false, "1921-01-01", "2050-09-03", 100000000000000, false, "2004-05-23 03:10:11.827323", -1962934272.00000000000000000000, null, 107374182.40, "2024-02-29"]
          - [null, "1988-05-19 08:39:22.836872", "121969-12-31 23:59:59.5日ßab.ab2024-02-29aéß ", -1, "1972-05-22 00:00:00", null, "", "2008-06-25 19:49:28.576670", -12, null, false, "1921-01-01", "2050-09-03", 30516022534, false, "1988-05-19 08:39:22.836877", -2147483648.00000000000000000000, null, 2190742399755946557.44, "2024-02-29"]
          - [-10000000000.98999999999999999996, "2017-12-01 17:23:11.362918", "b a日-1969-12-31 23:59:59.51969-12-31 23:59:59.5babtrueaab", null, null, -50002.5000000000, "", "2017-12-01 17:23:11.362918", -1, null, true, "1921-01-01", "2050-09-03", -58644407072022, false, "1969-12-31 23:46:22.593418", -2.00000000000000000000, null, 21474836479978525163.52, "2024-02-29"]
          - [-9999999999.99000000000000000007, "2001-01-02 16:40:15.930424", ",1e3", -20, null, -2.5000000000, "12", "2001-01-02 16:40:15.930424", 28, null, false, "1921-01-01", "2050-09-03", 65, false, "1970-01-01 00:32:18.069374", 39.00000000000000000000, null, 21474836479978525163.52, "2024-02-29"]
          - [-0.98000000000000000001, "2089-11-01 13:00:51.440152", "1969-12-31 23:59:59.5_ß1969-12-31 23:59:59.5", 12, null, -2.5000000000, null, "2089-11-01 13:00:51.440152", null, null, false, "1921-01-01", "2050-09-03", -4, false, "1967-07-09 18:19:38.098870", 0.00000000000000000000, null, 0.00, "2024-02-29"]
          - [4.50000000000000000000, "1970-01-01 01:05:14.072396", "ß", 9223372036854775807, "1972-05-22 00:00:00", -14166666666666666666666669.1666666667, null, "1974-07-16 08:55:40.840501", null, null, false, "1921-01-01", "2050-09-03", -1, false, "1970-01-01 00:31:41.453912", null, null, 18253611008.00, "2024-02-29"]
          - [null, "1981-01-12 17:27:06.663754", "1969-12-31 23:59:59.5", 95678458, null, null, "", "2019-07-16 12:04:18.975966", 736207333, null, false, "1921-01-01", "2050-09-03", -1895, false, "2019-07-16 12:04:19.474071", null, null, -53687091221474836.48, "2024-02-29"]
          - [2147483648.01000422152877225021, "1988-03-18 15:30:15.948453", "", 2, "1972-05-22 00:00:00", -2.4999995309, "éé", "2072-03-27 19:22:16.531345", -10, null, false, "1921-01-01", "2050-09-03", 207852, false, "2069-01-25 09:35:36.739197", 2.00000000000000000000, null, 9065.66, "2024-02-29"]
          - [-8.98999999999999999992, "1940-10-03 03:36:53.518824", "0.51969-12-31 23:59:59.5", 2, null, 114283.2142857143, "969-12-", "1974-07-16 08:55:40.840501", -24992, null, false, "1921-01-01", "2050-09-03", -9, false, "1970-01-01 00:30:43.264814", 8.00000000000000000000, null, 19305877995.52, "2024-02-29"]
          - [0.05000000000000000009, "1965-06-20 13:45:51.086859", "%", -113805672456, "1972-05-22 00:00:00", -2.4999999991, "", "2038-07-15 05:28:23.021805", -5, null, false, "1921-01-01", "2050-09-03", -2, false, "2038-07-15 05:28:23.021791", null, null, 0.00, "2024-02-29"]
          - [-7.99999999999998770787, "2085-11-12 01:24:09.252454", "%0.5", -9223372036854775807, null, -2.5000000000, "", "2085-11-12 01:24:09.252454", -9998, null, true, "1921-01-01", "2050-09-03", 0, false, "2022-05-23 22:59:49.322554", null, null, 17179869184.00, "2024-02-29"]
      - {error: CAST_OVERFLOW, rows: [[65536, 1, 199539, -714701366935423432, 11.00000000000000000001, null, 9999999999.98, 1.3020057558189926, .inf, null, false, true, "1e31e3", "é ", "1e3", "1980-05-31", null, "2061-01-01 05:55:50.483389", "1970-01-01 00:02:15.337578", "2046-03-29 03:08:15.374729", -1, 100000000000000, 6, null, {x: 1, s: ""}]]}
      - {error: CAST_OVERFLOW, rows: [[65536, 0, 5, -113805672456, -0.00000000000000000009, -0.0000000001011473934541692, 0.05, -80214.14869472451, 11.0, false, false, true, "%", "ab2024-02-29éb.b1e3._é-é", " %A-", null, "1985-07-22", "1965-06-20 13:45:51.086859", "2065-02-25 17:24:34.757764", "2038-07-15 05:28:23.021805", 8394990729198, -2, 12, [null, "2024-02-291e3éa", ""], {x: 202620324, s: "1e3_"}]]}

  random_5_8:
    input: {live: int64 not null, in0: "bigint", in1: "int", in2: "tinyint", de0: "decimal(38,1)", de1: "decimal(5,5)", de2: "decimal(22,0)", fl0: "float", fl1: "double", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, (~try_mod(in1, in0)), null)"
      r1: "if(live & 2 <> 0, try_subtract(fl2::bigint, in2), null)"
      r2: "if(live & 4 <> 0, (5BD % in0), null)"
      r3: "if(live & 8 <> 0, if((de1 < de1), try_cast(de0 as decimal(25,2)), 0.0000BD), null)"
      r4: "if(live & 16 <> 0, bround(case when bo1 then greatest(try_subtract(de1, 0Y), (de2 % de2), 2147483648BD) when (not case when bo2 then False else bo2 end) then least(ceil(de1, 0), de1) end), null)"
      r5: "if(live & 32 <> 0, least(least(bo1, bo2), isnan(fl2)), null)"
      r6: "if(live & 64 <> 0, in2::bigint, null)"
      r7: "if(live & 128 <> 0, (try_mod((- -128.0001BD), de1) / greatest(in0, case try_mod(fl0, fl1) when (fl0 % fl1) then in0 when 10.5D then pmod(in0, in1) else nvl2(bo1, in0, in2) end, -2L)), null)"
      r8: "if(live & 256 <> 0, shiftrightunsigned((in1 >>> in0), -3), null)"
      r9: "if(live & 512 <> 0, pmod(((4769783 << in0) * 3), nvl(round(fl1), null)), null)"
      r10: "if(live & 1024 <> 0, case when bo0 then de2 else de0 end, null)"
      r11: "if(live & 2048 <> 0, coalesce(fl1, fl1), null)"
      r12: "if(live & 4096 <> 0, try_mod(fl0, cast(False as float)), null)"
      r13: "if(live & 8192 <> 0, sign(greatest(least((- fl2), sqrt(fl1)), nvl(fl1, 11.5D), 0.0D)), null)"
      r14: "if(live & 16384 <> 0, (bround((de1 % de2)) / 0S), null)"
      r15: "if(live & 32768 <> 0, (de0 - de0), null)"
      r16: "if(live & 65536 <> 0, (nvl((in1 * nullif(in2, in0)), 32766S) div 2), null)"
      r17: "if(live & 131072 <> 0, round(rint(fl2)), null)"
      r18: "if(live & 262144 <> 0, try_multiply(radians(nanvl(fl2, 0.00000000000BD)), (least((in2 - de0), nvl(de2, 0.000000008BD)) * if(bo0, de1, (- 0.00002BD)))), null)"
      r19: "if(live & 524288 <> 0, nvl(fl0, -4.0D), null)"
    returns: {r0: "bigint", r1: "bigint", r2: "decimal(1,0)", r3: "decimal(27,4)", r4: "decimal(23,0)", r5: "boolean", r6: "bigint", r7: "decimal(26,26)", r8: "int", r9: "double", r10: "decimal(38,1)", r11: "double", r12: "float", r13: "double", r14: "decimal(7,6)", r15: "decimal(38,1)", r16: "bigint", r17: "double", r18: "double", r19: "double"}
    examples:
      - rows:
          - [1032191, 1, 7, 4, -268569720237945882.6, -0.00009, 878673935, 6146.23583984375, 1.676992502769708, 127.0, true, false, false]
          - [1031677, -4, 10959, 9, -2.0, -0.00001, -51201, 5.7161345969058974e-12, 0.75, -4.489128785570627e+24, true, true, null]
          - [1031423, -74203959831851, -672469, null, 11.5, -0.00006, 8, -0.0, 2.1018572322285855e+19, null, false, false, false]
          - [1031679, 9223372036854775806, null, 0, 40124968879.2, -0.00001, 0, -0.722291111946106, -0.9612101255996794, 5.0, true, false, true]
          - [1031935, -88009769886741791, -41, 11, -7.5, 0.00000, 380530, 1.0786712169647217, null, 1.3929337922092602, false, false, true]
          - [1032189, -8, 6, 6, null, 0.00012, 0, -1.495595097541809, 0.5, -9.473942158422363e+27, false, false, true]
          - [1032191, 2, -4, 4, -405823680277960849787356975377486288.1, -0.00004, 137136860211661969, -8.5, null, -0.68799, true, false, true]
          - [1032191, null, 10, null, 1.0, 0.00000, 7, -0.7381345629692078, -8761.1, 4.498148223615961e-30, true, false, false]
          - [770047, -7, null, 9, -9999999999999999999999999999999999999.9, -0.00172, -128, -10.0, -1.8206851204728478, 1.3247660235043073, false, false, false]
          - [770047, 5, -45551934, -12, 9999999999999999999999999999999999999.9, -0.03243, 7, -0.26762691140174866, -.inf, 7813.8, false, true, false]
          - [1031423, -804975777111, 3840, 4, -4442485.1, 0.00010, -3, -9.223372036854776e+18, 8.0, 0.15101767570374403, true, true, null]
          - [1031679, 3, 219057557, 3, 5.9, -0.99999, 26214401, -0.5258617401123047, -0.0, -33.576, false, false, false]
          - [1031679, -1, -6, -1, -11778.5, 0.52212, -4, 924.3099975585938, .nan, -1.7565787987087789e-28, true, false, true]
          - [1031679, 12, -10, 10, null, -0.00004, -3, null, -8921.4, 8.350226396140103e-21, true, true, false]
          - [720895, -53748570, -799852820, 6, -9999999999999999999999999999999999999.8, -0.00302, null, null, -1.5684671599852615, 265.4041062661323, true, true, false]
          - [1032191, 10, -7, 4, -0.7, 0.99998, -9, -0.0, 6207980316417.714, 0.5, true, true, false]
        expect:
          - [-1, 123, 0, 0.0000, 0, false, 4, 0.00003000000000000000000000, 0, 0.0, 878673935.0, 1.676992502769708, null, 1.0, null, 0.0, 14, 127.0, -175287.65927264906, 6146.23583984375]
          - [-4, null, 1, 0.0000, 2147483648, false, 9, 0.00000000000000000000000000, 0, null, -51201.0, 0.75, null, 1.0, null, 0.0, 49315, -4.489128785570627e+24, -4.011602336216066e+22, 5.7161345969058974e-12]
          - [672468, null, 5, 0.0000, 0, false, null, 0.00000000000000000000000000, null, null, 11.5, 2.1018572322285855e+19, null, 1.0, null, 0.0, 16383, null, null, -0.0]
          - [null, 5, 5, 0.0000, 0, false, 0, 0.00000000000000000000000000, null, null, 0.0, -0.9612101255996794, null, 0.0, null, 0.0, 16383, 5.0, 35015.64096011494, -0.722291111946106]
          - [40, -10, 5, 0.0000, 0, false, 11, null, null, null, -7.5, null, null, 1.0, null, 0.0, -225, 1.0, -8.995173946446588e-06, 1.0786712169647217]
          - [-7, null, 5, 0.0000, 0, false, 6, -0.00003000000000000000000000, 0, -0.0, null, 0.5, null, 1.0, null, null, 18, -9.473942158422363e+27, -0.0, -1.495595097541809]
          - [-1, -4, 1, 0.0000, 0, false, 4, 0.00001000000000000000000000, 1, null, 137136860211661969.0, null, null, 1.0, null, 0.0, -8, -1.0, 65867880153.705696, -8.5]
          - [null, null, null, 0.0000, 0, false, null, null, null, null, 7.0, -8761.1, null, 0.0, null, 0.0, 16383, 0.0, 0.0, -0.7381345629692078]
          - [null, -8, 5, 0.0000, 0, false, 9, -0.00057000000000000000000000, null, -0.0, -9999999999999999999999999999999999999.9, -1.8206851204728478, null, 0.0, null, 0.0, 16383, 1.0, null, -10.0]
          - [3, 7825, 0, 0.0000, 2147483648, false, -12, 0.00626400000000000000000000, 0, 457899168.0, 9999999999999999999999999999999999999.9, -.inf, null, 0.0, null, 0.0, 273311604, 7814.0, null, -0.26762691140174866]
          - [-3841, -4, 5, 0.0000, 2147483648, false, 4, 0.00000000000000000000000000, null, null, -3.0, 8.0, null, 1.0, null, 0.0, 7680, 0.0, -7.907267009218133e-07, -9.223372036854776e+18]
          - [-3, -36, 2, 0.0000, -1, false, 3, 0.00046000000000000000000000, 0, null, 5.9, -0.0, null, -0.0, null, 0.0, 16383, -34.0, -3.3988681479677736e-05, -0.5258617401123047]
          - [-1, 1, 0, 0.0000, 1, false, -1, -0.08070000000000000000000000, 0, null, -4.0, .nan, null, .nan, null, 0.0, 16383, 0.0, 6.402879445404291e-30, 924.3099975585938]
          - [9, -10, 5, 0.0000, 2147483648, false, 10, 0.00000166666666666666666667, 0, null, -3.0, -8921.4, null, 0.0, null, null, -50, 0.0, 1.7488673267950215e-26, -4.0]
          - [47372839, 259, 5, 0.0000, 2147483648, false, 6, -0.00021000000000000000000000, 0, 0.0, null, -1.5684671599852615, null, 0.0, null, 0.0, null, 265.0, null, -4.0]
          - [6, -4, 5, 0.0000, 2147483648, false, 4, 0.00026600000000000000000000, 0, 1767871488.0, -9.0, 6207980316417.714, null, 1.0, null, 0.0, -14, 0.0, -0.07853824554341803, -0.0]
      - {error: DIVIDE_BY_ZERO, rows: [[16384, 1, 7, 4, -268569720237945882.6, -0.00009, 878673935, 6146.23583984375, 1.676992502769708, 127.0, true, false, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[16384, 5, -45551934, -12, 9999999999999999999999999999999999999.9, -0.03243, 7, -0.26762691140174866, -.inf, 7813.8, false, true, false]]}
      - {error: CAST_OVERFLOW, rows: [[2, -4, 10959, 9, -2.0, -0.00001, -51201, 5.7161345969058974e-12, 0.75, -4.489128785570627e+24, true, true, null]]}
      - {error: CAST_OVERFLOW, rows: [[2, -8, 6, 6, null, 0.00012, 0, -1.495595097541809, 0.5, -9.473942158422363e+27, false, false, true]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[512, -4, 10959, 9, -2.0, -0.00001, -51201, 5.7161345969058974e-12, 0.75, -4.489128785570627e+24, true, true, null]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[512, 12, -10, 10, null, -0.00004, -3, null, -8921.4, 8.350226396140103e-21, true, true, false]]}
      - {error: CAST_OVERFLOW, rows: [[256, -74203959831851, -672469, null, 11.5, -0.00006, 8, -0.0, 2.1018572322285855e+19, null, false, false, false]]}
      - {error: CAST_OVERFLOW, rows: [[256, -804975777111, 3840, 4, -4442485.1, 0.00010, -3, -9.223372036854776e+18, 8.0, 0.15101767570374403, true, true, null]]}
      - {error: CAST_OVERFLOW, rows: [[512, -74203959831851, -672469, null, 11.5, -0.00006, 8, -0.0, 2.1018572322285855e+19, null, false, false, false]]}
      - {error: CAST_OVERFLOW, rows: [[512, -804975777111, 3840, 4, -4442485.1, 0.00010, -3, -9.223372036854776e+18, 8.0, 0.15101767570374403, true, true, null]]}
      - {error: REMAINDER_BY_ZERO, rows: [[16384, 9223372036854775806, null, 0, 40124968879.2, -0.00001, 0, -0.722291111946106, -0.9612101255996794, 5.0, true, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[16384, -8, 6, 6, null, 0.00012, 0, -1.495595097541809, 0.5, -9.473942158422363e+27, false, false, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[262144, -7, null, 9, -9999999999999999999999999999999999999.9, -0.00172, -128, -10.0, -1.8206851204728478, 1.3247660235043073, false, false, false]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[262144, -53748570, -799852820, 6, -9999999999999999999999999999999999999.8, -0.00302, null, null, -1.5684671599852615, 265.4041062661323, true, true, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[512, 3, 219057557, 3, 5.9, -0.99999, 26214401, -0.5258617401123047, -0.0, -33.576, false, false, false]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[65536, -53748570, -799852820, 6, -9999999999999999999999999999999999999.8, -0.00302, null, null, -1.5684671599852615, 265.4041062661323, true, true, false]]}

  random_5_9:
    input: {live: int64 not null, in0: "smallint", in1: "bigint", in2: "int", de0: "decimal(12,0)", de2: "decimal(19,17)", fl0: "double", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", words: "array<string>", pair: "struct<x: int, s: string>"}
    select:
      r0: "if(live & 1 <> 0, least(case when bo1 then case when False then da1 else da0 end when False then case when bo2 then da2 when bo1 then da0 end end, if(greatest((not (da0 in (da2, date '1923-08-09'))), bo1, True), case when False then da0 when True then last_day(da2) end, date_add(da1, pmod(-7Y, in2)))), null)"
      r1: "if(live & 2 <> 0, (zeroifnull(fl0) <> -0.08063840866088867F), null)"
      r2: "if(live & 4 <> 0, contains(case when True then st1 else st2 end, st0), null)"
      r3: "if(live & 8 <> 0, nullif(st2, st0), null)"
      r4: "if(live & 16 <> 0, (try_subtract(fl2, in2) + 2.674999952316284F), null)"
      r5: "if(live & 32 <> 0, coalesce(3, in2), null)"
      r6: "if(live & 64 <> 0, (case when least(bo2, True) then sp2 when (st0 in ('1969-12-31 23:59:59.5', ' ', '1e31969-12-31 23:59:59.52024-02-2912', '.2024-02-291e32024-02-29Ab12a-- é', '2024-02-29abé%0.50.52024-02-29ab%2024-02-29ab-', '1969-12-31 23:59:59.52024-02-29', '', 'true.%A', '', '1969-12-31 23:59:59.5', '12,A-')) then nvl(interval -100000000000000 microseconds, interval -25802571042533 microseconds) end + abs(sp0)), null)"
      r7: "if(live & 128 <> 0, (try_cast(zeroifnull(in2) as timestamp) + try_subtract((interval 2 microseconds / try_mod(ceil(fl0), (in1 * in0))), case when bo2 then case least(da2, da1) when cast(ti0 as date) then sp1 when date '2003-06-20' then case when bo2 then sp1 else sp2 end else try_subtract(sp0, sp0) end else (case when bo0 then interval 27495 microseconds when bo1 then sp1 end * de0) end)), null)"
      r8: "if(live & 256 <> 0, case timestamp_millis(round(in1, -13)) when try_cast(st2 as timestamp) then cast(greatest(ti2, ti0, timestamp '1969-12-31 23:52:16.198484') as date) when timestamp '2035-10-31 20:44:53.139826' then trunc(add_months(date '1987-01-28', 3), 'quarter') else last_day(da2) end, null)"
      r9: "if(live & 512 <> 0, if(least(bo1, bo0), lpad(st2, int(in1 % 9), st1), array_max(words)), null)"
      r10: "if(live & 1024 <> 0, rtrim(initcap(st1)), null)"
      r11: "if(live & 2048 <> 0, nullif(if(isnan(fl2), nvl(sp0, interval 70677034854 microseconds), try_subtract(sp0, interval 12 microseconds)), try_subtract(try_subtract(sp0, sp1), case when bo1 then sp1 when bo1 then interval -1 microseconds end)), null)"
      r12: "if(live & 4096 <> 0, nullif(case when ('.' = fl0) then fl1 when least(bo0, bo1) then zeroifnull(fl1) end, fl2), null)"
      r13: "if(live & 8192 <> 0, array_contains(words, case when ((make_date(1999 + -3, 3, in2) + interval 13 months) is distinct from nvl(nvl(da2, date '1897-09-24'), date '1984-06-08')) then concat(concat_ws('-', pair.s, st0), de2, '12bA121969-12-31 23:59:59.5a_,,%1969-12-31 23:59:59.5 ') else overlay(st2 placing st0 from int(-14346L % 9)) end), null)"
      r14: "if(live & 16384 <> 0, coalesce(nvl2(case try_cast(fl0 as timestamp) when try_cast(de0 as timestamp) then ti1 when timestamp '2024-07-29 18:14:29.623916' then ti0 else ti0 end, greatest(trunc(da2, 'quarter'), da2, date '1974-07-26'), case when bo1 then last_day(da1) else da2 end), last_day(da1)), null)"
      r15: "if(live & 32768 <> 0, (fl0 is distinct from fl1), null)"
      r16: "if(live & 65536 <> 0, repeat(trim(leading initcap(st2) from trim(leading st1 from substring(st2 from 11Y))), 9), null)"
      r17: "if(live & 131072 <> 0, concat_ws('-', 'é', nvl2(True, '1969-12-31 23:59:59.5', st2)), null)"
      r18: "if(live & 262144 <> 0, coalesce((sp1 * in1), abs(interval -4 microseconds)), null)"
      r19: "if(live & 524288 <> 0, abs(cast(st1 as bigint)), null)"
    returns: {r0: "date", r1: "boolean", r2: "boolean", r3: "string", r4: "double", r5: "int", r6: "duration", r7: "timestamp", r8: "date", r9: "string", r10: "string", r11: "duration", r12: "double", r13: "boolean", r14: "date", r15: "boolean", r16: "string", r17: "string", r18: "duration", r19: "bigint"}
    examples:
      - rows:
          - [511999, -7, 1, -2147483648, 2147483648, -0.00000000000000006, 2147483648.0, 2147483648.0, -7.780809593840818e-13, null, false, false, "ab.truetrue", "2024-02-291969-12-31 23:59:59.5", "%", "2042-08-28", "2021-10-04", "1917-05-19", "1970-01-01 00:34:27.989418", "1970-01-01 00:22:07.313753", "1970-01-01 00:26:28.506231", 99999999999999, 1, -4, [], {x: 9, s: "--"}]
          - [520191, 2, -8, null, -9, 0.99999999999999999, -.inf, -1.1547765731811523, -0.9321731084443834, false, false, false, "", "-", "A.2024-02-290.5ß-1e3true1969-12-31 23:59:59.5Aabab", "2079-06-30", "1867-05-12", "1919-05-09", "1970-01-01 00:24:36.803668", "1970-01-01 00:21:32.023587", "2026-05-23 23:22:52.756724", 11, 8, null, null, {x: -380140092, s: " 0.5-_ß%2024-02-29trueé,1969-12-31 23:59:59.512"}]
          - [511999, 10, 11, -7, null, -99.99999999999999998, -9.223372036854776e+18, 61.585838317871094, -5.736511552959562e-30, true, null, false, "_  é", " ", null, "1896-02-03", "1887-04-10", "1977-01-13", "2047-12-13 07:14:23.735898", "1954-12-30 02:16:11.905634", null, 3, -886807845067, -7, ["0.5", "éa12--ßa,1969-12-31 23:59:59.5,b%"], {x: null, s: "Aaé,"}]
          - [520191, -32768, -1, 8, -128, 0.00000000000000010, 1e-07, 0.0, null, true, true, true, "_", "12日", "a", "2079-05-23", null, "2046-09-01", "2067-09-05 21:00:10.705288", "1970-01-01 00:12:46.302473", "1970-01-01 00:52:09.189455", -9, 112, null, [], {x: -200, s: "Aab"}]
          - [520191, -1, -14999999999999, -3, 2, -0.00000000000025928, 0.5, 435.0799865722656, 2.675, true, true, false, "%", "Abtruetruetrue,.true1969-12-31 23:59:59.51969-12-31 23:59:59.5日1e3", "true", "1922-05-05", "1993-12-17", "1900-10-08", "1970-01-01 00:39:52.880628", "1969-12-31 23:48:24.969769", "1970-01-01 00:20:54.473981", 191, 6, -7, null, {x: 10, s: ""}]
          - [520191, -39, 9, null, -2, -0.00000000000000002, -1.296, -1.56770920753479, -0.4671726596461423, false, true, false, "%A日-", ",", "abtrue", "1879-06-03", "2009-02-23", null, "2021-07-16 11:21:27.436248", null, "1954-11-04 05:04:34.505353", 178874, null, -64327, [","], {x: 5, s: "ß %日"}]
          - [249855, 182, 194030235007, -9342047, 511, 50.00000000000000000, -0.27468170323230723, -8871.400390625, 5.75, true, false, true, "trueA2024-02-29ab", "é", "1969-12-31 23:59:59.5", "2024-07-28", "2011-10-05", "1881-10-12", "1970-01-01 00:25:12.760600", "1970-01-01 00:22:38.157336", "1970-01-01 00:12:12.469644", -5, 93351478, -5, ["12"], {x: 6, s: ""}]
          - [511743, -8, -9223372036854775807, -1, -999999999998, 0.00001955044685386, 0.5, 8.294486491484195e-16, -0.9287116092811871, null, false, false, "日", "0.5", "trueé", "1901-11-29", "1904-09-02", "2002-05-30", "1969-12-31 23:55:00.296243", "2058-10-20 06:24:19.811618", "1970-01-01 00:31:45.806698", -6, null, 1, ["true", "ß", "1e3a2024-02-29é日true%-1e30.5.1969-12-31 23:59:59.5"], {x: 218, s: ""}]
          - [1036287, 6, -1, -6, -1, -0.00000000000000023, 0.77521, -4.841277680251201e+19, null, false, true, true, "2024-02-29", null, ",", "2023-05-06", "1876-03-12", "2065-03-08", null, "1970-01-01 00:12:44.673024", "2034-04-07 02:34:34.053717", -5, -99999999999999, 5, ["2024-02-29ß"], null]
          - [511999, -1, 3, -7, -149999, -23.44707342589344113, 6.0, 2.674999952316284, -129.0, true, false, true, "日ab", "-", "a", "2042-09-10", "1861-04-07", "1972-07-07", null, "1970-01-01 00:04:23.908934", "1970-01-01 00:11:57.209211", 0, 56992920063748, -1, ["ab", "%"], {x: 4, s: "1e3"}]
          - [520191, 32766, -1838354066547742, 6, 2, null, -851.38, -6.25, 32768.0, true, true, false, "12日", "2024-02-29", "abA", "1930-05-31", "1931-09-03", "2034-01-12", "1969-12-31 23:56:49.013617", "1984-08-20 20:46:17.551001", null, -846195882, -1, -204800, [], {x: -7, s: "b_"}]
          - [511999, 0, 9, -405207405, 32768, 8.50000000000000000, null, -0.10480999946594238, 456.47513196314236, true, false, false, "1969-12-31 23:59:59.51969-12-31 23:59:59.5", "1e3", "0.5", "2007-07-04", "2067-11-14", "2010-11-19", "2001-11-22 22:54:23.236186", "1996-05-02 12:39:12.172814", "2079-11-06 06:37:00.548906", -25000000000, -10000000001, -3731602699600, [","], null]
          - [1044479, -20, 0, 5, -5, 0.00000000000000002, 1e+22, -4.0, -4.906738549413472e+27, true, false, false, "é", null, "_1e3abA0.51969-12-31 23:59:59.512éß122024-02-29日", "1979-08-12", "2022-01-10", null, "1941-12-30 04:09:55.293337", "2088-11-02 02:20:06.578418", "2065-11-13 03:16:05.841972", -15947192, -655, 0, [], {x: -15122, s: "1969-12-31 23:59:59.5"}]
          - [520191, -32768, -7, 7, 10, null, 128.0, -72.68000030517578, 0.001731, false, true, true, "true", "é", "ab", "2070-12-29", "2054-05-15", "1916-08-17", "1970-01-01 00:12:35.394876", "1969-12-31 23:54:28.918442", "1970-01-01 00:57:06.075344", -2, 11, -3, ["", "é12日 _12 trueé2024-02-29aé", "1969-12-31 23:59:59.5120.5ab2024-02-29b0.50.5éa122024-02-29"], {x: -748081, s: ".%ßé"}]
          - [258047, 8, 48898588, 4, null, 0.00000000000000002, 202718698307691.2, -0.858016312122345, -4.0, true, false, true, "étrueß.", "", "0.5", "1884-04-09", "1869-09-29", "1985-09-30", "2021-10-31 22:50:13.416268", "1960-07-06 23:02:24.115498", "1962-01-26 08:42:15.846095", 0, 99999999999999, -5948960370, ["btrue", null, "1969-12-31 23:59:59.51969-12-31 23:59:59.51e3 _%éé.1969-12-31 23:59:59.5bß", "AA", "abA"], {x: 0, s: "-"}]
          - [257791, -8, 9223372036854775806, 1, -14550, 0.00000000000000011, -1.8776603435280448, 1.0000000116860974e-07, 1.543354077193856, true, true, true, ".", "", ".", "1967-12-16", null, "1891-05-17", "2051-01-04 00:01:49.694684", "1970-01-01 00:49:59.297837", "2030-12-04 07:33:13.456433", null, -25778245, 0, [".", ""], {x: 0, s: "1e3"}]
        expect:
          - ["1917-05-31", true, false, "%", 2147483650.675, 3, null, null, "1917-05-31", null, "2024-02-291969-12-31 23:59:59.5", 99999999999987, null, null, "1974-07-26", false, "", "é-1969-12-31 23:59:59.5", 1, null]
          - ["1919-05-31", true, true, "A.2024-02-290.5ß-1e3true1969-12-31 23:59:59.5Aabab", null, 3, -99999999999989, null, "1919-05-31", null, "-", -1, null, null, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", -64, null]
          - ["1977-01-31", true, false, null, 9.674999952316284, 3, null, null, "1977-01-31", null, "", -9, null, null, "1977-01-13", true, null, "é-1969-12-31 23:59:59.5", -9754886295737, null]
          - ["2046-09-30", true, false, "a", null, 3, null, "1970-01-01 00:00:08.000002", "2046-09-30", "", "12日", -21, null, false, "2046-09-01", true, "", "é-1969-12-31 23:59:59.5", -112, null]
          - ["1900-10-31", true, false, "true", 8.349999952316285, 3, null, "1969-12-31 23:59:56.945012", "1900-10-31", "", "Abtruetruetrue,.true1969-12-31 23:59:59.51969-12-31 23:59:59.5日1e3", null, null, null, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", -89999999999994, null]
          - ["1879-06-03", true, false, "abtrue", null, 3, null, null, null, ",", ",", 178862, null, false, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", 4, null]
          - ["1881-10-31", true, false, "1969-12-31 23:59:59.5", 9342055.424999952, 3, 0, null, "1881-10-31", "12", "É", -17, null, null, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", null, null]
          - ["2002-05-31", true, false, "trueé", 2.746288343035097, 3, null, null, null, "ß", "0.5", -18, null, null, "2002-05-30", true, "", "é-1969-12-31 23:59:59.5", 4, null]
          - ["2023-05-06", true, null, ",", null, 3, 10, "1969-12-31 23:59:54.000002", "2065-03-31", "2024-02-29ß", null, -17, null, null, "1876-03-31", true, null, "é-1969-12-31 23:59:59.5", 99999999999999, null]
          - ["1972-07-31", true, false, "a", -119.32500004768372, 3, -1, null, "1972-07-31", "ab", "-", -12, null, null, "1972-07-07", true, "", "é-1969-12-31 23:59:59.5", 170978760191244, null]
          - ["1930-05-31", true, false, "abA", 32764.674999952316, 3, null, null, "2034-01-31", "", "2024-02-29", -846195894, null, null, "2034-01-12", true, "", "é-1969-12-31 23:59:59.5", 1838354066547742, null]
          - ["2010-11-30", true, false, "0.5", 405207864.15013194, 3, null, null, "2010-11-30", ",", "1e3", -25000000012, null, null, "2010-11-19", true, "", "é-1969-12-31 23:59:59.5", -90000000009, null]
          - [null, true, null, "_1e3abA0.51969-12-31 23:59:59.512éß122024-02-29日", -4.906738549413472e+27, 3, null, null, null, null, null, -15947204, null, false, "1974-07-26", true, null, "é-1969-12-31 23:59:59.5", 0, null]
          - ["1916-08-31", true, false, "ab", -4.3232690476837154, 3, -1, "1970-01-01 00:00:07", "1916-08-31", "é12日 _12 trueé2024-02-29aé", "É", -14, null, null, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", -77, null]
          - ["1985-09-30", true, false, "0.5", -5.325000047683716, 3, -5948960370, "1970-01-01 00:00:04", "1985-09-30", "btrue", "", -12, null, null, "1985-09-30", true, "", "é-1969-12-31 23:59:59.5", null, null]
          - ["1891-05-31", true, false, null, 3.2183540295101403, 3, null, null, null, ".", "", null, null, false, "1974-07-26", true, "", "é-1969-12-31 23:59:59.5", null, null]
      - {error: CAST_INVALID_INPUT, rows: [[4096, -7, 1, -2147483648, 2147483648, -0.00000000000000006, 2147483648.0, 2147483648.0, -7.780809593840818e-13, null, false, false, "ab.truetrue", "2024-02-291969-12-31 23:59:59.5", "%", "2042-08-28", "2021-10-04", "1917-05-19", "1970-01-01 00:34:27.989418", "1970-01-01 00:22:07.313753", "1970-01-01 00:26:28.506231", 99999999999999, 1, -4, [], {x: 9, s: "--"}]]}
      - {error: CAST_INVALID_INPUT, rows: [[4096, 6, -1, -6, -1, -0.00000000000000023, 0.77521, -4.841277680251201e+19, null, false, true, true, "2024-02-29", null, ",", "2023-05-06", "1876-03-12", "2065-03-08", null, "1970-01-01 00:12:44.673024", "2034-04-07 02:34:34.053717", -5, -99999999999999, 5, ["2024-02-29ß"], null]]}
      - {error: DATETIME_FIELD_OUT_OF_BOUNDS, rows: [[8192, -7, 1, -2147483648, 2147483648, -0.00000000000000006, 2147483648.0, 2147483648.0, -7.780809593840818e-13, null, false, false, "ab.truetrue", "2024-02-291969-12-31 23:59:59.5", "%", "2042-08-28", "2021-10-04", "1917-05-19", "1970-01-01 00:34:27.989418", "1970-01-01 00:22:07.313753", "1970-01-01 00:26:28.506231", 99999999999999, 1, -4, [], {x: 9, s: "--"}]]}
      - {error: DATETIME_FIELD_OUT_OF_BOUNDS, rows: [[8192, 6, -1, -6, -1, -0.00000000000000023, 0.77521, -4.841277680251201e+19, null, false, true, true, "2024-02-29", null, ",", "2023-05-06", "1876-03-12", "2065-03-08", null, "1970-01-01 00:12:44.673024", "2034-04-07 02:34:34.053717", -5, -99999999999999, 5, ["2024-02-29ß"], null]]}
      - {error: CAST_INVALID_INPUT, rows: [[524288, -7, 1, -2147483648, 2147483648, -0.00000000000000006, 2147483648.0, 2147483648.0, -7.780809593840818e-13, null, false, false, "ab.truetrue", "2024-02-291969-12-31 23:59:59.5", "%", "2042-08-28", "2021-10-04", "1917-05-19", "1970-01-01 00:34:27.989418", "1970-01-01 00:22:07.313753", "1970-01-01 00:26:28.506231", 99999999999999, 1, -4, [], {x: 9, s: "--"}]]}
      - {error: CAST_INVALID_INPUT, rows: [[524288, -8, -9223372036854775807, -1, -999999999998, 0.00001955044685386, 0.5, 8.294486491484195e-16, -0.9287116092811871, null, false, false, "日", "0.5", "trueé", "1901-11-29", "1904-09-02", "2002-05-30", "1969-12-31 23:55:00.296243", "2058-10-20 06:24:19.811618", "1970-01-01 00:31:45.806698", -6, null, 1, ["true", "ß", "1e3a2024-02-29é日true%-1e30.5.1969-12-31 23:59:59.5"], {x: 218, s: ""}]]}

  random_5_10:
    input: {live: int64 not null, in0: "bigint", in1: "smallint", in2: "smallint", de0: "decimal(27,6)", de1: "decimal(9,0)", de2: "decimal(38,5)", fl0: "float", fl1: "float", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, floor(fl0), null)"
      r1: "if(live & 2 <> 0, case when (greatest(bo1, True, True) in (False, False, True, True, True, True, False, True, False, False, False, True, True, True)) then least(round(7.641270534011275e-08D), cast(bo2 as float)) else rint(floor(ceil(de1, 3), 3)) end, null)"
      r2: "if(live & 4 <> 0, (greatest((- -6649082894352384.0F), fl1, 1e-07D) not between 32767S and try_add((in2 + 682731188021853L), 5L)), null)"
      r3: "if(live & 8 <> 0, try_cast(de2 as int), null)"
      r4: "if(live & 16 <> 0, case nvl2(cast(True as double), (bo2 is not true), (try_cast(fl2 as decimal(30,4)) <=> try_multiply(de0, floor(de1)))) when nullif(bo1, (bo2 is distinct from bo1)) then (degrees(de2) * (-117049852312511442L % in1)) when False then (floor(fl1) % (fl2 % de2)) else if(case (bo2 between (fl0 in (-0.02172773890197277F, -397.7300109863281F, 0.8646907806396484F, 9.223372036854776e+18D, 9.999999778196308e+21F, 3.1244092017839284e-23F, -9.223372036854776e+18F, -9.99034887975469e+17F, -1.5921465221577162D, 1.7263787459540514e-09D)) and bo2) when least(False, bo0) then least(bo0, bo2) when False then (de0 = de1) else False end, (fl0 + de1), (zeroifnull(try_divide(in2, fl2)) + 644.35D)) end, null)"
      r5: "if(live & 32 <> 0, try_add(in0, in2), null)"
      r6: "if(live & 64 <> 0, (- try_add(cast(bo2 as decimal(5,5)), try_multiply(de1, -139769698708026L))), null)"
      r7: "if(live & 128 <> 0, try_subtract(in0, null), null)"
      r8: "if(live & 256 <> 0, (de1 >= de1), null)"
      r9: "if(live & 512 <> 0, (bo2 and bo1), null)"
      r10: "if(live & 1024 <> 0, (shiftleft(bit_get(in0, 0), -1) between (in0 div 8L) and ((2S % in2) % (-0.00002940BD div 127Y))), null)"
      r11: "if(live & 2048 <> 0, cast(isnan(round(least(fl0, fl1))) as int), null)"
      r12: "if(live & 4096 <> 0, (if((in2 not in (-32768S, 4Y, 61Y, -28813S, 2Y, -1, -329279707414211796L, 11L, -81S, 12L, -9L, 10L, in1)), (bo0 and bo2), (de0 <= fl1)) in (True, False, False, True, True, False, True, True, True, True)), null)"
      r13: "if(live & 8192 <> 0, if(bo0, de0, de2), null)"
      r14: "if(live & 16384 <> 0, case when bo1 then bo2 when bo1 then bo1 end, null)"
      r15: "if(live & 32768 <> 0, ((in0 - in1) / (abs(nvl((de2 % de2), 8.0000000000000BD)) div (in0 div -5S))), null)"
      r16: "if(live & 65536 <> 0, pmod(fl1, fl1), null)"
      r17: "if(live & 131072 <> 0, ceil(least((de1 + in0), de0)), null)"
      r18: "if(live & 262144 <> 0, case when bo2 then fl2 else fl1 end, null)"
      r19: "if(live & 524288 <> 0, coalesce(de1, de0)::double, null)"
    returns: {r0: "bigint", r1: "double", r2: "boolean", r3: "int", r4: "double", r5: "bigint", r6: "decimal(31,5)", r7: "bigint", r8: "boolean", r9: "boolean", r10: "boolean", r11: "int", r12: "boolean", r13: "decimal(38,5)", r14: "boolean", r15: "double", r16: "float", r17: "decimal(22,0)", r18: "float", r19: "double"}
    examples:
      - rows:
          - [1015807, 5026748568908682, -32768, 0, 0.000008, null, 999999999999999999999999999999999.99999, -186.1199951171875, null, .nan, false, true, null]
          - [1015807, 5, -739, -1, -0.000005, 58500, 9223372036854775808.99999, 0.5, -7.543707358102854e+23, 615062175744.0, false, false, false]
          - [1015743, 9223372036854775806, 8, 10, 9.000001, 1, -80134961775277241.89807, 493.1300048828125, null, 0.4853404760360718, false, false, true]
          - [1015807, 9223372036854775807, 10, null, 6.000001, 10, 6601104.94008, -1.9568662643432617, -7.252137353838746e-29, -4.621896058105341e+29, true, false, false]
          - [1015743, -11104521259, 5, 4, 8.000000, -128, 5.00000, 7.903640959579995e-20, null, 2.0883949083949638e-11, false, true, true]
          - [1015743, -3276801, 0, 1373, 0.000000, -2, -1.00000, -0.0, -4.0, null, false, true, true]
          - [1015743, 4199656185548660468, 235, 12, -2847991446.616220, -59, -5734969089446303842.99691, -2.0, .nan, 128.0, null, null, true]
          - [1015743, 413152211953017970, -9, -32768, -127.500000, -1, -0.00004, 2147483648.0, 0.5, 0.009956392459571362, true, true, true]
          - [1015743, 131282345318829, -15, 11, 31099521.117588, -116144, 6.99999, 1.802389144897461, null, 7.070950075460658e-11, false, true, true]
          - [1015743, -12702355, 7, 6, 0.000000, -3, 5.00001, -1.305769443511963, .inf, -1.6389930534690976e-21, true, true, true]
          - [1015807, 1, 3, 32767, 7.000000, 171, 0.00002, 7.638299942016602, 2.674999952316284, 6.25083951944122e-26, false, true, null]
          - [1015807, -5, -14, 4, null, 3, -0.00008, -0.0, -4.0, 687.7000122070312, false, false, false]
          - [1015807, 5, 1293, 1786, 0.000008, -5, 4294967.29601, -1.6214547157287598, -4.515500068664551, null, null, false, null]
          - [1015743, 15576265226911612, 1500, -3, -7.500000, 3, -78.64319, 9.223372036854776e+18, 0.4654753506183624, -0.033713001757860184, true, null, true]
          - [1015807, 10, 12, 32767, -999999999999999999999.999998, 1, 6234.52872, .inf, -0.9585400223731995, null, true, false, false]
          - [1015807, 5, -1, 0, 0.262143, -128, 128.00000, null, 2147483648.0, 0.3603259027004242, false, false, false]
        expect:
          - [-187, 0.0, true, null, .nan, 5026748568908682, null, null, null, null, false, 0, true, 999999999999999999999999999999999.99999, null, null, null, 1, null, 8e-06]
          - [0, 0.0, true, null, 644.3499999999984, 4, 8176527374419521000.00000, null, true, false, false, 0, true, 9223372036854775808.99999, null, null, -0.0, 0, -7.543707358102854e+23, 58500.0]
          - [493, 0.0, true, null, 9.182790202331131e+18, null, null, null, true, false, false, 0, null, -80134961775277241.89807, null, null, null, 10, 0.4853404760360718, 1.0]
          - [-2, 0.0, null, 6601104, 644.35, null, 1397696987080260.00000, null, true, false, false, 0, true, 6.00000, null, null, -0.0, 7, -7.252137353838746e-29, 10.0]
          - [0, 0.0, true, 5, null, -11104521255, null, null, true, true, false, 0, null, 5.00000, true, null, null, -11104521387, 2.0883949083949638e-11, -128.0]
          - [0, 0.0, true, -1, null, -3275428, null, null, true, true, false, 0, true, -1.00000, true, null, -0.0, -3276803, null, -2.0]
          - [-2, 0.0, true, null, 0.0, 4199656185548660480, null, null, true, null, false, 0, true, -5734969089446303842.99691, null, null, .nan, -2847991446, 128.0, -59.0]
          - [2147483648, 0.0, true, 0, 0.0, 413152211952985202, null, null, true, true, false, 0, true, -127.50000, true, null, 0.0, -127, 0.009956392459571362, -1.0]
          - [1, 0.0, true, 6, null, 131282345318840, null, null, true, true, false, 0, null, 6.99999, true, null, null, 31099522, 7.070950075460658e-11, -116144.0]
          - [-2, 0.0, true, 5, 7.941354942905836e-22, -12702349, null, null, true, true, false, 0, true, 0.00000, true, null, .nan, -12702358, -1.6389930534690976e-21, -3.0]
          - [7, 0.0, true, 0, 5.242015876121729e+29, 32768, null, null, true, null, false, 0, true, 0.00002, null, null, 0.0, 7, 2.674999952316284, 171.0]
          - [0, 0.0, true, 0, 644.3558164896452, -1, 419309096124078.00000, null, true, false, false, 0, null, -0.00008, null, null, -0.0, -2, -4.0, 3.0]
          - [-2, 0.0, true, 4294967, 644.35, 1791, null, null, true, false, false, 0, null, 4294967.29601, null, null, -0.0, 0, -4.515500068664551, -5.0]
          - [9223372036854775807, 0.0, true, -78, 0.0, 15576265226911609, null, null, true, null, false, 0, true, -7.50000, null, null, 0.0, -7, -0.033713001757860184, 3.0]
          - [9223372036854775807, 0.0, true, 6234, 644.35, 32777, 139769698708026.00000, null, true, false, false, 0, true, -1000000000000000000000.00000, null, null, -0.0, -999999999999999999999, -0.9585400223731995, 1.0]
          - [null, 0.0, true, 128, 644.35, 5, -17890521434627328.00000, null, true, false, false, 0, true, 128.00000, null, null, 0.0, -123, 2147483648.0, -128.0]
      - {error: DIVIDE_BY_ZERO, rows: [[32768, 5026748568908682, -32768, 0, 0.000008, null, 999999999999999999999999999999999.99999, -186.1199951171875, null, .nan, false, true, null]]}
      - {error: DIVIDE_BY_ZERO, rows: [[32768, 131282345318829, -15, 11, 31099521.117588, -116144, 6.99999, 1.802389144897461, null, 7.070950075460658e-11, false, true, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[64, 9223372036854775806, 8, 10, 9.000001, 1, -80134961775277241.89807, 493.1300048828125, null, 0.4853404760360718, false, false, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[64, 413152211953017970, -9, -32768, -127.500000, -1, -0.00004, 2147483648.0, 0.5, 0.009956392459571362, true, true, true]]}

  random_5_11:
    input: {live: int64 not null, in0: "int", in1: "bigint", in2: "tinyint", de0: "decimal(19,5)", de1: "decimal(9,3)", de2: "decimal(19,2)", fl0: "float", fl1: "double", fl2: "double", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", words: "array<string>"}
    select:
      r0: "if(live & 1 <> 0, nvl2(nullif(fl1, fl1), st2, (st0 || st2)), null)"
      r1: "if(live & 2 <> 0, nvl(st0, '.12'), null)"
      r2: "if(live & 4 <> 0, case when (nullifzero(in0) <=> ((~in0) & extract(day from (sp1 * in1)))) then coalesce((ti2 - sp2), try_cast(st1 as timestamp)) when (nullif(0, in1) = in1) then nullif(coalesce(ti1, ti2), case when (de2 not between -7BD and de2) then nullif(ti0, ti0) else greatest(ti0, ti2, timestamp '1970-01-01 00:21:21.495051') end) end, null)"
      r3: "if(live & 8 <> 0, left(st1, 4), null)"
      r4: "if(live & 16 <> 0, try_divide(try_cast(fl0 as decimal(9,4)), 3Y), null)"
      r5: "if(live & 32 <> 0, nullif(de0, de2), null)"
      r6: "if(live & 64 <> 0, pmod(try_divide(de0, de2), try_cast(st2 as decimal(10,0))), null)"
      r7: "if(live & 128 <> 0, isnan(sign(case when (da1 between da2 and greatest(da2, da2, date '1966-08-17')) then pmod(greatest(de0, in1), pmod(in1, 106)) when case when bo2 then bo2 else bo1 end then de1 end)), null)"
      r8: "if(live & 256 <> 0, shiftrightunsigned(bit_count(round(in2)), -4), null)"
      r9: "if(live & 512 <> 0, (in0 not in (135762247059L, 1996533893490602L, -32767S, 5, 7Y, -10Y, -33193140708L, 135522781703038L, -5L, 0Y, 4Y, 1Y, 2147483646, (in2 - in0))), null)"
      r10: "if(live & 1024 <> 0, nvl(da2, date '1943-11-27'), null)"
      r11: "if(live & 2048 <> 0, try_cast(case when (fl2 not in (-435.98D, -0.30929D, 9.223372036854776e+18F, 1.0849D, 9.223372036854776e+18F, -2.0040323016e-24F, 1.509412645572497D, -1.5597188472747803F, 2.55559438058637e+26D, -0.24490038804001468D, -0.037667D, 3.903637146656414e+24F, 0.338203362515888D, -2147483648.0D, fl2)) then split_part('', st1, 6) when greatest(nvl2(st0, bo1, bo1), bo1, False) then right(st2, 5) end as boolean), null)"
      r12: "if(live & 4096 <> 0, trim(cast((in0 % 6Y) as string)), null)"
      r13: "if(live & 8192 <> 0, greatest(((ti1 - sp0) - case date '2041-09-21' when da0 then timestamp '1970-01-01 00:23:07.260121' when date '2000-07-10' then timestamp '1969-12-31 23:45:15.313573' else ti0 end), interval -3 microseconds, interval -2 microseconds), null)"
      r14: "if(live & 16384 <> 0, greatest(try_divide(locate('12日,é', st0, -2), zeroifnull(fl0))::decimal(12,5), dayofyear(if(bo1, da2, da0))), null)"
      r15: "if(live & 32768 <> 0, if(False, de2, de0), null)"
      r16: "if(live & 65536 <> 0, upper(substring_index(reverse(repeat(st1, 5)), rtrim(coalesce(st2, st0)), int(in2 % 9))), null)"
      r17: "if(live & 131072 <> 0, (de2 * 2.0BD), null)"
      r18: "if(live & 262144 <> 0, (try_element_at(words, int(in1 % 9)) is distinct from nvl(least(repeat(st1, int(in2 % 9)), upper(st2)), 'A')), null)"
      r19: "if(live & 524288 <> 0, try_mod(try_mod(try_multiply(in2, in2), (in2 << -112Y)), octet_length(st0)), null)"
    returns: {r0: "string", r1: "string", r2: "timestamp", r3: "string", r4: "decimal(13,8)", r5: "decimal(19,5)", r6: "decimal(32,22)", r7: "boolean", r8: "int", r9: "boolean", r10: "date", r11: "boolean", r12: "string", r13: "duration", r14: "decimal(15,5)", r15: "decimal(22,5)", r16: "string", r17: "decimal(22,3)", r18: "boolean", r19: "int"}
    examples:
      - rows:
          - [1048575, -2147483648, 6235436, -1, 2147483648.50000, null, -0.03, -9.0, 5.506916861364597e+19, -1.2951190422219923, false, true, "true1e3", " 0.5", "%", "1891-03-13", null, "2023-04-25", "2068-03-10 16:17:53.459889", null, "1986-01-29 11:24:21.771720", null, 11, -1, ["", "12A,-"]]
          - [1048575, 24, 11, -76, -99999999999999.99998, -499999.999, 1.50, null, 1.7745074365107198, -0.069226, false, false, "", null, ".1e3ab2024-02-29a0.5ab2024-02-29ab%,a", "1914-07-31", null, "1918-05-21", "2004-08-18 14:38:32.413221", "1970-01-01 00:35:08.130855", "1970-01-01 00:34:28.224655", 99999999999999, -4, 2, [null, "_"]]
          - [1048575, -1, 10, null, 0.03200, 0.001, 12617567.28, -0.8875942230224609, -8.25, 0.038907, true, true, " %", "", "0.5%b日1969-12-31 23:59:59.5ß2024-02-29aab.日 ", null, "1984-04-11", "1897-11-10", "1993-11-28 09:25:42.820532", "2051-10-16 03:28:18.463299", "1970-01-01 00:12:39.063208", 3, -100000000000000, 12, [" %", " _-日1e32024-02-29A .ßaba", null, ""]]
          - [1048575, 1500000, -8, -1, -14999999999.99999, 12.001, -0.07, 4100.10009765625, 7884.1590690017065, 9.194, true, true, "a", "béaß", "0.5_1e31e3_bA日a1e3%日", "1879-11-07", "1927-03-28", "2046-03-13", "1960-12-17 05:11:22.696962", "1970-01-01 00:09:47.654266", "1972-05-25 02:17:44.063678", 11, -6221, 4, [",", "2024-02-29日", "A"]]
          - [1048575, null, 9223372036854775806, 3, 0.00000, 2.001, -0.09, null, -4.708346171701678, -0.0, false, false, null, "_日ab ", "", "2074-01-02", "2059-03-10", "1862-02-16", "1969-12-31 23:54:31.501331", "1970-01-01 00:00:21.791173", "1970-01-01 00:25:19.811286", 310666483451, -4564028330, 7, ["bA", "", "2024-02-29", null, "true"]]
          - [1048575, 548238, 30308991069407, 8, -0.00007, 0.003, -0.06, 127.75, 8246.7, 3.4906, false, true, "2024-02-29%abtrue", "1e3aAb", ".", "1866-12-09", "2073-09-01", "2075-05-12", "2084-12-17 16:40:06.763313", "2059-12-31 09:25:19.894040", "1970-01-01 01:05:11.178538", 12, 5, -8, []]
          - [1048575, 2147483647, -143458316, 1, 26.50810, null, 999999999999.99, 0.057658784091472626, 8.6745, 2.675, false, true, "1969-12-31 23:59:59.5", "aba", "0.5", "2008-07-23", "2079-04-04", "2053-12-25", "1983-07-06 00:49:51.725285", "2010-07-30 09:50:02.275376", "1970-01-01 00:00:27.515192", 25000, 11, -14302670, null]
          - [1048571, 1, -91907908106438248, -5, 0.03461, -868312.154, 11.99, 3.0, 9.223372036854776e+18, -0.05579, false, false, ",", "trueß", "_", "1917-01-20", "1951-01-09", "1874-02-07", "1983-04-14 14:39:34.272984", "2070-08-17 11:16:13.476658", "2094-03-10 02:22:59.098932", 7, 2183937024089, -539602, null]
          - [1048575, 0, 11, 23, 1388884.46894, -5.001, -128.00, 1.2497217655181885, -9.706251727065535e-15, -0.2498450131513663, true, true, "ééß ", null, "1e3日,-.0.51969-12-31 23:59:59.5ß-日0.512", "1939-07-10", "1992-12-12", "1940-12-14", "1970-01-01 00:09:14.578954", "1969-12-31 23:59:46.608290", "1993-05-20 09:26:54.343380", -3, -6, 11, [".", "ab", ""]]
          - [1048575, 12, -1, 9, 2.00000, 0.001, -0.99, -2.9220695390773276e-19, 5081.9, -0.073822, true, null, "%", "-_", "true", "1969-06-20", "1892-03-27", "1902-06-14", "1970-01-01 00:51:02.347385", "1970-01-01 01:06:08.391625", "1990-07-04 23:27:22.297886", 52972, null, 2, []]
          - [1048575, 2, -34914737, 11, 4.99999, 12.500, 0.99, null, 0.9914094171628469, 0.0, false, true, "é%0.5 ._.12 0.5日日", "", null, "1997-08-11", "1994-07-11", "2069-05-31", "2042-11-08 14:01:50.642296", "2036-01-19 23:55:31.136244", "1970-01-01 00:57:05.898204", -5, -1, 4, ["1e32024-02-29-A"]]
          - [1048571, 2147483647, 9223372036854775807, 8, -3.00000, 0.009, 2.00, 9.999999778196308e+21, 1.7011136489448324, 3772.5, false, false, "0.5", "é1e30.5.2024-02-291e3日12b0.5% ", "a ", "1878-10-05", "1989-09-29", "1910-04-01", "1983-08-10 15:26:17.792070", "2053-04-29 00:18:54.813507", "2084-03-29 20:58:43.790451", 491264278527, -2, 12, ["", "1969-12-31 23:59:59.5", "日", "1969-12-31 23:59:59.5"]]
          - [1048575, -1, 1095470646620, -1, 100000000000.00001, -999999.998, 2147483648.00, -7.0, -6.196370758837899e-09, 0.62913, true, true, "abtrue日12", ".étruetrue1969-12-31 23:59:59.5._é日0.512ab", "", "2000-07-18", "1976-09-08", "1953-10-02", "1969-12-31 23:55:53.684103", "1999-12-08 22:40:58.566332", "2005-06-08 23:27:01.145572", -5118069081, 8, -7, ["日"]]
          - [786431, 2147483646, -9, 1, 548994431.36556, 7.000, 0.65, 32768.0, 32768.0, -7.524, false, false, "A1969-12-31 23:59:59.5,ab12true121e3日2024-02-29日,", "ß", "ß,", null, "1972-04-23", null, "1964-03-25 04:45:03.340232", "1990-01-15 12:53:12.415331", "2039-05-04 02:18:04.390614", -1, 0, 499, ["12aA-", "a%", "ab%Aa", "", null]]
          - [1048575, 0, -1028137, 5, -0.32567, 8.999, -2147483647.50, -4.1610139562361615e+22, 2147483647.75, .inf, true, false, "", "abß_%a0.51969-12-31 23:59:59.5_1e3%a日", "0.5日ab0.5ßé,日a _A", "2009-06-01", "2066-01-12", null, "1970-01-01 00:33:48.163986", "1988-07-27 10:00:49.806525", "1970-12-05 08:00:40.735012", 447334134, -375, 9, null]
          - [1048575, -3712922, 12, null, -32767.00001, -2.999, -5.00, -1470441512239104.0, 6760594.18483731, 3.0, null, false, "A", null, "A120.51969-12-31 23:59:59.5", "2047-02-19", "1879-09-04", null, "1988-06-24 10:19:26.172325", "1995-06-17 02:11:42.710389", "1987-01-19 01:19:52.284196", 175, -8, -7, ["", "12", "A", " 1e3A-"]]
        expect:
          - ["true1e3%", "true1e3", null, " 0.5", -3.00000000, 2147483648.50000, null, false, 0, true, "2023-04-25", null, "-2", -2, 72.00000, 2147483648.50000, "5.0 5.0 5.0 5.0 5.0 ", -0.060, true, 1]
          - [".1e3ab2024-02-29a0.5ab2024-02-29ab%,a", "", null, null, null, -99999999999999.99998, null, false, 0, true, "1918-05-21", null, "0", -2, 212.00000, -99999999999999.99998, null, 3.000, true, null]
          - [" %0.5%b日1969-12-31 23:59:59.5ß2024-02-29aab.日 ", " %", null, "", -0.29586667, 0.03200, null, false, null, null, "1897-11-10", null, "-1", 1826560955642764, 314.00000, 0.03200, null, 25235134.560, true, null]
          - ["a0.5_1e31e3_bA日a1e3%日", "a", null, "béaß", 1366.70003333, -14999999999.99999, null, false, 0, true, "2046-03-13", null, "0", 285274704957293, 72.00000, -14999999999.99999, "SSAÉBSSAÉBSSAÉBSSAÉBSSAÉB", -0.140, true, 0]
          - [null, ".12", "1970-01-01 00:25:19.811279", "_日ab", null, 0.00000, null, false, 0, null, "1862-02-16", null, null, -2, 2.00000, 0.00000, "", -0.180, true, null]
          - ["2024-02-29%abtrue.", "2024-02-29%abtrue", null, "1e3a", 42.58333333, -0.00007, null, false, 0, true, "2075-05-12", null, "0", -2, 343.00000, -0.00007, "BAA3E1BAA3E1BAA3E1BAA3E1BAA3E1", -0.120, true, 13]
          - ["1969-12-31 23:59:59.50.5", "1969-12-31 23:59:59.5", null, "aba", 0.01923333, 26.50810, 0.0000000000265081000000, false, 0, true, "2053-12-25", null, "1", 854182810525091, 205.00000, 26.50810, "ABAABAABAABAABA", 1999999999999.980, true, 1]
          - [",_", ",", null, "true", 1.00000000, 0.03461, null, false, 0, false, "1874-02-07", null, "1", 2756320599203667, 20.00000, 0.03461, "SSEURTSSEURTSSEURTSSEURTSSEURT", 23.980, true, 0]
          - ["ééß 1e3日,-.0.51969-12-31 23:59:59.5ß-日0.512", "ééß ", null, null, 0.41656667, 1388884.46894, null, false, 0, false, "1940-12-14", null, "0", -2, 349.00000, 1388884.46894, null, -256.000, true, null]
          - ["%true", "%", null, "-_", 0.00000000, 2.00000, null, false, 0, true, "1902-06-14", true, "0", 905991268, 165.00000, 2.00000, "", -1.980, true, 0]
          - [null, "é%0.5 ._.12 0.5日日", null, "", null, 4.99999, null, false, 0, true, "2069-05-31", null, "2", -2, 223.00000, 4.99999, "", 1.980, true, 11]
          - ["0.5a ", "0.5", null, "é1e3", null, -3.00000, null, false, 0, true, "1910-04-01", null, "1", 2199630292742910, 278.00000, -3.00000, " %5.0B21日3E192-20-4202.5.03E1É %5.0B21日3E192-20-4202.5.03E1É %5.0B21日3E192-20-4202.5.03E1É %5.0B21日3E192-20-4202.5.03E1É %5.0B21日3E192-20-4202.5.03E1É", 4.000, true, 1]
          - ["abtrue日12", "abtrue日12", null, ".étr", -2.33333333, 100000000000.00001, null, false, 0, true, "1953-10-02", null, "-1", 944698222951310, 275.00000, 100000000000.00001, "", 4294967296.000, true, 1]
          - ["A1969-12-31 23:59:59.5,ab12true121e3日2024-02-29日,ß,", "A1969-12-31 23:59:59.5,ab12true121e3日2024-02-29日,", null, "ß", 10922.66666667, 548994431.36556, null, false, 0, false, "1943-11-27", null, "0", 814522089075100, 0.00000, 548994431.36556, "SSSSSSSSSS", 1.300, null, 1]
          - ["0.5日ab0.5ßé,日a _A", "", null, "abß_", null, -0.32567, null, false, 0, false, "1943-11-27", null, "0", 585998374308405, 0.00000, -0.32567, "日A%3E1_5.95:95:32 13-21-96915.0A%_SSBA日A%3E1_5.95:95:32 13-21-96915.0A%_SSBA日A%3E1_5.95:95:32 13-21-96915.0A%_SSBA日A%3E1_5.95:95:32 13-21-96915.0A%_SSBA日A%3E1_5.95:95:32 13-21-96915.0A%_SSBA", -4294967295.000, true, null]
          - ["AA120.51969-12-31 23:59:59.5", "A", null, null, null, -32767.00001, null, false, null, null, "1943-11-27", null, "-2", 220204336537889, 50.00000, -32767.00001, null, -10.000, true, null]
      - {error: INVALID_INDEX_OF_ZERO, rows: [[262144, 2147483646, -9, 1, 548994431.36556, 7.000, 0.65, 32768.0, 32768.0, -7.524, false, false, "A1969-12-31 23:59:59.5,ab12true121e3日2024-02-29日,", "ß", "ß,", null, "1972-04-23", null, "1964-03-25 04:45:03.340232", "1990-01-15 12:53:12.415331", "2039-05-04 02:18:04.390614", -1, 0, 499, ["12aA-", "a%", "ab%Aa", "", null]]]}

  random_5_12:
    input: {live: int64 not null, in0: "int", in1: "bigint", in2: "tinyint", de0: "decimal(38,2)", de1: "decimal(38,36)", de2: "decimal(13,4)", fl0: "float", fl1: "double", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, case shiftleft(5Y, -12) when try_mod(in0, 2Y) then fl1 when 2S then -1.2469298902748993D else fl0 end, null)"
      r1: "if(live & 2 <> 0, pmod(fl0, -1.45354838499332D), null)"
      r2: "if(live & 4 <> 0, nullif(try_subtract(in0, -1Y), try_mod(in1, in2)), null)"
      r3: "if(live & 8 <> 0, radians(ceil(128BD)), null)"
      r4: "if(live & 16 <> 0, bround(sign(in0)), null)"
      r5: "if(live & 32 <> 0, try_cast(nullifzero(bit_get(in0, -2)) as tinyint), null)"
      r6: "if(live & 64 <> 0, sqrt(de2), null)"
      r7: "if(live & 128 <> 0, ((- bit_get(try_mod(-8Y, in2), 40)) | cast(if(bo1, in1, in2) as smallint)), null)"
      r8: "if(live & 256 <> 0, ceil(de1), null)"
      r9: "if(live & 512 <> 0, nvl(bo0, False), null)"
      r10: "if(live & 1024 <> 0, bround((case 635.38269BD when de1 then de2 when 3BD then de0 else de2 end / -1)), null)"
      r11: "if(live & 2048 <> 0, try_divide(-0.04BD, in0), null)"
      r12: "if(live & 4096 <> 0, try_cast((nvl(nvl(de0, -0.000006939BD), 999999999999999999999999999999999.99999BD) % de1) as double), null)"
      r13: "if(live & 8192 <> 0, (cast((bo2 and bo0) as decimal(15,13)) <= (round(case fl2 when fl0 then de1 when -0.6725517511367798F then de2 else de2 end) * bround(0.0000BD))), null)"
      r14: "if(live & 16384 <> 0, floor(fl0), null)"
      r15: "if(live & 32768 <> 0, (True in (bo2, null)), null)"
      r16: "if(live & 65536 <> 0, ((in2 / pmod(in1, -132309190974224L)) + 9223372036854775806L), null)"
      r17: "if(live & 131072 <> 0, (rint(in2) not in (-0.5D, 0.6105666729098491D, -2.2583343658217546e+18D, 2.5832460353830975e+21D, 904.45D, 2.440032263710825e+21F, 0.8388D, -3602.6D, 1.7781813144683838F, -7.159909946104686e-14D, cast('-Infinity' as double), 9.223372036854776e+18F, -1.0D, cast('NaN' as double), de2::double)), null)"
      r18: "if(live & 262144 <> 0, (factorial(in1) div zeroifnull(least(-6, in1))), null)"
      r19: "if(live & 524288 <> 0, (- fl0), null)"
    returns: {r0: "double", r1: "double", r2: "int", r3: "double", r4: "double", r5: "tinyint", r6: "double", r7: "smallint", r8: "decimal(3,0)", r9: "boolean", r10: "decimal(33,0)", r11: "decimal(13,13)", r12: "double", r13: "boolean", r14: "bigint", r15: "boolean", r16: "double", r17: "boolean", r18: "bigint", r19: "float"}
    examples:
      - rows:
          - [786271, 677515, -3498068639885900, -128, -0.05, 0.000000000000000000000000000000000003, -4.0961, -1.1833081245422363, 0.0, 0.44094, false, true, true]
          - [786271, -2147483648, 49999999999999999, -7, -8.99, 0.000000000000000000000000000000000007, 6.0000, 1.0000000116860974e-07, -35.76, -6.0, false, false, false]
          - [1048415, 4, 586903534, -128, -128.00, 0.000000000000000000000000000000000001, null, null, 0.790722435437738, 1e-07, false, false, false]
          - [1048415, -8221016, -8, -4, -840921339067370.71, 0.500000000000000000000000000000000000, 128.9999, 0.0, -0.928095479929385, -.inf, false, false, false]
          - [1048415, 2, 2, 91, 1687839562380129706565811447543.26, -0.025717693568853506405650160926398820, -0.2227, -1.6534827947616577, 1.84190774121651, -41.557, false, true, true]
          - [1048415, 1, null, 2, 2.99, -0.000000000000000000000000000000000006, -9.0001, .inf, 9.0, -10.0, false, true, true]
          - [1044319, -778346467, 3, 11, -512.00, 0.000000000000000000000000000000000000, 999999999.9998, .inf, -0.5372329895532859, 1.8742613752205224, true, false, true]
          - [1048415, -9, 789384858, 11, -128.01, 0.317247865834140466497983322215380764, -746489.0222, 59.86600112915039, 2.43504012728587e-06, -1.5890846862507026, null, true, true]
          - [1048415, -15660210, 12, -3, 0.08, -0.000000000000000000000000000000019708, -18.5678, -0.0, .nan, -1.1969233407468494e+17, true, true, false]
          - [1048415, 1, -9, -4, null, -99.999999999999999999999999999999999999, 0.0000, -4.25, 11.5, null, true, true, false]
          - [1048415, -4, 10, -3, 9.99, 0.000000000000000000002990624643555038, -3.0000, null, -0.0, -0.04800804112563073, true, true, true]
          - [1048415, 7, null, 3, -4.50, 0.000000000000000000000000000000002690, 730566965.8447, -4.25, -8786.7, -7.4887, true, false, false]
          - [786271, -2147483648, -66204474876566, 127, -999999999999999999999999999999999999.99, 6.999999999999999999999999999999999999, 578702137.4087, -128.25, 0.5, 1.957923805544517e-15, false, true, true]
          - [1048415, 444301555, 3, 1, 3.99, -0.000000000000000000000000000000000006, 0.0007, -961.1500244140625, -0.6457990756945309, 615.55, false, true, false]
          - [1048543, 0, 11, 0, 0.11, null, -0.0001, -8256.400390625, -0.7126810598387987, 944.9, false, null, false]
          - [1048415, -1071033, 10, 3, -2147483647.01, -0.000000000000000000000000000000000001, 49999999.9999, 9.223372036854776e+18, 1e-07, 0.5, false, false, false]
        expect:
          - [-1.1833081245422363, -1.1833081245422363, 677516, 2.234021442552742, 1.0, null, .nan, null, 1, false, 4, -0.0000000590393, -2e-36, true, -2, true, 9.223372036854776e+18, true, null, 1.1833081245422363]
          - [1.0000000116860974e-07, 1.0000000116860974e-07, -2147483647, 2.234021442552742, -1.0, null, 2.449489742783178, null, 1, false, -6, 0.0000000000186, -5e-36, true, 0, null, 9.223372036854776e+18, true, null, -1.0000000116860974e-07]
          - [null, null, 5, 2.234021442552742, 1.0, null, null, null, 1, false, null, -0.0100000000000, 0.0, null, null, null, 9.223372036854776e+18, null, null, null]
          - [0.0, 0.0, -8221015, 2.234021442552742, -1.0, null, 11.357812289345162, null, 1, false, -129, 0.0000000048656, -0.21, true, 0, null, 9.223372036854776e+18, true, null, -0.0]
          - [-1.6534827947616577, -0.19993440976833776, 3, 2.234021442552742, 1.0, null, .nan, null, 0, false, 0, -0.0200000000000, 0.013010035550283867, true, -2, true, 9.223372036854776e+18, true, 0, 1.6534827947616577]
          - [.inf, .nan, 2, 2.234021442552742, 1.0, null, .nan, null, 0, false, 9, -0.0400000000000, 2e-36, true, 9223372036854775807, true, null, true, null, -.inf]
          - [.inf, .nan, -778346466, 2.234021442552742, -1.0, null, 31622.77660168063, null, 0, true, -1000000000, 0.0000000000514, null, false, 9223372036854775807, true, 9.223372036854776e+18, true, -1, -.inf]
          - [59.86600112915039, 0.27051734442427255, -8, 2.234021442552742, -1.0, null, .nan, null, 1, false, 746489, 0.0044444444444, -0.159110068841392, null, 59, true, 9.223372036854776e+18, true, null, -59.86600112915039]
          - [-0.0, -0.0, -15660209, 2.234021442552742, -1.0, null, .nan, null, 0, true, 19, 0.0000000025542, 1.188e-32, true, 0, null, 9.223372036854776e+18, true, -79833600, 0.0]
          - [-4.25, -1.34290323001336, 2, 2.234021442552742, 1.0, null, 0.0, null, -99, true, 0, -0.0400000000000, 0.0, true, -5, null, 9.223372036854776e+18, true, null, 4.25]
          - [null, null, -3, 2.234021442552742, -1.0, null, .nan, null, 1, true, 3, 0.0100000000000, 8.9483043452886e-23, false, null, true, 9.223372036854776e+18, false, -604800, null]
          - [-4.25, -1.34290323001336, 8, 2.234021442552742, 1.0, null, 27029.00230945826, null, 1, true, -730566966, -0.0057142857143, -8.7e-34, true, -5, null, null, true, null, 4.25]
          - [-128.25, -0.33774212058784414, -2147483647, 2.234021442552742, -1.0, null, 24056.228661382065, null, 7, false, -578702137, 0.0000000000186, -1.1328571428571428, true, -129, true, 9.223372036854776e+18, true, null, 128.25]
          - [-961.1500244140625, -0.3545419334780111, 444301556, 2.234021442552742, 1.0, null, 0.026457513110645904, null, 0, false, 0, -0.0000000000900, 0.0, true, -962, null, 9.223372036854776e+18, true, -1, 961.1500244140625]
          - [-8256.400390625, -0.2455638629426673, 1, 2.234021442552742, 0.0, null, .nan, null, null, false, 0, null, null, true, -8257, null, 9.223372036854776e+18, true, -6652800, 8256.400390625]
          - [9.223372036854776e+18, 1.061203704782343, -1071032, 2.234021442552742, -1.0, null, 7071.067811858404, null, 0, false, -50000000, 0.0000000373471, 0.0, true, 9223372036854775807, null, 9.223372036854776e+18, true, -604800, -9.223372036854776e+18]
      - {error: INVALID_PARAMETER_VALUE, rows: [[32, 677515, -3498068639885900, -128, -0.05, 0.000000000000000000000000000000000003, -4.0961, -1.1833081245422363, 0.0, 0.44094, false, true, true]]}
      - {error: INVALID_PARAMETER_VALUE, rows: [[32, -15660210, 12, -3, 0.08, -0.000000000000000000000000000000019708, -18.5678, -0.0, .nan, -1.1969233407468494e+17, true, true, false]]}
      - {error: INVALID_PARAMETER_VALUE, rows: [[128, 677515, -3498068639885900, -128, -0.05, 0.000000000000000000000000000000000003, -4.0961, -1.1833081245422363, 0.0, 0.44094, false, true, true]]}
      - {error: INVALID_PARAMETER_VALUE, rows: [[128, -15660210, 12, -3, 0.08, -0.000000000000000000000000000000019708, -18.5678, -0.0, .nan, -1.1969233407468494e+17, true, true, false]]}
      - {error: CAST_OVERFLOW, rows: [[262144, 677515, -3498068639885900, -128, -0.05, 0.000000000000000000000000000000000003, -4.0961, -1.1833081245422363, 0.0, 0.44094, false, true, true]]}
      - {error: CAST_OVERFLOW, rows: [[262144, -2147483648, -66204474876566, 127, -999999999999999999999999999999999999.99, 6.999999999999999999999999999999999999, 578702137.4087, -128.25, 0.5, 1.957923805544517e-15, false, true, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4096, -778346467, 3, 11, -512.00, 0.000000000000000000000000000000000000, 999999999.9998, .inf, -0.5372329895532859, 1.8742613752205224, true, false, true]]}

  random_5_13:
    input: {live: int64 not null, in0: "int", in1: "tinyint", in2: "bigint", de0: "decimal(21,0)", de1: "decimal(38,5)", de2: "decimal(9,5)", fl0: "float", fl1: "double", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration"}
    select:
      r0: "if(live & 1 <> 0, concat_ws('-', (st2 || st1), translate(st2, '1969-12-31 23:59:59.5', ',')), null)"
      r1: "if(live & 2 <> 0, left(st0, 6), null)"
      r2: "if(live & 4 <> 0, case ceil(greatest(fl1, in1)) when month(nullif(date '1904-12-10', da2)) then if(coalesce((in1 >= in2), bo1), sp0, (- sp2)) when 491248 then try_subtract(sp1, sp1) else (ti0 - ti2) end, null)"
      r3: "if(live & 8 <> 0, (bround((de2 - de1), -3) >= try_cast(-8L::double as decimal(38,35))), null)"
      r4: "if(live & 16 <> 0, case when (bo0 < bo1) then cast(ti2 as date) else da0 end, null)"
      r5: "if(live & 32 <> 0, try_cast(st0 as decimal(5,5)), null)"
      r6: "if(live & 64 <> 0, lower(greatest((st1 || st1), st2, 'ab')), null)"
      r7: "if(live & 128 <> 0, (try_cast('truea,0.51969-12-31 23:59:59.5日ßéa,true-' as timestamp) - abs(sp0)), null)"
      r8: "if(live & 256 <> 0, left(nullif(nullif(lower(st1), st2), nullif(st0, st0)), 3), null)"
      r9: "if(live & 512 <> 0, nvl2(bo1, da0, case when bo1 then da0 else da0 end), null)"
      r10: "if(live & 1024 <> 0, (da0 - da2), null)"
      r11: "if(live & 2048 <> 0, pmod(fl0, case when bo0 then fl2 when bo1 then fl0 end), null)"
      r12: "if(live & 4096 <> 0, nullif(nvl2(sp0, (st2 like any ('', '2024-02-29')), (bo1 in (try_cast(st0 as boolean), False))), endswith(case de2 when -128.000001BD then st2 when 0.5BD then st1 else st1 end, 'A ')), null)"
      r13: "if(live & 8192 <> 0, shiftrightunsigned((in2 >>> in1), 24), null)"
      r14: "if(live & 16384 <> 0, case date_add(if(startswith(st1, rpad(st1, -2)), greatest(da1, da2, date '1984-01-04'), if(bo2, da0, da1)), cast(st0 as bigint)::smallint) when nullif(date_sub((da0 + 5), int(12S % 9)), nullif(da2, da2)) then nullif(try_subtract(abs(sp0), case (ti0 - ti1) when (sp0 * de0) then sp0 when interval -3 microseconds then interval 7 microseconds else sp2 end), (try_cast(in1 as timestamp) - (ti0 + interval 675977931 microseconds))) when date '1967-05-04' then if(startswith(st1, st0), case when bo1 then (sp0 * fl0) when (st0 like any ('ab', '-')) then case in0 when in1 then sp0 when 12550S then sp0 else sp0 end end, nvl(interval 3 microseconds, interval 2 microseconds)) else (try_subtract(sp2, nvl(least(sp1, interval -8987725257162 microseconds), interval 5 microseconds)) / round((-5143335736822735540.0689445BD % fl1))) end, null)"
      r15: "if(live & 32768 <> 0, lower(st1), null)"
      r16: "if(live & 65536 <> 0, coalesce(abs(sp1), sp2), null)"
      r17: "if(live & 131072 <> 0, greatest(sp1, interval -93617675 microseconds, interval -34322322011758 microseconds), null)"
      r18: "if(live & 262144 <> 0, if((1.2098686261185745D in (-127.69999694824219F, cast('-Infinity' as double), -52.869998931884766F, 1.5369900465011597F, 1.5F, cast('Infinity' as double), 0.9364823698997498F, -97.69332122802734F, 2.9059155255695135e-13F, 3.86967772001678e+29D, 719554857202.8732D, -76508965.4117493D, null, -4.786408013223329e-22D)), greatest(nvl2(da2, sp0, interval -3143524 microseconds), if(bo2, interval -7680 microseconds, sp0), interval -200 microseconds), nvl(abs(sp2), interval -160 microseconds)), null)"
      r19: "if(live & 524288 <> 0, if(greatest((in1 <=> fl2), bo2, True), (nvl(date_trunc('week', ti2), null) - cast(da2 as timestamp)), (- nullif((date '1961-06-24' - da1), (abs(sp1) * nvl(de2, -0.11BD))))), null)"
    returns: {r0: "string", r1: "string", r2: "duration", r3: "boolean", r4: "date", r5: "decimal(5,5)", r6: "string", r7: "timestamp", r8: "string", r9: "date", r10: "duration", r11: "double", r12: "boolean", r13: "bigint", r14: "duration", r15: "string", r16: "duration", r17: "duration", r18: "duration", r19: "duration"}
    examples:
      - rows:
          - [1032191, 5000001, -1, 6, 1, -161643424506.69959, -0.04823, -0.4350082278251648, 7.0, -5687.8, false, true, false, "A_2024-02-29A2024-02-29abtrueAßab% ", "%1e3ababtrue_12é1969-12-31 23:59:59.50.5 .", "%日, b A0.5bA.a", "1884-05-24", "1975-11-17", "2002-03-20", "1970-01-01 00:31:16.232148", "2095-03-28 20:36:20.182481", "2016-08-02 22:05:55.367129", 99999999999999, 8, null]
          - [1032191, 5, 7, -14999999999, 7, 4.00000, 11.00000, 0.0, 5565.6, -9.5782, false, null, true, "b", "", ".", "2015-02-10", "1979-10-27", "2023-04-21", "2041-09-26 09:10:19.205195", "1969-12-31 23:59:13.880895", "2052-08-30 07:44:20.506715", null, -1000000000, -409601]
          - [1032191, 33371325, -7, 0, -8, 4.00001, -0.00400, 8.0, .nan, -4.0, false, false, true, null, "1969-12-31 23:59:59.5", "a0.5ß _  A%12__", "1860-12-01", "1922-07-14", "1904-06-17", null, "1968-04-18 10:11:53.722638", "1942-11-13 11:22:06.841621", null, 12, -1]
          - [1048575, -749, 3, -6, -4, 11.00001, -1.00000, null, 9.223372036854776e+18, -3.637309634933474e-30, true, false, false, "12", "日", "-_1e32024-02-29b2024-02-29%2024-02-29-éab-", "2075-06-15", "1901-02-21", "2019-11-14", "1970-01-01 00:58:34.651036", "1969-12-31 23:47:23.575551", "1969-12-31 23:51:54.275190", -100000000000000, 100000000000000, 6]
          - [1032191, -8, -2, 3, -4, -32768.00000, 1.90433, 2479.800048828125, 4.0, 1e+22, false, false, false, "1969-12-31 23:59:59.5", "日ß1e3a", "", "2027-09-22", "1993-02-10", "1869-07-31", "1970-01-01 00:44:49.602811", "1970-01-01 00:04:50.845490", "2044-03-23 01:46:17.613036", 3, 2966, 5]
          - [1032191, -9, 6, 2560, -6457472953147, 11.00001, 0.00000, .inf, -0.4749035748922408, 5.591766185442562e-27, null, false, false, "b", ".", null, "2051-06-23", "1988-10-14", "1868-02-28", "1969-12-31 23:53:09.854317", "1970-01-01 00:42:20.350750", "2075-08-06 12:31:09.045775", 39695735, 99999999999999, 12]
          - [1032191, null, 126, null, -3156523, 9223372036854775808.00001, null, -0.39103999733924866, 1e-07, 1e-07, false, true, true, "1e3%A0.5", "0.5ß", "120.5 A", "1974-07-14", "1931-09-06", "2037-10-11", "1970-07-18 23:28:12.607639", "1972-12-14 05:41:26.902755", "1970-01-01 00:58:07.844844", 0, -2500000001, -31]
          - [1032191, 11, 3, -9223372036854775808, 128, -0.00257, -0.00004, 12.5, -1.1514963731139685, 7.886589653049136, true, false, true, "", "_", "12", "1986-12-31", null, "1975-10-04", "1970-01-01 00:42:04.978983", "1972-12-22 20:46:12.854033", "1970-01-01 00:54:29.739464", 9, 12, -2026961]
          - [1032191, 499, -1, 3, 10, -128.00001, 9999.99998, null, -9.729764463532337e-21, -3.105907213677541e+21, true, null, true, "b", "12", "trueaA0.5", "1941-08-08", "2055-02-25", "1921-04-14", "2058-04-16 03:52:40.289067", "1970-01-01 00:18:09.784774", "1970-01-01 00:55:39.184244", -5, null, null]
          - [1032191, -6, 9, 819200, 383266, -0.00200, -8.00000, -68722.21875, 1.6051737700644466, -1459822036394997.8, true, false, true, " ", "%,2024-02-29aa%_true1969-12-31 23:59:59.5Aa日", " ", "2057-11-11", "2031-06-23", "1970-11-30", "2042-01-28 08:17:18.248304", "2027-11-05 03:23:03.104191", "1970-01-01 00:47:33.613674", -100000000000000, 10000, 150000000000]
          - [1032191, 7, null, -32769, -1, 9.50000, 3.64502, 1.419631838798523, 0.059605, 2147483648.0, true, true, false, "%", "-", null, "1971-09-25", "2000-07-22", "2006-08-06", null, "1970-01-01 00:03:01.159434", "1969-12-31 23:52:27.197433", -100000000000000, -55153037, 99999999999999]
          - [1032191, null, -30, 2, null, 0.00000, 0.00005, 1.5476770401000977, -3.08242340979078e+24, -404.94, false, false, false, "", "truetrueéß", "", "1875-03-20", "2038-04-13", "2051-10-08", "1970-01-01 00:30:30.546384", "1970-01-01 00:13:49.160930", null, 12, -3, 2]
          - [1032191, 12, 0, 84, 129, -32768.00000, 1.99999, 0.5, null, -7.223333641651859e-08, true, false, null, ".", ".", " ", "1929-04-04", "1992-08-28", "2040-07-23", "1977-12-09 04:32:43.647927", "2063-12-12 09:47:22.065668", "1990-02-12 23:05:12.983335", 12408683080, -6, -10419603096087]
          - [1032191, null, -4, -5, -2, -7.00000, 0.00006, -128.25, -323.98, 1e+22, true, true, false, " 1969-12-31 23:59:59.52024-02-29ß", "0.5", "-", "2057-06-30", "1971-03-23", "1866-07-02", "1953-02-27 09:26:32.174015", "2017-12-05 11:29:22.803537", "1970-01-01 00:25:27.297335", -2, 10, null]
          - [1032191, 2147483647, null, -1, 3, 7771513396945.22120, 0.00000, null, -6.405562990934703e+27, 0.18073678313583041, false, true, false, "b2024-02-29", null, "b", "1869-12-20", "1952-11-08", "1897-10-10", "1938-09-04 06:54:05.991245", "1970-01-01 00:08:49.682561", "1970-01-01 01:02:14.227209", 100000000000000, 30721, -3645]
          - [1048575, 10, 4, 3, 2836, null, -9999.99999, -.inf, null, 0.0, false, true, false, "12", "2024-02-29", "日日a1969-12-31 23:59:59.50.5bab0.5日日0.5%", "2025-06-26", "2069-07-27", "2038-01-15", "1999-03-08 04:52:19.161732", "1970-01-01 00:58:16.005734", "1970-01-01 00:35:41.303795", -2, 5, 378820483763]
        expect:
          - ["%日, b A0.5bA.a%1e3ababtrue_12é1969-12-31 23:59:59.50.5 .-%日,bA0bAa", "A_2024", -1470173679134981, true, "2016-08-02", null, "ab", null, "%1e", "1884-05-24", -3718051200000000, -0.0, null, 0, null, "%1e3ababtrue_12é1969-12-31 23:59:59.50.5 .", 8, 8, -160, 453427200000000]
          - [".-", "b", -344817241301520, true, "2015-02-10", null, "ab", null, "", "2015-02-10", -258508800000000, null, null, 8589934585, null, "", 1000000000, -93617675, 409601, 926208000000000]
          - ["a0.5ß _  A%12__1969-12-31 23:59:59.5-a0ß_A%,__", null, null, true, "1860-12-01", null, "ab", null, "196", "1860-12-01", -1374019200000000, null, true, 0, null, "1969-12-31 23:59:59.5", 12, 12, 1, 1211673600000000]
          - ["-_1e32024-02-29b2024-02-29%2024-02-29-éab-日-_,e040b040%040éab", "12", 4000375846, true, "2075-06-15", null, "日日", null, "日", "2075-06-15", 1754092800000000, null, null, 137438953471, 0, "日", 100000000000000, 100000000000000, 6, -1573948800000000]
          - ["日ß1e3a-", "1969-1", -2342307688010225, true, "2027-09-22", null, "日ß1e3a日ß1e3a", null, "日ß1", "2027-09-22", 4990550400000000, null, true, 0, null, "日ß1e3a", 2966, 2966, 5, 5511110400000000]
          - ["", "b", -3332320679191458, true, "2051-06-23", null, "ab", null, ".", "2051-06-23", 5784912000000000, null, null, 0, null, ".", 99999999999999, 99999999999999, 12, 6546009600000000]
          - ["120.5 A0.5ß-,0A", "1e3%A0", 17188204762795, null, "1970-01-01", null, "ab", null, "0.5", "1974-07-14", -1995840000000000, -0.0, null, null, null, "0.5ß", 2500000001, -93617675, 31, -2139091200000000]
          - ["12_-,", "", -744760481, true, "1986-12-31", null, "ab", null, "_", "1986-12-31", 354758400000000, 4.613410346950864, null, 68719476736, null, "_", 12, 12, 2026961, -181872000000000]
          - ["trueaA0.512-trueaA0", "b", 2786151421104823, true, "1941-08-08", null, "trueaa0.5", null, "12", "1941-08-08", 641174400000000, null, null, 0, null, "12", null, -93617675, -160, 1537142400000000]
          - [" %,2024-02-29aa%_true1969-12-31 23:59:59.5Aa日-", " ", 2274506984634630, true, "2057-11-11", null, "ab", null, "%,2", "2057-11-11", 2743891200000000, -68722.25, null, 0, null, "%,2024-02-29aa%_true1969-12-31 23:59:59.5aa日", 10000, 10000, 150000000000, -29030400000000]
          - ["", "%", null, true, "1971-09-25", null, "ab", null, "-", "1971-09-25", -1100217600000000, 1.419631838798523, null, null, null, "-", 55153037, -55153037, 99999999999999, -1155081600000000]
          - ["truetrueéß-", "", null, true, "1875-03-20", null, "truetrueéßtruetrueéß", null, "tru", "1875-03-20", -5571504000000000, null, true, 0, null, "truetrueéß", 3, -3, 2, null]
          - [" .-", ".", -384373949335408, true, "1929-04-04", null, "ab", null, ".", "1929-04-04", -3512419200000000, 5.0758157746860817e-08, null, 0, null, ".", 6, -6, 10419603096087, -1591833600000000]
          - ["-0.5-", " 1969-", -531500335123320, true, "2057-06-30", null, "ab", null, "0.5", "2057-06-30", 6027264000000000, 0.0, null, 0, null, "0.5", 10, 10, -160, 3265920000000000]
          - ["b", "b2024-", -988567688235964, false, "1970-01-01", null, "b", null, null, "1869-12-20", -877478400000000, null, false, null, null, null, 30721, 30721, 3645, 2278972800000000]
          - ["日日a1969-12-31 23:59:59.50.5bab0.5日日0.5%2024-02-29-日日a,,,0bab0日日0%", "12", 920866597857937, null, "1970-01-01", null, "日日a1969-12-31 23:59:59.50.5bab0.5日日0.5%", null, "202", "2025-06-26", -396230400000000, .nan, null, 0, null, "2024-02-29", 5, 5, 378820483763, -2147385600000000]
      - {error: CAST_INVALID_INPUT, rows: [[16384, 5000001, -1, 6, 1, -161643424506.69959, -0.04823, -0.4350082278251648, 7.0, -5687.8, false, true, false, "A_2024-02-29A2024-02-29abtrueAßab% ", "%1e3ababtrue_12é1969-12-31 23:59:59.50.5 .", "%日, b A0.5bA.a", "1884-05-24", "1975-11-17", "2002-03-20", "1970-01-01 00:31:16.232148", "2095-03-28 20:36:20.182481", "2016-08-02 22:05:55.367129", 99999999999999, 8, null]]}
      - {error: CAST_INVALID_INPUT, rows: [[16384, -6, 9, 819200, 383266, -0.00200, -8.00000, -68722.21875, 1.6051737700644466, -1459822036394997.8, true, false, true, " ", "%,2024-02-29aa%_true1969-12-31 23:59:59.5Aa日", " ", "2057-11-11", "2031-06-23", "1970-11-30", "2042-01-28 08:17:18.248304", "2027-11-05 03:23:03.104191", "1970-01-01 00:47:33.613674", -100000000000000, 10000, 150000000000]]}

  random_5_14:
    input: {live: int64 not null, in0: "smallint", in1: "smallint", in2: "smallint", de0: "decimal(35,4)", de1: "decimal(17,4)", de2: "decimal(5,2)", fl0: "double", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, (bo1 or bo0), null)"
      r1: "if(live & 2 <> 0, coalesce((case when bo0 then in2 else in1 end % in1), (- (de2 * de1))), null)"
      r2: "if(live & 4 <> 0, if((fl2 not between -6.00000BD and de2), (in0 * 63), abs((in2 + 9572))), null)"
      r3: "if(live & 8 <> 0, nullifzero(nvl(ceil(in2), -4S)), null)"
      r4: "if(live & 16 <> 0, greatest(de2, greatest(in2, in2)), null)"
      r5: "if(live & 32 <> 0, case (in2 / (in2 div in1)) when nvl2(in2, zeroifnull(fl1), fl2) then if(True, de0, 11S) when 7.326538210393202e-22F then abs(de2) else greatest(7.00001BD, de2) end::decimal(19,3), null)"
      r6: "if(live & 64 <> 0, greatest(pmod(de2, de1), case when (not bo2) then floor(in2, 3) when nvl2(round(de2, 4), (bo1 >= bo1), bo2) then nvl2(de0, de2, de1) end, -6BD), null)"
      r7: "if(live & 128 <> 0, (in0 * -32768S), null)"
      r8: "if(live & 256 <> 0, nvl2(case when bo0 then de1 when bo1 then de0 end, pmod(in0, ceil(fl1)), shiftright(in2, 6)), null)"
      r9: "if(live & 512 <> 0, floor(case when bo1 then de1 when bo0 then de1 end), null)"
      r10: "if(live & 1024 <> 0, greatest(fl1, (fl1 * in0)), null)"
      r11: "if(live & 2048 <> 0, round(case when bo0 then bround(fl1, -17) when greatest(True, True, False) then least(fl2, fl0) end), null)"
      r12: "if(live & 4096 <> 0, (fl0 * 8.779759050716535e-28D), null)"
      r13: "if(live & 8192 <> 0, pmod(nvl2(isnan(cast(bo2 as float)), least(pmod(de1, de0), -0.009BD), pmod(de0, de1)), (de1 % bround(de0, 29))), null)"
      r14: "if(live & 16384 <> 0, ((zeroifnull(in0) div -3) / ((in2 << in1) + -99131503L)), null)"
      r15: "if(live & 32768 <> 0, nullif(False, bo2), null)"
      r16: "if(live & 65536 <> 0, (fl2 in (-3S, de1)), null)"
      r17: "if(live & 131072 <> 0, (round((de0 * de1), 6) / de1), null)"
      r18: "if(live & 262144 <> 0, ((de2 < de0) is null), null)"
      r19: "if(live & 524288 <> 0, coalesce(cast(fl0 as smallint), try_cast(pmod(in1, in2) as decimal(19,8))), null)"
    returns: {r0: "boolean", r1: "decimal(23,6)", r2: "int", r3: "bigint", r4: "decimal(7,2)", r5: "decimal(19,3)", r6: "decimal(17,4)", r7: "smallint", r8: "bigint", r9: "decimal(14,0)", r10: "double", r11: "double", r12: "double", r13: "decimal(17,4)", r14: "double", r15: "boolean", r16: "boolean", r17: "decimal(38,6)", r18: "boolean", r19: "decimal(19,8)"}
    examples:
      - rows:
          - [524253, 0, 0, 32766, -9999999999999999999999999999999.9999, null, 0.11, .inf, 12.0, -1.0, false, true, true]
          - [1048447, -7, 3, null, 9.0000, 5.9999, 0.05, -0.4313155966472553, 5.0, 12.5, false, false, true]
          - [1040221, -200, 0, 8, -0.0001, 0.0005, -714.19, 1e-07, 9.320749704553374e-15, 1.674377669373436, true, false, false]
          - [1039999, -32768, null, 0, 0.0001, -9999999999999.9999, -0.62, 4.595316975821322e-06, -0.0, 0.12416083439896841, true, true, false]
          - [1048415, 176, 11, -3, -85097269412.6896, -9.0000, 3.94, 1e-07, -8.620468452460105e+29, -1.2950220885770887, false, false, false]
          - [1048447, -4, -5, 7, -0.0006, -0.0007, -0.03, -9.8811, -0.0940369963645935, 871.51, false, false, true]
          - [909119, -17, 8, -32768, -32767.9999, 0.0000, -4.77, 0.5, 9.223372036854776e+18, 1.7025921447283894, true, false, false]
          - [1048415, -8, 8, 4, -2147483647.5000, 0.0009, -0.88, 0.63064, 32767.75, 1.855723591671337, false, false, true]
          - [1048415, 11, 10, -7, 3214499263498008.9701, 6.9999, 1.59, 0.0, -5.6315999031066895, 2.675, false, false, true]
          - [909087, -8, -8, -5, -0.0001, 0.0000, -8.01, 1.1478393775802465, null, null, true, true, true]
          - [1048415, -1, -27908, 5511, 0.0009, -32768.0000, -2.39, 0.0, -32769.0, 54.457, false, true, null]
          - [909183, 6, 51, -201, 5835337567872814139626122012827.4814, -64256727189.9038, -4.00, -71.732, -3.0, 1.8614, true, true, true]
          - [1048415, -3, 11, 0, 1567167631328.1406, -9999999999999.9999, -128.00, -8396.9, 1.0000000116860974e-07, 105.52, null, true, false]
          - [1048415, 6, 407, -335, 0.0005, 0.0106, -999.99, 1.4945738974376948, -1.6796073913574219, null, false, true, true]
          - [524159, 5, -3, -51, -8.0000, -708407.2847, -0.03, 5462392171.194141, 1.0000000116860974e-07, 2.0, false, true, false]
          - [524159, -7, -1, -56, -1.9999, -3.5000, 0.07, 5556971.276399008, -0.0, 1.1829048895667524, false, false, true]
        expect:
          - [true, null, 42338, 32766, 32766.00, null, 0.1100, 0, 0, null, 12.0, -1.0, .inf, null, -0.0, false, null, null, false, null]
          - [false, 0.000000, -441, -4, 0.05, 7.000, 0.0500, null, null, null, 5.0, 0.0, -3.786847013378942e-28, 5.9909, null, false, false, 9.000000, false, 0.00000000]
          - [true, null, -12600, 8, 8.00, null, 8.0000, null, 0, 0, 9.320749704553374e-15, 0.0, 8.779759050716535e-35, null, -6.65782353025141e-07, null, false, 0.000000, false, 0.00000000]
          - [true, -6199999999999.999938, -2064384, null, 0.00, 7.000, 0.0000, null, null, -10000000000000, -0.0, 0.0, 4.0345775809378594e-33, null, null, null, false, 0.000100, false, 0.00000000]
          - [false, 0.000000, 9569, -3, 3.94, null, 3.9400, null, -1, null, -8.620468452460105e+29, -1.0, 8.779759050716535e-35, 0.0000, 5.850451544406738e-07, null, false, -85097269412.689600, false, 0.00000000]
          - [false, 0.000000, -252, 7, 7.00, 7.000, -0.0006, null, 0, null, 0.376147985458374, -10.0, -8.675367715603515e-27, 0.0000, 1.1899200544238971e-09, false, false, 0.000000, false, -9.00000000]
          - [true, 0.000000, -1071, -32768, -4.77, 7.000, null, null, 9223372036854775790, 0, 9.223372036854776e+18, 9.200000267938955e+18, 4.389879525358268e-28, null, -4.650292818243091e-08, null, false, null, false, 0.00000000]
          - [false, 0.000000, -504, 4, 4.00, null, 0.0002, null, 0, null, 32767.75, 1.0, 5.536867247743876e-28, 0.0000, -2.0175429597187763e-08, false, false, -2147483647.500000, false, 0.00000000]
          - [false, 0.000000, 693, -7, 1.59, null, 1.5900, null, -1, null, -5.6315999031066895, 0.0, 0.0, 6.9909, 3.026064369977282e-08, false, false, 3214499263498008.970100, false, 0.00000000]
          - [true, -5.000000, 9567, -5, -5.00, null, null, null, null, 0, null, null, 1.0077753164079004e-27, null, -1.0927911773373162e-08, false, null, null, false, 1.00000000]
          - [true, 0.000000, -63, 5511, 5511.00, null, -2.3900, null, -1, -32768, 32769.0, 0.0, 0.0, -0.0002, 0.0, false, false, 0.000900, false, 0.00000000]
          - [true, -48.000000, 378, -201, -4.00, 7.000, -4.0000, null, 0, -64256727190, -3.0, 0.0, -6.297896762259985e-26, null, 9.77931073471859e-09, false, false, null, false, -71.00000000]
          - [true, 0.000000, -189, null, 0.00, null, 0.0000, null, 0, -10000000000000, 1.0000000116860974e-07, -8397.0, -7.372275877296168e-24, -0.0090, -1.0087610595392668e-08, null, false, 1567167631328.140600, false, -8396.00000000]
          - [true, 0.000000, 9237, -335, -335.00, null, 0.0034, null, 0, 0, -1.6796073913574219, 1.0, 1.3121998702993288e-27, 0.0000, -1.443363728338644e-09, false, null, 0.000472, false, 1.00000000]
          - [true, 0.000000, 315, -51, -0.03, 7.000, -0.0300, null, 0, -708408, 5.000000058430487e-07, 2.0, 4.795848710360491e-18, 0.0000, 5.848828012924804e-10, null, false, -8.000000, false, null]
          - [false, 0.000000, -441, -56, 0.07, 7.000, 0.0700, null, -1, null, -0.0, 1.0, 4.878886885853601e-21, 0.0000, -2.0175221190785335e-08, false, false, -1.999900, false, null]
      - {error: REMAINDER_BY_ZERO, rows: [[2, 0, 0, 32766, -9999999999999999999999999999999.9999, null, 0.11, .inf, 12.0, -1.0, false, true, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[2, -200, 0, 8, -0.0001, 0.0005, -714.19, 1e-07, 9.320749704553374e-15, 1.674377669373436, true, false, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[32, 0, 0, 32766, -9999999999999999999999999999999.9999, null, 0.11, .inf, 12.0, -1.0, false, true, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[32, -8, -8, -5, -0.0001, 0.0000, -8.01, 1.1478393775802465, null, null, true, true, true]]}
      - {error: CAST_OVERFLOW, rows: [[524288, 0, 0, 32766, -9999999999999999999999999999999.9999, null, 0.11, .inf, 12.0, -1.0, false, true, true]]}
      - {error: CAST_OVERFLOW, rows: [[524288, -7, -1, -56, -1.9999, -3.5000, 0.07, 5556971.276399008, -0.0, 1.1829048895667524, false, false, true]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[128, -7, 3, null, 9.0000, 5.9999, 0.05, -0.4313155966472553, 5.0, 12.5, false, false, true]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[128, -8, -8, -5, -0.0001, 0.0000, -8.01, 1.1478393775802465, null, null, true, true, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[8192, -200, 0, 8, -0.0001, 0.0005, -714.19, 1e-07, 9.320749704553374e-15, 1.674377669373436, true, false, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[8192, -17, 8, -32768, -32767.9999, 0.0000, -4.77, 0.5, 9.223372036854776e+18, 1.7025921447283894, true, false, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[256, -32768, null, 0, 0.0001, -9999999999999.9999, -0.62, 4.595316975821322e-06, -0.0, 0.12416083439896841, true, true, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[64, -17, 8, -32768, -32767.9999, 0.0000, -4.77, 0.5, 9.223372036854776e+18, 1.7025921447283894, true, false, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[64, -8, -8, -5, -0.0001, 0.0000, -8.01, 1.1478393775802465, null, null, true, true, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[131072, -17, 8, -32768, -32767.9999, 0.0000, -4.77, 0.5, 9.223372036854776e+18, 1.7025921447283894, true, false, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[131072, -8, -8, -5, -0.0001, 0.0000, -8.01, 1.1478393775802465, null, null, true, true, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[8192, 6, 51, -201, 5835337567872814139626122012827.4814, -64256727189.9038, -4.00, -71.732, -3.0, 1.8614, true, true, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[131072, 6, 51, -201, 5835337567872814139626122012827.4814, -64256727189.9038, -4.00, -71.732, -3.0, 1.8614, true, true, true]]}

  random_5_15:
    input: {live: int64 not null, in0: "smallint", in1: "tinyint", in2: "tinyint", de0: "decimal(21,4)", de1: "decimal(9,6)", fl0: "float", fl2: "double", bo0: "boolean", bo1: "boolean", st0: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", ints: "array<int>"}
    select:
      r0: "if(live & 1 <> 0, try_cast(fl2 as timestamp), null)"
      r1: "if(live & 2 <> 0, greatest((case when isnan(1e-07D) then st2 when (bo0 is null) then trim(leading right(st0, int(in2 % 9)) from st0) end is null), (year(da1) > -8.0D), True), null)"
      r2: "if(live & 4 <> 0, floor(coalesce(de0, in0::decimal(9,3)), 0), null)"
      r3: "if(live & 8 <> 0, coalesce(bo0, (ti0 is distinct from ti0)), null)"
      r4: "if(live & 16 <> 0, coalesce(case in2 when 0S then sp2 when -20 then sp2 else sp2 end, sp0), null)"
      r5: "if(live & 32 <> 0, (trunc(da2, 'quarter') < timestamp '1994-01-22 12:52:30.186046'), null)"
      r6: "if(live & 64 <> 0, nullif(cast(timestamp '1970-01-01 00:17:06.661829' as date), cast(ti1 as date)), null)"
      r7: "if(live & 128 <> 0, (de1 in (-7.1BD, -0.500BD, -0.0525BD, 0.00008BD, 0.00BD, 0.12BD, -0.9BD, -1.0BD, 9999999.998BD, 0.00006BD, -0.009BD)), null)"
      r8: "if(live & 256 <> 0, case interval 3 microseconds when sp1 then bo1 when interval 1 microseconds then bo0 else bo1 end, null)"
      r9: "if(live & 512 <> 0, zeroifnull(case when bo1 then round(fl2, 4) else fl0 end), null)"
      r10: "if(live & 1024 <> 0, try_divide('日', de0), null)"
      r11: "if(live & 2048 <> 0, nullif(nvl(cast(date_trunc('week', try_cast(in0 as timestamp)) as date), date '1928-10-26'), coalesce(trunc(da2, 'quarter'), least(da1, last_day(da0)))), null)"
      r12: "if(live & 4096 <> 0, (da2 - date '2018-03-17'), null)"
      r13: "if(live & 8192 <> 0, coalesce(sp1, sp0), null)"
      r14: "if(live & 16384 <> 0, date_trunc('week', greatest(ti1, timestampadd(hour, in2, ti1), timestamp '1986-02-03 14:04:53.362643')), null)"
      r15: "if(live & 32768 <> 0, coalesce((sp2 * abs(257.12200BD)), (sp2 * in1)), null)"
      r16: "if(live & 65536 <> 0, coalesce(ceil(pmod(timestampdiff(month, ti1, ti0), ceil(fl0))), greatest(fl0, round(fl0, 3))), null)"
      r17: "if(live & 131072 <> 0, (pmod(least(in0, in0), 32766S) = ((array_min(ints) & -3329899L) * -21589526718L)), null)"
      r18: "if(live & 262144 <> 0, (da2 + int(12L % 9)), null)"
      r19: "if(live & 524288 <> 0, (in0 * in1), null)"
    returns: {r0: "timestamp", r1: "boolean", r2: "decimal(18,0)", r3: "boolean", r4: "duration", r5: "boolean", r6: "date", r7: "boolean", r8: "boolean", r9: "double", r10: "double", r11: "date", r12: "duration", r13: "duration", r14: "timestamp", r15: "duration", r16: "double", r17: "boolean", r18: "date", r19: "smallint"}
    examples:
      - rows:
          - [983039, 153, 27, 0, null, -0.000006, -0.02051899954676628, -8.100465698500915e-28, true, true, "%", ",-,1e3", "1912-05-21", "2032-01-26", "1863-03-23", "1970-01-01 00:52:15.894395", "1970-01-01 00:34:53.531418", -3, null, -6, []]
          - [1048575, 8, null, -2, 4.5000, 0.000006, -32768.0, null, false, false, "1e3", ",", "1873-01-28", "1956-09-15", "2062-06-11", "2060-03-27 21:26:42.432143", "1970-01-01 00:40:37.160368", -99999999999999, -2560, 8, [4, -2]]
          - [1048575, -5, 12, 6, -8.5000, 6.500000, 1.735940933227539, .nan, true, false, "b1969-12-31 23:59:59.5", "true", "1990-09-13", "2066-07-27", "1958-03-14", "2054-05-17 12:20:36.163465", "2006-10-08 20:51:58.131698", 5, -5000000000000, null, [7, 12, 12]]
          - [1048575, 85, -1, -128, -2147483648.0000, 0.000001, 0.6728346943855286, 11.75, true, true, "a", "%Aé1969-12-31 23:59:59.52024-02-29.aabAa0.5.", "2039-10-18", "1906-04-12", "2054-04-03", "2018-03-04 19:03:05.352696", "2043-11-11 21:11:39.496203", -7, 11, 1, [11, 10]]
          - [1048575, -2, 6, 0, -14999999999999999.9999, -0.000002, 0.5, -7197.3, true, true, "ß_日 ", "", "1866-03-27", "1878-05-05", "1915-10-31", "2044-08-31 06:48:58.563296", "1970-01-01 00:39:02.863137", -9, -17955247602, -2, [9, 11, 7]]
          - [983039, -58, -1, 8, -99999999999999999.9998, null, -0.06992299854755402, -10.0, false, true, "", "0.5", "2032-09-30", "2028-02-23", "2070-11-23", "1970-01-01 00:37:55.894113", "1970-01-01 00:24:30.364280", null, -308112172, 100000000000000, null]
          - [1048575, 159, null, 3, -8.0000, -0.000010, 689.5700073242188, 5.419284268186666e-11, false, true, "-a", "", "2071-08-12", "1908-03-23", "1955-08-07", "1969-12-31 23:46:49.878151", "2037-03-25 21:12:10.523543", -99999999999999, -3675859416, -4, [-3, -9, -632411]]
          - [1048575, null, null, 9, 2980.5054, -6.000001, .nan, null, false, true, "12", "", "2028-09-24", "2054-07-28", "2011-07-24", null, "1979-05-15 21:59:25.592689", 12, -56482, 49, []]
          - [524287, -18055, 107, -128, 0.0007, -0.000512, 5223.2998046875, 1.3898978050388635, true, true, "日12", "%", "1893-12-09", "1905-05-09", "1993-02-10", "2008-07-12 03:15:15.212325", "1957-06-28 10:35:32.838346", 276770, 19581880075, -527658, [null]]
          - [1048575, 3, -31, -3, null, -0.000001, 1.0000000116860974e-07, -3204.8, false, false, "1e3", "A", "1962-12-03", null, "1958-06-04", "1969-03-25 00:51:57.001238", "2022-11-04 22:50:22.622438", 9, 32769, -5, []]
          - [1048575, 10, -6, -15, -3.0001, -50.624332, .inf, 0.011912275762264857, false, false, "12", "_é2024-02-29ab", "1949-10-24", "1946-04-08", "1866-04-24", "1982-04-02 21:57:07.266716", "2095-12-29 03:29:34.761346", 5, -6, -1, [-4]]
          - [983039, 0, -38, null, -3.0001, -0.000006, .nan, null, true, false, "0.5", "ß0.512é.aa1969-12-31 23:59:59.51969-12-31 23:59:59.5Aa日", "1871-06-15", "1903-02-05", "2067-12-24", "1965-09-12 02:06:31.303703", "2060-04-17 18:48:53.993942", 10683892046514, 10, -99999999999999, []]
          - [1048575, -2, -128, 11, 0.0016, 11.999999, 1.0058872680109021e-13, 7.961034425016894e-14, true, false, "", "ab12日%", "2050-12-06", "1867-01-01", "2073-08-12", "2029-08-28 07:48:42.130217", null, 9, 6, -486461995, []]
          - [1048575, 9, 0, 1, 128.0001, 0.000012, -1.7789119482040405, 0.24903288610049001, true, true, "1969-12-31 23:59:59.5", "12", "2043-02-02", "1944-11-19", "1994-05-22", "2084-04-23 01:49:34.064868", "1996-09-22 20:20:38.320678", 1312890, 0, -2432, [0]]
          - [524287, -5732, 6, 0, 8.5000, -352.906836, null, -87.934, true, true, "", "1e3", "2030-06-22", null, "1912-07-15", "2006-04-04 11:56:42.980703", "1970-01-01 00:57:06.103416", 7679, 16528380, 3, [7, null, 2]]
          - [1048575, 15, 4, 5, -0.0005, 0.000005, 4.75, 5.0, true, false, "a2024-02-29", "ß", "1917-08-15", "2025-10-31", null, "2079-10-23 15:22:11.482241", "1970-05-07 03:01:47.353384", 11, 11, -8, [-2]]
        expect:
          - ["1970-01-01 00:00:00", true, 153, true, -6, true, null, false, true, 0.0, null, "1969-12-29", -4890844800000000, -3, "1986-02-03 00:00:00", -1543, null, null, "1863-03-26", 4131]
          - [null, true, 4, false, 8, false, null, false, false, -32768.0, null, "1969-12-29", 1395964800000000, -2560, "1986-02-03 00:00:00", 2057, 1082.0, false, "2062-06-14", null]
          - [null, true, -9, true, 5, true, "1970-01-01", false, false, 1.735940933227539, null, "1969-12-29", -1893715200000000, -5000000000000, "2006-10-09 00:00:00", null, 1.0, false, "1958-03-17", -60]
          - ["1970-01-01 00:00:11.750000", true, -2147483648, true, 1, false, "1970-01-01", false, true, 11.75, null, "1969-12-29", 1137542400000000, 11, "2043-11-09 00:00:00", 257, 0.0, false, "2054-04-06", -85]
          - ["1969-12-31 22:00:02.700000", true, -15000000000000000, true, -2, true, null, false, true, -7197.3, null, "1969-12-29", -3230755200000000, -17955247602, "1986-02-03 00:00:00", -514, 0.0, false, "1915-11-03", -12]
          - ["1969-12-31 23:59:50", true, -100000000000000000, false, 100000000000000, false, null, null, true, -10.0, null, "1969-12-29", 1662681600000000, -308112172, "1986-02-03 00:00:00", 25712200000000000, null, null, "2070-11-26", 58]
          - ["1970-01-01 00:00:00", true, -8, false, -4, true, "1970-01-01", false, true, 0.0, null, "1969-12-29", -1975795200000000, -3675859416, "2037-03-23 00:00:00", -1028, 574.0, false, "1955-08-10", null]
          - [null, true, 2980, false, 49, false, "1970-01-01", false, true, 0.0, null, "1928-10-26", -209779200000000, -56482, "1986-02-03 00:00:00", 12599, .nan, null, "2011-07-27", null]
          - ["1970-01-01 00:00:01.389897", true, 0, true, -527658, true, "1970-01-01", false, true, 1.3899, null, "1969-12-29", -791942400000000, 19581880075, "1986-02-03 00:00:00", -135672480, 612.0, null, "1993-02-13", null]
          - ["1969-12-31 23:06:35.200000", true, 3, false, -5, true, "1970-01-01", false, false, 1.0000000116860974e-07, null, "1969-12-29", -1886630400000000, 32769, "2022-10-31 00:00:00", -1286, 0.0, null, "1958-06-07", -93]
          - ["1970-01-01 00:00:00.011912", true, -4, false, -1, true, "1970-01-01", false, false, .inf, null, "1969-12-29", -4793385600000000, -6, "2095-12-26 00:00:00", -257, 9.223372036854775e+18, false, "1866-04-27", -60]
          - [null, true, -4, true, -99999999999999, false, "1970-01-01", false, false, .nan, null, "1969-12-29", 1570665600000000, 10, "2060-04-12 00:00:00", -25712199999999743, null, null, "2067-12-27", 0]
          - ["1970-01-01 00:00:00", true, 0, true, -486461995, false, "1970-01-01", false, false, 1.0058872680109021e-13, null, "1969-12-29", 1748476800000000, 6, "1986-02-03 00:00:00", -125080081078, 1.0058872680109021e-13, null, "2073-08-15", 256]
          - ["1970-01-01 00:00:00.249032", true, 128, true, -2432, false, "1970-01-01", false, true, 0.249, null, "1969-12-29", -751680000000000, 0, "1996-09-16 00:00:00", -625321, 0.0, false, "1994-05-25", 0]
          - ["1969-12-31 23:58:32.066000", true, 8, true, 3, true, null, false, true, -87.934, null, "1969-12-29", -3334694400000000, 16528380, "1986-02-03 00:00:00", 771, null, false, "1912-07-18", null]
          - ["1970-01-01 00:00:05", true, -1, true, -8, null, "1970-01-01", false, false, 4.75, null, "1969-12-29", null, 11, "1986-02-03 00:00:00", -2057, 3.0, false, null, 60]
      - {error: REMAINDER_BY_ZERO, rows: [[65536, 153, 27, 0, null, -0.000006, -0.02051899954676628, -8.100465698500915e-28, true, true, "%", ",-,1e3", "1912-05-21", "2032-01-26", "1863-03-23", "1970-01-01 00:52:15.894395", "1970-01-01 00:34:53.531418", -3, null, -6, []]]}
      - {error: REMAINDER_BY_ZERO, rows: [[65536, 0, -38, null, -3.0001, -0.000006, .nan, null, true, false, "0.5", "ß0.512é.aa1969-12-31 23:59:59.51969-12-31 23:59:59.5Aa日", "1871-06-15", "1903-02-05", "2067-12-24", "1965-09-12 02:06:31.303703", "2060-04-17 18:48:53.993942", 10683892046514, 10, -99999999999999, []]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[524288, -18055, 107, -128, 0.0007, -0.000512, 5223.2998046875, 1.3898978050388635, true, true, "日12", "%", "1893-12-09", "1905-05-09", "1993-02-10", "2008-07-12 03:15:15.212325", "1957-06-28 10:35:32.838346", 276770, 19581880075, -527658, [null]]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[524288, -5732, 6, 0, 8.5000, -352.906836, null, -87.934, true, true, "", "1e3", "2030-06-22", null, "1912-07-15", "2006-04-04 11:56:42.980703", "1970-01-01 00:57:06.103416", 7679, 16528380, 3, [7, null, 2]]]}

  random_5_16:
    input: {live: int64 not null, in0: "bigint", in1: "bigint", in2: "smallint", de0: "decimal(38,26)", de1: "decimal(17,5)", de2: "decimal(31,8)", fl0: "float", fl1: "double", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, ((in0 in (8.00000BD, in2)) or bo2), null)"
      r1: "if(live & 2 <> 0, isnan(nullif((- fl1), (fl0 + de2))), null)"
      r2: "if(live & 4 <> 0, try_divide(12.000000BD, de2), null)"
      r3: "if(live & 8 <> 0, nullif(case bo0 when (in1 between in0 and in0) then ceil(in2) when False then (~in0) else in1 end, bit_count(in1)), null)"
      r4: "if(live & 16 <> 0, fl1::decimal(18,2), null)"
      r5: "if(live & 32 <> 0, nvl2(bo2, nvl2(de1, bo0, bo2), (de1 <> 0.00BD)), null)"
      r6: "if(live & 64 <> 0, coalesce(de2, de0), null)"
      r7: "if(live & 128 <> 0, (-1.500BD + (shiftrightunsigned(in2, -16) div 3944S)), null)"
      r8: "if(live & 256 <> 0, ceil(de0), null)"
      r9: "if(live & 512 <> 0, (-9.0D in (null, fl0)), null)"
      r10: "if(live & 1024 <> 0, ((fl1 % -127Y) <=> greatest(fl0, fl2)), null)"
      r11: "if(live & 2048 <> 0, nullifzero((((de2 / in0) / -239S) / 5Y)), null)"
      r12: "if(live & 4096 <> 0, bit_count(try_mod(shiftrightunsigned(if(bo2, in1, in2), 19), (2735S + in1))), null)"
      r13: "if(live & 8192 <> 0, ((in2 <= round(de0, 27)) and bo1), null)"
      r14: "if(live & 16384 <> 0, zeroifnull(bround(de0)), null)"
      r15: "if(live & 32768 <> 0, round(de0), null)"
      r16: "if(live & 65536 <> 0, pmod(nvl2(fl1, greatest(de1, de1), de0), ((in1 - in1) / in2)), null)"
      r17: "if(live & 131072 <> 0, case when ((in1 / in0) <= in1) then pmod(coalesce(de0, de1), de2) when ((least(de1, de1) - abs(de0)) <=> abs(-0.00007BD)) then (greatest(de2, nvl2(in2, de2, de1), null) / -127555) end, null)"
      r18: "if(live & 262144 <> 0, case False when bo0 then fl2 when False then fl0 else fl0 end, null)"
      r19: "if(live & 524288 <> 0, pmod(case when bo1 then nullifzero(in1) else (in2 << 32766S) end, factorial(in0)), null)"
    returns: {r0: "boolean", r1: "boolean", r2: "decimal(38,28)", r3: "bigint", r4: "decimal(18,2)", r5: "boolean", r6: "decimal(38,15)", r7: "decimal(24,3)", r8: "decimal(13,0)", r9: "boolean", r10: "boolean", r11: "decimal(38,15)", r12: "int", r13: "boolean", r14: "decimal(13,0)", r15: "decimal(13,0)", r16: "double", r17: "decimal(38,15)", r18: "float", r19: "bigint"}
    examples:
      - rows:
          - [983039, 12, -978223596, -8, 0.00000000000000000000000002, 8.99999, -5.00000000, 0.2485947608947754, -8.0, 1.904099088159962e-21, false, false, true]
          - [983023, -6, 56521439413, 32766, 0.00000000000000000000000001, -3.99999, 0.00000006, -1.4600107457897173e-19, 9.223372036854776e+18, -2147483648.0, false, true, null]
          - [524287, 3375504749340900647, -9, null, -0.00000000000000000000000005, -9.00001, 12.50000000, -8701969.0, 2.0583, .nan, true, false, false]
          - [983039, -9, 11, 32767, -1.00000000000000000000000001, -3.00001, 0.00000012, 0.25251999497413635, 2.0, -0.41982999444007874, false, true, false]
          - [458751, 9223372036854775807, -7, 2, -0.00009999999999999999999999, -9.00001, 9223372036854775808.00000001, 0.5891108512878418, 9.937565805339062, -0.8564803004264832, null, true, false]
          - [983039, -81920, 4, 8, 9.00000000000000000000000001, -0.00004, 3.00000001, null, -7.7825, -7805.7998046875, null, false, true]
          - [983039, -5, 2, 3, 0.00000000000000000000000001, 3.00000, null, 1.7102471590042114, -69.4, null, null, true, true]
          - [983039, -4957645, 3466568037, -90, 9.00000000000000000000000000, 3577554.81891, 8.99999999, 0.5205000042915344, -0.99492, -0.9475799798965454, true, false, false]
          - [458751, 9223372036854775807, 629840911, 0, -1.00000000000000000000000000, 0.00002, -32768.00000000, 128.0, null, -0.5, false, false, true]
          - [983039, -7, -1139980488596, -22630, null, 5.50000, 12.99999999, -4.258709580260737e-30, 1e-07, 8.0, null, false, true]
          - [983039, -2, -12363153, 32767, -0.00000000000000019479813444, 32768.00000, 99999999999999999999999.99999998, -274.79998779296875, 2.675, -6.25, true, false, false]
          - [983039, -8, -8, -7, 5653235852.99160529527937620657967801, 2147483648.00000, -99999999999999999999999.99999998, 968.8800048828125, 5.0, -9.0, false, true, false]
          - [1048575, -6, 9470, null, 0.00000000000008705059989834, -0.04999, 9.00000001, null, null, -1.5307244062423706, false, false, false]
          - [458751, 9223372036854775806, 315728365475739, 12, null, 0.72034, null, -0.039227575063705444, 68.04, 2.75, false, false, false]
          - [845823, 0, 9223372036854775806, 46, -0.00009507279039934972638299, 2147483648.99999, 0.00000008, null, null, 1.0000000116860974e-07, false, true, true]
          - [983039, -133398663, 57150224, 416, 999999999999.99999999999999999999999999, -4439.58001, 32767.99999999, 5.863733516534507e-31, 319.09, 5.687971369004864e-22, true, false, true]
        expect:
          - [true, false, -2.4000000000000000000000000000, -8, -8.00, false, -5.000000000000000, 14.500, 1, null, false, 0.000348675034868, 19, false, 0, 0, null, null, 1.904099088159962e-21, 0]
          - [null, false, 200000000.0000000000000000000000000000, 32766, null, true, 0.000000060000000, -1.500, 1, null, false, 0.000000000008368, 0, false, 0, 0, null, 0.000000000000000, -2147483648.0, null]
          - [null, false, 0.9600000000000000000000000000, -9, 2.06, true, 12.500000000000000, null, 0, null, false, null, null, false, 0, 0, null, null, -8701969.0, null]
          - [false, false, 100000000.0000000000000000000000000000, 32767, 2.00, false, 0.000000120000000, -1.500, -1, null, false, 0.000000000011158, 0, false, -1, -1, null, 0.000000080000000, -0.41982999444007874, null]
          - [false, false, 0.0000000000000000013010426070, -7, 9.94, null, 9223372036854775808.000000010000000, -1.500, 0, null, false, -0.000836820083682, 0, false, 0, 0, null, null, 0.5891108512878418, null]
          - [true, false, 3.9999999866666667111111109630, 4, -7.78, null, 3.000000010000000, -1.500, 10, null, false, 0.000000030645267, 0, false, 9, 9, null, 2.999999980000000, null, null]
          - [true, false, null, 2, -69.40, null, 0.000000000000000, -1.500, 1, null, false, null, 0, false, 0, 0, null, null, 1.7102471590042114, null]
          - [false, false, 1.3333333348148148164609053516, 3466568037, -0.99, true, 8.999999990000000, 14.500, 9, null, false, 0.000000001519145, 21, false, 9, 9, null, 0.000000010000000, 0.5205000042915344, null]
          - [true, false, -0.0003662109375000000000000000, 0, null, false, -32768.000000000000000, -1.500, -1, null, false, null, 5, false, -1, -1, null, -1.000000000000000, -0.5, null]
          - [true, false, 0.9230769237869822490669094224, -1139980488596, 0.00, null, 12.999999990000000, 14.500, null, null, false, 0.001554094439928, 25, false, 0, null, null, null, -4.258709580260737e-30, null]
          - [false, false, 0.0000000000000000000001200000, -12363153, 2.68, true, 99999999999999999999999.999999980000000, -1.500, 0, null, false, 41841004184100418410.041841004175732, 0, false, 0, 0, null, null, -274.79998779296875, null]
          - [false, false, -0.0000000000000000000001200000, 7, 5.00, false, -99999999999999999999999.999999980000000, 14.500, 5653235853, null, false, -10460251046025104602.510460251043933, 4, true, 5653235853, 5653235853, null, null, -9.0, null]
          - [null, false, 1.3333333318518518534979423850, null, null, false, 9.000000010000000, null, 1, null, false, 0.001255230126918, null, false, 0, 0, null, 0.000000000000087, -1.5307244062423706, null]
          - [false, false, null, 12, 68.04, false, null, -1.500, null, null, false, null, 0, false, 0, null, null, null, 2.75, null]
          - [true, false, 150000000.0000000000000000000000000000, 46, null, false, 0.000000080000000, -1.500, 0, null, false, null, null, false, 0, 0, null, null, 1.0000000116860974e-07, 0]
          - [true, false, 0.0003662109375001117587089539, 57150224, 319.09, true, 32767.999999990000000, -1.500, 1000000000000, null, false, 0.000000205556187, 5, false, 1000000000000, 1000000000000, null, 4096.305175780000000, 5.863733516534507e-31, null]
      - {error: REMAINDER_BY_ZERO, rows: [[65536, 12, -978223596, -8, 0.00000000000000000000000002, 8.99999, -5.00000000, 0.2485947608947754, -8.0, 1.904099088159962e-21, false, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[65536, -7, -1139980488596, -22630, null, 5.50000, 12.99999999, -4.258709580260737e-30, 1e-07, 8.0, null, false, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[16, -6, 56521439413, 32766, 0.00000000000000000000000001, -3.99999, 0.00000006, -1.4600107457897173e-19, 9.223372036854776e+18, -2147483648.0, false, true, null]]}
      - {error: CAST_OVERFLOW, rows: [[524288, 3375504749340900647, -9, null, -0.00000000000000000000000005, -9.00001, 12.50000000, -8701969.0, 2.0583, .nan, true, false, false]]}
      - {error: CAST_OVERFLOW, rows: [[524288, 9223372036854775807, 629840911, 0, -1.00000000000000000000000000, 0.00002, -32768.00000000, 128.0, null, -0.5, false, false, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[65536, 9223372036854775807, 629840911, 0, -1.00000000000000000000000000, 0.00002, -32768.00000000, 128.0, null, -0.5, false, false, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[2048, 0, 9223372036854775806, 46, -0.00009507279039934972638299, 2147483648.99999, 0.00000008, null, null, 1.0000000116860974e-07, false, true, true]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[4096, 0, 9223372036854775806, 46, -0.00009507279039934972638299, 2147483648.99999, 0.00000008, null, null, 1.0000000116860974e-07, false, true, true]]}
      - {error: DIVIDE_BY_ZERO, rows: [[131072, 0, 9223372036854775806, 46, -0.00009507279039934972638299, 2147483648.99999, 0.00000008, null, null, 1.0000000116860974e-07, false, true, true]]}

  random_5_17:
    input: {live: int64 not null, in0: "bigint", in1: "tinyint", in2: "int", de0: "decimal(35,4)", de1: "decimal(11,7)", de2: "decimal(8,2)", fl0: "float", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration"}
    select:
      r0: "if(live & 1 <> 0, timestamp_millis((least(-16L, in2)::smallint | in1)), null)"
      r1: "if(live & 2 <> 0, zeroifnull(coalesce(fl0, -1.6613961551065395D)), null)"
      r2: "if(live & 4 <> 0, isnan(case when bo0 then (bround(fl2) % try_subtract(in1, in1)) else fl0 end), null)"
      r3: "if(live & 8 <> 0, octet_length(case when bo2 then st2 when bo0 then st0 end), null)"
      r4: "if(live & 16 <> 0, case bo1 when nvl2(bo1, (bo0 is not true), (de2 is null)) then cast('aéé2024-02-292024-02-29%A 1969-12-31 23:59:59.5-2024-02-29true' as smallint) when True then shiftright(in2, 1) else extract(day from sp0) end, null)"
      r5: "if(live & 32 <> 0, if((de1 in (5.999BD, in1)), (bo2 or True), coalesce(bo1, bo0)), null)"
      r6: "if(live & 64 <> 0, ((nvl2(in1, ti2, coalesce(ti0, ti0)) - (nvl(interval 0 microseconds, interval 12 microseconds) + (sp1 + sp2))) - cast(try_cast(greatest(concat_ws('-', '日 ', st2), st1, '') as date) as timestamp)), null)"
      r7: "if(live & 128 <> 0, (0.02201019BD::int / least(in0, in0)), null)"
      r8: "if(live & 256 <> 0, try_cast(st1 as boolean), null)"
      r9: "if(live & 512 <> 0, nullif(sp1, sp1), null)"
      r10: "if(live & 1024 <> 0, nullif(da2, date '2078-09-29'), null)"
      r11: "if(live & 2048 <> 0, (ti1 + coalesce(sp0, sp1)), null)"
      r12: "if(live & 4096 <> 0, ((try_mod(in0, in1) > -1.0282129277888554D) in (contains('b', st0), False)), null)"
      r13: "if(live & 8192 <> 0, date_add(date '1876-09-21', in1), null)"
      r14: "if(live & 16384 <> 0, (if(bo0, try_multiply(fl0, de1), de2) % bround(cast(if(bo2, ti2, (ti0 + sp1)) as double), 24)), null)"
      r15: "if(live & 32768 <> 0, (case de1 when de0 then ti2 when 0.0000004BD then ti0 else ti2 end - nvl2(st2, sp1, sp2)), null)"
      r16: "if(live & 65536 <> 0, try_divide(case de2 when de0 then st2 when 0.0000000000000000000BD then st2 else st1 end, hour((case when bo0 then ti2 when bo2 then ti0 end - interval '1-2' year to month))), null)"
      r17: "if(live & 131072 <> 0, (-30720L * 6), null)"
      r18: "if(live & 262144 <> 0, if(bo0, sp0, sp0), null)"
      r19: "if(live & 524288 <> 0, nvl((try_cast(fl2 as timestamp) + (- sp2)), timestamp '1970-01-01 01:05:40.258034'), null)"
    returns: {r0: "timestamp", r1: "double", r2: "boolean", r3: "int", r4: "int", r5: "boolean", r6: "duration", r7: "double", r8: "boolean", r9: "duration", r10: "date", r11: "timestamp", r12: "boolean", r13: "date", r14: "double", r15: "timestamp", r16: "double", r17: "bigint", r18: "duration", r19: "timestamp"}
    examples:
      - rows:
          - [1048571, -754093259, -1, 50, 0.0005, 4.0000000, 1716.36, null, -4120.2998046875, true, true, true, "%A12é", "2024-02-29b2024-02-290.5", "-", "2023-04-11", "1970-01-01 00:57:47.576613", "2053-11-29 03:10:59.073756", "1967-11-23 21:30:17.926218", -6, -4, -964530762]
          - [1048571, -8, 5, -6, -0.0007, 9999.9999999, 9.59, 9.223372036854776e+18, 1.9892184734344482, true, true, false, "", "%", "true", "1961-06-09", "2096-05-10 07:03:07.118366", null, "1970-01-01 00:53:45.675741", 706911616, null, 2500]
          - [1048559, -2, null, 1, 6.0000, 0.0000003, 0.00, 3.2281737170801577e-28, 7.447785601411143e-21, false, true, true, ",", "", "A", "1924-03-06", "1950-08-27 15:57:39.706014", "1970-01-01 00:54:35.921204", "2008-03-25 05:54:25.516059", -1240, 99999999999999, 8]
          - [1048575, 12, -9, -1, -8.0000, 0.0000004, 3.26, null, 1.7214776277542114, false, false, true, null, "A", "abb12b1969-12-31 23:59:59.52024-02-29日a日a2024-02-291969-12-31 23:59:59.5", null, "2085-09-08 12:34:48.517171", "1970-01-01 00:45:53.232656", "2049-09-10 11:50:37.403411", 12, 12, -8]
          - [1048555, -3012388321, 127, 0, 6.9999, -365.5516026, -0.05, 2147483648.0, -32768.0, true, false, false, "0.5", "ab", "12A1e31e31969-12-31 23:59:59.5,é12ßtrue%日", "1953-03-23", "1994-06-06 17:38:42.382536", "1969-11-04 04:15:52.408294", "1951-08-05 07:59:44.629123", 6, 29, 18280081504]
          - [1048559, 3, 126, -4, -0.0003, -0.0000001, -0.06, -5062630423134208.0, -0.17616936564445496, false, true, true, "ba", "b", "12%", "1962-03-16", "1994-10-13 05:44:20.468693", "1970-01-01 00:09:03.154268", "1970-01-01 00:34:04.051148", 7, 99999999999999, 5]
          - [1048431, 0, -2, 235737847, 0.0001, 0.0000007, null, -1482.5999755859375, -7.03380012512207, false, true, false, "1e3日", "日", null, "2025-04-14", "2010-05-04 13:39:30.506757", null, "1991-05-22 08:04:43.517515", 100000000000000, null, 8]
          - [1048555, -1, 1, -9, 1679302082545813323.5010, 10.2619343, null, 2147483648.0, -50.20199966430664, true, false, true, "b", "0.5", "0.5", "2052-06-11", "2078-12-26 21:17:30.734603", "1939-01-04 10:00:15.612231", "1970-01-01 00:10:44.611277", -15064, -8, -5167087872665]
          - [1048575, 4, -1, -1, -40330177.3074, 1.5000001, 8.50, 0.5, -7.030920562301993e+17, false, false, false, null, "0.5", "aß b1969-12-31 23:59:59.5ß2024-02-29 %true1e31969-12-31 23:59:59.5", "1933-11-21", "2076-09-02 06:49:51.073185", "1972-09-20 06:08:25.393321", "1962-05-15 09:45:23.684283", 17640480522, -6, 20292]
          - [1048555, -2, 0, 51082, -0.0003, 9.5000000, 2.00, -1.6505532264709473, 749.7899780273438, true, false, true, "1969-12-31 23:59:59.5ß", ".", "日", "1947-11-11", "1969-12-31 23:49:43.450315", "1970-01-01 00:20:29.534276", "2059-05-20 18:40:30.256588", 68385635472231, -8, -6]
          - [1048570, null, 0, -1305443029, 0.0012, -0.0000001, 0.07, 9.999999778196308e+21, -32768.0, true, true, true, "é", null, "_", "1910-10-27", "1970-01-01 00:25:29.086994", null, "2070-01-12 15:29:37.861595", 177608, 9, 100000000000000]
          - [1048559, 3013, -2, null, -199129034475.5622, 0.0000002, 12.00, -6162.2998046875, 9.999999778196308e+21, false, true, false, "", "b", "ab日", "2068-07-29", "1962-09-23 13:51:51.765314", "1970-01-01 00:54:27.227353", "1970-01-01 00:27:35.710870", -30719, 6, 10]
          - [1048555, -2, 6, 11, -9999999999999999999999999999999.9998, null, 999999.98, 0.0, -2.0, true, false, true, "日", "ab", "1e3", "1926-08-25", "1970-01-01 00:30:16.101917", "1950-03-04 08:36:14.320599", "1970-01-01 00:12:06.830492", 315, -134312, 6]
          - [1048555, 12, -4, 82595296, -2.0000, -0.0000004, 9.00, -1.579903483390808, 0.0, true, false, false, "1969-12-31 23:59:59.5-", "_", "日b", "2049-08-19", "2029-04-28 19:15:45.776259", "1990-12-09 00:24:50.321112", "2024-09-14 14:51:37.747576", -1129650, 132161758049, 256]
          - [1048555, 130869278, 126, 6958, -23795589798049058.5026, -0.0000128, 4.46, 40.18000030517578, 0.5, true, false, true, "1e3ß", "true", "0.51e3true日", "1983-07-27", "2041-03-29 17:30:05.113486", null, null, -2, 2, 5]
          - [1048555, 8, 4, -3, 0.0005, 0.0000008, null, 2147483648.0, 6.386740968008683e+21, true, false, true, "bba1969-12-31 23:59:59.5", null, "", "1993-01-29", "1941-02-09 11:17:36.933078", "2010-08-28 01:12:31.783609", "2089-07-24 07:48:36.315316", 69587673792615, -7, 74]
        expect:
          - ["1969-12-31 23:59:59.999000", -1.6613961551065395, null, 1, 25, true, null, -0.0, null, null, "2023-04-11", "2053-11-29 03:10:59.073750", false, "1876-09-20", null, "1967-11-23 21:30:17.926222", null, -184320, -6, "1969-12-31 23:07:24.230958"]
          - ["1969-12-31 23:59:59.989000", 9.223372036854776e+18, null, 0, -3, true, null, -0.0, null, null, "1961-06-09", null, true, "1876-09-26", null, null, null, -184320, 706911616, "1970-01-01 00:00:01.986718"]
          - [null, 3.2281737170801577e-28, false, 1, null, true, null, -0.0, null, null, "1924-03-06", "1970-01-01 00:54:35.919964", null, null, 0.0, "2005-01-22 20:07:45.516060", null, -184320, -1240, "1969-12-31 23:59:59.999992"]
          - ["1969-12-31 23:59:59.991000", -1.6613961551065395, false, 76, 0, false, null, 0.0, null, null, null, "1970-01-01 00:45:53.232668", null, "1876-09-12", 3.26, "2085-09-08 12:34:48.517159", null, -184320, 12, "1970-01-01 00:00:01.721485"]
          - ["1969-12-31 23:59:59.999000", 2147483648.0, null, 3, null, false, null, -0.0, null, null, "1953-03-23", "1969-11-04 04:15:52.408300", true, "1877-01-26", -215128898.24314404, "1951-08-05 07:59:44.629094", null, -184320, 6, "1969-12-31 09:49:11.918496"]
          - ["1969-12-31 23:59:59.998000", -5062630423134208.0, false, 3, null, true, null, 0.0, null, null, "1962-03-16", "1970-01-01 00:09:03.154275", false, "1877-01-25", -0.06, "1966-10-31 14:47:24.051149", null, -184320, 7, "1969-12-31 23:59:59.823826"]
          - ["1969-12-31 23:59:59.998000", -1482.5999755859375, false, null, null, true, null, null, null, null, "2025-04-14", null, false, "1876-09-19", null, "1991-05-22 08:04:43.517507", null, -184320, 100000000000000, "1969-12-31 23:59:52.966192"]
          - ["1969-12-31 23:59:59.985000", 2147483648.0, null, 3, null, false, null, -0.0, null, null, "2052-06-11", "1939-01-04 10:00:15.597167", true, "1876-09-22", 65.52089546938078, "1970-01-01 00:10:44.611285", null, -184320, -15064, "1970-03-01 19:17:17.670666"]
          - ["1969-12-31 23:59:59.999000", 0.5, false, null, 0, false, null, 0.0, null, null, "1933-11-21", "1972-09-20 11:02:25.873843", null, "1876-09-20", 8.5, "1962-05-15 09:45:23.684289", null, -184320, 17640480522, "1970-01-01 01:05:40.258034"]
          - ["1969-12-31 23:59:59.984000", -1.6505532264709473, null, 3, null, false, null, -0.0, null, null, "1947-11-11", "1972-03-02 12:21:05.006507", null, "1876-09-21", -15.680255651473999, "2059-05-20 18:40:30.256596", null, -184320, 68385635472231, "1970-01-01 00:12:29.789984"]
          - [null, 9.999999778196308e+21, null, 1, -652721515, true, null, null, null, null, "1910-10-27", null, null, "1876-09-21", -2744762812.4987717, "2070-01-12 15:29:37.861586", null, -184320, 177608, "1966-10-31 05:07:12"]
          - ["1969-12-31 23:59:59.998000", -6162.2998046875, false, null, null, true, null, 0.0, null, null, "2068-07-29", "1970-01-01 00:54:27.196634", true, "1876-09-19", 12.0, "1970-01-01 00:27:35.710864", null, -184320, -30719, "1970-01-01 01:05:40.258034"]
          - ["1969-12-31 23:59:59.990000", 0.0, null, 3, null, false, null, -0.0, null, null, "1926-08-25", "1950-03-04 08:36:14.320914", true, "1876-09-27", null, "1970-01-01 00:12:06.964804", null, -184320, 315, "1969-12-31 23:59:57.999994"]
          - ["1969-12-31 23:59:59.996000", -1.579903483390808, null, 22, null, false, null, 0.0, null, null, "2049-08-19", "1990-12-09 00:24:49.191462", false, "1876-09-17", 6.319613933563232e-07, "2024-09-13 02:08:55.989527", null, -184320, -1129650, "1969-12-31 23:59:59.999744"]
          - ["1969-12-31 23:59:59.998000", 40.18000030517578, null, 13, null, false, null, 0.0, true, null, "1983-07-27", null, false, "1877-01-25", null, null, null, -184320, -2, "1970-01-01 00:00:00.499995"]
          - ["1969-12-31 23:59:59.988000", 2147483648.0, null, 0, null, false, null, 0.0, null, null, "1993-01-29", "2012-11-10 11:07:05.576224", false, "1876-09-25", 1717.9869184, "2089-07-24 07:48:36.315323", null, -184320, 69587673792615, "1970-01-01 01:05:40.258034"]
      - {error: REMAINDER_BY_ZERO, rows: [[4, -754093259, -1, 50, 0.0005, 4.0000000, 1716.36, null, -4120.2998046875, true, true, true, "%A12é", "2024-02-29b2024-02-290.5", "-", "2023-04-11", "1970-01-01 00:57:47.576613", "2053-11-29 03:10:59.073756", "1967-11-23 21:30:17.926218", -6, -4, -964530762]]}
      - {error: REMAINDER_BY_ZERO, rows: [[4, null, 0, -1305443029, 0.0012, -0.0000001, 0.07, 9.999999778196308e+21, -32768.0, true, true, true, "é", null, "_", "1910-10-27", "1970-01-01 00:25:29.086994", null, "2070-01-12 15:29:37.861595", 177608, 9, 100000000000000]]}
      - {error: CAST_INVALID_INPUT, rows: [[16, -2, null, 1, 6.0000, 0.0000003, 0.00, 3.2281737170801577e-28, 7.447785601411143e-21, false, true, true, ",", "", "A", "1924-03-06", "1950-08-27 15:57:39.706014", "1970-01-01 00:54:35.921204", "2008-03-25 05:54:25.516059", -1240, 99999999999999, 8]]}
      - {error: CAST_INVALID_INPUT, rows: [[16, 3013, -2, null, -199129034475.5622, 0.0000002, 12.00, -6162.2998046875, 9.999999778196308e+21, false, true, false, "", "b", "ab日", "2068-07-29", "1962-09-23 13:51:51.765314", "1970-01-01 00:54:27.227353", "1970-01-01 00:27:35.710870", -30719, 6, 10]]}
      - {error: DIVIDE_BY_ZERO, rows: [[128, 0, -2, 235737847, 0.0001, 0.0000007, null, -1482.5999755859375, -7.03380012512207, false, true, false, "1e3日", "日", null, "2025-04-14", "2010-05-04 13:39:30.506757", null, "1991-05-22 08:04:43.517515", 100000000000000, null, 8]]}
      - {error: CAST_OVERFLOW, rows: [[1, null, 0, -1305443029, 0.0012, -0.0000001, 0.07, 9.999999778196308e+21, -32768.0, true, true, true, "é", null, "_", "1910-10-27", "1970-01-01 00:25:29.086994", null, "2070-01-12 15:29:37.861595", 177608, 9, 100000000000000]]}

  random_5_18:
    input: {live: int64 not null, in0: "smallint", in1: "bigint", in2: "int", de0: "decimal(9,3)", de1: "decimal(10,1)", de2: "decimal(18,14)", fl0: "float", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, cast(((101S <=> case when least(bo1, bo0) then de1 else (-85Y - de0) end) is null) as float), null)"
      r1: "if(live & 2 <> 0, nullifzero(nvl2(-7.1BD, de1, de1)), null)"
      r2: "if(live & 4 <> 0, (case when if(bo2, bo0, False) then bround(de1, 13) else de2 end * if(bo2, de1, 0.000001BD)), null)"
      r3: "if(live & 8 <> 0, case when least(coalesce(bo1, False), (bo1 >= bo2)) then try_add(de2, in1) else de1 end, null)"
      r4: "if(live & 16 <> 0, pmod(round(bround(in1, 3), 4), greatest(radians(in1), try_divide(de2, de0))), null)"
      r5: "if(live & 32 <> 0, bround(in1), null)"
      r6: "if(live & 64 <> 0, zeroifnull(bround(fl1)), null)"
      r7: "if(live & 128 <> 0, (cast((try_subtract(de1, de2) < zeroifnull(de1)) as int) div 285271L), null)"
      r8: "if(live & 256 <> 0, if(True, -0.00006BD, in1), null)"
      r9: "if(live & 512 <> 0, pmod((ceil(if(bo2, fl0, coalesce(fl1, fl2))) div (in1 div -1Y)), coalesce((if(bo1, in1, in2) >>> try_cast(fl1 as bigint)), cast((in0 << in1) as bigint))), null)"
      r10: "if(live & 1024 <> 0, (nvl2(fl0, case bo0 when bo0 then fl1 when False then fl2 else fl2 end, fl0) <> 6.060011401132215e-06F), null)"
      r11: "if(live & 2048 <> 0, if(bo1, (de1 / de2), (in2 >>> in2)), null)"
      r12: "if(live & 4096 <> 0, ceil(fl2), null)"
      r13: "if(live & 8192 <> 0, greatest(fl0, (de1 - fl0), -1.48108076999947D), null)"
      r14: "if(live & 16384 <> 0, cast(in2 as boolean), null)"
      r15: "if(live & 32768 <> 0, (try_subtract(try_add(0.0D, fl0), round(de0, -2)) <= cast(isnan(fl1) as decimal(23,4))), null)"
      r16: "if(live & 65536 <> 0, nvl2(zeroifnull(coalesce(least(de1, -32767.5000BD), least(greatest(de2, de1, 2147483648.00000BD), try_divide(de1, in0)))), (- coalesce(in0, floor(74.039D))), try_add(if(bo1, in2, in0), in0)), null)"
      r17: "if(live & 131072 <> 0, nullifzero(case when bo1 then fl0 else fl0 end), null)"
      r18: "if(live & 262144 <> 0, (cast(if((False = bo1), nvl2(de0, (de2 is distinct from de2), bo2), (bo0 < bo1)) as int) | round((in1 | 126Y), -2)), null)"
      r19: "if(live & 524288 <> 0, cast(case when bo0 then de2 else 11.000001BD end as tinyint), null)"
    returns: {r0: "float", r1: "decimal(10,1)", r2: "decimal(38,18)", r3: "decimal(35,14)", r4: "double", r5: "bigint", r6: "double", r7: "bigint", r8: "decimal(25,5)", r9: "bigint", r10: "boolean", r11: "decimal(38,15)", r12: "bigint", r13: "double", r14: "boolean", r15: "boolean", r16: "bigint", r17: "float", r18: "bigint", r19: "tinyint"}
    examples:
      - rows:
          - [1048575, -32768, -149, null, -0.004, 0.0, -0.00000000000079, 9.223372036854776e+18, .nan, 1.75, false, false, false]
          - [1048575, -7, -10000000000000001, -5, -0.002, 32768.1, 0.00002346364185, 5.0, -1.6088911294937134, -0.8013, false, true, false]
          - [1048575, 5, -1, 9, 4.999, 0.4, -0.00538516297456, null, .nan, 1.8586648053917019, false, true, false]
          - [1048575, -2, -1, -135684199, -0.003, 10.3, 9999.99999999999999, -9.223372036854776e+18, 2.674999952316284, -1.7735401764045622, false, true, false]
          - [1048575, -134, -1, -151172, -3545.757, -0.6, -0.00000000000001, 0.3751351237297058, 1.0000000116860974e-07, 2.675, false, true, false]
          - [1048063, 1, 0, -1018582108, 7.000, null, 8.00000000000000, 0.7953400015830994, -0.1228799968957901, -6.036789357789292e+27, false, true, false]
          - [1048063, 0, 7, -23514, 0.011, -1.9, -0.00000000000003, -0.4799312949180603, null, -0.7560352523744127, true, true, false]
          - [1048575, 0, 4, -2, 6.999, -3.0, 0.00233763746851, -0.8040500283241272, 0.0037358987610787153, -0.024058640512023555, false, false, false]
          - [1048575, 125, 67221843034818, -2147483647, -8.500, 32768.9, -0.00000000267758, -65.3280029296875, -5.0, -129.0, true, false, true]
          - [1048575, 5, 2, -8, 32768.000, -0.1, -0.00000000000003, .nan, -.inf, -2147483648.0, false, false, true]
          - [1048575, -119, 118562919631867496, 274, -185310.502, null, null, -43.32699966430664, -739686.125, 1.0, false, true, true]
          - [1048575, -6, -9223372036854775807, -17, 0.001, 0.9, -5.00000000000001, -1.8111830949783325, 5.329338604128557e-15, -4.243, true, false, true]
          - [1048575, 3, 7, -251, 0.006, 7.0, -0.00000000000001, -0.8415060639381409, null, 1.486099014755304, null, true, false]
          - [1048047, 0, 0, 1, 195701.977, -999999999.8, null, -2147483648.0, -10.090999603271484, -0.2270556356642368, false, false, false]
          - [1048575, -3, 6, -5, 4.000, 0.4, -0.00999999999999, null, -1.9597010612487793, -3.7533745749498486e+22, false, false, true]
          - [1048063, 0, -9223372036854775807, 11, 0.000, 7.0, 8.50000000000000, -474.79998779296875, 9.223372036854776e+18, -0.35690692937627233, false, false, null]
        expect:
          - [0.0, null, -0.000000000000000001, 0.00000000000000, 3.249250860844168e-11, -149, .nan, 0, -0.00006, 0, true, null, 2, 9.223372036854776e+18, null, false, 32768, 9.223372036854776e+18, -100, 11]
          - [0.0, 32768.1, 0.000000000023463642, -10000000000000000.99997653635815, -0.006086085421436439, -10000000000000001, -2.0, 0, -0.00006, 0, true, 1396547910.570839198178436, 0, 32763.1, true, false, 7, 5.0, -9999999999999999, 11]
          - [0.0, 0.4, -0.000000005385162975, -1.00538516297456, -0.000313814684600941, -1, .nan, 0, -0.00006, 0, null, -74.278160547719058, 2, -1.48108076999947, true, null, -5, null, 1, 11]
          - [0.0, 10.3, 0.010000000000000000, 9998.99999999999999, -0.005162326363232158, -1, 3.0, 0, -0.00006, 3, true, 0.001030000000000, -1, 9.223372036854776e+18, true, true, 2, -9.223372036854776e+18, 1, 11]
          - [0.0, -0.6, 0.000000000000000000, -1.00000000000001, 5.6044667703632935e-19, -1, 0.0, 0, -0.00006, 0, true, 60000000000000.000000000000000, 3, 0.3751351237297058, true, false, 134, 0.3751351237297058, 1, 11]
          - [0.0, null, 0.000008000000000000, 8.00000000000000, 0.0, 0, 0.0, null, -0.00006, null, true, null, -9223372036854775808, 0.7953400015830994, true, false, -1, 0.7953400015830994, 101, 11]
          - [0.0, -1.9, 0.000000000000000000, 6.99999999999997, 0.03613628454262491, 7, 0.0, 0, -0.00006, null, null, 63333333333333.333333333333333, 0, -0.4799312949180603, true, true, 0, -0.4799312949180603, 100, 0]
          - [0.0, -3.0, 0.000000002337637469, -3.00000000000000, 0.020649305452928632, 4, 0.0, 0, -0.00006, 0, true, 3.000000000000000, 0, -0.8040500283241272, true, true, 0, -0.8040500283241272, 100, 11]
          - [0.0, 32768.9, 1073800807.210000000000000000, 32768.90000000000000, 347021092483.6926, 67221843034818, -5.0, 0, -0.00006, 0, true, 1073741824.000000000000000, -129, 32834.22800292969, true, true, -125, -65.3280029296875, 67221843034900, 0]
          - [0.0, -0.1, 0.000000000000003000, -0.10000000000000, 0.010324652726464316, 2, -.inf, 0, -0.00006, 0, true, 255.000000000000000, -2147483648, .nan, true, false, -5, .nan, 100, 11]
          - [0.0, null, null, null, 612060485717361.0, 118562919631867496, -739686.0, null, -0.00006, 0, true, null, 1, -1.48108076999947, true, false, 119, -43.32699966430664, 118562919631867501, 11]
          - [0.0, 0.9, 0.810000000000000000, 0.90000000000000, -2353.0624000000416, -9223372036854775807, 0.0, 0, -0.00006, 0, true, 131071.000000000000000, -4, 2.7111830949783324, true, true, 6, -1.8111830949783325, -9223372036854775700, -5]
          - [0.0, 7.0, 0.000000000000000000, 6.99999999999999, 0.03613628454262491, 7, 0.0, 0, -0.00006, 0, true, -700000000000000.000000000000000, 2, 7.841506063938141, true, true, -3, -0.8415060639381409, null, 11]
          - [0.0, -999999999.8, null, -999999999.80000000000000, null, 0, -10.0, null, -0.00006, null, true, 0.000000000000000, 0, 1147483648.2, true, true, 0, -2147483648.0, 100, 11]
          - [0.0, 0.4, -0.003999999999996000, 0.40000000000000, 0.030973958179392552, 6, -2.0, 0, -0.00006, null, null, 31.000000000000000, -9223372036854775808, -1.48108076999947, true, null, 3, null, 100, 11]
          - [0.0, 7.0, 0.000008500000000000, 7.00000000000000, -4.76140566237537e+16, -9223372036854775807, 9.223372036854776e+18, 0, -0.00006, null, true, 0.000000000000000, 0, 481.79998779296875, true, true, 0, -474.79998779296875, -9223372036854775700, 11]
      - {error: DIVIDE_BY_ZERO, rows: [[512, 1, 0, -1018582108, 7.000, null, 8.00000000000000, 0.7953400015830994, -0.1228799968957901, -6.036789357789292e+27, false, true, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[512, 0, 0, 1, 195701.977, -999999999.8, null, -2147483648.0, -10.090999603271484, -0.2270556356642368, false, false, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[512, 0, 7, -23514, 0.011, -1.9, -0.00000000000003, -0.4799312949180603, null, -0.7560352523744127, true, true, false]]}
      - {error: REMAINDER_BY_ZERO, rows: [[16, 0, 0, 1, 195701.977, -999999999.8, null, -2147483648.0, -10.090999603271484, -0.2270556356642368, false, false, false]]}
      - {error: CAST_OVERFLOW, rows: [[512, 0, -9223372036854775807, 11, 0.000, 7.0, 8.50000000000000, -474.79998779296875, 9.223372036854776e+18, -0.35690692937627233, false, false, null]]}

  random_5_19:
    input: {live: int64 not null, in0: "smallint", in2: "bigint", de0: "decimal(2,2)", de1: "decimal(25,16)", de2: "decimal(38,0)", fl1: "float", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti1: "timestamp", sp0: "duration", sp1: "duration", sp2: "duration", ints: "array<int>", pair: "struct<x: int, s: string>"}
    select:
      r0: "if(live & 1 <> 0, least(try_cast(st2 as date), case when False then date '1991-12-30' when bo1 then da1 end), null)"
      r1: "if(live & 2 <> 0, case bo1 when bo0 then ti1 when True then ti1 else ti1 end, null)"
      r2: "if(live & 4 <> 0, least(greatest(coalesce(sp2, sp2), abs(sp1), interval 7 microseconds), if(bo2, sp0, sp2)), null)"
      r3: "if(live & 8 <> 0, nullif((- (interval -8 microseconds / de0)), nvl2(in0, coalesce(nvl(interval -1 microseconds, interval 32768 microseconds), greatest(interval -1 microseconds, interval 16385 microseconds, interval 1056035393831 microseconds)), abs(interval 249 microseconds))), null)"
      r4: "if(live & 16 <> 0, (degrees(if(coalesce(bo0, bo0), radians(de0), greatest(-0.38879685986281265D, fl2, -0.0F))) % (- floor(coalesce(in0, case when bo0 then de1 when bo1 then -9999999999.99999999999999999999BD end), 5))), null)"
      r5: "if(live & 32 <> 0, timestamp_millis(548S), null)"
      r6: "if(live & 64 <> 0, ((da2 + 5) + interval 13 months), null)"
      r7: "if(live & 128 <> 0, case when (de1 < de0) then last_day(da1) else nvl2(timestamp '1946-07-31 01:01:27.990518', add_months(da2, 7), trunc(da2, 'quarter')) end, null)"
      r8: "if(live & 256 <> 0, ((da2 + interval 13 months) in (date_sub(da1, 0), date '1894-11-24')), null)"
      r9: "if(live & 512 <> 0, pair.s, null)"
      r10: "if(live & 1024 <> 0, try_cast(st1 as decimal(26,5)), null)"
      r11: "if(live & 2048 <> 0, if(('2024-02-29' like ''), (try_divide(de2, de0) - ((de2 % -99999999999999999999999999999999.999998BD) / fl1)), try_cast(case da1 when greatest(da2, da1, date '1929-01-04') then lpad(st0, 5, st2) when date '1962-05-26' then concat_ws('-', '-ß', st0) else st0 end as float)), null)"
      r12: "if(live & 4096 <> 0, (concat(nvl(nvl('b', ''), '._2024-02-29.'), least((if(bo2, bo1, bo0) or bo0), cast((de1 / in0) as boolean)), 'ß1969-12-31 23:59:59.5bab') like ','), null)"
      r13: "if(live & 8192 <> 0, try_multiply((ceil(de0) % coalesce((de0 * de2), abs(de2))), (array_min(ints) % datediff(if((337.94D > cast('NaN' as double)), date '1985-04-14', date_sub(da0, int(in2 % 9))), least(da1, da1)))), null)"
      r14: "if(live & 16384 <> 0, nvl((- (sp0 + sp2)), interval 5 microseconds), null)"
      r15: "if(live & 32768 <> 0, zeroifnull(try_divide(try_divide(floor((de2 * de0)), de2), try_cast(st2 as decimal(30,19)))), null)"
      r16: "if(live & 65536 <> 0, case when case when bo1 then bo2 else bo2 end then (fl1 <=> -7.25F) when bo2 then bo1 end, null)"
      r17: "if(live & 131072 <> 0, cast(da2 as string), null)"
      r18: "if(live & 262144 <> 0, last_day(da1), null)"
      r19: "if(live & 524288 <> 0, (try_cast(st0 as date) not in (date '1887-06-12', date '2050-01-30', date '1972-06-07', date '2011-07-27', date '2063-03-28', date '1959-06-15', date '2019-12-16', date '2036-07-07', date '1863-02-12', date '1874-12-04', date '2075-03-04', date '1912-08-08', da2)), null)"
    returns: {r0: "date", r1: "timestamp", r2: "duration", r3: "duration", r4: "double", r5: "timestamp", r6: "date", r7: "date", r8: "boolean", r9: "string", r10: "decimal(26,5)", r11: "double", r12: "boolean", r13: "decimal(12,0)", r14: "duration", r15: "decimal(38,6)", r16: "boolean", r17: "string", r18: "date", r19: "boolean"}
    examples:
      - rows:
          - [1048575, -9, 15000000000000000, -0.78, 128.5000000000000000, 3, 1.0000000116860974e-07, .nan, false, null, false, "ß", "2024-02-29_日,é-1969-12-31 23:59:59.5-_é_true", null, "2057-08-06", "1969-10-07", "2025-06-10", "1970-01-01 00:38:55.797776", 1, 1280, 3, [174306, -2, -2147483648, 250000], {x: -5121, s: "1e3 "}]
          - [1048575, -32767, -3, -0.99, 0.0000000000000002, -2, 0.5, 0.08116699755191803, false, null, true, "_12-0.5", " ", "1969-12-31 23:59:59.5", null, "1913-08-04", "1933-11-06", "1997-10-15 17:29:20.307707", 11, -8398, 0, [], {x: 0, s: "."}]
          - [1048575, 3342, 1, 0.11, 5.9999999999999999, 11, 1.2243391371377256e+23, null, true, false, null, "1969-12-31 23:59:59.5 _A", "", "é", "1924-06-16", "2027-03-12", "1961-12-24", "2018-08-08 17:31:17.773954", -256, 1, 6, null, {x: 401180, s: "_A"}]
          - [1040375, -5000, null, 0.00, -4.0000000000000000, 1621130853598146909481, -1.325141192722715e+27, -9.0, true, false, false, "日", "%", "日1e312aé0.51e3é日1969-12-31 23:59:59.51969-12-31 23:59:59.5ab", null, "1892-09-23", "1977-08-14", "1956-09-29 06:32:20.792742", 3470171526, -3, 2, [null, 0], {x: -8, s: null}]
          - [1048575, -7, -1, 0.06, 128.5000000000000000, 8846, 0.442283570766449, -1.9687026739120483, false, true, true, ".", "aé", "1e30.5éAétrueéß日__2024-02-29", "1876-06-27", null, "1956-03-22", "2041-11-10 19:40:13.621621", 5, 5347, 5, [-5, -2147483647, -2, null, -7], {x: -248, s: " "}]
          - [1048575, 8, -5, -0.01, 0.0000000000000000, -11712741, -0.05581505969166756, 12.0, null, false, false, "0.5", " .", " 1969-12-31 23:59:59.5", "1872-12-14", "1961-01-27", null, "1970-01-01 00:40:48.568906", -71300409498337, -8, 5, null, null]
          - [1048575, 20, -9223372036854775808, 0.07, -0.0000000503316481, 9223372036854775808, -795984448.0, null, false, true, true, "A2024-02-29ß日", "b", "", "1887-06-13", "2073-07-27", "1906-03-13", "1970-01-01 00:18:55.974415", -6, 61441, 2, null, {x: null, s: "%"}]
          - [1040383, null, 3840, -0.01, 1.0000000000000000, 5, -1.756140947341919, -136.6300048828125, false, true, true, "b", "a", "true", "1941-01-12", "2051-07-17", "1965-03-26", "1945-01-20 01:33:10.077853", 988205018, -6, 1, [11], {x: -106, s: " "}]
          - [1040375, 58, -1726982250442, 0.00, -0.0000000000125264, -5, -0.024616999551653862, -0.6617670655250549, false, false, false, ".日1969-12-31 23:59:59.5true,ab日1969-12-31 23:59:59.5b.2024-02-29,", "é", " ", "1970-10-27", "1957-12-05", "1907-01-22", "1970-01-01 00:58:49.075582", -99999999999999, 99999999999999, -7, [], null]
          - [1048575, 25000, 12, -0.99, 999999999.9999999999999998, -3, 0.00936527643352747, 6.91949987411499, true, false, true, "0.5,12ßabA日2024-02-29日.日2024-02-29", "1969-12-31 23:59:59.5", "ab", "1972-06-27", "1927-09-02", "1939-07-23", "1970-01-01 00:04:43.898788", -8, null, -9, [7, -2147483648], {x: null, s: "ab"}]
          - [1040383, 29, -20618, -0.01, -32767.9999999999999999, -8, 9.223372036854776e+18, 663.2100219726562, true, true, false, "true%b-0.50.5日 12,b-", " 1e3", null, "1994-08-28", "2030-07-22", "1958-03-20", null, -49546938513909, -99999999999999, -228159241, [8, -9, 5, 3], {x: -6, s: "0.5-"}]
          - [1048575, 65, 8230801743488, 0.10, 148.3970214327118606, 12, -0.5029652118682861, -.inf, true, false, true, " ", ".日1969-12-31 23:59:59.5ab1e3Ab-AAtrue1e3", "%", null, "1895-11-27", null, "2035-05-13 21:59:42.933219", -3, -2, 49446, [-9, 4, 28744, -11399], {x: -8, s: "%ab"}]
          - [1040383, 5, -2500000000000000000, -0.03, 0.0000000000000000, 4, -0.0, 32768.0, null, true, true, "ßé", "", "1e3", "1924-11-20", "2038-06-16", "1910-02-08", null, -101855, 99999999999999, -2, [], {x: null, s: "b "}]
          - [1048575, -14999, 2, 0.06, -1.5000000000000000, -23948, -6.174926880060211e+16, -0.5863215327262878, true, true, false, " b", ",%A2024-02-29aabß,.1969-12-31 23:59:59.5trueé", "_ab-,", "1885-12-08", "2018-12-30", "1876-03-14", "1989-12-09 09:06:09.271591", -100000000000000, null, -100000000000000, null, {x: 9, s: "Atrue,true12-._a,,12"}]
          - [1040383, 13, -8665948346264, 0.02, 0.0000000000000000, -8, 1.7097794925587367e-23, 5256.7001953125, true, true, false, "ab", " ", "", "2051-03-24", "1869-08-27", "1907-03-31", "2089-02-24 22:04:38.408228", null, 101681459014, -7, [12], {x: 21, s: null}]
          - [1040383, 6, -9223372036854775808, -0.07, 4.5000000000000000, -1, -866.5900268554688, -1.9538295269012451, false, false, true, "1969-12-31 23:59:59.5", "A", "2024-02-29", "1911-12-19", "1943-05-16", "2063-01-02", "2046-02-03 07:22:07.052949", -6, 100000000000000, 6, [10], {x: 8295199, s: ",   ab1969-12-31 23:59:59.5%truetrue0.51969-12-31 23:59:59.51e3"}]
        expect:
          - [null, "1970-01-01 00:38:55.797776", 3, -10, .nan, "1970-01-01 00:00:00.548000", "2026-07-15", "2026-01-10", false, "1e3 ", null, null, false, 0, -4, 0.000000, null, "2025-06-10", "1969-10-31", null]
          - ["1969-12-31", "1997-10-15 17:29:20.307707", 11, -8, 4.650526395473588, "1970-01-01 00:00:00.548000", "1934-12-11", "1934-06-06", false, ".", null, null, false, null, -11, 0.000000, false, "1933-11-06", "1913-08-31", null]
          - [null, "2018-08-08 17:31:17.773954", 6, 73, 0.11, "1970-01-01 00:00:00.548000", "1963-01-29", "1962-07-24", false, "_A", null, null, false, null, 250, 0.000000, null, "1961-12-24", "2027-03-31", true]
          - [null, "1956-09-29 06:32:20.792742", 2, null, 0.0, "1970-01-01 00:00:00.548000", "1978-09-19", "1892-09-30", false, null, null, null, false, null, -3470171528, 0.000000, null, "1977-08-14", "1892-09-30", null]
          - [null, "2041-11-10 19:40:13.621621", 5, 133, -0.0, "1970-01-01 00:00:00.548000", "1957-04-27", "1956-10-22", null, " ", null, null, false, null, -10, 0.000000, false, "1956-03-22", null, null]
          - ["1969-12-31", "1970-01-01 00:40:48.568906", 5, -800, 7.549354156987874, "1970-01-01 00:00:00.548000", null, null, null, null, null, 10.5, false, null, 71300409498332, 0.000000, null, null, "1961-01-31", null]
          - ["2073-07-27", "1970-01-01 00:18:55.974415", -6, 114, -0.0, "1970-01-01 00:00:00.548000", "1907-04-18", "2073-07-31", false, "%", null, null, false, null, 4, 0.000000, false, "1906-03-13", "2073-07-31", null]
          - ["2051-07-17", "1945-01-20 01:33:10.077853", 7, -800, -0.0, "1970-01-01 00:00:00.548000", "1966-04-30", "1965-10-26", false, " ", null, null, false, null, -988205019, 0.000000, false, "1965-03-26", "2051-07-31", null]
          - [null, "1970-01-01 00:58:49.075582", -7, null, -0.0, "1970-01-01 00:00:00.548000", "1908-02-27", "1957-12-31", false, null, null, null, false, null, 100000000000006, 0.000000, null, "1907-01-22", "1957-12-31", null]
          - [null, "1970-01-01 00:04:43.898788", -8, -8, -0.99, "1970-01-01 00:00:00.548000", "1940-08-28", "1940-02-23", false, "ab", null, null, false, 0, 17, 0.000000, false, "1939-07-23", "1927-09-30", null]
          - ["2030-07-22", null, -228159241, -800, -0.01, "1970-01-01 00:00:00.548000", "1959-04-25", "2030-07-31", false, "0.5-", 1000.00000, null, false, null, 49547166673150, 0.000000, null, "1958-03-20", "2030-07-31", null]
          - [null, "2035-05-13 21:59:42.933219", -3, 80, 0.1, "1970-01-01 00:00:00.548000", null, null, null, "%ab", null, null, false, null, -49443, 0.000000, false, null, "1895-11-30", null]
          - ["2038-06-16", null, -101855, -267, 3.1030846815556288, "1970-01-01 00:00:00.548000", "1911-03-13", "1910-09-08", false, "b ", null, null, false, null, 101857, -0.000250, false, "1910-02-08", "2038-06-30", null]
          - ["2018-12-30", "1989-12-09 09:06:09.271591", -100000000000000, 133, 0.06, "1970-01-01 00:00:00.548000", "1877-04-19", "2018-12-31", false, "Atrue,true12-._a,,12", null, null, false, null, 200000000000000, 0.000000, null, "1876-03-14", "2018-12-31", null]
          - ["1869-08-27", "2089-02-24 22:04:38.408228", -7, 400, 0.02, "1970-01-01 00:00:00.548000", "1908-05-05", "1869-08-31", false, null, null, null, false, null, 5, 0.000000, null, "1907-03-31", "1869-08-31", null]
          - ["2024-02-29", "2046-02-03 07:22:07.052949", -6, -114, -0.0, "1970-01-01 00:00:00.548000", "2064-02-07", "2063-08-02", false, ",   ab1969-12-31 23:59:59.5%truetrue0.51969-12-31 23:59:59.51e3", null, null, false, null, 0, 0.000000, false, "2063-01-02", "1943-05-31", true]
      - {error: INTERVAL_DIVIDED_BY_ZERO, rows: [[8, -5000, null, 0.00, -4.0000000000000000, 1621130853598146909481, -1.325141192722715e+27, -9.0, true, false, false, "日", "%", "日1e312aé0.51e3é日1969-12-31 23:59:59.51969-12-31 23:59:59.5ab", null, "1892-09-23", "1977-08-14", "1956-09-29 06:32:20.792742", 3470171526, -3, 2, [null, 0], {x: -8, s: null}]]}
      - {error: INTERVAL_DIVIDED_BY_ZERO, rows: [[8, 58, -1726982250442, 0.00, -0.0000000000125264, -5, -0.024616999551653862, -0.6617670655250549, false, false, false, ".日1969-12-31 23:59:59.5true,ab日1969-12-31 23:59:59.5b.2024-02-29,", "é", " ", "1970-10-27", "1957-12-05", "1907-01-22", "1970-01-01 00:58:49.075582", -99999999999999, 99999999999999, -7, [], null]]}
      - {error: REMAINDER_BY_ZERO, rows: [[8192, -5000, null, 0.00, -4.0000000000000000, 1621130853598146909481, -1.325141192722715e+27, -9.0, true, false, false, "日", "%", "日1e312aé0.51e3é日1969-12-31 23:59:59.51969-12-31 23:59:59.5ab", null, "1892-09-23", "1977-08-14", "1956-09-29 06:32:20.792742", 3470171526, -3, 2, [null, 0], {x: -8, s: null}]]}
      - {error: REMAINDER_BY_ZERO, rows: [[8192, 5, -2500000000000000000, -0.03, 0.0000000000000000, 4, -0.0, 32768.0, null, true, true, "ßé", "", "1e3", "1924-11-20", "2038-06-16", "1910-02-08", null, -101855, 99999999999999, -2, [], {x: null, s: "b "}]]}

  random_5_20:
    input: {live: int64 not null, in0: "bigint", de1: "decimal(10,5)", de2: "decimal(27,26)", fl0: "float", fl1: "float", fl2: "double", bo1: "boolean"}
    select:
      r0: "if(live & 1 <> 0, sinh(fl1), null)"
      r1: "if(live & 2 <> 0, cosh(case fl1 when fl0 then fl2 when null then fl0 else fl1 end), null)"
      r2: "if(live & 4 <> 0, cbrt(in0), null)"
      r3: "if(live & 8 <> 0, ln(if(bo1, de2, de2)), null)"
      r4: "if(live & 16 <> 0, expm1((5.999999BD - fl2)), null)"
      r5: "if(live & 32 <> 0, tanh(fl0), null)"
      r6: "if(live & 64 <> 0, hypot(fl1, de2), null)"
      r7: "if(live & 128 <> 0, log1p(de2), null)"
      r8: "if(live & 256 <> 0, hypot(fl2, -70304L), null)"
      r9: "if(live & 512 <> 0, asinh(if(False, fl0, de1)), null)"
      r10: "if(live & 1024 <> 0, cosh((in0 * in0)), null)"
      r11: "if(live & 2048 <> 0, asin(fl0), null)"
      r12: "if(live & 4096 <> 0, log(fl1, (12L / de2)), null)"
      r13: "if(live & 8192 <> 0, log2((fl2 + fl2)), null)"
      r14: "if(live & 16384 <> 0, sinh((fl1 * -32767.000001BD)), null)"
      r15: "if(live & 32768 <> 0, cot(fl0), null)"
      r16: "if(live & 65536 <> 0, log2(round(de1, 1)), null)"
      r17: "if(live & 131072 <> 0, log2(in0), null)"
      r18: "if(live & 262144 <> 0, sin(-99999999999.999999999999999999999999998BD), null)"
      r19: "if(live & 524288 <> 0, atan(9223372036854775807L), null)"
    returns: {r0: "double", r1: "double", r2: "double", r3: "double", r4: "double", r5: "double", r6: "double", r7: "double", r8: "double", r9: "double", r10: "double", r11: "double", r12: "double", r13: "double", r14: "double", r15: "double", r16: "double", r17: "double", r18: "double", r19: "double"}
    examples:
      - rows:
          - [1048575, 9, 0.00012, 0.00000000000000000000001601, -1.4740890264511108, 128.0, 0.073565, true]
          - [1047551, -2078092814178, -99999.99999, -0.00000000000000000000000001, null, null, 23.278, true]
          - [1048575, 8, 0.00004, 4.50000000000000000000000000, 1.8829762935638428, -4.892973494637529e+29, -2.980182114619687e-07, true]
          - [1048575, -3, 99999.99998, -0.99999999999999999999999999, -0.0009223353699781001, -0.9755353927612305, -0.71828, false]
          - [1047551, 1210506290168283765, -0.00005, null, -0.14090000092983246, 486.9100036621094, -8.25, false]
          - [1048575, -6, 0.00010, 2.00000000000000000000000000, 1.1369025707244873, 2147483648.0, 2147483648.0, false]
          - [1048575, -30606244, 0.00003, null, -5.665599822998047, -0.0, null, true]
          - [1048575, 832, 0.00003, 7.00000000000000000000000001, null, -1.5121819972991943, -0.6743787020922039, true]
          - [1048575, 523317, -0.00006, null, -6.56261642251188e-11, -.inf, 38.845, true]
          - [1048575, 44, 0.24999, null, 0.24682000279426575, -0.0, -5.0, false]
          - [1047551, -9223372036854775807, -571.33616, 0.00000000000000000000007554, -1.9175763130187988, 0.011621277779340744, -8.25, false]
          - [1048575, -9, 128.00000, 0.00000000000000000000000006, 70.20099639892578, 8465693696.0, -0.0, true]
          - [1047551, -76430187495577303, 0.00007, -9.99999999999999999999999998, -1.4613510670552514e-31, -1.9641532897949219, null, false]
          - [1044479, -4, null, 0.00000000000000000000000000, 1.0000000116860974e-07, -1.975052833557129, 1.4928689427406683, true]
          - [1048575, 0, -0.00005, -0.00000304888055306473947268, 2147483648.0, -0.6082907319068909, -0.822224598465569, true]
          - [1048575, -9, 4.00001, -0.00000000000000000000001024, -0.1892552226781845, -0.9853000044822693, -1.9514600352109235, false]
        expect:
          - [1.9438542029972977e+55, 1.9438542029972977e+55, 2.080083823051904, -52.48882870484847, 373.8155356454437, -0.9003546149226485, 128.0, 1.601e-23, 70304.00000003849, 0.0001199999997118535, 7.530486572925153e+34, .nan, 11.33004791075376, -2.7648366508886673, -.inf, -0.09700991106114036, null, 3.1699250014423126, -0.928693660496592, 1.5707963267948966]
          - [null, null, -12761.105923351577, null, -0.9999999686484146, null, null, -1e-26, 70304.00385373001, -12.206070851804503, null, null, null, 5.540895204936319, null, null, null, null, -0.928693660496592, 1.5707963267948966]
          - [-.inf, .inf, 2.0, 1.5040773967762742, 402.42851029316864, 0.9547560882353014, 4.892973494637529e+29, 1.7047480922384253, 70304.0, 3.999999998921781e-05, 3.1175745404058084e+27, .nan, null, null, .inf, -0.32273284107031025, null, 3.0, -0.928693660496592, 1.5707963267948966]
          - [-1.137798272599202, 1.5147887341572515, -1.4422495703074083, null, 826.3923432532306, -0.0009223351084338433, 1.3970215827000698, null, 70304.00000366925, 12.206072645355174, 4051.5420254925943, -0.000922335500750323, null, null, .inf, -1084.2040205573126, 16.609640474436812, null, -0.928693660496592, 1.5707963267948966]
          - [1.4497655588459783e+211, 1.4497655588459783e+211, 1065750.8397160757, null, 1544171.922911444, -0.13997492604232323, null, null, 70304.00048405852, -4.9999999979279e-05, null, -0.14137042599919222, null, null, -.inf, -7.0502030865558645, null, 60.07031628402232, -0.928693660496592, 1.5707963267948966]
          - [.inf, .inf, -1.8171205928321397, 0.6931471805599453, -1.0, 0.81336846303117, 2147483648.0, 1.0986122886681096, 2147483649.1508007, 9.999999983330444e-05, 2155615773557597.5, .nan, 0.08338588712003729, 32.0, -.inf, 0.4633422206758405, null, null, -0.928693660496592, 1.5707963267948966]
          - [-0.0, 1.0, -312.802353555768, null, null, -0.9999760145811033, null, null, null, 2.9999999995511824e-05, .inf, .nan, null, null, 0.0, 1.4079149837993052, null, null, -0.928693660496592, 1.5707963267948966]
          - [-2.158095207084979, 2.378523685575394, 9.405338750883029, 1.9459101490553132, 790.8545311009799, null, 7.161472920632723, 2.0794415416798357, 70304.00000323443, 2.9999999995511824e-05, .inf, null, null, null, .inf, null, null, 9.700439718141093, -0.928693660496592, 1.5707963267948966]
          - [-.inf, .inf, 80.58513683490223, null, -0.9999999999999946, -6.56261642251188e-11, null, null, 70304.01073149401, -5.9999999964020475e-05, .inf, -6.56261642251188e-11, null, 6.279657006533685, .inf, -15237824910.346415, null, 18.997325600229356, -0.928693660496592, 1.5707963267948966]
          - [-0.0, 1.0, 3.530348335326063, null, 59873.08184108598, 0.24192709794305192, null, null, 70304.00017779927, 0.24745676011084858, .inf, 0.24939735361410967, null, null, 0.0, 3.9689260612393555, -2.321928094887362, 5.459431618637297, -0.928693660496592, 1.5707963267948966]
          - [0.011621539364636993, 1.0000675278085995, -2097152.0, -50.93737991457279, 1544171.922911444, -0.9577171433157532, 0.011621277779340744, 7.554e-23, 70304.00048405852, -7.041125704446267, null, .nan, -11.99175646401378, null, -1.1909144801341394e+165, 0.361383699220172, null, null, -0.928693660496592, 1.5707963267948966]
          - [.inf, .inf, -2.080083823051904, -58.075452948617134, 402.4283900641433, 1.0, 8465693696.0, 6e-26, 70304.0, 5.545192702919391, 7.530486572925153e+34, .nan, 2.6492671221348423, null, -.inf, 0.5267760822535692, 7.0, null, -0.928693660496592, 1.5707963267948966]
          - [-3.4942996677094595, 3.634574275999108, -424380.0650087266, null, null, -1.4613510670552514e-31, 10.191069529044153, null, null, 6.99999999428315e-05, null, -1.4613510670552514e-31, null, null, .inf, -6.842982651766809e+30, null, null, -0.928693660496592, 1.5707963267948966]
          - [-3.5341232170235766, 3.672877198206479, -1.5874010519681996, null, 89.66125218159672, 1.000000011686094e-07, 1.975052833557129, 0.0, 70304.00001585015, null, 4443055.260253992, 1.0000000116860991e-07, null, 1.5780875184816734, .inf, 9999999.883138994, null, null, -0.928693660496592, 1.5707963267948966]
          - [-0.6465039497628872, 1.1907843453199298, 0.0, null, 917.0240591170493, 1.0, 0.6082907319145316, -3.0488852009105e-06, 70304.00000480807, -4.9999999979279e-05, 1.0, .nan, null, null, .inf, -0.2448406291828042, null, null, -0.928693660496592, 1.5707963267948966]
          - [-1.1526440751039626, 1.5259712854022744, -2.080083823051904, null, 2838.7151738018038, -0.1870275805806748, 0.9853000044822693, -1.024e-23, 70304.00002708378, 2.0947149726144985, 7.530486572925153e+34, -0.19040360629887643, null, null, .inf, -5.220633807862677, 2.0, null, -0.928693660496592, 1.5707963267948966]
        tolerance: 1e-12
      - {error: ARITHMETIC_OVERFLOW, rows: [[1024, -2078092814178, -99999.99999, -0.00000000000000000000000001, null, null, 23.278, true]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[1024, -9223372036854775807, -571.33616, 0.00000000000000000000007554, -1.9175763130187988, 0.011621277779340744, -8.25, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[4096, -4, null, 0.00000000000000000000000000, 1.0000000116860974e-07, -1.975052833557129, 1.4928689427406683, true]]}

  random_5_21:
    input: {live: int64 not null, in0: "tinyint", in1: "smallint", in2: "smallint", de1: "decimal(14,1)", de2: "decimal(19,4)", fl1: "double", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti1: "timestamp", ti2: "timestamp", sp0: "duration", sp1: "duration", ints: "array<int>"}
    select:
      r0: "if(live & 1 <> 0, try_subtract(fl2, de2), null)"
      r1: "if(live & 2 <> 0, least(nvl(da1, date '2045-11-16'), add_months(date '2053-04-28', 0)), null)"
      r2: "if(live & 4 <> 0, (nullif(da0, da0) - coalesce(date '2051-11-08', da1)), null)"
      r3: "if(live & 8 <> 0, cast(try_subtract(nvl2(sp0, sp0, sp1), (sp1 * fl2)) as string), null)"
      r4: "if(live & 16 <> 0, right(st2, int(in1 % 9)), null)"
      r5: "if(live & 32 <> 0, date_add(cast(timestamp '2066-07-01 16:42:54.360597' as date), (in1 - in0)), null)"
      r6: "if(live & 64 <> 0, length(nvl2(if(nullif(bo2, bo2), (in0 in (in1, -2147483648)), bo2), trim(leading '1969-12-31 23:59:59.5-0.51e3_ _2024-02-29.ß_b' from reverse(coalesce(st1, ' ab._'))), initcap(st1))), null)"
      r7: "if(live & 128 <> 0, ints[int(in2 % 9)], null)"
      r8: "if(live & 256 <> 0, timestamp_millis(round(if(bo1, in2, in2), 26)), null)"
      r9: "if(live & 512 <> 0, cast(date_trunc('week', ti1) as date), null)"
      r10: "if(live & 1024 <> 0, abs(2.675D), null)"
      r11: "if(live & 2048 <> 0, (- sp1), null)"
      r12: "if(live & 4096 <> 0, case when (try_divide(round(round(-2147483648)), try_cast(st2 as float)) > 1L) then contains(st1, st2) else (greatest(cast(try_cast(fl1 as timestamp) as date), last_day(da0), date '1928-04-02') >= if(nullif(bo0, True), cast(timestamp '1945-07-21 04:43:50.169354' as date), least(da2, da1))) end, null)"
      r13: "if(live & 8192 <> 0, sign(2.6155840977844846e+23D), null)"
      r14: "if(live & 16384 <> 0, (coalesce(sp1, interval 1 microseconds) / fl2), null)"
      r15: "if(live & 32768 <> 0, ceil(try_divide(cast(ti2 as decimal(28,2)), try_subtract(151S, 98740637131417L))), null)"
      r16: "if(live & 65536 <> 0, (try_divide('abA_2024-02-29', de1) + -68515364L), null)"
      r17: "if(live & 131072 <> 0, case cast(least(st2, st2) as smallint) when bit_get((9 ^ 882S), 0) then (trunc(make_date(1999 + -2, int(5 % 9), in0), 'quarter') between date '1987-12-13' and (da2 + interval 13 months)) when 0S then endswith(st1, '_ _true') else (if(bo2, fl2, fl2) in (-1.8818728923797607F, null, 1.0000000116860974e-07F, -5.452509828076064e+20F, -946980425.2482594D, -10.0D, 1.5462229251861572F, 5.057657513766034e-25D, 0.8338962197303772F, 2147483648.0D, 0.41577D, 1657069056.0F)) end, null)"
      r18: "if(live & 262144 <> 0, greatest(st1, 'A日日12ab,12,日1e3 -', '日,1e3trueßß%1e30.5_12a'), null)"
      r19: "if(live & 524288 <> 0, bround(bround(pmod(fl1, in2))), null)"
    returns: {r0: "double", r1: "date", r2: "duration", r3: "string", r4: "string", r5: "date", r6: "int", r7: "int", r8: "timestamp", r9: "date", r10: "double", r11: "duration", r12: "boolean", r13: "double", r14: "duration", r15: "decimal(27,0)", r16: "double", r17: "boolean", r18: "string", r19: "double"}
    examples:
      - rows:
          - [917375, 10, -4, 3288, 1.1, -2147483647.5000, 0.8417625072377923, 2.674999952316284, false, false, true, "true日,a,b_. true1969-12-31 23:59:59.5é", "é", "2078-09-14", "1928-08-24", "2064-01-01", "2070-04-16 23:54:39.609981", "2088-04-18 10:20:40.046671", 6, -9, [316049178]]
          - [917503, 1, 1, 9, -9999999999999.8, 6.0000, -0.03063598764842812, 1.0000000116860974e-07, false, false, true, "1e3a.ab", "2024-02-29", "1998-02-19", "1953-12-16", "2011-06-21", "2002-04-21 05:17:16.831316", "1970-01-01 00:33:41.844383", 62571220280732, -1657654231, [0]]
          - [917375, 68, 0, 331, 7.9, 14396036601266.1170, 2.75, 2147483648.0, false, false, true, "ß120.5-a日2024-02-29 true-2024-02-29日", "-", "1999-09-02", "1924-03-14", "1867-01-14", "2075-01-13 01:21:54.271831", "1970-01-01 00:05:56.184701", -3, 0, [-11397432, 6, -1]]
          - [1048575, 2, -21, 32766, 127.9, 0.0010, 2147483648.0, 5.75, true, false, false, null, null, "2010-02-10", "2062-10-06", "1911-03-23", "1970-01-01 00:50:18.067972", "1970-01-01 00:35:44.280278", -100000000000000, -4, null]
          - [1048447, -5, -6, 5, -1606580.3, 3.9999, 1.3703353581380644, 2147483648.0, false, false, true, "12a1969-12-31 23:59:59.52024-02-29", null, "1947-09-13", "2013-04-27", "2056-12-16", "1970-01-01 00:53:03.249884", null, -5, null, [-63, 0]]
          - [917503, -1, -2500, -9, 0.8, -999999999999999.9998, 9.223372036854776e+18, -0.10004403442144394, null, false, false, "-", "1e3", "2002-08-18", "1895-12-06", "1924-11-28", "1991-08-15 09:52:46.337389", "1974-10-10 04:15:06.899096", 5121, null, [8, -6399, 9, -108698]]
          - [917503, 3, 0, -8, 0.9, -3.0000, -1.5278250626755536, 32768.0, true, true, true, "1969-12-31 23:59:59.50.5", "éaéA0.5-0.5日1e3bab", "1977-06-08", "2048-07-27", "2038-08-09", "1977-09-23 07:05:01.177546", "1952-06-14 02:46:54.156910", -4, 6, null]
          - [917375, 3, 4, -24, 0.7, -0.0006, 0.33187980751071233, 2147483648.0, false, true, false, "2024-02-29", "ß", "1908-08-30", "1930-12-09", "1948-10-04", "1970-01-01 00:51:59.642864", "2091-09-17 05:35:22.298620", 100000000000000, -13487453237, []]
          - [917375, -3, -3, 6, null, -6.0000, -31.285, 8.925478987155406e-18, false, false, true, "true-ab1969-12-31 23:59:59.5", "é", "2062-11-18", "2044-02-02", "1921-05-04", "2060-01-10 07:47:44.357129", "1985-06-01 05:03:53.696976", 38040, null, [-1, 3]]
          - [917375, -8, 1475, -3, 0.2, -0.0101, 2147483648.0, -0.23420000076293945, true, false, true, "1969-12-31 23:59:59.5,0.5A", " ", "1972-06-02", "1960-07-02", "2025-08-05", null, "1970-01-01 00:28:46.093018", -1, -206, [null, 9, 233437, 0]]
          - [917375, -127, 249, 7, 0.7, 0.0006, 3.0, -0.31130775809288025, true, false, true, "ßé", "1969-12-31 23:59:59.5", "1965-09-24", "1863-10-04", "1868-11-16", "2068-07-02 00:02:56.394166", "2008-06-28 04:58:09.736091", 7, null, [4]]
          - [917343, 127, -32768, 7, -9.1, 175460599160310.1859, .inf, 0.833856463432312, null, true, false, "", "b_", "2019-07-07", "1964-07-15", "1990-08-27", "2095-01-03 06:46:09.157380", null, 0, 0, [51910859, -1, -8, 10, -2980726]]
          - [917375, 14, 373, -32768, -6.0, -5551656184622.6412, -0.21950058085708068, -0.14917011559009552, true, true, false, "2024-02-29", "1969-12-31 23:59:59.5", "1979-07-21", "2049-03-25", "1904-04-28", "1970-01-01 00:19:16.291813", "2095-03-02 16:46:46.138902", 2, -8, [-2, 6, -13, -501, -2147483647]]
          - [917375, -3, 51, 7, 2147483648.0, -2476.1529, 2.675, 1.6855919361114502, null, true, true, "_", "2024-02-29", "1860-07-08", "1968-04-11", "1987-03-27", "2035-05-02 22:11:09.264907", "1939-09-04 22:58:43.793590", -4065, -1467772193413, [6, 0, 0, -2147483647, 8]]
          - [917375, -5, 500, 7, -0.2, -0.0036, 1.4891585420579623e+23, 1.523681402206421, true, null, null, "ß.1e32024-02-291e31e3é_1969-12-31 23:59:59.5ß日A", "1e3", "1946-03-12", "1967-05-18", "2000-08-14", "1970-01-01 00:10:27.368009", "1967-05-27 04:29:29.443251", 85746002, -30070576802, [2147483647, 1599, 135031655, 25600]]
          - [917375, 126, null, -1, 2.9, 9.0000, 7258.4, 9.999999778196308e+21, true, true, false, "ß%b1969-12-31 23:59:59.50.52024-02-29true1969-12-31 23:59:59.5ß. 2024-02-29", "a", "1993-02-22", "2015-09-16", "1982-12-19", "2088-08-20 00:44:47.157048", "1970-01-01 00:12:28.748387", 5, -6, [11, 1]]
        expect:
          - [2147483650.175, "1928-08-24", null, "INTERVAL '0 00:00:00.00003' DAY TO SECOND", "", "2066-06-17", 38, null, "1970-01-01 00:00:03.288000", "2070-04-14", 2.675, 9, true, 1.0, -3, 0, null, null, "日,1e3trueßß%1e30.5_12a", 1.0]
          - [-5.999999899999999, "1953-12-16", null, "INTERVAL '724 04:53:40.280898' DAY TO SECOND", "9", "2066-07-01", 6, 0, "1970-01-01 00:00:00.009000", "2002-04-15", 2.675, 1657654231, true, 1.0, -16576542116284914, 0, null, null, "日,1e3trueßß%1e30.5_12a", 9.0]
          - [-14393889117618.117, "1924-03-14", null, "INTERVAL '-0 00:00:00.000003' DAY TO SECOND", "", "2066-04-24", 36, null, "1970-01-01 00:00:00.331000", "2075-01-07", 2.675, 0, true, 1.0, 0, 0, null, null, "日,1e3trueßß%1e30.5_12a", 3.0]
          - [5.749, "2053-04-28", null, "INTERVAL '-1157 09:46:39.999977' DAY TO SECOND", null, "2066-06-08", 2, null, "1970-01-01 00:00:32.766000", "1969-12-29", 2.675, 4, true, 1.0, -1, 0, null, null, "日,1e3trueßß%1e30.5_12a", 8.0]
          - [2147483644.0001, "2013-04-27", null, null, null, "2066-06-30", 3, null, "1970-01-01 00:00:00.005000", "1969-12-29", 2.675, null, false, 1.0, 0, null, null, true, "日,1e3trueßß%1e30.5_12a", 1.0]
          - [999999999999999.9, "1895-12-06", null, null, "", "2059-08-28", 0, 8, "1969-12-31 23:59:59.991000", "1991-08-12", 2.675, null, true, 1.0, -10, 0, null, null, "日,1e3trueßß%1e30.5_12a", 8.0]
          - [32771.0, "2048-07-27", null, "INTERVAL '-0 00:00:00.196612' DAY TO SECOND", "", "2066-06-28", 0, null, "1969-12-31 23:59:59.992000", "1977-09-19", 2.675, -6, false, 1.0, 0, 1, null, null, "日,1e3trueßß%1e30.5_12a", -2.0]
          - [2147483648.0006, "1930-12-09", null, null, "ß", "2066-07-02", 0, null, "1969-12-31 23:59:59.976000", "1969-12-29", 2.675, 13487453237, true, 1.0, -6, 0, null, null, "日,1e3trueßß%1e30.5_12a", 0.0]
          - [6.0, "2044-02-02", null, null, "", "2066-07-01", 6, null, "1970-01-01 00:00:00.006000", "2060-01-05", 2.675, null, true, 1.0, 112038805025376560, 0, null, null, "日,1e3trueßß%1e30.5_12a", 5.0]
          - [-0.22410000076293946, "1960-07-02", null, "INTERVAL '-0 00:00:00.000049' DAY TO SECOND", " ", "2070-07-23", 26, null, "1969-12-31 23:59:59.997000", null, 2.675, 206, true, 1.0, 880, 0, null, null, "日,1e3trueßß%1e30.5_12a", 2.0]
          - [-0.31190775809288024, "1863-10-04", null, null, "9:59.5", "2067-07-12", 2, null, "1970-01-01 00:00:00.007000", "2068-07-02", 2.675, null, true, 1.0, -3, 0, null, null, "日,1e3trueßß%1e30.5_12a", 3.0]
          - [-175460599160309.34, "1964-07-15", null, "INTERVAL '0 00:00:00' DAY TO SECOND", "", null, 0, null, "1970-01-01 00:00:00.007000", "2095-01-03", 2.675, 0, true, 1.0, 0, null, null, null, "日,1e3trueßß%1e30.5_12a", .nan]
          - [5551656184622.492, "2049-03-25", null, "INTERVAL '0 00:00:00.000001' DAY TO SECOND", "59.5", "2067-06-25", 0, null, "1969-12-31 23:59:27.232000", "1969-12-29", 2.675, 8, true, 1.0, 54, 0, null, null, "日,1e3trueßß%1e30.5_12a", 0.0]
          - [2477.8384919361115, "1968-04-11", null, "INTERVAL '28 15:14:24.969201' DAY TO SECOND", "-02-29", "2066-08-24", 0, null, "1970-01-01 00:00:00.007000", "2035-04-30", 2.675, 1467772193413, true, 1.0, -870775519251, 1, null, null, "日,1e3trueßß%1e30.5_12a", 3.0]
          - [1.527281402206421, "1967-05-18", null, "INTERVAL '0 12:45:03.724629' DAY TO SECOND", "1e3", "2067-11-18", 48, null, "1970-01-01 00:00:00.007000", "1969-12-29", 2.675, 30070576802, false, 1.0, -19735475381, 1, null, null, "日,1e3trueßß%1e30.5_12a", 2.0]
          - [9.999999778196308e+21, "2015-09-16", null, null, null, null, 40, null, "1969-12-31 23:59:59.999000", "2088-08-16", 2.675, 6, true, 1.0, 0, 0, null, null, "日,1e3trueßß%1e30.5_12a", 0.0]
      - {error: INVALID_ARRAY_INDEX, rows: [[128, 10, -4, 3288, 1.1, -2147483647.5000, 0.8417625072377923, 2.674999952316284, false, false, true, "true日,a,b_. true1969-12-31 23:59:59.5é", "é", "2078-09-14", "1928-08-24", "2064-01-01", "2070-04-16 23:54:39.609981", "2088-04-18 10:20:40.046671", 6, -9, [316049178]]]}
      - {error: INVALID_ARRAY_INDEX, rows: [[128, -127, 249, 7, 0.7, 0.0006, 3.0, -0.31130775809288025, true, false, true, "ßé", "1969-12-31 23:59:59.5", "1965-09-24", "1863-10-04", "1868-11-16", "2068-07-02 00:02:56.394166", "2008-06-28 04:58:09.736091", 7, null, [4]]]}
      - {error: CAST_INVALID_INPUT, rows: [[131072, 10, -4, 3288, 1.1, -2147483647.5000, 0.8417625072377923, 2.674999952316284, false, false, true, "true日,a,b_. true1969-12-31 23:59:59.5é", "é", "2078-09-14", "1928-08-24", "2064-01-01", "2070-04-16 23:54:39.609981", "2088-04-18 10:20:40.046671", 6, -9, [316049178]]]}
      - {error: CAST_INVALID_INPUT, rows: [[131072, -8, 1475, -3, 0.2, -0.0101, 2147483648.0, -0.23420000076293945, true, false, true, "1969-12-31 23:59:59.5,0.5A", " ", "1972-06-02", "1960-07-02", "2025-08-05", null, "1970-01-01 00:28:46.093018", -1, -206, [null, 9, 233437, 0]]]}
      - {error: ARITHMETIC_OVERFLOW, rows: [[32, 127, -32768, 7, -9.1, 175460599160310.1859, .inf, 0.833856463432312, null, true, false, "", "b_", "2019-07-07", "1964-07-15", "1990-08-27", "2095-01-03 06:46:09.157380", null, 0, 0, [51910859, -1, -8, 10, -2980726]]]}

  random_5_22:
    input: {live: int64 not null, in0: "tinyint", in1: "smallint", in2: "int", de0: "decimal(24,3)", de1: "decimal(9,2)", de2: "decimal(19,6)", fl0: "double", fl1: "float", fl2: "double", bo0: "boolean", bo1: "boolean", bo2: "boolean"}
    select:
      r0: "if(live & 1 <> 0, (fl1 * de2)::decimal(7,2), null)"
      r1: "if(live & 2 <> 0, nullifzero(in2), null)"
      r2: "if(live & 4 <> 0, (degrees(pmod(de1, de1)) * -6.348729267996456e-12F), null)"
      r3: "if(live & 8 <> 0, try_multiply(fl0, fl1), null)"
      r4: "if(live & 16 <> 0, abs(pmod(in0, -2)), null)"
      r5: "if(live & 32 <> 0, greatest(bo0, False, True), null)"
      r6: "if(live & 64 <> 0, (zeroifnull(-0.0F) in (coalesce(in0, (in2 - fl2)), -2.52706840618015e+28F)), null)"
      r7: "if(live & 128 <> 0, (try_subtract((in2 div in2), least(in2, in1)) << pmod(ceil(in2), bit_count(in2))), null)"
      r8: "if(live & 256 <> 0, (True is not true), null)"
      r9: "if(live & 512 <> 0, factorial(in1), null)"
      r10: "if(live & 1024 <> 0, case when (de2 not between 12.0F and -100S) then nullif(bit_count(in1), round(in0, -8))::int else fl1::tinyint end, null)"
      r11: "if(live & 2048 <> 0, if((in2 = in1), coalesce(fl2, fl1), (in0 % shiftleft(in0, 6))), null)"
      r12: "if(live & 4096 <> 0, (-4.50BD * de2), null)"
      r13: "if(live & 8192 <> 0, case (in2 / in2)::float when (case bround(in0, 4) when in2 then round(fl1, 5) when 2L then coalesce(fl0, fl2) else fl0 end % in2) then nullif((bo1 is not true), (in2 in (-6S, fl0))) when -0.055414655007118174D then (in1 is null) else (case when bo2 then -8.000000000000001BD when bo1 then de1 end > 544.510009765625F) end, null)"
      r14: "if(live & 16384 <> 0, case when True then pmod(in1, 4S) else shiftright(in0, -3) end, null)"
      r15: "if(live & 32768 <> 0, if((de2 > 5.707708416418004e-23F), greatest(try_add(pmod(in0, -5), bit_count(in1)), bround((in2 >>> in2)), 127Y), try_cast((-1S % 3S) as tinyint)), null)"
      r16: "if(live & 65536 <> 0, nvl2(fl2, de0, greatest(de0, de0, -9.999999999BD)), null)"
      r17: "if(live & 131072 <> 0, ceil((in0 | in1)::decimal(10,3)), null)"
      r18: "if(live & 262144 <> 0, round(try_add(sqrt(in1), fl1)), null)"
      r19: "if(live & 524288 <> 0, (in2 - de0), null)"
    returns: {r0: "decimal(7,2)", r1: "int", r2: "double", r3: "double", r4: "int", r5: "boolean", r6: "boolean", r7: "bigint", r8: "boolean", r9: "bigint", r10: "int", r11: "double", r12: "decimal(23,8)", r13: "boolean", r14: "int", r15: "int", r16: "decimal(30,9)", r17: "decimal(8,0)", r18: "double", r19: "decimal(25,3)"}
    examples:
      - rows:
          - [1047551, -1, 27, -7, -1.001, 0.04, null, 2.675, 2.3199813213720098e+20, 2.07086839415298e-21, null, false, true]
          - [1048575, 122, 2, 113, -0.500, 3.00, -0.000001, 2.675, null, -3.1202, false, true, true]
          - [1048575, null, -8, -2068951659, -5.999, 0.11, null, 0.079107, -1.8098543882369995, 0.024675255509993388, true, null, false]
          - [1048575, 31, 1, 3, 32768.000, 4.79, 0.000010, -1.3723946753330312, 1.5, 1e-07, true, true, true]
          - [1048574, -1, 8, -657920012, -0.004, 0.12, -4033351498.647841, 577410840199177.1, 7.0, null, true, true, false]
          - [1048575, -1, -1, -6, 0.012, 2.99, -0.000001, 6.4881, -4.962515830993652, -9.223372036854776e+18, true, true, false]
          - [1048575, -110, -4, -1, 999999999999999999999.999, 12.99, 0.000003, -0.0, -8.118965319886522e-29, -6.0, true, false, true]
          - [1048574, null, 2, -801, 0.012, 128.00, -2147483648.000000, -2.207127317927382e-13, -32768.25, 6.736683602850804e-24, false, null, null]
          - [1048575, 5, 9, 11, null, 2.50, -9.981551, null, -1.0653414726257324, 2.675, false, true, true]
          - [1048575, -6, 16, -55924, -9223372036854775807.001, 8.99, null, -0.015634, -0.9200634360313416, -76523033.90550014, true, true, false]
          - [1048574, -8, -3, 11, -128.000, -0.99, -2147483647.000001, -5.0, 1.6254942417144775, null, false, false, true]
          - [1046527, 0, 21161, 12, 8.001, 32767.99, -3.500000, 4.848480104501227e-24, -0.7618556618690491, 1559.0, true, true, false]
          - [1040255, 126, -250, 0, 10.000, -128.00, 10.000000, 32768.0, -0.0, 4.5, true, true, false]
          - [1048575, 7, -1, 8, -0.009, -0.10, null, -0.0, 1.7040075063705444, -3.0, false, false, false]
          - [1048575, -29, 13339, -1, -8.999, 11.00, 12.000001, 1833.8, -1.1055907011032104, -128.25, false, true, false]
          - [1048575, 120, -1, 50134, 128.001, -6.00, -0.000001, 7.749835901326956e+25, -1.25, -9.0, true, true, false]
        expect:
          - [null, -7, -0.0, 6.205950034670125e+20, 1, true, false, 288230376151711744, false, null, null, -1.0, null, false, 3, -1, -1.001000000, -1, 2.3199813213720098e+20, -5.999]
          - [null, 113, -0.0, null, 0, true, false, -2, false, 2, 1, 122.0, 0.00000450, false, 2, -1, -0.500000000, 122, null, 113.500]
          - [null, -2068951659, -0.0, -0.14317215109026432, null, true, false, 1956462194371592192, false, null, -1, null, null, null, 0, -1, -5.999000000, null, .nan, -2068951653.001]
          - [0.00, 3, -0.0, -2.0585920129995467, 1, true, false, 0, false, 1, 1, 31.0, -0.00004500, false, 1, 127, 32768.000000000, 31, 3.0, -32765.000]
          - [null, -657920012, -0.0, 4041875881394240.0, 1, true, false, 1412872469609447424, false, 40320, 1, -1.0, 18150081743.91528450, false, 0, -1, -0.004000000, -1, 10.0, -657920011.996]
          - [0.00, -6, -0.0, -32.19729896306992, 1, true, false, 504403158265495552, false, null, 64, -1.0, 0.00000450, false, 3, -1, 0.012000000, -1, .nan, -6.012]
          - [0.00, -1, -0.0, 0.0, 0, true, false, -9223372036854775808, false, null, 62, -110.0, -0.00001350, false, 0, 127, 999999999999999999999.999000000, -2, .nan, -1000000000000000000000.999]
          - [null, -801, -0.0, 7.232369973567393e-09, null, true, false, 7223773802302275584, false, 2, 1, null, 9663676416.00000000, null, 2, -1, 0.012000000, null, -32767.0, -801.012]
          - [10.63, 11, -0.0, null, 1, true, false, -32, false, 362880, 2, 5.0, 44.91697950, false, 1, -1, null, 13, 2.0, null]
          - [null, -55924, -0.0, 0.014384271758913993, 0, true, false, 58641612800, false, 20922789888000, 0, -6.0, null, false, 0, -1, -9223372036854775807.001000000, -6, 3.0, 9223372036854719883.001]
          - [null, 11, -0.0, -8.127471208572388, 0, true, false, 16, false, null, 63, -8.0, 9663676411.50000450, false, 1, -1, -9.999999999, -3, .nan, 139.000]
          - [2.67, 12, -0.0, -3.693842019073699e-24, 0, true, true, -11, false, null, 7, null, 15.75000000, true, 1, -1, 8.001000000, 21161, 145.0, 3.999]
          - [0.00, null, -0.0, -0.0, 0, true, false, null, false, null, 58, 126.0, -45.00000000, null, 2, 127, 10.000000000, -130, .nan, -10.000]
          - [null, 8, -0.0, -0.0, 1, true, false, 2, false, null, 1, 7.0, null, null, 3, -1, -0.009000000, -1, .nan, 8.009]
          - [-13.27, -1, -0.0, -2027.4322276830674, 1, true, false, 0, false, null, 7, -29.0, -54.00000450, false, 3, 127, -8.999000000, -5, 114.0, 7.999]
          - [0.00, 50134, -0.0, -9.687294876658695e+25, 0, true, false, 32, false, null, 64, 120.0, 0.00000450, false, 3, -1, 128.001000000, -1, .nan, 50005.999]
      - {error: CAST_OVERFLOW, rows: [[1024, -1, 27, -7, -1.001, 0.04, null, 2.675, 2.3199813213720098e+20, 2.07086839415298e-21, null, false, true]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[1, -1, 8, -657920012, -0.004, 0.12, -4033351498.647841, 577410840199177.1, 7.0, null, true, true, false]]}
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[1, -8, -3, 11, -128.000, -0.99, -2147483647.000001, -5.0, 1.6254942417144775, null, false, false, true]]}
      - {error: REMAINDER_BY_ZERO, rows: [[2048, 0, 21161, 12, 8.001, 32767.99, -3.500000, 4.848480104501227e-24, -0.7618556618690491, 1559.0, true, true, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[128, 126, -250, 0, 10.000, -128.00, 10.000000, 32768.0, -0.0, 4.5, true, true, false]]}
      - {error: DIVIDE_BY_ZERO, rows: [[8192, 126, -250, 0, 10.000, -128.00, 10.000000, 32768.0, -0.0, 4.5, true, true, false]]}

  random_5_23:
    input: {live: int64 not null, in0: "smallint", in1: "tinyint", in2: "int", de0: "decimal(38,0)", de1: "decimal(17,2)", de2: "decimal(19,2)", fl0: "float", fl1: "double", fl2: "float", bo0: "boolean", bo1: "boolean", bo2: "boolean", st0: "string", st1: "string", st2: "string", da0: "date", da1: "date", da2: "date", ti0: "timestamp", ti1: "timestamp", ti2: "timestamp", sp1: "duration", sp2: "duration"}
    select:
      r0: "if(live & 1 <> 0, concat_ws('-', (reverse(st0) || replace(case when False then st2 when bo1 then st0 end, st0, st0)), lpad(lpad(st1, 4, st1), int(690S % 9), greatest(st2, nvl2(de2, st1, st1), '.ßtrue0.5'))), null)"
      r1: "if(live & 2 <> 0, coalesce(de1, fl0), null)"
      r2: "if(live & 4 <> 0, timestampadd(hour, quarter(ti0), try_cast(round(pmod(in2, -1859730930933L)) as timestamp)), null)"
      r3: "if(live & 8 <> 0, coalesce(case when bo2 then da2 else da2 end, try_cast(pmod((fl1 % case when bo0 then in1 else in1 end), in1) as timestamp)), null)"
      r4: "if(live & 16 <> 0, rint(case when bo2 then fl1 when bo0 then fl1 end), null)"
      r5: "if(live & 32 <> 0, bround(0.000000000000000000000000000000003BD, 3), null)"
      r6: "if(live & 64 <> 0, extract(second from nvl2(ti2, ti1, ti1)), null)"
      r7: "if(live & 128 <> 0, try_multiply(nanvl(fl2, in2), bround(in1)), null)"
      r8: "if(live & 256 <> 0, abs(sp1), null)"
      r9: "if(live & 512 <> 0, nvl2(in1, de0, de0), null)"
      r10: "if(live & 1024 <> 0, greatest(fl0, fl0, -94885734514688.0F), null)"
      r11: "if(live & 2048 <> 0, timestampdiff(month, timestamp_millis(in0), nullif(ti1, ti2)), null)"
      r12: "if(live & 4096 <> 0, (case da0 when da0 then date '1970-08-08' when date '1926-11-16' then da0 else da1 end < timestamp '1970-01-01 00:18:28.095509'), null)"
      r13: "if(live & 8192 <> 0, length(st0), null)"
      r14: "if(live & 16384 <> 0, dayofyear(trunc(if((-1.5578452348709106F <= -778825523756.9823D), make_date(1999 + int(in1 % 9), int(in1 % 9), 10S), da2), 'quarter')), null)"
      r15: "if(live & 32768 <> 0, (- bround(de0, 7)), null)"
      r16: "if(live & 65536 <> 0, nullif(coalesce(nvl2(interval -9 microseconds, bo2, bo1), endswith(st1, null)), (round(de0, 30) <> -0.0001BD)), null)"
      r17: "if(live & 131072 <> 0, translate(rtrim(nvl2(in2, st1, st1)), 'a', 'A'), null)"
      r18: "if(live & 262144 <> 0, nvl2(contains(st2, st2), sp2, sp2), null)"
      r19: "if(live & 524288 <> 0, trunc(trunc(if((bo2 and bo0), da0, date_add(da1, in2)), 'quarter'), 'quarter'), null)"
    returns: {r0: "string", r1: "double", r2: "timestamp", r3: "timestamp", r4: "double", r5: "decimal(4,3)", r6: "decimal(8,6)", r7: "double", r8: "duration", r9: "decimal(38,0)", r10: "float", r11: "bigint", r12: "boolean", r13: "int", r14: "int", r15: "decimal(38,0)", r16: "boolean", r17: "string", r18: "duration", r19: "date"}
    examples:
      - rows:
          - [1048575, -32768, -9, 4, -2147483649, -116992.35, 64.01, 218.0046844482422, 1e-07, -0.29288142919540405, true, false, true, "bb", "日.", "12", null, "1971-09-04", "2056-11-27", "1968-12-03 16:59:51.713855", "2090-12-23 09:04:04.885451", "1970-01-01 01:03:03.927484", 269635, null]
          - [1048575, -5, -5, -2147483647, 6, null, 0.04, 9.089818104640307e+16, -1.282204539827955, 3.461264608262127e-10, true, true, true, "é", "%日 ab", "日日", "1933-06-30", null, "1976-07-18", "1972-03-24 11:02:58.238662", "2059-04-22 06:06:17.398228", null, -5, 3036878755]
          - [1048575, -1, 11, 49999, -767992642831504425045, 2.50, 62849642398304.90, .inf, 8.195756962510905e-19, 9.756904306102318e-23, null, false, false, ".", "trueA", "é", "1976-11-15", "1912-12-07", "2067-04-12", "2021-12-28 12:45:22.025771", "2001-07-21 14:33:47.529167", "1969-12-31 23:58:01.715655", 7699940120, -7]
          - [524287, 10, -6, 2147483647, 9, 999999999999999.99, 2679.61, 0.5, -5.8425, -1163.4000244140625, false, true, false, "aß", "é", "-aé日1969-12-31 23:59:59.52024-02-29é2024-02-29true1969-12-31 23:59:59.5_b", "1917-05-22", "1882-02-18", "1934-04-09", "1970-01-01 00:14:43.348016", null, "1970-01-01 00:34:20.801570", 62, -99999999999999]
          - [1048575, -351, null, 0, 1, 999999999999999.99, -172921479.93, -32768.0, 2.4969, -4.932010408853421e+26, true, false, false, "ab", "ab", "-", "2033-05-29", null, "2026-01-16", "2042-01-15 05:33:32.285230", "1980-11-21 08:39:57.052619", "1980-03-09 04:44:50.355977", -100000000000000, 255439]
          - [1048575, -32768, null, 398743, 0, 24318709.64, -0.03, -7.234278513613235e-26, -0.1767828173092698, -1.0, null, true, null, "", "bab", "12-12a_-0.5ß1969-12-31 23:59:59.5%_2024-02-29", "1956-07-13", "2074-03-05", "2033-02-09", "2074-11-21 15:44:41.916698", "2007-02-19 11:53:27.061462", "2058-05-18 01:18:55.252989", 11, -3]
          - [524287, 7, -4, -2147483648, -9, -590.76, 69.42, 1.0000000116860974e-07, -.inf, -1.5431323051452637, true, false, false, "-A,%", "12--0.5", "0.50.5", "1951-05-28", "2061-04-03", "2000-10-04", "1970-01-01 00:53:54.026000", "2003-09-11 01:25:01.114569", "1970-01-01 00:31:19.866745", 11, 19]
          - [524287, 2499, -5, 67233278, 2, -412.97, 8.01, -156119580672.0, .nan, -902.3099975585938, null, true, true, "é-", "ß", "2024-02-29true12 abA.1e3b%éab", "2025-01-23", "2069-07-14", "2040-05-24", "2075-09-06 05:02:26.585033", "2007-12-30 05:40:20.974153", "2013-03-13 16:21:29.649492", -260907, 0]
          - [1048575, -6, -17, 6, -1848939742633, 1.99, 31680.75, -0.7893202900886536, -0.067197294816889, 0.5, null, false, false, null, "0.5.,_%._btrue_2024-02-29true", "ab0.51969-12-31 23:59:59.52024-02-29", null, "2074-08-28", "1941-04-09", "1970-01-01 00:50:16.352512", "1954-05-17 11:55:51.400773", "2019-10-15 00:22:33.246839", -920, -42682792]
          - [1048575, 23, 0, 15337, -2, -0.08, -0.08, 5.0, 9.223372036854776e+18, -0.0, false, false, false, "ß1e3ab121e3é日日ab日true_", "2024-02-29", ",", "1945-01-26", "1963-08-25", "1936-05-31", "1970-01-01 00:42:37.871204", "2014-05-27 01:34:10.274836", "1993-10-06 22:47:15.045669", -13115841639415, null]
          - [1048575, 7, 7, -3, 4, -0.06, 12.00, -.inf, -2.0, -1.170741319656372, true, true, true, "trueAb ", "121969-12-31 23:59:59.5", null, "1862-05-21", "1866-02-01", "1952-08-14", "2093-04-08 14:26:25.596350", "1947-03-04 09:47:05.039393", "2025-06-08 22:22:39.641784", 1394, 2]
          - [1048575, 10, -117, -9, 6, -0.06, -936.46, -0.7256008982658386, .inf, -2.0, true, false, true, ",b", "é", "12", "2018-07-31", "1953-11-27", "1943-08-18", "2018-01-01 14:46:31.118749", "1941-03-16 22:34:21.072278", "1970-01-01 00:58:53.643563", 0, -3]
          - [1048575, 0, 3, 4, -2147483649, 999999999999999.98, -0.09, 0.00016799650620669127, null, 6.18900521658361e-05, true, false, true, ",1e3日2024-02-29true2024-02-29é0.5 abtrue%", "ab", "ß", "1890-02-11", "2078-06-11", "2051-12-14", "1970-01-01 00:26:41.239921", "1976-04-28 18:01:35.172174", "2032-02-02 01:43:38.911957", 0, -71270499]
          - [491519, 2, -2, 2026551369, -99999999999999999999999999999999999998, 0.10, -3.01, 8070.89990234375, 10.0, 6.75, true, true, false, "", "0.512", "b0.5", "1914-07-24", "2028-08-15", "1972-10-23", "1974-12-15 13:58:31.612047", "2006-09-03 07:46:01.321537", "1970-01-01 00:26:32.309845", -99999999999999, 0]
          - [1048575, 12, -2, -1001, 2147483648, -1.50, -2.00, 6.797999858856201, -1.5534925901652135, -1.2179197072982788, true, false, true, ",é12A-é1969-12-31 23:59:59.50.52024-02-292024-02-291e3,", "%bAab", "1969-12-31 23:59:59.5", "1868-11-21", "1910-05-31", "1929-04-08", "1958-11-20 22:15:29.259666", "1970-01-01 00:57:08.528354", "2035-06-15 20:43:48.173365", null, 0]
          - [1048575, null, -57, 1279, 4, -0.01, null, -3.882167365748135e-32, null, 1.0000000116860974e-07, false, true, true, null, ". %_%-a.-ß日%", "0.5", "2048-06-20", "2005-03-08", "1862-05-22", null, "1970-01-01 00:43:15.049267", "1938-08-27 14:19:44.914188", 20, 0]
        expect:
          - ["日.日.日.", -116992.35, "1970-01-01 04:00:04", "2056-11-27 00:00:00", 0.0, 0.000, 4.885451, 2.6359328627586365, 269635, -2147483649, 218.0046844482422, 1451, false, 2, 275, 2147483649, null, "日.", null, null]
          - ["éé-日日%日 a", 9.089818104640307e+16, "1901-12-13 21:45:53", "1976-07-18 00:00:00", -1.0, 0.000, 17.398228, -1.7306323041310634e-09, 5, 6, 9.089818104640307e+16, 1071, false, 1, 183, -6, null, "%日 Ab", 3036878755, "1933-04-01"]
          - ["éétrue", 2.5, "1970-01-01 17:53:19", "2067-04-12 00:00:00", null, 0.000, 47.529167, 1.073259473671255e-21, 7699940120, -767992642831504425045, .inf, 378, false, 1, 91, 767992642831504425045, false, "trueA", -7, "2049-10-01"]
          - ["ßaaß-éééééé", 1000000000000000.0, "2038-01-19 04:14:07", "1934-04-09 00:00:00", null, 0.000, null, 6980.400146484375, 62, 9, 0.5, null, false, 2, 91, -9, false, "é", -99999999999999, null]
          - ["ababab", 1000000000000000.0, "1970-01-01 01:00:00", "2026-01-16 00:00:00", 2.0, 0.000, 57.052619, null, 100000000000000, 1, -32768.0, 130, false, 2, 1, -1, false, "Ab", 255439, null]
          - ["-babbab", 24318709.64, "1970-01-05 18:45:43", "2033-02-09 00:00:00", null, 0.000, 27.061462, null, 11, 0, -7.234278513613235e-26, 445, false, 0, 1, 0, null, "bAb", -3, "3165-10-01"]
          - ["1212--", -590.76, "1901-12-13 21:45:52", "2000-10-04 00:00:00", -.inf, 0.000, 1.114569, 6.172529220581055, 11, -9, 1.0000000116860974e-07, 404, false, 4, 275, 9, false, "12--0.5", 19, null]
          - ["-éé--ßßßßßß", -412.97, "1972-02-18 06:54:38", "2040-05-24 00:00:00", .nan, 0.000, 20.974153, 4511.549987792969, 260907, 2, -156119580672.0, 455, false, 2, 92, -2, null, "ß", 0, null]
          - ["ab0.5.", 1.99, "1970-01-01 01:00:06", "1941-04-09 00:00:00", null, 0.000, 51.400773, -8.5, 920, -1848939742633, -0.7893202900886536, -187, false, null, 91, 1848939742633, false, "0.5.,_%._btrue_2024-02-29true", -42682792, "2074-07-01"]
          - ["202024", -0.08, "1970-01-01 05:15:37", "1936-05-31 00:00:00", null, 0.000, 10.274836, -0.0, 13115841639415, -2, 5.0, 532, false, 22, 92, 2, false, "2024-02-29", null, "2005-07-01"]
          - [" bAeurttrueAb -121219", -0.06, "1970-01-01 01:59:57", "1952-08-14 00:00:00", -2.0, 0.000, 5.039393, -8.195189237594604, 1394, 4, -94885734514688.0, -273, false, 7, 183, -4, null, "121969-12-31 23:59:59.5", 2, "1862-04-01"]
          - ["éééééé", -0.06, "1970-01-01 00:59:51", "1943-08-18 00:00:00", .inf, 0.000, 21.072278, 234.0, 0, 6, -0.7256008982658386, -345, false, 2, 182, -6, null, "é", -3, "2018-07-01"]
          - ["ßßabab", 1000000000000000.0, "1970-01-01 01:00:04", "2051-12-14 00:00:00", null, 0.000, 35.172174, 0.0001856701564975083, 0, -2147483649, 0.00016799650620669127, 75, false, 41, 274, 2147483649, null, "Ab", -71270499, "1890-01-01"]
          - ["-b00.51", 0.1, "2034-03-21 14:56:09", "1972-10-23 00:00:00", 10.0, 0.000, 1.321537, -13.5, 99999999999999, -99999999999999999999999999999999999998, 8070.89990234375, 440, false, 0, 275, null, false, "0.512", 0, null]
          - ["19%bAa", -1.5, "1970-01-01 03:43:19", "1929-04-08 00:00:00", -2.0, 0.000, 8.528354, 2.4358394145965576, null, 2147483648, 6.797999858856201, 0, false, 55, 91, -2147483648, null, "%bAAb", 0, "1868-10-01"]
          - ["0.. %_", -0.01, null, "1862-05-22 00:00:00", null, 0.000, 15.049267, -5.700000066610755e-06, 20, 4, -3.882167365748135e-32, null, false, null, 91, -4, null, ". %_%-A.-ß日%", 0, "2008-07-01"]
      - {error: NUMERIC_VALUE_OUT_OF_RANGE, rows: [[32768, 2, -2, 2026551369, -99999999999999999999999999999999999998, 0.10, -3.01, 8070.89990234375, 10.0, 6.75, true, true, false, "", "0.512", "b0.5", "1914-07-24", "2028-08-15", "1972-10-23", "1974-12-15 13:58:31.612047", "2006-09-03 07:46:01.321537", "1970-01-01 00:26:32.309845", -99999999999999, 0]]}

