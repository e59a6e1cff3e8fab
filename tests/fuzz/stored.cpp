// Saves and replays. Their checksum is mended first, as a cheat would, so that the checks behind it are reached.

#include "targets.hpp"

#include <match3/io/replay_file.hpp>
#include <match3/io/save_file.hpp>

#include <support/random_level.hpp>

#include <optional>
#include <variant>

namespace match3::fuzz {
namespace {

constexpr std::uint64_t stored_levels = 18;

/// Calls `visit(game)` with each of the games that a file may be for.
template <class Visit> void for_each_known_game(Visit visit) {
    static const std::vector<SomeLevel> levels = [] {
        std::vector<SomeLevel> games;
        for (std::uint64_t number = 0; number < stored_levels; ++number) {
            Level level = test::random_level(Seed{number}, {.smallest = {4, 4}, .largest = {5, 5}});
            level.name = "level " + std::to_string(number);
            games.push_back(start(level, Seed{number}));
        }
        return games;
    }();
    static const OpenGame open = *OpenGame::create({}, *ScriptedPieces::parse({"12*", "@@"}));
    for (const SomeLevel& level : levels) std::visit(visit, level);
    visit(open);
}

/// Calls `visit(game)` with the one that a file says it is for, if there is one.
template <class Visit> void with_game_for(const Identity& wanted, Visit visit) {
    static std::vector<Identity> identities;
    std::size_t index = 0;
    for_each_known_game([&](const auto& game) {
        if (index == identities.size()) identities.push_back(identity_of(game));
        if (!misfit(wanted, identities[index++])) visit(game);
    });
}

std::optional<std::string> resealed(std::string_view text) {
    auto document = parse_json(text);
    if (!document || !document->is_object()) return std::nullopt;
    detail::seal(*document);
    return write_json(*document);
}

/// Calls `keep(recorded)` now and then in a short random game, in mid-cascade too.
template <AnyGame G, class Keep> void record(const G& dealt, Keep keep) {
    Recorded<G> game{dealt};
    Random random{game.settings().seed};
    EventQueue events;
    for (int part = 0; part < 3; ++part) {
        test::give_random_input(game, random, events);
        for (int steps = random.below(14); steps > 0; --steps) game.step(events);
        keep(game);
    }
}

void fuzz_save(std::string_view input) {
    const std::string text = resealed(input).value_or(std::string{input});
    const Result<Identity, Problems> identity = identify_save(text);
    if (!identity) {
        check_refusal(identity.error());
        return;
    }
    with_game_for(*identity, [&](const auto& like) {
        const auto loaded = read_save(text, like);
        if (!loaded) return check_refusal(loaded.error());
        const auto again = read_save(write_save(*loaded), like);
        if (!again) fail("the save of a loaded game is refused: " + to_string(again.error()));
        require(state_hash(*again) == state_hash(*loaded), "a game does not survive being saved");
        play_on(*loaded);
    });
}

Seeds save_seeds() {
    Seeds seeds;
    for_each_known_game([&](const auto& dealt) {
        record(dealt, [&](const auto& game) {
            seeds.push_back(seeds.size() % 8 == 0 ? write_save(game) : write_save(game.plain()));
        });
    });
    return seeds;
}

void fuzz_replay(std::string_view input) {
    const auto file = read_replay(resealed(input).value_or(std::string{input}));
    if (!file) {
        check_refusal(file.error());
        return;
    }
    const auto again = read_replay(write_replay(file->replay));
    if (!again) fail("what was written is refused: " + to_string(again.error()));
    if (file->level)
        if (const auto blueprint = compile(*file->level); !blueprint) check_refusal(blueprint.error());
    with_game_for(file->replay.game, [&](const auto& dealt) {
        const auto verified = verify(file->replay, dealt, {.any_boosters = true, .most_steps = 5000}, EventQueue{});
        if (!verified) return check_refusal({{"", verified.error().message()}});
        require(verified->score() == file->replay.score, "a false score was accepted");
        play_on(*verified);
    });
}

Seeds replay_seeds() {
    Seeds seeds;
    const Level enclosed = test::random_level(Seed{}, {.largest = {3, 3}});
    for_each_known_game([&](const auto& dealt) {
        record(dealt, [&](const auto& game) {
            seeds.push_back(write_replay(game.replay(), seeds.empty() ? std::optional{enclosed} : std::nullopt));
        });
    });
    return seeds;
}

} // namespace

const Target save_target{"save", fuzz_save, save_seeds};
const Target replay_target{"replay", fuzz_replay, replay_seeds};

} // namespace match3::fuzz
