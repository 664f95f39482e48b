// The changes that the spelling of a token settles.
#include "port/helper/intrinsics.h"
#include "port/helper/rewriter.h"
#include "port/helper/word_lists.h"

namespace clatelier {

namespace {

struct Respelling
{
    std::string text;
    std::string rule;
};

const std::map<std::string, Respelling, std::less<>> &respellings()
{
    static const auto all = [] {
        std::map<std::string, Respelling, std::less<>> table = {{"__global__", {"__kernel", "kernel"}},
                                                                {"__shared__", {"__local", "shared"}},
                                                                {"__constant__", {"__constant", "constant"}},
                                                                {"__restrict__", {"restrict", "spelling"}},
                                                                {"__restrict", {"restrict", "spelling"}},
                                                                {"nullptr", {"0", "spelling"}},
                                                                {"NULL", {"0", "spelling"}},
                                                                {"LLONG_MAX", {"LONG_MAX", "spelling"}},
                                                                {"LLONG_MIN", {"LONG_MIN", "spelling"}},
                                                                {"ULLONG_MAX", {"ULONG_MAX", "spelling"}},
                                                                {"INT32_MAX", {"INT_MAX", "spelling"}},
                                                                {"INT32_MIN", {"INT_MIN", "spelling"}},
                                                                {"UINT32_MAX", {"UINT_MAX", "spelling"}},
                                                                {"UINT64_MAX", {"ULONG_MAX", "spelling"}},
                                                                {"RAND_MAX", {"INT_MAX", "spelling"}},
                                                                {"CUDART_INF_F", {"INFINITY", "spelling"}},
                                                                {"CUDART_PI_F", {"M_PI_F", "spelling"}},
                                                                {"CUDART_PI", {"M_PI", "spelling"}},
                                                                {"static_assert", {"_Static_assert", "spelling"}},
                                                                {"dim3", {"uint3", "type"}},
                                                                {"ssize_t", {"long", "type"}}};
        const std::map<std::string, std::string> widths = {
            {"8", "char"}, {"16", "short"}, {"32", "int"}, {"64", "long"}};
        for (const std::string sign : {"", "u"}) {
            for (const auto &[bits, type] : widths)
                table[joined({sign, "int", bits, "_t"}, "")] = {sign + type, "type"};
            for (const char lanes : {'2', '3', '4'})
                table[sign + "longlong" + lanes] = {sign + "long" + lanes, "type"};
        }
        for (const std::string &name : wordsOf("Add Sub Min Max And Or Xor Exch CAS"))
            table["atomic" + name] = {atomicFor("atomic" + name, "int", "__global").openCl, "atomic"};
        return table;
    }();
    return all;
}

bool isVectorName(std::string_view name)
{
    return !name.empty() && isAmong(name.substr(name.size() - 1), "2 3 4") &&
           isAmong(name.substr(0, name.size() - 1),
                   "char uchar short ushort int uint long ulong longlong ulonglong float double");
}

} // namespace

void Rewriter::rewriteWords()
{
    for (int token = 0; token < m_tokens.size(); ++token) {
        const Token &word = m_tokens[token];
        if (!m_outline.isKept(token) || m_settled.contains(token))
            continue;
        const Span line = word.directive >= 0 ? m_tokens.directives()[word.directive] : Span();
        if (token == line.first && isAmong(m_tokens[token + 1].text, "error pragma"))
            token = line.last;
        else if (token == line.first)
            ++token;
        else if (word.isWord)
            token = rewriteWord(token);
        else
            rewriteLiteral(token);
    }
    for (int piece = 0; piece < m_tokens.pieceCount(); ++piece) {
        const Span root = m_tokens.rootOf(piece);
        const std::string word(m_tokens.pieceText(piece));
        if (!m_outline.isKept(root.first) || m_code.declares(word))
            continue;
        if (const std::string_view obstacle = obstacleOf(word); !obstacle.empty())
            m_result.flags.push_back(
                {std::string(obstacle), m_tokens.rangeOf(root), word == "<<<" ? "<<<…>>>" : word, true});
        else if (isAmong(word, "assert __threadfence __threadfence_system"))
            m_result.flags.push_back(
                {word == "assert" ? "cuda-assert" : "cuda-fence", m_tokens.rangeOf(root), word, false});
    }
}

int Rewriter::rewriteWord(int token)
{
    const std::string word(m_tokens[token].text);
    const bool isCalled = m_tokens[token + 1].text == "(";
    if (m_tokens[token + 1].text == "::" && !m_code.declares(word)) {
        m_common.replace(Span{token, token + 1}, {}, "linkage");
        return token + 1;
    }
    if (isCalled ? m_code.declaresCallable(word) : m_code.declares(word)) {
        if (m_code.nameOf(word) != word)
            m_common.replace(token, m_code.nameOf(word), "reserved");
        if (!word.starts_with("__"))
            return token;
    }
    if (isAmong(word, "threadIdx blockIdx blockDim gridDim"))
        return rewriteId(token);
    if (isCalled && isAmong(word, "__syncthreads __threadfence __threadfence_block __threadfence_system")) {
        const bool isBarrier = word == "__syncthreads";
        m_common.replace(Span{token, token + 2},
                         std::string(isBarrier ? "barrier" : "mem_fence") +
                             "(CLK_LOCAL_MEM_FENCE | CLK_GLOBAL_MEM_FENCE)",
                         isBarrier ? "barrier" : "fence");
    } else if (isCalled && word.starts_with("make_") && isVectorName(std::string_view(word).substr(5))) {
        m_common.replace(token, '(' + replaced(word.substr(5), "longlong", "long") + ')', "vector");
    } else if (isCalled && word == "assert") {
        m_common.replace(token, "(void)", "dropped");
    } else if (const auto intrinsic = intrinsics().find(word); isCalled && intrinsic != intrinsics().end()) {
        require(intrinsic->second.definition);
        if (intrinsic->second.openCl != word)
            m_common.replace(token, intrinsic->second.openCl, intrinsic->second.rule);
    } else if (const auto other = respellings().find(word); other != respellings().end()) {
        m_common.replace(token, other->second.text, other->second.rule);
    } else {
        return rewriteQualifier(token);
    }
    return token;
}

int Rewriter::rewriteId(int token)
{
    static const std::map<std::string_view, std::string> functions = {{"threadIdx", "get_local_id"},
                                                                      {"blockIdx", "get_group_id"},
                                                                      {"blockDim", "get_local_size"},
                                                                      {"gridDim", "get_num_groups"}};
    const std::string_view axis = m_tokens[token + 2].text;
    std::string function = functions.at(m_tokens[token].text);
    if (m_tokens[token + 1].text != "." || !isAmong(axis, "x y z")) {
        m_common.replace(token, replaced("((uint3)(@(0), @(1), @(2)))", "@", function),
                         std::string(m_tokens[token].text));
        return token;
    }
    if (m_hoisted.contains(token)) {
        m_common.replace(Span{token, token + 2}, m_code.freshName("local_size_" + std::string(axis)), "size-in-loop");
        return token + 2;
    }
    // The ids along this axis that follow one another from here, such as "blockIdx*blockDim+threadIdx".
    std::vector<std::string> runs = {std::string(m_tokens[token].text)};
    for (int next = token + 4; runs.size() < 3 && functions.contains(m_tokens[next].text) &&
                               m_tokens[next + 2].text == axis && !m_hoisted.contains(next);
         next += 4)
        runs.push_back(runs.back() + std::string(m_tokens[next - 1].text) + std::string(m_tokens[next].text));
    const std::string_view before = m_tokens[token - 1].text;
    // Several ids become one only where they are one operand, which a macro without brackets may undo.
    const auto standsAlone = [&](int last) {
        if (const auto ends = m_ends.find(token); ends != m_ends.end())
            return ends->second.contains(last);
        return isAmong(before, "= ( [") && isAmong(m_tokens[last + 1].text, "; ) ]") &&
               m_tokens[last + 1].directive == m_tokens[token].directive;
    };
    std::string rule = runs.front();
    int last = token + 2;
    if (runs.size() == 3 && standsAlone(token + 10) &&
        isAmong(runs[2], "blockIdx*blockDim+threadIdx blockDim*blockIdx+threadIdx threadIdx+blockIdx*blockDim "
                         "threadIdx+blockDim*blockIdx")) {
        function = "get_global_id";
        rule = "global-id";
        last = token + 10;
    } else if (runs.size() >= 2 && standsAlone(token + 6) && isAmong(runs[1], "blockDim*gridDim gridDim*blockDim")) {
        function = "get_global_size";
        rule = "global-size";
        last = token + 6;
    }
    const auto seen = m_needsCast.find(token);
    const bool needsCast = seen == m_needsCast.end() || seen->second;
    m_common.before(token, needsCast ? "(uint)" : "", "id-width");
    m_common.replace(Span{token, last}, function + '(' + std::to_string(axis[0] - 'x') + ')', rule);
    return last;
}

int Rewriter::rewriteQualifier(int token)
{
    const std::string_view word = m_tokens[token].text;
    const int end = m_tokens.find(token, "( = ; { [");
    // A macro of the source may give one of CUDA's words a meaning, for a compiler that lacks it.
    const bool isDefinedHere =
        m_tokens[token].directive >= 0 && isAmong(m_tokens[token - 1].text, "define ifndef ifdef");
    if (isDefinedHere)
        return token;
    if (word == "long" && m_tokens[token + 1].text == "long") {
        m_common.replace(Span{token, token + 1}, "long", "long-long");
        return token + 1;
    }
    if (word == "__launch_bounds__" && m_tokens[token + 1].text == "(") {
        m_common.remove({token, m_tokens.closerOf(token + 1)}, "dropped");
        return m_tokens.closerOf(token + 1);
    }
    if (isAmong(word, "__align__ alignas") && m_tokens[token + 1].text == "(") {
        m_common.replace(token, "__attribute__((aligned", "spelling");
        m_common.after(m_tokens.closerOf(token + 1), "))", {});
    } else if (word == "constexpr" && m_tokens[end].text != "(") {
        m_common.replace(token, "const", "spelling");
    } else if (isAmong(word, "__device__ __host__")) {
        m_common.remove({token, token}, "device");
    } else if (isAmong(word, "inline __inline__ __inline __forceinline__ __noinline__ constexpr register noexcept "
                             "__grid_constant__") ||
               (word == "static" &&
                (m_tokens.find(token, "__global__ ( ;") < end || m_tokens[token - 1].text == "__global__"))) {
        m_common.remove({token, token}, "dropped");
    } else if (word == "extern" && m_tokens[token + 1].text == "\"C\"") {
        m_common.remove({token, token + 1}, "linkage");
    }
    return token;
}

void Rewriter::rewriteLiteral(int token)
{
    const std::string old(m_tokens[token].text);
    std::string text = old;
    if (old == "::") {
        m_common.replace(token, {}, "linkage");
    } else if (std::isdigit(static_cast<unsigned char>(old.front())) != 0) {
        text = replaced(replaced(replaced(old, "ll", "l"), "LL", "L"), "'", "");
    } else if (old.front() == '"') {
        for (std::size_t at = text.find('%'); at != std::string::npos; at = text.find('%', at + 1)) {
            at = std::min(text.find_first_not_of("-+ #0123456789.", at + 1), text.size() - 1);
            if (text[at] == 'z')
                text[at] = 'l';
            else if (text[at] == 'l' && std::string_view("lfeg").find(text[at + 1]) != std::string_view::npos)
                text.erase(at, 1);
        }
    }
    if (text != old)
        m_common.replace(token, text, "long-long");
}

} // namespace clatelier
