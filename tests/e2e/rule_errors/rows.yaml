extends: app.yaml
actions:
  Remove: {tap: {id: remove, within: {has: {text: $name}}}}
