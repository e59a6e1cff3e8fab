# Checks that match3-conformance fails when it should, and says why.

function(expect_for_file path status pattern)
    execute_process(COMMAND ${PROGRAM} ${path} RESULT_VARIABLE result OUTPUT_VARIABLE out ERROR_VARIABLE err)
    if(NOT result STREQUAL status OR NOT "${err}${out}" MATCHES "${pattern}")
        message(SEND_ERROR "expected status ${status} and '${pattern}', got ${result} and:\n${err}${out}")
    endif()
endfunction()

function(expect text status pattern)
    file(WRITE case.jsonl "${text}")
    expect_for_file(case.jsonl ${status} "${pattern}")
endfunction()

# Sets the field at the path ARGN to `value`, and expects one failure that matches `pattern`.
function(expect_changed_fails line value pattern)
    string(JSON changed SET "${line}" ${ARGN} "${value}")
    string(REPLACE "\n" "" changed "${changed}")
    expect("${changed}" 1 "case.jsonl:1: ${pattern}.*\n0 passed, 1 failed\n$")
endfunction()

file(STRINGS ${SAMPLES}/boards.jsonl board LIMIT_COUNT 1)
file(STRINGS ${SAMPLES}/turns.jsonl turn LIMIT_COUNT 1)
string(JSON before GET "${turn}" board)

# Every answer is compared.
foreach(key matches filtered matches_of_4 swaps)
    expect_changed_fails("${board}" [=[[[0,0,"h",9]]]=] "${key}: recorded" ${key})
endforeach()
expect_changed_fails("${board}" "\"${before}\"" "after_gravity: recorded" after_gravity)
foreach(key score matches pops specials)
    expect_changed_fails("${turn}" 999 "${key}: recorded 999" ${key})
endforeach()
expect_changed_fails("${turn}" false "valid: recorded false" valid)
expect_changed_fails("${turn}" "\"${before}\"" "after_action: recorded" after_action)
foreach(key after_specials after_matches after_gravity after_refill)
    expect_changed_fails("${turn}" "\"${before}\"" "rounds.0..${key}: recorded" rounds 0 ${key})
endforeach()
expect_changed_fails("${turn}" 999 "rounds.0..score: recorded 999" rounds 0 score)
expect_changed_fails("${turn}" "[]" "rounds.0.: recorded nothing" rounds)
string(JSON round GET "${turn}" rounds 0)
expect_changed_fails("${turn}" "${round}" "rounds.1.: recorded .* gives nothing" rounds 1)
string(REPLACE [[,"pops":3]] "" shorter "${turn}")
expect("${shorter}" 1 "pops: recorded nothing")

# Bad lines.
expect_changed_fails("${turn}" 1 "unknown key \"scroe\"" scroe)
expect_changed_fails("${turn}" 1 "unknown key \"extra\"" rounds 0 extra)
expect_changed_fails("${board}" 1 "unknown key \"swops\"" swops)
expect_changed_fails("${turn}" [["123/231"]] "board: unknown size 2x3" board)
expect_changed_fails("${turn}" [["12312/12312/12x12/12312"]] "board: row 2, column 2: unknown symbol" board)
expect_changed_fails("${turn}" 7 "board: expected a board" board)
expect_changed_fails("${turn}" 9 "the number of colours must be 3 to 8" colours)
expect_changed_fails("${turn}" 4294967299 "colours: expected a whole number" colours)
expect_changed_fails("${turn}" "[1,2]" "swap: expected .row, column." swap)
expect_changed_fails("${turn}" "[1,2]" "a turn needs either" tap)
expect("{}" 1 "missing key")
expect("[1]" 1 "expected an object")
expect("[[[[[[[[[[[[1]]]]]]]]]]]]" 1 "nested deeper")
expect("${board}\n\n{\"board\n${turn}\n" 1 "case.jsonl:3: not valid JSON.*2 passed, 1 failed\n$")

# Bad files.
expect("" 1 "holds no cases")
expect("\n \n" 1 "holds no cases")
string(REPEAT "1234567890" 110000 long)
expect("${long}" 1 "longer than 1 MiB")
expect_for_file(absent.jsonl 1 "absent.jsonl: cannot read")
expect_for_file("" 2 "usage")

# A file as Windows saves it.
string(ASCII 239 187 191 byte_order_mark)
expect("${byte_order_mark}${board}\r\n\r\n  ${turn}" 0 "^2 passed, 0 failed\n$")
