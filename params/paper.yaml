# The paper's study, at its sizes and settings: temperature 0 (Label prob.: 0.7, top-p 0.95, ten
# samples), 2,048 output tokens, three exemplars, GPT-4.1 as the judge. This one costs money.
#
# To rerun it on other models, change the names below. Any model takes base_url, api_key_env,
# concurrency, input_price and output_price (docs/studies.md). Price it first:
#     fgconf reproduce paper --dry-run
version: 1
seed: 42
samples: 10
judge: judge

models:
  # OpenAI retired gpt-4.1-nano on 2026-10-23, and retires the other two on 2027-01-14.
  GPT-4.1: {name: gpt-4.1-2025-04-14, max_tokens: 2048}
  GPT-4.1-mini: {name: gpt-4.1-mini-2025-04-14, max_tokens: 2048}
  GPT-4.1-nano: {name: gpt-4.1-nano-2025-04-14, max_tokens: 2048}
  # The paper ran these on Azure AI Foundry, which gave no log-probabilities.
  Llama-4-Maverick: {name: Llama-4-Maverick-17B-128E-Instruct-FP8, max_tokens: 2048}
  Phi-4: {name: Phi-4, max_tokens: 2048}
  judge: {name: gpt-4.1-2025-04-14, max_tokens: 4096}

datasets:
  JEMHopQA:
    source: jemhopqa
    size: 1000
    language: ja
    exemplars:  # the paper's: training rows 1021, 1036 and 1017
      - 9e25e09c00f4ff96a1c45d87ddb899d6
      - c4dd5ff4d2256b3511aba381bf09a041
      - 85d2fdbe8d3b3fcf27a88fb5cb332a24
  JEMHopQA-dev:
    source: jemhopqa-dev
    size: 120
    language: ja
    exemplar_source: jemhopqa
    exemplars:  # the paper's: training rows 1021, 1036 and 1017
      - 9e25e09c00f4ff96a1c45d87ddb899d6
      - c4dd5ff4d2256b3511aba381bf09a041
      - 85d2fdbe8d3b3fcf27a88fb5cb332a24
  2Wiki:  # the paper does not say which 300 rows or which exemplars; these are our choice
    source: 2wiki
    size: 300
    language: en
    exemplar_source: 2wiki-train
    exemplars:  # a bridged comparison, a composition and a yes/no question
      - 89bc944808a111ebbd79ac1f6bf848b6
      - 586507fa0bd911eba7f7acde48001122
      - 95c98f6808e511ebbda4ac1f6bf848b6

runs:
  - model: [GPT-4.1-mini, Llama-4-Maverick, Phi-4, GPT-4.1-nano]
    dataset: JEMHopQA
    methods: [chain, label_prob, verb_1s, verb_1s_cot, ling_1s]
  - {model: [GPT-4.1-mini, GPT-4.1-nano], dataset: JEMHopQA, methods: token_prob}
  - {model: [GPT-4.1-mini, Llama-4-Maverick, Phi-4], dataset: JEMHopQA, methods: [no_confidence, verb_answer]}
  # The paper's answer-only prompts show no exemplars. Without zero_shot, they show the same three.
  - model: [GPT-4.1-mini, Llama-4-Maverick, Phi-4]
    dataset: JEMHopQA
    methods: [answer_label_prob, answer_verb_1s, answer_verb_1s_cot, answer_ling_1s]
    zero_shot: true
  - {model: GPT-4.1-mini, dataset: JEMHopQA, methods: answer_token_prob, zero_shot: true}
  # The paper does not name the model of its Table 13.
  - {model: GPT-4.1-mini, dataset: JEMHopQA-dev, methods: [verb_1s, verb_2s, independent]}
  - {model: [GPT-4.1, GPT-4.1-mini, Llama-4-Maverick], dataset: 2Wiki, methods: [chain, label_prob, verb_1s]}
  - {model: [GPT-4.1, GPT-4.1-mini], dataset: 2Wiki, methods: token_prob}

judge_checks:
  - {judge: judge, labels: nq301, size: 300}

notebooks:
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
