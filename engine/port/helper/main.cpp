// clatelier-port: ports CUDA sources with libclang for a client on standard input.
#include "port/helper/host_reader.h"
#include "system/helper_side.h"

#include <cstdlib>
#include <iostream>

namespace clatelier {

namespace {

// A few lines of macros can expand to more than any machine holds.
constexpr std::uint64_t memoryLimit = std::uint64_t{2} << 30U;

PortReply answer(const PortRequest &request)
{
    const CudaTree tree(request);
    Outline outline(tree);
    const DeviceCode code(tree, outline, request.builtinNames);
    const Rewritten rewritten = Rewriter(tree, outline, code).run(request.refused);
    PortReply reply{rewritten.edits, rewritten.flags};
    for (const DeviceFunction &function : code.functions()) {
        if (rewritten.inputs.contains(function.node))
            reply.kernels.push_back(function.name);
    }
    LaunchPlan plan(tree, code, rewritten, reply);
    HostReader(tree, outline, plan).read();
    return reply;
}

[[noreturn]] void serve()
{
    const Channel channel = adoptStandardStreams(false);
    limitMemory(memoryLimit);
    for (;;)
        channel.send(encodePortReply(answer(decodePortRequest(channel.receive()))));
}

} // namespace

} // namespace clatelier

int main(int argc, char ** /*argv*/)
{
    if (argc > 1) {
        std::cerr << "usage: clatelier-port\nClatelier starts this program itself, to port CUDA sources.\n";
        return 2;
    }
    // Otherwise libclang starts a thread for every parse.
    ::setenv("LIBCLANG_NOTHREADS", "1", 1);
    try {
        clatelier::serve();
    } catch (const std::exception &error) {
        std::cerr << "clatelier-port: " << error.what() << '\n';
    }
    std::_Exit(1);
}
