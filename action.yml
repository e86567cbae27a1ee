# NOT YET RUN ON GITHUB. Its shell steps have been run locally: see docs/ci.md.
name: vsac
description: Check user stories' rules, compare them with the base branch's, check generated files, and run the stories.
branding:
  icon: shield
  color: green

inputs:
  path:
    description: The specs, if not `specs` in [tool.vsac].
    default: ""
  fresh:
    description: Set it to false if you commit no generated files.
    default: "true"
  base:
    description: The commit that no guard may be looser than. Empty for no comparison.
    default: ${{ github.event.pull_request.base.sha }}
  arguments:
    description: More arguments for `vsac run`, one a line.
    default: ""
  artifact:
    description: The name of the uploaded report. In a matrix, each job needs its own.
    default: vsac-report

# Inputs reach the shell only through `env`, so that none can be taken for a command.
runs:
  using: composite
  steps:
    - id: python
      uses: actions/setup-python@v6
      with:
        python-version: "3.11"
        update-environment: false

    - name: Install vsac
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/vsac"
        "$RUNNER_TEMP/vsac/bin/pip" install --quiet "${GITHUB_ACTION_PATH}[android]"

    - name: Check the rules
      id: check
      shell: bash
      env:
        SPECS: ${{ inputs.path }}
      run: |
        "$RUNNER_TEMP/vsac/bin/vsac" check -- ${SPECS:+"$SPECS"}

    - name: Check that no guard got looser
      if: inputs.base != ''
      shell: bash
      env:
        SPECS: ${{ inputs.path }}
        BASE: ${{ inputs.base }}
      run: |
        if ! git cat-file -e --end-of-options "$BASE" 2>/dev/null; then
          git fetch --quiet --depth=1 --end-of-options origin "$BASE"
          BASE=FETCH_HEAD
        fi
        "$RUNNER_TEMP/vsac/bin/vsac" diff --base="$BASE" -- ${SPECS:+"$SPECS"}

    - name: Check that generated files are fresh
      if: ${{ !cancelled() && steps.check.outcome == 'success' && inputs.fresh != 'false' }}
      shell: bash
      env:
        SPECS: ${{ inputs.path }}
      run: |
        "$RUNNER_TEMP/vsac/bin/vsac" build --check -- ${SPECS:+"$SPECS"}

    # A looser guard or a stale file fails the job, but does not keep the stories from running.
    - name: Run the stories
      if: ${{ !cancelled() && steps.check.outcome == 'success' }}
      shell: bash
      env:
        SPECS: ${{ inputs.path }}
        ARGUMENTS: ${{ inputs.arguments }}
      run: |
        set -- --html "$RUNNER_TEMP/vsac-report/report.html" --junit "$RUNNER_TEMP/vsac-report/junit.xml"
        while read -r argument; do
          if [ -n "$argument" ]; then set -- "$@" "$argument"; fi
        done <<< "${ARGUMENTS//$'\r'/}"
        "$RUNNER_TEMP/vsac/bin/vsac" run "$@" -- ${SPECS:+"$SPECS"}

    - name: Upload the report
      if: ${{ !cancelled() && steps.check.outcome == 'success' }}
      uses: actions/upload-artifact@v7
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/vsac-report
        if-no-files-found: ignore
