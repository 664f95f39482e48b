// The catalogue of mistakes that beginners make: how each is recognised, explained and mended.
#pragma once

#include "findings/finding.h"
#include "source/joined.h"
#include "source/mistakes/scene.h"

namespace clatelier {

/// How a mistake bears on the other complaints about a source.
enum class Fallout : std::uint8_t {
    /// It is reported unless its line already has an error, of which it may be a consequence.
    Usual,
    /// It is a fault whatever else is wrong, and the usual complaints on its line follow from it.
    Certain,
    /// The compiler loses its way here, so the usual complaints after it mean nothing.
    Derails,
};

struct Mistake
{
    const char *id = nullptr;
    /// A pattern for the compiler's message. Null for a mistake that only the lint of this id finds.
    const char *message = nullptr;
    /// A pattern that must match the code around the complaint, within its line. Its match is what is underlined; `\K`
    /// leaves out what came before.
    const char *code = nullptr;
    /// For a mistake that the compiler notices only further on.
    bool mayBeAnywhereInLine = false;
    /// In these and in `replacement`, %1, %2, … are the groups of `message`, then those of `code`.
    Text title;
    Text explanation;
    Text hint;
    /// The fix, as what replaces the underlined code.
    const char *replacement = nullptr;
    /// For what patterns cannot do: it may change the scene and add edits, and returns false for "not this mistake".
    /// An entry with neither this nor a replacement passes on clang's own fix.
    bool (*examine)(Scene &) = nullptr;
    /// Needed only where the edits differ from one another.
    Text fixLabel;
    Fallout fallout = Fallout::Usual;
    /// CompileError stands for "as the compiler rates it". Of the others only Recursion is an error by itself.
    FindingKind kind = FindingKind::CompileError;
};

/// Matches every compiler's way of saying that it does not know a name. It has no groups.
inline constexpr const char *unknownName =
    "undeclared identifier|unknown type name|implicit declaration of function|undeclared function|\" is undefined";

/// Every entry. The first that fits a complaint explains it, so the specific come before the general.
const std::vector<Mistake> &mistakeCatalogue();

std::vector<Mistake> typographyMistakes();
std::vector<Mistake> cudaMistakes();
std::vector<Mistake> hostCodeMistakes();
std::vector<Mistake> kernelMistakes();
std::vector<Mistake> memoryMistakes();
std::vector<Mistake> vectorMistakes();
std::vector<Mistake> numberMistakes();
std::vector<Mistake> nameMistakes();
std::vector<Mistake> syntaxMistakes();

} // namespace clatelier
