irmeta_test(tools SOURCES tools.c EXPECT tools.expected)

set(command $<TARGET_FILE:irmeta::cli>)
file(GLOB compiled "${CMAKE_CURRENT_SOURCE_DIR}/../../tests/command/inputs/*.ll")
irmeta_add_test(files COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/try-files" ${command} ${compiled}
                              "${CMAKE_CURRENT_SOURCE_DIR}/awkward.ll")
irmeta_add_test(chain COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/try-chain" ${command})
irmeta_add_test(terminal COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/try-terminal" ${command})
