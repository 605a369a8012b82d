name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    # Debian 12 and the oldest Node that the launcher supports.
    container:
      image: node:20-bookworm
      # The live-mode run makes namespaces of its own, and mounts its hosts file in them.
      options: >-
        --init --shm-size=1g --cap-add SYS_ADMIN --cap-add NET_ADMIN
        --security-opt apparmor=unconfined
    steps:
      - uses: actions/checkout@v5
      - run: git config --global --add safe.directory '*'
      - run: .ci/run
