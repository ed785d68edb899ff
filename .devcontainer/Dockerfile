# All that a student needs. make pdf installs its own packages, through sudo.
FROM debian:12
RUN apt-get update && apt-get install -y --no-install-recommends \
    gcc libc6-dev make pkg-config libcunit1-dev libjansson-dev libarchive-dev \
    gdb clangd git ca-certificates less sudo
RUN useradd --create-home --shell /bin/bash student \
    && echo 'student ALL=(root) NOPASSWD: ALL' >/etc/sudoers.d/student
ENV LANG=C.UTF-8
