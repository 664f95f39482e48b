// clatelier-source: parses OpenCL C with libclang for a client on standard input.
#include "source/helper/layouts.h"
#include "source/helper/lints.h"
#include "source/helper/signatures.h"
#include "source/helper/symbols.h"
#include "system/helper_side.h"

#include <cstdlib>
#include <iostream>

namespace clatelier {

namespace {

// A few lines of macros can expand to more than any machine holds.
constexpr std::uint64_t memoryLimit = std::uint64_t{2} << 30U;

SourceReply answer(Unit &unit, const SourceRequest &request)
{
    unit.parse(request.source, request.options);
    const SyntaxTree tree(unit);
    if (request.kind == SourceRequest::Kind::Describe)
        return describeSymbol(tree, request.offset);
    if (request.kind == SourceRequest::Kind::Complete) {
        Completions completions;
        const std::string_view before = unit.text({0, request.offset});
        if (!before.ends_with('.') && !before.ends_with("->"))
            completions.names = macrosBefore(tree, request.offset);
        for (std::string &name : unit.completions(request.offset))
            completions.names.push_back(std::move(name));
        return completions;
    }
    SourceAnalysis analysis{unit.diagnostics(), {}, kernelSignatures(tree), declaredTypes(tree)};
    analysis.lints = findLints(tree, analysis.kernels);
    return analysis;
}

[[noreturn]] void serve()
{
    const Channel channel = adoptStandardStreams(false);
    limitMemory(memoryLimit);
    Unit unit;
    for (;;)
        channel.send(encodeSourceReply(answer(unit, decodeSourceRequest(channel.receive()))));
}

} // namespace

} // namespace clatelier

int main(int argc, char ** /*argv*/)
{
    if (argc > 1) {
        std::cerr << "usage: clatelier-source\nClatelier starts this program itself, to check kernels.\n";
        return 2;
    }
    // Otherwise libclang starts a thread for every parse.
    ::setenv("LIBCLANG_NOTHREADS", "1", 1);
    try {
        clatelier::serve();
    } catch (const std::exception &error) {
        std::cerr << "clatelier-source: " << error.what() << '\n';
    }
    std::_Exit(1);
}
