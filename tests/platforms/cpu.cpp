// Which bit instructions each processor is given.
#include <match3/board/detail/cpu.hpp>

#include <doctest/doctest.h>

#include <array>
#include <cstdint>
#include <cstring>

namespace {

using match3::detail::BitInstructions;
using match3::detail::CpuidLeaf;

constexpr std::uint32_t popcnt = 1U << 23U;
constexpr std::uint32_t bmi2 = 1U << 8U;

/// What `cpuid` says on some processor.
struct Cpu {
    const char* vendor;
    std::uint32_t signature;
    std::uint32_t features = popcnt;
    std::uint32_t extended_features = bmi2;
    std::uint32_t last_leaf = 13;

    CpuidLeaf operator()(std::uint32_t leaf) const {
        std::array<std::uint32_t, 3> name{};
        std::memcpy(name.data(), vendor, sizeof name);
        if (leaf == 0) return {.eax = last_leaf, .ebx = name[0], .ecx = name[2], .edx = name[1]};
        if (leaf == 1) return {.eax = signature, .ecx = features};
        return {.ebx = extended_features};
    }
};

BitInstructions given_to(const Cpu& cpu) { return match3::detail::bit_instructions_of(cpu); }

} // namespace

TEST_CASE("processors with a fast pdep get both instructions") {
    CHECK(given_to({"GenuineIntel", 0x306c3}) == BitInstructions::popcnt_and_pdep);  // Haswell
    CHECK(given_to({"AuthenticAMD", 0xa20f10}) == BitInstructions::popcnt_and_pdep); // Zen 3
    CHECK(given_to({"AuthenticAMD", 0xb40f40}) == BitInstructions::popcnt_and_pdep); // Zen 5
}

TEST_CASE("processors with a slow pdep still get popcnt") {
    CHECK(given_to({"AuthenticAMD", 0x660f01}) == BitInstructions::popcnt); // Excavator
    CHECK(given_to({"AuthenticAMD", 0x800f11}) == BitInstructions::popcnt); // Zen 1
    CHECK(given_to({"AuthenticAMD", 0x870f10}) == BitInstructions::popcnt); // Zen 2
    CHECK(given_to({"HygonGenuine", 0x900f01}) == BitInstructions::popcnt); // Dhyana
}

TEST_CASE("no processor gets an instruction that it lacks") {
    CHECK(given_to({"GenuineIntel", 0x306a9, popcnt, 0}) == BitInstructions::popcnt); // Ivy Bridge
    CHECK(given_to({"GenuineIntel", 0x6fb, 0, 0}) == BitInstructions::none);          // Core 2
    // Asked for a leaf beyond its last, an Intel processor answers with another.
    CHECK(given_to({"GenuineIntel", 0x106a5, popcnt, ~0U, 3}) == BitInstructions::popcnt);
}

#if defined(MATCH3_GNU_X86) && defined(__linux__)
TEST_CASE("this processor is read as the compiler's own check reads it") {
    using match3::detail::this_cpu;
    CHECK((this_cpu != BitInstructions::none) == (__builtin_cpu_supports("popcnt") != 0));
    if (__builtin_cpu_is("intel") || __builtin_cpu_is("amdfam19h"))
        CHECK((this_cpu == BitInstructions::popcnt_and_pdep) == (__builtin_cpu_supports("bmi2") != 0));
}
#endif
