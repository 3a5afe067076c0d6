# `auto` on the starter's test half, which played no part in choosing it.
version: 1
judge: rule
labels: data/labels/triples.csv

models:
  SmolLM2-1.7B: {name: "local:HuggingFaceTB/SmolLM2-1.7B-Instruct", precision: int8}

datasets:
  dev: {source: starter-dev, language: en}
  test: {source: starter-test, language: en}

runs:
  - model: SmolLM2-1.7B
    dataset: test
    methods: [label_prob, token_prob, auto, auto_text, consistency, sequence_prob, normalized_prob]

notebooks:
  - experiments/labels
  - tables/table_02
  - experiments/cost: {dataset: test, stated: false}
  - experiments/calibration: {dataset: test, fitted_on: dev}
  - experiments/decision: {dataset: test, fitted_on: dev}
  - experiments/monitoring: {dataset: test, fitted_on: dev}
