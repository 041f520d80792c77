# Made by make_cases.py: every answer is from Apache Spark 4.1.2. Do not edit.
version: 1
kernels:
  elements:
    input: {a: "list<int16>", b: "large_list<string_view>", c: "int32"}
    select:
      r0: "get(a, c)"
      r1: "array_position(a, c)"
      r2: "array_contains(a, c / 2)"
      r3: "array_contains(a, c * 1.0)"
      r4: "slice(b, nullif(c, 0), 2)"
      r5: "size(slice(a, 2, abs(c)))"
      r6: "array_join(b, '-')"
      r7: "string(b)"
      r8: "array_join(a, ', ', '?')"
      r9: "concat_ws('/', b, c, a)"
      r10: "array_max(b)"
      r11: "upper(get(b, c))"
    returns: {r0: "int16", r1: "int64", r2: "bool", r3: "bool", r4: "list<string>", r5: "int32", r6: "string", r7: "string", r8: "string", r9: "string", r10: "string", r11: "string"}
    examples:
      - rows: [[[], ["é本aa本 本a éa😀😀aa,😀", "😀é,", ",bé本😀😀 😀😀aéébé😀😀,"], 1], [[2], ["", " a,ééb ,本", "bé b本,,éa", "", "😀, b本b😀é,é 本😀😀,a本a😀 b,😀 本 a,本b"], 3], [[0], ["a😀a本 ",
          "aa,ba", "😀éébé abb本bbé😀😀 😀a a😀 , 本😀éé ,", null, "é éaaaaa"], -1], [[0, null, -1], ["a本😀é, baé aaéb b本"], -3], [[0, 0], [], 1], [[0, null, null, null, 0],
          ["bbb本,", "a,aaa本本本b,本 ,aab😀"], -3], [[null, null], [" ", "", "a éa本 😀本,", "b aéaa😀b, ba😀😀😀aa,😀,ééb,baab😀 ", "😀 bbb本😀b"], 1], [[null, 0, 1, -1, -1],
          [" 本a,本a😀a", "本b"], 1], [[0, null, -1, 0, 2], [], 2], [[], ["b ,a本a 本😀😀aé,,a😀b,aa ab😀😀😀éabé", "b,éé😀a😀本é", "本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb"], -2], [[-1, 0, 2,
          2, 1], ["a, ", null, " ,😀", "", null], -2], [[0], ["本 本本a", "本本, ba本aé"], 2], [[null], ["本baéb,bé", "é"], -2], [[0, 2], ["é éa,", "😀b,😀é😀a😀a", "é éé😀", "本本",
          "😀本 éb ba"], -1], [[1, null, 0, 0, 2], [",ab", null], 1], [[-1, 1, 0], ["本ba😀é", "", "b 本本aéa😀 "], 2], [[0, null], ["aééba  aa", null, "é ,"], 1], [[null, -1],
          ["本😀ab,  b "], -2], [[], null, null], [[1, 2, 0], [], null], [[null, 0, null, 1, -1], ["", " ", "ééé本é é😀éaa😀,b,,,", null, ",é,😀ab,😀a"], -3], [[-1], [], 1],
          [[null, 0], ["本😀 ébbbb本", null, "b "], 2], [[0, 1, 2], ["é ", ",😀本bab,ab,a本ébbbbé,,a😀bba😀 😀😀😀", "😀", "a ", "本ééb😀"], 0], [[0, null, 0, -1, 2], [null, null,
          "éaa,é", "éa本", null], 3], [[0, 0], ["本é本", " a, 😀"], 1], [[-1, 2, null, -1, 1], ["é😀b 😀😀,,, a a本😀ba éa bé本aaaabb", "本 本 aa😀本ba本😀 😀b b"], 0], [[2, -1, null],
          [""], -2], [[], [" "], -3], [[-1, -1, 2, -1, 1], [], 2], [[null, 2, -1], [null, "abé", "b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a"], -1], [[0, 2], ["é,"], -2], [[0, 0],
          ["a", null, "é"], -3], [[], [" aab,"], -2], [[2, null], [null], -2], [[], [], -3], [[-1], [], 0], [[null], [], -1], [[], [" é,,,"], 0], [[0], [null,
          "ba,😀baééa", ",本ééabéa", "é本", "bba本本 😀a"], 2]]
        expect: [[null, 0, false, false, ["é本aa本 本a éa😀😀aa,😀", "😀é,"], 0, "é本aa本 本a éa😀😀aa,😀-😀é,-,bé本😀😀 😀😀aéébé😀😀,", "[é本aa本 本a éa😀😀aa,😀, 😀é,, ,bé本😀😀 😀😀aéébé😀😀,]", "",
          "é本aa本 本a éa😀😀aa,😀/😀é,/,bé本😀😀 😀😀aéébé😀😀,/1", "😀é,", "😀É,"], [null, 0, false, false, ["bé b本,,éa", ""], 0,
          "- a,ééb ,本-bé b本,,éa--😀, b本b😀é,é 本😀😀,a本a😀 b,😀 本 a,本b", "[,  a,ééb ,本, bé b本,,éa, , 😀, b本b😀é,é 本😀😀,a本a😀 b,😀 本 a,本b]", "2",
          "/ a,ééb ,本/bé b本,,éa//😀, b本b😀é,é 本😀😀,a本a😀 b,😀 本 a,本b/3/2", "😀, b本b😀é,é 本😀😀,a本a😀 b,😀 本 a,本b", ""], [null, 0, false, false, ["é éaaaaa"], 0,
          "a😀a本 -aa,ba-😀éébé abb本bbé😀😀 😀a a😀 , 本😀éé ,-é éaaaaa", "[a😀a本 , aa,ba, 😀éébé abb本bbé😀😀 😀a a😀 , 本😀éé ,, null, é éaaaaa]", "0",
          "a😀a本 /aa,ba/😀éébé abb本bbé😀😀 😀a a😀 , 本😀éé ,/é éaaaaa/-1/0", "😀éébé abb本bbé😀😀 😀a a😀 , 本😀éé ,", null], [null, 0, null, null, [], 2, "a本😀é, baé aaéb b本",
          "[a本😀é, baé aaéb b本]", "0, ?, -1", "a本😀é, baé aaéb b本/-3/0/-1", "a本😀é, baé aaéb b本", null], [0, 0, false, false, [], 1, "", "[]", "0, 0", "1/0/0", null, null],
          [null, 0, null, null, [], 3, "bbb本,-a,aaa本本本b,本 ,aab😀", "[bbb本,, a,aaa本本本b,本 ,aab😀]", "0, ?, ?, ?, 0", "bbb本,/a,aaa本本本b,本 ,aab😀/-3/0/0", "bbb本,", null], [null,
          0, null, null, [" ", ""], 1, " --a éa本 😀本,-b aéaa😀b, ba😀😀😀aa,😀,ééb,baab😀 -😀 bbb本😀b", "[ , , a éa本 😀本,, b aéaa😀b, ba😀😀😀aa,😀,ééb,baab😀 , 😀 bbb本😀b]", "?, ?",
          " //a éa本 😀本,/b aéaa😀b, ba😀😀😀aa,😀,ééb,baab😀 /😀 bbb本😀b/1", "😀 bbb本😀b", ""], [0, 3, null, true, [" 本a,本a😀a", "本b"], 1, " 本a,本a😀a-本b", "[ 本a,本a😀a, 本b]",
          "?, 0, 1, -1, -1", " 本a,本a😀a/本b/1/0/1/-1/-1", "本b", "本B"], [-1, 5, null, true, [], 2, "", "[]", "0, ?, -1, 0, 2", "2/0/-1/0/2", null, null], [null, 0, false,
          false, ["b,éé😀a😀本é", "本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb"], 0, "b ,a本a 本😀😀aé,,a😀b,aa ab😀😀😀éabé-b,éé😀a😀本é-本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb",
          "[b ,a本a 本😀😀aé,,a😀b,aa ab😀😀😀éabé, b,éé😀a😀本é, 本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb]", "", "b ,a本a 本😀😀aé,,a😀b,aa ab😀😀😀éabé/b,éé😀a😀本é/本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb/-2",
          "本😀bé本béé,本😀😀,aba,本aééb,aéa😀本éb", null], [null, 0, true, false, ["", null], 2, "a, - ,😀-", "[a, , null,  ,😀, , null]", "-1, 0, 2, 2, 1",
          "a, / ,😀//-2/-1/0/2/2/1", "a, ", null], [null, 0, false, false, ["本本, ba本aé"], 0, "本 本本a-本本, ba本aé", "[本 本本a, 本本, ba本aé]", "0", "本 本本a/本本, ba本aé/2/0",
          "本本, ba本aé", null], [null, 0, null, null, ["本baéb,bé", "é"], 0, "本baéb,bé-é", "[本baéb,bé, é]", "?", "本baéb,bé/é/-2", "本baéb,bé", null], [null, 0, false, false,
          ["😀本 éb ba"], 1, "é éa,-😀b,😀é😀a😀a-é éé😀-本本-😀本 éb ba", "[é éa,, 😀b,😀é😀a😀a, é éé😀, 本本, 😀本 éb ba]", "0, 2", "é éa,/😀b,😀é😀a😀a/é éé😀/本本/😀本 éb ba/-1/0/2", "😀本 éb ba",
          null], [null, 1, null, true, [",ab", null], 1, ",ab", "[,ab, null]", "1, ?, 0, 0, 2", ",ab/1/1/0/0/2", ",ab", null], [0, 0, true, false, ["", "b 本本aéa😀 "], 2,
          "本ba😀é--b 本本aéa😀 ", "[本ba😀é, , b 本本aéa😀 ]", "-1, 1, 0", "本ba😀é//b 本本aéa😀 /2/-1/1/0", "本ba😀é", "B 本本AÉA😀 "], [null, 0, null, null, ["aééba  aa", null], 1,
          "aééba  aa-é ,", "[aééba  aa, null, é ,]", "0, ?", "aééba  aa/é ,/1/0", "é ,", null], [null, 0, true, null, [], 1, "本😀ab,  b ", "[本😀ab,  b ]", "?, -1",
          "本😀ab,  b /-2/-1", "本😀ab,  b ", null], [null, null, null, null, null, null, null, null, "", "", null, null], [null, null, null, null, null, null, "", "[]",
          "1, 2, 0", "1/2/0", null, null], [null, 0, null, null, ["ééé本é é😀éaa😀,b,,,", null], 3, "- -ééé本é é😀éaa😀,b,,,-,é,😀ab,😀a",
          "[,  , ééé本é é😀éaa😀,b,,,, null, ,é,😀ab,😀a]", "?, 0, ?, 1, -1", "/ /ééé本é é😀éaa😀,b,,,/,é,😀ab,😀a/-3/0/1/-1", "ééé本é é😀éaa😀,b,,,", null], [null, 0, false, false,
          [], 0, "", "[]", "-1", "1/-1", null, null], [null, 0, null, null, [null, "b "], 1, "本😀 ébbbb本-b ", "[本😀 ébbbb本, null, b ]", "?, 0", "本😀 ébbbb本/b /2/0",
          "本😀 ébbbb本", "B "], [0, 1, true, true, null, 0, "é -,😀本bab,ab,a本ébbbbé,,a😀bba😀 😀😀😀-😀-a -本ééb😀", "[é , ,😀本bab,ab,a本ébbbbé,,a😀bba😀 😀😀😀, 😀, a , 本ééb😀]", "0, 1, 2",
          "é /,😀本bab,ab,a本ébbbbé,,a😀bba😀 😀😀😀/😀/a /本ééb😀/0/0/1/2", "😀", "É "], [-1, 0, null, null, ["éaa,é", "éa本"], 3, "éaa,é-éa本", "[null, null, éaa,é, éa本, null]",
          "0, ?, 0, -1, 2", "éaa,é/éa本/3/0/0/-1/2", "éa本", "ÉA本"], [0, 0, false, false, ["本é本", " a, 😀"], 1, "本é本- a, 😀", "[本é本,  a, 😀]", "0, 0", "本é本/ a, 😀/1/0/0",
          "本é本", " A, 😀"], [-1, 0, null, null, null, 0, "é😀b 😀😀,,, a a本😀ba éa bé本aaaabb-本 本 aa😀本ba本😀 😀b b", "[é😀b 😀😀,,, a a本😀ba éa bé本aaaabb, 本 本 aa😀本ba本😀 😀b b]",
          "-1, 2, ?, -1, 1", "é😀b 😀😀,,, a a本😀ba éa bé本aaaabb/本 本 aa😀本ba本😀 😀b b/0/-1/2/-1/1", "本 本 aa😀本ba本😀 😀b b", "É😀B 😀😀,,, A A本😀BA ÉA BÉ本AAAABB"], [null, 0, true, null,
          [], 2, "", "[]", "2, -1, ?", "/-2/2/-1", "", null], [null, 0, false, false, [], 0, " ", "[ ]", "", " /-3", " ", null], [2, 3, true, true, [], 2, "", "[]",
          "-1, -1, 2, -1, 1", "2/-1/-1/2/-1/1", null, null], [null, 3, null, true, ["b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a"], 1, "abé-b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a",
          "[null, abé, b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a]", "?, 2, -1", "abé/b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a/-1/2/-1", "b 😀,a本b a😀é😀😀b, 本本abé aa,,😀,,a", null], [null, 0,
          false, false, [], 1, "é,", "[é,]", "0, 2", "é,/-2/0/2", "é,", null], [null, 0, false, false, ["a", null], 1, "a-é", "[a, null, é]", "0, 0", "a/é/-3/0/0", "é",
          null], [null, 0, false, false, [], 0, " aab,", "[ aab,]", "", " aab,/-2", " aab,", null], [null, 0, null, null, [], 1, "", "[null]", "2, ?", "-2/2", null,
          null], [null, 0, false, false, [], 0, "", "[]", "", "-3", null, null], [-1, 0, false, false, null, 0, "", "[]", "-1", "0/-1", null, null], [null, 0, null, null,
          [], 0, "", "[]", "?", "-1", null, null], [null, 0, false, false, null, 0, " é,,,", "[ é,,,]", "", " é,,,/0", " é,,,", " É,,,"], [null, 0, false, false,
          ["ba,😀baééa", ",本ééabéa"], 0, "ba,😀baééa-,本ééabéa-é本-bba本本 😀a", "[null, ba,😀baééa, ,本ééabéa, é本, bba本本 😀a]", "0", "ba,😀baééa/,本ééabéa/é本/bba本本 😀a/2/0", "é本",
          ",本ÉÉABÉA"]]

  widened_elements:
    input: {a: "list<decimal32(3,1)>", b: "list<date>", c: "list<float32>", d: "int32"}
    select:
      r0: "array_contains(a, d)"
      r1: "array_contains(a, d / 10)"
      r2: "array_contains(a, d * 0.10)"
      r3: "string(a)"
      r4: "array_contains(b, timestamp_seconds(d * 43200))"
      r5: "string(b)"
      r6: "array_contains(c, d)"
      r7: "string(c)"
      r8: "array_min(c)"
      r9: "array_max(c)"
      r10: "c = slice(c, 1, 2)"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "string", r4: "bool", r5: "string", r6: "bool", r7: "string", r8: "float32", r9: "float32", r10: "bool"}
    examples:
      - rows: [[[1, 0, 1, -0.1, 0.2], [1970-01-02, 1970-01-03, null], [], -1], [[], [1970-01-02, 1970-01-02, 1970-01-01, 1970-01-01, null], [null], 1], [[-0.1, 0.2],
          [1970-01-02, 1970-01-01], [null, 0.0, -0.0, .nan, 0.0], -1], [[0], [null], [.nan, 1.0], 0], [[1, 0.1, 0], null, [], 0], [[0.1, 0, -0.1], [], [.nan], 0], [[0.1],
          [], [-0.0, 0.0, .nan, 0.0, -0.0], -1], [[null, 0.2, null], [null, 1969-12-31, null], [.nan, -0.0, 1.0], 2], [[0.2, 0, 0.1], [1970-01-02], [null, -0.0, 1.0, 1.0,
          0.0], 0], [[1], [1970-01-01], [-0.0, null, -0.0, 0.0, null], 2], [[1, 0, 0, 0.2, 0], [1970-01-02], [.nan, null], -1], [[-0.1, null, 0], [], [-0.0, -.inf, 0.0],
          0], [[1, null, 0.1], [], [.nan, -0.0, -0.0, -.inf, .nan], 2], [[null, 0, -0.1], [], [-.inf, 1.0, 0.0], -1], [[0, 0, 0.2], [1969-12-31], [], 0], [[1, 1],
          [1970-01-02, 1970-01-02, 1969-12-31], [null, 1.0, -.inf], 1], [[0.1, 1, 1, -0.1, -0.1], [1970-01-02, 1969-12-31], [null, 0.0, .nan, -.inf, null], 1], [[0],
          [1970-01-03, 1970-01-02, 1970-01-02], null, 0], [[0.2, 1], [], [1.0], 0], [[-0.1, 0.2], [1970-01-01, 1969-12-31, 1970-01-02, 1970-01-01, null], [], null],
          [[-0.1], [1970-01-01, 1970-01-01, 1969-12-31, 1970-01-03, 1969-12-31], [-.inf, -0.0, 0.0], null], [[1], null, [], 0], [null, [1970-01-01], [0.0, -0.0], 1],
          [[0.2, 0.2, null, null, 1], [1970-01-02, 1970-01-03, 1970-01-03], [-.inf, .nan, -.inf, .nan, -0.0], 1], [[0.1, -0.1, -0.1], [1970-01-01, 1970-01-01,
          1970-01-02], [.nan], -1], [[], [1970-01-02, 1970-01-02, 1969-12-31, 1969-12-31, 1969-12-31], [-.inf, 0.0], 0], [[0.1, 0.2, 1, -0.1, 0.2], [null, 1970-01-01,
          1970-01-03, 1970-01-01, 1970-01-02], [null, 1.0], 0], [[], [1970-01-03, 1969-12-31, 1970-01-02], [1.0, .nan], 0], [[0, null], [1970-01-01, 1969-12-31,
          1969-12-31, 1969-12-31, 1969-12-31], [], null], [[], [1970-01-01, 1970-01-02, 1970-01-01, 1969-12-31, 1970-01-03], null, -1], [null, [], [1.0], -1], [[0, null],
          [null], [null, null], 0], [[], [], [], 0], [[0, 0.1], [1970-01-03, 1970-01-03], [null, .nan, -0.0], -1], [[1, 0.1, 0.1], [1970-01-03, 1969-12-31], [-.inf,
          null], 0], [[null], [1970-01-02, 1970-01-01, 1970-01-03, 1970-01-03, 1970-01-02], [], 1], [[-0.1], [1970-01-02], [-.inf, 1.0], -1], [[null, 1, 0], [1970-01-03,
          1969-12-31], [0.0, -0.0], 1], [[null], [1970-01-03, 1970-01-03, 1970-01-03, 1970-01-02, 1969-12-31], [-0.0], -1], [[0.1, null], [null], [-0.0], -1]]
        expect: [[false, true, true, "[1.0, 0.0, 1.0, -0.1, 0.2]", null, "[1970-01-02, 1970-01-03, null]", false, "[]", null, null, true], [false, false, false, "[]", null,
          "[1970-01-02, 1970-01-02, 1970-01-01, 1970-01-01, null]", null, "[null]", null, null, true], [false, true, true, "[-0.1, 0.2]", false,
          "[1970-01-02, 1970-01-01]", null, "[null, 0.0, -0.0, NaN, 0.0]", 0.0, .nan, false], [true, true, true, "[0.0]", null, "[null]", false, "[NaN, 1.0]", 1.0, .nan,
          true], [true, true, true, "[1.0, 0.1, 0.0]", null, null, false, "[]", null, null, true], [true, true, true, "[0.1, 0.0, -0.1]", false, "[]", false, "[NaN]",
          .nan, .nan, true], [false, false, false, "[0.1]", false, "[]", false, "[-0.0, 0.0, NaN, 0.0, -0.0]", -0.0, .nan, false], [null, true, true, "[null, 0.2, null]",
          null, "[null, 1969-12-31, null]", false, "[NaN, -0.0, 1.0]", -0.0, .nan, false], [true, true, true, "[0.2, 0.0, 0.1]", false, "[1970-01-02]", true,
          "[null, -0.0, 1.0, 1.0, 0.0]", -0.0, 1.0, false], [false, false, false, "[1.0]", false, "[1970-01-01]", null, "[-0.0, null, -0.0, 0.0, null]", -0.0, -0.0,
          false], [false, false, false, "[1.0, 0.0, 0.0, 0.2, 0.0]", false, "[1970-01-02]", null, "[NaN, null]", .nan, .nan, true], [true, true, true,
          "[-0.1, null, 0.0]", false, "[]", true, "[-0.0, -Infinity, 0.0]", -.inf, -0.0, false], [null, null, null, "[1.0, null, 0.1]", false, "[]", false,
          "[NaN, -0.0, -0.0, -Infinity, NaN]", -.inf, .nan, false], [null, true, true, "[null, 0.0, -0.1]", false, "[]", false, "[-Infinity, 1.0, 0.0]", -.inf, 1.0,
          false], [true, true, true, "[0.0, 0.0, 0.2]", false, "[1969-12-31]", false, "[]", null, null, true], [true, false, false, "[1.0, 1.0]", false,
          "[1970-01-02, 1970-01-02, 1969-12-31]", true, "[null, 1.0, -Infinity]", -.inf, 1.0, false], [true, true, true, "[0.1, 1.0, 1.0, -0.1, -0.1]", false,
          "[1970-01-02, 1969-12-31]", null, "[null, 0.0, NaN, -Infinity, null]", -.inf, .nan, false], [true, true, true, "[0.0]", false,
          "[1970-01-03, 1970-01-02, 1970-01-02]", null, null, null, null, null], [false, false, false, "[0.2, 1.0]", false, "[]", false, "[1.0]", 1.0, 1.0, true], [null,
          null, null, "[-0.1, 0.2]", null, "[1970-01-01, 1969-12-31, 1970-01-02, 1970-01-01, null]", null, "[]", null, null, true], [null, null, null, "[-0.1]", null,
          "[1970-01-01, 1970-01-01, 1969-12-31, 1970-01-03, 1969-12-31]", null, "[-Infinity, -0.0, 0.0]", -.inf, -0.0, false], [false, false, false, "[1.0]", null, null,
          false, "[]", null, null, true], [null, null, null, null, false, "[1970-01-01]", false, "[0.0, -0.0]", 0.0, 0.0, true], [true, null, null,
          "[0.2, 0.2, null, null, 1.0]", false, "[1970-01-02, 1970-01-03, 1970-01-03]", false, "[-Infinity, NaN, -Infinity, NaN, -0.0]", -.inf, .nan, false], [false,
          true, true, "[0.1, -0.1, -0.1]", false, "[1970-01-01, 1970-01-01, 1970-01-02]", false, "[NaN]", .nan, .nan, true], [false, false, false, "[]", false,
          "[1970-01-02, 1970-01-02, 1969-12-31, 1969-12-31, 1969-12-31]", true, "[-Infinity, 0.0]", -.inf, 0.0, true], [false, false, false, "[0.1, 0.2, 1.0, -0.1, 0.2]",
          true, "[null, 1970-01-01, 1970-01-03, 1970-01-01, 1970-01-02]", null, "[null, 1.0]", 1.0, 1.0, true], [false, false, false, "[]", false,
          "[1970-01-03, 1969-12-31, 1970-01-02]", false, "[1.0, NaN]", 1.0, .nan, true], [null, null, null, "[0.0, null]", null,
          "[1970-01-01, 1969-12-31, 1969-12-31, 1969-12-31, 1969-12-31]", null, "[]", null, null, true], [false, false, false, "[]", false,
          "[1970-01-01, 1970-01-02, 1970-01-01, 1969-12-31, 1970-01-03]", null, null, null, null, null], [null, null, null, null, false, "[]", false, "[1.0]", 1.0, 1.0,
          true], [true, true, true, "[0.0, null]", null, "[null]", null, "[null, null]", null, null, true], [false, false, false, "[]", false, "[]", false, "[]", null,
          null, true], [false, false, false, "[0.0, 0.1]", false, "[1970-01-03, 1970-01-03]", null, "[null, NaN, -0.0]", -0.0, .nan, false], [false, false, false,
          "[1.0, 0.1, 0.1]", false, "[1970-01-03, 1969-12-31]", null, "[-Infinity, null]", -.inf, -.inf, true], [null, null, null, "[null]", false,
          "[1970-01-02, 1970-01-01, 1970-01-03, 1970-01-03, 1970-01-02]", false, "[]", null, null, true], [false, true, true, "[-0.1]", false, "[1970-01-02]", false,
          "[-Infinity, 1.0]", -.inf, 1.0, true], [true, null, null, "[null, 1.0, 0.0]", false, "[1970-01-03, 1969-12-31]", false, "[0.0, -0.0]", 0.0, 0.0, true], [null,
          null, null, "[null]", false, "[1970-01-03, 1970-01-03, 1970-01-03, 1970-01-02, 1969-12-31]", false, "[-0.0]", -0.0, -0.0, true], [null, null, null,
          "[0.1, null]", null, "[null]", false, "[-0.0]", -0.0, -0.0, true]]

  nested:
    input: {a: "list<struct<n: int8, s: string, v: list<int64>>>", b: "struct<n: int8, s: string, v: list<int64>>", c: "list<list<int32>>", d: "list<int32>"}
    select:
      r0: "get(a, 1).v"
      r1: "get(get(a, 0).v, 0)"
      r2: "b['S']"
      r3: "array_contains(a, b)"
      r4: "array_min(a)"
      r5: "string(a)"
      r6: "get(a, 0) < b"
      r7: "array_max(c)"
      r8: "array_position(c, d)"
      r9: "get(c, 0) <=> d"
      r10: "d >= get(c, 1)"
      r11: "if(size(d) > 1, d, get(c, 0))"
      r12: "string(c)"
      r13: "coalesce(get(a, 2), b).n"
    returns: {r0: "list<int64>", r1: "int64", r2: "string", r3: "bool", r4: "struct<n: int8, s: string, v: list<int64>>", r5: "string", r6: "bool", r7: "list<int32>", r8: "int64", r9: "bool", r10: "bool", r11: "list<int32>", r12: "string", r13: "int8"}
    examples:
      - rows: [[[{n: -1, s: "", v: [null]}, null, {n: 1, s: "é", v: []}], {n: null, s: "", v: []}, [null, [1, 1]], [-1, 1, null]], [[{n: 1, s: "é", v: [0]}, {n: null, s: "",
          v: [0]}, {n: null, s: "", v: []}, null, {n: null, s: null, v: [1]}], {n: 0, s: "", v: []}, [[1, null, 1], [-1, 1, 0, -1, 1], [2], null, [null, 0, 2, null, 0]],
          [1]], [[{n: null, s: "é", v: [0]}, {n: null, s: "", v: []}, {n: 0, s: "", v: [0]}], {n: null, s: "é", v: [null]}, [[null, 2, 1, 0, 1], [], []], [1, -1, 2, 2,
          -1]], [[{n: null, s: "", v: []}, {n: null, s: null, v: []}, {n: null, s: "é", v: []}, {n: null, s: "", v: [2]}, null], {n: 2, s: "é", v: [2]}, [[0, -1, 1], [1,
          1, 2]], [0, 0, 0]], [[{n: -1, s: "", v: []}, {n: 1, s: null, v: [1]}], {n: null, s: null, v: [1]}, [[1], [null, null], [-1, 0, 0], [1, 0], [0]], [null]],
          [[{n: 1, s: "é", v: []}], null, [[-1, -1, null]], [0]], [[{n: 2, s: null, v: [0]}, {n: -1, s: null, v: [0]}], {n: null, s: "", v: [null]}, [[0, 1, 2], [0, 0],
          [], [2, -1, -1], null], [0, 1]], [[{n: -1, s: null, v: [1]}, null], {n: -1, s: null, v: []}, [[2, null, 2]], [-1, null, 2, 2, 2]], [[{n: null, s: "é",
          v: [null]}, {n: null, s: "é", v: []}], null, [null], []], [[{n: null, s: "", v: [1]}, {n: 1, s: "", v: []}, {n: 0, s: "", v: [0]}, {n: 2, s: "é", v: [0]},
          {n: null, s: "", v: []}], {n: 1, s: "é", v: [null]}, [[]], [1, null, 0, -1, 1]], [null, {n: -1, s: null, v: []}, [[2, null, 1, -1, -1], [], null, [0], [null]],
          [0, 0, null, -1, -1]], [[{n: 2, s: null, v: []}, {n: -1, s: "", v: [0]}], {n: null, s: null, v: [null]}, [[2]], [null, 1, 0, 2, 2]], [[], {n: null, s: "",
          v: [1]}, [[]], [2, 2]], [[], {n: 0, s: null, v: []}, [[], [2, -1], [1], [], []], [-1, -1, 2]], [null, {n: 0, s: "", v: []}, [[0, 2, null], [-1, null], null],
          [null, 1]], [[{n: null, s: "", v: []}], {n: 0, s: "", v: [-1]}, [[null], [null]], [-1]], [[{n: null, s: "", v: []}], {n: null, s: "é", v: [2]}, [], [null]],
          [[{n: 0, s: "", v: []}, {n: 0, s: null, v: [1]}, {n: 1, s: null, v: []}, {n: null, s: null, v: []}, {n: null, s: null, v: []}], {n: null, s: "é", v: []}, [],
          [-1, -1, null]], [[null, {n: 0, s: null, v: [2]}, {n: 2, s: null, v: []}, {n: null, s: "é", v: []}, {n: -1, s: null, v: []}], {n: -1, s: "é", v: [-1]}, [], [1,
          0, 2]], [[null, {n: null, s: null, v: []}, {n: null, s: "é", v: [-1]}, {n: null, s: "é", v: [0]}, {n: 0, s: "é", v: []}], {n: null, s: null, v: []}, [[0, 2],
          [0, -1, 1], null], [2, 0, -1, -1, 1]], [[{n: 1, s: "é", v: []}], {n: null, s: "é", v: [null]}, [null, [-1], [2, 2], [], [null, -1, null, null, 2]], [null, 0]],
          [[{n: null, s: "", v: []}], {n: null, s: null, v: [null]}, [[-1, 0, 1, 2, -1], [2, 1, -1], null], [2, 0, 2]], [[{n: 2, s: "é", v: [1]}, {n: 0, s: null, v: []}],
          {n: null, s: "", v: [0]}, [], []], [[null], {n: null, s: null, v: [null]}, [[null, 2, 2]], [2]], [[{n: 2, s: null, v: []}, {n: 1, s: "", v: []}, {n: null,
          s: null, v: []}], {n: null, s: "", v: []}, [[2], []], []], [[{n: 2, s: "é", v: [1]}], {n: null, s: "é", v: []}, [[null], null, [2], [1, -1, 2, 1, null], [1, -1,
          2]], []], [[{n: null, s: "é", v: [-1]}, {n: null, s: null, v: [1]}], {n: null, s: "", v: [0]}, [[1, -1, 2, 2, 1], [0, -1, 2], [1, 1, -1]], []], [[], {n: 0,
          s: null, v: []}, [], []], [[{n: -1, s: "", v: []}, {n: null, s: "", v: []}, {n: null, s: "", v: [0]}, {n: null, s: null, v: [null]}, null], {n: -1, s: "é",
          v: [1]}, [], [0]], [[], {n: null, s: "", v: []}, [[0], [null, 2, 0, 1, 2]], []], [[{n: null, s: "é", v: []}, {n: null, s: "", v: []}, {n: null, s: "é",
          v: [null]}, null, {n: -1, s: "é", v: []}], {n: 1, s: "é", v: [1]}, [null], [-1, 0, 1]], [[null], {n: null, s: null, v: []}, [[1, 1, -1], [2, 1, -1]], []],
          [[{n: 2, s: "", v: [-1]}], {n: 0, s: "é", v: [2]}, [[1, -1, 1]], [1, 2]], [[{n: -1, s: "é", v: [1]}, {n: 1, s: null, v: [2]}], {n: null, s: "", v: []}, [[null,
          -1]], []], [[null, null], {n: 1, s: "é", v: []}, [], [null, 1, 0]], [[{n: null, s: null, v: [-1]}, {n: null, s: null, v: [2]}, {n: -1, s: "é", v: [0]}], {n: 0,
          s: null, v: [0]}, [], [0, 2]], [[null, {n: null, s: "", v: []}], {n: null, s: "é", v: [null]}, [], [-1, 2, -1, 2, -1]], [[{n: null, s: "é", v: [0]}, {n: -1,
          s: "é", v: [1]}, {n: 1, s: null, v: [0]}, {n: 1, s: "é", v: [0]}, {n: null, s: null, v: []}], {n: null, s: null, v: []}, [[2], null, null], [1, 1, 1]], [[{n: 1,
          s: "é", v: []}, {n: null, s: "", v: []}], {n: -1, s: null, v: [-1]}, [], [2, 2, 1, 2, 2]], [[{n: null, s: "é", v: [2]}, {n: -1, s: null, v: [-1]}], {n: 2,
          s: null, v: []}, [], [0, 2]]]
        expect: [[null, null, "", null, {n: -1, s: "", v: [null]}, "[{-1, , [null]}, null, {1, é, []}]", false, [1, 1], 0, false, false, [-1, 1, null], "[null, [1, 1]]", 1],
          [[0], 0, "", null, {n: null, s: null, v: [1]}, "[{1, é, [0]}, {null, , [0]}, {null, , []}, null, {null, null, [1]}]", false, [2], 0, false, true, [1, null, 1],
          "[[1, null, 1], [-1, 1, 0, -1, 1], [2], null, [null, 0, 2, null, 0]]", null], [[], 0, "é", false, {n: null, s: "", v: []},
          "[{null, é, [0]}, {null, , []}, {0, , [0]}]", false, [null, 2, 1, 0, 1], 0, false, true, [1, -1, 2, 2, -1], "[[null, 2, 1, 0, 1], [], []]", 0], [[], null, "é",
          null, {n: null, s: null, v: []}, "[{null, , []}, {null, null, []}, {null, é, []}, {null, , [2]}, null]", true, [1, 1, 2], 0, false, false, [0, 0, 0],
          "[[0, -1, 1], [1, 1, 2]]", null], [[1], null, null, false, {n: -1, s: "", v: []}, "[{-1, , []}, {1, null, [1]}]", false, [1, 0], 0, false, false, [1],
          "[[1], [null, null], [-1, 0, 0], [1, 0], [0]]", null], [null, null, null, null, {n: 1, s: "é", v: []}, "[{1, é, []}]", null, [-1, -1, null], 0, false, null,
          [-1, -1, null], "[[-1, -1, null]]", null], [[0], 0, "", false, {n: -1, s: null, v: [0]}, "[{2, null, [0]}, {-1, null, [0]}]", false, [2, -1, -1], 0, false,
          true, [0, 1], "[[0, 1, 2], [0, 0], [], [2, -1, -1], null]", null], [null, 1, null, null, {n: -1, s: null, v: [1]}, "[{-1, null, [1]}, null]", false, [2, null,
          2], 0, false, null, [-1, null, 2, 2, 2], "[[2, null, 2]]", -1], [[], null, null, null, {n: null, s: "é", v: []}, "[{null, é, [null]}, {null, é, []}]", null,
          null, 0, false, null, null, "[null]", null], [[], 1, "é", false, {n: null, s: "", v: []}, "[{null, , [1]}, {1, , []}, {0, , [0]}, {2, é, [0]}, {null, , []}]",
          true, [], 0, false, null, [1, null, 0, -1, 1], "[[]]", 0], [null, null, null, null, null, null, null, [2, null, 1, -1, -1], 0, false, true, [0, 0, null, -1,
          -1], "[[2, null, 1, -1, -1], [], null, [0], [null]]", -1], [[0], null, null, false, {n: -1, s: "", v: [0]}, "[{2, null, []}, {-1, , [0]}]", false, [2], 0,
          false, null, [null, 1, 0, 2, 2], "[[2]]", null], [null, null, "", false, null, "[]", null, [], 0, false, null, [2, 2], "[[]]", null], [null, null, null, false,
          null, "[]", null, [2, -1], 0, false, false, [-1, -1, 2], "[[], [2, -1], [1], [], []]", 0], [null, null, "", null, null, null, null, [0, 2, null], 0, false,
          false, [null, 1], "[[0, 2, null], [-1, null], null]", 0], [null, null, "", false, {n: null, s: "", v: []}, "[{null, , []}]", true, [null], 0, false, true,
          [null], "[[null], [null]]", 0], [null, null, "é", false, {n: null, s: "", v: []}, "[{null, , []}]", true, null, 0, false, null, null, "[]", null], [[1], null,
          "é", false, {n: null, s: null, v: []}, "[{0, , []}, {0, null, [1]}, {1, null, []}, {null, null, []}, {null, null, []}]", false, null, 0, false, null, [-1, -1,
          null], "[]", 1], [[2], null, "é", null, {n: null, s: "é", v: []}, "[null, {0, null, [2]}, {2, null, []}, {null, é, []}, {-1, null, []}]", null, null, 0, false,
          null, [1, 0, 2], "[]", 2], [[], null, null, true, {n: null, s: null, v: []}, "[null, {null, null, []}, {null, é, [-1]}, {null, é, [0]}, {0, é, []}]", null, [0,
          2], 0, false, true, [2, 0, -1, -1, 1], "[[0, 2], [0, -1, 1], null]", null], [null, null, "é", false, {n: 1, s: "é", v: []}, "[{1, é, []}]", false, [2, 2], 0,
          false, false, [null, 0], "[null, [-1], [2, 2], [], [null, -1, null, null, 2]]", null], [null, null, null, false, {n: null, s: "", v: []}, "[{null, , []}]",
          false, [2, 1, -1], 0, false, false, [2, 0, 2], "[[-1, 0, 1, 2, -1], [2, 1, -1], null]", null], [[], 1, "", false, {n: 0, s: null, v: []},
          "[{2, é, [1]}, {0, null, []}]", false, null, 0, false, null, null, "[]", null], [null, null, null, null, null, "[null]", null, [null, 2, 2], 0, false, null,
          [null, 2, 2], "[[null, 2, 2]]", null], [[], null, "", false, {n: null, s: null, v: []}, "[{2, null, []}, {1, , []}, {null, null, []}]", false, [2], 2, false,
          true, [2], "[[2], []]", null], [null, 1, "é", false, {n: 2, s: "é", v: [1]}, "[{2, é, [1]}]", false, [2], 0, false, null, [null],
          "[[null], null, [2], [1, -1, 2, 1, null], [1, -1, 2]]", null], [[1], -1, "", false, {n: null, s: null, v: [1]}, "[{null, é, [-1]}, {null, null, [1]}]", false,
          [1, 1, -1], 0, false, false, [1, -1, 2, 2, 1], "[[1, -1, 2, 2, 1], [0, -1, 2], [1, 1, -1]]", null], [null, null, null, false, null, "[]", null, null, 0, false,
          null, null, "[]", 0], [[], null, "é", null, {n: null, s: null, v: [null]}, "[{-1, , []}, {null, , []}, {null, , [0]}, {null, null, [null]}, null]", true, null,
          0, false, null, null, "[]", null], [null, null, "", false, null, "[]", null, [0], 0, false, false, [0], "[[0], [null, 2, 0, 1, 2]]", null], [[], null, "é",
          null, {n: null, s: "", v: []}, "[{null, é, []}, {null, , []}, {null, é, [null]}, null, {-1, é, []}]", true, null, 0, false, null, [-1, 0, 1], "[null]", null],
          [null, null, null, null, null, "[null]", null, [2, 1, -1], 0, false, false, [1, 1, -1], "[[1, 1, -1], [2, 1, -1]]", null], [null, -1, "é", false, {n: 2, s: "",
          v: [-1]}, "[{2, , [-1]}]", false, [1, -1, 1], 0, false, null, [1, 2], "[[1, -1, 1]]", 0], [[2], 1, "", false, {n: -1, s: "é", v: [1]},
          "[{-1, é, [1]}, {1, null, [2]}]", false, [null, -1], 0, false, null, [null, -1], "[[null, -1]]", null], [null, null, "é", null, null, "[null, null]", null,
          null, 0, false, null, [null, 1, 0], "[]", 1], [[2], -1, null, false, {n: null, s: null, v: [-1]}, "[{null, null, [-1]}, {null, null, [2]}, {-1, é, [0]}]", true,
          null, 0, false, null, [0, 2], "[]", -1], [[], null, "é", null, {n: null, s: "", v: []}, "[null, {null, , []}]", null, null, 0, false, null, [-1, 2, -1, 2, -1],
          "[]", null], [[1], 0, null, true, {n: null, s: null, v: []}, "[{null, é, [0]}, {-1, é, [1]}, {1, null, [0]}, {1, é, [0]}, {null, null, []}]", false, [2], 0,
          false, null, [1, 1, 1], "[[2], null, null]", 1], [[], null, null, false, {n: null, s: "", v: []}, "[{1, é, []}, {null, , []}]", false, null, 0, false, null, [2,
          2, 1, 2, 2], "[]", -1], [[-1], 2, null, false, {n: null, s: "é", v: [2]}, "[{null, é, [2]}, {-1, null, [-1]}]", true, null, 0, false, null, [0, 2], "[]", 2]]

  slice_errors:
    input: {a: "list<int8>", b: "int32", c: "int32"}
    select:
      r0: "slice(a, b, c)"
    returns: {r0: "list<int8>"}
    examples:
      - rows: [[[1, 2], -3, 9], [null, 0, 0]]
        expect: [[[]], [null]]
      - {rows: [[[1, 2], 0, 1]], error: INVALID_PARAMETER_VALUE}
      - {rows: [[[1, 2], 1, -1]], error: INVALID_PARAMETER_VALUE}
