# Made by make_cases.py: every answer is from Apache Spark 4.1.2. Do not edit.
version: 1
kernels:
  random_regexes_0:
    input: {a: "string"}
    select:
      r0: "a rlike r'^[é-本]{0,2}.([^😀]{2}\\d[Z-a]){2}|\\u00e9[^😀]+|(?:\\r[\\w-é]{2})?a$'"
      r1: "a rlike r'(^|-)(?:\\S]\\d*|😀+)(-|$)'"
      r2: "a rlike r'(?s)^\\r\\W+(-|$)'"
      r3: "a rlike r'(?i)^[ab]$'"
      r4: "a rlike r'^(?:[a-c1-]{0,2}\\n*?A{1,3}?)\\x41*?é\\z'"
      r5: "a rlike r'(^|-)[a-c1-]{2}\\x41{1,3}?$'"
      r6: "a rlike r'(^|-)\\w{0,2}é{2,}(-|$)'"
      r7: "a rlike r'\\A[.^$]?\\W*$'"
      r8: "a rlike r'(?s)^\\.\\w\\z'"
      r9: "a rlike r'^a{2}\\d{1,3}?|(\\w|[Z-a][é-本]{2}\\n{2,}|\\u00e9)*1{2,}|\\S$'"
      r10: "a rlike r'\\u00e9[Z-a]{0,2}é(-|$)'"
      r11: "a rlike r'(?i)(^|-)\\D{2,}a\\z'"
      r12: "a rlike r'(?s)^[\\w-é]{0,2}\\r\\S?$'"
      r13: "a rlike r'^[é-本]{0,2}\\n*?\\.{0,2}|\\s{0,2}(a{2}\\S*?\\.?)-{0,2}|[^\\d\\s][^\\d\\s][ab]'"
      r14: "a rlike r'(?s)^[Z-a]]|[\\w-é]{0,2}[^a]+$'"
      r15: "a rlike r'\\A(1{0,2}-?A)a(-|$)'"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "bool", r4: "bool", r5: "bool", r6: "bool", r7: "bool", r8: "bool", r9: "bool", r10: "bool", r11: "bool", r12: "bool", r13: "bool", r14: "bool", r15: "bool"}
    examples:
      - rows: [["A"], ["_1b "], ["_😀a"], ["-a"], [""], [null], ["é\U00002028本"], ["\U00000085.1é"], ["\U000000851"], ["b"], ["aB"], ["\U000000851\néB-"], ["1\n 本1]"],
          ["a]a"], ["1本_"], ["]bb"], [null], ["b \U00002028-_A"], [""], ["😀 .1a\r"], ["\U000000851"], ["1.]"], ["-😀]."], ["😀"], ["a\U00000085"], [""], ["Aa"], ["BbA"],
          ["]B"], ["_a11"], ["A"], ["\U00002028_"], ["ab"], ["_"], [".b\U00002028"], ["_.aé😀]"], ["ab"], ["\r"], ["本1"], [""], [""], ["\U00002028."], ["aba-\r-"],
          ["B B"], ["ab"], ["1"], ["\n"], ["\U00000085\n."], ["b本ab\U00000085b"], ["\n11B\r-"], ["a.aa"], ["\n"], ["a.."], ["\r.\U00000085"], ["aa"], [""], ["\n"],
          ["A\U00002028"], ["_"], ["本"], ["😀.\n"], ["BbBa"], ["本B"], ["a\U00000085\U00002028"], ["A"], ["\r_1bbb"], ["a本"], ["\U000000851B"], ["😀-\U00000085"], ["."],
          ["A"], [null], ["A"], ["a"], [null], [" \rb"], ["a\U00000085b"], ["\n"], ["é"], ["ab"]]
        expect: [[false, false, false, true, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false,
          false, false, false, false, false, false, true, true, false], [true, false, false, false, false, false, false, false, false, true, false, true, false, true,
          false, false], [true, false, false, false, false, false, false, false, false, true, false, false, false, true, false, false], [false, false, false, false,
          false, false, false, true, false, false, false, false, false, true, false, false], [null, null, null, null, null, null, null, null, null, null, null, null,
          null, null, null, null], [true, false, false, false, false, false, false, true, false, true, false, false, false, true, true, false], [false, false, false,
          false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true,
          false, false, false, true, true, false], [false, false, false, true, false, false, false, false, false, true, false, false, false, true, true, false], [false,
          false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [true, false, false, false, false, false, false, false,
          false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true,
          false], [true, false, false, false, false, false, false, false, false, true, false, true, false, true, true, false], [false, false, false, false, false, false,
          false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false,
          true, true, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [false, false, false, false, false, false,
          false, false, false, true, false, true, false, true, true, false], [false, false, false, false, false, false, false, true, false, false, false, false, false,
          true, false, false], [true, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false,
          false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false,
          false, false, true, true, false], [false, false, false, false, false, false, false, true, false, true, false, false, false, true, true, false], [false, true,
          false, false, false, false, false, true, false, true, false, false, false, true, true, false], [true, false, false, true, false, false, false, false, false,
          true, false, false, false, true, true, false], [false, false, false, false, false, false, false, true, false, false, false, false, false, true, false, false],
          [true, false, false, false, false, false, false, false, false, true, false, false, false, true, false, true], [false, false, false, false, false, false, false,
          false, false, true, false, true, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true,
          true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, true, false,
          false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false,
          false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false,
          false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true,
          false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false,
          false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, true,
          false, false, false, false, true, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true,
          false], [false, false, false, false, false, false, false, true, false, false, false, false, false, true, false, false], [false, false, false, false, false,
          false, false, true, false, false, false, false, false, true, false, false], [false, false, false, false, false, false, false, true, false, true, false, false,
          false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false,
          false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true,
          false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false,
          false, false, false, false, false, false, true, false, false, false, false, false, true, true, false], [false, false, false, false, false, false, false, true,
          false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true,
          false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [true, false, false, false, false, false,
          false, false, false, true, false, true, false, true, false, false], [false, false, false, false, false, false, false, true, false, false, false, false, false,
          true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, true, false,
          false, false, false, true, false, true, false, false, true, true, true, false], [true, false, false, false, false, false, false, false, false, true, false,
          false, false, true, false, false], [false, false, false, false, false, false, false, true, false, false, false, false, false, true, false, false], [false,
          false, false, false, false, false, false, true, false, false, false, false, false, true, true, false], [false, false, false, true, false, false, false, false,
          false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true,
          false], [false, false, false, false, false, false, false, true, false, true, false, false, false, true, true, false], [false, false, false, false, false, false,
          false, true, false, true, false, false, false, true, true, false], [true, false, false, false, false, false, false, false, false, true, false, true, false,
          true, false, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false,
          false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, true, false, false, false, false, false, true, false,
          false, false, true, true, false], [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false,
          false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, false, false,
          true, false, false, false, true, true, false], [false, true, false, false, false, false, false, true, false, true, false, false, false, true, true, false],
          [false, false, false, false, false, false, false, true, false, true, false, false, false, true, true, false], [false, false, false, true, false, false, false,
          false, false, true, false, false, false, true, true, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null],
          [false, false, false, true, false, false, false, false, false, true, false, false, false, true, true, false], [true, false, false, true, false, false, false,
          false, false, true, false, false, false, true, false, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null],
          [false, false, false, false, false, false, false, false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false,
          false, false, true, false, false, false, true, true, false], [false, false, false, false, false, false, false, true, false, false, false, false, false, true,
          true, false], [false, false, false, false, false, false, false, true, false, true, false, false, false, true, true, false], [false, false, false, false, false,
          false, false, false, false, true, false, false, false, true, true, false]]

  random_regexes_1:
    input: {a: "string"}
    select:
      r0: "a rlike r'\\n$'"
      r1: "a rlike r'(?s)^\\r(\\D{1,3}?é*?){2,}|\\.\\s{0,2}\\z'"
      r2: "a rlike r'(?i)\\A(?:\\.A.|[^\\d\\s])([^\\d\\s][é-本]A?|b+.+\\.)'"
      r3: "a rlike r'(?s)([ab][^😀]?1{2})*(?:]{1,3}?|1\\S*?){0,2}(?:[.^$]+\\s{1,3}?\\r{2}|.{2,}[Z-a]*?\\W{1,3}?)*'"
      r4: "a rlike r'^\\n'"
      r5: "a rlike r'(^|-)\\.(?:]\\u00e9{1,3}?]+|\\.|\\r{0,2}\\s)*$'"
      r6: "a rlike r'(?s)^(\\n+é\\x41|[a-c1-][ab]{2,}[\\w-é]|]*\\r)(?:[ab]+){1,3}?|(.+-{2}[.^$])?[Z-a][é-本]*?|(?:]{0,2}\\x41?)'"
      r7: "a rlike r'(?i)^(\\D|[^\\d\\s]|\\W\\w+)$'"
      r8: "a rlike r'[^\\d\\s]{2}1{2}$'"
      r9: "a rlike r'(?i)1[\\w-é]{2}|]{1,3}?(?:\\u00e9?\\s|\\s+é]+|😀)\\w+|(?:\\S{0,2}|[^\\d\\s])(-|$)'"
      r10: "a rlike r'(?i)(^|-)-\\n{2}([é-本]{2,}[^😀]{2,})|😀\\S{1,3}?|]([é-本]{2}|\\S{0,2}|[.^$]\\n[Z-a]?)*?\\z'"
      r11: "a rlike r'(?i)^bb{2}|[\\w-é]-[Z-a](-|$)'"
      r12: "a rlike r'(?i)(^|-)\\d{2,}1+$'"
      r13: "a rlike r'[.^$]{0,2}[^a]{2}[Z-a](-|$)'"
      r14: "a rlike r'(?s)\\A(?:\\d{2}]+é|[^a][.^$]+)[ab]*|1*?([é-本]\\S{0,2}\\d|\\W){2}$'"
      r15: "a rlike r'(?s)\\A[^a]{0,2}\\.*\\z'"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "bool", r4: "bool", r5: "bool", r6: "bool", r7: "bool", r8: "bool", r9: "bool", r10: "bool", r11: "bool", r12: "bool", r13: "bool", r14: "bool", r15: "bool"}
    examples:
      - rows: [["é"], ["-b"], ["Aa\n"], ["_.a"], ["A-b.b😀"], ["本A-"], [""], ["B_本"], ["a本"], ["-\U00000085b\U00000085"], ["a"], ["1本A本"], ["ab"], ["\U00002028"], [""],
          ["é "], ["1\naé"], ["b_本"], ["\n_"], ["_A"], ["\U00000085"], [""], [null], [null], ["\nBb"], ["😀"], [null], ["a1a_\n\U00000085"], [null], ["a"], ["_"],
          ["]本é\n"], ["BAA"], ["a\U00000085"], ["1é]"], ["..é"], ["é"], ["A"], ["a"], ["\naa"], [" aBa"], [null], ["😀\r_"], ["a😀"], [""], [""], ["本A1"], ["a\n"], ["B1"],
          ["a]_\U00002028"], [".\r\nBb1"], ["1"], ["a"], ["BB1B本 "], ["B"], ["-_A"], ["\U00000085\U00002028\n"], [""], [" \nAA-1"], ["1_\U00002028"], ["a"],
          [".\U00000085"], ["\U00000085]\n"], ["本b"], ["]\n😀b\n "], ["\r 😀"], ["-\r"], ["_1\U00000085"], ["本\n\U00002028A"], ["😀  1\r😀"], [""], ["a\U00002028é]"],
          [" \U00002028"], ["]\U00002028A1\U00000085\U00000085"], ["_a"], ["."], ["A"], [null], [""], ["A]本"]]
        expect: [[false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true,
          true, false, true, false, false, false, false, false, true], [true, false, false, true, false, false, true, false, false, true, false, false, false, false,
          false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, true, true, false], [false, false, false, true, false,
          false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false,
          false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false, false, true,
          true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true,
          false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false],
          [false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true,
          false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false,
          false, false], [false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, true], [false, false, false, true, false,
          false, true, false, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true, false, false, true, false, false,
          false, false, true, true], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, true,
          true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, true, false, true, true, false, true,
          false, false, false, false, false, true], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false,
          false, false, true, false, false, true, true, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true, false,
          false, true, false, false, false, false, false, true], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [null,
          null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [false, false, false, true, true, false, true, true, false, true,
          false, false, false, false, false, false], [false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, true], [null,
          null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [true, false, false, true, false, false, true, false, false, true,
          false, false, false, false, true, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [false, false,
          false, true, false, false, true, true, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, true, false,
          true, false, false, false, false, false, true], [true, false, true, true, false, false, true, false, false, true, false, false, false, false, true, false],
          [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true,
          true, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, true, false, false, true,
          true, false], [false, false, true, true, false, false, true, false, false, true, false, false, false, false, true, false], [false, false, false, true, false,
          false, true, true, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true, true, false, true, false, false,
          false, false, false, true], [false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, false], [false, false, false,
          true, true, false, true, true, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, true, false, true, false,
          false, false, false, false, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [false, false, false,
          true, false, false, true, false, false, true, false, false, false, true, false, false], [false, false, false, true, false, false, true, false, false, true,
          false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false,
          false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true, true,
          false, true, false, false, false, false, false, false], [true, false, false, true, false, false, true, true, false, true, false, false, false, false, false,
          false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false, false, false, true, false, false,
          true, false, false, true, true, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false,
          false, false, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true], [false, false, false, true,
          false, false, true, true, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false, false, true, false,
          false, false, false, true, false], [false, false, false, true, false, false, true, true, false, true, false, false, false, false, false, true], [false, false,
          false, true, false, false, true, true, false, true, false, false, false, false, false, false], [true, false, false, true, false, false, true, false, false,
          true, false, false, false, false, true, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, true],
          [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true,
          false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, true, false, true, false, false, false, false,
          false, false], [false, false, false, true, false, true, true, true, false, true, false, false, false, false, true, true], [true, false, false, true, false,
          false, true, false, false, true, false, false, false, false, true, false], [false, false, false, true, false, false, true, true, false, true, false, false,
          false, false, false, true], [false, false, false, true, false, false, true, false, false, true, true, false, false, false, true, false], [false, true, false,
          true, false, false, true, false, false, true, false, false, false, false, true, false], [false, false, false, true, false, false, true, true, false, true,
          false, false, false, false, true, true], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false,
          false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false, false, false, true, false, false, true, false,
          false, true, false, false, false, false, true, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false,
          true], [false, false, true, true, false, false, true, false, false, true, true, false, false, true, true, false], [false, false, false, true, false, false,
          true, true, false, true, false, false, false, false, true, true], [false, false, false, true, false, false, true, false, false, true, true, false, false, false,
          true, false], [false, false, false, true, false, false, true, false, false, true, false, false, false, false, false, false], [false, true, false, true, false,
          true, true, true, false, true, false, false, false, false, false, true], [false, false, false, true, false, false, true, true, false, true, false, false, false,
          false, false, true], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [false, false, false, true, false, false,
          true, false, false, true, false, false, false, false, false, true], [false, false, true, true, false, false, true, false, false, true, true, false, false,
          false, true, false]]

  line_ends:
    input: {a: "string"}
    select:
      r0: "a rlike r''"
      r1: "a rlike r'^'"
      r2: "a rlike r'$'"
      r3: "a rlike r'^$'"
      r4: "a rlike r'a$'"
      r5: "a rlike r'a\\Z'"
      r6: "a rlike r'a\\z'"
      r7: "a rlike r'a\\r$'"
      r8: "a rlike r'\\r$'"
      r9: "a rlike r'a\\s$'"
      r10: "a rlike r'a.$'"
      r11: "a rlike r'(a|)^a'"
      r12: "a rlike r'a^'"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "bool", r4: "bool", r5: "bool", r6: "bool", r7: "bool", r8: "bool", r9: "bool", r10: "bool", r11: "bool", r12: "bool"}
    examples:
      - rows: [[""], ["\n"], ["\r"], ["\r\n"], ["\n\n"], ["\n\r"], ["\r\r\n"], ["\U00000085"], ["\U00002029"], ["\u000b"], ["b"], ["a"], ["a\n"], ["a\r"], ["a\r\n"],
          ["a\n\n"], ["a\n\r"], ["a\r\r\n"], ["a\U00000085"], ["a\U00002029"], ["a\u000b"], ["ab"]]
        expect: [[true, true, true, true, false, false, false, false, false, false, false, false, false], [true, true, true, true, false, false, false, false, false, false,
          false, false, false], [true, true, true, true, false, false, false, false, true, false, false, false, false], [true, true, true, true, false, false, false,
          false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false], [true, true, true, false,
          false, false, false, false, true, false, false, false, false], [true, true, true, false, false, false, false, false, true, false, false, false, false], [true,
          true, true, true, false, false, false, false, false, false, false, false, false], [true, true, true, true, false, false, false, false, false, false, false,
          false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false,
          false, false, false, false, false], [true, true, true, false, true, true, true, false, false, false, false, true, false], [true, true, true, false, true, true,
          false, false, false, true, false, true, false], [true, true, true, false, true, true, false, true, true, true, false, true, false], [true, true, true, false,
          true, true, false, false, false, false, false, true, false], [true, true, true, false, false, false, false, false, false, true, false, true, false], [true,
          true, true, false, false, false, false, false, true, true, false, true, false], [true, true, true, false, false, false, false, true, true, true, false, true,
          false], [true, true, true, false, true, true, false, false, false, false, false, true, false], [true, true, true, false, true, true, false, false, false, false,
          false, true, false], [true, true, true, false, false, false, false, false, false, true, true, true, false], [true, true, true, false, false, false, false,
          false, false, false, true, true, false]]

  common_regexes:
    input: {a: "string"}
    select:
      r0: "a rlike '^[\\\\w.+-]+@[\\\\w-]+(\\\\.[a-z]{2,})+$'"
      r1: "a not regexp '(?i)error|warn(ing)?'"
      r2: "regexp_like(a, r'^\\d{1,3}(\\.\\d{1,3}){3}$')"
      r3: "rlike(upper(a), '^-?[0-9]*[.]?[0-9]+$')"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "bool"}
    examples:
      - rows: [["a.b+c@d-e.co.uk"], ["a@b.c"], ["a WARNING"], ["10.0.0.255"], ["1.2.3"], ["-.5"], [null]]
        expect: [[true, true, false, false], [false, true, false, false], [false, false, false, false], [false, true, true, false], [false, true, false, false], [false, true,
          false, true], [null, null, null, null]]
