# NOT YET RUN ON GITHUB. Its shell steps have been run locally: see docs/ci.md.
name: vsac
description: Check user stories' rules, check that generated files are fresh, and run the stories.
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
      uses: actions/setup-python@v5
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

    - name: Check that generated files are fresh
      if: inputs.fresh != 'false'
      shell: bash
      env:
        SPECS: ${{ inputs.path }}
      run: |
        "$RUNNER_TEMP/vsac/bin/vsac" build --check -- ${SPECS:+"$SPECS"}

    # A stale file fails the job, but does not keep the stories from running.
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
      uses: actions/upload-artifact@v4
      with:
        name: ${{ inputs.artifact }}
        path: ${{ runner.temp }}/vsac-report
        if-no-files-found: ignore
