#!/usr/bin/env bash
# Runs the tests of the last commit under a real Windows Python, in Wine. Arguments go to pytest.
# It needs uv, micromamba and Debian's wine, wine64 and binutils-mingw-w64-x86-64.
# All that it builds goes in $CONQUIAN_WORK, and is used again.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=${CONQUIAN_WORK:-${TMPDIR:-/tmp}/conquian-windows}
version=3.12

for tool in uv micromamba wine x86_64-w64-mingw32-ld; do
  command -v $tool >/dev/null || { echo "$tool is not installed." >&2; exit 2; }
done
mkdir -p "$work"
cd "$work"
work=$PWD
rm -rf source
mkdir source
git -C "$checkout" archive HEAD | tar -x -C source

if [ ! -e python/bcryptprimitives.dll ]; then
  CONDA_OVERRIDE_WIN=10 micromamba create --quiet --yes --prefix "$work/python" --platform win-64 \
    --override-channels --channel conda-forge python=$version
  # Wine 8 lacks this DLL, which pydantic needs.
  printf 'LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n' >prng.def
  x86_64-w64-mingw32-as -o empty.o /dev/null
  x86_64-w64-mingw32-ld --shared -e 0 -o python/bcryptprimitives.dll empty.o prng.def
fi

site=python/Lib/site-packages
uv export --quiet --project source --frozen --no-hashes --no-emit-project --output-file requirements.txt
uv pip install --quiet --python-platform x86_64-pc-windows-msvc --python-version $version --target $site \
  --requirements requirements.txt --reinstall-package conquian-tutor ./source
# Wine 8 has neither WMI nor CopyFile2, and Python can do without them.
echo 'import sys, _winapi; sys.modules["_wmi"] = None; del _winapi.CopyFile2' >$site/sitecustomize.py

export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='ucrtbase=n,b;mscoree,mshtml,winedbg.exe='
export WINEPATH="Z:$work/python/Library/bin" LANG=C.UTF-8
if [ ! -d prefix ]; then
  wine wineboot --init
  wine winecfg -v win10
fi

# Wine's Python takes only pipes for its streams.
python() { : | wine "$work/python/python.exe" "$@" 2>&1 | cat; }

# Away from the source, this is the installed package.
CONQUIAN_HOME="Z:$work/home" python -c 'from tutor.cli import main; main()' check 6-7-sota
cd source
python -m pytest "$@"
