version: 1

kernels:
  email_domain:
    input: {email: string}
    params: {fallback: string}
    select:
      domain: if(email like '_%@_%', substring_index(email, '@', -1), fallback)
    examples:
      - rows:   [["ada@example.org"], ["\"a@b\"@mail.example"], ["no address"], ["ada@"], [null]]
        params: {fallback: unknown}
        expect: [["example.org"], ["mail.example"], ["unknown"], ["unknown"], ["unknown"]]

  phone_number:
    input: {country: int16, area: string, number: string, age: int32}
    params: {adult_age: int32}
    select:
      phone: >
        concat('+', country, ' (', ltrim('0', area), ') ',
               if(age >= adult_age,
                  left(number, 3) || '-' || substring(number, 4),
                  lpad(right(number, 2), length(number), '*')))
    examples:
      - rows:   [[1, "202", "5550143", 40], [44, "020", "79460018", 15], [1, null, "5550199", 33]]
        params: {adult_age: 18}
        expect: [["+1 (202) 555-0143"], ["+44 (20) ******18"], [null]]
