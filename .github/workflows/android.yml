# Runs the wallet demo, and the Contacts app, on a stock emulator.
# NOT YET RUN: neither this workflow nor those specs have met a device. Once they have passed,
# add `push` and `pull_request` to `on`.
name: Android on an emulator

on:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  emulator:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: pip install ".[android]" pytest
      - name: Build the wallet
        run: cp "$(scripts/build-wallet)/app.apk" wallet.apk
      - name: Let the emulator use KVM
        run: sudo chmod a+rw /dev/kvm
      - uses: reactivecircus/android-emulator-runner@v2
        with:
          api-level: 30
          target: default
          arch: x86_64
          profile: pixel_4
          # Each line runs in a shell of its own. The third must end with a caught bug.
          script: |
            vsac doctor
            vsac run specs/wallet --apk wallet.apk --out evidence/passed --junit evidence/wallet.xml
            vsac run specs/wallet/send.vsa --device emulator-5554 --option bug=lost_cents --out evidence/caught; test $? = 1
            pytest generated/wallet/uiautomator/python --junit-xml evidence/pytest.xml
            vsac run specs/contacts --device emulator-5554 --out evidence/contacts
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: evidence
          path: evidence
