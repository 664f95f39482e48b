clatelier_program(clatelier-sandbox SOURCES bubblewrap.cpp main.cpp LINKS clatelier_system)
add_dependencies(clatelier-worker clatelier-sandbox)
