#pragma once

#include <match3/hide_macros.inc>

#include <match3/core/problems.hpp>
#include <match3/core/result.hpp>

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
#include <share.h>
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
inline File open_to_read(const std::filesystem::path& path) { return File{_wfsopen(path.c_str(), L"rb", _SH_DENYNO)}; }
inline File create_new(const std::filesystem::path& path) {
    int descriptor = -1;
    errno = _wsopen_s(&descriptor, path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _SH_DENYNO,
                      _S_IREAD | _S_IWRITE);
    return File{descriptor < 0 ? nullptr : _fdopen(descriptor, "wb")};
}
inline bool sync_file(std::FILE* file) { return _commit(_fileno(file)) == 0; }
inline void sync_folder(const std::filesystem::path& /*folder*/) {}
inline int process_id() { return _getpid(); }
#else
inline File open_to_read(const std::filesystem::path& path) { return File{std::fopen(path.c_str(), "rb")}; }
inline File create_new(const std::filesystem::path& path) { return File{std::fopen(path.c_str(), "wbx")}; }
inline bool sync_file(std::FILE* file) {
#ifdef F_FULLFSYNC
    // Apple's fsync() leaves the data in the drive's cache, but is all that some file systems have.
    if (fcntl(fileno(file), F_FULLFSYNC) != -1) return true;
#endif
    return fsync(fileno(file)) == 0;
}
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

/// The name that a new file must take to replace the one at `path`: the end of its symbolic links, if it has any.
/// No file need be there yet.
inline Result<std::filesystem::path, Problems> name_to_replace(std::filesystem::path path) {
    namespace fs = std::filesystem;
    std::error_code error;
    // This also finds a circle of links, and a name that is too long.
    const fs::file_status previous = fs::status(path, error);
    if (!fs::status_known(previous)) return file_problem("write", error);
    if (fs::exists(previous) && !fs::is_regular_file(previous))
        return Problems{{"", "cannot write the file: a folder or a device has that name"}};
    constexpr int most_links = 64;
    for (int links = 0; links < most_links && fs::is_symlink(path, error); ++links) {
        path = path.parent_path() / fs::read_symlink(path, error);
        if (error) return file_problem("write", error);
    }
    return path;
}

/// Creates a file beside `target` under a name that no other writer has, and sets `name` to it. That name is not
/// made from the target's, which may be as long as a name can be.
inline File create_beside(const std::filesystem::path& target, std::filesystem::path& name) {
    for (int attempt = 0; attempt < 1000; ++attempt) {
        name = target.parent_path() / join({".match3-", process_id(), "-", attempt, ".tmp"});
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

/// What is left of an open stream, such as stdin. It stops reading as soon as there are more than `most_bytes`.
inline Result<std::string, Problems> read_stream(std::FILE* stream, std::size_t most_bytes) {
    std::string text;
    std::array<char, 4096> block{};
    for (std::size_t count = block.size(); count == block.size();) {
        count = std::fread(block.data(), 1, block.size(), stream);
        if (std::ferror(stream) != 0) return detail::file_problem("read", detail::last_error());
        if (count > most_bytes - text.size()) return Problems{detail::too_large(most_bytes)};
        text.append(block.data(), count);
    }
    return text;
}

/// The bytes of a file or pipe, within the same bound.
inline Result<std::string, Problems> read_file(const std::filesystem::path& path, std::size_t most_bytes) {
    const detail::File file = detail::open_to_read(path);
    if (!file) return detail::file_problem("read", detail::last_error());
    return read_stream(file.get(), most_bytes);
}

/// Why replace_file() could not even begin, for asking before long work. It changes no file.
[[nodiscard]] inline Problems check_writable(const std::filesystem::path& path) {
    const Result<std::filesystem::path, Problems> target = detail::name_to_replace(path);
    if (!target) return target.error();
    std::filesystem::path beside;
    if (!detail::create_beside(*target, beside)) return detail::file_problem("write", detail::last_error());
    std::error_code ignored;
    std::filesystem::remove(beside, ignored);
    return {};
}

/// Creates or replaces a file, and returns no problems if it did. The text is written beside the file, synced and
/// renamed over it, so after a crash or on a full disk the file is either the previous one or the new one, whole.
/// It keeps the file's permissions, and follows a symbolic link, even to a file that is yet to be made.
[[nodiscard]] inline Problems replace_file(const std::filesystem::path& path, std::string_view text) {
    namespace fs = std::filesystem;
    const Result<fs::path, Problems> target = detail::name_to_replace(path);
    if (!target) return target.error();

    fs::path beside;
    detail::File file = detail::create_beside(*target, beside);
    if (!file) return detail::file_problem("write", detail::last_error());
    // Some file systems have no permissions, and that must not stop a save.
    std::error_code ignored;
    if (const fs::file_status previous = fs::status(*target, ignored); fs::exists(previous))
        fs::permissions(beside, previous.permissions(), ignored);
    std::error_code error = detail::write_and_close(std::move(file), text);
    if (!error) fs::rename(beside, *target, error);
    if (error) {
        fs::remove(beside, ignored);
        return detail::file_problem("write", error);
    }
    detail::sync_folder(target->parent_path());
    return {};
}

} // namespace match3

#include <match3/restore_macros.inc>
