#pragma once

// A game whose level, size and rule set are chosen at run time. This header only declares it: link match3::dynamic,
// or include <match3/dynamic/implementation.hpp> in one file of the program.

#include <match3/hide_macros.inc>

#include <match3/board/piece_notation.hpp>
#include <match3/core/problems.hpp>
#include <match3/dynamic/action_list.hpp>
#include <match3/dynamic/preview.hpp>
#include <match3/events/mirror.hpp>
#include <match3/events/sink_ref.hpp>
#include <match3/level/recording/replay.hpp>
#include <match3/level/recording/terms.hpp>
#include <match3/play/step.hpp>
#include <match3/sim/action_space.hpp>
#include <match3/sim/bots/bot_choice.hpp>
#include <match3/sim/features.hpp>
#include <match3/sim/tally.hpp>

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace match3 {

/// The rule sets that a DynamicGame can play: classic, arcade, saga, and those that were registered.
[[nodiscard]] std::vector<std::string_view> rule_set_names();

/// A game of any level, or a plain game of any size. It runs the engine of Game, plays the same games, and its members
/// mean what those of the same name mean there. It is a value, and a copy is a snapshot. One that has been moved from
/// can only be assigned to or destroyed.
class DynamicGame {
public:
    using Started = Result<DynamicGame, Problems>;
    /// A player for play_batch(). It gets a settled game that has a legal action, and returns one.
    using Player = std::function<Action(const DynamicGame& game, Random& random)>;

    // Starting

    /// Each checks a level and deals it under the rules that it names. It may open with a cascade, so settle() first.
    static Started load(const std::filesystem::path& level_file, Seed seed = {});
    static Started read(std::string_view level_text, Seed seed = {});
    static Started start(const Level& level, Seed seed = {});

    /// A game without a level.
    static Started create(std::string_view rules, Size size, const Settings& settings = {});

    DynamicGame(const DynamicGame& other);
    DynamicGame(DynamicGame&& other) noexcept;
    DynamicGame& operator=(const DynamicGame& other);
    DynamicGame& operator=(DynamicGame&& other) noexcept;
    ~DynamicGame();

    /// Deals again with the same settings and inventory. It clears the history, and begins a new recording.
    Status restart(Seed seed, SinkRef sink = {});
    /// The same with other settings, and the inventory of a new game. A level keeps its colours, and its limit unless
    /// the settings give one.
    Status restart_with(const Settings& settings, SinkRef sink = {});
    /// A copy whose coming pieces are different and unscripted, and which keeps no history or recording.
    [[nodiscard]] DynamicGame reseeded(Seed seed) const;
    void announce(SinkRef sink) const;

    // Input, and running

    Status play(Action action, SinkRef sink = {});
    Status swap(Position from, Position to, SinkRef sink = {});
    Status tap(Position cell, SinkRef sink = {});
    Status use(BoosterId booster, Action aim = {}, SinkRef sink = {});
    [[nodiscard]] Status can_use(BoosterId booster, Action aim = {}) const;
    /// It also changes the inventory of every state in the history, so that an undo never takes back a purchase.
    Status give(BoosterId booster, int count);
    /// For whole units such as milliseconds. Round a time in floating point with std::chrono::round<Duration>.
    Status advance(Duration time, SinkRef sink = {});
    void pause();
    void resume();
    Step step(SinkRef sink = {});
    void settle(SinkRef sink = {});

    // The board

    [[nodiscard]] Size size() const;
    /// What never changes: the shape, spawners and exits, the types of obstacle, the goals. A game without a level has
    /// a bare rectangle with no goals. It lasts until the game is assigned to, loaded into or given other settings.
    [[nodiscard]] const Blueprint& blueprint() const;
    /// The level as its designer wrote it; null for a game without one.
    [[nodiscard]] const Level* level() const;
    /// What is allowed in the level, but seldom meant.
    [[nodiscard]] Problems notices() const;
    /// These give nothing for a position off the board.
    [[nodiscard]] Piece piece(Position cell) const;
    [[nodiscard]] PlacedObstacle obstacle(Position cell, Layer layer) const;
    /// As a Mirror has it: the piece has fired, and goes when it has fired again.
    [[nodiscard]] bool is_lit(Position cell) const;
    [[nodiscard]] bool is_hittable(Position cell) const;

    // How it stands

    [[nodiscard]] std::string_view rules() const;
    [[nodiscard]] const Settings& settings() const;
    [[nodiscard]] ActionList legal_actions() const;
    [[nodiscard]] const Statistics& statistics() const;
    [[nodiscard]] Score score() const;
    [[nodiscard]] int grade() const;
    [[nodiscard]] std::int64_t moves_played() const;
    [[nodiscard]] Duration elapsed() const;
    [[nodiscard]] std::optional<int> moves_left() const;
    [[nodiscard]] std::optional<Duration> time_left() const;
    [[nodiscard]] bool is_processing() const;
    [[nodiscard]] bool is_paused() const;
    [[nodiscard]] Step next_step() const;
    [[nodiscard]] int round() const;
    [[nodiscard]] Outcome outcome() const;
    [[nodiscard]] bool is_over() const;
    /// What the goal with that index in the blueprint still needs; 0 if there is no such goal.
    [[nodiscard]] std::int64_t remaining(int goal) const;
    /// 0 unless a level is won.
    [[nodiscard]] int stars() const;
    /// The rule set's boosters, indexed by BoosterId.
    [[nodiscard]] std::span<const BoosterInfo> boosters() const;
    /// In any letter case, as a level file has it.
    [[nodiscard]] std::optional<BoosterId> find_booster(std::string_view name) const;
    [[nodiscard]] int stock(BoosterId booster) const;
    [[nodiscard]] Hash state_hash() const;

    // Looking ahead

    [[nodiscard]] std::optional<Action> hint() const;
    [[nodiscard]] DynamicPreview preview(Action action, SinkRef sink = {}) const;

    // Undo. Each move or booster then costs a copy of the game, so it is off until asked for.

    /// Forgets any earlier history. A depth of 0 turns it off again.
    void keep_history(UndoDepth depth = {});
    /// These report the new board as announce() does. False, with nothing changed, if there is no such state.
    bool undo(SinkRef sink = {});
    bool redo(SinkRef sink = {});
    [[nodiscard]] bool can_undo() const;
    [[nodiscard]] bool can_redo() const;

    // Saves. One holds the level, and the recording if there is one, but not the history.

    [[nodiscard]] std::string save() const;
    /// Returns no problems if the file was written. A crash or a full disk leaves the previous one.
    [[nodiscard]] Problems save_file(const std::filesystem::path& path) const;
    /// The game in a save, which is safe to play whatever the text held.
    static Started restore(std::string_view save);
    static Started restore_file(const std::filesystem::path& path);
    /// Replaces this game with a saved one of the same rule set and level or size, clears the history and announces
    /// the board; or returns why not, and changes nothing. It also opens saves that do not hold their level.
    [[nodiscard]] Problems read_save(std::string_view save, SinkRef sink = {});
    [[nodiscard]] Problems load_save(const std::filesystem::path& path, SinkRef sink = {});

    // Replays. Each input then costs a hash and an allocation, so recording is off until asked for.

    /// Clears the history, unless it is recording already. A server can verify only a recording from the deal on.
    void start_recording();
    [[nodiscard]] bool is_recording() const;
    /// The game so far; nothing unless it is recording.
    [[nodiscard]] std::optional<Replay> replay() const;
    /// The text of its replay file, with a copy of the level.
    [[nodiscard]] Result<std::string, Problems> write_replay() const;
    [[nodiscard]] Problems save_replay(const std::filesystem::path& path) const;
    /// These check only the file's form.
    static Result<ReplayFile, Problems> read_replay(std::string_view text);
    static Result<ReplayFile, Problems> load_replay(const std::filesystem::path& path);
    /// Plays a replay on a copy of this game, which is the start that you expect, and returns the game at its end if
    /// every hash and claim is true.
    [[nodiscard]] Result<DynamicGame, Divergence> verify(const Replay& replay, const Terms& terms = {},
                                                         SinkRef sink = {}) const;

    // Bots and agents

    /// Nothing if no action is legal, or there is no such bot.
    [[nodiscard]] std::optional<Action> choose(BotChoice bot, Random& random) const;
    /// Has a bot play whole games of the level with its own settings, or of a plain game to its limit; where this game
    /// stands does not matter. Any number of threads may call these at once, as play_in_threads() does. A player is
    /// copied for each game.
    [[nodiscard]] Result<Tally> play_batch(BotChoice bot, GameRange games, const Trial& trial = {},
                                           const StopFlag* stop = nullptr) const;
    [[nodiscard]] Result<Tally> play_batch(const Player& player, GameRange games, const Trial& trial = {},
                                           const StopFlag* stop = nullptr) const;
    /// False, with nothing written, unless there is room for exactly `observation_size(size())` numbers.
    [[nodiscard]] bool write_planes(std::span<std::uint8_t> planes) const;
    [[nodiscard]] bool write_planes(std::span<float> planes) const;
    /// The same for `ActionSpace{size()}.size()` numbers.
    [[nodiscard]] bool write_action_mask(std::span<std::uint8_t> mask) const;
    [[nodiscard]] bool write_action_mask(std::span<float> mask) const;

private:
    struct Parts;

    explicit DynamicGame(Parts parts);

    std::unique_ptr<Parts> parts_;
};

/// The pieces in the board notation: the rows from the top, joined by `separator`.
[[nodiscard]] std::string to_string(const DynamicGame& game, char separator = '/');

} // namespace match3

#include <match3/restore_macros.inc>
