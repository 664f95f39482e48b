clatelier_library(trace
    SOURCES cost_model.cpp lock_step.cpp naming.cpp request_cost.cpp trace_check.cpp trace_codec.cpp
    LINKS clatelier_protocol)
