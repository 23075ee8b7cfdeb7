#!/bin/sh
# Runs in a throwaway root. Leaves in /out the Python packages that Pi OS has and Debian lacks.
set -eu
cd /in
mkdir /out

# deb NAME VERSION packs the folder NAME as python3-NAME.
deb() {
    mkdir -p "deb-$1/DEBIAN" "deb-$1/usr/lib/python3"
    mv "$1" "deb-$1/usr/lib/python3/dist-packages"
    printf '%s\n' "Package: python3-$1" "Version: $2" "Architecture: $(dpkg --print-architecture)" \
        "Depends: python3" "Maintainer: Yacht" "Description: $1 for the test guest" >"deb-$1/DEBIAN/control"
    dpkg-deb --build "deb-$1" "/out/python3-$1.deb"
}

# PYPI=1 links the C library into the module. Its Python half expects each edge to be padded as on ARM,
# which a 32-bit PC does only when asked.
CFLAGS=-malign-double PYPI=1 pip install --quiet --no-index --no-build-isolation --target lgpio lgpio-*.tar.gz
deb lgpio 0.2.2
pip install --quiet --no-index --no-deps --target gpiozero gpiozero-*.whl colorzero-*.whl
deb gpiozero 2.0.1
# The guest has no SPI controller. The module that stands in is added to each run's disk.
mkdir spidev
ln -s /opt/virtual-pi/spidev.py spidev/spidev.py
deb spidev 3.6
