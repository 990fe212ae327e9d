# Writes `assets` of http/endpoint.h: cmake -DFILES=a;b -DROOT=server -DOUTPUT=assets.c -P embed.cmake
set(type.css "text/css; charset=utf-8")
set(type.html "text/html; charset=utf-8")
set(type.js "text/javascript; charset=utf-8")
set(type.svg "image/svg+xml")
set(type.yaml "application/yaml")
# A file is served at its path below ROOT, except for these.
set(path.web/index.html "/")
set(path.../openapi.yaml "/openapi.yaml")

set(count 0)
foreach(file ${FILES})
  file(RELATIVE_PATH name ${ROOT} ${file})
  get_filename_component(extension ${file} LAST_EXT)
  if(NOT DEFINED path.${name})
    set(path.${name} "/${name}")
  endif()
  file(SIZE ${file} size)
  file(SHA256 ${file} hash)
  string(SUBSTRING ${hash} 0 16 hash)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "'\\\\x\\1'," bytes "${hex}")
  string(APPEND arrays "static const char file_${count}[] = {${bytes} 0};\n")
  string(APPEND rows
         "    {\"${path.${name}}\", \"${type${extension}}\", {file_${count}, ${size}}, 0x${hash}U},\n")
  math(EXPR count "${count} + 1")
endforeach()

file(WRITE ${OUTPUT} "#include \"server/http/endpoint.h\"\n${arrays}"
                     "const asset assets[] = {\n${rows}};\nconst size_t asset_count = ${count};\n")
