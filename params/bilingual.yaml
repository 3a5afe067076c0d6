# The paper's main experiments in Japanese and in English, on the same questions. Every reply is
# recorded, so it runs with no key and no model.
version: 1
judge: rule
labels: data/labels/triples.csv

models:
  SmolLM3-3B: {name: "local:HuggingFaceTB/SmolLM3-3B", precision: int8}
  Granite-3.3-2B: {name: "local:ibm-granite/granite-3.3-2b-instruct", precision: int8}

datasets:
  test-ja: {source: starter-test-ja, language: ja}
  test: {source: starter-test, language: en}

methods:
  recheck_three: {score: recheck, samples: 3, title: "Recheck, 3 samples"}
  recheck_granite: {score: recheck, witness: Granite-3.3-2B, title: "Recheck by Granite"}
  recheck_granite_three:
    {score: recheck, witness: Granite-3.3-2B, samples: 3, title: "Recheck by Granite, 3 samples"}
  witness_granite: {score: witness, witness: Granite-3.3-2B, title: "Granite alone"}

runs:
  - {model: SmolLM3-3B, dataset: test-ja, methods: [chain, label_prob, token_prob, verb_1s]}
  - {model: SmolLM3-3B, dataset: test-ja, methods: [verb_1s_cot, ling_1s], size: 100}
  - {model: SmolLM3-3B, dataset: test, methods: [chain, label_prob, token_prob, verb_1s]}
  - {model: SmolLM3-3B, dataset: [test-ja, test], methods: [recheck, recheck_three, witness]}
  - model: SmolLM3-3B
    dataset: test
    methods: [recheck_granite, recheck_granite_three, witness_granite]

notebooks:
  - experiments/aggregation
  - experiments/labels
  - tables/table_01
  - tables/table_02
  - tables/table_08
  - tables/table_09
  - tables/table_10
  - tables/table_14
  - tables/table_15
  - tables/figure_01
  - tables/figure_02
  - tables/figure_03
  - tables/figure_05
  - tables/scoreboard
