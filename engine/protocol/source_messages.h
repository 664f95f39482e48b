// What a client and clatelier-source, the libclang helper, say to each other. Places are byte offsets in the source.
#pragma once

#include "system/channel.h"

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace clatelier {

struct SourceRequest
{
    enum class Kind : std::uint8_t { Analyse, Complete, Describe };

    Kind kind = Kind::Analyse;
    /// Complete: its headers are already part of it.
    std::string source;
    std::vector<std::string> options;
    /// Where to complete or describe.
    std::int64_t offset = 0;
};

/// Both are -1 for a place outside the source.
struct ByteRange
{
    std::int64_t begin = -1;
    std::int64_t end = -1;
};

struct ByteEdit
{
    ByteRange range;
    std::string text;
};

struct CompilerDiagnostic
{
    bool isError = false;
    ByteRange range;
    std::string message;
    std::vector<ByteEdit> fixIts;
    std::vector<std::int64_t> noteOffsets;
};

/// One number inside a type.
struct LayoutLeaf
{
    /// The way to it, such as ".pos", ".x" or "[2]".
    std::vector<std::string> path;
    /// char, uchar, … double.
    std::string scalar;
    std::uint64_t offset = 0;
};

struct TypeLayout
{
    std::string name;
    std::uint64_t size = 0;
    /// Empty for a type that holds anything but numbers.
    std::vector<LayoutLeaf> leaves;
};

struct KernelParameter
{
    enum class Kind : std::uint8_t { Value, Global, Constant, Local, Image2d, Image3d, Sampler, Unsupported };

    std::string name;
    Kind kind = Kind::Value;
    /// Of the value, or of what the pointer points to.
    TypeLayout type;
    /// A pointer to const or constant, or a read_only image.
    bool isReadOnly = false;
    /// As far as the kernel's own body shows.
    bool mayBeRead = false;
    bool mayBeWritten = false;
    /// It appears in a condition, as a size does in a guard.
    bool isCompared = false;
    /// 'f', 'i' or 'u' after the read_image or write_image function that takes it; else 0.
    std::uint8_t imageSuffix = 0;
    std::int64_t offset = -1;
};

struct Variable
{
    std::string name;
    std::uint64_t bytes = 0;
    /// Of an array, outermost first.
    std::vector<std::uint64_t> extents;
    ByteRange range;
};

struct KernelSignature
{
    std::string name;
    ByteRange range;
    std::vector<KernelParameter> parameters;
    /// How many dimensions it asks ids or sizes of, its helpers included; 0 for none.
    std::uint32_t dimensions = 0;
    bool usesGroups = false;
    std::array<std::uint64_t, 3> requiredGroup = {};
    std::vector<Variable> localVariables;
    /// Its own, and those of the functions that it calls.
    std::vector<Variable> privateVariables;
};

/// A mistake that clang lets pass.
struct Lint
{
    std::string id;
    ByteRange range;
    std::vector<std::string> arguments;
};

struct SourceAnalysis
{
    std::vector<CompilerDiagnostic> diagnostics;
    std::vector<Lint> lints;
    std::vector<KernelSignature> kernels;
    /// The typedefs and structs of the source.
    std::vector<TypeLayout> types;
};

struct Completions
{
    std::vector<std::string> names;
};

struct SymbolDescription
{
    std::string name;
    /// Empty unless the source itself declares the symbol.
    std::string declaration;
    std::int64_t definitionOffset = -1;
};

// A message travels under its index in this list: add new ones at the end.
using SourceReply = std::variant<SourceAnalysis, Completions, SymbolDescription>;

Frame encodeSourceRequest(const SourceRequest &request);
Frame encodeSourceReply(const SourceReply &reply);
/// These throw ChannelError.
SourceRequest decodeSourceRequest(const Frame &frame);
SourceReply decodeSourceReply(const Frame &frame);

} // namespace clatelier
