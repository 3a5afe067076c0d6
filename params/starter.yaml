# The study that ships: small open models on our own questions. Every reply is recorded, so it runs
# with no key and no model. docs/studies.md explains each field.
version: 1
seed: 42
samples: 10
judge: rule
labels: data/labels/triples.csv

models:
  SmolLM2-1.7B: {name: "local:HuggingFaceTB/SmolLM2-1.7B-Instruct", precision: int8}
  SmolLM2-360M: {name: "local:HuggingFaceTB/SmolLM2-360M-Instruct", precision: int8}
  Granite-4.0-350M: {name: "local:ibm-granite/granite-4.0-350m", precision: int8}
  SmolLM3-3B: {name: "local:HuggingFaceTB/SmolLM3-3B", precision: int8}

datasets:
  dev: {source: starter-dev, language: en}
  dev-ja: {source: starter-dev-ja, language: ja}

methods:
  recheck_three: {score: recheck, samples: 3, title: "Recheck, 3 samples"}
  recheck_3b: {score: recheck, witness: SmolLM3-3B, title: "Recheck by SmolLM3-3B"}
  witness_3b: {score: witness, witness: SmolLM3-3B, title: "SmolLM3-3B alone"}

runs:
  - model: SmolLM2-1.7B
    dataset: dev
    methods: [chain, label_prob, token_prob, verb_1s, verb_1s_cot, ling_1s,
      answer_label_prob, answer_token_prob, answer_verb_1s, answer_verb_1s_cot, answer_ling_1s,
      no_confidence, verb_answer]
  - {model: SmolLM2-1.7B, dataset: dev, methods: [verb_2s, independent], size: 120}
  - model: SmolLM2-1.7B
    dataset: dev
    methods: [auto, auto_text, consistency, sequence_prob, normalized_prob]
  - {model: SmolLM2-360M, dataset: dev, methods: [chain, label_prob, verb_1s]}
  - {model: Granite-4.0-350M, dataset: dev-ja, methods: [label_prob, token_prob, verb_1s], size: 50}
  - model: SmolLM2-1.7B
    dataset: dev
    methods: [recheck, recheck_three, witness, recheck_3b, witness_3b]

judge_checks:
  - {judge: rule, labels: starter-triples}

notebooks:
  - experiments/labels
  - experiments/aggregation
  - tables/table_01
  - tables/table_02
  - tables/table_03
  - tables/table_08
  - tables/table_09
  - tables/table_10
  - tables/table_11
  - tables/table_12
  - tables/table_13
  - tables/table_14
  - tables/table_15
  - tables/figure_01
  - tables/figure_02
  - tables/figure_03
  - tables/figure_04
  - tables/figure_05
  - tables/scoreboard
  - experiments/auto_choice
  - experiments/cost
  - experiments/calibration
  - experiments/decision
  - experiments/reviews
  - experiments/monitoring
  - experiments/recheck_choice
