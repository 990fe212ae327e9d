# Writes a hash of the sources, which does not depend on where they are or when they are built:
# cmake "-DFILES=a;b" -DOUTPUT=fingerprint.c -P fingerprint.cmake
foreach(file ${FILES})
  file(SHA256 ${file} hash)
  list(APPEND hashes ${hash})
endforeach()
list(SORT hashes)
string(SHA256 fingerprint "${hashes}")
string(SUBSTRING ${fingerprint} 0 16 fingerprint)
file(WRITE ${OUTPUT} "#include \"server/base/fingerprint.h\"\n"
                     "const char source_fingerprint[] = \"${fingerprint}\";\n")
