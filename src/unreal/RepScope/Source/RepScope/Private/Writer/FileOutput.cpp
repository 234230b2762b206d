#include "Output.h"
#include "WindowsApi.h"

#include <cerrno>
#include <cstdio>
#include <system_error>
#include <utility>

namespace repscope {
namespace {

/// Fails with EEXIST if the file exists. Others may read it while it grows.
std::FILE* createNew(const std::string& path) {
#ifdef _WIN32
    std::wstring wide(path.size() + 1, L'\0');
    MultiByteToWideChar(CP_UTF8, 0, path.c_str(), -1, wide.data(), static_cast<int>(wide.size()));
    int descriptor = -1;
    errno = _wsopen_s(&descriptor, wide.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _SH_DENYWR,
                      _S_IREAD | _S_IWRITE);
    return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
#else
    return std::fopen(path.c_str(), "wbx");
#endif
}

std::string numbered(std::string path, int number) {
    const std::size_t fileName = path.find_last_of("/\\") + 1;
    const std::size_t dot = path.rfind('.');
    const bool hasExtension = dot != std::string::npos && dot > fileName;
    return path.insert(hasExtension ? dot : path.size(), "-" + std::to_string(number));
}

class FileOutput final : public Output {
public:
    explicit FileOutput(std::string path) : path_(std::move(path)) {}

    ~FileOutput() override {
        if (file_ != nullptr) {
            std::fclose(file_);
        }
    }

    std::string open(const std::atomic<bool>&) override {
        const std::string wanted = path_;
        for (int number = 2; (file_ = createNew(path_)) == nullptr; ++number) {
            if (errno != EEXIST) {
                return failure("cannot create ");
            }
            path_ = numbered(wanted, number);
        }
        return {};
    }

    std::string write(std::string_view text, const std::atomic<bool>&) override {
        // Flushed at once, so that a crash of the game loses nothing that reached this far.
        const bool written = std::fwrite(text.data(), 1, text.size(), file_) == text.size() && std::fflush(file_) == 0;
        return written ? "" : failure("cannot write ");
    }

    std::string close(const std::atomic<bool>&) override {
        return std::fclose(std::exchange(file_, nullptr)) == 0 ? "" : failure("cannot write ");
    }

    std::string name() const override { return path_; }

private:
    std::string failure(const char* what) const {
        const int error = errno;
        return what + path_ + ": " + std::generic_category().message(error);
    }

    std::string path_;
    std::FILE* file_ = nullptr;
};

} // namespace

std::unique_ptr<Output> fileOutput(std::string path) {
    return std::make_unique<FileOutput>(std::move(path));
}

} // namespace repscope
