#pragma once

#include <match3/hide_macros.inc>

#include <match3/board/result.hpp>
#include <match3/level/problems.hpp>

#include <array>
#include <cerrno>
#include <cstddef>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <sys/stat.h>
#ifdef _WIN32
#include <io.h>
#include <process.h>
#else
#include <unistd.h>
#endif

// Whole files. Nothing here throws. A problem does not name its file: to_string(problems, name) adds that.
namespace match3 {
namespace detail {

struct CloseFile {
    void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

#ifdef _WIN32
inline File open_to_read(const std::filesystem::path& path) { return File{_wfopen(path.c_str(), L"rb")}; }
inline File create_new(const std::filesystem::path& path) {
    const int descriptor = _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
    return File{descriptor < 0 ? nullptr : _fdopen(descriptor, "wb")};
}
inline bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }
inline void sync_folder(const std::filesystem::path& /*folder*/) {}
inline int process_id() { return _getpid(); }
#else
inline File open_to_read(const std::filesystem::path& path) { return File{std::fopen(path.c_str(), "rb")}; }
inline File create_new(const std::filesystem::path& path) { return File{std::fopen(path.c_str(), "wbx")}; }
inline bool sync_file(std::FILE* file) { return fsync(fileno(file)) == 0; }
/// Makes a rename last. Where it fails, a power cut brings back the previous file, which is still whole.
inline void sync_folder(const std::filesystem::path& folder) {
    if (const File opened = open_to_read(folder.empty() ? "." : folder)) sync_file(opened.get());
}
inline int process_id() { return getpid(); }
#endif

[[nodiscard]] inline std::error_code last_error() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

[[nodiscard]] inline Problems file_problem(std::string_view verb, std::error_code error) {
    return {{"", join({"cannot ", verb, " the file: ", printable(error.message(), 160)})}};
}

/// Creates a file beside `target` under a name that no other writer has, and sets `name` to it.
inline File create_beside(const std::filesystem::path& target, std::filesystem::path& name) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        name = target;
        name += join({".", process_id(), "-", attempt, ".tmp"});
        if (File file = create_new(name); file || errno != EEXIST) return file;
    }
    return nullptr;
}

inline std::error_code write_and_close(File file, std::string_view text) {
    if (!text.empty() && std::fwrite(text.data(), 1, text.size(), file.get()) != text.size()) return last_error();
    if (std::fflush(file.get()) != 0 || !sync_file(file.get())) return last_error();
    return std::fclose(file.release()) == 0 ? std::error_code{} : last_error();
}

} // namespace detail

/// The bytes of a file or pipe. It stops reading as soon as there are more than `most_bytes`.
inline Result<std::string, Problems> read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    const detail::File file = detail::open_to_read(path);
    if (!file) return detail::file_problem("read", detail::last_error());
    std::string text;
    std::array<char, 4096> block{};
    for (std::size_t count = block.size(); count == block.size();) {
        count = std::fread(block.data(), 1, block.size(), file.get());
        if (std::ferror(file.get()) != 0) return detail::file_problem("read", detail::last_error());
        if (count > most_bytes - text.size()) return Problems{detail::too_large(most_bytes)};
        text.append(block.data(), count);
    }
    return text;
}

/// Creates or replaces a file, and returns no problems if it did. The text is written beside the file, synced and
/// renamed over it, so after a crash or on a full disk the file is either the previous one or the new one, whole.
/// It keeps the file's permissions, and follows a symbolic link to it.
[[nodiscard]] inline Problems replace_file(const std::filesystem::path& path, std::string_view text) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::file_status previous = fs::status(path, error);
    if (fs::exists(previous) && !fs::is_regular_file(previous))
        return {{"", "cannot write the file: a folder or a device has that name"}};
    error.clear();
    const fs::path target = fs::exists(previous) ? fs::canonical(path, error) : path;
    if (error) return detail::file_problem("write", error);

    fs::path beside;
    detail::File file = detail::create_beside(target, beside);
    if (!file) return detail::file_problem("write", detail::last_error());
    // Some file systems have no permissions, and that must not stop a save.
    std::error_code ignored;
    if (fs::exists(previous)) fs::permissions(beside, previous.permissions(), ignored);
    error = detail::write_and_close(std::move(file), text);
    if (!error) fs::rename(beside, target, error);
    if (error) {
        fs::remove(beside, ignored);
        return detail::file_problem("write", error);
    }
    detail::sync_folder(target.parent_path());
    return {};
}

} // namespace match3

#include <match3/restore_macros.inc>
