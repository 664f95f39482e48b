clatelier_library(classroom QT core MOC
    SOURCES board.cpp checkpoints.cpp class_address.cpp class_client.cpp class_messages.cpp class_server.cpp class_store.cpp
            front_door.cpp roster.cpp scene.cpp shared_numbers.cpp shared_runs.cpp shared_timeline.cpp web_page.cpp
    LINKS clatelier_host clatelier_speed Qt6::Network Qt6::WebSockets
    PRIVATE_LINKS tomlplusplus::tomlplusplus)
qt_add_resources(clatelier_classroom class_page PREFIX /classroom BASE page
    FILES page/index.html page/page.css page/page.js)
