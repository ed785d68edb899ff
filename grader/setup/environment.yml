# All that a student needs, from conda-forge, for an account that cannot install packages.
# docs/platforms.md has the commands.
name: course
channels:
  - conda-forge
  - nodefaults
dependencies:
  - c-compiler
  - binutils
  - make
  - pkg-config
  - cunit
  - jansson
  - libarchive
  - gdb
