# A suite of ctests/, which builds it against the installed package.

add_executable(toyc toy/compiler.c toy/lexer.c toy/metadata.c)
target_link_libraries(toyc PRIVATE irmeta::irmeta)
irmeta_add_test(toy COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/toy/test" $<TARGET_FILE:toyc>)
irmeta_valgrind(toy COMMAND toyc "${CMAKE_CURRENT_SOURCE_DIR}/toy/list.toy")
