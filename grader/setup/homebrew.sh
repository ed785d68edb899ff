# shellcheck shell=sh
# Makes Homebrew's packages visible, for the script that sources this. Those that macOS has an
# older copy of are "keg-only", and no tool finds them unasked. On Apple silicon the compiler
# does not look in Homebrew's folders at all.
if command -v brew >/dev/null && homebrew=$(brew --prefix); then
    PKG_CONFIG_PATH=${PKG_CONFIG_PATH:+$PKG_CONFIG_PATH:}$homebrew/opt/libarchive/lib/pkgconfig
    CPATH=${CPATH:+$CPATH:}$homebrew/opt/libcsv/include
    LIBRARY_PATH=${LIBRARY_PATH:+$LIBRARY_PATH:}$homebrew/opt/libcsv/lib
    PATH=$PATH:$homebrew/opt/llvm/bin
    export PKG_CONFIG_PATH CPATH LIBRARY_PATH PATH
fi
