#include "worker/properties.h"

#include "worker/named_constant.h"

#include <cstring>

namespace clatelier {

namespace {

enum class Shape : std::uint8_t { Number, Bytes, Flag, Text, Words, Sizes, Version, Versions, Bits, Choice, Choices };

struct Query
{
    const char *name;
    cl_uint id;
    Shape shape;
    std::span<const NamedConstant> constants = {};
};

constexpr auto deviceTypes = std::to_array<NamedConstant>({{NAMED(CL_DEVICE_TYPE_DEFAULT)},
                                                           {NAMED(CL_DEVICE_TYPE_CPU)},
                                                           {NAMED(CL_DEVICE_TYPE_GPU)},
                                                           {NAMED(CL_DEVICE_TYPE_ACCELERATOR)},
                                                           {NAMED(CL_DEVICE_TYPE_CUSTOM)}});
constexpr auto floatFeatures = std::to_array<NamedConstant>({{NAMED(CL_FP_DENORM)},
                                                             {NAMED(CL_FP_INF_NAN)},
                                                             {NAMED(CL_FP_ROUND_TO_NEAREST)},
                                                             {NAMED(CL_FP_ROUND_TO_ZERO)},
                                                             {NAMED(CL_FP_ROUND_TO_INF)},
                                                             {NAMED(CL_FP_FMA)},
                                                             {NAMED(CL_FP_SOFT_FLOAT)},
                                                             {NAMED(CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT)}});
// The last of them is defined for single precision alone, though PoCL sets it for both.
constexpr auto doubleFeatures = std::span(floatFeatures).first(floatFeatures.size() - 1);
constexpr auto executionKinds = std::to_array<NamedConstant>({{NAMED(CL_EXEC_KERNEL)}, {NAMED(CL_EXEC_NATIVE_KERNEL)}});
constexpr auto queueFeatures =
    std::to_array<NamedConstant>({{NAMED(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE)}, {NAMED(CL_QUEUE_PROFILING_ENABLE)}});
constexpr auto svmFeatures = std::to_array<NamedConstant>({{NAMED(CL_DEVICE_SVM_COARSE_GRAIN_BUFFER)},
                                                           {NAMED(CL_DEVICE_SVM_FINE_GRAIN_BUFFER)},
                                                           {NAMED(CL_DEVICE_SVM_FINE_GRAIN_SYSTEM)},
                                                           {NAMED(CL_DEVICE_SVM_ATOMICS)}});
constexpr auto atomicFeatures = std::to_array<NamedConstant>({{NAMED(CL_DEVICE_ATOMIC_ORDER_RELAXED)},
                                                              {NAMED(CL_DEVICE_ATOMIC_ORDER_ACQ_REL)},
                                                              {NAMED(CL_DEVICE_ATOMIC_ORDER_SEQ_CST)},
                                                              {NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM)},
                                                              {NAMED(CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP)},
                                                              {NAMED(CL_DEVICE_ATOMIC_SCOPE_DEVICE)},
                                                              {NAMED(CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES)}});
constexpr auto enqueueFeatures =
    std::to_array<NamedConstant>({{NAMED(CL_DEVICE_QUEUE_SUPPORTED)}, {NAMED(CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT)}});
constexpr auto affinityDomains = std::to_array<NamedConstant>({{NAMED(CL_DEVICE_AFFINITY_DOMAIN_NUMA)},
                                                               {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE)},
                                                               {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE)},
                                                               {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE)},
                                                               {NAMED(CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE)},
                                                               {NAMED(CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE)}});
constexpr auto cacheTypes =
    std::to_array<NamedConstant>({{NAMED(CL_NONE)}, {NAMED(CL_READ_ONLY_CACHE)}, {NAMED(CL_READ_WRITE_CACHE)}});
constexpr auto localMemoryTypes =
    std::to_array<NamedConstant>({{NAMED(CL_NONE)}, {NAMED(CL_LOCAL)}, {NAMED(CL_GLOBAL)}});
constexpr auto partitionKinds = std::to_array<NamedConstant>({{NAMED(CL_DEVICE_PARTITION_EQUALLY)},
                                                              {NAMED(CL_DEVICE_PARTITION_BY_COUNTS)},
                                                              {NAMED(CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN)}});

constexpr auto platformQueries = std::to_array<Query>({
    {NAMED(CL_PLATFORM_NAME), Shape::Text},
    {NAMED(CL_PLATFORM_VENDOR), Shape::Text},
    {NAMED(CL_PLATFORM_VERSION), Shape::Text},
    {NAMED(CL_PLATFORM_PROFILE), Shape::Text},
    {NAMED(CL_PLATFORM_EXTENSIONS), Shape::Words},
    {NAMED(CL_PLATFORM_EXTENSIONS_WITH_VERSION), Shape::Versions},
    {NAMED(CL_PLATFORM_NUMERIC_VERSION), Shape::Version},
    {NAMED(CL_PLATFORM_HOST_TIMER_RESOLUTION), Shape::Number},
});

constexpr auto deviceQueries = std::to_array<Query>({
    {NAMED(CL_DRIVER_VERSION), Shape::Text},
    {NAMED(CL_DEVICE_NAME), Shape::Text},
    {NAMED(CL_DEVICE_VENDOR), Shape::Text},
    {NAMED(CL_DEVICE_VERSION), Shape::Text},
    {NAMED(CL_DEVICE_PROFILE), Shape::Text},
    {NAMED(CL_DEVICE_OPENCL_C_VERSION), Shape::Text},
    {NAMED(CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED), Shape::Text},
    {NAMED(CL_DEVICE_EXTENSIONS), Shape::Words},
    {NAMED(CL_DEVICE_IL_VERSION), Shape::Words},
    {NAMED(CL_DEVICE_BUILT_IN_KERNELS), Shape::Words},
    {NAMED(CL_DEVICE_NUMERIC_VERSION), Shape::Version},
    {NAMED(CL_DEVICE_EXTENSIONS_WITH_VERSION), Shape::Versions},
    {NAMED(CL_DEVICE_ILS_WITH_VERSION), Shape::Versions},
    {NAMED(CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION), Shape::Versions},
    {NAMED(CL_DEVICE_OPENCL_C_ALL_VERSIONS), Shape::Versions},
    {NAMED(CL_DEVICE_OPENCL_C_FEATURES), Shape::Versions},
    {NAMED(CL_DEVICE_MAX_WORK_ITEM_SIZES), Shape::Sizes},
    {NAMED(CL_DEVICE_AVAILABLE), Shape::Flag},
    {NAMED(CL_DEVICE_COMPILER_AVAILABLE), Shape::Flag},
    {NAMED(CL_DEVICE_LINKER_AVAILABLE), Shape::Flag},
    {NAMED(CL_DEVICE_ENDIAN_LITTLE), Shape::Flag},
    {NAMED(CL_DEVICE_ERROR_CORRECTION_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_HOST_UNIFIED_MEMORY), Shape::Flag},
    {NAMED(CL_DEVICE_IMAGE_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_PREFERRED_INTEROP_USER_SYNC), Shape::Flag},
    {NAMED(CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS), Shape::Flag},
    {NAMED(CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_PIPE_SUPPORT), Shape::Flag},
    {NAMED(CL_DEVICE_GLOBAL_MEM_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_MAX_MEM_ALLOC_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_LOCAL_MEM_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_MAX_PARAMETER_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_PRINTF_BUFFER_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_PIPE_MAX_PACKET_SIZE), Shape::Bytes},
    {NAMED(CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT), Shape::Bytes},
    {NAMED(CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT), Shape::Bytes},
    {NAMED(CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT), Shape::Bytes},
    {NAMED(CL_DEVICE_VENDOR_ID), Shape::Number},
    {NAMED(CL_DEVICE_MAX_COMPUTE_UNITS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_CLOCK_FREQUENCY), Shape::Number},
    {NAMED(CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_WORK_GROUP_SIZE), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE), Shape::Number},
    {NAMED(CL_DEVICE_MAX_NUM_SUB_GROUPS), Shape::Number},
    {NAMED(CL_DEVICE_ADDRESS_BITS), Shape::Number},
    {NAMED(CL_DEVICE_MEM_BASE_ADDR_ALIGN), Shape::Number},
    {NAMED(CL_DEVICE_MAX_CONSTANT_ARGS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_SAMPLERS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_READ_IMAGE_ARGS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_WRITE_IMAGE_ARGS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE2D_MAX_WIDTH), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE2D_MAX_HEIGHT), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE3D_MAX_WIDTH), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE3D_MAX_HEIGHT), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE3D_MAX_DEPTH), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE_MAX_BUFFER_SIZE), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE_MAX_ARRAY_SIZE), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE_PITCH_ALIGNMENT), Shape::Number},
    {NAMED(CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT), Shape::Number},
    {NAMED(CL_DEVICE_PROFILING_TIMER_RESOLUTION), Shape::Number},
    {NAMED(CL_DEVICE_PARTITION_MAX_SUB_DEVICES), Shape::Number},
    {NAMED(CL_DEVICE_REFERENCE_COUNT), Shape::Number},
    {NAMED(CL_DEVICE_MAX_ON_DEVICE_QUEUES), Shape::Number},
    {NAMED(CL_DEVICE_MAX_ON_DEVICE_EVENTS), Shape::Number},
    {NAMED(CL_DEVICE_MAX_PIPE_ARGS), Shape::Number},
    {NAMED(CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT), Shape::Number},
    {NAMED(CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_INT), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT), Shape::Number},
    {NAMED(CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE), Shape::Number},
    {NAMED(CL_DEVICE_TYPE), Shape::Bits, deviceTypes},
    {NAMED(CL_DEVICE_SINGLE_FP_CONFIG), Shape::Bits, floatFeatures},
    {NAMED(CL_DEVICE_DOUBLE_FP_CONFIG), Shape::Bits, doubleFeatures},
    {NAMED(CL_DEVICE_EXECUTION_CAPABILITIES), Shape::Bits, executionKinds},
    {NAMED(CL_DEVICE_QUEUE_ON_HOST_PROPERTIES), Shape::Bits, queueFeatures},
    {NAMED(CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES), Shape::Bits, queueFeatures},
    {NAMED(CL_DEVICE_SVM_CAPABILITIES), Shape::Bits, svmFeatures},
    {NAMED(CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES), Shape::Bits, atomicFeatures},
    {NAMED(CL_DEVICE_ATOMIC_FENCE_CAPABILITIES), Shape::Bits, atomicFeatures},
    {NAMED(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES), Shape::Bits, enqueueFeatures},
    {NAMED(CL_DEVICE_PARTITION_AFFINITY_DOMAIN), Shape::Bits, affinityDomains},
    {NAMED(CL_DEVICE_GLOBAL_MEM_CACHE_TYPE), Shape::Choice, cacheTypes},
    {NAMED(CL_DEVICE_LOCAL_MEM_TYPE), Shape::Choice, localMemoryTypes},
    {NAMED(CL_DEVICE_PARTITION_PROPERTIES), Shape::Choices, partitionKinds},
    {NAMED(CL_DEVICE_PARTITION_TYPE), Shape::Choices, partitionKinds},
});

template <typename Item>
std::vector<Item> itemsOf(const std::string &answer)
{
    std::vector<Item> items(answer.size() / sizeof(Item));
    if (!items.empty())
        std::memcpy(items.data(), answer.data(), items.size() * sizeof(Item));
    return items;
}

std::string trimmedText(const std::string &answer)
{
    const std::string text = answer.substr(0, answer.find('\0'));
    const std::size_t first = text.find_first_not_of(' ');
    return first == std::string::npos ? std::string() : text.substr(first, text.find_last_not_of(' ') + 1 - first);
}

std::vector<std::string> wordsOf(const std::string &text)
{
    std::vector<std::string> words;
    for (std::size_t at = text.find_first_not_of(" ;"); at != std::string::npos;) {
        const std::size_t end = text.find_first_of(" ;", at);
        words.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(" ;", end);
    }
    return words;
}

std::string versionText(cl_version version)
{
    return std::to_string(CL_VERSION_MAJOR(version)) + '.' + std::to_string(CL_VERSION_MINOR(version)) + '.' +
           std::to_string(CL_VERSION_PATCH(version));
}

std::vector<std::string> listOf(const Query &query, const std::string &answer, std::uint64_t number)
{
    std::vector<std::string> items;
    if (query.shape == Shape::Words)
        return wordsOf(trimmedText(answer));
    if (query.shape == Shape::Sizes) {
        for (const std::size_t size : itemsOf<std::size_t>(answer))
            items.push_back(std::to_string(size));
    } else if (query.shape == Shape::Versions) {
        for (const cl_name_version &item : itemsOf<cl_name_version>(answer))
            items.push_back(trimmedText({item.name, sizeof item.name}) + ' ' + versionText(item.version));
    } else if (query.shape == Shape::Choices) {
        for (const cl_device_partition_property item : itemsOf<cl_device_partition_property>(answer)) {
            if (item != 0)
                items.push_back(nameOf(static_cast<std::uint64_t>(item), query.constants));
        }
    } else {
        for (const NamedConstant &bit : query.constants) {
            if ((number & bit.value) != 0)
                items.emplace_back(bit.name);
        }
    }
    return items;
}

DeviceProperty interpret(const Query &query, const std::string &answer)
{
    // Numbers come in 4 or 8 bytes, and the machine is little-endian.
    std::uint64_t number = 0;
    std::memcpy(&number, answer.data(), std::min(answer.size(), sizeof number));
    using Kind = DeviceProperty::Kind;
    switch (query.shape) {
    case Shape::Number:
        return {query.name, Kind::Number, number, {}};
    case Shape::Bytes:
        return {query.name, Kind::Bytes, number, {}};
    case Shape::Flag:
        return {query.name, Kind::Flag, number, {}};
    case Shape::Text:
        return {query.name, Kind::Text, 0, {trimmedText(answer)}};
    case Shape::Version:
        return {query.name, Kind::Text, 0, {versionText(static_cast<cl_version>(number))}};
    case Shape::Choice:
        return {query.name, Kind::Text, 0, {nameOf(number, query.constants)}};
    default:
        return {query.name, Kind::List, 0, listOf(query, answer, number)};
    }
}

template <typename Handle, typename Getter>
std::vector<DeviceProperty> ask(Handle handle, Getter get, std::span<const Query> queries)
{
    std::vector<DeviceProperty> properties;
    for (const Query &query : queries) {
        std::size_t size = 0;
        cl_int status = get(handle, query.id, 0, nullptr, &size);
        std::string answer(status == CL_SUCCESS ? size : 0, '\0');
        if (!answer.empty())
            status = get(handle, query.id, answer.size(), answer.data(), nullptr);
        properties.push_back(status == CL_SUCCESS ? interpret(query, answer) : DeviceProperty{.name = query.name});
    }
    return properties;
}

} // namespace

std::vector<DeviceProperty> propertiesOf(const cl::Platform &platform)
{
    return ask(platform(), clGetPlatformInfo, platformQueries);
}

std::vector<DeviceProperty> propertiesOf(const cl::Device &device)
{
    return ask(device(), clGetDeviceInfo, deviceQueries);
}

} // namespace clatelier
