#include "Output.h"
#include "WindowsApi.h"

#include <system_error>

#ifndef _WIN32
#include <cerrno>
#include <fcntl.h>
#include <netdb.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>
#endif

namespace repscope {
namespace {

constexpr int kPollMs = 20;

#ifdef _WIN32
using Socket = SOCKET;
using Length = int;
using AddressLength = int;
constexpr Socket kNoSocket = INVALID_SOCKET;
constexpr int kNoSignal = 0;
constexpr int kStopSending = SD_SEND;

struct SocketLibrary {
    SocketLibrary() : started(WSAStartup(MAKEWORD(2, 2), &data) == 0) {}
    ~SocketLibrary() {
        if (started) {
            WSACleanup();
        }
    }
    WSADATA data;
    bool started;
};

int lastError() {
    return WSAGetLastError();
}

bool mustWait(int error) {
    return error == WSAEWOULDBLOCK;
}

bool configure(Socket handle) {
    u_long nonBlocking = 1;
    SetHandleInformation(reinterpret_cast<HANDLE>(handle), HANDLE_FLAG_INHERIT, 0);
    return ioctlsocket(handle, static_cast<long>(FIONBIO), &nonBlocking) == 0;
}

int pollOnce(pollfd& request) {
    return WSAPoll(&request, 1, kPollMs);
}

void closeSocket(Socket handle) {
    closesocket(handle);
}
#else
using Socket = int;
using Length = std::size_t;
using AddressLength = socklen_t;
constexpr Socket kNoSocket = -1;
constexpr int kNoSignal = MSG_NOSIGNAL; // SIGPIPE would kill the game when the recorder goes away.
constexpr int kStopSending = SHUT_WR;

struct SocketLibrary {};

int lastError() {
    return errno;
}

bool mustWait(int error) {
    return error == EAGAIN || error == EINPROGRESS || error == EINTR;
}

bool configure(Socket handle) {
    return fcntl(handle, F_SETFD, FD_CLOEXEC) == 0 && fcntl(handle, F_SETFL, O_NONBLOCK) == 0;
}

int pollOnce(pollfd& request) {
    return poll(&request, 1, kPollMs);
}

void closeSocket(Socket handle) {
    ::close(handle);
}
#endif

class SocketOutput final : public Output {
public:
    SocketOutput(std::string host, std::string port) : host_(std::move(host)), port_(std::move(port)) {}
    ~SocketOutput() override { disconnect(); }

    std::string open(const std::atomic<bool>& abandoned) override {
        // Some resolvers would wrap a larger number round to another port.
        if (port_.size() > 5 || (port_.size() == 5 && port_ > "65535")) {
            return "cannot connect to " + name() + ": a port is at most 65535";
        }
        addrinfo hints{};
        hints.ai_socktype = SOCK_STREAM;
        addrinfo* addresses = nullptr;
        if (getaddrinfo(host_.c_str(), port_.c_str(), &hints, &addresses) != 0) {
            return "cannot connect to " + name() + ": unknown host";
        }
        std::string problem;
        for (const addrinfo* address = addresses; address != nullptr; address = address->ai_next) {
            problem = connectTo(*address, abandoned);
            if (problem.empty()) {
                break;
            }
        }
        freeaddrinfo(addresses);
        return problem;
    }

    std::string write(std::string_view text, const std::atomic<bool>& abandoned) override {
        while (!text.empty()) {
            const auto sent = send(socket_, text.data(), static_cast<Length>(text.size()), kNoSignal);
            if (sent >= 0) {
                text.remove_prefix(static_cast<std::size_t>(sent));
            } else if (const int error = lastError(); !mustWait(error)) {
                return lost(error);
            } else if (!await(POLLOUT, abandoned)) {
                return stalled();
            }
        }
        return {};
    }

    /// A send succeeds once the system has the bytes. Only an orderly close from the recorder shows that it read them.
    std::string close(const std::atomic<bool>& abandoned) override {
        if (shutdown(socket_, kStopSending) != 0) {
            return lost(lastError());
        }
        while (await(POLLIN, abandoned)) {
            char ignored[256];
            const auto received = recv(socket_, ignored, sizeof ignored, 0);
            if (received == 0) {
                return {};
            }
            if (const int error = lastError(); received < 0 && !mustWait(error)) {
                return lost(error);
            }
        }
        return stalled();
    }

    std::string name() const override { return host_ + ":" + port_; }

private:
    std::string connectTo(const addrinfo& address, const std::atomic<bool>& abandoned) {
        disconnect();
        socket_ = socket(address.ai_family, address.ai_socktype, address.ai_protocol);
        if (socket_ == kNoSocket || !configure(socket_)) {
            return unreachable(lastError());
        }
        if (connect(socket_, address.ai_addr, static_cast<AddressLength>(address.ai_addrlen)) != 0) {
            if (const int error = lastError(); !mustWait(error)) {
                return unreachable(error);
            }
        }
        if (!await(POLLOUT, abandoned)) {
            return stalled();
        }
        int error = 0;
        AddressLength size = sizeof error;
        getsockopt(socket_, SOL_SOCKET, SO_ERROR, reinterpret_cast<char*>(&error), &size);
        return error == 0 ? "" : unreachable(error);
    }

    /// Waits until the socket is ready or has failed; false if the capture was abandoned first.
    bool await(short events, const std::atomic<bool>& abandoned) const {
        while (!abandoned) {
            pollfd request{socket_, events, 0};
            const int ready = pollOnce(request);
            if (ready > 0 || (ready < 0 && !mustWait(lastError()))) {
                return true;
            }
        }
        return false;
    }

    void disconnect() {
        if (socket_ != kNoSocket) {
            closeSocket(socket_);
            socket_ = kNoSocket;
        }
    }

    std::string unreachable(int error) const {
        return "cannot connect to " + name() + ": " + std::system_category().message(error) +
               "; is `repscope record --listen` running?";
    }

    std::string lost(int error) const {
        return "the recorder at " + name() + " went away: " + std::system_category().message(error);
    }

    std::string stalled() const {
        return "the recorder at " + name() + " did not take the rest of the capture in time";
    }

    [[maybe_unused]] SocketLibrary library_;
    std::string host_;
    std::string port_;
    Socket socket_ = kNoSocket;
};

} // namespace

std::unique_ptr<Output> socketOutput(std::string host, std::string port) {
    return std::make_unique<SocketOutput>(std::move(host), std::move(port));
}

} // namespace repscope
