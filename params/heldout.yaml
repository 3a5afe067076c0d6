# `auto` on the starter's test half, which played no part in choosing it.
version: 1
judge: rule
labels: data/labels/triples.csv

models:
  SmolLM2-1.7B: {name: "local:HuggingFaceTB/SmolLM2-1.7B-Instruct", precision: int8}
  SmolLM3-3B: {name: "local:HuggingFaceTB/SmolLM3-3B", precision: int8}

datasets:
  dev: {source: starter-dev, language: en}
  test: {source: starter-test, language: en}

methods:
  recheck_three: {score: recheck, samples: 3, title: "Recheck, 3 samples"}
  recheck_3b: {score: recheck, witness: SmolLM3-3B, title: "Recheck by SmolLM3-3B"}
  witness_3b: {score: witness, witness: SmolLM3-3B, title: "SmolLM3-3B alone"}

runs:
  - model: SmolLM2-1.7B
    dataset: test
    methods: [label_prob, token_prob, auto, auto_text, consistency, sequence_prob, normalized_prob]
  - model: SmolLM2-1.7B
    dataset: test
    methods: [recheck, recheck_three, witness, recheck_3b, witness_3b]

notebooks:
  - experiments/labels
  - tables/table_02
  - experiments/cost: {dataset: test, stated: false}
  - experiments/calibration: {dataset: test, fitted_on: dev}
  - experiments/decision: {dataset: test, fitted_on: dev}
  - experiments/monitoring: {dataset: test, fitted_on: dev}
