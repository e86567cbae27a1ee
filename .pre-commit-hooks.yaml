- id: vsac-fmt
  name: vsac fmt
  description: Rewrite .vsa files in the standard form.
  entry: vsac fmt
  language: python
  files: \.vsa$

# A change to one file can break the specs beside it, so these two take the folder from `args`, or
# from `specs` in [tool.vsac].
- id: vsac-check
  name: vsac check
  description: Type-check the specs, and notice changed stories.
  entry: vsac check
  language: python
  files: \.(vsa|story|feature)$|(^|/)app\.(ya?ml|json)$
  pass_filenames: false

- id: vsac-fresh
  name: vsac build --check
  description: Fail if a generated file is changed, missing or left over.
  entry: vsac build --check
  language: python
  always_run: true
  pass_filenames: false
