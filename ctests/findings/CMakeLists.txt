irmeta_test(findings SOURCES findings.c EXPECT findings.expected)
irmeta_add_test(agree-with-llvm
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/agree-with-llvm" $<TARGET_FILE:irmeta::cli>)
irmeta_add_test(compilers-raise-nothing
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/compilers-raise-nothing" $<TARGET_FILE:irmeta::cli>)

irmeta_twins(built SOURCES built.c)
irmeta_same_output(built TWINS built)
irmeta_test(built-messages
  SOURCES built.c LIBRARY irmeta::llvm-c ARGS --messages EXPECT built.expected)
