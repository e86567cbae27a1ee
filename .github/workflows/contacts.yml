# Runs specs/contacts on a stock emulator.
# NOT YET RUN: neither this workflow nor those specs have met a device. Once they have passed,
# add `push` and `pull_request` to `on`.
name: Contacts on an emulator

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  contacts:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip install ".[android]" pytest
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 30
          target: default
          arch: x86_64
          profile: pixel_4
          # Each line runs in a shell of its own.
          script: |
            vsac doctor
            vsac run specs/contacts --device emulator-5554 --out evidence --junit evidence/run.xml
            pytest generated/contacts/uiautomator/python --junit-xml evidence/pytest.xml
      - uses: actions/upload-artifact@v4
        if: always()
        with:
          name: evidence
          path: evidence
