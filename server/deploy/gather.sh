#!/bin/sh
# Usage: gather.sh PROGRAM FOLDER
# Copies from this Debian system into FOLDER all that an image needs to run PROGRAM.
set -eu
program=$1 folder=$2

copy() { install -D --mode "$1" "$2" "$folder$2"; }

copy 755 "$program"
mkdir -p "$folder/var/lib/dpkg/status.d"
for library in $(ldd "$program" | grep -o '/[^ ]*'); do
    copy 755 "$library"
    # /lib is a link to /usr/lib, and a package may list its files under either.
    owner=$(dpkg-query --search "*${library#/usr}")
    package=${owner%%:*}
    # A scanner finds the packages here, as in other images that have no dpkg.
    dpkg-query --status "$package" >"$folder/var/lib/dpkg/status.d/$package"
    copy 644 "/usr/share/doc/$package/copyright"
done

# These tell a scanner which Debian it is, and hold the licences that the copyright files cite.
for file in /etc/os-release /etc/debian_version /usr/share/common-licenses/*; do
    copy 644 "$file"
done
