#pragma once

// Runs match3-sim as a user does, through POSIX.
#ifndef _WIN32

#include "support.hpp"

#include <csignal>
#include <filesystem>
#include <string>
#include <utility>
#include <vector>

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace sim_test {

struct Ran {
    int status = -1;
    /// The signal that ended it, if one did.
    int signal = 0;
    std::string out;
    std::string err;

    [[nodiscard]] std::vector<Json> lines() const {
        std::vector<Json> objects;
        for (std::size_t start = 0; start < out.size(); start = out.find('\n', start) + 1)
            objects.push_back(Json::parse(out.substr(start, out.find('\n', start) - start)));
        return objects;
    }
    /// The levels' names, each followed by a space.
    [[nodiscard]] std::string names() const {
        std::string text;
        for (const Json& line : lines()) text += line["name"].get<std::string>() + " ";
        return text;
    }
};

inline bool has(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// An empty folder in which the program runs.
class Workbench {
public:
    Workbench() {
        std::filesystem::remove_all(folder_);
        std::filesystem::create_directories(folder_);
    }

    [[nodiscard]] std::filesystem::path operator/(const std::string& name) const { return folder_ / name; }

    void write(const std::string& name, const std::string& text) const {
        std::filesystem::create_directories((folder_ / name).parent_path());
        REQUIRE(replace_file(folder_ / name, text).empty());
    }
    /// A small level with jelly, unless `changes` says otherwise.
    void write_level(const std::string& file, const std::string& name, const Json& changes = Json::object()) const {
        Json level = Json::parse(R"({"version": 1, "rules": "saga", "colours": 4, "moves": 8,
            "board": ["?????", "?????", "?????", "?????"], "floor": [".....", ".....", ".jjj.", "j...."],
            "legend": {"j": {"obstacle": "jelly"}}, "goals": [{"clear": "jelly"}]})");
        level["name"] = name;
        level.merge_patch(changes);
        write(file, level.dump());
    }
    [[nodiscard]] std::string read(const std::string& name) const {
        const auto text = read_file(folder_ / name, std::size_t{1} << 26U);
        return text ? *text : "";
    }

    /// Standard input is the file "in", which may have been written.
    [[nodiscard]] pid_t start(std::vector<std::string> arguments) const {
        arguments.insert(arguments.begin(), MATCH3_SIM_PROGRAM);
        return launch(std::move(arguments));
    }
    [[nodiscard]] Ran finish(pid_t child) const {
        int status = 0;
        REQUIRE(waitpid(child, &status, 0) == child);
        return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, WIFSIGNALED(status) ? WTERMSIG(status) : 0, read("out"),
                read("err")};
    }
    [[nodiscard]] Ran run(const std::vector<std::string>& arguments) const { return finish(start(arguments)); }
    /// Runs a shell command, in which "$0" is the program.
    [[nodiscard]] Ran shell(const std::string& command) const {
        return finish(launch({"/bin/sh", "-c", command, MATCH3_SIM_PROGRAM}));
    }

private:
    [[nodiscard]] pid_t launch(std::vector<std::string> arguments) const {
        std::vector<char*> argv(arguments.size() + 1);
        for (std::size_t i = 0; i < arguments.size(); ++i) argv[i] = arguments[i].data();
        const pid_t child = fork();
        REQUIRE(child >= 0);
        if (child > 0) return child;
        if (chdir(folder_.c_str()) == 0) {
            dup2(open("in", O_RDONLY | O_CREAT, 0600), STDIN_FILENO);
            dup2(open("out", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
            dup2(open("err", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
            execv(argv[0], argv.data());
        }
        _exit(127);
    }

    std::filesystem::path folder_ = MATCH3_SCRATCH_DIR;
};

} // namespace sim_test

#endif
