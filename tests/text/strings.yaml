# Made by make_cases.py: every answer is from Apache Spark 4.1.2. Do not edit.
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
      - rows: [["éaa,,béb,", "a", -1, 13], ["bé,a本", "", -1, 1], ["", "b", -1, 15], [null, "😀", 18, 15], ["bb本", "本", 3, -1], ["a本abaé,本本😀 b, a  ", "", -4, 20], ["éa本a,aaé ",
          ",", 1, 16], [" 😀", "a", -2, -6], ["ab本a😀éaaa 本a😀😀a 本, ,本aaa😀,éaba", ",ba", -4, 6], ["😀éaa,本  aé😀b,a本ab,aé,b ,,,aaaé", " a本", -8, 11], ["é, 😀 ", "a,", -4, -9],
          ["b本aéé a😀,a本😀éb😀😀 ", "a", 7, -7], ["é", "b", null, 6], ["a,", "é😀", 16, 9], ["本😀b", "😀本", -7, 11], ["aé本a😀😀béé é😀 本本bb,b😀a 本 éb😀éé😀", "", -9, 10], ["", ",😀",
          13, 19], ["", " b😀", 3, 13], ["a,,", null, 15, 15], ["😀😀", "", 20, 8], ["aaaé😀aa😀😀aabbaa本a ééba b b 😀aa", "a", null, 5], [null, "a", 14, 3], ["aaa😀b", "", 19,
          -3], [",本é b😀aa本é😀,😀 aéb bb,,a😀bébaba", "😀a", 7, -4], ["aéb,😀", " 😀", 4, 6], [",é😀,a😀, ", "😀b", -8, -3], [null, ",é", -4, -9],
          [",aa,本abb😀ab😀b本,本 éb😀éé 本 é,éaa", "", -2, -7], ["ab本 ,éa ", "", 0, 10], ["本 a,é", "éa😀", null, 6], ["本,é本a aa", "😀", 3, 7], ["😀", "", -3, 8],
          ["éb a 😀ébé本本bé, bé", "本", 1, 12], [",本本,😀", "b", -2, -9], ["aaa, 本a,b", "a", 14, 13], ["", "a😀", 6, -6], ["éb😀b b,a", "a", 7, 17], ["", " ", 16, 0], [null, "",
          10, 4], ["本a,本 a,a  a,本 ,aa", " ", 4, 7]]
        expect: [["", "", "a", "aéaa,,béb,", "é<é><é>,,béb,", "éaabéb", "", "             ", ",béb,,aaé", "", "éaa,,béb,a-1a13", ""], ["", "", "bé,a本", "本", "bé,a本", "bé", "",
          " ", "本a,éb", "", "bé,a本-11", ""], ["", "", "b", "b", "", "", "", "               ", "", "", "b-1b15", ""], [null, null, null, null, null, null,
          "😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀😀", "               ", null, ".", "18😀15", ""], ["bb本", "bb本", "bb本", "bb本", "bb<é>", "bb", "本本本", "", "本bb", "]", "bb本本3本-1", ""], ["", "",
          "  ", " a  ", "a本abaé,本本😀 b, a  ", "bé b   ", "", "                    ", "  a ,b 😀本本,éaba本a", "", "a本abaé,本本😀 b, a  -420", ""], ["é", "é", ",", ",a本a,aaé ",
          "éa本a<é>aaé ", "é,,,,é ", ",", "                ", " éaa,a本aé", "\u001f", "éa本a,aaé ,1,16", ""], ["", "", "a😀", "a😀", " 😀", " ", "", "", "😀 ", "", " 😀a-2a-6",
          ""], ["", "", ",bab本a😀éaaa 本a😀😀a 本, ,本aaa😀,éaba", ",baa", "ab本a😀éaaa 本a😀😀a 本, ,本aaa😀,éaba", ",bb,é,,, b,, b b,,,é,b,", "", "      ",
          "abaé,😀aaa本, ,本 a😀😀a本 aaaé😀a本ba", "", "ab本a😀éaaa 本a😀😀a 本, ,本aaa😀,éaba,ba-4,ba6", ""], ["", "", " a本aa,本  aé😀b,a本ab,aé,b ,,,aaaé", " a本,aaaé",
          "😀éaa,本  aé😀b,a本ab,aé,b ,,,aaaé", "é  a   éb a b éb    é", "", "           ", "éaaa,,, b,éa,ba本a,b😀éa  本,aaé😀", "", "😀éaa,本  aé😀b,a本ab,aé,b ,,,aaaé a本-8 a本11",
          ""], ["", "", "a,😀 ", "a,😀 ", "é, 😀 ", "é  ", "", "", " 😀 ,é", "", "é, 😀 a,-4a,-9", ""], ["b本aéé a", "b本aéé a", "b本aéé a😀,a本😀éb😀😀 ", "b本aéé a😀,a本😀éb😀😀 ",
          "b本<é>éé <é>😀,<é>本😀éb😀😀 ", "baéé aaéb ", "aaaaaaa", "", " 😀😀bé😀本a,😀a ééa本b", "Ù", "b本aéé a😀,a本😀éb😀😀 a7a-7", ""], [null, null, null, null, "é", "é", null,
          "      ", "é", null, "éb6", ""], ["é😀é😀é😀é😀é😀é😀é😀a,", "a,é😀é😀é😀é😀é😀é😀é😀", "a,é😀", "a,é😀", "a,", "é", "é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀é😀", "         ", ",a", "ð",
          "a,é😀16é😀9", ""], ["", "", "😀本", "😀本本😀b", "本😀b", "本b", "", "           ", "b😀本", "", "本😀b😀本-7😀本11", ""], ["", "", "aé本a😀😀béé é😀 本本bb,b😀a 本 éb😀éé😀", " 本 éb😀éé😀",
          "aé本a😀😀béé é😀 本本bb,b😀a 本 éb😀éé😀", "ébéé é bbb  ébéé", "", "          ", "😀éé😀bé 本 a😀b,bb本本 😀é ééb😀😀a本éa", "", "aé本a😀😀béé é😀 本本bb,b😀a 本 éb😀éé😀-910", ""],
          [",😀,😀,😀,😀,😀,😀,", ",😀,😀,😀,😀,😀,😀,", ",😀", ",😀", "", "", ",😀,😀,😀,😀,😀,😀,😀,😀,😀,😀,😀,😀,😀", "                   ", "", "\U00000093", ",😀13,😀19", ""], [" b😀", " b😀",
          " b😀", " b😀", "", "", " b😀 b😀 b😀", "             ", "", "]", " b😀3 b😀13", ""], [null, null, null, null, null, null, null, "               ", ",,a", "Ñ", null,
          ""], ["😀😀", "😀😀", "😀😀", "😀😀", "😀😀", "", "", "        ", "😀😀", "l", "😀😀208", ""], [null, null, null, null,
          "<é><é><é>é😀<é><é>😀😀<é><é>bb<é><é>本<é> ééb<é> b b 😀<é><é>", "aaaéaaaabbaaa ééba b b aa", null, "     ", "aa😀 b b abéé a本aabbaa😀😀aa😀éaaa", null,
          "aaaé😀aa😀😀aabbaa本a ééba b b 😀aaa5", ""], [null, null, null, null, null, null, "aaaaaaaaaaaaaa", "   ", null, "²", "14a3", ""], ["aaa😀b", "aaa😀b", "aaa😀b",
          "aaa😀b", "aaa😀b", "b", "", "", "b😀aaa", "M", "aaa😀b19-3", ""], [",本é b😀a", ",本é b😀a", ",本é b😀😀a本é😀,😀 aéb bb,,a😀bébaba", ",本é b😀😀a本é😀,😀 aéb bb,,a😀bébaba",
          ",本é b<é>a本é😀,😀 aéb bb,,a😀bébaba", "aé b😀😀aé 😀éb bb😀béb😀b😀", "😀a😀a😀a😀a😀a😀a😀a", "", "ababéb😀a,,bb béa 😀,😀é本aa😀b é本,", "Ù",
          ",本é b😀aa本é😀,😀 aéb bb,,a😀bébaba😀a7😀a-4", ""], ["aéb,", "aéb,", "aéb 😀", "aéb 😀", "aéb,😀", " éb", " 😀 😀 😀 😀", "      ", "😀,béa", "|", "aéb,😀 😀4 😀6", ""], ["",
          "", "😀b😀,a😀, ", "😀b😀,a😀, ", ",é😀,a😀, ", "é😀 ", "", "", " ,😀a,😀é,", "", ",é😀,a😀, 😀b-8😀b-3", ""], [null, null, null, null, null, null, "", "", null, "", "-4,é-9",
          ""], ["", "", "aa", "aa", ",aa,本abb😀ab😀b本,本 éb😀éé 本 é,éaa", "bbbb ébéé  éé", "", "", "aaé,é 本 éé😀bé 本,本b😀ba😀bba本,aa,", "", ",aa,本abb😀ab😀b本,本 éb😀éé 本 é,éaa-2-7",
          ""], ["", "", "", "ab本 ,éa ", "ab本 ,éa ", "b é ", "", "          ", " aé, 本ba", "\u0000", "ab本 ,éa 010", ""], [null, null, null, null, "本 a,é", "a éé", null,
          "      ", "é,a 本", null, "本 a,ééa😀6", ""], ["本,é", "本,é", "本,😀", "本,😀本a aa", "本,é本a aa", "é😀 😀😀", "😀😀😀", "       ", "aa a本é,本", "]", "本,é本a aa😀3😀7", ""], ["",
          "", "", "😀", "😀", "", "", "        ", "😀", "", "😀-38", ""], ["é", "é", "本é, bé", "本b a 😀ébé本本bé, bé", "éb a 😀ébé<é><é>bé, bé", "éb 本 ébébé bé", "本",
          "            ", "éb ,éb本本ébé😀 a bé", "\u001f", "éb a 😀ébé本本bé, bé本1本12", ""], ["", "", "b😀", "b😀", ",本本,😀", "", "", "", "😀,本本,", "", ",本本,😀b-2b-9", ""],
          ["aaaaaaaa, 本a,b", "aaa, 本a,baaaaa", "aaa, 本a,ba", "aaa, 本a,ba", "<é><é><é>, 本<é>,b", "aaa ab", "aaaaaaaaaaaaaa", "             ", "b,a本 ,aaa", "²",
          "aaa, 本a,ba14a13", ""], ["a😀a😀a😀", "a😀a😀a😀", "a😀", "a😀", "", "", "a😀a😀a😀a😀a😀a😀", "", "", "º", "a😀6a😀-6", ""], ["éb😀b b,", "éb😀b b,", "éb😀b ba", "éb😀b baa",
          "éb😀b b,<é>", "ébb ba", "aaaaaaa", "                 ", "a,b b😀bé", "Ù", "éb😀b b,aa7a17", ""], ["                ", "                ", " ", " ", "", "",
          "                ", "", "", "ð", " 16 0", ""], [null, null, null, null, null, null, "", "    ", null, "6", "104", ""], ["本a,本", "本a,本", "本a, a,本 ,aa",
          "本a,  a,a  a,本 ,aa", "本a,本<é>a,a<é><é>a,本<é>,aa", "          ", "    ", "       ", "aa, 本,a  a,a 本,a本", "|", "本a,本 a,a  a,本 ,aa 4 7", ""]]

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
      - rows: [[{base64: "DQ=="}, {base64: "YQ=="}, 16], [{base64: "uDAV"}, {base64: ""}, 1], [{base64: "3g=="}, {base64: "YuacrA=="}, -7], [{base64: "jIwQSyThlo7CDleV"},
          {base64: "LA=="}, 5], [{base64: "WBYIxUcIMKM="}, {base64: "5pys"}, 20], [{base64: ""}, {base64: "w6k="}, 18], [{base64: "cfRvPgLJfesyG3U="}, {base64: ""}, 7],
          [{base64: "0PlUnJuj"}, {base64: "8J+YgCw="}, 6], [{base64: "kKs="}, {base64: "YQ=="}, 10], [{base64: "kGCwN9O2Jw=="}, {base64: "w6k="}, 2],
          [{base64: "I7T3J7DUI0m+lw=="}, {base64: "8J+YgCA="}, 16], [{base64: "nejE4FGWgBD4B6k="}, {base64: "8J+YgA=="}, -7], [null, null, -7], [{base64: "Yow="},
          {base64: "8J+YgA=="}, 12], [{base64: "gFdBM9M="}, {base64: "IA=="}, 4], [{base64: "Nl2OgOw="}, {base64: ""}, -8], [{base64: "t/oN6NZ5h5nDm4e2"}, {base64: ""},
          19], [{base64: "8XURBo4TulM="}, {base64: "YmI="}, -8], [{base64: "ssM="}, {base64: "YuacrA=="}, -2], [{base64: "mgQb+BR0Ye1P2Q=="}, {base64: "YQ=="}, 0],
          [{base64: "8kz01xERaDxQKA=="}, {base64: "YQ=="}, 20], [{base64: "nVSR"}, {base64: "YeacrA=="}, -2], [{base64: "Puk0TPmph4tCjr4i"}, {base64: "Yg=="}, 8],
          [{base64: "S+/vhQ=="}, {base64: "YSDmnKw="}, null], [{base64: "Luot9+xEpA=="}, null, 6], [{base64: "ljU="}, {base64: "LPCfmIAs"}, 11], [{base64: "y2nBsuvl"},
          {base64: "YmE="}, -6], [{base64: "sg=="}, {base64: "Yg=="}, 5], [{base64: "btJ1mGzU977FnQ=="}, {base64: "Yg=="}, 20], [{base64: "mNM="},
          {base64: "w6nmnKzwn5iA"}, 1], [{base64: ""}, {base64: "YfCfmIA="}, 17], [{base64: "rBux+w=="}, {base64: "5pys8J+YgA=="}, -9], [{base64: "o7uY"},
          {base64: "5pys"}, 19], [null, {base64: "w6k="}, 17], [{base64: "oCrR1gZ6ja/xIBjk"}, {base64: "LA=="}, -2], [{base64: "oyT7Iyy/"}, {base64: "YvCfmIA="}, null],
          [{base64: "qgYRzZGz2Q=="}, {base64: "Yg=="}, 16], [{base64: "5R/H4e8="}, null, 3], [{base64: "pxX3Dg=="}, {base64: "LGIg"}, 4], [{base64: "Ts5L4itFx4/X"},
          {base64: "LA=="}, -3]]
        expect: [[1, {base64: ""}, {base64: "DQ=="}, {base64: "AAAAAAAAAAAAAAAAAAAADQ=="}, {base64: "DWFhYWFhYWFhYWFhYWFhYQ=="}, {base64: "DWE="}, true, {base64: "DWE="},
          false, false], [3, {base64: "uDAV"}, {base64: "uA=="}, {base64: "uA=="}, {base64: "uA=="}, {base64: "uDAV"}, false, {base64: "uDAV"}, true, false], [1,
          {base64: ""}, {base64: ""}, {base64: "AAAAAAAA3g=="}, {base64: "3mLmnKxi5g=="}, {base64: "3mLmnKw="}, false, {base64: "YuacrN4="}, false, false], [12,
          {base64: "JOGW"}, {base64: "jIwQSyQ="}, {base64: "jIwQSyQ="}, {base64: "jIwQSyQ="}, {base64: "jIwQSyThlo7CDleVLA=="}, false, {base64: "jIwQSyzhlo7CDleV"},
          false, false], [8, {base64: ""}, {base64: "WBYIxUcIMKM="}, {base64: "AAAAAAAAAAAAAAAAWBYIxUcIMKM="}, {base64: "WBYIxUcIMKPmnKzmnKzmnKzmnKw="},
          {base64: "WBYIxUcIMKPmnKw="}, true, {base64: "WBYIxUcIMKPmnKw="}, false, false], [0, {base64: ""}, {base64: ""}, {base64: "AAAAAAAAAAAAAAAAAAAAAAAA"},
          {base64: "w6nDqcOpw6nDqcOpw6nDqcOp"}, {base64: "w6k="}, true, {base64: "w6k="}, false, false], [11, {base64: "fesy"}, {base64: "cfRvPgLJfQ=="},
          {base64: "cfRvPgLJfQ=="}, {base64: "cfRvPgLJfQ=="}, {base64: "cfRvPgLJfesyG3U="}, false, {base64: "cfRvPgLJfesyG3U="}, true, false], [6, {base64: "ow=="},
          {base64: "0PlUnJuj"}, {base64: "0PlUnJuj"}, {base64: "0PlUnJuj"}, {base64: "0PlUnJuj8J+YgCw="}, true, {base64: "0PlUnJvwn5iALA=="}, false, false], [2,
          {base64: ""}, {base64: "kKs="}, {base64: "AAAAAAAAAACQqw=="}, {base64: "kKthYWFhYWFhYQ=="}, {base64: "kKth"}, false, {base64: "kKth"}, false, false], [7,
          {base64: "YLA3"}, {base64: "kGA="}, {base64: "kGA="}, {base64: "kGA="}, {base64: "kGCwN9O2J8Op"}, true, {base64: "kMOpN9O2Jw=="}, false, false], [10,
          {base64: ""}, {base64: "I7T3J7DUI0m+lw=="}, {base64: "AAAAAAAAI7T3J7DUI0m+lw=="}, {base64: "I7T3J7DUI0m+l/CfmIAg8A=="}, {base64: "I7T3J7DUI0m+l/CfmIAg"}, true,
          {base64: "I7T3J7DUI0m+l/CfmIAg"}, false, false], [11, {base64: "UZaA"}, {base64: ""}, {base64: "nejE4FGWgA=="}, {base64: "nejE4FGWgA=="},
          {base64: "nejE4FGWgBD4B6nwn5iA"}, true, {base64: "8J+YgPgHqQ=="}, false, false], [null, null, null, null, null, null, null, null, null, null], [2, {base64: ""},
          {base64: "Yow="}, {base64: "AAAAAAAAAAAAAGKM"}, {base64: "Yozwn5iA8J+YgPCf"}, {base64: "Yozwn5iA"}, true, {base64: "Yozwn5iA"}, false, false], [5,
          {base64: "M9M="}, {base64: "gFdBMw=="}, {base64: "gFdBMw=="}, {base64: "gFdBMw=="}, {base64: "gFdBM9Mg"}, false, {base64: "gFdBINM="}, false, false], [5,
          {base64: ""}, {base64: ""}, {base64: "AAAANl2OgOw="}, {base64: "Nl2OgOw="}, {base64: "Nl2OgOw="}, false, {base64: "Nl2OgOw="}, true, false], [12, {base64: ""},
          {base64: "t/oN6NZ5h5nDm4e2"}, {base64: "AAAAAAAAALf6DejWeYeZw5uHtg=="}, {base64: "t/oN6NZ5h5nDm4e2"}, {base64: "t/oN6NZ5h5nDm4e2"}, false,
          {base64: "t/oN6NZ5h5nDm4e2"}, true, false], [8, {base64: "8XUR"}, {base64: ""}, {base64: "8XURBo4TulM="}, {base64: "8XURBo4TulM="},
          {base64: "8XURBo4TulNiYg=="}, false, {base64: "YmIRBo4TulM="}, false, false], [2, {base64: "ssM="}, {base64: ""}, {base64: "ssM="}, {base64: "ssM="},
          {base64: "ssNi5pys"}, false, {base64: "YuacrMM="}, false, false], [10, {base64: "mgQb"}, {base64: ""}, {base64: ""}, {base64: ""}, {base64: "mgQb+BR0Ye1P2WE="},
          false, {base64: "YZoEG/gUdGHtT9k="}, true, false], [10, {base64: ""}, {base64: "8kz01xERaDxQKA=="}, {base64: "AAAAAAAAAAAAAPJM9NcREWg8UCg="},
          {base64: "8kz01xERaDxQKGFhYWFhYWFhYWE="}, {base64: "8kz01xERaDxQKGE="}, false, {base64: "8kz01xERaDxQKGE="}, false, false], [3, {base64: "VJE="}, {base64: ""},
          {base64: "nVQ="}, {base64: "nVQ="}, {base64: "nVSRYeacrA=="}, false, {base64: "YeacrFSR"}, false, false], [12, {base64: "i0KO"}, {base64: "Puk0TPmph4s="},
          {base64: "Puk0TPmph4s="}, {base64: "Puk0TPmph4s="}, {base64: "Puk0TPmph4tCjr4iYg=="}, true, {base64: "Puk0TPmph2JCjr4i"}, false, false], [4, null, null, null,
          null, {base64: "S+/vhWEg5pys"}, true, null, false, false], [7, {base64: "RKQ="}, {base64: "Luot9+xE"}, {base64: "Luot9+xE"}, null, null, null, null, null,
          false], [2, {base64: ""}, {base64: "ljU="}, {base64: "AAAAAAAAAAAAljU="}, {base64: "ljUs8J+YgCws8J8="}, {base64: "ljUs8J+YgCw="}, false,
          {base64: "ljUs8J+YgCw="}, false, false], [6, {base64: "y2nB"}, {base64: ""}, {base64: "y2nBsuvl"}, {base64: "y2nBsuvl"}, {base64: "y2nBsuvlYmE="}, false,
          {base64: "YmHBsuvl"}, false, false], [1, {base64: ""}, {base64: "sg=="}, {base64: "AAAAALI="}, {base64: "smJiYmI="}, {base64: "smI="}, false, {base64: "smI="},
          false, false], [10, {base64: ""}, {base64: "btJ1mGzU977FnQ=="}, {base64: "AAAAAAAAAAAAAG7SdZhs1Pe+xZ0="}, {base64: "btJ1mGzU977FnWJiYmJiYmJiYmI="},
          {base64: "btJ1mGzU977FnWI="}, false, {base64: "btJ1mGzU977FnWI="}, false, false], [2, {base64: "mNM="}, {base64: "mA=="}, {base64: "mA=="}, {base64: "mA=="},
          {base64: "mNPDqeacrPCfmIA="}, true, {base64: "w6nmnKzwn5iA"}, false, false], [0, {base64: ""}, {base64: ""}, {base64: "AAAAAAAAAAAAAAAAAAAAAAA="},
          {base64: "YfCfmIBh8J+YgGHwn5iAYfA="}, {base64: "YfCfmIA="}, true, {base64: "YfCfmIA="}, false, false], [4, {base64: ""}, {base64: ""}, {base64: "AAAAAACsG7H7"},
          {base64: "rBux++acrPCf"}, {base64: "rBux++acrPCfmIA="}, true, {base64: "5pys8J+YgLH7"}, false, false], [3, {base64: ""}, {base64: "o7uY"},
          {base64: "AAAAAAAAAAAAAAAAAAAAAKO7mA=="}, {base64: "o7uY5pys5pys5pys5pys5pys5g=="}, {base64: "o7uY5pys"}, true, {base64: "o7uY5pys"}, false, false], [null,
          null, null, null, null, null, null, null, null, null], [12, {base64: "GOQ="}, {base64: ""}, {base64: "oCo="}, {base64: "oCo="},
          {base64: "oCrR1gZ6ja/xIBjkLA=="}, false, {base64: "LOQ="}, false, false], [6, null, null, null, null, {base64: "oyT7Iyy/YvCfmIA="}, false, null, false, false],
          [7, {base64: ""}, {base64: "qgYRzZGz2Q=="}, {base64: "AAAAAAAAAAAAqgYRzZGz2Q=="}, {base64: "qgYRzZGz2WJiYmJiYmJiYg=="}, {base64: "qgYRzZGz2WI="}, false,
          {base64: "qgYRzZGz2WI="}, false, false], [5, {base64: "x+Hv"}, {base64: "5R/H"}, {base64: "5R/H"}, null, null, null, null, null, false], [4, {base64: "Dg=="},
          {base64: "pxX3Dg=="}, {base64: "pxX3Dg=="}, {base64: "pxX3Dg=="}, {base64: "pxX3DixiIA=="}, false, {base64: "pxX3LGIg"}, false, false], [9, {base64: "x4/X"},
          {base64: ""}, {base64: "Ts5L"}, {base64: "Ts5L"}, {base64: "Ts5L4itFx4/XLA=="}, false, {base64: "LI/X"}, false, false]]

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
      - rows: [["ŉ"], ["ŉ Αΐ."], ["აa' ßİẞıẞΩZsᲐ.İᾳß"], [""], [""], ["1aǅΣ𐐀Σ𐐀ǅ"], ["1"], ["ZʰŉΣİŉΐıǅǅas1ΣŉΐİΣꭰẞ 𐐀sᾳΐ'Αʰῼ"], ["'ꭰΐΣ İᾳΐ"], ["ŉ.Აʰ  ᾳİაꭰΑᲐΐﬃ1Σß"], ["Σaᾳʰა"],
          ["İZΑǅ'Σͅsꭰ"], ["ŉᲐꭰǅΩააΣͅᾳΑ.ßΣΩ'Ა"], ["ʰß'ΐ.ΐa.1"], ["aΩʰͅİ"], [" Zͅß'aẞა"], ["'Σ"], ["ʰᾳΐꭰŉ"], ["ᲐΐİİßZΩʰZsͅȿı'ẞZ."], ["'ǅı.ǅᾳȿᲐ ß𐐀ẞაsẞﬃΩ"], [null], ["Ω"],
          [" ﬃᾳßͅßაა"], ["ῼǅ ŉͅs.ა"], [""], ["ȿa"], ["Zßŉaǅͅꭰͅ"], [null], ["ıͅ'. ﬃ   ΑẞΣaΩı1ᲐİßaßᾼꭰŉΩ𐐀ꭰsı"], ["ß ǅ"], ["ʰẞꭰ𐐀𐐀1sʰßßΐßͅaZı'ΑasΣİΑİ𐐀sŉ𐐀ẞ1"], [""],
          ["ǅẞŉაaİΣΣZῼᲐ𐐀Ა'𐐀İ"], ["ẞ"], ["ŉΑᲐǅ1İ ."], ["ʰΑ"], [null], ["Σ1Z1a"], ["ǅẞs"], ["ꭰΩ"], ["Σß'İıȿﬃ1Ω"], ["Z ΩΑ' 'ა.ß ΩẞıZΣa.a.ȿŉᾳʰsΣȿsʰʰ"], ["İŉꭰΑss'ʰ "],
          ["ẞﬃ𐐀ẞ'ẞẞȿ"], ["𐐀ა"], ["ΣΑ'ŉ1ﬃİͅs"], ["ıẞꭰﬃ1ŉ'ᾳꭰZᾳ.ᲐᾳΣͅᾳ"], [""], ["İı"], ["ΑΣ 'ʰ"], ["ꭰ"], ["ıǅ"], [""], ["ʰ𐐀ͅ ᾳ𐐀ΐΑ1"], ["𐐀'ﬃꭰǅǅΐẞ."],
          ["ͅΣ.ͅȿͅZsΩsẞẞŉᾳꭰაȿ𐐀ẞΑß𐐀ΐͅ1ZΣ ʰΩ"], ["ßΩ'"], ["ʰȿẞʰ𐐀Zẞİ"], ["sıῼ.İᾳ."], [""], ["ʰẞꭰΐᲐß𐐀 ȿΑΐΑʰაΣİʰΐΐΣǅʰᲐǅﬃ'.ss."], ["ßﬃꭰ"], ["ß"], [".ŉΩΩა"], ["ııʰ"],
          ["ssΑßΣa ΐZꭰ  ıİaΑᾳŉsŉﬃაʰΑǅﬃꭰ1ΩZ"], ["ǅაŉİ'1ΩZ1"], ["აaᾳẞs"], ["ﬃͅ1"], ["ა"], ["İაıaıŉΣ .Აıᾳİ ͅ.ŉİΩꭰȿͅ𐐀ΐﬃaǅΑΐ1"], ["s"], ["ΑΩǅǅıZᾳﬃ"], ["ꭰʰͅΣŉı ͅ"], ["ʰაΣᾳᲐ"],
          ["ßͅΣ"], ["s.ǅ"], ["Ω𐐀"], ["ΩΩıᾳẞΣ1.ʰΑȿȿΑΣ1Ა.ᲐΐßΩȿ.ẞʰᲐıßΣı"], ["ZΑΣ Zßßͅ"], ["@Z{"], ["{ z{zAzzZ{[  `{ZA @z{`Z@[``ZZZ"], ["zz{ Z00`"], ["Z`0[aZ{@"], ["[Aa"],
          ["Z@[A@0Zza"], ["0A [A{0{   ``@{00"], ["A`Z{z[`{aa `@A `@"], ["Z ZAZa{z "], ["a{Z"], ["z{z@`[[@"], ["[0a0ZaZ "], ["ZZ0"], ["0``A`Aa[ z zZ`[`@"],
          ["0A@` zz@@0`````AZZA`z0{{[zA[[a"], [""], ["`{ Z@"], ["@"], [""], ["[{[A{`[z A`[[0@` A0`A@aaaaZ {`"], ["Z[[[@``0[Z0{@ZZ{Z"], [" z"],
          ["AaaZaZzA{z0z{z{z0 {@@{0A @`Z0A"], [" a"], ["`@Z`@ a@"], ["[0["], ["zaAAA``{@"], ["{{[{0 @["], ["A"], ["{``"], ["`a"], ["@"], ["aZ za"], ["{za`a0aA["],
          ["A0z"], ["z Zz`z0A0"], ["["], [""], ["z{Z Az@ @ za[zaz["], ["0Az@a@{[`zaz@`0zZ`[A{@[aZAAaz "]]
        expect: [["ʼN", "ŉ", "ʼN", false, false], ["ʼN ΑΪ́.", "ŉ αΐ.", "ʼN Αΐ.", false, false], ["ᲐA' SSİẞIẞΩZSᲐ.İΑΙSS", "აa' ßi̇ßıßωzsა.i̇ᾳß", "აa' Ssi̇ßıßωzsა.i̇ᾳß", false,
          false], ["", "", "", false, false], ["", "", "", false, false], ["1AǄΣ𐐀Σ𐐀Ǆ", "1aǆσ𐐨σ𐐨ǆ", "1aǆσ𐐨σ𐐨ǆ", false, false], ["1", "1", "1", false, false],
          ["ZʰʼNΣİʼNΪ́IǄǄAS1ΣʼNΪ́İΣᎠẞ 𐐀SΑΙΪ́'ΑʰΩΙ", "zʰŉσi̇ŉΐıǆǆas1σŉΐi̇σꭰß 𐐨sᾳΐ'αʰῳ", "Zʰŉσi̇ŉΐıǆǆas1σŉΐi̇σꭰß 𐐀sᾳΐ'αʰῳ", false, false], ["'ᎠΪ́Σ İΑΙΪ́",
          "'ꭰΐς i̇ᾳΐ", "'ꭰΐς İᾳΐ", false, false], ["ʼN.Აʰ  ΑΙİᲐᎠΑᲐΪ́FFI1ΣSS", "ŉ.აʰ  ᾳi̇აꭰαაΐﬃ1σß", "ʼN.აʰ  ᾼi̇აꭰαაΐﬃ1σß", false, false], ["ΣAΑΙʰᲐ", "σaᾳʰა", "Σaᾳʰა",
          false, false], ["İZΑǄ'ΣΙSᎠ", "i̇zαǆ'σͅsꭰ", "İzαǆ'σͅsꭰ", true, false], ["ʼNᲐᎠǄΩᲐᲐΣΙΑΙΑ.SSΣΩ'Ა", "ŉაꭰǆωააσͅᾳα.ßσω'ა", "ʼNაꭰǆωააσͅᾳα.ßσω'ა", false, false],
          ["ʰSS'Ϊ́.Ϊ́A.1", "ʰß'ΐ.ΐa.1", "ʰß'ΐ.ΐa.1", false, false], ["AΩʰΙİ", "aωʰͅi̇", "Aωʰͅi̇", false, false], [" ZΙSS'AẞᲐ", " zͅß'aßა", " Zͅß'aßა", false, false],
          ["'Σ", "'σ", "'σ", false, true], ["ʰΑΙΪ́ᎠʼN", "ʰᾳΐꭰŉ", "ʰᾳΐꭰŉ", false, false], ["ᲐΪ́İİSSZΩʰZSΙⱾI'ẞZ.", "აΐi̇i̇ßzωʰzsͅȿı'ßz.", "Აΐi̇i̇ßzωʰzsͅȿı'ßz.", false,
          false], ["'ǄI.ǄΑΙⱾᲐ SS𐐀ẞᲐSẞFFIΩ", "'ǆı.ǆᾳȿა ß𐐨ßაsßﬃω", "'ǆı.ǆᾳȿა Ss𐐨ßაsßﬃω", false, false], [null, null, null, null, null], ["Ω", "ω", "Ω", false, false],
          [" FFIΑΙSSΙSSᲐᲐ", " ﬃᾳßͅßაა", " Ffiᾳßͅßაა", false, false], ["ΩΙǄ ʼNΙS.Ა", "ῳǆ ŉͅs.ა", "ῼǆ ʼNͅs.ა", false, false], ["", "", "", false, false], ["ⱾA", "ȿa",
          "Ȿa", false, false], ["ZSSʼNAǄΙᎠΙ", "zßŉaǆͅꭰͅ", "Zßŉaǆͅꭰͅ", false, false], [null, null, null, null, null], ["IΙ'. FFI   ΑẞΣAΩI1ᲐİSSASSΑΙᎠʼNΩ𐐀ᎠSI",
          "ıͅ'. ﬃ   αßσaωı1აi̇ßaßᾳꭰŉω𐐨ꭰsı", "Iͅ'. Ffi   Αßσaωı1აi̇ßaßᾳꭰŉω𐐨ꭰsı", true, false], ["SS Ǆ", "ß ǆ", "Ss ǅ", false, false],
          ["ʰẞᎠ𐐀𐐀1SʰSSSSΪ́SSΙAZI'ΑASΣİΑİ𐐀SʼN𐐀ẞ1", "ʰßꭰ𐐨𐐨1sʰßßΐßͅazı'αasσi̇αi̇𐐨sŉ𐐨ß1", "ʰßꭰ𐐨𐐨1sʰßßΐßͅazı'αasσi̇αi̇𐐨sŉ𐐨ß1", false, false], ["", "", "", false, false],
          ["ǄẞʼNᲐAİΣΣZΩΙᲐ𐐀Ა'𐐀İ", "ǆßŉაai̇σσzῳა𐐨ა'𐐨i̇", "ǅßŉაai̇σσzῳა𐐨ა'𐐨i̇", false, false], ["ẞ", "ß", "ẞ", false, false], ["ʼNΑᲐǄ1İ .", "ŉαაǆ1i̇ .", "ʼNαაǆ1i̇ .",
          false, false], ["ʰΑ", "ʰα", "ʰα", false, false], [null, null, null, null, null], ["Σ1Z1A", "σ1z1a", "Σ1z1a", false, false], ["ǄẞS", "ǆßs", "ǅßs", false, false],
          ["ᎠΩ", "ꭰω", "Ꭰω", false, false], ["ΣSS'İIⱾFFI1Ω", "σß'i̇ıȿﬃ1ω", "Σß'i̇ıȿﬃ1ω", false, false], ["Z ΩΑ' 'Ა.SS ΩẞIZΣA.A.ⱾʼNΑΙʰSΣⱾSʰʰ",
          "z ωα' 'ა.ß ωßızσa.a.ȿŉᾳʰsσȿsʰʰ", "Z Ωα' 'ა.ß Ωßızσa.a.ȿŉᾳʰsσȿsʰʰ", false, false], ["İʼNᎠΑSS'ʰ ", "i̇ŉꭰαss'ʰ ", "İŉꭰαss'ʰ ", false, false], ["ẞFFI𐐀ẞ'ẞẞⱾ",
          "ßﬃ𐐨ß'ßßȿ", "ẞﬃ𐐨ß'ßßȿ", false, false], ["𐐀Ა", "𐐨ა", "𐐀ა", false, false], ["ΣΑ'ʼN1FFIİΙS", "σα'ŉ1ﬃi̇ͅs", "Σα'ŉ1ﬃi̇ͅs", false, false],
          ["IẞᎠFFI1ʼN'ΑΙᎠZΑΙ.ᲐΑΙΣΙΑΙ", "ıßꭰﬃ1ŉ'ᾳꭰzᾳ.აᾳσͅᾳ", "Ißꭰﬃ1ŉ'ᾳꭰzᾳ.აᾳσͅᾳ", false, false], ["", "", "", false, false], ["İI", "i̇ı", "İı", false, false], ["ΑΣ 'ʰ",
          "ας 'ʰ", "Ας 'ʰ", false, false], ["Ꭰ", "ꭰ", "Ꭰ", false, false], ["IǄ", "ıǆ", "Iǆ", false, false], ["", "", "", false, false], ["ʰ𐐀Ι ΑΙ𐐀Ϊ́Α1", "ʰ𐐨ͅ ᾳ𐐨ΐα1",
          "ʰ𐐨ͅ ᾼ𐐨ΐα1", false, false], ["𐐀'FFIᎠǄǄΪ́ẞ.", "𐐨'ﬃꭰǆǆΐß.", "𐐀'ﬃꭰǆǆΐß.", false, false], ["ΙΣ.ΙⱾΙZSΩSẞẞʼNΑΙᎠᲐⱾ𐐀ẞΑSS𐐀Ϊ́Ι1ZΣ ʰΩ", "ͅσ.ͅȿͅzsωsßßŉᾳꭰაȿ𐐨ßαß𐐨ΐͅ1zς ʰω",
          "Ισ.ͅȿͅzsωsßßŉᾳꭰაȿ𐐨ßαß𐐨ΐͅ1zς ʰω", false, false], ["SSΩ'", "ßω'", "Ssω'", false, false], ["ʰⱾẞʰ𐐀Zẞİ", "ʰȿßʰ𐐨zßi̇", "ʰȿßʰ𐐨zßi̇", false, false], ["SIΩΙ.İΑΙ.",
          "sıῳ.i̇ᾳ.", "Sıῳ.i̇ᾳ.", false, false], ["", "", "", false, false], ["ʰẞᎠΪ́ᲐSS𐐀 ⱾΑΪ́ΑʰᲐΣİʰΪ́Ϊ́ΣǄʰᲐǄFFI'.SS.", "ʰßꭰΐაß𐐨 ȿαΐαʰაσi̇ʰΐΐσǆʰაǆﬃ'.ss.",
          "ʰßꭰΐაß𐐨 Ȿαΐαʰაσi̇ʰΐΐσǆʰაǆﬃ'.ss.", true, false], ["SSFFIᎠ", "ßﬃꭰ", "Ssﬃꭰ", false, false], ["SS", "ß", "Ss", false, false], [".ʼNΩΩᲐ", ".ŉωωა", ".ŉωωა", false,
          false], ["IIʰ", "ııʰ", "Iıʰ", false, false], ["SSΑSSΣA Ϊ́ZᎠ  IİAΑΑΙʼNSʼNFFIᲐʰΑǄFFIᎠ1ΩZ", "ssαßσa ΐzꭰ  ıi̇aαᾳŉsŉﬃაʰαǆﬃꭰ1ωz",
          "Ssαßσa Ϊ́zꭰ  Ii̇aαᾳŉsŉﬃაʰαǆﬃꭰ1ωz", false, false], ["ǄᲐʼNİ'1ΩZ1", "ǆაŉi̇'1ωz1", "ǅაŉi̇'1ωz1", false, false], ["ᲐAΑΙẞS", "აaᾳßs", "აaᾳßs", false, false],
          ["FFIΙ1", "ﬃͅ1", "Ffiͅ1", false, false], ["Ა", "ა", "ა", false, false], ["İᲐIAIʼNΣ .ᲐIΑΙİ Ι.ʼNİΩᎠⱾΙ𐐀Ϊ́FFIAǄΑΪ́1", "i̇აıaıŉς .აıᾳi̇ ͅ.ŉi̇ωꭰȿͅ𐐨ΐﬃaǆαΐ1",
          "İაıaıŉς .აıᾳi̇ Ι.ŉi̇ωꭰȿͅ𐐨ΐﬃaǆαΐ1", false, false], ["S", "s", "S", false, false], ["ΑΩǄǄIZΑΙFFI", "αωǆǆızᾳﬃ", "Αωǆǆızᾳﬃ", false, false], ["ᎠʰΙΣʼNI Ι",
          "ꭰʰͅσŉı ͅ", "Ꭰʰͅσŉı Ι", false, false], ["ʰᲐΣΑΙᲐ", "ʰაσᾳა", "ʰაσᾳა", false, false], ["SSΙΣ", "ßͅς", "Ssͅς", false, false], ["S.Ǆ", "s.ǆ", "S.ǆ", false, false],
          ["Ω𐐀", "ω𐐨", "Ω𐐨", false, false], ["ΩΩIΑΙẞΣ1.ʰΑⱾⱾΑΣ1Ა.ᲐΪ́SSΩⱾ.ẞʰᲐISSΣI", "ωωıᾳßς1.ʰαȿȿας1ა.აΐßωȿ.ßʰაıßσı", "Ωωıᾳßς1.ʰαȿȿας1ა.აΐßωȿ.ßʰაıßσı", false, false],
          ["ZΑΣ ZSSSSΙ", "zας zßßͅ", "Zας Zßßͅ", false, false], ["@Z{", "@z{", "@z{", false, false], ["{ Z{ZAZZZ{[  `{ZA @Z{`Z@[``ZZZ", "{ z{zazzz{[  `{za @z{`z@[``zzz",
          "{ Z{zazzz{[  `{za @z{`z@[``zzz", false, false], ["ZZ{ Z00`", "zz{ z00`", "Zz{ Z00`", false, false], ["Z`0[AZ{@", "z`0[az{@", "Z`0[az{@", false, false], ["[AA",
          "[aa", "[aa", false, false], ["Z@[A@0ZZA", "z@[a@0zza", "Z@[a@0zza", false, false], ["0A [A{0{   ``@{00", "0a [a{0{   ``@{00", "0a [a{0{   ``@{00", false,
          false], ["A`Z{Z[`{AA `@A `@", "a`z{z[`{aa `@a `@", "A`z{z[`{aa `@a `@", false, false], ["Z ZAZA{Z ", "z zaza{z ", "Z Zaza{z ", false, false], ["A{Z", "a{z",
          "A{z", false, false], ["Z{Z@`[[@", "z{z@`[[@", "Z{z@`[[@", false, false], ["[0A0ZAZ ", "[0a0zaz ", "[0a0zaz ", false, false], ["ZZ0", "zz0", "Zz0", false,
          false], ["0``A`AA[ Z ZZ`[`@", "0``a`aa[ z zz`[`@", "0``a`aa[ Z Zz`[`@", false, false], ["0A@` ZZ@@0`````AZZA`Z0{{[ZA[[A", "0a@` zz@@0`````azza`z0{{[za[[a",
          "0a@` Zz@@0`````azza`z0{{[za[[a", false, false], ["", "", "", false, false], ["`{ Z@", "`{ z@", "`{ Z@", false, false], ["@", "@", "@", false, false], ["", "",
          "", false, false], ["[{[A{`[Z A`[[0@` A0`A@AAAAZ {`", "[{[a{`[z a`[[0@` a0`a@aaaaz {`", "[{[a{`[z A`[[0@` A0`a@aaaaz {`", false, false], ["Z[[[@``0[Z0{@ZZ{Z",
          "z[[[@``0[z0{@zz{z", "Z[[[@``0[z0{@zz{z", false, false], [" Z", " z", " Z", false, false], ["AAAZAZZA{Z0Z{Z{Z0 {@@{0A @`Z0A", "aaazazza{z0z{z{z0 {@@{0a @`z0a",
          "Aaazazza{z0z{z{z0 {@@{0a @`z0a", false, false], [" A", " a", " A", false, false], ["`@Z`@ A@", "`@z`@ a@", "`@z`@ A@", false, false], ["[0[", "[0[", "[0[",
          false, false], ["ZAAAA``{@", "zaaaa``{@", "Zaaaa``{@", false, false], ["{{[{0 @[", "{{[{0 @[", "{{[{0 @[", false, false], ["A", "a", "A", false, false], ["{``",
          "{``", "{``", false, false], ["`A", "`a", "`a", false, false], ["@", "@", "@", false, false], ["AZ ZA", "az za", "Az Za", false, false], ["{ZA`A0AA[",
          "{za`a0aa[", "{za`a0aa[", false, false], ["A0Z", "a0z", "A0z", false, false], ["Z ZZ`Z0A0", "z zz`z0a0", "Z Zz`z0a0", false, false], ["[", "[", "[", false,
          false], ["", "", "", false, false], ["Z{Z AZ@ @ ZA[ZAZ[", "z{z az@ @ za[zaz[", "Z{z Az@ @ Za[zaz[", false, false], ["0AZ@A@{[`ZAZ@`0ZZ`[A{@[AZAAAZ ",
          "0az@a@{[`zaz@`0zz`[a{@[azaaaz ", "0az@a@{[`zaz@`0zz`[a{@[azaaaz ", false, false]]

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
      - rows: [["本,a😀", "%é%"], [",,", "aé_%_"], ["", "%éa"], ["本ééé", "_%_"], ["aaba", "_%é"], ["本,", "_"], ["éb,", "é%_%_"], [" 😀aéa 😀é😀", "%%aa_"], [" ,😀", "_"], ["",
          "_a_"], [" a本😀b,ba,", "%%_%é"], ["本,aa ab本a", "é__aé"], ["", "_%a_%"], ["", "%__a%"], [" 本aa", "éé%"], ["a😀bé", "_"], ["", "aa"], ["😀é", "a_%é_"], ["a", "%"],
          [" ,", "_"], ["é", "_"], ["a本,", "___"], ["a a,", "%__"], ["😀", "%a"], ["é", "%é"], ["a", "%%"], ["éa,本é éba", "aa_"], ["b😀bé", "%_é"], ["é😀", "_%"], [" ",
          "_"], ["本b", "_"], ["aa", "%"], ["", "%é"], [",", "__é"], ["b", "%_"], ["aa,aaa本b,", "_é"], ["本", "%_"], ["é ,", "%%"], ["ba", "__é"], ["aba", "aa__%"], ["",
          "aé"], [",😀", null], ["éaab", "a_"], [", ", "_a_"], ["", "%a"], ["éa", "é%"], ["本ba", "___%_"], ["aa", "a%a_é"], [" ,a", null], [",b", "a"], ["本a", "%"],
          ["aba,,,aéa", "a"], ["b", "éé"], [",éa", "__%"], ["😀,", "%_aa_"], ["本本", "%_%"], ["本,é", "%a__é"], [",abé bé😀😀", "%_"], ["é", "_"], ["é😀é ", "_é"],
          ["ba😀, b😀b ", "_a"], [",a", "__"], ["a", "_a"], ["aa,a", "%%%é_"], [" b,a", "a__"], ["é😀", "_a"], ["aa", "_"], ["é😀本", "%éaé%"], ["", "%__é%"], ["", "%%%%é"],
          ["", "é"], ["", "a_"], ["本,本😀", "%__%é"], ["  éa😀ba本,", "_é"], ["b本a,😀b本😀本", "%%"], ["é a", null], ["a,é", "é_"], [",本😀,", "%_a"], ["", "a"], ["a,b😀", "é_a"]]
        expect: [[true, false, true, true, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true,
          true, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, true, true, false], [true, false, true, true, true, false, true, true, true, false, false, true, false,
          false, false, true, false, false, false, true], [true, false, true, true, false, false, false, false, false, false, true, false, false, true, false, false,
          false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, false, false, true, true,
          false], [true, false, true, true, false, false, true, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false,
          true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, true, true, true,
          false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, true, true, false, false, true,
          false, false, false, false, false, true, false, false, true], [true, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false, false, false], [true, false, true, true, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false,
          true], [true, false, true, true, false, false, false, true, true, false, false, false, false, false, false, false, false, false, false, false], [true, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false,
          false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, true, true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false, false, false, false, false, false, false,
          false, false, true, false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false,
          true, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, true, false, false, false, false, false, false,
          true, true, false], [true, false, true, true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, true, false],
          [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true,
          false, false, false, false, false, false, false, false, false, false, false, true, false, false, true, true, false], [true, true, true, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false, false, true, true, false,
          false, false, false, false, false, true, false, true, false, false, true], [true, false, true, true, false, false, false, false, false, false, false, false,
          false, false, false, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, true,
          false, false, true, true, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, true,
          true, false], [true, false, true, true, false, false, false, false, false, false, true, false, false, true, false, false, false, false, false, false], [true,
          false, true, true, true, true, true, false, false, false, false, false, false, true, false, false, false, true, true, true], [true, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false], [true, true, true, false, false, false, false, false, false, false, false,
          false, false, false, false, false, false, true, true, false], [true, false, true, true, false, false, true, true, true, false, false, false, false, false,
          false, false, true, false, false, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, false, false, true, true, false],
          [true, false, true, true, false, false, true, false, false, false, false, false, false, true, false, false, false, false, false, true], [true, false, true,
          true, true, false, true, true, false, false, false, false, false, false, false, true, false, false, false, true], [true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false,
          false, false, false, false, true, false, false, false, null, null, false], [true, false, true, true, false, true, true, true, true, false, false, false, false,
          false, true, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, false, false,
          false, false, false, false], [true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false,
          false, false], [true, false, true, true, false, false, true, false, false, false, false, false, false, true, true, false, false, true, true, true], [true,
          false, true, true, false, false, true, false, false, false, false, false, false, false, false, false, false, false, false, true], [true, false, true, true,
          true, true, true, false, false, false, false, false, false, true, false, false, false, false, false, true], [true, false, true, true, false, false, true, false,
          false, false, false, false, false, false, false, false, false, null, null, true], [true, false, true, true, false, false, false, false, false, false, false,
          false, false, true, false, false, false, false, false, false], [true, false, true, true, false, false, true, false, false, false, true, false, false, true,
          false, false, false, true, true, true], [true, false, true, true, true, false, true, true, false, false, false, true, true, false, false, true, true, false,
          false, true], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true,
          false, true, true, false, false, true, false, false, false, false, false, false, false, false, false, false, true, true, true], [true, false, true, true, false,
          false, false, false, false, false, false, false, false, true, false, false, false, false, false, false], [true, false, true, true, false, false, false, false,
          false, false, true, false, false, true, false, false, false, true, true, false], [true, false, true, true, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, true, true, false, false, false, false, true, false,
          false, false, false, true, true, false], [true, true, true, false, false, false, false, false, false, false, false, false, false, false, true, false, false,
          true, true, false], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false],
          [true, false, true, true, false, false, true, true, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true,
          true, false, false, true, false, false, false, false, false, false, true, false, false, false, true, true, true], [true, true, true, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, true], [true, false, true, true, true, false, true, false, false, false,
          false, true, false, false, false, true, false, false, false, true], [true, false, true, true, false, false, true, false, false, false, false, false, false,
          false, false, false, false, false, false, true], [true, false, true, true, false, false, false, false, false, false, false, false, false, true, true, false,
          false, false, false, false], [true, false, true, true, true, true, true, false, false, false, false, false, false, true, false, false, false, false, false,
          true], [true, false, true, true, false, false, false, false, false, false, false, false, false, false, true, false, false, false, false, false], [true, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, false, false, false, true,
          false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, true, true, true, false, true, false, false, false,
          false, false, false, false, false, false], [true, false, true, true, false, false, true, true, false, false, false, false, false, false, false, false, false,
          true, true, false], [true, false, true, true, false, false, true, false, false, false, false, false, false, false, true, false, false, null, null, true], [true,
          false, true, true, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, false, false, false, false,
          false, false, false, false, false, false, false, false, false, false, false, false, false, false], [true, false, true, true, false, false, false, true, true,
          false, false, false, false, false, false, false, false, false, false, false]]

  like_escapes:
    input: {a: "string", b: "string"}
    select:
      r0: "a like b escape '!'"
    returns: {r0: "bool"}
    examples:
      - rows: [["%!", "%%"], [null, "!_a"], ["!_", "!!_"], [null, "!"], ["_", "!!"], ["a_", "aa"], ["a", "!%"], ["a", "!!%"], ["_a", "_a%"], ["!a", "!_a"], [null, "_"], ["!",
          "%%_"], ["!a", "%"], ["!!", "a%"], ["_", "%a"], [null, "a!"], ["a", "%%"], ["%%", "!!"], ["a", "_a_"], ["!a", "!!"], ["a", "_"], ["!", "!!"], ["%", "a"]]
        expect: [[true], [null], [true], [null], [false], [false], [false], [false], [true], [false], [null], [true], [true], [false], [false], [null], [true], [false],
          [false], [false], [true], [true], [false]]
      - {rows: [["_", "!"]], error: INVALID_FORMAT}
      - {rows: [["_", "!a"]], error: INVALID_FORMAT}
      - {rows: [["%", "a!"]], error: INVALID_FORMAT}
      - {rows: [["%_", "!_!"]], error: INVALID_FORMAT}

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
      - rows: [[" 7", 13, null, 1954-12-28], [" 12", 5, 949.68, 2021-01-04], [" -1", 15, -0.75, 5448-12-01], [" -7", -4, 0.00, 1936-01-03], [" 16", 3, -0.03, 1952-02-04],
          [" 18", 14, 0.02, 1924-02-27], [" -5", 14, 0.07, 1960-01-06], [" 4", 4, -0.40, 2060-02-29], [" 7", -1, -0.03, 1972-02-03], [" 11", 6, 2.63, 2027-12-28], [" -8",
          19, -0.03, 1936-01-28], [null, 10, -0.61, 1978-01-02], [" 15", 20, null, null], [" 17", -3, 34.90, 4516-01-26], [" 5", 8, null, 1920-02-17], [" 19", 12, -0.09,
          2019-12-28], [" 8", 7, 733.78, 9179-06-12], [" 8", null, -22.97, 2000-01-03], [" 14", 18, -429.65, 1924-02-09], [" 15", -1, -0.05, 2012-01-31]]
        expect: [[false, null, 20, null, -7.0, null, "1954-12-2813", "2-28", true, false, -473731200000000, 7, false], [false, true, 17, 11396.16, -12.0, 6, "2021-01-045", "",
          false, true, 1609718400000000, 12, false], [false, true, 14, 0.75, 1.0, 5, "5448-12-0115", "1", true, true, 109783987200000000, -1, false], [false, true, -11,
          -0.0, 7.0, 4, "1936-01-03-4", "6-01", false, false, -1072828800000000, -7, false], [false, false, 19, -0.48, -16.0, 5, "1952-02-043", "", false, false,
          -565142400000000, 16, false], [false, false, 32, 0.36, -18.0, 4, "1924-02-2714", "", true, false, -1446768000000000, 18, false], [false, true, 9,
          -0.35000000000000003, 5.0, 4, "1960-01-0614", "01-0", true, false, -315187200000000, -5, false], [true, false, 8, -1.6, -4.0, 5, "2060-02-294", "0-02", false,
          true, 2845238400000000, 4, false], [false, false, 6, -0.21, -7.0, 5, "1972-02-03-1", "2-03", false, true, 65923200000000, 7, false], [false, false, 17, 28.93,
          -11.0, 4, "2027-12-286", "", false, true, 1829952000000000, 11, false], [false, true, 11, 0.24, 8.0, 5, "1936-01-2819", "36-0", true, false, -1070668800000000,
          -8, false], [null, null, null, null, null, 5, "1978-01-0210", null, true, true, 252547200000000, 10, null], [false, null, 35, null, -15.0, null, null, null,
          false, null, null, 15, false], [false, true, 14, 593.3, -17.0, 5, "4516-01-26-3", "", false, true, 80346124800000000, 17, false], [false, null, 13, null, -5.0,
          null, "1920-02-178", "-02-", false, false, -1573862400000000, 5, false], [false, false, 31, -1.71, -19.0, 5, "2019-12-2812", "", true, true, 1577491200000000,
          19, false], [false, true, 15, 5870.24, -8.0, 6, "9179-06-127", "-12", false, true, 227508048000000000, 8, false], [null, false, null, -183.76, -8.0, 6, null,
          "-03", null, true, 946857600000000, 8, false], [false, false, 32, -6015.099999999999, -14.0, 7, "1924-02-0918", "", true, false, -1448323200000000, 14, false],
          [false, false, 14, -0.75, -15.0, 5, "2012-01-31-1", "", false, true, 1327968000000000, 15, false]]
