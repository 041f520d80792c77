# Made by make_cases.py: every answer is from Apache Spark 4.3.0. Do not edit.
version: 1
kernels:
  search:
    input: {a: "string", b: "string", c: "int32"}
    select:
      r0: "instr(a, b)"
      r1: "locate(b, a, c)"
      r2: "position(b in a)"
      r3: "contains(a, b)"
      r4: "startswith(a, b)"
      r5: "endswith(a, b)"
      r6: "a || b < b || a"
      r7: "a || 'a' = 'a' || a"
      r8: "char_length(a)"
      r9: "bit_length(a)"
      r10: "ascii(a)"
    returns: {r0: "int32", r1: "int32", r2: "int32", r3: "bool", r4: "bool", r5: "bool", r6: "bool", r7: "bool", r8: "int32", r9: "int32", r10: "int32"}
    examples:
      - rows: [["b", " ", 3], [null, ",", -4], [",ab", null, -2147483648], ["😀,bé本😀😀 😀😀aéébé😀😀", ",", -3], ["本,,aa本 a,ééb ,本, ", "", 7], ["éaaaa😀, b", " ", 11], [null, "😀😀,",
          -6], ["", ",", 3], ["b,,, aaa,", ",本😀", null], ["a", null, null], ["b本a", "a", -4], [" b a ", "b", -6], ["本aaaéaéé,", "本,", 0], ["é éaaaaa", "é", -12], ["",
          "😀", 12], ["aaa,😀, 😀 ,a, ba本本,a ba ,😀本,本,a", "a", 12], ["本bbb本,😀😀a,aaa本本本b,本 ,aab😀,😀 b本", "", 1245017448], ["a éa本 😀本,", "b ", -11], [null, "é", 0],
          ["😀😀aa,😀,é", "a", -1], ["a本a,b", "a", 6], ["aa,本a", "aa,", 0], ["a本", "😀a", -2], ["本,aa,é本本,é,😀😀ab,a本a本é  b ,a本a ", "😀", null], [",a", " ", -5], [",,", "😀",
          -2], ["😀éb,éé😀a😀本éb,本abb", "é", -9], [",aba,本aééb,aéa😀本éb😀😀a本本éé 😀😀 本", "😀", 3], [" ", "", 0], ["", " a", -4], ["aab本本", "本😀,", 12], ["a本😀a,abéé", "", -3],
          ["本baéb,bé", "", -6], ["ééééa", "本 ", -3], [",,ba   本,é😀é éééé", "a本", -7], ["", "本", -3], ["  a,é", "a", 10], [" ", "b,", -10],
          ["é ,abé😀,bé   b,éb,aé本本 😀😀abaé本", "😀é", 4], ["😀 ", "a", -3], ["  a", "", -247873839], ["a ", "本", -3], ["aéb,😀😀a本本", "本", -7], ["本a", ",,", -2147483648], [" ",
          "é", -6], ["bbbéa,本a ", ",a", -6], [" éééé本b😀a😀本本aa本 b😀a, a é😀a,a本a", null, -2], ["本本本b ", "a😀", 6], ["é ", "本,", -1288601017], [" ", "", 8], ["bbbé,,a😀b", "",
          2], ["本😀😀本a,,😀本", "b😀", -3], [",aaé,😀a ", "", 9], ["a", ",a", 8], ["本ab本éb😀,本😀 é,😀本é本😀baé本,  😀本,a本", "😀", 5], [",😀b本é", ",", 4], [" a a本", "é", 6], [null, "😀",
          -10], ["", "b", 3], [" ab aab本,", "b", 10], ["本 é 😀éaa", "é", 12], ["éaa 😀aa a", "", 9], ["éa本éa", "a ", 4], ["a本a 😀a, 😀", "本", -6], ["本a本éb😀éa", "本", -4],
          [" aa", "😀a", 1], ["ébab b,a😀é,abéé本😀", " ", 10], ["é", "", -5], [",😀 aab,aaé😀b,,abab本éaaéabbaaa ", "éa", 1474572138], ["  😀baba,aa😀ba,😀baééa😀b,本,,, aa", "😀a",
          -2], ["a本  a", "b", -12], ["", "aé", 1], ["  a本éé本本,", "bb😀", 3], ["😀,a", "a本😀", -1], ["", " ", 2], ["é,a", "aé", 10], ["", " ", 10], ["b😀é", "é", 9], ["  a",
          "本", -9], ["😀", "é", -8]]
        expect: [[0, 0, 0, false, false, false, false, false, 1, 8, 98], [null, null, null, null, null, null, null, null, null, null, null], [null, null, null, null, null,
          null, null, false, 3, 24, 44], [2, 0, 2, true, false, false, false, false, 17, 352, 128512], [1, 1, 1, true, true, true, false, false, 17, 200, 26412], [8, 0,
          8, true, false, false, false, false, 9, 104, 233], [null, null, null, null, null, null, null, null, null, null, null], [0, 0, 0, false, false, false, false,
          true, 0, 0, 0], [0, 0, 0, false, false, false, false, false, 9, 72, 98], [null, 0, null, null, null, null, null, true, 1, 8, 97], [3, 0, 3, true, false, true,
          false, false, 3, 40, 98], [2, 0, 2, true, false, false, true, false, 5, 40, 32], [0, 0, 0, false, false, false, false, false, 9, 112, 26412], [1, 0, 1, true,
          true, false, true, false, 8, 80, 233], [0, 0, 0, false, false, false, false, true, 0, 0, 0], [1, 15, 1, true, true, true, true, false, 30, 376, 97], [1, 1, 1,
          true, true, true, false, false, 30, 448, 26412], [0, 0, 0, false, false, false, true, false, 9, 136, 97], [null, null, null, null, null, null, null, null, null,
          null, null], [3, 0, 3, true, false, false, false, false, 8, 144, 128512], [1, 0, 1, true, true, false, false, false, 5, 56, 97], [1, 0, 1, true, true, false,
          false, false, 5, 56, 97], [0, 0, 0, false, false, false, true, false, 2, 32, 97], [12, 0, 12, true, false, false, true, false, 30, 408, 26412], [0, 0, 0, false,
          false, false, false, false, 2, 16, 44], [0, 0, 0, false, false, false, true, false, 2, 16, 44], [2, 0, 2, true, false, false, false, false, 17, 272, 128512],
          [15, 15, 15, true, false, false, true, false, 30, 488, 44], [1, 0, 1, true, true, true, false, false, 1, 8, 32], [0, 0, 0, false, false, false, false, true, 0,
          0, 0], [0, 0, 0, false, false, false, true, false, 5, 72, 97], [1, 0, 1, true, true, true, false, false, 9, 128, 97], [1, 0, 1, true, true, true, false, false,
          8, 96, 26412], [0, 0, 0, false, false, false, true, false, 5, 72, 233], [0, 0, 0, false, false, false, true, false, 17, 224, 44], [0, 0, 0, false, false, false,
          false, true, 0, 0, 0], [3, 0, 3, true, false, false, true, false, 5, 48, 32], [0, 0, 0, false, false, false, true, false, 1, 8, 32], [0, 0, 0, false, false,
          false, true, false, 30, 408, 233], [0, 0, 0, false, false, false, false, false, 2, 40, 128512], [1, 0, 1, true, true, true, false, false, 3, 24, 32], [0, 0, 0,
          false, false, false, true, false, 2, 16, 97], [8, 0, 8, true, false, true, true, false, 9, 160, 97], [0, 0, 0, false, false, false, false, false, 2, 32, 26412],
          [0, 0, 0, false, false, false, true, false, 1, 8, 32], [0, 0, 0, false, false, false, false, false, 9, 96, 98], [null, null, null, null, null, null, null,
          false, 30, 456, 32], [0, 0, 0, false, false, false, false, false, 5, 88, 26412], [0, 0, 0, false, false, false, true, false, 2, 24, 233], [1, 1, 1, true, true,
          true, false, false, 1, 8, 32], [1, 1, 1, true, true, true, false, false, 9, 104, 98], [0, 0, 0, false, false, false, false, false, 9, 192, 26412], [1, 1, 1,
          true, true, true, false, false, 8, 96, 44], [0, 0, 0, false, false, false, false, true, 1, 8, 97], [7, 7, 7, true, false, false, true, false, 30, 520, 26412],
          [1, 0, 1, true, true, false, false, false, 5, 88, 44], [0, 0, 0, false, false, false, true, false, 5, 56, 32], [null, null, null, null, null, null, null, null,
          null, null, null], [0, 0, 0, false, false, false, false, true, 0, 0, 0], [3, 0, 3, true, false, false, true, false, 9, 88, 32], [3, 0, 3, true, false, false,
          false, false, 8, 120, 26412], [1, 1, 1, true, true, true, false, false, 9, 104, 233], [0, 0, 0, false, false, false, false, false, 5, 72, 233], [2, 0, 2, true,
          false, false, true, false, 9, 136, 97], [1, 0, 1, true, true, false, true, false, 8, 136, 26412], [0, 0, 0, false, false, false, true, false, 3, 24, 32], [5, 0,
          5, true, false, false, false, false, 17, 232, 233], [1, 0, 1, true, true, true, false, false, 1, 16, 233], [20, 0, 20, true, false, false, true, false, 30, 328,
          44], [0, 0, 0, false, false, false, true, false, 30, 368, 32], [0, 0, 0, false, false, false, true, false, 5, 56, 97], [0, 0, 0, false, false, false, false,
          true, 0, 0, 0], [0, 0, 0, false, false, false, true, false, 9, 136, 32], [0, 0, 0, false, false, false, false, false, 3, 48, 128512], [0, 0, 0, false, false,
          false, false, true, 0, 0, 0], [0, 0, 0, false, false, false, false, false, 3, 32, 233], [0, 0, 0, false, false, false, false, true, 0, 0, 0], [3, 0, 3, true,
          false, true, true, false, 3, 56, 98], [0, 0, 0, false, false, false, true, false, 3, 24, 32], [0, 0, 0, false, false, false, false, false, 1, 32, 128512]]

  parts:
    input: {a: "string", b: "string", c: "int32", d: "int32"}
    select:
      r0: "substr(a, c, d)"
      r1: "substring(a from c)"
      r2: "left(a, c)"
      r3: "right(a, c)"
      r4: "substring_index(a, b, c % 4)"
      r5: "split_part(a, b, nullif(c % 4, 0))"
      r6: "btrim(a, b)"
      r7: "ltrim(b, a)"
      r8: "rtrim(b, a)"
      r9: "trim(a)"
    returns: {r0: "string", r1: "string", r2: "string", r3: "string", r4: "string", r5: "string", r6: "string", r7: "string", r8: "string", r9: "string"}
    examples:
      - rows: [["本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé,", " ,a", -2095221032, -7], ["éb, , a  a本ba,本本,ébabbb aaba本,", "é", 536870911, 1058053640], [",a", "", -8, 0], ["aé", "b,",
          -12, 6], ["本ba本b本😀é", " ,é", 10, 9], ["本,", "aa", 3, -11], [",本😀本 ba本a, aa本,😀😀aéa  😀,a,,ab😀", "😀ba", -8, 3], ["a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a", "", -1,
          577051381], ["aaba😀aab,本😀本,aaé本b😀,,,aa😀babéb", "é", -6, 193131], [null, "éab", -11, 8], ["a😀a,😀,é 本", "b", -5, -12], ["", "aa", -7, null], [" a,", "a,", 6,
          -12], ["é", "😀 ", -10, 4], ["😀本,é😀本,ab本b本 ,ba本本 b,a b😀a本aa本", "本", -12, -11], ["b", "éaé", -5, null], ["本本", "bb", 2, -6], [",,é", " ", -3, -12], [" aa😀 ",
          ",b,", 5, -3], ["aa,é😀😀 本a,,aba😀aé", "本a", null, -12], ["aab,baa😀a, b aaé本aa😀a本😀a本aabb,", "aaa", -10, -5], [",本éé本", " ", 7, -10], ["本 b", "aa", 5, -2],
          [" bb😀,bbb", "éa", -8, -4], ["a本b ,😀😀本", "", -11, -6], [",本本本ééba", "", 10, -5], ["b ba😀", "", -5, -8], ["b", ",本", 2, 4], [" aa", "本", null, -1], ["é本a", ",",
          9, -6], [",😀本 b ,é😀ébb本ab本b", "本a", -2, -3], ["😀béa 😀abé", "bb", 27, 3], ["aéa", ",,", -7, -12], ["本 ,b本bbaé,本 本aa😀abb本, ,😀, aa  ", "😀", 11, 5],
          [" ,a,😀,本baa😀a éé, ", "b", 164252793, 2], ["", "  ", -7, 12], [null, "a😀", 2, 0], ["b ba 本😀,本,bbaa本😀😀", "a", 146, 10], ["é 本ba", " ", -2, 9], ["éb,   ,a", "本",
          -2147483648, 7], ["a😀😀😀b😀 本a", ",", -5, -2], ["aab本😀", "é😀本", 5, 4], ["aa,", "a", 68, null], ["a  ", "", -8, -4], ["😀 a aaé本", "a", -9, -9], ["aé😀,ééab", "  😀",
          -8, 33554431], ["a 本 本éé😀本,a é,,b本aé aaab aa本😀 ", ",a", 0, 1], [" 本baa,éab😀aé,a 😀a a bééa😀 a😀本本", ",", 10, 6], ["😀 😀é😀, 本aa😀 本ab本b😀😀a,a a ,bbéa", ",", -12, 4],
          ["aé,éé😀 ,,", "aa", -9, -6], ["aa", "本 ", -5, -11], ["", "本", -10, -11], ["😀 😀,aaa本a", "b", 10, 0], ["", "本", -6, 0], [" 本a本é😀é ,", " ", 10, 7],
          ["😀本a 本 a  a,  ,本b😀,,béé,éabbaaa", "a", -33554432, 741979435], ["", "", 6, 5], ["本本aé😀a,😀", "a😀", 10, -85037776], ["a ", ",😀本", 10, -4502], [",本 aa", " 本", -7,
          -6], [null, ",😀", -3, 8], ["aa ba本aa😀,ééa😀aa ", "", -170, 4686], [", a本,a,,,本aba 本 ,本本a,,,,ab b,😀", ",,", 1464828961, null], ["", " ", 6, -9], ["本ab ,b本,本",
          "b", 0, -7], ["a ,a本😀é本", "b", -11, 12], ["aaééé  😀", "b", 4, 11], ["bé本 本 é本,,😀aaab,,", "", -5, 10], [", 😀a aa,,a本a😀é😀 本", "  ", 6, 1706553456],
          ["本é,b  😀😀   a,本é,b本aé b本, a aaa", ",", -11, 11], [",a😀本😀 a本", "😀", 11, -8], ["😀😀a,😀,😀a", "é, ", 4, 12], ["本a", "b", -12, 0], [" 本😀😀a", "a本é", -1359989428, 5],
          [",本é a", "é", null, -3], ["", "b", null, 11], ["", " é", 11, -12], [null, ",本", -11, -3], ["本a,é,😀bé本", " a", 5, 4], [",", "b", 1872772274, -12]]
        expect: [["", "本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé,", "", "", "", null, "本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé", "本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé,", "本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé",
          "本😀a éé😀, a本😀😀éba本😀😀a,, 本😀éééé,"], ["", "", "éb, , a  a本ba,本本,ébabbb aaba本,", "éb, , a  a本ba,本本,ébabbb aaba本,", "éb, , a  a本ba,本本,ébabbb aaba本,",
          "babbb aaba本,", "b, , a  a本ba,本本,ébabbb aaba本,", "b, , a  a本ba,本本,ébabbb aaba本,", "éb, , a  a本ba,本本,ébabbb aaba本,", "éb, , a  a本ba,本本,ébabbb aaba本,"], ["",
          ",a", "", "", "", null, ",a", ",a", ",a", ",a"], ["", "aé", "", "", "", null, "aé", "aé", "aé", "aé"], ["", "", "本ba本b本😀é", "本ba本b本😀é", "本ba本b本😀é", "",
          "本ba本b本😀", "本ba本b本😀é", "本ba本b本😀", "本ba本b本😀é"], ["", "", "本,", "本,", "本,", "", "本,", "本,", "本,", "本,"], ["😀,a", "😀,a,,ab😀", "", "", "", null,
          ",本😀本 ba本a, aa本,😀😀aéa  😀,a,,", ",本😀本 ba本a, aa本,😀😀aéa  😀,a,,ab😀", ",本😀本 ba本a, aa本,😀😀aéa  😀,a,,", ",本😀本 ba本a, aa本,😀😀aéa  😀,a,,ab😀"], ["a", "a", "", "", "",
          "a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a", "a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a", "a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a", "a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a",
          "a本,a ,,bbb😀a😀本abé本,,😀a,本b ,a,a"], ["😀babéb", "😀babéb", "", "", "本b😀,,,aa😀babéb", "本b😀,,,aa😀bab", "aaba😀aab,本😀本,aaé本b😀,,,aa😀babéb",
          "aaba😀aab,本😀本,aaé本b😀,,,aa😀babéb", "aaba😀aab,本😀本,aaé本b😀,,,aa😀babéb", "aaba😀aab,本😀本,aaé本b😀,,,aa😀babéb"], [null, null, null, null, null, null, null, null, null,
          null], ["", "😀,é 本", "", "", "a😀a,😀,é 本", "a😀a,😀,é 本", "a😀a,😀,é 本", "a😀a,😀,é 本", "a😀a,😀,é 本", "a😀a,😀,é 本"], [null, "", "", "", "", "", "", "", "", ""], ["", "",
          " a,", " a,", " a,", "", " ", " a,", " ", "a,"], ["", "é", "", "", "é", "", "é", "é", "é", "é"], ["", " b,a b😀a本aa本", "", "", "", null,
          "😀本,é😀本,ab本b本 ,ba本本 b,a b😀a本aa", "😀本,é😀本,ab本b本 ,ba本本 b,a b😀a本aa本", "😀本,é😀本,ab本b本 ,ba本本 b,a b😀a本aa", "😀本,é😀本,ab本b本 ,ba本本 b,a b😀a本aa本"], [null, "b", "", "", "b",
          "b", "b", "b", "b", "b"], ["", "本", "本本", "本本", "本本", "", "本本", "本本", "本本", "本本"], ["", ",,é", "", "", ",,é", "", ",,é", ",,é", ",,é", ",,é"], ["", " ",
          " aa😀 ", " aa😀 ", " aa😀 ", " aa😀 ", " aa😀 ", " aa😀 ", " aa😀 ", "aa😀"], [null, null, null, null, null, null, ",é😀😀 本a,,aba😀aé", ",é😀😀 本a,,aba😀aé",
          "aa,é😀😀 本a,,aba😀aé", "aa,é😀😀 本a,,aba😀aé"], ["", "a本😀a本aabb,", "", "", "aab,baa😀a, b aaé本aa😀a本😀a本aabb,", "", "b,baa😀a, b aaé本aa😀a本😀a本aabb,",
          "b,baa😀a, b aaé本aa😀a本😀a本aabb,", "aab,baa😀a, b aaé本aa😀a本😀a本aabb,", "aab,baa😀a, b aaé本aa😀a本😀a本aabb,"], ["", "", ",本éé本", ",本éé本", ",本éé本", "", ",本éé本", ",本éé本",
          ",本éé本", ",本éé本"], ["", "", "本 b", "本 b", "本 b", "本 b", "本 b", "本 b", "本 b", "本 b"], ["", " bb😀,bbb", "", "", "", null, " bb😀,bbb", " bb😀,bbb", " bb😀,bbb",
          "bb😀,bbb"], ["", "a本b ,😀😀本", "", "", "", "", "a本b ,😀😀本", "a本b ,😀😀本", "a本b ,😀😀本", "a本b ,😀😀本"], ["", "", ",本本本ééba", ",本本本ééba", "", "", ",本本本ééba", ",本本本ééba",
          ",本本本ééba", ",本本本ééba"], ["", "b ba😀", "", "", "", "b ba😀", "b ba😀", "b ba😀", "b ba😀", "b ba😀"], ["", "", "b", "b", "b", "", "b", "b", "b", "b"], [null, null,
          null, null, null, null, " aa", " aa", " aa", "aa"], ["", "", "é本a", "é本a", "é本a", "é本a", "é本a", "é本a", "é本a", "é本a"], ["", "本b", "", "", ",😀本 b ,é😀ébb本ab本b",
          ",😀本 b ,é😀ébb", ",😀本 b ,é😀ébb本ab本b", ",😀本 b ,é😀ébb本ab本b", ",😀本 b ,é😀ébb本ab本b", ",😀本 b ,é😀ébb本ab本b"], ["", "", "😀béa 😀abé", "😀béa 😀abé", "😀béa 😀abé", "",
          "😀béa 😀abé", "😀béa 😀abé", "😀béa 😀abé", "😀béa 😀abé"], ["", "aéa", "", "", "aéa", "", "aéa", "aéa", "aéa", "aéa"], ["本 本aa", "本 本aa😀abb本, ,😀, aa  ",
          "本 ,b本bbaé,本", "本, ,😀, aa  ", "本 ,b本bbaé,本 本aa😀abb本, ,😀, aa  ", ", aa  ", "本 ,b本bbaé,本 本aa😀abb本, ,😀, aa  ", "本 ,b本bbaé,本 本aa😀abb本, ,😀, aa  ",
          "本 ,b本bbaé,本 本aa😀abb本, ,😀, aa  ", "本 ,b本bbaé,本 本aa😀abb本, ,😀, aa"], ["", "", " ,a,😀,本baa😀a éé, ", " ,a,😀,本baa😀a éé, ", " ,a,😀,本", " ,a,😀,本", " ,a,😀,本baa😀a éé, ",
          " ,a,😀,本baa😀a éé, ", " ,a,😀,本baa😀a éé, ", ",a,😀,本baa😀a éé,"], ["", "", "", "", "", "", "", "", "", ""], [null, null, null, null, null, null, null, null, null,
          null], ["", "", "b ba 本😀,本,bbaa本😀😀", "b ba 本😀,本,bbaa本😀😀", "b ba 本😀,本,bb", " 本😀,本,bb", "b ba 本😀,本,bbaa本😀😀", "b ba 本😀,本,bbaa本😀😀", "b ba 本😀,本,bbaa本😀😀",
          "b ba 本😀,本,bbaa本😀😀"], ["ba", "ba", "", "", "é 本ba", "é", "é 本ba", "é 本ba", "é 本ba", "é 本ba"], ["", "éb,   ,", "", "", "", null, "éb,   ,a", "éb,   ,a",
          "éb,   ,a", "éb,   ,a"], ["", "b😀 本a", "", "", "a😀😀😀b😀 本a", "a😀😀😀b😀 本a", "a😀😀😀b😀 本a", "a😀😀😀b😀 本a", "a😀😀😀b😀 本a", "a😀😀😀b😀 本a"], ["😀", "😀", "aab本😀", "aab本😀",
          "aab本😀", "aab本😀", "aab", "aab本😀", "aab", "aab本😀"], [null, "", "aa,", "aa,", "", null, ",", ",", "aa,", "aa,"], ["", "a  ", "", "", "", null, "a  ", "a  ",
          "a  ", "a"], ["", "😀 a aaé本", "", "", "é本", "é本", "😀 a aaé本", "😀 a aaé本", "😀 a aaé本", "😀 a aaé本"], ["aé😀,ééab", "aé😀,ééab", "", "", "", null, "aé😀,ééab",
          "aé😀,ééab", "aé😀,ééab", "aé😀,ééab"], ["a", "a 本 本éé😀本,a é,,b本aé aaab aa本😀 ", "", "", "", null, " 本 本éé😀本,a é,,b本aé aaab aa本😀 ", " 本 本éé😀本,a é,,b本aé aaab aa本😀 ",
          "a 本 本éé😀本,a é,,b本aé aaab aa本😀 ", "a 本 本éé😀本,a é,,b本aé aaab aa本😀"], ["😀aé,a ", "😀aé,a 😀a a bééa😀 a😀本本", " 本baa,éab😀", "bééa😀 a😀本本", " 本baa,éab😀aé", "éab😀aé",
          " 本baa,éab😀aé,a 😀a a bééa😀 a😀本本", " 本baa,éab😀aé,a 😀a a bééa😀 a😀本本", " 本baa,éab😀aé,a 😀a a bééa😀 a😀本本", "本baa,éab😀aé,a 😀a a bééa😀 a😀本本"], ["😀a,a", "😀a,a a ,bbéa",
          "", "", "", null, "😀 😀é😀, 本aa😀 本ab本b😀😀a,a a ,bbéa", "😀 😀é😀, 本aa😀 本ab本b😀😀a,a a ,bbéa", "😀 😀é😀, 本aa😀 本ab本b😀😀a,a a ,bbéa", "😀 😀é😀, 本aa😀 本ab本b😀😀a,a a ,bbéa"], ["",
          "aé,éé😀 ,,", "", "", "aé,éé😀 ,,", "aé,éé😀 ,,", "é,éé😀 ,,", "é,éé😀 ,,", "aé,éé😀 ,,", "aé,éé😀 ,,"], ["", "aa", "", "", "aa", "aa", "aa", "aa", "aa", "aa"], ["",
          "", "", "", "", "", "", "", "", ""], ["", "", "😀 😀,aaa本a", "😀 😀,aaa本a", "😀 😀,aaa本a", "", "😀 😀,aaa本a", "😀 😀,aaa本a", "😀 😀,aaa本a", "😀 😀,aaa本a"], ["", "", "", "",
          "", "", "", "", "", ""], ["", "", " 本a本é😀é ,", " 本a本é😀é ,", " 本a本é😀é", "本a本é😀é", "本a本é😀é ,", "本a本é😀é ,", " 本a本é😀é ,", "本a本é😀é ,"],
          ["😀本a 本 a  a,  ,本b😀,,béé,éabbaaa", "😀本a 本 a  a,  ,本b😀,,béé,éabbaaa", "", "", "", null, "😀本a 本 a  a,  ,本b😀,,béé,éabb", "😀本a 本 a  a,  ,本b😀,,béé,éabbaaa",
          "😀本a 本 a  a,  ,本b😀,,béé,éabb", "😀本a 本 a  a,  ,本b😀,,béé,éabbaaa"], ["", "", "", "", "", "", "", "", "", ""], ["", "", "本本aé😀a,😀", "本本aé😀a,😀", "本本aé😀a,😀", "",
          "本本aé😀a,", "本本aé😀a,😀", "本本aé😀a,", "本本aé😀a,😀"], ["", "", "a ", "a ", "a ", "", "a ", "a ", "a ", "a"], ["", ",本 aa", "", "", ",本 aa", "", ",本 aa", ",本 aa",
          ",本 aa", ",本 aa"], [null, null, null, null, null, null, null, null, null, null], ["aa ba本aa😀,ééa😀aa ", "aa ba本aa😀,ééa😀aa ", "", "", "", "", "aa ba本aa😀,ééa😀aa ",
          "aa ba本aa😀,ééa😀aa ", "aa ba本aa😀,ééa😀aa ", "aa ba本aa😀,ééa😀aa"], [null, "", ", a本,a,,,本aba 本 ,本本a,,,,ab b,😀", ", a本,a,,,本aba 本 ,本本a,,,,ab b,😀", ", a本,a",
          ", a本,a", " a本,a,,,本aba 本 ,本本a,,,,ab b,😀", " a本,a,,,本aba 本 ,本本a,,,,ab b,😀", ", a本,a,,,本aba 本 ,本本a,,,,ab b,😀", ", a本,a,,,本aba 本 ,本本a,,,,ab b,😀"], ["", "", "",
          "", "", "", "", "", "", ""], ["", "本ab ,b本,本", "", "", "", null, "本ab ,b本,本", "本ab ,b本,本", "本ab ,b本,本", "本ab ,b本,本"], ["a ,a本😀é本", "a ,a本😀é本", "", "",
          "a ,a本😀é本", "", "a ,a本😀é本", "a ,a本😀é本", "a ,a本😀é本", "a ,a本😀é本"], ["éé  😀", "éé  😀", "aaéé", "é  😀", "", null, "aaééé  😀", "aaééé  😀", "aaééé  😀", "aaééé  😀"],
          ["aab,,", "aab,,", "", "", "", "bé本 本 é本,,😀aaab,,", "bé本 本 é本,,😀aaab,,", "bé本 本 é本,,😀aaab,,", "bé本 本 é本,,😀aaab,,", "bé本 本 é本,,😀aaab,,"], ["aa,,a本a😀é😀 本",
          "aa,,a本a😀é😀 本", ", 😀a a", "a😀é😀 本", ", 😀a aa,,a本a😀é😀 本", "", ", 😀a aa,,a本a😀é😀 本", ", 😀a aa,,a本a😀é😀 本", ", 😀a aa,,a本a😀é😀 本", ", 😀a aa,,a本a😀é😀 本"],
          ["é b本, a aaa", "é b本, a aaa", "", "", "本é,b本aé b本, a aaa", "本é", "本é,b  😀😀   a,本é,b本aé b本, a aaa", "本é,b  😀😀   a,本é,b本aé b本, a aaa",
          "本é,b  😀😀   a,本é,b本aé b本, a aaa", "本é,b  😀😀   a,本é,b本aé b本, a aaa"], ["", "", ",a😀本😀 a本", ",a😀本😀 a本", ",a😀本😀 a本", " a本", ",a😀本😀 a本", ",a😀本😀 a本", ",a😀本😀 a本",
          ",a😀本😀 a本"], [",😀,😀a", ",😀,😀a", "😀😀a,", "😀,😀a", "", null, "😀😀a,😀,😀a", "😀😀a,😀,😀a", "😀😀a,😀,😀a", "😀😀a,😀,😀a"], ["", "本a", "", "", "", null, "本a", "本a", "本a", "本a"],
          ["", " 本😀😀a", "", "", "", null, " 本😀😀", " 本😀😀a", " 本😀😀", "本😀😀a"], [null, null, null, null, null, null, ",本é a", ",本é a", ",本é a", ",本é a"], [null, null, null,
          null, null, null, "", "", "", ""], ["", "", "", "", "", "", "", "", "", ""], [null, null, null, null, null, null, null, null, null, null], [",😀bé", ",😀bé本",
          "本a,é,", ",😀bé本", "本a,é,😀bé本", "本a,é,😀bé本", "本a,é,😀bé本", "本a,é,😀bé本", "本a,é,😀bé本", "本a,é,😀bé本"], ["", "", ",", ",", ",", "", ",", ",", ",", ","]]

  long_needles:
    input: {a: "string", b: "string"}
    select:
      r0: "instr(a, b)"
      r1: "length(substring_index(a, b, -1))"
      r2: "length(replace(a, b, 'x'))"
      r3: "a > b"
    returns: {r0: "int32", r1: "int32", r2: "int32", r3: "bool"}
    examples:
      - rows: [["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaab"], ["aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"], [null, "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa"],
          ["aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaabbaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaab"],
          ["aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaab"], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaab",
          "aaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaab",
          "aaaaaaaaabb"], ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaabbaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaabaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab", null], [null, "aaaaaaaaabb"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaabb",
          "aaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaabaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaabab", "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaabaaaaaaaaabbaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"],
          ["aaaaaaaaabaaaaaaaaababaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab",
          "aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaab"]]
        expect: [[62, 0, 174, false], [17, 9, 26, true], [0, 208, 208, true], [null, null, null, null], [76, 0, 76, true], [0, 92, 92, true], [2, 0, 121, false], [1, 0, 110,
          true], [56, 0, 113, false], [0, 195, 195, true], [0, 148, 148, true], [0, 144, 144, false], [0, 138, 138, true], [79, 0, 80, true], [null, null, null, null],
          [null, null, null, null], [0, 197, 197, false], [12, 10, 22, true], [1, 80, 81, true], [23, 0, 23, true]]

  long_strings:
    input: {a: "string", b: "int32", c: "string", d: "string"}
    select:
      r0: "length(repeat(a, b) || c)"
      r1: "repeat(a, b) || c < repeat(a, b) || d"
      r2: "repeat(a, b) || c = repeat(a, b) || d"
      r3: "instr(repeat(a, b) || c || d, d)"
      r4: "repeat(a, b) || c like '%x%a%'"
      r5: "length(split_part(repeat(a, b) || c, 'a', 1))"
      r6: "octet_length(substring_index(c || repeat(a, b), 'a', -1))"
      r7: "instr(upper(c || repeat(a, b) || d), 'XA')"
    returns: {r0: "int32", r1: "bool", r2: "bool", r3: "int32", r4: "bool", r5: "int32", r6: "int32", r7: "int32"}
    examples:
      - rows: [["xé", 70, "", ",本"], ["x", 255, "é", "aé"], ["", 70, ",", null], ["x", 70, "aa", "é"], ["x", 256, "😀", "本,b"], ["xé", 70, "a", "a"], ["xé", 0, "aé,", "本 本"],
          ["", 70, " 😀a", "bb"], ["xé", 256, "a😀", " "], ["x", 255, "本", "é"], ["x", null, "本", "ab"], ["x", 255, "a", " 本"], ["x", 70, "本", "a"], ["xé", 0, "😀", "😀,"],
          ["", 0, "a", "本"], ["", 70, "", "é"], ["xé", 256, "😀a", "本"], ["", 3000, " ", "ba"], ["xé", 0, " a本", ""], ["", 255, "aa", " "], ["x", 256, "a  ", "a"], ["",
          70, "", ""], ["", 255, null, " "], ["xé", 255, "é", ""], ["xé", 255, " 😀", "a"], ["", 255, "本本,", "😀aa"], ["x", 3000, ",a,", "本"], ["", 255, "b😀", " "], ["xé",
          255, "b", ""], ["xé", 70, "ab", ""], ["x", 3000, "a本", "😀"], ["x", 0, " b😀", "a"], ["x", 3000, "a", " 本😀"], ["xé", 3000, "aé,", "a"], ["xé", 70, "😀a", null],
          ["xé", 70, "", "😀"], ["xé", 70, "b b", "a"], ["x", 0, "a", "a"], ["", 256, "本bé", "😀"], ["", 255, " 本", "b😀"]]
        expect: [[140, true, false, 141, false, 140, 210, 0], [256, false, false, 257, false, 256, 257, 256], [1, null, null, null, false, 1, 1, null], [72, true, false, 73,
          true, 70, 70, 0], [257, false, false, 258, false, 257, 260, 0], [141, false, true, 141, true, 140, 210, 0], [3, true, false, 4, false, 0, 3, 0], [3, true,
          false, 4, false, 2, 0, 0], [514, false, false, 515, true, 512, 772, 0], [256, false, false, 257, false, 256, 258, 0], [null, null, null, null, null, null, null,
          null], [256, false, false, 257, true, 255, 255, 0], [71, false, false, 72, false, 71, 73, 71], [1, true, false, 2, false, 1, 4, 0], [1, true, false, 2, false,
          0, 0, 0], [0, true, false, 1, false, 0, 0, 0], [514, false, false, 515, true, 513, 768, 0], [1, true, false, 2, false, 1, 1, 0], [3, false, false, 1, false, 1,
          3, 0], [2, false, false, 3, false, 0, 0, 0], [259, false, false, 257, true, 256, 258, 259], [0, false, true, 1, false, 0, 0, 0], [null, null, null, null, null,
          null, null, null], [511, false, false, 1, false, 511, 767, 0], [512, true, false, 513, false, 512, 770, 0], [3, true, false, 4, false, 3, 7, 0], [3003, true,
          false, 3004, true, 3001, 3001, 0], [2, false, false, 3, false, 2, 5, 0], [511, false, false, 1, false, 511, 766, 0], [142, false, false, 1, true, 140, 211, 0],
          [3002, true, false, 3003, true, 3000, 3003, 0], [3, true, false, 4, false, 3, 6, 0], [3001, false, false, 3002, true, 3000, 3000, 0], [6003, false, false, 6001,
          true, 6000, 9003, 0], [142, null, null, null, true, 141, 210, null], [140, true, false, 141, false, 140, 210, 0], [143, false, false, 144, false, 143, 213, 0],
          [1, false, true, 1, false, 0, 0, 0], [3, true, false, 4, false, 3, 6, 0], [2, true, false, 3, false, 2, 4, 0]]

  long_copies:
    input: {a: "string", b: "string"}
    select:
      r0: "upper(a) || b"
      r1: "substring(a, 2)"
    returns: {r0: "string", r1: "string"}
    examples:
      - rows: [["", "é"], ["xyxxzy{zyzzxyzyzyx{y{xyzx{y{xzxxzy{{yx{yyyxyzzxyz{yzxxxxzzyy{x{zxxz{xyy{xy{y{z{yzy{zzy{yzz", ""],
          ["xxxyxxy{yyzzzzyzxy{yz{yxzzy{yxyyy{{{zz{xyxxzx{zyz{{zx{{zzzyyxy{zy", "a😀a"], ["{{zy{x{yz{z{{z{xxz{yxyxxxzy{xzyyxzyzzzzzx{z{xxzy{yyyzx{y{{y{{x{yy", "b"],
          ["xzzy{{xz{yxzxyyxz{yz", ""], ["yzxyz{x{x{{{{xyzyz{xy{yxzyzxz{yy{zyxz{xyzx{xxyx{zyzzzzzyyxzy{y{yx", "😀a"],
          ["xzz{yy{zzx{yzxxxxx{zx{yzzy{{yyy{zxxzx{zxxzx{zy{zz{yxx{zxxxyz{zy{x{zx{xzyx{xyzyxyy{z{x{{{yx{yzx{y{xyyyx{z{z{zxzzzyx{{xxyzy{{zzzyx{y{zz{{{y{{zx{{yy{zy{{z{zy{z{y{z{{y{{{zxxxxyz{x{z{{yzzy{{x{y{x{zyy{yy{{xzyxxxxyyzxx{zx{xyxyy{y{{xx{yyzy{xyxy{xzxzxzz{xz{zy{{{yyy{xxz{{z{yz{xzyxyz{zzyyyyy{zxxyzzyzzy{yxxzy{{x{zz{xyyyz{yxyzyxyzyxyx{yyzy{xyxxzyzyxxxzyyyy{{{zxy{xzx{yy{x{yyxxyyyx{{zxxyxyx{zx{z{zyyyx{yxxyzyy{xy{yyxzz{xz{{xx{yyzxxzz{xzxzzyyy{{yzyyzzyy{yzx{x{xzxyxyzxzy{yxx{yyyyxzxxxx{xx{y{{yyxyxy{z{{{xz{{{yxzz{y{{zz{xyyyzyyxxyyxxxxyxyzxz{{{xxzz{z{xyxxx{y{{{y{y{z{{yyx{zxz{{{yyxxyzx{z{yz{xxxxxxxyyyzzz{{{zxyyz{z",
          "b"], ["", null], [null, "a"], ["", null],
          ["yzzzyxxzxyy{yyzxxxzzxzz{z{{y{{zx{{{yyz{yzz{{x{yy{{z{zyz{xzy{zxyzzxyyzx{yzy{xy{{x{zz{xxy{yxz{zx{yyzy{x{{zzxyzxzxxy{y{zxyyz{yyz{y{xx{zzxzzxx{xxz{{yzyx{yx{xzyy{y{xyxzzx{y{{z{y{xzxzxy{xyyzzxzy{zzyyxxyy{yz{xxyzy{y{{xxxx{{z{xxxyxxxzx{xxyyxyzzxzz{yxzz{{{xyy{x{yxyyy{{{xz{xzxzxyzxxy{y{zxyzxxy{yzyxyyzy{{zy{zzxzxz{z{x{{yzxxxxyy{z{yyxzyxyxy{{yx{yzxzxzxzxyzzxzzxz{x{xy{{yyzx{z{{{xz{{{zzx{{{{yz{xxxxxyyyy{xxzy{zzzyy{y{{z{yx{zz{xxyyxz{{y{yx{x{zzz{y{{yyzyy{yzx{xzx{z{{yxyxx{xzzzyxx{{yzz{{{x{zxxyxzxyxzzyyzzz{yxx{yxzyzxx{{x{y{zzzxy{z{zxyyyxyyyzzz{xyz{yy{{zyxz{xyyzxzyzxz{yy{xzyxyx{{z{x{{{{xxxyxx{yyy{xyy{{zyyyz{z{yy",
          "b"],
          ["zy{yx{yyz{xyyy{xy{x{yxxzzzzx{{yz{{yzzzzxx{zzzzxz{zxyy{xxz{zxzyxzzxzyzy{x{y{xxxxyyy{x{xxyyz{xyzzyxxyx{zxzxyyxxzzxxxyy{xy{z{yz{{xyyxxy{{yyx{xxx{xzyy{xx{{z{yyyyzzxy{xxx{zy{yxzzx{zzzz{yyxzyyxzyzyzy{y{{{x{xx{{xzxzx{yyzzzxy{zyyyx{xyzxxxzz{zzzzzy{x{xyyzyyz{{yxz{xzyzyxzz{{yyxyxyzyxxyxxyxxyy{zyxxzzyzx{yx{{{xzy{xzxy{z{y{yyyxzzzyz{xxzxzzz{zz{x{xyz{{y{{xxzx{y{zzz{{{yxzx{yyz{xxyyyzxxyx{z{zxzy{xxzxzzz{{{xxzyxxyyzyxxxzzz{zyyxx{xxxxxx{yyzzxzyzx{xzxzz{{{yyz{zx{xx{xyy{xzyzyzzx{zy{zxyx{xzyy{x{yz{zyyy{zyx{{{zx{xx{zzy{y{xz{{zyxxxx{x{z{yxxxzyx{{{x{xzx{zzzy{yy{zxxyxxyx{x{z{{zzzxzy{xxzy{xy{zx{xy{zzxzxxyxxyy{xzxyxy{z{",
          ",本"],
          ["z{{xyzyx{zxxyzxyxxzyzyxxzy{zx{z{y{{z{yyzz{zyzyyxzy{xx{yyzyzz{yzxxyy{xyxx{{x{zx{{yx{xyxyyyzx{xyzxzyyzzx{z{zyyxyyyy{xy{zzyyyy{xzx{zx{x{x{zz{x{zxyzyyz{{{zxz{xzx{{zz{zzxy{x{z{z{yx{zyxyyyyzyzzyxyyyzzxz{{yzzzxzy{zxxx{yxz{xxy{yxy{yz{z{zx{xxxxyxxyz{{xzy{{{yxzzy{yzxyyzzxyxy{{xz{y{yzzzyzzz{yyyxzzx{z{{{xyzx{xxxy{{{yz{xyz{x{zxyxzxzzx{xzzyz{yxzyz{zxzxz{yxyzy{xzy{xy{y{xyxzyx{zzyx{xzyy{{{z{y{yy{yyz{zzx{zxxz{{yxzzxx{xxz{x{yzxz{xxzx{xyyzz{yzyzyxzyyy{zyxx{{{yxy{yzxz{zzzy{{z{{zyyyyyzxzxxxyzyy{xxz{yxx{xyzyzxyzyx{zxxzx{xy{{yzzyxzyx{yx{xxzz{yxxx{{x{xy{xz{z{zzxyzxzzyzzxxyxy{{y{y{{{xx{xyx{{zzy{{zy{zy{zz{z{yxyxyxx{y{x",
          "本"], ["z{z{z", "本"], ["{{{zxxxxxzyyzyyyxzyzzxy{xxy{zy{{z{zxz{xyzxy{zxyz{xyxxx{x{xyz{{zyy", "a😀é"], ["", "😀"], ["zx{{x", "éa"],
          ["yxyyzxy{xzyzx{zy{y{x{x{xzxzyyzxzyx{{xzzxzxxxz{yyyxyzzyy{x{zy{{xzy{xzx{xzz{yy{{y{{y{xyxz{zzxx{zyxz{xzzzz{{zzyyzxxz{xyxx{x{{yyxzxxzxxzx{zzyyzxz{zz{zyzy{yzzzxx{y{zyzz{{{{zzx{yyzxxzyz{{yxy{xzy{{yzyxxxx{x{x{zyzz{x{z{x{{x{zyzyxy{xxyz{zyyz{{zy{x{yxxyyz{y{{yxxyy{yx{zz{y{zxx{x{y{xx{x{xzxzzz{yzz{zxyxy{yy{zx{z{{{xxxzx{x{yyxxxzxxy{zzyxxz{zyy{x{yzzxx{zz{{y{yzxzyxzx{{{xyy{{y{xyxxzxy{x{x{yyyzyyzxzyyyxyzxx{yxzzzx{xzy{zyzxz{yyyyzzzzx{zx{xzyzzxzzy{xzxyx{yyxzxzzxxxxzzzz{z{zzzxzxyzxy{{{xy{{z{{{{y{xzzyyzzz{zy{{{{z{xxxzxx{zxyyxyyzy{yz{{x{x{zy{x{xyxz{x{xxzxy{yyzz{yzy{xzxx{x{{zz{z{y{z{xxy{z{yyy{xzyxyyxyz{{y{{yyzzzyzx",
          ""], ["{xxxyy{xzxzzyzx{yz{x", "😀"], ["yyzzyxy{{{xyyzyxxyxxyxzyzzx{{zzy{xx{{zxxxxyzxz{{{{xxzy{x{{xy{zzxx", "😀b,"], ["{{{zxyyzz{yyyxyzxxyx", "a"],
          ["zxzzyyzxzyxyyxyxxzyz", ",b本"], ["yxxxx", ""], ["xy{zxzyy{yzyxyzyx{{{{xyxzyy{xz{zxzy{{y{{x{{zx{yzxxzy{{zxyxzyyyyyxyzy{{zx{y{z{x{z{yxy{{x{z{", " ,"],
          ["{zy{yyxxxx{x{{xzzx{x{zzxy{y{{xyyxzxyzzyyz{{xzz{{yyxxx{zxxxzx{zxyxy{{xzxy{xyzx{zyyzyzz{{xzzzzxx{zz{y{zz{x{y{xxz{yz{xxxyxy{z{yx{xy{zyxxxzxxy{z{{zzz{{xy{{yyxz{xxyyz{{{zz{zx{z{zyyxy{x{{xy{zxxx{z{z{yzxxz{{y{{yyzx{zz{zyx{yzyx{yz{{xxyzxyy{yzxzxyy{zxyxzyzzyz{y{xy{xyzy{x{y{yyxxzxxz{xyzyzxz{{yx{{x{xy{{y{yxx{xy{z{{xy{{{xyyx{xyxx{{yyzyy{x{zyx{{yyy{z{xxzx{z{yy{xxzzz{yzx{{y{zxyxyzzxzyz{{{xzx{yxyzyzzy{yx{{yzxzyxyxyxxyyyyz{xy{y{xyy{z{zzxxzyxzxzx{xxxyyzzx{yxzy{{yzzxzxz{{x{y{{xy{y{yzxzxzxxxzx{xyxyyzzxzyzzy{zzx{z{x{{y{x{{{{xzx{z{zy{{xxx{xyzzyzxxxyxxxyy{x{y{zzzzy{{zyyxyxyx{{xzxzx{zxzyyzzyyyzyx{yyzzyzxy{{{yzzzz{y{",
          ",aé"], ["yzzx{", "aa,"], ["xyy{yxxyyzxzxy{zxxy{yy{yzyyyzzxyyzyyxxzxxz{{yzyzyxzyxx{xzyxzxx{zy", "😀"], [null, ""], ["y{xy{xzzzyxz{{{x{{xx", "a"],
          ["xx{xx{xxxxxzz{xzyz{xzxzzzxzyz{zzxx{yy{{yyz{z{x{{x{zxzyxyz{yxy{xyxx{zzzzxyzx{{{zyy{yyx{{z{y", "é"]]
        expect: [["é", ""], ["XYXXZY{ZYZZXYZYZYX{Y{XYZX{Y{XZXXZY{{YX{YYYXYZZXYZ{YZXXXXZZYY{X{ZXXZ{XYY{XY{Y{Z{YZY{ZZY{YZZ",
          "yxxzy{zyzzxyzyzyx{y{xyzx{y{xzxxzy{{yx{yyyxyzzxyz{yzxxxxzzyy{x{zxxz{xyy{xy{y{z{yzy{zzy{yzz"],
          ["XXXYXXY{YYZZZZYZXY{YZ{YXZZY{YXYYY{{{ZZ{XYXXZX{ZYZ{{ZX{{ZZZYYXY{ZYa😀a", "xxyxxy{yyzzzzyzxy{yz{yxzzy{yxyyy{{{zz{xyxxzx{zyz{{zx{{zzzyyxy{zy"],
          ["{{ZY{X{YZ{Z{{Z{XXZ{YXYXXXZY{XZYYXZYZZZZZX{Z{XXZY{YYYZX{Y{{Y{{X{YYb", "{zy{x{yz{z{{z{xxz{yxyxxxzy{xzyyxzyzzzzzx{z{xxzy{yyyzx{y{{y{{x{yy"],
          ["XZZY{{XZ{YXZXYYXZ{YZ", "zzy{{xz{yxzxyyxz{yz"], ["YZXYZ{X{X{{{{XYZYZ{XY{YXZYZXZ{YY{ZYXZ{XYZX{XXYX{ZYZZZZZYYXZY{Y{YX😀a",
          "zxyz{x{x{{{{xyzyz{xy{yxzyzxz{yy{zyxz{xyzx{xxyx{zyzzzzzyyxzy{y{yx"],
          ["XZZ{YY{ZZX{YZXXXXX{ZX{YZZY{{YYY{ZXXZX{ZXXZX{ZY{ZZ{YXX{ZXXXYZ{ZY{X{ZX{XZYX{XYZYXYY{Z{X{{{YX{YZX{Y{XYYYX{Z{Z{ZXZZZYX{{XXYZY{{ZZZYX{Y{ZZ{{{Y{{ZX{{YY{ZY{{Z{ZY{Z{Y{Z{{Y{{{ZXXXXYZ{X{Z{{YZZY{{X{Y{X{ZYY{YY{{XZYXXXXYYZXX{ZX{XYXYY{Y{{XX{YYZY{XYXY{XZXZXZZ{XZ{ZY{{{YYY{XXZ{{Z{YZ{XZYXYZ{ZZYYYYY{ZXXYZZYZZY{YXXZY{{X{ZZ{XYYYZ{YXYZYXYZYXYX{YYZY{XYXXZYZYXXXZYYYY{{{ZXY{XZX{YY{X{YYXXYYYX{{ZXXYXYX{ZX{Z{ZYYYX{YXXYZYY{XY{YYXZZ{XZ{{XX{YYZXXZZ{XZXZZYYY{{YZYYZZYY{YZX{X{XZXYXYZXZY{YXX{YYYYXZXXXX{XX{Y{{YYXYXY{Z{{{XZ{{{YXZZ{Y{{ZZ{XYYYZYYXXYYXXXXYXYZXZ{{{XXZZ{Z{XYXXX{Y{{{Y{Y{Z{{YYX{ZXZ{{{YYXXYZX{Z{YZ{XXXXXXXYYYZZZ{{{ZXYYZ{Zb",
          "zz{yy{zzx{yzxxxxx{zx{yzzy{{yyy{zxxzx{zxxzx{zy{zz{yxx{zxxxyz{zy{x{zx{xzyx{xyzyxyy{z{x{{{yx{yzx{y{xyyyx{z{z{zxzzzyx{{xxyzy{{zzzyx{y{zz{{{y{{zx{{yy{zy{{z{zy{z{y{z{{y{{{zxxxxyz{x{z{{yzzy{{x{y{x{zyy{yy{{xzyxxxxyyzxx{zx{xyxyy{y{{xx{yyzy{xyxy{xzxzxzz{xz{zy{{{yyy{xxz{{z{yz{xzyxyz{zzyyyyy{zxxyzzyzzy{yxxzy{{x{zz{xyyyz{yxyzyxyzyxyx{yyzy{xyxxzyzyxxxzyyyy{{{zxy{xzx{yy{x{yyxxyyyx{{zxxyxyx{zx{z{zyyyx{yxxyzyy{xy{yyxzz{xz{{xx{yyzxxzz{xzxzzyyy{{yzyyzzyy{yzx{x{xzxyxyzxzy{yxx{yyyyxzxxxx{xx{y{{yyxyxy{z{{{xz{{{yxzz{y{{zz{xyyyzyyxxyyxxxxyxyzxz{{{xxzz{z{xyxxx{y{{{y{y{z{{yyx{zxz{{{yyxxyzx{z{yz{xxxxxxxyyyzzz{{{zxyyz{z"],
          [null, ""], [null, null], [null, ""],
          ["YZZZYXXZXYY{YYZXXXZZXZZ{Z{{Y{{ZX{{{YYZ{YZZ{{X{YY{{Z{ZYZ{XZY{ZXYZZXYYZX{YZY{XY{{X{ZZ{XXY{YXZ{ZX{YYZY{X{{ZZXYZXZXXY{Y{ZXYYZ{YYZ{Y{XX{ZZXZZXX{XXZ{{YZYX{YX{XZYY{Y{XYXZZX{Y{{Z{Y{XZXZXY{XYYZZXZY{ZZYYXXYY{YZ{XXYZY{Y{{XXXX{{Z{XXXYXXXZX{XXYYXYZZXZZ{YXZZ{{{XYY{X{YXYYY{{{XZ{XZXZXYZXXY{Y{ZXYZXXY{YZYXYYZY{{ZY{ZZXZXZ{Z{X{{YZXXXXYY{Z{YYXZYXYXY{{YX{YZXZXZXZXYZZXZZXZ{X{XY{{YYZX{Z{{{XZ{{{ZZX{{{{YZ{XXXXXYYYY{XXZY{ZZZYY{Y{{Z{YX{ZZ{XXYYXZ{{Y{YX{X{ZZZ{Y{{YYZYY{YZX{XZX{Z{{YXYXX{XZZZYXX{{YZZ{{{X{ZXXYXZXYXZZYYZZZ{YXX{YXZYZXX{{X{Y{ZZZXY{Z{ZXYYYXYYYZZZ{XYZ{YY{{ZYXZ{XYYZXZYZXZ{YY{XZYXYX{{Z{X{{{{XXXYXX{YYY{XYY{{ZYYYZ{Z{YYb",
          "zzzyxxzxyy{yyzxxxzzxzz{z{{y{{zx{{{yyz{yzz{{x{yy{{z{zyz{xzy{zxyzzxyyzx{yzy{xy{{x{zz{xxy{yxz{zx{yyzy{x{{zzxyzxzxxy{y{zxyyz{yyz{y{xx{zzxzzxx{xxz{{yzyx{yx{xzyy{y{xyxzzx{y{{z{y{xzxzxy{xyyzzxzy{zzyyxxyy{yz{xxyzy{y{{xxxx{{z{xxxyxxxzx{xxyyxyzzxzz{yxzz{{{xyy{x{yxyyy{{{xz{xzxzxyzxxy{y{zxyzxxy{yzyxyyzy{{zy{zzxzxz{z{x{{yzxxxxyy{z{yyxzyxyxy{{yx{yzxzxzxzxyzzxzzxz{x{xy{{yyzx{z{{{xz{{{zzx{{{{yz{xxxxxyyyy{xxzy{zzzyy{y{{z{yx{zz{xxyyxz{{y{yx{x{zzz{y{{yyzyy{yzx{xzx{z{{yxyxx{xzzzyxx{{yzz{{{x{zxxyxzxyxzzyyzzz{yxx{yxzyzxx{{x{y{zzzxy{z{zxyyyxyyyzzz{xyz{yy{{zyxz{xyyzxzyzxz{yy{xzyxyx{{z{x{{{{xxxyxx{yyy{xyy{{zyyyz{z{yy"],
          ["ZY{YX{YYZ{XYYY{XY{X{YXXZZZZX{{YZ{{YZZZZXX{ZZZZXZ{ZXYY{XXZ{ZXZYXZZXZYZY{X{Y{XXXXYYY{X{XXYYZ{XYZZYXXYX{ZXZXYYXXZZXXXYY{XY{Z{YZ{{XYYXXY{{YYX{XXX{XZYY{XX{{Z{YYYYZZXY{XXX{ZY{YXZZX{ZZZZ{YYXZYYXZYZYZY{Y{{{X{XX{{XZXZX{YYZZZXY{ZYYYX{XYZXXXZZ{ZZZZZY{X{XYYZYYZ{{YXZ{XZYZYXZZ{{YYXYXYZYXXYXXYXXYY{ZYXXZZYZX{YX{{{XZY{XZXY{Z{Y{YYYXZZZYZ{XXZXZZZ{ZZ{X{XYZ{{Y{{XXZX{Y{ZZZ{{{YXZX{YYZ{XXYYYZXXYX{Z{ZXZY{XXZXZZZ{{{XXZYXXYYZYXXXZZZ{ZYYXX{XXXXXX{YYZZXZYZX{XZXZZ{{{YYZ{ZX{XX{XYY{XZYZYZZX{ZY{ZXYX{XZYY{X{YZ{ZYYY{ZYX{{{ZX{XX{ZZY{Y{XZ{{ZYXXXX{X{Z{YXXXZYX{{{X{XZX{ZZZY{YY{ZXXYXXYX{X{Z{{ZZZXZY{XXZY{XY{ZX{XY{ZZXZXXYXXYY{XZXYXY{Z{,本",
          "y{yx{yyz{xyyy{xy{x{yxxzzzzx{{yz{{yzzzzxx{zzzzxz{zxyy{xxz{zxzyxzzxzyzy{x{y{xxxxyyy{x{xxyyz{xyzzyxxyx{zxzxyyxxzzxxxyy{xy{z{yz{{xyyxxy{{yyx{xxx{xzyy{xx{{z{yyyyzzxy{xxx{zy{yxzzx{zzzz{yyxzyyxzyzyzy{y{{{x{xx{{xzxzx{yyzzzxy{zyyyx{xyzxxxzz{zzzzzy{x{xyyzyyz{{yxz{xzyzyxzz{{yyxyxyzyxxyxxyxxyy{zyxxzzyzx{yx{{{xzy{xzxy{z{y{yyyxzzzyz{xxzxzzz{zz{x{xyz{{y{{xxzx{y{zzz{{{yxzx{yyz{xxyyyzxxyx{z{zxzy{xxzxzzz{{{xxzyxxyyzyxxxzzz{zyyxx{xxxxxx{yyzzxzyzx{xzxzz{{{yyz{zx{xx{xyy{xzyzyzzx{zy{zxyx{xzyy{x{yz{zyyy{zyx{{{zx{xx{zzy{y{xz{{zyxxxx{x{z{yxxxzyx{{{x{xzx{zzzy{yy{zxxyxxyx{x{z{{zzzxzy{xxzy{xy{zx{xy{zzxzxxyxxyy{xzxyxy{z{"],
          ["Z{{XYZYX{ZXXYZXYXXZYZYXXZY{ZX{Z{Y{{Z{YYZZ{ZYZYYXZY{XX{YYZYZZ{YZXXYY{XYXX{{X{ZX{{YX{XYXYYYZX{XYZXZYYZZX{Z{ZYYXYYYY{XY{ZZYYYY{XZX{ZX{X{X{ZZ{X{ZXYZYYZ{{{ZXZ{XZX{{ZZ{ZZXY{X{Z{Z{YX{ZYXYYYYZYZZYXYYYZZXZ{{YZZZXZY{ZXXX{YXZ{XXY{YXY{YZ{Z{ZX{XXXXYXXYZ{{XZY{{{YXZZY{YZXYYZZXYXY{{XZ{Y{YZZZYZZZ{YYYXZZX{Z{{{XYZX{XXXY{{{YZ{XYZ{X{ZXYXZXZZX{XZZYZ{YXZYZ{ZXZXZ{YXYZY{XZY{XY{Y{XYXZYX{ZZYX{XZYY{{{Z{Y{YY{YYZ{ZZX{ZXXZ{{YXZZXX{XXZ{X{YZXZ{XXZX{XYYZZ{YZYZYXZYYY{ZYXX{{{YXY{YZXZ{ZZZY{{Z{{ZYYYYYZXZXXXYZYY{XXZ{YXX{XYZYZXYZYX{ZXXZX{XY{{YZZYXZYX{YX{XXZZ{YXXX{{X{XY{XZ{Z{ZZXYZXZZYZZXXYXY{{Y{Y{{{XX{XYX{{ZZY{{ZY{ZY{ZZ{Z{YXYXYXX{Y{X本",
          "{{xyzyx{zxxyzxyxxzyzyxxzy{zx{z{y{{z{yyzz{zyzyyxzy{xx{yyzyzz{yzxxyy{xyxx{{x{zx{{yx{xyxyyyzx{xyzxzyyzzx{z{zyyxyyyy{xy{zzyyyy{xzx{zx{x{x{zz{x{zxyzyyz{{{zxz{xzx{{zz{zzxy{x{z{z{yx{zyxyyyyzyzzyxyyyzzxz{{yzzzxzy{zxxx{yxz{xxy{yxy{yz{z{zx{xxxxyxxyz{{xzy{{{yxzzy{yzxyyzzxyxy{{xz{y{yzzzyzzz{yyyxzzx{z{{{xyzx{xxxy{{{yz{xyz{x{zxyxzxzzx{xzzyz{yxzyz{zxzxz{yxyzy{xzy{xy{y{xyxzyx{zzyx{xzyy{{{z{y{yy{yyz{zzx{zxxz{{yxzzxx{xxz{x{yzxz{xxzx{xyyzz{yzyzyxzyyy{zyxx{{{yxy{yzxz{zzzy{{z{{zyyyyyzxzxxxyzyy{xxz{yxx{xyzyzxyzyx{zxxzx{xy{{yzzyxzyx{yx{xxzz{yxxx{{x{xy{xz{z{zzxyzxzzyzzxxyxy{{y{y{{{xx{xyx{{zzy{{zy{zy{zz{z{yxyxyxx{y{x"],
          ["Z{Z{Z本", "{z{z"], ["{{{ZXXXXXZYYZYYYXZYZZXY{XXY{ZY{{Z{ZXZ{XYZXY{ZXYZ{XYXXX{X{XYZ{{ZYYa😀é",
          "{{zxxxxxzyyzyyyxzyzzxy{xxy{zy{{z{zxz{xyzxy{zxyz{xyxxx{x{xyz{{zyy"], ["😀", ""], ["ZX{{Xéa", "x{{x"],
          ["YXYYZXY{XZYZX{ZY{Y{X{X{XZXZYYZXZYX{{XZZXZXXXZ{YYYXYZZYY{X{ZY{{XZY{XZX{XZZ{YY{{Y{{Y{XYXZ{ZZXX{ZYXZ{XZZZZ{{ZZYYZXXZ{XYXX{X{{YYXZXXZXXZX{ZZYYZXZ{ZZ{ZYZY{YZZZXX{Y{ZYZZ{{{{ZZX{YYZXXZYZ{{YXY{XZY{{YZYXXXX{X{X{ZYZZ{X{Z{X{{X{ZYZYXY{XXYZ{ZYYZ{{ZY{X{YXXYYZ{Y{{YXXYY{YX{ZZ{Y{ZXX{X{Y{XX{X{XZXZZZ{YZZ{ZXYXY{YY{ZX{Z{{{XXXZX{X{YYXXXZXXY{ZZYXXZ{ZYY{X{YZZXX{ZZ{{Y{YZXZYXZX{{{XYY{{Y{XYXXZXY{X{X{YYYZYYZXZYYYXYZXX{YXZZZX{XZY{ZYZXZ{YYYYZZZZX{ZX{XZYZZXZZY{XZXYX{YYXZXZZXXXXZZZZ{Z{ZZZXZXYZXY{{{XY{{Z{{{{Y{XZZYYZZZ{ZY{{{{Z{XXXZXX{ZXYYXYYZY{YZ{{X{X{ZY{X{XYXZ{X{XXZXY{YYZZ{YZY{XZXX{X{{ZZ{Z{Y{Z{XXY{Z{YYY{XZYXYYXYZ{{Y{{YYZZZYZX",
          "xyyzxy{xzyzx{zy{y{x{x{xzxzyyzxzyx{{xzzxzxxxz{yyyxyzzyy{x{zy{{xzy{xzx{xzz{yy{{y{{y{xyxz{zzxx{zyxz{xzzzz{{zzyyzxxz{xyxx{x{{yyxzxxzxxzx{zzyyzxz{zz{zyzy{yzzzxx{y{zyzz{{{{zzx{yyzxxzyz{{yxy{xzy{{yzyxxxx{x{x{zyzz{x{z{x{{x{zyzyxy{xxyz{zyyz{{zy{x{yxxyyz{y{{yxxyy{yx{zz{y{zxx{x{y{xx{x{xzxzzz{yzz{zxyxy{yy{zx{z{{{xxxzx{x{yyxxxzxxy{zzyxxz{zyy{x{yzzxx{zz{{y{yzxzyxzx{{{xyy{{y{xyxxzxy{x{x{yyyzyyzxzyyyxyzxx{yxzzzx{xzy{zyzxz{yyyyzzzzx{zx{xzyzzxzzy{xzxyx{yyxzxzzxxxxzzzz{z{zzzxzxyzxy{{{xy{{z{{{{y{xzzyyzzz{zy{{{{z{xxxzxx{zxyyxyyzy{yz{{x{x{zy{x{xyxz{x{xxzxy{yyzz{yzy{xzxx{x{{zz{z{y{z{xxy{z{yyy{xzyxyyxyz{{y{{yyzzzyzx"],
          ["{XXXYY{XZXZZYZX{YZ{X😀", "xxxyy{xzxzzyzx{yz{x"], ["YYZZYXY{{{XYYZYXXYXXYXZYZZX{{ZZY{XX{{ZXXXXYZXZ{{{{XXZY{X{{XY{ZZXX😀b,",
          "yzzyxy{{{xyyzyxxyxxyxzyzzx{{zzy{xx{{zxxxxyzxz{{{{xxzy{x{{xy{zzxx"], ["{{{ZXYYZZ{YYYXYZXXYXa", "{{zxyyzz{yyyxyzxxyx"], ["ZXZZYYZXZYXYYXYXXZYZ,b本",
          "xzzyyzxzyxyyxyxxzyz"], ["YXXXX", "xxxx"], ["XY{ZXZYY{YZYXYZYX{{{{XYXZYY{XZ{ZXZY{{Y{{X{{ZX{YZXXZY{{ZXYXZYYYYYXYZY{{ZX{Y{Z{X{Z{YXY{{X{Z{ ,",
          "y{zxzyy{yzyxyzyx{{{{xyxzyy{xz{zxzy{{y{{x{{zx{yzxxzy{{zxyxzyyyyyxyzy{{zx{y{z{x{z{yxy{{x{z{"],
          ["{ZY{YYXXXX{X{{XZZX{X{ZZXY{Y{{XYYXZXYZZYYZ{{XZZ{{YYXXX{ZXXXZX{ZXYXY{{XZXY{XYZX{ZYYZYZZ{{XZZZZXX{ZZ{Y{ZZ{X{Y{XXZ{YZ{XXXYXY{Z{YX{XY{ZYXXXZXXY{Z{{ZZZ{{XY{{YYXZ{XXYYZ{{{ZZ{ZX{Z{ZYYXY{X{{XY{ZXXX{Z{Z{YZXXZ{{Y{{YYZX{ZZ{ZYX{YZYX{YZ{{XXYZXYY{YZXZXYY{ZXYXZYZZYZ{Y{XY{XYZY{X{Y{YYXXZXXZ{XYZYZXZ{{YX{{X{XY{{Y{YXX{XY{Z{{XY{{{XYYX{XYXX{{YYZYY{X{ZYX{{YYY{Z{XXZX{Z{YY{XXZZZ{YZX{{Y{ZXYXYZZXZYZ{{{XZX{YXYZYZZY{YX{{YZXZYXYXYXXYYYYZ{XY{Y{XYY{Z{ZZXXZYXZXZX{XXXYYZZX{YXZY{{YZZXZXZ{{X{Y{{XY{Y{YZXZXZXXXZX{XYXYYZZXZYZZY{ZZX{Z{X{{Y{X{{{{XZX{Z{ZY{{XXX{XYZZYZXXXYXXXYY{X{Y{ZZZZY{{ZYYXYXYX{{XZXZX{ZXZYYZZYYYZYX{YYZZYZXY{{{YZZZZ{Y{,aé",
          "zy{yyxxxx{x{{xzzx{x{zzxy{y{{xyyxzxyzzyyz{{xzz{{yyxxx{zxxxzx{zxyxy{{xzxy{xyzx{zyyzyzz{{xzzzzxx{zz{y{zz{x{y{xxz{yz{xxxyxy{z{yx{xy{zyxxxzxxy{z{{zzz{{xy{{yyxz{xxyyz{{{zz{zx{z{zyyxy{x{{xy{zxxx{z{z{yzxxz{{y{{yyzx{zz{zyx{yzyx{yz{{xxyzxyy{yzxzxyy{zxyxzyzzyz{y{xy{xyzy{x{y{yyxxzxxz{xyzyzxz{{yx{{x{xy{{y{yxx{xy{z{{xy{{{xyyx{xyxx{{yyzyy{x{zyx{{yyy{z{xxzx{z{yy{xxzzz{yzx{{y{zxyxyzzxzyz{{{xzx{yxyzyzzy{yx{{yzxzyxyxyxxyyyyz{xy{y{xyy{z{zzxxzyxzxzx{xxxyyzzx{yxzy{{yzzxzxz{{x{y{{xy{y{yzxzxzxxxzx{xyxyyzzxzyzzy{zzx{z{x{{y{x{{{{xzx{z{zy{{xxx{xyzzyzxxxyxxxyy{x{y{zzzzy{{zyyxyxyx{{xzxzx{zxzyyzzyyyzyx{yyzzyzxy{{{yzzzz{y{"],
          ["YZZX{aa,", "zzx{"], ["XYY{YXXYYZXZXY{ZXXY{YY{YZYYYZZXYYZYYXXZXXZ{{YZYZYXZYXX{XZYXZXX{ZY😀",
          "yy{yxxyyzxzxy{zxxy{yy{yzyyyzzxyyzyyxxzxxz{{yzyzyxzyxx{xzyxzxx{zy"], [null, null], ["Y{XY{XZZZYXZ{{{X{{XXa", "{xy{xzzzyxz{{{x{{xx"],
          ["XX{XX{XXXXXZZ{XZYZ{XZXZZZXZYZ{ZZXX{YY{{YYZ{Z{X{{X{ZXZYXYZ{YXY{XYXX{ZZZZXYZX{{{ZYY{YYX{{Z{Yé",
          "x{xx{xxxxxzz{xzyz{xzxzzzxzyz{zzxx{yy{{yyz{z{x{{x{zxzyxyz{yxy{xyxx{zzzzxyzx{{{zyy{yyx{{z{y"]]

  new_strings:
    input: {a: "string", b: "string", c: "int32", d: "int32"}
    select:
      r0: "lpad(a, c, b)"
      r1: "rpad(a, c, b)"
      r2: "overlay(a placing b from c for d)"
      r3: "overlay(a, b, c)"
      r4: "replace(a, b, '<é>')"
      r5: "translate(a, 'a本a,😀', b)"
      r6: "repeat(b, c)"
      r7: "space(d)"
      r8: "reverse(a)"
      r9: "chr(c * 31)"
      r10: "concat_ws(b, a, c, null, d)"
      r11: "concat()"
    returns: {r0: "string", r1: "string", r2: "string", r3: "string", r4: "string", r5: "string", r6: "string", r7: "string", r8: "string", r9: "string", r10: "string", r11: "string"}
    examples:
      - rows: [["😀b", " a", 5, -1], [" é", "é", 19, -4], ["a", "a😀,", 1, 16], ["baa本b a本本", "", 17, 4], ["😀😀 aaa本 éé, 本é本😀é", "é", 4, 10], ["", "本,", 16, null], [" a", "本a",
          -9, 4], ["b,", "", 2, -2], ["😀éb😀bba本,", " ,", 18, 14], ["a本aéé本😀本", "aa", -4, -5], [",b", "ab", -4, 10], ["aaa", "a", null, -8], [" 😀 b 本😀本", "ab", 6, null],
          [" é aaabaéaé😀a😀bé本", ",a", 1, 4], [" b", "😀", 2, 10], ["éa", ",,", 5, 12], ["éébab", null, null, 15], ["é😀😀😀é", "", 10, -6], ["b😀a", "本", 3, 16], [null, "é本",
          9, -7], ["b", "本", 6, -5], [",aabaaéé", " b", 18, 10], ["本本本", "", 12, -2], [",abbé本a ", "é", 0, 16], [",😀aé😀, bba é a,😀本,aa 😀éb b  a,", " ", -7, 12],
          [" ab😀a😀 😀a本 a本本a本baéa  b,😀本, ba", "a", 2, null], ["aa", " ", 12, -1], ["😀a本", ",bb", -4, 15], [" ba", "b, ", 13, 13], ["😀éé😀a", " ", 8, 2], ["ééa", "é本", 1,
          0], ["bé, a", "本ba", -2, -8], ["b 😀", "b", 7, 15], ["😀😀", "", 8, null], ["a😀😀 a,😀a", "a", 12, -6], ["aaaab本 b", null, -5, 8], ["éé😀 😀a,ba  babaaé", "éé", -5,
          18], ["本é,", "b😀", -8, -6], ["a", "a😀 ", 9, 8], ["a ,", "", 16, 0]]
        expect: [[" a 😀b", "😀b a ", "😀b a", "😀b a", "😀b", "b", " a a a a a", "", "b😀", "\U0000009b", "😀b a5 a-1", ""], ["ééééééééééééééééé é", " éééééééééééééééééé", " éé",
          " éé", " <é>", " é", "ééééééééééééééééééé", "", "é ", "M", " éé19é-4", ""], ["a", "a", "a😀,", "a😀,", "a", "a", "a😀,", "                ", "a", "\u001f",
          "aa😀,1a😀,16", ""], ["baa本b a本本", "baa本b a本本", "baa本b a本本", "baa本b a本本", "baa本b a本本", "bb ", "", "    ", "本本a b本aab", "\u000f", "baa本b a本本174", ""], ["😀😀 a",
          "😀😀 a", "😀😀 éé本😀é", "😀😀 éaa本 éé, 本é本😀é", "😀😀 aaa本 <é><é>, 本<é>本😀<é>", " ééé éé éé", "éééé", "          ", "é😀本é本 ,éé 本aaa 😀😀", "|", "😀😀 aaa本 éé, 本é本😀éé4é10",
          ""], ["本,本,本,本,本,本,本,本,", "本,本,本,本,本,本,本,本,", null, "本,", "", "", "本,本,本,本,本,本,本,本,本,本,本,本,本,本,本,本,", null, "", "ð", "本,16", ""], ["", "", "本a a", "本a a", " a",
          " 本", "", "    ", "a ", "", " a本a-9本a4", ""], ["b,", "b,", "b,", "b,", "b,", "b", "", "", ",b", ">", "b,2-2", ""], [" , , , , 😀éb😀bba本,", "😀éb😀bba本, , , , , ",
          "😀éb😀bba本, ,", "😀éb😀bba本, ,", "😀éb😀bba本,", "ébbb ,", " , , , , , , , , , , , , , , , , , ,", "              ", ",本abb😀bé😀", ".", "😀éb😀bba本, ,18 ,14", ""], ["",
          "", "aa😀本", "aa😀本", "a本aéé本😀本", "aaaééaa", "", "", "本😀本ééa本a", "", "a本aéé本😀本aa-4aa-5", ""], ["", "", "ab", "ab,b", ",b", "b", "", "          ", "b,", "",
          ",bab-4ab10", ""], [null, null, null, null, "<é><é><é>", "aaa", null, "", "aaa", null, "aaaa-8", ""], [" 😀 b 本", " 😀 b 本", null, " 😀 b ab本", " 😀 b 本😀本",
          "  b bb", "abababababab", null, "本😀本 b 😀 ", "º", " 😀 b 本😀本ab6", ""], [" ", " ", ",aaabaéaé😀a😀bé本", ",a aaabaéaé😀a😀bé本", " é aaabaéaé😀a😀bé本", " é ,,,b,é,é,béa",
          ",a", "    ", "本éb😀a😀éaéabaaa é ", "\u001f", " é aaabaéaé😀a😀bé本,a1,a4", ""], [" b", " b", " 😀", " 😀", " b", " b", "😀😀", "          ", "b ", ">", " b😀2😀10", ""],
          [",,,éa", "éa,,,", "éa,,", "éa,,", "éa", "é,", ",,,,,,,,,,", "            ", "aé", "\U0000009b", "éa,,5,,12", ""], [null, null, null, null, null, null, null,
          "               ", "babéé", null, null, ""], ["é😀😀😀é", "é😀😀😀é", "é😀😀😀é", "é😀😀😀é", "é😀😀😀é", "éé", "", "", "é😀😀😀é", "6", "é😀😀😀é10-6", ""], ["b😀a", "b😀a", "b😀本",
          "b😀本", "b😀a", "b本", "本本本", "                ", "a😀b", "]", "b😀a本3本16", ""], [null, null, null, null, null, null, "é本é本é本é本é本é本é本é本é本", "", null, "\u0017",
          "9é本-7", ""], ["本本本本本b", "b本本本本本", "b本", "b本", "b", "b", "本本本本本本", "", "b", "º", "b本6本-5", ""], [" b b b b b,aabaaéé", ",aabaaéé b b b b b", ",aabaaéé b",
          ",aabaaéé b", ",aabaaéé", "  b  éé", " b b b b b b b b b b b b b b b b b b", "          ", "ééaabaa,", ".", ",aabaaéé b18 b10", ""], ["本本本", "本本本", "本本本",
          "本本本", "本本本", "", "", "", "本本本", "t", "本本本12-2", ""], ["", "", "é", "é,abbé本a ", ",abb<é>本a ", "ébbéé ", "", "                ", " a本ébba,", "\u0000",
          ",abbé本a é0é16", ""], ["", "", " 😀, bba é a,😀本,aa 😀éb b  a,", "  b  a,", ",😀aé😀,<é>bba<é>é<é>a,😀本,aa<é>😀éb<é>b<é><é>a,", " é bb  é     éb b   ", "",
          "            ", ",a  b bé😀 aa,本😀,a é abb ,😀éa😀,", "", ",😀aé😀, bba é a,😀本,aa 😀éb b  a, -7 12", ""], [" a", " a", null, " ab😀a😀 😀a本 a本本a本baéa  b,😀本, ba",
          " <é>b😀<é>😀 😀<é>本 <é>本本<é>本b<é>é<é>  b,😀本, b<é>", " aba a aabaéa  b ba", "aa", null, "ab ,本😀,b  aéab本a本本a 本a😀 😀a😀ba ", ">", " ab😀a😀 😀a本 a本本a本baéa  b,😀本, baa2",
          ""], ["          aa", "aa          ", "aa ", "aa ", "aa", "  ", "            ", "", "aa", "t", "aa 12 -1", ""], ["", "", ",bb", ",bb本", "😀a本", ",b", "",
          "               ", "本a😀", "", "😀a本,bb-4,bb15", ""], ["b, b, b, b ba", " bab, b, b, b", " bab, ", " bab, ", " ba", " bb",
          "b, b, b, b, b, b, b, b, b, b, b, b, b, ", "             ", "ab ", "\U00000093", " bab, 13b, 13", ""], ["   😀éé😀a", "😀éé😀a   ", "😀éé😀a ", "😀éé😀a ", "😀éé😀a",
          "éé ", "        ", "  ", "a😀éé😀", "ø", "😀éé😀a 8 2", ""], ["é", "é", "é本ééa", "é本a", "ééa", "ééé", "é本", "", "aéé", "\u001f", "ééaé本1é本0", ""], ["", "",
          "本babé, a", "本babé, a", "bé, a", "bé 本", "", "", "a ,éb", "", "bé, a本ba-2本ba-8", ""], ["bbbbb 😀", "b 😀bbbb", "b 😀b", "b 😀b", "<é> 😀", "b ", "bbbbbbb",
          "               ", "😀 b", "Ù", "b 😀b7b15", ""], ["😀😀", "😀😀", null, "😀😀", "😀😀", "", "", null, "😀😀", "ø", "😀😀8", ""], ["aaaaa😀😀 a,😀a", "a😀😀 a,😀aaaaa",
          "a😀😀 a,😀aa", "a😀😀 a,😀aa", "<é>😀😀 <é>,😀<é>", "a aa", "aaaaaaaaaaaa", "", "a😀,a 😀😀a", "t", "a😀😀 a,😀aa12a-6", ""], [null, null, null, null, null, null, null,
          "        ", "b 本baaaa", "", null, ""], ["", "", "ééabaaé", "ééaaé", "<é>😀 😀a,ba  babaaé", "éé ébé  bébééé", "", "                  ", "éaabab  ab,a😀 😀éé", "",
          "éé😀 😀a,ba  babaaééé-5éé18", ""], ["", "", "b😀本é,", "b😀本é,", "本é,", "😀é", "", "", ",é本", "", "本é,b😀-8b😀-6", ""], ["a😀 a😀 a😀a", "aa😀 a😀 a😀", "aa😀 ", "aa😀 ", "a",
          "a", "a😀 a😀 a😀 a😀 a😀 a😀 a😀 a😀 a😀 ", "        ", "a", "\u0017", "aa😀 9a😀 8", ""], ["a ,", "a ,", "a ,", "a ,", "a ,", " ", "", "", ", a", "ð", "a ,160", ""]]

  binaries:
    input: {a: "binary", b: "binary", c: "int32"}
    select:
      r0: "length(a)"
      r1: "substring(a, c, 3)"
      r2: "left(a, c)"
      r3: "lpad(a, abs(c))"
      r4: "rpad(a, abs(c), b)"
      r5: "a || b"
      r6: "a < b"
      r7: "overlay(a, b, c)"
      r8: "contains(a, b)"
      r9: "a = cast('é' as binary)"
    returns: {r0: "int32", r1: "binary", r2: "binary", r3: "binary", r4: "binary", r5: "binary", r6: "bool", r7: "binary", r8: "bool", r9: "bool"}
    examples:
      - rows: [[{base64: "ssSbUQ=="}, {base64: "5pysw6k="}, 13], [{base64: "h6DLiQ=="}, {base64: "YQ=="}, 9], [{base64: ""}, {base64: ""}, 19], [{base64: "gw=="},
          {base64: "YQ=="}, 0], [{base64: "QiJXQ9+c3pEOJFA="}, {base64: "w6lh"}, 10], [{base64: "SA=="}, {base64: "IA=="}, 5], [{base64: "NBwnjg=="},
          {base64: "w6lhLA=="}, 11], [{base64: "2A=="}, {base64: "YQ=="}, -3], [{base64: "IVo2J0+adff9Yw=="}, {base64: ""}, -5], [{base64: "x4SEdT1uJA=="}, {base64: ""},
          null], [{base64: "0Hur2wWx6LU="}, {base64: "5pys"}, 19], [{base64: "Jx6FxejZSHXS68vQ"}, {base64: "YmE="}, -1], [{base64: "J1H5hLQ="}, {base64: "IA=="}, 5],
          [{base64: "C6QxXA=="}, {base64: "YQ=="}, 20], [{base64: "L6IvxA=="}, {base64: "IGI="}, -3], [{base64: "FsdG"}, {base64: ""}, null], [{base64: "7A=="},
          {base64: "LA=="}, -6], [null, {base64: "8J+YgGHmnKw="}, -8], [{base64: "dlU="}, {base64: "YQ=="}, 13], [{base64: "U6jJpHKN36OnwQ=="}, {base64: ""}, 11],
          [{base64: "EVkAzHeW+PE="}, {base64: "YiBh"}, -2], [{base64: "hQ6mc+Od"}, {base64: "LMOp"}, 6], [{base64: "hB8="}, {base64: "YWE="}, -4],
          [{base64: "s8T4p9brHqZ8"}, {base64: "w6nmnKw="}, 2], [{base64: "/WpekWhNZeb3MdE="}, {base64: "YQ=="}, -2], [{base64: "7+gf"}, {base64: "8J+YgGE="}, -6],
          [{base64: "vswuG1W+xak="}, {base64: "5pysIA=="}, -7], [{base64: "qmZzcux/rg=="}, {base64: "LA=="}, 13], [{base64: "5pNR7tfEG4uGEqg="}, {base64: "YcOp5pys"}, 1],
          [{base64: "NK70cajh3n9D"}, {base64: "w6k="}, 16], [{base64: "wpLZlVetbxcg"}, {base64: "YSA="}, -2], [{base64: "R+4XqQ=="}, {base64: "IA=="}, -3],
          [{base64: "HA=="}, {base64: "5pysw6k="}, -2], [{base64: "AzKERA=="}, {base64: ""}, 16], [{base64: "g6qgVVUFMoWNIg=="}, {base64: "w6kg"}, -1], [{base64: "IWjf"},
          {base64: "IGI="}, -4], [{base64: "jiH5Pw=="}, {base64: "IA=="}, 20], [{base64: ""}, {base64: "YQ=="}, 1], [{base64: ""}, {base64: "YeacrA=="}, 15],
          [{base64: ""}, {base64: ""}, 16]]
        expect: [[4, {base64: ""}, {base64: "ssSbUQ=="}, {base64: "AAAAAAAAAAAAssSbUQ=="}, {base64: "ssSbUeacrMOp5pysww=="}, {base64: "ssSbUeacrMOp"}, true,
          {base64: "ssSbUeacrMOp"}, false, false], [4, {base64: ""}, {base64: "h6DLiQ=="}, {base64: "AAAAAACHoMuJ"}, {base64: "h6DLiWFhYWFh"}, {base64: "h6DLiWE="},
          false, {base64: "h6DLiWE="}, false, false], [0, {base64: ""}, {base64: ""}, {base64: "AAAAAAAAAAAAAAAAAAAAAAAAAA=="}, {base64: ""}, {base64: ""}, false,
          {base64: ""}, true, false], [1, {base64: "gw=="}, {base64: ""}, {base64: ""}, {base64: ""}, {base64: "g2E="}, false, {base64: "YYM="}, false, false], [11,
          {base64: "JFA="}, {base64: "QiJXQ9+c3pEOJA=="}, {base64: "QiJXQ9+c3pEOJA=="}, {base64: "QiJXQ9+c3pEOJA=="}, {base64: "QiJXQ9+c3pEOJFDDqWE="}, true,
          {base64: "QiJXQ9+c3pEOw6lh"}, false, false], [1, {base64: ""}, {base64: "SA=="}, {base64: "AAAAAEg="}, {base64: "SCAgICA="}, {base64: "SCA="}, false,
          {base64: "SCA="}, false, false], [4, {base64: ""}, {base64: "NBwnjg=="}, {base64: "AAAAAAAAADQcJ44="}, {base64: "NBwnjsOpYSzDqWE="}, {base64: "NBwnjsOpYSw="},
          true, {base64: "NBwnjsOpYSw="}, false, false], [1, {base64: "2A=="}, {base64: ""}, {base64: "AADY"}, {base64: "2GFh"}, {base64: "2GE="}, false,
          {base64: "Ydg="}, false, false], [10, {base64: "mnX3"}, {base64: ""}, {base64: "IVo2J08="}, {base64: "IVo2J08="}, {base64: "IVo2J0+adff9Yw=="}, false,
          {base64: "mnX3/WM="}, true, false], [7, null, null, null, null, {base64: "x4SEdT1uJA=="}, false, null, true, false], [8, {base64: ""}, {base64: "0Hur2wWx6LU="},
          {base64: "AAAAAAAAAAAAAADQe6vbBbHotQ=="}, {base64: "0Hur2wWx6LXmnKzmnKzmnKzmnA=="}, {base64: "0Hur2wWx6LXmnKw="}, true, {base64: "0Hur2wWx6LXmnKw="}, false,
          false], [12, {base64: "0A=="}, {base64: ""}, {base64: "Jw=="}, {base64: "Jw=="}, {base64: "Jx6FxejZSHXS68vQYmE="}, true, {base64: "YmEnHoXF6NlIddLry9A="},
          false, false], [5, {base64: "tA=="}, {base64: "J1H5hLQ="}, {base64: "J1H5hLQ="}, {base64: "J1H5hLQ="}, {base64: "J1H5hLQg"}, false, {base64: "J1H5hCA="}, false,
          false], [4, {base64: ""}, {base64: "C6QxXA=="}, {base64: "AAAAAAAAAAAAAAAAAAAAAAukMVw="}, {base64: "C6QxXGFhYWFhYWFhYWFhYWFhYWE="}, {base64: "C6QxXGE="}, true,
          {base64: "C6QxXGE="}, false, false], [4, {base64: "oi/E"}, {base64: ""}, {base64: "L6Iv"}, {base64: "L6Iv"}, {base64: "L6IvxCBi"}, false, {base64: "IGLE"},
          false, false], [3, null, null, null, null, {base64: "FsdG"}, false, null, true, false], [1, {base64: ""}, {base64: ""}, {base64: "AAAAAADs"},
          {base64: "7CwsLCws"}, {base64: "7Cw="}, false, {base64: "LOw="}, false, false], [null, null, null, null, null, null, null, null, null, null], [2, {base64: ""},
          {base64: "dlU="}, {base64: "AAAAAAAAAAAAAAB2VQ=="}, {base64: "dlVhYWFhYWFhYWFhYQ=="}, {base64: "dlVh"}, false, {base64: "dlVh"}, false, false], [10,
          {base64: ""}, {base64: "U6jJpHKN36OnwQ=="}, {base64: "AFOoyaRyjd+jp8E="}, {base64: "U6jJpHKN36OnwQ=="}, {base64: "U6jJpHKN36OnwQ=="}, false,
          {base64: "U6jJpHKN36OnwQ=="}, true, false], [8, {base64: "+PE="}, {base64: ""}, {base64: "EVk="}, {base64: "EVk="}, {base64: "EVkAzHeW+PFiIGE="}, true,
          {base64: "YiBhEVkAzHeW+PE="}, false, false], [6, {base64: "nQ=="}, {base64: "hQ6mc+Od"}, {base64: "hQ6mc+Od"}, {base64: "hQ6mc+Od"}, {base64: "hQ6mc+OdLMOp"},
          false, {base64: "hQ6mc+Msw6k="}, false, false], [2, {base64: "hA=="}, {base64: ""}, {base64: "AACEHw=="}, {base64: "hB9hYQ=="}, {base64: "hB9hYQ=="}, false,
          {base64: "YWGEHw=="}, false, false], [9, {base64: "xPin"}, {base64: "s8Q="}, {base64: "s8Q="}, {base64: "s8Q="}, {base64: "s8T4p9brHqZ8w6nmnKw="}, true,
          {base64: "s8Op5pysHqZ8"}, false, false], [11, {base64: "MdE="}, {base64: ""}, {base64: "/Wo="}, {base64: "/Wo="}, {base64: "/WpekWhNZeb3MdFh"}, false,
          {base64: "YdE="}, false, false], [3, {base64: ""}, {base64: ""}, {base64: "AAAA7+gf"}, {base64: "7+gf8J+Y"}, {base64: "7+gf8J+YgGE="}, true,
          {base64: "8J+YgGEf"}, false, false], [8, {base64: "zC4b"}, {base64: ""}, {base64: "vswuG1W+xQ=="}, {base64: "vswuG1W+xQ=="}, {base64: "vswuG1W+xanmnKwg"}, true,
          {base64: "5pysIL7FqQ=="}, false, false], [7, {base64: ""}, {base64: "qmZzcux/rg=="}, {base64: "AAAAAAAAqmZzcux/rg=="}, {base64: "qmZzcux/riwsLCwsLA=="},
          {base64: "qmZzcux/riw="}, false, {base64: "qmZzcux/riw="}, false, false], [11, {base64: "5pNR"}, {base64: "5g=="}, {base64: "5g=="}, {base64: "5g=="},
          {base64: "5pNR7tfEG4uGEqhhw6nmnKw="}, false, {base64: "YcOp5pysG4uGEqg="}, false, false], [9, {base64: ""}, {base64: "NK70cajh3n9D"},
          {base64: "AAAAAAAAADSu9HGo4d5/Qw=="}, {base64: "NK70cajh3n9Dw6nDqcOpww=="}, {base64: "NK70cajh3n9Dw6k="}, true, {base64: "NK70cajh3n9Dw6k="}, false, false], [9,
          {base64: "FyA="}, {base64: ""}, {base64: "wpI="}, {base64: "wpI="}, {base64: "wpLZlVetbxcgYSA="}, false, {base64: "YSDCktmVV61vFyA="}, false, false], [4,
          {base64: "7hep"}, {base64: ""}, {base64: "R+4X"}, {base64: "R+4X"}, {base64: "R+4XqSA="}, false, {base64: "IBep"}, false, false], [1, {base64: "HA=="},
          {base64: ""}, {base64: "ABw="}, {base64: "HOY="}, {base64: "HOacrMOp"}, true, {base64: "5pysw6k="}, false, false], [4, {base64: ""}, {base64: "AzKERA=="},
          {base64: "AAAAAAAAAAAAAAAAAzKERA=="}, {base64: "AzKERA=="}, {base64: "AzKERA=="}, false, {base64: "AzKERA=="}, true, false], [10, {base64: "Ig=="},
          {base64: ""}, {base64: "gw=="}, {base64: "gw=="}, {base64: "g6qgVVUFMoWNIsOpIA=="}, true, {base64: "w6kgqqBVVQUyhY0i"}, false, false], [3, {base64: "IWg="},
          {base64: ""}, {base64: "ACFo3w=="}, {base64: "IWjfIA=="}, {base64: "IWjfIGI="}, false, {base64: "IGJo3w=="}, false, false], [4, {base64: ""},
          {base64: "jiH5Pw=="}, {base64: "AAAAAAAAAAAAAAAAAAAAAI4h+T8="}, {base64: "jiH5PyAgICAgICAgICAgICAgICA="}, {base64: "jiH5PyA="}, false, {base64: "jiH5PyA="},
          false, false], [0, {base64: ""}, {base64: ""}, {base64: "AA=="}, {base64: "YQ=="}, {base64: "YQ=="}, true, {base64: "YQ=="}, false, false], [0, {base64: ""},
          {base64: ""}, {base64: "AAAAAAAAAAAAAAAAAAAA"}, {base64: "YeacrGHmnKxh5pysYeac"}, {base64: "YeacrA=="}, true, {base64: "YeacrA=="}, false, false], [0,
          {base64: ""}, {base64: ""}, {base64: "AAAAAAAAAAAAAAAAAAAAAA=="}, {base64: ""}, {base64: ""}, false, {base64: ""}, true, false]]

  letter_case:
    input: {a: "string"}
    select:
      r0: "upper(a)"
      r1: "lcase(a)"
      r2: "initcap(a)"
      r3: "a ilike '%S_'"
      r4: "a ilike '%Σ'"
    returns: {r0: "string", r1: "string", r2: "string", r3: "bool", r4: "bool"}
    examples:
      - rows: [["Αȿ"], ["ᾳΣᲐǅȿΣﬃß𐐀aაŉaŉŉͅΑ"], ["ΑıΣꭰİﬃΩZᾳZΣ ﬃΣΐ ͅ"], ["ΐ.ȿͅȿΑZΣʰǅ Ω𐐀'ZıΩ"], ["ΑᲐΐ 'ŉ ."], ["ẞẞZ𐐀."], [""], ["'Აȿ1ᾳıΣΩ"], ["ʰ"], ["ꭰ"], [null], ["ͅΣაΣsΑꭰẞ"],
          ["ZsᲐǅaᾳaΩ"], ["ẞ "], ["Აŉ"], ["𐐀"], ["ZsΣİȿßΣZﬃ"], ["აZʰꭰ1Σaß"], [""], [""], [""], ["ꭰ..ꭰǅ.ͅΣ1ȿაsa'ΣȿﬃZΐΩʰ Აﬃ𐐀Აꭰʰʰ𐐀"], [null], ["."], ["ΣΣẞß𐐀'Σǅ."], ["1Z"],
          ["1ﬃꭰ.ΐΣΑΣΐǅ ﬃΣaᲐǅŉﬃŉაǅııΣͅİꭰısΣ"], ["ı.ΣΑİᾳა𐐀"], ["ŉZ"], ["Zs'"], [""], [""], ["აΣΣǅẞẞͅΣȿ"], ["'ΐͅŉı"], ["𐐀'aᲐ.ᲐͅßıZᲐ1ßZ İა"], [".ZʰßͅᲐaı"], ["აaΩᲐsᾳǅͅ"],
          ["1sZ"], [""], ["ZꭰȿᲐsᾳa."], [""], ["ZﬃΣΣΑßῼßŉᲐΣΣﬃıᾳꭰΑაΩﬃ𐐀ẞΑısΣΩİZ"], [""], [""], ["  ͅΣ ʰsΣ"], ["1"], ["აΣ1sİǅʰß'ʰʰ'aΣ Σŉ"], ["ᾳꭰ1"], ["ΩააΣZʰᾳǅ"],
          ["ΩʰᾳᲐŉßZΣﬃZΣͅꭰꭰı'Σ"], ["sᲐΑ1'"], ["1Σ"], ["ȿZᲐs'.ᾳ𐐀ΩǅΣİǅ𐐀ᾳͅǅsᾳ 1ꭰΣΩﬃȿͅΐΑΣ"], ["აß'asᲐﬃꭰა'ᾳᲐʰΣ. ΐ"], ["1ǅᾳΣᲐΣİᾳ"], ["İΣs"], ["ŉﬃΐΣꭰﬃ.Ω'"], ["'sΣsΣΐͅǅ"],
          ["Აʰŉ Zΐꭰͅͅ"], ["'ŉ"], ["ßﬃΐΩŉǅͅ ΣaΣΩ'ꭰᾳZΐıΣ1ΑΩ𐐀ͅᲐ.Σ1Ωȿ"], ["ǅ1.Σ𐐀ẞ𐐀aͅsაꭰﬃa1𐐀ẞΑıaİ1ßȿ1a İıᾳ"], ["ȿ𐐀ΑZaᲐ ꭰǅ'Σǅsẞʰᾳ.Σ𐐀İ ẞ'1ΩΣ1ΐᲐꭰ"], ["ΣΣ"], ["Σ𐐀.11ᾳᾳa"],
          [".ΩǅȿsΑΣᾳßẞ1aǅİაʰ𐐀ẞZʰ1ᾳȿΩ ΣΩaΣ𐐀"], ["ʰ"], ["ͅΣȿΣßΑΣ'ͅΑǅͅ1ᲐΣ'ŉ"], ["აȿ"], ["Σ𐐀s"], ["'ZꭰıΑ1ȿꭰ'"], ["ẞʰ"], ["İǅᲐ ῼΣs"], ["ẞ"], ["ᾼʰsΑ𐐀s.ǅΣΐ'ͅǅͅẞß"],
          ["ẞ'ͅȿᾳ.ꭰ𐐀Αꭰıΐʰ11ZʰﬃᲐǅᾳ1ͅΩȿΑꭰ1ẞı"], [""], [null], ["აsﬃsZ"], ["ıẞꭰȿZʰῼΑ'Ωaᾳ ﬃᾳȿ"], [""], ["`{{00{[Z"], [null], ["zAz0 @{{  aZ{[{[[ 0@@{0[AA`0aA"],
          ["`z0 zz{z"], ["0ZA`0A [0a[0Z@Az`"], ["A00"], ["ZZ`aA A`A@a@a[a [`{@A{ {aa@`{Z"], ["ZA[`A [A{"], [" `0zz  @@"], ["["], [""], ["Az`Zz0Z[Za{ {z@00zzaaA@@{` @AA"],
          ["@AZ00@azZ zA0A `Z"], ["0"], ["@ @a{"], ["z"], [null], ["{{A@@ZAZA"], ["a"], ["a@Zz @@@@@ `[a{Zzaza{{z`` [{zz"], ["z`zz`[ 0a@@@A{z A A A[[a0{a[0@"], ["a z"],
          ["{Z["], [""], ["0{A{azz0z`0a@Z```"], ["z[Azza[{{{ZA@Z``Z@0[a`ZZ``[0[ "], [null], ["{"], ["0@Z[A0[Z"], ["{ZA[z"], ["`a0[@"], ["0[@[`{z AA@z0`@0@a@zz`{[@0@{aZ"],
          [""], ["0 A"], ["00Z zZZA[` @[ 0`0"], ["Zz{"], [""], ["[{"], ["z@A"]]
        expect: [["ΑⱾ", "αȿ", "Αȿ", false, false], ["ΑΙΣᲐǄⱾΣFFISS𐐀AᲐʼNAʼNʼNΙΑ", "ᾳσაǆȿσﬃß𐐨aაŉaŉŉͅα", "ᾼσაǆȿσﬃß𐐨aაŉaŉŉͅα", false, false], ["ΑIΣᎠİFFIΩZΑΙZΣ FFIΣΪ́ Ι",
          "αıσꭰi̇ﬃωzᾳzς ﬃσΐ ͅ", "Αıσꭰi̇ﬃωzᾳzς Ffiσΐ Ι", false, false], ["Ϊ́.ⱾΙⱾΑZΣʰǄ Ω𐐀'ZIΩ", "ΐ.ȿͅȿαzσʰǆ ω𐐨'zıω", "Ϊ́.ȿͅȿαzσʰǆ Ω𐐨'zıω", false, false], ["ΑᲐΪ́ 'ʼN .",
          "αაΐ 'ŉ .", "Αაΐ 'ŉ .", false, false], ["ẞẞZ𐐀.", "ßßz𐐨.", "ẞßz𐐨.", false, false], ["", "", "", false, false], ["'ᲐⱾ1ΑΙIΣΩ", "'აȿ1ᾳıσω", "'აȿ1ᾳıσω", false,
          false], ["ʰ", "ʰ", "ʰ", false, false], ["Ꭰ", "ꭰ", "Ꭰ", false, false], [null, null, null, null, null], ["ΙΣᲐΣSΑᎠẞ", "ͅσაσsαꭰß", "Ισაσsαꭰß", false, false],
          ["ZSᲐǄAΑΙAΩ", "zsაǆaᾳaω", "Zsაǆaᾳaω", false, false], ["ẞ ", "ß ", "ẞ ", false, false], ["ᲐʼN", "აŉ", "Აŉ", false, false], ["𐐀", "𐐨", "𐐀", false, false],
          ["ZSΣİⱾSSΣZFFI", "zsσi̇ȿßσzﬃ", "Zsσi̇ȿßσzﬃ", false, false], ["ᲐZʰᎠ1ΣASS", "აzʰꭰ1σaß", "აzʰꭰ1σaß", false, false], ["", "", "", false, false], ["", "", "", false,
          false], ["", "", "", false, false], ["Ꭰ..ᎠǄ.ΙΣ1ⱾᲐSA'ΣⱾFFIZΪ́Ωʰ ᲐFFI𐐀ᲐᎠʰʰ𐐀", "ꭰ..ꭰǆ.ͅς1ȿაsa'σȿﬃzΐωʰ აﬃ𐐨აꭰʰʰ𐐨", "Ꭰ..ꭰǆ.ͅς1ȿაsa'σȿﬃzΐωʰ Აﬃ𐐨აꭰʰʰ𐐨", false, false],
          [null, null, null, null, null], [".", ".", ".", false, false], ["ΣΣẞSS𐐀'ΣǄ.", "σσßß𐐨'σǆ.", "Σσßß𐐨'σǆ.", false, false], ["1Z", "1z", "1z", false, false],
          ["1FFIᎠ.Ϊ́ΣΑΣΪ́Ǆ FFIΣAᲐǄʼNFFIʼNᲐǄIIΣΙİᎠISΣ", "1ﬃꭰ.ΐσασΐǆ ﬃσaაǆŉﬃŉაǆııσͅi̇ꭰısς", "1ﬃꭰ.ΐσασΐǆ Ffiσaაǆŉﬃŉაǆııσͅi̇ꭰısς", true, false], ["I.ΣΑİΑΙᲐ𐐀", "ı.σαi̇ᾳა𐐨",
          "I.σαi̇ᾳა𐐨", false, false], ["ʼNZ", "ŉz", "ʼNz", false, false], ["ZS'", "zs'", "Zs'", true, false], ["", "", "", false, false], ["", "", "", false, false],
          ["ᲐΣΣǄẞẞΙΣⱾ", "აσσǆßßͅσȿ", "აσσǆßßͅσȿ", false, false], ["'Ϊ́ΙʼNI", "'ΐͅŉı", "'ΐͅŉı", false, false], ["𐐀'AᲐ.ᲐΙSSIZᲐ1SSZ İᲐ", "𐐨'aა.აͅßızა1ßz i̇ა",
          "𐐀'aა.აͅßızა1ßz İა", false, false], [".ZʰSSΙᲐAI", ".zʰßͅაaı", ".zʰßͅაaı", false, false], ["ᲐAΩᲐSΑΙǄΙ", "აaωაsᾳǆͅ", "აaωაsᾳǆͅ", false, false], ["1SZ", "1sz",
          "1sz", true, false], ["", "", "", false, false], ["ZᎠⱾᲐSΑΙA.", "zꭰȿაsᾳa.", "Zꭰȿაsᾳa.", false, false], ["", "", "", false, false],
          ["ZFFIΣΣΑSSΩΙSSʼNᲐΣΣFFIIΑΙᎠΑᲐΩFFI𐐀ẞΑISΣΩİZ", "zﬃσσαßῳßŉაσσﬃıᾳꭰαაωﬃ𐐨ßαısσωi̇z", "Zﬃσσαßῳßŉაσσﬃıᾳꭰαაωﬃ𐐨ßαısσωi̇z", false, false], ["", "", "", false, false],
          ["", "", "", false, false], ["  ΙΣ ʰSΣ", "  ͅσ ʰsς", "  Ισ ʰsς", true, false], ["1", "1", "1", false, false], ["ᲐΣ1SİǄʰSS'ʰʰ'AΣ ΣʼN", "აς1si̇ǆʰß'ʰʰ'aς σŉ",
          "აς1si̇ǆʰß'ʰʰ'aς Σŉ", false, false], ["ΑΙᎠ1", "ᾳꭰ1", "ᾼꭰ1", false, false], ["ΩᲐᲐΣZʰΑΙǄ", "ωააσzʰᾳǆ", "Ωააσzʰᾳǆ", false, false], ["ΩʰΑΙᲐʼNSSZΣFFIZΣΙᎠᎠI'Σ",
          "ωʰᾳაŉßzσﬃzσͅꭰꭰı'ς", "Ωʰᾳაŉßzσﬃzσͅꭰꭰı'ς", false, false], ["SᲐΑ1'", "sაα1'", "Sაα1'", false, false], ["1Σ", "1σ", "1σ", false, true],
          ["ⱾZᲐS'.ΑΙ𐐀ΩǄΣİǄ𐐀ΑΙΙǄSΑΙ 1ᎠΣΩFFIⱾΙΪ́ΑΣ", "ȿzაs'.ᾳ𐐨ωǆσi̇ǆ𐐨ᾳͅǆsᾳ 1ꭰσωﬃȿͅΐας", "Ȿzაs'.ᾳ𐐨ωǆσi̇ǆ𐐨ᾳͅǆsᾳ 1ꭰσωﬃȿͅΐας", false, false], ["ᲐSS'ASᲐFFIᎠᲐ'ΑΙᲐʰΣ. Ϊ́",
          "აß'asაﬃꭰა'ᾳაʰς. ΐ", "აß'asაﬃꭰა'ᾳაʰς. Ϊ́", false, false], ["1ǄΑΙΣᲐΣİΑΙ", "1ǆᾳσაσi̇ᾳ", "1ǆᾳσაσi̇ᾳ", false, false], ["İΣS", "i̇σs", "İσs", false, false],
          ["ʼNFFIΪ́ΣᎠFFI.Ω'", "ŉﬃΐσꭰﬃ.ω'", "ʼNﬃΐσꭰﬃ.ω'", false, false], ["'SΣSΣΪ́ΙǄ", "'sσsσΐͅǆ", "'sσsσΐͅǆ", false, false], ["ᲐʰʼN ZΪ́ᎠΙΙ", "აʰŉ zΐꭰͅͅ", "Აʰŉ Zΐꭰͅͅ",
          false, false], ["'ʼN", "'ŉ", "'ŉ", false, false], ["SSFFIΪ́ΩʼNǄΙ ΣAΣΩ'ᎠΑΙZΪ́IΣ1ΑΩ𐐀ΙᲐ.Σ1ΩⱾ", "ßﬃΐωŉǆͅ σaσω'ꭰᾳzΐıς1αω𐐨ͅა.ς1ωȿ",
          "Ssﬃΐωŉǆͅ Σaσω'ꭰᾳzΐıς1αω𐐨ͅა.ς1ωȿ", false, false], ["Ǆ1.Σ𐐀ẞ𐐀AΙSᲐᎠFFIA1𐐀ẞΑIAİ1SSⱾ1A İIΑΙ", "ǆ1.σ𐐨ß𐐨aͅsაꭰﬃa1𐐨ßαıai̇1ßȿ1a i̇ıᾳ", "ǅ1.σ𐐨ß𐐨aͅsაꭰﬃa1𐐨ßαıai̇1ßȿ1a İıᾳ",
          false, false], ["Ȿ𐐀ΑZAᲐ ᎠǄ'ΣǄSẞʰΑΙ.Σ𐐀İ ẞ'1ΩΣ1Ϊ́ᲐᎠ", "ȿ𐐨αzaა ꭰǆ'σǆsßʰᾳ.σ𐐨i̇ ß'1ως1ΐაꭰ", "Ȿ𐐨αzaა Ꭰǆ'σǆsßʰᾳ.σ𐐨i̇ ẞ'1ως1ΐაꭰ", false, false], ["ΣΣ", "σς", "Σς",
          false, false], ["Σ𐐀.11ΑΙΑΙA", "σ𐐨.11ᾳᾳa", "Σ𐐨.11ᾳᾳa", false, false], [".ΩǄⱾSΑΣΑΙSSẞ1AǄİᲐʰ𐐀ẞZʰ1ΑΙⱾΩ ΣΩAΣ𐐀", ".ωǆȿsασᾳßß1aǆi̇აʰ𐐨ßzʰ1ᾳȿω σωaσ𐐨",
          ".ωǆȿsασᾳßß1aǆi̇აʰ𐐨ßzʰ1ᾳȿω Σωaσ𐐨", false, false], ["ʰ", "ʰ", "ʰ", false, false], ["ΙΣⱾΣSSΑΣ'ΙΑǄΙ1ᲐΣ'ʼN", "ͅσȿσßασ'ͅαǆͅ1აσ'ŉ", "Ισȿσßασ'ͅαǆͅ1აσ'ŉ", false,
          false], ["ᲐⱾ", "აȿ", "აȿ", false, false], ["Σ𐐀S", "σ𐐨s", "Σ𐐨s", false, false], ["'ZᎠIΑ1ⱾᎠ'", "'zꭰıα1ȿꭰ'", "'zꭰıα1ȿꭰ'", false, false], ["ẞʰ", "ßʰ", "ẞʰ", false,
          false], ["İǄᲐ ΩΙΣS", "i̇ǆა ῳσs", "İǆა ῼσs", false, false], ["ẞ", "ß", "ẞ", false, false], ["ΑΙʰSΑ𐐀S.ǄΣΪ́'ΙǄΙẞSS", "ᾳʰsα𐐨s.ǆσΐ'ͅǆͅßß", "ᾼʰsα𐐨s.ǆσΐ'ͅǆͅßß",
          false, false], ["ẞ'ΙⱾΑΙ.Ꭰ𐐀ΑᎠIΪ́ʰ11ZʰFFIᲐǄΑΙ1ΙΩⱾΑᎠ1ẞI", "ß'ͅȿᾳ.ꭰ𐐨αꭰıΐʰ11zʰﬃაǆᾳ1ͅωȿαꭰ1ßı", "ẞ'ͅȿᾳ.ꭰ𐐨αꭰıΐʰ11zʰﬃაǆᾳ1ͅωȿαꭰ1ßı", false, false], ["", "", "", false,
          false], [null, null, null, null, null], ["ᲐSFFISZ", "აsﬃsz", "აsﬃsz", true, false], ["IẞᎠⱾZʰΩΙΑ'ΩAΑΙ FFIΑΙⱾ", "ıßꭰȿzʰῳα'ωaᾳ ﬃᾳȿ", "Ißꭰȿzʰῳα'ωaᾳ Ffiᾳȿ", false,
          false], ["", "", "", false, false], ["`{{00{[Z", "`{{00{[z", "`{{00{[z", false, false], [null, null, null, null, null], ["ZAZ0 @{{  AZ{[{[[ 0@@{0[AA`0AA",
          "zaz0 @{{  az{[{[[ 0@@{0[aa`0aa", "Zaz0 @{{  Az{[{[[ 0@@{0[aa`0aa", false, false], ["`Z0 ZZ{Z", "`z0 zz{z", "`z0 Zz{z", false, false], ["0ZA`0A [0A[0Z@AZ`",
          "0za`0a [0a[0z@az`", "0za`0a [0a[0z@az`", false, false], ["A00", "a00", "A00", false, false], ["ZZ`AA A`A@A@A[A [`{@A{ {AA@`{Z",
          "zz`aa a`a@a@a[a [`{@a{ {aa@`{z", "Zz`aa A`a@a@a[a [`{@a{ {aa@`{z", false, false], ["ZA[`A [A{", "za[`a [a{", "Za[`a [a{", false, false], [" `0ZZ  @@",
          " `0zz  @@", " `0zz  @@", false, false], ["[", "[", "[", false, false], ["", "", "", false, false], ["AZ`ZZ0Z[ZA{ {Z@00ZZAAA@@{` @AA",
          "az`zz0z[za{ {z@00zzaaa@@{` @aa", "Az`zz0z[za{ {z@00zzaaa@@{` @aa", false, false], ["@AZ00@AZZ ZA0A `Z", "@az00@azz za0a `z", "@az00@azz Za0a `z", false,
          false], ["0", "0", "0", false, false], ["@ @A{", "@ @a{", "@ @a{", false, false], ["Z", "z", "Z", false, false], [null, null, null, null, null], ["{{A@@ZAZA",
          "{{a@@zaza", "{{a@@zaza", false, false], ["A", "a", "A", false, false], ["A@ZZ @@@@@ `[A{ZZAZA{{Z`` [{ZZ", "a@zz @@@@@ `[a{zzaza{{z`` [{zz",
          "A@zz @@@@@ `[a{zzaza{{z`` [{zz", false, false], ["Z`ZZ`[ 0A@@@A{Z A A A[[A0{A[0@", "z`zz`[ 0a@@@a{z a a a[[a0{a[0@", "Z`zz`[ 0a@@@a{z A A A[[a0{a[0@", false,
          false], ["A Z", "a z", "A Z", false, false], ["{Z[", "{z[", "{z[", false, false], ["", "", "", false, false], ["0{A{AZZ0Z`0A@Z```", "0{a{azz0z`0a@z```",
          "0{a{azz0z`0a@z```", false, false], ["Z[AZZA[{{{ZA@Z``Z@0[A`ZZ``[0[ ", "z[azza[{{{za@z``z@0[a`zz``[0[ ", "Z[azza[{{{za@z``z@0[a`zz``[0[ ", false, false], [null,
          null, null, null, null], ["{", "{", "{", false, false], ["0@Z[A0[Z", "0@z[a0[z", "0@z[a0[z", false, false], ["{ZA[Z", "{za[z", "{za[z", false, false], ["`A0[@",
          "`a0[@", "`a0[@", false, false], ["0[@[`{Z AA@Z0`@0@A@ZZ`{[@0@{AZ", "0[@[`{z aa@z0`@0@a@zz`{[@0@{az", "0[@[`{z Aa@z0`@0@a@zz`{[@0@{az", false, false], ["", "",
          "", false, false], ["0 A", "0 a", "0 A", false, false], ["00Z ZZZA[` @[ 0`0", "00z zzza[` @[ 0`0", "00z Zzza[` @[ 0`0", false, false], ["ZZ{", "zz{", "Zz{",
          false, false], ["", "", "", false, false], ["[{", "[{", "[{", false, false], ["Z@A", "z@a", "Z@a", false, false]]

  every_letter:
    input: {a: "string"}
    select:
      r0: "upper(a)"
      r1: "lower(a)"
      r2: "initcap(a)"
    returns: {r0: "string", r1: "string", r2: "string"}
    examples:
      - rows: [["A B C D E F G H I J K L M N O P Q R S T U V W X Y Z a b c d e f g h i j k l m n o p q r s t u v w x y z µ À Á Â Ã Ä Å Æ"],
          ["Ç È É Ê Ë Ì Í Î Ï Ð Ñ Ò Ó Ô Õ Ö Ø Ù Ú Û Ü Ý Þ ß à á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó ô õ ö ø ù ú û ü ý þ ÿ Ā ā Ă ă Ą"],
          ["ą Ć ć Ĉ ĉ Ċ ċ Č č Ď ď Đ đ Ē ē Ĕ ĕ Ė ė Ę ę Ě ě Ĝ ĝ Ğ ğ Ġ ġ Ģ ģ Ĥ ĥ Ħ ħ Ĩ ĩ Ī ī Ĭ ĭ Į į İ ı Ĳ ĳ Ĵ ĵ Ķ ķ Ĺ ĺ Ļ ļ Ľ ľ Ŀ ŀ Ł"],
          ["ł Ń ń Ņ ņ Ň ň ŉ Ŋ ŋ Ō ō Ŏ ŏ Ő ő Œ œ Ŕ ŕ Ŗ ŗ Ř ř Ś ś Ŝ ŝ Ş ş Š š Ţ ţ Ť ť Ŧ ŧ Ũ ũ Ū ū Ŭ ŭ Ů ů Ű ű Ų ų Ŵ ŵ Ŷ ŷ Ÿ Ź ź Ż ż Ž"],
          ["ž ſ ƀ Ɓ Ƃ ƃ Ƅ ƅ Ɔ Ƈ ƈ Ɖ Ɗ Ƌ ƌ Ǝ Ə Ɛ Ƒ ƒ Ɠ Ɣ ƕ Ɩ Ɨ Ƙ ƙ ƚ Ɯ Ɲ ƞ Ɵ Ơ ơ Ƣ ƣ Ƥ ƥ Ʀ Ƨ ƨ Ʃ Ƭ ƭ Ʈ Ư ư Ʊ Ʋ Ƴ ƴ Ƶ ƶ Ʒ Ƹ ƹ Ƽ ƽ ƿ Ǆ"],
          ["ǅ ǆ Ǉ ǈ ǉ Ǌ ǋ ǌ Ǎ ǎ Ǐ ǐ Ǒ ǒ Ǔ ǔ Ǖ ǖ Ǘ ǘ Ǚ ǚ Ǜ ǜ ǝ Ǟ ǟ Ǡ ǡ Ǣ ǣ Ǥ ǥ Ǧ ǧ Ǩ ǩ Ǫ ǫ Ǭ ǭ Ǯ ǯ ǰ Ǳ ǲ ǳ Ǵ ǵ Ƕ Ƿ Ǹ ǹ Ǻ ǻ Ǽ ǽ Ǿ ǿ Ȁ"],
          ["ȁ Ȃ ȃ Ȅ ȅ Ȇ ȇ Ȉ ȉ Ȋ ȋ Ȍ ȍ Ȏ ȏ Ȑ ȑ Ȓ ȓ Ȕ ȕ Ȗ ȗ Ș ș Ț ț Ȝ ȝ Ȟ ȟ Ƞ Ȣ ȣ Ȥ ȥ Ȧ ȧ Ȩ ȩ Ȫ ȫ Ȭ ȭ Ȯ ȯ Ȱ ȱ Ȳ ȳ Ⱥ Ȼ ȼ Ƚ Ⱦ ȿ ɀ Ɂ ɂ Ƀ"],
          ["Ʉ Ʌ Ɇ ɇ Ɉ ɉ Ɋ ɋ Ɍ ɍ Ɏ ɏ ɐ ɑ ɒ ɓ ɔ ɖ ɗ ə ɛ ɜ ɠ ɡ ɣ ɥ ɦ ɨ ɩ ɪ ɫ ɬ ɯ ɱ ɲ ɵ ɽ ʀ ʂ ʃ ʇ ʈ ʉ ʊ ʋ ʌ ʒ ʝ ʞ ͅ Ͱ ͱ Ͳ ͳ Ͷ ͷ ͻ ͼ ͽ Ϳ"],
          ["Ά Έ Ή Ί Ό Ύ Ώ ΐ Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω Ϊ Ϋ ά έ ή ί ΰ α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ ς σ τ υ"],
          ["φ χ ψ ω ϊ ϋ ό ύ ώ Ϗ ϐ ϑ ϕ ϖ ϗ Ϙ ϙ Ϛ ϛ Ϝ ϝ Ϟ ϟ Ϡ ϡ Ϣ ϣ Ϥ ϥ Ϧ ϧ Ϩ ϩ Ϫ ϫ Ϭ ϭ Ϯ ϯ ϰ ϱ ϲ ϳ ϴ ϵ Ϸ ϸ Ϲ Ϻ ϻ Ͻ Ͼ Ͽ Ѐ Ё Ђ Ѓ Є Ѕ І"],
          ["Ї Ј Љ Њ Ћ Ќ Ѝ Ў Џ А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я а б в г д е ж з и й к л м н о п р с т"],
          ["у ф х ц ч ш щ ъ ы ь э ю я ѐ ё ђ ѓ є ѕ і ї ј љ њ ћ ќ ѝ ў џ Ѡ ѡ Ѣ ѣ Ѥ ѥ Ѧ ѧ Ѩ ѩ Ѫ ѫ Ѭ ѭ Ѯ ѯ Ѱ ѱ Ѳ ѳ Ѵ ѵ Ѷ ѷ Ѹ ѹ Ѻ ѻ Ѽ ѽ Ѿ"],
          ["ѿ Ҁ ҁ Ҋ ҋ Ҍ ҍ Ҏ ҏ Ґ ґ Ғ ғ Ҕ ҕ Җ җ Ҙ ҙ Қ қ Ҝ ҝ Ҟ ҟ Ҡ ҡ Ң ң Ҥ ҥ Ҧ ҧ Ҩ ҩ Ҫ ҫ Ҭ ҭ Ү ү Ұ ұ Ҳ ҳ Ҵ ҵ Ҷ ҷ Ҹ ҹ Һ һ Ҽ ҽ Ҿ ҿ Ӏ Ӂ ӂ"],
          ["Ӄ ӄ Ӆ ӆ Ӈ ӈ Ӊ ӊ Ӌ ӌ Ӎ ӎ ӏ Ӑ ӑ Ӓ ӓ Ӕ ӕ Ӗ ӗ Ә ә Ӛ ӛ Ӝ ӝ Ӟ ӟ Ӡ ӡ Ӣ ӣ Ӥ ӥ Ӧ ӧ Ө ө Ӫ ӫ Ӭ ӭ Ӯ ӯ Ӱ ӱ Ӳ ӳ Ӵ ӵ Ӷ ӷ Ӹ ӹ Ӻ ӻ Ӽ ӽ Ӿ"],
          ["ӿ Ԁ ԁ Ԃ ԃ Ԅ ԅ Ԇ ԇ Ԉ ԉ Ԋ ԋ Ԍ ԍ Ԏ ԏ Ԑ ԑ Ԓ ԓ Ԕ ԕ Ԗ ԗ Ԙ ԙ Ԛ ԛ Ԝ ԝ Ԟ ԟ Ԡ ԡ Ԣ ԣ Ԥ ԥ Ԧ ԧ Ԩ ԩ Ԫ ԫ Ԭ ԭ Ԯ ԯ Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի"],
          ["Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց Ւ Փ Ք Օ Ֆ ա բ գ դ ե զ է ը թ ժ ի լ խ ծ կ հ ձ ղ ճ մ յ ն շ ո չ պ ջ ռ ս վ տ ր ց"],
          ["ւ փ ք օ ֆ և Ⴀ Ⴁ Ⴂ Ⴃ Ⴄ Ⴅ Ⴆ Ⴇ Ⴈ Ⴉ Ⴊ Ⴋ Ⴌ Ⴍ Ⴎ Ⴏ Ⴐ Ⴑ Ⴒ Ⴓ Ⴔ Ⴕ Ⴖ Ⴗ Ⴘ Ⴙ Ⴚ Ⴛ Ⴜ Ⴝ Ⴞ Ⴟ Ⴠ Ⴡ Ⴢ Ⴣ Ⴤ Ⴥ Ⴧ Ⴭ ა ბ გ დ ე ვ ზ თ ი კ ლ მ ნ ო"],
          ["პ ჟ რ ს ტ უ ფ ქ ღ ყ შ ჩ ც ძ წ ჭ ხ ჯ ჰ ჱ ჲ ჳ ჴ ჵ ჶ ჷ ჸ ჹ ჺ ჽ ჾ ჿ Ꭰ Ꭱ Ꭲ Ꭳ Ꭴ Ꭵ Ꭶ Ꭷ Ꭸ Ꭹ Ꭺ Ꭻ Ꭼ Ꭽ Ꭾ Ꭿ Ꮀ Ꮁ Ꮂ Ꮃ Ꮄ Ꮅ Ꮆ Ꮇ Ꮈ Ꮉ Ꮊ Ꮋ"],
          ["Ꮌ Ꮍ Ꮎ Ꮏ Ꮐ Ꮑ Ꮒ Ꮓ Ꮔ Ꮕ Ꮖ Ꮗ Ꮘ Ꮙ Ꮚ Ꮛ Ꮜ Ꮝ Ꮞ Ꮟ Ꮠ Ꮡ Ꮢ Ꮣ Ꮤ Ꮥ Ꮦ Ꮧ Ꮨ Ꮩ Ꮪ Ꮫ Ꮬ Ꮭ Ꮮ Ꮯ Ꮰ Ꮱ Ꮲ Ꮳ Ꮴ Ꮵ Ꮶ Ꮷ Ꮸ Ꮹ Ꮺ Ꮻ Ꮼ Ꮽ Ꮾ Ꮿ Ᏸ Ᏹ Ᏺ Ᏻ Ᏼ Ᏽ ᏸ ᏹ"],
          ["ᏺ ᏻ ᏼ ᏽ ᲀ ᲁ ᲂ ᲃ ᲄ ᲅ ᲆ ᲇ ᲈ Ა Ბ Გ Დ Ე Ვ Ზ Თ Ი Კ Ლ Მ Ნ Ო Პ Ჟ Რ Ს Ტ Უ Ფ Ქ Ღ Ყ Შ Ჩ Ც Ძ Წ Ჭ Ხ Ჯ Ჰ Ჱ Ჲ Ჳ Ჴ Ჵ Ჶ Ჷ Ჸ Ჹ Ჺ Ჽ Ჾ Ჿ ᵹ"],
          ["ᵽ ᶎ Ḁ ḁ Ḃ ḃ Ḅ ḅ Ḇ ḇ Ḉ ḉ Ḋ ḋ Ḍ ḍ Ḏ ḏ Ḑ ḑ Ḓ ḓ Ḕ ḕ Ḗ ḗ Ḙ ḙ Ḛ ḛ Ḝ ḝ Ḟ ḟ Ḡ ḡ Ḣ ḣ Ḥ ḥ Ḧ ḧ Ḩ ḩ Ḫ ḫ Ḭ ḭ Ḯ ḯ Ḱ ḱ Ḳ ḳ Ḵ ḵ Ḷ ḷ Ḹ ḹ"],
          ["Ḻ ḻ Ḽ ḽ Ḿ ḿ Ṁ ṁ Ṃ ṃ Ṅ ṅ Ṇ ṇ Ṉ ṉ Ṋ ṋ Ṍ ṍ Ṏ ṏ Ṑ ṑ Ṓ ṓ Ṕ ṕ Ṗ ṗ Ṙ ṙ Ṛ ṛ Ṝ ṝ Ṟ ṟ Ṡ ṡ Ṣ ṣ Ṥ ṥ Ṧ ṧ Ṩ ṩ Ṫ ṫ Ṭ ṭ Ṯ ṯ Ṱ ṱ Ṳ ṳ Ṵ ṵ"],
          ["Ṷ ṷ Ṹ ṹ Ṻ ṻ Ṽ ṽ Ṿ ṿ Ẁ ẁ Ẃ ẃ Ẅ ẅ Ẇ ẇ Ẉ ẉ Ẋ ẋ Ẍ ẍ Ẏ ẏ Ẑ ẑ Ẓ ẓ Ẕ ẕ ẖ ẗ ẘ ẙ ẚ ẛ ẞ Ạ ạ Ả ả Ấ ấ Ầ ầ Ẩ ẩ Ẫ ẫ Ậ ậ Ắ ắ Ằ ằ Ẳ ẳ Ẵ"],
          ["ẵ Ặ ặ Ẹ ẹ Ẻ ẻ Ẽ ẽ Ế ế Ề ề Ể ể Ễ ễ Ệ ệ Ỉ ỉ Ị ị Ọ ọ Ỏ ỏ Ố ố Ồ ồ Ổ ổ Ỗ ỗ Ộ ộ Ớ ớ Ờ ờ Ở ở Ỡ ỡ Ợ ợ Ụ ụ Ủ ủ Ứ ứ Ừ ừ Ử ử Ữ ữ Ự"],
          ["ự Ỳ ỳ Ỵ ỵ Ỷ ỷ Ỹ ỹ Ỻ ỻ Ỽ ỽ Ỿ ỿ ἀ ἁ ἂ ἃ ἄ ἅ ἆ ἇ Ἀ Ἁ Ἂ Ἃ Ἄ Ἅ Ἆ Ἇ ἐ ἑ ἒ ἓ ἔ ἕ Ἐ Ἑ Ἒ Ἓ Ἔ Ἕ ἠ ἡ ἢ ἣ ἤ ἥ ἦ ἧ Ἠ Ἡ Ἢ Ἣ Ἤ Ἥ Ἦ Ἧ ἰ"],
          ["ἱ ἲ ἳ ἴ ἵ ἶ ἷ Ἰ Ἱ Ἲ Ἳ Ἴ Ἵ Ἶ Ἷ ὀ ὁ ὂ ὃ ὄ ὅ Ὀ Ὁ Ὂ Ὃ Ὄ Ὅ ὐ ὑ ὒ ὓ ὔ ὕ ὖ ὗ Ὑ Ὓ Ὕ Ὗ ὠ ὡ ὢ ὣ ὤ ὥ ὦ ὧ Ὠ Ὡ Ὢ Ὣ Ὤ Ὥ Ὦ Ὧ ὰ ά ὲ έ ὴ"],
          ["ή ὶ ί ὸ ό ὺ ύ ὼ ώ ᾀ ᾁ ᾂ ᾃ ᾄ ᾅ ᾆ ᾇ ᾈ ᾉ ᾊ ᾋ ᾌ ᾍ ᾎ ᾏ ᾐ ᾑ ᾒ ᾓ ᾔ ᾕ ᾖ ᾗ ᾘ ᾙ ᾚ ᾛ ᾜ ᾝ ᾞ ᾟ ᾠ ᾡ ᾢ ᾣ ᾤ ᾥ ᾦ ᾧ ᾨ ᾩ ᾪ ᾫ ᾬ ᾭ ᾮ ᾯ ᾰ ᾱ ᾲ"],
          ["ᾳ ᾴ ᾶ ᾷ Ᾰ Ᾱ Ὰ Ά ᾼ ι ῂ ῃ ῄ ῆ ῇ Ὲ Έ Ὴ Ή ῌ ῐ ῑ ῒ ΐ ῖ ῗ Ῐ Ῑ Ὶ Ί ῠ ῡ ῢ ΰ ῤ ῥ ῦ ῧ Ῠ Ῡ Ὺ Ύ Ῥ ῲ ῳ ῴ ῶ ῷ Ὸ Ό Ὼ Ώ ῼ Ω K Å Ⅎ ⅎ Ⅰ Ⅱ"],
          ["Ⅲ Ⅳ Ⅴ Ⅵ Ⅶ Ⅷ Ⅸ Ⅹ Ⅺ Ⅻ Ⅼ Ⅽ Ⅾ Ⅿ ⅰ ⅱ ⅲ ⅳ ⅴ ⅵ ⅶ ⅷ ⅸ ⅹ ⅺ ⅻ ⅼ ⅽ ⅾ ⅿ Ↄ ↄ Ⓐ Ⓑ Ⓒ Ⓓ Ⓔ Ⓕ Ⓖ Ⓗ Ⓘ Ⓙ Ⓚ Ⓛ Ⓜ Ⓝ Ⓞ Ⓟ Ⓠ Ⓡ Ⓢ Ⓣ Ⓤ Ⓥ Ⓦ Ⓧ Ⓨ Ⓩ ⓐ ⓑ"],
          ["ⓒ ⓓ ⓔ ⓕ ⓖ ⓗ ⓘ ⓙ ⓚ ⓛ ⓜ ⓝ ⓞ ⓟ ⓠ ⓡ ⓢ ⓣ ⓤ ⓥ ⓦ ⓧ ⓨ ⓩ Ⰰ Ⰱ Ⰲ Ⰳ Ⰴ Ⰵ Ⰶ Ⰷ Ⰸ Ⰹ Ⰺ Ⰻ Ⰼ Ⰽ Ⰾ Ⰿ Ⱀ Ⱁ Ⱂ Ⱃ Ⱄ Ⱅ Ⱆ Ⱇ Ⱈ Ⱉ Ⱊ Ⱋ Ⱌ Ⱍ Ⱎ Ⱏ Ⱐ Ⱑ Ⱒ Ⱓ"],
          ["Ⱔ Ⱕ Ⱖ Ⱗ Ⱘ Ⱙ Ⱚ Ⱛ Ⱜ Ⱝ Ⱞ Ⱟ ⰰ ⰱ ⰲ ⰳ ⰴ ⰵ ⰶ ⰷ ⰸ ⰹ ⰺ ⰻ ⰼ ⰽ ⰾ ⰿ ⱀ ⱁ ⱂ ⱃ ⱄ ⱅ ⱆ ⱇ ⱈ ⱉ ⱊ ⱋ ⱌ ⱍ ⱎ ⱏ ⱐ ⱑ ⱒ ⱓ ⱔ ⱕ ⱖ ⱗ ⱘ ⱙ ⱚ ⱛ ⱜ ⱝ ⱞ ⱟ"],
          ["Ⱡ ⱡ Ɫ Ᵽ Ɽ ⱥ ⱦ Ⱨ ⱨ Ⱪ ⱪ Ⱬ ⱬ Ɑ Ɱ Ɐ Ɒ Ⱳ ⱳ Ⱶ ⱶ Ȿ Ɀ Ⲁ ⲁ Ⲃ ⲃ Ⲅ ⲅ Ⲇ ⲇ Ⲉ ⲉ Ⲋ ⲋ Ⲍ ⲍ Ⲏ ⲏ Ⲑ ⲑ Ⲓ ⲓ Ⲕ ⲕ Ⲗ ⲗ Ⲙ ⲙ Ⲛ ⲛ Ⲝ ⲝ Ⲟ ⲟ Ⲡ ⲡ Ⲣ ⲣ Ⲥ"],
          ["ⲥ Ⲧ ⲧ Ⲩ ⲩ Ⲫ ⲫ Ⲭ ⲭ Ⲯ ⲯ Ⲱ ⲱ Ⲳ ⲳ Ⲵ ⲵ Ⲷ ⲷ Ⲹ ⲹ Ⲻ ⲻ Ⲽ ⲽ Ⲿ ⲿ Ⳁ ⳁ Ⳃ ⳃ Ⳅ ⳅ Ⳇ ⳇ Ⳉ ⳉ Ⳋ ⳋ Ⳍ ⳍ Ⳏ ⳏ Ⳑ ⳑ Ⳓ ⳓ Ⳕ ⳕ Ⳗ ⳗ Ⳙ ⳙ Ⳛ ⳛ Ⳝ ⳝ Ⳟ ⳟ Ⳡ"],
          ["ⳡ Ⳣ ⳣ Ⳬ ⳬ Ⳮ ⳮ Ⳳ ⳳ ⴀ ⴁ ⴂ ⴃ ⴄ ⴅ ⴆ ⴇ ⴈ ⴉ ⴊ ⴋ ⴌ ⴍ ⴎ ⴏ ⴐ ⴑ ⴒ ⴓ ⴔ ⴕ ⴖ ⴗ ⴘ ⴙ ⴚ ⴛ ⴜ ⴝ ⴞ ⴟ ⴠ ⴡ ⴢ ⴣ ⴤ ⴥ ⴧ ⴭ Ꙁ ꙁ Ꙃ ꙃ Ꙅ ꙅ Ꙇ ꙇ Ꙉ ꙉ Ꙋ"],
          ["ꙋ Ꙍ ꙍ Ꙏ ꙏ Ꙑ ꙑ Ꙓ ꙓ Ꙕ ꙕ Ꙗ ꙗ Ꙙ ꙙ Ꙛ ꙛ Ꙝ ꙝ Ꙟ ꙟ Ꙡ ꙡ Ꙣ ꙣ Ꙥ ꙥ Ꙧ ꙧ Ꙩ ꙩ Ꙫ ꙫ Ꙭ ꙭ Ꚁ ꚁ Ꚃ ꚃ Ꚅ ꚅ Ꚇ ꚇ Ꚉ ꚉ Ꚋ ꚋ Ꚍ ꚍ Ꚏ ꚏ Ꚑ ꚑ Ꚓ ꚓ Ꚕ ꚕ Ꚗ ꚗ Ꚙ"],
          ["ꚙ Ꚛ ꚛ Ꜣ ꜣ Ꜥ ꜥ Ꜧ ꜧ Ꜩ ꜩ Ꜫ ꜫ Ꜭ ꜭ Ꜯ ꜯ Ꜳ ꜳ Ꜵ ꜵ Ꜷ ꜷ Ꜹ ꜹ Ꜻ ꜻ Ꜽ ꜽ Ꜿ ꜿ Ꝁ ꝁ Ꝃ ꝃ Ꝅ ꝅ Ꝇ ꝇ Ꝉ ꝉ Ꝋ ꝋ Ꝍ ꝍ Ꝏ ꝏ Ꝑ ꝑ Ꝓ ꝓ Ꝕ ꝕ Ꝗ ꝗ Ꝙ ꝙ Ꝛ ꝛ Ꝝ"],
          ["ꝝ Ꝟ ꝟ Ꝡ ꝡ Ꝣ ꝣ Ꝥ ꝥ Ꝧ ꝧ Ꝩ ꝩ Ꝫ ꝫ Ꝭ ꝭ Ꝯ ꝯ Ꝺ ꝺ Ꝼ ꝼ Ᵹ Ꝿ ꝿ Ꞁ ꞁ Ꞃ ꞃ Ꞅ ꞅ Ꞇ ꞇ Ꞌ ꞌ Ɥ Ꞑ ꞑ Ꞓ ꞓ ꞔ Ꞗ ꞗ Ꞙ ꞙ Ꞛ ꞛ Ꞝ ꞝ Ꞟ ꞟ Ꞡ ꞡ Ꞣ ꞣ Ꞥ ꞥ Ꞧ ꞧ"],
          ["Ꞩ ꞩ Ɦ Ɜ Ɡ Ɬ Ɪ Ʞ Ʇ Ʝ Ꭓ Ꞵ ꞵ Ꞷ ꞷ Ꞹ ꞹ Ꞻ ꞻ Ꞽ ꞽ Ꞿ ꞿ Ꟁ ꟁ Ꟃ ꟃ Ꞔ Ʂ Ᶎ Ꟈ ꟈ Ꟊ ꟊ Ꟑ ꟑ Ꟗ ꟗ Ꟙ ꟙ Ꟶ ꟶ ꭓ ꭰ ꭱ ꭲ ꭳ ꭴ ꭵ ꭶ ꭷ ꭸ ꭹ ꭺ ꭻ ꭼ ꭽ ꭾ ꭿ ꮀ"],
          ["ꮁ ꮂ ꮃ ꮄ ꮅ ꮆ ꮇ ꮈ ꮉ ꮊ ꮋ ꮌ ꮍ ꮎ ꮏ ꮐ ꮑ ꮒ ꮓ ꮔ ꮕ ꮖ ꮗ ꮘ ꮙ ꮚ ꮛ ꮜ ꮝ ꮞ ꮟ ꮠ ꮡ ꮢ ꮣ ꮤ ꮥ ꮦ ꮧ ꮨ ꮩ ꮪ ꮫ ꮬ ꮭ ꮮ ꮯ ꮰ ꮱ ꮲ ꮳ ꮴ ꮵ ꮶ ꮷ ꮸ ꮹ ꮺ ꮻ ꮼ"],
          ["ꮽ ꮾ ꮿ ﬀ ﬁ ﬂ ﬃ ﬄ ﬅ ﬆ ﬓ ﬔ ﬕ ﬖ ﬗ Ａ Ｂ Ｃ Ｄ Ｅ Ｆ Ｇ Ｈ Ｉ Ｊ Ｋ Ｌ Ｍ Ｎ Ｏ Ｐ Ｑ Ｒ Ｓ Ｔ Ｕ Ｖ Ｗ Ｘ Ｙ Ｚ ａ ｂ ｃ ｄ ｅ ｆ ｇ ｈ ｉ ｊ ｋ ｌ ｍ ｎ ｏ ｐ ｑ ｒ ｓ"],
          ["ｔ ｕ ｖ ｗ ｘ ｙ ｚ 𐐀 𐐁 𐐂 𐐃 𐐄 𐐅 𐐆 𐐇 𐐈 𐐉 𐐊 𐐋 𐐌 𐐍 𐐎 𐐏 𐐐 𐐑 𐐒 𐐓 𐐔 𐐕 𐐖 𐐗 𐐘 𐐙 𐐚 𐐛 𐐜 𐐝 𐐞 𐐟 𐐠 𐐡 𐐢 𐐣 𐐤 𐐥 𐐦 𐐧 𐐨 𐐩 𐐪 𐐫 𐐬 𐐭 𐐮 𐐯 𐐰 𐐱 𐐲 𐐳 𐐴"],
          ["𐐵 𐐶 𐐷 𐐸 𐐹 𐐺 𐐻 𐐼 𐐽 𐐾 𐐿 𐑀 𐑁 𐑂 𐑃 𐑄 𐑅 𐑆 𐑇 𐑈 𐑉 𐑊 𐑋 𐑌 𐑍 𐑎 𐑏 𐒰 𐒱 𐒲 𐒳 𐒴 𐒵 𐒶 𐒷 𐒸 𐒹 𐒺 𐒻 𐒼 𐒽 𐒾 𐒿 𐓀 𐓁 𐓂 𐓃 𐓄 𐓅 𐓆 𐓇 𐓈 𐓉 𐓊 𐓋 𐓌 𐓍 𐓎 𐓏 𐓐"],
          ["𐓑 𐓒 𐓓 𐓘 𐓙 𐓚 𐓛 𐓜 𐓝 𐓞 𐓟 𐓠 𐓡 𐓢 𐓣 𐓤 𐓥 𐓦 𐓧 𐓨 𐓩 𐓪 𐓫 𐓬 𐓭 𐓮 𐓯 𐓰 𐓱 𐓲 𐓳 𐓴 𐓵 𐓶 𐓷 𐓸 𐓹 𐓺 𐓻 𐕰 𐕱 𐕲 𐕳 𐕴 𐕵 𐕶 𐕷 𐕸 𐕹 𐕺 𐕼 𐕽 𐕾 𐕿 𐖀 𐖁 𐖂 𐖃 𐖄 𐖅"],
          ["𐖆 𐖇 𐖈 𐖉 𐖊 𐖌 𐖍 𐖎 𐖏 𐖐 𐖑 𐖒 𐖔 𐖕 𐖗 𐖘 𐖙 𐖚 𐖛 𐖜 𐖝 𐖞 𐖟 𐖠 𐖡 𐖣 𐖤 𐖥 𐖦 𐖧 𐖨 𐖩 𐖪 𐖫 𐖬 𐖭 𐖮 𐖯 𐖰 𐖱 𐖳 𐖴 𐖵 𐖶 𐖷 𐖸 𐖹 𐖻 𐖼 𐲀 𐲁 𐲂 𐲃 𐲄 𐲅 𐲆 𐲇 𐲈 𐲉 𐲊"],
          ["𐲋 𐲌 𐲍 𐲎 𐲏 𐲐 𐲑 𐲒 𐲓 𐲔 𐲕 𐲖 𐲗 𐲘 𐲙 𐲚 𐲛 𐲜 𐲝 𐲞 𐲟 𐲠 𐲡 𐲢 𐲣 𐲤 𐲥 𐲦 𐲧 𐲨 𐲩 𐲪 𐲫 𐲬 𐲭 𐲮 𐲯 𐲰 𐲱 𐲲 𐳀 𐳁 𐳂 𐳃 𐳄 𐳅 𐳆 𐳇 𐳈 𐳉 𐳊 𐳋 𐳌 𐳍 𐳎 𐳏 𐳐 𐳑 𐳒 𐳓"],
          ["𐳔 𐳕 𐳖 𐳗 𐳘 𐳙 𐳚 𐳛 𐳜 𐳝 𐳞 𐳟 𐳠 𐳡 𐳢 𐳣 𐳤 𐳥 𐳦 𐳧 𐳨 𐳩 𐳪 𐳫 𐳬 𐳭 𐳮 𐳯 𐳰 𐳱 𐳲 𑢠 𑢡 𑢢 𑢣 𑢤 𑢥 𑢦 𑢧 𑢨 𑢩 𑢪 𑢫 𑢬 𑢭 𑢮 𑢯 𑢰 𑢱 𑢲 𑢳 𑢴 𑢵 𑢶 𑢷 𑢸 𑢹 𑢺 𑢻 𑢼"],
          ["𑢽 𑢾 𑢿 𑣀 𑣁 𑣂 𑣃 𑣄 𑣅 𑣆 𑣇 𑣈 𑣉 𑣊 𑣋 𑣌 𑣍 𑣎 𑣏 𑣐 𑣑 𑣒 𑣓 𑣔 𑣕 𑣖 𑣗 𑣘 𑣙 𑣚 𑣛 𑣜 𑣝 𑣞 𑣟 𖹀 𖹁 𖹂 𖹃 𖹄 𖹅 𖹆 𖹇 𖹈 𖹉 𖹊 𖹋 𖹌 𖹍 𖹎 𖹏 𖹐 𖹑 𖹒 𖹓 𖹔 𖹕 𖹖 𖹗 𖹘"],
          ["𖹙 𖹚 𖹛 𖹜 𖹝 𖹞 𖹟 𖹠 𖹡 𖹢 𖹣 𖹤 𖹥 𖹦 𖹧 𖹨 𖹩 𖹪 𖹫 𖹬 𖹭 𖹮 𖹯 𖹰 𖹱 𖹲 𖹳 𖹴 𖹵 𖹶 𖹷 𖹸 𖹹 𖹺 𖹻 𖹼 𖹽 𖹾 𖹿 𞤀 𞤁 𞤂 𞤃 𞤄 𞤅 𞤆 𞤇 𞤈 𞤉 𞤊 𞤋 𞤌 𞤍 𞤎 𞤏 𞤐 𞤑 𞤒 𞤓 𞤔"],
          ["𞤕 𞤖 𞤗 𞤘 𞤙 𞤚 𞤛 𞤜 𞤝 𞤞 𞤟 𞤠 𞤡 𞤢 𞤣 𞤤 𞤥 𞤦 𞤧 𞤨 𞤩 𞤪 𞤫 𞤬 𞤭 𞤮 𞤯 𞤰 𞤱 𞤲 𞤳 𞤴 𞤵 𞤶 𞤷 𞤸 𞤹 𞤺 𞤻 𞤼 𞤽 𞤾 𞤿 𞥀 𞥁 𞥂 𞥃 ƛ ɤ \U00001c89 \U0000a7cb \U0000a7cd \U00010d50 \U00010d85"]]
        expect: [["A B C D E F G H I J K L M N O P Q R S T U V W X Y Z A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Μ À Á Â Ã Ä Å Æ",
          "a b c d e f g h i j k l m n o p q r s t u v w x y z a b c d e f g h i j k l m n o p q r s t u v w x y z µ à á â ã ä å æ",
          "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z A B C D E F G H I J K L M N O P Q R S T U V W X Y Z Μ À Á Â Ã Ä Å Æ"],
          ["Ç È É Ê Ë Ì Í Î Ï Ð Ñ Ò Ó Ô Õ Ö Ø Ù Ú Û Ü Ý Þ SS À Á Â Ã Ä Å Æ Ç È É Ê Ë Ì Í Î Ï Ð Ñ Ò Ó Ô Õ Ö Ø Ù Ú Û Ü Ý Þ Ÿ Ā Ā Ă Ă Ą",
          "ç è é ê ë ì í î ï ð ñ ò ó ô õ ö ø ù ú û ü ý þ ß à á â ã ä å æ ç è é ê ë ì í î ï ð ñ ò ó ô õ ö ø ù ú û ü ý þ ÿ ā ā ă ă ą",
          "Ç È É Ê Ë Ì Í Î Ï Ð Ñ Ò Ó Ô Õ Ö Ø Ù Ú Û Ü Ý Þ Ss À Á Â Ã Ä Å Æ Ç È É Ê Ë Ì Í Î Ï Ð Ñ Ò Ó Ô Õ Ö Ø Ù Ú Û Ü Ý Þ Ÿ Ā Ā Ă Ă Ą"],
          ["Ą Ć Ć Ĉ Ĉ Ċ Ċ Č Č Ď Ď Đ Đ Ē Ē Ĕ Ĕ Ė Ė Ę Ę Ě Ě Ĝ Ĝ Ğ Ğ Ġ Ġ Ģ Ģ Ĥ Ĥ Ħ Ħ Ĩ Ĩ Ī Ī Ĭ Ĭ Į Į İ I Ĳ Ĳ Ĵ Ĵ Ķ Ķ Ĺ Ĺ Ļ Ļ Ľ Ľ Ŀ Ŀ Ł",
          "ą ć ć ĉ ĉ ċ ċ č č ď ď đ đ ē ē ĕ ĕ ė ė ę ę ě ě ĝ ĝ ğ ğ ġ ġ ģ ģ ĥ ĥ ħ ħ ĩ ĩ ī ī ĭ ĭ į į i̇ ı ĳ ĳ ĵ ĵ ķ ķ ĺ ĺ ļ ļ ľ ľ ŀ ŀ ł",
          "Ą Ć Ć Ĉ Ĉ Ċ Ċ Č Č Ď Ď Đ Đ Ē Ē Ĕ Ĕ Ė Ė Ę Ę Ě Ě Ĝ Ĝ Ğ Ğ Ġ Ġ Ģ Ģ Ĥ Ĥ Ħ Ħ Ĩ Ĩ Ī Ī Ĭ Ĭ Į Į İ I Ĳ Ĳ Ĵ Ĵ Ķ Ķ Ĺ Ĺ Ļ Ļ Ľ Ľ Ŀ Ŀ Ł"],
          ["Ł Ń Ń Ņ Ņ Ň Ň ʼN Ŋ Ŋ Ō Ō Ŏ Ŏ Ő Ő Œ Œ Ŕ Ŕ Ŗ Ŗ Ř Ř Ś Ś Ŝ Ŝ Ş Ş Š Š Ţ Ţ Ť Ť Ŧ Ŧ Ũ Ũ Ū Ū Ŭ Ŭ Ů Ů Ű Ű Ų Ų Ŵ Ŵ Ŷ Ŷ Ÿ Ź Ź Ż Ż Ž",
          "ł ń ń ņ ņ ň ň ŉ ŋ ŋ ō ō ŏ ŏ ő ő œ œ ŕ ŕ ŗ ŗ ř ř ś ś ŝ ŝ ş ş š š ţ ţ ť ť ŧ ŧ ũ ũ ū ū ŭ ŭ ů ů ű ű ų ų ŵ ŵ ŷ ŷ ÿ ź ź ż ż ž",
          "Ł Ń Ń Ņ Ņ Ň Ň ʼN Ŋ Ŋ Ō Ō Ŏ Ŏ Ő Ő Œ Œ Ŕ Ŕ Ŗ Ŗ Ř Ř Ś Ś Ŝ Ŝ Ş Ş Š Š Ţ Ţ Ť Ť Ŧ Ŧ Ũ Ũ Ū Ū Ŭ Ŭ Ů Ů Ű Ű Ų Ų Ŵ Ŵ Ŷ Ŷ Ÿ Ź Ź Ż Ż Ž"],
          ["Ž S Ƀ Ɓ Ƃ Ƃ Ƅ Ƅ Ɔ Ƈ Ƈ Ɖ Ɗ Ƌ Ƌ Ǝ Ə Ɛ Ƒ Ƒ Ɠ Ɣ Ƕ Ɩ Ɨ Ƙ Ƙ Ƚ Ɯ Ɲ Ƞ Ɵ Ơ Ơ Ƣ Ƣ Ƥ Ƥ Ʀ Ƨ Ƨ Ʃ Ƭ Ƭ Ʈ Ư Ư Ʊ Ʋ Ƴ Ƴ Ƶ Ƶ Ʒ Ƹ Ƹ Ƽ Ƽ Ƿ Ǆ",
          "ž ſ ƀ ɓ ƃ ƃ ƅ ƅ ɔ ƈ ƈ ɖ ɗ ƌ ƌ ǝ ə ɛ ƒ ƒ ɠ ɣ ƕ ɩ ɨ ƙ ƙ ƚ ɯ ɲ ƞ ɵ ơ ơ ƣ ƣ ƥ ƥ ʀ ƨ ƨ ʃ ƭ ƭ ʈ ư ư ʊ ʋ ƴ ƴ ƶ ƶ ʒ ƹ ƹ ƽ ƽ ƿ ǆ",
          "Ž S Ƀ Ɓ Ƃ Ƃ Ƅ Ƅ Ɔ Ƈ Ƈ Ɖ Ɗ Ƌ Ƌ Ǝ Ə Ɛ Ƒ Ƒ Ɠ Ɣ Ƕ Ɩ Ɨ Ƙ Ƙ Ƚ Ɯ Ɲ Ƞ Ɵ Ơ Ơ Ƣ Ƣ Ƥ Ƥ Ʀ Ƨ Ƨ Ʃ Ƭ Ƭ Ʈ Ư Ư Ʊ Ʋ Ƴ Ƴ Ƶ Ƶ Ʒ Ƹ Ƹ Ƽ Ƽ Ƿ ǅ"],
          ["Ǆ Ǆ Ǉ Ǉ Ǉ Ǌ Ǌ Ǌ Ǎ Ǎ Ǐ Ǐ Ǒ Ǒ Ǔ Ǔ Ǖ Ǖ Ǘ Ǘ Ǚ Ǚ Ǜ Ǜ Ǝ Ǟ Ǟ Ǡ Ǡ Ǣ Ǣ Ǥ Ǥ Ǧ Ǧ Ǩ Ǩ Ǫ Ǫ Ǭ Ǭ Ǯ Ǯ J̌ Ǳ Ǳ Ǳ Ǵ Ǵ Ƕ Ƿ Ǹ Ǹ Ǻ Ǻ Ǽ Ǽ Ǿ Ǿ Ȁ",
          "ǆ ǆ ǉ ǉ ǉ ǌ ǌ ǌ ǎ ǎ ǐ ǐ ǒ ǒ ǔ ǔ ǖ ǖ ǘ ǘ ǚ ǚ ǜ ǜ ǝ ǟ ǟ ǡ ǡ ǣ ǣ ǥ ǥ ǧ ǧ ǩ ǩ ǫ ǫ ǭ ǭ ǯ ǯ ǰ ǳ ǳ ǳ ǵ ǵ ƕ ƿ ǹ ǹ ǻ ǻ ǽ ǽ ǿ ǿ ȁ",
          "ǅ ǅ ǈ ǈ ǈ ǋ ǋ ǋ Ǎ Ǎ Ǐ Ǐ Ǒ Ǒ Ǔ Ǔ Ǖ Ǖ Ǘ Ǘ Ǚ Ǚ Ǜ Ǜ Ǝ Ǟ Ǟ Ǡ Ǡ Ǣ Ǣ Ǥ Ǥ Ǧ Ǧ Ǩ Ǩ Ǫ Ǫ Ǭ Ǭ Ǯ Ǯ J̌ ǲ ǲ ǲ Ǵ Ǵ Ƕ Ƿ Ǹ Ǹ Ǻ Ǻ Ǽ Ǽ Ǿ Ǿ Ȁ"],
          ["Ȁ Ȃ Ȃ Ȅ Ȅ Ȇ Ȇ Ȉ Ȉ Ȋ Ȋ Ȍ Ȍ Ȏ Ȏ Ȑ Ȑ Ȓ Ȓ Ȕ Ȕ Ȗ Ȗ Ș Ș Ț Ț Ȝ Ȝ Ȟ Ȟ Ƞ Ȣ Ȣ Ȥ Ȥ Ȧ Ȧ Ȩ Ȩ Ȫ Ȫ Ȭ Ȭ Ȯ Ȯ Ȱ Ȱ Ȳ Ȳ Ⱥ Ȼ Ȼ Ƚ Ⱦ Ȿ Ɀ Ɂ Ɂ Ƀ",
          "ȁ ȃ ȃ ȅ ȅ ȇ ȇ ȉ ȉ ȋ ȋ ȍ ȍ ȏ ȏ ȑ ȑ ȓ ȓ ȕ ȕ ȗ ȗ ș ș ț ț ȝ ȝ ȟ ȟ ƞ ȣ ȣ ȥ ȥ ȧ ȧ ȩ ȩ ȫ ȫ ȭ ȭ ȯ ȯ ȱ ȱ ȳ ȳ ⱥ ȼ ȼ ƚ ⱦ ȿ ɀ ɂ ɂ ƀ",
          "Ȁ Ȃ Ȃ Ȅ Ȅ Ȇ Ȇ Ȉ Ȉ Ȋ Ȋ Ȍ Ȍ Ȏ Ȏ Ȑ Ȑ Ȓ Ȓ Ȕ Ȕ Ȗ Ȗ Ș Ș Ț Ț Ȝ Ȝ Ȟ Ȟ Ƞ Ȣ Ȣ Ȥ Ȥ Ȧ Ȧ Ȩ Ȩ Ȫ Ȫ Ȭ Ȭ Ȯ Ȯ Ȱ Ȱ Ȳ Ȳ Ⱥ Ȼ Ȼ Ƚ Ⱦ Ȿ Ɀ Ɂ Ɂ Ƀ"],
          ["Ʉ Ʌ Ɇ Ɇ Ɉ Ɉ Ɋ Ɋ Ɍ Ɍ Ɏ Ɏ Ɐ Ɑ Ɒ Ɓ Ɔ Ɖ Ɗ Ə Ɛ Ɜ Ɠ Ɡ Ɣ Ɥ Ɦ Ɨ Ɩ Ɪ Ɫ Ɬ Ɯ Ɱ Ɲ Ɵ Ɽ Ʀ Ʂ Ʃ Ʇ Ʈ Ʉ Ʊ Ʋ Ʌ Ʒ Ʝ Ʞ Ι Ͱ Ͱ Ͳ Ͳ Ͷ Ͷ Ͻ Ͼ Ͽ Ϳ",
          "ʉ ʌ ɇ ɇ ɉ ɉ ɋ ɋ ɍ ɍ ɏ ɏ ɐ ɑ ɒ ɓ ɔ ɖ ɗ ə ɛ ɜ ɠ ɡ ɣ ɥ ɦ ɨ ɩ ɪ ɫ ɬ ɯ ɱ ɲ ɵ ɽ ʀ ʂ ʃ ʇ ʈ ʉ ʊ ʋ ʌ ʒ ʝ ʞ ͅ ͱ ͱ ͳ ͳ ͷ ͷ ͻ ͼ ͽ ϳ",
          "Ʉ Ʌ Ɇ Ɇ Ɉ Ɉ Ɋ Ɋ Ɍ Ɍ Ɏ Ɏ Ɐ Ɑ Ɒ Ɓ Ɔ Ɖ Ɗ Ə Ɛ Ɜ Ɠ Ɡ Ɣ Ɥ Ɦ Ɨ Ɩ Ɪ Ɫ Ɬ Ɯ Ɱ Ɲ Ɵ Ɽ Ʀ Ʂ Ʃ Ʇ Ʈ Ʉ Ʊ Ʋ Ʌ Ʒ Ʝ Ʞ Ι Ͱ Ͱ Ͳ Ͳ Ͷ Ͷ Ͻ Ͼ Ͽ Ϳ"],
          ["Ά Έ Ή Ί Ό Ύ Ώ Ϊ́ Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω Ϊ Ϋ Ά Έ Ή Ί Ϋ́ Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Σ Τ Υ",
          "ά έ ή ί ό ύ ώ ΐ α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ σ τ υ φ χ ψ ω ϊ ϋ ά έ ή ί ΰ α β γ δ ε ζ η θ ι κ λ μ ν ξ ο π ρ ς σ τ υ",
          "Ά Έ Ή Ί Ό Ύ Ώ Ϊ́ Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Τ Υ Φ Χ Ψ Ω Ϊ Ϋ Ά Έ Ή Ί Ϋ́ Α Β Γ Δ Ε Ζ Η Θ Ι Κ Λ Μ Ν Ξ Ο Π Ρ Σ Σ Τ Υ"],
          ["Φ Χ Ψ Ω Ϊ Ϋ Ό Ύ Ώ Ϗ Β Θ Φ Π Ϗ Ϙ Ϙ Ϛ Ϛ Ϝ Ϝ Ϟ Ϟ Ϡ Ϡ Ϣ Ϣ Ϥ Ϥ Ϧ Ϧ Ϩ Ϩ Ϫ Ϫ Ϭ Ϭ Ϯ Ϯ Κ Ρ Ϲ Ϳ ϴ Ε Ϸ Ϸ Ϲ Ϻ Ϻ Ͻ Ͼ Ͽ Ѐ Ё Ђ Ѓ Є Ѕ І",
          "φ χ ψ ω ϊ ϋ ό ύ ώ ϗ ϐ ϑ ϕ ϖ ϗ ϙ ϙ ϛ ϛ ϝ ϝ ϟ ϟ ϡ ϡ ϣ ϣ ϥ ϥ ϧ ϧ ϩ ϩ ϫ ϫ ϭ ϭ ϯ ϯ ϰ ϱ ϲ ϳ θ ϵ ϸ ϸ ϲ ϻ ϻ ͻ ͼ ͽ ѐ ё ђ ѓ є ѕ і",
          "Φ Χ Ψ Ω Ϊ Ϋ Ό Ύ Ώ Ϗ Β Θ Φ Π Ϗ Ϙ Ϙ Ϛ Ϛ Ϝ Ϝ Ϟ Ϟ Ϡ Ϡ Ϣ Ϣ Ϥ Ϥ Ϧ Ϧ Ϩ Ϩ Ϫ Ϫ Ϭ Ϭ Ϯ Ϯ Κ Ρ Ϲ Ϳ ϴ Ε Ϸ Ϸ Ϲ Ϻ Ϻ Ͻ Ͼ Ͽ Ѐ Ё Ђ Ѓ Є Ѕ І"],
          ["Ї Ј Љ Њ Ћ Ќ Ѝ Ў Џ А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т",
          "ї ј љ њ ћ ќ ѝ ў џ а б в г д е ж з и й к л м н о п р с т у ф х ц ч ш щ ъ ы ь э ю я а б в г д е ж з и й к л м н о п р с т",
          "Ї Ј Љ Њ Ћ Ќ Ѝ Ў Џ А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я А Б В Г Д Е Ж З И Й К Л М Н О П Р С Т"],
          ["У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я Ѐ Ё Ђ Ѓ Є Ѕ І Ї Ј Љ Њ Ћ Ќ Ѝ Ў Џ Ѡ Ѡ Ѣ Ѣ Ѥ Ѥ Ѧ Ѧ Ѩ Ѩ Ѫ Ѫ Ѭ Ѭ Ѯ Ѯ Ѱ Ѱ Ѳ Ѳ Ѵ Ѵ Ѷ Ѷ Ѹ Ѹ Ѻ Ѻ Ѽ Ѽ Ѿ",
          "у ф х ц ч ш щ ъ ы ь э ю я ѐ ё ђ ѓ є ѕ і ї ј љ њ ћ ќ ѝ ў џ ѡ ѡ ѣ ѣ ѥ ѥ ѧ ѧ ѩ ѩ ѫ ѫ ѭ ѭ ѯ ѯ ѱ ѱ ѳ ѳ ѵ ѵ ѷ ѷ ѹ ѹ ѻ ѻ ѽ ѽ ѿ",
          "У Ф Х Ц Ч Ш Щ Ъ Ы Ь Э Ю Я Ѐ Ё Ђ Ѓ Є Ѕ І Ї Ј Љ Њ Ћ Ќ Ѝ Ў Џ Ѡ Ѡ Ѣ Ѣ Ѥ Ѥ Ѧ Ѧ Ѩ Ѩ Ѫ Ѫ Ѭ Ѭ Ѯ Ѯ Ѱ Ѱ Ѳ Ѳ Ѵ Ѵ Ѷ Ѷ Ѹ Ѹ Ѻ Ѻ Ѽ Ѽ Ѿ"],
          ["Ѿ Ҁ Ҁ Ҋ Ҋ Ҍ Ҍ Ҏ Ҏ Ґ Ґ Ғ Ғ Ҕ Ҕ Җ Җ Ҙ Ҙ Қ Қ Ҝ Ҝ Ҟ Ҟ Ҡ Ҡ Ң Ң Ҥ Ҥ Ҧ Ҧ Ҩ Ҩ Ҫ Ҫ Ҭ Ҭ Ү Ү Ұ Ұ Ҳ Ҳ Ҵ Ҵ Ҷ Ҷ Ҹ Ҹ Һ Һ Ҽ Ҽ Ҿ Ҿ Ӏ Ӂ Ӂ",
          "ѿ ҁ ҁ ҋ ҋ ҍ ҍ ҏ ҏ ґ ґ ғ ғ ҕ ҕ җ җ ҙ ҙ қ қ ҝ ҝ ҟ ҟ ҡ ҡ ң ң ҥ ҥ ҧ ҧ ҩ ҩ ҫ ҫ ҭ ҭ ү ү ұ ұ ҳ ҳ ҵ ҵ ҷ ҷ ҹ ҹ һ һ ҽ ҽ ҿ ҿ ӏ ӂ ӂ",
          "Ѿ Ҁ Ҁ Ҋ Ҋ Ҍ Ҍ Ҏ Ҏ Ґ Ґ Ғ Ғ Ҕ Ҕ Җ Җ Ҙ Ҙ Қ Қ Ҝ Ҝ Ҟ Ҟ Ҡ Ҡ Ң Ң Ҥ Ҥ Ҧ Ҧ Ҩ Ҩ Ҫ Ҫ Ҭ Ҭ Ү Ү Ұ Ұ Ҳ Ҳ Ҵ Ҵ Ҷ Ҷ Ҹ Ҹ Һ Һ Ҽ Ҽ Ҿ Ҿ Ӏ Ӂ Ӂ"],
          ["Ӄ Ӄ Ӆ Ӆ Ӈ Ӈ Ӊ Ӊ Ӌ Ӌ Ӎ Ӎ Ӏ Ӑ Ӑ Ӓ Ӓ Ӕ Ӕ Ӗ Ӗ Ә Ә Ӛ Ӛ Ӝ Ӝ Ӟ Ӟ Ӡ Ӡ Ӣ Ӣ Ӥ Ӥ Ӧ Ӧ Ө Ө Ӫ Ӫ Ӭ Ӭ Ӯ Ӯ Ӱ Ӱ Ӳ Ӳ Ӵ Ӵ Ӷ Ӷ Ӹ Ӹ Ӻ Ӻ Ӽ Ӽ Ӿ",
          "ӄ ӄ ӆ ӆ ӈ ӈ ӊ ӊ ӌ ӌ ӎ ӎ ӏ ӑ ӑ ӓ ӓ ӕ ӕ ӗ ӗ ә ә ӛ ӛ ӝ ӝ ӟ ӟ ӡ ӡ ӣ ӣ ӥ ӥ ӧ ӧ ө ө ӫ ӫ ӭ ӭ ӯ ӯ ӱ ӱ ӳ ӳ ӵ ӵ ӷ ӷ ӹ ӹ ӻ ӻ ӽ ӽ ӿ",
          "Ӄ Ӄ Ӆ Ӆ Ӈ Ӈ Ӊ Ӊ Ӌ Ӌ Ӎ Ӎ Ӏ Ӑ Ӑ Ӓ Ӓ Ӕ Ӕ Ӗ Ӗ Ә Ә Ӛ Ӛ Ӝ Ӝ Ӟ Ӟ Ӡ Ӡ Ӣ Ӣ Ӥ Ӥ Ӧ Ӧ Ө Ө Ӫ Ӫ Ӭ Ӭ Ӯ Ӯ Ӱ Ӱ Ӳ Ӳ Ӵ Ӵ Ӷ Ӷ Ӹ Ӹ Ӻ Ӻ Ӽ Ӽ Ӿ"],
          ["Ӿ Ԁ Ԁ Ԃ Ԃ Ԅ Ԅ Ԇ Ԇ Ԉ Ԉ Ԋ Ԋ Ԍ Ԍ Ԏ Ԏ Ԑ Ԑ Ԓ Ԓ Ԕ Ԕ Ԗ Ԗ Ԙ Ԙ Ԛ Ԛ Ԝ Ԝ Ԟ Ԟ Ԡ Ԡ Ԣ Ԣ Ԥ Ԥ Ԧ Ԧ Ԩ Ԩ Ԫ Ԫ Ԭ Ԭ Ԯ Ԯ Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի",
          "ӿ ԁ ԁ ԃ ԃ ԅ ԅ ԇ ԇ ԉ ԉ ԋ ԋ ԍ ԍ ԏ ԏ ԑ ԑ ԓ ԓ ԕ ԕ ԗ ԗ ԙ ԙ ԛ ԛ ԝ ԝ ԟ ԟ ԡ ԡ ԣ ԣ ԥ ԥ ԧ ԧ ԩ ԩ ԫ ԫ ԭ ԭ ԯ ԯ ա բ գ դ ե զ է ը թ ժ ի",
          "Ӿ Ԁ Ԁ Ԃ Ԃ Ԅ Ԅ Ԇ Ԇ Ԉ Ԉ Ԋ Ԋ Ԍ Ԍ Ԏ Ԏ Ԑ Ԑ Ԓ Ԓ Ԕ Ԕ Ԗ Ԗ Ԙ Ԙ Ԛ Ԛ Ԝ Ԝ Ԟ Ԟ Ԡ Ԡ Ԣ Ԣ Ԥ Ԥ Ԧ Ԧ Ԩ Ԩ Ԫ Ԫ Ԭ Ԭ Ԯ Ԯ Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի"],
          ["Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց Ւ Փ Ք Օ Ֆ Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց",
          "լ խ ծ կ հ ձ ղ ճ մ յ ն շ ո չ պ ջ ռ ս վ տ ր ց ւ փ ք օ ֆ ա բ գ դ ե զ է ը թ ժ ի լ խ ծ կ հ ձ ղ ճ մ յ ն շ ո չ պ ջ ռ ս վ տ ր ց",
          "Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց Ւ Փ Ք Օ Ֆ Ա Բ Գ Դ Ե Զ Է Ը Թ Ժ Ի Լ Խ Ծ Կ Հ Ձ Ղ Ճ Մ Յ Ն Շ Ո Չ Պ Ջ Ռ Ս Վ Տ Ր Ց"],
          ["Ւ Փ Ք Օ Ֆ ԵՒ Ⴀ Ⴁ Ⴂ Ⴃ Ⴄ Ⴅ Ⴆ Ⴇ Ⴈ Ⴉ Ⴊ Ⴋ Ⴌ Ⴍ Ⴎ Ⴏ Ⴐ Ⴑ Ⴒ Ⴓ Ⴔ Ⴕ Ⴖ Ⴗ Ⴘ Ⴙ Ⴚ Ⴛ Ⴜ Ⴝ Ⴞ Ⴟ Ⴠ Ⴡ Ⴢ Ⴣ Ⴤ Ⴥ Ⴧ Ⴭ Ა Ბ Გ Დ Ე Ვ Ზ Თ Ი Კ Ლ Მ Ნ Ო",
          "ւ փ ք օ ֆ և ⴀ ⴁ ⴂ ⴃ ⴄ ⴅ ⴆ ⴇ ⴈ ⴉ ⴊ ⴋ ⴌ ⴍ ⴎ ⴏ ⴐ ⴑ ⴒ ⴓ ⴔ ⴕ ⴖ ⴗ ⴘ ⴙ ⴚ ⴛ ⴜ ⴝ ⴞ ⴟ ⴠ ⴡ ⴢ ⴣ ⴤ ⴥ ⴧ ⴭ ა ბ გ დ ე ვ ზ თ ი კ ლ მ ნ ო",
          "Ւ Փ Ք Օ Ֆ Եւ Ⴀ Ⴁ Ⴂ Ⴃ Ⴄ Ⴅ Ⴆ Ⴇ Ⴈ Ⴉ Ⴊ Ⴋ Ⴌ Ⴍ Ⴎ Ⴏ Ⴐ Ⴑ Ⴒ Ⴓ Ⴔ Ⴕ Ⴖ Ⴗ Ⴘ Ⴙ Ⴚ Ⴛ Ⴜ Ⴝ Ⴞ Ⴟ Ⴠ Ⴡ Ⴢ Ⴣ Ⴤ Ⴥ Ⴧ Ⴭ ა ბ გ დ ე ვ ზ თ ი კ ლ მ ნ ო"],
          ["Პ Ჟ Რ Ს Ტ Უ Ფ Ქ Ღ Ყ Შ Ჩ Ც Ძ Წ Ჭ Ხ Ჯ Ჰ Ჱ Ჲ Ჳ Ჴ Ჵ Ჶ Ჷ Ჸ Ჹ Ჺ Ჽ Ჾ Ჿ Ꭰ Ꭱ Ꭲ Ꭳ Ꭴ Ꭵ Ꭶ Ꭷ Ꭸ Ꭹ Ꭺ Ꭻ Ꭼ Ꭽ Ꭾ Ꭿ Ꮀ Ꮁ Ꮂ Ꮃ Ꮄ Ꮅ Ꮆ Ꮇ Ꮈ Ꮉ Ꮊ Ꮋ",
          "პ ჟ რ ს ტ უ ფ ქ ღ ყ შ ჩ ც ძ წ ჭ ხ ჯ ჰ ჱ ჲ ჳ ჴ ჵ ჶ ჷ ჸ ჹ ჺ ჽ ჾ ჿ ꭰ ꭱ ꭲ ꭳ ꭴ ꭵ ꭶ ꭷ ꭸ ꭹ ꭺ ꭻ ꭼ ꭽ ꭾ ꭿ ꮀ ꮁ ꮂ ꮃ ꮄ ꮅ ꮆ ꮇ ꮈ ꮉ ꮊ ꮋ",
          "პ ჟ რ ს ტ უ ფ ქ ღ ყ შ ჩ ც ძ წ ჭ ხ ჯ ჰ ჱ ჲ ჳ ჴ ჵ ჶ ჷ ჸ ჹ ჺ ჽ ჾ ჿ Ꭰ Ꭱ Ꭲ Ꭳ Ꭴ Ꭵ Ꭶ Ꭷ Ꭸ Ꭹ Ꭺ Ꭻ Ꭼ Ꭽ Ꭾ Ꭿ Ꮀ Ꮁ Ꮂ Ꮃ Ꮄ Ꮅ Ꮆ Ꮇ Ꮈ Ꮉ Ꮊ Ꮋ"],
          ["Ꮌ Ꮍ Ꮎ Ꮏ Ꮐ Ꮑ Ꮒ Ꮓ Ꮔ Ꮕ Ꮖ Ꮗ Ꮘ Ꮙ Ꮚ Ꮛ Ꮜ Ꮝ Ꮞ Ꮟ Ꮠ Ꮡ Ꮢ Ꮣ Ꮤ Ꮥ Ꮦ Ꮧ Ꮨ Ꮩ Ꮪ Ꮫ Ꮬ Ꮭ Ꮮ Ꮯ Ꮰ Ꮱ Ꮲ Ꮳ Ꮴ Ꮵ Ꮶ Ꮷ Ꮸ Ꮹ Ꮺ Ꮻ Ꮼ Ꮽ Ꮾ Ꮿ Ᏸ Ᏹ Ᏺ Ᏻ Ᏼ Ᏽ Ᏸ Ᏹ",
          "ꮌ ꮍ ꮎ ꮏ ꮐ ꮑ ꮒ ꮓ ꮔ ꮕ ꮖ ꮗ ꮘ ꮙ ꮚ ꮛ ꮜ ꮝ ꮞ ꮟ ꮠ ꮡ ꮢ ꮣ ꮤ ꮥ ꮦ ꮧ ꮨ ꮩ ꮪ ꮫ ꮬ ꮭ ꮮ ꮯ ꮰ ꮱ ꮲ ꮳ ꮴ ꮵ ꮶ ꮷ ꮸ ꮹ ꮺ ꮻ ꮼ ꮽ ꮾ ꮿ ᏸ ᏹ ᏺ ᏻ ᏼ ᏽ ᏸ ᏹ",
          "Ꮌ Ꮍ Ꮎ Ꮏ Ꮐ Ꮑ Ꮒ Ꮓ Ꮔ Ꮕ Ꮖ Ꮗ Ꮘ Ꮙ Ꮚ Ꮛ Ꮜ Ꮝ Ꮞ Ꮟ Ꮠ Ꮡ Ꮢ Ꮣ Ꮤ Ꮥ Ꮦ Ꮧ Ꮨ Ꮩ Ꮪ Ꮫ Ꮬ Ꮭ Ꮮ Ꮯ Ꮰ Ꮱ Ꮲ Ꮳ Ꮴ Ꮵ Ꮶ Ꮷ Ꮸ Ꮹ Ꮺ Ꮻ Ꮼ Ꮽ Ꮾ Ꮿ Ᏸ Ᏹ Ᏺ Ᏻ Ᏼ Ᏽ Ᏸ Ᏹ"],
          ["Ᏺ Ᏻ Ᏼ Ᏽ В Д О С Т Т Ъ Ѣ Ꙋ Ა Ბ Გ Დ Ე Ვ Ზ Თ Ი Კ Ლ Მ Ნ Ო Პ Ჟ Რ Ს Ტ Უ Ფ Ქ Ღ Ყ Შ Ჩ Ც Ძ Წ Ჭ Ხ Ჯ Ჰ Ჱ Ჲ Ჳ Ჴ Ჵ Ჶ Ჷ Ჸ Ჹ Ჺ Ჽ Ჾ Ჿ Ᵹ",
          "ᏺ ᏻ ᏼ ᏽ ᲀ ᲁ ᲂ ᲃ ᲄ ᲅ ᲆ ᲇ ᲈ ა ბ გ დ ე ვ ზ თ ი კ ლ მ ნ ო პ ჟ რ ს ტ უ ფ ქ ღ ყ შ ჩ ც ძ წ ჭ ხ ჯ ჰ ჱ ჲ ჳ ჴ ჵ ჶ ჷ ჸ ჹ ჺ ჽ ჾ ჿ ᵹ",
          "Ᏺ Ᏻ Ᏼ Ᏽ В Д О С Т Т Ъ Ѣ Ꙋ Ა Ბ Გ Დ Ე Ვ Ზ Თ Ი Კ Ლ Მ Ნ Ო Პ Ჟ Რ Ს Ტ Უ Ფ Ქ Ღ Ყ Შ Ჩ Ც Ძ Წ Ჭ Ხ Ჯ Ჰ Ჱ Ჲ Ჳ Ჴ Ჵ Ჶ Ჷ Ჸ Ჹ Ჺ Ჽ Ჾ Ჿ Ᵹ"],
          ["Ᵽ Ᶎ Ḁ Ḁ Ḃ Ḃ Ḅ Ḅ Ḇ Ḇ Ḉ Ḉ Ḋ Ḋ Ḍ Ḍ Ḏ Ḏ Ḑ Ḑ Ḓ Ḓ Ḕ Ḕ Ḗ Ḗ Ḙ Ḙ Ḛ Ḛ Ḝ Ḝ Ḟ Ḟ Ḡ Ḡ Ḣ Ḣ Ḥ Ḥ Ḧ Ḧ Ḩ Ḩ Ḫ Ḫ Ḭ Ḭ Ḯ Ḯ Ḱ Ḱ Ḳ Ḳ Ḵ Ḵ Ḷ Ḷ Ḹ Ḹ",
          "ᵽ ᶎ ḁ ḁ ḃ ḃ ḅ ḅ ḇ ḇ ḉ ḉ ḋ ḋ ḍ ḍ ḏ ḏ ḑ ḑ ḓ ḓ ḕ ḕ ḗ ḗ ḙ ḙ ḛ ḛ ḝ ḝ ḟ ḟ ḡ ḡ ḣ ḣ ḥ ḥ ḧ ḧ ḩ ḩ ḫ ḫ ḭ ḭ ḯ ḯ ḱ ḱ ḳ ḳ ḵ ḵ ḷ ḷ ḹ ḹ",
          "Ᵽ Ᶎ Ḁ Ḁ Ḃ Ḃ Ḅ Ḅ Ḇ Ḇ Ḉ Ḉ Ḋ Ḋ Ḍ Ḍ Ḏ Ḏ Ḑ Ḑ Ḓ Ḓ Ḕ Ḕ Ḗ Ḗ Ḙ Ḙ Ḛ Ḛ Ḝ Ḝ Ḟ Ḟ Ḡ Ḡ Ḣ Ḣ Ḥ Ḥ Ḧ Ḧ Ḩ Ḩ Ḫ Ḫ Ḭ Ḭ Ḯ Ḯ Ḱ Ḱ Ḳ Ḳ Ḵ Ḵ Ḷ Ḷ Ḹ Ḹ"],
          ["Ḻ Ḻ Ḽ Ḽ Ḿ Ḿ Ṁ Ṁ Ṃ Ṃ Ṅ Ṅ Ṇ Ṇ Ṉ Ṉ Ṋ Ṋ Ṍ Ṍ Ṏ Ṏ Ṑ Ṑ Ṓ Ṓ Ṕ Ṕ Ṗ Ṗ Ṙ Ṙ Ṛ Ṛ Ṝ Ṝ Ṟ Ṟ Ṡ Ṡ Ṣ Ṣ Ṥ Ṥ Ṧ Ṧ Ṩ Ṩ Ṫ Ṫ Ṭ Ṭ Ṯ Ṯ Ṱ Ṱ Ṳ Ṳ Ṵ Ṵ",
          "ḻ ḻ ḽ ḽ ḿ ḿ ṁ ṁ ṃ ṃ ṅ ṅ ṇ ṇ ṉ ṉ ṋ ṋ ṍ ṍ ṏ ṏ ṑ ṑ ṓ ṓ ṕ ṕ ṗ ṗ ṙ ṙ ṛ ṛ ṝ ṝ ṟ ṟ ṡ ṡ ṣ ṣ ṥ ṥ ṧ ṧ ṩ ṩ ṫ ṫ ṭ ṭ ṯ ṯ ṱ ṱ ṳ ṳ ṵ ṵ",
          "Ḻ Ḻ Ḽ Ḽ Ḿ Ḿ Ṁ Ṁ Ṃ Ṃ Ṅ Ṅ Ṇ Ṇ Ṉ Ṉ Ṋ Ṋ Ṍ Ṍ Ṏ Ṏ Ṑ Ṑ Ṓ Ṓ Ṕ Ṕ Ṗ Ṗ Ṙ Ṙ Ṛ Ṛ Ṝ Ṝ Ṟ Ṟ Ṡ Ṡ Ṣ Ṣ Ṥ Ṥ Ṧ Ṧ Ṩ Ṩ Ṫ Ṫ Ṭ Ṭ Ṯ Ṯ Ṱ Ṱ Ṳ Ṳ Ṵ Ṵ"],
          ["Ṷ Ṷ Ṹ Ṹ Ṻ Ṻ Ṽ Ṽ Ṿ Ṿ Ẁ Ẁ Ẃ Ẃ Ẅ Ẅ Ẇ Ẇ Ẉ Ẉ Ẋ Ẋ Ẍ Ẍ Ẏ Ẏ Ẑ Ẑ Ẓ Ẓ Ẕ Ẕ H̱ T̈ W̊ Y̊ Aʾ Ṡ ẞ Ạ Ạ Ả Ả Ấ Ấ Ầ Ầ Ẩ Ẩ Ẫ Ẫ Ậ Ậ Ắ Ắ Ằ Ằ Ẳ Ẳ Ẵ",
          "ṷ ṷ ṹ ṹ ṻ ṻ ṽ ṽ ṿ ṿ ẁ ẁ ẃ ẃ ẅ ẅ ẇ ẇ ẉ ẉ ẋ ẋ ẍ ẍ ẏ ẏ ẑ ẑ ẓ ẓ ẕ ẕ ẖ ẗ ẘ ẙ ẚ ẛ ß ạ ạ ả ả ấ ấ ầ ầ ẩ ẩ ẫ ẫ ậ ậ ắ ắ ằ ằ ẳ ẳ ẵ",
          "Ṷ Ṷ Ṹ Ṹ Ṻ Ṻ Ṽ Ṽ Ṿ Ṿ Ẁ Ẁ Ẃ Ẃ Ẅ Ẅ Ẇ Ẇ Ẉ Ẉ Ẋ Ẋ Ẍ Ẍ Ẏ Ẏ Ẑ Ẑ Ẓ Ẓ Ẕ Ẕ H̱ T̈ W̊ Y̊ Aʾ Ṡ ẞ Ạ Ạ Ả Ả Ấ Ấ Ầ Ầ Ẩ Ẩ Ẫ Ẫ Ậ Ậ Ắ Ắ Ằ Ằ Ẳ Ẳ Ẵ"],
          ["Ẵ Ặ Ặ Ẹ Ẹ Ẻ Ẻ Ẽ Ẽ Ế Ế Ề Ề Ể Ể Ễ Ễ Ệ Ệ Ỉ Ỉ Ị Ị Ọ Ọ Ỏ Ỏ Ố Ố Ồ Ồ Ổ Ổ Ỗ Ỗ Ộ Ộ Ớ Ớ Ờ Ờ Ở Ở Ỡ Ỡ Ợ Ợ Ụ Ụ Ủ Ủ Ứ Ứ Ừ Ừ Ử Ử Ữ Ữ Ự",
          "ẵ ặ ặ ẹ ẹ ẻ ẻ ẽ ẽ ế ế ề ề ể ể ễ ễ ệ ệ ỉ ỉ ị ị ọ ọ ỏ ỏ ố ố ồ ồ ổ ổ ỗ ỗ ộ ộ ớ ớ ờ ờ ở ở ỡ ỡ ợ ợ ụ ụ ủ ủ ứ ứ ừ ừ ử ử ữ ữ ự",
          "Ẵ Ặ Ặ Ẹ Ẹ Ẻ Ẻ Ẽ Ẽ Ế Ế Ề Ề Ể Ể Ễ Ễ Ệ Ệ Ỉ Ỉ Ị Ị Ọ Ọ Ỏ Ỏ Ố Ố Ồ Ồ Ổ Ổ Ỗ Ỗ Ộ Ộ Ớ Ớ Ờ Ờ Ở Ở Ỡ Ỡ Ợ Ợ Ụ Ụ Ủ Ủ Ứ Ứ Ừ Ừ Ử Ử Ữ Ữ Ự"],
          ["Ự Ỳ Ỳ Ỵ Ỵ Ỷ Ỷ Ỹ Ỹ Ỻ Ỻ Ỽ Ỽ Ỿ Ỿ Ἀ Ἁ Ἂ Ἃ Ἄ Ἅ Ἆ Ἇ Ἀ Ἁ Ἂ Ἃ Ἄ Ἅ Ἆ Ἇ Ἐ Ἑ Ἒ Ἓ Ἔ Ἕ Ἐ Ἑ Ἒ Ἓ Ἔ Ἕ Ἠ Ἡ Ἢ Ἣ Ἤ Ἥ Ἦ Ἧ Ἠ Ἡ Ἢ Ἣ Ἤ Ἥ Ἦ Ἧ Ἰ",
          "ự ỳ ỳ ỵ ỵ ỷ ỷ ỹ ỹ ỻ ỻ ỽ ỽ ỿ ỿ ἀ ἁ ἂ ἃ ἄ ἅ ἆ ἇ ἀ ἁ ἂ ἃ ἄ ἅ ἆ ἇ ἐ ἑ ἒ ἓ ἔ ἕ ἐ ἑ ἒ ἓ ἔ ἕ ἠ ἡ ἢ ἣ ἤ ἥ ἦ ἧ ἠ ἡ ἢ ἣ ἤ ἥ ἦ ἧ ἰ",
          "Ự Ỳ Ỳ Ỵ Ỵ Ỷ Ỷ Ỹ Ỹ Ỻ Ỻ Ỽ Ỽ Ỿ Ỿ Ἀ Ἁ Ἂ Ἃ Ἄ Ἅ Ἆ Ἇ Ἀ Ἁ Ἂ Ἃ Ἄ Ἅ Ἆ Ἇ Ἐ Ἑ Ἒ Ἓ Ἔ Ἕ Ἐ Ἑ Ἒ Ἓ Ἔ Ἕ Ἠ Ἡ Ἢ Ἣ Ἤ Ἥ Ἦ Ἧ Ἠ Ἡ Ἢ Ἣ Ἤ Ἥ Ἦ Ἧ Ἰ"],
          ["Ἱ Ἲ Ἳ Ἴ Ἵ Ἶ Ἷ Ἰ Ἱ Ἲ Ἳ Ἴ Ἵ Ἶ Ἷ Ὀ Ὁ Ὂ Ὃ Ὄ Ὅ Ὀ Ὁ Ὂ Ὃ Ὄ Ὅ Υ̓ Ὑ Υ̓̀ Ὓ Υ̓́ Ὕ Υ̓͂ Ὗ Ὑ Ὓ Ὕ Ὗ Ὠ Ὡ Ὢ Ὣ Ὤ Ὥ Ὦ Ὧ Ὠ Ὡ Ὢ Ὣ Ὤ Ὥ Ὦ Ὧ Ὰ Ά Ὲ Έ Ὴ",
          "ἱ ἲ ἳ ἴ ἵ ἶ ἷ ἰ ἱ ἲ ἳ ἴ ἵ ἶ ἷ ὀ ὁ ὂ ὃ ὄ ὅ ὀ ὁ ὂ ὃ ὄ ὅ ὐ ὑ ὒ ὓ ὔ ὕ ὖ ὗ ὑ ὓ ὕ ὗ ὠ ὡ ὢ ὣ ὤ ὥ ὦ ὧ ὠ ὡ ὢ ὣ ὤ ὥ ὦ ὧ ὰ ά ὲ έ ὴ",
          "Ἱ Ἲ Ἳ Ἴ Ἵ Ἶ Ἷ Ἰ Ἱ Ἲ Ἳ Ἴ Ἵ Ἶ Ἷ Ὀ Ὁ Ὂ Ὃ Ὄ Ὅ Ὀ Ὁ Ὂ Ὃ Ὄ Ὅ Υ̓ Ὑ Υ̓̀ Ὓ Υ̓́ Ὕ Υ̓͂ Ὗ Ὑ Ὓ Ὕ Ὗ Ὠ Ὡ Ὢ Ὣ Ὤ Ὥ Ὦ Ὧ Ὠ Ὡ Ὢ Ὣ Ὤ Ὥ Ὦ Ὧ Ὰ Ά Ὲ Έ Ὴ"],
          ["Ή Ὶ Ί Ὸ Ό Ὺ Ύ Ὼ Ώ ἈΙ ἉΙ ἊΙ ἋΙ ἌΙ ἍΙ ἎΙ ἏΙ ἈΙ ἉΙ ἊΙ ἋΙ ἌΙ ἍΙ ἎΙ ἏΙ ἨΙ ἩΙ ἪΙ ἫΙ ἬΙ ἭΙ ἮΙ ἯΙ ἨΙ ἩΙ ἪΙ ἫΙ ἬΙ ἭΙ ἮΙ ἯΙ ὨΙ ὩΙ ὪΙ ὫΙ ὬΙ ὭΙ ὮΙ ὯΙ ὨΙ ὩΙ ὪΙ ὫΙ ὬΙ ὭΙ ὮΙ ὯΙ Ᾰ Ᾱ ᾺΙ",
          "ή ὶ ί ὸ ό ὺ ύ ὼ ώ ᾀ ᾁ ᾂ ᾃ ᾄ ᾅ ᾆ ᾇ ᾀ ᾁ ᾂ ᾃ ᾄ ᾅ ᾆ ᾇ ᾐ ᾑ ᾒ ᾓ ᾔ ᾕ ᾖ ᾗ ᾐ ᾑ ᾒ ᾓ ᾔ ᾕ ᾖ ᾗ ᾠ ᾡ ᾢ ᾣ ᾤ ᾥ ᾦ ᾧ ᾠ ᾡ ᾢ ᾣ ᾤ ᾥ ᾦ ᾧ ᾰ ᾱ ᾲ",
          "Ή Ὶ Ί Ὸ Ό Ὺ Ύ Ὼ Ώ ᾈ ᾉ ᾊ ᾋ ᾌ ᾍ ᾎ ᾏ ᾈ ᾉ ᾊ ᾋ ᾌ ᾍ ᾎ ᾏ ᾘ ᾙ ᾚ ᾛ ᾜ ᾝ ᾞ ᾟ ᾘ ᾙ ᾚ ᾛ ᾜ ᾝ ᾞ ᾟ ᾨ ᾩ ᾪ ᾫ ᾬ ᾭ ᾮ ᾯ ᾨ ᾩ ᾪ ᾫ ᾬ ᾭ ᾮ ᾯ Ᾰ Ᾱ Ὰͅ"],
          ["ΑΙ ΆΙ Α͂ Α͂Ι Ᾰ Ᾱ Ὰ Ά ΑΙ Ι ῊΙ ΗΙ ΉΙ Η͂ Η͂Ι Ὲ Έ Ὴ Ή ΗΙ Ῐ Ῑ Ϊ̀ Ϊ́ Ι͂ Ϊ͂ Ῐ Ῑ Ὶ Ί Ῠ Ῡ Ϋ̀ Ϋ́ Ρ̓ Ῥ Υ͂ Ϋ͂ Ῠ Ῡ Ὺ Ύ Ῥ ῺΙ ΩΙ ΏΙ Ω͂ Ω͂Ι Ὸ Ό Ὼ Ώ ΩΙ Ω K Å Ⅎ Ⅎ Ⅰ Ⅱ",
          "ᾳ ᾴ ᾶ ᾷ ᾰ ᾱ ὰ ά ᾳ ι ῂ ῃ ῄ ῆ ῇ ὲ έ ὴ ή ῃ ῐ ῑ ῒ ΐ ῖ ῗ ῐ ῑ ὶ ί ῠ ῡ ῢ ΰ ῤ ῥ ῦ ῧ ῠ ῡ ὺ ύ ῥ ῲ ῳ ῴ ῶ ῷ ὸ ό ὼ ώ ῳ ω k å ⅎ ⅎ ⅰ ⅱ",
          "ᾼ Άͅ Α͂ ᾼ͂ Ᾰ Ᾱ Ὰ Ά ᾼ Ι Ὴͅ ῌ Ήͅ Η͂ ῌ͂ Ὲ Έ Ὴ Ή ῌ Ῐ Ῑ Ϊ̀ Ϊ́ Ι͂ Ϊ͂ Ῐ Ῑ Ὶ Ί Ῠ Ῡ Ϋ̀ Ϋ́ Ρ̓ Ῥ Υ͂ Ϋ͂ Ῠ Ῡ Ὺ Ύ Ῥ Ὼͅ ῼ Ώͅ Ω͂ ῼ͂ Ὸ Ό Ὼ Ώ ῼ Ω K Å Ⅎ Ⅎ Ⅰ Ⅱ"],
          ["Ⅲ Ⅳ Ⅴ Ⅵ Ⅶ Ⅷ Ⅸ Ⅹ Ⅺ Ⅻ Ⅼ Ⅽ Ⅾ Ⅿ Ⅰ Ⅱ Ⅲ Ⅳ Ⅴ Ⅵ Ⅶ Ⅷ Ⅸ Ⅹ Ⅺ Ⅻ Ⅼ Ⅽ Ⅾ Ⅿ Ↄ Ↄ Ⓐ Ⓑ Ⓒ Ⓓ Ⓔ Ⓕ Ⓖ Ⓗ Ⓘ Ⓙ Ⓚ Ⓛ Ⓜ Ⓝ Ⓞ Ⓟ Ⓠ Ⓡ Ⓢ Ⓣ Ⓤ Ⓥ Ⓦ Ⓧ Ⓨ Ⓩ Ⓐ Ⓑ",
          "ⅲ ⅳ ⅴ ⅵ ⅶ ⅷ ⅸ ⅹ ⅺ ⅻ ⅼ ⅽ ⅾ ⅿ ⅰ ⅱ ⅲ ⅳ ⅴ ⅵ ⅶ ⅷ ⅸ ⅹ ⅺ ⅻ ⅼ ⅽ ⅾ ⅿ ↄ ↄ ⓐ ⓑ ⓒ ⓓ ⓔ ⓕ ⓖ ⓗ ⓘ ⓙ ⓚ ⓛ ⓜ ⓝ ⓞ ⓟ ⓠ ⓡ ⓢ ⓣ ⓤ ⓥ ⓦ ⓧ ⓨ ⓩ ⓐ ⓑ",
          "Ⅲ Ⅳ Ⅴ Ⅵ Ⅶ Ⅷ Ⅸ Ⅹ Ⅺ Ⅻ Ⅼ Ⅽ Ⅾ Ⅿ Ⅰ Ⅱ Ⅲ Ⅳ Ⅴ Ⅵ Ⅶ Ⅷ Ⅸ Ⅹ Ⅺ Ⅻ Ⅼ Ⅽ Ⅾ Ⅿ Ↄ Ↄ Ⓐ Ⓑ Ⓒ Ⓓ Ⓔ Ⓕ Ⓖ Ⓗ Ⓘ Ⓙ Ⓚ Ⓛ Ⓜ Ⓝ Ⓞ Ⓟ Ⓠ Ⓡ Ⓢ Ⓣ Ⓤ Ⓥ Ⓦ Ⓧ Ⓨ Ⓩ Ⓐ Ⓑ"],
          ["Ⓒ Ⓓ Ⓔ Ⓕ Ⓖ Ⓗ Ⓘ Ⓙ Ⓚ Ⓛ Ⓜ Ⓝ Ⓞ Ⓟ Ⓠ Ⓡ Ⓢ Ⓣ Ⓤ Ⓥ Ⓦ Ⓧ Ⓨ Ⓩ Ⰰ Ⰱ Ⰲ Ⰳ Ⰴ Ⰵ Ⰶ Ⰷ Ⰸ Ⰹ Ⰺ Ⰻ Ⰼ Ⰽ Ⰾ Ⰿ Ⱀ Ⱁ Ⱂ Ⱃ Ⱄ Ⱅ Ⱆ Ⱇ Ⱈ Ⱉ Ⱊ Ⱋ Ⱌ Ⱍ Ⱎ Ⱏ Ⱐ Ⱑ Ⱒ Ⱓ",
          "ⓒ ⓓ ⓔ ⓕ ⓖ ⓗ ⓘ ⓙ ⓚ ⓛ ⓜ ⓝ ⓞ ⓟ ⓠ ⓡ ⓢ ⓣ ⓤ ⓥ ⓦ ⓧ ⓨ ⓩ ⰰ ⰱ ⰲ ⰳ ⰴ ⰵ ⰶ ⰷ ⰸ ⰹ ⰺ ⰻ ⰼ ⰽ ⰾ ⰿ ⱀ ⱁ ⱂ ⱃ ⱄ ⱅ ⱆ ⱇ ⱈ ⱉ ⱊ ⱋ ⱌ ⱍ ⱎ ⱏ ⱐ ⱑ ⱒ ⱓ",
          "Ⓒ Ⓓ Ⓔ Ⓕ Ⓖ Ⓗ Ⓘ Ⓙ Ⓚ Ⓛ Ⓜ Ⓝ Ⓞ Ⓟ Ⓠ Ⓡ Ⓢ Ⓣ Ⓤ Ⓥ Ⓦ Ⓧ Ⓨ Ⓩ Ⰰ Ⰱ Ⰲ Ⰳ Ⰴ Ⰵ Ⰶ Ⰷ Ⰸ Ⰹ Ⰺ Ⰻ Ⰼ Ⰽ Ⰾ Ⰿ Ⱀ Ⱁ Ⱂ Ⱃ Ⱄ Ⱅ Ⱆ Ⱇ Ⱈ Ⱉ Ⱊ Ⱋ Ⱌ Ⱍ Ⱎ Ⱏ Ⱐ Ⱑ Ⱒ Ⱓ"],
          ["Ⱔ Ⱕ Ⱖ Ⱗ Ⱘ Ⱙ Ⱚ Ⱛ Ⱜ Ⱝ Ⱞ Ⱟ Ⰰ Ⰱ Ⰲ Ⰳ Ⰴ Ⰵ Ⰶ Ⰷ Ⰸ Ⰹ Ⰺ Ⰻ Ⰼ Ⰽ Ⰾ Ⰿ Ⱀ Ⱁ Ⱂ Ⱃ Ⱄ Ⱅ Ⱆ Ⱇ Ⱈ Ⱉ Ⱊ Ⱋ Ⱌ Ⱍ Ⱎ Ⱏ Ⱐ Ⱑ Ⱒ Ⱓ Ⱔ Ⱕ Ⱖ Ⱗ Ⱘ Ⱙ Ⱚ Ⱛ Ⱜ Ⱝ Ⱞ Ⱟ",
          "ⱔ ⱕ ⱖ ⱗ ⱘ ⱙ ⱚ ⱛ ⱜ ⱝ ⱞ ⱟ ⰰ ⰱ ⰲ ⰳ ⰴ ⰵ ⰶ ⰷ ⰸ ⰹ ⰺ ⰻ ⰼ ⰽ ⰾ ⰿ ⱀ ⱁ ⱂ ⱃ ⱄ ⱅ ⱆ ⱇ ⱈ ⱉ ⱊ ⱋ ⱌ ⱍ ⱎ ⱏ ⱐ ⱑ ⱒ ⱓ ⱔ ⱕ ⱖ ⱗ ⱘ ⱙ ⱚ ⱛ ⱜ ⱝ ⱞ ⱟ",
          "Ⱔ Ⱕ Ⱖ Ⱗ Ⱘ Ⱙ Ⱚ Ⱛ Ⱜ Ⱝ Ⱞ Ⱟ Ⰰ Ⰱ Ⰲ Ⰳ Ⰴ Ⰵ Ⰶ Ⰷ Ⰸ Ⰹ Ⰺ Ⰻ Ⰼ Ⰽ Ⰾ Ⰿ Ⱀ Ⱁ Ⱂ Ⱃ Ⱄ Ⱅ Ⱆ Ⱇ Ⱈ Ⱉ Ⱊ Ⱋ Ⱌ Ⱍ Ⱎ Ⱏ Ⱐ Ⱑ Ⱒ Ⱓ Ⱔ Ⱕ Ⱖ Ⱗ Ⱘ Ⱙ Ⱚ Ⱛ Ⱜ Ⱝ Ⱞ Ⱟ"],
          ["Ⱡ Ⱡ Ɫ Ᵽ Ɽ Ⱥ Ⱦ Ⱨ Ⱨ Ⱪ Ⱪ Ⱬ Ⱬ Ɑ Ɱ Ɐ Ɒ Ⱳ Ⱳ Ⱶ Ⱶ Ȿ Ɀ Ⲁ Ⲁ Ⲃ Ⲃ Ⲅ Ⲅ Ⲇ Ⲇ Ⲉ Ⲉ Ⲋ Ⲋ Ⲍ Ⲍ Ⲏ Ⲏ Ⲑ Ⲑ Ⲓ Ⲓ Ⲕ Ⲕ Ⲗ Ⲗ Ⲙ Ⲙ Ⲛ Ⲛ Ⲝ Ⲝ Ⲟ Ⲟ Ⲡ Ⲡ Ⲣ Ⲣ Ⲥ",
          "ⱡ ⱡ ɫ ᵽ ɽ ⱥ ⱦ ⱨ ⱨ ⱪ ⱪ ⱬ ⱬ ɑ ɱ ɐ ɒ ⱳ ⱳ ⱶ ⱶ ȿ ɀ ⲁ ⲁ ⲃ ⲃ ⲅ ⲅ ⲇ ⲇ ⲉ ⲉ ⲋ ⲋ ⲍ ⲍ ⲏ ⲏ ⲑ ⲑ ⲓ ⲓ ⲕ ⲕ ⲗ ⲗ ⲙ ⲙ ⲛ ⲛ ⲝ ⲝ ⲟ ⲟ ⲡ ⲡ ⲣ ⲣ ⲥ",
          "Ⱡ Ⱡ Ɫ Ᵽ Ɽ Ⱥ Ⱦ Ⱨ Ⱨ Ⱪ Ⱪ Ⱬ Ⱬ Ɑ Ɱ Ɐ Ɒ Ⱳ Ⱳ Ⱶ Ⱶ Ȿ Ɀ Ⲁ Ⲁ Ⲃ Ⲃ Ⲅ Ⲅ Ⲇ Ⲇ Ⲉ Ⲉ Ⲋ Ⲋ Ⲍ Ⲍ Ⲏ Ⲏ Ⲑ Ⲑ Ⲓ Ⲓ Ⲕ Ⲕ Ⲗ Ⲗ Ⲙ Ⲙ Ⲛ Ⲛ Ⲝ Ⲝ Ⲟ Ⲟ Ⲡ Ⲡ Ⲣ Ⲣ Ⲥ"],
          ["Ⲥ Ⲧ Ⲧ Ⲩ Ⲩ Ⲫ Ⲫ Ⲭ Ⲭ Ⲯ Ⲯ Ⲱ Ⲱ Ⲳ Ⲳ Ⲵ Ⲵ Ⲷ Ⲷ Ⲹ Ⲹ Ⲻ Ⲻ Ⲽ Ⲽ Ⲿ Ⲿ Ⳁ Ⳁ Ⳃ Ⳃ Ⳅ Ⳅ Ⳇ Ⳇ Ⳉ Ⳉ Ⳋ Ⳋ Ⳍ Ⳍ Ⳏ Ⳏ Ⳑ Ⳑ Ⳓ Ⳓ Ⳕ Ⳕ Ⳗ Ⳗ Ⳙ Ⳙ Ⳛ Ⳛ Ⳝ Ⳝ Ⳟ Ⳟ Ⳡ",
          "ⲥ ⲧ ⲧ ⲩ ⲩ ⲫ ⲫ ⲭ ⲭ ⲯ ⲯ ⲱ ⲱ ⲳ ⲳ ⲵ ⲵ ⲷ ⲷ ⲹ ⲹ ⲻ ⲻ ⲽ ⲽ ⲿ ⲿ ⳁ ⳁ ⳃ ⳃ ⳅ ⳅ ⳇ ⳇ ⳉ ⳉ ⳋ ⳋ ⳍ ⳍ ⳏ ⳏ ⳑ ⳑ ⳓ ⳓ ⳕ ⳕ ⳗ ⳗ ⳙ ⳙ ⳛ ⳛ ⳝ ⳝ ⳟ ⳟ ⳡ",
          "Ⲥ Ⲧ Ⲧ Ⲩ Ⲩ Ⲫ Ⲫ Ⲭ Ⲭ Ⲯ Ⲯ Ⲱ Ⲱ Ⲳ Ⲳ Ⲵ Ⲵ Ⲷ Ⲷ Ⲹ Ⲹ Ⲻ Ⲻ Ⲽ Ⲽ Ⲿ Ⲿ Ⳁ Ⳁ Ⳃ Ⳃ Ⳅ Ⳅ Ⳇ Ⳇ Ⳉ Ⳉ Ⳋ Ⳋ Ⳍ Ⳍ Ⳏ Ⳏ Ⳑ Ⳑ Ⳓ Ⳓ Ⳕ Ⳕ Ⳗ Ⳗ Ⳙ Ⳙ Ⳛ Ⳛ Ⳝ Ⳝ Ⳟ Ⳟ Ⳡ"],
          ["Ⳡ Ⳣ Ⳣ Ⳬ Ⳬ Ⳮ Ⳮ Ⳳ Ⳳ Ⴀ Ⴁ Ⴂ Ⴃ Ⴄ Ⴅ Ⴆ Ⴇ Ⴈ Ⴉ Ⴊ Ⴋ Ⴌ Ⴍ Ⴎ Ⴏ Ⴐ Ⴑ Ⴒ Ⴓ Ⴔ Ⴕ Ⴖ Ⴗ Ⴘ Ⴙ Ⴚ Ⴛ Ⴜ Ⴝ Ⴞ Ⴟ Ⴠ Ⴡ Ⴢ Ⴣ Ⴤ Ⴥ Ⴧ Ⴭ Ꙁ Ꙁ Ꙃ Ꙃ Ꙅ Ꙅ Ꙇ Ꙇ Ꙉ Ꙉ Ꙋ",
          "ⳡ ⳣ ⳣ ⳬ ⳬ ⳮ ⳮ ⳳ ⳳ ⴀ ⴁ ⴂ ⴃ ⴄ ⴅ ⴆ ⴇ ⴈ ⴉ ⴊ ⴋ ⴌ ⴍ ⴎ ⴏ ⴐ ⴑ ⴒ ⴓ ⴔ ⴕ ⴖ ⴗ ⴘ ⴙ ⴚ ⴛ ⴜ ⴝ ⴞ ⴟ ⴠ ⴡ ⴢ ⴣ ⴤ ⴥ ⴧ ⴭ ꙁ ꙁ ꙃ ꙃ ꙅ ꙅ ꙇ ꙇ ꙉ ꙉ ꙋ",
          "Ⳡ Ⳣ Ⳣ Ⳬ Ⳬ Ⳮ Ⳮ Ⳳ Ⳳ Ⴀ Ⴁ Ⴂ Ⴃ Ⴄ Ⴅ Ⴆ Ⴇ Ⴈ Ⴉ Ⴊ Ⴋ Ⴌ Ⴍ Ⴎ Ⴏ Ⴐ Ⴑ Ⴒ Ⴓ Ⴔ Ⴕ Ⴖ Ⴗ Ⴘ Ⴙ Ⴚ Ⴛ Ⴜ Ⴝ Ⴞ Ⴟ Ⴠ Ⴡ Ⴢ Ⴣ Ⴤ Ⴥ Ⴧ Ⴭ Ꙁ Ꙁ Ꙃ Ꙃ Ꙅ Ꙅ Ꙇ Ꙇ Ꙉ Ꙉ Ꙋ"],
          ["Ꙋ Ꙍ Ꙍ Ꙏ Ꙏ Ꙑ Ꙑ Ꙓ Ꙓ Ꙕ Ꙕ Ꙗ Ꙗ Ꙙ Ꙙ Ꙛ Ꙛ Ꙝ Ꙝ Ꙟ Ꙟ Ꙡ Ꙡ Ꙣ Ꙣ Ꙥ Ꙥ Ꙧ Ꙧ Ꙩ Ꙩ Ꙫ Ꙫ Ꙭ Ꙭ Ꚁ Ꚁ Ꚃ Ꚃ Ꚅ Ꚅ Ꚇ Ꚇ Ꚉ Ꚉ Ꚋ Ꚋ Ꚍ Ꚍ Ꚏ Ꚏ Ꚑ Ꚑ Ꚓ Ꚓ Ꚕ Ꚕ Ꚗ Ꚗ Ꚙ",
          "ꙋ ꙍ ꙍ ꙏ ꙏ ꙑ ꙑ ꙓ ꙓ ꙕ ꙕ ꙗ ꙗ ꙙ ꙙ ꙛ ꙛ ꙝ ꙝ ꙟ ꙟ ꙡ ꙡ ꙣ ꙣ ꙥ ꙥ ꙧ ꙧ ꙩ ꙩ ꙫ ꙫ ꙭ ꙭ ꚁ ꚁ ꚃ ꚃ ꚅ ꚅ ꚇ ꚇ ꚉ ꚉ ꚋ ꚋ ꚍ ꚍ ꚏ ꚏ ꚑ ꚑ ꚓ ꚓ ꚕ ꚕ ꚗ ꚗ ꚙ",
          "Ꙋ Ꙍ Ꙍ Ꙏ Ꙏ Ꙑ Ꙑ Ꙓ Ꙓ Ꙕ Ꙕ Ꙗ Ꙗ Ꙙ Ꙙ Ꙛ Ꙛ Ꙝ Ꙝ Ꙟ Ꙟ Ꙡ Ꙡ Ꙣ Ꙣ Ꙥ Ꙥ Ꙧ Ꙧ Ꙩ Ꙩ Ꙫ Ꙫ Ꙭ Ꙭ Ꚁ Ꚁ Ꚃ Ꚃ Ꚅ Ꚅ Ꚇ Ꚇ Ꚉ Ꚉ Ꚋ Ꚋ Ꚍ Ꚍ Ꚏ Ꚏ Ꚑ Ꚑ Ꚓ Ꚓ Ꚕ Ꚕ Ꚗ Ꚗ Ꚙ"],
          ["Ꚙ Ꚛ Ꚛ Ꜣ Ꜣ Ꜥ Ꜥ Ꜧ Ꜧ Ꜩ Ꜩ Ꜫ Ꜫ Ꜭ Ꜭ Ꜯ Ꜯ Ꜳ Ꜳ Ꜵ Ꜵ Ꜷ Ꜷ Ꜹ Ꜹ Ꜻ Ꜻ Ꜽ Ꜽ Ꜿ Ꜿ Ꝁ Ꝁ Ꝃ Ꝃ Ꝅ Ꝅ Ꝇ Ꝇ Ꝉ Ꝉ Ꝋ Ꝋ Ꝍ Ꝍ Ꝏ Ꝏ Ꝑ Ꝑ Ꝓ Ꝓ Ꝕ Ꝕ Ꝗ Ꝗ Ꝙ Ꝙ Ꝛ Ꝛ Ꝝ",
          "ꚙ ꚛ ꚛ ꜣ ꜣ ꜥ ꜥ ꜧ ꜧ ꜩ ꜩ ꜫ ꜫ ꜭ ꜭ ꜯ ꜯ ꜳ ꜳ ꜵ ꜵ ꜷ ꜷ ꜹ ꜹ ꜻ ꜻ ꜽ ꜽ ꜿ ꜿ ꝁ ꝁ ꝃ ꝃ ꝅ ꝅ ꝇ ꝇ ꝉ ꝉ ꝋ ꝋ ꝍ ꝍ ꝏ ꝏ ꝑ ꝑ ꝓ ꝓ ꝕ ꝕ ꝗ ꝗ ꝙ ꝙ ꝛ ꝛ ꝝ",
          "Ꚙ Ꚛ Ꚛ Ꜣ Ꜣ Ꜥ Ꜥ Ꜧ Ꜧ Ꜩ Ꜩ Ꜫ Ꜫ Ꜭ Ꜭ Ꜯ Ꜯ Ꜳ Ꜳ Ꜵ Ꜵ Ꜷ Ꜷ Ꜹ Ꜹ Ꜻ Ꜻ Ꜽ Ꜽ Ꜿ Ꜿ Ꝁ Ꝁ Ꝃ Ꝃ Ꝅ Ꝅ Ꝇ Ꝇ Ꝉ Ꝉ Ꝋ Ꝋ Ꝍ Ꝍ Ꝏ Ꝏ Ꝑ Ꝑ Ꝓ Ꝓ Ꝕ Ꝕ Ꝗ Ꝗ Ꝙ Ꝙ Ꝛ Ꝛ Ꝝ"],
          ["Ꝝ Ꝟ Ꝟ Ꝡ Ꝡ Ꝣ Ꝣ Ꝥ Ꝥ Ꝧ Ꝧ Ꝩ Ꝩ Ꝫ Ꝫ Ꝭ Ꝭ Ꝯ Ꝯ Ꝺ Ꝺ Ꝼ Ꝼ Ᵹ Ꝿ Ꝿ Ꞁ Ꞁ Ꞃ Ꞃ Ꞅ Ꞅ Ꞇ Ꞇ Ꞌ Ꞌ Ɥ Ꞑ Ꞑ Ꞓ Ꞓ Ꞔ Ꞗ Ꞗ Ꞙ Ꞙ Ꞛ Ꞛ Ꞝ Ꞝ Ꞟ Ꞟ Ꞡ Ꞡ Ꞣ Ꞣ Ꞥ Ꞥ Ꞧ Ꞧ",
          "ꝝ ꝟ ꝟ ꝡ ꝡ ꝣ ꝣ ꝥ ꝥ ꝧ ꝧ ꝩ ꝩ ꝫ ꝫ ꝭ ꝭ ꝯ ꝯ ꝺ ꝺ ꝼ ꝼ ᵹ ꝿ ꝿ ꞁ ꞁ ꞃ ꞃ ꞅ ꞅ ꞇ ꞇ ꞌ ꞌ ɥ ꞑ ꞑ ꞓ ꞓ ꞔ ꞗ ꞗ ꞙ ꞙ ꞛ ꞛ ꞝ ꞝ ꞟ ꞟ ꞡ ꞡ ꞣ ꞣ ꞥ ꞥ ꞧ ꞧ",
          "Ꝝ Ꝟ Ꝟ Ꝡ Ꝡ Ꝣ Ꝣ Ꝥ Ꝥ Ꝧ Ꝧ Ꝩ Ꝩ Ꝫ Ꝫ Ꝭ Ꝭ Ꝯ Ꝯ Ꝺ Ꝺ Ꝼ Ꝼ Ᵹ Ꝿ Ꝿ Ꞁ Ꞁ Ꞃ Ꞃ Ꞅ Ꞅ Ꞇ Ꞇ Ꞌ Ꞌ Ɥ Ꞑ Ꞑ Ꞓ Ꞓ Ꞔ Ꞗ Ꞗ Ꞙ Ꞙ Ꞛ Ꞛ Ꞝ Ꞝ Ꞟ Ꞟ Ꞡ Ꞡ Ꞣ Ꞣ Ꞥ Ꞥ Ꞧ Ꞧ"],
          ["Ꞩ Ꞩ Ɦ Ɜ Ɡ Ɬ Ɪ Ʞ Ʇ Ʝ Ꭓ Ꞵ Ꞵ Ꞷ Ꞷ Ꞹ Ꞹ Ꞻ Ꞻ Ꞽ Ꞽ Ꞿ Ꞿ Ꟁ Ꟁ Ꟃ Ꟃ Ꞔ Ʂ Ᶎ Ꟈ Ꟈ Ꟊ Ꟊ Ꟑ Ꟑ Ꟗ Ꟗ Ꟙ Ꟙ Ꟶ Ꟶ Ꭓ Ꭰ Ꭱ Ꭲ Ꭳ Ꭴ Ꭵ Ꭶ Ꭷ Ꭸ Ꭹ Ꭺ Ꭻ Ꭼ Ꭽ Ꭾ Ꭿ Ꮀ",
          "ꞩ ꞩ ɦ ɜ ɡ ɬ ɪ ʞ ʇ ʝ ꭓ ꞵ ꞵ ꞷ ꞷ ꞹ ꞹ ꞻ ꞻ ꞽ ꞽ ꞿ ꞿ ꟁ ꟁ ꟃ ꟃ ꞔ ʂ ᶎ ꟈ ꟈ ꟊ ꟊ ꟑ ꟑ ꟗ ꟗ ꟙ ꟙ ꟶ ꟶ ꭓ ꭰ ꭱ ꭲ ꭳ ꭴ ꭵ ꭶ ꭷ ꭸ ꭹ ꭺ ꭻ ꭼ ꭽ ꭾ ꭿ ꮀ",
          "Ꞩ Ꞩ Ɦ Ɜ Ɡ Ɬ Ɪ Ʞ Ʇ Ʝ Ꭓ Ꞵ Ꞵ Ꞷ Ꞷ Ꞹ Ꞹ Ꞻ Ꞻ Ꞽ Ꞽ Ꞿ Ꞿ Ꟁ Ꟁ Ꟃ Ꟃ Ꞔ Ʂ Ᶎ Ꟈ Ꟈ Ꟊ Ꟊ Ꟑ Ꟑ Ꟗ Ꟗ Ꟙ Ꟙ Ꟶ Ꟶ Ꭓ Ꭰ Ꭱ Ꭲ Ꭳ Ꭴ Ꭵ Ꭶ Ꭷ Ꭸ Ꭹ Ꭺ Ꭻ Ꭼ Ꭽ Ꭾ Ꭿ Ꮀ"],
          ["Ꮁ Ꮂ Ꮃ Ꮄ Ꮅ Ꮆ Ꮇ Ꮈ Ꮉ Ꮊ Ꮋ Ꮌ Ꮍ Ꮎ Ꮏ Ꮐ Ꮑ Ꮒ Ꮓ Ꮔ Ꮕ Ꮖ Ꮗ Ꮘ Ꮙ Ꮚ Ꮛ Ꮜ Ꮝ Ꮞ Ꮟ Ꮠ Ꮡ Ꮢ Ꮣ Ꮤ Ꮥ Ꮦ Ꮧ Ꮨ Ꮩ Ꮪ Ꮫ Ꮬ Ꮭ Ꮮ Ꮯ Ꮰ Ꮱ Ꮲ Ꮳ Ꮴ Ꮵ Ꮶ Ꮷ Ꮸ Ꮹ Ꮺ Ꮻ Ꮼ",
          "ꮁ ꮂ ꮃ ꮄ ꮅ ꮆ ꮇ ꮈ ꮉ ꮊ ꮋ ꮌ ꮍ ꮎ ꮏ ꮐ ꮑ ꮒ ꮓ ꮔ ꮕ ꮖ ꮗ ꮘ ꮙ ꮚ ꮛ ꮜ ꮝ ꮞ ꮟ ꮠ ꮡ ꮢ ꮣ ꮤ ꮥ ꮦ ꮧ ꮨ ꮩ ꮪ ꮫ ꮬ ꮭ ꮮ ꮯ ꮰ ꮱ ꮲ ꮳ ꮴ ꮵ ꮶ ꮷ ꮸ ꮹ ꮺ ꮻ ꮼ",
          "Ꮁ Ꮂ Ꮃ Ꮄ Ꮅ Ꮆ Ꮇ Ꮈ Ꮉ Ꮊ Ꮋ Ꮌ Ꮍ Ꮎ Ꮏ Ꮐ Ꮑ Ꮒ Ꮓ Ꮔ Ꮕ Ꮖ Ꮗ Ꮘ Ꮙ Ꮚ Ꮛ Ꮜ Ꮝ Ꮞ Ꮟ Ꮠ Ꮡ Ꮢ Ꮣ Ꮤ Ꮥ Ꮦ Ꮧ Ꮨ Ꮩ Ꮪ Ꮫ Ꮬ Ꮭ Ꮮ Ꮯ Ꮰ Ꮱ Ꮲ Ꮳ Ꮴ Ꮵ Ꮶ Ꮷ Ꮸ Ꮹ Ꮺ Ꮻ Ꮼ"],
          ["Ꮽ Ꮾ Ꮿ FF FI FL FFI FFL ST ST ՄՆ ՄԵ ՄԻ ՎՆ ՄԽ Ａ Ｂ Ｃ Ｄ Ｅ Ｆ Ｇ Ｈ Ｉ Ｊ Ｋ Ｌ Ｍ Ｎ Ｏ Ｐ Ｑ Ｒ Ｓ Ｔ Ｕ Ｖ Ｗ Ｘ Ｙ Ｚ Ａ Ｂ Ｃ Ｄ Ｅ Ｆ Ｇ Ｈ Ｉ Ｊ Ｋ Ｌ Ｍ Ｎ Ｏ Ｐ Ｑ Ｒ Ｓ",
          "ꮽ ꮾ ꮿ ﬀ ﬁ ﬂ ﬃ ﬄ ﬅ ﬆ ﬓ ﬔ ﬕ ﬖ ﬗ ａ ｂ ｃ ｄ ｅ ｆ ｇ ｈ ｉ ｊ ｋ ｌ ｍ ｎ ｏ ｐ ｑ ｒ ｓ ｔ ｕ ｖ ｗ ｘ ｙ ｚ ａ ｂ ｃ ｄ ｅ ｆ ｇ ｈ ｉ ｊ ｋ ｌ ｍ ｎ ｏ ｐ ｑ ｒ ｓ",
          "Ꮽ Ꮾ Ꮿ Ff Fi Fl Ffi Ffl St St Մն Մե Մի Վն Մխ Ａ Ｂ Ｃ Ｄ Ｅ Ｆ Ｇ Ｈ Ｉ Ｊ Ｋ Ｌ Ｍ Ｎ Ｏ Ｐ Ｑ Ｒ Ｓ Ｔ Ｕ Ｖ Ｗ Ｘ Ｙ Ｚ Ａ Ｂ Ｃ Ｄ Ｅ Ｆ Ｇ Ｈ Ｉ Ｊ Ｋ Ｌ Ｍ Ｎ Ｏ Ｐ Ｑ Ｒ Ｓ"],
          ["Ｔ Ｕ Ｖ Ｗ Ｘ Ｙ Ｚ 𐐀 𐐁 𐐂 𐐃 𐐄 𐐅 𐐆 𐐇 𐐈 𐐉 𐐊 𐐋 𐐌 𐐍 𐐎 𐐏 𐐐 𐐑 𐐒 𐐓 𐐔 𐐕 𐐖 𐐗 𐐘 𐐙 𐐚 𐐛 𐐜 𐐝 𐐞 𐐟 𐐠 𐐡 𐐢 𐐣 𐐤 𐐥 𐐦 𐐧 𐐀 𐐁 𐐂 𐐃 𐐄 𐐅 𐐆 𐐇 𐐈 𐐉 𐐊 𐐋 𐐌",
          "ｔ ｕ ｖ ｗ ｘ ｙ ｚ 𐐨 𐐩 𐐪 𐐫 𐐬 𐐭 𐐮 𐐯 𐐰 𐐱 𐐲 𐐳 𐐴 𐐵 𐐶 𐐷 𐐸 𐐹 𐐺 𐐻 𐐼 𐐽 𐐾 𐐿 𐑀 𐑁 𐑂 𐑃 𐑄 𐑅 𐑆 𐑇 𐑈 𐑉 𐑊 𐑋 𐑌 𐑍 𐑎 𐑏 𐐨 𐐩 𐐪 𐐫 𐐬 𐐭 𐐮 𐐯 𐐰 𐐱 𐐲 𐐳 𐐴",
          "Ｔ Ｕ Ｖ Ｗ Ｘ Ｙ Ｚ 𐐀 𐐁 𐐂 𐐃 𐐄 𐐅 𐐆 𐐇 𐐈 𐐉 𐐊 𐐋 𐐌 𐐍 𐐎 𐐏 𐐐 𐐑 𐐒 𐐓 𐐔 𐐕 𐐖 𐐗 𐐘 𐐙 𐐚 𐐛 𐐜 𐐝 𐐞 𐐟 𐐠 𐐡 𐐢 𐐣 𐐤 𐐥 𐐦 𐐧 𐐀 𐐁 𐐂 𐐃 𐐄 𐐅 𐐆 𐐇 𐐈 𐐉 𐐊 𐐋 𐐌"],
          ["𐐍 𐐎 𐐏 𐐐 𐐑 𐐒 𐐓 𐐔 𐐕 𐐖 𐐗 𐐘 𐐙 𐐚 𐐛 𐐜 𐐝 𐐞 𐐟 𐐠 𐐡 𐐢 𐐣 𐐤 𐐥 𐐦 𐐧 𐒰 𐒱 𐒲 𐒳 𐒴 𐒵 𐒶 𐒷 𐒸 𐒹 𐒺 𐒻 𐒼 𐒽 𐒾 𐒿 𐓀 𐓁 𐓂 𐓃 𐓄 𐓅 𐓆 𐓇 𐓈 𐓉 𐓊 𐓋 𐓌 𐓍 𐓎 𐓏 𐓐",
          "𐐵 𐐶 𐐷 𐐸 𐐹 𐐺 𐐻 𐐼 𐐽 𐐾 𐐿 𐑀 𐑁 𐑂 𐑃 𐑄 𐑅 𐑆 𐑇 𐑈 𐑉 𐑊 𐑋 𐑌 𐑍 𐑎 𐑏 𐓘 𐓙 𐓚 𐓛 𐓜 𐓝 𐓞 𐓟 𐓠 𐓡 𐓢 𐓣 𐓤 𐓥 𐓦 𐓧 𐓨 𐓩 𐓪 𐓫 𐓬 𐓭 𐓮 𐓯 𐓰 𐓱 𐓲 𐓳 𐓴 𐓵 𐓶 𐓷 𐓸",
          "𐐍 𐐎 𐐏 𐐐 𐐑 𐐒 𐐓 𐐔 𐐕 𐐖 𐐗 𐐘 𐐙 𐐚 𐐛 𐐜 𐐝 𐐞 𐐟 𐐠 𐐡 𐐢 𐐣 𐐤 𐐥 𐐦 𐐧 𐒰 𐒱 𐒲 𐒳 𐒴 𐒵 𐒶 𐒷 𐒸 𐒹 𐒺 𐒻 𐒼 𐒽 𐒾 𐒿 𐓀 𐓁 𐓂 𐓃 𐓄 𐓅 𐓆 𐓇 𐓈 𐓉 𐓊 𐓋 𐓌 𐓍 𐓎 𐓏 𐓐"],
          ["𐓑 𐓒 𐓓 𐒰 𐒱 𐒲 𐒳 𐒴 𐒵 𐒶 𐒷 𐒸 𐒹 𐒺 𐒻 𐒼 𐒽 𐒾 𐒿 𐓀 𐓁 𐓂 𐓃 𐓄 𐓅 𐓆 𐓇 𐓈 𐓉 𐓊 𐓋 𐓌 𐓍 𐓎 𐓏 𐓐 𐓑 𐓒 𐓓 𐕰 𐕱 𐕲 𐕳 𐕴 𐕵 𐕶 𐕷 𐕸 𐕹 𐕺 𐕼 𐕽 𐕾 𐕿 𐖀 𐖁 𐖂 𐖃 𐖄 𐖅",
          "𐓹 𐓺 𐓻 𐓘 𐓙 𐓚 𐓛 𐓜 𐓝 𐓞 𐓟 𐓠 𐓡 𐓢 𐓣 𐓤 𐓥 𐓦 𐓧 𐓨 𐓩 𐓪 𐓫 𐓬 𐓭 𐓮 𐓯 𐓰 𐓱 𐓲 𐓳 𐓴 𐓵 𐓶 𐓷 𐓸 𐓹 𐓺 𐓻 𐖗 𐖘 𐖙 𐖚 𐖛 𐖜 𐖝 𐖞 𐖟 𐖠 𐖡 𐖣 𐖤 𐖥 𐖦 𐖧 𐖨 𐖩 𐖪 𐖫 𐖬",
          "𐓑 𐓒 𐓓 𐒰 𐒱 𐒲 𐒳 𐒴 𐒵 𐒶 𐒷 𐒸 𐒹 𐒺 𐒻 𐒼 𐒽 𐒾 𐒿 𐓀 𐓁 𐓂 𐓃 𐓄 𐓅 𐓆 𐓇 𐓈 𐓉 𐓊 𐓋 𐓌 𐓍 𐓎 𐓏 𐓐 𐓑 𐓒 𐓓 𐕰 𐕱 𐕲 𐕳 𐕴 𐕵 𐕶 𐕷 𐕸 𐕹 𐕺 𐕼 𐕽 𐕾 𐕿 𐖀 𐖁 𐖂 𐖃 𐖄 𐖅"],
          ["𐖆 𐖇 𐖈 𐖉 𐖊 𐖌 𐖍 𐖎 𐖏 𐖐 𐖑 𐖒 𐖔 𐖕 𐕰 𐕱 𐕲 𐕳 𐕴 𐕵 𐕶 𐕷 𐕸 𐕹 𐕺 𐕼 𐕽 𐕾 𐕿 𐖀 𐖁 𐖂 𐖃 𐖄 𐖅 𐖆 𐖇 𐖈 𐖉 𐖊 𐖌 𐖍 𐖎 𐖏 𐖐 𐖑 𐖒 𐖔 𐖕 𐲀 𐲁 𐲂 𐲃 𐲄 𐲅 𐲆 𐲇 𐲈 𐲉 𐲊",
          "𐖭 𐖮 𐖯 𐖰 𐖱 𐖳 𐖴 𐖵 𐖶 𐖷 𐖸 𐖹 𐖻 𐖼 𐖗 𐖘 𐖙 𐖚 𐖛 𐖜 𐖝 𐖞 𐖟 𐖠 𐖡 𐖣 𐖤 𐖥 𐖦 𐖧 𐖨 𐖩 𐖪 𐖫 𐖬 𐖭 𐖮 𐖯 𐖰 𐖱 𐖳 𐖴 𐖵 𐖶 𐖷 𐖸 𐖹 𐖻 𐖼 𐳀 𐳁 𐳂 𐳃 𐳄 𐳅 𐳆 𐳇 𐳈 𐳉 𐳊",
          "𐖆 𐖇 𐖈 𐖉 𐖊 𐖌 𐖍 𐖎 𐖏 𐖐 𐖑 𐖒 𐖔 𐖕 𐕰 𐕱 𐕲 𐕳 𐕴 𐕵 𐕶 𐕷 𐕸 𐕹 𐕺 𐕼 𐕽 𐕾 𐕿 𐖀 𐖁 𐖂 𐖃 𐖄 𐖅 𐖆 𐖇 𐖈 𐖉 𐖊 𐖌 𐖍 𐖎 𐖏 𐖐 𐖑 𐖒 𐖔 𐖕 𐲀 𐲁 𐲂 𐲃 𐲄 𐲅 𐲆 𐲇 𐲈 𐲉 𐲊"],
          ["𐲋 𐲌 𐲍 𐲎 𐲏 𐲐 𐲑 𐲒 𐲓 𐲔 𐲕 𐲖 𐲗 𐲘 𐲙 𐲚 𐲛 𐲜 𐲝 𐲞 𐲟 𐲠 𐲡 𐲢 𐲣 𐲤 𐲥 𐲦 𐲧 𐲨 𐲩 𐲪 𐲫 𐲬 𐲭 𐲮 𐲯 𐲰 𐲱 𐲲 𐲀 𐲁 𐲂 𐲃 𐲄 𐲅 𐲆 𐲇 𐲈 𐲉 𐲊 𐲋 𐲌 𐲍 𐲎 𐲏 𐲐 𐲑 𐲒 𐲓",
          "𐳋 𐳌 𐳍 𐳎 𐳏 𐳐 𐳑 𐳒 𐳓 𐳔 𐳕 𐳖 𐳗 𐳘 𐳙 𐳚 𐳛 𐳜 𐳝 𐳞 𐳟 𐳠 𐳡 𐳢 𐳣 𐳤 𐳥 𐳦 𐳧 𐳨 𐳩 𐳪 𐳫 𐳬 𐳭 𐳮 𐳯 𐳰 𐳱 𐳲 𐳀 𐳁 𐳂 𐳃 𐳄 𐳅 𐳆 𐳇 𐳈 𐳉 𐳊 𐳋 𐳌 𐳍 𐳎 𐳏 𐳐 𐳑 𐳒 𐳓",
          "𐲋 𐲌 𐲍 𐲎 𐲏 𐲐 𐲑 𐲒 𐲓 𐲔 𐲕 𐲖 𐲗 𐲘 𐲙 𐲚 𐲛 𐲜 𐲝 𐲞 𐲟 𐲠 𐲡 𐲢 𐲣 𐲤 𐲥 𐲦 𐲧 𐲨 𐲩 𐲪 𐲫 𐲬 𐲭 𐲮 𐲯 𐲰 𐲱 𐲲 𐲀 𐲁 𐲂 𐲃 𐲄 𐲅 𐲆 𐲇 𐲈 𐲉 𐲊 𐲋 𐲌 𐲍 𐲎 𐲏 𐲐 𐲑 𐲒 𐲓"],
          ["𐲔 𐲕 𐲖 𐲗 𐲘 𐲙 𐲚 𐲛 𐲜 𐲝 𐲞 𐲟 𐲠 𐲡 𐲢 𐲣 𐲤 𐲥 𐲦 𐲧 𐲨 𐲩 𐲪 𐲫 𐲬 𐲭 𐲮 𐲯 𐲰 𐲱 𐲲 𑢠 𑢡 𑢢 𑢣 𑢤 𑢥 𑢦 𑢧 𑢨 𑢩 𑢪 𑢫 𑢬 𑢭 𑢮 𑢯 𑢰 𑢱 𑢲 𑢳 𑢴 𑢵 𑢶 𑢷 𑢸 𑢹 𑢺 𑢻 𑢼",
          "𐳔 𐳕 𐳖 𐳗 𐳘 𐳙 𐳚 𐳛 𐳜 𐳝 𐳞 𐳟 𐳠 𐳡 𐳢 𐳣 𐳤 𐳥 𐳦 𐳧 𐳨 𐳩 𐳪 𐳫 𐳬 𐳭 𐳮 𐳯 𐳰 𐳱 𐳲 𑣀 𑣁 𑣂 𑣃 𑣄 𑣅 𑣆 𑣇 𑣈 𑣉 𑣊 𑣋 𑣌 𑣍 𑣎 𑣏 𑣐 𑣑 𑣒 𑣓 𑣔 𑣕 𑣖 𑣗 𑣘 𑣙 𑣚 𑣛 𑣜",
          "𐲔 𐲕 𐲖 𐲗 𐲘 𐲙 𐲚 𐲛 𐲜 𐲝 𐲞 𐲟 𐲠 𐲡 𐲢 𐲣 𐲤 𐲥 𐲦 𐲧 𐲨 𐲩 𐲪 𐲫 𐲬 𐲭 𐲮 𐲯 𐲰 𐲱 𐲲 𑢠 𑢡 𑢢 𑢣 𑢤 𑢥 𑢦 𑢧 𑢨 𑢩 𑢪 𑢫 𑢬 𑢭 𑢮 𑢯 𑢰 𑢱 𑢲 𑢳 𑢴 𑢵 𑢶 𑢷 𑢸 𑢹 𑢺 𑢻 𑢼"],
          ["𑢽 𑢾 𑢿 𑢠 𑢡 𑢢 𑢣 𑢤 𑢥 𑢦 𑢧 𑢨 𑢩 𑢪 𑢫 𑢬 𑢭 𑢮 𑢯 𑢰 𑢱 𑢲 𑢳 𑢴 𑢵 𑢶 𑢷 𑢸 𑢹 𑢺 𑢻 𑢼 𑢽 𑢾 𑢿 𖹀 𖹁 𖹂 𖹃 𖹄 𖹅 𖹆 𖹇 𖹈 𖹉 𖹊 𖹋 𖹌 𖹍 𖹎 𖹏 𖹐 𖹑 𖹒 𖹓 𖹔 𖹕 𖹖 𖹗 𖹘",
          "𑣝 𑣞 𑣟 𑣀 𑣁 𑣂 𑣃 𑣄 𑣅 𑣆 𑣇 𑣈 𑣉 𑣊 𑣋 𑣌 𑣍 𑣎 𑣏 𑣐 𑣑 𑣒 𑣓 𑣔 𑣕 𑣖 𑣗 𑣘 𑣙 𑣚 𑣛 𑣜 𑣝 𑣞 𑣟 𖹠 𖹡 𖹢 𖹣 𖹤 𖹥 𖹦 𖹧 𖹨 𖹩 𖹪 𖹫 𖹬 𖹭 𖹮 𖹯 𖹰 𖹱 𖹲 𖹳 𖹴 𖹵 𖹶 𖹷 𖹸",
          "𑢽 𑢾 𑢿 𑢠 𑢡 𑢢 𑢣 𑢤 𑢥 𑢦 𑢧 𑢨 𑢩 𑢪 𑢫 𑢬 𑢭 𑢮 𑢯 𑢰 𑢱 𑢲 𑢳 𑢴 𑢵 𑢶 𑢷 𑢸 𑢹 𑢺 𑢻 𑢼 𑢽 𑢾 𑢿 𖹀 𖹁 𖹂 𖹃 𖹄 𖹅 𖹆 𖹇 𖹈 𖹉 𖹊 𖹋 𖹌 𖹍 𖹎 𖹏 𖹐 𖹑 𖹒 𖹓 𖹔 𖹕 𖹖 𖹗 𖹘"],
          ["𖹙 𖹚 𖹛 𖹜 𖹝 𖹞 𖹟 𖹀 𖹁 𖹂 𖹃 𖹄 𖹅 𖹆 𖹇 𖹈 𖹉 𖹊 𖹋 𖹌 𖹍 𖹎 𖹏 𖹐 𖹑 𖹒 𖹓 𖹔 𖹕 𖹖 𖹗 𖹘 𖹙 𖹚 𖹛 𖹜 𖹝 𖹞 𖹟 𞤀 𞤁 𞤂 𞤃 𞤄 𞤅 𞤆 𞤇 𞤈 𞤉 𞤊 𞤋 𞤌 𞤍 𞤎 𞤏 𞤐 𞤑 𞤒 𞤓 𞤔",
          "𖹹 𖹺 𖹻 𖹼 𖹽 𖹾 𖹿 𖹠 𖹡 𖹢 𖹣 𖹤 𖹥 𖹦 𖹧 𖹨 𖹩 𖹪 𖹫 𖹬 𖹭 𖹮 𖹯 𖹰 𖹱 𖹲 𖹳 𖹴 𖹵 𖹶 𖹷 𖹸 𖹹 𖹺 𖹻 𖹼 𖹽 𖹾 𖹿 𞤢 𞤣 𞤤 𞤥 𞤦 𞤧 𞤨 𞤩 𞤪 𞤫 𞤬 𞤭 𞤮 𞤯 𞤰 𞤱 𞤲 𞤳 𞤴 𞤵 𞤶",
          "𖹙 𖹚 𖹛 𖹜 𖹝 𖹞 𖹟 𖹀 𖹁 𖹂 𖹃 𖹄 𖹅 𖹆 𖹇 𖹈 𖹉 𖹊 𖹋 𖹌 𖹍 𖹎 𖹏 𖹐 𖹑 𖹒 𖹓 𖹔 𖹕 𖹖 𖹗 𖹘 𖹙 𖹚 𖹛 𖹜 𖹝 𖹞 𖹟 𞤀 𞤁 𞤂 𞤃 𞤄 𞤅 𞤆 𞤇 𞤈 𞤉 𞤊 𞤋 𞤌 𞤍 𞤎 𞤏 𞤐 𞤑 𞤒 𞤓 𞤔"],
          ["𞤕 𞤖 𞤗 𞤘 𞤙 𞤚 𞤛 𞤜 𞤝 𞤞 𞤟 𞤠 𞤡 𞤀 𞤁 𞤂 𞤃 𞤄 𞤅 𞤆 𞤇 𞤈 𞤉 𞤊 𞤋 𞤌 𞤍 𞤎 𞤏 𞤐 𞤑 𞤒 𞤓 𞤔 𞤕 𞤖 𞤗 𞤘 𞤙 𞤚 𞤛 𞤜 𞤝 𞤞 𞤟 𞤠 𞤡 \U0000a7dc \U0000a7cb \U00001c89 \U0000a7cb \U0000a7cc \U00010d50 \U00010d65",
          "𞤷 𞤸 𞤹 𞤺 𞤻 𞤼 𞤽 𞤾 𞤿 𞥀 𞥁 𞥂 𞥃 𞤢 𞤣 𞤤 𞤥 𞤦 𞤧 𞤨 𞤩 𞤪 𞤫 𞤬 𞤭 𞤮 𞤯 𞤰 𞤱 𞤲 𞤳 𞤴 𞤵 𞤶 𞤷 𞤸 𞤹 𞤺 𞤻 𞤼 𞤽 𞤾 𞤿 𞥀 𞥁 𞥂 𞥃 ƛ ɤ \U00001c8a ɤ \U0000a7cd \U00010d70 \U00010d85",
          "𞤕 𞤖 𞤗 𞤘 𞤙 𞤚 𞤛 𞤜 𞤝 𞤞 𞤟 𞤠 𞤡 𞤀 𞤁 𞤂 𞤃 𞤄 𞤅 𞤆 𞤇 𞤈 𞤉 𞤊 𞤋 𞤌 𞤍 𞤎 𞤏 𞤐 𞤑 𞤒 𞤓 𞤔 𞤕 𞤖 𞤗 𞤘 𞤙 𞤚 𞤛 𞤜 𞤝 𞤞 𞤟 𞤠 𞤡 \U0000a7dc \U0000a7cb \U00001c89 \U0000a7cb \U0000a7cc \U00010d50 \U00010d65"]]

  like:
    input: {a: "string", b: "string"}
    select:
      r0: "a like '%'"
      r1: "a like '_'"
      r2: "a like '%_'"
      r3: "a like '_%_'"
      r4: "a like 'a%a'"
      r5: "a like '%a_'"
      r6: "a like '%_a%'"
      r7: "a like '%a%b%'"
      r8: "a like '%a_b%'"
      r9: "a like '_a%b_é'"
      r10: "a like '%本_'"
      r11: "a like 'a_%_a'"
      r12: "a like '%ab%é%_'"
      r13: "a like '__'"
      r14: "a like 'é%%'"
      r15: "a like '%a_a'"
      r16: "a like '%,_%_a%'"
      r17: "a like b"
      r18: "a ilike upper(b)"
      r19: "a || '%' like '%aé%' escape 'é'"
    returns: {r0: "bool", r1: "bool", r2: "bool", r3: "bool", r4: "bool", r5: "bool", r6: "bool", r7: "bool", r8: "bool", r9: "bool", r10: "bool", r11: "bool", r12: "bool", r13: "bool", r14: "bool", r15: "bool", r16: "bool", r17: "bool", r18: "bool", r19: "bool"}
    examples:
      - rows: [["本", null], ["a😀", null], ["", "__é_%"], ["ba😀😀", "é%"], ["aé 本", "__%"], ["bb😀", "%aa_a"], [" a😀本bééab", "%"], [",é", "a"], ["a😀b本", "a"], ["bé", "a%"],
          [",a", "_%"], ["aéb ", "%"], ["", "é%ééé"], ["  ", "__"], ["本abaé本éba", "%%%éé"], ["b本", "_é"], ["😀😀a", "%_"], ["aa", "__a__"], ["", "é%_"], ["😀 ", "%%a%_"],
          ["本béabb本a,", "éaa%é"], ["", "%"], [null, "aa__%"], ["a", "_"], ["éa", "__"], ["a", "_"], [" 本😀 ", "a_é"], ["ab本 aa本本,", "%"], ["😀  ", null], [" ", "%éa"],
          ["éb本", "a__"], ["a", "_é%__"], [" b ", "%_%%_"], ["ba", "éa%%é"], [" b", "%"], ["本é本😀本本本本 ", "%"], ["", "%%%a%"], ["😀,😀,,a,aé", "%a"], ["😀éaa", "%%_"], [", ,",
          "%é%%a"], [" ", "aé"], [",", "%aé"], ["本é", "é"], [null, "a_"], ["", "a%"], ["", "%_a%_"], [" ", "_"], ["a", "éé%"], [" 本b", "__é"], ["éé ", "é%__é"], ["aé",
          "éa"], ["é", "_a_"], ["", "_"], [",本a", "_"], [",,  a a b", "%_%éa"], ["本é😀", "é"], [", é本,é本本a", "a%"], ["", "é%_"], ["", "é"], ["éb本a", "%é"], [" 本é", "_éé"],
          ["a", "éa"], ["aa", "é"], ["éa本 本😀本本b", "aa_"], ["ab", "%éé"], [",, ", "%_"], ["a ", "_a%"], [",,", "%a"], ["a", "%"], [" ", "é_a__"], [" ", "_%_%%"], ["a😀",
          "%éé"], ["本b", "é%"], ["a", "%_"], ["😀😀", "_%é"], ["a,", "_"], ["éb😀", "%"], ["éb", "___a_"], ["éab", "%%a%%"], ["b本", "a_é"]]
        expect: [[true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, null, null, false], [true, false, true,
          true, false, true, false, false, false, false, false, false, false, true, false, false, false, null, null, false], [true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, true, false, false,
          false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false,
          false, false, false, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false], [true, false, true, true, false, true, true, true, false, false, false, false, false, false, false, false, false, true,
          true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true,
          false, true, true, false, false, false, true, true, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true,
          false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, false, true, true, false, false, true,
          false, false, false, false, false, false, true, false, false, false, true, true, true], [true, false, true, true, false, false, false, true, true, false, false,
          false, false, false, false, false, false, true, true, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false,
          true, true, false], [true, false, true, true, false, false, true, true, false, false, false, false, true, false, false, false, false, false, false, true],
          [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, false, true,
          true, false, false, true, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, true, true, true,
          false, false, false, false, false, false, true, false, false, false, false, false, true], [true, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false,
          true, false, false, false, false, false, false], [true, false, true, true, false, true, true, true, true, false, false, false, false, false, false, false,
          false, false, false, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, true, true,
          false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [true, true, true, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false, false, true,
          false, false, false, false, false, false, true, true, false, false, true, true, true], [true, true, true, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false], [true, false, true, true, false, false, true, true, false, false, true, false, false, false, false, false,
          false, true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, null, null,
          false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false,
          true, true, false, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false], [true, true, true, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, true], [true, false, true, true, false, false, false, false,
          false, false, false, false, false, false, false, false, false, true, true, false], [true, false, true, true, false, false, true, false, false, false, false,
          false, false, true, false, false, false, false, false, true], [true, false, true, true, false, false, false, false, false, false, false, false, false, true,
          false, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, true, false, false, false, false, false, false,
          true, true, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false],
          [true, false, true, true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false], [true, false, true,
          true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, true, false, false, true, false, false,
          false, false, false, false], [null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null, null], [true,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, true, true, false], [true, true, true, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, true], [true, false, true, true, false, false, false, false, false, false, true, false,
          false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, true,
          false, false, false, false, false], [true, false, true, true, false, true, false, false, false, false, false, false, false, true, false, false, false, false,
          false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false], [true,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true,
          false, false, true, false, false, false, true, false, false, false, false, false, false, false, false, true], [true, false, true, true, false, false, true,
          true, true, false, false, false, false, false, false, false, true, false, false, false], [true, false, true, true, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, true, false, false, false, true, false, false,
          false, false, false, true, false, false, true], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false], [true, false, true, true, false, false, true, false, false, false, true, false, false, false, true, false, false, false, false, true], [true,
          false, true, true, false, false, false, false, false, false, true, false, false, false, false, false, false, false, false, false], [true, true, true, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, true], [true, false, true, true, true, true, true,
          false, false, false, false, false, false, true, false, false, false, false, false, true], [true, false, true, true, false, false, true, true, false, false,
          true, false, false, false, true, false, false, false, false, false], [true, false, true, true, false, true, false, true, false, false, false, false, false,
          true, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false,
          false, true, true, false], [true, false, true, true, false, true, false, false, false, false, false, false, false, true, false, false, false, false, false,
          false], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, true,
          true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, true, true, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, true, false, false, false, false, false,
          false, false, true, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, true, false, false, true,
          false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          true, true, true], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false],
          [true, false, true, true, false, true, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, false, true,
          true, false, false, false, false, false, false, false, false, false, false, true, false, false, true, true, false], [true, false, true, true, false, false,
          false, false, false, false, false, false, false, true, true, false, false, false, false, false], [true, false, true, true, false, true, true, true, false,
          false, false, false, false, false, true, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false,
          false, true, false, false, false, false, false, false]]

  like_escapes:
    input: {a: "string", b: "string"}
    select:
      r0: "a like b escape '!'"
    returns: {r0: "bool"}
    examples:
      - rows: [["__", "__"], ["a", "a_"], ["!", "%%%"], ["!", "%__"], ["_!", "_"], ["a_", "%a%"], ["_%", "__"], ["_!", "aa"], ["!a", "%"], ["!", "%"], ["%a", "a!!"], ["a",
          "%"], ["!", "!!"], ["a%", "_a"], ["a!", "!_"], ["!", "%"], ["!", "!__"], ["!", "!!"], ["%", "%"], ["!!", null], ["aa", "a"], ["%", "!!"], ["_", "a"], ["%",
          "!!"], ["%", "_"], ["%", "a%%"], ["!", "_!_"], ["%_", "%"], ["_", "a"]]
        expect: [[true], [false], [true], [false], [false], [true], [true], [false], [true], [true], [false], [true], [true], [false], [false], [true], [false], [true], [true],
          [null], [false], [false], [false], [false], [true], [false], [false], [true], [false]]
      - {rows: [["!", "!a"]], error: INVALID_FORMAT}
      - {rows: [["_", "!"]], error: INVALID_FORMAT}
      - {rows: [["!%", "%!"]], error: INVALID_FORMAT}
      - {rows: [["a%", "!a"]], error: INVALID_FORMAT}

  coercions:
    input: {a: "string", b: "int16", c: "decimal32(5,2)", d: "date"}
    select:
      r0: "a = b"
      r1: "a < c"
      r2: "a + b"
      r3: "a * c"
      r4: "-a"
      r5: "length(c)"
      r6: "d || b"
      r7: "substring(d, a, 4)"
      r8: "b like '1%'"
      r9: "d > '1970-01-15'"
      r10: "d - '1970-01-01'"
      r11: "coalesce(a, b)"
      r12: "a in (1, 2)"
    returns: {r0: "bool", r1: "bool", r2: "int64", r3: "float64", r4: "float64", r5: "int32", r6: "string", r7: "string", r8: "bool", r9: "bool", r10: "duration", r11: "int64", r12: "bool"}
    examples:
      - rows: [[" -6", -8, -62.61, 6414-11-19], [" 16", -9, -0.81, 1933-01-03], [" 5", -7, -22.15, 4302-11-21], [" 9", 17, 46.57, 1983-01-04], [" 7", -1, -763.02,
          1026-03-01], [" 15", 18, 37.08, 1926-12-31], [" 5", 20, -18.67, 1919-01-02], [" 8", -6, 0.00, 2722-07-06], [" 10", -2, 0.00, 1935-01-01], [" 18", 2, 39.95,
          1985-12-28], [" -9", -8, -166.28, 8056-05-06], [" -3", 15, 0.08, 1920-02-25], [" 7", 0, -234.47, 2032-02-12], [" 1", 19, -22.57, 9329-02-22], [" 6", 1, 0.13,
          2064-01-31], [" 2", 18, -4.78, 2012-01-03], [" 9", 2, -0.08, 1932-01-05], [" 0", 3, 4.39, 2036-02-03], [null, 11, 0.01, 1454-03-25], [" -9", 18, -334.95,
          0573-12-21]]
        expect: [[false, false, -14, 375.65999999999997, 6.0, 6, "6414-11-19-8", "-11-", false, true, 140266944000000000, -6, false], [false, false, 7, -12.96, -16.0, 5,
          "1933-01-03-9", "", false, false, -1167436800000000, 16, false], [false, false, -2, -110.75, -5.0, 6, "4302-11-21-7", "-11-", false, true, 73618761600000000, 5,
          false], [false, true, 26, 419.13, -9.0, 5, "1983-01-0417", "04", true, true, 410486400000000, 9, false], [false, false, 6, -5341.139999999999, -7.0, 7,
          "1026-03-01-1", "3-01", false, false, -29784672000000000, 7, false], [false, true, 33, 556.1999999999999, -15.0, 5, "1926-12-3118", "", true, false,
          -1357084800000000, 15, false], [false, false, 25, -93.35000000000001, -5.0, 6, "1919-01-0220", "-01-", false, false, -1609372800000000, 5, false], [false,
          false, 2, 0.0, -8.0, 4, "2722-07-06-6", "-06", false, true, 23746867200000000, 8, false], [false, false, 8, 0.0, -10.0, 4, "1935-01-01-2", "1", false, false,
          -1104537600000000, 10, false], [false, true, 20, 719.1, -18.0, 5, "1985-12-282", "", false, true, 504576000000000, 18, false], [false, false, -17, 1496.52, 9.0,
          7, "8056-05-06-8", "056-", false, true, 192066508800000000, -9, false], [false, true, 12, -0.24, 3.0, 4, "1920-02-2515", "-25", true, false, -1573171200000000,
          -3, false], [false, false, 7, -1641.29, -7.0, 7, "2032-02-120", "2-12", false, true, 1960156800000000, 7, false], [false, false, 20, -22.57, -1.0, 6,
          "9329-02-2219", "9329", true, true, 232232140800000000, 1, true], [false, false, 7, 0.78, -6.0, 4, "2064-01-311", "01-3", true, true, 2968963200000000, 6,
          false], [false, false, 20, -9.56, -2.0, 5, "2012-01-0318", "012-", true, true, 1325548800000000, 2, true], [false, false, 11, -0.72, -9.0, 5, "1932-01-052",
          "05", false, false, -1198886400000000, 9, false], [false, true, 3, 0.0, -0.0, 4, "2036-02-033", "2036", false, true, 2085609600000000, 0, false], [null, null,
          null, null, null, 4, "1454-03-2511", null, true, false, -16276204800000000, 11, null], [false, false, 9, 3014.5499999999997, 9.0, 7, "0573-12-2118", "573-",
          true, false, -44054409600000000, -9, false]]

  ascii_runs:
    input: {a: "string"}
    select:
      r0: "translate(a, 'aba,é本 ', 'b本cx')"
      r1: "translate(a, '', 'x')"
      r2: "translate(a, 'éZ', 'e')"
      r3: "translate(a, 'é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.é.Zb', '--------------------------------------------------------------------------------z')"
      r4: "reverse(a)"
      r5: "initcap(a)"
    returns: {r0: "string", r1: "string", r2: "string", r3: "string", r4: "string", r5: "string"}
    examples:
      - rows: [["éaaéé"], ["本"], [""], ["b"], ["b"], [",b,a😀 a,b本b,😀本,a,"], [",éa本 "], ["aba,é😀  "], ["aa é😀a本éa"], ["😀"], ["本"], [",é,b😀本本,本"], ["本😀"], [",b😀本😀é😀😀"],
          ["ééa"], ["aa😀,aa😀  "], ["b本😀baaa😀b"], ["😀aaé 本,,a"], ["aéa😀,b a,,a本本😀b😀aa本aaéaaa本,  é"], ["😀aéa😀é😀 本"], ["aaba😀a本béé,babbaébéa本😀本,😀b😀b a"], ["aéaba"],
          ["😀 本😀é, 😀é"], ["éba本本"], ["é  é😀"], ["éa"], [",é😀本b😀, a bb,,  b"], [""], ["aa éa"], ["é本😀b "], ["a "], ["aab ,b  a a,本,本b "], ["éé😀b本 ,b"],
          [",😀,a😀 éé😀a😀a, 本本😀😀é本😀本本 😀😀a aa"], ["本é , "], ["ba aéa b 😀 aaé😀aa"], [" a"], ["ab,本本é本😀a😀b ééb,ba😀,éaaé,b,本éa"], [""], ["é"], [""], [""], [""], ["é@@"],
          ["aa"], [""], ["ZaZ"], ["b"], ["Z"], ["b"], ["b ,本Z"], ["bZ"], [",bZ"], ["a ,a,Z  "], ["{ ,ZZ { b,Z@@aaZ Z ,b @,,Z{@{a"], ["  a Zb{b{"], [",  bba b{"], [""],
          ["a,,Z,"], ["aZ@bé,aZ bZ{ba Z,"], ["é{Z"], [""], ["bZZ,, , Z @, Z,@  @本本aZaZb@Z b"], [",b ZZ"], ["a,"], [",bZ b"], ["Z"], ["Z"], ["@ "], ["b"],
          [" bZ ZZZ a,aZ,ZaZ Z本,{Zé, b ZZ "], ["@a  @ 本Z"], ["b,Zab Z{Z"], ["ba Z本a,a ZaZaZ@éaa{ a  aZ,Z  b"], ["Z"], [" b"], ["  éa  { {@ ZZZZba,ZbabZ , ,ZaZ"],
          [",  Z@"], [null], ["a,,aaaZZ"]]
        expect: [["bb", "éaaéé", "eaaee", "-aa--", "ééaaé", "Éaaéé"], ["", "本", "本", "本", "本", "本"], ["", "", "", "", "", ""], ["本", "b", "b", "", "b", "B"], ["本", "b", "b",
          "", "b", "B"], ["x本xb😀bx本本x😀xbx", ",b,a😀 a,b本b,😀本,a,", ",b,a😀 a,b本b,😀本,a,", ",,a😀 a,本,😀本,a,", ",a,本😀,b本b,a 😀a,b,", ",b,a😀 A,b本b,😀本,a,"], ["xb", ",éa本 ",
          ",ea本 ", ",-a本 ", " 本aé,", ",éa本 "], ["b本bx😀", "aba,é😀  ", "aba,e😀  ", "aa,-😀  ", "  😀é,aba", "Aba,é😀  "], ["bb😀bb", "aa é😀a本éa", "aa e😀a本ea", "aa -😀a本-a",
          "aé本a😀é aa", "Aa É😀a本éa"], ["😀", "😀", "😀", "😀", "😀", "😀"], ["", "本", "本", "本", "本", "本"], ["xx本😀x", ",é,b😀本本,本", ",e,b😀本本,本", ",-,😀本本,本", "本,本本😀b,é,",
          ",é,b😀本本,本"], ["😀", "本😀", "本😀", "本😀", "😀本", "本😀"], ["x本😀😀😀😀", ",b😀本😀é😀😀", ",b😀本😀e😀😀", ",😀本😀-😀😀", "😀😀é😀本😀b,", ",b😀本😀é😀😀"], ["b", "ééa", "eea", "--a", "aéé",
          "Ééa"], ["bb😀xbb😀", "aa😀,aa😀  ", "aa😀,aa😀  ", "aa😀,aa😀  ", "  😀aa,😀aa", "Aa😀,aa😀  "], ["本😀本bbb😀本", "b本😀baaa😀b", "b本😀baaa😀b", "本😀aaa😀", "b😀aaab😀本b",
          "B本😀baaa😀b"], ["😀bbxxb", "😀aaé 本,,a", "😀aae 本,,a", "😀aa- 本,,a", "a,,本 éaa😀", "😀aaé 本,,a"], ["bb😀x本bxxb😀本😀bbbbbbbx", "aéa😀,b a,,a本本😀b😀aa本aaéaaa本,  é",
          "aea😀,b a,,a本本😀b😀aa本aaeaaa本,  e", "a-a😀, a,,a本本😀😀aa本aa-aaa本,  -", "é  ,本aaaéaa本aa😀b😀本本a,,a b,😀aéa", "Aéa😀,b A,,a本本😀b😀aa本aaéaaa本,  É"], ["😀bb😀😀", "😀aéa😀é😀 本",
          "😀aea😀e😀 本", "😀a-a😀-😀 本", "本 😀é😀aéa😀", "😀aéa😀é😀 本"], ["bb本b😀b本x本b本本b本b😀x😀本😀本b", "aaba😀a本béé,babbaébéa本😀本,😀b😀b a", "aaba😀a本bee,babbaebea本😀本,😀b😀b a",
          "aaa😀a本--,aa--a本😀本,😀😀 a", "a b😀b😀,本😀本aébéabbab,ééb本a😀abaa", "Aaba😀a本béé,babbaébéa本😀本,😀b😀b A"], ["bb本b", "aéaba", "aeaba", "a-aa", "abaéa", "Aéaba"], ["😀😀x😀",
          "😀 本😀é, 😀é", "😀 本😀e, 😀e", "😀 本😀-, 😀-", "é😀 ,é😀本 😀", "😀 本😀é, 😀é"], ["本b", "éba本本", "eba本本", "-a本本", "本本abé", "Éba本本"], ["😀", "é  é😀", "e  e😀", "-  -😀", "😀é  é",
          "É  É😀"], ["b", "éa", "ea", "-a", "aé", "Éa"], ["x😀本😀xb本本xx本", ",é😀本b😀, a bb,,  b", ",e😀本b😀, a bb,,  b", ",-😀本😀, a ,,  ", "b  ,,bb a ,😀b本😀é,",
          ",é😀本b😀, A Bb,,  B"], ["", "", "", "", "", ""], ["bbb", "aa éa", "aa ea", "aa -a", "aé aa", "Aa Éa"], ["😀本", "é本😀b ", "e本😀b ", "-本😀 ", " b😀本é", "É本😀b "], ["b",
          "a ", "a ", "a ", " a", "A "], ["bb本x本bbxx本", "aab ,b  a a,本,本b ", "aab ,b  a a,本,本b ", "aa ,  a a,本,本 ", " b本,本,a a  b, baa", "Aab ,b  A A,本,本b "], ["😀本x本",
          "éé😀b本 ,b", "ee😀b本 ,b", "--😀本 ,", "b, 本b😀éé", "Éé😀b本 ,b"], ["x😀xb😀😀b😀bx😀😀😀😀😀bbb", ",😀,a😀 éé😀a😀a, 本本😀😀é本😀本本 😀😀a aa", ",😀,a😀 ee😀a😀a, 本本😀😀e本😀本本 😀😀a aa",
          ",😀,a😀 --😀a😀a, 本本😀😀-本😀本本 😀😀a aa", "aa a😀😀 本本😀本é😀😀本本 ,a😀a😀éé 😀a,😀,", ",😀,a😀 Éé😀a😀a, 本本😀😀é本😀本本 😀😀a Aa"], ["x", "本é , ", "本e , ", "本- , ", " , é本", "本é , "],
          ["本bbb本😀bb😀bb", "ba aéa b 😀 aaé😀aa", "ba aea b 😀 aae😀aa", "a a-a  😀 aa-😀aa", "aa😀éaa 😀 b aéa ab", "Ba Aéa B 😀 Aaé😀aa"], ["b", " a", " a", " a", "a ", " A"],
          ["b本x😀b😀本本x本b😀xbbx本xb", "ab,本本é本😀a😀b ééb,ba😀,éaaé,b,本éa", "ab,本本e本😀a😀b eeb,ba😀,eaae,b,本ea", "a,本本-本😀a😀 --,a😀,-aa-,,本-a", "aé本,b,éaaé,😀ab,béé b😀a😀本é本本,ba",
          "Ab,本本é本😀a😀b Ééb,ba😀,éaaé,b,本éa"], ["", "", "", "", "", ""], ["", "é", "e", "-", "é", "É"], ["", "", "", "", "", ""], ["", "", "", "", "", ""], ["", "", "", "",
          "", ""], ["@@", "é@@", "e@@", "-@@", "@@é", "É@@"], ["bb", "aa", "aa", "aa", "aa", "Aa"], ["", "", "", "", "", ""], ["ZbZ", "ZaZ", "a", "zaz", "ZaZ", "Zaz"],
          ["本", "b", "b", "", "b", "B"], ["Z", "Z", "", "z", "Z", "Z"], ["本", "b", "b", "", "b", "B"], ["本xZ", "b ,本Z", "b ,本", " ,本z", "Z本, b", "B ,本z"], ["本Z", "bZ",
          "b", "z", "Zb", "Bz"], ["x本Z", ",bZ", ",b", ",z", "Zb,", ",bz"], ["bxbxZ", "a ,a,Z  ", "a ,a,  ", "a ,a,z  ", "  Z,a, a", "A ,a,z  "],
          ["{xZZ{本xZ@@bbZZx本@xxZ{@{b", "{ ,ZZ { b,Z@@aaZ Z ,b @,,Z{@{a", "{ , { b,@@aa  ,b @,,{@{a", "{ ,zz { ,z@@aaz z , @,,z{@{a", "a{@{Z,,@ b, Z Zaa@@Z,b { ZZ, {",
          "{ ,zz { B,z@@aaz Z ,b @,,z{@{a"], ["bZ本{本{", "  a Zb{b{", "  a b{b{", "  a z{{", "{b{bZ a  ", "  A Zb{b{"], ["x本本b本{", ",  bba b{", ",  bba b{", ",  a {",
          "{b abb  ,", ",  Bba B{"], ["", "", "", "", "", ""], ["bxxZx", "a,,Z,", "a,,,", "a,,z,", ",Z,,a", "A,,z,"], ["bZ@本xbZ本Z{本bZx", "aZ@bé,aZ bZ{ba Z,",
          "a@be,a b{ba ,", "az@-,az z{a z,", ",Z ab{Zb Za,éb@Za", "Az@bé,az Bz{ba Z,"], ["{Z", "é{Z", "e{", "-{z", "Z{é", "É{z"], ["", "", "", "", "", ""],
          ["本ZZxxxZ@xZx@@bZbZ本@Z本", "bZZ,, , Z @, Z,@  @本本aZaZb@Z b", "b,, ,  @, ,@  @本本aab@ b", "zz,, , z @, z,@  @本本azaz@z ", "b Z@bZaZa本本@  @,Z ,@ Z , ,,ZZb",
          "Bzz,, , Z @, Z,@  @本本azazb@z B"], ["x本ZZ", ",b ZZ", ",b ", ", zz", "ZZ b,", ",b Zz"], ["bx", "a,", "a,", "a,", ",a", "A,"], ["x本Z本", ",bZ b", ",b b", ",z ",
          "b Zb,", ",bz B"], ["Z", "Z", "", "z", "Z", "Z"], ["Z", "Z", "", "z", "Z", "Z"], ["@", "@ ", "@ ", "@ ", " @", "@ "], ["本", "b", "b", "", "b", "B"],
          ["本ZZZZbxbZxZbZZx{Zx本ZZ", " bZ ZZZ a,aZ,ZaZ Z本,{Zé, b ZZ ", " b  a,a,a 本,{e, b  ", " z zzz a,az,zaz z本,{z-,  zz ", " ZZ b ,éZ{,本Z ZaZ,Za,a ZZZ Zb ",
          " Bz Zzz A,az,zaz Z本,{zé, B Zz "], ["@b@Z", "@a  @ 本Z", "@a  @ 本", "@a  @ 本z", "Z本 @  a@", "@a  @ 本z"], ["本xZb本Z{Z", "b,Zab Z{Z", "b,ab {", ",za z{z",
          "Z{Z baZ,b", "B,zab Z{z"], ["本bZbxbZbZbZ@bb{bbZxZ本", "ba Z本a,a ZaZaZ@éaa{ a  aZ,Z  b", "ba 本a,a aa@eaa{ a  a,  b", "a z本a,a zazaz@-aa{ a  az,z  ",
          "b  Z,Za  a {aaé@ZaZaZ a,a本Z ab", "Ba Z本a,a Zazaz@éaa{ A  Az,z  B"], ["Z", "Z", "", "z", "Z", "Z"], ["本", " b", " b", " ", "b ", " B"],
          ["b{{@ZZZZ本bxZ本b本ZxxZbZ", "  éa  { {@ ZZZZba,ZbabZ , ,ZaZ", "  ea  { {@ ba,bab , ,a", "  -a  { {@ zzzza,zaz , ,zaz", "ZaZ, , ZbabZ,abZZZZ @{ {  aé  ",
          "  Éa  { {@ Zzzzba,zbabz , ,zaz"], ["xZ@", ",  Z@", ",  @", ",  z@", "@Z  ,", ",  Z@"], [null, null, null, null, null, null], ["bxxbbbZZ", "a,,aaaZZ", "a,,aaa",
          "a,,aaazz", "ZZaaa,,a", "A,,aaazz"]]
