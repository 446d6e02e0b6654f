# A suite of ctests/, which builds it against the installed package.

add_executable(toyc toy/compiler.c toy/lexer.c toy/metadata.c)
target_link_libraries(toyc PRIVATE irmeta::irmeta)
irmeta_add_test(toy COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/toy/test" $<TARGET_FILE:toyc>)
irmeta_valgrind(toy COMMAND toyc "${CMAKE_CURRENT_SOURCE_DIR}/toy/list.toy")

add_executable(recipes recipes.c)
target_link_libraries(recipes PRIVATE irmeta::irmeta)
irmeta_add_test(recipes COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test-recipes" $<TARGET_FILE:recipes>
                                $<TARGET_FILE:irmeta::cli>)

add_executable(compile-example compile.c)
target_link_libraries(compile-example PRIVATE irmeta::llvm-c)
foreach(release 16 19 22)
  irmeta_add_test(compile.${release}
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/test-compile" $<TARGET_FILE:compile-example> ${release}
            "${LIBLLVM_${release}}")
endforeach()
