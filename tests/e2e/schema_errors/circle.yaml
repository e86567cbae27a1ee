extends: circle.yaml
