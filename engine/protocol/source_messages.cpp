#include "protocol/source_messages.h"

#include "protocol/codec.h"

namespace clatelier {

CLATELIER_MESSAGE(SourceRequest, kind, source, options, offset)
CLATELIER_MESSAGE(ByteRange, begin, end)
CLATELIER_MESSAGE(ByteEdit, range, text)
CLATELIER_MESSAGE(CompilerDiagnostic, isError, range, message, fixIts, noteOffsets)
CLATELIER_MESSAGE(LayoutLeaf, path, scalar, offset)
CLATELIER_MESSAGE(TypeLayout, name, size, leaves)
CLATELIER_MESSAGE(KernelParameter, name, kind, type, isReadOnly, mayBeRead, mayBeWritten, isCompared, imageSuffix,
                  offset)
CLATELIER_MESSAGE(Variable, name, bytes, extents, range)
CLATELIER_MESSAGE(KernelSignature, name, range, parameters, dimensions, usesGroups, requiredGroup, localVariables,
                  privateVariables)
CLATELIER_MESSAGE(Lint, id, range, arguments)
CLATELIER_MESSAGE(SourceAnalysis, diagnostics, lints, kernels, types)
CLATELIER_MESSAGE(Completions, names)
CLATELIER_MESSAGE(SymbolDescription, name, declaration, definitionOffset)

Frame encodeSourceRequest(const SourceRequest &request)
{
    return encodeMessage(std::variant<SourceRequest>(request));
}

Frame encodeSourceReply(const SourceReply &reply)
{
    return encodeMessage(reply);
}

SourceRequest decodeSourceRequest(const Frame &frame)
{
    return std::get<SourceRequest>(decodeMessage<std::variant<SourceRequest>>(frame));
}

SourceReply decodeSourceReply(const Frame &frame)
{
    return decodeMessage<SourceReply>(frame);
}

} // namespace clatelier
