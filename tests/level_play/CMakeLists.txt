match3_test(level-play scene.cpp falling.cpp obstacles.cpp hits.cpp turns.cpp turn_end.cpp new_pieces.cpp serving_goals.cpp
            random_levels.cpp allocation.cpp ../support/allocations.cpp)
