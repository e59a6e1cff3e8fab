match3_test(cases exits.cpp goals.cpp mirror.cpp openings.cpp pace.cpp LINK match3::io match3::sim)
# Every file plays the same games, so they are compiled once.
set_target_properties(test-cases PROPERTIES UNITY_BUILD ON)
