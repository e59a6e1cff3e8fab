#include "support.hpp"

#include <match3/io/files.hpp>

#ifdef __linux__
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

namespace match3::test {

TEST_CASE("a file is replaced whole, with nothing left beside it, and read within a bound") {
    const Scratch folder;
    for (const std::string& text : {std::string(4096, 'a'), std::string{}, std::string{"a\r\n\0b", 5}}) {
        check_problems(replace_file(folder / "save", text), {});
        CHECK(*read_file(folder / "save", text.size()) == text);
    }
    CHECK(folder.count_files() == 1);
    check_problems(read_file(folder / "save", 4).error(), {{"", "the most is 4 bytes"}});
}

TEST_CASE("a file that cannot be read or written says why") {
    const Scratch folder;
    check_problems(read_file(folder / "none", 10).error(), {{"", "cannot read the file: No such file"}});
    check_problems(read_file(folder / "", 10).error(), {{"", "cannot read the file"}});
    check_problems(replace_file(folder / "none/save", "a"), {{"", "cannot write the file: No such file"}});
    check_problems(replace_file(folder / "", "a"), {{"", "a folder"}});
    CHECK(folder.count_files() == 0);
}

TEST_CASE("asking whether a file can be written changes nothing") {
    const Scratch folder;
    check_problems(replace_file(folder / "old", "kept"), {});
    check_problems(check_writable(folder / "old"), {});
    check_problems(check_writable(folder / "new"), {});
    check_problems(check_writable(folder / "none/new"), {{"", "cannot write the file: No such file"}});
    CHECK(text_of(folder / "old") == "kept");
    CHECK(folder.count_files() == 1);
}

#ifdef __linux__
TEST_CASE("replacing keeps a file's permissions and a link to it") {
    namespace fs = std::filesystem;
    const Scratch folder;
    check_problems(replace_file(folder / "save", "old"), {});
    fs::permissions(folder / "save", fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("save", folder / "link");
    check_problems(replace_file(folder / "link", "new"), {});
    CHECK(fs::is_symlink(folder / "link"));
    CHECK(text_of(folder / "save") == "new");
    CHECK(fs::status(folder / "save").permissions() == (fs::perms::owner_read | fs::perms::owner_write));
}

TEST_CASE("a link to a file that is yet to be made is followed, and a circle of links is refused") {
    namespace fs = std::filesystem;
    const Scratch folder;
    fs::create_directory(folder / "cloud");
    fs::create_symlink("cloud/link", folder / "link");
    fs::create_symlink("save", folder / "cloud/link");
    check_problems(replace_file(folder / "link", "new"), {});
    CHECK((fs::is_symlink(folder / "link") && fs::is_symlink(folder / "cloud/link")));
    CHECK(text_of(folder / "cloud/save") == "new");

    fs::create_symlink("circle", folder / "circle");
    fs::create_symlink("unmounted/save", folder / "astray");
    for (const char* link : {"circle", "astray"}) {
        check_problems(replace_file(folder / link, "new"), {{"", "cannot write the file"}});
        CHECK(fs::is_symlink(folder / link));
    }
}

TEST_CASE("a file's name may be as long as the system allows") {
    const Scratch folder;
    for (const std::size_t length : {248U, 255U}) {
        const std::filesystem::path file = folder / std::string(length, 'n');
        check_problems(replace_file(file, "text"), {});
        CHECK(text_of(file) == "text");
    }
    check_problems(replace_file(folder / std::string(256, 'n'), "text"), {{"", "too long"}});
    CHECK(folder.count_files() == 2);
}

TEST_CASE("a full disk or a crash in mid-write leaves the previous file") {
    const Scratch folder;
    check_problems(replace_file(folder / "save", "previous"), {});
    // A child may write 100 bytes. The next either fails, as on a full disk, or ends the child.
    const auto write_too_much = [&](void (*on_excess)(int), std::size_t bytes) {
        const pid_t child = fork();
        if (child == 0) {
            const rlimit limit{100, 100};
            setrlimit(RLIMIT_FSIZE, &limit);
            std::signal(SIGXFSZ, on_excess);
            _exit(static_cast<int>(replace_file(folder / "save", std::string(bytes, 'n')).size()));
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WEXITSTATUS(status);
    };
    for (const std::size_t bytes : {200U, 100'000U}) {
        CHECK(write_too_much(SIG_IGN, bytes) == 1);
        CHECK(text_of(folder / "save") == "previous");
        CHECK(folder.count_files() == 1);
    }
    CHECK(write_too_much([](int) { _exit(9); }, 200) == 9);
    CHECK(text_of(folder / "save") == "previous");
    check_problems(replace_file(folder / "save", "next"), {});
    CHECK(text_of(folder / "save") == "next");
}
#endif

} // namespace match3::test
