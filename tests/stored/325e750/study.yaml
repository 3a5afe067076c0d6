version: 1
models:
  small: {name: "local:HuggingFaceTB/SmolLM2-1.7B-Instruct", precision: int8}
datasets:
  dev: {source: starter-dev, language: en, size: 3}
runs:
  - {model: small, dataset: dev, methods: [label_prob, token_prob, verb_2s]}
notebooks:
  - tables/table_02
